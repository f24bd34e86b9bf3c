import { abbreviateSha } from '../model/claim.js'
import { isAcceptanceRequired, needsReview } from '../model/review.js'
import { isSuccessfulExit } from '../model/trial.js'
import { listReviewFindings, type Finding, type Evaluation } from '../model/verdict.js'
import { formatExitStatus } from '../model/format-run.js'
import { toReplayRecord, type ReplayRecord } from '../receipt/mapping.js'
import type { Receipt } from '../receipt/schema.js'
import { formatDuration } from '../util/duration.js'
import { formatList, pluralize, quoteText } from '../util/format.js'
import { listBenchRows } from './claim-details.js'
import { classifyFailToPass } from './fail-to-pass.js'
import { arrangeFindings, isProminent } from './finding-sections.js'
import { formatSectionTitle } from './section-text.js'
import { listTestRows, type ComparisonRow } from './test-rows.js'

// Text shared by all reporters. User text is enclosed in backticks.

const PEOPLE_RULES = ['owner_missing', 'owner_unconfirmed']

export const DISCLAIMER = 'A receipt does not show that the tests are good, or that they report honestly.'

/** Whether the verdict is `cleared`, and a finding needs a look that no person has accepted. */
export function needsLook(evaluation: Evaluation): boolean {
  return listReviewFindings(evaluation).length > 0 && arrangeFindings(evaluation).open.length > 0
}

/** Formats the verdict, such as "Held" or "Cleared, needs a look". */
export function formatVerdictTitle(evaluation: Evaluation): string {
  const { verdict } = evaluation
  return needsLook(evaluation) ? 'Cleared, needs a look' : verdict.charAt(0).toUpperCase() + verdict.slice(1)
}

/** Whether only the acceptance of its pending items keeps the check of `receipt` from passing. */
export const isAwaitingReview = (receipt: Receipt | ReplayRecord): boolean =>
  isAcceptanceRequired(receipt) && needsReview(receipt)

/** Says what happened: the most important finding that is not accepted, or else the outcome. */
export function formatReason(replay: ReplayRecord): string {
  const [section] = arrangeFindings(replay).open
  if (!section) return formatOutcome(replay)
  return `${formatSectionTitle(section, replay)}${replay.selection ? ' The suite was not run.' : ''}`
}

/** `formatReason` for a stored receipt. */
export const formatReceiptReason = (receipt: Receipt): string => formatReason(toReplayRecord(receipt))

/** Formats the outcome of a stored receipt, ignoring the findings that need a look. */
export function formatReceiptOutcome(receipt: Receipt): string {
  const replay = toReplayRecord(receipt)
  return receipt.verdict === 'cleared' ? formatOutcome(replay) : formatReason(replay)
}

/** Describes a cleared run, mentioning tests only if they were counted. Otherwise returns the first finding's message. */
export function formatOutcome(replay: ReplayRecord): string {
  const { verdict, findings, claim, run, tests, change, trials } = replay
  if ((verdict !== 'cleared' && !needsReview(replay)) || !run) return findings[0]?.message ?? 'Nothing was observed.'
  const command = quoteText(claim.command ?? '')
  const at = replay.rehearsal ? 'on the work as it is' : `at ${quoteText(abbreviateSha(claim.sha ?? ''))}`
  if (claim.kind === 'repro') return `Reproduced: ${command} ${formatExitStatus(run)} ${at}.`
  const passes = tests?.passed
    ? `${pluralize(tests.passed, 'test')} passed in ${command} ${at}`
    : `${command} gave exit 0 ${at}`
  if (replay.selection)
    return `The suite was not run. Of ${command} ${at}, only ${pluralize(replay.selection.count, 'test file')} related to the change ran, with ${pluralize(tests?.passed ?? 0, 'pass')}.`
  const failToPass = classifyFailToPass(replay)
  const hasOnlyRewrittenTests =
    failToPass && failToPass.rewritten.length > 0 && failToPass.confirmed.length + failToPass.unloadable.length === 0
  const baseFails =
    claim.kind === 'fix' &&
    change &&
    trials.without_change &&
    !isSuccessfulExit(trials.without_change.run) &&
    !hasOnlyRewrittenTests &&
    !findings.some(({ rule }) => rule === 'earlier_tests_fail')
  return baseFails ? `${passes}. Without the fix, at ${quoteText(abbreviateSha(change.base))}, it fails.` : `${passes}.`
}

const quoteOrNone = (text: string | null): string => (text === null ? 'none' : quoteText(text))

function formatObservedCommit({ tree, checkout }: ReplayRecord): string {
  if (!tree) return checkout.commit === 'missing' ? 'not found' : 'not observed'
  const moved = tree.head_after === tree.head ? '' : `, then ${quoteText(abbreviateSha(tree.head_after))}`
  return `${quoteText(abbreviateSha(tree.head))}${moved}, ${checkout.mode === 'fresh' ? 'in a fresh checkout' : 'in place'}`
}

function formatObservedTree({ tree }: ReplayRecord): string {
  if (!tree) return 'not observed'
  const changed = tree.changed.count + tree.changed_by_setup.count
  const tracked = changed > 0 ? `${pluralize(changed, 'tracked file')} changed` : 'unchanged'
  return tree.untracked.count > 0 ? `${tracked}; ${pluralize(tree.untracked.count, 'untracked file')}` : tracked
}

function formatObservedOwner({ claim, owner_confirmed, policy }: ReplayRecord): string {
  if (owner_confirmed) return 'confirmed by the owner'
  if (policy.second_person === 'waived') return 'second person waived by the policy'
  return claim.owner === null ? 'no second person' : 'owner named, not confirmed'
}

/** Whether an owner is named or required. A step on a pull request needs none, so its views omit the people. */
function hasPeople({ claim, policy, pull_request: pullRequest }: ReplayRecord): boolean {
  const level = policy.rules['owner_missing']
  return claim.owner !== null || !(level === 'off' || (level === 'flag' && pullRequest !== null))
}

/** Lists the findings that are neither holds nor need a look. */
export function listNotes(replay: ReplayRecord): Finding[] {
  return replay.findings.filter(
    (finding) => !isProminent(finding) && (hasPeople(replay) || !PEOPLE_RULES.includes(finding.rule)),
  )
}

function listPeopleRows(replay: ReplayRecord): ComparisonRow[] {
  const { claim, rehearsal } = replay
  if (rehearsal)
    return [{ label: 'Receipt', claimed: 'a rehearsal', observed: 'passes no `verify`, and opens no gate' }]
  if (!hasPeople(replay)) return []
  const claimed = `claimant ${quoteOrNone(claim.claimant)}, owner ${quoteOrNone(claim.owner)}`
  return [{ label: 'People', claimed, observed: formatObservedOwner(replay) }]
}

/** Lists the rows of the table that compares claimed with observed values. */
export function listComparisonRows(replay: ReplayRecord): ComparisonRow[] {
  const { claim, run, checkout } = replay
  return [
    replay.rehearsal
      ? {
          label: 'Work',
          claimed: 'as it is',
          observed: checkout.mode === 'fresh' ? 'a copy, in a fresh checkout' : 'in your work tree',
        }
      : {
          label: 'Commit',
          claimed: quoteOrNone(claim.sha && abbreviateSha(claim.sha)),
          observed: formatObservedCommit(replay),
        },
    {
      label: 'Command',
      claimed:
        claim.command === null ? 'none' : `${quoteText(claim.command)} ${claim.kind === 'repro' ? 'fails' : 'passes'}`,
      observed: run ? `${formatExitStatus(run)} after ${formatDuration(run.duration_ms)}` : 'not run',
    },
    ...listBenchRows(replay),
    ...listTestRows(replay),
    { label: 'Tree', claimed: replay.rehearsal ? 'as it was' : 'as committed', observed: formatObservedTree(replay) },
    ...listPeopleRows(replay),
  ]
}

/** Formats the policy's source, its overrides, and the variables that disabled result caches. */
export function formatPolicyLine({ policy: { source, overrides }, cache_switches: switches }: ReplayRecord): string {
  const origins = {
    'default-branch': `${quoteText(source.path ?? '')} on ${quoteText(source.ref ?? '')}`,
    'pull-request': `the defaults, since the default branch has none. The set-up and the commands are from this pull request's own ${quoteText(source.path ?? '')}`,
    file: quoteText(source.path ?? ''),
    defaults: source.ref === null ? 'the defaults (no default branch was found)' : 'the defaults',
    unavailable: 'could not be read',
  }
  const changes = overrides.length > 0 ? `, with ${overrides.map(quoteText).join(', ')} set for this run` : ''
  return `Policy: ${origins[source.kind]}${changes}.${switches ? ` Result caches were switched off with ${formatList(switches, 4)}.` : ''}`
}
