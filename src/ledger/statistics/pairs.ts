import type { Receipt } from '../../receipt/schema.js'
import { compareStrings, normalizeLogin } from './attempts.js'

export interface Pair {
  people: [string, string]
  /** Confirmed claims in both directions. */
  claims: number
}

/** A single confirmation in each direction is not reported. */
const MIN_CLAIMS_EACH_WAY = 2

/** Finds pairs of people whose claims are confirmed only by each other. */
export class Pairs {
  /** Null once a claimant has had a second owner. */
  readonly #soleOwners = new Map<string, { owner: string; claims: Set<string> } | null>()

  add({ claim, owner_confirmed }: Receipt, claimKey: string): void {
    const [claimant, owner] = [normalizeLogin(claim.claimant), normalizeLogin(claim.owner)]
    if (!owner_confirmed || !claimant || !owner || claimant === owner) return
    const sole = this.#soleOwners.get(claimant)
    if (sole === undefined) this.#soleOwners.set(claimant, { owner, claims: new Set([claimKey]) })
    else if (sole?.owner === owner) sole.claims.add(claimKey)
    else this.#soleOwners.set(claimant, null)
  }

  list(): Pair[] {
    const pairs = [...this.#soleOwners].flatMap(([claimant, forward]): Pair[] => {
      const reverse = forward && claimant < forward.owner ? this.#soleOwners.get(forward.owner) : null
      if (!forward || reverse?.owner !== claimant) return []
      const isRepeated = Math.min(forward.claims.size, reverse.claims.size) >= MIN_CLAIMS_EACH_WAY
      return isRepeated
        ? [{ people: [claimant, forward.owner], claims: forward.claims.size + reverse.claims.size }]
        : []
    })
    return pairs.toSorted((a, b) => b.claims - a.claims || compareStrings(a.people[0], b.people[0]))
  }
}
