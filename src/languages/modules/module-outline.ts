/** A name that an import statement defines. */
export interface Binding {
  /** `*` for every exported name, as in `export * from` and `from a import *`. */
  local: string
  /** `*` for the module's namespace, whose members are read as `local.member`. Null if any name may be read. */
  imported: string | null
}

export interface ImportStatement {
  /** Code from which `listReferences` finds the imported module. */
  text: string
  bindings: Binding[]
  isTypeOnly?: boolean
}

/** A top-level statement other than an import. */
export interface TopLevelStatement {
  /** Its code, without `imports`. */
  text: string
  declaredNames: string[]
  /** Whether evaluating it may throw, or have any effect but to define `declaredNames`. */
  hasSideEffect: boolean
  /** The import statements that are nested in it. */
  imports: ImportStatement[]
}

/** The top-level structure of a module. */
export interface ModuleOutline {
  imports: ImportStatement[]
  statements: TopLevelStatement[]
  /** The local name of each export. Null if every top-level name is exported. */
  exports: Map<string, string> | null
}

/** The part of a function that has no effect until the function is called. */
export interface FunctionBody {
  /** The name under which the runtime reports the function. */
  name: string
  startIndex: number
  endIndex: number
  /** Code that can replace the part, and keeps what is visible without a call. */
  stub: string
}
