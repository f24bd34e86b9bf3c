import type { Rule } from '../rule.js'

export const countOverstated: Rule = {
  id: 'count_overstated',
  stage: 'tests',
  level: 'flag',
  description: "The claim's text states more passes than were seen.",
  attentionWhen: 'yes',
  check({ claim: { stated_passes: stated }, tests, test_report: report, selection }) {
    const passed = tests?.passed ?? null
    if (stated === undefined || passed === null || selection || stated <= passed + (report?.subtests ?? 0)) return null
    return {
      message: `The claim states ${stated} passed, but the replay saw ${passed}.`,
      remedy: 'Check for tests that are not committed, or correct the count.',
      attention: true,
    }
  },
}
