/** Returns the test file of a snapshot file in the default layout of jest and vitest, or null for any other path. */
export function findSnapshotOwner(path: string): string | null {
  const [, directory, name] = /^((?:.*\/)?)__snapshots__\/([^/]+\.[cm]?[jt]sx?)\.snap$/.exec(path) ?? []
  return name ? `${directory}${name}` : null
}
