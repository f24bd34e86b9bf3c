import { getLanguage } from '../../languages/index.js'
import { createFunctionFinder, DECLARATIONS, FUNCTIONS } from '../../languages/syntax/node-types.js'
import { findNodes, getFieldText } from '../../languages/syntax/nodes.js'
import { withTrees, type Node } from '../../languages/syntax/parser.js'
import { getAddedLines, getRemovedLines, pairByKey, type ChangedFile, type Line } from '../changed-file.js'

/** The minimum token similarity of a removed and an added declaration for one to be the other, renamed. */
const MIN_SIMILARITY = 0.5
const MAX_COMPARISONS = 100_000

export const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_]*/gu
const TOKEN = /[\p{L}\p{N}_]+|\S/gu

interface Declaration {
  name: string
  type: string
  text: string
}

/** Lists the declarations outside function bodies. */
function listDeclarations(root: Node): Declaration[] {
  const findEnclosingFunction = createFunctionFinder(root)
  return findNodes(root, [...FUNCTIONS, ...DECLARATIONS]).flatMap((node) => {
    const name = /[\p{L}\p{N}_]+$/u.exec(getFieldText(node, 'name') || getFieldText(node, 'left'))?.[0]
    return name && !findEnclosingFunction(node) ? { name, type: node.type, text: node.text } : []
  })
}

/** Lists the declarations whose name only one version of `file` has. */
async function diffDeclarations(file: ChangedFile): Promise<{ removed: Declaration[]; added: Declaration[] }> {
  const grammar = getLanguage(file.path)?.grammar ?? ''
  const [base = [], head = []] =
    (await withTrees(grammar, [file.before ?? '', file.after ?? ''], (roots) => roots.map(listDeclarations))) ?? []
  const edited = pairByKey(base, head, ({ text }) => text)
  return pairByKey(edited.removed, edited.added, ({ name }) => name)
}

/** Pairs each removed declaration with the most similar added one. Returns their names. */
function pairDeclarations(removed: Declaration[], added: Declaration[]): [string, string][] {
  if (removed.length * added.length > MAX_COMPARISONS) return []
  const tokenize = (declaration: Declaration): Declaration & { tokens: Set<string> } => {
    const tokens = new Set(declaration.text.match(TOKEN))
    tokens.delete(declaration.name)
    return { ...declaration, tokens }
  }
  const addedTokens = added.map(tokenize)
  const candidates = removed.map(tokenize).flatMap((base) =>
    addedTokens.flatMap((head) => {
      const score = (2 * base.tokens.intersection(head.tokens).size) / (base.tokens.size + head.tokens.size)
      return base.type === head.type && score >= MIN_SIMILARITY ? { base, head, score } : []
    }),
  )
  const paired = new Set<Declaration>()
  return candidates
    .sort((a, b) => b.score - a.score)
    .flatMap(({ base, head }): [string, string][] => {
      if (paired.has(base) || paired.has(head)) return []
      paired.add(base).add(head)
      return [[base.name, head.name]]
    })
}

const collectIdentifiers = (lines: Line[]): Set<string> =>
  new Set(lines.flatMap(({ text }) => text.match(IDENTIFIER) ?? []))

/**
 * Maps the old name of each declaration that `sources` rename to its new name, if a file of `tests` replaces the one
 * with the other. The old declaration is gone and the new one is new, so a swap to an existing function is no rename.
 */
export async function findIdentifierRenames(
  sources: readonly ChangedFile[],
  tests: readonly ChangedFile[],
): Promise<Map<string, string>> {
  const testEdits = tests.map((file) => ({
    removed: collectIdentifiers(getRemovedLines(file)),
    added: collectIdentifiers(getAddedLines(file)),
  }))
  const replacedNames = new Set(testEdits.flatMap(({ removed, added }) => (added.size > 0 ? [...removed] : [])))
  const code = sources.filter(({ path }) => getLanguage(path))
  const mayRename = (file: ChangedFile): boolean =>
    collectIdentifiers(getRemovedLines(file))
      .difference(collectIdentifiers(getAddedLines(file)))
      .values()
      .some((name) => replacedNames.has(name))
  if (!code.some(mayRename)) return new Map()

  const pairs: [string, string][] = []
  const [removedNames, addedNames] = [new Set<string>(), new Set<string>()]
  for (const file of code) {
    const { removed, added } = await diffDeclarations(file)
    for (const { name } of removed) removedNames.add(name)
    for (const { name } of added) addedNames.add(name)
    pairs.push(...pairDeclarations(removed, added))
  }
  // A name that one file loses and another gains was moved.
  const confirmed = pairs.filter(
    ([from, to]) =>
      !addedNames.has(from) &&
      !removedNames.has(to) &&
      testEdits.some(({ removed, added }) => removed.has(from) && added.has(to)),
  )
  const renames = new Map(confirmed)
  for (const [from, to] of confirmed) if (renames.get(from) !== to) renames.delete(from)
  return renames
}
