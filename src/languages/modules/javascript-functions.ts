import { FUNCTIONS } from '../syntax/node-types.js'
import { findNodes, getCodeChildren, getField, getFieldText } from '../syntax/nodes.js'
import type { Node } from '../syntax/parser.js'
import type { FunctionBody } from './module-outline.js'

/** The field of each parent node that names an anonymous function. */
const NAME_FIELDS: Record<string, string> = {
  variable_declarator: 'name',
  pair: 'key',
  public_field_definition: 'name',
  assignment_expression: 'left',
}

const isMethod = ({ type }: Node): boolean => type === 'method_definition'

function getFunctionName(node: Node): string {
  const { parent } = node
  const name = getFieldText(node, 'name') || getFieldText(parent, NAME_FIELDS[parent?.type ?? ''] ?? 'none')
  if (name === 'constructor') return getFieldText(parent?.parent, 'name')
  return /^([\w$]+\.)*#?[\w$]+$/.test(name) ? name.replace(/.*\./, '') : ''
}

/** Returns the `length` of a function that has `parameters`. */
function getArity(parameters: Node): number {
  const children = getCodeChildren(parameters)
  const index = children.findIndex(({ text }) => /^\.\.\.|=(?!>)/.test(text))
  return index === -1 ? children.length : index
}

function toFunctionBody(node: Node, name: string): FunctionBody {
  const { endIndex } = node
  // A decorator can read the signature of a method.
  const parameters = isMethod(node) ? null : getField(node, 'parameters')
  if (!parameters) return { name, startIndex: getField(node, 'body')?.startIndex ?? endIndex, endIndex, stub: '{}' }
  const stub = `(${'_,'.repeat(getArity(parameters))}) ${node.type === 'arrow_function' ? '=> ' : ''}{}`
  return { name, startIndex: parameters.startIndex, endIndex, stub }
}

/** Lists the named functions. A compiler may rename one of several that have the same name, unless all are methods. */
export function listJavascriptFunctionBodies(root: Node): FunctionBody[] {
  return [...Map.groupBy(findNodes(root, FUNCTIONS), getFunctionName)].flatMap(([name, nodes]) =>
    name !== '' && (nodes.length === 1 || nodes.every(isMethod)) ? nodes.map((node) => toFunctionBody(node, name)) : [],
  )
}
