import { join } from 'node:path'
import { getGitErrorMessage, encodeLines, type Git } from '../../git/git.js'
import { createCredentialConfig, FETCH_ARGS, isRemoteAddress, NO_SUCH_OBJECT } from '../../git/remote-source.js'
import { stripCredentials } from '../../git/source.js'
import { InfrastructureError } from '../../model/fault.js'
import { quoteText } from '../../util/format.js'
import { BRANCH, BRANCH_REF, listTree, readTip, type Tip } from './branch.js'

export type Setting = readonly [key: string, value: string]

export interface Remote {
  address: string
  token?: string
  objectFormat: string
  /** Connection settings from the caller's repository. */
  settings: Setting[]
}

const STALL_TIMEOUT_MS = 60_000

/**
 * Applied only to fetches, so that no other git command lazily downloads filtered objects. Negotiation is off, or the
 * server would assume that we have the trees of each commit that we have.
 */
const WITHOUT_TREES: Setting[] = [
  ['remote.origin.promisor', 'true'],
  ['remote.origin.partialCloneFilter', 'tree:0'],
  ['fetch.negotiationAlgorithm', 'noop'],
]

/** Enables filters for a remote on the local file system, which has no server configuration. */
const FILTERING_UPLOAD: Setting = ['remote.origin.uploadpack', 'git -c uploadpack.allowFilter=true upload-pack']

/** The remote ledger, fetched into a temporary repository so that the caller's never becomes shallow or partial. */
export class Origin {
  private constructor(
    readonly git: Git,
    private readonly online: Git,
  ) {}

  static async open(base: Git, { address, token, objectFormat, settings }: Remote): Promise<Origin> {
    const cwd = join(base.cwd, 'ledger.git')
    await base.run(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`, cwd])
    const isOnDisk = !isRemoteAddress(address) || address.startsWith('file:')
    const git = base.with({ cwd })
    const online = git.withConfig([
      ...settings,
      ...createCredentialConfig(address, token),
      ...(isOnDisk ? [FILTERING_UPLOAD] : []),
      ['remote.origin.url', stripCredentials(address)],
    ])
    return new Origin(git, online.with({ stallMs: STALL_TIMEOUT_MS }))
  }

  /** Fetches every record, with or without the history. Null if there is no ledger. */
  fetch(extent: 'tip' | 'history'): Promise<Tip | null> {
    return this.#fetchBranch(this.online, extent === 'tip' ? ['--depth=1'] : [])
  }

  /** Fetches what an append needs: the last commit, its root tree and the trees of `directories`, but no blobs. */
  async fetchDirectories(directories: string[]): Promise<Tip | null> {
    const tip = await this.#fetchBranch(this.online.withConfig(WITHOUT_TREES), ['--depth=1', '--filter=tree:0'])
    if (!tip) return null
    await this.fetchObjects([tip.tree])
    const root = await listTree(this.git, tip.tree)
    await this.fetchObjects(root.filter(({ path }) => directories.includes(path)).map(({ id }) => id))
    return tip
  }

  /** Fetches the objects `ids`, without the objects that they reference. */
  async fetchObjects(ids: string[]): Promise<void> {
    if (ids.length === 0) return
    const args = [...FETCH_ARGS, '--filter=tree:0', '--no-write-fetch-head', '--stdin', 'origin']
    await this.online.withConfig(WITHOUT_TREES).run(args, { input: encodeLines(ids) })
  }

  /** Pushes without force, so it fails unless the remote branch still points to the parent of `commit`. */
  async push(commit: string): Promise<void> {
    const args = ['push', '--progress', '--no-thin', '--no-signed', 'origin', `${commit}:${BRANCH_REF}`]
    const result = await this.online.tryRun(args)
    if (result.ok) return
    const reason = /\[(?:remote )?rejected\].*\((.+)\)/.exec(result.stderr)?.[1] ?? getGitErrorMessage(result)
    throw new InfrastructureError('git_failed', `The push to ${BRANCH} failed: ${quoteText(reason)}.`)
  }

  async #fetchBranch(git: Git, flags: string[]): Promise<Tip | null> {
    const args = [...FETCH_ARGS, ...flags, 'origin', `+${BRANCH_REF}:${BRANCH_REF}`]
    const result = await git.tryRun(args)
    if (result.ok) return readTip(this.git, BRANCH_REF)
    if (NO_SUCH_OBJECT.test(result.stderr)) return null
    throw git.createError(args, result)
  }
}
