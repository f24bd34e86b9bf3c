import { hasSurvived, type MutantResult } from '../../model/mutants.js'
import { formatLocations } from '../../model/format-run.js'
import { formatList, quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

function describeSurvivor({ outcome, is_whole: isWhole, what, function: name, tests }: MutantResult): string {
  if (outcome === 'unloaded')
    return 'the tests still passed with this file made unreadable: none loads it, or they load a build that the set-up does not make'
  if (tests) return `${what}, and ${formatList(tests, 2)} still passed`
  return `${isWhole ? `made ${quoteText(name)} fail at once` : what}, and the tests still passed`
}

export const changeUntested: Rule = {
  id: 'change_untested',
  stage: 'change',
  level: 'flag',
  description: '`probes`: a changed line was mutated, and the tests still passed.',
  attentionWhen: 'if no mutant was killed; with an adapter, of at least three',
  check({ probes, line_coverage: coverage }) {
    const survivors = probes?.results.filter(hasSurvived) ?? []
    if (!probes || survivors.length === 0) return null
    const locations = survivors.map((mutant) => {
      return { path: mutant.path, line: mutant.line, what: describeSurvivor(mutant), diff: `  ${mutant.before}` }
    })
    return {
      message: `A changed line was mutated, and no test failed: ${formatLocations(locations)}.`,
      remedy: 'Add a test that fails when that line is wrong.',
      locations,
      // With coverage, no coarse mutant runs that any test would kill, so a few survivors can be all there are.
      attention: probes.results.every(({ outcome }) => outcome !== 'noticed') && (!coverage || survivors.length >= 3),
    }
  },
}
