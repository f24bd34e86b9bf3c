// Intermediate types shared by the claim parsers.
import type { ClaimFields } from './build.js'
import type { Field } from './labels.js'

/** One labelled value, in any claim format. */
export interface FieldValue {
  field: Field
  label: string
  value: string | string[]
  line: number
}

export interface PassedOver {
  line: number
  text: string
  why: string
}

/** One claim's labelled values before validation. */
export interface DraftClaim {
  line: number
  entries: FieldValue[]
  passedOver: PassedOver[]
}

/** A claim that failed to parse. The other claims in the same text can still be checked. */
export interface ClaimParseError {
  line: number
  problem: string
}

export interface ParsedClaim {
  fields: ClaimFields
  line: number
}

export interface ParsedClaims {
  claims: ParsedClaim[]
  /** False if there is no claim, or they come from a test section. */
  explicit: boolean
  passedOver: PassedOver[]
  /** Document-level fields, for the policy's `default_command`. They are already merged into `claims`. */
  documentFields?: ClaimFields
}

export interface ClaimParseResults extends Omit<ParsedClaims, 'claims'> {
  claims: (ParsedClaim | ClaimParseError)[]
}
