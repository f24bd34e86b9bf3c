// Preloaded into the process of each file of `node --test`. It records what the runner's process cannot see.
import { realpathSync, writeFileSync } from 'node:fs'
import { interceptTestsStream } from './node-test-stream.cjs'
import { ScopeLog } from './probe-scopes.cjs'
import { readSelection } from './recorder.cjs'

process.execArgv = process.execArgv.filter((argument) => argument !== `--require=${__filename}`)
const entryFile = process.argv[1] ?? ''
const probes = readSelection()?.probes
const scopeLog = probes && new ScopeLog(probes)
scopeLog?.enterScope(realpathSync(entryFile))

interceptTestsStream('on', (stream) => {
  // A test's `file` is the file that declares it, which can be a helper. Node.js 26 has `entryFile` itself.
  for (const type of ['test:pass', 'test:fail']) stream.on(type, (data) => void (data.entryFile ??= entryFile))

  scopeLog?.followTestsStream(stream, realpathSync(entryFile))

  // The runner reports a file as passed if it calls `process.exit(0)` before its tests have finished.
  let isFinished = false
  stream.on('test:summary', () => (isFinished = true))
  const internals = process as unknown as { reallyExit(code: number): void }
  const { reallyExit } = internals
  internals.reallyExit = (code) => {
    try {
      if (!isFinished) writeFileSync(`${__dirname}/early-exit-${process.ppid}`, '')
    } finally {
      reallyExit.call(process, code)
    }
  }
})
