import intersects from 'semver/ranges/intersects.js'
import validRange from 'semver/ranges/valid.js'
import { quoteText } from '../util/format.js'
import { getStrings, type ProjectDirectory } from './project-directory.js'

/** Returns the first version number in `text`, such as `21.0.2` in `temurin-21.0.2+13`. */
export const parseVersionNumber = (text = ''): string | undefined => /\d+(\.\d+){0,2}/.exec(text)?.[0]

/** Drops the patch number: `3.12.3` becomes `3.12`. */
export const toMinorVersion = (version: string): string => version.split('.').slice(0, 2).join('.')

/** A name such as `stable` counts as newer than any number. */
export const getNewestVersion = (versions: string[]): string | undefined =>
  versions.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1)

const listNonCommentLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean)

/** Returns the version pinned nearest to `directory`: in one of `files`, or by asdf or mise for one of `tools`. */
export function findPinnedVersion(directory: ProjectDirectory, files: string[], tools: string[]): string | undefined {
  const listPins = (current: ProjectDirectory): (string | undefined)[] => [
    ...files.map((name) => listNonCommentLines(current.readText(name))[0]),
    ...listNonCommentLines(current.readText('.tool-versions'))
      .map((line) => line.split(/\s+/))
      .map(([tool = '', version]) => (tools.includes(tool) ? version : undefined)),
    ...['mise.toml', '.mise.toml'].flatMap((name) =>
      tools.flatMap((tool) => getStrings(current.readData(name), 'tools', tool)),
    ),
  ]
  return directory.selfAndAncestors.flatMap(listPins).find(Boolean)
}

/** Returns `range` if it is an exact version, else the first of `candidates` within it, else its first number. */
export function selectVersion(range: string, candidates: string[]): string | undefined {
  const [, exact] = /^(?:v|=\s*)?(\d+(\.\d+){0,2})$/.exec(range.trim()) ?? []
  if (exact) return exact
  const valid = validRange(range)
  if (valid === null) return undefined
  return candidates.find((version) => intersects(valid, version)) ?? parseVersionNumber(range)
}

/** Returns a warning if the project states a `requested` version but none was `resolved` from it. */
export function listVersionWarnings(
  language: string,
  requested: string | undefined,
  resolved: string | undefined,
): string[] {
  return requested && !resolved
    ? [`The ${language} version ${quoteText(requested)} was not understood. Set it in the workflow.`]
    : []
}
