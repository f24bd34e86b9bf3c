import { expect, onTestFinished } from 'vitest'
import { REPOSITORY } from '../events.js'
import { sendJson, startHttpServer } from '../http.js'
import { runQuery } from './graphql.js'
import { assertMatchesSchema, fillRequiredFields, getOperation } from './openapi.js'
import { HttpError, createRestRoutes } from './rest.js'

const FAULTS = {
  outage: [503, 'Service Unavailable'],
  'rate limit': [403, 'You have exceeded a secondary rate limit'],
  forbidden: [403, 'Resource not accessible by integration'],
}

const HOURLY_QUOTA = { rest: 1000, graphql: 1000 }
const QUERY_FAILED = 'Something went wrong while executing your query. This may be the result of a timeout.'

const toPattern = (route) =>
  new RegExp(`^${route.replace(' ', ` /repos/${REPOSITORY}`).replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)

/**
 * Starts fake REST and GraphQL APIs over `githubState`. `tokens` maps each valid token to its job's permissions.
 * `requests` logs each call as `{ route, token, status }`; a GraphQL route includes the query name.
 * A request or response that violates GitHub's schemas fails the test.
 */
export async function startApi(githubState, store, { pageSize = 100 } = {}) {
  const routes = Object.entries(createRestRoutes(githubState, store)).map(([route, handle]) => {
    return { route, handle, pattern: toPattern(route), published: getOperation(route) }
  })
  const api = { tokens: new Map(), requests: [], violations: [], pageSize, quota: { ...HOURLY_QUOTA } }
  let faults = []
  const interceptors = []

  function handleRest(
    { route, handle, pattern, published: operationSpec },
    { method, url, body: raw },
    requirePermission,
    response,
  ) {
    const query = Object.fromEntries(url.searchParams)
    const unknown = Object.keys(query).find((name) => !operationSpec.query.includes(name))
    if (unknown) throw new Error(`${route} has no parameter named ${unknown}`)
    const body = raw.length > 0 ? JSON.parse(raw) : undefined
    if (operationSpec.request) assertMatchesSchema(operationSpec.request, body, `The body of ${route}`)
    const groups = Object.entries(pattern.exec(`${method} ${url.pathname}`).groups ?? {})
    const path = Object.fromEntries(groups.map(([name, text]) => [name, decodeURIComponent(text)]))
    const { status = 200, location, ...reply } = handle({ ...query, ...path, body, requirePermission })
    if (location) return () => response.writeHead(302, { location }).end()
    const value = fillRequiredFields(
      operationSpec.reply(status),
      reply.list ? paginate(reply, url, response) : reply.value,
    )
    assertMatchesSchema(operationSpec.reply(status), value, `The reply to ${route}`)
    return () => sendJson(response, status, value)
  }

  function paginate({ list, key, value }, url, response) {
    const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), api.pageSize)
    const number = Number(url.searchParams.get('page') ?? 1)
    const next = new URL(url)
    next.searchParams.set('page', String(number + 1))
    if (number * size < list.length) response.setHeader('link', `<${next.href}>; rel="next"`)
    const items = list.slice((number - 1) * size, number * size)
    return key ? { ...value, total_count: list.length, [key]: items } : items
  }

  async function handleGraphql({ body }, requirePermission, response) {
    const result = await runQuery(githubState, JSON.parse(body), { requirePermission, pageSize: api.pageSize })
    // A result without `data` means that the query failed schema validation.
    if (!result.data)
      throw new Error(`A query violates GitHub's schema: ${result.errors.map(({ message }) => message).join(' ')}`)
    return () => sendJson(response, 200, result)
  }

  async function handleRequest(request, call, match, response) {
    const permissions = api.tokens.get(call.token)
    if (!permissions) throw new HttpError(401, 'Bad credentials')
    const requirePermission = (scope, level = 'read') => {
      if (![level, 'write'].includes(permissions[scope])) throw new HttpError(...FAULTS.forbidden)
    }
    if ((api.quota[match ? 'rest' : 'graphql'] -= 1) < 0) {
      response
        .setHeader('x-ratelimit-remaining', '0')
        .setHeader('x-ratelimit-reset', Math.round(Date.now() / 1000) + 3000)
      if (match) throw new HttpError(403, 'API rate limit exceeded for installation')
      return sendJson(response, 200, { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }] })
    }
    const fault = faults.find(({ routePattern, times }) => times > 0 && routePattern.test(call.route))
    const execute = () =>
      match
        ? handleRest(match, request, requirePermission, response)
        : handleGraphql(request, requirePermission, response)
    if (!fault) return (await execute())()
    fault.times -= 1
    if (fault.afterSideEffect) await execute()
    if (fault.kind === 'rate limit') response.setHeader('retry-after', '1')
    if (fault.kind === 'query failed') return sendJson(response, 200, { errors: [{ message: QUERY_FAILED }] })
    throw new HttpError(...FAULTS[fault.kind])
  }

  const http = await startHttpServer(async (request, response) => {
    const line = `${request.method} ${request.url.pathname}`
    const match = routes.find(({ pattern }) => pattern.test(line))
    const queryName = match ? '' : / \w+(?=\()|$/.exec(request.body)[0]
    const call = { route: match?.route ?? line + queryName, token: request.headers.authorization?.split(' ')[1] }
    api.requests.push(call)
    try {
      if (!match && line !== 'POST /graphql') throw new Error(`The fake GitHub API does not implement ${line}`)
      const interceptorIndex = interceptors.findIndex(({ routePattern }) => routePattern.test(call.route))
      if (interceptorIndex >= 0) await interceptors.splice(interceptorIndex, 1)[0].callback()
      await handleRequest(request, call, match, response)
    } catch (error) {
      if (!(error instanceof HttpError)) api.violations.push(error.message)
      sendJson(response, error instanceof HttpError ? error.status : 400, { message: error.message })
    }
    call.status = response.statusCode
  })
  onTestFinished(() => expect(api.violations).toEqual([]))

  return Object.assign(api, http, {
    /** Fails calls that match `routePattern`. With `afterSideEffect` the call takes effect and only its response is lost. */
    fail: (kind, routePattern = /./, { times = Infinity, afterSideEffect = false } = {}) =>
      void faults.push({ kind, routePattern, times, afterSideEffect }),
    /** Delays the next call that matches `routePattern` until `callback` has finished, to reproduce a race. */
    intercept: (routePattern, callback) => void interceptors.push({ routePattern, callback }),
    clearFaults: () => void (faults = []),
    exhaustQuota: () => void (api.quota = { rest: 0, graphql: 0 }),
    resetQuota: () => void (api.quota = { ...HOURLY_QUOTA }),
  })
}
