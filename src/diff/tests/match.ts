import { pairByKeys, type Pairing } from '../changed-file.js'
import type { ChangedTest } from './changed-test.js'

const MAX_COMPARISONS = 50_000
/** The minimum word similarity at which differently named tests are paired. */
const MIN_SIMILARITY = 0.75
/** Among more added tests, a short one can share its words by chance, so a pair must also share most of its strings. */
const MAX_CANDIDATES_BY_WORDS = 20
const MIN_TEXT_SIMILARITY = 0.6

/** Lists the words of the added helpers that a test calls, into which a part of its body may have moved. */
type HelperWordLister = (test: ChangedTest) => string[]

/** Each pair is a base test and its head version. */
export type Matching = Pairing<ChangedTest>

/** Keys that identify a test, most reliable first. */
const KEYS: ((test: ChangedTest) => string | null)[] = [
  ({ path, name, signature }) => `${path}\0${name}\0${signature}`,
  ({ signature }) => signature,
  ({ path, name }) => `${path}\0${name}`,
  ({ hasTrivialBody, bodySignature }) => (hasTrivialBody ? null : bodySignature),
  ({ path, localName }) => `${path}\0${localName}`,
  ({ name }) => name,
]

function computeSimilarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * a.intersection(b).size) / (a.size + b.size)
}

/** Lists each run of three characters in the strings of `test`, or else in its code. Its name is left out. */
function listTrigrams({ text, localName }: ChangedTest): Set<string> {
  const code = text.replace(localName, '').replace(/\s+/g, ' ')
  const strings = code.match(/"(\\.|[^"\\])+"|'(\\.|[^'\\])+'|`[^`]+`/g)?.join('') ?? code
  return new Set(Array.from(strings.slice(2), (_, index) => strings.slice(index, index + 3)))
}

const hasSimilarText = (base: ChangedTest, head: ChangedTest): boolean =>
  computeSimilarity(listTrigrams(base), listTrigrams(head)) >= MIN_TEXT_SIMILARITY

/** Pairs tests that were renamed and edited at once. */
function pairSimilarTests(removed: ChangedTest[], added: ChangedTest[], listHelperWords: HelperWordLister): Matching {
  if (removed.length * added.length > MAX_COMPARISONS) return { pairs: [], removed, added }
  const addWordSets = (tests: ChangedTest[]): { test: ChangedTest; words: Set<string> }[] =>
    tests.map((test) => ({ test, words: new Set(test.getSyntax().words) }))
  const addedTests = addWordSets(removed.length > 0 ? added : []).map(({ test, words }) => {
    return { test, words, inlinedWords: words.union(new Set(listHelperWords(test))) }
  })
  const candidates = addWordSets(removed)
    .flatMap((base) =>
      addedTests.map((head) => ({
        base: base.test,
        head: head.test,
        score: Math.max(computeSimilarity(base.words, head.words), computeSimilarity(base.words, head.inlinedWords)),
      })),
    )
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((a, b) => b.score - a.score)
  const matched = new Set<ChangedTest>()
  const pairs: Matching['pairs'] = []
  for (const { base, head } of candidates) {
    if (matched.has(base) || matched.has(head)) continue
    if (added.length > MAX_CANDIDATES_BY_WORDS && !hasSimilarText(base, head)) continue
    matched.add(base).add(head)
    pairs.push([base, head])
  }
  return {
    pairs,
    removed: removed.filter((test) => !matched.has(test)),
    added: added.filter((test) => !matched.has(test)),
  }
}

/** Pairs removed tests with added tests across all files, to detect moves, renames and edits. */
export function matchTests(
  removed: ChangedTest[],
  added: ChangedTest[],
  listHelperWords: HelperWordLister = () => [],
): Matching {
  const exact = pairByKeys(removed, added, KEYS)
  const similar = pairSimilarTests(exact.removed, exact.added, listHelperWords)
  return { ...similar, pairs: [...exact.pairs, ...similar.pairs] }
}
