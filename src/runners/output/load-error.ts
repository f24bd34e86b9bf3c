import { ESCAPE_SEQUENCE } from '../../util/text.js'
import { truncate } from '../../util/format.js'
import { RUNNERS } from '../index.js'
import { joinPatterns } from './lines.js'

/** Messages of compilers, loaders and runners for a failure before any test ran. */
const LOAD_ERROR = joinPatterns([
  /\b(Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b|PHP (Parse|Fatal) error: +(?!Uncaught)/,
  /Cannot find (module|package)|does not provide an export|Can't locate \S+ in/,
  /ERR_REQUIRE_ESM|(require|module|exports) is not defined in ES module/,
  /uninitialized constant|(Class|Interface|Trait) \S+ not found|Failed opening required/,
  /\berror( TS| CS|\[E)\d+/,
  /^\S+:\d+(:\d+)?: (fatal )?error: |undefined reference to/,
  /Missing script|No rule to make target|can't open file|No tests? (files )?found/,
  ...RUNNERS.map(({ loadErrorPattern }) => loadErrorPattern),
])
const MAX_LINE_LENGTH = 300

/** Returns the first line of `logs` that reports a load or build error, or null. */
export function findLoadError(logs: readonly Uint8Array[]): string | null {
  const lines = logs.flatMap((log) => new TextDecoder().decode(log).replace(ESCAPE_SEQUENCE, '').split('\n'))
  const line = lines.find((text) => LOAD_ERROR.test(text.slice(0, MAX_LINE_LENGTH)))
  return line === undefined ? null : truncate(line.replace(/^[\s#]+/, '').trim(), MAX_LINE_LENGTH)
}
