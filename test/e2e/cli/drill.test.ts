import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, startNode } from '../../support/cli.js'
import { makeTempDir } from '../../support/repo.js'

test('the drill holds a false claim, flags a tampered test and clears a true claim, with no install or git identity', async () => {
  const [bundle, cwd, tempDirectory] = [makeTempDir(), makeTempDir(), makeTempDir()]
  // Concurrent tests rename files in the compile cache.
  cpSync(join(ROOT, 'dist'), bundle, { recursive: true, filter: (path) => !path.endsWith('.cache') })
  const noIdentity = Object.fromEntries(
    ['AUTHOR_NAME', 'AUTHOR_EMAIL', 'COMMITTER_NAME', 'COMMITTER_EMAIL'].map((name) => [`GIT_${name}`, undefined]),
  )
  const env = { ...noIdentity, HOME: cwd, TMPDIR: tempDirectory }
  const { code, stdout } = await startNode([join(bundle, 'cli/index.js'), 'drill'], { cwd, env }).done
  expect(code).toBe(0)
  expect(stdout).toMatch(/^HELD[^]*\+ expected=6[^]*^CLEARED, needs a look[^]*^CLEARED:/m)
  expect([readdirSync(cwd), readdirSync(tempDirectory)]).toEqual([[], []])
})
