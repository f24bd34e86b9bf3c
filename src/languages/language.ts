import type { ModuleSystem } from './modules/module-system.js'
import type { MutantSchema } from './schemas/schema.js'
import type { Node } from './syntax/parser.js'
import type { SplitFile } from './syntax/split-file.js'

/** An imported name. `name` is '' for a side-effect or wildcard import. */
export interface Binding {
  name: string
  from: string
}

/** The classification of a statement in a test file. */
export type StatementCategory =
  | { kind: 'test'; name: string; body: Node | null }
  /** Contains tests. A loop or a condition around tests is a suite whose `name` is ''. */
  | { kind: 'suite'; name: string; body: Node }
  | { kind: 'import'; bindings: Binding[] }
  /** A declaration, which affects only code that references it. A method outside its type has a `receiver`. */
  | { kind: 'helper'; names: string[]; receiver?: string }
  /** Affects every test of its own suite or file, and no other. */
  | { kind: 'hook' }
  /** A hook that decides which tests run. */
  | { kind: 'setting'; what: string }
  | { kind: 'other' }

/** Support for tests that are declared inside source files. */
interface InlineTests {
  /** Checks `text` without parsing it. */
  mayContainTests: (text: string) => boolean
  /** Returns `text` from its first test to its end, or '' if it has no test. */
  getTestSuffix(text: string): string
  /** Lists the possible paths of the test-only modules that `versions` of the file `path` declare. */
  listTestModules?(path: string, versions: readonly string[]): string[]
  /** Finds the regions of `text` that are compiled only for tests. */
  splitFile(root: Node, text: string): SplitFile
}

/**
 * Describes one language. To add one, write a module, list it in index.ts, and ship its grammar in .ci/grammars.mjs.
 * The `skip`, `focus` and `checks` patterns are matched against code whose comments and strings are masked.
 */
export interface Language {
  /** The name of the tree-sitter grammar. */
  grammar: string
  extensions: readonly string[]
  /** The file names in which runners discover tests. Default: any. */
  testFileName?: RegExp
  /** Paths of build scripts, which tests are not expected to cover. */
  buildScript?: RegExp
  /** A suite's header, or a statement in a suite or a file, that brings in tests or members declared elsewhere. */
  inheritance?: RegExp
  /** A declaration that the runner injects by name, and that overrides one of an outer scope. */
  fixture?: RegExp
  /** Whether a test can use the variables of its package without importing them. */
  hasPackageScope?: boolean
  /** Whether a file can be a test without declaring one. */
  runsAsScript?: boolean
  /** Absent if files are loaded without import statements, as by an autoloader. */
  modules?: ModuleSystem
  /** `attributes` is the text of the attributes or comments attached to the statement. */
  classifyStatement(node: Node, attributes: string): StatementCategory
  /** Whether `node` is attached to the next statement. */
  isLeadingAttribute?(node: Node): boolean
  /** Comments that a compiler or a runner interprets. */
  directive?: RegExp
  /** Whether a second test of the same name replaces the first. */
  allowsRedefinition?: boolean
  /** A function that has the form of a test, whatever its name and attributes. */
  testForm?: RegExp
  /** A call that starts a subtest. */
  subtest?: RegExp
  /** A top-level hook that may apply to the tests of other files, unless its name is imported. */
  globalHook?: RegExp
  /** A setting that applies to the tests of other files. */
  globalSetting?: RegExp
  /** A statement that runs only when its file is the entry point. */
  mainGuard?: RegExp
  inlineTests?: InlineTests
  /** Matches documentation that may contain doctests: group `text`, and group `name` for the documented item. */
  doctestBlock?: RegExp
  /** The start of a comment or attribute that suppresses a linter, a type checker or coverage. */
  suppression: RegExp
  /** Expressions that tell whether tests are running, other than reads of a runner's `testVariables`. */
  testDetection: readonly RegExp[]
  /** Expressions that read the call stack, or the name of the executable or thread. */
  callerInspection?: RegExp
  /** The definition of an equality that holds for every value. */
  constantEquality?: RegExp
  /** A comment or attribute that switches a linter, a type checker or coverage off for its whole file. */
  fileSuppression?: RegExp
  /** An attribute that makes lint warnings fail the build. */
  lintEnforcement?: RegExp
  /** Used to detect tests that cannot observe the project's code. */
  doubles?: {
    /** Global patterns for code that replaces the function `name` of the optional `receiver`. */
    stubs: readonly RegExp[]
    /** A statement that replaces the module in group 1. */
    moduleMock?: RegExp
    /** Built-in names and modules that neither load project code nor do I/O. */
    standardName: RegExp
    /** Matches a test file in which project code can act without being named. */
    loadsImplicitly?: RegExp
    /** Whether a project can add methods to built-in types. */
    hasExtensionMethods?: boolean
  }
  /** Statements that replace a part of an assertion library. */
  assertionPatches?: readonly RegExp[]
  /** Used to detect hard-coded test values. */
  literals: {
    /** Built by `createLexer`. */
    lexer: RegExp
    /** A line after which a string is a docstring. */
    docstringHeader?: RegExp
    /** Whether `input.key` can read a key that nothing declares. */
    hasDynamicFields?: boolean
    /** Calls whose regex argument has delimiters inside its quotes. */
    delimitedRegexCall?: RegExp
    /** Replace functions whose first argument is the text to change. */
    subjectFirstCall?: RegExp
    /** For maps that are filled by calls. `countRows` returns null if `table` has one child per entry. */
    mapCalls?: {
      nodeType: string
      listRows(call: Node): { node: Node; result: string; table: Node }[]
      countRows(table: Node): number | null
    }
  }
  skip: {
    /** Whether a runner's flag runs the skipped tests. */
    canRunOnRequest?: boolean
    /** Whether a test passes if its subtests are all skipped. Its result counts only the others. */
    passesParent?: boolean
    /** An annotation on a test or a suite, outside its body. */
    annotation?: RegExp
    /** A statement that skips the test that runs it. */
    call?: RegExp
    /** The annotations and calls that take a condition. */
    conditional?: RegExp
  }
  focus?: RegExp
  assertions: {
    /** Assertions specific to this language. */
    pattern?: RegExp
    /** Lists the names through which `test` accesses its runner, fixtures or superclass. */
    listContextNames?: (test: Node) => string[]
    /** Whether a call with no receiver may reach a helper that the file neither declares nor imports. */
    hasImplicitReceiver?: boolean
    /** Lists the statements of `body` that assert asynchronously, and that `test` does not wait for. */
    listUnawaited?: (test: Node, body: Node) => Node[]
  }
  /** Templates for mutations that compile. */
  mutation: {
    /** A statement that throws, without making the following code unreachable for the compiler. */
    throwStatement: string
    /** Adds `throwStatement` to a function whose `body` is one expression. */
    wrapWithThrow?(body: string): string
    notOperator: string
    /** Returns an expression that evaluates `condition`, and gives `value`. Default: with `&&` or `||`. */
    forceCondition?(condition: string, value: boolean): string
    /** Absent if each mutant must be written to disk, and run with the whole command. */
    schema?: MutantSchema
    /** Returns a no-op replacement for `statement`. */
    disableStatement(statement: string): string
    /** Returns a replacement of the declared `type` for `value`, or null if none is known to compile. */
    getEmptyValue(type: string, value: string): string | null
    returnsLastValue?: boolean
    /** The text that a file must start with to be parsed as code. */
    filePrefix?: string
    /** A directive that excludes a file from some builds. */
    buildConstraint?: RegExp
  }
}

export const OTHER: StatementCategory = { kind: 'other' }
export const HOOK: StatementCategory = { kind: 'hook' }
/** Creates the category of a statement in a test file that declares `names` and is no test. */
export const createHelper = (...names: string[]): StatementCategory => ({ kind: 'helper', names })
