import type { Node } from '../syntax/parser.js'
import type { FunctionBody, ModuleOutline } from './module-outline.js'

/** A dependency that a file declares. Paths are relative to the repository's root, and '.' is the root. */
export type ModuleReference =
  /** A module's path, with or without its extension. With `mayBeBuilt`, a missing module is the package's build output. */
  | { kind: 'path'; path: string; mayBeBuilt?: boolean }
  /**
   * A `/`-separated name, resolved through the aliases and, with `isPathSuffix`, as the end of a module's path. With
   * `isTopLevel`, its first segment is not in a directory that has an index file. It is void if a manifest names the
   * package `unlessPackage`.
   */
  | {
      kind: 'name'
      name: string
      isPathSuffix?: boolean
      isGuess?: boolean
      isTopLevel?: boolean
      unlessPackage?: string
    }
  /** The files that are compiled together in a directory. `includesTests` adds its test files. */
  | { kind: 'directory'; path: string; includesTests?: boolean }
  /** Any source file below a directory, as for an import that is computed at run time. */
  | { kind: 'tree'; path: string }
  /** Any source file of the enclosing package. */
  | { kind: 'package' }

/** A name that a manifest defines. The rest of an imported name that starts with it is appended to `path`. */
export interface ModuleAlias {
  name: string
  path: string
  /** What the resulting path denotes. A `package` may export any of its source files. */
  kind: 'path' | 'directory' | 'package'
}

/** How the files of a language depend on each other. It may report too many dependencies, and must not miss one. */
export interface ModuleSystem {
  /** The name, without extension, of the file that stands for its directory. */
  indexName?: string
  /** The paths of the manifests that mark the root of a package, or define aliases. */
  manifest: RegExp
  listAliases?(manifestPath: string, text: string): ModuleAlias[]
  /** Lists the packages that a manifest defines or depends on. */
  listPackageNames?(text: string): string[]
  listReferences(path: string, text: string): ModuleReference[]
  /** Lists the modules that are loaded before the file `path` without an import statement. */
  listImplicitPaths?(path: string): string[]
  /** Returns null if the module's names cannot be followed statically. */
  createOutline?: (root: Node) => ModuleOutline | null
  /** Lists the functions that a trace can identify by name, nested ones included. */
  listFunctionBodies?: (root: Node) => FunctionBody[]
  /** Matches the usual forms of a top-level import statement, globally. */
  importStatement?: RegExp
  /** Matches a file that declares a test, without parsing it. */
  testDeclaration: RegExp
  /** Matches a file that imports a test runner, or a library for assertions or mocks. */
  testLibrary: RegExp
}

/** Lists the text of the first group of each match of the global `pattern`. */
export const listCaptures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, capture = '']) => capture)
