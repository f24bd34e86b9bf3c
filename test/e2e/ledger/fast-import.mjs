// Shared by the tests and the benchmark, which runs without a TypeScript loader.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { pipeline } from 'node:stream/promises'

export const getRecordPath = ({ digest }) => `${digest.slice(7, 9)}/${digest.slice(7)}.json`

function* generateCommands(records, perCommit) {
  let count = 0
  for (const record of records) {
    if (count++ % perCommit === 0)
      yield 'commit refs/heads/replay-ledger\ncommitter Test <test@example.invalid> 1767225600 +0000\ndata 4\nAdd\n'
    const text = `${JSON.stringify(record, null, 2)}\n`
    yield `M 100644 inline ${getRecordPath(record)}\ndata ${Buffer.byteLength(text)}\n${text}`
  }
}

/** Creates the ledger branch with `records` in the repository at `cwd`. */
export async function importLedger(cwd, records, { env, perCommit = 100 }) {
  const git = spawn('git', ['fast-import', '--quiet'], { cwd, env, stdio: ['pipe', 'ignore', 'inherit'] })
  const [[code]] = await Promise.all([once(git, 'close'), pipeline(generateCommands(records, perCommit), git.stdin)])
  if (code !== 0) throw new Error(`git fast-import exited ${code}`)
}
