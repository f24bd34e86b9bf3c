// Builds the test binaries of Go packages for the trial `probes`.
import { spawnSync } from 'node:child_process'
import { BuildError, serveBinaries, type TestProgram } from './binary-server.cjs'
import { createCapture, type CapturedProgram } from './captured-programs.cjs'
import type { GoArguments } from './go-arguments.cjs'
import { parseGoEvent } from './go-output.cjs'
import type { GoPackage } from './go-packages.cjs'
import { createNameFilter, planSelection } from './go-selection.cjs'
import type { ProbeSettings } from './probe-protocol.js'

interface GoProgram extends TestProgram {
  /** The tests of all files of the package. */
  packageTests: string[]
}

function buildPackage(
  args: GoArguments,
  values: Map<string, string>,
  goPackage: GoPackage,
  directory: string,
): CapturedProgram {
  const capture = createCapture(directory)
  const [command = []] = planSelection(args, values, [goPackage], { files: goPackage.files })
  const execFlag = `-exec=${capture.command.map((word) => `"${word}"`).join(' ')}`
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 } as const
  const { stdout, stderr } = spawnSync('go', [...args.prefix, '-json', execFlag, ...command], options)
  const [program] = capture.readPrograms()
  if (program) return program
  throw new BuildError([...stdout.split('\n').map((line) => parseGoEvent(line)?.Output ?? ''), stderr].join(''))
}

/**
 * Answers requests to run tests against mutants with the test binaries of `packages`. Returns the exit code. `values`
 * are the effective flags, without `-exec`.
 */
export function serveGoProbes(
  settings: ProbeSettings,
  args: GoArguments,
  values: Map<string, string>,
  packages: GoPackage[],
): Promise<number> {
  return serveBinaries<GoProgram>(settings, {
    buildFile: (path, cache) =>
      packages
        .filter(({ files }) => files.includes(path))
        .map((goPackage) => ({
          ...cache(goPackage.importPath, (directory) => buildPackage(args, values, goPackage, directory)),
          tests: goPackage.tests.flatMap(({ file, name }) =>
            file === path ? { name: [name], harnessName: name } : [],
          ),
          packageTests: goPackage.tests.map(({ name }) => name),
        })),
    createArgs(program, names) {
      const filter = createNameFilter(new Set(names), new Set(program.packageTests), values).replace('-', '-test.')
      // The filter includes the command's own `-skip`.
      const rest = program.args.filter((word) => !(filter.startsWith('-test.skip=') && word.startsWith('-test.skip=')))
      return [...(filter ? [filter] : []), ...rest]
    },
  })
}
