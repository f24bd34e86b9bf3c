import { analyzeChanges, toChangeFacts } from '../../src/diff/analyze.js'
import { readDiff } from '../../src/diff/read-diff.js'
import { DEFAULT_TEST_FILES } from '../../src/policy/test-files.js'
import { createTwoCommitRepo } from './two-commit-repo.js'

/** Commits `before` and `after`, and analyzes their diff. `earlier` and `claimed` are the overlays' contents by path. */
export async function analyzeChange(before, after, command = 'npm test', collectedFiles?) {
  const { git, base, sha } = createTwoCommitRepo(before, after)
  const diff = await readDiff(git, { base, sha, command, workingDirectory: '.', testFiles: DEFAULT_TEST_FILES })
  const result = await analyzeChanges(diff, collectedFiles && new Set(collectedFiles))
  const readBlob = async (blob) => blob && (blob.content ?? String(await git.run(['cat-file', 'blob', blob.id])))
  const readOverlay = async ({ files }) =>
    Object.fromEntries(await Promise.all(files.map(async ({ path, blob }) => [path, await readBlob(blob)])))
  return {
    ...result,
    ...toChangeFacts(result, ''),
    earlier: result.editsExistingTests ? await readOverlay(result.earlierTests) : null,
    claimed: await readOverlay(result.claimedTests),
  }
}
