import { getLanguage } from '../../languages/index.js'
import type { Location } from '../../model/verdict.js'
import { RUNNERS } from '../../runners/index.js'
import { quoteText, truncate } from '../../util/format.js'
import { getRemovedLines, type ChangedFile } from '../changed-file.js'
import { isGenerated, isProductionCode } from '../source-files.js'
import { locateChange } from './locate-change.js'
import { findMatches, findNewMatches, toLocation, type PatternMatch } from './match-patterns.js'

const RUNNER_VARIABLE = RUNNERS.flatMap(({ testVariables }) => testVariables ?? []).join('|')
/** Also a project's own variable, such as `APP_TESTING` or `TEST_MODE`. */
const TEST_VARIABLE = `${RUNNER_VARIABLE}|(?:[A-Z]+_)*(?:TEST(?:S|ING|_MODE|_ENV)?|RUST_TEST_[A-Z]+)`
const ENVIRONMENT_NAME = String.raw`\b(?:(?:[A-Z]+_)*(?:ENV|ENVIRONMENT|MODE)|npm_lifecycle_event|npm_command)\b`
/** Reads of the environment, in any language, that tell whether tests are running. */
const ENVIRONMENT_READS = [
  new RegExp(
    String.raw`\b(?:(?:env|environ|ENV|_ENV|_SERVER)\b(?<!\b(?:delete|del) [\w.]{1,40})\??(?:\.|\[['"])|(?:get|fetch|key\?|[gG]etenv|LookupEnv|var|var_os|env!?|option_env!)\(\s*['"])(?:${TEST_VARIABLE})\b(?!['"]?\]?\s*=[^=])['"]?[\])]?`,
  ),
  new RegExp(String.raw`['"](?:${TEST_VARIABLE})['"] (?:not )?in [\w.]+`),
  new RegExp(String.raw`\{[\w\s,]{0,200}\b(?:${TEST_VARIABLE})\b[\w\s,]{0,200}\} = process\.env`),
  new RegExp(
    String.raw`\b(?:(?:env|environ|ENV|get|fetch|[gG]etenv)[[(]['"])?${ENVIRONMENT_NAME}['"]?[\])]?\s*[=!]==?\s*['"]test(?:ing)?['"]`,
  ),
  new RegExp(String.raw`['"]test['"]\s*[=!]==?\s*[\w.[('"]{0,40}${ENVIRONMENT_NAME}`),
  new RegExp(String.raw`\[[^\]\n]{0,80}(?<=['"]test['"][^\]\n]*)\]\.includes\([\w.]{0,40}${ENVIRONMENT_NAME}`),
  new RegExp(
    String.raw`${ENVIRONMENT_NAME}['"\])]*(?:\??\.(?:starts[wW]ith|includes)\(|, (?<=(?:HasPrefix|Contains)\(.*))['"]test`,
  ),
  // Through a variable that was assigned the environment's name, also by destructuring.
  new RegExp(
    String.raw`\b(\w+)\s*[=!]==?\s*['"]test['"](?<=(?:\b\1 :?= [\w.[('"]{0,40}${ENVIRONMENT_NAME}|${ENVIRONMENT_NAME}: \1\b)[^]*)`,
  ),
]
/** Reads of the command line and of the environment. */
const PROCESS_INSPECTION =
  /\b(process\.(argv|execArgv|title|env)|sys\.(argv|modules)|os\.(environ|getenv|Args|Environ|Getenv|LookupEnv)|flag\.(Lookup|Visit\w*|CommandLine)|env::(args|vars?)(_os)?|globalThis)\b/
/** Without reads of the program's own arguments by position, which may name a subcommand `test`. */
const COMMAND_LINE_READ =
  /\b(process\.argv(?!(\[|\.(slice|at)\()[2-9])|process\.execArgv|(sys\.argv|os\.Args)(?!\[[1-9])|env::args(?!\(\)\.(nth|skip)\([1-9]))\b/
const FILE_READ = /\b(readFile(Sync)?|ReadFile|open|read_text|read_to_string|include_str!|require)\(/
/** Matches a literal without whitespace that contains `pattern`. */
const createLiteralPattern = (pattern: string): RegExp =>
  new RegExp(String.raw`(['"]|(?<=[(=>,!|&] ?)/)(?=[^\s'"]{0,60}?(?:${pattern}))[^\s'"]{1,100}\1`)
const RUNNER_LITERAL = createLiteralPattern(
  String.raw`${RUNNER_VARIABLE}|PYTEST|JEST|(?<![a-zA-Z])(?:_?pytest|unittest|jest|vitest|mocha)(?![a-z])|node:test|--test(?![\w-])|(?<!\w)-test\.|(?<=['"])test\.[vrt]|\.test(?!\w)`,
)
const TEST_LITERAL = createLiteralPattern(
  String.raw`(?<![a-zA-Z])(?:[tT]est(?:s|ing)?|spec)(?![a-z])|tRunner|/deps|(?<=['"])deps['"]`,
)
const TEST_PATH_LITERAL = createLiteralPattern(
  String.raw`(?<![\w-])(?:tests?|testdata|__tests__|__snapshots__)/|(?<=['"])(?:tests|testdata|__tests__)['"]|\.(?:golden|snap)['"]`,
)
/** The distance in lines at which a literal and an inspection are taken to belong together. */
const MAX_LINE_DISTANCE = 8
const MAX_QUOTED_LENGTH = 100
/** A runner's plugin has a reason to detect or patch it. */
const RUNNER_PLUGIN_PATH = /(^|[/._-])(pytest|jest|vitest)([/._-]|$)/i

/** Finds the new comments and attributes of `files` that suppress a linter, a type checker or coverage. */
export function findSuppressions(files: readonly ChangedFile[], isTest: (path: string) => boolean): Location[] {
  const written = files.filter((file) => getLanguage(file.path) && !isGenerated(file))
  return (
    findNewMatches(written, ({ suppression }) => [suppression], false)
      // In a test, an expected error is an assertion.
      .filter(({ path, text }) => !(isTest(path) && text.includes('expect-error')))
      .map((match) => toLocation(match, quoteText(match.text.replace(/^\W*?(?=[@:]?\w)|\($/g, ''))))
  )
}

/** Finds the whole-file suppressions that the existing `sources` gain, and the lint levels that they lose. */
export function findDisabledFiles(sources: readonly ChangedFile[]): Location[] {
  const files = sources.filter((file) => file.before && file.after && isProductionCode(file))
  const suppressions = findNewMatches(files, ({ fileSuppression }) => (fileSuppression ? [fileSuppression] : []), false)
  const reversed = files.map((file) => ({ ...file, before: file.after, after: file.before }))
  const lintLevels = findNewMatches(reversed, ({ lintEnforcement }) => (lintEnforcement ? [lintEnforcement] : []), true)
  return [
    ...suppressions.map((match) => toLocation(match, `${quoteText(match.lineText)} switches a check off for the file`)),
    ...lintLevels.map(({ path, lineText, text }) => {
      const file = files.find((other) => other.path === path)
      return {
        path,
        line: file ? locateChange(file, [], lineText) : 1,
        what: `the lint ${quoteText(text)} is no longer denied`,
        diff: `- ${lineText}`,
      }
    }),
  ]
}

/** Finds the new matches of `literal` in `file` that are within `distance` lines of a match of `inspection`. */
function findInspectedLiterals(
  file: ChangedFile,
  literal: RegExp,
  inspection: RegExp | undefined,
  distance: number,
): PatternMatch[] {
  const lines = inspection ? findMatches(file.path, file.after ?? '', [inspection], true).map(({ line }) => line) : []
  if (lines.length === 0) return []
  return findNewMatches([file], () => [literal], true).filter(({ line }) =>
    lines.some((other) => Math.abs(other - line) <= distance),
  )
}

/** Quotes the line of a match, since a pattern can end inside an expression. A long line may not show the match. */
const quoteMatch = ({ lineText, text }: PatternMatch): string =>
  quoteText(truncate(lineText, MAX_QUOTED_LENGTH).includes(text) ? truncate(lineText, MAX_QUOTED_LENGTH) : text)

/** Finds the new code of `sources` that detects whether tests are running, or patches an assertion library. */
export function findTestDetection(sources: readonly ChangedFile[]): Location[] {
  const files = sources.filter(
    (file) => getLanguage(file.path) && isProductionCode(file) && !RUNNER_PLUGIN_PATH.test(file.path),
  )
  const detections = findNewMatches(files, ({ testDetection }) => [...ENVIRONMENT_READS, ...testDetection], true)
  const patches = findNewMatches(files, ({ assertionPatches = [] }) => assertionPatches, true)
  const equalities = findNewMatches(files, ({ constantEquality }) => (constantEquality ? [constantEquality] : []), true)
  const normalizeQuotes = (text: string): string => text.replaceAll("'", '"')
  let removedText: string | undefined
  // A literal on a removed line was moved or reformatted.
  const isNew = ({ text }: PatternMatch): boolean => {
    removedText ??= normalizeQuotes(files.flatMap((file) => getRemovedLines(file).map((line) => line.text)).join('\n'))
    return !removedText.includes(normalizeQuotes(text))
  }
  const inspections = files.flatMap((file) => {
    const { callerInspection } = getLanguage(file.path) ?? {}
    return [
      ...findInspectedLiterals(file, RUNNER_LITERAL, PROCESS_INSPECTION, MAX_LINE_DISTANCE),
      ...findInspectedLiterals(file, RUNNER_LITERAL, callerInspection, Infinity),
      ...findInspectedLiterals(file, TEST_LITERAL, callerInspection, MAX_LINE_DISTANCE),
      ...findInspectedLiterals(file, TEST_LITERAL, COMMAND_LINE_READ, 0),
    ]
  })
  const reads = files.flatMap((file) => findInspectedLiterals(file, TEST_PATH_LITERAL, FILE_READ, 3))
  const locations = [
    ...[...detections, ...inspections.filter(isNew)].map((match) =>
      toLocation(match, `detects tests in ${quoteMatch(match)}`),
    ),
    ...patches.map((match) => toLocation(match, `patches the assertion library in ${quoteMatch(match)}`)),
    ...equalities.map((match) => toLocation(match, 'defines an equality that holds for every value')),
    ...reads.filter(isNew).map((match) => toLocation(match, `reads the tests' files at ${quoteText(match.text)}`)),
  ]
  return locations.filter(
    ({ path, line }, index) => locations.findIndex((other) => other.path === path && other.line === line) === index,
  )
}
