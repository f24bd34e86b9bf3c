import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { RunnerInvocation } from '../model/test-results.js'
import type { Injection, VariableAddition } from '../runners/adapter.js'
import { RUNNERS } from '../runners/index.js'
import type { Additions, Selection, TraceSettings } from '../runners/injected/events.js'
import { parseInvocation } from '../runners/parse-events.js'
import { getErrorMessage } from '../util/errors.js'
import type { Variables } from './variables.js'

const MAX_TRACED_EVENT_BYTES = 32 * 1024 * 1024

/** The compiled recorders are beside the bundles. When this module runs from src/, they are in the repository's dist/. */
function findScriptDirectory(): string {
  const parent = dirname(dirname(fileURLToPath(import.meta.url)))
  return existsSync(join(parent, 'injected')) ? join(parent, 'injected') : join(dirname(parent), 'dist', 'injected')
}

export interface InstrumentationOptions {
  tempDirectory: string
  /** The checkout's root, and its tracked paths. */
  root: string
  trackedPaths: readonly string[]
  env: Variables
  /** The test files to run, relative to `root`. Absent: all that the command collects. */
  selection?: Selection
  /** Records which functions each test file executes. */
  isTraced?: boolean
}

/** The recorders of one run of a command, in a temporary directory that also receives their events. */
export class Instrumentation implements Disposable {
  readonly directory: string
  readonly #root: string
  readonly #env: Variables
  readonly #additions: VariableAddition[] = []

  constructor({ tempDirectory, root, trackedPaths, env, selection, isTraced }: InstrumentationOptions) {
    // Coverage tools and require hooks ignore the scripts in a directory named `node_modules`.
    this.directory = join(realpathSync(mkdtempSync(join(tempDirectory, 'recorder-'))), 'node_modules')
    this.#root = realpathSync(root)
    this.#env = env
    cpSync(findScriptDirectory(), this.directory, { recursive: true })
    mkdirSync(join(this.directory, 'events'))
    const injections = new Set<Injection>(RUNNERS.flatMap(({ adapter }) => adapter?.injection ?? []))
    for (const injection of injections) {
      if (!trackedPaths.some((path) => injection.appliesTo.test(path))) continue
      const { additions, files = {} } = injection.create(this.directory, env)
      this.#additions.push(...additions)
      for (const [path, content] of Object.entries(files)) this.writeFile(path, content)
    }
    const additions: Additions = {}
    for (const [name, value] of Object.entries(this.getVariables())) {
      // All additions to one variable go on the same side of its value.
      const length = env[name]?.length ?? 0
      const isAppended = this.#additions.some((addition) => addition.name === name && addition.isAppended)
      additions[name] = isAppended ? value.slice(length) : value.slice(0, value.length - length)
    }
    this.writeFile('additions.json', JSON.stringify(additions))
    const files = selection?.files.map((path) => join(this.#root, path))
    if (selection) this.writeFile('selection.json', JSON.stringify({ ...selection, files }))
    const trace: TraceSettings = { root: this.#root, maxEventBytes: MAX_TRACED_EVENT_BYTES }
    if (isTraced) this.writeFile('trace.json', JSON.stringify(trace))
  }

  /** Returns the extended variables alone, with their values from `env`. */
  getVariables(env = this.#env): Variables {
    const variables: Variables = {}
    for (const { name, text, separator, isAppended } of this.#additions) {
      const value = variables[name] ?? env[name]
      variables[name] = value ? (isAppended ? [value, text] : [text, value]).join(separator) : text
    }
    return variables
  }

  /** Writes a file into the instrumentation directory, and returns its absolute path. */
  writeFile(name: string, content: string): string {
    const path = join(this.directory, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode: content.startsWith('#!') ? 0o700 : 0o600 })
    return path
  }

  /** Reads the recorded invocations. `problem` says why a further one could not be read. */
  readInvocations(): { invocations: RunnerInvocation[]; problem: string | null } {
    const invocations: RunnerInvocation[] = []
    let problem: string | null = null
    const directory = join(this.directory, 'events')
    for (const name of existsSync(directory) ? readdirSync(directory).toSorted() : []) {
      try {
        invocations.push(parseInvocation(readFileSync(join(directory, name), 'utf8'), this.#root))
      } catch (error) {
        problem ??= getErrorMessage(error)
      }
    }
    return { invocations, problem }
  }

  [Symbol.dispose](): void {
    rmSync(dirname(this.directory), { recursive: true, force: true })
  }
}
