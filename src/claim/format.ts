export type Format = 'json' | 'yaml' | 'markdown'

const KEY = String.raw`[a-z][a-z_.-]*:(?:[ \t]|$)`
const createLinePattern = (start: string): RegExp => new RegExp(String.raw`^(?:${start}${KEY}|[ \t#]|---|$)`)

/** Whether `text` has only lower-case keys and an inline command. Other text is parsed as a Markdown card. */
function isYamlLike(text: string): boolean {
  if (!/^(?:- | *)(?:rerun_)?command: +\S/m.test(text) || /```|~~~|<!--/.test(text)) return false
  const lines = text.split('\n')
  const isEveryLineMatching = (pattern: RegExp): boolean => lines.every((line) => pattern.test(line))
  // A card may be a list too, but then each of its labels has a dash.
  return (
    isEveryLineMatching(createLinePattern('')) ||
    (isEveryLineMatching(createLinePattern('- ')) && new RegExp(`^ +${KEY}`, 'm').test(text))
  )
}

/** Strips a JSON or YAML code fence around the whole text, which agents often save. Preserves line numbers. */
export function stripDataFence(text: string): string {
  const [, before = '', data] = /^(\s*)```(?:json|jsonl|ndjson|yaml|yml)(\n[^]*\n)```$/i.exec(text.trimEnd()) ?? []
  return data === undefined || data.includes('\n```') ? text : before + data
}

/** Detects the claim format from the extension of `fileName`, or else from the content. */
export function detectClaimFormat(text: string, fileName = ''): Format {
  if (/\.(json|jsonl|ndjson)$/i.test(fileName) || /^\s*(?:\[\s*)?\{\s*["}]/.test(text)) return 'json'
  return /\.ya?ml$/i.test(fileName) || isYamlLike(text) ? 'yaml' : 'markdown'
}
