// Finds the test files of Go packages, and the test functions that they declare.
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { GoArguments } from './go-arguments.cjs'
import { readOutput } from './shim.cjs'

const LOAD_FLAGS = new Set(['tags', 'mod', 'modfile', 'overlay', 'race', 'msan', 'asan', 'compiler'])
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g
const TEST_FUNCTION = /(?:^|;)\s*func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\((?![^)]*[.*]M\s*\))/gu

export interface GoTest {
  name: string
  file: string
  line: number
}

export interface GoPackage {
  importPath: string
  files: string[]
  /** In the order in which they run. A package and its external test package can declare the same name. */
  tests: GoTest[]
  /** A test file that calls `testing.Verbose`. */
  verbosityDependentFile?: string
}

interface ListedPackage {
  ImportPath: string
  Dir?: string
  TestGoFiles?: string[]
  XTestGoFiles?: string[]
  InvalidGoFiles?: string[]
}

function readPackage(listed: ListedPackage): GoPackage {
  const { ImportPath, Dir = '.', TestGoFiles = [], XTestGoFiles = [], InvalidGoFiles = [] } = listed
  const names = [...new Set([...TestGoFiles, ...XTestGoFiles, ...InvalidGoFiles])]
  const files = names.filter((name) => name.endsWith('_test.go')).map((name) => join(realpathSync(Dir), name))
  const result: GoPackage = { importPath: ImportPath, files, tests: [] }
  for (const file of files) {
    const code = readFileSync(file, 'utf8').replace(COMMENT_OR_LITERAL, (text) => text.replace(/[^\n]+/g, ' '))
    if (code.includes('testing.Verbose')) result.verbosityDependentFile ??= file
    for (const [index, text] of code.split('\n').entries()) {
      if (!text.includes('func')) continue
      for (const [, name = ''] of text.matchAll(TEST_FUNCTION)) result.tests.push({ name, file, line: index + 1 })
    }
  }
  return result
}

/** Lists the packages that `go test` with these arguments tests, without loading their dependencies. */
export function listPackages({ directoryArgs, flags, packages }: GoArguments): GoPackage[] {
  const loadArgs = flags.filter(({ name }) => LOAD_FLAGS.has(name)).flatMap(({ words }) => words)
  const format = '-json=ImportPath,Dir,TestGoFiles,XTestGoFiles,InvalidGoFiles'
  const output = readOutput('go', ['list', ...directoryArgs, '-e', '-find', format, ...loadArgs, ...packages])
  return (JSON.parse(`[${output.replaceAll('\n}\n{', '},{')}]`) as ListedPackage[]).map(readPackage)
}
