import { homedir } from 'node:os'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import * as v from 'valibot'
import type { Git } from '../git/git.js'
import type { Variables } from '../process/variables.js'
import { quoteText } from '../util/format.js'
import { expandVariables, removeComments } from './installed/command-scripts.js'
import { isWithin, listAncestors, tryReadText, type DirectoryListing } from './installed/paths.js'

const BUILD_DIRECTORY_VARIABLES = [
  'CARGO_TARGET_DIR',
  'CARGO_BUILD_TARGET_DIR',
  'CARGO_BUILD_BUILD_DIR',
  'MIX_BUILD_ROOT',
  'MIX_BUILD_PATH',
]

const MAKEFILE = /^(GNUm|M|m)akefile$|\.mk$/
const MAKE_ASSIGNMENT = /^(?:export\s+)?(\w+)\s*(?::{0,2}|\?)=\s*(\S+)\s*$/gm
const MAKE_BUILD_VARIABLE = /(^|_)(build|out|output|obj|objs|target|dist)_?(dir|root|path)?$|^[BO]$/i

/** A rule that installs or publishes, with its recipe. Tests do not run it. */
const MAKE_INSTALL_RULE = /^[^\s:=]*(install|deploy|publish)[^:=\n]*:(?!=).*(\n(\t.*)?$)*/gim

/** Build files, each with the setting that names its output directory. No variable overrides these settings. */
const FIXED_SETTINGS: [file: RegExp, setting: RegExp][] = [
  [/^CMakePresets\.json$/, /"binaryDir"\s*:\s*"([^"]+)"/g],
  [/^tsconfig.*\.json$/, /"outDir"\s*:\s*"([^"]+)"/g],
  [/\.gradle(\.kts)?$/, /\bbuildDir(?:ectory)?(?:\s*=\s*|\.set\()(?:file\()?["']([^"']+)/g],
  [/^pom\.xml$/, /<build>\s*<directory>([^<]+)/g],
  [/^Directory\.Build\.props$|\.[cf]sproj$/, /<(?:ArtifactsPath|(?:Base)?(?:Intermediate)?OutputPath)>([^<]+)/g],
]

const CargoConfig = v.object({
  include: v.fallback(v.array(v.union([v.string(), v.object({ path: v.string() })])), []),
  build: v.optional(v.object({ 'target-dir': v.optional(v.string()), 'build-dir': v.optional(v.string()) }), {}),
})

export interface BuildDirectoryOptions {
  /** Runs in the checkout's root. */
  git: Git
  env: Variables
  directories: DirectoryListing[]
}

export interface BuildDirectoryResult {
  /** Overrides for the command's environment. */
  env: Variables
  /** An error message if a build directory outside the checkout cannot be replaced. */
  problem: string | null
}

const toPrivateDirectory = (root: string, name: string): string => join(root, '.git', name.toLowerCase())

function listFiles({ git, directories }: BuildDirectoryOptions, pattern: RegExp): string[] {
  return directories.flatMap(({ path, entries }) =>
    entries.filter(({ name }) => pattern.test(name)).map(({ name }) => join(git.cwd, path, name)),
  )
}

/** Replaces each build directory that a variable of `env` names outside the checkout at `root`. */
export function isolateBuildVariables(root: string, env: Variables): Variables {
  const shared = BUILD_DIRECTORY_VARIABLES.filter((name) => !isWithin(resolve(root, env[name] ?? ''), root))
  return Object.fromEntries(shared.map((name) => [name, toPrivateDirectory(root, name)]))
}

/** Overrides `build.target-dir` and `build.build-dir` where any of cargo's config files puts them outside. */
async function isolateCargo(options: BuildDirectoryOptions): Promise<Variables> {
  const { env } = options
  const root = options.git.cwd
  if (listFiles(options, /^Cargo\.toml$/).length === 0) return {}
  const { parse } = await import('smol-toml')
  const configDirectories = [
    ...listFiles(options, /^\.cargo$/),
    ...listAncestors(root).map((directory) => join(directory, '.cargo')),
    env['CARGO_HOME'] ?? join(env['HOME'] ?? homedir(), '.cargo'),
  ]
  const paths = new Set(configDirectories.flatMap((path) => [join(path, 'config'), join(path, 'config.toml')]))
  const overrides: Variables = {}
  // Set iteration also visits the included files that the loop adds.
  for (const path of paths) {
    let config: v.InferOutput<typeof CargoConfig>
    try {
      config = v.parse(CargoConfig, parse(tryReadText(path)))
    } catch {
      // cargo reports an invalid config file itself, and builds nothing.
      continue
    }
    for (const item of config.include) paths.add(resolve(dirname(path), typeof item === 'string' ? item : item.path))
    const isShared = (value: string | undefined): boolean =>
      value !== undefined &&
      !isWithin(
        resolve(path, '../..', value.replace('{workspace-root}', root).replace('{cargo-cache-home}', '/')),
        root,
      )
    if (isShared(config.build['target-dir']) && !env['CARGO_TARGET_DIR'] && !env['CARGO_BUILD_TARGET_DIR'])
      overrides['CARGO_TARGET_DIR'] = toPrivateDirectory(root, 'CARGO_TARGET_DIR')
    if (isShared(config.build['build-dir']) && !env['CARGO_BUILD_BUILD_DIR'])
      overrides['CARGO_BUILD_BUILD_DIR'] = toPrivateDirectory(root, 'CARGO_BUILD_BUILD_DIR')
  }
  return overrides
}

/** Whether `value` is one fixed directory outside the checkout. An unexpanded variable may differ per checkout. */
function isSharedDirectory(value: string, { git, env }: BuildDirectoryOptions): boolean {
  const directory = expandVariables(value, { ...env, PWD: git.cwd })
  return isAbsolute(directory) && !/[$%]|^\/dev\//.test(directory) && !isWithin(directory, git.cwd)
}

function formatProblem(file: string, directory: string, root: string): string {
  return (
    `${quoteText(file.slice(root.length + 1))} builds into ${quoteText(directory)}, outside the checkout, so this run ` +
    "could overwrite or reuse another commit's build. Use a build directory inside the project."
  )
}

/** Expands the makefiles' own variables in `value`, except build directories, which get their own override. */
function expandMakeVariables(value: string, definitions: Variables): string {
  return value.replace(/\$[({](\w+)[)}]/g, (reference, name: string) => {
    const { [name]: definition, ...remaining } = definitions
    return definition === undefined || MAKE_BUILD_VARIABLE.test(name)
      ? reference
      : expandMakeVariables(definition, remaining)
  })
}

/** Whether only installation rules in the makefile `text` use the variable `name`. */
function isInstallDirectory(name: string, text: string): boolean {
  const reference = new RegExp(`\\$[({]${name}[)}]`)
  return reference.test(text) && !reference.test(text.replace(MAKE_INSTALL_RULE, ''))
}

/** Overrides make's build directory variables through MAKEFLAGS, unless another file depends on their value. */
async function isolateMake(options: BuildDirectoryOptions): Promise<BuildDirectoryResult> {
  const { git, env } = options
  const overrides = new Set<string>()
  const texts = new Map(listFiles(options, MAKEFILE).map((file) => [file, removeComments(tryReadText(file))]))
  const allText = [...texts.values()].join('\n')
  const parseDefinitions = (text: string): Variables =>
    Object.fromEntries([...text.matchAll(MAKE_ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]))
  const sharedDefinitions = parseDefinitions(allText)
  for (const [file, text] of texts) {
    const definitions = { ...sharedDefinitions, ...parseDefinitions(text) }
    for (const [, name = '', source = ''] of text.matchAll(MAKE_ASSIGNMENT)) {
      if (!MAKE_BUILD_VARIABLE.test(name)) continue
      const value = expandMakeVariables(source, definitions)
      if (!isSharedDirectory(value, options) || isInstallDirectory(name, allText)) continue
      const pattern = value.replace(/^(~|\$[({]\w+[)}])\/(?=.)/, '/')
      const references = await git.tryReadText([
        'grep',
        '-hIF',
        '-e',
        pattern,
        '-e',
        source,
        '--',
        ':!*.md',
        ':!*.rst',
        ':!*Dockerfile*',
      ])
      if (references?.includes('\n')) return { env: {}, problem: formatProblem(file, value, git.cwd) }
      overrides.add(`${name}=${toPrivateDirectory(git.cwd, `make_${name}`).replaceAll(' ', '\\ ')}`)
    }
  }
  if (overrides.size === 0) return { env: {}, problem: null }
  return { env: { MAKEFLAGS: [env['MAKEFLAGS'] ?? '', ...overrides].join(' ') }, problem: null }
}

function checkFixedSettings(options: BuildDirectoryOptions): string | null {
  for (const [filePattern, setting] of FIXED_SETTINGS)
    for (const file of listFiles(options, filePattern).filter((path) => !/[/\\](fixtures?|testdata)[/\\]/.test(path)))
      for (const [, value = ''] of tryReadText(file).matchAll(setting))
        if (isSharedDirectory(value, options)) return formatProblem(file, value, options.git.cwd)
  return null
}

/** Replaces the build directories that configuration files name outside the checkout, which checkouts would share. */
export async function isolateConfiguredBuilds(options: BuildDirectoryOptions): Promise<BuildDirectoryResult> {
  const [cargo, make] = await Promise.all([isolateCargo(options), isolateMake(options)])
  return { env: { ...cargo, ...make.env }, problem: make.problem ?? checkFixedSettings(options) }
}
