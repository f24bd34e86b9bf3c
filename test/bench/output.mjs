import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBaseline, readLastReceipt, measureCase, createReplayTask, tempDirectory } from './measure.mjs'
import { makeRepository } from './repository.mjs'

const MIB = 2 ** 20

const LOG_LINES = [
  (n) => `2026-01-02T03:04:05.${n % 1000}Z INFO request ${n} handled in ${n % 97} ms, path /api/items/${n * 7}`,
  (n) => `[worker-${n % 8}] compiling src/part-${n % 50}/file-${n}.js with the options from the project's settings`,
  (n) => `    at Object.handle (/app/src/server/routes/items.js:${n % 400}:${n % 60})`,
  (n) => `debug: cache lookup for key item-${n} returned ${n % 3} entries after ${n % 11} tries`,
]

/** Returns a command that prints `mib` MiB by repeating a 16 MiB file. */
function createPrintCommand(separator, mib) {
  const lines = Array.from({ length: 260_000 }, (_, n) => LOG_LINES[n % LOG_LINES.length](n))
  const path = join(tempDirectory, 'block.txt')
  writeFileSync(path, Buffer.from(lines.join(separator)).subarray(0, 16 * MIB))
  return `cat${` ${path}`.repeat(mib / 16)}`
}

export function* benchOutput() {
  const repository = makeRepository()
  for (const [name, separator, mib, runs] of [
    ['512 MiB of log lines', '\n', 512, 5],
    ['512 MiB with no newline', ' ', 512, 5],
    ['5 GiB of log lines', '\n', 5120, 3],
  ]) {
    const command = createPrintCommand(separator, mib)
    const floor = createBaseline(`${command} | openssl dgst -sha256`)
    yield measureCase({ name, floor, replay: createReplayTask(repository, command), runs, maxRatio: 4, maxMiB: 150 })
    if (readLastReceipt().run.stdout.bytes !== mib * MIB) throw new Error(`${name}: not every byte was counted`)
  }
}

export function* benchJunit() {
  const repository = makeRepository()
  const path = join(tempDirectory, 'report.xml')
  const command = `cp -v ${path} report.xml`
  const measureReport = (count) => {
    const renderTestCase = (_, n) =>
      `<testcase classname="shop.Part${n % 500}Test" name="keeps case ${n} in order" time="0.01"/>\n`
    writeFileSync(path, `<testsuite>${Array.from({ length: count }, renderTestCase).join('')}</testsuite>`)
    const name = `JUnit, ${count.toLocaleString('en')} cases`
    const row = measureCase({
      name,
      floor: createBaseline(':'),
      replay: createReplayTask(repository, command, '--junit', 'report.xml'),
      maxMiB: 200,
    })
    if (readLastReceipt().tests.passed !== count) throw new Error(`${name}: not every case was counted`)
    return row
  }
  const [small, large] = [measureReport(10_000), measureReport(100_000)]
  yield small
  yield { ...large, target: `linear, ${large.target}`, ok: large.ok && large.ms <= 10 * small.ms }
}
