import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { installSignalHandlers } from '../process/cancellation.js'
import { NO_LIVE_OUTPUT, type LiveOutput } from '../process/live-output.js'
import type { RuntimeContext, Repository } from '../replay/session.js'
import { UsageError } from '../util/errors.js'
import { escapeControlCharacters } from '../util/escape.js'
import type { Arguments } from './command.js'

/** Creates the runtime context of this process, which SIGINT and SIGTERM abort. */
export function createCliRuntime(live: LiveOutput): RuntimeContext {
  return { env: process.env, tempDir: tmpdir(), live, signal: installSignalHandlers() }
}

/** Returns the runtime context and the `--repo` repository, which every ledger function takes first. */
export function getLedgerArguments(args: Arguments): [RuntimeContext, Repository] {
  return [createCliRuntime(NO_LIVE_OUTPUT), { address: args.getText('repo') ?? '.' }]
}

/** Prints each message as one line on standard error. */
export function printWarnings(...messages: string[]): void {
  for (const message of messages) process.stderr.write(`replay-receipt: ${escapeControlCharacters(message)}\n`)
}

/** Returns the nearest directory at or above the current one that contains `.git`. */
export function findRepositoryRoot(): string {
  for (let directory = realpathSync(process.cwd()); ; directory = dirname(directory)) {
    if (existsSync(join(directory, '.git'))) return directory
    if (dirname(directory) === directory)
      throw new UsageError('The current directory is in no git repository. Run the command inside your project.')
  }
}
