import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join, parse, resolve } from 'node:path'
import type { Logs } from '../receipt/logs.js'
import { RECEIPT_FILE, SUMMARY_FILE, type Receipt } from '../receipt/schema.js'
import { getErrorMessage, UsageError } from '../util/errors.js'
import { classifyOutputFiles, OUTPUT_FILES } from './output-files.js'
import { appendChecksum } from './summary-checksum.js'

/** The receipt could not be written. Distinct from a usage error and from any verdict. */
class OutputError extends Error {}

/** Removes the files that a replay wrote in `directory`, and returns their count. */
function removeReplayFiles(directory: string): number {
  const { replayFiles } = classifyOutputFiles(directory)
  // The receipt and the summary identify the logs, so they are removed last.
  for (const name of replayFiles.toReversed()) rmSync(join(directory, name), { force: true })
  return replayFiles.length
}

/** Removes a previous run's files, including those in the numbered directories of a multi-claim run. */
function removePreviousRun(outputDirectory: string): void {
  removeReplayFiles(outputDirectory)
  for (const entry of readdirSync(outputDirectory, { withFileTypes: true })) {
    if (!entry.isDirectory() || !/^[1-9]\d?$/.test(entry.name)) continue
    const directory = join(outputDirectory, entry.name)
    if (removeReplayFiles(directory) > 0 && readdirSync(directory).length === 0) rmdirSync(directory)
  }
}

/** Finds a user's file that the output of `claimCount` claims could overwrite. */
function findUserFile(outputDirectory: string, claimCount: number): string | undefined {
  const directories = claimCount > 1 ? Array.from({ length: claimCount }, (_, index) => String(index + 1)) : []
  return ['', ...directories].flatMap((directory) =>
    classifyOutputFiles(join(outputDirectory, directory)).userFiles.map((name) => join(directory, name)),
  )[0]
}

/** Removes previous receipts after a usage error, so none passes for this run's. No-op if `inputPaths` includes one. */
export function removePreviousReceipts(directory: string | undefined, inputPaths: readonly string[] = []): void {
  if (!directory) return
  const isOutputFile = (path: string): boolean =>
    OUTPUT_FILES.includes(basename(path)) && [dirname(path), dirname(dirname(path))].includes(resolve(directory))
  if (inputPaths.some((path) => isOutputFile(resolve(path)))) return
  try {
    removePreviousRun(directory)
  } catch {
    // Ignored: the caller reports the usage error, which may concern this directory.
  }
}

/** Creates the output directory and returns its path. Removes previous receipts now, in case this run is killed. */
export function prepareOutputDirectory(directory: string | undefined, tempDir: string, claimCount = 1): string {
  try {
    const outputDirectory = directory === undefined ? mkdtempSync(join(tempDir, 'receipt-')) : resolve(directory)
    mkdirSync(outputDirectory, { recursive: true })
    accessSync(outputDirectory, constants.W_OK)
    const userFile = findUserFile(outputDirectory, claimCount)
    if (userFile) throw new Error(`it contains a ${userFile} that no replay wrote, or that was edited`)
    removePreviousRun(outputDirectory)
    return outputDirectory
  } catch (error) {
    throw new UsageError(
      `Cannot write to ${directory ?? tempDir} (${getErrorMessage(error)}). Name another directory with --out.`,
    )
  }
}

/** Returns a predicate for whether a path relative to `root` is a receipt, summary or log in `outputDirectory`. */
export function createOutputFileMatcher(outputDirectory: string, root: string): (path: string) => boolean {
  return (path) => {
    if (!OUTPUT_FILES.includes(basename(path))) return false
    const directory = dirname(join(root, path))
    return [directory, dirname(directory)].includes(realpathSync(outputDirectory))
  }
}

function writeAtomically(path: string, content: string | Uint8Array): void {
  const tempPath = `${path}.${process.pid}.tmp`
  try {
    writeFileSync(tempPath, content, { flag: 'wx' })
    renameSync(tempPath, path)
  } catch (error) {
    rmSync(tempPath, { force: true })
    throw error
  }
}

/** Renames `path` to the first unused `NAME.backup-N.EXT`, and returns that path. */
function renameToBackup(path: string): string {
  const { dir, name, ext } = parse(path)
  for (let index = 1; ; index++) {
    const backupPath = join(dir, `${name}.backup-${index}${ext}`)
    if (lstatSync(backupPath, { throwIfNoEntry: false })) continue
    renameSync(path, backupPath)
    return backupPath
  }
}

/**
 * Writes the receipt last, so its presence implies the other files. Returns the paths, the receipt's first.
 * A file that another process wrote under one of these names is renamed, and reported to `onBackup`.
 */
export function writeOutputFiles(
  outputDirectory: string,
  receipt: Receipt,
  summary: string,
  logs: Logs,
  onBackup?: (name: string, backupPath: string) => void,
): string[] {
  const files = Object.entries({
    'stdout.log': '',
    'stderr.log': '',
    ...logs,
    [SUMMARY_FILE]: appendChecksum(summary),
    [RECEIPT_FILE]: `${JSON.stringify(receipt, null, 2)}\n`,
  })
  try {
    mkdirSync(outputDirectory, { recursive: true })
    for (const name of classifyOutputFiles(outputDirectory).userFiles) {
      const backupPath = renameToBackup(join(outputDirectory, name))
      onBackup?.(name, backupPath)
    }
    for (const name of OUTPUT_FILES) rmSync(join(outputDirectory, name), { force: true })
    for (const [name, content] of files) writeAtomically(join(outputDirectory, name), content)
  } catch (error) {
    throw new OutputError(
      `The receipt could not be written to ${outputDirectory} (${getErrorMessage(error)}). Free some space, or name another directory, and replay again.`,
    )
  }
  return files.map(([name]) => join(outputDirectory, name)).toReversed()
}
