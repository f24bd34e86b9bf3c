import { createHelper, HOOK, OTHER, type Language, type StatementCategory } from './language.js'
import { createLexer, QUOTES, SLASH_COMMENT, TRIPLE_QUOTES } from './syntax/lexer.js'
import { getCodeChildren, getField, getFieldText, listIdentifiers } from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'

const TEST = /@(\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\b/
const JUNIT_3_TEST = /\bpublic\s+void\s+test\w*\(\)/
const HOOKS = /@(Before|After|Rule|ClassRule|RegisterExtension|Override)|\b(setUp|tearDown)\(/

function classifyStatement(node: Node): StatementCategory {
  if (node.type === 'package_declaration') return HOOK
  if (node.type === 'import_declaration') {
    const from = node.text.replace(/^import\s+(static\s+)?|;$/g, '')
    return {
      kind: 'import',
      bindings: [{ name: from.endsWith('*') ? '' : (listIdentifiers(from).at(-1) ?? ''), from }],
    }
  }
  const [name, body] = [getFieldText(node, 'name'), getField(node, 'body')]
  const modifiers = getCodeChildren(getCodeChildren(node).find(({ type }) => type === 'modifiers'))
  const annotations = modifiers.map(({ text }) => text).join(' ')
  const signature = `${annotations} ${node.text.slice(0, body ? body.startIndex - node.startIndex : undefined)}`
  if (node.type === 'method_declaration') {
    const isJUnit3Test = JUNIT_3_TEST.test(signature) && !/\borg\.(junit|testng)\b/.test(node.tree.rootNode.text)
    if (TEST.test(annotations) || isJUnit3Test) return { kind: 'test', name, body }
  }
  if (body && /^(class|interface)_declaration$/.test(node.type)) {
    return TEST.test(body.text) || /Test/.test(name) ? { kind: 'suite', name, body } : createHelper(name)
  }
  if (HOOKS.test(signature) || node.type === 'constructor_declaration') return HOOK
  const declared = name || getFieldText(getField(node, 'declarator'), 'name')
  return declared ? createHelper(declared) : OTHER
}

export const java: Language = {
  grammar: 'java',
  extensions: ['.java'],
  classifyStatement,
  inheritance: /\bclass [^{]*\b(extends (?!TestCase\b)|implements )/,
  suppression: /@Suppress(FB)?Warnings\b|\/\/\s*(NOSONAR|NOPMD|CHECKSTYLE:OFF)/,
  testDetection: [
    /\b(forName|startsWith|contains)\("org\.(junit|testng)\b/,
    /\bgetProperty\("(surefire\.|org\.gradle\.test\.worker)/,
  ],
  literals: {
    lexer: createLexer(SLASH_COMMENT, `${TRIPLE_QUOTES}|${QUOTES}`),
    mapCalls: {
      nodeType: 'method_invocation',
      listRows(call) {
        const name = getFieldText(call, 'name')
        const items = /^(of|put|entry)$/.test(name) ? getCodeChildren(getField(call, 'arguments')) : []
        const table = (name === 'of' ? getField(call, 'arguments') : call.parent?.parent) ?? call
        return items.flatMap((node, index) =>
          index % 2 ? [] : [{ node, result: items[index + 1]?.text ?? 'x', table }],
        )
      },
      countRows: (table) =>
        /^(block|constructor_body)$/.test(table.type) ? table.text.split('put(').length - 1 : null,
    },
  },
  skip: {
    annotation: /@(\w+\.)*(Disabled\w*|Enabled\w+|Ignore)\b|@Test\([^)]*\benabled\s*=\s*false/,
    call: /\b(Assum\w+\.)?assume(True|False|That)\(/,
    conditional: /Disabled\w|Enabled|assume/,
  },
  assertions: {
    pattern: /@Test\s*\(|@TestFactory|\b(then|andExpect)\(/,
    listContextNames: () => ['this', 'super'],
    hasImplicitReceiver: true,
  },
  mutation: {
    throwStatement: 'if (true) throw new RuntimeException("probe");',
    notOperator: '!',
    disableStatement: (statement) => `if (false) { ${statement} }`,
    getEmptyValue: (type) => (/^[A-Z]|\[\]$/.test(type) ? 'null' : null),
  },
}
