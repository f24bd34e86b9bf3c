import { posix } from 'node:path'
import { listCommands, parseScript } from './syntax.js'
import { INTERPRETER } from './wrappers.js'

/** The command's words, and the paths of the scripts that it starts. */
export interface CommandWords {
  words: readonly string[]
  paths: readonly string[]
}

/** Parses `command` into its words and script paths. Both are empty if it cannot be parsed. */
export function parseCommandWords(command: string, workingDirectory: string): CommandWords {
  const script = parseScript(command)
  const lines = (typeof script === 'string' ? [] : listCommands(script)).map(({ name, args }) =>
    [name, ...args].flatMap((part) => (part?.type === 'Word' ? [part.value] : [])),
  )
  const started = lines.flatMap(([program = '', ...args]) =>
    INTERPRETER.test(program) ? (args.find((arg) => !arg.startsWith('-')) ?? []) : program,
  )
  return { words: lines.flat(), paths: started.map((path) => posix.join(workingDirectory, path)) }
}

/** Lists every repository-relative path that a word of `command` may refer to. `file::test` refers to `file`. */
export function listReferencedPaths(command: string, workingDirectory: string): string[] {
  const { words } = parseCommandWords(command, workingDirectory)
  const directories = [
    workingDirectory,
    ...words.filter((_, index) => words[index - 1] === 'cd').map((to) => posix.join(workingDirectory, to)),
  ]
  return words.flatMap((word) =>
    directories.map((directory) => posix.join(directory, word.replace(/^--?[\w-]+=|::.*|:\d+$/g, ''))),
  )
}
