import { formatEntries, toLocation, type TestEntry } from '../../model/test-comparison.js'
import { formatList, pluralize } from '../../util/format.js'
import type { Rule } from '../rule.js'

/** Results do not tell a skipped test from an expected failure, which does run. */
const formatOutcome = (entries: readonly TestEntry[]): string =>
  entries.some(({ detail }) => detail?.includes('expected to fail'))
    ? 'did not run, or failed as expected'
    : 'did not run'

export const testNotRun: Rule = {
  id: 'test_not_run',
  stage: 'change',
  level: 'flag',
  description: 'A test that the change added was not run.',
  attentionWhen: 'unless the command also leaves out existing tests of the same suite',
  isDeclarable: true,
  check({ comparison }) {
    const { count = 0, entries = [] } = comparison?.not_run ?? {}
    if (count === 0) return null
    const attention = entries.some(({ is_note }) => !is_note)
    const files = [...new Set(entries.map(({ path }) => path))]
    return {
      message: `${pluralize(count, 'new test')} ${formatOutcome(entries)}: ${formatEntries({ count, entries })}, in ${formatList(files)}. ${count > 1 ? 'For the first,' : 'Cause:'} ${entries[0]?.detail}.`,
      remedy: attention
        ? 'Give each the name, directory and tags that the runner collects, and remove any skip; or extend the command.'
        : 'Check that another command runs them, as it does the other tests of their suite.',
      locations: entries.map((entry) => toLocation(entry, `${formatOutcome([entry])}: ${entry.detail}`)),
      attention,
    }
  },
}
