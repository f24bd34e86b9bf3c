// ncc's own list misses every package that it inlines into another module, so this one is made from the modules.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

function readNotice(directory) {
  const { name, version, license } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'))
  const files = readdirSync(directory).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const texts = files
    .toSorted()
    .map((file) => readFileSync(join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim())
  return [name, `Version ${version}. Licence: ${license ?? 'see below, or its own repository'}.`, '', ...texts].join(
    '\n',
  )
}

/** The licence of each package among the source files of a bundle. */
export function formatLicences(sources) {
  const directories = sources
    .map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0])
    .filter((directory) => directory !== undefined)
  const notices = new Set([...new Set(directories)].map(readNotice))
  return `${[...notices].toSorted((a, b) => (a < b ? -1 : 1)).join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
