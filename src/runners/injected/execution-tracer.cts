// Runs beside the tests. It records which of the project's functions a test file does not execute.
import { ChildProcess } from 'node:child_process'
import { statSync } from 'node:fs'
import { Session, type Profiler } from 'node:inspector'
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'
import * as paths from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ExecutionEvent, TraceSettings } from './events.js'
import { isInertGitCommand } from './inert-git.cjs'
import { createEventWriter } from './recorder.cjs'
import type { SpawnOptions } from './worker-options.cjs'

// A test may mock these later, and count their calls.
const { resolve } = paths
const getCwd = process.cwd.bind(process)

export interface WorkerSettings extends TraceSettings {
  eventPath: string
  /** The modules of jest's `testRunner`. */
  frameworks?: string[]
}

/** The functions that run code where this profiler does not see it, by the URL of their script. */
const UNTRACED_CALLS: [RegExp, RegExp][] = [
  [/^node:internal\/child_process$/, /^spawnSync$/],
  [/^node:internal\/worker$/, /^Worker$/],
  // With a type checker, a test file also depends on the functions that it does not call.
  [/\/node_modules\/(ts-jest|ts-node|typescript)\//, /./],
]
const FIXTURE_PATH = /\/(_*fixtures?_*|testdata)\//
const MODULE_LOADER = /^node:internal\/modules\/|\/node_modules\/(jest-runtime|@jest\/transform)\//

const toPath = (url: string): string => (url.startsWith('file:') ? fileURLToPath(url) : url)

/** Calls `listener` before each call of `target[name]`. */
function observeCalls<Args extends unknown[]>(
  target: object,
  name: string,
  listener: (this: unknown, ...args: Args) => void,
): void {
  const apply = (original: () => unknown, receiver: unknown, args: Args): unknown => {
    try {
      listener.apply(receiver, args)
    } catch {
      // The original function reports an invalid argument.
    }
    return Reflect.apply(original, receiver, args)
  }
  Reflect.set(target, name, new Proxy(Reflect.get(target, name) as () => unknown, { apply }))
}

/** Whether the nearest caller outside this file is a module loader or a recorder. */
function isCalledByLoader(): boolean {
  const { prepareStackTrace } = Error
  Error.prepareStackTrace = (_, callSites) => callSites.map((callSite) => callSite.getFileName())
  const files = new Error().stack as unknown as (string | null)[]
  Error.prepareStackTrace = prepareStackTrace
  const caller = files.find((file) => file !== __filename && file !== 'node:fs') ?? ''
  return MODULE_LOADER.test(caller) || caller.startsWith(__dirname)
}

/** Lists the names of which V8 reports at least one function, and no executed one, except `usedNames`. */
function listIdleNames(functions: Profiler.FunctionCoverage[], usedNames: Set<string>): string[] {
  // V8 has names such as `get size` and `exports.total`.
  const getName = ({ functionName }: Profiler.FunctionCoverage): string => functionName.replace(/^.*[. ]/, '')
  const executed = new Set(functions.filter(({ ranges }) => ranges[0]?.count).map(getName))
  return [...new Set(functions.map(getName))].filter(
    (name) => name !== '' && !executed.has(name) && !usedNames.has(name),
  )
}

/** Traces the test files that run in this thread, one after another, from its construction. */
export class ExecutionTracer {
  readonly #session = new Session()
  readonly #readPaths = new Set<string>()
  /** The names in the functions that were converted to text. */
  readonly #stringifiedNames = new Set<string>()
  #hasUntracedCode = false
  #hasConnected = false

  constructor(private readonly settings: WorkerSettings) {
    const fs = require('node:fs') as typeof import('node:fs')
    const addReadPath = (file: unknown): void => {
      const path = resolve(getCwd(), toPath(String(file)))
      if (this.#isProjectFile(path) && !isCalledByLoader()) this.#readPaths.add(path)
    }
    for (const name of ['readFile', 'readFileSync', 'createReadStream', 'open', 'openSync', 'copyFile', 'copyFileSync'])
      observeCalls(fs, name, addReadPath)
    for (const name of ['readFile', 'open', 'copyFile']) observeCalls(fs.promises, name, addReadPath)
    // The copy of a directory can be loaded from outside the project.
    const observeCopy = (source: unknown): void => {
      const path = `${resolve(getCwd(), toPath(String(source)))}/`
      this.#hasUntracedCode ||= this.#isProjectFile(path) && !FIXTURE_PATH.test(path.slice(settings.root.length))
    }
    for (const name of ['cp', 'cpSync']) observeCalls(fs, name, observeCopy)
    observeCalls(fs.promises, 'cp', observeCopy)
    syncBuiltinESMExports()
    observeCalls(ChildProcess.prototype, 'spawn', (options: SpawnOptions) => {
      this.#hasUntracedCode ||= !isInertGitCommand(options, getCwd(), settings.root)
    })
    observeCalls(Socket.prototype, 'connect', () => void (this.#hasConnected = true))
    this.observeRealm(globalThis)
    this.#session.connect()
    this.#session.post('Profiler.enable')
    this.#startProfiler()
  }

  /** Counts a function as executed if code in `realm` reads its text, as to inline it in a script. */
  observeRealm({ Function: { prototype } }: typeof globalThis): void {
    const { toString } = prototype
    const names = this.#stringifiedNames
    observeCalls(prototype, 'toString', function () {
      const text = `${String(Object.getOwnPropertyDescriptor(this, 'name')?.value)} ${toString.call(this)}`
      for (const name of text.match(/#?[\w$]+/g) ?? []) names.add(name)
    })
  }

  /** Writes what ran since the last call as the execution of `file`. It depends on all of each of `sharedPaths`. */
  finishFile(file: string, sharedPaths: string[] = []): void {
    try {
      let scripts: Profiler.ScriptCoverage[] | undefined
      this.#session.post('Profiler.takePreciseCoverage', (_, coverage) => (scripts = coverage?.result))
      const isTooLarge = statSync(this.settings.eventPath).size > this.settings.maxEventBytes
      const modules = scripts && !this.#hasUntracedCode && !isTooLarge ? this.#toModules(scripts, sharedPaths) : null
      createEventWriter(this.settings.eventPath)({ type: 'execution', file, modules, hasConnected: this.#hasConnected })
    } catch {
      // Without an event, the file is selected as if it had never run.
    }
    this.#readPaths.clear()
    this.#stringifiedNames.clear()
    this.#hasUntracedCode = this.#hasConnected = false
  }

  /** V8 reports each function as executed only once, until the profiler restarts. */
  restartProfiler(): void {
    this.#session.post('Profiler.stopPreciseCoverage')
    this.#startProfiler()
  }

  /** Call counts would disable the optimizing compiler. */
  #startProfiler(): void {
    this.#session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false })
  }

  #isProjectFile(path: string): boolean {
    return path.startsWith(`${this.settings.root}/`) && !path.includes('/node_modules/', this.settings.root.length)
  }

  #toModules(scripts: Profiler.ScriptCoverage[], sharedPaths: string[]): ExecutionEvent['modules'] {
    const functionsByPath = new Map<string, Profiler.FunctionCoverage[]>()
    for (const { url, functions } of scripts) {
      const pattern = UNTRACED_CALLS.find(([urlPattern]) => urlPattern.test(url))?.[1]
      if (functions.some(({ functionName, ranges }) => ranges[0]?.count && pattern?.test(functionName))) return null
      const path = toPath(url).replace(/\?.*/, '')
      // A query such as `?raw` can make a module of a file's text.
      if (url.includes('?')) this.#readPaths.add(path)
      if (this.#isProjectFile(path)) functionsByPath.set(path, [...(functionsByPath.get(path) ?? []), ...functions])
    }
    return Object.fromEntries([
      ...Array.from(
        functionsByPath,
        ([path, functions]) => [path, listIdleNames(functions, this.#stringifiedNames)] as const,
      ),
      ...[...this.#readPaths, ...sharedPaths].filter((path) => this.#isProjectFile(path)).map((path) => [path, null]),
    ]) as ExecutionEvent['modules']
  }
}
