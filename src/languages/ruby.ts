import { createHelper, HOOK, OTHER, type Language, type StatementCategory } from './language.js'
import { createHeredocPattern, createLexer, QUOTES, REGEX_LITERAL } from './syntax/lexer.js'
import { formatComputedTitle, getCodeChildren, getField, getFieldText, getTitle } from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'

const TEST = /^([xf]?(it|specify|example|scenario)|test|should)$/
const SUITE = /^[xf]?(describe|context|feature)$/
const HOOKS = /^(before|after|around|setup|teardown|subject!?|let!|include|include_context|extend|private|run)$/
const CONTAINS_TESTS = /^[ \t]*(def test_|(it|test|specify)\b)/m

function classifyCall(call: Node): StatementCategory {
  const method = getFieldText(call, 'method')
  const [first] = getCodeChildren(getField(call, 'arguments'))
  const block = getField(call, 'block')
  const body = getField(block, 'body')
  const isDslCall = /^(RSpec)?$/.test(getFieldText(call, 'receiver'))
  const title = first && /constant|scope_resolution|symbol/.test(first.type) ? first.text : first && getTitle(first)
  if (isDslCall && TEST.test(method))
    return { kind: 'test', name: title ?? formatComputedTitle(body?.text ?? ''), body }
  if (isDslCall && SUITE.test(method) && body) return { kind: 'suite', name: title ?? '', body }
  if (body && CONTAINS_TESTS.test(body.text)) return { kind: 'suite', name: '', body }
  if (/^require(_relative)?$/.test(method)) return { kind: 'import', bindings: [{ name: '', from: getTitle(first) }] }
  if (method === 'let') return createHelper(first?.text.replace(/^:/, '') ?? '')
  return isDslCall && HOOKS.test(method) && call.parent?.type !== 'program' ? HOOK : OTHER
}

function classifyStatement(node: Node): StatementCategory {
  const [name, body] = [getFieldText(node, 'name'), getField(node, 'body')]
  if (node.type === 'call') return classifyCall(node)
  if (node.type === 'method') {
    if (name.startsWith('test_')) return { kind: 'test', name, body }
    // A top-level method is added to every object.
    return node.parent?.type === 'program' ? OTHER : HOOKS.test(name) ? HOOK : createHelper(name)
  }
  // A class without tests may reopen a class of the code under test.
  if (/^(class|module)$/.test(node.type) && body && CONTAINS_TESTS.test(body.text)) {
    return { kind: 'suite', name: node.type === 'class' ? name : '', body }
  }
  if (node.type === 'assignment' && /^\w+$/.test(getFieldText(node, 'left')))
    return createHelper(getFieldText(node, 'left'))
  return HOOKS.test(node.text) ? HOOK : OTHER
}

export const ruby: Language = {
  grammar: 'ruby',
  extensions: ['.rb'],
  runsAsScript: true,
  classifyStatement,
  inheritance:
    /^class \S+ < (?!Minitest::|Test::Unit::|\w+::TestCase\b)|^(include(_examples|_context)?|it_behaves_like)\b/,
  allowsRedefinition: true,
  suppression: /#\s*((rubocop|standard):(disable|todo)|:nocov:)/,
  testDetection: [/\b(Rails\.env|Sinatra::Base)\.test\?/, /\bdefined\?[( ]+(::)?(RSpec|Minitest)\b/],
  assertionPatches: [/\b(module|class) (Minitest::Assertions|RSpec::(Matchers|Expectations))\s*$/],
  literals: {
    lexer: createLexer(
      '#.*',
      String.raw`${createHeredocPattern('<<[~-]?')}|${QUOTES}|(?<![\w:]):\w+|%[wi][[(][^\])]{0,400}[\])]`,
      String.raw`${REGEX_LITERAL}|%r\{.{1,400}?\}`,
    ),
  },
  skip: {
    annotation:
      /^(RSpec\.)?x(it|specify|example|scenario|describe|context|feature)\b|,\s*(:(skip|pending)\b(?!\s*=>\s*(false|nil))|(skip|pending):\s+(?!false|nil)\S)/,
    call: /\b(skip|pending|omit)\b(?<=(?:^|[;{])[ \t]*\w+)(?![ \t]*[=.:+-])(.*\b(if|unless)\b)?/m,
    conditional: /(if|unless|:\s+[^t'"])$/,
  },
  focus: /^(RSpec\.)?f(it|describe|context)\b|,\s*(:focus\b|focus:\s*true)/,
  assertions: {
    pattern: /\b(flunk|wont_\w+|must_\w+|is_expected)\b/,
    listContextNames: () => ['self', 'super'],
    hasImplicitReceiver: true,
  },
  mutation: {
    throwStatement: "raise 'probe'",
    wrapWithThrow: (body) => `(raise 'probe'; ${body})`,
    notOperator: '!',
    disableStatement: () => 'nil',
    getEmptyValue: (_type, value) => (value.includes('<<') ? null : 'nil'),
    returnsLastValue: true,
  },
}
