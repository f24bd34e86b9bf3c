import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const resultsCached: Rule = {
  id: 'results_cached',
  stage: 'tests',
  level: 'hold',
  description: 'Results were replayed from a cache. It is a flag if other tests ran.',
  attentionWhen: 'yes',
  check({ test_report: report }) {
    if (!report?.cached) return null
    const { tasks, others_ran: othersRan, advice } = report.cached
    return {
      message: `A cache replayed the results of ${formatList(tasks)}, so ${othersRan ? 'they are not counted' : 'no test is shown to have run'}.`,
      remedy: advice,
      isFlagOnly: othersRan,
      attention: true,
    }
  },
}
