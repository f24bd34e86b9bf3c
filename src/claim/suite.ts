import type { ClaimContext } from '../model/facts.js'
import type { Policy } from '../policy/schema.js'
import { quoteShellWord } from '../shell/syntax.js'
import { isSameCommit } from './contexts.js'

const normalizeCommand = (command: string): string =>
  command
    .trim()
    .replace(/'[^']*'|"[^"]*"|\\./g, (text) =>
      /^(['"])[^$`\\]*\1$/.test(text) ? quoteShellWord(text.slice(1, -1)) : text,
    )
    .replace(/[ \t]+/g, ' ')
    .replace(/\b(npm|pnpm|yarn) run test\b/, '$1 test')

/** Whether `claimed` runs `suite`, alone or in an `&&` list whose previous steps cannot change its meaning. */
function isSuiteIncluded(claimed: string, suite: string): boolean {
  if (normalizeCommand(claimed) === normalizeCommand(suite)) return true
  const steps = claimed.split(/&&|\n/).map(normalizeCommand)
  const index = steps.indexOf(normalizeCommand(suite))
  const isHarmless = (step: string): boolean =>
    /^(npm|pnpm|yarn|bun|make|cargo|go|uv|pip|ruff|mypy|tsc)\b[\w ./:-]*$/.test(step)
  return index >= 0 && steps.slice(0, index).every(isHarmless)
}

/** Sets `suite_unclaimed` on the claims of each commit at which no claim runs the policy's `default_command`. */
export function markUnclaimedSuite(claimContexts: ClaimContext[], { default_command: suite }: Policy): ClaimContext[] {
  const suiteClaims = claimContexts
    .map(({ claim }) => claim)
    .filter(
      ({ kind, bench, command }) =>
        kind !== 'repro' && !bench && command !== null && isSuiteIncluded(command, suite ?? ''),
    )
  return claimContexts.map((claimContext) =>
    suite === null || suiteClaims.some((claim) => isSameCommit(claim, claimContext.claim))
      ? claimContext
      : { ...claimContext, suite_unclaimed: true },
  )
}
