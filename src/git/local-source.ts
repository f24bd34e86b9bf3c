import { existsSync, realpathSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { InfrastructureError } from '../model/fault.js'
import { quoteText } from '../util/format.js'
import { getGitErrorMessage, encodeLines, type Git } from './git.js'
import {
  createTemporaryObjectStore,
  redirectObjectWrites,
  type TemporaryObjectStore,
} from './temporary-object-store.js'
import { FETCH_ARGS } from './remote-source.js'
import {
  findCommitByPrefix,
  isRootCommit,
  readPolicyAtCommit,
  stripCredentials,
  type Branch,
  type RepositorySource,
} from './source.js'

/** Returns the root of the work tree that contains `git.cwd`. Throws outside a work tree. */
export async function findWorkTreeRoot(git: Git): Promise<string> {
  // Git before 2.38 does not discover a repository that another user owns, as in a container job.
  if (existsSync(join(git.cwd, '.git/HEAD'))) return realpathSync(git.cwd)
  const result = await git.tryRun(['rev-parse', '--show-toplevel'])
  if (result.ok) return resolve(result.stdout.toString().replace(/\n$/, ''))
  const detail = `Expected a git checkout at ${quoteText(git.cwd)}, but git reported ${quoteText(getGitErrorMessage(result))}.`
  throw new InfrastructureError('git_failed', detail)
}

/** Prefers the remote's `HEAD`, then a conventional name, then the only branch of a repository without an origin. */
function selectDefaultBranch(commits: Map<string, string>, settings: Map<string, string>): Branch | null {
  const refs = [...commits.keys()]
  const toRefs = (...names: string[]): string[] =>
    ['heads', 'remotes/origin'].flatMap((prefix) => names.map((name) => `refs/${prefix}/${name}`))
  const candidates = [
    'refs/remotes/origin/HEAD',
    ...toRefs('main', 'master'),
    ...refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref)),
    ...toRefs(settings.get('init.defaultbranch') ?? 'trunk', 'trunk'),
    ...(refs.length === 1 && !settings.has('remote.origin.url') ? refs : []),
  ]
  const ref = candidates.find((name) => commits.has(name))
  return ref ? { ref: ref.replace(/^refs\/\w+\//, ''), commit: commits.get(ref) ?? '' } : null
}

/** Fetches the objects of commit `sha` that a partial clone lacks. Takes two rounds if trees are missing too. */
async function fetchMissingObjects(git: Git, remote: string, sha: string): Promise<void> {
  for (let round = 0; round < 2; round++) {
    const objects = await git.readLines([
      'rev-list',
      '--objects',
      '--no-object-names',
      '--no-walk',
      '--missing=print',
      sha,
    ])
    const missing = objects.flatMap((line) => (line.startsWith('?') ? [line.slice(1)] : []))
    if (missing.length === 0) return
    await git
      .withConfig([['fetch.negotiationAlgorithm', 'noop']])
      .run([...FETCH_ARGS, '--no-write-fetch-head', '--filter=blob:none', '--stdin', '--', remote], {
        input: encodeLines(missing),
      })
  }
}

export interface LocalSourceOptions {
  address: string
  /** Objects that the repository lacks, such as a snapshot of its uncommitted changes. */
  objectStore?: TemporaryObjectStore
  tempDirectory: string
  stallMs: number
}

const CONFIG_KEY_PATTERN =
  '^(remote\\.origin\\.url|remote\\..*\\.promisor|extensions\\.partialclone|init\\.defaultbranch)$'

const parseKeyValueLines = (lines: string): Map<string, string> =>
  new Map([...lines.matchAll(/^(\S+) (.*)$/gm)].map(([, key = '', value = '']) => [key, value]))

/** Opens the repository in the directory `address` for reading. */
export async function openLocalSource(
  baseGit: Git,
  { address, tempDirectory, stallMs, ...options }: LocalSourceOptions,
): Promise<RepositorySource> {
  const repositoryGit = baseGit.with({ cwd: address })
  const [listing, config] = await Promise.all([
    repositoryGit.tryRun([
      'for-each-ref',
      '--format=%(refname) %(objectname)',
      'refs/tags',
      'refs/heads',
      'refs/remotes',
    ]),
    repositoryGit.tryReadText(['config', '--get-regexp', CONFIG_KEY_PATTERN]),
  ])
  if (!listing.ok)
    throw new InfrastructureError(
      'fetch_failed',
      `${quoteText(address)} cannot be read: ${quoteText(getGitErrorMessage(listing))}.`,
    )
  const refs = [...parseKeyValueLines(listing.stdout.toString())]
  const settings = parseKeyValueLines(config ?? '')
  const promisor = /^remote\.(.+)\.promisor true$/m.exec(config ?? '')?.[1] ?? settings.get('extensions.partialclone')
  // Objects fetched for a partial clone must not be written to the user's repository.
  const objectStore =
    options.objectStore ??
    (promisor ? await createTemporaryObjectStore(repositoryGit, join(tempDirectory, 'fetched.git')) : null)
  const git = objectStore ? redirectObjectWrites(objectStore, repositoryGit) : repositoryGit
  const fetchGit = promisor ? git.with({ stallMs }) : git
  const branches = new Map(refs.filter(([ref]) => !ref.startsWith('refs/tags/')))
  let commonDir: Promise<string> | undefined
  return {
    isLocal: true,
    findWorkTree: () => findWorkTreeRoot(repositoryGit).catch(() => null),
    getDefaultBranch: async () => selectDefaultBranch(branches, settings),
    readPolicyText: (branch) => readPolicyAtCommit(fetchGit, branch),
    findCommit: (sha) => findCommitByPrefix(git, sha),
    resolveRevision: (revision) =>
      git.tryReadText(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]),
    resolveBranch: async (name) =>
      branches.get(`refs/remotes/origin/${name}`) ?? branches.get(`refs/heads/${name}`) ?? null,
    findMergeBase: (a, b) => git.tryReadText(['merge-base', a, b]),
    isRootCommit: (sha) => isRootCommit(git, sha),
    async fetchCommit(sha) {
      if (promisor) await fetchMissingObjects(fetchGit, promisor, sha)
      const gitDir =
        objectStore?.commonDir ??
        resolve(address, await (commonDir ??= git.readText(['rev-parse', '--git-common-dir'])))
      const root = basename(gitDir) === '.git' ? resolve(gitDir, '..') : gitDir
      const origin = settings.get('remote.origin.url')
      return {
        name: basename(root, '.git'),
        gitDir: objectStore?.path ?? gitDir,
        refs: refs.map(([ref, id]) => `${id} ${ref}`),
        origin: origin?.startsWith('.') ? resolve(root, origin) : stripCredentials(origin ?? root),
      }
    },
    withRemoteAccess: (other) => other.with({ stallMs }),
  }
}
