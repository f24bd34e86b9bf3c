import type { Language } from './language.js'
import { javascript } from './javascript.js'
import { typescriptSchema } from './schemas/javascript.js'

export const typescript: Language = {
  ...javascript,
  grammar: 'typescript',
  extensions: ['.ts', '.cts', '.mts'],
  assertions: {
    ...javascript.assertions,
    // A test of types is checked by the compiler.
    pattern: new RegExp(String.raw`${javascript.assertions.pattern?.source}|\b(const|let) \w+\s*:|\btype \w+\s*=`),
  },
  mutation: { ...javascript.mutation, schema: typescriptSchema, getEmptyValue: () => 'undefined as never' },
}

export const tsx: Language = { ...typescript, grammar: 'tsx', extensions: ['.tsx'] }
