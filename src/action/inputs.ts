import { getInput, getMultilineInput } from '@actions/core'
import { UsageError } from '../util/errors.js'
import { quoteText } from '../util/format.js'
import type { OptionReader } from '../replay/options.js'

const formatLabel = (name: string): string => `The input \`${name}\``

/** Reads the input `name` as a boolean. A blank input yields `defaultValue`. */
export function readBooleanInput(name: string, defaultValue: boolean): boolean {
  const text = getInput(name)
  if (/^(true|false|)$/i.test(text)) return text === '' ? defaultValue : text.toLowerCase() === 'true'
  throw new UsageError(`${formatLabel(name)} must be true or false, but it is ${quoteText(text)}.`)
}

/** The step's inputs. A blank input counts as unset. */
export const INPUTS: OptionReader = {
  getText: (name) => getInput(name) || undefined,
  getList: (name) => getMultilineInput(name).filter(Boolean),
  getFlag: (name) => readBooleanInput(name, false),
  getLabel: formatLabel,
}
