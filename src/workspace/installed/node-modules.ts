import { cpSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import * as v from 'valibot'
import type { DependencyCopier } from './copier.js'
import type { MirrorActionSelector } from './mirror.js'
import { tryReadDirectory, tryReadJson, type DirectoryListing } from './paths.js'
import type { PathMapping, Relocation } from './relocation.js'

/** Where pnpm, Yarn, Bun and Deno store the packages that the symlinks in `node_modules` point to. */
const STORES = ['.pnpm', '.store', '.bun', '.deno']
/** Any other hidden directory in `node_modules` is treated as a cache. */
const NOT_CACHES = [...STORES, '.bin', '.prisma']

const Ranges = v.fallback(v.record(v.string(), v.string()), {})
const Manifest = v.object({
  name: v.fallback(v.string(), ''),
  dependencies: Ranges,
  devDependencies: Ranges,
})

function readManifest(directory: string): v.InferOutput<typeof Manifest> {
  const parsed = v.safeParse(Manifest, tryReadJson(join(directory, 'package.json')))
  return parsed.success ? parsed.output : v.parse(Manifest, {})
}

export interface Package {
  name: string
  path: string
  isLink: boolean
}

/** Lists the packages in a `node_modules` directory and its store, excluding those nested in other packages. */
export function listPackages(directory: string, scope = ''): Package[] {
  return tryReadDirectory(directory).flatMap((entry) => {
    const path = join(directory, entry.name)
    if (STORES.includes(entry.name)) {
      const slots = ['', ...tryReadDirectory(path).map(({ name }) => name)]
      return slots.flatMap((slot) => listPackages(join(path, slot, 'node_modules')))
    }
    if (entry.name.startsWith('.') || entry.isFile()) return []
    if (entry.name.startsWith('@') && entry.isDirectory()) return listPackages(path, `${entry.name}/`)
    return [{ name: scope + entry.name, path, isLink: entry.isSymbolicLink() }]
  })
}

/** Maps each installed copy of a project directory, as for a `file:` dependency, to that directory in the checkout. */
export function findProjectCopies(
  nodeModules: string[],
  checkoutRoot: string,
  projects: string[],
): Map<string, string> {
  const sources = new Map<string, string>()
  const injectable = new Map<string, string>()
  for (const path of projects) {
    const { name, dependencies, devDependencies } = readManifest(join(checkoutRoot, path))
    injectable.set(name, join(checkoutRoot, path))
    for (const [dependencyName, range] of Object.entries({ ...dependencies, ...devDependencies })) {
      const source = projects.find((other) => range.startsWith('file:') && !relative(other, join(path, range.slice(5))))
      if (source !== undefined) sources.set(dependencyName, join(checkoutRoot, source))
    }
  }
  const packages = nodeModules.flatMap((directory) => listPackages(directory))
  return new Map(
    packages.flatMap(({ name, path, isLink }) => {
      const source = sources.get(name) ?? (/\bfile\+/.test(path) ? injectable.get(name) : undefined)
      return source === undefined || isLink ? [] : [[path, source] as const]
    }),
  )
}

/** Mirrors all `node_modules` directories together, since their packages reference each other. */
export function mirrorNodeModules(
  mappings: PathMapping[],
  relocation: Relocation,
  directories: DirectoryListing[],
  copier: DependencyCopier,
): void {
  const projects = directories.filter(({ entries }) => entries.some(({ name }) => name === 'package.json'))
  const copies = findProjectCopies(
    mappings.map(([source]) => source),
    relocation.checkoutRoot,
    projects.map(({ path }) => path),
  )
  const selectAction: MirrorActionSelector = (directory) => {
    // Skip a project copy's files, which come from the checkout below, but mirror its `node_modules`.
    if (copies.has(directory)) return (name) => (name === 'node_modules' ? 'copy' : 'skip')
    if (basename(directory) === '.bin') return 'rewrite'
    if (basename(directory) !== 'node_modules') return 'copy'
    return (name, stats) => {
      if (!name.startsWith('.')) return 'copy'
      if (!stats.isFile()) return NOT_CACHES.includes(name) ? 'copy' : 'skip'
      return /cache|tsbuildinfo/.test(name) ? 'skip' : 'rewrite'
    }
  }
  for (const [source, target] of mappings) copier.copyDirectory(source, target, relocation, selectAction)
  const filter = (path: string): boolean => !['node_modules', '.git'].includes(basename(path))
  for (const [path, source] of copies) {
    const target = relocation.relocatePath(path)
    if (target !== null) cpSync(source, target, { recursive: true, verbatimSymlinks: true, filter })
  }
}
