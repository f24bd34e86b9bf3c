import { isBuiltin } from 'node:module'
import { posix } from 'node:path'
import { parse } from 'jsonc-parser'
import { listJavascriptFunctionBodies } from './javascript-functions.js'
import { outlineJavascriptModule } from './javascript-outline.js'
import { listCaptures, type ModuleAlias, type ModuleReference, type ModuleSystem } from './module-system.js'

const SPECIFIER =
  /\b(?:from|import|require|resolve|(?:require|import)(?:Actual|Mock)|(?:un|do)?[mM]ock)\s*(?:\(\s*(?:\/\*.{0,200}?\*\/\s*)?)?['"`]([^'"`\s$*]+)['"`](?!\s*\+)/g
/** Any other relative path may be loaded too, as by `proxyquire` or a worker. */
const RELATIVE_PATH = /['"`](\.\.?\/[^'"`\s$*]*\w)['"`]/g
/** An import whose specifier is computed. The group is the directory that it starts with, if any. */
const COMPUTED_IMPORT =
  /(?<![\w.$])(?:import|require|import\.meta\.glob|require\.context)\(\s*(?!['"`][^'"`$*]*['"`]\s*[,)]|[\s/)])\[?(?:['"`](\.[^'"`$*]*\/))?/g

function toReference(directory: string, specifier: string): ModuleReference[] {
  const name = specifier.replace(/\?.*/, '')
  if (/^\.\.?(\/|$)/.test(name)) return [{ kind: 'path', path: posix.join(directory, name), mayBeBuilt: true }]
  if (isBuiltin(name)) return []
  // A bundler's configuration may define `@/a/b` or `~lib/a`, and a base URL `a/b`.
  const unprefixed = /^[@~#$][^/]*\/(.+)/.exec(name)?.[1]
  const reference: ModuleReference = { kind: 'name', name, isPathSuffix: true }
  if (!unprefixed) return [reference]
  const unlessPackage = name.split('/', 2).join('/')
  return [reference, { ...reference, name: unprefixed, isGuess: !/^\W\//.test(name), unlessPackage }]
}

function listReferences(path: string, text: string): ModuleReference[] {
  const directory = posix.dirname(path)
  return [
    ...listCaptures(text, SPECIFIER).flatMap((specifier) => toReference(directory, specifier)),
    ...listCaptures(text, RELATIVE_PATH).map((relative): ModuleReference => ({
      kind: 'path',
      path: posix.join(directory, relative),
    })),
    ...listCaptures(text, COMPUTED_IMPORT).map((prefix): ModuleReference =>
      prefix ? { kind: 'tree', path: posix.join(directory, prefix) } : { kind: 'package' },
    ),
  ]
}

const listStrings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings)

/** Reads the `name` and `imports` of a package.json, and the `paths` of a tsconfig.json. */
function listAliases(manifestPath: string, text: string): ModuleAlias[] {
  const directory = posix.dirname(manifestPath)
  const { name, imports, compilerOptions } = (parse(text) ?? {}) as {
    name?: unknown
    imports?: object
    compilerOptions?: { baseUrl?: unknown; paths?: object } | null
  }
  const baseUrl = typeof compilerOptions?.baseUrl === 'string' ? compilerOptions.baseUrl : '.'
  const removeWildcard = (pattern: string): string => pattern.replace(/\/?\*.*/, '')
  const aliases = Object.entries({ ...imports, ...compilerOptions?.paths }).flatMap(([key, targets]) =>
    listStrings(targets).map((target): ModuleAlias => ({
      name: removeWildcard(key),
      path: posix.join(directory, baseUrl, removeWildcard(target)),
      kind: 'path',
    })),
  )
  return typeof name === 'string' ? [...aliases, { name, path: directory, kind: 'package' }] : aliases
}

function listPackageNames(text: string): string[] {
  const { name, dependencies, devDependencies } = (parse(text) ?? {}) as Record<string, object | undefined>
  const installed = Object.entries({ ...dependencies, ...devDependencies })
  // A dependency on a directory may have another name than that directory's package.
  const names = installed.flatMap(([key, range]) => (/^(file|link|portal):/.test(String(range)) ? [] : key))
  return typeof name === 'string' ? [name, ...names] : names
}

export const javascriptModules: ModuleSystem = {
  indexName: 'index',
  manifest: /(^|\/)(package|[jt]sconfig[\w.-]*)\.json$/,
  listAliases,
  listPackageNames,
  listReferences,
  createOutline: outlineJavascriptModule,
  listFunctionBodies: listJavascriptFunctionBodies,
  importStatement: /^import [\w\s$*{},]*(['"])[^'"\n]+\1;?$/gm,
  testDeclaration: /^[ \t]*(await )?[xf]?(it|test|describe|suite|specify)(\.\w+)*(\(\s*['"`]|\.(each|for)\b)/m,
  testLibrary:
    /\b(from |require\()['"](vitest|@jest\/globals|chai|sinon|expect|should|supertest|node:test|@testing-library\/[\w-]+|@playwright\/test)['"]|^[ \t]*(await |return )?expect\(.*\)\s*\.(to|not|resolves|rejects)/m,
}
