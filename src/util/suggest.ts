import { closest, distance } from 'fastest-levenshtein'

/** Returns a hint for an unknown `name`: the closest of `known`, or all of a short list if none is close. */
export function suggestName(name: string, known: readonly string[]): string {
  const input = name.slice(0, 100).toLowerCase()
  const nearest = closest(input, known)
  const isNear = distance(input, nearest) <= Math.max(2, nearest.length / 2)
  return isNear || known.length > 15 ? `Did you mean \`${nearest}\`?` : `Use one of: ${known.join(', ')}.`
}
