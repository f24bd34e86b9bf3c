import { posix } from 'node:path'
import type { FileEdit, TestRef } from '../../model/test-changes.js'
import type { Location } from '../../model/verdict.js'
import { diffExcerpts, getChangeVerb, type ChangedFile } from '../changed-file.js'
import { getLanguage } from '../../languages/index.js'
import type { Binding, Language } from '../../languages/language.js'
import { getField } from '../../languages/syntax/nodes.js'
import { findAnnotation, outlineTestFile, type TestFileStatement } from '../../languages/syntax/outline.js'
import { withTrees } from '../../languages/syntax/parser.js'
import { affectsOtherFiles, findSideEffects } from './side-effects.js'
import { getFullName, getLocalName, hashSignature, isTest, listChangedTests, type ChangedTest } from './changed-test.js'
import {
  compareStatements,
  isOrderPreserved,
  mapNearestLines,
  TestFileVersion,
  type Comparison,
} from './compare-statements.js'
import type { AddedDependency } from './added-dependencies.js'
import { preservesAssertions } from './assertion-diff.js'
import { findNestedTests, findTestLikeHelpers, hasSharedTests } from './declarations.js'
import { mayOverrideDeclarations } from './overrides.js'
import type { SourceNames } from './source-names.js'
import { createStateWriteCounter } from './state-writes.js'

const MAX_UNUSED = 200

/** Directories whose files are test data, even if they look like tests. */
export const DATA_DIRECTORY = /(^|\/)_*(fixtures?|testdata|snapshots?|mocks|resources|golden)_*\//i

/** The changes in one test file. It does not reference the syntax trees, which are freed. */
export interface TestFileDiff {
  file: ChangedFile
  removed: ChangedTest[]
  added: ChangedTest[]
  /** The full names of all tests of the head version. */
  headNames: string[]
  nested: TestRef[]
  testLikeHelpers: TestRef[]
  hasSharedTests: boolean
  /** The words of added non-test code that is referenced. */
  addedWords: string[]
  /** The token signatures of the bodies of added functions that nothing calls. */
  unusedBodies: string[]
  addedDependencies: AddedDependency[]
  otherEdit: FileEdit | null
  focused: Location[]
  settings: Location[]
  /** Whether the diff cannot affect the file's existing tests. */
  onlyAdds: boolean
  /** Whether the diff can affect the tests of other files in the same process. */
  affectsOtherFiles: boolean
}

/** Returns the language of `path`, or null if runners would not discover tests in it. */
export function getTestLanguage(path: string, isCollected = false): Language | null {
  if (isCollected) return getLanguage(path)
  const language = DATA_DIRECTORY.test(path) ? null : getLanguage(path)
  return language && (language.testFileName?.test(posix.basename(path)) ?? true) ? language : null
}

/** Collects the added non-test code, into which the body of a removed test may have moved. */
function collectAddedHelpers({ head, added }: Comparison): Pick<TestFileDiff, 'addedWords' | 'unusedBodies'> {
  const isUnused = ({ category }: TestFileStatement): boolean =>
    category.kind === 'helper' &&
    category.names.every((name) => head.source.indexOf(name) === head.source.lastIndexOf(name))
  const support = added.filter((statement) => !isTest(statement))
  const unused = new Set(support.slice(0, MAX_UNUSED).filter(isUnused))
  return {
    addedWords: support.flatMap((statement) => (unused.has(statement) ? [] : head.getTokens(statement).words)),
    unusedBodies: [...unused].map((statement) => {
      const body = getField(getField(statement.node, 'definition') ?? statement.node, 'body')
      return hashSignature(head.getTokens(statement, [body ?? statement.node]).signature)
    }),
  }
}

function toAddedDependency({ category, line, text }: TestFileStatement): AddedDependency[] {
  if (category.kind === 'helper') return [{ kind: 'helper', names: category.names, line, text }]
  if (category.kind !== 'import') return []
  return [{ kind: 'import', names: category.bindings.map(({ name }) => name), line, text }]
}

function findNewlyFocused({ head: { path, language }, removed, added }: Comparison): Location[] {
  const listFocusLines = (statements: TestFileStatement[]): number[] =>
    statements.flatMap((statement) =>
      'body' in statement.category ? (findAnnotation(statement, language.focus)?.line ?? []) : [],
    )
  return listFocusLines(added)
    .slice(listFocusLines(removed).length)
    .map((line) => ({ path, line, what: 'a test is focused' }))
}

function findChangedSettings(path: string, removed: TestFileStatement[], added: TestFileStatement[]): Location[] {
  const indexSettingLines = (statements: TestFileStatement[]): Map<string, number> =>
    new Map(statements.flatMap(({ category, line }) => (category.kind === 'setting' ? [[category.what, line]] : [])))
  const [base, head] = [indexSettingLines(removed), indexSettingLines(added)]
  return [...new Map([...base, ...head]).keys()].map((what) => ({
    path,
    line: head.get(what) ?? 1,
    what: `${what} ${getChangeVerb(base.has(what), head.has(what))}`,
  }))
}

/** Whether an imported name now has another origin, and no move in the source explains it. */
function hasSwappedBinding(
  removed: TestFileStatement[],
  added: TestFileStatement[],
  sourceNames: SourceNames,
): boolean {
  const listBindings = (statements: TestFileStatement[]): Binding[] =>
    statements.flatMap(({ category }) => (category.kind === 'import' ? category.bindings : []))
  const successors = Map.groupBy(listBindings(added), ({ name }) => name)
  return listBindings(removed).some(({ name, from }) =>
    successors.get(name)?.every((successor) => !sourceNames.isMoved(from, successor.from)),
  )
}

/** Whether these edits to non-test statements may have changed or removed an assertion. */
function mayWeakenSupportCode(
  { base, head }: Comparison,
  removed: TestFileStatement[],
  added: TestFileStatement[],
  sourceNames: SourceNames,
): boolean {
  const isRelevant = ({ category, text }: TestFileStatement): boolean =>
    category.kind === 'suite'
      ? category.name === '' || /\b(each|parametrize)\b/.test(text)
      : category.kind !== 'import' && !/^.use strict/.test(text)
  const relevantAdded = added.filter(isRelevant)
  const unmatched = new Set(relevantAdded)
  // A new loop or table has no side effect, but may be the edited version of a removed one.
  const candidates = [
    ...relevantAdded,
    ...head.statements.filter((statement) => statement.category.kind === 'suite' && isRelevant(statement)),
  ].slice(0, MAX_UNUSED)
  const asts = new Map(candidates.map((statement) => [statement, head.getAst(statement)]))
  const isPreserved = (statement: TestFileStatement): boolean => {
    const ast = base.getAst(statement)
    const successor = [...asts].find(
      ([other, otherAst]) =>
        other.category.kind === statement.category.kind &&
        preservesAssertions(ast, otherAst, { sourceNames, testNames: [getLocalName(statement), getLocalName(other)] }),
    )
    if (successor) unmatched.delete(successor[0])
    // A removed helper was unused, or its callers were edited too.
    return successor !== undefined || statement.category.kind === 'helper'
  }
  return removed.length > MAX_UNUSED || !removed.filter(isRelevant).every(isPreserved) || unmatched.size > 0
}

export interface DiffContext {
  /** The files that a runner collected, in which tests are searched whatever their names. */
  collectedFiles: ReadonlySet<string>
  isTest: (path: string) => boolean
  sourceNames: SourceNames
}

function createTestFileDiff(file: ChangedFile, comparison: Comparison, context: DiffContext): TestFileDiff {
  const { path, before, after, from } = file
  const sideEffects = findSideEffects(comparison, before === null)
  const filterSupportCode = (statements: TestFileStatement[]): TestFileStatement[] =>
    after === null ? [] : statements.filter((statement) => sideEffects.has(statement) && !isTest(statement))
  const [removed, added] = [filterSupportCode(comparison.removed), filterSupportCode(comparison.added)]
  const mayAffectExistingTests = (): boolean =>
    mayOverrideDeclarations(comparison) || comparison.added.some(createStateWriteCounter(comparison))
  return {
    file,
    ...listChangedTests(comparison, context.isTest, (name) => context.sourceNames.hasDeclaration(name)),
    ...collectAddedHelpers(comparison),
    headNames: comparison.head.statements.filter(isTest).map(getFullName),
    nested: findNestedTests(comparison),
    testLikeHelpers: findTestLikeHelpers(comparison),
    hasSharedTests: hasSharedTests(comparison),
    addedDependencies: comparison.added.flatMap(toAddedDependency),
    otherEdit:
      removed.length + added.length > 0
        ? {
            path,
            ...diffExcerpts(removed, added, (removed[0] && mapNearestLines(comparison).get(removed[0])) ?? 1),
            loses:
              hasSwappedBinding(removed, comparison.added, context.sourceNames) ||
              mayWeakenSupportCode(comparison, removed, added, context.sourceNames),
          }
        : null,
    focused: findNewlyFocused(comparison),
    settings: findChangedSettings(path, removed, added),
    onlyAdds: sideEffects.size === 0 && isOrderPreserved(comparison) && from === undefined && !mayAffectExistingTests(),
    affectsOtherFiles: affectsOtherFiles(comparison),
  }
}

/** Compares both versions of a test file. Null if neither version declares a test. */
export async function diffTestFile(
  file: ChangedFile,
  context: DiffContext,
): Promise<TestFileDiff | 'unparsable' | null> {
  const language = getTestLanguage(file.path, context.collectedFiles.has(file.path))
  const [before, after] = [file.before ?? '', file.after ?? '']
  if (!language || (before === after && file.from === undefined)) return null
  const result = await withTrees(language.grammar, [before, after], ([baseRoot, headRoot]) => {
    const base = new TestFileVersion(
      file.from ?? file.path,
      before,
      outlineTestFile(baseRoot, before, language),
      language,
    )
    const head = new TestFileVersion(
      file.path,
      after,
      outlineTestFile(headRoot, after, language, base.statements),
      language,
    )
    return [...base.statements, ...head.statements].some(isTest)
      ? createTestFileDiff(file, compareStatements(base, head), context)
      : undefined
  })
  return result === null ? 'unparsable' : (result ?? null)
}
