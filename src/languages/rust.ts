import { posix } from 'node:path'
import { createHelper, OTHER, type Binding, type Language, type StatementCategory } from './language.js'
import { rustModules } from './modules/rust.js'
import { rustSchema } from './schemas/rust.js'
import { createLexer, createQuotedPattern, SLASH_COMMENT } from './syntax/lexer.js'
import { getCodeChildren, getField, getFieldText, listIdentifiers } from './syntax/nodes.js'
import { listStatementsWithAttributes } from './syntax/outline.js'
import type { Node } from './syntax/parser.js'
import type { SplitFile } from './syntax/split-file.js'

const TEST_ATTRIBUTE = /#\[\s*(\w+::)*(test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/
const CFG_TEST = /#\[\s*cfg\(\s*(all\(([^()]|\([^()]*\))*?)?(?<![\w"-])test\s*[,)]/
const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:pub(?:\(\w+\))? )?mod (\w+);/gm

function listBindings(node: Node | null, prefix: string): Binding[] {
  if (!node) return []
  if (node.type === 'use_list') return getCodeChildren(node).flatMap((item) => listBindings(item, prefix))
  if (node.type === 'scoped_use_list')
    return listBindings(getField(node, 'list'), `${prefix}${getFieldText(node, 'path')}::`)
  const from = prefix + node.text
  return [
    { name: node.type === 'use_wildcard' ? '' : (listIdentifiers(from.replace(/::self$/, '')).at(-1) ?? ''), from },
  ]
}

function classifyStatement(node: Node, attributes: string): StatementCategory {
  const [name, body] = [getFieldText(node, 'name'), getField(node, 'body')]
  if (node.type === 'inner_attribute_item' && node.text.startsWith('#![cfg(')) {
    return { kind: 'setting', what: 'a `cfg` condition' }
  }
  if (node.type === 'use_declaration') return { kind: 'import', bindings: listBindings(getField(node, 'argument'), '') }
  if (node.type === 'function_item' && TEST_ATTRIBUTE.test(attributes)) return { kind: 'test', name, body }
  if (node.type === 'mod_item' && body) return { kind: 'suite', name, body }
  if (node.type === 'impl_item') return createHelper(listIdentifiers(getFieldText(node, 'type'))[0] ?? '')
  return name ? createHelper(name) : OTHER
}

const mayContainTests = (text: string): boolean => CFG_TEST.test(text) || TEST_ATTRIBUTE.test(text)

/** By convention, inline tests are at the end of the file. */
function getTestSuffix(text: string): string {
  const starts = [CFG_TEST, TEST_ATTRIBUTE].flatMap((pattern) => pattern.exec(text)?.index ?? [])
  return starts.length > 0 ? text.slice(Math.min(...starts)) : ''
}

function listTestModules(path: string, versions: readonly string[]): string[] {
  const directory = /(^|\/)(lib|main|mod)\.rs$/.test(path) ? posix.dirname(path) : path.slice(0, -'.rs'.length)
  const listNames = (text: string): string[] => [...text.matchAll(TEST_MODULE)].map(([, name = '']) => name)
  // A module that any version compiles unconditionally is source.
  const isTestOnly = (name: string): boolean =>
    versions.every((text) => listNames(text).includes(name) || !text.includes(`mod ${name};`))
  return versions
    .flatMap(listNames)
    .filter(isTestOnly)
    .flatMap((name) => [posix.join(directory, `${name}.rs`), posix.join(directory, name, 'mod.rs')])
}

function splitFile(root: Node, text: string): SplitFile {
  const split: SplitFile = { text, regions: [], insertionPoints: new Map() }
  const visitModule = (module: Node, container: string): void => {
    for (const { node, nodes } of listStatementsWithAttributes(module, rust)) {
      if (nodes.slice(0, -1).some((attribute) => mayContainTests(attribute.text))) {
        const start = (nodes[0] ?? node).startIndex
        split.regions.push({ key: `${node.type} ${getFieldText(node, 'name')}`, start, end: node.endIndex, container })
      } else if (node.type === 'mod_item' && container.length < 1000) {
        const [inner, body] = [`${container}::${getFieldText(node, 'name')}`, getField(node, 'body')]
        if (!body) continue
        split.insertionPoints.set(inner, body.endIndex - 1)
        visitModule(body, inner)
      }
    }
  }
  visitModule(root, '')
  return split
}

export const rust: Language = {
  grammar: 'rust',
  extensions: ['.rs'],
  buildScript: /(^|\/)build\.rs$/,
  modules: rustModules,
  classifyStatement,
  isLeadingAttribute: (node) => node.type === 'attribute_item',
  testForm: /^(async )?fn \w+\(\) \{[^]*\bassert/,
  inlineTests: { mayContainTests, getTestSuffix, listTestModules, splitFile },
  doctestBlock: /(?<text>(?:^[ \t]*\/\/[/!].*\n)+)(?:[ \t]*#\[.*\n)*(?<name>[^({\n]*)/dgm,
  suppression: /#!?\[\s*(allow|expect)\(/,
  testDetection: [
    /\bcfg!\(\s*((not|any|all)\([^)]*?)?(?<![\w"-])test\s*[,)]/,
    /\bvar(_os)?\("CARGO\w*"\)\.is_(ok|some)\(/,
    /#\[cfg\(not\((test|any\(test\b.*\))\)\)\]|#\[cfg\(test\)\](?=\s*(return\b|if\b|let\b|\{))/,
  ],
  callerInspection: /\b(thread::current|current_exe|Backtrace::\w+|Location::caller)\(/,
  constantEquality: /\bfn eq\([^()]*\) -> bool \{\s*true\s*\}/,
  fileSuppression: /#!\[\s*allow\([^)]*\b(warnings|clippy::all)\b/,
  lintEnforcement: /(?<=#!\[\s*(?:deny|forbid)\([^)]*)\b[\w:]+/,
  doubles: {
    stubs: [/\b(?<receiver>\w+)\s*\.expect_(?<name>\w+)\(\)/g],
    standardName: /^(assert(_eq|_ne)?|vec|format|String|Vec|Option|Some|None|Ok|Err|from|new)$/,
    hasExtensionMethods: true,
  },
  assertionPatches: [/\bmacro_rules!\s*assert(_eq|_ne)?\b/],
  literals: {
    lexer: createLexer(
      SLASH_COMMENT,
      String.raw`r#"[^]*?(?:"#|$)|\br"[^"]*"|${createQuotedPattern('"', '')}|'(?:[^'\\]|\\.\w{0,2})'`,
    ),
  },
  skip: { canRunOnRequest: true, annotation: /#\[\s*(ignore\b|cfg_attr\([^\]]*\bignore\b)/, conditional: /cfg_attr/ },
  assertions: {
    // Any macro may assert. A test that declares a type or an item may be a compile-time test.
    pattern:
      /\?|\bunwrap(_err)?\b|\b(?!(e?print(ln)?|vec|format|dbg)!)\w+!\s*[([{]|\)\s*->|\blet _\w*\s*:|::<|^[^{]*\{[^]*\b(fn|struct|enum|impl) /,
  },
  mutation: {
    throwStatement: 'if true { panic!("probe") };',
    notOperator: '!',
    schema: rustSchema,
    disableStatement: (statement) => `if false { ${statement} }`,
    getEmptyValue(type, value) {
      if (type.startsWith('Option<')) return 'None'
      if (/Result(<\(\)[,>]|$)/.test(type)) return value.startsWith('Err(') ? 'Ok(())' : null
      return /^(String$|Vec<|&('\w+ )?str$)/.test(type) && !/^(\w+::new\(\)|vec!\[\]|"")$/.test(value)
        ? 'Default::default()'
        : null
    },
    returnsLastValue: true,
  },
}
