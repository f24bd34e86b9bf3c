// Finds text that rendered Markdown hides or quotes, so that no claim is taken from it.
import { Tokenizer, type Token } from 'parse5'

export type Range = [from: number, to: number]

/** Comments and quotations are removed. Tags and link titles are muted but kept: `sort <in >out` looks like a tag. */
export const [SHOWN, MUTED, REMOVED] = [0, 1, 2]

// The Markdown parser knows this markup too, but takes minutes over a paragraph of unclosed `<!--` or `[`.
const ATTRIBUTE = String.raw`\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>=]+))?`
const TITLE = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\((?:[^()\\]|\\[^])*\)`
const INLINE = new RegExp(
  [
    String.raw`<!--|<\?|<!\[CDATA\[|<!(?=[a-z])`,
    String.raw`</?[a-z][a-z\d-]*(?:${ATTRIBUTE})*\s*/?>`,
    String.raw`\]\(\s*(?:<[^<>\n]*>|(?:(?!\]\()\S)+?)(?:\s+(?:${TITLE}))?\s*\)`,
    String.raw`!\[(?:[^[\]]|\[[^[\]]*\])*(?=\][([])`,
    String.raw`\]\[[^[\]]+\]`,
  ].join('|'),
  'gi',
)
const CLOSERS: Record<string, string> = { '<!--': '-->', '<?': '?>', '<![CDATA[': ']]>', '<!': '>' }

/** Yields the ranges of inline markup from offset `start`, except within code `spans` or shell quotes. */
export function* findInlineMarkup(text: string, start: number, spans: Range[]): Generator<Range> {
  const remainingSpans = spans.toReversed()
  const absent = new Set<string>()
  for (let position = start, markupEnd = start; ;) {
    INLINE.lastIndex = position
    const match = INLINE.exec(text)
    if (!match) return
    const from = match.index
    while ((remainingSpans.at(-1)?.[1] ?? Infinity) <= from) remainingSpans.pop()
    const [spanStart = Infinity, spanEnd = 0] = remainingSpans.at(-1) ?? []
    position = from + match[0].length
    if (spanStart < from && spanStart >= markupEnd) {
      position = spanEnd
      continue
    }
    const closer = CLOSERS[match[0]] ?? ''
    const closesAt = absent.has(closer) ? -1 : text.indexOf(closer, closer ? from + 2 : position)
    if (closesAt < 0) {
      absent.add(closer)
      continue
    }
    markupEnd = position = closesAt + closer.length
    const isQuoted = /^(''|"")$/.test(text.charAt(from - 1) + text.charAt(position))
    if (!isQuoted || text.slice(from, position).includes('\n')) yield [from, position]
  }
}

/** Skips attributes, because the check for duplicates is quadratic in their number. */
class TagReader extends Tokenizer {
  protected override _leaveAttrName(): void {}
}

/** Extracts the `markup` ranges at their offsets. The `>` padding stands for the tags that Markdown generates. */
function extractHtml(text: string, markup: Range[]): string {
  let html = ''
  // After a dash, a `>` could end a comment.
  for (const [from, to] of markup) html = html.padEnd(from, '>') + text.slice(from, to).replace(/[-!]$/, '$& ')
  // The end closes any value, tag or comment that is still open.
  return `${html.padEnd(text.length, '>')}>"'>-->`
}

/** Returns `SHOWN`, `MUTED` or `REMOVED` for each character. Unclosed markup extends into later blocks. */
export function computeVisibility(text: string, htmlBlocks: Range[], inline: Range[]): Uint8Array {
  const visibility = new Uint8Array(text.length)
  for (const range of inline) visibility.fill(MUTED, ...range)
  const inlineStarts = new Set(inline.map(([from]) => from))
  const quotes: number[] = []
  const hideQuote = (from: number, to?: number): Uint8Array =>
    visibility.fill(inlineStarts.has(from) ? MUTED : REMOVED, from, to)
  const hideToken = ({ location }: Token.Token): Range => {
    const range: Range = [location?.startOffset ?? 0, location?.endOffset ?? 0]
    visibility.fill(text.startsWith('<!--', range[0]) ? REMOVED : MUTED, ...range)
    return range
  }
  const ignoreToken = (): void => {}
  const reader = new TagReader(
    { sourceCodeLocationInfo: true },
    {
      onComment: hideToken,
      onDoctype: hideToken,
      onStartTag(tag) {
        const [from] = hideToken(tag)
        if (tag.tagName === 'blockquote') quotes.push(from)
      },
      onEndTag(tag) {
        const [, to] = hideToken(tag)
        const from = tag.tagName === 'blockquote' ? quotes.pop() : undefined
        if (from !== undefined && quotes.length === 0) hideQuote(from, to)
      },
      onEof: () => quotes[0] === undefined || hideQuote(quotes[0]),
      onCharacter: ignoreToken,
      onNullCharacter: ignoreToken,
      onWhitespaceCharacter: ignoreToken,
    },
  )
  const markup = [...htmlBlocks, ...inline.filter(([from]) => text[from] === '<')].toSorted(([a], [b]) => a - b)
  reader.write(extractHtml(text, markup), true)
  return visibility
}
