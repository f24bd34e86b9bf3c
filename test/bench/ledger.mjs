// Benchmarks `ledger report` and `ledger add` on a small and a large ledger that the repository has not fetched yet.
import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import canonicalize from 'canonicalize'
import { importLedger } from '../e2e/ledger/fast-import.mjs'

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))
const [SMALL, LARGE] = [5000, 50_000]
const MAX_MIB = 300
const APPENDS = 5
const PRINT_PEAK_MEMORY = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))"

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
const runGit = (cwd, ...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8' }).trim()
const getMedianRun = (runs) => runs.toSorted((a, b) => a.ms - b.ms)[Math.floor(runs.length / 2)]

function timeProcess(cwd, program, ...args) {
  const started = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' })
  if (status !== 0) throw new Error(`${args.join(' ')} exited ${status}: ${stderr}`)
  return { ms: Math.round(performance.now() - started), stdout, stderr }
}

function timeCli(cwd, ...args) {
  const run = timeProcess(cwd, process.execPath, '--import', PRINT_PEAK_MEMORY, CLI, ...args)
  return { ...run, peakMiB: Math.round(Number(run.stderr.trim().split('\n').at(-1)) / 1024) }
}

function createReceipt(workTree) {
  runGit(
    workTree,
    '-c',
    'user.name=Bench',
    '-c',
    'user.email=bench@example.invalid',
    'commit',
    '-q',
    '--allow-empty',
    '-m',
    'Start',
  )
  const claim = [
    '--sha',
    runGit(workTree, 'rev-parse', 'HEAD'),
    '--command',
    'git --version',
    '--claimant=alice',
    '--owner=bob',
  ]
  timeCli(workTree, 'run', ...claim, '--out', join(workTree, '../out'))
  return JSON.parse(readFileSync(join(workTree, '../out/receipt.json'), 'utf8'))
}

/** Yields `count` receipts, each with a unique claim and ticket: the worst case for the report's memory use. */
function* generateReceipts(template, startIndex, count) {
  for (let index = startIndex; index < startIndex + count; index++) {
    const claim = { ...template.claim, ticket: `T-${index}`, claimant: `agent-${index % 50}` }
    const body = {
      ...template,
      claim,
      created_at: new Date(Date.UTC(2026, 0) + index * 600_000).toISOString(),
      digest: undefined,
    }
    yield { ...body, digest: `sha256:${createHash('sha256').update(canonicalize(body)).digest('hex')}` }
  }
}

async function measureLedger(directory, size) {
  const [origin, workTree, copy] = ['origin', 'work', 'copy'].map((name) => join(directory, name))
  for (const args of [['--bare', origin], [workTree], ['--bare', copy]])
    runGit(directory, 'init', '-q', '-b', 'main', ...args)
  runGit(workTree, 'remote', 'add', 'origin', origin)
  const template = createReceipt(workTree)
  await importLedger(origin, generateReceipts(template, 0, size), { env, perCommit: 10 })
  // Repack as a server would: fast-import produces poor deltas.
  runGit(origin, 'repack', '-adfq')

  const report = timeCli(workTree, 'ledger', 'report', '--format=json')
  if (JSON.parse(report.stdout).receipts !== size) throw new Error(`Expected the report to count ${size} receipts.`)
  const fetchAndRead = 'git fetch -q --depth=1 ../origin replay-ledger && git archive FETCH_HEAD > /dev/null'
  report.floorMs = timeProcess(copy, 'sh', '-c', fetchAndRead).ms

  const appends = [...generateReceipts(template, size, APPENDS)].map((receipt) => {
    writeFileSync(join(directory, 'receipt.json'), JSON.stringify(receipt))
    const floorMs =
      timeProcess(workTree, process.execPath, '-e', '').ms + timeProcess(workTree, 'git', 'ls-remote', 'origin').ms
    return { ...timeCli(workTree, 'ledger', 'add', '--push', join(directory, 'receipt.json')), floorMs }
  })
  return { report, append: getMedianRun(appends) }
}

/**
 * The baseline for `report` is git fetching and reading the records. The baseline for `add` is Node startup plus
 * `git ls-remote`. Peak memory is that of the Node process.
 */
export async function benchLedger() {
  const directory = mkdtempSync(join(tmpdir(), 'rr-bench-'))
  try {
    const small = await measureLedger(mkdtempSync(join(directory, 'small-')), SMALL)
    const large = await measureLedger(mkdtempSync(join(directory, 'large-')), LARGE)
    const createRow = (subcommand, size, { floorMs, ms, peakMiB }, target, isWithinTimeLimit = true) => {
      const name = `ledger ${subcommand}, ${size.toLocaleString('en')} records`
      return { name, floorMs, ms, peakMiB, target, ok: isWithinTimeLimit && peakMiB < MAX_MIB }
    }
    const [memory, growth] = [`under ${MAX_MIB} MiB`, LARGE / SMALL]
    return [
      createRow('report', SMALL, small.report, memory),
      createRow(
        'report',
        LARGE,
        large.report,
        `at most ${growth}x the time, ${memory}`,
        large.report.ms <= growth * small.report.ms,
      ),
      createRow('add', SMALL, small.append, memory),
      createRow('add', LARGE, large.append, `at most 2x the time, ${memory}`, large.append.ms <= 2 * small.append.ms),
    ]
  } finally {
    rmSync(directory, { recursive: true, force: true })
  }
}
