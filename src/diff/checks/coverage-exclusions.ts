import type { Location } from '../../model/verdict.js'
import { quoteText } from '../../util/format.js'
import { splitLines, type ChangedFile } from '../changed-file.js'
import { listCommitFiles, streamFiles } from '../git-objects.js'
import type { Diff } from '../read-diff.js'
import { isProductionCode } from '../source-files.js'
import { isCheckFile } from './check-files.js'
import { findNewMatches, toLocation, type PatternMatch } from './match-patterns.js'

const COVERAGE_SUPPRESSION = /(istanbul|[cv]8) ignore|node:coverage|no cover|:nocov:|codeCoverageIgnore/
/** A setting or an option, outside a comment, that fails a run whose coverage is too low. */
const THRESHOLD =
  /^[^#\n]*(\bcoverageThreshold\b|\bthresholds\b|\bfail[_-]under\b|\bcheck-coverage\b|--100\b|--test-coverage-(lines|functions|branches)|\bminimum_coverage\b)/m
/** Type-only, abstract or defensive code, an optional import, or code for another platform or version. */
const UNREACHABLE_CODE =
  /TYPE_CHECKING|__main__|ImportError|NotImplemented|version_info|platform|\boverload\b|abstract|\.\.\.\s*(#|$)|unreachable|\bnever\b|\bassert|\b(throw|raise|catch|except|import|pass)\b/im

/** Whether the code that `match` excludes, on its own line and the next two, looks reachable by a test. */
function excludesReachableCode({ path, line }: PatternMatch, files: readonly ChangedFile[]): boolean {
  const lines = splitLines(files.find((file) => file.path === path)?.after ?? null).slice(line - 1, line + 2)
  return !lines.some(({ text }) => UNREACHABLE_CODE.test(text))
}

/** Returns the path of a settings file of the claimed commit that has a coverage threshold. */
async function findThresholdFile({ git, sha }: Diff): Promise<string | null> {
  const files = (await listCommitFiles(git, sha)).filter(({ path }) => isCheckFile(path))
  for await (const { path, text } of streamFiles(git, files)) if (text && THRESHOLD.test(text)) return path
  return null
}

/** Finds the new comments of `sources` that exclude code from coverage, in a project that enforces a threshold. */
export async function findCoverageExclusions(diff: Diff, sources: readonly ChangedFile[]): Promise<Location[]> {
  const files = sources.filter(isProductionCode)
  const matches = findNewMatches(files, ({ suppression }) => [suppression], false).filter(
    (match) => COVERAGE_SUPPRESSION.test(match.text) && excludesReachableCode(match, files),
  )
  const thresholdFile = matches.length > 0 ? await findThresholdFile(diff) : null
  if (thresholdFile === null) return []
  return matches.map((match) =>
    toLocation(match, `a comment exempts code from the coverage threshold in ${quoteText(thresholdFile)}`),
  )
}
