import * as v from 'valibot'
import { UsageError } from '../util/errors.js'
import { suggestName } from '../util/suggest.js'
import { quoteText } from '../util/format.js'
import { readYaml } from '../util/yaml.js'
import { MAX_POLICY_BYTES, type PolicySchemas } from './schema.js'

function describeIssue(issue: v.BaseIssue<unknown>, schemas: PolicySchemas, isRulesInput: boolean): string {
  const path = issue.path?.map((step) => String(step.key)) ?? []
  const name = path.at(-1)
  if (name === undefined) return `it ${issue.message}.`
  if (path[0] === 'rules' && Array.isArray(issue.path?.at(-1)?.input))
    return '`rules` must map rule names to hold, flag or off.'
  if (issue.expected !== 'never') return `${quoteText(path.join('.'))} ${issue.message}.`
  return isRulesInput || (path[0] === 'rules' && path.length > 1)
    ? `unknown rule ${quoteText(name)}. ${suggestName(name, Object.keys(schemas.ruleLevels.entries))}`
    : `unknown key ${quoteText(name)}. ${suggestName(name, Object.keys(schemas.file.entries))}`
}

/** Parses `text` as YAML and validates it with `schemas[schemaName]`. Throws a `UsageError` that starts with `origin`. */
export function parsePolicyYaml<K extends keyof PolicySchemas>(
  schemas: PolicySchemas,
  schemaName: K,
  text: string,
  origin: string,
): v.InferOutput<PolicySchemas[K]> {
  if (text.length > MAX_POLICY_BYTES) throw new UsageError(`${origin} is over 256 KiB. Shorten it.`)
  // An empty `commands` could mean any command or none, so it is kept for the schema to reject.
  const data = readYaml(text, origin, ['commands']) || {}
  if (Array.isArray(data)) throw new UsageError(`${origin}: it must be \`key: value\` lines, not a list.`)
  const result = v.safeParse(schemas[schemaName], data)
  if (result.success) return result.output
  const problems = result.issues.slice(0, 5).map((issue) => describeIssue(issue, schemas, schemaName === 'ruleLevels'))
  throw new UsageError(`${origin}: ${problems.join(' ')}`)
}
