import type { Rule } from '../rule.js'

export const shaMissing: Rule = {
  id: 'sha_missing',
  stage: 'screen',
  level: 'fixed',
  description: "The SHA is blank, or a template's placeholder.",
  check({ claim }) {
    if (claim.sha !== null) return null
    return {
      message: 'The claim names no commit.',
      remedy:
        'Set `sha` to what `git rev-parse HEAD` prints. To test uncommitted work on your own, use `replay-receipt try`.',
    }
  },
}
