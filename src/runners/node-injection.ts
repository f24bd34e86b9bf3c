import { join } from 'node:path'
import type { Injection } from './adapter.js'

/** Preloads `injected/register.cts` into every Node.js process of a command. */
export const nodeInjection: Injection = {
  appliesTo: /(^|\/)package\.json$|\.[cm]?[jt]sx?$/,
  create(directory) {
    const path = join(directory, 'register.cjs')
    // Some tools split NODE_OPTIONS at spaces and ignore quotes, so quote only a path that needs it.
    const text = `--require ${/[\s"\\]/.test(path) ? `"${path.replaceAll(/["\\]/g, '\\$&')}"` : path}`
    return { additions: [{ name: 'NODE_OPTIONS', text, separator: ' ' }] }
  },
}
