import { Readable } from 'node:stream'

/**
 * Calls `onStream` once with the `TestsStream` of `node:test`, before the first call of `method` for one of its events.
 * A reporter cannot be added instead: `--test-reporter` would replace the default one, and takes effect only at startup.
 * A script that is run directly calls `on` when it declares its first test.
 * @returns A function that removes the interception.
 */
export function interceptTestsStream(method: 'on' | 'emit', onStream: (stream: Readable) => void): () => void {
  const prototype = Readable.prototype as unknown as Record<typeof method, (...args: unknown[]) => unknown>
  const original = prototype[method]
  let isActive = true
  function removeInterception(): void {
    isActive = false
    if (prototype[method] === interceptCall) prototype[method] = original
  }
  function interceptCall(this: Readable, ...args: unknown[]): unknown {
    const [type] = args
    if (isActive && typeof type === 'string' && type.startsWith('test:') && this.constructor.name === 'TestsStream') {
      removeInterception()
      try {
        onStream(this)
      } catch {
        // The recorder is not readable, as under `--permission`. The tests run without it.
      }
    }
    return original.apply(this, args)
  }
  prototype[method] = interceptCall
  return removeInterception
}
