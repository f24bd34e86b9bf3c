import { ISSUE_FORM, PULL_REQUEST_TEMPLATE } from '../claim/templates.js'
import { POLICY_PATH } from '../policy/schema.js'
import { renderDeskPolicy, renderStepPolicy } from './policy.js'
import type { Proposal } from './proposal.js'
import { renderReviewWorkflow, renderUpdateWorkflow } from './review-workflows.js'
import { renderStepWorkflow } from './step-workflow.js'
import { renderDeskWorkflow, renderEvidenceWorkflow, renderReportWorkflow, type WorkflowSource } from './workflows.js'

/** Returns the files that `init --only step` writes, by path from the repository's root. */
export function renderStepFiles(uses: WorkflowSource, proposal: Proposal): Record<string, string> {
  return {
    '.github/workflows/replay.yml': renderStepWorkflow(uses, proposal),
    '.github/workflows/replay-review.yml': renderReviewWorkflow(),
    '.github/workflows/replay-update.yml': renderUpdateWorkflow(uses),
    [POLICY_PATH]: renderStepPolicy(proposal),
  }
}

/** Returns the files that `init` writes for the desk, by path from the repository's root. */
export function renderDeskFiles(
  uses: WorkflowSource,
  proposal: Proposal,
  { isSolo = false } = {},
): Record<string, string> {
  // The desk's workflows have no input for Ruby.
  const { 'ruby-version': _ruby, ...toolchain } = proposal.toolchain
  return {
    '.github/workflows/replay-desk.yml': renderDeskWorkflow(uses, toolchain),
    '.github/workflows/replay-evidence.yml': renderEvidenceWorkflow(uses, toolchain),
    '.github/workflows/replay-report.yml': renderReportWorkflow(uses),
    [POLICY_PATH]: renderDeskPolicy(proposal, isSolo),
    '.github/ISSUE_TEMPLATE/replay-claim.yml': ISSUE_FORM,
    '.github/pull_request_template.md': PULL_REQUEST_TEMPLATE,
  }
}
