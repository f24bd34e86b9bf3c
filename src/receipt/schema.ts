import * as v from 'valibot'
import { ChangeSchema, ClaimContextSchema, ReplayFactsSchema } from '../model/facts.js'
import { ReviewSchema } from '../model/review.js'
import { ShellFactsSchema } from '../model/shell-facts.js'
import { SideTrialSchema, SideTrialsSchema } from '../model/side-trial.js'
import { FindingSchema, VerdictSchema } from '../model/verdict.js'
import { PolicySchema } from '../policy/schema.js'
import { addDescription } from '../util/schema.js'

export const RECEIPT_SCHEMA = 'replay-receipt/v1'

const NullableTextSchema = v.nullable(v.string())
const DigestSchema = v.pipe(v.string(), v.regex(/^sha256:[0-9a-f]{64}$/))

const EnvironmentSchema = v.object({
  version: v.string(),
  os: v.string(),
  arch: v.string(),
  tools: v.record(v.string(), v.string()),
  lockfiles: v.record(v.string(), v.string()),
  repository: NullableTextSchema,
  run_url: NullableTextSchema,
  run_attempt: v.nullable(v.number()),
  request_digest: v.optional(
    addDescription('On a pull request: identifies the step, and everything that decides what it runs.', v.string()),
  ),
  reused_from: v.optional(
    addDescription('The URL of the attempt that ran the tests, if this one did not.', v.string()),
  ),
})
export type Environment = v.InferOutput<typeof EnvironmentSchema>

const StoredChangeSchema = v.object({
  ...ChangeSchema.entries,
  at_base: addDescription('The trial `without_change` of a `fix`.', v.nullable(SideTrialSchema)),
})

/** The stored form of `ReplayFactsSchema`. Release 0.1 had `change.at_base`, and no `trials` or `unmade_trials`. */
export const ObservationsSchema = v.object({
  ...ReplayFactsSchema.entries,
  change: addDescription('Null when no base is known.', v.nullable(StoredChangeSchema)),
  trials: v.optional(SideTrialsSchema.entries.trials),
  unmade_trials: v.optional(SideTrialsSchema.entries.unmade_trials),
})

export const StoredFactsSchema = v.object({
  ...ClaimContextSchema.entries,
  shell: v.optional(addDescription('The result of analysing the command as bash.', ShellFactsSchema)),
  ...ObservationsSchema.entries,
})
export type StoredFacts = v.InferOutput<typeof StoredFactsSchema>

export const ReceiptSchema = v.object({
  schema: v.literal(RECEIPT_SCHEMA),
  verdict: VerdictSchema,
  findings: v.array(FindingSchema),
  review: v.optional(addDescription('What a person must accept, and who accepted it.', ReviewSchema)),
  created_at: v.pipe(v.string(), v.isoTimestamp()),
  ...StoredFactsSchema.entries,
  policy: PolicySchema,
  environment: EnvironmentSchema,
  outcome_digest: v.pipe(DigestSchema, v.description('Over the fields that a rerun must reproduce.')),
  digest: v.pipe(DigestSchema, v.description('Over the RFC 8785 form of all the other fields.')),
})
export type Receipt = v.InferOutput<typeof ReceiptSchema>

export const RECEIPT_FILE = 'receipt.json'
export const SUMMARY_FILE = 'summary.md'
export const MAX_RECEIPT_BYTES = 8 * 1024 * 1024
