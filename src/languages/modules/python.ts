import { posix } from 'node:path'
import { listCaptures, type ModuleReference, type ModuleSystem } from './module-system.js'
import { outlinePythonModule } from './python-outline.js'

const IMPORT = /(?:^|[;:])[ \t]*import[ \t]+((?:[\w., \t]|\\\r?\n)+)/gm
const FROM_IMPORT = /\bfrom[ \t]+(\.*)([\w.]*)[ \t]+import\b[ \t]*(\((?:[^)#]|#.*\n){0,10000}|(?:[\w*, \t]|\\\r?\n)+)/g
/** A string that may name a module, as in `patch('a.b')`, a settings file or `python -m a`. */
const QUOTED_NAME = /['"](\w+(?:\.\w+)+)(?::\w+)?['"]/g
const QUOTED_MODULE = /(?:\b(?:import_module|importorskip|__import__|run_module)\(\s*['"]|-m['", ]+)([\w.]+)/g
const PLUGIN_LIST = /^pytest_plugins\b[^=]*=\s*([[(][^\])]*|.*)/gm
const COMPUTED_IMPORT = /\b(import_module|__import__)\(\s*(?!['"]\w[\w.]*['"]\s*[,)])|\b(walk_packages|iter_modules)\(/
/** A call of `import_module` that has a package to resolve a relative name against. The group is that argument. */
const RELATIVE_IMPORT = /\bimport_module\((?![^,]*\.\.)[^,()]+,\s*(?:package\s*=\s*)?['"]?([\w.]+)['"]?,?\s*\)/g

const listNames = (list: string): string[] => list.replace(/#.*|\bas\s+\w+/g, '').match(/[\w.]+/g) ?? []

/** Importing `a.b.c` runs `a`, `a/b` and `a/b/c`. */
function listPrefixes(dottedName: string): string[] {
  const segments = dottedName.split('.').filter(Boolean)
  return segments.map((_, index) => segments.slice(0, index + 1).join('/'))
}

/** Lists what the computed imports of a file in `directory` may load: its own package's modules, or any. */
function listComputedReferences(directory: string, text: string): ModuleReference[] {
  const isOwnPackage = (name: string): boolean =>
    /^__(name|package)__$/.test(name) || `/${directory}`.endsWith(`/${name.replaceAll('.', '/')}`)
  const otherCode = text.replace(RELATIVE_IMPORT, (call, name: string) => (isOwnPackage(name) ? '' : call))
  if (COMPUTED_IMPORT.test(otherCode)) return [{ kind: 'package' }]
  return otherCode === text ? [] : [{ kind: 'tree', path: directory }]
}

function listReferences(path: string, text: string): ModuleReference[] {
  const directory = posix.dirname(path)
  const toNames = (dottedName: string, isGuess = false): ModuleReference[] =>
    listPrefixes(dottedName).map((name) => ({ kind: 'name', name, isPathSuffix: true, isGuess, isTopLevel: isGuess }))
  const fromImports = [...text.matchAll(FROM_IMPORT)].flatMap(([, dots = '', module = '', list = '']) => {
    // Each imported name may be a submodule.
    const names = [module, ...listNames(list).map((name) => `${module}.${name}`)]
    if (dots === '') return names.flatMap((name) => toNames(name))
    const parent = posix.join(directory, '../'.repeat(dots.length - 1))
    return ['.', ...names.flatMap(listPrefixes)].map((name): ModuleReference => ({
      kind: 'path',
      path: posix.join(parent, name),
    }))
  })
  const quotedNames = [
    ...listCaptures(text, QUOTED_NAME),
    ...listCaptures(text, QUOTED_MODULE).map((name) => `${name}.__main__`),
    ...listCaptures(text, PLUGIN_LIST).flatMap(listNames),
  ]
  return [
    ...listCaptures(text, IMPORT).flatMap((list) => listNames(list).flatMap((name) => toNames(name))),
    ...fromImports,
    ...quotedNames.flatMap((name) => toNames(name, true)),
    ...listComputedReferences(directory, text),
  ]
}

function listImplicitPaths(path: string): string[] {
  const segments = posix.dirname(path).split('/')
  return segments.map((_, index) => posix.join(...segments.slice(0, index + 1), '__init__.py'))
}

export const pythonModules: ModuleSystem = {
  indexName: '__init__',
  manifest: /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/,
  listReferences,
  listImplicitPaths,
  createOutline: outlinePythonModule,
  importStatement: /^(from [\w.]+ )?import ([\w., *]+|\([\w\s,]+\))$/gm,
  testDeclaration: /^(async )?def test|^class (Test|\w+\(.*Test)/m,
  testLibrary: /^(import|from) (pytest|unittest|mock|hypothesis|factory|django\.test)\b/m,
}
