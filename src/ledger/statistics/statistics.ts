import type { DeskEvent } from '../../receipt/event.js'
import type { Receipt } from '../../receipt/schema.js'
import { isReceipt, type LedgerRecord } from '../record.js'
import { FlakyCommands, type FlakyCommand } from './flaky.js'
import { Pairs, type Pair } from './pairs.js'
import { toAttempt, compareStrings, normalizeLogin, AttemptAggregator, type Metrics } from './attempts.js'
import { summarizeWeeks, type Week } from './weeks.js'

export type ListedEvent = Omit<DeskEvent, 'schema' | 'digest'>

export interface Summary {
  receipts: number
  totals: Metrics
  claimants: ({ claimant: string | null } & Metrics)[]
  weeks: Week[]
  rules: { rule: string; attempts: number }[]
  flaky_commands: FlakyCommand[]
  pairs: Pair[]
  overrides: number
  freezes: number
  reopened: number
  merged: number
  /** Newest first. */
  events: ListedEvent[]
}

/** Aggregates records in any order. Keeps a few small values per claim instead of its receipts. */
export class Statistics {
  readonly #totals: AttemptAggregator
  readonly #claimants = new Map<string, { displayName: string; aggregator: AttemptAggregator }>()
  readonly #holds = new Map<string, number>()
  readonly #flaky = new FlakyCommands()
  readonly #pairs = new Pairs()
  readonly #events: ListedEvent[] = []

  constructor(private readonly since: number) {
    this.#totals = new AttemptAggregator(since)
  }

  add(record: LedgerRecord): void {
    if (isReceipt(record)) return this.#addReceipt(record)
    const { type, created_at, ticket, sha, by, reason, run_url } = record
    if (Date.parse(created_at) >= this.since) this.#events.push({ type, created_at, ticket, sha, by, reason, run_url })
  }

  getSummary(): Summary {
    const totals = this.#totals.getMetrics()
    const countEvents = (eventType: DeskEvent['type']): number =>
      this.#events.filter(({ type }) => type === eventType).length
    return {
      receipts: totals.attempts,
      totals,
      claimants: [...this.#claimants.values()]
        .map(({ displayName, aggregator }) => ({ claimant: displayName || null, ...aggregator.getMetrics() }))
        .filter(({ attempts }) => attempts > 0)
        .toSorted((a, b) => b.claims - a.claims || compareStrings(a.claimant ?? '', b.claimant ?? '')),
      weeks: summarizeWeeks(this.#totals.claims),
      rules: [...this.#holds]
        .map(([rule, attempts]) => ({ rule, attempts }))
        .toSorted((a, b) => b.attempts - a.attempts || compareStrings(a.rule, b.rule)),
      flaky_commands: this.#flaky.list(),
      pairs: this.#pairs.list(),
      overrides: countEvents('override'),
      freezes: countEvents('freeze'),
      reopened: countEvents('reopened'),
      merged: countEvents('merged'),
      events: this.#events.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at)),
    }
  }

  #addReceipt(receipt: Receipt): void {
    const attempt = toAttempt(receipt)
    this.#totals.add(attempt)
    this.#getAggregator(receipt.claim.claimant ?? '').add(attempt)
    if (attempt.timestamp < this.since) return
    const holds = new Set(receipt.findings.filter(({ level }) => level === 'hold').map(({ rule }) => rule))
    for (const rule of holds) this.#holds.set(rule, (this.#holds.get(rule) ?? 0) + 1)
    this.#flaky.add(receipt)
    this.#pairs.add(receipt, attempt.claim)
  }

  #getAggregator(login: string): AttemptAggregator {
    const claimant = this.#claimants.get(normalizeLogin(login)) ?? {
      displayName: login,
      aggregator: new AttemptAggregator(this.since),
    }
    // Choose the displayed login independently of record order. This comparison prefers lower case.
    if (login > claimant.displayName) claimant.displayName = login
    this.#claimants.set(normalizeLogin(login), claimant)
    return claimant.aggregator
  }
}
