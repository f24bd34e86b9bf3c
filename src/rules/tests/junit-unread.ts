import type { Rule } from '../rule.js'

export const junitUnread: Rule = {
  id: 'junit_unread',
  stage: 'tests',
  level: 'flag',
  description: 'The report is missing or broken, or lacks failures that the output shows.',
  check({ test_report: report }) {
    if (!report?.junit_problems.length) return null
    return {
      message: report.junit_problems.slice(0, 3).join(' '),
      remedy:
        "Have the command write a whole report, within the limits, where `junit` points: paths are relative to the command's directory.",
    }
  },
}
