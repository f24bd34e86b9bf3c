import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, cpSync, existsSync, lstatSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { readStateFile } from '../local/state-file.js'
import type { RuntimeContext } from '../replay/session.js'
import { quoteText, truncate } from '../util/format.js'
import { isWithin, resolveRealPath, tryReadText } from '../workspace/installed/paths.js'
import type { HookContext } from './context.js'
import type { OutcomeRequest } from './outcome.js'
import { OutcomeSchema, type Outcome } from './state.js'

/** Finds `codex` on PATH, skipping directories inside `root`, where the agent could have replaced it. */
function findCodex(root: string, env: NodeJS.ProcessEnv): string | undefined {
  return (env['PATH'] ?? '')
    .split(delimiter)
    .filter((directory) => isAbsolute(directory) && !isWithin(resolveRealPath(directory), root))
    .map((directory) => join(directory, process.platform === 'win32' ? 'codex.exe' : 'codex'))
    .find((path) => existsSync(path))
}

/** Copies the receipts and logs without following a symlink, since sandboxed code could write to `source`. */
function copyOutputFiles(source: string, destination: string): void {
  const isPlain = (path: string): boolean => lstatSync(path).isFile() || lstatSync(path).isDirectory()
  rmSync(destination, { recursive: true, force: true })
  if (existsSync(source)) cpSync(source, destination, { recursive: true, filter: isPlain })
}

/** Computes the outcome in a copy of this program under `codex sandbox`. Returns a `problem` if that gives no outcome. */
export async function computeOutcomeInSandbox(
  { root, session }: HookContext,
  sandboxState: string,
  request: OutcomeRequest,
  { env, signal }: RuntimeContext,
): Promise<Outcome | { problem: string }> {
  const codex = findCodex(root, env)
  if (!codex) return { problem: '`codex` is not on PATH' }
  const getTempPath = (name: string): string => join(session.tempDirectory, name)
  // The git directory is read-only inside the sandbox.
  const outputDirectory = getTempPath('output')
  writeFileSync(getTempPath('stdin'), JSON.stringify({ outcome_request: { ...request, outputDirectory } }))
  // The streams are files, because Node's pipes are sockets, which the sandbox restricts.
  const stdio = [
    openSync(getTempPath('stdin'), 'r'),
    openSync(getTempPath('stdout'), 'w'),
    openSync(getTempPath('stderr'), 'w'),
  ]
  const worker = [process.execPath, process.argv[1] ?? '', 'hook', '--agent', 'codex']
  const child = spawn(codex, ['sandbox', '--sandbox-state-json', sandboxState, '--', ...worker], {
    cwd: root,
    env,
    stdio,
    signal,
  })
  for (const descriptor of stdio) closeSync(descriptor)
  await once(child, 'close')
  const outcome = readStateFile(getTempPath('stdout'), OutcomeSchema)
  if (!outcome) {
    const lastLine = tryReadText(getTempPath('stderr')).trim().split('\n').at(-1) ?? ''
    return { problem: `\`codex sandbox\` failed: ${quoteText(truncate(lastLine, 300))}` }
  }
  copyOutputFiles(outputDirectory, request.outputDirectory)
  return { ...outcome, report: outcome.report?.replaceAll(outputDirectory, () => request.outputDirectory) }
}
