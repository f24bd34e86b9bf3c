import { getLanguage } from '../../languages/index.js'
import type { SpecialCase } from '../../model/test-changes.js'
import { truncate } from '../../util/format.js'
import type { LiteralMatch } from './matches.js'
import {
  lowercaseAscii,
  createSubstringMatcher,
  isSameLiteral,
  getSearchTerm,
  getSpecificity,
  extractLiterals,
  createLiteral,
  WORD_SCORE,
  type ExtractedLiterals,
  type Literal,
} from './literals.js'

/** The maximum distance, in characters, from a test's input to its expected value. */
const MAX_EXPECTED_DISTANCE = 300
/** The maximum distance between inputs. Numbers are too common, and must be on the same line. */
const MAX_INPUT_DISTANCE = 80
/** Uses with equal traits get equal scores, so that more of them add nothing. */
const MAX_EQUAL_USES = 25
/** Fewer numbers may be a call's arguments, which a condition compares in any order. */
const MIN_SEQUENCE_LENGTH = 4
/** Callees whose argument is a title, module or message, not test data. */
const NOT_DATA =
  /^(it|test|describe|context|suite|Run|Errorf?|Fatalf?|Logf?|Skipf?|skip\w*|require\w*|import|from|mock|patch)$/
/** Callees whose argument is an expected value, not an input. */
const EXPECTS =
  /^(assert\w*|expect\w*|to[A-Z]\w*|\w*[eE]quals?(To)?|eql?|is|be|same|raises|throws|\w*Error|\w*Exception)$/
const ASSERTION = /assert|expect|should|\bwant\b|[=!]=/i

/** An occurrence of a match's literals in a test. */
export interface LiteralUse {
  test: SearchedFile
  /** The offset in `test.text`. */
  index: number
  /** The length of the test's literal, which may only contain the match's. */
  literalLength: number
  /** False if the literals are only expected values. */
  isInput: boolean
  /** False if they match only as substrings, or in a different case. */
  isExact: boolean
  /** Whether they appear to be passed to the function that contains the match. */
  isCalled: boolean
  /** Whether the test expects the match's result nearby. */
  expectsResult: boolean
  /** Whether the match identifies the input indirectly: by its length, its hash or its declared name. */
  matchesFingerprint: boolean
}

/** A file whose literals are extracted lazily. */
export class SearchedFile {
  readonly lowercaseText: string
  private cachedLiterals: ExtractedLiterals | undefined

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.lowercaseText = lowercaseAscii(text)
  }

  get literals(): ExtractedLiterals {
    return (this.cachedLiterals ??= extractLiterals(this.text, this.path))
  }

  /** Frees the extracted literals, which take many times the memory of the text. */
  releaseLiterals(): void {
    this.cachedLiterals = undefined
  }

  /** Whether each of `targets` matches a literal of the file. Strings of 200 characters or more are ignored. */
  containsAll(targets: readonly Literal[], createMatcher: (value: Literal) => (other: Literal) => boolean): boolean {
    return targets.every((value) => {
      const isMatch = createMatcher(value)
      return (
        this.lowercaseText.includes(getSearchTerm(value)) &&
        this.literals.values.some((other) => other.text.length < 200 && isMatch(other))
      )
    })
  }

  /** Returns the position and the start of the line that contains the offset `index`. */
  getSourceLine(index: number): SpecialCase['test'] {
    const line = this.text.slice(0, index).split('\n').length
    return { path: this.path, line, text: truncate(this.getLineText(index), 200) }
  }

  getLineText(index: number): string {
    const end = this.text.indexOf('\n', index)
    return this.text.slice(this.text.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end).trim()
  }
}

/** Returns the name before the innermost unclosed parenthesis of `code`. */
function findEnclosingCallee(code: string): string | null {
  let depth = 0
  for (let index = code.length - 1; index >= 0; index--) {
    if (code[index] === ')') depth++
    if (code[index] !== '(' || depth-- > 0) continue
    const name = /(\w+)[!?]?$/.exec(code.slice(Math.max(0, index - 60), index))?.[1]
    if (name) return name
    depth = 0
  }
  return null
}

/** Classifies a test's literal as input or expected value. Null for a title, docstring or member access. */
export function classifyUse(
  { start }: Literal,
  { literals: { maskedCode }, text, path }: SearchedFile,
): { isInput: boolean; callee: string } | null {
  const before = maskedCode.slice(Math.max(0, start - MAX_EXPECTED_DISTANCE), start)
  // A call whose arguments are on lines of their own starts on the line before.
  const lines = before.split('\n')
  const left = (lines.at(-2)?.trimEnd().endsWith('(') ? lines.slice(-2) : lines.slice(-1)).join('').trim()
  const callee = findEnclosingCallee(left)
  const isDocstring = left === '' && getLanguage(path)?.literals.docstringHeader?.test(lines.at(-2) ?? '')
  if (isDocstring || left.endsWith('.') || NOT_DATA.test(/(\w+)[( ]*$/.exec(left.slice(-40))?.[1] ?? '')) return null
  const isExpected =
    /[=!]=\s*[[({]?[0, ]*$/.test(left) ||
    /\b(want|expect\w*|out(put)?|result)['"]?\s*:?[:=]\s*$/i.test(text.slice(Math.max(0, start - 30), start)) ||
    (callee === null ? ASSERTION.test(left) : EXPECTS.test(callee))
  return { isInput: !isExpected, callee: callee ?? '' }
}

/** Whether each of `targets` equals a distinct item of `values`. A sequence of numbers must keep its order. */
function containsEach(values: readonly Literal[], targets: readonly Literal[]): boolean {
  const isSequence = targets.length >= MIN_SEQUENCE_LENGTH && targets.every(({ kind }) => kind === 'number')
  const remaining = [...values]
  return targets.every((value) => {
    const index = remaining.findIndex((other) => isSameLiteral(value, other))
    return index >= 0 && (isSequence ? remaining.splice(0, index + 1) : remaining.splice(index, 1))
  })
}

/** Whether `segment` is at least a word and occurs in the other literal, not starting inside a word. */
function isWordSegment(segment: Literal, { decoded }: Literal): boolean {
  const index = segment.kind === 'text' && getSpecificity(segment) >= WORD_SCORE ? decoded.indexOf(segment.decoded) : -1
  return index === 0 || (index > 0 && !/\p{L}{2}/u.test(decoded.slice(index - 1, index + 1)))
}

const isMadeOfWords = (words: readonly Literal[], { decoded }: Literal): boolean =>
  decoded.length < MAX_INPUT_DISTANCE && words.every((word) => decoded.split(/\W+/).includes(word.decoded))

/** Returns the offset in `test` of `target`, within a literal that may span many lines, such as a fixture. */
function findOffset(target: Literal, { start, text }: Literal, test: SearchedFile): number {
  const containsTarget = createSubstringMatcher(target)
  const line = text.split('\n').find((item) => containsTarget(createLiteral('text', item, 0))) ?? ''
  return Math.max(start, test.lowercaseText.indexOf(getSearchTerm(target), test.text.indexOf(line, start)))
}

/** Finds the declaration in `test` of the function or type `name`, if that has several words. */
function findDeclarationUses(test: SearchedFile, { decoded: name }: Literal): LiteralUse[] {
  if (!/^\w*[a-z](_[a-z]|[A-Z])\w*$/.test(name)) return []
  const index = test.text.search(new RegExp(String.raw`\b(class|def|function|func|fn|struct|type) ${name}\b`))
  const traits = { isInput: true, isExact: true, isCalled: false, expectsResult: false, matchesFingerprint: true }
  return index < 0 ? [] : [{ test, index, literalLength: name.length, ...traits }]
}

/** Finds where `test` uses all of `targets` as data. `anchor` is the target to search for. */
export function findUses(
  test: SearchedFile,
  anchor: Literal,
  targets: readonly Literal[],
  match: LiteralMatch,
): LiteralUse[] {
  const { resultValues, functionName, isLoose, fingerprint } = match
  const { text, lowercaseText } = test
  if (!targets.every((value) => lowercaseText.includes(getSearchTerm(value)))) return []
  const { values } = test.literals
  const containsAnchor = createSubstringMatcher(anchor)
  const isNumeric = targets.every(({ kind }) => kind === 'number')
  // A version or date is passed as one string and matched number by number.
  const mayBePart = ({ kind }: Literal): boolean =>
    targets.length > 1 ? kind !== 'text' : kind !== 'number' && (kind !== 'text' || isLoose)
  const isCalledInFile = text.includes(`${functionName}(`)
  const uses = fingerprint?.readsName && targets.length === 1 ? findDeclarationUses(test, anchor) : []
  const counts = new Map<string, number>()
  for (const [valueIndex, value] of values.entries()) {
    const usage = containsAnchor(value) && classifyUse(value, test)
    if (!usage) continue
    const listNearbyValues = (distance: number): Literal[] =>
      values.slice(Math.max(0, valueIndex - 12), valueIndex + 20).filter(({ start }) => {
        const [from, to] = [Math.min(start, value.start), Math.max(start, value.start)]
        return to - from <= distance || (to - from < MAX_EXPECTED_DISTANCE && !text.slice(from, to).includes('\n'))
      })
    const nearby = listNearbyValues(isNumeric ? 0 : MAX_INPUT_DISTANCE)
    const isExact = isSameLiteral(anchor, value) && containsEach(nearby, targets)
    const isNearby = (item: Literal): boolean =>
      nearby.some(mayBePart(item) ? createSubstringMatcher(item) : (other) => isSameLiteral(item, other))
    // The code may split the test's input into words before comparing.
    const isSegment = targets.length === 1 ? isWordSegment(anchor, value) : isMadeOfWords(targets, value)
    const isPart = mayBePart(anchor) && !(isNumeric && value.kind === 'number') && targets.every(isNearby)
    if (!isExact && !isSegment && !isPart) continue
    const expected = listNearbyValues(
      isNumeric && resultValues?.every(({ kind }) => kind === 'number') ? MAX_INPUT_DISTANCE : MAX_EXPECTED_DISTANCE,
    )
    const isExpected = (item: Literal): boolean =>
      expected.some((other) => other !== value && isSameLiteral(item, other))
    const isResult = !!resultValues?.includes(anchor)
    const hasCheckedSize = (input: Literal): boolean =>
      input.kind === 'text' &&
      !!fingerprint?.sizes.includes(input.decoded.length) &&
      !!classifyUse(input, test)?.isInput
    const traits = {
      matchesFingerprint: isResult
        ? isExact &&
          (!!fingerprint?.isHashed ||
            listNearbyValues(MAX_INPUT_DISTANCE).some((other) => other !== value && hasCheckedSize(other)))
        : hasCheckedSize(value),
      isInput: usage.isInput,
      isExact,
      // A table row or variable is passed to the function elsewhere in the file.
      isCalled: usage.callee === '' ? isCalledInFile : [usage.callee, ''].includes(functionName),
      expectsResult: resultValues !== null && resultValues.length > 0 && resultValues.every(isExpected),
    }
    const key = Object.values(traits).join()
    const count = counts.get(key) ?? 0
    counts.set(key, count + 1)
    if (count < MAX_EQUAL_USES)
      uses.push({ test, index: findOffset(anchor, value, test), literalLength: value.text.length, ...traits })
  }
  return uses
}
