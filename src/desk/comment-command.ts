import { fromMarkdown } from 'mdast-util-from-markdown'

export type CommentCommand =
  | { verb: 'replay'; sha: string }
  | { verb: 'override'; sha: string; reason: string }
  | { verb: 'accept' }
  | { verb: 'incident'; reason: string }
  | { verb: 'freeze'; reason: string }
  | { verb: 'unfreeze' }
  | { verb: 'help' }

const MAX_REASON_LENGTH = 500
const ACCEPT_LINE = /^\s*\/replay\s+accept(\s|$)/i
const COMMAND_LINE = /^\s*\/replay(\s|$)/i

/**
 * Parses the first `/replay` that starts a line of `body` outside quotations, lists and code, or returns null. Any other
 * command precedes `/replay accept`, which takes effect without a run.
 */
export function parseCommentCommand(body: string): CommentCommand | null {
  const lines = body.trim().split(/\r\n?|\n/)
  if (!lines.some((line) => COMMAND_LINE.test(line))) return null
  const paragraphs = fromMarkdown(lines.join('\n')).children.flatMap(({ type, position }) =>
    type === 'paragraph' && position ? [position] : [],
  )
  const isPlainTextLine = (lineNumber: number): boolean =>
    lineNumber === 1 || paragraphs.some(({ start, end }) => start.line <= lineNumber && lineNumber <= end.line)
  const indexes = lines.flatMap((line, lineIndex) =>
    COMMAND_LINE.test(line) && isPlainTextLine(lineIndex + 1) ? lineIndex : [],
  )
  const index = indexes.find((lineIndex) => !ACCEPT_LINE.test(lines[lineIndex] ?? ''))
  if (index === undefined) return indexes.length > 0 ? { verb: 'accept' } : null

  const [line = '', ...followingLines] = lines.slice(index)
  const [, first = '', ...rest] = line.trim().split(/\s+/)
  const normalizeSha = (word = ''): string => word.replace(/^`|`$/g, '').toLowerCase()
  const joinReason = (words: string[]): string =>
    [...words, ...followingLines].join(' ').trim().slice(0, MAX_REASON_LENGTH)
  switch (first.toLowerCase()) {
    case 'override':
      return { verb: 'override', sha: normalizeSha(rest[0]), reason: joinReason(rest.slice(1)) }
    case 'incident':
      return { verb: 'incident', reason: joinReason(rest) }
    case 'freeze':
      return { verb: 'freeze', reason: joinReason(rest) }
    case 'unfreeze':
      return { verb: 'unfreeze' }
    default:
      return /^[0-9a-f]*$/.test(normalizeSha(first)) ? { verb: 'replay', sha: normalizeSha(first) } : { verb: 'help' }
  }
}

export const isFullSha = (sha: string): boolean => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(sha)
