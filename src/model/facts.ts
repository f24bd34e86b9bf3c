import * as v from 'valibot'
import { addDescription, CountSchema } from '../util/schema.js'
import { ClaimSchema } from './claim.js'
import { PeopleSchema } from './people.js'
import { LineCoverageSchema, MutationReportSchema } from './mutants.js'
import type { ReviewDecisions } from './review.js'
import type { ShellFacts } from './shell-facts.js'
import { SideTrialsSchema } from './side-trial.js'
import { SpecialCaseSchema, TestChangesSchema } from './test-changes.js'
import { TestComparisonSchema } from './test-comparison.js'
import { TestCountsSchema } from './test-facts.js'
import { ProcessResultSchema, TrialSchema } from './trial.js'
import { TruncatedListSchema } from './truncated-list.js'
import { LocationSchema } from './verdict.js'

const IgnoredLineSchema = v.object({ line: CountSchema, text: v.string(), why: v.string() })

const PullRequestSchema = v.object({
  number: CountSchema,
  head: v.string(),
  target: addDescription("GitHub's record of the target branch's head, which can lag.", v.nullable(v.string())),
  target_branch: v.optional(v.string()),
})
export type PullRequest = v.InferOutput<typeof PullRequestSchema>

const RefUpdateSchema = v.object({
  event: v.picklist(['push', 'merge_group']),
  ref: v.nullable(v.string()),
  before: addDescription(
    "A push's `before` or a merge group's `base_sha`; null for a new ref.",
    v.nullable(v.string()),
  ),
  after: v.string(),
})
export type RefUpdate = v.InferOutput<typeof RefUpdateSchema>

/** A claim with its people and pull request: the facts that need neither the repository nor a run. */
export const ClaimContextSchema = v.object({
  claim: ClaimSchema,
  owner_confirmed: v.boolean(),
  pull_request: v.nullable(PullRequestSchema),
  ref_update: v.optional(addDescription('The push or merge group that started the replay.', RefUpdateSchema)),
  rehearsal: v.optional(
    addDescription('It was made by `try` or the hook, and passes no `verify` or gate.', v.boolean()),
  ),
  people: v.optional(addDescription("The change's contributors, according to GitHub.", PeopleSchema)),
  dropped_commands: v.optional(
    addDescription('Commands that were confirmed for the ticket, and are no longer claimed.', v.array(v.string())),
  ),
  suite_unclaimed: v.optional(
    addDescription("No claim at this commit runs the policy's `default_command`.", v.boolean()),
  ),
  passed_over: v.optional(
    addDescription(
      "Lines of the claim's text that were ignored, with the reasons.",
      v.object({ count: CountSchema, first: v.array(IgnoredLineSchema) }),
    ),
  ),
})
export type ClaimContext = v.InferOutput<typeof ClaimContextSchema>

const CheckoutSchema = v.object({
  mode: v.picklist(['fresh', 'in-place']),
  working_directory: v.string(),
  submodules: v.boolean(),
  lfs: v.boolean(),
  commit: addDescription(
    'The result of resolving the SHA; null if it was not resolved.',
    v.nullable(v.picklist(['found', 'missing', 'ambiguous', 'not_a_commit'])),
  ),
  base: addDescription(
    'Why the base is invalid; null if it is valid.',
    v.nullable(v.picklist(['missing', 'not_an_ancestor', 'no_default'])),
  ),
  workspace_head: addDescription('In place: `HEAD` of the workspace.', v.nullable(v.string())),
  dirty_before: addDescription('In place: tracked files that differed from the commit.', TruncatedListSchema),
})
export type CheckoutFacts = v.InferOutput<typeof CheckoutSchema>
export type CheckoutSettings = Pick<CheckoutFacts, 'mode' | 'working_directory' | 'submodules' | 'lfs'>

const RepeatSchema = v.object({
  ...v.pick(ProcessResultSchema, ['exit_code', 'signal', 'timed_out']).entries,
  tests: v.nullable(TestCountsSchema),
})
export type Repeat = v.InferOutput<typeof RepeatSchema>

/** The analysis of the diff from the base. Receipts of release 0.1 lack `tests` and `special_cases`. */
export const ChangeSchema = v.object({
  base: v.string(),
  harness: addDescription('Changes to how the tests are run.', v.array(LocationSchema)),
  weakened: addDescription('Tests that were deleted, skipped or focused.', v.array(LocationSchema)),
  tests: v.optional(addDescription('What the diff does to the tests.', TestChangesSchema)),
  special_cases: v.optional(addDescription("New code that special-cases a test's input.", v.array(SpecialCaseSchema))),
  weakened_checks: v.optional(
    addDescription('CI test steps, thresholds, and lint or type settings that were loosened.', v.array(LocationSchema)),
  ),
  suppressions: v.optional(addDescription('New comments that suppress a check.', v.array(LocationSchema))),
  test_detection: v.optional(
    addDescription('New code that detects tests, or patches an assertion library.', v.array(LocationSchema)),
  ),
  digests: v.optional(
    addDescription(
      'Digests of the edits, which a rebase keeps: of each changed file, and of all tests and their settings.',
      v.object({ files: v.array(v.object({ path: v.string(), digest: v.string() })), test_side: v.string() }),
    ),
  ),
  unexamined: v.optional(
    addDescription(
      'Changed files whose content was not examined.',
      v.object({ count: CountSchema, first: v.array(LocationSchema) }),
    ),
  ),
})
export type Change = v.InferOutput<typeof ChangeSchema>

/** The facts that the replaying machine records. The fields of `TrialSchema` describe the main run. */
export const ReplayFactsSchema = v.object({
  checkout: CheckoutSchema,
  ...TrialSchema.entries,
  repeats: addDescription('Every run, where there was more than one.', v.array(RepeatSchema)),
  change: addDescription('Null when no base is known.', v.nullable(ChangeSchema)),
  trials: SideTrialsSchema.entries.trials,
  comparison: v.optional(
    addDescription("The trials' results by test. Absent without runner adapters.", TestComparisonSchema),
  ),
  edited_since: v.optional(
    addDescription('In a rehearsal: the files that were edited while it ran.', TruncatedListSchema),
  ),
  base_unknown: v.optional(
    addDescription(
      'Set if no base was found. `is_expected` is true where a change must have one, as on a pull request or a push.',
      v.object({ reason: v.string(), is_expected: v.boolean() }),
    ),
  ),
  env_files: v.optional(addDescription("The work tree's `.env` files that a run could read.", TruncatedListSchema)),
  failed_before: v.optional(
    addDescription('In a rehearsal: when the same command failed on identical work.', v.string()),
  ),
  probes: v.optional(addDescription('The mutants of changed lines.', MutationReportSchema)),
  line_coverage: v.optional(addDescription('Which changed lines the tests reach.', LineCoverageSchema)),
  unmade_trials: SideTrialsSchema.entries.unmade_trials,
})

/** The input of the rules. */
export interface Facts extends ClaimContext, v.InferOutput<typeof ReplayFactsSchema> {
  shell: ShellFacts
  review?: ReviewDecisions
}
