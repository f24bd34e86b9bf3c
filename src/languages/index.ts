import { posix } from 'node:path'
import type { Language } from './language.js'
import { go } from './go.js'
import { java } from './java.js'
import { javascript } from './javascript.js'
import { php } from './php.js'
import { python } from './python.js'
import { ruby } from './ruby.js'
import { rust } from './rust.js'
import { tsx, typescript } from './typescript.js'

const LANGUAGES = [go, java, javascript, php, python, ruby, rust, tsx, typescript]
const LANGUAGES_BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language])),
)

export const MODULE_SYSTEMS = [...new Set(LANGUAGES.flatMap(({ modules }) => modules ?? []))]

/** Returns the language for the extension of `path`, or null if it is unsupported. */
export function getLanguage(path: string): Language | null {
  return LANGUAGES_BY_EXTENSION.get(posix.extname(path)) ?? null
}
