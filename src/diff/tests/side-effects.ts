import { getMaskedCode, listIdentifiers } from '../../languages/syntax/nodes.js'
import { findAnnotation, getSuiteNames, type TestFileStatement } from '../../languages/syntax/outline.js'
import { getLanguage } from '../../languages/index.js'
import { getAddedLines, getRemovedLines, type ChangedFile } from '../changed-file.js'
import type { Comparison } from './compare-statements.js'
import { createStateWriteCounter, isCreatedLocally } from './state-writes.js'

/** Terminates the whole test process. */
const PROCESS_EXIT =
  /\b((process|sys|os|System|pytest)\s*\.\s*_?exit|os\.Exit|process::exit|exit!)|^[ \t]*(exit|die|abort)\b/m
/** Mocks that persist until they are restored. Excludes `t.mock`, which the runner restores. */
const PERSISTENT_MOCK =
  /\bpatch[\w.]*\([^]{0,2000}?\.(start|__enter__)\(|MonkeyPatch\(\)|require\.cache|(?<![\w.])setattr\(|(?<![\w.])(mock\.(method|module|getter)|(vi|jest)\.(spyOn|doMock|stubGlobal)|sinon\.(stub|replace))\(|\b(define_(singleton_)?method|class_eval|instance_eval|const_set|mockStatic)\b|\bdef [A-Z]\w*\./m
/** Replaces a method of `receiver`, or defines a property on it. */
const MEMBER_PATCH =
  /^[ \t]*(?!self\.|this\.)(?<receiver>\w+)(?<path>(?:\.\w+)+) *= *(?:lambda|function|async|\(.*=>|\w+ *=>|\w*Mock\()|\bdefineProperty\b(?:\(\s*(?<target>\w+)(?:\.prototype)?,)?/gm
const ASSIGNMENT = /(?<![\w.])(\w+)(?:\.\w+|\[[^\]\n]*\])+\s*=(?![=>])/g
/** Ends where the type of a variable or a parameter starts, as in `request: common.Request = …`. */
const BEFORE_TYPE = /(?:^[ \t]*|[(,] ?|\b(?:const|let|var) )(?!(?:else|try|except|finally|default):)[\w.]+: $/
const GLOBALS = ['global', 'globalThis', 'Object', 'Array', 'String', 'Number', 'Math', 'JSON', 'expect', 'assert']

const indexBindings = (statements: readonly TestFileStatement[]): Map<string, string> =>
  new Map(
    statements.flatMap((statement) => {
      const bindings = statement.category.kind === 'import' ? statement.category.bindings : []
      return bindings.map(({ name, from }) => [[...getSuiteNames(statement), name, from].join('\0'), name] as const)
    }),
  )

const getStatementId = (statement: TestFileStatement): string =>
  [...getSuiteNames(statement), 'name' in statement.category ? statement.category.name : ''].join('\0')

/** Tests commonly set `os.environ` or `os.Args` for themselves, which is a state write and no edit. */
const listSharedNames = (statements: readonly TestFileStatement[]): Set<string> =>
  new Set([...indexBindings(statements).values(), ...GLOBALS].filter((name) => name !== 'os'))

function countMemberPatches(code: string): number {
  return [...code.matchAll(MEMBER_PATCH)].filter(({ groups: { receiver, path = '', target } = {} }) => {
    // A nested member of a local object can still be a shared one.
    const name = /^(\.prototype)?\.\w+$/.test(path) ? receiver : target
    return !name || !isCreatedLocally(code, name)
  }).length
}

/** Counts the process exits, lasting mocks and assignments to members of `sharedNames` in `code`. */
function countGlobalEffects(code: string, sharedNames: ReadonlySet<string>): number {
  const isType = (index: number): boolean => BEFORE_TYPE.test(code.slice(code.lastIndexOf('\n', index) + 1, index))
  const assignments = [...code.matchAll(ASSIGNMENT)].filter(
    ({ index, 1: receiver = '' }) => code[index - 1] !== '.' && sharedNames.has(receiver) && !isType(index),
  )
  return [PROCESS_EXIT, PERSISTENT_MOCK].reduce(
    (count, pattern) => count + (code.match(new RegExp(pattern, 'gm'))?.length ?? 0),
    assignments.length + countMemberPatches(code),
  )
}

/** Whether the change to a test file can affect the tests of other files that run in the same process. */
export function affectsOtherFiles(comparison: Comparison): boolean {
  const { base, head, removed, added } = comparison
  const countStateWrites = createStateWriteCounter(comparison)
  const { focus, globalHook, globalSetting, mainGuard } = head.language
  const sharedNames = listSharedNames([...base.statements, ...head.statements]).add('process')
  const isGlobalHook = ({ category, suite, text }: TestFileStatement): boolean =>
    !suite && !!(category.kind === 'hook' ? globalHook : category.kind === 'setting' ? globalSetting : null)?.test(text)
  const countEffects = (statement: TestFileStatement): number => {
    const { category, node, suite, text } = statement
    const isUnknownCode = category.kind === 'other' && !suite
    const hasOwnCode = category.kind !== 'suite' && !mainGuard?.test(text)
    const effectCount = hasOwnCode
      ? countGlobalEffects(getMaskedCode(node), sharedNames) + countStateWrites(statement)
      : 0
    return effectCount + Number(isUnknownCode) + Number(findAnnotation(statement, focus) !== null)
  }
  const sumEffects = (statements: TestFileStatement[]): number =>
    statements.reduce((sum, statement) => sum + countEffects(statement), 0)
  return [...removed, ...added].some(isGlobalHook) || sumEffects(added) > sumEffects(removed)
}

/** Like `affectsOtherFiles`, from the changed lines of a file in which no test was found. */
export function mayAffectOtherFiles(file: ChangedFile): boolean {
  const language = getLanguage(file.path)
  if (!language) return false
  const countEffects = (lines: { text: string }[]): number => {
    const code = lines.map(({ text }) => text).join('\n')
    const hooks = lines.filter(({ text }) =>
      [language.globalHook, language.globalSetting, language.focus].some((pattern) => pattern?.test(text)),
    )
    return hooks.length + countGlobalEffects(code, new Set([...GLOBALS, 'process']))
  }
  return file.after === ''
    ? file.before === ''
    : countEffects(getAddedLines(file)) > countEffects(getRemovedLines(file))
}

/** Returns the removed and added statements that could change the result of an existing test. */
export function findSideEffects(
  { base, head, removed, added }: Comparison,
  isNewFile: boolean,
): Set<TestFileStatement> {
  const [before, after, language] = [base.statements, head.statements, head.language]
  const addedSet = new Set(added)
  const [baseBindings, headBindings] = [indexBindings(before), indexBindings(after)]
  const imported = listSharedNames(after)
  const baseIds = new Set(before.map(getStatementId))
  const baseTests = new Set(before.flatMap(({ category }) => (category.kind === 'test' ? [category.name] : [])))
  let baseNames: Set<string> | undefined
  const wasUsed = (name: string): boolean =>
    base.source.includes(name) &&
    (baseNames ??= new Set(
      before.flatMap(({ suite, node }) => (suite ? [] : listIdentifiers(getMaskedCode(node)))),
    )).has(name)
  const removedSuites = new Set(
    removed.flatMap((statement) => (statement.category.kind === 'suite' ? [getStatementId(statement)] : [])),
  )
  const isInNewScope = ({ suite }: TestFileStatement): boolean =>
    suite ? addedSet.has(suite) && !removedSuites.has(getStatementId(suite)) : isNewFile

  const addedNames = new Set(
    added.flatMap(({ category }) => (category.kind === 'helper' && !category.receiver ? category.names : [])),
  )
  /** Only a user of a new type can call its methods, whatever their names. */
  const isNewType = (name = ''): boolean => addedNames.has(name) && !wasUsed(name)

  const hasGlobalEffect = ({ node }: TestFileStatement): boolean =>
    countGlobalEffects(getMaskedCode(node), imported) > 0

  const isHarmless = (statement: TestFileStatement): boolean => {
    const { category } = statement
    if (findAnnotation(statement, language.focus)) return false
    switch (category.kind) {
      case 'test':
        // In an existing class, a name used elsewhere in the file may override an inherited test.
        if (language.allowsRedefinition && !isInNewScope(statement) && statement.suite && baseTests.has(category.name))
          return false
        return !baseIds.has(getStatementId(statement)) && !hasGlobalEffect(statement)
      case 'suite':
        return category.name === '' || !language.allowsRedefinition || !baseIds.has(getStatementId(statement))
      case 'import':
        return [...indexBindings([statement])].every(
          ([key, name]) => baseBindings.has(key) || isInNewScope(statement) || (name !== '' && !wasUsed(name)),
        )
      case 'helper':
        return (
          (isInNewScope(statement) || isNewType(category.receiver) || !category.names.some(wasUsed)) &&
          !hasGlobalEffect(statement)
        )
      case 'hook':
        if (
          !statement.suite &&
          language.globalHook?.test(statement.text) &&
          !imported.has(listIdentifiers(statement.text)[0] ?? '')
        )
          return false
        return isInNewScope(statement) && (language.mainGuard?.test(statement.text) || !hasGlobalEffect(statement))
      case 'setting':
        return isInNewScope(statement) && !language.globalSetting?.test(statement.text)
      case 'other':
        return false
    }
  }

  const isStillImported = (statement: TestFileStatement): boolean =>
    statement.category.kind === 'import' && [...indexBindings([statement]).keys()].every((key) => headBindings.has(key))
  return new Set([
    ...removed.filter((statement) => !isStillImported(statement)),
    ...added.filter((statement) => !isHarmless(statement)),
  ])
}
