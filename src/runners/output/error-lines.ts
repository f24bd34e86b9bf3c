import { joinPatterns, type LinePatterns, type OutputLine } from './lines.js'

const ERROR_TYPES =
  'Assertion Attribute Import Key Load ModuleNotFound Name NoMethod Range Reference Runtime Syntax Type Value'

/** Lines that report a thrown error. */
export const ERROR_LINES: LinePatterns = {
  prefixes: [
    ...['', ...ERROR_TYPES.split(' ')].map((name) => `${name}Error`),
    'E   ',
    "error: '",
    'error: "',
    'PHP Fatal error:',
    'PHP Parse error:',
    'Fatal error:',
    'undefined method ',
    'undefined local variable ',
    'uninitialized constant ',
    'cannot load such file',
  ],
  suffixes: ['Error)'],
}

/** Lines without a cause: a bare error class, or the continuation of a multi-line message. */
const NO_CAUSE = /^\w*Error:?$|^Error \w|^E {3}(?! *(?:[\w.]+(?:Error|Exception)\b|assert |Failed: ))/

const MISSING_NAME = joinPatterns([
  /\b(?:ImportError|ModuleNotFoundError|NameError|LoadError)\b/,
  /AttributeError: .* has no attribute/,
  / is not (?:a function|a constructor|defined)\b/,
  /Cannot find (?:module|package) |does not provide an export named/,
  /undefined (?:method|function|local variable) |uninitialized constant |cannot load such file|Class "\S+" not found/,
])
/** An assertion that quotes such an error, or a null receiver, is an ordinary test failure. */
const ORDINARY_FAILURE = /^(?:E +)?(?:Assertion|assert |Failed: )|\bexpected\b|'NoneType'| for nil\b/i

/** Whether `message` reports only an undefined name or a missing module. */
export const isMissingName = (message: string): boolean => MISSING_NAME.test(message) && !ORDINARY_FAILURE.test(message)

/** A compiler's or a loader's report of an undeclared name: in Python, JavaScript, Go and Rust. */
const UNDECLARED_NAME =
  /(?:cannot import name '|an export named '|: undefined: (?:\w+\.)?|has no field or method |cannot find (?:function|type|value) `|no method named `)(\w+)/

/** Returns the first name that `message` reports as not declared by the code that a test loads. */
export const findUndeclaredName = (message: string): string | undefined => UNDECLARED_NAME.exec(message)?.[1]

const UNEXPECTED_PASS =
  /^(\w*Error: )?(\[XPASS\(strict\)\]|Unexpected success|Failing test passed|Expect test to fail|test was expected to fail)/

/** Whether `message` reports only that a test passed which was marked as expected to fail. */
export const isUnexpectedPass = (message: string): boolean => UNEXPECTED_PASS.test(message)

/** The lines after a failing test's heading. */
export interface FailureDetails {
  name: string
  heading: OutputLine
  /** The maximum number of lines between the heading and its error. */
  maxDistance: number
  /** Whether every error under the heading was a missing name. Undefined before the first error. */
  hasMissingName?: boolean
}

/** The last printed errors, one of which may have ended the command. */
export interface LastErrors {
  any?: OutputLine
  /** The last syntax error or missing name. */
  loading?: OutputLine
}

/** Attributes the error on `line` to each failure in `open` whose heading is near enough, and updates `last`. */
export function recordErrorLine(line: OutputLine, open: readonly FailureDetails[], last: LastErrors): void {
  const { text, indent, stream, number } = line
  if (NO_CAUSE.test(text)) return
  const hasMissingName = isMissingName(text)
  for (const details of open) {
    const { heading, maxDistance } = details
    if (heading.stream === stream && number - heading.number <= maxDistance)
      details.hasMissingName = hasMissingName && (details.hasMissingName ?? true)
  }
  if (indent > 0) return
  last.any = line
  if (hasMissingName || /SyntaxError|Parse error/.test(text)) last.loading = line
}

/** Returns the names of the tests whose every failure was a missing name or module. */
export function findUnloadableTests(failures: readonly FailureDetails[]): Set<string> {
  const others = new Set(failures.filter(({ hasMissingName }) => !hasMissingName).map(({ name }) => name))
  return new Set(failures.map(({ name }) => name).filter((name) => !others.has(name)))
}
