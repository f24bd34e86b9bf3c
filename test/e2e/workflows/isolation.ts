import { readFileSync } from 'node:fs'

/** Throws unless loopback is the only network interface, up or down, in the table of /proc/net/dev. */
export function requireLoopbackOnly(table = readFileSync('/proc/net/dev', 'utf8')) {
  const names = [...table.matchAll(/^\s*(\S+?):/gm)].map(([, name]) => name).join(', ')
  if (names !== 'lo')
    throw new Error(
      `act runs only where loopback is the one interface, and here are: ${names}. Use npm run test:workflows.`,
    )
}
