// Converts the events of `go test -json` to results per test.
import type { RunnerEvent, TestEvent } from './events.js'
import type { GoEvent } from './go-output.cjs'
import type { GoPackage, GoTest } from './go-packages.cjs'

const MAX_OUTPUT_LENGTH = 2000
const STATUSES: Record<string, TestEvent['status']> = { pass: 'passed', fail: 'failed', skip: 'skipped' }

const appendOutput = (text: string, output: string): string => (text.length < MAX_OUTPUT_LENGTH ? text + output : text)

interface TestState {
  declarations: GoTest[]
  /** One for each declaration. `-count` and `-cpu` run a test several times, and a failure takes precedence. */
  results: TestEvent[]
  resultCount: number
  /** The subtests that were not skipped. */
  subtests: Set<string>
  /** The output of the test and of its subtests that have not passed. */
  outputs: Map<string, string>
  isRunning: boolean
}

/** Collects the results of one package. */
export class PackageResults {
  readonly #tests = new Map<string, TestState>()
  #output = ''
  #lastOutput = ''
  #hasStartedTests = false
  #hasFinalStatus = false
  #hasFailed = false

  constructor(readonly goPackage: GoPackage) {
    for (const test of goPackage.tests) this.#getState(test.name).declarations.push(test)
  }

  /** Whether the test binary exited during a test. */
  get isInterrupted(): boolean {
    return this.#hasStartedTests && !this.#hasFinalStatus
  }

  #getState(name: string): TestState {
    let state = this.#tests.get(name)
    state ??= {
      declarations: [],
      results: [],
      resultCount: 0,
      subtests: new Set(),
      outputs: new Map(),
      isRunning: false,
    }
    this.#tests.set(name, state)
    return state
  }

  #addResult(name: string, status: TestEvent['status'], seconds?: number): void {
    const state = this.#getState(name)
    const index = state.resultCount++ % (state.declarations.length || 1)
    const { file = null, line } = state.declarations[index] ?? {}
    const message = status === 'failed' ? [...state.outputs.values()].join('').trim() : undefined
    const durationMs = seconds && seconds * 1000
    const subtestCount = state.subtests.size || undefined
    const previous = state.results[index]
    if (!previous || (previous.status !== 'failed' && status !== 'skipped'))
      state.results[index] = { type: 'test', file, name: [name], status, line, durationMs, message, subtestCount }
    state.isRunning = false
    state.outputs.clear()
    state.subtests.clear()
  }

  addEvent({ Action, Test, Output = '', Elapsed }: GoEvent, buildOutput = ''): void {
    const status = STATUSES[Action]
    if (Output) this.#lastOutput = Output
    if (!Test) {
      if (/^(PASS|FAIL)\n$/.test(Output)) this.#hasFinalStatus = true
      else this.#output = appendOutput(this.#output, Output)
      if (status === 'failed') [this.#hasFailed, this.#output] = [true, buildOutput || this.#output]
      return
    }
    const [name = ''] = Test.split('/', 1)
    const state = this.#getState(name)
    if (Action === 'output') {
      if (!/^ *(===|---) [A-Z]+:? /.test(Output))
        state.outputs.set(Test, appendOutput(state.outputs.get(Test) ?? '', Output))
    } else if (Test !== name) {
      if (status === 'skipped') state.subtests.delete(Test)
      else state.subtests.add(Test)
      if (status && status !== 'failed') state.outputs.delete(Test)
    } else if (status === 'passed' && this.#lastOutput.includes(`ok  \t${this.goPackage.importPath}\t`)) {
      // After `syscall.Exit(0)`, test2json attributes the package's result to the running test.
      state.isRunning = false
    } else if (status) this.#addResult(name, status, Elapsed)
    else if (/^(run|cont|pause)$/.test(Action)) {
      state.isRunning = Action !== 'pause'
      this.#hasStartedTests = true
      this.#hasFinalStatus = false
    }
  }

  /** Returns the package's events. With `hasNameFilter`, a test that did not run is skipped. */
  createEvents(hasNameFilter: boolean): RunnerEvent[] {
    for (const [name, state] of this.#tests) if (state.isRunning && this.#hasFailed) this.#addResult(name, 'failed')
    const results = [...this.#tests.values()].flatMap((state) => state.results)
    const hasFailedTest = results.some(({ status }) => status === 'failed')
    // An example without an output comment never runs, so it is not a test.
    const deselected = this.goPackage.tests
      .filter(({ name }) => hasNameFilter && this.#hasFinalStatus && !name.startsWith('Example'))
      .filter(({ name }) => this.#getState(name).resultCount === 0)
      .map(({ name, file, line }): RunnerEvent => ({ type: 'test', file, name: [name], status: 'skipped', line }))
    const { files } = this.goPackage
    const failedFiles = !this.#hasFailed || hasFailedTest ? [] : files.length > 0 ? files : [null]
    const message = this.#output.replace(/^# .*\n/gm, '').trim()
    return [...results, ...deselected, ...failedFiles.map((file): RunnerEvent => ({ type: 'error', file, message }))]
  }
}
