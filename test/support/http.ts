import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const sendJson = (response, status, value, type = 'application/json') =>
  response.writeHead(status, { 'content-type': type }).end(JSON.stringify(value))

/** Serves `handle({ method, url, headers, body }, response)` on a free loopback port until the test ends. */
export async function startHttpServer(handle) {
  const server = createServer((request, response) => {
    const { method, headers } = request
    const url = new URL(request.url, `http://${headers.host}`)
    buffer(request)
      .then((body) => handle({ method, url, headers, body }, response))
      // Not a 5xx: clients retry those for a long time, so the test would time out without showing the error.
      .catch((error) => (response.headersSent ? response.destroy() : sendJson(response, 400, { msg: error.message })))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address()
  const close = () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  onTestFinished(close)
  return { port, origin: `http://127.0.0.1:${port}`, close }
}
