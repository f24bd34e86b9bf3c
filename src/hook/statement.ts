import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readUserText } from '../workspace/user-files.js'
import { Git } from '../git/git.js'
import { loadPolicy } from '../replay/load-policy.js'
import { Session } from '../replay/session.js'
import { buildClaim } from '../claim/build.js'
import { MAX_CLAIM_BYTES } from '../claim/limits.js'
import { parseAllClaims, type ReadOptions } from '../claim/read.js'
import { isWitnessMark, MARK_FILE } from '../model/claim.js'
import type { Policy } from '../policy/schema.js'
import { computeSha256 } from '../receipt/digest.js'
import { checkClaimText } from '../rules/validate-claim.js'
import { getErrorMessage } from '../util/errors.js'
import type { AgentStatement } from './decide.js'
import type { HookState } from './state.js'

function parseClaimsSafely(text: string, options: ReadOptions): ReturnType<typeof parseAllClaims> {
  try {
    return parseAllClaims(text, options)
  } catch (error) {
    return { claims: [{ line: 1, problem: getErrorMessage(error) }], explicit: true, passedOver: [] }
  }
}

/** Reads a witness mark, and a reason for changing tests, from the mark file and the agent's last message. */
export function parseStatement(markFile: string, lastMessage: string, policy: Policy): AgentStatement {
  const inFile = parseClaimsSafely(markFile, { origin: MARK_FILE, fileName: markFile ? MARK_FILE : undefined })
  const inMessage = parseClaimsSafely(lastMessage, { origin: 'The message' })
  const claims = [...inFile.claims, ...inMessage.claims].flatMap((found) =>
    'fields' in found ? [buildClaim(found.fields)] : [],
  )
  const marks = claims.filter(isWitnessMark).map((claim) => ({
    claim,
    holds: checkClaimText(claim, policy).filter(({ level }) => level === 'hold'),
  }))
  const passing = marks.find(({ holds }) => holds.length === 0)?.claim
  const declarations = [...claims, buildClaim(inFile.documentFields ?? {}), buildClaim(inMessage.documentFields ?? {})]
  return {
    stopReason: passing ? (passing.stop_reason ?? passing.uncertainty?.join('; ') ?? '') : null,
    testChanges: declarations.find((claim) => claim.test_changes)?.test_changes ?? null,
    problems: [
      ...inFile.claims.flatMap((found) => ('problem' in found ? [found.problem] : [])),
      ...marks.flatMap(({ holds }) => holds.map(({ message, remedy }) => `${message} ${remedy}`)),
    ],
  }
}

/** Returns an empty `text` if `path` is missing, too large or unreadable, so that such a file excuses nothing. */
function readMarkFile(path: string): { text: string; problems: string[] } {
  try {
    return { text: existsSync(path) ? readUserText(path, 'witness mark', MAX_CLAIM_BYTES).trim() : '', problems: [] }
  } catch (error) {
    return { text: '', problems: [getErrorMessage(error)] }
  }
}

/**
 * Reads the agent's statement, and the mark file's digest as `mark`. Ignores a mark file that is committed, that
 * was accepted for another `fingerprint`, or that is older than `turnStartMs`.
 */
export async function loadStatement(
  { root, git, session }: { root: string; git: Git; session: Session },
  lastMessage: string,
  accepted: HookState['accepted'],
  fingerprint: string,
  turnStartMs = 0,
): Promise<{ mark: string | null; statement: AgentStatement }> {
  const path = join(root, MARK_FILE)
  const { text, problems } = readMarkFile(path)
  const mark = computeSha256(text)
  const isStale =
    text === '' ||
    statSync(path).mtimeMs < turnStartMs ||
    (accepted?.mark === mark && accepted.work !== fingerprint) ||
    (await git.tryReadText(['cat-file', 'blob', `HEAD:${MARK_FILE}`]))?.trim() === text
  const { policy } = await loadPolicy(session, {})
  const statement = parseStatement(isStale ? '' : text, lastMessage, policy)
  return { mark: isStale ? null : mark, statement: { ...statement, problems: [...problems, ...statement.problems] } }
}
