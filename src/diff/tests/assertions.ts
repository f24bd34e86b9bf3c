import { posix } from 'node:path'
import {
  findNodes,
  getMaskedCode,
  maskRanges,
  getCodeChildren,
  getField,
  listIdentifiers,
} from '../../languages/syntax/nodes.js'
import { getBody, listStatements, type TestFileStatement } from '../../languages/syntax/outline.js'
import type { Node } from '../../languages/syntax/parser.js'
import type { TestFileVersion } from './compare-statements.js'

const MAX_HELPERS = 50
const ASSERTION = /assert|expect(?!ed\b)|should|refute|verif|snapshot|panic|\b(throw|raises?|fail\w*|exit)\b/i
/** Names of functions that may assert on their arguments. */
const ASSERTING_NAME =
  /check|valid|ensure|must|require.|confirm|compar|test|match|equal|same|throw|raise|round_?trip|^(eq|ok|is|run|exec(File)?Sync|execa\w*)$/i
/** Titles of tests that pass by not crashing. */
const SMOKE_TITLE =
  /smoke|compil|crash|panic|throw|raise|leak|race|hang|deadlock|overflow|segfault|(no|not|n't|without)[ _]?(an[ _])?(err|exce|fail|warn|break|blow)/i
const TEST_SUPPORT = /test|spec|helper|support|util|common|shared|fixture|harness/i
const NON_ASSERTING_NAME = /^(puts|print|p|pp|sleep|if|for|while|switch|catch|synchronized|return)$/
/** Uses of a test context object that cannot fail the test. */
const NON_ASSERTING_USE =
  /^(\s*\(\s*\)|\s*\.\s*(Logf?|Parallel|Helper|Run|end|pass|log|comment|diagnostic|timeout|slow)\s*\()/

const TRUE = String.raw`(?:true|True|TRUE|1)`
const MESSAGE = String.raw`(?:,(?:"[^"]*"|'[^']*'))?`
const RECEIVER = String.raw`(?:self\.|\$this->|self::|static::|assert\.|Assert(?:ions)?\.|require\.|t\.)?`
const VALUE = String.raw`([\w$.]+|"[^"]*"|'[^']*')`
/** Tautological assertions, matched with whitespace removed. */
const ALWAYS_TRUE = [
  String.raw`${RECEIVER}(?:assert!?|assert_?[tT]rue|ok|true|True|isTrue)\(?(?:t,)?${TRUE}${MESSAGE}\)?`,
  String.raw`${RECEIVER}(?:assert_?[fF]alse|refute)\(?[fF]alse${MESSAGE}\)?`,
  String.raw`assert!?\(?${VALUE}={2,3}\1${MESSAGE}\)?`,
  String.raw`${RECEIVER}(?:assert_?(?:[eE]quals?|Same|eq!)|(?:deep|strict|deepStrict)?[eE]qual|is)\(?(?:t,)?${VALUE},\1${MESSAGE}\)?`,
  String.raw`expect\(${VALUE}\)(?:\.|->)to\.?(?:[bB]e|[eE]qual|eq|StrictEqual)\(?\1\)?`,
  String.raw`(?:assert|${RECEIVER}(?:assert!?|assertTrue|ok)\().*(?:orTrue|\|\|true)${MESSAGE}\)?`,
  // No matcher is called.
  String.raw`expect\((?:[^()]|\([^()]*\))*\)(?:\.not)?(?:\.to[A-Z]\w*)?`,
  String.raw`(?:expect|assertThat)\(${TRUE}\)(?:\.|->)(?:toBeTruthy|toBeTrue|toBeDefined|isTrue|to\.be\.true)(?:\(\))?`,
].map((pattern) => new RegExp(`^${pattern};?$`))

/** Blocks that never run or that suppress a failure, and Python's assertion of a tuple. */
const NEVER_FAILS =
  /^(if \(?(false|False|0)\)?\s*[:{]|for .*\b(of|in) \[\]|with [\w.]*suppress\((AssertionError|(Base)?Exception)\)|assert \([^()]*(\([^()]*\)[^()]*)*,\s*f?"[^"]*",?\s*\)$)/

const CALLS = ['call', 'method_invocation']
const isReturn = ({ type, text }: Node): boolean => type.startsWith('return') || /^return;?$/.test(text)

/** Whether a `try` statement suppresses every assertion failure in its body. */
function suppressesFailures(tryStatement: Node): boolean {
  const handlers = getCodeChildren(tryStatement).filter(({ type }) => /^(catch|except)_clause$/.test(type))
  const catchesAll =
    /^(except\s*:|except\b[^:]*\b(AssertionError|(Base)?Exception)\b|catch\s*(\(\s*\w+\s*\))?\s*\{|catch\s*\([^)]*\b(Throwable|AssertionError)\b)/
  const isEmpty = (handler: Node): boolean =>
    /^[^:{]*[:{]\s*((pass|return|(print|console\.\w+)\(.*\));?\s*)*\}?\s*$/.test(getMaskedCode(handler))
  return handlers.length === 1 && handlers.every((handler) => catchesAll.test(handler.text) && isEmpty(handler))
}

/** Lists the statements that cannot fail a test: tautologies, unreachable code, and `try` that suppresses failures. */
function findIneffectiveStatements(body: Node): Node[] {
  const statements = listStatements(body)
  const end = statements.findIndex(isReturn)
  return statements.flatMap((statement, index) => {
    const text = statement.text.length < 300 ? statement.text.replace(/\s/g, '') : ''
    if ((end >= 0 && index > end) || ALWAYS_TRUE.some((pattern) => pattern.test(text))) return [statement]
    if (NEVER_FAILS.test(statement.text) && !/\belse\b/.test(statement.text)) return [statement]
    const functionName = /^(?:async )?(?:def|function) (\w+)|^const (\w+) = (?:async )?\([^()]*\) =>/.exec(
      statement.text,
    )
    const name = functionName?.[1] ?? functionName?.[2]
    if (name && body.text.indexOf(name) === body.text.lastIndexOf(name)) return [statement]
    const isHidden =
      statement.type === 'try_statement' && suppressesFailures(statement) && !/\b(t|soft|fail)\b/.test(statement.text)
    return isHidden ? [statement] : []
  })
}

/** Returns a predicate for whether a test of this file may contain an assertion. It returns true when unsure. */
export function createAssertionDetector(
  { path, statements, language }: TestFileVersion,
  isTestPath: (path: string) => boolean,
): (test: TestFileStatement) => boolean {
  const { pattern, listContextNames, hasImplicitReceiver, listUnawaited } = language.assertions
  const helpers = new Map<string, TestFileStatement[]>()
  const externalHelpers = new Set<string>()
  let importsAllOfHelper = false
  for (const statement of statements) {
    const { category } = statement
    const declared =
      category.kind === 'helper'
        ? category.names
        : category.kind === 'test' && /^\w+$/.test(category.name)
          ? [category.name]
          : []
    // A function that contains tests is an unnamed suite.
    if (category.kind === 'suite' && category.name === '')
      for (const name of listIdentifiers(statement.text)) externalHelpers.add(name)
    for (const name of declared) helpers.set(name, [...(helpers.get(name) ?? []), statement])
    for (const { name, from } of category.kind === 'import' ? category.bindings : []) {
      const [module = ''] = from.split(' ')
      const isTestImport = /^\.\.?\//.test(module)
        ? isTestPath(posix.join(path, '..', `${module}.js`))
        : module.startsWith('.')
      if (!isTestImport && (!TEST_SUPPORT.test(module) || /^(pytest|unittest|testing|vitest|node:test)$/.test(module)))
        continue
      if (name === '') importsAllOfHelper = true
      else externalHelpers.add(name)
    }
  }
  for (const keyword of ['function', 'const', 'for', 'of', 'in', 'if', 'async', 'await'])
    externalHelpers.delete(keyword)

  const usesTestContext = (statement: TestFileStatement, code: string): boolean => {
    const names = new Set(listContextNames?.(statement.node))
    // Any use of a context object may assert, except `NON_ASSERTING_USE` and fields or known helpers of `this`.
    return [...code.matchAll(/(?<![\w.])\w+/g)].some(({ 0: name, index }) => {
      const rest = code.slice(index + name.length, index + name.length + 80)
      if (!names.has(name) || NON_ASSERTING_USE.test(rest) || /^\s+\*?testing\./.test(rest)) return false
      const member = /^\s*(?:\.|->|::)\s*(\w+)/.exec(rest)?.[1]
      if (/^(self|this)$/.test(name) && member) return !helpers.has(member) && /^\s*(\.|->|::)\s*\w+\s*\(/.test(rest)
      return true
    })
  }

  const callsUnknownHelper = (body: Node, code: string): boolean => {
    const called = [...code.matchAll(/(?<!\w)(\w+)[?!]?\s*\(/g)].map(([, name = '']) => name)
    if (
      called.some((name) => ASSERTING_NAME.test(name)) ||
      (importsAllOfHelper && !hasImplicitReceiver && called.length > 0)
    )
      return true
    const unqualifiedCalls = hasImplicitReceiver
      ? findNodes(body, CALLS).filter((call) => !getField(call, 'receiver') && !getField(call, 'object'))
      : []
    const words = hasImplicitReceiver ? listStatements(body).filter(({ type }) => type === 'identifier') : []
    const reachableNames = new Set(listIdentifiers(code))
    return [...unqualifiedCalls, ...words].some(({ text }) => {
      const [name = ''] = listIdentifiers(text.slice(0, 200))
      return !helpers.has(name) && !NON_ASSERTING_NAME.test(name) && reachableNames.has(name)
    })
  }

  const mayAssert = (statement: TestFileStatement, seen: Set<TestFileStatement>): boolean => {
    if (seen.has(statement)) return false
    if (seen.add(statement).size > MAX_HELPERS) return true
    const { node } = statement
    const body = getBody(statement) ?? node
    const fullCode = maskRanges(
      getMaskedCode(node),
      node.startIndex,
      statement.category.kind === 'test'
        ? [...findIneffectiveStatements(body), ...(listUnawaited?.(node, body) ?? [])].toSorted(
            (a, b) => a.startIndex - b.startIndex,
          )
        : [],
    )
    const code = fullCode.slice(body.startIndex - node.startIndex, body.endIndex - node.startIndex)
    const annotations =
      statement.nodes.slice(0, -1).map(({ text }) => text) + fullCode.slice(body.endIndex - node.startIndex)
    if (ASSERTION.test(code + annotations) || pattern?.test(fullCode) || language.directive?.test(statement.text))
      return true
    if (usesTestContext(statement, code) || callsUnknownHelper(body, code)) return true
    return listIdentifiers(
      statement.category.kind === 'test' ? `${code} ${listContextNames?.(node).join(' ')}` : code,
    ).some((name) => externalHelpers.has(name) || helpers.get(name)?.some((helper) => mayAssert(helper, seen)))
  }

  let hasAssertingHook: boolean | undefined
  return (test) => {
    if (test.category.kind !== 'test' || !test.category.body || SMOKE_TITLE.test(test.category.name)) return true
    if (mayAssert(test, new Set())) return true
    return (hasAssertingHook ??= statements.some(
      ({ category, node }) => category.kind === 'hook' && ASSERTION.test(getMaskedCode(node)),
    ))
  }
}
