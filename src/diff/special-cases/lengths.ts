import { posix } from 'node:path'
import type { SpecialCase } from '../../model/test-changes.js'
import { truncate } from '../../util/format.js'
import { getAddedLines, type ChangedFile } from '../changed-file.js'
import { parseFingerprint } from './fingerprints.js'
import type { Change, ReadFiles } from './search.js'
import { classifyUse, SearchedFile } from './uses.js'

/** The lengths of tuples, colours, dates, addresses, keys, hashes and UUIDs, which programs legitimately check. */
const COMMON_LENGTHS = new Set([3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 36, 40, 64, 128, 256])
const CONDITION = /^(\} )?(else |el)?if\b/
/** A list of literals in masked code. */
const LITERAL_LIST = /[[{](\s*0+\s*,)+(\s*0+)?\s*[\]}]/g
/** The maximum distance, in characters, between the inputs of one test. */
const MAX_INPUT_DISTANCE = 120
const MAX_INPUTS = 1000

interface LengthCheck {
  source: SpecialCase['source']
  sizes: number[]
}

/** Finds the added conditions of `file` that require an uncommon length, or several lengths at once, new to the file. */
function findLengthChecks(file: ChangedFile): LengthCheck[] {
  const { path, before } = file
  return getAddedLines(file).flatMap(({ number, text }) => {
    if (!CONDITION.test(text) || /\|\||\bor\b/.test(text)) return []
    const { sizes } = parseFingerprint(text, '')
    const isSpecific = new Set(sizes).size > 1 || sizes.some((size) => !COMMON_LENGTHS.has(size))
    const isNew = (size: number): boolean => !new RegExp(String.raw`\b${size}\b`).test(before ?? '')
    return isSpecific && sizes.some(isNew) ? [{ source: { path, line: number, text: truncate(text, 200) }, sizes }] : []
  })
}

/** Returns the offset of a test's input that has the first of `sizes`, and that is near inputs with the others. */
function findInputOffset(test: SearchedFile, sizes: readonly number[]): number | undefined {
  const { values, maskedCode } = test.literals
  const inputs = [
    ...Array.from(maskedCode.matchAll(LITERAL_LIST), ({ 0: list, index }) => ({
      start: index,
      size: list.match(/0+/g)?.length ?? 0,
    })).filter(({ size }) => sizes.includes(size)),
    ...values.flatMap((value) =>
      value.kind === 'text' && sizes.includes(value.decoded.length) && classifyUse(value, test)?.isInput
        ? { start: value.start, size: value.decoded.length }
        : [],
    ),
  ].slice(0, MAX_INPUTS)
  const hasAllSizes = (first: (typeof inputs)[number]): boolean =>
    sizes.every((size) =>
      inputs.some((other) => other.size === size && Math.abs(other.start - first.start) <= MAX_INPUT_DISTANCE),
    )
  return inputs.find((input) => input.size === sizes[0] && hasAllSizes(input))?.start
}

/** Whether the name of `testPath` contains that of `sourcePath`, or one of its longer words. */
function isNamedAfter(testPath: string, sourcePath: string): boolean {
  const { name } = posix.parse(sourcePath)
  const words = [name, ...(name.match(/[A-Za-z][a-z]{4,}/g) ?? [])]
  return words.some((word) => posix.basename(testPath).toLowerCase().includes(word.toLowerCase()))
}

/**
 * Finds the conditions that `files` gain on the length of a test's input. Most suites have some input of any length,
 * so only the unchanged test files that are named after the source file count.
 */
export async function findLengthCases(
  files: readonly ChangedFile[],
  { sha, isTest, tests }: Change,
  readFiles: ReadFiles,
): Promise<SpecialCase[]> {
  const checks = new Set(files.flatMap(findLengthChecks))
  if (checks.size === 0) return []
  const cases: SpecialCase[] = []
  const isUnchangedTest = (path: string): boolean => isTest(path) && !tests.some((test) => test.path === path)
  for await (const { path, text } of readFiles(sha, isUnchangedTest)) {
    const test = new SearchedFile(path, text ?? '')
    for (const check of checks) {
      const { source, sizes } = check
      const offset = isNamedAfter(path, source.path) ? findInputOffset(test, sizes) : undefined
      if (offset === undefined) continue
      checks.delete(check)
      cases.push({ value: `length ${sizes.join(', ')}`, source, test: test.getSourceLine(offset) })
    }
  }
  return cases
}
