import { posix } from 'node:path'
import type { OverlayFile } from '../../workspace/overlay.js'
import type { LoadedEntry } from '../git-objects.js'
import { createSectionSplitter } from '../harness/mixed-files.js'
import { replaceManifestKeys } from '../harness/package-json.js'
import { toOverlayFile } from '../overlay.js'
import type { Diff } from '../read-diff.js'
import { replaceTestRegions } from '../regions.js'
import type { Configuration } from './compare-settings.js'
import { SHARED_FILE } from './tools.js'

/** Returns `text`, a version of the shared `file`, with the base's `section`. */
function restoreSection({ path, before }: LoadedEntry, text: string, section: RegExp): string | null {
  if (path.endsWith('.json')) return replaceManifestKeys(text, before, section)
  const split = createSectionSplitter(section)
  return replaceTestRegions(split(text), split(before ?? ''))
}

/**
 * Returns `overlayFiles` with the base's form of those `configurations` that the command may read, or null if
 * it reads none. Of a file that other tools share, only the tool's section is restored.
 */
export async function restoreSettings(
  diff: Diff,
  configurations: readonly Configuration[],
  overlayFiles: readonly OverlayFile[],
): Promise<OverlayFile[] | null> {
  const commandText = configurations.length > 0 ? await diff.readCommandText() : ''
  const used = configurations.filter(({ tool }) => tool.usedBy?.test(commandText))
  if (used.length === 0) return null
  const overlay = new Map(overlayFiles.map((file) => [file.path, file]))
  for (const { tool, files } of used) {
    for (const file of diff.files.filter(({ path }) => files.some((other) => other.path === path))) {
      const { path, entry, after } = file
      const existing = overlay.get(path)
      const text = existing ? existing.blob && 'content' in existing.blob && existing.blob.content : after
      const section = SHARED_FILE.test(posix.basename(path)) ? tool.section : undefined
      const content = section && text ? restoreSection(file, text, section) : null
      if (content !== null) overlay.set(path, toOverlayFile(entry, { content }))
      else if (!existing) overlay.set(path, toOverlayFile(entry, entry.before))
    }
  }
  return [...overlay.values()]
}
