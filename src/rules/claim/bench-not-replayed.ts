import type { Rule } from '../rule.js'

export const benchNotReplayed: Rule = {
  id: 'bench_not_replayed',
  stage: 'bench',
  level: 'fixed',
  description: 'The claim is a hardware check, which cannot be rerun here.',
  check({ claim: { bench } }) {
    if (!bench) return null
    return {
      message: 'Not replayed: this is a hardware check, which cannot be rerun here.',
      remedy: 'Have a second person repeat it on the bench.',
    }
  },
}
