import { getLanguage } from '../../languages/index.js'
import type { Language } from '../../languages/language.js'
import type { Location } from '../../model/verdict.js'
import { truncate } from '../../util/format.js'
import { pairByKeys, type ChangedFile } from '../changed-file.js'

export interface PatternMatch {
  path: string
  line: number
  lineText: string
  text: string
}

/** Finds `patterns` in `text`, except those that start inside a string or, with `skipsComments`, a comment. */
export function findMatches(
  path: string,
  text: string,
  patterns: readonly RegExp[],
  skipsComments: boolean,
): PatternMatch[] {
  const matches = patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, 'gm'))])
  const lexer = getLanguage(path)?.literals.lexer
  if (matches.length === 0 || !lexer) return []
  const isSkipped = new Uint8Array(text.length)
  for (const { 0: token, index, groups = {} } of text.matchAll(lexer))
    if (groups['text'] ?? groups['pattern'] ?? (skipsComments && groups['comment']))
      isSkipped.fill(1, index + 1, index + token.length)
  const lines = text.split('\n')
  let [lineIndex, lineEnd] = [-1, 0]
  return matches
    .filter(({ index }) => !isSkipped[index])
    .toSorted((a, b) => a.index - b.index)
    .map(({ 0: match, index }) => {
      while (lineEnd <= index) lineEnd += (lines[++lineIndex]?.length ?? 0) + 1
      return { path, line: lineIndex + 1, lineText: lines[lineIndex]?.trim() ?? '', text: match }
    })
}

/** Finds the matches that `files` gain. One that was moved, even to another file, or reformatted is not new. */
export function findNewMatches(
  files: readonly ChangedFile[],
  getPatterns: (language: Language) => readonly RegExp[],
  skipsComments: boolean,
): PatternMatch[] {
  const findOnSide = (side: 'before' | 'after'): PatternMatch[] =>
    files.flatMap(({ path, [side]: text }) => {
      const language = getLanguage(path)
      return language && text ? findMatches(path, text, getPatterns(language), skipsComments) : []
    })
  const matches = findOnSide('after')
  return pairByKeys(matches.length > 0 ? findOnSide('before') : [], matches, [
    ({ path, lineText }) => `${path}\0${lineText}`,
    ({ lineText }) => lineText,
    ({ text }) => text.replace(/\W/g, ''),
  ]).added
}

/** Converts a match to a finding's location, described by `what`, with its line as an added one. */
export const toLocation = ({ path, line, lineText }: PatternMatch, what: string): Location => ({
  path,
  line,
  what,
  diff: `+ ${truncate(lineText, 160)}`,
})
