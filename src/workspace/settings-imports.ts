import { posix } from 'node:path'

const PYTHON_IMPORT = /^[ \t]*(?:from\s+([\w.]+)\s+)?import\s+\(?\s*([\w., *]+)/gm
const PYTHON_MODULE_STRING = /["']([A-Za-z_][\w.]*)["']/g
const PYTHON_DYNAMIC_IMPORT = /\b(?:pytest_plugins\b[^\])]*|(?:import_module|__import__)\([^)]*)/g
const RELATIVE_SPECIFIER = /["'`](?:<rootDir>\/|(?=\.\.?\/))([^"'`\n]+)["'`]|\brequire(?:_relative)?\s+["']([^"'\n]+)/g
const SCRIPT_SUFFIXES = ['', '.js', '.cjs', '.mjs', '.ts', '.rb', '/index.js', '/index.ts']

function listPythonModules(text: string): string[] {
  const imported = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, parent, names = '']) => {
    const members = names.split(',').map((name) => name.trim().replace(/ .*/, ''))
    return parent ? [parent, ...members.map((name) => `${parent.replace(/\.$/, '')}.${name}`)] : members
  })
  const dynamic = (text.match(PYTHON_DYNAMIC_IMPORT) ?? []).flatMap((call) =>
    [...call.matchAll(PYTHON_MODULE_STRING)].map(([, name = '']) => name),
  )
  return [...imported, ...dynamic]
}

/** Lists the paths that the imports in `text`, the content of the settings file at `path`, may resolve to. */
export function listImportCandidates(path: string, text: string): string[] {
  const directory = posix.dirname(path)
  if (!path.endsWith('.py'))
    return [...text.matchAll(RELATIVE_SPECIFIER)]
      .flatMap(([, specifier, feature = '']) => SCRIPT_SUFFIXES.map((suffix) => (specifier ?? feature) + suffix))
      .filter((file) => /\.([cm]?[jt]sx?|rb)$/.test(file))
      .map((file) => posix.join(directory, file))
  return listPythonModules(text).flatMap((module) => {
    const level = /^\.*/.exec(module)?.[0].length ?? 0
    const parents = level > 0 ? [posix.join(directory, '../'.repeat(level - 1))] : [directory, '.']
    const stems = parents.map((parent) => posix.join(parent, module.slice(level).replaceAll('.', '/')))
    return stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`])
  })
}
