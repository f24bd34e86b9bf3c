import type { KnownCounts } from '../output/counts.js'

export type Outcome = keyof KnownCounts

export interface TestCase {
  name: string
  outcome: Outcome
  /** The test's file, or else the names of its class and suite. */
  sourcePaths?: (string | undefined)[]
  message?: string
  wasRetried?: boolean
  /** Set by formats that write each attempt of a test as a separate case. */
  identity?: string
}

/** Receives the content of a report from its parser. */
export interface ReportLog {
  addTest(test: TestCase): void
  /** A failure outside any test. */
  addError(name: string): void
  addSourcePath(name: string | undefined, hasRunTests: boolean): void
  markInterrupted(): void
}

export interface XmlElement {
  tag: string
  attributes: Record<string, string | undefined>
  parent: XmlElement | undefined
  /** The first child with each tag. */
  children: Map<string, XmlElement>
}

export interface XmlFormat {
  roots: string[]
  /** Returns the parser of one report. It is called for each element at its end tag. */
  createParser(log: ReportLog): (element: XmlElement) => void
}

/** Classifies `status` by the `passed` and `skipped` patterns. Any other status counts as failed. */
export function classifyStatus(status: string | undefined, passed: RegExp, skipped: RegExp): Outcome {
  return passed.test(status ?? '') ? 'passed' : skipped.test(status ?? '') ? 'skipped' : 'failed'
}
