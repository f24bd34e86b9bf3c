import { posix } from 'node:path'
import type {
  Binding,
  ImportStatement,
  ModuleOutline,
  TopLevelStatement,
} from '../../languages/modules/module-outline.js'

/** A name that is no property, and the member that is read from it. A member such as `__dict__` exposes all others. */
const NAME_USE =
  /(?<![\p{ID_Continue}$])(?<!(?<!\.\.)\.)([\p{ID_Continue}$]+)(?:\.(?!__|default\b)([\p{ID_Continue}$]+))?/gu

/** A module's outline, with the nodes of the import graph that each part of it references. */
export interface LinkedModule {
  outline: ModuleOutline
  listTargets: (text: string) => ReadonlySet<string>
}

/** Returns the name by which a package's other modules import the file `path`. */
export const getModuleName = (path: string): string => posix.basename(path.replace(/(\/__init__)?\.py$/, ''))

/** What a change affects in one module. It only grows. */
export class ModuleImpact {
  /** Loading the module may behave differently, which affects all that load it. */
  isLoadAffected = false
  /** Some of the module's own code is affected, and not only a namespace that it imports. */
  isCodeAffected = false
  /** Each affected local `name`, and for a namespace `name.member` and `name.*`. */
  private readonly names = new Set<string>()
  private readonly wildcardExports = new Set<string>()
  private readonly unaffectedStatements: Map<TopLevelStatement, Set<string> | null>

  /** Without `module`, any impact affects the loading of `path`. */
  constructor(
    readonly path: string,
    private readonly module: LinkedModule | null,
  ) {
    this.unaffectedStatements = new Map(module?.outline.statements.map((statement) => [statement, null]))
  }

  /** A number that increases whenever the impact grows. */
  get version(): number {
    return this.names.size + Number(this.isCodeAffected) + Number(this.isLoadAffected) + this.wildcardExports.size
  }

  listExports(): Set<string> {
    const exports = this.module?.outline.exports
    const locals = new Set(this.names.values().map((name) => name.replace(/\..*/, '')))
    if (!exports) return locals
    const affected = new Set(exports.keys().filter((name) => locals.has(exports.get(name) ?? '')))
    const names = affected.union(this.wildcardExports)
    // The default import of a module that is compiled to CommonJS is its namespace.
    return names.size > 0 && !exports.has('default') ? names.add('default') : names
  }

  /** Whether `text`, a part of the module, uses an affected name. */
  isUsedBy(text: string): boolean {
    return this.names.size > 0 && !listUses(text).isDisjointFrom(this.names)
  }

  markLoadAffected(): void {
    this.isLoadAffected = this.isCodeAffected = true
  }

  /** Marks `names` as affected, and the statements that use them, directly or through others. */
  addNames(names: readonly string[]): void {
    for (const name of names) this.names.add(name)
    for (let version = -1; version !== this.version && this.names.size > 0 && !this.isLoadAffected;) {
      version = this.version
      for (const [statement, cachedUses] of this.unaffectedStatements) {
        const uses = cachedUses ?? listUses(statement.text)
        if (uses.isDisjointFrom(this.names)) this.unaffectedStatements.set(statement, uses)
        else this.markStatement(statement)
      }
    }
  }

  addSubmodule(name: string): void {
    if (this.module) this.addNames([name])
    else this.markLoadAffected()
  }

  /** Adds the impact of `dependency`, which this module references as any of the graph's `nodes`. */
  addDependency(dependency: ModuleImpact, nodes: ReadonlySet<string>, isImplicit: boolean): void {
    if (!this.module || (isImplicit && dependency.isLoadAffected)) return this.markLoadAffected()
    const { outline, listTargets } = this.module
    const isReferenced = ({ text }: { text: string }): boolean => !listTargets(text).isDisjointFrom(nodes)
    const parts = [...outline.imports, ...outline.statements.flatMap((statement) => [statement, ...statement.imports])]
    // The graph has an edge that the outline does not explain.
    if (!isImplicit && !parts.some(isReferenced)) return this.markLoadAffected()

    const exports = dependency.listExports()
    const isAffected = ({ imported }: Binding): boolean =>
      imported === null || imported === '*' || imported === getModuleName(dependency.path)
        ? exports.size > 0
        : exports.has(imported)
    const isLoaded = (statement: ImportStatement): boolean => !statement.isTypeOnly && isReferenced(statement)
    for (const { bindings } of outline.imports.filter(isLoaded)) {
      if (dependency.isLoadAffected) return this.markLoadAffected()
      for (const binding of bindings.filter(isAffected)) this.markBinding(binding, exports)
    }
    const isImportAffected = (statement: ImportStatement): boolean =>
      isLoaded(statement) && (dependency.isLoadAffected || statement.bindings.some(isAffected))
    // Any other reference, such as `require()`, a mock or a file name, may use the whole module.
    for (const statement of this.unaffectedStatements.keys())
      if (isReferenced(statement) || statement.imports.some(isImportAffected)) this.markStatement(statement)
    this.addNames([])
  }

  private markBinding({ local, imported }: Binding, exports: ReadonlySet<string>): void {
    if (local === '*') {
      const isReexport = this.module?.outline.exports
      for (const name of exports)
        if (!isReexport) this.names.add(name)
        else if (name !== 'default') this.wildcardExports.add(name)
    } else if (imported === '*') for (const member of [...exports, '*']) this.names.add(`${local}.${member}`)
    else this.names.add(local)
    // A runner can collect an imported test or fixture that no statement uses.
    if (local === '*' || imported !== '*') this.isCodeAffected = true
  }

  private markStatement(statement: TopLevelStatement): void {
    this.unaffectedStatements.delete(statement)
    this.isCodeAffected = true
    if (statement.hasSideEffect) this.isLoadAffected = true
    for (const name of statement.declaredNames) this.names.add(name)
  }
}

/** Lists each `name` in `text`, and also `name.member`, or `name.*` if no member is read. */
const listUses = (text: string): Set<string> =>
  new Set(text.matchAll(NAME_USE).flatMap(([, name = '', member = '*']) => [name, `${name}.${member}`]))
