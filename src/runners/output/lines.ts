import { StringDecoder } from 'node:string_decoder'
import { ESCAPE_SEQUENCE } from '../../util/text.js'

export type Stream = 'stdout' | 'stderr'

export interface OutputLine {
  /** Trimmed, without colour codes or a stream prefix. */
  text: string
  indent: number
  stream: Stream
  /** The 1-based position among the stream's non-empty lines. */
  number: number
}

/** Selects the output lines that a parser receives. */
export interface LinePatterns {
  /** Line starts, after indentation. `0` matches any run of digits. */
  prefixes: string[]
  suffixes?: string[]
  substrings?: string[]
  /** Line starts that would otherwise be mistaken for a stream prefix. `0` matches any run of digits. */
  notStreamPrefixes?: string[]
}

const MAX_LINE_LENGTH = 2048

/** Stream prefixes: the labels that tools put before each line of a subprocess. */
const STREAM_PREFIXES = [
  /\[(?!INFO\]|WARN(?:ING)?\]|ERROR\])[^\s\]]{1,100}\]:?/, // concurrently, yarn workspaces
  /[\w.-]{1,100} {1,40}\|/, // docker compose
  /[a-z@/][\w@/.:#-]{0,100}:/, // turbo, lerna, nx
  /[\w@.][\w@/.-]{0,100} [a-z][\w:-]{0,40}:/, // pnpm -r
]
/** A leading digit is far more often a timestamp than a stream prefix. */
const NOT_STREAM_PREFIXES = ['0', 'error: ']

/** Matches a superset of `STREAM_PREFIXES`, and fails faster. */
const POSSIBLE_STREAM_PREFIX = /(?:[^\s\d][^ \n]* (?:(?<=[:\]] )| *[^ \n]+ (?<=[:|] )))?/

const toRegexSource = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('0', '\\d+')

/** Returns a regular expression that matches any of `patterns`. Their flags are ignored. */
export const joinPatterns = (patterns: (RegExp | undefined)[]): RegExp =>
  new RegExp(patterns.flatMap((pattern) => pattern?.source ?? []).join('|'))

const containsAny = (text: string, parts: string[]): boolean => parts.some((part) => text.includes(part))

/** Returns the regex source for indentation followed by any of the prefixes. */
function buildPrefixSource(patterns: LinePatterns[]): string {
  const prefixes = patterns.flatMap((pattern) => pattern.prefixes)
  // Alternatives are tried one by one, so they are grouped by their first character.
  const groups = [...new Set(prefixes.map((prefix) => prefix.charAt(0)))].map((first) => {
    const rests = prefixes.filter((prefix) => prefix.startsWith(first)).map((prefix) => toRegexSource(prefix.slice(1)))
    return `${toRegexSource(first)}(?:${rests.join('|')})`
  })
  return `[ \\t]*(?![ \\t])(?:${groups.join('|')})`
}

/** Returns a predicate for whether a line matches any of `patterns`. */
export function createLineMatcher(patterns: LinePatterns[]): (text: string) => boolean {
  const prefixPattern = new RegExp(`^${buildPrefixSource(patterns)}`)
  const suffixes = patterns.flatMap((pattern) => pattern.suffixes ?? [])
  const substrings = patterns.flatMap((pattern) => pattern.substrings ?? [])
  return (text) =>
    prefixPattern.test(text) || suffixes.some((suffix) => text.endsWith(suffix)) || containsAny(text, substrings)
}

/** Selects lines in two stages: approximately by `prefixPattern` and `substrings`, then exactly by `isMatch`. */
interface LineFilter {
  prefixPattern: RegExp
  streamPrefixPattern: RegExp
  substrings: string[]
  isMatch: (text: string) => boolean
}

/** Compiles `patterns` into the filter that a `LineScanner` uses. */
export function createLineFilter(patterns: LinePatterns[]): LineFilter {
  const fragments = patterns.flatMap(({ suffixes = [], substrings = [] }) => [...suffixes, ...substrings])
  const excluded = [...NOT_STREAM_PREFIXES, ...patterns.flatMap(({ notStreamPrefixes = [] }) => notStreamPrefixes)]
  return {
    prefixPattern: new RegExp(POSSIBLE_STREAM_PREFIX.source + buildPrefixSource(patterns), 'y'),
    streamPrefixPattern: new RegExp(
      `^(?!${excluded.map(toRegexSource).join('|')})(?:${joinPatterns(STREAM_PREFIXES).source}) `,
    ),
    // V8 finds up to six characters much faster than more.
    substrings: fragments.map((fragment) => fragment.trim().slice(0, 6)),
    isMatch: createLineMatcher(patterns),
  }
}

/** Splits a stream into lines, truncated to `MAX_LINE_LENGTH`, and calls `onLine` for those that match `filter`. */
export class LineScanner {
  /** The number of non-empty lines so far. */
  lineCount = 0
  private readonly decoder = new StringDecoder()
  private partialLine = ''

  constructor(
    private readonly stream: Stream,
    private readonly filter: LineFilter,
    /** `streamPrefix` identifies the subprocess that printed the line, and is empty if there is none. */
    private readonly onLine: (line: OutputLine, streamPrefix: string) => void,
  ) {}

  write(chunk: Buffer): void {
    const raw = this.partialLine + this.decoder.write(chunk)
    const rest = raw.lastIndexOf('\n') + 1
    this.partialLine = raw.slice(rest, rest + MAX_LINE_LENGTH)
    if (rest === 0) return
    const text = raw.includes('\x1b') ? raw.replace(ESCAPE_SEQUENCE, '') : raw
    // Most chunks contain none of the substrings, and one search per chunk is faster than one per line.
    const substrings = this.filter.substrings.filter((fragment) => text.includes(fragment))
    for (let start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
      if (end === start || (end === start + 1 && text[start] === '\r')) continue
      this.lineCount++
      // Older reporters start a line with a carriage return.
      if (text[start] === '\r') start++
      this.filter.prefixPattern.lastIndex = start
      if (
        this.filter.prefixPattern.test(text) ||
        (substrings.length > 0 && containsAny(text.slice(start, end), substrings))
      )
        this.scanLine(text.slice(start, end))
    }
  }

  end(): void {
    this.write(Buffer.from('\n'))
  }

  private scanLine(line: string): void {
    // Copy the line: parsers keep parts of it, and a string slice retains its whole chunk.
    const plain = structuredClone(line.slice(0, MAX_LINE_LENGTH).trimEnd())
    const prefix = this.filter.streamPrefixPattern.exec(plain)?.[0] ?? ''
    const streamPrefix = this.filter.isMatch(plain.slice(prefix.length)) ? prefix : ''
    if (streamPrefix === '' && !this.filter.isMatch(plain)) return
    const body = plain.slice(streamPrefix.length)
    const text = body.trimStart()
    this.onLine({ text, indent: body.length - text.length, stream: this.stream, number: this.lineCount }, streamPrefix)
  }
}
