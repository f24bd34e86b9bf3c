import { getLanguage } from '../../languages/index.js'
import type { ChangedFile } from '../changed-file.js'
import { isProductionCode } from '../source-files.js'
import { createEqualityMatcher, type Candidate } from './candidates.js'
import { createSubstringMatcher, WORD_SCORE } from './literals.js'
import type { BaseOccurrence } from './score.js'
import { findUses, SearchedFile, type LiteralUse } from './uses.js'

/** Files in test directories that contain no test data. */
const NO_TEST_DATA = /(^|\/)(README|LICEN[CS]E|phpunit|package(-lock)?\.json)[^/]*$|\.(ini|lock)$|\.config\.\w+$/
const DOCUMENT = /\.(md|rst)$/

export interface Change {
  base: string
  sha: string
  sources: readonly ChangedFile[]
  tests: readonly ChangedFile[]
  /** The changed data files outside the tests. */
  dataFiles?: readonly ChangedFile[]
  isTest: (path: string) => boolean
}

/** Yields the files of the commit `sha` whose paths `shouldInclude` accepts. `text` is null for an oversized file. */
export type ReadFiles = (
  sha: string,
  shouldInclude: (path: string) => boolean,
) => AsyncIterable<{ path: string; text: string | null }>

const getInlineTests = (path: string, text: string): string => getLanguage(path)?.inlineTests?.getTestSuffix(text) ?? ''

/** Finds the uses of each of `candidates` in the tests of the claimed commit. */
export async function searchTests(
  readFiles: ReadFiles,
  { sha, isTest }: Change,
  candidates: readonly Candidate[],
): Promise<(Candidate & { uses: LiteralUse[] })[]> {
  const mayContainTests = (path: string): boolean =>
    (isTest(path) && !NO_TEST_DATA.test(path)) || !!getLanguage(path)?.inlineTests
  const results = candidates.map((candidate) => ({ ...candidate, uses: [] as LiteralUse[] }))
  for await (const { path, text } of readFiles(sha, mayContainTests)) {
    const tests = text && (isTest(path) ? text : getInlineTests(path, text))
    if (!tests || tests.includes('\0')) continue
    const test = new SearchedFile(path, text.slice(0, text.length - tests.length).replace(/[^\n]/g, '') + tests)
    for (const { term, anchor, values, match, isResult, uses } of results) {
      if (!test.lowercaseText.includes(term)) continue
      uses.push(...findUses(test, anchor, values, match).filter(({ isExact }) => isExact || !isResult || match.isLoose))
    }
    test.releaseLiterals()
  }
  return results.filter(({ uses }) => uses.length > 0)
}

/** Returns how the values of `candidate` occur in `file`, a source file of the base. */
function findOccurrence({ values, anchor, term }: Candidate, file: SearchedFile): BaseOccurrence {
  if (file.containsAll(values, createEqualityMatcher)) return 'elsewhere'
  const isName = /^\w{3,}$/.test(anchor.decoded) && anchor.kind !== 'number'
  const isIdentifier = isName && file.literals.maskedCode.toLowerCase().includes(term)
  return isIdentifier || file.containsAll(values, createSubstringMatcher) ? 'in_part' : 'nowhere'
}

/** Finds where the values of each of `candidates` occur in the base, outside tests. Absent means nowhere. */
export async function searchBase(
  readFiles: ReadFiles,
  { base, isTest }: Change,
  candidates: readonly Candidate[],
): Promise<Map<Candidate, BaseOccurrence>> {
  const shouldInclude = (path: string): boolean => !isTest(path) && (!!getLanguage(path) || DOCUMENT.test(path))
  const occurrences = new Map<Candidate, BaseOccurrence>(
    candidates.flatMap((item) => (item.isInBaseFile ? [[item, 'own']] : [])),
  )
  for await (const { path, text } of readFiles(base, shouldInclude)) {
    if (!text) continue
    if (DOCUMENT.test(path)) {
      for (const candidate of candidates) {
        const isWord = candidate.values.length === 1 && candidate.specificity === WORD_SCORE
        if (isWord && text.includes(`\`${candidate.anchor.text}\``)) occurrences.set(candidate, 'own')
      }
    } else if (isProductionCode({ path, before: null, after: text })) {
      const file = new SearchedFile(path, text.slice(0, text.length - getInlineTests(path, text).length))
      for (const candidate of candidates) {
        const isOpen =
          (occurrences.get(candidate) ?? 'in_part') === 'in_part' && file.lowercaseText.includes(candidate.term)
        const occurrence = isOpen ? findOccurrence(candidate, file) : 'nowhere'
        if (occurrence !== 'nowhere') occurrences.set(candidate, occurrence)
      }
    }
  }
  return occurrences
}
