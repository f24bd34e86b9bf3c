// Detects text which says that a command failed or was not run.
import { getIndent, isListItem, type MarkdownElement } from './markdown.js'

const MAX_SENTENCE_LENGTH = 20_000
const FAIL = String.raw`fail(?:s|ed|ing|ures?)?`
const joinPatterns = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'gi')

const FAILURE =
  /[❌✗✘⚠🔴🚫]|:x:|:warning:|~~|(?<![\w/.-])(?:fail(?:s|ed|ing|ures?)?|errored|\d+ errors?|timed out|times out|blocked|unable to|(?:not|n['’]t|cannot) (?:yet |be |been )?(?:run|pass\w*|tested|executed))(?![\w/-])|(?:^|[(—–:-]) ?\W{0,2}skipped\W{0,20}(?:$|[a-z])/iu
const PASS = /\b(?:pass(?:ed|es|ing)?|green)\b|[✅✔]/iu

/** Mentions of failure that are negated, or that describe what the tests cover. */
const NOT_OUTCOMES = joinPatterns(
  String.raw`\b(?:0|no|zero|without|none|nothing|never|no longer) (?:(?:new|any|tests?|is|are|of them) ){0,3}(?:fail\w*|errors?)`,
  String.raw`\b(?:fail\w*|errors?)[:= ] ?0\b`,
  String.raw`(?:\bnot|n['’]t) fail\b`,
  String.raw`(?<!\d )\bfailure[ -](?:path|case|mode|handling|message|scenario|branch|test)`,
  String.raw`\b(?:cover(?:s|ing)|exercises|(?<!not |n['’]t )fix(?:es|ed)) (?:(?:the|a|all|both|\d+) )?${FAIL}`,
)

/** Past failures and warning signs, which are ignored in a sentence that reports a pass. */
const PAST_FAILURE = joinPatterns(
  String.raw`\b(?:previously|formerly|originally|used to|was|were)[ -]${FAIL}`,
  String.raw`\b${FAIL} (?:before|previously|earlier|prior to|without (?:this|the|my) (?:change|fix|patch)|on (?:main|master|the base))\b`,
  String.raw`\bfailing (?:\w+ ){1,2}now pass`,
  String.raw`⚠|:warning:`,
)
const ONGOING = /\b(?:still|too|also|as well|and after|remains?|pre-?existing|unrelated|except|but)\b/i
/** A leading warning sign or strikethrough applies to the command itself. */
const LEADING_WARNING = /^(?:\[x\])?[\s|*]*(?:⚠|:warning:|~~)/iu

function hasFailureStatement(sentence: string): boolean {
  const prose = sentence.slice(0, MAX_SENTENCE_LENGTH).replaceAll('_', ' ').replace(NOT_OUTCOMES, '')
  const unstruck = prose.replace(/~~[^~]*~~/g, '')
  if (LEADING_WARNING.test(prose) || !PASS.test(unstruck)) return FAILURE.test(prose)
  // "1 failed before this change too" is also a current failure.
  const clauses = unstruck.split(/(?<=[;\n])/)
  return clauses.some((clause) => FAILURE.test(ONGOING.test(clause) ? clause : clause.replace(PAST_FAILURE, '')))
}

/** Returns why a line claims no pass (an unticked box in `text`, or a failure in `prose`), or null. */
export function findNegation(text: string, prose: string): string | null {
  if (text.startsWith('[ ]')) return 'Its box is not ticked.'
  return hasFailureStatement(prose) ? 'It admits a failure, or that it was not run.' : null
}

/** Returns the element's text without code spans, whose content does not describe a result. */
export function stripCodeSpans({ text, spans }: MarkdownElement): string {
  return spans.reduce((rest, { raw }) => rest.replace(raw, ' '), text)
}

/** A lower rank encloses a higher one: headings first, then by indentation, with a sentence above its list. */
function getNestingRank(element: MarkdownElement, depth: number | undefined): number {
  if (depth !== undefined) return depth - 100
  const isSentence = element.kind === 'prose' && !isListItem(element) && !element.text.startsWith('`')
  return getIndent(element.raw) - (isSentence ? 0.5 : 0)
}

/** Maps each element nested under a negated heading or line to the reason that it inherits. */
export function findInheritedNegations(
  elements: MarkdownElement[],
  getDepth: (element: MarkdownElement) => number | undefined,
): Map<MarkdownElement, string> {
  const inherited = new Map<MarkdownElement, string>()
  let parent: { rank: number; why: string } | null = null
  for (const element of elements) {
    const depth = getDepth(element)
    const rank = getNestingRank(element, depth)
    if (parent && rank > parent.rank) {
      inherited.set(element, parent.why)
      continue
    }
    const isText = element.kind === 'prose' || element.kind === 'heading'
    const why = isText ? findNegation(element.text, stripCodeSpans(element)) : null
    const isIntroduction = depth !== undefined || /:[*_]{0,2}$/.test(element.text)
    parent =
      why === null
        ? null
        : { rank: isIntroduction ? rank : Math.ceil(rank), why: `It stands under line ${element.line}. ${why}` }
  }
  return inherited
}
