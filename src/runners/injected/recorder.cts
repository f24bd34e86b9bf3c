// Shared by the recorders. They run in the tested project's Node.js, which may be as old as version 18.
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Additions, RunnerEvent, Selection, TraceSettings } from './events.js'

const MAX_MESSAGE_LENGTH = 2000

const readJson = <T,>(name: string): T => JSON.parse(readFileSync(join(__dirname, name), 'utf8')) as T

const readOptionalJson = <T,>(name: string): T | null => (existsSync(join(__dirname, name)) ? readJson<T>(name) : null)

/** Reads from `selection.json` which tests to run. Returns null if all must run. */
export const readSelection = (): Selection | null => readOptionalJson('selection.json')

/** Reads `trace.json`. Returns null if executions must not be recorded. */
export const readTraceSettings = (): TraceSettings | null => readOptionalJson('trace.json')

/** Removes from `env`, in place, the values that were added to load the recorder. */
export function removeInjectedValues(env: NodeJS.ProcessEnv): void {
  for (const [name, text] of Object.entries(readJson<Additions>('additions.json'))) {
    const value = env[name]
    if (!value?.includes(text)) continue
    const rest = value.replace(text, '')
    if (rest === '') delete env[name]
    else env[name] = rest
  }
}

export type EventWriter = (...events: RunnerEvent[]) => void

/** Returns a unique path for the event file of one runner invocation. The names sort by start time. */
export const createEventPath = (): string =>
  join(__dirname, 'events', `${process.hrtime.bigint()}-${process.pid}.jsonl`)

/** Returns the writer of one invocation's event file. Each call of the result is one synchronous write. */
export function createEventWriter(path = createEventPath()): EventWriter {
  const truncateMessage = (key: string, value: unknown): unknown =>
    key === 'message' && typeof value === 'string' ? value.slice(0, MAX_MESSAGE_LENGTH) : value
  return (...events) => {
    // `appendFileSync` copies its options with `for...in`, which reads what the tests add to `Object.prototype`.
    const descriptor = openSync(path, 'a')
    try {
      writeFileSync(descriptor, events.map((event) => `${JSON.stringify(event, truncateMessage)}\n`).join(''))
    } finally {
      closeSync(descriptor)
    }
  }
}
