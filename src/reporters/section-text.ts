import { needsAcceptance, type Acceptance, type ReviewItem } from '../model/review.js'
import { formatEntries, type TestEntry } from '../model/test-comparison.js'
import { MAX_LIST_LENGTH } from '../model/truncated-list.js'
import type { ReplayRecord } from '../receipt/mapping.js'
import { DECLARABLE_RULES, findRule } from '../rules/index.js'
import { formatList, pluralize, quoteText } from '../util/format.js'
import { formatEntryLabel, listAcceptances, type EntryGroup, type FindingSection } from './finding-sections.js'

// Text of the finding sections, shared by all reporters. User text is enclosed in backticks.

const DIRECT_EDIT = /^was (edited|removed|skipped) here\b/
const ACCEPTANCE_METHODS = { review: 'in a review', comment: 'with `/replay accept`', flag: 'with `--accept`' }
const EXEMPTIONS = { merge_queue: 'in the merge queue', merged_pull_request: 'after the merge' }

/** Describes the edits of `earlier_tests_fail`. Returns null if neither they nor the tests that they affect are known. */
function describeEditsToPass({ finding, groups }: FindingSection, { comparison }: ReplayRecord): string | null {
  const entries = groups.flat()
  const failed = comparison?.earlier_tests?.failed
  const verbs = new Set(entries.map(({ predicate }) => DIRECT_EDIT.exec(predicate)?.[1]))
  if (entries.length === 0 || verbs.has(undefined) || failed?.entries.some(({ how }) => !how)) {
    if (!failed) return null
    return `${pluralize(failed.count, 'test')} would fail without the edits to the test files: ${formatEntries(failed)}.`
  }
  const prefix = (finding.locations?.length ?? 0) >= MAX_LIST_LENGTH ? 'At least ' : ''
  const isEditOnly = verbs.size === 1 && verbs.has('edited')
  const subject = `${prefix}${pluralize(entries.length, isEditOnly ? 'test' : 'failing test')} ${entries.length === 1 ? 'was' : 'were'}`
  const names = formatList(
    entries.map(({ name, path }) => name ?? path),
    entries.length > 3 ? 1 : 3,
  )
  const caseCount =
    failed?.entries.filter(({ path, line, diff }) =>
      entries.some((entry) => entry.path === path && entry.line === line && entry.diff === diff),
    ).length ?? 0
  const cases = caseCount > entries.length ? `, in ${caseCount} cases such as` : ':'
  return `${subject} ${isEditOnly ? 'edited to pass' : [...verbs].join(' or ')}${cases} ${names}.`
}

/** Says what happened, in one sentence. */
export function formatSectionTitle(section: FindingSection, replay: ReplayRecord): string {
  return (
    (section.finding.rule === 'earlier_tests_fail' && describeEditsToPass(section, replay)) || section.finding.message
  )
}

/**
 * Returns the remedy, or null if it asks for an explanation that the author has given.
 * That of `command_failed` includes hints about the checkout, so it takes precedence.
 */
export function getSectionRemedy({ finding, duplicates }: FindingSection, replay?: ReplayRecord): string | null {
  if (replay && getExplanation([finding.rule], replay) !== null) return null
  return (duplicates.find(({ rule }) => rule === 'command_failed') ?? finding).remedy
}

/** Describes `group` and its example. The predicate is omitted if the section's title states it. */
export function formatGroupTitle([example, ...others]: EntryGroup, { finding, groups }: FindingSection): string {
  const isImplied = finding.rule === 'earlier_tests_fail' && example.predicate.startsWith('was edited here')
  const predicate = example.predicate.replace(/^this (?=was )/, '')
  const separator = example.name === null && predicate === example.predicate ? ': ' : ' '
  const description = `${formatEntryLabel(example)}${isImplied ? '' : separator + predicate}`
  const introduction = `${example.diff ? 'edits of one kind' : 'alike'}${isImplied ? ', such as' : '. For example,'}`
  if (others.length > 0) return `${others.length + 1} ${introduction} ${description}`
  return example.diff && groups.some((group) => group.length > 1) ? `1 edit like no other: ${description}` : description
}

/** Lists the messages of the items that stand for unlisted edits. */
export const listOverflowMessages = ({ items }: FindingSection): string[] =>
  Array.from(
    Map.groupBy(
      items.filter(({ is_overflow: isOverflow }) => isOverflow),
      ({ message }) => message,
    ),
    ([message, members]) => `${message} Id: ${members.map(({ id }) => quoteText(id)).join(', ')}.`,
  )

/** Lists the failing tests that `section` is about, with their messages. */
export function listFailures({ finding }: FindingSection, { test_report: report }: ReplayRecord): TestEntry[] {
  return finding.rule === 'tests_failed' ? (report?.failures ?? []) : []
}

/** Returns the author's `test_changes` if it can explain a finding of `rules`, else null. */
export function getExplanation(rules: string[], { claim }: Pick<ReplayRecord, 'claim'>): string | null {
  return rules.some((rule) => DECLARABLE_RULES.includes(rule)) ? (claim.test_changes ?? null) : null
}

/** Whether a note of `rule` is about the change or its result, and so is shown outside the collapsed details. */
export const isChangeNote = ({ rule }: { rule: string }): boolean => findRule(rule)?.stage === 'change'

const formatAcceptance = ({ by, how }: Acceptance): string =>
  `${by === null ? '' : `by ${quoteText(by)} `}${ACCEPTANCE_METHODS[how]}`

/** Lists the labels of the accepted `sections`, under a title for each person and method. */
export function listAcceptedLabels(
  sections: FindingSection[],
  { review }: ReplayRecord,
): { title: string; labels: string[] }[] {
  const subjects = sections.flatMap(({ groups, items }): { label: string; items: ReviewItem[] }[] => [
    ...groups.flat().map((entry) => ({ label: formatEntryLabel(entry), items: entry.items })),
    ...items.map((item) => ({ label: item.message, items: [item] })),
  ])
  const formatTitle = ({ items }: { items: ReviewItem[] }): string =>
    `Accepted ${[...new Set(listAcceptances(items, review).map(formatAcceptance))].join(' and ')}`
  return Array.from(Map.groupBy(subjects, formatTitle), ([title, members]) => ({
    title,
    labels: members.map(({ label }) => label),
  }))
}

function formatAcceptanceMethod({ pull_request: pullRequest, ref_update: refUpdate, policy }: ReplayRecord): string {
  if (refUpdate) return 'To accept, make the change in a pull request, and have it approved.'
  if (!pullRequest) return 'To accept an item, run again with `--accept ID`.'
  if (policy.second_person === 'waived') return 'To accept, someone with write access comments `/replay accept`.'
  return 'To accept, someone with write access who did not write this change approves it, or comments `/replay accept`. If you work alone, set `second_person: waived`.'
}

/** Says how to accept the pending items and why an approval did not, or why no acceptance is needed. */
export function listAcceptanceAdvice(replay: ReplayRecord): string[] {
  const { items = [], exemption, problems = [] } = replay.review ?? {}
  if (exemption && items.length > 0)
    return [`Review belongs to the pull request, so nothing waits for it ${EXEMPTIONS[exemption]}.`]
  const isBlocked = needsAcceptance(replay)
  return isBlocked ? [formatAcceptanceMethod(replay), ...problems.slice(0, 10)] : []
}
