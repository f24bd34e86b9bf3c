import { posix } from 'node:path'
import { getLanguage } from '../../languages/index.js'

/** The separators of a qualified module name, in all languages. */
const SEPARATORS = ['/', '.', '::', '\\']

/** The path of a moved source file, at the base and in the claimed commit. */
export type ModuleMove = readonly [from: string, to: string]

const removeExtension = (path: string): string => path.slice(0, path.length - posix.extname(path).length)

/** Lists the ways in which the file `testPath` may spell each moved module, with the new spelling, longest first. */
export function listSpecifierRenames(moves: readonly ModuleMove[], testPath: string): [string, string][] {
  const toRelative = (path: string): string => posix.relative(`/${posix.dirname(testPath)}`, `/${path}`)
  const addDotPrefix = (path: string): string => (path.startsWith('.') ? path : `./${path}`)
  const pairs = moves.flatMap(([from, to]): [string, string][] => {
    if (getLanguage(from)?.modules !== getLanguage(testPath)?.modules) return []
    // A specifier may have the extension, omit it, or name the directory of a package or an index file.
    return [(path: string) => path, removeExtension, posix.dirname].flatMap((toModule): [string, string][] => {
      const [before, after] = [toModule(from), toModule(to)]
      const [beforeSegments, afterSegments] = [before.split('/'), after.split('/')]
      const firstDifference = beforeSegments.findIndex((segment, index) => segment !== afterSegments[index])
      const suffixes = beforeSegments
        .slice(0, firstDifference + 1)
        .flatMap((_, start) =>
          SEPARATORS.map((separator): [string, string] => [
            beforeSegments.slice(start).join(separator),
            afterSegments.slice(start).join(separator),
          ]),
        )
      return [[addDotPrefix(toRelative(before)), addDotPrefix(toRelative(after))], ...suffixes]
    })
  })
  return pairs
    .filter(([from, to]) => from !== to && /\w/.test(from) && to !== '')
    .sort(([a], [b]) => b.length - a.length)
}

/** Maps the old name of each renamed module to its new name, by which Python, Rust and Go code refers to it. */
export function listModuleNameRenames(moves: readonly ModuleMove[]): [string, string][] {
  return moves.flatMap(([from, to]): [string, string][] => {
    const [before = [], after = []] = [from, to].map((path) => removeExtension(path).split('/').toReversed())
    return before.flatMap((name, index) => {
      const newName = after[index]
      return newName && !after.includes(name) && !before.includes(newName) ? [[name, newName] as [string, string]] : []
    })
  })
}
