// Preloaded into every Node.js process of a command. It loads a recorder only once that recorder's runner is detected.
import { realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import { isMainThread } from 'node:worker_threads'
import type { ProcessState } from './node-recording.cjs'

const loadTestsStream = (): typeof import('./node-test-stream.cjs') => require('./node-test-stream.cjs')
const loadNodeTest = (): typeof import('./node-test.cjs') => require('./node-test.cjs')
const loadVitest = (): typeof import('./vitest.cjs') => require('./vitest.cjs')
const loadJest = (): typeof import('./jest.cjs') => require('./jest.cjs')
const loadMocha = (): typeof import('./mocha.cjs') => require('./mocha.cjs')
const loadCoverageTools = (): typeof import('./node-coverage-tools.cjs') => require('./node-coverage-tools.cjs')

/** The CommonJS modules to patch after they have loaded, by path. */
const MODULE_PATCHES: [RegExp, (state: ProcessState, module: NodeJS.Module) => void][] = [
  [/\/@jest\/core\/build\/(index|jest)\.js$/, (state, module) => loadJest().recordJest(state, module)],
  [/\/mocha\/lib\/cli\/run-helpers\.c?js$/, (state, module) => loadMocha().recordMocha(state, module)],
  [
    /\/(c8\/lib\/commands\/check-coverage|nyc\/index)\.js$/,
    (_, module) => loadCoverageTools().disableThresholds(module),
  ],
]

function ignoreErrors(action: () => void): void {
  try {
    action()
  } catch {
    // The process cannot read the recorders or write events, as under `--permission`. It runs without them.
  }
}

function interceptModules(state: ProcessState): void {
  const prototype = Object.getPrototypeOf(module) as { load(this: NodeJS.Module, path: string): unknown }
  const { load } = prototype
  prototype.load = function (path) {
    const result = load.call(this, path)
    for (const [pattern, patchModule] of MODULE_PATCHES) {
      if (pattern.test(path)) ignoreErrors(() => patchModule(state, this))
    }
    return result
  }
}

/** Returns vitest's package directory if `script` is its CLI. vitest is an ES module, so `interceptModules` misses it. */
function findVitestDirectory(script = ''): string | null {
  if (!/vitest(\.mjs)?$/.test(script)) return null
  const path = realpathSync(script)
  return path.endsWith('/vitest/vitest.mjs') ? dirname(path) : null
}

function registerRecorders(): void {
  const state: ProcessState = {
    execArgv: [...process.execArgv],
    args: process.argv.slice(1),
    cwd: process.cwd(),
    env: { ...process.env },
  }
  if (state.execArgv.includes('--test')) return loadNodeTest().recordTestRunner(state)
  const vitestDirectory = findVitestDirectory(state.args[0])
  if (vitestDirectory) return loadVitest().recordVitest(state, vitestDirectory)
  interceptModules(state)
  loadTestsStream().interceptTestsStream('on', (stream) => loadNodeTest().recordTestScript(state, stream))
}

if (isMainThread) ignoreErrors(registerRecorders)
