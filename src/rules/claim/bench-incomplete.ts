import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const benchIncomplete: Rule = {
  id: 'bench_incomplete',
  stage: 'screen',
  level: 'fixed',
  description: 'A bench claim lacks the bench, the fixture or the person.',
  check({ claim: { bench } }) {
    if (!bench) return null
    const fields = Object.entries({ bench: bench.name, fixture: bench.fixture, person: bench.person })
    const blank = fields.flatMap(([name, value]) => (value === null ? [name] : []))
    if (blank.length === 0) return null
    return {
      message: `The bench claim lacks ${formatList(blank)}.`,
      remedy: 'Name the `bench`, the `fixture` on it, and the `person` who ran the check.',
    }
  },
}
