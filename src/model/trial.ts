import * as v from 'valibot'
import { addDescription, CountSchema } from '../util/schema.js'
import { FaultSchema } from './fault.js'
import {
  CoverageSchema,
  createEmptyCoverage,
  hasReportedFailure,
  TestCountsSchema,
  TestReportSchema,
} from './test-facts.js'
import { TruncatedListSchema } from './truncated-list.js'

const Sha256Schema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))

const StreamSchema = v.object({
  sha256: addDescription('The hash of the raw stream.', Sha256Schema),
  bytes: CountSchema,
  log_sha256: addDescription('The hash of the stored log, which is capped and redacted.', Sha256Schema),
})
export type StreamFacts = v.InferOutput<typeof StreamSchema>

export const ProcessResultSchema = v.object({
  argv: v.array(v.string()),
  cwd: addDescription("Relative to the repository's root.", v.string()),
  exit_code: v.nullable(v.pipe(v.number(), v.integer())),
  signal: v.nullable(v.string()),
  timed_out: v.boolean(),
  started_at: v.string(),
  duration_ms: CountSchema,
  stdout: StreamSchema,
  stderr: StreamSchema,
  left_processes: TruncatedListSchema,
})
export type ProcessResult = v.InferOutput<typeof ProcessResultSchema>

/** The changes that the setup and the command made to their checkout. */
const TreeSchema = v.object({
  head: v.string(),
  head_after: v.string(),
  heads_visited: addDescription('Other commits that the reflog shows during the run.', v.array(v.string())),
  reflog_erased: v.boolean(),
  status_porcelain: v.string(),
  diff_stat: v.string(),
  diff_sha256: Sha256Schema,
  changed_by_setup: TruncatedListSchema,
  changed: TruncatedListSchema,
  shallow: v.optional(addDescription('The checkout lacked earlier commits.', v.boolean())),
  touched: TruncatedListSchema,
  untracked: TruncatedListSchema,
})
export type Tree = v.InferOutput<typeof TreeSchema>

/** One run of one command on one tree. The fields of the steps after a `fault` are null. */
export const TrialSchema = v.object({
  fault: addDescription('What stopped the replay, if anything did.', v.nullable(FaultSchema)),
  setup: v.nullable(ProcessResultSchema),
  run: addDescription('Null when nothing ran.', v.nullable(ProcessResultSchema)),
  tree: v.nullable(TreeSchema),
  tests: addDescription('Null when unknown.', v.nullable(TestCountsSchema)),
  test_report: v.nullable(TestReportSchema),
  coverage: CoverageSchema,
  output_matched: addDescription(
    'Whether the output contained `expect.output`; null if nothing was expected.',
    v.nullable(v.boolean()),
  ),
  instrumentation: v.optional(
    v.object({
      variables: addDescription('The variables that were extended to load the runner adapters.', v.array(v.string())),
      fallback: addDescription(
        'Why trials ran the whole command. Null if adapters reported every test.',
        v.nullable(v.string()),
      ),
    }),
  ),
  selection: v.optional(
    addDescription('Set if the suite was not run, but only these test files.', TruncatedListSchema),
  ),
  cache_switches: v.optional(
    addDescription('The variables that were set to switch result caches off.', v.array(v.string())),
  ),
})
export type Trial = v.InferOutput<typeof TrialSchema>

/** Returns a trial in which nothing ran, so all `expectedFiles` are missing. */
export function createEmptyTrial(expectedFiles: string[] = []): Trial {
  const emptyFields = { fault: null, setup: null, run: null, tree: null, tests: null, test_report: null }
  return { ...emptyFields, coverage: createEmptyCoverage(expectedFiles), output_matched: null }
}

/** Whether `run` exited 0 before its timeout. */
export function isSuccessfulExit(run: Pick<ProcessResult, 'exit_code' | 'timed_out'>): boolean {
  return run.exit_code === 0 && !run.timed_out
}

/** Whether the run exited 0 and its output reports no failure. */
export function hasTrialPassed({ run, tests, test_report }: Pick<Trial, 'run' | 'tests' | 'test_report'>): boolean {
  return run !== null && isSuccessfulExit(run) && !hasReportedFailure(tests, test_report)
}
