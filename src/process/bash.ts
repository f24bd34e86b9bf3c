import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** Returns the argv for `command`. Skips profiles to keep the caller's PATH, and fails on any failing line or pipe. */
export function createBashArgv(command: string): string[] {
  const endOfOptions = /^[-+]/.test(command) ? ['--'] : []
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', ...endOfOptions, command]
}

/** Returns the bash executable. On Windows prefers Git's, because the `bash` on PATH may be WSL's. */
export function findBash(env: Record<string, string>): string {
  if (process.platform !== 'win32') return 'bash'
  const directories = (env['Path'] ?? env['PATH'] ?? '')
    .split(';')
    .filter((directory) => existsSync(join(directory, 'git.exe')))
  const candidates = directories.flatMap((directory) =>
    ['..', '../..'].map((ancestor) => join(directory, ancestor, 'bin', 'bash.exe')),
  )
  return candidates.find((path) => existsSync(path)) ?? 'bash'
}
