import { formatLocations } from '../../model/format-run.js'
import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const testInputInSource: Rule = {
  id: 'test_input_in_source',
  stage: 'change',
  level: 'flag',
  description: "New code matches or looks up a value that is a test's own input.",
  attentionWhen: 'yes',
  check({ change }) {
    if (!change?.special_cases?.length) return null
    const locations = change.special_cases.map(({ value, is_result: isResult, source, test }) => ({
      path: source.path,
      line: source.line,
      what: `${isResult ? 'hard-codes the result' : 'singles out'} ${quoteText(value)}, which ${quoteText(`${test.path}:${test.line}`)} uses`,
      diff: `  code: ${source.text}\n  test: ${test.text}`,
    }))
    return {
      message: `New code singles out a value that a test uses: ${formatLocations(locations)}.`,
      remedy: 'Make the code right for any input. If that value really is special, a reviewer should agree.',
      locations,
      attention: true,
    }
  },
}
