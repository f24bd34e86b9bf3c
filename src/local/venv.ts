import { delimiter, join } from 'node:path'
import type { RuntimeContext } from '../replay/session.js'
import { isVenv } from '../workspace/installed/python.js'

/** Returns `runtime` with the project's venv on `PATH`, unless one is active. A hook's shell activates none. */
export function activateProjectVenv(runtime: RuntimeContext, root: string, workingDirectory: string): RuntimeContext {
  const venv = [workingDirectory, '.']
    .flatMap((directory) => ['.venv', 'venv'].map((name) => join(root, directory, name)))
    .find(isVenv)
  if (!venv || runtime.env['VIRTUAL_ENV']) return runtime
  const binDirectory = join(venv, process.platform === 'win32' ? 'Scripts' : 'bin')
  return {
    ...runtime,
    env: { ...runtime.env, VIRTUAL_ENV: venv, PATH: `${binDirectory}${delimiter}${runtime.env['PATH'] ?? ''}` },
  }
}
