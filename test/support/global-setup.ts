import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Creates the root of all temporary test directories, and returns the teardown that removes it. */
export default function setup(project) {
  const tempRoot = realpathSync(mkdtempSync(join(tmpdir(), 'rr-test-')))
  project.provide('tempRoot', tempRoot)
  // vitest is still stopping its last worker, and reports a timeout if the removal blocks the event loop.
  return () => rm(tempRoot, { recursive: true, force: true })
}
