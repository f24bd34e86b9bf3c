import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Git } from '../../git/git.js'
import { isRemoteAddress } from '../../git/remote-source.js'
import { UsageError } from '../../util/errors.js'
import { quoteText } from '../../util/format.js'
import { BRANCH, BRANCH_REF, readTip, type Tip } from './branch.js'
import type { Remote, Setting } from './origin.js'

/** Git settings for connecting to a remote, including the credential that `actions/checkout` stores. */
const CONNECTION_KEYS = String.raw`^(http\.|credential\.|ssh\.|protocol\.|core\.(sshcommand|askpass)$)`

/** The caller's repository. Only the local ledger branch and its objects are ever written. */
export class Clone {
  private constructor(
    readonly git: Git,
    private readonly objectFormat: string,
  ) {}

  static async open(base: Git, directory: string): Promise<Clone> {
    const git = base.with({ cwd: resolve(directory) })
    const format = existsSync(git.cwd) ? await git.tryReadText(['rev-parse', '--show-object-format']) : null
    if (format === null)
      throw new UsageError(
        `${quoteText(git.cwd)} is in no git repository. Run this inside one, or name one with --repo.`,
      )
    // A relative origin URL resolves against the work tree root.
    const root = await git.tryReadText(['rev-parse', '--show-toplevel'])
    return new Clone(root ? git.with({ cwd: root }) : git, format)
  }

  readLocalTip(): Promise<Tip | null> {
    return readTip(this.git, BRANCH_REF)
  }

  /** Returns the tip of the remote-tracking branch, as of the user's last fetch. */
  readTrackingTip(): Promise<Tip | null> {
    return readTip(this.git, `refs/remotes/origin/${BRANCH}`)
  }

  async readRemote(operation: 'fetch' | 'push'): Promise<Remote | null> {
    const url = await this.git.tryReadText(['remote', 'get-url', ...(operation === 'push' ? ['--push'] : []), 'origin'])
    if (url === null) return null
    const listing = await this.git.tryReadText([
      'config',
      '--local',
      '--includes',
      '-z',
      '--get-regexp',
      CONNECTION_KEYS,
    ])
    const settings = (listing ?? '')
      .split('\0')
      .filter(Boolean)
      .map((item): Setting => {
        const [key = '', ...value] = item.split('\n')
        return [key, value.length === 0 ? 'true' : value.join('\n')]
      })
    const address = isRemoteAddress(url) ? url : resolve(this.git.cwd, url)
    return { address, objectFormat: this.objectFormat, settings }
  }

  async isLedgerCheckedOut(): Promise<boolean> {
    return (await this.git.readLines(['worktree', 'list', '--porcelain'])).includes(`branch ${BRANCH_REF}`)
  }

  /** Updates the local branch to `commit`. Fails if it no longer points to `from`. */
  async moveLocalTip(from: Tip | null, commit: string): Promise<void> {
    await this.git.run(['update-ref', BRANCH_REF, commit, from?.commit ?? ''])
  }
}
