import type { Node } from '../syntax/parser.js'
import type { Binding, ModuleOutline } from './module-outline.js'

const DECLARATION = /^(function|generator_function|(abstract_)?class|enum)_declaration$/
const TYPE_DECLARATION = /^(interface_declaration|type_alias_declaration|ambient_declaration|function_signature)$/
/** Evaluating these nodes runs no code. */
const INERT_LEAF =
  /^(comment|number|string(_fragment)?|escape_sequence|regex|true|false|null|undefined|\w*identifier|arrow_function|(generator_)?function(_expression|_declaration)?|type_(annotation|arguments|parameters)|\w+_(modifier|signature)|implements_clause|formal_parameters)$/
/** Evaluating these nodes runs no code, except that of their children. */
const INERT_PARENT =
  /^((lexical|variable|enum|(abstract_)?class)_declaration|variable_declarator|array|object|pair|template_string|arguments|(parenthesized|unary|non_null)_expression|class(_body|_heritage)?|extends_clause|(public_)?field_definition|enum_(body|assignment))$/
const INERT_CALLEE = /^(Symbol(\.for)?|Map|Set|WeakMap|WeakSet)$/
/** The names that compiled JSX may use. */
const JSX_FACTORIES = 'React h jsx createElement Fragment'

const listChildren = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter((child) => child !== null) ?? []
const hasKeyword = (node: Node, keyword: string): boolean => node.children.some((child) => child?.type === keyword)
const getFieldText = (node: Node, field: string): string | undefined =>
  node.childForFieldName(field)?.text.replace(/^['"]|['"]$/g, '')

/** Whether `node` is a comment that changes how its file is compiled. */
export const isPragma = ({ type, text }: Node): boolean =>
  type === 'comment' && /@(jsx|(no)?flow\b|ts-nocheck)/.test(text)

function isInert(node: Node): boolean {
  const { type } = node
  if (INERT_LEAF.test(type)) return !isPragma(node)
  const children = listChildren(node)
  if (type === 'method_definition') return !children.some((child) => /^(computed|decorator)/.test(child.type))
  if (/^(as|satisfies)_expression$/.test(type)) return children.slice(0, 1).every(isInert)
  const isInertCall = /^(call|new)_expression$/.test(type) && INERT_CALLEE.test(children[0]?.text ?? '')
  return isInertCall ? children.slice(1).every(isInert) : INERT_PARENT.test(type) && children.every(isInert)
}

function listDeclaredNames(node: Node): string[] {
  const declarators = DECLARATION.test(node.type) ? [node] : listChildren(node)
  return declarators.flatMap((declarator) => {
    const name =
      declarator === node || declarator.type === 'variable_declarator' ? getFieldText(declarator, 'name') : ''
    return name?.match(/[\p{ID_Continue}$]+/gu) ?? []
  })
}

/** Lists the specifiers in the braces of an import or an export. */
const listSpecifiers = (clause: Node | undefined): Binding[] =>
  listChildren(clause).flatMap((specifier) => {
    const imported = getFieldText(specifier, 'name')
    return imported && !hasKeyword(specifier, 'type')
      ? { imported, local: getFieldText(specifier, 'alias') ?? imported }
      : []
  })

const listImportBindings = (statement: Node): Binding[] =>
  listChildren(listChildren(statement).find(({ type }) => type === 'import_clause')).flatMap((clause) => {
    if (clause.type === 'identifier') return { imported: 'default', local: clause.text }
    if (clause.type === 'namespace_import') return { imported: '*', local: clause.lastNamedChild?.text ?? '' }
    return listSpecifiers(clause)
  })

/** Lists what an `export` without a declaration exports, with the exported name as `local`. */
function listExportBindings(statement: Node): Binding[] {
  const clause = listChildren(statement).find(({ type }) => /^(export_clause|namespace_export)$/.test(type))
  if (clause?.type === 'export_clause') return listSpecifiers(clause)
  return [{ imported: '*', local: clause?.lastNamedChild?.text ?? '*' }]
}

/** Outlines an ES module. A CommonJS module's `require` and `exports` are statements with side effects. */
export function outlineJavascriptModule(root: Node): ModuleOutline | null {
  if (/\beval\(/.test(root.text)) return null
  const exports = new Map<string, string>()
  const outline: ModuleOutline = { imports: [], statements: [], exports }
  const addStatement = (node: Node, declaredNames: string[]): void => {
    const text = /<\/|\/>/.test(node.text) ? `${node.text}\n${JSX_FACTORIES}` : node.text
    outline.statements.push({ text, declaredNames, hasSideEffect: !isInert(node), imports: [] })
  }
  for (const node of listChildren(root)) {
    const isExport = node.type === 'export_statement'
    const source = isExport || node.type === 'import_statement' ? node.childForFieldName('source') : null
    const declaration = isExport ? (node.childForFieldName('declaration') ?? node.childForFieldName('value')) : node
    if (source) {
      // A re-exported name is not in the module's scope, so its local name is one that no code can have.
      const bindings = isExport
        ? listExportBindings(node).map(({ imported, local }) => {
            if (local !== '*') exports.set(local, `export ${local}`)
            return { imported, local: exports.get(local) ?? local }
          })
        : listImportBindings(node)
      outline.imports.push({ text: `import ${source.text}`, bindings, isTypeOnly: hasKeyword(node, 'type') })
    } else if (!declaration) {
      if (!hasKeyword(node, 'export_clause')) addStatement(node, [])
      else for (const { imported, local } of listExportBindings(node)) exports.set(local, imported ?? '')
    } else if (isExport && hasKeyword(node, 'decorator')) addStatement(node, [])
    else if ((declaration.type !== 'comment' || isPragma(declaration)) && !TYPE_DECLARATION.test(declaration.type)) {
      const names = listDeclaredNames(declaration)
      if (isExport && hasKeyword(node, 'default')) exports.set('default', (names[0] ??= 'export default'))
      else if (isExport) for (const name of names) exports.set(name, name)
      addStatement(declaration, names)
    }
  }
  return outline
}
