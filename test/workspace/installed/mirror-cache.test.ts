import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { MirrorCache } from '../../../src/workspace/installed/mirror-cache.js'
import { linkDependencies } from '../../../src/workspace/link-dependencies.js'
import { makeRepo, makeTempDir } from '../../support/repo.js'
import { createRedirectOptions, listChangeTimes, runBash } from '../../support/workspace.js'

/** Has enough files to be cached. Waits until their timestamps are old enough to be trusted. */
async function createProject() {
  const repo = makeRepo({ '.gitignore': 'node_modules', 'own/index.js': '' })
  runBash(
    repo.dir,
    `mkdir -p node_modules/{large,a/lib,b,c,d}; cd node_modules; touch large/{1..500}; ln -s ../own own; ln -s a alias
    for path in a/lib/x a/y b/x c/x d/x; do echo old > $path; done`,
  )
  await setTimeout(50)
  return repo
}

async function openCheckout(repo, cacheParent, maxBytes, tempDirectory = makeTempDir()) {
  const options = createRedirectOptions(repo, {}, cacheParent)
  options.copier.options.cache = new MirrorCache(cacheParent, tempDirectory, maxBytes)
  expect((await linkDependencies(options)).problem).toBeNull()
  const directory = join(options.checkoutRoot, 'node_modules')
  return {
    run: (script) => runBash(directory, script),
    changeTimeMs: lstatSync(join(directory, 'large/1')).ctimeMs,
    release: () => options.copier[Symbol.dispose](),
    expectExactCopy: () => runBash(directory, `diff -r --no-dereference -x .gitignore . ${repo.dir}/node_modules`),
  }
}

const countSlots = (cacheParent) => Number(runBash(cacheParent, 'find . -name manifest.json | wc -l'))

const EDITS = `touch -r a/y ../time; echo new > a/y; touch -r ../time a/y; rm ../time
echo new > a/lib/added; rm -r b c/x; echo file > b; mkdir c/x; chmod +x d/x; ln -sfn c alias`

test("reuses a copy without a trial's writes", async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  const before = listChangeTimes(repo.dir)
  const first = await openCheckout(repo, cacheParent)
  first.run(`${EDITS}; rm -r d; ln -s ${repo.dir}/node_modules/a d`)
  first.release()
  const second = await openCheckout(repo, cacheParent)
  second.expectExactCopy()
  expect(second.changeTimeMs).toBe(first.changeTimeMs)
  expect(listChangeTimes(repo.dir)).toEqual(before)
})

test("updates a reused copy after the user's dependencies change", async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  const first = await openCheckout(repo, cacheParent)
  first.release()
  runBash(join(repo.dir, 'node_modules'), EDITS)
  const second = await openCheckout(repo, cacheParent)
  second.expectExactCopy()
  second.run('test -x d/x')
  expect(second.changeTimeMs).toBe(first.changeTimeMs)
})

test('a later trial of the same replay gets an intact copy', async () => {
  const [repo, cacheParent, tempDirectory] = [await createProject(), makeTempDir(), makeTempDir()]
  for (let trial = 0; trial < 3; trial++) {
    const checkout = await openCheckout(repo, cacheParent, undefined, tempDirectory)
    checkout.expectExactCopy()
    if (trial === 1) checkout.run(EDITS)
    checkout.release()
  }
})

test('repairs a copy that was damaged between two runs', async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  const first = await openCheckout(repo, cacheParent)
  first.release()
  // A slot with a new name is one that this process did not store.
  runBash(cacheParent, `cd */*/tree; ${EDITS}; cd ..; mv $PWD $PWD-renamed`)
  const second = await openCheckout(repo, cacheParent)
  second.expectExactCopy()
  expect(second.changeTimeMs).toBe(first.changeTimeMs)
})

test('gives concurrent checkouts separate copies', async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  ;(await openCheckout(repo, cacheParent)).release()
  const [first, second] = await Promise.all([openCheckout(repo, cacheParent), openCheckout(repo, cacheParent)])
  first.run(EDITS)
  second.expectExactCopy()
  for (const checkout of [first, second]) checkout.release()
  expect(countSlots(cacheParent)).toBe(2)
})

test('stores neither a .env file nor what a trial wrote', async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  repo.write({ 'node_modules/a/.env': 'TOKEN=made-up' })
  const checkout = await openCheckout(repo, cacheParent)
  checkout.run('cat a/.env >> b/x; mkdir .cache; cp a/.env .cache/bundle')
  checkout.release()
  expect([countSlots(cacheParent), runBash(cacheParent, 'grep -rl made-up . || :')]).toEqual([1, ''])
})

test('evicts the least recently used copy above maxBytes, and stores none that exceeds it', async () => {
  const [repos, cacheParent] = [[await createProject(), await createProject()], makeTempDir()]
  for (const repo of repos) repo.write({ 'node_modules/a/blob': Buffer.alloc(1024 ** 2) })
  ;(await openCheckout(repos[0], cacheParent, 1024 ** 2)).release()
  expect(countSlots(cacheParent)).toBe(0)
  ;(await openCheckout(repos[0], cacheParent, 2 * 1024 ** 2)).release()
  const latest = await openCheckout(repos[1], cacheParent, 2 * 1024 ** 2)
  latest.release()
  expect(countSlots(cacheParent)).toBe(1)
  expect((await openCheckout(repos[1], cacheParent)).changeTimeMs).toBe(latest.changeTimeMs)
})

test("leaves the user's directory in place when a trial links node_modules to it", async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  const before = listChangeTimes(repo.dir)
  const checkout = await openCheckout(repo, cacheParent)
  checkout.run(`cd ..; rm -r node_modules; ln -s ${repo.dir}/node_modules .`)
  checkout.release()
  expect([listChangeTimes(repo.dir), readdirSync(cacheParent)]).toEqual([before, []])
})

test('ignores a cache directory that other users can write to', async () => {
  const [repo, cacheParent] = [await createProject(), makeTempDir()]
  const first = await openCheckout(repo, cacheParent)
  first.release()
  runBash(cacheParent, 'chmod 777 *')
  expect((await openCheckout(repo, cacheParent)).changeTimeMs).not.toBe(first.changeTimeMs)
})
