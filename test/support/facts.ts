import { buildClaim } from '../../src/claim/build.js'
import { truncateList } from '../../src/model/truncated-list.js'
import { resolvePolicy } from '../../src/rules/policy.js'
import { computeSha256 } from '../../src/receipt/digest.js'
import { createReceipt } from '../../src/receipt/create.js'
import { evaluateRules } from '../../src/rules/evaluate.js'
import { createInitialFacts } from '../../src/rules/validate-claim.js'

export const SHA = '0123456789abcdef0123456789abcdef01234567'
export const OTHER_SHA = 'fedcba9876543210fedcba9876543210fedcba98'

export const makeList = (...names) => truncateList(names)
export const makeStream = (text) => ({
  sha256: computeSha256(text),
  bytes: text.length,
  log_sha256: computeSha256(text),
})

/** Overrides for a claim that never ran. */
export const NOT_RUN = { run: null, tree: null }

/**
 * Creates the facts of a passing, confirmed replay of `npm test`, with `changes` merged one level deep.
 * The claim is normalized like user input, so a blank or a placeholder becomes null.
 */
export function makeFacts(changes = {}) {
  const fields = { ticket: 'T-7', sha: SHA, command: 'npm test', claimant: 'alice', owner: 'bob' }
  const claim = buildClaim({ ...fields, ...changes.claim })
  const initial = createInitialFacts(
    { claim, owner_confirmed: true, pull_request: null },
    { mode: 'fresh', working_directory: changes.checkout?.working_directory ?? '.', submodules: false, lfs: false },
  )
  const run = {
    argv: ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', claim.command ?? ''],
    cwd: '.',
    exit_code: 0,
    signal: null,
    timed_out: false,
    started_at: '2026-01-02T03:04:05.000Z',
    duration_ms: 812,
    stdout: makeStream('ok\n'),
    stderr: makeStream(''),
    left_processes: makeList(),
  }
  const tree = {
    head: SHA,
    head_after: SHA,
    heads_visited: [],
    reflog_erased: false,
    status_porcelain: '',
    diff_stat: '',
    diff_sha256: computeSha256(''),
    changed_by_setup: makeList(),
    changed: makeList(),
    touched: makeList(),
    untracked: makeList(),
  }
  return {
    ...initial,
    tests: { passed: 3, failed: 0, skipped: 0 },
    ...changes,
    claim,
    checkout: { ...initial.checkout, commit: 'found', ...changes.checkout },
    run: changes.run === null ? null : { ...run, ...changes.run },
    tree: changes.tree === null ? null : { ...tree, ...changes.tree },
  }
}

/** Evaluates the rules on the default facts with `changes`, under the policy `file`. */
export const evaluateFacts = (changes, file = {}) => evaluateRules(makeFacts(changes), resolvePolicy({ file }))

/** Returns the level at which `rule` fires, or undefined. */
export const getFindingLevel = (rule, changes, file) =>
  evaluateFacts(changes, file).findings.find((finding) => finding.rule === rule)?.level

export const ENVIRONMENT = {
  version: '0.1.0',
  os: 'linux',
  arch: 'x64',
  tools: { git: '2.43.0' },
  lockfiles: {},
  repository: null,
  run_url: null,
  run_attempt: null,
}

export const makeReceipt = (changes = {}, file = {}) =>
  createReceipt(makeFacts(changes), resolvePolicy({ file }), ENVIRONMENT, new Date('2026-01-02T03:04:06Z'))

export const makeCounts = (passed, failed = 0, skipped = 0) => ({ passed, failed, skipped })

export const makeTestReport = (changes = {}) => ({
  source: 'output',
  runners: ['jest'],
  unfinished: [],
  failing: makeList(),
  errors: makeList(),
  retried: makeList(),
  junit_problems: [],
  advice: null,
  ...changes,
})
