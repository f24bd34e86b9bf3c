/** A range of test code or test settings in a file that has other content too. */
export interface Region {
  /** Identifies the same setting or item in both versions of the file. */
  key: string
  start: number
  end: number
  /** A key of `SplitFile.insertionPoints`, or '' for the top level. */
  container: string
}

export interface SplitFile {
  text: string
  /** Sorted and disjoint. */
  regions: Region[]
  /** For each container, the offset at which to insert a new region. */
  insertionPoints: Map<string, number>
}
