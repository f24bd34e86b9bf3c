import { expect, test } from 'vitest'
import { formatStatusDescription } from '../../src/desk/render.js'

const message = 'Waiting for a second person with write access to comment `/replay` with the full SHA.'

test.each([
  { alerts: [{ message: 'A long finding. '.repeat(20) }] },
  { alerts: [], reason: 'The claims, linked issues or target branch changed after the confirmation.' },
])('keeps the next step within the 140 characters of a status: %#', (fields) => {
  const description = formatStatusDescription({ title: 'Needs review', message, step: 'confirm', ...fields }, 12)
  expect(description).toHaveLength(140)
  expect(description).toMatch(/^#12: .*… Waiting for a second person .* full SHA\.$/)
})
