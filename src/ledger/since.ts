import { UsageError } from '../util/errors.js'
import { quoteText } from '../util/format.js'

export const DAY_MS = 24 * 3_600_000

const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/

/** `Date` rolls 30 February over into March. */
const isValidDate = (day: string): boolean => new Date(day).toJSON()?.startsWith(day) ?? false

/** Parses a UTC date, a time with its zone, or days or weeks before `now` (`30d`, `12w`). Errors name `label`. */
export function parseSince(text: string | undefined, label: string, now = new Date()): Date | null {
  if (text === undefined) return null
  const [, amount, unit] = /^(\d{1,5})([dw])$/.exec(text) ?? []
  if (amount) return new Date(now.getTime() - Number(amount) * (unit === 'w' ? 7 : 1) * DAY_MS)
  const day = DATE_OR_TIME.exec(text)?.[1]
  if (day && isValidDate(day) && !Number.isNaN(Date.parse(text))) return new Date(text)
  throw new UsageError(
    `${label} is ${quoteText(text)}. Give a day, a time or a span, such as 2026-01-31, 2026-01-31T09:00Z, 30d or 12w.`,
  )
}
