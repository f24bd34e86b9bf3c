import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readUserBytes, readUserText, TooLargeError } from '../workspace/user-files.js'
import { LOG_FILES, type Logs } from '../receipt/logs.js'
import { parseReceipt, type ReceiptParseResult } from '../receipt/parse.js'
import { MAX_RECEIPT_BYTES, RECEIPT_FILE, type Receipt } from '../receipt/schema.js'
import { UsageError } from '../util/errors.js'

/** Returns `operand`, or the path of its receipt file if `operand` is a directory. */
export function resolveReceiptPath(operand: string): string {
  return existsSync(operand) && statSync(operand).isDirectory() ? join(operand, RECEIPT_FILE) : operand
}

/** Parses and verifies the receipt at `operand`. An invalid or oversized one yields a `problem`. */
export function parseReceiptFile(operand: string): ReceiptParseResult {
  try {
    return parseReceipt(readUserText(resolveReceiptPath(operand), 'receipt', MAX_RECEIPT_BYTES))
  } catch (error) {
    if (error instanceof TooLargeError) return { problem: error.message }
    throw error
  }
}

/** Returns the receipt at `operand`. Throws a `UsageError` unless it is intact. */
export function readIntactReceipt(operand: string): Receipt {
  const { receipt, problem } = parseReceiptFile(operand)
  if (!receipt) throw new UsageError(`${operand} is not an intact receipt. ${problem}`)
  return receipt
}

/** Returns null if `text` is not a receipt. Throws a `UsageError` if it is one, but not intact. */
export function parseOptionalReceipt(text: string, origin: string): Receipt | null {
  if (!/^\s*\{/.test(text) || !/"schema"\s*:\s*"replay-receipt\//.test(text)) return null
  const { receipt, problem } = parseReceipt(text)
  if (!receipt) throw new UsageError(`${origin} is not an intact receipt. ${problem}`)
  return receipt
}

/** Reads the log files in the directory of the receipt at `operand`. */
export function readSiblingLogs(operand: string): Logs {
  const readLog = (path: string): Uint8Array => {
    try {
      return readUserBytes(path, 'log', MAX_RECEIPT_BYTES)
    } catch (error) {
      // No stored log is this large, so any placeholder that fails the digest check will do.
      if (error instanceof TooLargeError) return Buffer.from(error.message)
      throw error
    }
  }
  const paths = LOG_FILES.map((name) => [name, join(dirname(resolveReceiptPath(operand)), name)] as const)
  return Object.fromEntries(paths.filter(([, path]) => existsSync(path)).map(([name, path]) => [name, readLog(path)]))
}
