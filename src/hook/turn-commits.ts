import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from '../git/git.js'
import type { TurnStart } from './turn-start.js'

/** An entry of the reflog of `HEAD` whose command created the commit. */
const NEW_COMMIT_ENTRY =
  /^\w+ (\w+) [^\t\n]*\t(?:commit|cherry-pick|revert|am|(?:rebase|pull).*\((?:pick|reword|edit|squash|fixup|continue)\)|(?:merge|pull).*: Merge made)[: ]/gm

/** Whether `timestamp`, in seconds since the epoch, is not before `start`. */
export const isDuringTurn = (timestamp: string | undefined, start: TurnStart): boolean =>
  Number(timestamp) >= Math.floor(start.timeMs / 1000)

/** Lists the commits that git created in this work tree since `start`, whatever their dates. */
export function listReflogCommits(gitDir: string, start: TurnStart): Set<string | undefined> {
  const path = join(gitDir, 'logs/HEAD')
  const entries = existsSync(path) ? readFileSync(path).subarray(start.reflogBytes).toString() : ''
  return new Set(entries.matchAll(NEW_COMMIT_ENTRY).map((match) => match[1]))
}

/** Lists the commits that the turn fetched before its first push. Later ones may be its own changes, squashed. */
async function listFetchedCommits(git: Git, start: TurnStart, startHead: string): Promise<string[]> {
  const args = ['log', '--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs', '--remotes']
  const entries = [...((await git.tryReadText(args)) ?? '').matchAll(/^(\w+) \S+@\{(\d+)\} (.*)/gm)]
    .filter(([, , timestamp]) => isDuringTurn(timestamp, start))
    .map(([, commit = '', timestamp, subject = '']) => ({ commit, time: Number(timestamp), subject }))
  const pushes = entries.filter(({ commit, subject }) => subject === 'update by push' && commit !== startHead)
  const tips = entries
    .filter(({ time, subject }) => /^(fetch|pull)\b/.test(subject) && pushes.every((push) => time < push.time))
    .map(({ commit }) => commit)
  return tips.length > 0 ? git.readLines(['rev-list', ...new Set(tips), `^${startHead}`, '--']) : []
}

/** Lists the commits on which the turn's own commits are built. A pull, a merge or a switch adds to `startHead`. */
export async function listForkPoints(
  git: Git,
  gitDir: string,
  tips: string[],
  start: TurnStart,
  startHead: string,
): Promise<string[]> {
  const reflogCommits = listReflogCommits(gitDir, start)
  const args = ['rev-list', '--topo-order', '--reverse', '--timestamp', '--parents', ...tips, `^${startHead}`, '--']
  const lines = await git.readLines(args)
  const fetchedCommits = new Set(await listFetchedCommits(git, start, startHead))
  const [ownCommits, candidates] = [new Set<string>(), new Set(tips)]
  for (const [timestamp, commit = '', ...parents] of lines.map((line) => line.split(' '))) {
    const isNew = isDuringTurn(timestamp, start) && !fetchedCommits.has(commit)
    if (!isNew && !reflogCommits.has(commit) && !parents.some((parent) => ownCommits.has(parent))) continue
    ownCommits.add(commit)
    for (const parent of parents) candidates.add(parent)
  }
  return [...candidates.difference(ownCommits)]
}
