import { CANCELLATION_SIGNAL } from '../process/cancellation.js'
import { EXIT_CODES } from '../model/verdict.js'
import { getErrorCode, getErrorMessage } from '../util/errors.js'

/** The reader, such as `head`, closed the pipe. That is not an error. */
const CLOSED_PIPE_CODES = ['EPIPE', 'ECONNRESET', 'ERR_STREAM_DESTROYED']
const FLUSH_TIMEOUT_MS = 1000

/** Keeps the process running after a write error. If standard output was lost, the exit code becomes 3. */
function handleStreamErrors(): void {
  let writeError: unknown
  process.stderr.on('error', () => {})
  process.stdout.on('error', (error) => {
    if (!CLOSED_PIPE_CODES.includes(getErrorCode(error) ?? '')) writeError ??= error
  })
  process.on('exit', () => {
    if (writeError === undefined) return
    process.stderr.write(
      `replay-receipt: Standard output could not be written (${getErrorMessage(writeError)}). Send it somewhere else.\n`,
    )
    process.exitCode = EXIT_CODES.inconclusive
  })
}

/** Forces an exit after cancellation, because unread output would keep Node alive after Ctrl-C. */
function exitAfterCancellation(): void {
  const scheduleExit = (): void =>
    void setTimeout(() => process.exit(EXIT_CODES.inconclusive), FLUSH_TIMEOUT_MS).unref()
  if (CANCELLATION_SIGNAL.aborted) scheduleExit()
  else CANCELLATION_SIGNAL.addEventListener('abort', scheduleExit)
}

/** Runs `main`, and sets the process's exit code to its result. */
export async function runMain(main: () => Promise<number>): Promise<void> {
  handleStreamErrors()
  // If the promise never settles, the process must not exit 0.
  process.exitCode = EXIT_CODES.inconclusive
  process.exitCode = await main()
  exitAfterCancellation()
}
