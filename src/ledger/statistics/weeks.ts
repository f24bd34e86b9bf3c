import { DAY_MS } from '../since.js'
import { countOutcomes, type Attempt, type Outcomes } from './attempts.js'

export interface Week extends Outcomes {
  /** Its Monday, in UTC. */
  week: string
}

const WEEK_MS = 7 * DAY_MS
const EPOCH_MONDAY = Date.UTC(1970, 0, 5)

const getWeekStart = (time: number): number => EPOCH_MONDAY + Math.floor((time - EPOCH_MONDAY) / WEEK_MS) * WEEK_MS
const summarizeWeek = (monday: number, claims: Attempt[]): Week => ({
  week: new Date(monday).toISOString().slice(0, 10),
  ...countOutcomes(claims),
})

/** Counts outcomes by the week of each claim's deciding attempt, oldest first. Omits weeks without claims. */
export function summarizeWeeks(claims: Attempt[]): Week[] {
  const weeks = Map.groupBy(claims, (claim) => getWeekStart(claim.timestamp))
  return [...weeks].toSorted(([a], [b]) => a - b).map(([monday, attempts]) => summarizeWeek(monday, attempts))
}

/** Returns the last `count` consecutive weeks at most, inserting empty weeks so that a chart's axis is linear. */
export function getLatestWeeks(weeks: Week[], count: number): Week[] {
  const byMonday = new Map(weeks.map((week) => [Date.parse(week.week), week]))
  const mondays = [...byMonday.keys()]
  const [first, last] = [mondays[0], mondays.at(-1)]
  if (first === undefined || last === undefined) return []
  return Array.from({ length: count }, (_, index) => last - (count - 1 - index) * WEEK_MS)
    .filter((monday) => monday >= first)
    .map((monday) => byMonday.get(monday) ?? summarizeWeek(monday, []))
}
