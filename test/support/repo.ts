import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inject } from 'vitest'

/** Creates an empty directory that is removed when the tests end. */
export const makeTempDir = () => mkdtempSync(join(inject('tempRoot'), 'dir-'))

/** Returns an environment isolated from the developer's git config and from any enclosing workflow run. */
export const createIsolatedEnv = (extra = {}) => ({
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
  ...extra,
})

// git's default template is mostly sample hooks, which take longer to copy and remove than the rest of a repository.
const TEMPLATE = makeTempDir()
for (const directory of ['hooks', 'info']) mkdirSync(join(TEMPLATE, directory))

/** Reads HEAD's SHA from a loose ref, to avoid spawning git. Returns undefined if there is no such ref. */
function readLooseHead(dir) {
  const readGitFile = (name) => readFileSync(join(dir, '.git', name), 'utf8').trim()
  try {
    return /^[\da-f]+$/.exec(readGitFile(readGitFile('HEAD').replace('ref: ', '')))?.[0]
  } catch {
    return undefined
  }
}

function openRepo(dir) {
  const git = (...args) =>
    execFileSync('git', args, { cwd: dir, env: createIsolatedEnv(), encoding: 'utf8', stdio: 'pipe' }).trimEnd()
  const write = (changes) => {
    for (const [name, content] of Object.entries(changes)) {
      const path = join(dir, name)
      mkdirSync(dirname(path), { recursive: true })
      if (content === null) rmSync(path)
      else writeFileSync(path, content)
    }
  }
  const head = () => readLooseHead(dir) ?? git('rev-parse', 'HEAD')
  const commit = (changes = {}, message = 'Change') => {
    write(changes)
    git('add', '--all')
    git('-c', 'maintenance.auto=false', 'commit', '--quiet', '--allow-empty', '--message', message)
    return head()
  }
  return { dir, git, write, commit, head }
}

/** Creates a git repository on `main` whose first commit contains `files`. A file set to null is deleted. */
export function makeRepo(files = { 'check.sh': 'echo checked\n' }, dir = makeTempDir()) {
  mkdirSync(dir, { recursive: true })
  const repo = openRepo(dir)
  repo.git('init', '--quiet', '--initial-branch=main', `--template=${TEMPLATE}`)
  repo.commit(files, 'Start')
  return repo
}

/** Copies a repository that is slow to build, so that a test can modify it. */
export function copyRepo(repo) {
  const dir = makeTempDir()
  execFileSync('cp', ['-R', `${repo.dir}/.`, dir])
  return openRepo(dir)
}
