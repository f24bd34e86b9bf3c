import { posix } from 'node:path'
import { deno } from './ecosystems/deno.js'
import { go } from './ecosystems/go.js'
import { gradle, maven } from './ecosystems/java.js'
import { node } from './ecosystems/node.js'
import { php } from './ecosystems/php.js'
import { python, detectPythonProject } from './ecosystems/python.js'
import { detectRubyWithoutGemfile, ruby } from './ecosystems/ruby.js'
import { rust } from './ecosystems/rust.js'
import type { ProjectDirectory } from './project-directory.js'
import type { Ecosystem, Project } from './project.js'

export interface DetectedProject extends Project {
  /** Its directory, relative to the root. */
  path: string
}

/** Ecosystems in one group test the same code, so a directory gets only the first that finds tests. */
const LANGUAGES: Ecosystem[][] = [[node, deno], [python], [go], [rust], [maven, gradle], [ruby], [php]]

const MAX_DEPTH = 3
/** Directories whose manifests belong to dependencies, examples or tooling. */
const IGNORED_DIRECTORY =
  /^([._].*|node_modules|vendor|third[-_]?party|deps|docs?|website|(.*[-_])?(examples?|samples?|demos?|templates?|fixtures?|bench(marks?|es)?|tests?)|testdata|spec|e2e|fuzz|playgrounds?|scripts|tools)$/i
/** A name that is unsafe in single quotes, in a command pattern, or as the argument of `cd`. */
const UNSAFE_NAME = /^-|['*\p{C}]/u

/** Lists the files whose name matches `manifest`, up to `MAX_DEPTH` deep and outside ignored directories. */
export function findManifests(root: ProjectDirectory, manifest: RegExp): string[] {
  const isSearched = (names: string[]): boolean =>
    names.length <= MAX_DEPTH && !names.some((name) => IGNORED_DIRECTORY.test(name) || UNSAFE_NAME.test(name))
  return root.files.filter((path) => manifest.test(posix.basename(path)) && isSearched(path.split('/').slice(0, -1)))
}

const getDepth = (path: string): number => (path === '.' ? 0 : path.split('/').length)
const compareByDepth = (a: string, b: string): number => getDepth(a) - getDepth(b) || (a < b ? -1 : Number(a > b))

function findProjects(root: ProjectDirectory, language: Ecosystem[]): DetectedProject[] {
  const candidates = language.map((ecosystem) => ({
    ecosystem,
    paths: findManifests(root, ecosystem.manifest).map((path) => posix.dirname(path)),
  }))
  const found: DetectedProject[] = []
  for (const path of [...new Set(candidates.flatMap(({ paths }) => paths))].toSorted(compareByDepth)) {
    if (found.some((outer) => outer.hasMembers && (outer.path === '.' || path.startsWith(`${outer.path}/`)))) continue
    const detected = candidates
      .filter(({ paths }) => paths.includes(path))
      .flatMap(({ ecosystem }) => ecosystem.detect(root.getDirectory(path)) ?? [])
    const project = detected.find(({ command }) => command) ?? detected[0]
    if (project) found.push({ ...project, path })
  }
  return found
}

/** Detects tests in a repository where no manifest yields a test command. */
function detectFallbackProjects(root: ProjectDirectory): Project[] {
  if (['Makefile', 'makefile', 'GNUmakefile'].some((name) => /^test *:(?!=)/m.test(root.readText(name))))
    return [{ kind: 'make', command: 'make test' }]
  const rubyTests = detectRubyWithoutGemfile(root)
  if (rubyTests) return [rubyTests]
  return [{ ...detectPythonProject(root), lacksManifest: true }].filter(({ command }) => command)
}

/** Detects the projects of a repository, outermost first, including those without tests. */
export function detectProjects(root: ProjectDirectory): DetectedProject[] {
  const found = LANGUAGES.flatMap((language) => findProjects(root, language))
  const others = found.some(({ command }) => command) ? [] : detectFallbackProjects(root)
  return [...found, ...others.map((project) => ({ ...project, path: '.' }))].toSorted((a, b) =>
    compareByDepth(a.path, b.path),
  )
}
