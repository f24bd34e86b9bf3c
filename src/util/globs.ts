import picomatch from 'picomatch'

type PathMatcher = (path: string) => boolean

/** Skips picomatch's own matcher, which allocates two objects for each glob and path. */
function compileGlobs(globs: string[]): PathMatcher {
  const patterns = globs.map((glob) => picomatch.makeRe(glob, { dot: true }))
  return (path) => globs.includes(path) || patterns.some((pattern) => pattern.test(path))
}

/**
 * Creates a predicate for paths that match a glob and no `!` glob. A trailing `/` matches a whole directory. The globs
 * are compiled on the first call.
 */
export function createGlobMatcher(globs: readonly string[]): PathMatcher {
  const patterns = globs.map((glob) => (glob.endsWith('/') ? `${glob}**` : glob))
  const ignore = patterns.flatMap((glob) => (glob.startsWith('!') ? [glob.slice(1)] : []))
  const include = patterns.filter((glob) => !glob.startsWith('!'))
  let isIncluded: PathMatcher | undefined
  let isIgnored: PathMatcher | undefined
  return (path) => (isIncluded ??= compileGlobs(include))(path) && !(isIgnored ??= compileGlobs(ignore))(path)
}
