import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { CLI, createShellTask, runProcess, tempDirectory } from './measure.mjs'
import { makeRepository } from './repository.mjs'

export const NODE_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url))
export const VITEST = `node ${NODE_MODULES}/vitest/vitest.mjs run --globals`
export const TRY = `node ${CLI} try --out ${join(tempDirectory, 'out')}`

export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), content)
  }
}

export function createProject(files) {
  const { dir } = makeRepository()
  writeFiles(dir, { ...files, '.gitignore': 'node_modules\n' })
  createShellTask('git add -A; git -c user.name=Bench -c user.email=bench@example.invalid commit -qm Tests', dir)()
  return dir
}

/** Returns the CPU time of `script` and all its descendants, in milliseconds. */
export function measureCpuMs(script, cwd) {
  const output = runProcess('bash', ['-ec', `${script} >/dev/null; times`], { cwd, stdio: 'pipe' })
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)]
  return times.reduce((sum, [, minutes, seconds]) => sum + minutes * 60_000 + seconds * 1000, 0)
}
