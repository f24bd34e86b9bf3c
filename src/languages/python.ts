import { createHelper, HOOK, OTHER, type Language, type StatementCategory } from './language.js'
import { pythonModules } from './modules/python.js'
import { pythonSchema } from './schemas/python.js'
import { createLexer, QUOTES, TRIPLE_QUOTES } from './syntax/lexer.js'
import { findNodes, getCodeChildren, getField, getFieldText, listIdentifiers } from './syntax/nodes.js'
import type { Node } from './syntax/parser.js'

const SETTINGS = /^(load_tests|__test__|collect_ignore\w*|pytest_\w+)$/
const HOOKS = /^((async)?(set_?up|tear_?down)\w*|pytestmark|run|__\w+__)$/i
const CONTAINS_TESTS = /\bdef test/

function classifyName(name: string): StatementCategory {
  if (name === 'pytest_plugins') return OTHER
  return SETTINGS.test(name) ? { kind: 'setting', what: `\`${name}\`` } : HOOKS.test(name) ? HOOK : createHelper(name)
}

function classifyImport(node: Node): StatementCategory {
  const module = getField(node, 'module_name')
  const bindings = getCodeChildren(node)
    .filter(({ id }) => id !== module?.id)
    .map((item) => ({
      name: getFieldText(item, 'alias') || (listIdentifiers(item.text)[0] ?? ''),
      from: `${module?.text ?? ''} ${item.text}`.trim(),
    }))
  return { kind: 'import', bindings }
}

function classifyStatement(statement: Node): StatementCategory {
  const node = getField(statement, 'definition') ?? statement
  const [name, body] = [getFieldText(node, 'name'), getField(node, 'body')]
  if (/^(future_)?import_/.test(node.type)) return classifyImport(node)
  if (node.type === 'function_definition') {
    const decorators = statement.text.slice(0, node.startIndex - statement.startIndex)
    if (/\bautouse\b/.test(decorators)) return HOOK
    if (/^@[\w.]*fixture\b/m.test(decorators)) return /\bname\s*=/.test(decorators) ? HOOK : createHelper(name)
    return name.startsWith('test') ? { kind: 'test', name, body } : classifyName(name)
  }
  if (node.type === 'class_definition' && body) {
    // A fake may have a method such as `test_connection`.
    const mayBeSuite =
      /test|mixin|base|suite/i.test(name + getFieldText(node, 'superclasses')) || /assert|raises/.test(body.text)
    return (mayBeSuite && CONTAINS_TESTS.test(body.text)) || /^Test|Test(s|Case)?$/.test(name)
      ? { kind: 'suite', name, body }
      : createHelper(name)
  }
  const block =
    CONTAINS_TESTS.test(node.text) && findNodes(node, ['block']).find(({ text }) => CONTAINS_TESTS.test(text))
  if (block) return { kind: 'suite', name: '', body: block }
  const expression = node.type === 'expression_statement' ? node.firstNamedChild : null
  const target = expression?.type === 'assignment' ? getField(expression, 'left') : null
  if (target?.type === 'identifier') return classifyName(target.text)
  return expression?.type === 'string' || /^(pass$|if __name__ ==)/.test(node.text) ? HOOK : OTHER
}

/** `unittest.TestCase` calls an async test and discards its coroutine, so the body never runs. */
function isCoroutineDiscarded(test: Node): boolean {
  const owner = test.parent?.parent
  if (!test.text.startsWith('async ') || owner?.type !== 'class_definition' || getField(owner.parent, 'definition'))
    return false
  const base = getFieldText(owner, 'superclasses')
  const isImported = (): boolean => /^from unittest import .*\bTestCase\b/m.test(test.tree.rootNode.text)
  return (
    (base === '(unittest.TestCase)' || (base === '(TestCase)' && isImported())) &&
    !/\bdef (run|_callTestMethod|__call__)\(/.test(owner.text)
  )
}

export const python: Language = {
  grammar: 'python',
  extensions: ['.py'],
  buildScript: /(^|\/)setup\.py$/,
  runsAsScript: true,
  testFileName: /^test|_tests?\.py$/,
  modules: pythonModules,
  classifyStatement,
  inheritance: /^[ \t]*class \w+\((?!\s*((\w+\.)*TestCase|object)?\s*\))|^from \S+ import \*/m,
  fixture: /^[ \t]*@[\w.]*fixture\b/m,
  allowsRedefinition: true,
  subtest: /\bsubTest\(/,
  mainGuard: /^if __name__/,
  doctestBlock:
    /(?:^|(?:def|class) (?<name>\w+)(?:[^"]|"(?!"")){0,1000}?:\s{0,200})[ru]?(?<text>"""[^]{0,20000}?""")/dg,
  suppression:
    /#\s*(((flake8|ruff): ?)?noqa|(type|pyright|ty): ?ignore|pylint: ?disable|mypy: ?ignore|nosec|pragma: no cover)/,
  testDetection: [
    /['"](_?pytest|unittest)['"] (not )?in sys\.modules\b|\bsys\.modules\.get\(['"](_?pytest|unittest)['"]/,
    /['"](pytest|unittest)['"] (not )?in .{0,40}\bsys\.argv\b|\bsys\.argv\b.{0,40}\.endswith\(['"]pytest['"]/,
    /['"](_?pytest|unittest)['"] (not )?in modules\b(?<=\bfrom sys import [^]*)/,
    /['"]test['"] (not )?in sys\.argv\b|['"]_called_from_test['"]/,
    // The marks that mocks and fake clocks leave on what they replace.
    /\bisinstance\([^()]*\b(Magic|Async|NonCallable)?Mock\b|['"](assert_called\w*|_mock_\w+|MagicMock|FakeDate(time)?)['"]/,
    /['"](freezegun|time_machine|(unittest\.)?mock|hypothesis)['"] (not )?in (sys\.modules|[\w.()]+\.__module__)/,
    /\b(time|datetime|random|uuid)(\.\w+)+\.__(module|name)__\s*[=!]=/,
  ],
  callerInspection:
    /\b(inspect\.(stack|currentframe)|_getframe|traceback\.(extract|format|walk)_stack|f_back|sys\.modules)\b/,
  constantEquality:
    /\bdef __(eq|contains)__\([^()]*\)[^:\n]*:\s*(#.*\s*)*return True\b|\b__eq__ = lambda [\w, *]+: True\b/,
  fileSuppression: /#\s*((flake8|ruff): ?noqa\s*$|mypy: ?ignore-errors|pylint: ?(skip-file|disable=all))/,
  doubles: {
    stubs: [
      /\b(?:patch|setattr)\(\s*['"][\w.]*?(?<receiver>\w+)\.(?<name>\w+)['"](?![^)]*\bwraps\b)/g,
      /\b(?:patch\.object|setattr)\(\s*[\w.]*?(?<receiver>\w+),\s*['"](?<name>\w+)['"](?![^)]*\bwraps\b)/g,
      /\b(?:(?<receiver>\w+)\.)?(?<name>\w+)(?:\.return_value =| = (?:mock\w*\.)?\w*Mock\((?!wraps))/g,
      /\b(?<receiver>\w+)\.(?<name>\w+) = lambda\b/g,
      /\bpatch[.(](?!.*\bwraps\b).* as (?<name>\w+):/g,
      // A name that is imported after it was patched.
      /\bpatch\(\s*['"][\w.]*\.(?<name>\w+)['"][^]*\bimport \k<name>\b/g,
    ],
    standardName:
      /^(self|monkeypatch|mocker|pytest|unittest(\.mock)?|mock|re|math|len|str|int|float|bool|list|dict|set|tuple|range|sorted|sum|min|max|abs|round|all|any|zip|enumerate|isinstance|(Value|Type|Key)Error)$/,
  },
  assertionPatches: [
    /\b(TestCase\.(assert|fail)\w*|_?pytest(\.\w+)+)\s*=(?!=)/,
    /\bsetattr\(\s*((\w+\.)*TestCase|_?pytest(\.\w+)*)\s*,/,
  ],
  literals: { lexer: createLexer('#.*', `${TRIPLE_QUOTES}|${QUOTES}`), docstringHeader: /^\s*(def|class) / },
  skip: {
    annotation: /@(\w+\.)*(skip|skipif|skipIf|skipUnless|xfail|expectedFailure)\b/,
    call: /\b(pytest\.(skip|xfail)\(|self\.skipTest\(|raise (unittest\.)?SkipTest\b|pytestmark\s*=[^=]*?\.(skip|skipif|xfail)\b)/,
    conditional: /(if|If|Unless)$/,
  },
  assertions: {
    pattern:
      /\b(warns|deprecated_call|simplefilter|filterwarnings|reveal_type)\b|^[ \t]*@(?!(pytest\.)?mark\.|(mock\.)?patch)/m,
    listContextNames: (test) => listIdentifiers(getFieldText(getField(test, 'definition') ?? test, 'parameters')),
    listUnawaited: (test, body) => (isCoroutineDiscarded(test) ? [body] : []),
  },
  mutation: {
    schema: pythonSchema,
    throwStatement: 'raise RuntimeError("probe")',
    notOperator: 'not ',
    forceCondition: (condition, value) => `(${condition}) ${value ? 'or True' : 'and False'}`,
    disableStatement: () => 'pass',
    getEmptyValue: () => 'None',
  },
}
