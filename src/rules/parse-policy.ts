import { parsePolicyYaml } from '../policy/parse.js'
import type { PolicyFile, RuleLevels } from '../policy/schema.js'
import { POLICY_SCHEMAS } from './policy.js'

// Separate from policy.ts, so that the YAML parser can be loaded lazily.

/** Parses a policy file. Throws a `UsageError` that starts with `origin` if `text` is invalid. */
export function parsePolicy(text: string, origin: string): PolicyFile {
  return parsePolicyYaml(POLICY_SCHEMAS, 'file', text, origin)
}

/** Parses the Action's `rules` input, which has the format of the policy's `rules` mapping. */
export function parseRuleLevels(text: string, origin: string): RuleLevels {
  return parsePolicyYaml(POLICY_SCHEMAS, 'ruleLevels', text, origin)
}
