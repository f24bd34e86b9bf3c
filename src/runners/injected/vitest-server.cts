// Keeps vitest and one of its workers warm for the mutants.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { resolveRealPath } from './node-recording.cjs'
import type { FileResponse, ProbeSettings } from './probe-protocol.js'
import { runRequestedFiles, serveRequests } from './probe-server.cjs'
import { findFailure, type TestModule } from './vitest-reporter.cjs'
import { SharedWorkerPool, type WorkerClasses } from './vitest-shared-worker.cjs'
import { FILE_REQUEST_PATH, type WorkerRequest } from './vitest-worker.cjs'

interface Specification {
  moduleId: string
  pool: string
  project: { config: { isolate: boolean; setupFiles: string[]; poolRunner?: unknown } }
  testModule?: TestModule
}

export interface ServingVitest {
  config: { dangerouslyIgnoreUnhandledErrors?: boolean }
  reporters: unknown[]
  specifications: { getRelevantTestSpecifications(filters?: string[]): Promise<{ moduleId: string; pool: string }[]> }
  initializeGlobalSetup(specifications: Specification[]): Promise<void>
  runTestSpecifications(specifications: Specification[]): Promise<{ unhandledErrors: unknown[] }>
}

/** Vitest evaluates a setup file again for each test file, unless it is in a directory named `node_modules`. */
function writeSetupFile(): string {
  const path = join(dirname(__dirname), 'vitest-setup.js')
  const script = JSON.stringify(join(__dirname, 'vitest-worker.cjs'))
  writeFileSync(
    path,
    `import { createRequire } from 'node:module'\ncreateRequire(${script})(${script}).prepareTestFile(globalThis)\n`,
  )
  return path
}

/** Answers requests to run tests against mutants in this vitest process. `directory` is that of the vitest package. */
export async function serveVitest(
  vitest: ServingVitest,
  filters: string[] | undefined,
  directory: string,
  settings: Required<ProbeSettings>,
): Promise<void> {
  vitest.reporters.length = 0
  const collected = (await vitest.specifications.getRelevantTestSpecifications(filters)) as Specification[]
  // A type test runs no code.
  const specifications = collected.filter(({ pool }) => pool !== 'typescript')
  if (specifications.some(({ pool }) => pool === 'browser')) return
  const nodeApi = createRequire(join(directory, 'package.json')).resolve('vitest/node')
  const workers = new SharedWorkerPool((await import(pathToFileURL(nodeApi).href)) as WorkerClasses)
  const setupFile = writeSetupFile()
  for (const specification of specifications) {
    const { config } = specification.project
    // With `isolate`, a worker evaluates the project's modules again for each test file.
    config.isolate = true
    if (config.setupFiles[0] !== setupFile) config.setupFiles = [setupFile, ...config.setupFiles]
    const poolRunner = workers.createPoolRunner(specification.pool)
    if (!poolRunner) continue
    config.poolRunner = poolRunner
    specification.pool = poolRunner.name
  }
  const paths = new Map(specifications.map((entry) => [entry, resolveRealPath(entry.moduleId)]))
  const listSpecifications = (path: string): Specification[] =>
    specifications.filter((entry) => paths.get(entry) === path)

  async function runFile(request: WorkerRequest): Promise<FileResponse['failure']> {
    writeFileSync(FILE_REQUEST_PATH, JSON.stringify(request))
    for (const specification of listSpecifications(request.path)) {
      const { unhandledErrors } = await vitest.runTestSpecifications([specification])
      const hasError = unhandledErrors.length > 0 && !vitest.config.dangerouslyIgnoreUnhandledErrors
      const failure = specification.testModule ? findFailure(specification.testModule) : []
      if (failure || hasError) return failure ?? []
    }
    return undefined
  }

  await serveRequests(settings.server, async (request) => {
    if (request.isFresh) await workers.stopWorker()
    await vitest.initializeGlobalSetup(request.files.flatMap(({ path }) => listSpecifications(path)))
    return runRequestedFiles(request, (file) => runFile({ ...file, shouldBail: request.shouldBail, settings }))
  })
  await workers.stopWorker()
}
