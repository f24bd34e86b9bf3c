import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { getErrorCode } from '../util/errors.js'
import { hasVariable, listProcessesSince, readProcessInfo, isWritingTo } from './procfs.js'

const POLL_MS = 25

interface ProcessEntry {
  pid: number
  name: string
}

function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

/** Returns false only if process `pid` has certainly exited. */
export function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !readProcessInfo(pid)?.isZombie
  } catch (error) {
    return getErrorCode(error) !== 'ESRCH'
  }
}

/** Signals a child that was spawned `detached`, and its whole group. */
export function signalGroup(leaderPid: number, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(leaderPid), '/t', '/f'], { stdio: 'ignore' })
  else sendSignal(-leaderPid, signal)
}

/** All processes that one command started. */
export class ProcessTree {
  readonly #startTicks: number | undefined

  /** Only this command's environment has `markerVariable`. `pipePaths` are its stdout and stderr FIFOs. */
  constructor(
    private readonly leaderPid: number,
    private readonly markerVariable: string,
    private readonly pipePaths: readonly string[],
  ) {
    this.#startTicks = process.platform === 'linux' ? readProcessInfo(leaderPid)?.startTicks : undefined
  }

  /** On Linux matches by session, parent, marker variable or output pipe, because `setsid` leaves the process group. */
  listProcesses(): ProcessEntry[] {
    if (this.#startTicks === undefined) {
      const pid = process.platform === 'win32' ? this.leaderPid : -this.leaderPid
      return sendSignal(pid, 0) ? [{ pid, name: 'its process group' }] : []
    }
    const processes = new Map<number, ProcessEntry>()
    for (const info of listProcessesSince(this.#startTicks).toSorted((a, b) => a.startTicks - b.startTicks)) {
      const { pid, sessionId, parentPid } = info
      const isDescendant = sessionId === this.leaderPid || processes.has(parentPid)
      if (isDescendant || hasVariable(pid, this.markerVariable) || isWritingTo(pid, this.pipePaths))
        processes.set(pid, info)
    }
    return [...processes.values()]
  }

  /** Waits up to `timeoutMs` for all processes to exit, and returns those still running. */
  async waitForExit(timeoutMs: number): Promise<ProcessEntry[]> {
    const deadline = performance.now() + timeoutMs
    // Exponential backoff, since most processes exit immediately.
    for (let delayMs = 3; ; delayMs = Math.min(2 * delayMs, POLL_MS)) {
      const processes = this.listProcesses()
      if (processes.length === 0 || performance.now() >= deadline) return processes
      await sleep(delayMs)
    }
  }

  /** Sends SIGTERM, then SIGKILL after `graceMs`. A second SIGKILL catches processes forked in between. */
  async stop(graceMs: number): Promise<void> {
    let processes = this.listProcesses()
    for (const signal of ['SIGTERM', 'SIGKILL', 'SIGKILL'] as const) {
      if (processes.length === 0) return
      signalGroup(this.leaderPid, signal)
      for (const { pid } of processes) sendSignal(pid, signal)
      processes = await this.waitForExit(signal === 'SIGTERM' ? graceMs : 200)
    }
  }
}
