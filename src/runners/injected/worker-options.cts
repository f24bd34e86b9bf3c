import { ChildProcess } from 'node:child_process'

/** The argument of `ChildProcess.prototype.spawn`. */
export interface SpawnOptions {
  args: string[]
  cwd?: unknown
  envPairs?: string[]
}

/** Gives the Node.js `options` to each child process that `isWorker`, in place of the recorder's own preload. */
export function addWorkerOptions(isWorker: (spawnOptions: SpawnOptions) => boolean, options: string[]): void {
  const prototype = ChildProcess.prototype as unknown as { spawn(spawnOptions: SpawnOptions): unknown }
  const { spawn } = prototype
  prototype.spawn = function (spawnOptions) {
    if (isWorker(spawnOptions)) {
      const [program = '', ...args] = spawnOptions.args.filter((argument) => !argument.includes(__dirname))
      spawnOptions.args = [program, ...options, ...args]
    }
    return spawn.call(this, spawnOptions)
  }
}
