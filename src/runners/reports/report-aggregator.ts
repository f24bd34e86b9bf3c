import { getDeclaredEncoding } from '../../util/text.js'
import { truncate } from '../../util/format.js'
import { createZeroCounts } from '../output/counts.js'
import {
  MAX_FILES,
  MAX_NAME_LENGTH,
  MAX_NAMES,
  EMPTY_RESULTS,
  type ParsedTestResults,
} from '../output/parsed-results.js'
import { isMissingName } from '../output/error-lines.js'
import { parseCtrf } from './ctrf.js'
import type { ReportLog, TestCase } from './format.js'
import { createXmlParser } from './xml.js'

export const MAX_REPORT_BYTES = 128 * 1024 * 1024

/** Truncates and copies `text`, since a string slice would retain the whole report. */
const copyName = (text: string): string => structuredClone(truncate(text, MAX_NAME_LENGTH))

function appendName(names: string[], name: string): void {
  if (names.length < MAX_NAMES) names.push(copyName(name))
}

/** Counts the test cases of any number of reports. Header totals are often wrong, and are ignored. */
export class ReportAggregator implements ReportLog {
  readonly #counts = createZeroCounts()
  readonly #names: Record<'failing' | 'errors' | 'unloadable' | 'retried' | 'failedAttempts', string[]> = {
    failing: [],
    errors: [],
    unloadable: [],
    retried: [],
    failedAttempts: [],
  }
  readonly #files = new Set<string>()
  readonly #filesWithoutTests = new Set<string>()
  /** How often each test of the current report has failed since it last passed. */
  readonly #failures = new Map<string, number>()
  #isInterrupted = false

  /** Adds one XML or CTRF report. Throws if it is malformed. */
  async addReport(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<void> {
    this.#failures.clear()
    const xml = createXmlParser(this)
    const json: string[] = []
    let decoder: InstanceType<typeof TextDecoder> | undefined
    let first = ''
    for await (const chunk of chunks) {
      decoder ??= new TextDecoder(getDeclaredEncoding(chunk))
      const decoded = decoder.decode(chunk, { stream: true })
      const text = first ? decoded : decoded.trimStart()
      first ||= text.charAt(0)
      if (first === '{') json.push(text)
      else xml.write(text)
    }
    if (first === '{') parseCtrf(json.join(''), this)
    else xml.close()
  }

  getResults(): ParsedTestResults {
    return {
      ...EMPTY_RESULTS,
      ...this.#names,
      counts: { ...this.#counts },
      unfinished: this.#isInterrupted ? ['the runner'] : [],
      files: [...this.#files],
      filesWithoutTests: [...this.#filesWithoutTests].filter((file) => !this.#files.has(file)),
    }
  }

  addTest({ name, outcome, sourcePaths = [], message = '', wasRetried, identity }: TestCase): void {
    const names = this.#names
    this.#counts[outcome]++
    for (const path of sourcePaths) this.addSourcePath(path, outcome !== 'skipped')
    const failures = identity ? (this.#failures.get(identity) ?? 0) : 0
    if (outcome === 'failed') {
      appendName(names.failing, name)
      if (isMissingName(message.slice(0, MAX_NAME_LENGTH))) appendName(names.unloadable, name)
      if (identity && this.#failures.size < MAX_NAMES) this.#failures.set(structuredClone(identity), failures + 1)
    } else if (outcome === 'passed') {
      if (wasRetried) appendName(names.retried, name)
      for (let count = 0; count < failures; count++) appendName(names.failedAttempts, name)
      if (identity) this.#failures.delete(identity)
    }
  }

  addError(name: string): void {
    appendName(this.#names.errors, name)
  }

  addSourcePath(name: string | undefined, hasRunTests: boolean): void {
    const files = hasRunTests ? this.#files : this.#filesWithoutTests
    if (name && !files.has(name) && files.size < MAX_FILES) files.add(copyName(name))
  }

  markInterrupted(): void {
    this.#isInterrupted = true
  }
}
