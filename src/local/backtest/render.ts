import { abbreviateSha } from '../../model/claim.js'
import { escapeControlCharacters } from '../../util/escape.js'
import { truncate, pluralize } from '../../util/format.js'
import type { BacktestResult, Commit, CommitResult, Outcome } from './result.js'

export const OUTCOME_TITLES: Record<Outcome, string> = {
  held: 'Held',
  needs_a_look: 'Needs a look',
  could_not_run: 'Could not run',
  cleared: 'Cleared',
}

export const formatCommit = ({ sha, subject }: Commit): string => `${abbreviateSha(sha)} ${truncate(subject, 72)}`

function formatSection(outcome: Outcome, commits: CommitResult[]): string[] {
  const lines = commits
    .filter((commit) => commit.outcome === outcome)
    .flatMap((commit) => [
      `  ${formatCommit(commit)}`,
      ...commit.findings.map(({ rule, message }) => `      ${rule}: ${message}`),
      ...(commit.last_output?.split('\n').map((line) => `      > ${line}`) ?? []),
    ])
  return lines.length > 0 ? [`${OUTCOME_TITLES[outcome]}:`, ...lines, ''] : []
}

/** Renders the terminal report: the commits that did not simply clear, then the totals. */
export function renderBacktest({
  branch,
  cancelled,
  shallow,
  totals,
  by_rule: byRule,
  commits,
}: BacktestResult): string {
  const ran = commits.filter(({ outcome }) => outcome !== 'could_not_run')
  const extra = ran.reduce((sum, { extra_runs: runs }) => sum + runs, 0)
  const rules = Object.entries(byRule).map(([rule, count]) => `${rule} ${count}`)
  const lines = [
    ...(['could_not_run', 'held', 'needs_a_look'] as const).flatMap((outcome) => formatSection(outcome, commits)),
    ...(cancelled ? ['It was cancelled before the last commit.'] : []),
    ...(shallow
      ? ['This clone is shallow, and lacks the parent of its oldest commit. For more, run `git fetch --unshallow`.']
      : []),
    `${pluralize(ran.length, 'commit')} of ${branch} ran: ${totals.cleared} cleared, ${totals.needs_a_look} needed a look, ${totals.held} held.`,
    ...(rules.length > 0 ? [`Commits by rule: ${rules.join(', ')}.`] : []),
    `The trials took ${pluralize(extra, 'extra run')} of the suite.`,
    ...(totals.could_not_run > 0
      ? [
          `${totals.could_not_run} more could not run here, or failed as their parents did. If they need other dependencies or a build, give --setup. If they need your .env files, give --env-files.`,
        ]
      : []),
  ]
  return `${lines.map(escapeControlCharacters).join('\n')}\n`
}
