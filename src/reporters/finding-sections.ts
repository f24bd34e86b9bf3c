import type { Acceptance, Review, ReviewItem } from '../model/review.js'
import type { Finding, Location } from '../model/verdict.js'
import { quoteText } from '../util/format.js'
import { computeEditSignature } from '../util/edit-signature.js'

/** A location, with the review items of every finding that points at it. */
export interface Entry extends Location {
  /** The name of the test, if `what` starts with one. */
  name: string | null
  /** The rest of `what`. */
  predicate: string
  items: ReviewItem[]
}

/** Entries that make the same change. The first is the example. */
export type EntryGroup = [Entry, ...Entry[]]

/** One cause: a finding, and the later findings that only repeat it. */
export interface FindingSection {
  finding: Finding
  duplicates: Finding[]
  /** The smallest group is first. */
  groups: EntryGroup[]
  /** The review items that have no location. */
  items: ReviewItem[]
}

/** The part of a receipt that the sections derive from. */
export interface ReviewedFindings {
  findings: Finding[]
  review?: Review
}

const LEADING_NAME = /^(?:the test )?`([^`]+)` (.*)$/s

/** Whether `finding` is a hold or needs a look. Any other finding is a note. */
export const isProminent = ({ level, attention }: Finding): boolean => level === 'hold' || attention === true

function createEntries({ rule, locations = [] }: Finding, review: Review | undefined): Entry[] {
  const unmatched = review?.items.filter((item) => item.rule === rule) ?? []
  return locations.map((location) => {
    const { path, line, what } = location
    const index = unmatched.findIndex((item) => item.path === path && item.line === line && item.message === what)
    const items = index < 0 ? [] : unmatched.splice(index, 1)
    const [, name = null, predicate = what] = LEADING_NAME.exec(what) ?? []
    return { ...location, diff: location.diff ?? items[0]?.diff, name, predicate, items }
  })
}

/** Whether `later` points at the edit that `earlier` already shows. */
function isSameEdit(earlier: Entry, later: Entry): boolean {
  if (earlier.path !== later.path || (later.diff && later.diff !== earlier.diff)) return false
  if (earlier.name !== null && later.name !== null) return earlier.name === later.name
  return earlier.line === later.line || Boolean(later.diff)
}

/** Returns a value that like entries share. An entry that is like no other gets itself. */
function getGroupKey(entry: Entry): unknown {
  const { path, name, predicate, diff } = entry
  const isRemoval = name !== null && predicate.startsWith('was removed')
  if (!diff || isRemoval) return JSON.stringify([predicate, path])
  const signature = computeEditSignature(diff)
  return signature === null ? entry : JSON.stringify([predicate, signature])
}

/** Groups like entries, and sorts the groups by size, because an unintended edit is most likely one of its kind. */
function groupEntries(entries: Entry[]): EntryGroup[] {
  return [...Map.groupBy(entries, getGroupKey).values()]
    .flatMap(([first, ...others]): EntryGroup[] => (first ? [[first, ...others]] : []))
    .sort((a, b) => a.length - b.length)
}

/** Sorts holds before review items, and moves each finding that explains others before them. */
function sortByImportance(findings: Finding[], review: Review | undefined): Finding[] {
  const getRank = ({ level, rule }: Finding): number => {
    if (level !== 'hold' || review?.items.some((item) => item.rule === rule))
      return rule === 'earlier_tests_fail' ? 2 : 3
    return rule === 'tests_failed' && findings[0]?.rule === 'command_failed' ? 0 : 1
  }
  return findings.toSorted((a, b) => getRank(a) - getRank(b))
}

interface SectionDraft extends Omit<FindingSection, 'groups'> {
  entries: Entry[]
}

/** Adds `finding` to `drafts`. Each of its entries that an earlier finding shows is merged into that one. */
function addFinding(drafts: SectionDraft[], finding: Finding, review: Review | undefined): void {
  const items = review?.items.filter(({ rule, path }) => rule === finding.rule && path === null) ?? []
  let primary =
    finding.rule === 'command_failed' ? drafts.find((draft) => draft.finding.rule === 'tests_failed') : undefined
  const entries = createEntries(finding, review).filter((entry) => {
    for (const draft of drafts) {
      const earlier = draft.entries.find((candidate) => isSameEdit(candidate, entry))
      if (!earlier) continue
      earlier.items.push(...entry.items)
      primary ??= draft
      return false
    }
    return true
  })
  if (primary && entries.length === 0) {
    primary.duplicates.push(finding)
    primary.items.push(...items)
  } else drafts.push({ finding, duplicates: [], entries, items })
}

/** Lists the acceptances of `items`. Returns none unless all of them are accepted. */
export function listAcceptances(items: ReviewItem[], review: Review | undefined): Acceptance[] {
  const acceptances = items.flatMap(({ id }) => review?.accepted.find((acceptance) => acceptance.id === id) ?? [])
  return acceptances.length === items.length ? acceptances : []
}

/** Arranges the holds and the findings that need a look by cause, most important first, and apart from what is accepted. */
export function arrangeFindings({ findings, review }: ReviewedFindings): {
  open: FindingSection[]
  accepted: FindingSection[]
} {
  const drafts: SectionDraft[] = []
  for (const finding of sortByImportance(findings.filter(isProminent), review)) addFinding(drafts, finding, review)

  const selectSections = (isAccepted: boolean): FindingSection[] =>
    drafts.flatMap(({ entries: allEntries, items: allItems, ...draft }) => {
      const matches = (items: ReviewItem[]): boolean => listAcceptances(items, review).length > 0 === isAccepted
      const entries = allEntries.filter(({ items }) => matches(items))
      const items = allItems.filter((item) => matches([item]))
      const isBareFinding = allEntries.length + allItems.length === 0
      const isShown = isBareFinding ? !isAccepted : entries.length + items.length > 0
      return isShown ? [{ ...draft, groups: groupEntries(entries), items }] : []
    })
  return { open: selectSections(false), accepted: selectSections(true) }
}

/** Creates the section of `finding` alone, whatever its level. */
export function createSection(finding: Finding): FindingSection {
  return { finding, duplicates: [], groups: groupEntries(createEntries(finding, undefined)), items: [] }
}

/** Formats the position of `entry`, after its test's name or its snapshot's key if it has one. */
export function formatEntryLabel({ name, path, line, diff }: Entry): string {
  const label = name ?? /^@@ (.+)/.exec(diff ?? '')?.[1]
  const position = quoteText(`${path}:${line}`)
  return label ? `${quoteText(label)} (${position})` : position
}
