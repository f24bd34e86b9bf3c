import { fromMarkdown } from 'mdast-util-from-markdown'
import { expect, test } from 'vitest'
import { Statistics } from '../../../src/ledger/statistics/statistics.js'
import { FORMATS } from '../../../src/ledger/views/formats.js'
import {
  editLedger,
  makeEvent,
  runLedger,
  getRecordPath,
  makeReceipt,
  makeReceipts,
  getReport,
  makeLedgerRepo,
} from './support.js'

/** Creates one receipt with `verdict` for each of the tickets `name`-0, `name`-1 and so on. */
const makeTicketReceipts = (verdict, count, name = verdict) =>
  makeReceipts(count, verdict, (index) => `${name}-${index}`)
const renderTable = FORMATS.get('table')
const renderReport = async (repo, format) => (await runLedger(repo, 'report', '--format', format)).stdout

test('833 reproduced and 161 refuted of 1,087 claims are 83.8%, with 93 not decided', async () => {
  const counts = { cleared: 833, held: 161, refused: 50, inconclusive: 43 }
  const reruns = makeTicketReceipts('held', 20)
  const repo = await makeLedgerRepo([
    ...Object.entries(counts).flatMap((entry) => makeTicketReceipts(...entry)),
    ...reruns,
  ])
  const report = await getReport(repo)
  expect(report).toMatchObject({
    receipts: 1107,
    claimants: [
      {
        claimant: 'alice',
        attempts: 1107,
        claims: 1087,
        reproduced: 833,
        refuted: 161,
        not_decided: 93,
        reproduced_percent: 83.8,
      },
    ],
  })
  expect(renderTable(report)).toMatch(/93 not decided\.\nReproduced, of the decided claims: 83\.8%/)
})

test('1,372 of 2,117 tickets cleared first time are 64.8%', () => {
  const statistics = new Statistics(-Infinity)
  const attempts = [
    ...makeTicketReceipts('cleared', 1372),
    ...makeTicketReceipts('held', 745),
    ...makeTicketReceipts('cleared', 745, 'held'),
  ]
  for (const attempt of attempts) statistics.add(attempt)
  const report = { branches: ['replay-ledger'], since: null, skipped: [], ...statistics.getSummary() }
  expect(renderTable(report)).toContain('Tickets that cleared first time: 64.8% (1372 of 2117).')
})

test('records that cannot be read are named and skipped', async () => {
  const kept = makeReceipts(2)
  const repo = await makeLedgerRepo(kept)
  const [broken, newer, huge, empty] = makeReceipts(4).map(getRecordPath)
  editLedger(repo, {
    [broken]: '{"schema":',
    [newer]: JSON.stringify({ ...kept[0], schema: 'replay-receipt/v2' }),
    [huge]: ' '.repeat(9 * 2 ** 20),
    [empty]: '',
    'copy.json': JSON.stringify(kept[0]),
  })
  const { code, stdout, stderr } = await runLedger(repo, 'report', '--format=json')
  expect([code, JSON.parse(stdout).receipts, JSON.parse(stdout).skipped.length]).toEqual([0, 2, 4])
  for (const [path, why] of [
    [broken, 'not readable JSON'],
    [newer, 'Upgrade'],
    [huge, '8 MiB'],
    [empty, 'not readable JSON'],
  ])
    expect(stderr).toMatch(new RegExp(`Skipped \`${path}\`.*${why}`))
})

test('each format shows the whole report', async () => {
  const repo = await makeLedgerRepo([
    makeReceipt('held', { at: '2026-01-11T23:59:59Z', ticket: 'T-1' }),
    makeReceipt('cleared', { at: '2026-01-19T00:00:00Z' }),
    makeReceipt('cleared', { at: '2026-01-20', claimant: 'carol', ticket: 'T-2' }),
    makeEvent('override'),
    makeEvent('freeze', { by: null, created_at: '2026-01-07T00:00:00.000Z', reason: 'Two closes' }),
  ])
  expect(await renderReport(repo, 'table')).toMatchInlineSnapshot(`
    "3 attempts at 3 claims, on replay-ledger.
    2 reproduced, 0 with unaccepted items, 1 refuted, 0 not decided.
    Reproduced, of the decided claims: 66.7%.
    0 claims needed a look.
    Tickets that cleared first time: 66.7% (2 of 3).
    1 override, 1 freeze, 0 reopened closes.

    By claimant
    | Claimant | Attempts | Claims | Reproduced | Unaccepted | Refuted | Not decided | Share reproduced | Cleared first time | Needed a look |
    | alice    |        2 |      2 |          1 |          0 |       1 |           0 |            50.0% | 50.0% (1 of 2)     |             0 |
    | carol    |        1 |      1 |          1 |          0 |       0 |           0 |           100.0% | 100.0% (1 of 1)    |             0 |

    Rules that hold most
    | Rule           | Attempts |
    | command_failed |        1 |

    Flaky commands
    | Command  | Commits |
    | npm test |       1 |

    Overrides, freezes, reopened closes and merges that bypassed the gate
    | Day        | Event    | Ticket | By       | Reason      |
    | 2026-01-07 | freeze   |      7 | the desk | Two closes  |
    | 2026-01-06 | override |      7 | lee      | Bench check |
    "
  `)
  expect(await renderReport(repo, 'markdown')).toMatchInlineSnapshot(`
    "## Replay ledger

    - 3 attempts at 3 claims, on replay-ledger.
    - 2 reproduced, 0 with unaccepted items, 1 refuted, 0 not decided.
    - Reproduced, of the decided claims: 66.7%.
    - 0 claims needed a look.
    - Tickets that cleared first time: 66.7% (2 of 3).
    - 1 override, 1 freeze, 0 reopened closes.

    ### By week

    \`\`\`mermaid
    xychart-beta
      title "Claims (bars) and those reproduced (line)"
      x-axis "Week of" ["01-05", "01-12", "01-19"]
      y-axis "Claims" 0 --> 2
      bar [1, 0, 2]
      line [0, 0, 2]
    \`\`\`

    <details><summary>As a table</summary>

    | Week of | Claims | Reproduced | Unaccepted | Refuted | Not decided | Share reproduced |
    | --- | --- | --- | --- | --- | --- | --- |
    | 2026-01-05 | 1 | 0 | 0 | 1 | 0 | 0.0% |
    | 2026-01-12 | 0 | 0 | 0 | 0 | 0 | - |
    | 2026-01-19 | 2 | 2 | 0 | 0 | 0 | 100.0% |

    </details>

    ### By claimant

    | Claimant | Attempts | Claims | Reproduced | Unaccepted | Refuted | Not decided | Share reproduced | Cleared first time | Needed a look |
    | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |
    | \`alice\` | 2 | 2 | 1 | 0 | 1 | 0 | 50.0% | 50.0% (1 of 2) | 0 |
    | \`carol\` | 1 | 1 | 1 | 0 | 0 | 0 | 100.0% | 100.0% (1 of 1) | 0 |

    ### Rules that hold most

    | Rule | Attempts |
    | --- | --- |
    | \`command_failed\` | 1 |

    ### Flaky commands

    | Command | Commits |
    | --- | --- |
    | \`npm test\` | 1 |

    ### Overrides, freezes, reopened closes and merges that bypassed the gate

    | Day | Event | Ticket | By | Reason |
    | --- | --- | --- | --- | --- |
    | 2026-01-07 | freeze | \`7\` | the desk | \`Two closes\` |
    | 2026-01-06 | override | \`7\` | \`lee\` | \`Bench check\` |
    "
  `)
  expect(await renderReport(repo, 'csv')).toMatchInlineSnapshot(`
    "claimant,attempts,claims,reproduced,refuted,not_decided,reproduced_percent,tickets,first_time,first_time_percent,needed_look,unaccepted
    alice,2,2,1,1,0,50.0,2,1,50.0,0,0
    carol,1,1,1,0,0,100.0,1,1,100.0,0,0
    "
  `)
  expect(await getReport(repo, '--since=2026-01-07')).toMatchObject({ receipts: 3, overrides: 0, freezes: 1 })
})

test('escapes user text in every format', async () => {
  const logins = ['=SUM(1,"2")', '+1', '-1', '007', 'a;=1', '::error::x\n##[error]\u001b[2J', '`<b>|[x](y) @all']
  const repo = await makeLedgerRepo(logins.map((claimant) => makeReceipt('cleared', { claimant })))
  const [table, markdown, json, csv] = await Promise.all(
    ['table', 'markdown', 'json', 'csv'].map((format) => renderReport(repo, format)),
  )
  for (const text of [table, json, csv]) expect(text).not.toMatch(/^\s*::|##\[|\u001b/m)
  for (const cell of [`"'=SUM(1,""2"")"`, "'+1", "'-1", "'007", '"a;=1"']) expect(csv).toContain(`\n${cell},1,`)
  expect(JSON.parse(json).claimants.map(({ claimant }) => claimant)).toEqual(logins.toSorted())
  const claimants = JSON.stringify(fromMarkdown(markdown.split('### By claimant')[1]))
  expect(claimants).not.toMatch(/"type":"(html|link)"/)
})
