import * as v from 'valibot'
import { omitTestsOfOtherClaims } from '../replay/compare/other-claims.js'
import { toCheckoutSettings } from '../replay/context.js'
import { markUnclaimedSuite } from '../claim/suite.js'
import type { ClaimContext, Facts } from '../model/facts.js'
import type { ProbeResults } from '../model/mutants.js'
import { computeDigest, computeSha256 } from '../receipt/digest.js'
import { getLogHashes, type Logs } from '../receipt/logs.js'
import { extractFacts, fromStoredFacts } from '../receipt/mapping.js'
import { parseReceiptStructure } from '../receipt/parse.js'
import { ObservationsSchema, RECEIPT_FILE, type Environment, type Receipt } from '../receipt/schema.js'
import { createReceipt } from '../receipt/create.js'
import { createInitialFacts } from '../rules/validate-claim.js'
import type { Artifact, Files } from '../github/runs.js'
import type { Desk } from './context.js'
import type { DeskPlan } from './plan.js'

/** Returns the name of the artifact with the results of the claim at `index`. `leg` is the matrix entry, or ''. */
export const getObservationArtifactName = (index: number, leg: string, attempt: number): string =>
  `replay-observed-${index}${leg && `-on-${leg}`}-attempt-${attempt}`

export interface JudgedClaim {
  receipt: Receipt
  logs: Logs
  leg: string
  /** The replay job produced no usable result. */
  isResultMissing: boolean
}

interface ObservedClaim extends Omit<JudgedClaim, 'receipt'> {
  facts: Facts
  environment: Environment
}

/** Returns the output files of claim `index` on `leg`, or an error message. */
export type ObservationLoader = (index: number, leg: string) => Promise<Files | string>

/** Loads this run's replay artifacts. Falls back to earlier attempts for a job that was not re-run. */
export function createArtifactLoader({ github, run }: Desk, replayResult: string): ObservationLoader {
  let cachedArtifacts: Promise<Artifact[]> | undefined
  return async (index, leg) => {
    if (replayResult !== 'success') return `The replay jobs ended as ${replayResult || 'unknown'}.`
    const artifacts = await (cachedArtifacts ??= github.runs.listRunArtifacts(run.id))
    for (let attempt = run.attempt; attempt > 0; attempt -= 1) {
      const [artifact, duplicate] = artifacts.filter(
        ({ name }) => name === getObservationArtifactName(index, leg, attempt),
      )
      const files = artifact && !duplicate && (await github.runs.downloadArtifact(artifact))
      if (files) return files
      if (artifact) break
    }
    return 'Its replay job left no intact artifact.'
  }
}

/** Names the difference between `reported` and the plan, or returns null. Ignores `base`, which the replay resolves. */
function findPlanMismatch(reported: Receipt, { claim }: ClaimContext, { policy }: DeskPlan): string | null {
  if (computeDigest({ ...reported.claim, base: null }) !== computeDigest({ ...claim, base: null }))
    return 'another claim'
  if (computeDigest(reported.policy) !== computeDigest(policy)) return 'another policy'
  if (reported.run && reported.run.argv.at(-1) !== claim.command) return 'another command'
  if (reported.selection) return 'fewer tests'
  if (reported.checkout.mode !== 'fresh' || reported.checkout.workspace_head !== null) return 'another checkout'
  const omitsOutputCheck = reported.run && claim.expect.output !== null && reported.output_matched === null
  return omitsOutputCheck || computeDigest(reported.coverage.requested) !== computeDigest(claim.expect.files)
    ? 'other expectations'
    : null
}

/** Verifies a replay job's receipt and logs. Returns an error message if the receipt is unusable. */
function verifyObservations(
  files: Files | string,
  claimContext: ClaimContext,
  plan: DeskPlan,
): { reported: Receipt; logs: Logs } | string {
  if (typeof files === 'string') return files
  const { receipt: reported, problem } = parseReceiptStructure(new TextDecoder().decode(files[RECEIPT_FILE]))
  if (!reported) return `Its replay job left no intact receipt. ${problem}`
  const mismatch = findPlanMismatch(reported, claimContext, plan)
  if (mismatch !== null) return `Its replay job reported on ${mismatch} than was planned.`
  const logs = Object.entries(getLogHashes(extractFacts(reported))).flatMap(([name, hash]) => {
    const log = files[name]
    return log && computeSha256(log) === hash ? [[name, log] as const] : []
  })
  return { reported, logs: Object.fromEntries(logs) }
}

/** Takes the claim, people and policy from `plan`, and only observations from the untrusted `files`. */
function readObservations(
  plan: DeskPlan,
  claimContext: ClaimContext,
  probes: ProbeResults | null,
  files: Files | string | null,
  environment: Environment,
): Omit<ObservedClaim, 'leg'> {
  const initialFacts = createInitialFacts(claimContext, toCheckoutSettings(plan.how))
  const verified = files === null ? null : verifyObservations(files, claimContext, plan)
  if (verified === null || typeof verified === 'string') {
    const fault = verified === null ? null : ({ kind: 'replay_failed', detail: verified } as const)
    return { facts: { ...initialFacts, fault }, environment, logs: {}, isResultMissing: fault !== null }
  }
  const { reported, logs } = verified
  const claim = { ...claimContext.claim, base: reported.claim.base }
  const facts = fromStoredFacts(
    { ...claimContext, claim, ...v.parse(ObservationsSchema, reported), ...probes },
    initialFacts.shell,
  )
  const { os, arch, tools, lockfiles } = reported.environment
  return { facts, environment: { ...environment, os, arch, tools, lockfiles }, logs, isResultMissing: false }
}

/** Creates a receipt for each claim and matrix entry. A refused claim did not run, and gets a single receipt. */
export async function judgeClaims(
  desk: Desk,
  plan: DeskPlan,
  loadObservations: ObservationLoader,
  environment: Environment,
): Promise<JudgedClaim[]> {
  const observed: ObservedClaim[] = []
  for (const [index, planned] of markUnclaimedSuite(plan.contexts, plan.policy).entries()) {
    // A re-run of only the judge job reuses the first attempt's plan.
    const claimContext = { ...planned, owner_confirmed: planned.owner_confirmed && !desk.run.isRerun }
    const isRunnable = plan.runnable.includes(index)
    for (const leg of isRunnable ? plan.legs : [''])
      observed.push({
        ...readObservations(
          plan,
          claimContext,
          plan.probes?.[index] ?? null,
          isRunnable ? await loadObservations(index, leg) : null,
          environment,
        ),
        leg,
      })
  }
  return observed.map(({ facts, environment: claimEnvironment, ...judged }, index) => {
    const others = observed.toSpliced(index, 1).flatMap((other) => (other.leg === judged.leg ? other.facts : []))
    const receipt = createReceipt(omitTestsOfOtherClaims(facts, others), plan.policy, claimEnvironment, desk.now())
    return { ...judged, receipt }
  })
}
