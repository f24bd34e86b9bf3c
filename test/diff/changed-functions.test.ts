import { expect, test } from 'vitest'
import { listChangedFunctions } from '../../src/diff/changed-functions.js'

async function listChanges(path, before, from, to) {
  expect(before).toContain(from)
  const paths = await listChangedFunctions({ path, before, after: before.replace(from, to) })
  return paths && paths.map((names) => names.join('.')).toSorted()
}

const TYPESCRIPT = `import { read } from './read.js'
const LIMIT = 1
const TABLE = { limit: LIMIT }
export const VERSION = 2
interface Options { size: number }
export function load(path: string): number {
  // Reads a file.
  const parse = (text) => text + 3
  return [path].map((item) => parse(item + 4))
}
export const check = (value) => value < TABLE.limit
export class Box {
  constructor() { this.size = 5 }
  get area() { return 6 }
}
export const handler = define({ run() { return 7 } })
register(() => 8)
function format() { return 9 }
export function print() { const format = () => 10; return format() }
`

test.each([
  ['a nested function', 'text + 3', 'text', ['load.parse']],
  ['an anonymous function', 'item + 4', 'item', ['load']],
  ['a constructor', '= 5', '= 0', ['Box']],
  ['a getter', 'return 6', 'return 0', ['area']],
  ['a method in a call at the top level', 'return 7', 'return 0', ['run']],
  ['the inner one of two functions with one name', '=> 10', '=> 0', ['print']],
  ['a parameter with a default', '(path: string): number', '(path: URL, options = {})', ['load']],
  ['a private constant that only a function reads', 'LIMIT = 1', 'LIMIT = 0', ['check']],
  [
    'a new private function',
    'export const check = (value) => value',
    'const a = () => 1\nexport const check = (value) => a()',
    ['check'],
  ],
  ['a comment', '  // Reads a file.\n', '', []],
  ['a pragma', 'const LIMIT', '/** @jsx h */\nconst LIMIT', null],
  ['a type', 'size: number', 'size: string', []],
  ['the number of parameters', '(value) =>', '(value, next) =>', null],
  ['a function that becomes asynchronous', 'export function load', 'export async function load', null],
  ['an exported constant', 'VERSION = 2', 'VERSION = 0', null],
  ['a new export', 'function format', 'export const a = 1\nfunction format', null],
  ['a new method', 'get area', 'toString() {}\nget area', null],
  ['a callback at the top level', '=> 8', '=> 0', null],
  ['an import', './read.js', './other.js', null],
  ['a syntax error', 'return 6', 'return (', null],
])('in TypeScript, attributes a change of %s', async (_, from, to, expected) => {
  expect(await listChanges('a.ts', TYPESCRIPT, from, to)).toEqual(expected)
})
