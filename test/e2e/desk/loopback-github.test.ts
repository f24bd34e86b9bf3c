// Tests the fake GitHub server, whose validation the other desk tests rely on.
import { expect, test } from 'vitest'
import { startDesk } from './support.js'

async function setUp(permissions = { issues: 'read', 'pull-requests': 'read' }) {
  const desk = await startDesk({}, { pageSize: 2 })
  desk.api.tokens.set('token', permissions)
  const sendRequest = (path, body) =>
    fetch(desk.api.origin + path, {
      headers: { authorization: 'token token' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    })
  return { desk, call: sendRequest }
}

test('paginates lists, and rejects a write with a read-only token', async () => {
  const { desk, call: sendRequest } = await setUp()
  for (const login of ['alice', 'bob', 'carol']) desk.openClaimPull({}, login)
  const first = await sendRequest('/repos/acme/demo/pulls?per_page=100')
  expect((await first.json()).map(({ number }) => number)).toEqual([3, 2])
  expect(first.headers.get('link')).toMatch(/page=2>; rel="next"/)
  expect((await sendRequest('/repos/acme/demo/issues/1/comments', { body: 'Hello' })).status).toBe(403)
})

test('records schema violations in requests and in its own responses', async () => {
  const { desk, call: sendRequest } = await setUp({ issues: 'write', statuses: 'write' })
  await sendRequest(`/repos/acme/demo/statuses/${desk.repo.head()}`, { state: 'passed' })
  await sendRequest('/repos/acme/demo/issues?author=alice')
  await sendRequest('/graphql', { query: '{ repository(owner: "acme", name: "demo") { receipts } }' })
  desk.openIssue('alice', { title: 7 })
  await sendRequest('/repos/acme/demo/issues/1')
  expect(desk.api.violations.splice(0)).toEqual([
    expect.stringMatching(/^The body of POST \/statuses.*state must be equal to one of/),
    'GET /issues has no parameter named author',
    expect.stringContaining('Cannot query field "receipts"'),
    expect.stringMatching(/^The reply to GET \/issues.*title must be string/),
  ])
})
