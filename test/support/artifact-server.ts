import { createHash } from 'node:crypto'
import { sendJson, startHttpServer } from './http.js'
import { unzip } from './zip.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'
// For a numeric host, the Azure client expects /account/container/blob.
const BLOBS = '/store/artifacts/'

/** The client reads the run and job from this token's scope, and does not verify the signature. */
const createRuntimeToken = (run, job) =>
  [{ alg: 'none' }, { scp: `Actions.Results:${run}:${job}` }, 'unsigned']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')

/**
 * Starts a fake artifact service and blob store with the subset of the API that `@actions/artifact` uses.
 * `artifacts` lists finished uploads as `{ id, name, run, digest, createdAt, expiresAt, zip, files }`.
 * `fail(status)` makes every later request return `status`; the client retries a 5xx for over a minute.
 */
export async function startArtifactServer({ now = () => new Date().toISOString() } = {}) {
  const uploads = []
  const artifacts = []
  const requests = []
  let failure = null

  const getBlobUrl = ({ id }) => `${http.origin}${BLOBS}${id}?sig=test`
  const findUpload = (call) =>
    uploads.find(({ run, name }) => run === call.workflow_run_backend_id && name === call.name)
  const handlers = {
    CreateArtifact(call) {
      if (findUpload(call)) return [409, { code: 'already_exists', msg: 'this run has an artifact of that name' }]
      const { name, workflow_run_backend_id: run, workflow_job_run_backend_id: job, expires_at: expiresAt } = call
      const upload = { id: String(1001 + uploads.length), name, run, job, expiresAt, blocks: new Map() }
      uploads.push(upload)
      return [200, { ok: true, signed_upload_url: getBlobUrl(upload) }]
    },
    FinalizeArtifact(call) {
      const upload = findUpload(call)
      const digest = `sha256:${createHash('sha256').update(upload.zip).digest('hex')}`
      if (call.hash !== digest) return [400, { code: 'invalid_argument', msg: 'the hash is not that of the upload' }]
      artifacts.push(Object.assign(upload, { digest, createdAt: now(), files: unzip(upload.zip) }))
      return [200, { ok: true, artifact_id: upload.id }]
    },
    ListArtifacts({ workflow_run_backend_id: run, id_filter: id, name_filter: name }) {
      const found = artifacts.filter(
        (artifact) =>
          artifact.run === run && artifact.id === (id ?? artifact.id) && artifact.name === (name ?? artifact.name),
      )
      return [200, { artifacts: found.map(toListing) }]
    },
    GetSignedArtifactURL: (call) => [200, { signed_url: getBlobUrl(findUpload(call)) }],
  }

  const http = await startHttpServer((request, response) => {
    const path = request.url.pathname
    requests.push({ method: request.method, path })
    if (failure) return sendJson(response, failure, { code: 'unavailable', msg: 'the artifact service is failing' })
    if (path.startsWith(SERVICE))
      return sendJson(response, ...handlers[path.slice(SERVICE.length)](JSON.parse(request.body)))
    const upload = uploads.find(({ id }) => path === BLOBS + id)
    return upload ? handleBlobRequest(upload, request, response) : response.writeHead(404).end()
  })

  return {
    ...http,
    artifacts,
    requests,
    fail: (status = 403) => void (failure = status),
    env: (run = 'run-1', job = 'job-1') => ({
      ACTIONS_RESULTS_URL: `${http.origin}/`,
      ACTIONS_RUNTIME_TOKEN: createRuntimeToken(run, job),
    }),
  }
}

const toListing = ({ id, name, run, job, zip, digest }) => ({
  database_id: id,
  name,
  workflow_run_backend_id: run,
  workflow_job_run_backend_id: job,
  size: String(zip.length),
  digest,
})

function handleBlobRequest(upload, { method, url, body }, response) {
  if (method === 'GET') return response.writeHead(200, { 'content-type': 'application/zip' }).end(upload.zip)
  if (url.searchParams.get('comp') === 'block') {
    upload.blocks.set(url.searchParams.get('blockid'), body)
  } else {
    // Blocks arrive in any order; the final block list gives the correct one.
    const order = String(body).match(/(?<=<Latest>)[^<]+/g)
    upload.zip = Buffer.concat(order.map((id) => upload.blocks.get(id)))
  }
  return response.writeHead(201).end()
}
