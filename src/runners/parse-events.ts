import { isAbsolute, relative, resolve, sep } from 'node:path'
import * as v from 'valibot'
import type { RunnerInvocation } from '../model/test-results.js'
import type { RunnerEvent } from './injected/events.js'

const strings = v.array(v.string())
const file = v.nullable(v.string())

const EventSchema: v.GenericSchema<RunnerEvent> = v.variant('type', [
  v.object({
    type: v.literal('start'),
    runner: v.string(),
    argv: v.pipe(strings, v.nonEmpty()),
    cwd: v.string(),
    env: v.record(v.string(), v.string()),
  }),
  v.object({ type: v.literal('files'), files: strings, isSharded: v.optional(v.boolean()) }),
  v.object({
    type: v.literal('test'),
    file,
    name: strings,
    status: v.picklist(['passed', 'failed', 'skipped']),
    durationMs: v.optional(v.number()),
    line: v.optional(v.number()),
    message: v.optional(v.string()),
    isRetried: v.optional(v.boolean()),
    subtestCount: v.optional(v.number()),
  }),
  v.object({ type: v.literal('error'), file, message: v.string() }),
  v.object({
    type: v.literal('execution'),
    file: v.string(),
    modules: v.nullish(v.record(v.string(), v.nullable(strings))),
    hasConnected: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('unsupported'), reason: v.string() }),
  v.object({ type: v.literal('end') }),
])

/**
 * Parses the event file of one invocation. `root` is the real path of the checkout: paths become relative to it, and
 * it is removed from names and messages, so that they are equal in every checkout.
 * @throws If the recorder reported an unsupported runner, or wrote an invalid event. The message gives the reason.
 */
export function parseInvocation(text: string, root: string): RunnerInvocation {
  // A runner that is killed can leave an incomplete last line.
  const lines = text.split('\n').slice(0, -1)
  const invocation: RunnerInvocation = {
    runner: '',
    argv: [],
    cwd: root,
    env: {},
    isSharded: false,
    files: [],
    results: [],
    isFinished: false,
  }
  const paths = new Map<string, string>()
  const toRelativePath = (path: string): string => {
    const known = paths.get(path)
    if (known !== undefined) return known
    const result = relative(root, isAbsolute(path) ? path : resolve(invocation.cwd, path)).replaceAll(sep, '/')
    paths.set(path, result)
    return result
  }
  const removeRoot = (value: string): string => value.replaceAll(`${root}${sep}`, '')
  const files = new Set<string>()
  for (const line of lines) {
    const event = v.parse(EventSchema, JSON.parse(line))
    if (event.type === 'unsupported') throw new Error(event.reason)
    if (event.type === 'end') invocation.isFinished = true
    else if (event.type === 'start') {
      const { runner, argv, cwd, env } = event
      Object.assign(invocation, { runner, argv, cwd, env })
    } else if (event.type === 'files') {
      for (const path of event.files) files.add(toRelativePath(path))
      invocation.isSharded ||= event.isSharded ?? false
    } else if (event.type === 'execution') {
      const modules = Object.entries(event.modules ?? {}).map(([path, names]) => [toRelativePath(path), names] as const)
      invocation.executions ??= []
      invocation.executions.push({
        file: toRelativePath(event.file),
        modules: event.modules ? new Map(modules) : null,
        hasConnected: event.hasConnected,
      })
    } else {
      const path = event.file && toRelativePath(event.file)
      const message = event.message && removeRoot(event.message)
      if (path) files.add(path)
      if (event.type === 'error') invocation.results.push({ id: { file: path, name: [] }, status: 'errored', message })
      else {
        const { status, durationMs, line, isRetried, subtestCount } = event
        const id = { file: path, name: event.name.map(removeRoot) }
        invocation.results.push({ id, status, durationMs, line, message, isRetried, subtestCount })
      }
    }
  }
  if (invocation.argv.length === 0) throw new Error('a runner reported results without a start event')
  return { ...invocation, files: [...files] }
}
