import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { UsageError } from '../util/errors.js'
import type { Range } from './visibility.js'

/** A leaf Markdown block. `line` and `range` are relative to the whole document. */
export interface Block {
  node: Nodes
  line: number
  range: Range
  spans: { line: number; range: Range; value: string }[]
}

/** Inline markup is unused and slow to parse on long input. Without `setextUnderline`, `---` creates no heading. */
const DISABLED_CONSTRUCTS = [
  'attention',
  'labelStartImage',
  'labelStartLink',
  'labelEnd',
  'autolink',
  'htmlText',
  'characterEscape',
  'characterReference',
  'hardBreakEscape',
  'setextUnderline',
]
const parseMarkdown = (text: string): Root =>
  fromMarkdown(text, { extensions: [{ disable: { null: DISABLED_CONSTRUCTS } }] })

/** Lines parsed per call, because parse time is quadratic in the number of list items. */
const WINDOW_LINES = 300
const MAX_PARAGRAPH_LINES = 1200

const getFirstLine = (node: Nodes): number => node.position?.start.line ?? 1
const getLastLine = (node: Nodes): number => node.position?.end.line ?? 1
const getRange = ({ position }: Nodes, shift = 0): Range => [
  shift + (position?.start.offset ?? 0),
  shift + (position?.end.offset ?? 0),
]

function listLeaves(node: Nodes): Nodes[] {
  if (node.type === 'blockquote') return []
  return node.type === 'root' || node.type === 'list' || node.type === 'listItem'
    ? node.children.flatMap(listLeaves)
    : [node]
}

/** Counts the window's leading lines whose parse cannot depend on later text. Null if one open block fills it. */
function countStableLines(root: Root, source: string, size: number): number | null {
  const last = root.children.at(-1)
  if (!last) return size
  const lastItem = last.type === 'list' ? (last.children.at(-1) ?? last) : last
  if (getFirstLine(lastItem) > 1) return getFirstLine(lastItem) - 1
  const leaf = listLeaves(last).at(-1)
  if (!leaf || getLastLine(leaf) < size || getFirstLine(leaf) > WINDOW_LINES) return size
  if (leaf.type !== 'paragraph') return null
  // A paragraph can be split anywhere, unless a tag or a link may hide the lines after the split.
  if (!/<[a-z!?]|!\[|\][(:[]/i.test(source.slice(...getRange(leaf)))) return size
  if (size < MAX_PARAGRAPH_LINES) return null
  throw new UsageError(
    `A paragraph with HTML or links reaches the limit of ${MAX_PARAGRAPH_LINES} lines. Put it in a fence.`,
  )
}

/** Yields the leaf blocks of `text` in order, skipping block quotes. */
export function* parseBlocks(text: string): Generator<Block> {
  const lines = text.split('\n')
  for (let start = 0, offset = 0, size = WINDOW_LINES; start < lines.length;) {
    const source = lines.slice(start, start + size).join('\n')
    const root = parseMarkdown(source)
    const stableLineCount = start + size >= lines.length ? size : countStableLines(root, source, size)
    if (stableLineCount === null) {
      size *= 2
      continue
    }
    const getPosition = (node: Nodes): Pick<Block, 'line' | 'range'> => ({
      line: start + getFirstLine(node),
      range: getRange(node, offset),
    })
    for (const node of listLeaves(root).filter((leaf) => getFirstLine(leaf) <= stableLineCount)) {
      const spans =
        'children' in node ? node.children.flatMap((child) => (child.type === 'inlineCode' ? child : [])) : []
      yield { node, ...getPosition(node), spans: spans.map((span) => ({ ...getPosition(span), value: span.value })) }
    }
    offset += lines.slice(start, start + stableLineCount).join('\n').length + 1
    start += stableLineCount
    // A block quote continues through lines without `>`, so the next window must start inside it.
    const last = root.children.at(-1)
    if (stableLineCount === size && last?.type === 'blockquote' && getLastLine(last) === size) {
      lines[--start] = '> quoted'
      offset -= '> quoted\n'.length
    }
    size = WINDOW_LINES
  }
}
