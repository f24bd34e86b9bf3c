// Plans the `go test` commands that run a selection of test files.
import type { Selection } from './events.js'
import type { GoArguments } from './go-arguments.cjs'
import type { GoPackage, GoTest } from './go-packages.cjs'

/** Linux limits one argument to 128 KiB. */
const MAX_PATTERN_BYTES = 100_000
const COVERAGE_FLAG = /^--?(test\.)?cover/
/** The conventional flags and variables that rewrite golden files. */
const UPDATE_FLAG = /^--?(test\.)?(u|update([-_.]?(golden|snap)\w*)?)(=|$)/i
const UPDATE_VARIABLES = ['UPDATE_SNAPS', 'UPDATE_SNAPSHOTS', 'UPDATE_GOLDEN']

/** Removes coverage flags and snapshot updates from the environment. */
export function restrictEnvironment(goFlags: string): void {
  const words = goFlags.split(/\s+/)
  if (words.some((word) => COVERAGE_FLAG.test(word)))
    process.env['GOFLAGS'] = [...words.filter((word) => !COVERAGE_FLAG.test(word)), '-cover=false'].join(' ')
  for (const name of UPDATE_VARIABLES) delete process.env[name]
}

/** Returns the flag that limits a run with the flags `values` to `selected`, or '' if `declared` has no other test. */
export function createNameFilter(selected: Set<string>, declared: Set<string>, values: Map<string, string>): string {
  const others = [...declared].filter((name) => !selected.has(name))
  if (others.length === 0) return ''
  if (!values.get('run')) return `-run=^(${[...selected].join('|')})$`
  // Two -run patterns cannot be intersected, but -skip patterns can be joined.
  return `-skip=${[`^(${others.join('|')})$`, values.get('skip')].filter(Boolean).join('|')}`
}

/**
 * Plans the `go test` commands that run only the tests of `selection`. Returns the arguments of each, after `-json`.
 * `values` are the effective flags.
 */
export function planSelection(
  args: GoArguments,
  values: Map<string, string>,
  packages: GoPackage[],
  selection: Pick<Selection, 'files' | 'skippedTests'>,
): string[][] {
  const [files, skippedNames] = [new Set(selection.files), new Set(selection.skippedTests?.flat())]
  const shouldRun = ({ file, name }: GoTest): boolean => files.has(file) && !skippedNames.has(name)
  const listNames = (group: GoPackage[], isSelected: boolean): Set<string> =>
    new Set(
      group.flatMap(({ tests }) => tests.filter((test) => shouldRun(test) === isSelected).map(({ name }) => name)),
    )

  const createFilter = (group: GoPackage[]): string =>
    createNameFilter(listNames(group, true), listNames(group, false), values)
  const isTooLong = (filter: string): boolean => Buffer.byteLength(filter) > MAX_PATTERN_BYTES

  const selectedPackages = packages.filter((goPackage) => goPackage.files.some((file) => files.has(file)))
  if (selectedPackages.length === 0) return []
  // One filter applies to all packages of a command, and a name can be selected in only some of them.
  const unselectedNames = listNames(selectedPackages, false)
  const isAmbiguous = [...listNames(selectedPackages, true)].some((name) => unselectedNames.has(name))
  const needsSplit = isAmbiguous || isTooLong(createFilter(selectedPackages))
  const keepsPackageArgs = args.packages.every((word) => word.endsWith('.go'))
  return (needsSplit ? selectedPackages.map((goPackage) => [goPackage]) : [selectedPackages]).map((group) => {
    const filter = createFilter(group)
    return [
      ...args.flags.filter(({ name }) => !/^(cover|json$)/.test(name)).flatMap(({ words }) => words),
      '-failfast=false',
      // Like a coverage threshold, a vet finding is no test result.
      '-vet=off',
      // Any -count disables the test cache.
      `-count=${values.get('count') ?? 1}`,
      ...(filter && !isTooLong(filter) ? [filter] : []),
      ...(keepsPackageArgs ? args.packages : group.map(({ importPath }) => importPath)),
      ...args.binaryArgs.filter((word) => !UPDATE_FLAG.test(word) && !/^--?test\.failfast/.test(word)),
    ]
  })
}
