import type { OutputLine, LinePatterns } from '../output/lines.js'

export const SCRIPT_ECHO: LinePatterns = { prefixes: ['> ', '$ ', 'yarn run v'] }

/** Returns a parser that calls `onScript` with each script that npm, pnpm or Yarn 1 echoes before running it. */
export function createScriptEchoParser(onScript: (script: string) => void): (line: OutputLine) => void {
  let expectedPrefix: '> ' | '$ ' | null = null
  return ({ text, indent }) => {
    if (indent > 0) return
    if (expectedPrefix && text.startsWith(expectedPrefix)) {
      onScript(text.slice(2))
      expectedPrefix = null
    } else if (text.startsWith('yarn run v')) expectedPrefix = '$ '
    else expectedPrefix = /^> (?:\S[^\s@]*@\S* [\w:.-]+(?: \S+)?|(?:pre|post)?test[\w:.-]*)$/.test(text) ? '> ' : null
  }
}
