import { buildClaim } from '../../src/claim/build.js'
import { readClaims } from '../../src/claim/read.js'

export const parseClaimText = (text, options = {}) => readClaims(text, { origin: 'body', ...options })

export const parseClaims = (text, options) =>
  parseClaimText(text, options).claims.map(({ fields }) => buildClaim(fields))

export const parseClaimedCommands = (text, options) => parseClaims(text, options).map(({ command }) => command)

export const formatReplayBlock = (...lines) => ['```replay', ...lines, '```', ''].join('\n')

export const MARK = {
  intent: 'Round totals half up',
  constraint: 'Keep the public API',
  evidence: '2 passed',
  stop_reason: 'Both rounding tests pass and nothing else calls this function',
}
