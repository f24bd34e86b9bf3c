import { getLanguage } from '../../languages/index.js'
import type { OverlayFile } from '../../workspace/overlay.js'
import { splitLines } from '../changed-file.js'
import type { DiffPartition } from '../partition-diff.js'
import type { Diff } from '../read-diff.js'
import { extractLiterals } from '../special-cases/literals.js'
import { DATA_DIRECTORY } from '../tests/test-file-diff.js'
import { findIdentifierRenames, IDENTIFIER } from './identifiers.js'
import { listModuleNameRenames, listSpecifierRenames, type ModuleMove } from './modules.js'

/** A line whose strings name modules or their members, and are not expected values. */
const LOADS_BY_NAME =
  /\b(import\w*|from|use|require\w*|patch|mock|doMock|spyOn|stub|setattr)\b|^\s*(\w+ )?"[\w./-]+"\s*$/

interface Renames {
  identifiers: ReadonlyMap<string, string>
  moves: readonly ModuleMove[]
}

/** Creates a function that replaces, in a line, the specifiers of moved modules that `claimedText` spells anew. */
function createSpecifierReplacer(
  moves: readonly ModuleMove[],
  path: string,
  claimedText: string,
): (line: string) => string {
  const toPattern = (specifier: string): string => String.raw`(?<![\w-])${RegExp.escape(specifier)}(?![\w-])`
  const pairs = listSpecifierRenames(moves, path).filter(
    ([from, to]) => /\W/.test(from + to) && (claimedText === '' ? from.startsWith('.') : claimedText.includes(to)),
  )
  if (pairs.length === 0) return (line) => line
  const [replacements, pattern] = [
    new Map(pairs.toReversed()),
    new RegExp(pairs.map(([from]) => toPattern(from)).join('|')),
  ]
  return (line) => line.replace(pattern, (from) => replacements.get(from) ?? from)
}

/** Applies `renames` to the lines of `text`, an earlier test file, that `claimedText` does not have. */
function renameInText(path: string, text: string, claimedText: string, renames: Renames): string {
  const claimedLines = new Set(splitLines(claimedText).map((line) => line.text))
  const [code = '', claimedCode = ''] = [text, claimedText].map((version) => extractLiterals(version, path).maskedCode)
  const [names, claimedNames] = [new Set(code.match(IDENTIFIER)), new Set(claimedCode.match(IDENTIFIER))]
  const claimedWords = new Set(claimedText.match(IDENTIFIER))
  const moduleNames = listModuleNameRenames(renames.moves).filter(([, to]) => claimedWords.has(to) && !names.has(to))
  const identifiers = new Map([...moduleNames, ...renames.identifiers])
  const replaceSpecifiers = createSpecifierReplacer(renames.moves, path, claimedText)
  const renameLine = (line: string, offset: number): string => {
    if (claimedLines.has(line.trim())) return line
    const loadsByName = LOADS_BY_NAME.test(line)
    const replaceNames = (target: string, shouldReplace: (name: string, index: number) => boolean): string =>
      target.replace(IDENTIFIER, (name, index: number) =>
        identifiers.has(name) && shouldReplace(name, index) ? (identifiers.get(name) ?? name) : name,
      )
    const isCode = (name: string, index: number): boolean => code.startsWith(name, offset + index)
    const moved = loadsByName ? replaceSpecifiers(line) : line
    const exact = [replaceNames(line, isCode), ...(loadsByName ? [moved, replaceNames(moved, () => true)] : [])].find(
      (candidate) => claimedLines.has(candidate.trim()),
    )
    if (exact !== undefined) return exact
    // A name that the claimed file still uses also denotes something else, so its context must match.
    const isRenamed = (name: string, index: number): boolean => {
      const context = /[\p{L}\p{N}_]*\W*$/u.exec(line.slice(Math.max(0, index - 100), index))?.[0].trimStart() ?? ''
      const hasContext = (other = ''): boolean => claimedCode.includes(context + other)
      return !claimedNames.has(name) || (hasContext(identifiers.get(name)) && !hasContext(name))
    }
    if (moved !== line) return replaceNames(moved, (name) => renames.identifiers.has(name) && !claimedWords.has(name))
    return replaceNames(line, (name, index) => isCode(name, index) && isRenamed(name, index))
  }
  let offset = 0
  return text
    .split('\n')
    .map((line) => renameLine(line, (offset += line.length + 1) - line.length - 1))
    .join('\n')
}

/**
 * Returns the files of the base's overlay with the change's own renames of declarations and modules applied, so that
 * the earlier tests load against the claimed code.
 */
export async function applyRenames(diff: Diff, partition: DiffPartition): Promise<OverlayFile[]> {
  const isCode = ({ path }: { path: string }): boolean => !!getLanguage(path) && !DATA_DIRECTORY.test(path)
  const editedTests = partition.tests.filter((file) => isCode(file) && file.before && file.after)
  if (editedTests.length === 0 || partition.sources.length === 0) return partition.baseOverlay.files
  const sourcePaths = new Set(partition.sources.map(({ path }) => path))
  const moves = [...diff.renames].flatMap(([to, from]): ModuleMove[] => (sourcePaths.has(to) ? [[from, to]] : []))
  const renames = { identifiers: await findIdentifierRenames(partition.sources, editedTests), moves }
  if (renames.identifiers.size + moves.length === 0) return partition.baseOverlay.files

  const files = new Map(diff.files.map((file) => [file.path, file]))
  const newPaths = new Map([...diff.renames].map(([to, from]) => [from, to]))
  return partition.baseOverlay.files.map((overlayFile) => {
    const { path, blob } = overlayFile
    const text = blob && ('content' in blob ? blob.content : blob.mode === '100644' ? files.get(path)?.before : null)
    // A file that is not valid UTF-8 could not be written back unchanged.
    if (!text || text.includes('\uFFFD') || !isCode(overlayFile)) return overlayFile
    const content = renameInText(path, text, files.get(newPaths.get(path) ?? path)?.after ?? '', renames)
    return content === text ? overlayFile : { ...overlayFile, blob: { content } }
  })
}
