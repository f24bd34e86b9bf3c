import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { computeEnvironmentFingerprint } from '../../src/local/environment-fingerprint.js'
import { makeTempDir } from '../support/repo.js'

test('changes for an installed package, and not for OLDPWD or a cache in a shared directory', () => {
  const parent = makeTempDir()
  const computeFingerprint = (env = {}) =>
    computeEnvironmentFingerprint(
      join(parent, 'project'),
      { ignored: [], ignoredDirectories: [] },
      { HOME: parent, ...env },
      () => false,
    )
  mkdirSync(join(parent, 'node_modules'))
  const initial = computeFingerprint()
  mkdirSync(join(parent, 'node_modules/.cache'))
  expect(computeFingerprint({ OLDPWD: parent })).toBe(initial)
  mkdirSync(join(parent, 'node_modules/dependency'))
  expect(computeFingerprint()).not.toBe(initial)
})

test('changes with an ignored file, and not with the source of a linked workspace package', () => {
  const root = makeTempDir()
  for (const directory of ['node_modules', 'core']) mkdirSync(join(root, directory))
  symlinkSync('../core', join(root, 'node_modules/core'))
  const snapshot = { ignored: [], ignoredDirectories: ['node_modules'] }
  const computeFingerprint = () => computeEnvironmentFingerprint(root, snapshot, { HOME: root }, () => false)
  const before = computeFingerprint()
  writeFileSync(join(root, 'core/index.js'), '')
  expect(computeFingerprint()).toBe(before)
  writeFileSync(join(root, 'node_modules/other.js'), '')
  expect(computeFingerprint()).not.toBe(before)
})
