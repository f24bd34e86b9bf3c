import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { createServiceEnv } from '../../support/action.js'
import { startNode } from '../../support/cli.js'
import { makeTempDir } from '../../support/repo.js'

const DOWNLOAD = `
  import client from '@actions/artifact'
  const [id, expectedHash, path] = process.argv.slice(1)
  const { digestMismatch } = await client.downloadArtifact(Number(id), { expectedHash, path })
  if (digestMismatch) throw new Error('the download is not what was uploaded')
`

/** Downloads an artifact with GitHub's own client, as a later job would, and reads its receipt. */
export async function downloadReceipt(hub, { id, digest }) {
  const directory = makeTempDir()
  const args = ['--input-type=module', '--eval', DOWNLOAD, id, digest, directory]
  const { code, stderr } = await startNode(args, { env: createServiceEnv(hub) }).done
  expect(code, stderr).toBe(0)
  const path = join(directory, 'receipt.json')
  return { path, receipt: JSON.parse(readFileSync(path, 'utf8')) }
}
