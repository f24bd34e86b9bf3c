import { posix } from 'node:path'
import { listCaptures, type ModuleSystem } from './module-system.js'

const IMPORT_DECLARATION = /^import\s*(\((?:[^)/]|\/\/.*\n|\/(?!\/)){0,50000}|.*)/gm

export const goModules: ModuleSystem = {
  manifest: /(^|\/)go\.mod$/,
  listAliases: (manifestPath, text) =>
    listCaptures(text, /^module\s+"?([^\s"]+)/gm).map((name) => ({
      name,
      path: posix.dirname(manifestPath),
      kind: 'directory',
    })),
  listReferences: (path, text) => [
    { kind: 'directory', path: posix.dirname(path), includesTests: path.endsWith('_test.go') },
    ...listCaptures(text, IMPORT_DECLARATION)
      .flatMap((declaration) => listCaptures(declaration, /["`]([^"`\s]+)["`]/g))
      .map((name) => ({ kind: 'name', name }) as const),
  ],
  testDeclaration: /^func (\(\w+ \*?\w*Suite\) )?(Test|Fuzz|Example)(?![a-z])/m,
  testLibrary: /^(import)?\s*"(testing|github\.com\/stretchr\/testify\/\w+)"/m,
}
