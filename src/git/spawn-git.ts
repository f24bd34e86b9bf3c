import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { InfrastructureError } from '../model/fault.js'
import { signalGroup } from '../process/process-tree.js'
import type { Variables } from '../process/variables.js'
import { getErrorCode } from '../util/errors.js'

export interface GitSpawnOptions {
  args: string[]
  cwd: string
  env: Variables
  input?: Buffer
  /** Kills git when aborted. */
  signal?: AbortSignal
  /** Kills git after this many milliseconds without output. */
  stallMs?: number
  /** Receives stdout in chunks. The result's `stdout` is then empty. */
  onOutput?: (chunk: Buffer) => void
}

export interface GitResult {
  ok: boolean
  stdout: Buffer
  stderr: string
}

const MAX_STDERR_LENGTH = 8192
const GIT_NOT_FOUND = 'Git was not found on PATH. Install it (in a container job, add it to the image), and run again.'

/** Runs git to completion. Rejects if git is not installed. Other errors give `ok: false` and a `stderr` message. */
export const spawnGit = ({ args, cwd, env, input, signal, stallMs, onOutput }: GitSpawnOptions): Promise<GitResult> =>
  new Promise((resolve, reject) => {
    const detached = signal !== undefined && process.platform !== 'win32'
    const child = spawn('git', args, { cwd, env, detached, stdio: [input ? 'pipe' : 'ignore', 'pipe', 'pipe'] })
    const chunks: Buffer[] = []
    let stderr = ''
    const killProcess = (): void => {
      if (child.pid !== undefined) signalGroup(child.pid, 'SIGKILL')
    }
    const onStall = (): void => {
      stderr += `\nfatal: the server sent nothing for ${Math.round((stallMs ?? 0) / 1000)} s`
      killProcess()
    }
    const stallTimer = stallMs === undefined ? undefined : setTimeout(onStall, stallMs)
    const finish = (ok: boolean): void => {
      clearTimeout(stallTimer)
      signal?.removeEventListener('abort', killProcess)
      resolve({ ok, stdout: Buffer.concat(chunks), stderr })
    }
    signal?.addEventListener('abort', killProcess)
    child.stdout?.on('data', (chunk: Buffer) => {
      stallTimer?.refresh()
      if (onOutput) onOutput(chunk)
      else chunks.push(chunk)
    })
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stallTimer?.refresh()
      stderr = (stderr + text).slice(-MAX_STDERR_LENGTH)
    })
    child.stdin?.on('error', () => {}).end(input)
    child.on('error', (error) => {
      // A missing `cwd` gives ENOENT too.
      if (getErrorCode(error) === 'ENOENT' && existsSync(cwd))
        reject(new InfrastructureError('git_failed', GIT_NOT_FOUND))
      stderr = `fatal: git could not be started (${error.message})`
      finish(false)
    })
    child.on('close', (code) => finish(code === 0))
  })
