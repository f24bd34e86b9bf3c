import * as v from 'valibot'
import { isSuccessfulExit } from '../model/trial.js'
import type { Evaluation, Finding } from '../model/verdict.js'
import { VERSION } from '../model/version.js'
import { evaluateRules } from '../rules/evaluate.js'
import { getErrorMessage } from '../util/errors.js'
import { isRecord, parseJson } from '../util/json.js'
import { truncate, quoteText } from '../util/format.js'
import { computeDigest, extractOutcome, computeDocumentDigest } from './digest.js'
import { extractFacts } from './mapping.js'
import { RECEIPT_SCHEMA, ReceiptSchema, type Receipt } from './schema.js'

export interface ReceiptParseError {
  problem: string
  /** A later release wrote the receipt, so it may be valid. */
  isNewer?: boolean
}
export type ReceiptParseResult =
  { receipt: Receipt; problem?: undefined } | ({ receipt?: undefined } & ReceiptParseError)

function validateStructure(data: unknown): ReceiptParseResult {
  const schema = isRecord(data) ? data['schema'] : undefined
  if (!isRecord(data) || typeof schema !== 'string') return { problem: 'It is not a receipt: it has no `schema`.' }
  if (schema !== RECEIPT_SCHEMA) {
    return {
      problem: `Its schema is ${quoteText(schema)}, and this version reads ${RECEIPT_SCHEMA}. Upgrade replay-receipt.`,
    }
  }
  const parsed = v.safeParse(ReceiptSchema, data, { abortEarly: true })
  if (!parsed.success) {
    const [issue] = parsed.issues
    return {
      problem: `It violates the schema at ${quoteText(v.getDotPath(issue) ?? '')}: ${truncate(issue.message, 200)}.`,
    }
  }
  const receipt = parsed.output
  if (computeDocumentDigest(data) !== receipt.digest)
    return { problem: 'Its digest does not match: it was changed after it was made.' }
  if (computeDigest(extractOutcome(receipt)) !== receipt.outcome_digest) {
    return { problem: 'Its outcome digest does not match its verdict and facts: it was changed after it was made.' }
  }
  return { receipt }
}

const formatFindingNames = (findings: Finding[]): string =>
  findings
    .map(({ rule, level, attention }) => `${rule} (${attention ? 'needs a look' : level})`)
    .toSorted()
    .join(', ') || 'none'

const formatItemIds = ({ review }: Evaluation): string | undefined =>
  review?.items
    .map(({ id }) => id)
    .toSorted()
    .join()

/** Checks that the facts that no rule reads agree with those that rules read. Returns the problem, or null. */
function findContradiction({ claim, run, setup, fault, tree }: Receipt): string | null {
  if (run && run.argv.at(-1) !== claim.command) return 'The command that it claims is not the one that it ran.'
  if (setup && !isSuccessfulExit(setup) && !fault) return 'Its set-up failed, but it records no fault.'
  const showsChange = tree && (/^ [MD] /m.test(tree.status_porcelain) || tree.diff_stat !== '')
  const isUnlisted = showsChange && tree.changed.count + tree.changed_by_setup.count === 0
  return isUnlisted ? 'Its git status shows a change that it does not list.' : null
}

/** Evaluates the rules again, and returns how the result differs from `receipt`, or null if it does not. */
function findEvaluationMismatch(receipt: Receipt): string | null {
  const evaluation = evaluateRules(extractFacts(receipt), receipt.policy)
  if (evaluation.verdict !== receipt.verdict) {
    return `It says ${receipt.verdict}, but its own facts give ${evaluation.verdict}. ${evaluation.findings[0]?.message ?? ''}`.trim()
  }
  if (formatFindingNames(evaluation.findings) !== formatFindingNames(receipt.findings)) {
    return `Its findings are ${formatFindingNames(receipt.findings)}, but its own facts give ${formatFindingNames(evaluation.findings)}.`
  }
  if (formatItemIds(evaluation) !== formatItemIds(receipt))
    return 'Its review items are not those that its own facts give.'
  return findContradiction(receipt)
}

/** Validates the schema, digests and verdict of a stored receipt. `verify`, the ledger and the desk all use it. */
export function validateReceipt(data: unknown): ReceiptParseResult {
  const result = validateStructure(data)
  const problem = result.receipt ? findEvaluationMismatch(result.receipt) : null
  if (!result.receipt || problem === null) return result
  const { version } = result.receipt.environment
  if (version.localeCompare(VERSION, 'en', { numeric: true }) <= 0) return { problem }
  return {
    problem: `${problem} Version ${quoteText(version)} wrote it: upgrade replay-receipt to check it.`,
    isNewer: true,
  }
}

function parseAndValidate(text: string, validate: (data: unknown) => ReceiptParseResult): ReceiptParseResult {
  try {
    return validate(parseJson(text))
  } catch (error) {
    return { problem: `It is not readable JSON: ${truncate(getErrorMessage(error), 200)}.` }
  }
}

/** Parses `text` as a receipt, and validates its schema, digests and verdict. */
export const parseReceipt = (text: string): ReceiptParseResult => parseAndValidate(text, validateReceipt)

/** Parses `text` and validates only the schema and digests, for a caller that evaluates the rules itself. */
export const parseReceiptStructure = (text: string): ReceiptParseResult => parseAndValidate(text, validateStructure)
