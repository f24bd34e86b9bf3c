import { isCommandListed } from '../policy/allow-list.js'
import { MAX_COMMAND_LENGTH } from '../shell/syntax.js'
import { quoteText } from '../util/format.js'
import type { ClaimFields } from './build.js'
import { findNegation, findInheritedNegations, stripCodeSpans } from './negations.js'
import { toRootCommands, applyDirectoryChanges, parseDirectoryPhrase, ROOT } from './working-directory.js'
import type { PassedOver } from './draft.js'
import { getIndent, takeWhile, type MarkdownElement } from './markdown.js'
import { parseStatedPasses } from './stated-counts.js'

const TITLE = /\b(?:test(?:s|ing|ed)?|verif(?:y|ied|ication)|validat(?:ed|ion)|evidence|checks|qa)\b/i
const PLAIN_TITLE = /^[*_]{0,2}(?:test(?:s|ing| plan)|verification|validation)[*_:]{0,3}$/i
const BOLD_LINE = /^\*\*[^*`]{1,60}\*\*:?$/
/** Deeper than any real heading, so that any heading ends its section. */
const PLAIN_TITLE_DEPTH = 7

/** One entry of a test section: its candidate commands and the prose around them. */
interface ReportedItem {
  line: number
  text: string
  commands: string[]
  prose: string
  /** The negation inherited from an enclosing item or heading. */
  inherited?: string
}

function getHeadingDepth({ kind, depth, text, raw }: MarkdownElement): number | undefined {
  const isPlainTitle = kind === 'prose' && raw.trim() === text && (PLAIN_TITLE.test(text) || BOLD_LINE.test(text))
  return isPlainTitle ? PLAIN_TITLE_DEPTH : depth
}

/** Selects the elements of every test section, including headings. */
function selectSectionElements(elements: MarkdownElement[]): Set<MarkdownElement> {
  const inside = new Set<MarkdownElement>()
  let open: number | null = null
  for (const element of elements) {
    const depth = getHeadingDepth(element)
    if (depth !== undefined && (open === null || depth <= open)) open = TITLE.test(element.text) ? depth : null
    if (open !== null) inside.add(element)
  }
  return inside
}

/** Matches text without backticks. What a `*` matches must look like arguments, to reject "pytest passes here". */
function isUnquotedCommand(text: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => {
    const known = pattern.split(/\s+/)
    return (
      isCommandListed(text, [pattern]) &&
      text.split(/\s+/).every((word) => known.includes(word) || /^-|[/_=]|[.:]\w/.test(word))
    )
  })
}

/** A code span that holds a result, such as `47 passed`, rather than a command. */
const OUTCOME =
  /^[\d,]+(?: ?\/ ?[\d,]+| tests?)?$|\b\d+ (?:tests? )?(?:pass|fail)(?:ed|ing)?\b|^\W{0,3}pass(?:ed)?:? \d/i

/** Parses a prose line whose commands run in directory `start`. A standalone `cd` applies to later commands. */
function parseProseItem(
  element: MarkdownElement,
  patterns: readonly string[],
  start = ROOT,
): ReportedItem & { directory: string } {
  const { line, text } = element
  const spans = element.spans.filter(({ value }) => !OUTCOME.test(value) || isCommandListed(value, patterns))
  const [first = ''] = text.replace(/^(?:\[[ x]\]|[^\w.]){0,12}/i, '').split(/ [—–→(✅❌-](?: |$)| \(|: /u)
  const isUnquoted = spans.length === 0 && (isUnquotedCommand(first, patterns) || /^cd \S+$/.test(first))
  const named = isUnquoted ? [{ raw: first, value: first }] : spans
  const namedDirectory = parseDirectoryPhrase(text)
  let directory = namedDirectory ?? start
  const commands = named.flatMap(({ raw, value }) => {
    const command = value.trim()
    if (!/^(?:cd|pushd|popd)(?: [^&|;]*)?$/.test(command))
      return toRootCommands(parseDirectoryPhrase(text.slice(text.indexOf(raw) + raw.length)) ?? directory, command)
    directory = applyDirectoryChanges(command, directory)
    return []
  })
  const prose = stripCodeSpans({ ...element, spans: named }).replaceAll('`', '')
  const hasCommand = commands.some(
    (command) => isCommandListed(command, patterns) || /\s/.test(command.split('&& ').at(-1) ?? ''),
  )
  return {
    line,
    text,
    prose,
    commands,
    directory: hasCommand || (namedDirectory && !/:\W{0,2}$/.test(text)) ? start : directory,
  }
}

const UNKNOWN_CONTEXT_REASON = 'It depends on an earlier line, so it is not known where or how it ran.'

/** Parses a code block into one item per listed command, with the output below it as the item's prose. */
function parseCodeItems(
  { line, text, kind }: MarkdownElement,
  patterns: readonly string[],
  start: string,
): { items: ReportedItem[]; directory: string } {
  const items: ReportedItem[] = []
  let [directory, isUsed, isContinued] = [start, false, false]
  for (const [index, sourceLine] of text.split('\n').entries()) {
    const [code = '', ...comment] = sourceLine.trim().replace(/^\$ /, '').split(/\s#\s/)
    const command = code.trim()
    const lineNumber = line + index + (kind === 'fence' ? 1 : 0)
    const last = items.at(-1)
    const commands = isContinued ? [] : toRootCommands(directory, command)
    const isCommand = !command.endsWith('\\') && [command, ...commands].some((form) => isCommandListed(form, patterns))
    if (isCommand || !last || sourceLine.startsWith('$ '))
      items.push({
        line: lineNumber,
        text: sourceLine,
        commands,
        prose: comment.join(' '),
        inherited: commands.length === 0 ? UNKNOWN_CONTEXT_REASON : undefined,
      })
    else last.prose += `\n${sourceLine}`
    const next = applyDirectoryChanges(command, directory)
    isUsed = isCommand || (isUsed && next === directory)
    isContinued = /(?<!&&) \\$/.test(command.slice(-4))
    directory = next
  }
  // A `cd` carries over to the next block only if no listed command followed it in this one.
  return { items, directory: isUsed ? start : directory }
}

function parseItems(
  elements: MarkdownElement[],
  patterns: readonly string[],
  negations: Map<MarkdownElement, string>,
): ReportedItem[] {
  const items: ReportedItem[] = []
  const hasListedCommand = ({ commands }: ReportedItem): boolean =>
    commands.some((command) => isCommandListed(command, patterns))
  let directory = ROOT
  for (let index = 0, element = elements[0]; element; element = elements[(index += 1)]) {
    const inherited = negations.get(element)
    if (getHeadingDepth(element) !== undefined) directory = parseDirectoryPhrase(element.text) ?? ROOT
    else if (element.kind === 'prose') {
      const item = parseProseItem(element, patterns, directory)
      const indent = getIndent(element.raw)
      // Lines indented under a command describe its result.
      const isResultLine = (next: MarkdownElement): boolean =>
        getHeadingDepth(next) === undefined &&
        getIndent(next.raw) > indent &&
        !hasListedCommand(parseProseItem(next, patterns))
      const resultLines = hasListedCommand(item) ? takeWhile(elements, index + 1, isResultLine) : []
      items.push({ ...item, inherited, prose: [item.prose, ...resultLines.map(({ text }) => text)].join('\n') })
      index += resultLines.length
      directory = item.directory
    } else {
      const block = parseCodeItems(element, patterns, directory)
      for (const item of block.items) items.push({ ...item, inherited: inherited ?? item.inherited })
      directory = block.directory
    }
  }
  return items
}

function getPassedOverReason(
  { text, commands, prose, inherited }: ReportedItem,
  listed: string[],
  patterns: readonly string[],
): string | null {
  const negation = findNegation(text, prose) ?? inherited
  if (negation) return negation
  if (listed.length > 0) return null
  if (patterns.length === 0) return 'The policy lists no `commands`, so none is taken from a test section.'
  const commandWithCd = commands.findLast((command) => command.startsWith('cd ') && command.includes(' && '))
  if (commandWithCd) return `It runs in another directory, and the policy does not list ${quoteText(commandWithCd)}.`
  return commands.length > 0 ? 'The policy does not list this command.' : 'It names no command that the policy lists.'
}

/** Returns a claim for each command that a test section reports as run and that matches one of `patterns`. */
export function parseTestSection(
  elements: MarkdownElement[],
  patterns: readonly string[],
): { claims: { fields: ClaimFields; line: number }[]; passedOver: PassedOver[] } {
  const readable = elements.filter(
    ({ kind, text, isMuted }) => !isMuted && (kind !== 'prose' || text.length <= MAX_COMMAND_LENGTH),
  )
  const inside = selectSectionElements(readable)
  const claims = new Map<string, { fields: ClaimFields; line: number }>()
  const passedOver = readable
    .filter(
      (element) =>
        element.kind === 'prose' &&
        !inside.has(element) &&
        /pass/i.test(element.text) &&
        parseStatedPasses(element.text),
    )
    .map(({ line, text }) => ({ line, text, why: 'It states a count outside a test section.' }))
  for (const item of parseItems([...inside], patterns, findInheritedNegations([...inside], getHeadingDepth))) {
    const { line, text, commands, prose } = item
    const listed = commands.filter((command) => isCommandListed(command, patterns))
    const why = getPassedOverReason(item, listed, patterns)
    if (why !== null) passedOver.push({ line, text, why })
    // A count beside several commands could belong to any of them.
    const statedPasses = listed.length === 1 ? parseStatedPasses(prose) : undefined
    for (const command of why === null ? listed : []) {
      if (!claims.has(command))
        claims.set(command, { line, fields: { command, ...(statedPasses !== undefined && { statedPasses }) } })
    }
  }
  return { claims: [...claims.values()], passedOver }
}
