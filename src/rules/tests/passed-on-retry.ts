import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const passedOnRetry: Rule = {
  id: 'passed_on_retry',
  stage: 'tests',
  level: 'flag',
  description: 'A test failed, and passed when its runner tried it again.',
  attentionWhen: 'yes',
  check({ test_report: report }) {
    if (!report?.retried.count) return null
    return {
      message: `Passed only on a retry: ${formatList(report.retried)}.`,
      remedy: 'Find out why the first try failed. `repeat` shows how often it does.',
      attention: true,
    }
  },
}
