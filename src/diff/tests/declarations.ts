import { getField, getMaskedCode, listIdentifiers } from '../../languages/syntax/nodes.js'
import { getBody, getSuiteNames, outlineTestFile, type TestFileStatement } from '../../languages/syntax/outline.js'
import { SUITE_SEPARATOR, type TestRef } from '../../model/test-changes.js'
import { getFullName, getLocalName, isTest } from './changed-test.js'
import type { Comparison, TestFileVersion } from './compare-statements.js'
import type { MergedTests } from './merged-tests.js'

/** What the syntax tells about where, and whether, the added tests can have results. */
export interface TestDeclarations {
  /** For each changed test file, the names of its tests that the change did not add. */
  existingNames: ReadonlyMap<string, ReadonlySet<string>>
  /** The added tests that a later definition of the same name replaces. */
  shadowed: ReadonlySet<TestRef>
  /** The added tests that are skipped in every environment, unlike the existing tests of their file. */
  disabled: ReadonlySet<TestRef>
  /** The added tests that have subtests and a skip, and that pass if all subtests are skipped. */
  withSkippedSubtests: ReadonlySet<TestRef>
  /** The files with an added test that their importers may run: it is in a function or a base class. */
  sharedPaths: ReadonlySet<string>
  /** The new tests in the body of another test. They are not among the added tests. */
  nested: readonly TestRef[]
  /** The new tests in files whose names the language's runners ignore. They are not among the added tests. */
  misplaced: readonly TestRef[]
  /** The new functions in the form of a test that nothing calls, and that lack a test's name or attribute. */
  unregistered: readonly TestRef[]
  /** For each path, the removed tests that are now rows of its table-driven tests. */
  merged: ReadonlyMap<string, MergedTests>
}

/** Returns the word that declares the test `statement`, such as `it` or `def`. */
const getKeyword = ({ node }: TestFileStatement): string =>
  /^(?:(?:async|await) )?(\w+)/.exec((getField(node, 'definition') ?? node).text)?.[1] ?? ''

function listNestedTests({ path, source, language }: TestFileVersion, parent: TestFileStatement): TestRef[] {
  const [keyword, body] = [getKeyword(parent), getBody(parent)]
  if (!body || !new RegExp(String.raw`^[ \t]*((async|await) )?${keyword}\b`, 'm').test(body.text)) return []
  // A local function is a helper if it is decorated, referenced, or a method of a local class.
  const isHelper = (statement: TestFileStatement): boolean =>
    !!statement.suite ||
    !!getField(statement.node, 'definition') ||
    listIdentifiers(getMaskedCode(body)).filter((name) => name === getLocalName(statement)).length > 1
  return outlineTestFile(body, source, language)
    .filter((statement) => isTest(statement) && getBody(statement) && getKeyword(statement) === keyword)
    .filter((statement) => !language.allowsRedefinition || !isHelper(statement))
    .map((statement) => ({
      path,
      line: statement.line,
      name: [getFullName(parent), getFullName(statement)].join(SUITE_SEPARATOR),
    }))
}

/** Lists the tests that the change declares in the body of another test. */
export function findNestedTests({ base, head, removed, added }: Comparison): TestRef[] {
  const listAll = (version: TestFileVersion, statements: TestFileStatement[]): TestRef[] =>
    statements.filter(isTest).flatMap((parent) => listNestedTests(version, parent))
  const getTitle = ({ name }: TestRef): string | undefined => name.split(SUITE_SEPARATOR).at(-1)
  const nested = listAll(head, added)
  const baseTitles = new Set(nested.length > 0 ? listAll(base, removed).map(getTitle) : [])
  return nested.filter((test) => !baseTitles.has(getTitle(test)))
}

/** Lists the helpers that the change adds in the form of a test. */
export function findTestLikeHelpers({ base, head, added }: Comparison): TestRef[] {
  return added.flatMap(({ category, node, line }) => {
    const [name] = category.kind === 'helper' && head.language.testForm?.test(node.text) ? category.names : []
    return name && !base.source.includes(name) ? { path: head.path, line, name } : []
  })
}

/** Whether another file may run a test that the change adds, by calling its function or extending its class. */
export function hasSharedTests({ head, added }: Comparison): boolean {
  const isShared = (name: string): boolean =>
    name === '' || (!!head.language.inheritance && (/Base|Abstract|Mixin/.test(name) || !/Test/.test(name)))
  return added.some((statement) => isTest(statement) && getSuiteNames(statement).some(isShared))
}
