import { expect, test } from 'vitest'
import { renderTerminal } from '../../src/reporters/terminal.js'
import { NOT_RUN, makeReceipt, makeList } from '../support/facts.js'

test('ends with the verdict and its reason', () => {
  expect(renderTerminal(makeReceipt({ run: { exit_code: 3 } }))).toMatch(/\nHELD: .*exited 3.*\n$/)
})

test.each(['\n::error::x', '\r::error::x', '##[error]x', '\u001b[2J', '\u009b2J', '\u202e', '\b'])(
  'escapes the terminal or workflow control sequence %j',
  (injected) => {
    const text = `a${injected}b`
    const views = [
      { claim: { command: text, claimant: text, sha: text } },
      { tree: { changed: makeList(text) } },
      { ...NOT_RUN, fault: { kind: 'git_failed', detail: text } },
    ].map((changes) => renderTerminal(makeReceipt(changes)))
    expect(views.join('\n')).not.toMatch(/^\s*::|##\[|[\r\u001b\u009b\u202e\u0008]/m)
  },
)
