import { posix } from 'node:path'
import { getLanguage } from '../languages/index.js'
import { withTrees } from '../languages/syntax/parser.js'
import type { SplitFile } from '../languages/syntax/split-file.js'
import type { FileEdit } from '../model/test-changes.js'
import type { Location } from '../model/verdict.js'
import { quoteText } from '../util/format.js'
import { toFileEdit, type ChangedFile } from './changed-file.js'
import type { DiffEntry, LoadedEntry } from './git-objects.js'
import { findHarnessChange, mayBeHarness, type HarnessChange, type HarnessCommand } from './harness/harness.js'
import { toOverlayFile, type Overlay } from './overlay.js'
import { extractTestRegions, maskTestRegions, replaceTestRegions } from './regions.js'
import { mayBeSource, type SourceFile } from './source-files.js'
import { restoreBaseDoctests } from './tests/doctests.js'
import { getTestLanguage } from './tests/test-file-diff.js'

/** A diff split into tests, harness and source. */
export interface DiffPartition {
  baseOverlay: Overlay
  claimedOverlay: Overlay
  /** Test files, and the inline tests of source files. */
  tests: ChangedFile[]
  sources: SourceFile[]
  harness: HarnessChange[]
  /** Edits outside `tests` that `baseOverlay` reverts. */
  edits: FileEdit[]
  renamedToNonTest: Location[]
}

export interface PartitionContext {
  isTest: (path: string) => boolean
  command: HarnessCommand
  /** The path at the base of each renamed file, by its new path. */
  renames: ReadonlyMap<string, string>
}

function overlayWholeFile({ baseOverlay, claimedOverlay }: DiffPartition, entry: DiffEntry): void {
  baseOverlay.files.push(toOverlayFile(entry, entry.before))
  claimedOverlay.files.push(toOverlayFile(entry, entry.after))
}

function partitionHarness(partition: DiffPartition, entry: DiffEntry, { overlay, edit }: HarnessChange): void {
  if (overlay === 'nothing') return
  partition.edits.push(edit)
  const { base, claimed } = overlay === 'whole' ? { base: null, claimed: null } : overlay
  partition.baseOverlay.files.push(toOverlayFile(entry, base === null ? entry.before : { content: base }))
  partition.claimedOverlay.files.push(toOverlayFile(entry, claimed === null ? entry.after : { content: claimed }))
}

/** Separates the inline tests of a source file. `base` and `head` are the same entry unless it was renamed. */
async function partitionInlineTests(partition: DiffPartition, base: LoadedEntry, head: LoadedEntry): Promise<void> {
  const file = {
    path: head.path,
    before: base.before,
    after: head.after,
    ...(base === head ? {} : { from: base.path }),
  }
  const texts = [file.before ?? '', file.after ?? ''] as const
  const { grammar = '', inlineTests } = getLanguage(head.path) ?? {}
  if (!inlineTests || !texts.some(inlineTests.mayContainTests)) {
    partition.sources.push({ ...head, raw: head.entry.raw, before: base.before })
    return
  }
  const [before, after] =
    (await withTrees(grammar, texts, (roots) =>
      roots.map((root, index) => inlineTests.splitFile(root, texts[index] ?? '')),
    )) ?? []
  if (!before || !after) {
    partition.sources.push({ ...file, raw: head.entry.raw })
    if (inlineTests.getTestSuffix(texts[0]) === inlineTests.getTestSuffix(texts[1])) return
    for (const { blocked } of [partition.baseOverlay, partition.claimedOverlay]) blocked.push(head.path)
    return
  }
  const extractSides = (extract: (split: SplitFile) => string): ChangedFile => ({
    ...file,
    before: file.before && extract(before),
    after: file.after && extract(after),
  })
  partition.sources.push({ ...extractSides(maskTestRegions), raw: head.entry.raw, fullText: after.text })
  if (replaceTestRegions(before, after) === before.text) return
  partition.tests.push(extractSides(extractTestRegions))
  const addToOverlay = (overlay: Overlay, { entry }: LoadedEntry, content: string | null): void => {
    if (content === null) overlay.blocked.push(entry.path)
    else overlay.files.push(toOverlayFile(entry, { content }))
  }
  addToOverlay(partition.baseOverlay, head, file.after === null ? null : replaceTestRegions(after, before))
  addToOverlay(partition.claimedOverlay, base, file.before === null ? null : replaceTestRegions(before, after))
}

/** Adds the base's doctests to `baseOverlay`, on top of any inline tests already restored in `file`. */
function partitionDoctests({ baseOverlay, edits }: DiffPartition, file: LoadedEntry): void {
  const { path, entry } = file
  const existingBlob = baseOverlay.files.find((other) => other.path === path)?.blob
  const after = existingBlob && 'content' in existingBlob ? existingBlob.content : file.after
  const content = restoreBaseDoctests({ ...file, after })
  if (content === null) return
  baseOverlay.files = [...baseOverlay.files.filter((other) => other.path !== path), toOverlayFile(entry, { content })]
  edits.push(toFileEdit({ path, before: restoreBaseDoctests(file), after: file.after }))
}

function partitionRenamedTest(
  partition: DiffPartition,
  from: string,
  path: string,
  { isTest }: PartitionContext,
): void {
  const language = getTestLanguage(from)
  const isStillTest = isTest(path) && (!language?.testFileName || getTestLanguage(path) !== null)
  partition.edits.push({ path, line: 1, diff: `- ${from}\n+ ${path}`, loses: !isStillTest })
  if (isStillTest) return
  // In another directory, it may match a runner's pattern that the policy does not list.
  if (!language || !/test|spec/i.test(posix.basename(from)) || posix.dirname(from) !== posix.dirname(path)) return
  const what = `the test file ${quoteText(posix.basename(from))} was renamed, and no longer has a test's name`
  partition.renamedToNonTest.push({ path, line: 1, what })
}

/** Splits `files` into tests, harness and source, and builds the overlays that swap tests between the commits. */
export async function partitionDiff(files: readonly LoadedEntry[], context: PartitionContext): Promise<DiffPartition> {
  const { isTest, command, renames } = context
  const [baseOverlay, claimedOverlay] = [
    { files: [], blocked: [] },
    { files: [], blocked: [] },
  ]
  const partition: DiffPartition = {
    baseOverlay,
    claimedOverlay,
    tests: [],
    sources: [],
    harness: [],
    edits: [],
    renamedToNonTest: [],
  }
  const byPath = new Map(files.map((file) => [file.path, file]))
  const newPaths = new Map([...renames].map(([path, from]) => [from, path]))
  const hasInlineTests = (path = ''): boolean => {
    const versions = [byPath.get(path)?.before ?? '', byPath.get(path)?.after ?? '']
    return !isTest(path) && versions.some((text) => getLanguage(path)?.inlineTests?.mayContainTests(text))
  }
  const canHaveInlineTests = (path = ''): boolean =>
    !isTest(path) && byPath.has(path) && [path, renames.get(path), newPaths.get(path)].some(hasInlineTests)

  for (const file of files) {
    const { path, entry } = file
    const [base, newPath] = [byPath.get(renames.get(path) ?? ''), newPaths.get(path)]
    const harness = mayBeHarness(path, command) ? await findHarnessChange(file, command) : null
    if (harness) partition.harness.push(harness)

    if (isTest(path)) {
      overlayWholeFile(partition, entry)
      if (newPath !== undefined) partitionRenamedTest(partition, path, newPath, context)
      else partition.tests.push(base && isTest(base.path) ? { ...file, from: base.path, before: base.before } : file)
    } else if (harness) {
      partitionHarness(partition, entry, harness)
    } else if (!mayBeSource(path) && !command.paths.includes(path)) {
      continue
    } else if (canHaveInlineTests(path)) {
      // A renamed file is processed once, under its new path.
      if (!canHaveInlineTests(newPath))
        await partitionInlineTests(partition, base && canHaveInlineTests(base.path) ? base : file, file)
    } else if (!mayBeHarness(path, command) || command.paths.includes(path)) {
      partition.sources.push({
        ...file,
        raw: entry.raw,
        before: base && !isTest(base.path) ? base.before : file.before,
      })
    }
  }
  for (const file of partition.sources.flatMap(({ path }) => byPath.get(path) ?? [])) partitionDoctests(partition, file)
  return partition
}
