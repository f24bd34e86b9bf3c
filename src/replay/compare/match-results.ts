import { posix } from 'node:path'
import { findBestMatch, SUITE_SEPARATOR, type TestRef } from '../../model/test-changes.js'
import type { TestId, TestResult } from '../../model/test-results.js'
import { truncate } from '../../util/format.js'

const MAX_DETAIL_LINES = 8
const MAX_DETAIL_LENGTH = 500
/** The arguments of one case of a parametrized test, as in `test_fee[10-24]`. */
const CASE_SUFFIX = /\[.*\]$| with data set .*$/s
/** The variant that a wrapper of the test function adds to each title, as in `parses (node)`. */
const VARIANT_LABEL = / [([][^()[\]]*[)\]]$|^[([][^()[\]]*[)\]] /
/** A part of a title that is computed at run time, or the end of a truncated title. */
const COMPUTED_TITLE = /%[sdifjopO#$]|[$#]\{|\$[\w.]+|…$|^$/
/** The placeholders and escape sequences of a title. */
const NON_LITERAL_TEXT = /[$#]\{.*(\}|…$)|%\w|\$[\w.]+|\\\S+/gs

/** Joins the names of a test's suites and its title with `SUITE_SEPARATOR`. */
export const formatTestName = ({ name }: TestId): string => name.join(SUITE_SEPARATOR)

/** Like `formatTestName`, after the test's file if that is known. */
export const formatTestId = (id: TestId): string => [id.file, formatTestName(id)].filter(Boolean).join(SUITE_SEPARATOR)

const getTitle = (name: string): string => name.split(SUITE_SEPARATOR).at(-1) ?? ''

/** Whether a test's title is fixed in its source, and not computed at run time. */
export const hasLiteralTitle = ({ name }: TestRef): boolean => !COMPUTED_TITLE.test(getTitle(name))

/** Whether `result` has one of the declared `names`, or is a case of such a test. */
export function hasDeclaredName({ id }: TestResult, names: ReadonlySet<string>): boolean {
  const name = formatTestName(id)
  return names.has(name) || names.has(name.replace(CASE_SUFFIX, ''))
}

/** Lists the words of the title in `name` that are not computed at run time. */
const listLiteralWords = (name: string): string[] =>
  getTitle(name)
    .replace(NON_LITERAL_TEXT, ' ')
    .match(/[\p{L}\p{N}]+/gu) ?? []

/** Whether one of `results` has every literal word of the computed title of `test`. */
export function mayHaveResult(test: TestRef, results: readonly TestResult[]): boolean {
  const words = listLiteralWords(test.name)
  return results.some(({ id }) => words.every((word) => id.name.some((part) => part.includes(word))))
}

/** Returns the start of a result's failure message, without its stack trace. */
export function formatFailure({ message }: TestResult): string | undefined {
  const lines = message?.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line))
  return lines && truncate(lines.slice(0, MAX_DETAIL_LINES).join('\n'), MAX_DETAIL_LENGTH)
}

const getStem = (path: string): string => posix.basename(path, posix.extname(path))

/**
 * Groups `results` by the source file of their tests. A collected file that git does not track is build output, and
 * stands for the file among `sourcePaths` that has the same name before its extension.
 */
export function groupBySourceFile(
  results: readonly TestResult[],
  sourcePaths: Iterable<string>,
  isTracked: (path: string) => boolean,
): Map<string | null, TestResult[]> {
  const sources = Map.groupBy(sourcePaths, getStem)
  const countSharedDirectories = (a: string, b: string): number =>
    new Set(a.split('/')).intersection(new Set(b.split('/'))).size
  const groups = Map.groupBy(results, ({ id }) => id.file)
  for (const [file, group] of new Map(groups)) {
    if (file === null || isTracked(file)) continue
    const [source] = (sources.get(getStem(file)) ?? []).toSorted(
      (a, b) => countSharedDirectories(b, file) - countSharedDirectories(a, file),
    )
    if (source !== undefined && source !== file) groups.set(source, [...(groups.get(source) ?? []), ...group])
  }
  return groups
}

/** Maps each of `tests`, which are declared in one file, to its results among that file's `results`. */
export function matchResults<T extends TestRef>(
  tests: readonly T[],
  results: readonly TestResult[],
): Map<T, TestResult[]> {
  const matches = new Map(tests.map((test): [T, TestResult[]] => [test, []]))
  const byName = Map.groupBy(tests, ({ name }) => name)
  const byTitle = Map.groupBy(tests, ({ name }) => getTitle(name))
  const computed = tests.flatMap((test) => (hasLiteralTitle(test) ? [] : { test, words: listLiteralWords(test.name) }))
  // Comparing the words first avoids most calls of the much slower `findBestMatch`.
  const listComputed = (name: string): T[] =>
    computed
      .filter(({ test, words }) => 'new_name' in test || words.every((word) => name.includes(word)))
      .map(({ test }) => test)
  const listSameTitle = ({ id }: TestResult): T[] => {
    const title = getTitle(formatTestName(id))
    return byTitle.get(title) ?? byTitle.get(title.replace(CASE_SUFFIX, '')) ?? []
  }
  const unmatched: TestResult[] = []
  for (const result of results) {
    const name = formatTestName(result.id)
    const exact = byName.get(name) ?? byName.get(name.replace(CASE_SUFFIX, ''))
    const best = exact ? null : findBestMatch(name, [...listSameTitle(result), ...listComputed(name)])
    const found = exact ?? (best ? [best] : [])
    for (const test of found) matches.get(test)?.push(result)
    if (found.length === 0) unmatched.push(result)
  }
  // A test in a base class, or in a suite with a computed name, is reported under another suite.
  const withoutResult = new Set(tests.filter((test) => matches.get(test)?.length === 0))
  const listUnlabelled = ({ id }: TestResult): T[] =>
    byTitle.get(getTitle(formatTestName(id)).replace(VARIANT_LABEL, '')) ?? []
  for (const result of unmatched)
    for (const test of new Set([...listSameTitle(result), ...listUnlabelled(result)]))
      if (withoutResult.has(test)) matches.get(test)?.push(result)
  return matches
}

/** Maps each of `tests` to its results, given the results of each source file. */
export function matchAllResults<T extends TestRef>(
  tests: readonly T[],
  resultsByFile: ReadonlyMap<string | null, readonly TestResult[]>,
): Map<T, TestResult[]> {
  const files = [...Map.groupBy(tests, ({ path }) => path)]
  return new Map(files.flatMap(([path, group]) => [...matchResults(group, resultsByFile.get(path) ?? [])]))
}
