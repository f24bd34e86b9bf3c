import { arch, release } from 'node:os'
import { VERSION } from '../model/version.js'
import type { Environment } from '../receipt/schema.js'

type DetectedVersions = Partial<Pick<Environment, 'tools' | 'lockfiles'>>

/** Builds the receipt's `environment` section from this machine and the GitHub variables in `env`. */
export function describeEnvironment(
  env: NodeJS.ProcessEnv,
  { tools = {}, lockfiles = {} }: DetectedVersions = {},
): Environment {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env
  return {
    version: VERSION,
    os: `${process.platform} ${release()}`,
    arch: arch(),
    tools,
    lockfiles,
    repository: repository ?? null,
    run_url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : null,
    run_attempt: Number(env['GITHUB_RUN_ATTEMPT']) || null,
  }
}
