import { getMaskedCode } from '../../languages/syntax/nodes.js'
import type { TestFileStatement } from '../../languages/syntax/outline.js'
import type { Comparison } from './compare-statements.js'

/** A variable, its members and subscripts, and the assignment or the call that follows. */
const ACCESS =
  /(?<![\w.$>:]|\w: )(?<deletion>del(?:ete)? )?(?<root>\$?\w+)(?<members>(?:(?:\.|::\$?)\w+|\[[^\]\n]*\])*)(?:(?<write> *(?:[-+*/|&]|\|\||\?\?)?= (?![=>])|\+\+|--)|(?<call>\())?/g
/** The name of a function that changes a setting. */
const SETTER =
  /^(?!set(Timeout|Immediate|Interval|_?up|Up|attr)?$)((un|re)?set|configure|(un)?register|enable|disable|install|override|seed|putenv|chdir|remove_var)/i
/** The name of a method that changes a collection. */
const MUTATOR = /^(add|append|clear|delete|extend|insert|pop|push|put|remove|set|shift|splice|store|unshift|update)$/i
const PROCESS_STATE = /^(os|process|sys|env|std|global|globalThis|\$_[A-Z]+|\$GLOBALS)$/

/** Whether `code` declares `name` as a variable or a parameter, in Go's syntax. */
const hasDeclaration = (code: string, name: string): boolean =>
  name === '_' ||
  new RegExp(String.raw`\b${RegExp.escape(name)}(, \w+)*( :=| +\*?[\w[])|\b(var|const) ${RegExp.escape(name)}\b`).test(
    code,
  )

/** Whether `code` creates the object `name` from a literal or a declaration, so that no other test has it. */
export const isCreatedLocally = (code: string, name: string): boolean =>
  new RegExp(
    String.raw`\b(?:(?:const|let|var) ${RegExp.escape(name)} = (?:[[{]|function\b|class\b|Object\.create\()|(?:function|class) ${RegExp.escape(name)}\b)`,
  ).test(code)

/**
 * Returns a function that counts a statement's writes to state that outlives a test: the environment, the members and
 * settings of imported modules, and existing variables. A write counts even if it is restored.
 */
export function createStateWriteCounter({ base, head }: Comparison): (statement: TestFileStatement) => number {
  const listBindings = ({ category }: TestFileStatement): string[] =>
    category.kind === 'import' ? category.bindings.map(({ name }) => name) : []
  const sharedNames = new Set([
    ...[...base.statements, ...head.statements].flatMap(listBindings),
    ...base.statements.flatMap(({ category, suite }) => (category.kind === 'helper' && !suite ? category.names : [])),
  ])
  return ({ category, node }) => {
    if (category.kind === 'suite' || category.kind === 'import') return 0
    const code = getMaskedCode(node)
    const isWrite = ({ deletion, root = '', members = '', write, call }: Partial<Record<string, string>>): boolean => {
      const isGlobal = (): boolean => PROCESS_STATE.test(root) || (/^[A-Z]/.test(root) && !isCreatedLocally(code, root))
      const isShared = (): boolean =>
        head.language.hasPackageScope
          ? !hasDeclaration(code, root)
          : sharedNames.has(root) || (members !== '' && isGlobal())
      if (write || deletion) return !(category.kind === 'helper' && category.names.includes(root)) && isShared()
      if (!call) return false
      const path = members.match(/\w+/g) ?? []
      const callee = path.at(-1)
      if (callee === undefined) return SETTER.test(root)
      const isCollection = path.length > 1 || /^[A-Z][A-Z_\d]+$/.test(root)
      return (SETTER.test(callee) || (isCollection && MUTATOR.test(callee))) && isShared()
    }
    const accesses = [...code.matchAll(ACCESS)].filter(({ groups = {} }) => isWrite(groups))
    return accesses.length + (code.match(/^[ \t]*global \$?\w/gm)?.length ?? 0)
  }
}
