import { statfsSync } from 'node:fs'
import { isSuccessfulExit } from '../model/trial.js'
import type { ShellResult } from '../process/run-shell.js'

const POLL_MS = 250
const DISK_FULL_BYTES = 256 * 1024
/** The most that a command is assumed to write and delete again between two polls. */
const LOW_SPACE_BYTES = 2 ** 30
const NO_SPACE_MESSAGES = ['No space left on device', 'no space left on device', 'ENOSPC']

function getFreeBytes(directory: string): number {
  try {
    const { blocks, bsize, bavail, bfree, files, ffree } = statfsSync(directory)
    if (files > 0 && ffree === 0) return 0
    return blocks > 0 ? bsize * (process.getuid?.() === 0 ? bfree : bavail) : Infinity
  } catch {
    // The command removed the directory, which the change detector reports.
    return Infinity
  }
}

/** Polls free disk space during a run. On a full disk, neither a pass nor a failure is evidence. */
export class DiskSpaceMonitor implements Disposable {
  #minFreeBytes = Infinity
  readonly #timer = setInterval(() => this.#pollFreeBytes(), POLL_MS).unref()

  constructor(private readonly directory: string) {}

  /** Returns an error message if a full disk invalidates the run, or else null. */
  findDiskError({ run, logs }: ShellResult): string | null {
    if (this.#pollFreeBytes() < DISK_FULL_BYTES) return 'The disk was full when the command ended.'
    if (isSuccessfulExit(run) || this.#minFreeBytes >= LOW_SPACE_BYTES) return null
    // Compilers and test runners remove their temporary files when they fail.
    const hasNoSpaceMessage = NO_SPACE_MESSAGES.some(
      (message) => logs.stdout.includes(message) || logs.stderr.includes(message),
    )
    return hasNoSpaceMessage ? 'The disk was low on space, and the command failed saying that none was left.' : null
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer)
  }

  #pollFreeBytes(): number {
    const free = getFreeBytes(this.directory)
    this.#minFreeBytes = Math.min(this.#minFreeBytes, free)
    return free
  }
}
