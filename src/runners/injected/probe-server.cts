// The request loop of a runner that stays warm for the mutants, as `probe-protocol.d.ts` describes.
import { appendFileSync, constants, openSync } from 'node:fs'
import { Socket } from 'node:net'
import { performance } from 'node:perf_hooks'
import { createInterface } from 'node:readline'
import type { FileRequest, FileResponse, ProbeRequest, ProbeResponse, ProbeSettings } from './probe-protocol.js'

/** Answers requests with `handleRequest` until the replay closes the FIFO. */
export async function serveRequests(
  { requestPath, responsePath }: NonNullable<ProbeSettings['server']>,
  handleRequest: (request: ProbeRequest) => Promise<ProbeResponse>,
): Promise<void> {
  // A blocking read would keep the process from exiting.
  const fd = openSync(requestPath, constants.O_RDONLY | constants.O_NONBLOCK)
  for await (const line of createInterface({ input: new Socket({ fd, writable: false }) })) {
    appendFileSync(responsePath, `${JSON.stringify(await handleRequest(JSON.parse(line) as ProbeRequest))}\n`)
  }
}

/** Runs the files of `request` in order. `runFile` returns the `failure` of one. */
export async function runRequestedFiles(
  { files, shouldBail }: ProbeRequest,
  runFile: (file: FileRequest) => Promise<FileResponse['failure']>,
): Promise<ProbeResponse> {
  const responses: FileResponse[] = []
  for (const file of files) {
    const startMs = performance.now()
    const failure = await runFile(file)
    responses.push({ path: file.path, durationMs: performance.now() - startMs, failure })
    if (failure && shouldBail) break
  }
  return { files: responses }
}
