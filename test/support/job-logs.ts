import { startHttpServer } from './http.js'

/** Starts the blob store to which the fake GitHub redirects a request for a job's log. Returns a function that stores one. */
export async function startLogStore() {
  const logs = new Map()
  const { origin } = await startHttpServer(({ url }, response) =>
    response.writeHead(200, { 'content-type': 'text/plain' }).end(logs.get(url.pathname)),
  )
  return (job, text) => {
    logs.set(`/${job.id}`, text.replace(/^/gm, `${job.startedAt} `))
    job.logUrl = `${origin}/${job.id}`
  }
}
