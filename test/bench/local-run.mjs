import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, createBaseline, measureCase, runProcess, tempDirectory, createShellTask } from './measure.mjs'
import { makeRepository } from './repository.mjs'

/** Measures a repeated `try` whose trials run in copies, against the same run without dependencies. */
function measureDependencies(fileCount) {
  const createTask = (dependencyCount) => {
    const { dir } = makeRepository()
    const writeTest = (expected) =>
      writeFileSync(join(dir, 'a.test.js'), `require('node:test')('a', () => require('node:assert').ok(${expected}))\n`)
    writeFileSync(join(dir, '.gitignore'), 'node_modules\n')
    writeTest(1)
    createShellTask('git add -A; git -c user.name=Bench -c user.email=bench@example.invalid commit -qm Test', dir)()
    writeTest(2)
    writeFileSync(join(dir, 'source.js'), 'exports.value = 1\n')
    for (let index = 0; index < dependencyCount; index++) {
      const directory = join(dir, `node_modules/package-${Math.floor(index / 50)}/lib-${Math.floor(index / 10) % 5}`)
      mkdirSync(directory, { recursive: true })
      writeFileSync(join(directory, `file-${index}.js`), `exports.value = ${index}\n`)
    }
    // The dependency cache is in TMPDIR, which the benchmark must remove.
    const env = {
      PATH: process.env.PATH,
      HOME: tempDirectory,
      TMPDIR: tempDirectory,
      PEAK_FILE: join(tempDirectory, 'peak'),
    }
    const args = [CLI, 'try', '--out', join(tempDirectory, 'out'), '--', 'node --test']
    return (...nodeFlags) => runProcess(process.execPath, [...nodeFlags, ...args], { cwd: dir, env })
  }
  const name = `A repeated \`try\` with an edited test, ${fileCount.toLocaleString('en-US')} dependency files`
  const result = measureCase({ name, floor: createTask(0), replay: createTask(fileCount) })
  return { ...result, target: '1 s more', ok: result.ms - result.floorMs <= 1000 }
}

export function* benchLocalRun() {
  const { dir } = makeRepository({ files: 5000 })
  writeFileSync(join(dir, 'Makefile'), 'test:\n\t@sh check.sh\n')
  // git rehashes every file on each call until the index is one second newer than the files. Measure the steady state.
  createShellTask('sleep 1; git status', dir)()
  const tryArgs = [CLI, 'try', '--out', join(tempDirectory, 'out'), '--', 'sh check.sh']
  const tryCase = {
    name: '`try`, 5,000 files',
    floor: createBaseline('git ls-files | git hash-object --stdin-paths', dir),
    replay: (...nodeFlags) => runProcess(process.execPath, [...nodeFlags, ...tryArgs], { cwd: dir }),
    runs: 21,
    maxRatio: 3,
  }
  yield measureCase(tryCase)
  appendFileSync(join(dir, 'src/part-0/file-0.js'), "export const isBig = (size) => size === 'big'\n")
  yield measureCase({ ...tryCase, name: '`try`, with an edit that needs a syntax tree', maxRatio: undefined })
  const input = JSON.stringify({ session_id: 'bench', cwd: dir })
  yield measureCase({
    name: 'The hook on unchanged work, 5,000 files',
    floor: createBaseline('git status', dir),
    replay: (...nodeFlags) => runProcess(process.execPath, [...nodeFlags, CLI, 'hook', '--agent', 'claude'], { input }),
    runs: 21,
    maxRatio: 3,
  })
  // The hook also exits 0 after an internal error, so check its state file.
  if (!existsSync(join(dir, '.git/replay-receipt/hook.json'))) throw new Error('The hook did not write hook.json.')
  for (const fileCount of [5000, 50_000]) yield measureDependencies(fileCount)
}
