import type { Facts } from '../model/facts.js'
import { toDisplayPath } from '../workspace/change-detection/tracked.js'
import type { ReplayOptions } from './context.js'

/** Empties the `diff` excerpts of git-ignored runner settings. Users ignore such files because they hold passwords. */
export function omitIgnoredExcerpts(facts: Facts, { local }: ReplayOptions): Facts {
  const paths = local?.changeDetector?.snapshot.ignoredSettings.map(toDisplayPath) ?? []
  if (paths.length === 0) return facts
  function omitExcerpt(this: { path?: string }, key: string, value: unknown): unknown {
    return key === 'diff' && paths.includes(this.path ?? '') ? '' : value
  }
  const { change, comparison } = facts
  return { ...facts, ...(JSON.parse(JSON.stringify({ change, comparison }), omitExcerpt) as Partial<Facts>) }
}
