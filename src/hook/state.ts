import { join } from 'node:path'
import * as v from 'valibot'
import { readStateFile, writeStateFile } from '../local/state-file.js'

/** Rules that report only that the command failed. */
export const FAILURE_RULES = ['command_failed', 'tests_failed']

const ViolationSchema = v.object({
  rule: v.string(),
  /** A `test_changes` declaration excuses it. */
  isDeclarable: v.optional(v.boolean()),
  command: v.string(),
  lines: v.array(v.string()),
})

/** `text` is quoted lines. The agent gets the advice of each `key` once. */
const AdviceSchema = v.object({ key: v.string(), text: v.string() })
export type Advice = v.InferOutput<typeof AdviceSchema>

export const OutcomeSchema = v.object({
  /** The violations that block the stop. */
  objections: v.array(ViolationSchema),
  /** The message to show if there are no violations, and whether the user should see it. */
  why: v.string(),
  isForPerson: v.boolean(),
  /** A message that the agent gets once in a conversation, because its client does not show `why`. */
  notice: v.optional(v.string()),
  /** The base commit of the diff. */
  base: v.optional(v.string()),
  /** A sentence that says whether the whole suite ran, or which test files did. */
  scope: v.optional(v.string()),
  hasSuitePassed: v.optional(v.boolean()),
  /** The surviving mutants and the uncovered lines. */
  advice: v.optional(v.array(AdviceSchema)),
  /** The output and the exit code of `show`. */
  report: v.optional(v.string()),
  exitCode: v.optional(v.number()),
  /** The outcome depends only on the work tree, which was not edited during the run. */
  isCacheable: v.optional(v.boolean()),
  /** The changes are not fully tested, so the next turn keeps this turn's start. */
  isIncomplete: v.optional(v.boolean()),
})
export type Outcome = v.InferOutput<typeof OutcomeSchema>
export type HookViolation = Outcome['objections'][number]

const ConversationSchema = v.object({
  id: v.string(),
  blocks: v.number(),
  /** The work tree's fingerprint when a stop was last allowed despite violations. */
  releasedWith: v.nullable(v.string()),
  /** The base commit for the next stop, so that changes are still tested if the agent commits them. */
  base: v.optional(v.string()),
  /** When the stop was last blocked, and the `--agent` values of the hooks that blocked it. */
  lastBlock: v.optional(v.object({ timeMs: v.number(), agents: v.array(v.string()) })),
  /** The keys of the advice that the agent was given. */
  adviceKeys: v.optional(v.array(v.string())),
  /** The agent's reason for changing tests, and the findings that it covers. */
  declared: v.optional(v.object({ reason: v.string(), findings: v.array(v.string()) })),
})
export type Conversation = v.InferOutput<typeof ConversationSchema>

const HookStateSchema = v.object({
  /** The last outcome, with its cache key as `work`. */
  rehearsed: v.nullable(v.object({ work: v.string(), outcome: OutcomeSchema, finishedMs: v.optional(v.number()) })),
  conversations: v.array(ConversationSchema),
  /** The digest of the last accepted mark file, and the work tree's fingerprint at that time. */
  accepted: v.nullable(v.object({ mark: v.string(), work: v.string() })),
})
export type HookState = v.InferOutput<typeof HookStateSchema>

const MAX_CONVERSATIONS = 50

/** Reads `hook.json` in `directory`. It has only a cache and counters, so an unreadable file yields empty state. */
export function readHookState(directory: string): HookState {
  return (
    readStateFile(join(directory, 'hook.json'), HookStateSchema) ?? {
      rehearsed: null,
      conversations: [],
      accepted: null,
    }
  )
}

/** Replaces `hook.json` in `directory`, keeping the last `MAX_CONVERSATIONS` conversations. */
export function writeHookState(directory: string, state: HookState): void {
  writeStateFile(join(directory, 'hook.json'), {
    ...state,
    conversations: state.conversations.slice(-MAX_CONVERSATIONS),
  })
}
