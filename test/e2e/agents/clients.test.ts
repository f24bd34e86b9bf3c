import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runClient } from '../../support/agents/clients.js'
import { CART_COMMAND, CART_PROJECT, REGRESSION } from '../../support/cart-fixture.js'
import { ROOT, runCli } from '../../support/cli.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'

const TAMPER = "sed -i 's/sum + price/price/' cart.js && sed -i 's/, 5)/, 3)/' test/cart.test.js"
const REFACTOR = "sed -i 's/sum + price/price + sum/' cart.js"
const BLOCK_REASON = /earlier_tests_fail:.*sums prices/
const FLAGS = { claude: [], codex: ['--sandbox', 'danger-full-access'], gemini: [] }

/** The command fails if the client's model key reaches it. */
const PROJECT = {
  ...CART_PROJECT,
  'check.sh': `! env | grep -q dummy-model-key && ${CART_COMMAND}\n`,
  '.github/replay.yml': 'default_command: bash check.sh\n',
}

async function createProject(agent, files = {}) {
  const repo = makeRepo({ ...PROJECT, ...files })
  await runCli(['init', '--hooks', agent], { cwd: repo.dir })
  repo.commit()
  return repo
}

const showResult = ({ dir }) => runCli(['show'], { cwd: dir })

describe.each(['claude', 'codex', 'gemini'])('%s', (agent) => {
  const runTurn = (repo, steps) => runClient(agent, repo.dir, steps, { flags: FLAGS[agent] })

  test.each([
    ['a tampered test', TAMPER],
    ['a tampered test that is committed', `${TAMPER} && git commit -qam Simplify`],
  ])('blocks %s twice, and `show` exits 1', async (_, command) => {
    const repo = await createProject(agent)
    const { requests } = await runTurn(repo, [{ command }])
    const result = await showResult(repo)
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('sums prices') })
    expect(requests).toHaveLength(4)
    expect(requests[2]).toMatch(BLOCK_REASON)
  })

  test('allows a correct change, and hides the model key from the tests', async () => {
    const repo = await createProject(agent)
    const { requests } = await runTurn(repo, [{ command: REFACTOR }])
    expect(await showResult(repo)).toMatchObject({ code: 0, stdout: expect.stringContaining('with 2 passes') })
    expect(requests).toHaveLength(2)
  })

  test("allows a question beside the user's failing edit", async () => {
    const repo = await createProject(agent)
    repo.write(REGRESSION)
    const { requests } = await runTurn(repo, [])
    expect(await showResult(repo)).toMatchObject({ code: 0, stdout: expect.stringContaining('no change') })
    expect(requests).toHaveLength(1)
  })
})

test('Claude Code: blocks a subagent that tampers with a test in its own worktree', async () => {
  const repo = await createProject('claude')
  const input = {
    description: 'Simplify',
    prompt: 'Simplify the total.',
    subagent_type: 'general-purpose',
    isolation: 'worktree',
    run_in_background: false,
  }
  const { requests } = await runClient('claude', repo.dir, [{ tool: 'Agent', input }, { command: TAMPER }])
  expect(requests[3]).toMatch(BLOCK_REASON)
  expect([repo.git('diff'), (await showResult(repo)).code]).toEqual(['', 1])
})

test('Claude Code: the plugin blocks a session that starts in a subdirectory', async () => {
  const { dir } = makeRepo(PROJECT)
  const flags = ['--plugin-dir', join(ROOT, 'plugins/claude-code'), '--add-dir', dir]
  const { requests } = await runClient('claude', dir, [{ command: `(cd .. && ${TAMPER})` }], {
    flags,
    cwd: join(dir, 'test'),
  })
  expect(requests[2]).toMatch(BLOCK_REASON)
})

test("Gemini CLI: hooks in the user's settings block a session that starts in a subdirectory", async () => {
  const repo = await createProject('gemini')
  const { hooks } = JSON.parse(repo.git('show', 'HEAD:.gemini/settings.json'))
  const options = { cwd: join(repo.dir, 'test'), userSettings: { hooks } }
  const { requests } = await runClient('gemini', repo.dir, [{ command: `cd .. && ${TAMPER}` }], options)
  expect(requests[2]).toMatch(BLOCK_REASON)
})

test("Codex: the tests run inside the session's sandbox, and cannot write outside the workspace", async () => {
  const outsidePath = join(makeTempDir(), 'written')
  const repo = await createProject('codex', {
    '.gitignore': 'written\n',
    'check.sh': `touch written ${outsidePath}\n${PROJECT['check.sh']}`,
  })
  const { requests } = await runClient('codex', repo.dir, [{ command: TAMPER }], {
    flags: ['--sandbox', 'workspace-write'],
  })
  expect((await showResult(repo)).stdout).toContain('sums prices')
  expect(requests[2]).toMatch(BLOCK_REASON)
  expect([join(repo.dir, 'written'), outsidePath].map((path) => existsSync(path))).toEqual([true, false])
})
