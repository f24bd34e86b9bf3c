import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readLastReceipt, createReplayTask, runProcess, tempDirectory } from './measure.mjs'

const RUN_COUNTER_FILE = join(tempDirectory, 'runs')
const COMMAND = `echo >> ${RUN_COUNTER_FILE}; sh check.sh`
const PEAK_MEMORY_HOOK = join(import.meta.dirname, 'peak-memory.cjs')

const renderTestFile = (count, extra) =>
  Array.from(
    { length: count },
    (_, n) =>
      `test('adds ${n}', () => {\n  const sum = add(${n}, 1)\n  expect(sum).toBe(${n + 1})\n${n === 3 ? extra : ''}})\n`,
  ).join('\n')

/** Creates a repository whose branch rewrites `count` test files (20 tests, 100 lines each) to `after`. */
function createTestChange(count, after) {
  const dir = mkdtempSync(join(tempDirectory, 'tests-'))
  const git = (...args) =>
    runProcess('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', ...args], {
      cwd: dir,
      stdio: 'pipe',
    })
  const commit = (text) => {
    const tests = Array.from({ length: count }, (_, n) => [
      `test/m${n}.test.js`,
      `const { add } = require('../m${n}.js')\n${text}`,
    ])
    for (const [path, content] of [['check.sh', 'echo checked\n'], ...tests]) {
      mkdirSync(dirname(join(dir, path)), { recursive: true })
      writeFileSync(join(dir, path), content)
    }
    git('add', '--all')
    git('commit', '--quiet', '--message', 'Change')
  }
  git('init', '--quiet', '--initial-branch=main')
  commit(renderTestFile(20, ''))
  git('switch', '--quiet', '--create', 'topic')
  commit(after)
  return { dir, sha: git('rev-parse', 'HEAD') }
}

function checkRunCount(name, after, expected) {
  rmSync(RUN_COUNTER_FILE, { force: true })
  createReplayTask(createTestChange(5, after), COMMAND)()
  const runs = readFileSync(RUN_COUNTER_FILE, 'utf8').length
  return { name: `${name}: ${runs} run(s) of the command`, target: `${expected} run(s)`, ok: runs === expected }
}

/** Returns the CPU time of the Node process over all threads: the minimum of three runs. */
function measureCpuMs(replay) {
  const file = join(tempDirectory, 'cpu')
  const hook = join(tempDirectory, 'cpu.cjs')
  writeFileSync(
    hook,
    `process.on('exit', () => { const { user, system } = process.cpuUsage(); require('fs').writeFileSync('${file}', String(user + system)) })`,
  )
  const measureOnce = () => (
    replay('--require', hook, '--require', PEAK_MEMORY_HOOK),
    Number(readFileSync(file, 'utf8')) / 1000
  )
  return Math.min(measureOnce(), measureOnce(), measureOnce())
}

function measureDiff(count) {
  const repository = createTestChange(count, renderTestFile(20, '  expect(sum).not.toBe(0)\n'))
  const withDiffMs = measureCpuMs(createReplayTask(repository, 'sh check.sh', '--trials', 'none'))
  if (readLastReceipt().change.tests.edited.length < 100)
    throw new Error('Expected at least 100 edited tests in the receipt.')
  const peakMiB = Number(readFileSync(join(tempDirectory, 'peak'), 'utf8')) / 1024
  // On the default branch the same commit has no base, and so no diff.
  runProcess('git', ['branch', '--force', 'main', 'topic'], { cwd: repository.dir })
  return { ms: withDiffMs - measureCpuMs(createReplayTask(repository, 'sh check.sh', '--trials', 'none')), peakMiB }
}

export function* benchTrials() {
  yield checkRunCount('A change that only adds tests', renderTestFile(21, ''), 1)
  yield checkRunCount('A change that edits tests', renderTestFile(20, '  expect(sum).not.toBe(0)\n'), 2)
  const [hundred, thousand] = [measureDiff(100), measureDiff(1000)]
  yield { name: 'CPU added by reading 100 changed test files', ...hundred, target: '1 s', ok: hundred.ms < 1000 }
  yield { name: 'CPU added by reading 1,000', ...thousand, target: '10 times that', ok: thousand.ms <= 10 * hundred.ms }
}
