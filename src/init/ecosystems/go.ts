import type { ProjectDirectory } from '../project-directory.js'
import { toArgumentPatterns, type Ecosystem } from '../project.js'
import { getNewestVersion, parseVersionNumber, findPinnedVersion, toMinorVersion } from '../versions.js'

/** Returns a minor version, which setup-go resolves to a recent patch. Go downloads a newer one if it needs it. */
function detectVersion(directory: ProjectDirectory): string {
  const files = [
    ...directory.selfAndAncestors.map((ancestor) => ancestor.readText('go.work')),
    directory.readText('go.mod'),
  ].join('\n')
  const versions = [
    ...Array.from(files.matchAll(/^(?:toolchain\s+go|go\s+)(\d\S*)/gm), ([, version]) => version),
    findPinnedVersion(directory, ['.go-version'], ['go', 'golang']),
  ]
  const newest = getNewestVersion(versions.flatMap((version) => parseVersionNumber(version) ?? []))
  // Before 1.21 the `go` directive selected only language features, so it is often outdated.
  return newest && getNewestVersion([newest, '1.21']) === newest ? toMinorVersion(newest) : 'stable'
}

export const go: Ecosystem = {
  manifest: /^go\.mod$/,
  detect(directory) {
    // `./...` stops at another module.
    const hasTests = directory.listFilesOutsideSubprojects(go.manifest).some((path) => path.endsWith('_test.go'))
    return {
      kind: 'Go',
      install: directory.hasFile('vendor/modules.txt') ? undefined : 'go mod download',
      // Without -v, go test shows no counts.
      command: hasTests ? 'go test -v ./...' : undefined,
      hasSelectiveProbes: true,
      allowed: toArgumentPatterns('go test'),
      toolchain: { 'go-version': detectVersion(directory) },
      cachePaths: ['~/go/pkg/mod/cache/download'],
    }
  },
}
