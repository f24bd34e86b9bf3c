// Keeps jest warm for the mutants. Each test file runs in this process, in a new context with new modules.
import { snapshotBuiltins } from './builtin-snapshot.cjs'
import { interceptFramework } from './jest-framework.cjs'
import type { FileResult } from './jest-results.cjs'
import { resolveRealPath } from './node-recording.cjs'
import type { FileRequest, FileResponse, ProbeSettings } from './probe-protocol.js'
import { createTestFilter, ScopeLog } from './probe-scopes.cjs'
import { runRequestedFiles, serveRequests } from './probe-server.cjs'

export interface JestTest {
  path: string
  context: { config: { testRunner: string; runner: string; globalSetup?: string } }
}

interface CircusBlock {
  name: string
  parent?: CircusBlock
}

interface CircusEvent {
  name: string
  test?: CircusBlock & { mode?: string; errors: unknown[] }
}

interface Environment {
  global: object
  handleTestEvent?(event: CircusEvent, state: unknown): unknown
}

const RETRY_TIMES = Symbol.for('RETRY_TIMES')

/** The name of the root block is not part of a test's. */
const getTestName = ({ name, parent }: CircusBlock): string[] => (parent ? [...getTestName(parent), name] : [])

/**
 * Answers requests to run `tests` against mutants in this jest process. `runTest` runs one file, without a reporter.
 */
export async function serveJest(
  tests: JestTest[],
  runTest: (test: JestTest) => Promise<FileResult[]>,
  settings: Required<ProbeSettings>,
): Promise<void> {
  const frameworks = new Set(tests.map(({ context }) => context.config.testRunner))
  if (![...frameworks].every((path) => path.includes('jest-circus'))) return
  const log = new ScopeLog(settings)
  let current: FileRequest & { shouldBail: boolean }

  function runWithScopes(environment: Environment, runFile: () => unknown): unknown {
    const { path, tests: names, shouldBail } = current
    const handleTestEvent = environment.handleTestEvent?.bind(environment)
    const isRequested = createTestFilter(names)
    let previous: CircusEvent['test']
    let hasFailed = false
    environment.handleTestEvent = (event, state) => {
      const { name, test } = event
      if (name === 'test_start' && test) {
        // With `jest.retryTimes`, a test that has failed may still pass.
        hasFailed ||= !!previous?.errors.length && !Reflect.get(environment.global, RETRY_TIMES)
        previous = test
        if ((hasFailed && shouldBail) || !isRequested(getTestName(test))) test.mode = 'skip'
        else log.enterScope(path, getTestName(test), environment.global)
      } else if (name === 'test_done') log.enterScope(path, [], environment.global)
      return handleTestEvent?.(event, state)
    }
    return runFile()
  }
  for (const path of frameworks) interceptFramework(path, runWithScopes)

  const paths = new Map(tests.map((test) => [test, resolveRealPath(test.path)]))
  const restoreBuiltins = snapshotBuiltins()
  async function runFile(path: string): Promise<FileResponse['failure']> {
    restoreBuiltins()
    log.enterScope(path)
    for (const test of tests.filter((candidate) => paths.get(candidate) === path)) {
      for (const { testResults, testExecError } of await runTest(test)) {
        const failed = testResults.find(({ status }) => status === 'failed')
        if (failed || testExecError) return failed ? [...failed.ancestorTitles, failed.title] : []
      }
    }
    return undefined
  }

  await serveRequests(settings.server, (request) =>
    runRequestedFiles(request, (file) => {
      current = { ...file, shouldBail: request.shouldBail }
      return runFile(file.path)
    }),
  )
}
