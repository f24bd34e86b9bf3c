import { posix } from 'node:path'
import { parse, type ParseError } from 'jsonc-parser'
import { getLanguage } from '../../languages/index.js'
import { findNodes, getCodeChildren, getField, getFieldText } from '../../languages/syntax/nodes.js'
import { withTrees, type Node } from '../../languages/syntax/parser.js'
import { isRecord } from '../../util/json.js'

/** One scalar of a settings file. The items of a list have the same `keys`. */
export interface Setting {
  keys: string[]
  value: string
  /** Its index in a list of scalars, or 0. */
  index: number
}

const MAX_VISITED_NODES = 100_000
const INI_FILE = /\.(ini|cfg)$|^\.?(coveragerc|flake8|pylintrc)$/
const LINT_LEVEL_OPTION = /(?<![\w-])(?:-([DA])|--(deny|allow))[ =]?(warnings|clippy::[\w-]+)/g
const NUMERIC_OPTION = /(?<![\w-])(--[\w.-]{1,60}|minimum(?:_coverage)?)[\s=>("',\\]{1,20}(-?\d+(?:\.\d+)?)(?![\w.])/g

function flattenData(data: unknown, keys: string[] = [], index = 0): Setting[] {
  if (Array.isArray(data)) return data.flatMap((item, position) => flattenData(item, keys, position))
  if (isRecord(data)) return Object.entries(data).flatMap(([key, value]) => flattenData(value, [...keys, key]))
  return [{ keys, value: String(data), index }]
}

/** Parses as Python's configparser does: keys ignore case, and an indented line continues the value above it. */
function parseIni(text: string): Setting[] {
  const settings: Setting[] = []
  let section = ''
  let keyIndent = Infinity
  for (const line of text.split('\n')) {
    const content = line.replace(/(^|\s)[#;].*/, '').trim()
    const indent = line.search(/\S/)
    const last = settings.at(-1)
    const [, key, value = ''] = /^([^=:]+)[=:](.*)/.exec(content) ?? []
    if (content === '') continue
    if (last && indent > keyIndent) last.value += ` ${content}`
    else if (content.startsWith('[')) [section, keyIndent] = [content.slice(1, -1), Infinity]
    else if (key) {
      settings.push({ keys: [section, key.trim().toLowerCase()], value: value.trim(), index: 0 })
      keyIndent = indent
    }
  }
  return settings
}

/** Lists the values of the object literals in a JavaScript module, following references to its constants. */
function flattenModule(root: Node): Setting[] {
  const declarators = findNodes(root, ['variable_declarator'])
  const constants = new Map(declarators.map((node) => [getFieldText(node, 'name'), getField(node, 'value')]))
  const unquote = (text: string): string => text.replace(/^['"`]|['"`]$/g, '')
  let visitedCount = 0
  const visit = (node: Node | null, keys: string[], index = 0): Setting[] => {
    if (!node || /^(import_statement|(lexical|variable)_declaration)$/.test(node.type)) return []
    if (++visitedCount > MAX_VISITED_NODES) throw new RangeError('The module has too many references.')
    const { type, text } = node
    if (type === 'export_statement' && getField(node, 'declaration')) return []
    if (type === 'pair') return visit(getField(node, 'value'), [...keys, unquote(getFieldText(node, 'key'))])
    if (type === 'shorthand_property_identifier') return visit(constants.get(text) ?? null, [...keys, text])
    if (type === 'identifier' && constants.has(text)) return visit(constants.get(text) ?? null, keys, index)
    // As in ESLint's `js.configs.recommended`.
    if (type === 'member_expression' && /\bconfigs\b/.test(text)) return [{ keys: ['extends'], value: text, index }]
    if (/^(string|template_string|number|true|false|identifier|(unary|member)_expression)$/.test(type))
      return [{ keys, value: unquote(text), index }]
    if (type === 'call_expression')
      return visit(getField(node, 'arguments'), keys.length > 0 ? keys : [getFieldText(node, 'function')])
    return getCodeChildren(node).flatMap((child, position) => visit(child, keys, type === 'array' ? position : index))
  }
  return visit(root, [])
}

/** Parses YAML with every scalar as a string. Throws if `text` is invalid. */
export async function parseYaml(text: string): Promise<unknown> {
  const { parseYamlLeniently } = await import('../../util/yaml.js')
  return parseYamlLeniently(text)
}

function parseJsonWithComments(text: string): unknown {
  const errors: ParseError[] = []
  const data: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors.length > 0) throw new SyntaxError('The text is not valid JSON.')
  return data
}

/** Lists the settings of the file `path`, whose content is `text`. Throws if it is invalid. */
export async function parseSettings(path: string, text: string): Promise<Setting[]> {
  const name = posix.basename(path)
  const grammar = getLanguage(path)?.grammar
  if (grammar) {
    const settings = await withTrees(grammar, [text], ([root]) => flattenModule(root))
    if (!settings) throw new SyntaxError('The module has no syntax tree.')
    return settings
  }
  if (name.endsWith('ignore')) return flattenData({ ignore: text.match(/^[^#\s].*/gm) ?? [] })
  if (INI_FILE.test(name)) return parseIni(text)
  if (name.endsWith('.toml')) return flattenData((await import('smol-toml')).parse(text))
  const isJson = /\.jsonc?$/.test(name) || (name.endsWith('rc') && /^\s*[{/]/.test(text))
  return flattenData(isJson ? parseJsonWithComments(text) : await parseYaml(text))
}

/** Lists the numeric options and the Rust lint levels in `text`, a file of any format, outside comment lines. */
export function parseOptions(text: string): Setting[] {
  const code = text.replace(/^[ \t]*(#|\/\/).*/gm, '')
  return [
    ...code.matchAll(NUMERIC_OPTION).map(([, key = '', value = '']) => ({ keys: [key], value, index: 0 })),
    ...code.matchAll(LINT_LEVEL_OPTION).map(([, short, long, value = '']) => {
      return { keys: [short === 'D' || long === 'deny' ? '--deny' : '--allow'], value, index: 0 }
    }),
  ]
}
