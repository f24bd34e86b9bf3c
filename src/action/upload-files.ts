import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { uploadArtifact } from '../github/artifacts.js'
import type { Files } from '../github/runs.js'
import { getRunnerTempDirectory } from './runtime.js'

/** Uploads `contents` as the artifact `name` of the current run, and returns its id. The paths must be trusted. */
export async function uploadFiles(name: string, contents: Files, retentionDays?: number): Promise<number> {
  const directory = mkdtempSync(join(getRunnerTempDirectory(), 'record-'))
  const files = Object.entries(contents).map(([path, content]) => {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), content)
    return join(directory, path)
  })
  return uploadArtifact({ name, directory, files, retentionDays })
}
