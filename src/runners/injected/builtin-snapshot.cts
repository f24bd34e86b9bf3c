// jest gives each test file new modules, except those of Node.js itself. What a test sets on these outlives it.
import { builtinModules } from 'node:module'

const MAX_DEPTH = 3
/** jest has its own copies of the first two. Loading any of the others prints a warning, or changes the process. */
const EXCLUDED_MODULE = /^(_|node:|(process|module|sys|punycode|domain|repl|wasi|trace_events)$)/

/** Whether `value` is a namespace, a class or a prototype, and not an instance with state of its own. */
function isStatic(value: unknown, key: PropertyKey): value is object {
  if (typeof value === 'function') return true
  if (typeof value !== 'object' || value === null) return false
  return key === 'prototype' || [null, Object.prototype].includes(Object.getPrototypeOf(value) as object | null)
}

/** Records the properties of the built-in modules, and returns a function that restores them. */
export function snapshotBuiltins(): () => void {
  const snapshots = new Map<object, Map<PropertyKey, PropertyDescriptor | undefined>>()
  function recordObject(target: object, depth: number): void {
    if (snapshots.has(target)) return
    const properties = new Map(
      Reflect.ownKeys(target).map((key) => [key, Reflect.getOwnPropertyDescriptor(target, key)]),
    )
    snapshots.set(target, properties)
    if (depth === MAX_DEPTH) return
    for (const [key, descriptor] of properties) {
      const value: unknown = descriptor?.value
      if (isStatic(value, key)) recordObject(value, depth + 1)
    }
  }
  for (const name of builtinModules) if (!EXCLUDED_MODULE.test(name)) recordObject(require(name) as object, 1)

  return () => {
    for (const [target, properties] of snapshots) {
      for (const key of Reflect.ownKeys(target)) if (!properties.has(key)) Reflect.deleteProperty(target, key)
      for (const [key, descriptor] of properties) {
        const isChanged = !Object.is(Reflect.getOwnPropertyDescriptor(target, key)?.value, descriptor?.value)
        if (descriptor && isChanged) Reflect.defineProperty(target, key, descriptor)
      }
    }
  }
}
