// Checks the imports of src/, or of the directory given as the argument: layer order, cycles, and I/O.
import { readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join, sep } from 'node:path'
import { parseAst } from 'vite'

/** A directory may import from its own layer and from those after it. */
const LAYERS = [
  ['cli', 'action'],
  ['desk', 'hook', 'ledger', 'local', 'init'],
  ['replay'],
  ['mutation', 'diff'],
  ['workspace', 'git', 'github', 'process'],
  ['reporters', 'receipt', 'rules'],
  ['claim', 'policy'],
  ['runners', 'languages'],
  ['shell', 'model', 'util'],
]
const PURE_DIRECTORIES = ['reporters', 'receipt', 'rules', 'claim', 'policy', 'shell', 'model', 'util']
/** An allow list, so that any other built-in module counts as I/O. */
const PURE_BUILTINS = new Set(['assert', 'buffer', 'crypto', 'path', 'string_decoder', 'url', 'util'])
const IMPORT_NODES = new Set([
  'ImportDeclaration',
  'ImportExpression',
  'ExportAllDeclaration',
  'ExportNamedDeclaration',
])

const getTopDirectory = (path) => path.split(sep)[0]
const getLayerIndex = (directory) => LAYERS.findIndex((layer) => layer.includes(directory))
const resolveImport = (file, specifier) => join(dirname(file), specifier).replace(/\.js$/, '.ts')

/** Lists the specifiers of the static, dynamic and type imports under an AST node. */
function listSpecifiers(node) {
  if (node === null || typeof node !== 'object') return []
  if (IMPORT_NODES.has(node.type) && typeof node.source?.value === 'string') return [node.source.value]
  return Object.values(node).flatMap(listSpecifiers)
}

function performsIo(specifier) {
  if (isBuiltin(specifier)) return !PURE_BUILTINS.has(specifier.replace('node:', '').split('/')[0])
  return /^@(actions|octokit)\//.test(specifier)
}

/** Returns why `file` may not import `specifier`, or null if it may. */
function findViolation(file, specifier) {
  const from = getTopDirectory(file)
  if (specifier === 'unbash' && from !== 'shell') return 'only shell/ parses bash'
  if (!specifier.startsWith('.'))
    return PURE_DIRECTORIES.includes(from) && performsIo(specifier) ? `${from}/ does no I/O` : null
  const to = getTopDirectory(resolveImport(file, specifier))
  if (getLayerIndex(to) < 0) return 'it is in no known directory'
  const isAllowed = from === to || (from !== 'util' && getLayerIndex(to) >= getLayerIndex(from))
  return isAllowed ? null : `${from}/ may not depend on ${to}/`
}

/** Returns one cycle for each back edge of `graph`, a map from a node to the nodes that it imports. */
function findCycles(graph) {
  const [cycles, finished] = [[], new Set()]
  const visit = (node, stack) => {
    if (stack.includes(node)) cycles.push([...stack.slice(stack.indexOf(node)), node])
    if (stack.includes(node) || finished.has(node)) return
    for (const next of new Set(graph.get(node))) visit(next, [...stack, node])
    finished.add(node)
  }
  for (const node of graph.keys()) visit(node, [])
  return cycles
}

const root = process.argv[2] ?? 'src'
const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'))
const errors = []
const [fileGraph, directoryGraph] = [new Map(), new Map()]
for (const file of files) {
  const [path, directory] = [join(root, file), getTopDirectory(file)]
  if (getLayerIndex(directory) < 0) {
    errors.push(`${path} is in no known directory: move it, or add ${directory} to LAYERS`)
    continue
  }
  for (const specifier of listSpecifiers(parseAst(readFileSync(path, 'utf8'), { lang: 'ts' }))) {
    const violation = findViolation(file, specifier)
    if (violation) errors.push(`${path} imports ${specifier}, but ${violation}`)
    if (violation || !specifier.startsWith('.')) continue
    const target = resolveImport(file, specifier)
    fileGraph.getOrInsert(file, []).push(target)
    if (getTopDirectory(target) !== directory) directoryGraph.getOrInsert(directory, []).push(getTopDirectory(target))
  }
}
for (const cycle of [fileGraph, directoryGraph].flatMap(findCycles)) errors.push(`Import cycle: ${cycle.join(' -> ')}`)

if (errors.length > 0) {
  console.error(errors.join('\n'))
  process.exitCode = 1
} else {
  console.log(`The imports of ${files.length} files follow the layer order, without cycles.`)
}
