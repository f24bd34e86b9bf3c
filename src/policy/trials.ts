import { TRIAL_NAMES } from '../model/side-trial.js'

export const DEFAULT_TRIALS = ['earlier_tests', 'without_change']
export const TRIALS_HINT = `must be \`none\`, or a list of ${TRIAL_NAMES.join(', ')}`

/** Parses trial names separated by commas or spaces, or `none`. Returns null if a name is unknown. */
export function parseTrials(text: string): string[] | null {
  const names = text.split(/[\s,[\]]+/).filter(Boolean)
  if (names.join() === 'none') return []
  return names.every((name) => TRIAL_NAMES.some((known) => known === name)) ? [...new Set(names)] : null
}
