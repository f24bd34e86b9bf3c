import { getRemovedLines, type ChangedFile } from '../changed-file.js'
import { getLanguage } from '../../languages/index.js'
import { withTrees } from '../../languages/syntax/parser.js'
import { listLeaves, normalizeAst, type NormalizedAst } from '../../languages/syntax/normalized-ast.js'
import type { SourceNames } from './source-names.js'

const MAX_DEPTH = 200
const MAX_STEPS = 200_000

const NAME = /identifier$|identifier_pattern$|^(constant|name)$/
const IMPORT = /^(import|use_declaration|namespace_use|package_)/
const LOADS_BY_NAME = /^(require\w*|import\w*|patch|mock|doMock|spyOn|stub|setattr)$/
const ASSERTION_NAME =
  /^(assert|expect|refute|should|must|wont|verify|to($|[A-Z_])|not$|approx|raises|throws|rejects|is[A-Z]|ok$|eql?$|be$|Fatal|Errorf?$|Fail)|[eE]qual/
const BLOCK =
  /block$|^(program|module|source_file|statement_list|body_statement|compound_statement|class_body|declaration_list)$/
const ARGUMENTS = /^(arguments|argument_list|token_tree)$/
const PARAMETERS = /parameters$|^parameter_list$/
const COLLECTION =
  /^(array|list|tuple|object|dictionary|hash|literal_value|array_expression|array_creation_expression|field_initializer_list)$/
/** Wrappers that adapt a call to a new signature without changing its value. */
const ADAPTER =
  /^(await|await_expression|try_expression|reference_expression|parenthesized_expression|as_expression|non_null_expression)$/
const EARLY_EXIT =
  /^(return|continue|break|next|exit|_exit|Exit|skip\w*|Skip\w*|xfail|importorskip|pending|markTest\w+|assume\w+|recover|rescue)$/
const MOCK_NAME = /mock|patch|stub|spy|setattr/i
const ASSIGNMENT_OPERATOR = /^(=|:=|[-+*/|&]=)$/

export interface Renames {
  sourceNames: SourceNames
  /** The test's name, before and after. */
  testNames?: [string, string]
}

interface AstContext {
  depth: number
  /** The name of the function whose arguments contain the node. */
  callee: string
  /** Whether a value here may be the expected one. */
  isExpected: boolean
  /** Whether an identifier here is a callee or a member. */
  isApi: boolean
}

function findPrecedingCallee(siblings: readonly NormalizedAst[], index: number): string {
  let node = siblings.slice(0, index).findLast(({ type }) => !/^(!|type_arguments)$/.test(type))
  while (node && node.children.length > 0) node = node.children.at(-1)
  return node?.text ?? ''
}

const isImport = ({ type }: NormalizedAst): boolean => IMPORT.test(type) && type !== 'import'

/** Whether the imports among the children of `head` replace those of `base`, and no move in the source explains it. */
function hasSwappedImports(base: NormalizedAst, head: NormalizedAst, sourceNames: SourceNames): boolean {
  if (!base.children.some(isImport)) return false
  const listImports = ({ children }: NormalizedAst): Set<string> =>
    new Set(children.filter(isImport).map((child) => listLeaves(child).join(' ')))
  const [before, after] = [listImports(base), listImports(head)]
  const [removed, added] = [[...before.difference(after)].join(' '), [...after.difference(before)].join(' ')]
  const [removedWords, addedWords] = [new Set(removed.split(' ')), new Set(added.split(' '))]
  if (removed === '' || added === '' || removedWords.isSubsetOf(addedWords) || addedWords.isSubsetOf(removedWords))
    return false
  return !sourceNames.isMoved(removed, added)
}

/**
 * Whether `head` asserts everything that `base` did: it differs only by consistent renames and by added arguments,
 * statements or table rows. Returns false when unsure.
 */
export function preservesAssertions(
  base: NormalizedAst,
  head: NormalizedAst,
  { sourceNames, testNames }: Renames,
): boolean {
  const baseLeaves = new Set(listLeaves(base))
  const renamed: [string, string][] = []
  let steps = 0

  const isRename = (a: NormalizedAst, b: NormalizedAst, { callee, isApi, isExpected }: AstContext): boolean => {
    if (a.text === testNames?.[0] && b.text === testNames[1] && callee === '' && !isExpected) return true
    if (!NAME.test(a.type))
      return LOADS_BY_NAME.test(callee) && /string|content/.test(a.type) && sourceNames.isMoved(a.text, b.text)
    if (baseLeaves.has(b.text) || (ASSERTION_NAME.test(a.text) && !sourceNames.removed.has(a.text))) return false
    // Anything but a local name must have changed in the source too.
    const isSourceName = isApi || /^[A-Z]/.test(a.text) || sourceNames.hasRemovedDeclaration(a.text)
    if (isSourceName && !sourceNames.isRenamed(a.text, b.text)) return false
    return renamed.push([a.text, b.text]) > 0
  }

  const isHarmless = (extra: NormalizedAst, parent: NormalizedAst, context: AstContext, isLast: boolean): boolean => {
    if (/^(async|type_annotation|type_arguments|throws)$/.test(extra.type)) return true
    const leaves = listLeaves(extra)
    if (ARGUMENTS.test(parent.type)) return !context.isExpected && !leaves.some((leaf) => EARLY_EXIT.test(leaf))
    if (PARAMETERS.test(parent.type)) return !baseLeaves.has(leaves[0] ?? '')
    if (COLLECTION.test(parent.type)) return !context.isExpected && leaves.length > 1
    if (!BLOCK.test(parent.type)) return false
    if (isLast && context.depth > 1) return !/^(rescue|ensure)$/.test(extra.type)
    const bound = leaves
      .slice(
        0,
        Math.max(
          leaves.findIndex((leaf) => ASSIGNMENT_OPERATOR.test(leaf)),
          0,
        ),
      )
      .filter((leaf) => !/^(const|let|var|\.|\$)$/.test(leaf))
    const declared = /function|class|method/.test(extra.type)
      ? leaves.filter((leaf) => !/^(def|function|fn|class|async)$/.test(leaf)).slice(0, 1)
      : []
    const redefines =
      !/^(if|assert|for)/.test(extra.type) &&
      !ASSERTION_NAME.test(leaves[0] ?? '') &&
      [...bound, ...declared].some((name) => baseLeaves.has(name))
    return !redefines && !leaves.some((leaf) => EARLY_EXIT.test(leaf) || MOCK_NAME.test(leaf))
  }

  const getChildContext = (parent: NormalizedAst, index: number, context: AstContext): AstContext => {
    const [child, before, after] = [parent.children[index], parent.children[index - 1], parent.children[index + 1]]
    const isApi = /^(\.|::|->|\?\.)$/.test(before?.type ?? '') || ARGUMENTS.test(after?.type ?? '')
    const inner = { ...context, depth: context.depth + 1, isApi }
    if (BLOCK.test(child?.type ?? '')) return { ...inner, callee: '', isExpected: false }
    if (!ARGUMENTS.test(child?.type ?? ''))
      return { ...inner, isExpected: context.isExpected || /^assert|comparison/.test(parent.type) }
    const callee = findPrecedingCallee(parent.children, index)
    const isTitled = /^(it|test|specify|describe|context)$/.test(callee) || callee === ''
    return {
      ...inner,
      callee: isTitled ? '' : callee,
      isExpected: ASSERTION_NAME.test(callee) || (callee === '' && context.isExpected),
    }
  }

  const isPreserved = (a: NormalizedAst, b: NormalizedAst, context: AstContext): boolean => {
    if (++steps > MAX_STEPS || context.depth > MAX_DEPTH) return false
    if (a.type !== b.type) return ADAPTER.test(b.type) && b.children.some((child) => isPreserved(a, child, context))
    if (a.text !== '' || b.text !== '') return a.text === b.text || isRename(a, b, context)
    if (hasSwappedImports(a, b, sourceNames)) return false
    const [baseChildren, headChildren] = [a, b].map(({ children }) => children.filter((child) => !isImport(child)))
    const parent = { ...a, children: baseChildren ?? [] }
    let next = 0
    for (const child of headChildren ?? []) {
      const [target, renameCount] = [parent.children[next], renamed.length]
      if (target && isPreserved(target, child, getChildContext(parent, next, context))) next++
      else if (isHarmless(child, a, context, !target)) renamed.length = renameCount
      else return false
    }
    return next === parent.children.length
  }

  if (!isPreserved(base, head, { depth: 0, callee: '', isExpected: false, isApi: false })) return false
  const [forward, backward] = [new Map(renamed), new Map(renamed.map(([a, b]) => [b, a]))]
  return renamed.every(([a, b]) => forward.get(a) === b && backward.get(b) === a)
}

/** Whether the edit to a fixture, snapshot or helper file may have changed or removed an assertion. */
export async function mayWeakenAssertions(
  file: ChangedFile,
  isData: boolean,
  sourceNames: SourceNames,
): Promise<boolean> {
  const { path, before, after } = file
  if (before === null || after === null) return after === null
  // An unread file is '' on both sides.
  if (before === after) return true
  const language = isData ? null : getLanguage(path)
  const isIntact =
    language &&
    (await withTrees(language.grammar, [before, after], ([base, head]) =>
      preservesAssertions(normalizeAst(before, [base]), normalizeAst(after, [head]), { sourceNames }),
    ))
  return isIntact === null ? getRemovedLines(file).length > 0 : !isIntact
}
