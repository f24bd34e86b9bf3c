import { createHelper, HOOK, OTHER, type Language, type StatementCategory } from './language.js'
import { createHeredocPattern, createLexer, createQuotedPattern, SLASH_COMMENT } from './syntax/lexer.js'
import { findNodes, getCodeChildren, getField, getFieldText, listIdentifiers, getTitle } from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'

const HOOKS = /^(setUp|tearDown|runTest|__construct|beforeEach|afterEach|beforeAll|afterAll|uses)/

/** Pest declares tests by calling functions. */
function classifyCall(statement: Node): StatementCategory {
  const call = findNodes(statement, ['function_call_expression']).find(
    ({ startIndex }) => startIndex === statement.startIndex,
  )
  const callee = getFieldText(call, 'function')
  const [title, callback] = getCodeChildren(getField(call, 'arguments')).map((argument) => argument.firstNamedChild)
  const body = getField(callback, 'body')
  if (callee === 'it' || callee === 'test') return { kind: 'test', name: getTitle(title), body }
  if (callee === 'describe' && body) return { kind: 'suite', name: getTitle(title), body }
  return HOOKS.test(callee) ? HOOK : OTHER
}

function classifyStatement(node: Node, attributes: string): StatementCategory {
  const [name, body] = [getFieldText(node, 'name'), getField(node, 'body')]
  switch (node.type) {
    case 'namespace_use_declaration': {
      const prefix = body ? node.text.slice(0, body.startIndex - node.startIndex) : ''
      const clauses = findNodes(node, ['namespace_use_clause']).map(({ text }) => prefix + text)
      return { kind: 'import', bindings: clauses.map((from) => ({ name: listIdentifiers(from).at(-1) ?? '', from })) }
    }
    case 'namespace_definition':
      return body ? { kind: 'suite', name: '', body } : HOOK
    case 'class_declaration':
    case 'trait_declaration':
      return body && /Test|function test/.test(node.text) ? { kind: 'suite', name, body } : createHelper(name)
    case 'method_declaration': {
      const annotations = attributes + getFieldText(node, 'attributes')
      const isPublic = !getCodeChildren(node).some(
        ({ type, text }) => type === 'visibility_modifier' && text !== 'public',
      )
      if (isPublic && (name.startsWith('test') || /@test\b|\bTest\s*[\],]/.test(annotations)))
        return { kind: 'test', name, body }
      return HOOKS.test(name) || /[@[](before|after)/i.test(annotations) ? HOOK : createHelper(name)
    }
    case 'property_declaration':
    case 'const_declaration':
      return createHelper(
        findNodes(node, ['property_element', 'const_element']).map(({ text }) => listIdentifiers(text)[0])[0] ?? '',
      )
    case 'expression_statement':
      return classifyCall(node)
    default:
      return /^(php_tag|declare_statement|use_declaration)$/.test(node.type) ? HOOK : OTHER
  }
}

const ANNOTATION = /@(test|dataProvider|testWith|depends|group|requires|expectedException\w*|before|after|doesNot\w+)/

export const php: Language = {
  grammar: 'php',
  extensions: ['.php'],
  runsAsScript: true,
  classifyStatement,
  inheritance: /\bclass \w+\s+extends (?![\w\\]*\bTestCase\b)|^use \w+(, *\w+)*;/,
  directive: ANNOTATION,
  isLeadingAttribute: (node) => node.type === 'comment' && ANNOTATION.test(node.text),
  globalHook: /^(before|after)/,
  suppression: /(\/\/|\*)\s*(@(phpstan-ignore|psalm-suppress|codeCoverageIgnore(?!End))|phpcs:(ignore|disable))/,
  testDetection: [/->runningUnitTests\(\)/, /\b(defined|class_exists)\(\s*['"\\_]*PHPUNIT/i],
  literals: {
    lexer: createLexer(
      `${SLASH_COMMENT}|#(?!\\[).*`,
      `${createHeredocPattern('<<<')}|${createQuotedPattern('"', '')}|${createQuotedPattern("'", '')}`,
    ),
    delimitedRegexCall: /preg_/,
  },
  skip: {
    annotation: /->(skip|todo)\(|#\[Requires\w+|@requires\b/,
    call: /(\$this->|self::|static::)markTest(Skipped|Incomplete)\(/,
    conditional: /requires/i,
  },
  focus: /->only\(\)/,
  assertions: { pattern: /DoesNotPerformAssertions/, listContextNames: () => ['this', 'self', 'static', 'parent'] },
  mutation: {
    throwStatement: String.raw`throw new \Error('probe');`,
    notOperator: '!',
    disableStatement: () => '{}',
    getEmptyValue: () => 'null',
    filePrefix: '<?php ',
  },
}
