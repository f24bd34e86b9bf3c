import { getLanguage } from '../../languages/index.js'
import type { Location } from '../../model/verdict.js'
import type { OverlayFile } from '../../workspace/overlay.js'
import type { ChangedFile } from '../changed-file.js'
import { listCommitFiles } from '../git-objects.js'
import { listChangedTestKeys } from '../harness/package-json.js'
import type { DiffPartition } from '../partition-diff.js'
import type { Diff } from '../read-diff.js'
import { isProductionCode, mayBeSource, UNPARSABLE } from '../source-files.js'
import { isCheckFile, isCiFile } from './check-files.js'
import { findCoverageExclusions } from './coverage-exclusions.js'
import { findLoosenedSettings } from './loosened-settings.js'
import { restoreSettings } from './restore-settings.js'
import { isScriptFile } from './script-files.js'
import { findDisabledFiles } from './source-patterns.js'
import { findWeakenedSteps } from './weakened-steps.js'

export interface WeakenedChecks {
  locations: Location[]
  unexamined: Location[]
  /** The files of the base's overlay, with the loosened settings that the command reads. Null if it reads none. */
  overlayFiles: OverlayFile[] | null
}

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|composer\.json)$|\.gemspec$/

const normalizeText = (text: string | null): string | null =>
  text?.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') ?? null

/** Lists the paths of the production code in the claimed commit, starting with the `changed` files. */
async function listProductionCode({ git, sha, hasTestPath }: Diff, changed: readonly ChangedFile[]): Promise<string[]> {
  const paths = (await listCommitFiles(git, sha))
    .map(({ path }) => path)
    .filter((path) => getLanguage(path) && mayBeSource(path) && !hasTestPath(path))
  return [
    ...changed.map(({ path }) => path),
    ...paths.filter((path) => isProductionCode({ path, before: null, after: null })),
  ]
}

/** Finds the CI test steps, coverage thresholds, and lint and type settings that `diff` weakens. */
export async function findWeakenedChecks(
  diff: Diff,
  { sources, baseOverlay, harness }: DiffPartition,
): Promise<WeakenedChecks> {
  const files = diff.files
    .filter(({ path }) => isCheckFile(path))
    .map((file) => ({ ...file, before: normalizeText(file.before), after: normalizeText(file.after) }))
  const suppressions = [...findDisabledFiles(sources), ...(await findCoverageExclusions(diff, sources))]
  if (files.length === 0) return { locations: suppressions, unexamined: [], overlayFiles: null }
  const code = sources.flatMap((file) =>
    file.after && getLanguage(file.path) && isProductionCode(file)
      ? { ...file, from: diff.renames.get(file.path) }
      : [],
  )
  let codePaths: Promise<string[]> | undefined
  const listCodePaths = (): Promise<string[]> => (codePaths ??= listProductionCode(diff, code))
  const isRunByCommand = ({ path, before, after }: ChangedFile, name: string): boolean => {
    const { words } = diff.command
    if (path.endsWith('package.json')) return listChangedTestKeys(before, after, words).includes(name)
    if (path.endsWith('tox.ini')) return words.includes('tox')
    return !isCiFile(path) && harness.some(({ location }) => location.path === path)
  }
  const changesOnlyCode = code.length > 0 && !diff.files.some(({ path }) => MANIFEST.test(path))
  const steps = await findWeakenedSteps(
    files.filter(({ path }) => isCiFile(path) || isScriptFile(path)),
    { listCodePaths, changesOnlyCode, isRunByCommand },
  )
  const settings = await findLoosenedSettings(diff, files, code, listCodePaths)
  const invalidPaths = [...steps.invalidPaths, ...settings.invalidPaths]
  return {
    locations: [...steps.locations, ...settings.locations, ...suppressions],
    unexamined: invalidPaths.map((path) => ({ path, line: 1, what: UNPARSABLE })),
    overlayFiles: await restoreSettings(diff, settings.configurations, baseOverlay.files),
  }
}
