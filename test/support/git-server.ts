import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { sendJson, startHttpServer } from './http.js'
import { createIsolatedEnv } from './repo.js'

/** Encodes `token` as GitHub's git servers expect it in a Basic `Authorization` header. */
export const encodeBasicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString('base64')

/**
 * Starts a git HTTP server for `repos`, a map from `owner/name` to a `makeRepo` result. Later commits are served too.
 * `token` makes authentication required; `filter: false` disables partial clones.
 * Set `fault` to `hang` or `drop` to fail all subsequent requests.
 */
export async function startGitServer(repos, { token = '', filter = true } = {}) {
  const state = { requests: [], fault: null }
  const http = await startHttpServer(async (request, response) => {
    const { method, url, headers } = request
    state.requests.push({ method, path: url.pathname, authorization: headers.authorization })
    if (state.fault === 'hang') return
    if (state.fault === 'drop') return response.destroy()
    if (token && headers.authorization?.replace(/^basic /i, '') !== encodeBasicCredential(token))
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
    const [, name, path] = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/.*)$/.exec(url.pathname) ?? []
    if (!Object.hasOwn(repos, name)) return response.writeHead(404).end()
    const gitDir = join(repos[name].dir, '.git')
    if (path.startsWith('/info/lfs/')) return handleLfsRequest(gitDir, path, request, response)
    return handleGitRequest(gitDir, path, filter, request, response)
  })
  // The artifact client treats any other host as GitHub Enterprise Server. git resolves this name to loopback itself.
  return Object.assign(state, http, { url: `http://github.localhost:${http.port}` })
}

async function handleGitRequest(gitDir, path, filter, { method, url, headers, body }, response) {
  const settings = [`uploadpack.allowFilter=${filter}`, 'uploadpack.allowAnySHA1InWant=true', 'http.receivepack=true']
  const backend = spawn('git', [...settings.flatMap((setting) => ['-c', setting]), 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: createIsolatedEnv({
      GIT_PROJECT_ROOT: gitDir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'],
      PATH_INFO: path,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'],
      CONTENT_LENGTH: String(body.length),
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    }),
  })
  backend.stdin.on('error', () => {}).end(body)
  const reply = await buffer(backend.stdout)
  const headEnd = reply.indexOf('\r\n\r\n')
  const lines = reply.toString('latin1', 0, headEnd).split('\r\n')
  const { Status = '200', ...fields } = Object.fromEntries(lines.map((line) => line.split(': ')))
  response.writeHead(Number.parseInt(Status), fields).end(reply.subarray(headEnd + 4))
}

/** Implements the download operation of the LFS batch API from the repository's `lfs/objects`. */
function handleLfsRequest(gitDir, path, { url, headers, body }, response) {
  const lastSegment = path.split('/').at(-1)
  if (lastSegment !== 'batch')
    return response.end(
      readFileSync(join(gitDir, 'lfs/objects', lastSegment.slice(0, 2), lastSegment.slice(2, 4), lastSegment)),
    )
  const header = headers.authorization && { Authorization: headers.authorization }
  const objects = JSON.parse(body).objects.map(({ oid, size }) => {
    return { oid, size, actions: { download: { href: new URL(oid, url).href, header } } }
  })
  return sendJson(response, 200, { objects }, 'application/vnd.git-lfs+json')
}
