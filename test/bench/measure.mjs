import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const resolvePath = (path) => new URL(path, import.meta.url).pathname
export const CLI = resolvePath('../../dist/cli/index.js')

export const tempDirectory = mkdtempSync(join(tmpdir(), 'replay-bench-'))

const ENV = {
  PATH: process.env.PATH,
  HOME: tempDirectory,
  GIT_CONFIG_NOSYSTEM: '1',
  PEAK_FILE: join(tempDirectory, 'peak'),
}

export function runProcess(program, args, options = {}) {
  const result = spawnSync(program, args, { env: ENV, stdio: ['pipe', 'ignore', 'pipe'], ...options })
  if (result.status !== 0)
    throw new Error(`${program} ${args.join(' ')} exited ${result.status}: ${String(result.stderr)}`)
  return result.stdout?.toString().trim()
}

export const createShellTask = (script, cwd) => () => runProcess('bash', ['-eo', 'pipefail', '-c', script], { cwd })

/** Returns a function that runs `script` plus Node startup, which every measured case also pays. */
export const createBaseline = (script, cwd) => createShellTask(`'${process.execPath}' -e 0; ${script}`, cwd)

/** Returns a function that replays `command` with default rules, and throws unless the verdict is `cleared`. */
export function createReplayTask({ dir, sha }, command, ...flags) {
  const claim = ['--sha', sha, '--command', command, '--claimant', 'alice', '--owner', 'bob']
  const args = [CLI, 'run', ...claim, '--out', join(tempDirectory, 'out'), ...flags]
  return (...nodeFlags) => runProcess(process.execPath, [...nodeFlags, ...args], { cwd: dir })
}

export const readLastReceipt = () => JSON.parse(readFileSync(join(tempDirectory, 'out/receipt.json'), 'utf8'))

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

function timeTask(task) {
  // Flush pending writes, so that the previous run's I/O is not charged to this one.
  runProcess('sync', [])
  const start = performance.now()
  task()
  return performance.now() - start
}

/**
 * Returns the median times of `replay` and its baseline `floor`, interleaved so that machine load affects both equally.
 * Peak memory is measured in a warm-up run.
 */
export function measureCase({ name, floor, replay, runs = 5, maxRatio = Infinity, maxMiB = Infinity }) {
  floor()
  replay('--require', resolvePath('peak-memory.cjs'))
  const peakMiB = Number(readFileSync(ENV.PEAK_FILE, 'utf8')) / 1024
  const samples = Array.from({ length: runs }, () => ({ floorMs: timeTask(floor), ms: timeTask(replay) }))
  const [floorMs, ms] = ['floorMs', 'ms'].map((key) => getMedian(samples.map((sample) => sample[key])))
  const target = [maxRatio < Infinity && `${maxRatio}x`, maxMiB < Infinity && `${maxMiB} MiB`]
    .filter(Boolean)
    .join(', ')
  return { name, floorMs, ms, peakMiB, target, ok: ms / floorMs <= maxRatio && peakMiB <= maxMiB }
}
