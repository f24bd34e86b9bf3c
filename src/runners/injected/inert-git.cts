import * as fs from 'node:fs'
import * as paths from 'node:path'
import type { SpawnOptions } from './worker-options.cjs'

// A test may mock these later, and count their calls.
const { existsSync, readdirSync, readFileSync } = fs
const { dirname, join, resolve } = paths

/** A global option, or arguments with which git starts another program. */
const PROGRAM_ARGUMENT = /^-|\s(-[cx]|--(exec|config|template))\b|^(bisect|filter-branch|submodule foreach|difftool)/
const PROGRAM_SETTING = /hookspath|^\s*\[(alias|diff|filter|merge|credential|hook|include)/im

function findGitDirectory(directory: string): string | null {
  const path = join(directory, '.git')
  if (existsSync(path)) return path
  return directory === dirname(directory) ? null : findGitDirectory(dirname(directory))
}

/** Whether a child process is git in a repository without hooks outside `root`, and so runs none of the project's code. */
export function isInertGitCommand(
  { args, cwd, envPairs = [] }: SpawnOptions,
  parentCwd: string,
  root: string,
): boolean {
  const directory = resolve(parentCwd, typeof cwd === 'string' ? cwd : '.')
  const [program = '', ...words] = args
  const inputs = [directory, ...words, ...envPairs.filter((pair) => pair.startsWith('GIT_'))]
  const namesProject = inputs.some((text) => `${text}/`.includes(`${root}/`))
  if (!/(^|\/)git$/.test(program) || namesProject || PROGRAM_ARGUMENT.test(words.join(' '))) return false
  const gitDirectory = findGitDirectory(directory)
  if (!gitDirectory) return true
  try {
    const hasHook = readdirSync(join(gitDirectory, 'hooks')).some((name) => !name.endsWith('.sample'))
    return !hasHook && !PROGRAM_SETTING.test(readFileSync(join(gitDirectory, 'config'), 'utf8'))
  } catch {
    return false
  }
}
