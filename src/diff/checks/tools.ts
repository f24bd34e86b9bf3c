import { RUNNERS } from '../../runners/index.js'
import { joinPatterns } from '../../runners/output/lines.js'

/**
 * How a setting is loosened:
 * - `minimum`, `severity`: it is lowered or removed. `maximum`: it is raised or removed.
 * - `tolerance`: it is raised or switched on.
 * - `included`: the list loses a rule. `excluded`: it gains one. `excludedPaths`: it gains a changed source file.
 * - `presets`: the list loses a preset, and gains none.
 */
export type SettingKind =
  'minimum' | 'maximum' | 'severity' | 'tolerance' | 'included' | 'excluded' | 'excludedPaths' | 'presets'

/** A linter, type checker or coverage tool. */
export interface Tool {
  name: string
  /** The names of the files that hold its settings. */
  fileName?: RegExp
  /** The start of the keys of its settings in a `SHARED_FILE`. */
  section?: RegExp
  /** Matches a command or script that may make it read the settings. */
  usedBy?: RegExp
  /** Whether each file is a configuration of its own. Otherwise the files of a directory are compared together. */
  isPerFile?: boolean
  /** The settings that `strict: true` switches on. */
  impliedByStrict?: RegExp
  /** Whether removing the rule or preset `name`, which had `value`, from a file that now has `text` checks no less. */
  isRedundant?: (name: string, text: string, value: string) => boolean
  /** Whether `settings` switch `rule` on. The exclusion of a rule that is off loosens nothing. */
  isRuleEnabled?: (rule: string, settings: readonly { name: string; value: string }[]) => boolean
  /** Patterns for dotted keys. The matched text is the setting's name, which identifies it across files and formats. */
  keys: Partial<Record<SettingKind, RegExp>>
}

/** Files with a section for each of several tools. */
export const SHARED_FILE = /^(pyproject\.toml|setup\.cfg|tox\.ini|package\.json|Cargo\.toml)$/

const RUNNER_THRESHOLD = joinPatterns(RUNNERS.map(({ coverageThresholdKey }) => coverageThresholdKey))
/** Linters that golangci-lint has removed, or moved to its formatters. */
const RETIRED_GO_LINTER =
  /^((mega|struct|var|style|type)check|deadcode|exportloopref|gas|gci|gofu?mp?t|goimports|golines|golint|gomnd|gosimple|interfacer|maligned|scopelint|tenv)$/
const GO_LINTER_PRESET = /^(bugs|comment|complexity|error|format|import|metalinter|module|performance|sql|style|test)$/
const DEFAULT_GO_LINTER = /^(errcheck|govet|ineffassign|staticcheck|unused)$/

function isGoLinterEnabled(linter: string, settings: readonly { name: string; value: string }[]): boolean {
  const hasValue = (key: string, ...values: string[]): boolean =>
    settings.some(({ name, value }) => name === `linters.${key}` && values.includes(value))
  if (hasValue('disable', linter)) return false
  const hasPreset = settings.some(({ name }) => name === 'linters.presets')
  if (hasPreset || hasValue('enable', linter) || hasValue('default', 'all', 'fast') || hasValue('enable-all', 'true'))
    return true
  return DEFAULT_GO_LINTER.test(linter) && !hasValue('default', 'none') && !hasValue('disable-all', 'true')
}

const createPythonPattern = (programs: string): RegExp => new RegExp(String.raw`\b(${programs}|tox|nox|pre-commit)\b`)

export const TOOLS: readonly Tool[] = [
  {
    name: 'coverage',
    fileName: /^(jest|vitest|vite)\.config\.\w+$/,
    section: /^jest\b/,
    keys: {
      minimum: new RegExp(`(${RUNNER_THRESHOLD.source}).*`),
      severity: /\b(collectCoverage|coverage\.enabled|typecheck\.enabled)$/,
      excludedPaths: /\b(coveragePathIgnorePatterns|coverage\.exclude)$/,
    },
  },
  {
    name: 'nyc',
    fileName: /^(\.(nyc|c8)rc(\.\w+)?|\.?(nyc|c8)\.config\.\w+)$/,
    section: /^(nyc|c8)\b/,
    usedBy: /\b(nyc|c8)\b/,
    keys: {
      minimum: /(?<!watermarks\.)\b(lines|functions|branches|statements)$/,
      severity: /\b(check-?coverage|100)$/i,
      excludedPaths: /\bexclude$/,
    },
  },
  {
    name: 'coverage.py',
    fileName: /^\.coveragerc(\.toml)?$/,
    section: /^(tool\.)?coverage\b/,
    usedBy: createPythonPattern('pytest|coverage'),
    keys: { minimum: /\bfail_under$/, excludedPaths: /\bomit$/ },
  },
  {
    name: 'codecov',
    fileName: /^\.?codecov\.ya?ml$/,
    keys: {
      minimum: /\b(project|patch)\..*\btarget$/,
      tolerance: /\b(project|patch)\..*\b(threshold|informational)$/,
      severity: /(?<=\bstatus\.)(project|patch)(\.\w+\.enabled)?$/,
      excludedPaths: /^ignore$/,
    },
  },
  {
    name: 'typescript',
    fileName: /^[tj]sconfig[\w.-]*\.json$/,
    usedBy: /\b(tsc|tsgo|tsd|ts-jest|ts-node|typecheck)\b/,
    isPerFile: true,
    impliedByStrict: /^(strict\w|noImplicit(Any|This)|useUnknown)/,
    keys: {
      severity:
        /(?<=^compilerOptions\.)(strict\w*|no(Implicit|Unused|Unchecked|Fallthrough)\w+|useUnknown\w+|exactOptional\w+|checkJs)$/,
      tolerance: /(?<=^compilerOptions\.)(noCheck|suppress\w+Errors)$/,
      excludedPaths: /^exclude$/,
      presets: /^extends$/,
    },
  },
  {
    name: 'eslint',
    fileName: /^(\.(es|ox)lintrc(\.\w+)?|(es|ox)lint\.config\.\w+|\.eslintignore)$/,
    section: /^eslint(Config|Ignore)\b/,
    usedBy: /\b(es|ox)lint\b/,
    isRedundant: (name) => /prettier/i.test(name),
    keys: {
      severity: /(?<=\b(rules|categories)\.)[^.]+$/,
      excludedPaths: /(?<!\brules\..*)\b(ignores?|ignorePatterns|globalIgnores|eslintIgnore)$/,
      presets: /\bextends$/,
    },
  },
  {
    name: 'biome',
    fileName: /^biome\.jsonc?$/,
    usedBy: /\bbiome\b/,
    isRedundant: (name) => name === 'linter.enabled' || name === 'recommended',
    keys: {
      severity: /(?<=\blinter\.rules\.)\w+(\.\w+)?(?=(\.level)?$)|\blinter\.enabled$/,
      excludedPaths: /\b(files|linter)\.ignore$/,
    },
  },
  {
    name: 'mypy',
    fileName: /^\.?mypy\.ini$/,
    section: /^(tool\.)?mypy\b/,
    usedBy: createPythonPattern('mypy'),
    impliedByStrict: /^(?!strict$|warn_unreachable|disallow_any_(expr|explicit|decorated|unimported))/,
    keys: {
      severity: /\b(strict\w*|disallow_\w+|warn_\w+|check_untyped_defs)$/,
      tolerance: /\b(ignore_errors|allow_(untyped|incomplete|any)\w+)$/,
      excluded: /\bdisable_error_code$/,
      excludedPaths: /\bexclude$/,
    },
  },
  {
    name: 'pyright',
    fileName: /^pyrightconfig\.json$/,
    section: /^tool\.(based)?pyright\b/,
    usedBy: createPythonPattern('(based)?pyright'),
    isRedundant: (name, _text, value) => name === 'typeCheckingMode' && value !== 'strict',
    keys: { severity: /\b(typeCheckingMode|report[A-Z]\w+)$/, excludedPaths: /\b(exclude|ignore)$/ },
  },
  {
    name: 'ruff',
    fileName: /^\.?ruff\.toml$/,
    section: /^tool\.ruff\b/,
    usedBy: createPythonPattern('ruff'),
    keys: { excluded: /per-file-ignores|\bignore$/, included: /\bselect$/, excludedPaths: /(?<!format\.)\bexclude$/ },
  },
  {
    name: 'flake8',
    fileName: /^\.flake8$/,
    section: /^(tool\.)?flake8\b/,
    usedBy: createPythonPattern('flake8'),
    keys: { excluded: /per.file.ignores$|ignore$/, included: /select$/, excludedPaths: /exclude$/ },
  },
  {
    name: 'pylint',
    fileName: /^\.?pylintrc$/,
    section: /^(tool\.)?pylint\b/,
    usedBy: createPythonPattern('pylint'),
    keys: { excluded: /\bdisable$/, minimum: /\bfail.under$/ },
  },
  {
    name: 'golangci',
    fileName: /^\.golangci\.\w+$/,
    usedBy: /\bgolangci-lint\b/,
    isRedundant: (name, text) =>
      RETIRED_GO_LINTER.test(name) ||
      /^(none|standard|true|false)$/.test(name) ||
      // Version 2 has no presets of linters, and lists their members instead.
      (GO_LINTER_PRESET.test(name) && /^version:/m.test(text)) ||
      (DEFAULT_GO_LINTER.test(name) && !/default: *['"]?none|disable-all: *true/.test(text)),
    isRuleEnabled: isGoLinterEnabled,
    keys: {
      included: /^linters\.(enable|default|(en|dis)able-all|presets)$/,
      excluded: /^linters\.disable$|(?<=exclu[\w.-]+rules\.)linters$/,
      excludedPaths: /\b((skip|exclude)-(dirs|files)|exclusions\.paths)$/,
    },
  },
  {
    name: 'clippy',
    section: /^(workspace\.)?lints\b/,
    usedBy: /\bclippy\b/,
    keys: { severity: /\b(clippy|rust)\.[\w-]+(?=(\.level)?$)/ },
  },
  {
    name: 'rubocop',
    fileName: /^\.rubocop\.yml$/,
    usedBy: /\brubocop\b/,
    keys: { severity: /^.+\.Enabled$/, excludedPaths: /^.+\.Exclude$/ },
  },
]

/** Limits that are passed as options in scripts and CI steps, or set by a build file. */
export const OPTIONS: Tool = {
  name: 'options',
  fileName: /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|\.?pytest\.(ini|toml)|pom\.xml|build\.gradle(\.kts)?|\.simplecov)$/,
  keys: {
    minimum: new RegExp(
      `^(?=--).*(${RUNNER_THRESHOLD.source}).*|^--(fail-under[\\w-]*|lines|functions|branches|statements)$|^minimum.*`,
    ),
    maximum: /^--max-warnings$/,
    included: /^--deny$/,
    excluded: /^--allow$/,
  },
}
