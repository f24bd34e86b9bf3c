import { posix } from 'node:path'
import { listCaptures, type ModuleReference, type ModuleSystem } from './module-system.js'

/** A trait or an `impl` applies without an import, so a file depends on its whole crate and on each crate it names. */
function listReferences(path: string, text: string): ModuleReference[] {
  const directories = [posix.dirname(path), path.slice(0, -'.rs'.length)]
  const crates = new Set([
    ...listCaptures(text, /(?<![\w:])(\w+)::/g),
    ...listCaptures(text, /\b(?:use|extern crate) (?:::)?(\w+)/g),
  ])
  return [
    { kind: 'package' },
    ...listCaptures(text, /\bmod (\w+);/g).flatMap((name) =>
      directories.map((directory): ModuleReference => ({ kind: 'path', path: posix.join(directory, name) })),
    ),
    ...[...crates].map((name): ModuleReference => ({ kind: 'name', name })),
  ]
}

export const rustModules: ModuleSystem = {
  indexName: 'mod',
  manifest: /(^|\/)Cargo\.toml$/,
  listAliases: (manifestPath, text) =>
    listCaptures(text, /^\[(?:package|lib)\](?:\r?\n(?!\[).*)*?\r?\nname\s*=\s*["']([\w-]+)/gm).map((name) => ({
      name: name.replaceAll('-', '_'),
      path: posix.dirname(manifestPath),
      kind: 'package',
    })),
  listReferences,
  testDeclaration: /#\[\s*(\w+::)*(test|rstest|test_case|quickcheck)\b|^[ \t]*\/\/[/!] ?```/m,
  testLibrary: /^#!\[cfg\(test\)\]/m,
}
