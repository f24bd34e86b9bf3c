import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { applyMutant } from '../../src/mutation/mutant.js'
import { renderSchema } from '../../src/mutation/render-schema.js'
import { ProbeLog } from '../../src/replay/probes/probe-log.js'
import { listPlannedMutants, planChange } from '../support/mutants.js'
import { makeTempDir } from '../support/repo.js'

const SOURCE = `'use strict'
const LIMIT = 3
const double = (n) => n * 2
function classify(a, b) {
  const state = { isOpen: true, total: 0 }
  if (a > LIMIT && b) state.total += a
  else if (a === 1 || !b) return 'one'
  else state.total = double(a) - 1
  outer: for (const step of [1, 2]) if (step < a) continue outer; else state.total++
  switch (a) {
    case 2: state.isOpen = false
    default: ;[state.total] = [state.total + 1]
  }
  return a <= 2 ? state : [state, a % 2].map((item) => ({ item }))
}
for (const a of [0, 1, 2, 3, 4]) results.push(classify(a, true), classify(a, false))
`

function evaluateSource(code) {
  const results = []
  runInNewContext(code, { results, process })
  return JSON.stringify(results)
}

test.each([
  ['LF', SOURCE],
  ['CRLF, a BOM and a final comment', `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}// The end.`],
])('a schema with %s behaves as the source, and as each mutant that is selected', async (_, source) => {
  const plan = await planChange('a.js', null, source)
  const mutants = listPlannedMutants(plan)
  const log = new ProbeLog(makeTempDir())
  const points = [...new Set(plan.lines.map(({ marker }) => marker)), ...mutants]
  const { content } = renderSchema(source, points, plan.file.language.mutation.schema, { ...log.paths, loadId: 999 })
  expect(evaluateSource(content)).toBe(evaluateSource(source))
  expect(mutants.length).toBeGreaterThan(20)
  for (const mutant of mutants) {
    log.reset(mutant.id)
    const expected = evaluateSource(applyMutant(mutant))
    expect([mutant.what, evaluateSource(content), log.read().hasMutantRun]).toEqual([mutant.what, expected, true])
  }
})
