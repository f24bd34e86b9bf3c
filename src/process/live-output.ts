import { randomBytes } from 'node:crypto'
import { Socket } from 'node:net'
import type { Writable } from 'node:stream'
import { escapeControlCharacters } from '../util/escape.js'
import { ESCAPE_SEQUENCE } from '../util/text.js'

export type StreamName = 'stdout' | 'stderr'

type Destination = Writable & { isTTY?: boolean }

export interface LiveOutput {
  /** Prints a progress line, such as the command about to run. */
  announce(line: string): void
  /** Returns null, or under backpressure a promise that resolves when the destination has drained. */
  write(stream: StreamName, chunk: Buffer): Promise<void> | null
  /** Ends the last line, and re-enables workflow commands. */
  close(): void
}

const [BELL, BACKSPACE, NEWLINE, ESCAPE, C1_LEAD] = [0x07, 0x08, 0x0a, 0x1b, 0xc2]
const OTHER_CONTROLS = /[\x07\x08]|\xc2[\x80-\x9f]/g

/** Matches SGR sequences (colours and weights) except code 8, which hides text. */
function isColour(sequence: string): boolean {
  const codes = /^\x1b\[([\d;]*)m$/.exec(sequence)?.[1]
  return codes !== undefined && !/(^|;)0*8(;|$)/.test(codes.replace(/\b[34]8;(5;\d+|2;\d+;\d+;\d+)/g, ''))
}

/** Strips escape sequences and control characters, keeping colours if `keepColour` is set. */
function stripTerminalControls(chunk: Buffer, keepColour: boolean): Buffer {
  if (![ESCAPE, BELL, BACKSPACE, C1_LEAD].some((byte) => chunk.includes(byte))) return chunk
  const text = chunk
    .toString('latin1')
    .replace(ESCAPE_SEQUENCE, (sequence) => (keepColour && isColour(sequence) ? sequence : ''))
    .replace(OTHER_CONTROLS, '')
  return Buffer.from(text, 'latin1')
}

/**
 * Removes the separator after each source location, as in `a_test.go:5:2: undefined`. The runner's problem matchers
 * ignore `stop-commands`, and would turn a line that quotes such an error into an annotation.
 */
export function escapeProblemMatchers(text: string): string {
  return text.replace(/(\.[a-z]\w*(?:(?::\d+){1,2}|\(\d+(?:,\d+)*\))?)(?::| -(?= (?:error|warning)))(?= )/gi, '$1')
}

function waitForDrain(destination: Destination): Promise<void> {
  return new Promise((resolve) => {
    const onDrained = (): void => {
      destination.off('drain', onDrained).off('close', onDrained).off('error', onDrained)
      resolve()
    }
    destination.on('drain', onDrained).on('close', onDrained).on('error', onDrained)
  })
}

/** Streams output to `destinations`. With `isWorkflowRunner`, writes all to stdout, with workflow commands disabled. */
export function createLiveOutput(destinations: Record<StreamName, Destination>, isWorkflowRunner: boolean): LiveOutput {
  const targets = isWorkflowRunner ? { stdout: destinations.stdout, stderr: destinations.stdout } : destinations
  const unterminated = new Set<Destination>()
  const failed = new Set<Destination>()
  for (const destination of Object.values(targets)) destination.on('error', () => failed.add(destination))
  let token: string | null = null

  const writeData = (destination: Destination, data: Buffer | string): boolean =>
    failed.has(destination) || destination.write(data)
  const suspendCommands = (): void => {
    if (!isWorkflowRunner || token !== null) return
    token = randomBytes(16).toString('hex')
    writeData(targets.stdout, `::stop-commands::${token}\n`)
  }
  const endLines = (): void => {
    for (const destination of unterminated) writeData(destination, '\n')
    unterminated.clear()
    if (targets.stdout.isTTY) writeData(targets.stdout, '\x1b[0m')
  }
  return {
    announce(line) {
      suspendCommands()
      endLines()
      writeData(targets.stderr, `» ${escapeControlCharacters(isWorkflowRunner ? escapeProblemMatchers(line) : line)}\n`)
    },
    write(stream, chunk) {
      suspendCommands()
      const destination = targets[stream]
      if (chunk.at(-1) === NEWLINE) unterminated.delete(destination)
      else unterminated.add(destination)
      const text = stripTerminalControls(chunk, isWorkflowRunner || destination.isTTY === true)
      // The caller reuses `chunk`, so copy it for a pipe or terminal, which may queue it. File writes are synchronous.
      return writeData(destination, text === chunk && destination instanceof Socket ? Buffer.from(text) : text)
        ? null
        : waitForDrain(destination)
    },
    close() {
      endLines()
      if (token !== null) writeData(targets.stdout, `::${token}::\n`)
      token = null
    },
  }
}

export const NO_LIVE_OUTPUT: LiveOutput = { announce: () => {}, write: () => null, close: () => {} }
