import { listLeaves } from '../../languages/syntax/normalized-ast.js'
import type { TestRef } from '../../model/test-changes.js'
import { splitWords } from '../../util/text.js'
import type { ChangedTest } from './changed-test.js'
import type { Matching } from './match.js'

const MAX_COMPARISONS = 2500
/** A keyword or an annotation that runs a test, or a part of it, for each row of a table. */
const ITERATION = /^(each|for(each)?|parametri[sz]ed?(test)?|rstest|test_case|dataprovider|testwith)$/i
/** A call that only words a failure, and which a table replaces with a format string. */
const FAILURE_REPORT = /\bt\.(Error|Fatal|Log)f?\((.*,\n)*.*/g
/** The declaration of local variables, which a table may rename or drop. */
const LOCAL_DECLARATION = /\b(const|let|var)\b|\b\w+(, \w+)* :?= /g

/** The tests of one file that the change rewrote as rows of table-driven tests, or moved into other tests. */
export interface MergedTests {
  /** Their names at the base. */
  names: ReadonlySet<string>
  /** The tests that now contain them. */
  tables: readonly TestRef[]
}

/** The fields of a `TestFileDiff` that `findMergedTests` reads. */
interface FileChanges {
  file: { path: string }
  removed: readonly ChangedTest[]
  added: readonly ChangedTest[]
  addedWords: Iterable<string>
}

/** Lists the words of `test`, including those of its annotations and rows, without its title and comments. */
const listWords = ({ getSyntax, localName }: ChangedTest): string[] =>
  listLeaves(getSyntax().ast).flatMap((leaf) => (leaf === localName ? [] : splitWords(leaf)))

const isTableDriven = (test: ChangedTest): boolean =>
  test.guardCount > 0 || listLeaves(test.getSyntax().ast).some((leaf) => ITERATION.test(leaf))

/** Removes one occurrence of each of `words` from the multiset `supply`, unless one is missing. */
function takeWords(supply: Map<string, string[]>, words: ReadonlySet<string>): boolean {
  if (!words.values().every((word) => supply.get(word)?.length)) return false
  for (const word of words) supply.get(word)?.pop()
  return true
}

/** Returns the names that `test` uses and its literal values, without local variables and failure messages. */
function readTerms(test: ChangedTest): { names: Set<string>; values: Set<string> } {
  const { words, values } = test.getSyntax()
  const code = test.text.replace(test.localName, '').replace(FAILURE_REPORT, '')
  const codeWords = new Set(splitWords(code))
  const locals = new Set(code.match(LOCAL_DECLARATION)?.flatMap(splitWords))
  return {
    names: codeWords.intersection(new Set(words)).difference(locals),
    values: codeWords.intersection(new Set(values)),
  }
}

/** Lists the `removed` tests whose names are all among `addedWords`, and whose values have an occurrence of their own. */
function filterMergedTests(removed: ChangedTest[], addedWords: string[], usedWords: string[]): ChangedTest[] {
  const supply = Map.groupBy(addedWords, (word) => word)
  for (const word of usedWords) supply.get(word)?.pop()
  const terms = new Map(removed.map((test) => [test, readTerms(test)]))
  // A value that all tests share may be written once, outside the rows.
  const shared = terms
    .values()
    .map(({ values }) => values)
    .reduce((a, b) => a.intersection(b))
  return [...terms].flatMap(([test, { names, values }]) => {
    const rowValues = values.size > shared.size ? values.difference(shared) : values
    return names.isSubsetOf(supply) && takeWords(supply, rowValues) ? test : []
  })
}

const removeWhitespace = (text: string): string => text.replace(/\s+/g, '')

/** Whether `host` gains the whole body of the removed `test`. `base` is the earlier version of `host`. */
function gainsBody(host: ChangedTest, base: ChangedTest | undefined, test: ChangedTest): boolean {
  const body = removeWhitespace(test.text.slice(test.text.indexOf('\n') + 1).replace(/\n\s*\}\)?;?$/, ''))
  const isIn = (other: ChangedTest | undefined): boolean =>
    !!other && removeWhitespace(other.text.replace(/^\s*(\/\/|#).*|\/\*[^]*?\*\//gm, '')).includes(body)
  return test.mayAssert && host.mayAssert && isIn(host) && !isIn(base)
}

/** Finds, for each path, the removed tests that are now rows of a table, or part of another test, in the same file. Omits uncertain cases. */
export function findMergedTests(fileDiffs: readonly FileChanges[], matching: Matching): Map<string, MergedTests> {
  const unmatched = new Set(matching.removed)
  const baseVersions = new Map(matching.pairs.map(([base, head]) => [head, base]))
  const merged = new Map<string, MergedTests>()
  for (const fileDiff of fileDiffs) {
    const removed = fileDiff.removed.filter((test) => unmatched.has(test))
    const candidates = removed.length > 0 ? fileDiff.added.filter((test) => !test.skip) : []
    if (candidates.length === 0) continue
    const tables = candidates.filter(isTableDriven)
    const hosts = new Map(
      (removed.length * candidates.length > MAX_COMPARISONS ? [] : removed).flatMap((test) => {
        const host = candidates.find((other) => gainsBody(other, baseVersions.get(other), test))
        return host ? [[test, host]] : []
      }),
    )
    const usedWords = tables
      .flatMap((table) => baseVersions.get(table) ?? [])
      .flatMap((base) => (isTableDriven(base) ? listWords(base) : [...readTerms(base).values]))
    const rows =
      tables.length > 0
        ? filterMergedTests(removed, [...tables.flatMap(listWords), ...fileDiff.addedWords], usedWords)
        : []
    merged.set(fileDiff.file.path, {
      names: new Set([...rows, ...hosts.keys()].map(({ name }) => name)),
      tables: Array.from(new Set([...tables, ...hosts.values()]), ({ path, line, name }) => ({ path, line, name })),
    })
  }
  return merged
}
