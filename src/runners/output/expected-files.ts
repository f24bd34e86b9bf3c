import { posix } from 'node:path'
import { MAX_LIST_LENGTH } from '../../model/truncated-list.js'
import type { TestCounts, Coverage } from '../../model/test-facts.js'
import { createGlobMatcher } from '../../util/globs.js'
import type { ParsedTestResults } from './parsed-results.js'

export interface CheckoutPaths {
  /** The commit's files, relative to its root. */
  tracked: readonly string[]
  root: string
  workingDirectory: string
}

export interface ExecutionEvidence {
  report: Pick<ParsedTestResults, 'files' | 'filesWithoutTests'> | null
  output: ParsedTestResults
  /** The arguments that the command passes to its programs. */
  args: readonly string[]
  tests: TestCounts | null
}

type EvidenceSource = Coverage['known_by'][number]['how']

const removeExtension = (path: string): string => path.replace(/\.\w+$/, '')

/** Returns a function that maps a reported path or class name to its tracked file, or to null unless exactly one matches. */
function createPathResolver({
  tracked,
  root,
  workingDirectory,
}: CheckoutPaths): (reportedName: string) => string | null {
  const all = new Set(tracked)
  const byName = new Map<string, string[]>()
  for (const path of tracked) {
    for (const name of new Set([posix.basename(path), removeExtension(posix.basename(path))])) {
      byName.get(name)?.push(path)
      if (!byName.has(name)) byName.set(name, [path])
    }
  }
  const findBySuffix = (suffix: string, normalize = (path: string): string => path): string[] =>
    (byName.get(posix.basename(suffix)) ?? []).filter((path) => `/${normalize(path)}`.endsWith(`/${suffix}`))
  const prefix = `${root.replaceAll('\\', '/')}/`

  /** `tests.test_cart.CartTest` is a class in `tests/test_cart.py`; `shop.CartTest$Empty`, in `shop/CartTest.java`. */
  const findClassFiles = (name: string): string[] => {
    const parts = name.replace(/\$.*/, '').split('.')
    for (let length = parts.length; length >= Math.max(1, parts.length - 2); length -= 1) {
      const found = findBySuffix(parts.slice(0, length).join('/'), removeExtension)
      const sources = found.filter((path) => /\.(py|java|kt|scala|groovy|cs|rb|php)$/.test(path))
      if (sources.length > 0) return sources
    }
    return []
  }
  return (reportedName) => {
    const slashed = reportedName.replaceAll('\\', '/').replace(/^file:\/\//, '')
    if (slashed.startsWith(prefix)) return all.has(slashed.slice(prefix.length)) ? slashed.slice(prefix.length) : null
    const path = posix.normalize(slashed.replace(/(::|:\d).*/, ''))
    const exact = [posix.join(workingDirectory, path), path].find((candidate) => all.has(candidate))
    const matches = exact ? [exact] : findBySuffix(path)
    const [only, another] = matches.length > 0 || /[/\s]/.test(path) ? matches : findClassFiles(path)
    return another === undefined ? (only ?? null) : null
  }
}

function findExecutedFiles(
  { report, output, args, tests }: ExecutionEvidence,
  resolve: ReturnType<typeof createPathResolver>,
): Map<string, EvidenceSource> {
  const resolveAll = (reportedNames: readonly string[] = []): string[] =>
    reportedNames.flatMap((name) => resolve(name) ?? [])
  const withoutTests = new Set(resolveAll([...(report?.filesWithoutTests ?? []), ...output.filesWithoutTests]))
  const ran = new Map<string, EvidenceSource>()
  for (const file of resolveAll(output.files)) ran.set(file, 'output')
  for (const file of resolveAll(report?.files)) ran.set(file, 'report')
  // If a runner lists the files that it ran, arguments with the same extension are not evidence.
  const listedTypes = new Set([...ran.keys()].map((file) => posix.extname(file)))
  const named = new Set(resolveAll(args))
  // With skips and fewer passes than files, an unknown file ran no tests.
  const hasPasses = (tests?.passed ?? 0) >= (tests?.skipped ? named.size : 1)
  for (const file of hasPasses ? named : []) {
    if (!withoutTests.has(file) && !listedTypes.has(posix.extname(file))) ran.set(file, 'argument')
  }
  return ran
}

/** Expands an argument that contains `*` to the matching tracked files. */
function expandGlob(arg: string, { tracked, workingDirectory }: CheckoutPaths): string[] {
  return /^[^!-].*\*|^\*/.test(arg) ? tracked.filter(createGlobMatcher([posix.join(workingDirectory, arg)])) : [arg]
}

/** Compares the `requested` test files with those that ran. Any file under a requested directory satisfies it. */
export function compareExpectedFiles(requested: string[], evidence: ExecutionEvidence, paths: CheckoutPaths): Coverage {
  const resolve = createPathResolver(paths)
  const ran = findExecutedFiles({ ...evidence, args: evidence.args.flatMap((arg) => expandGlob(arg, paths)) }, resolve)
  const findMatches = (request: string): string[] => {
    const file = resolve(request)
    if (file !== null) return ran.has(file) ? [file] : []
    const directories = [paths.workingDirectory, '.'].map((from) => posix.join(from, request, '/'))
    return [...ran.keys()].filter((path) => directories.some((directory) => path.startsWith(directory)))
  }
  const matched = new Set(requested.flatMap(findMatches))
  // An unrequested argument may be a fixture or a configuration file, so it is not listed as extra.
  const extra = [...ran.keys()]
    .filter((file) => !matched.has(file) && ran.get(file) !== 'argument')
    .toSorted()
    .slice(0, MAX_LIST_LENGTH)
  return {
    requested,
    missing: requested.filter((request) => findMatches(request).length === 0),
    extra,
    known_by: [...[...matched].slice(0, 10 * MAX_LIST_LENGTH), ...extra].map((file) => ({
      file,
      how: ran.get(file) ?? 'output',
    })),
  }
}
