import { getValue } from '../project-directory.js'
import { formatInstallIfMissing, toArgumentPatterns, type Ecosystem } from '../project.js'
import { parseVersionNumber, findPinnedVersion } from '../versions.js'

export const deno: Ecosystem = {
  manifest: /^deno\.jsonc?$/,
  detect(directory) {
    const config = directory.readData('deno.json') ?? directory.readData('deno.jsonc')
    const hasTask = getValue(config, 'tasks', 'test') !== undefined
    // Next to a package.json, deno.json is often used only for publishing.
    if (!hasTask && directory.hasFile('package.json')) return null
    const hasTests = directory.files.some((path) => /(^|[/._])test\.m?[jt]sx?$/.test(path))
    const version = parseVersionNumber(findPinnedVersion(directory, ['.dvmrc'], ['deno']))
    return {
      kind: 'Deno',
      tools: formatInstallIfMissing('deno', `npm install --global deno@${version ?? 'latest'}`),
      install: directory.hasFile('deno.lock') ? 'deno install --frozen' : 'deno install',
      command: hasTask ? 'deno task test' : hasTests ? 'deno test -A' : undefined,
      allowed: toArgumentPatterns(...(hasTask ? ['deno task test'] : []), 'deno test'),
      cachePaths: ['~/.cache/deno/npm', '~/.cache/deno/remote'],
      hasMembers: true,
      warnings: version?.startsWith('1.') ? ['npm has no Deno 1. Install it another way in `setup`.'] : [],
    }
  },
}
