import { chmodSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECK, listFiredRules, runReplay, writeTempFile, listFiredTreeRules } from '../../support/cli.js'
import { makeRepo } from '../../support/repo.js'

const SPECIAL_NAMES = [
  'with space',
  '-',
  '-dash',
  'tab\there',
  'line\nbreak',
  '"quoted"',
  'back\\slash',
  '日本語',
  ':(glob)*',
]

const makeCheckRepo = (files) => makeRepo({ 'check.sh': 'echo checked\n', ...files })

async function expectCleanTree(repo, flags = {}, options = {}) {
  for (const mode of [{}, { 'in-place': true }]) {
    const { receipt } = await runReplay(repo, CHECK, { ...flags, ...mode }, options)
    expect([receipt.verdict, listFiredTreeRules(receipt), receipt.tree?.status_porcelain]).toEqual(['cleared', [], ''])
  }
}

test('reports a clean tree with symbolic links, executables and empty files', async () => {
  const repo = makeCheckRepo({ 'lib/a.txt': 'a', empty: '' })
  for (const [name, target] of Object.entries({
    file: 'lib/a.txt',
    directory: 'lib',
    dangling: 'gone',
    loop: 'loop',
  })) {
    symlinkSync(target, join(repo.dir, name))
  }
  chmodSync(join(repo.dir, 'check.sh'), 0o755)
  repo.commit()
  await expectCleanTree(repo)
})

test('reports a clean tree with eol and ident attributes', async () => {
  await expectCleanTree(
    makeCheckRepo({
      '.gitattributes': '* text=auto\n*.bat text eol=crlf\n*.c ident\n',
      'run.bat': 'one\r\ntwo\r\n',
      'a.c': '// $Id$\n',
    }),
  )
})

// `git status` can report such a file as modified immediately after a checkout.
test('reports a clean tree with a CRLF file committed before an eol=lf attribute', async () => {
  const repo = makeCheckRepo({ 'old.txt': 'one\r\ntwo\r\n' })
  repo.write({ '.gitattributes': '*.txt text eol=lf\n' })
  repo.git('add', '.gitattributes')
  repo.git('commit', '--message', 'Ask for LF')
  await expectCleanTree(repo)
})

test("the caller's core.autocrlf does not affect the fresh checkout", async () => {
  const env = { GIT_CONFIG_GLOBAL: writeTempFile('config', '[core]\nautocrlf = true\n') }
  const { receipt, read } = await runReplay(makeCheckRepo({}), CHECK, {}, { env })
  expect([receipt.verdict, listFiredTreeRules(receipt), read('stdout.log')]).toEqual(['cleared', [], 'checked\n'])
})

test('reports a clean tree with special characters in file names', () =>
  expectCleanTree(makeCheckRepo(Object.fromEntries(SPECIAL_NAMES.map((name) => [name, name])))))

test.runIf(process.platform === 'linux')('detects changes to a file whose name is not UTF-8', async () => {
  const repo = makeCheckRepo({})
  writeFileSync(Buffer.concat([Buffer.from(`${repo.dir}/caf`), Buffer.from([0xe9])]), 'one')
  repo.commit()
  await expectCleanTree(repo)
  const { receipt } = await runReplay(repo, `echo two > caf$'\\xe9'; ${CHECK}`)
  expect(listFiredRules(receipt, 'hold')).toEqual(['working_tree_dirty'])
})

test('reports a clean tree with ignored build output and a self-ignoring cache', async () => {
  const script = `mkdir -p build lib/out .cache; touch build/a.o lib/out/b.o .cache/c
    echo '*' > .cache/.gitignore; git status --short; echo checked`
  await expectCleanTree(makeCheckRepo({ '.gitignore': 'build/\n', 'lib/.gitignore': 'out\n', 'check.sh': script }))
})
