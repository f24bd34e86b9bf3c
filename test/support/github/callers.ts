import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { renderDeskWorkflow, renderEvidenceWorkflow } from '../../../src/init/workflows.js'
import { ROOT } from '../cli.js'

const USES = { repository: 'OWNER/replay-receipt', ref: 'v1' }
const readProjectFile = (path) => readFileSync(join(ROOT, path), 'utf8')

/** Parses a caller workflow. The returned `jobs` are those of the reusable workflow that it calls. */
function parseCaller(file, text) {
  const { name, on, jobs: callerJobs } = parse(text)
  const { jobs } = parse(readProjectFile(/\.github\/[^@]+/.exec(callerJobs.desk.uses)[0]))
  return { text, name, on, jobs, path: `.github/workflows/${file}`, granted: callerJobs.desk.permissions }
}

/** The caller workflows that `init` writes. */
export const EVIDENCE = parseCaller('replay-evidence.yml', renderEvidenceWorkflow(USES))
export const DESK = parseCaller('replay-desk.yml', renderDeskWorkflow(USES))
export const CURRENT = [EVIDENCE, DESK]

/** Returns the caller workflow that the event triggers. */
export function findCaller({ name, payload }, callers = CURRENT) {
  const found = callers.find(({ on }) => name in on && (on[name]?.types?.includes(payload.action) ?? true))
  if (!found) throw new Error(`No shipped workflow listens to ${name}: ${payload.action}`)
  return found
}

/** Returns the permissions of `job`, which inherits its caller's if it declares none. */
export const getJobPermissions = (job, { jobs, granted }) => jobs[job].permissions ?? granted
