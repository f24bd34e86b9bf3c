import { ESCAPE_SEQUENCE } from '../../util/text.js'
import { RUNNERS } from '../index.js'
import { joinPatterns } from './lines.js'

const FAILURE = new RegExp(
  `^[ \\t]*(?:${joinPatterns(RUNNERS.map(({ firstFailurePattern }) => firstFailurePattern)).source})`,
  'm',
)

/** Whether `output`, which may be partial, reports a failed test. */
export function hasTestFailure(output: Uint8Array): boolean {
  return FAILURE.test(new TextDecoder().decode(output).replace(ESCAPE_SEQUENCE, ''))
}

/** Whether `output` contains a stack trace. Unlike a compiler or linter error, that shows that code ran. */
export function hasStackTrace(output: Uint8Array): boolean {
  return /^[ \t]+at .+:\d+:\d+|^Traceback |^panic: /m.test(new TextDecoder().decode(output))
}
