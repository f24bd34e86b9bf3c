import { listIdentifiers } from '../../languages/syntax/nodes.js'
import { getAddedLines, getRemovedLines, type ChangedFile, type Line } from '../changed-file.js'

/** The name in a declaration of a function, a type, a method, a top-level variable or an export. */
const DECLARATION =
  /\b(?:def|function|class|fn|func|struct|enum|interface|type)[ *]+(?:\([^()\n]*\) )?(\w+)|^(?:export |pub )?(?:const|let|var|static) (\w+)|^(?:(?:module\.)?exports\.)?(\w+)(?:: [^=\n]+)? = |\b(\w+)\([^()\n]*\)[^;()=\n]{0,200}\{$|\bas (\w+)(?= ?[,}])/gm
/** The words of an import that identify neither a module nor a member. */
const IMPORT_SYNTAX =
  /^([cm]?[jt]sx?|index|node|as|import|from|use|type|default|identifier|import_specifier|namespace_import|object_pattern)$/

const listOriginWords = (origin: string): Set<string> =>
  new Set(listIdentifiers(origin).filter((word) => !IMPORT_SYNTAX.test(word)))

const listDeclaredNames = (text: string | null): Set<string> =>
  new Set(Array.from(text?.matchAll(DECLARATION) ?? [], (match) => match.slice(1).join('')))

/** The names that a diff removes from and adds to source files, which can explain an edit to a test. */
export class SourceNames {
  /** The identifiers on removed lines, and on added lines. */
  readonly removed = new Set<string>()
  private readonly added = new Set<string>()
  private readonly baseDeclarations = new Set<string>()
  /** The names that a file no longer declares, and those that a file newly declares. */
  private readonly removedDeclarations = new Set<string>()
  private readonly addedDeclarations = new Set<string>()
  private readonly deletedPathWords = new Set<string>()
  private readonly changedPathWords = new Set<string>()

  constructor(sources: readonly ChangedFile[]) {
    const addAll = (target: Set<string>, names: Iterable<string>): void => {
      for (const name of names) target.add(name)
    }
    const listWords = (lines: Line[]): string[] => lines.flatMap(({ text }) => listIdentifiers(text))
    for (const file of sources) {
      const [before, after] = [listDeclaredNames(file.before), listDeclaredNames(file.after)]
      addAll(this.removed, file.before ? listWords(getRemovedLines(file)) : [])
      addAll(this.added, file.after ? listWords(getAddedLines(file)) : [])
      addAll(this.baseDeclarations, before)
      addAll(this.removedDeclarations, before.difference(after))
      addAll(this.addedDeclarations, after.difference(before))
      addAll(file.after === null ? this.deletedPathWords : this.changedPathWords, listIdentifiers(file.path))
    }
  }

  /** Whether either version of a changed source file declares `name`. */
  hasDeclaration(name: string): boolean {
    return this.baseDeclarations.has(name) || this.addedDeclarations.has(name)
  }

  hasAddedDeclaration(name: string): boolean {
    return this.addedDeclarations.has(name)
  }

  hasRemovedDeclaration(name: string): boolean {
    return this.removedDeclarations.has(name)
  }

  /** Whether the source may have renamed `from` to `to`. A swap to a declaration that the base has is no rename. */
  isRenamed(from: string, to: string): boolean {
    if (!this.removed.has(from)) return false
    if (this.addedDeclarations.has(to)) return true
    return !this.removedDeclarations.has(from) && this.added.has(to) && !this.baseDeclarations.has(to)
  }

  /** Whether the imports `from` and `to`, each a module and its member, are equal or follow a move in the source. */
  isMoved(from: string, to: string): boolean {
    const [before, after] = [listOriginWords(from), listOriginWords(to)]
    if (before.symmetricDifference(after).size === 0) return true
    const isRemoved = (word: string): boolean =>
      this.removedDeclarations.has(word) ||
      this.deletedPathWords.has(word) ||
      (this.removed.has(word) && !this.added.has(word))
    const isAdded = (word: string): boolean =>
      this.addedDeclarations.has(word) ||
      (!before.has(word) &&
        (this.changedPathWords.has(word) ||
          (this.added.has(word) && !this.removed.has(word) && !this.baseDeclarations.has(word))))
    return before.values().some(isRemoved) && (after.isSubsetOf(before) || after.values().some(isAdded))
  }
}
