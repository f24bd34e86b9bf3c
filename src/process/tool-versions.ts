import { getExecOutput } from '@actions/exec'
import { findBash } from './bash.js'
import type { Variables } from './variables.js'

/** A toolchain's version is queried only if the commit contains one of its `files`. */
const TOOLCHAINS: { files: string[]; argv: [string, string] }[] = [
  { files: ['package.json'], argv: ['node', '--version'] },
  { files: ['pyproject.toml', 'setup.py', 'requirements.txt'], argv: ['python3', '--version'] },
  { files: ['go.mod'], argv: ['go', 'version'] },
  { files: ['Cargo.toml'], argv: ['rustc', '--version'] },
  { files: ['pom.xml', 'build.gradle', 'build.gradle.kts'], argv: ['java', '-version'] },
  { files: ['Gemfile'], argv: ['ruby', '--version'] },
]

/** Returns tool versions from PATH. `cwd` must be outside the checkout, whose files could select a program. */
export async function detectToolVersions(
  hasFile: (names: string[]) => boolean,
  env: Variables,
  cwd: string,
): Promise<Variables> {
  const used = TOOLCHAINS.filter(({ files }) => hasFile(files)).map(({ argv }) => argv)
  const tools = [['git', '--version'], ...used]
  // `read -t` times out on a program that hangs.
  const queries = tools.map(
    ([name, flag]) =>
      `read -rt 10 line < <(exec 2>&1 </dev/null; answer=$(${name} ${flag} 2>&1) && echo ${name} $answer) && echo $line`,
  )
  const script = ['set -f', 'echo bash $BASH_VERSION', ...queries].join('\n')
  const options = { env, cwd, silent: true, ignoreReturnCode: true }
  const output = await getExecOutput(`"${findBash(env)}"`, ['--noprofile', '--norc', '-c', script], options).then(
    ({ stdout }) => stdout,
    () => '',
  )
  return Object.fromEntries(
    [...output.matchAll(/^(\w+) .*?(\d+(?:\.\d+)+)/gm)].map(([, name = '', version = '']) => [name, version]),
  )
}
