import { join } from 'node:path'
import type { ChangedFile } from '../diff/changed-file.js'
import { readUserText } from '../workspace/user-files.js'
import type { Git } from '../git/git.js'
import { isVenv } from '../workspace/installed/python.js'
import { prefixWithCd } from './project.js'
import { createProposal, type Proposal } from './proposal.js'

/** Large enough for a lockfile. */
const MAX_FILE_BYTES = 16 * 1024 * 1024

/** Detects the projects in `git.cwd`, skipping ignored files. `revertedFiles` are read with their base content. */
export async function detectProposal(git: Git, revertedFiles: readonly ChangedFile[] = []): Promise<Proposal> {
  const listFiles = async (...flags: string[]): Promise<string[]> =>
    (await git.run(['ls-files', '-z', ...flags])).toString().split('\0').filter(Boolean)
  const [paths, deleted] = await Promise.all([
    listFiles('--cached', '--others', '--exclude-standard'),
    listFiles('--deleted'),
  ])
  const deletedPaths = new Set(deleted)
  const baseContents = new Map(revertedFiles.flatMap(({ path, before }) => (before === null ? [] : [[path, before]])))
  return createProposal({
    paths: [...new Set([...paths.filter((path) => !deletedPaths.has(path)), ...baseContents.keys()])],
    read: (path) => baseContents.get(path) ?? readUserText(join(git.cwd, path), 'file', MAX_FILE_BYTES),
  })
}

/** Detects the test commands to run locally. They use a project's venv, whether or not it is activated. */
export async function detectLocalCommands(
  git: Git,
  isRoot: boolean,
  revertedFiles?: readonly ChangedFile[],
): Promise<string[]> {
  const { projects } = await detectProposal(git, revertedFiles)
  // Below the root, tests without a manifest usually belong to a project in a parent directory.
  const standalone = projects.filter(({ lacksManifest }) => isRoot || !lacksManifest)
  return standalone.flatMap(({ path, command, getLocalCommand }) => {
    const venv = ['.venv', 'venv'].find((name) => isVenv(join(git.cwd, path, name)))
    const local = getLocalCommand?.(venv) ?? command
    return local === undefined ? [] : [prefixWithCd(path, local)]
  })
}
