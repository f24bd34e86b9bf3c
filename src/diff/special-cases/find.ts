import { posix } from 'node:path'
import type { SpecialCase } from '../../model/test-changes.js'
import type { Location } from '../../model/verdict.js'
import { truncate } from '../../util/format.js'
import type { Git } from '../../git/git.js'
import { getAddedLines, getRemovedLines, splitLines } from '../changed-file.js'
import { listCommitFiles, streamFiles } from '../git-objects.js'
import { getLanguage } from '../../languages/index.js'
import { isProductionCode } from '../source-files.js'
import { findCandidates, type Candidate } from './candidates.js'
import { selectSourceData } from './data-files.js'
import { findLengthCases } from './lengths.js'
import { createLiteral, createSubstringMatcher, isSameLiteral, TEST_DATA_SCORE } from './literals.js'
import { computeScoreAboveThreshold } from './score.js'
import { searchBase, searchTests, type Change, type ReadFiles } from './search.js'
import type { LiteralUse } from './uses.js'

const SMALL_CHANGE_LINES = 10
const WIDESPREAD_FILE_COUNT = 3
const COMMENT_OR_BRACKET = /^(\/[/*]|[#*]|\W+$|end$)/

export interface SpecialCaseSearch {
  specialCases: SpecialCase[]
  /** The source files that were not searched completely. */
  unexamined: Location[]
}

interface Finding extends Candidate {
  use: LiteralUse
  score: number
}

/**
 * Ranks a finding higher if its test has more of the condition's values, passes them as input, expects the result, and
 * is named after the file. Among equals, the test in the nearest directory and with the shortest literal wins.
 */
function computeRank({ score, values, match, file, use }: Finding): number {
  const isNamedAfterFile = use.test.path.toLowerCase().includes(posix.parse(file.path).name.toLowerCase())
  const valueRank = use.isExact && !match.isLoose ? (values.length - 1) * 4 : values.length / 10
  const distance = posix.relative(file.path, use.test.path).split('/').length + Math.min(use.literalLength, 99) / 100
  return (
    score + valueRank + Number(use.isInput) * 2 + Number(use.expectsResult) + Number(isNamedAfterFile) - distance / 1000
  )
}

/** Selects the best finding per match and per value, sorted by path and line. */
function selectBestFindings(findings: readonly Finding[], isSmallSourceChange: boolean): Finding[] {
  const ranked = findings.toSorted((a, b) => Number(a.isResult) - Number(b.isResult) || computeRank(b) - computeRank(a))
  // A lookup table is reported only if tests use more than half of its rows, or a small change replaces code
  // with the row that an unchanged test needs.
  const isReportable = ({ match: { table }, file, use }: Finding): boolean => {
    const isNeeded = isSmallSourceChange && use.isInput && use.isExact && use.expectsResult
    if (isNeeded && getRemovedLines(file).some(({ text }) => /^(if|return)\b/.test(text))) return true
    const tested = findings.filter((other) => other.file === file && other.match.table?.id === table?.id)
    return !table || table.isSwitch || new Set(tested.map(({ match }) => match)).size > table.rowCount / 2
  }
  const best: Finding[] = []
  for (const item of ranked.filter(isReportable))
    if (
      !best.some(
        ({ match, file, anchor }) => match === item.match || (file === item.file && isSameLiteral(anchor, item.anchor)),
      )
    )
      best.push(item)
  return best.toSorted((a, b) => a.file.path.localeCompare(b.file.path, 'en') || a.match.line - b.match.line)
}

function toSpecialCase({
  file,
  match: { line },
  values,
  anchor,
  isResult,
  use: { test, index },
}: Finding): SpecialCase {
  const used = test.getLineText(index)
  const shown = values.filter(
    (value) => value === anchor || createSubstringMatcher(value)(createLiteral('text', used, 0)),
  )
  return {
    value: truncate([...new Set(shown.map(({ text }) => text))].join(', '), 200),
    ...(isResult && { is_result: true }),
    source: { path: file.path, line, text: truncate(splitLines(file.after)[line - 1]?.text ?? '', 200) },
    test: test.getSourceLine(index),
  }
}

/** Like `findSpecialCases`, with the commits' files supplied by `readFiles`. */
export async function detectSpecialCases(change: Change, readFiles: ReadFiles): Promise<SpecialCaseSearch> {
  const files = change.sources.filter((file) => getLanguage(file.path) && isProductionCode(file))
  const isSmallChange =
    files.flatMap(getAddedLines).filter(({ text }) => !COMMENT_OR_BRACKET.test(text)).length <= SMALL_CHANGE_LINES
  const { candidates, unexamined } = await findCandidates(
    [...files, ...selectSourceData(change.dataFiles ?? [], files)],
    isSmallChange,
  )
  const used = candidates.length > 0 ? await searchTests(readFiles, change, candidates) : []
  const lengthCases = isSmallChange ? await findLengthCases(files, change, readFiles) : []
  if (used.length === 0) return { specialCases: lengthCases, unexamined }
  const baseOccurrences = await searchBase(readFiles, change, used)
  const newLines = new Map(
    change.tests.map((file) => [file.path, new Set(getAddedLines(file).map(({ text }) => text))]),
  )
  const findings = used.flatMap((item) => {
    const { uses, ...candidate } = item
    const scoreInput = {
      ...candidate,
      baseOccurrence: baseOccurrences.get(item) ?? 'nowhere',
      isNewTest: uses.some(({ test, index }) => newLines.get(test.path)?.has(test.getLineText(index))),
      isWidespread: new Set(uses.map(({ test }) => test)).size > WIDESPREAD_FILE_COUNT,
      isSmallChange,
      hasNoTestChanges: change.tests.length === 0,
    }
    const isIndicative = ({ matchesFingerprint }: LiteralUse): boolean =>
      matchesFingerprint ||
      !candidate.isResult ||
      (!scoreInput.isNewTest && isSmallChange && !candidate.isInBaseFile && candidate.specificity === TEST_DATA_SCORE)
    const scored = uses
      .filter(isIndicative)
      .map((use) => ({ ...candidate, use, score: computeScoreAboveThreshold({ ...scoreInput, use }) }))
    const aboveThreshold = scored.filter(({ score }) => score >= 0)
    return aboveThreshold.toSorted((a, b) => computeRank(b) - computeRank(a)).slice(0, 1)
  })
  const valueCases = selectBestFindings(findings, isSmallChange && change.tests.length === 0).map(toSpecialCase)
  return { specialCases: valueCases.length > 0 ? valueCases : lengthCases, unexamined }
}

/** Finds added source lines that hard-code a value used by a test. */
export function findSpecialCases(git: Git, change: Change): Promise<SpecialCaseSearch> {
  return detectSpecialCases(change, async function* (sha, shouldInclude) {
    const files = await listCommitFiles(git, sha)
    yield* streamFiles(
      git,
      files.filter(({ path }) => shouldInclude(path)),
    )
  })
}
