import { createHelper, HOOK, OTHER, type Binding, type Language, type StatementCategory } from './language.js'
import { javascriptModules } from './modules/javascript.js'
import { javascriptSchema } from './schemas/javascript.js'
import { createLexer, createQuotedPattern, QUOTES, REGEX_LITERAL, SLASH_COMMENT } from './syntax/lexer.js'
import {
  findNodes,
  getChildren,
  getCodeChildren,
  getField,
  getFieldText,
  listIdentifiers,
  getTitle,
} from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'
import type { SplitFile } from './syntax/split-file.js'
import { listUnawaitedAssertions } from './syntax/unawaited-assertions.js'

const MODIFIERS = String.raw`(\.(only|skip|todo|each|for|concurrent|sequential|serial|parallel|failing|fails|fixme|skipIf|runIf|if|ignore|cb))*`
const TEST = new RegExp(String.raw`^([xf]?(it|test|specify)|(t|tap|Deno|QUnit)\.test|tape)${MODIFIERS}$`)
const SUITE = new RegExp(String.raw`^([xf]?(describe|context|suite)|test\.describe|QUnit\.module)${MODIFIERS}$`)
const HOOKS = /^((test\.)?(before|after)(Each|All)?|setup|teardown|(vi|jest|this)\.\w+)$/
const CONTAINS_TESTS = /(?<![\w.$])[xf]?(it|test|specify|describe)(\.\w+)*\s*\(/
const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function']
const THROW_STATEMENT = "if (Date.now() > 0) throw new Error('probe');"
const NAMES = ['identifier', 'shorthand_property_identifier_pattern']
const LITERAL = /^(string|template_string|number|true|false|null|undefined|regex|array|object)$/
/** The block of vitest's in-source tests. */
const IN_SOURCE_TESTS = /^if \(\s*import\.meta\.vitest\s*\)/m

/** Returns the call in `statement` and its callee: `it.each` for `it.each(rows)('title', f)`. */
function parseCall(statement: Node): { call: Node; callee: string } | null {
  let call = statement.type === 'expression_statement' ? statement.firstNamedChild : null
  if (call?.type === 'await_expression') call = call.firstNamedChild
  let callee = getField(call, 'function')
  if (!call || !callee) return null
  if (callee.type === 'identifier') return { call, callee: callee.text }
  // As in `it('title', f).timeout(100)`.
  for (
    let receiver = getField(callee, 'object');
    receiver?.type === 'call_expression';
    receiver = getField(callee, 'object')
  ) {
    call = receiver
    callee = getField(call, 'function')
  }
  while (callee?.type === 'call_expression') callee = getField(callee, 'function')
  return { call, callee: callee?.text.replace(/\s/g, '') ?? '' }
}

/** Whether the arguments after the title are data, as for a local function that is also called `test`. */
function hasDataArguments(call: Node, callee: string, rest: readonly { node: Node; type: string }[]): boolean {
  if (rest.length === 0 || rest.some(({ type }) => FUNCTIONS.includes(type))) return false
  if (rest.every(({ type }) => LITERAL.test(type)))
    return !rest.some(({ node, type }) => type === 'object' && /\b(skip|todo)\b/.test(node.text))
  const declaration = new RegExp(
    String.raw`\bfunction ${callee}\(|\b(const|let|var) ${callee} = (async )?(function\b|\(.*=>)`,
  )
  return declaration.test(call.tree.rootNode.text)
}

function classifyCall({ call, callee }: { call: Node; callee: string }): StatementCategory | null {
  if (HOOKS.test(callee)) return HOOK
  const isTest = TEST.test(callee)
  if (!isTest && !SUITE.test(callee)) return null
  const [title, ...rest] = getChildren(getField(call, 'arguments'))
    .map((node) => ({ node, type: node.type }))
    .filter(({ type }) => type !== 'comment')
  if (!title || FUNCTIONS.includes(title.type) || title.type === 'object') return null
  if (isTest && hasDataArguments(call, callee, rest)) return null
  const name = getTitle(title.node)
  const body = getField(rest.findLast(({ type }) => FUNCTIONS.includes(type))?.node, 'body')
  if (isTest) return { kind: 'test', name, body }
  return body?.type === 'statement_block' ? { kind: 'suite', name, body } : null
}

function listImportBindings(statement: Node): Binding[] {
  const from = getTitle(getField(statement, 'source'))
  const clauses = getCodeChildren(getCodeChildren(statement).find(({ type }) => type === 'import_clause'))
  const items = clauses.flatMap((clause) => (clause.type === 'named_imports' ? getCodeChildren(clause) : [clause]))
  if (items.length === 0) return [{ name: '', from }]
  return items.map(({ text, type }) => ({ name: listIdentifiers(text).at(-1) ?? '', from: `${from} ${type} ${text}` }))
}

function classifyVariables(declaration: Node): StatementCategory {
  const variables = getCodeChildren(declaration).map((variable) => {
    const pattern = getField(variable, 'name')
    const items = pattern?.type === 'object_pattern' ? getCodeChildren(pattern) : pattern ? [pattern] : []
    const [, from, member] = /^require\(['"]([^'"]+)['"]\)([.\w]*)$/.exec(getFieldText(variable, 'value')) ?? []
    return { items, from: from && `${from} ${member} ${pattern?.type}` }
  })
  if (!variables.every(({ from }) => from)) {
    return createHelper(
      ...variables.flatMap(({ items }) => items.flatMap((item) => findNodes(item, NAMES).map(({ text }) => text))),
    )
  }
  const bindings = variables.flatMap(({ items, from }) =>
    items.map(({ text }) => ({ name: listIdentifiers(text).at(-1) ?? '', from: `${from} ${text}` })),
  )
  return { kind: 'import', bindings }
}

function classifyStatement(node: Node): StatementCategory {
  const call = parseCall(node)
  const category = call && classifyCall(call)
  if (category) return category
  if (node.type === 'import_statement') return { kind: 'import', bindings: listImportBindings(node) }
  if (CONTAINS_TESTS.test(node.text)) {
    const body = findNodes(node, ['statement_block']).find(({ text }) => CONTAINS_TESTS.test(text))
    if (body) return { kind: 'suite', name: '', body }
  }
  if (/^(lexical|variable)_declaration$/.test(node.type)) return classifyVariables(node)
  if (node.type.endsWith('_declaration') && getField(node, 'name')) return createHelper(getFieldText(node, 'name'))
  return /^['"]use strict/.test(node.text) ? HOOK : OTHER
}

function listParameterNames(test: Node): string[] {
  const callback = getCodeChildren(getField(parseCall(test)?.call, 'arguments')).findLast(({ type }) =>
    FUNCTIONS.includes(type),
  )
  return listIdentifiers(getFieldText(callback, 'parameters') + getFieldText(callback, 'parameter'))
}

function splitInSourceTests(root: Node, text: string): SplitFile {
  const blocks = getCodeChildren(root).filter((node) => node.type === 'if_statement' && IN_SOURCE_TESTS.test(node.text))
  const regions = blocks.map(({ startIndex, endIndex }) => ({
    key: '',
    start: startIndex,
    end: endIndex,
    container: '',
  }))
  return { text, regions, insertionPoints: new Map() }
}

export const javascript: Language = {
  grammar: 'javascript',
  extensions: ['.js', '.cjs', '.mjs', '.jsx'],
  runsAsScript: true,
  modules: javascriptModules,
  classifyStatement,
  inlineTests: {
    mayContainTests: (text) => IN_SOURCE_TESTS.test(text),
    getTestSuffix: (text) => text.slice(IN_SOURCE_TESTS.exec(text)?.index ?? text.length),
    splitFile: splitInSourceTests,
  },
  directive: /@(jest|vitest)-environment|@ts-(expect-error|ignore|nocheck)|@jsx/,
  subtest: /\bt\.test\(/,
  // Mocha runs a top-level hook around the tests of all files.
  globalHook: /^(before|after)/,
  suppression:
    /\/[/*]+\s*(@ts-(ignore|nocheck|expect-error)|(es|ox)lint-disable|(biome|deno-lint)-ignore|(istanbul|[cv]8) ignore(?! (stop|end))|node:coverage (ignore|disable))/,
  testDetection: [
    /\btypeof ((globalThis|global|window)\.)?(jest|jasmine|vitest|mocha|afterEach|beforeEach)\s*[=!]=/,
    // These are also ordinary names, so the file must not have bound them before.
    /\btypeof ((globalThis|global|window)\.)?(it|test|expect|describe|vi)\s*[=!]==?\s*['"](undefined|function)(?<!(?:[(,{]\s*|\b(?:const|let|var|function) )\3\s*[,)}:=(?][^]*)/,
    /\b(globalThis|global|window)\.(jest|describe|it|Cypress|__vitest_\w+|__coverage__)\b(?!\s*(\(|\.|=[^=]))/,
    /['"](jest|describe|__vitest_\w+)['"] in (globalThis|global|window)\b/,
    /\bimport\.meta\.vitest\b(?<!^if \(\s*import\.meta\.vitest)/,
    /\bexpect\.getState\(|\((globalThis|global|window) as \w+\)\.(jest|vi|describe|it|expect|__vitest_\w+)\b(?!\s*=[^=])/,
    /\b(globalThis|global|window)\.(expect|test|vi|beforeEach|afterEach)\s*(\)|&&|\?[^.]|[=!]=)/,
    // The marks that mocks and fake timers leave on what they replace.
    /\.(_isMockFunction|isSinonProxy|getMockName)\b|\b(setTimeout|setInterval|Date)\.(clock|isFake|mock)\b/,
    /['"](_isMockFunction|isSinonProxy|mock(?=['"] in \w)|clock(?=['"] in (setTimeout|Date)))['"] in \w+/,
    /\bimport\.meta\.env\.MODE\s*[=!]==?\s*['"]test['"]/,
    /\bprocess\.(argv|execArgv)\b.{0,80}(?<=\.(includes|endsWith)\(['"])(jest|vitest|mocha)['"]/,
  ],
  callerInspection: /\.stack\b|\b(captureStackTrace|getCallSites?|require\.main|module\.parent|require\.cache)\b/,
  constantEquality:
    /\b(asymmetricMatch|equals|isEqual)\b(: |\s*=\s*)?\([^()]*\)[^{}\n]*(\{\s*return true;?\s*\}|=> true\b)/,
  fileSuppression: /\/[/*]+\s*(@ts-nocheck|eslint-disable\s*\*\/(?![^]*eslint-enable)|(istanbul|[cv]8) ignore file)/,
  doubles: {
    stubs: [
      /(?<receiver>[\w$]+)(?: as \w+)?,\s*['"](?<name>\w+)['"]\)\s*\.(?:mock(?:Re[tsj]|Impl)|and\.(?:return|callFake)|returns|resolves|callsFake)/g,
      /\b(?:mock\.method|sinon\.replace)\((?:[\w$]+\.)*(?<receiver>[\w$]+),\s*['"](?<name>\w+)['"],/g,
      /\b(?:(?<receiver>\w+)\.)?(?<name>\w+)(?: as [\w. ]+)?\)?\.mock(?:Re[tj]|Resolved|Impl)/g,
      /\b(?:(?<receiver>\w+)\.)?(?<name>\w+) = (?:(?:vi|jest|(?:t\.)?mock)\.fn|sinon\.(?:stub|fake))\b(?!\(\w+(?:\.\w+)*\))/g,
      /\b(?<receiver>\w+)\.(?<name>\w+) = (?:async )?(?:function\b|\([^()]*\) =>|\w+ =>)/g,
      /\b(?<receiver>\w+) = \{\s*(?:\.\.\.\w+,\s*)?(?<name>\w+): (?:vi|jest|mock)\.fn\b/g,
    ],
    moduleMock: /^(?:vi|jest)\.mock\(\s*['"]([^'"]+)/,
    standardName:
      /^(it|test|t|expect|vi|jest|vitest|@jest\/globals|chai|sinon|ava|(node:)?(test|assert(\/strict)?)|Math|JSON|Object|Array|String|Number|Boolean|Date|\w*Error|Promise|Set|Map|RegExp|parse(Int|Float)|NaN|Infinity)$/,
    loadsImplicitly: /^(import ['"]|require\()|\bexpect\.extend\(/m,
  },
  assertionPatches: [
    /\b(assert|expect|chai)(\.\w+)+\s*=(?![=>])(?<=['"](node:assert|assert|chai|expect|vitest|@jest\/globals)['"/][^]*)/,
    /\brequire\(['"](node:)?(assert(\/strict)?|chai)['"]\)(\.\w+)+\s*=(?![=>])/,
    // The same under another name, which an import or a `require` of the library binds.
    /\b(?:Object\.(?:assign|defineProperty)\()?(?!(?:assert|expect|chai)\b)(\w+)(?:\.(?:\w*[eE]qual|ok|throws|rejects|match|fail)\s*=(?![=>])|(?=,)(?<=\bObject\.(?:assign|defineProperty)\(\1))(?<=\b(?:import \1\b[^'"\n]*from |\1 = require\()['"](?:node:)?(?:assert(?:\/strict)?|chai)['"][^]*)/,
    /\b(globalThis|global)\.expect\s*=(?![=>])/,
    /\bObject\.(assign|definePropert(y|ies))\((assert|expect|chai)\b(?<=['"](node:assert|assert|chai|expect|vitest|@jest\/globals)['"/][^]*)/,
    /\bAssertion\.overwrite(Method|Property)\(/,
    /\bexpect\.extend\(\{\s*(toBe|toEqual|toStrictEqual|toThrow)\b/,
  ],
  literals: {
    lexer: createLexer(SLASH_COMMENT, `${QUOTES}|${createQuotedPattern('`', '')}`, REGEX_LITERAL),
    hasDynamicFields: true,
  },
  skip: {
    annotation:
      /^(await )?(x(it|test|specify|describe|context)\b|[\w.]+\.(skip|todo|skipIf|runIf|failing|fails|fixme|ignore)\b|[\w.]+\([^{]*\{[^{}]*\b(skip|todo)\s*:(?!\s*false)\s*(true|['"`])?)/,
    call: /\b(this|t|ctx|context)\.(skip|todo)\(\s*(['"`]\s*['"`]\s*)?\)|\btest\.(skip|fixme)\(/,
    conditional: /(If|:\s*|test\.\w+\()$/,
  },
  focus: /^(await )?(f(it|describe|context)\b|[\w.]+\.only\b|[\w.]+\([^{]*\{[^{}]*\bonly\s*:\s*true)/,
  assertions: {
    pattern: /\b(reject|satisfies|cy|(get|find)(All)?By\w+|waitFor\w*)\b/,
    listContextNames: (test) => ['this', ...listParameterNames(test)],
    listUnawaited: (test, body) => listUnawaitedAssertions(body, listParameterNames(test)),
  },
  mutation: {
    throwStatement: THROW_STATEMENT,
    wrapWithThrow: (body) => `{ ${THROW_STATEMENT} return ${body} }`,
    notOperator: '!',
    schema: javascriptSchema,
    disableStatement: () => '{}',
    getEmptyValue: () => 'undefined',
  },
}
