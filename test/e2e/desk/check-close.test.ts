import { expect, test } from 'vitest'
import { formatClaim, FIXED, startDesk } from './support.js'

async function setUp() {
  const desk = await startDesk({ freeze_after_closes: 0 })
  const issue = desk.openIssue('carol', { labels: ['agent'] })
  const body = `Fixes #${issue.number}\n\n${formatClaim()}`
  async function expectReopened(event, reason, ticket = issue) {
    const before = desk.listMessages(ticket).length
    const run = await desk.runWorkflow(event)
    expect(ticket.state, run.log).toBe('open')
    expect(desk.listMessages(ticket).slice(before)).toEqual([expect.stringMatching(reason)])
  }
  async function expectClosed(event, ticket = issue) {
    const run = await desk.runWorkflow(event)
    expect([ticket.state, run.conclusion], run.log).toEqual(['closed', 'success'])
  }
  return { desk, issue, body, expectReopened, expectClosed }
}

test('reopens an issue closed without a receipt once, ignoring a forged comment', async () => {
  const { desk, issue, expectReopened } = await setUp()
  desk.comment('alice', issue, '<!-- replay-receipt -->\n### ✅ Replay Receipt\n\nCleared, and confirmed by `bob`.')
  const closed = desk.close('alice', issue)
  await expectReopened(closed, /No pull request closes it.*no claim of its own/)
  const before = issue.timeline.length
  await desk.runWorkflow(closed)
  expect(issue.timeline).toHaveLength(before)
})

test('keeps an issue closed when it is not planned or out of scope', async () => {
  const { desk, issue, expectClosed } = await setUp()
  await expectClosed(desk.close('alice', issue, 'not_planned'))
  const plain = desk.openIssue('carol')
  await expectClosed(desk.close('alice', plain), plain)
  expect([...desk.listReplies(issue), ...desk.listReplies(plain)]).toEqual([])
})

test('keeps an issue closed after its confirmed pull request merges, but not one linked later', async () => {
  const { desk, issue, body, expectReopened, expectClosed } = await setUp()
  const pull = desk.openClaimPull({ body })
  await desk.runConfirmation('bob', pull)
  await expectReopened(desk.close('alice', issue), 'is not merged')
  const other = desk.openIssue('carol')
  desk.link('alice', pull, other)
  const [first, second] = desk.merge('bob', pull)
  await expectClosed(first)
  await expectReopened(second, 'before it was linked', other)
})

test('reopens an issue when the final head has only evidence and an earlier head has the receipt', async () => {
  const { desk, body, expectReopened } = await setUp()
  const pull = desk.openClaimPull({ body })
  await desk.runConfirmation('bob', pull)
  desk.push('alice', pull)
  await desk.runWorkflow(desk.dispatch('alice', pull, pull.pull.head))
  await expectReopened(desk.merge('lena', pull, { bypass: true })[0], `final head \`${pull.pull.head.slice(0, 7)}`)
})

test('accepts an issue’s own claim once its commit is on the default branch, regardless of `ticket`', async () => {
  const { desk, issue, expectReopened, expectClosed } = await setUp()
  const sha = desk.openClaimPull({ body: null }).pull.head
  desk.edit('alice', issue, formatClaim({ sha, ticket: 'OPS-12' }))
  const run = await desk.runComment('bob', issue, `/replay ${sha}`)
  expect(desk.getReceipts(run), run.log).toMatchObject([{ verdict: 'cleared', owner_confirmed: true }])
  await expectReopened(desk.close('alice', issue), 'not on the default branch')
  desk.repo.git('merge', '--quiet', '--ff-only', sha)
  await expectClosed(desk.close('alice', issue))

  const copy = desk.openIssue('alice', { body: issue.body })
  await expectReopened(desk.close('alice', copy), 'no cleared, confirmed receipt', copy)
})

test('reopens an issue that has only a `repro` claim', async () => {
  const { desk, issue, expectReopened } = await setUp()
  const sha = desk.repo.head()
  desk.edit('alice', issue, formatClaim({ sha, kind: 'repro' }))
  const run = await desk.runComment('bob', issue, `/replay ${sha}`)
  expect(desk.getReceipts(run), run.log).toMatchObject([{ verdict: 'cleared', owner_confirmed: true }])
  await expectReopened(desk.close('alice', issue), 'of kind `pass` or `fix`')
})

test('fails the job and reopens nothing during an API outage', async () => {
  const { desk, issue } = await setUp()
  desk.edit('alice', issue, formatClaim({ sha: desk.repo.commit(FIXED) }))
  desk.api.fail('outage', /artifacts/)
  const run = await desk.runWorkflow(desk.close('alice', issue))
  expect(issue.state).toBe('closed')
  expect(run.judge.errors, run.log).toEqual([expect.stringMatching(/API failed.*503/)])
})

test('reopens an issue merged into another branch until the head is on the default branch', async () => {
  const { desk, issue, expectReopened, expectClosed } = await setUp()
  const pull = desk.openClaimPull({ baseRef: 'side' })
  desk.link('alice', pull, issue)
  await desk.runConfirmation('bob', pull)
  desk.merge('alice', pull)
  await expectReopened(desk.close('alice', issue), 'merged into `side`')
  desk.repo.git('merge', '--quiet', '--ff-only', pull.pull.head)
  await expectClosed(desk.close('alice', issue))
})

test('lets an out-of-scope pull request close an issue once assigned to an agent', async () => {
  const { desk, issue, expectClosed, expectReopened } = await setUp()
  desk.assign('carol', issue, 'copilot')
  const pull = desk.openClaimPull({ body: `Fixes #${issue.number}` })
  desk.expectStatus(pull, 'success', await desk.runRefresh(pull.opened))
  await expectClosed(desk.merge('bob', pull)[0])

  const other = desk.openIssue('carol', { labels: ['agent'] })
  desk.link('alice', pull, other)
  await expectReopened(desk.close('alice', other), 'linked after its merge', other)
})

test('lets a commit message close an issue if the pull request keeps the locked command', async () => {
  const { desk, issue, expectClosed, expectReopened } = await setUp()
  async function mergeFixing({ number }, body) {
    const pull = desk.openClaimPull({ body, commit: { message: `Fixes #${number}` } })
    await desk.runConfirmation('bob', pull)
    return desk.merge('bob', pull)[0]
  }
  await expectClosed(await mergeFixing(issue, formatClaim()))

  const locked = desk.openIssue('carol')
  await desk.runConfirmation('bob', desk.openClaimPull({ body: `Fixes #${locked.number}\n\n${formatClaim()}` }))
  await expectReopened(
    await mergeFixing(locked, formatClaim({ command: 'cat answer.txt' })),
    'locked for this issue',
    locked,
  )
})

test('suggests closing as not planned when the agent label was removed', async () => {
  const { desk, issue, expectClosed, expectReopened } = await setUp()
  desk.unlabel('carol', issue, 'agent')
  await expectReopened(desk.close('carol', issue), /@carol .*a question.*close it as not planned/)
  await expectClosed(desk.close('carol', issue, 'not_planned'))
})

test('refuses a claim whose commit predates the issue', async () => {
  const { desk, expectReopened } = await setUp()
  const sha = desk.commit('alice', 'main', FIXED)
  desk.repo.git('merge', '--quiet', '--ff-only', sha)
  const issue = desk.openIssue('carol', { body: 'It crashes.' })
  desk.edit('alice', issue, `It crashes.\n\n${formatClaim({ sha })}`)
  desk.expectRefused(await desk.runComment('bob', issue, `/replay ${sha}`), issue, 'older than this issue')
  await expectReopened(desk.close('alice', issue), 'no cleared, confirmed receipt', issue)
})
