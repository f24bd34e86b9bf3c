import type { Finding } from '../model/verdict.js'
import { toReplayRecord, type ReplayRecord } from '../receipt/mapping.js'
import type { Receipt } from '../receipt/schema.js'
import { escapeControlCharacters } from '../util/escape.js'
import { quoteText } from '../util/format.js'
import { arrangeFindings, createSection, type FindingSection } from './finding-sections.js'
import { listNotes } from './headline.js'
import { listFailures } from './section-text.js'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  path: string
  line: number
  message: string
}

/** Annotations are sorted by `rank`, lowest first. */
interface RankedAnnotation extends Annotation {
  rank: number
}

const RANKS = { error: 0, warning: 1, likeEdit: 2, notice: 3 }

const getLevel = ({ level, attention }: Finding): Annotation['level'] =>
  level === 'hold' ? 'error' : attention ? 'warning' : 'notice'

function listSectionAnnotations(section: FindingSection, replay: ReplayRecord): RankedAnnotation[] {
  const [level, title] = [getLevel(section.finding), section.finding.rule]
  const failures = listFailures(section, replay).map(({ path, line, name, detail }) => {
    const lines = [`${quoteText(name ?? path)} failed.`, ...(detail?.split('\n') ?? [])]
    // The runner logs the lines of a message unescaped, but does not read workflow commands in them.
    return { level, title, path, line, message: lines.map(escapeControlCharacters).join('\n'), rank: RANKS[level] }
  })
  const edits = section.groups.flatMap((group) =>
    group.map(({ path, line, what }, index) => {
      const suffix = group.length > 1 ? ` (one of ${group.length} alike)` : ''
      const rank = Math.max(RANKS[level], index > 0 ? RANKS.likeEdit : 0)
      return { level, title, path, line, message: escapeControlCharacters(what + suffix), rank }
    }),
  )
  return [...failures, ...edits]
}

/** Lists the annotations of `receipts`: failures, distinct edits, like edits, then notes. Accepted edits have none. */
export function listAnnotations(receipts: readonly Receipt[]): Annotation[] {
  const annotations = receipts.map(toReplayRecord).flatMap((replay) => {
    const sections = [...arrangeFindings(replay).open, ...listNotes(replay).map(createSection)]
    return sections.flatMap((section) => listSectionAnnotations(section, replay))
  })
  // Several commands can report the same edit.
  const uniqueAnnotations = new Map(annotations.map((annotation) => [JSON.stringify(annotation), annotation]))
  return [...uniqueAnnotations.values()].sort((a, b) => a.rank - b.rank)
}
