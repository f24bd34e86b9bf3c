import type { Git } from '../git/git.js'
import { toDisplayPath } from './change-detection/tracked.js'

/** Lists the git-ignored paths of the work tree at `git.cwd`. `args` are further arguments of `git ls-files`. */
export const listIgnoredPaths = async (git: Git, ...args: string[]): Promise<string[]> =>
  (await git.readRecords(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', ...args])).map(toDisplayPath)
