import type { Level } from '../model/verdict.js'
import type { Policy, PolicyFile, PolicySource, RuleMetadata } from './schema.js'
import { DEFAULT_TEST_FILES } from './test-files.js'
import { DEFAULT_TRIALS, parseTrials } from './trials.js'

/** The settings of flags and inputs, which take precedence over the policy file. */
export type PolicyOverrides = Pick<
  PolicyFile,
  'setup' | 'timeout' | 'junit' | 'trials' | 'select' | 'probe_budget' | 'rules'
>

export const DEFAULT_MARKS: NonNullable<Policy['marks']> = {
  required: false,
  slogans: ['done', 'ok', 'fixed', 'success', 'completed', 'finished', 'lgtm'],
  min_words: 8,
}

export const NO_POLICY_FILE: PolicySource = { kind: 'defaults', path: null, ref: null, commit: null }

export interface PolicyInputs {
  /** A policy that an earlier workflow job resolved. If it is set, callers ignore the other fields. */
  settled?: Policy
  file?: PolicyFile
  source?: PolicySource
  overrides?: PolicyOverrides
  /** The value of `select` if neither the file nor an override sets it. Default: `all`. */
  defaultSelect?: Policy['select']
  /** A pull request event has nowhere to name an owner, so a missing one is only a flag there. */
  onPullRequestEvent?: boolean
  /** The commit whose policy supplies the set-up and the commands if the default branch has no policy. */
  bootstrapCommit?: string
}

function resolveLevel(rule: RuleMetadata, { file, overrides, onPullRequestEvent }: PolicyInputs): Level {
  const defaultLevel = rule.level === 'flag' || (rule.id === 'owner_missing' && onPullRequestEvent) ? 'flag' : 'hold'
  const level = overrides?.rules?.[rule.id] ?? file?.rules?.[rule.id] ?? defaultLevel
  const isWaived = file?.second_person === 'waived' && rule.isWaivable
  return isWaived && level === 'hold' ? 'flag' : level
}

function listOverriddenKeys({ rules = {}, ...settings }: PolicyOverrides): string[] {
  const keys = Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [key]))
  return [...keys, ...Object.keys(rules).map((name) => `rules.${name}`)]
}

/** Merges the defaults, `inputs.file` and `inputs.overrides` into a policy with a level for each of `rules`. */
export function mergePolicy(rules: readonly RuleMetadata[], inputs: PolicyInputs): Policy {
  const { file = {}, overrides = {}, source = NO_POLICY_FILE } = inputs
  const isStrict = String(file.strict).toLowerCase() === 'true'
  return {
    source,
    overrides: listOverriddenKeys(overrides),
    commands: file.commands ?? null,
    default_command: file.default_command ?? null,
    required_commands: [file.required_commands ?? []].flat(),
    trials: parseTrials(String(overrides.trials ?? file.trials ?? DEFAULT_TRIALS)) ?? DEFAULT_TRIALS,
    select: overrides.select ?? file.select ?? inputs.defaultSelect ?? 'all',
    ...(file.hook_env !== undefined && { hook_env: [file.hook_env].flat() }),
    instrument: String(file.instrument).toLowerCase() !== 'false',
    probe_budget: overrides.probe_budget ?? file.probe_budget ?? '5m',
    strict: isStrict,
    acceptance: isStrict ? 'always' : file.strict === undefined ? 'pull_request' : 'never',
    setup: overrides.setup ?? file.setup ?? null,
    second_person: file.second_person ?? 'required',
    timeout: overrides.timeout ?? file.timeout ?? '30m',
    junit: [overrides.junit ?? file.junit ?? []].flat(),
    test_files: [file.test_files ?? DEFAULT_TEST_FILES, file.extra_test_files ?? []].flat(),
    marks: {
      required: file.witness_marks === 'required',
      slogans: file.stop_reason_slogans ?? DEFAULT_MARKS.slogans,
      min_words: Number(file.stop_reason_min_words ?? DEFAULT_MARKS.min_words),
    },
    scope: file.scope ?? 'agents',
    agent_accounts: [file.agent_accounts ?? []].flat(),
    agent_branches: [file.agent_branches ?? []].flat(),
    agent_labels: [file.agent_labels ?? 'agent'].flat(),
    confirm_by: [file.confirm_by ?? ('comment' as const)].flat(),
    leads: [file.leads ?? []].flat(),
    freeze_after_closes: Number(file.freeze_after_closes ?? 2),
    freeze_window_hours: Number(file.freeze_window_hours ?? 24),
    freeze_lift_tickets: Number(file.freeze_lift_tickets ?? 2),
    rules: Object.fromEntries(rules.map((rule) => [rule.id, resolveLevel(rule, inputs)])),
  }
}
