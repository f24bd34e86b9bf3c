import { loadPolicyFile } from '../workspace/user-files.js'
import type { LocalRunRequest } from '../local/local-run.js'
import { quoteShellWord } from '../shell/syntax.js'
import { readPolicyOverrides } from '../replay/options.js'
import type { Arguments } from './command.js'
import { findRepositoryRoot } from './runtime.js'

/** Converts the arguments of `try` or `backtest` to a request. */
export async function createLocalRunRequest(args: Arguments): Promise<LocalRunRequest> {
  const [first, ...rest] = args.operands
  return {
    root: findRepositoryRoot(),
    cwd: process.cwd(),
    policy: { ...(await loadPolicyFile(args.getText('policy'))), overrides: readPolicyOverrides(args) },
    // A single operand is a whole command line. Several were split by the user's shell, so they are quoted again.
    command: rest.length > 0 ? args.operands.map(quoteShellWord).join(' ') : first,
    base: args.getText('base'),
    testChanges: args.getText('test-changes'),
    outputDirectory: args.getText('out'),
    isFresh: args.getFlag('fresh'),
  }
}
