import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { isCommandListed } from '../../../src/policy/allow-list.js'
import { parsePolicy } from '../../../src/rules/parse-policy.js'
import { CLI, ROOT } from '../../support/cli.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

const readProjectFile = (path) => readFileSync(join(ROOT, path), 'utf8')
const readCodeBlocks = (path, language) =>
  [...readProjectFile(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text)
const parseCodeSpans = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, text]) => text.replaceAll('\\|', '|'))

/** Returns the body cells of the Markdown table whose header starts with `header`. */
function readTableRows(path, header) {
  const [, , ...lines] = readProjectFile(path)
    .slice(readProjectFile(path).indexOf(header))
    .split('\n\n')[0]
    .trim()
    .split('\n')
  return lines.map((line) => line.split(/(?<!\\)\|/).slice(1, -1))
}

function runScript(cwd, script) {
  const bin = makeTempDir()
  symlinkSync(CLI, join(bin, 'replay-receipt'))
  const env = createIsolatedEnv({
    PATH: `${bin}:${process.env.PATH}`,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  })
  return execFileSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

test("the README's workflow is the example that runs under act", () => {
  expect(parse(readProjectFile('docs/examples/pull-request.yml'))).toMatchObject(
    parse(readCodeBlocks('README.md', 'yaml')[0]),
  )
})

test("the README's first command passes", () => {
  expect(runScript(ROOT, readCodeBlocks('README.md', 'sh')[0].split('\n')[0])).toContain('Drill passed')
})

test('the commands of the README, the ledger page and the desk page work in sequence', () => {
  const files = {
    'package.json': '{ "name": "demo", "scripts": { "test": "node --test" } }',
    'package-lock.json': '{ "name": "demo", "lockfileVersion": 3, "packages": { "": { "name": "demo" } } }',
    'a.test.js': "require('node:test')('adds', () => {})",
  }
  const { dir, git } = makeRepo(files, join(makeTempDir(), 'demo'))
  git('remote', 'add', 'origin', makeRepo().dir)
  expect(runScript(dir, readCodeBlocks('README.md', 'sh')[1])).toMatch(
    /^CLEARED: 1 test passed[^]*1 cleared[^]*wrote  .claude/m,
  )
  expect(runScript(dir, readCodeBlocks('docs/cli.md', 'sh')[0])).toContain(
    'VERIFIED: intact and cleared. 1 test passed',
  )
  expect(runScript(dir, `cp -R ../receipt out\n${readCodeBlocks('docs/ledger.md', 'sh')[0]}`)).toContain('1 reproduced')
  expect(runScript(dir, readCodeBlocks('docs/desk.md', 'sh')[0])).toContain('wrote  .github/workflows/replay-desk.yml')
})

test('the README stays under 900 words', () => {
  expect(readProjectFile('README.md').split(/\s+/).length).toBeLessThanOrEqual(900)
})

test('the policy example is valid, and its patterns allow what the page says', () => {
  expect(parsePolicy(readCodeBlocks('docs/policy.md', 'yaml')[0], 'example')).toMatchObject({
    setup: 'npm ci',
    trials: expect.arrayContaining(['probes']),
  })
  for (const [pattern, allowed, others] of readTableRows('docs/policy.md', '| Pattern').map((cells) =>
    cells.map(parseCodeSpans),
  )) {
    expect([...allowed, ...others].filter((command) => isCommandListed(command, pattern))).toEqual(allowed)
  }
})

test('the signing example matches the permissions and inputs of sign.yml', () => {
  const { sign } = parse(readCodeBlocks('docs/desk.md', 'yaml')[0])
  const shipped = parse(readProjectFile('.github/workflows/sign.yml'))
  expect(sign.permissions).toEqual(shipped.jobs.sign.permissions)
  expect(Object.keys(sign.with)).toEqual(Object.keys(shipped.on.workflow_call.inputs))
})

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]
const listAnchors = (path) =>
  [...readProjectFile(path).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(PAGES)('every relative link in %s resolves', (page) => {
  const links = [...readProjectFile(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)]
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page
    return !existsSync(join(ROOT, target)) || (anchor && !listAnchors(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
