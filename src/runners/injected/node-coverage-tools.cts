import { readSelection } from './recorder.cjs'

/** Keeps c8 and nyc, which wrap a runner, from failing a selection for the coverage of the tests that it omits. */
export function disableThresholds({ exports }: NodeJS.Module): void {
  if (!readSelection()) return
  const skipCheck = async (): Promise<void> => {}
  if (typeof exports === 'function') exports.prototype.checkCoverage = skipCheck
  else exports.checkCoverages = exports.handler = skipCheck
}
