import type { TestEntry } from '../model/test-comparison.js'
import type { Finding } from '../model/verdict.js'
import type { ReplayRecord } from '../receipt/mapping.js'
import { pluralize, quoteText, truncate } from '../util/format.js'
import {
  arrangeFindings,
  createSection,
  formatEntryLabel,
  type EntryGroup,
  type FindingSection,
} from './finding-sections.js'
import { formatCodeBlock, formatCodeSpan, formatDetails, formatProse } from './markdown-text.js'
import {
  formatGroupTitle,
  formatSectionTitle,
  getExplanation,
  getSectionRemedy,
  listAcceptanceAdvice,
  listAcceptedLabels,
  listFailures,
  listOverflowMessages,
} from './section-text.js'

const MAX_INLINE_LABELS = 3
const MAX_FAILURES = 5
const MAX_BOLD_LENGTH = 160
const MAX_EXPLANATION_LENGTH = 1000
/** For the edits of one list item. The desk's comment has room for several. */
const MAX_ITEM_BYTES = 6000

/** The bytes that remain for edits and failures. Titles and remedies are short, and are always shown. */
interface Budget {
  bytes: number
}

/** Subtracts `block` from `budget` if it fits. Returns whether it did. */
function tryReserve(budget: Budget, block: string): boolean {
  const size = Buffer.byteLength(block)
  if (size > budget.bytes) return false
  budget.bytes -= size
  return true
}

/** Formats a few `labels` after the Markdown `prefix`, or many of them in a fold whose title is `foldTitle`. */
function formatLabels(prefix: string, foldTitle: string, labels: string[], budget: Budget): string {
  const lines = labels.map(formatProse).filter((line) => tryReserve(budget, `- ${line}\n`))
  if (lines.length < labels.length) lines.push(`${labels.length - lines.length} that only the receipt lists`)
  if (lines.length <= MAX_INLINE_LABELS) return `${prefix}${lines.join(', ')}`
  return formatDetails(foldTitle, lines.map((line) => `- ${line}`).join('\n'))
}

function formatOtherEntries([, ...others]: EntryGroup, budget: Budget): string {
  return others.length > 0
    ? formatLabels('Also: ', `The other ${others.length}`, others.map(formatEntryLabel), budget)
    : ''
}

function formatAccepted({ title, labels }: { title: string; labels: string[] }, budget: Budget): string {
  const separator = labels.length > MAX_INLINE_LABELS ? '\n\n' : ' '
  return `✅ ${formatProse(title)}:${separator}${formatLabels('', pluralize(labels.length, 'item'), labels, budget)}`
}

/** Formats an example of each group that fits in `budget`, and says how many do not. */
function formatGroups(section: FindingSection, budget: Budget): string[] {
  // The examples are reserved first, so that a list of like edits displaces no distinct one.
  const examples = section.groups.flatMap((group) => {
    const { diff } = group[0]
    const block = `${formatProse(formatGroupTitle(group, section))}${diff ? `\n${formatCodeBlock(diff, 'diff')}` : ''}`
    return tryReserve(budget, block) ? [{ group, block }] : []
  })
  const omittedCount = section.groups.length - examples.length
  const notice = `**Not shown, for lack of space: ${pluralize(omittedCount, 'other distinct edit')}.** Read them with \`replay-receipt show receipt.json\`.`
  return [
    ...examples.flatMap(({ group, block }) => [block, formatOtherEntries(group, budget)].filter(Boolean)),
    ...(omittedCount > 0 ? [notice] : []),
  ]
}

function formatFailures(failures: TestEntry[], budget: Budget): string[] {
  return failures
    .slice(0, MAX_FAILURES)
    .map(({ path, line, name, detail }) => {
      const position = quoteText(`${path}:${line}`)
      const label = formatProse(name === null ? position : `${quoteText(name)} (${position})`)
      return detail ? `${label}\n${formatCodeBlock(detail)}` : label
    })
    .filter((block) => tryReserve(budget, block))
}

const formatExplanation = (text: string): string =>
  `The author's explanation: ${formatCodeSpan(truncate(text, MAX_EXPLANATION_LENGTH))}`

function formatTitle(section: FindingSection, replay: ReplayRecord): string {
  const title = formatProse(formatSectionTitle(section, replay).trim())
  return title.length > MAX_BOLD_LENGTH ? title : `**${title}**`
}

function formatSectionBody(section: FindingSection, replay: ReplayRecord, budget: Budget): string[] {
  const remedy = getSectionRemedy(section, replay)
  const rules = [section.finding, ...section.duplicates].map(({ rule }) => formatCodeSpan(rule))
  return [
    ...formatFailures(listFailures(section, replay), budget),
    ...formatGroups(section, budget),
    ...listOverflowMessages(section).map(formatProse),
    `${remedy === null ? '' : `→ ${formatProse(remedy)}\\\n`}<sub>Rule: ${rules.join(', ')}</sub>`,
  ]
}

/** Formats the holds and review items as Markdown blocks, with at most `maxBytes` of edits and failures. */
export function formatFindingSections(replay: ReplayRecord, maxBytes: number): string[] {
  const budget = { bytes: maxBytes }
  const { open, accepted } = arrangeFindings(replay)
  const advice = listAcceptanceAdvice(replay).map((text) => `> ${formatProse(text)}`)
  const explanation = getExplanation(
    [...open, ...accepted].map(({ finding }) => finding.rule),
    replay,
  )
  const context = [advice.join('\n>\n'), explanation === null ? '' : formatExplanation(explanation)]
  const [title = '', ...blocks] = open.flatMap((section) => [
    formatTitle(section, replay),
    ...formatSectionBody(section, replay, budget),
  ])
  const acceptedBlocks = listAcceptedLabels(accepted, replay).map((group) => formatAccepted(group, budget))
  return [title, ...context, ...blocks, ...acceptedBlocks].filter(Boolean)
}

/** Formats `finding` as a Markdown list item, with an example of each of its distinct edits. */
export function formatFindingItem(finding: Finding, replay: Pick<ReplayRecord, 'claim'>): string {
  const { rule, message, remedy } = finding
  const explanation = getExplanation([rule], replay)
  const label = finding.level === 'hold' ? 'Hold' : finding.attention ? 'Look' : 'Note'
  const edits = finding.locations?.some(({ diff }) => diff)
    ? formatGroups(createSection(finding), { bytes: MAX_ITEM_BYTES })
    : []
  const parts = [
    `**${label}** ${formatCodeSpan(rule)}: ${formatProse(message)}`,
    ...edits,
    explanation === null ? `→ ${formatProse(remedy)}` : formatExplanation(explanation),
  ]
  return `- ${parts.join(edits.length > 0 ? '\n\n' : '\\\n').replaceAll('\n', '\n  ')}`
}
