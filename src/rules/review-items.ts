import type { Facts } from '../model/facts.js'
import type { ReviewItem } from '../model/review.js'
import type { TestEntry, TestList } from '../model/test-comparison.js'
import { MAX_LIST_LENGTH } from '../model/truncated-list.js'
import type { Location } from '../model/verdict.js'
import { quoteText } from '../util/format.js'
import { computeShortDigest } from '../util/short-digest.js'
import { getFileDigest, listReviewSubjects, type ReviewSubject } from './review-subjects.js'
import type { Rule, Violation } from './rule.js'

// `verify` derives the ids again, so they must not depend on the wording of a message.

const OVERFLOW_MESSAGE = `This finding exceeds the limit of ${MAX_LIST_LENGTH} entries, so it may apply to edits that are not listed. Read the whole diff of the tests. An approval does not accept this item: name its id.`

/** An item without its id. `key` distinguishes it from the other items of its rule, test and edit. */
type ItemDraft = Omit<ReviewItem, 'id' | 'rule'> & { key?: unknown }

/** Returns the lists of test results from which the rule `ruleId` takes its locations. */
function listSourceLists(ruleId: string, { comparison }: Facts): TestList[] {
  const earlier = comparison?.earlier_tests
  const listsByRule: Record<string, (TestList | undefined)[]> = {
    earlier_tests_fail: [earlier?.failed, earlier?.causes],
    tests_lost: [earlier?.lost],
    test_edit_unchecked: [earlier?.unchecked, comparison?.unverified_edits],
    test_not_run: [comparison?.not_run],
    new_tests_prove_nothing: [comparison?.without_change?.passed],
  }
  return (listsByRule[ruleId] ?? []).filter((list) => list !== undefined)
}

/** Finds the candidate at `location`. Removed tests can share a line, so the `diff` and the name decide among several. */
function findAtLocation<T extends Pick<TestEntry, 'path' | 'line' | 'name' | 'diff'>>(
  candidates: readonly T[],
  { path, line, what, diff }: Location,
): T | undefined {
  const matches = candidates.filter(
    (candidate) =>
      candidate.path === path && candidate.line === line && (!candidate.diff || !diff || candidate.diff === diff),
  )
  if (matches.length <= 1) return matches[0]
  const named = matches.filter(({ name }) => name !== null && what.includes(quoteText(name)))
  return named.length === 1 ? named[0] : undefined
}

/** Without a digest, as when no base was found, only the commit identifies the change. */
const getChangeDigest = ({ change, claim }: Facts, path: string | null): string =>
  (change && getFileDigest(change, path)) ?? computeShortDigest(claim.sha)

function createLocationDraft(
  location: Location,
  entry: TestEntry | undefined,
  subject: ReviewSubject | undefined,
  facts: Facts,
): ItemDraft {
  const [how, diff] = [entry?.how ?? subject?.how, location.diff ?? subject?.diff]
  return {
    path: location.path,
    line: location.line,
    test: entry?.name ?? subject?.name ?? null,
    message: location.what,
    edit_digest: subject?.digest ?? getChangeDigest(facts, location.path),
    ...(how && { how }),
    ...(diff && { diff }),
    ...(entry?.detail && { detail: entry.detail }),
    key: subject ? null : location.diff,
  }
}

/** Creates the item of a finding that has no location. */
function createFindingDraft(rule: Rule, message: string, facts: Facts): ItemDraft {
  const draft = { path: null, line: null, test: null, message }
  if (rule.stage === 'change') return { ...draft, edit_digest: getChangeDigest(facts, null) }
  const keysByRule: Record<string, unknown> = {
    passed_on_retry: facts.test_report?.retried,
    count_overstated: facts.claim.stated_passes,
  }
  return { ...draft, edit_digest: null, key: [facts.claim.command, keysByRule[rule.id]] }
}

/** Whether a list that `locations` derive from was truncated, so that an edit may have no location. */
function hasOverflow(locations: Location[], lists: TestList[], { change }: Facts): boolean {
  if (lists.length > 0 && locations.length <= MAX_LIST_LENGTH) {
    const locatedCount = lists.flatMap(({ entries }) => entries).length
    // Notes are sorted last, so a list that ends in one has lost only notes.
    const isTruncated = lists.some(({ count, entries }) => count > entries.length && !entries.at(-1)?.is_note)
    return isTruncated || (locations.length === MAX_LIST_LENGTH && locatedCount > MAX_LIST_LENGTH)
  }
  const { edited = [], other_edits: fileEdits = [] } = change?.tests ?? {}
  return [locations, edited, fileEdits].some(({ length }) => length >= MAX_LIST_LENGTH)
}

/** Derives the review items of a `violation` that needs a look: one for each location, and at least one. */
export function deriveReviewItems(rule: Rule, { message, locations = [] }: Violation, facts: Facts): ReviewItem[] {
  const lists = listSourceLists(rule.id, facts)
  const entries = lists.flatMap((list) => list.entries)
  const subjects = facts.change ? listReviewSubjects(facts.change) : []
  const drafts = locations.flatMap((location) => {
    const entry = findAtLocation(entries, location)
    return entry?.is_note ? [] : [createLocationDraft(location, entry, findAtLocation(subjects, location), facts)]
  })
  if (drafts.length === 0) drafts.push(createFindingDraft(rule, message, facts))
  else if (hasOverflow(locations, lists, facts))
    drafts.push({ ...createFindingDraft(rule, OVERFLOW_MESSAGE, facts), is_overflow: true })

  const occurrences = new Map<string, number>()
  return drafts.map(({ key, ...item }) => {
    const identity = computeShortDigest(rule.id, item.path, item.test, item.edit_digest, key, item.is_overflow)
    const occurrence = occurrences.get(identity) ?? 0
    occurrences.set(identity, occurrence + 1)
    return { id: computeShortDigest(identity, occurrence), rule: rule.id, ...item }
  })
}
