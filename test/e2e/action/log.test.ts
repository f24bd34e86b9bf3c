import { expect, test } from 'vitest'
import { replayAction, startFakeServices, startFakeServicesWithoutUploads } from '../../support/action.js'
import { makeRepo } from '../../support/repo.js'

const NOISE = '::error::planted\n  ::warning file=a::planted\ntext ##[error]planted\n::set-output name=verdict::planted'
const listInjectedCommands = (step) => step.commands.filter(({ text }) => text.startsWith('planted'))
const startNoisyHub = () =>
  startFakeServices(makeRepo({ 'noise.txt': NOISE, 'check.sh': 'cat noise.txt; cat noise.txt >&2\n' }))

test('workflow commands in the output of the set-up and the command are not interpreted', async () => {
  const hub = await startNoisyHub()
  const step = await replayAction(hub, { setup: 'bash check.sh' })
  expect(step.receipt.verdict).toBe('cleared')
  expect(step.stdout).toContain('text ##[error]planted')
  expect(listInjectedCommands(step)).toEqual([])
  expect(String(hub.store.artifacts[0].files['stdout.log'])).toBe(NOISE)
})

test('the error annotation of the step is interpreted after output without a final newline', async () => {
  const step = await replayAction(await startNoisyHub(), { command: 'bash check.sh; exit 1' })
  expect(step.errors.join()).toMatch(/held|command_failed/i)
  expect(listInjectedCommands(step)).toEqual([])
})

test.each(['ticket', 'sha', 'owner', 'command', 'timeout'])(
  'workflow commands in `%s` are not interpreted',
  async (name) => {
    const step = await replayAction(await startFakeServices(), { [name]: `x\n${NOISE}` })
    expect(listInjectedCommands(step)).toEqual([])
  },
)

test('very large output yields a summary within the size limit, with the verdict first', async () => {
  const command = 'head -c 3000000 /dev/zero | tr "\\0" x; exit 1'
  const { summary, receipt } = await replayAction(await startFakeServicesWithoutUploads(), { command })
  expect(receipt.run.stdout.bytes).toBe(3_000_000)
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
  expect(summary.split('\n')[0]).toMatch(/held/i)
})
