import * as v from 'valibot'
import { addDescription, CountSchema } from '../util/schema.js'

export const CLAIM_KINDS = ['pass', 'fix', 'repro'] as const
export type ClaimKind = (typeof CLAIM_KINDS)[number]

/** The fields of a witness mark, besides its command. */
export const MARK_FIELDS = ['intent', 'constraint', 'evidence', 'stop_reason'] as const
export type MarkField = (typeof MARK_FIELDS)[number]

/** The file in the repository's root in which a coding agent explains its stop to the hook. */
export const MARK_FILE = 'replay-mark.json'

const NullableTextSchema = v.nullable(v.string())

/** Untrusted text. A blank or placeholder field is null; an omitted optional field is absent. */
export const ClaimSchema = v.object({
  ticket: NullableTextSchema,
  sha: v.pipe(NullableTextSchema, v.description('In full, once the commit is found.')),
  command: NullableTextSchema,
  claimant: NullableTextSchema,
  owner: NullableTextSchema,
  kind: v.picklist(CLAIM_KINDS),
  base: NullableTextSchema,
  expect: v.object({ tests: v.nullable(CountSchema), files: v.array(v.string()), output: NullableTextSchema }),
  lead: v.optional(addDescription('Only a label: it grants nothing.', v.string())),
  intent: v.optional(NullableTextSchema),
  constraint: v.optional(NullableTextSchema),
  evidence: v.optional(NullableTextSchema),
  stop_reason: v.optional(NullableTextSchema),
  bench: v.optional(
    addDescription(
      'A hardware check, which is never replayed.',
      v.object({ name: NullableTextSchema, fixture: NullableTextSchema, person: NullableTextSchema }),
    ),
  ),
  uncertainty: v.optional(addDescription('Doubts, as `field: reason`.', v.array(v.string()))),
  stated_passes: v.optional(addDescription('The passed test count that the claim text states.', CountSchema)),
  test_changes: v.optional(addDescription('Why existing tests had to change, in its own words.', v.string())),
  ignored: v.optional(
    addDescription('Self-assessment fields, such as `verdict`. They have no effect.', v.array(v.string())),
  ),
})
export type Claim = v.InferOutput<typeof ClaimSchema>

/** A claim whose commit was resolved and that has a command. */
export interface RunnableClaim extends Claim {
  sha: string
  command: string
}

/** Whether `claim` is a witness mark: it has at least one of `MARK_FIELDS`. */
export function isWitnessMark(claim: Partial<Pick<Claim, MarkField>>): boolean {
  return MARK_FIELDS.some((field) => claim[field] !== undefined)
}

/** Whether `sha` is 7 to 64 hex digits, as opposed to a ref name. */
export function isPinnedSha(sha: string): boolean {
  return /^[0-9a-f]{7,64}$/i.test(sha)
}

/** Abbreviates a full SHA to 7 digits, and returns other text unchanged. */
export function abbreviateSha(sha: string): string {
  return /^[0-9a-f]{40,}$/.test(sha) ? sha.slice(0, 7) : sha
}
