import * as v from 'valibot'
import { addDescription } from '../util/schema.js'

const NullableTextSchema = v.nullable(v.string())

/** The analysis of a command as bash. Receipts store it, so that an improved analysis changes no stored verdict. */
export const ShellFactsSchema = v.object({
  unreadable: addDescription('Why the command could not be analysed; null if it could.', NullableTextSchema),
  mask: addDescription(
    'How it can exit 0 although the part `at` failed.',
    v.nullable(v.object({ how: v.string(), remedy: v.string(), at: NullableTextSchema, doubtful: v.boolean() })),
  ),
  runs_nothing: v.boolean(),
  leaves_to: addDescription(
    'A directory outside the checkout in which it would test.',
    v.nullable(v.object({ folder: v.string(), doubtful: v.boolean() })),
  ),
  always_fails: addDescription('It ends with an unconditional failure.', v.boolean()),
})
export type ShellFacts = v.InferOutput<typeof ShellFactsSchema>

export const DEFAULT_SHELL_FACTS: ShellFacts = {
  unreadable: null,
  mask: null,
  runs_nothing: false,
  leaves_to: null,
  always_fails: false,
}
