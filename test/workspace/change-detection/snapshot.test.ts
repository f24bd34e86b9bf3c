import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isRacyStat, statFile } from '../../../src/workspace/change-detection/snapshot.js'
import { toDiskPath } from '../../../src/workspace/change-detection/tracked.js'
import { makeTempDir } from '../../support/repo.js'

function createDirectoryWithFiles(paths) {
  const root = makeTempDir()
  for (const path of paths) writeFileSync(toDiskPath(root, path), path, 'latin1')
  return root
}

test.runIf(process.platform === 'linux')('stats files with special characters or non-UTF-8 names', () => {
  const paths = ['--help', '-', 'line\nbreak', "it's", 'back\\slash', '%s', 'caf\xe9']
  const root = createDirectoryWithFiles(paths)
  expect(paths.map((path) => statFile(root, path).size)).toEqual(paths.map(({ length }) => length))
})

test('returns the git mode for each file type', () => {
  const root = createDirectoryWithFiles(['plain'])
  writeFileSync(join(root, 'script'), '', { mode: 0o755 })
  symlinkSync('absent', join(root, 'link'))
  mkdirSync(join(root, 'directory'))
  execFileSync('mkfifo', [join(root, 'pipe')])
  const getModes = (...paths) => paths.map((path) => statFile(root, path).mode).join(' ')
  expect(getModes('plain', 'script', 'link', 'directory', 'pipe')).toBe('100644 100755 120000 other other')
  expect(getModes('absent', 'plain/below', 'plain')).toBe('missing missing 100644')
})

test.each([
  [100_500, 100_510, true],
  [100_500, 100_530, false],
  [100_000, 101_900, true],
  [100_000, 102_100, false],
  [200_500, 100_000, true],
])('a ctime of %d ms, read at %d ms, is racy: %s', (ctimeMs, readAt, expected) => {
  expect(isRacyStat({ ctimeMs }, readAt)).toBe(expected)
})
