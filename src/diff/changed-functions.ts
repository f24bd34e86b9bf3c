import { getLanguage } from '../languages/index.js'
import { isPragma } from '../languages/modules/javascript-outline.js'
import type { FunctionBody } from '../languages/modules/module-outline.js'
import type { ModuleSystem } from '../languages/modules/module-system.js'
import { findNodes } from '../languages/syntax/nodes.js'
import { withTrees, type Node } from '../languages/syntax/parser.js'
import type { ChangedFile } from './changed-file.js'
import { listChangedNames } from './imports/changed-names.js'
import { ModuleImpact } from './imports/module-impact.js'

/** The names of the functions that enclose a function, and then its own. */
export type FunctionPath = string[]

interface SplitModule {
  /** The code without comments, and with a stub for each function body. */
  skeleton: string
  /** The same for each function body, by its path joined with spaces. */
  bodies: Map<string, string>
}

/** Returns the range of `comment` in `text`, with the whitespace before it if it ends its line. */
function toCommentRange(text: string, { startIndex, endIndex }: Node): FunctionBody {
  if (!/[\r\n]/.test(text.charAt(endIndex))) return { name: '', startIndex, endIndex, stub: ' ' }
  while (/\s/.test(text.charAt(startIndex - 1))) startIndex--
  return { name: '', startIndex, endIndex, stub: '' }
}

function splitModule(text: string, root: Node, functions: FunctionBody[]): SplitModule {
  const comments = findNodes(root, ['comment'])
    .filter((comment) => !isPragma(comment))
    .map((comment) => toCommentRange(text, comment))
  const ranges = [...functions, ...comments].toSorted((a, b) => b.startIndex - a.startIndex || a.endIndex - b.endIndex)
  const bodies = new Map<string, string>()
  const extractCode = (path: FunctionPath, position: number, endIndex: number): string => {
    let code = ''
    for (let range = ranges.at(-1); range && range.startIndex < endIndex; range = ranges.at(-1)) {
      ranges.pop()
      code += text.slice(position, range.startIndex) + range.stub
      position = range.endIndex
      if (range.name === '') continue
      const key = [...path, range.name].join(' ')
      bodies.set(key, `${bodies.get(key) ?? ''}\0${extractCode(key.split(' '), range.startIndex, range.endIndex)}`)
    }
    return code + text.slice(position, endIndex)
  }
  return { skeleton: extractCode([], 0, text.length), bodies }
}

/** Follows a change outside the function bodies to the names that it affects. Returns null if it can leave the module. */
async function followTopLevelChange(
  path: string,
  grammar: string,
  system: ModuleSystem,
  skeletons: [string, string],
): Promise<ModuleImpact | null> {
  const [before, after] =
    (await withTrees(grammar, skeletons, (roots) => roots.map((root) => system.createOutline?.(root)))) ?? []
  const names = before && after && listChangedNames(system, before, after)
  if (!names) return null
  const impact = new ModuleImpact(path, { outline: after, listTargets: () => new Set() })
  impact.addNames(names)
  return impact.isLoadAffected || impact.listExports().size > 0 ? null : impact
}

/**
 * Lists the functions of `file` that may behave differently. Returns null if its change can matter to code that loads
 * the module and calls none of them.
 */
export async function listChangedFunctions(file: ChangedFile): Promise<FunctionPath[] | null> {
  const { grammar, modules: system } = getLanguage(file.path) ?? {}
  const listBodies = system?.listFunctionBodies
  if (!grammar || !listBodies || !file.before || !file.after) return null
  const texts = [file.before, file.after]
  const [before, after] =
    (await withTrees(grammar, texts, (roots) =>
      roots.map((root, index) => splitModule(texts[index] ?? '', root, listBodies(root))),
    )) ?? []
  if (!before || !after) return null
  const impact =
    before.skeleton === after.skeleton
      ? undefined
      : await followTopLevelChange(file.path, grammar, system, [before.skeleton, after.skeleton])
  if (impact === null) return null
  // A function that only one side has is part of a change to what encloses it.
  return [...after.bodies].flatMap(([key, code]) =>
    before.bodies.has(key) && (before.bodies.get(key) !== code || impact?.isUsedBy(code)) ? [key.split(' ')] : [],
  )
}
