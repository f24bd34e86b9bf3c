import { createHelper, HOOK, OTHER, type Language, type StatementCategory } from './language.js'
import { goModules } from './modules/go.js'
import { goSchema } from './schemas/go.js'
import { createLexer, QUOTES, SLASH_COMMENT } from './syntax/lexer.js'
import { findNodes, getField, getFieldText, listIdentifiers, getTitle } from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'

const TEST = /^(Test|Fuzz|Example)(?![a-z])/
/** Declaring one of these changes the package's other files too. */
const PACKAGE_WIDE = /^(init|_|TestMain|len|cap|min|max|append|copy|delete|new|make|panic|recover|true|false|nil)$/

/**
 * An example counts if a comment states its result, even under a label that `go test` ignores. A suite's test method has
 * no parameters and no result.
 */
function isTestFunction(node: Node, name: string): boolean {
  if (!TEST.test(name) || getField(node, 'result')) return false
  if (node.type === 'method_declaration')
    return /^\((\w+ \*(testing\.T|(\w+\.)?C))?\)$/.test(getFieldText(node, 'parameters'))
  return !name.startsWith('Example') || /\/[/*]\s*((unordered )?outputs?|prints?|expect\w*|result) ?:/i.test(node.text)
}

function classifyStatement(node: Node): StatementCategory {
  if (node.type === 'comment') return { kind: 'setting', what: 'a build constraint' }
  if (node.type === 'package_clause') return HOOK
  if (node.type === 'import_declaration') {
    const bindings = findNodes(node, ['import_spec']).map((spec) => {
      const [alias, path] = [getFieldText(spec, 'name'), getTitle(getField(spec, 'path'))]
      const name =
        alias ||
        (path
          .replace(/[/.]v\d+$/, '')
          .split('/')
          .at(-1) ??
          '')
      return { name: /^[._]$/.test(name) ? '' : name, from: path }
    })
    return { kind: 'import', bindings }
  }
  const name = getFieldText(node, 'name')
  if (name === 'TestMain') return { kind: 'setting', what: '`TestMain`' }
  if (isTestFunction(node, name)) return { kind: 'test', name, body: getField(node, 'body') }
  if (node.type === 'method_declaration') {
    // A method can affect every user of its receiver type, so it counts as a declaration of that type.
    const receiver = listIdentifiers(getFieldText(node, 'receiver').replace(/\[.*\]/, '')).at(-1) ?? ''
    return { kind: 'helper', names: [receiver, name], receiver }
  }
  const specs = name ? [node] : findNodes(node, ['var_spec', 'const_spec', 'type_spec', 'type_alias'])
  const names = specs.map((spec) => getFieldText(spec, 'name'))
  return names.some((declared) => PACKAGE_WIDE.test(declared)) ? OTHER : createHelper(...names)
}

export const go: Language = {
  grammar: 'go',
  extensions: ['.go'],
  testFileName: /^[^_.].*_test\.go$/,
  modules: goModules,
  classifyStatement,
  hasPackageScope: true,
  directive: /^\/\/(go:build|\s*\+build) |\/\/\s*(unordered )?output:/im,
  isLeadingAttribute: (node) => node.type === 'comment' && node.text.startsWith('//go:embed'),
  testForm: /^func \w+\(\w+ \*testing\.T\) \{(?![^]*\.Helper\(\))/,
  subtest: /\bt\.Run\(/,
  globalSetting: /TestMain/,
  suppression: /\/\/\s*(nolint|lint:(file-)?ignore|#nosec)/,
  testDetection: [
    /\btesting\.Testing\(\)/,
    /\.\(\*(httptest\.ResponseRecorder|testing\.[TB])\)/,
    /\bflag\.Lookup\("test\.\w+"\)/,
    /\bos\.Args\b.{0,20}"(\.test(\.exe)?|-test\.\w*)"/,
  ],
  callerInspection: /\b(runtime\.(Callers?|Stack|FuncForPC|CallersFrames)|debug\.Stack|os\.Executable)\(/,
  constantEquality: /\) (Equals?|Is)\([^()]*\) bool \{\s*return true\s*\}/,
  doubles: {
    stubs: [/\b(?:(?<receiver>\w+)\.)?(?<name>\w+) = func\(/g],
    standardName:
      /^(_|t|testing|strings|strconv|bytes|fmt|reflect|errors|sort|slices|math|github\.com\/stretchr\/testify\/\w+|len|append|make|string|u?int\d*|float64|bool|byte|rune|error|any)$/,
  },
  literals: { lexer: createLexer(SLASH_COMMENT, `${QUOTES}|\`[^\`]*\``), subjectFirstCall: /^(strings|bytes)\./ },
  skip: { passesParent: true, call: /\b(\w+\.T\(\)|t|tb|f)\.Skip(f|Now)?\(/ },
  assertions: {
    // An example is checked by its output, or by compiling.
    pattern: /^func Example|\bvar _ |\bFatal/,
    listContextNames: (test) =>
      findNodes(test, ['parameter_declaration'])
        .map((parameter) => getFieldText(parameter, 'name'))
        .filter(Boolean),
  },
  mutation: {
    throwStatement: 'if true { panic("probe") };',
    notOperator: '!',
    schema: goSchema,
    // An unused variable or import is a compile error.
    disableStatement: (statement) => `if false { ${statement} }`,
    getEmptyValue(type, value) {
      if (type === 'string') return value.startsWith('"') || /^\w+$/.test(value) ? '"probe"' : null
      return /^(\*|\[\]|map\[)|\berror\)?$/.test(type) ? 'nil' : null
    },
    buildConstraint: /^\/\/(go:build| \+build) /m,
  },
}
