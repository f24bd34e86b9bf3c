import type { FailureDetails } from './error-lines.js'
import { MAX_FILES, MAX_NAME_LENGTH, MAX_NAMES } from './parsed-results.js'

/** A set that ignores empty names, truncates long ones, and stops growing at `limit`. */
export class BoundedSet extends Set<string> {
  constructor(private readonly limit: number) {
    super()
  }

  override add(name: string | undefined): this {
    return name && this.size < this.limit ? super.add(name.slice(0, MAX_NAME_LENGTH)) : this
  }
}

/** The names in one runner's output. Each list is reported only if the runner's counts are consistent with it. */
export class CollectedNames {
  readonly failing = new BoundedSet(MAX_NAMES)
  readonly errors = new BoundedSet(MAX_NAMES)
  readonly retried = new BoundedSet(MAX_NAMES)
  readonly files = new BoundedSet(MAX_FILES)
  readonly filesWithoutTests = new BoundedSet(MAX_FILES)
  readonly details: FailureDetails[] = []
  readonly cached: string[] = []

  addFile(path: string | undefined, hasRunTests: boolean): void {
    const list = hasRunTests ? this.files : this.filesWithoutTests
    list.add(path)
  }
}
