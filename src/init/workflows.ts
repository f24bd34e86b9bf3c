import type { Toolchain } from './project.js'
import { LATEST_RUNNER, selectRunner } from './runner-image.js'

/** The repository and ref that host Replay Receipt's reusable workflows: `OWNER/REPO@REF`. */
export interface WorkflowSource {
  repository: string
  ref: string
}

const formatWorkflowRef = ({ repository, ref }: WorkflowSource, name: string): string =>
  `${repository}/.github/workflows/${name}.yml@${ref}`

/** Formats the job that calls `workflowRef`, up to the permissions that both callers grant. */
function formatDeskJob(workflowRef: string, toolchain: Toolchain): string {
  const runner = selectRunner(toolchain)
  const inputs = { ...toolchain, ...(runner !== LATEST_RUNNER && { 'runs-on': runner }) }
  const lines = Object.entries(inputs).map(([name, version]) => `      ${name}: '${version}'\n`)
  return `permissions: {}

jobs:
  desk:
    uses: ${workflowRef}
${lines.length > 0 ? `    with:\n${lines.join('')}` : ''}    permissions:
      actions: read
      contents: read`
}

/** Renders the read-only caller workflow that replays a pull request's claims. */
export function renderEvidenceWorkflow(uses: WorkflowSource, toolchain: Toolchain = {}): string {
  return `# Replays a pull request's claims as evidence, with a read-only token. replay-desk.yml then writes the status.
# These are two files because a workflow cannot listen to itself.
name: Replay evidence

on:
  pull_request:
    types: [opened, reopened, synchronize, edited, labeled, ready_for_review, converted_to_draft, closed]
  # A review runs nothing here. It wakes replay-desk.yml, which reads it from GitHub.
  pull_request_review:
    types: [submitted, dismissed]

${formatDeskJob(formatWorkflowRef(uses, 'evidence'), toolchain)}
      issues: read
      pull-requests: read
`
}

/** Renders the caller workflow that writes the commit status and appends to the ledger. */
export function renderDeskWorkflow(uses: WorkflowSource, toolchain: Toolchain = {}): string {
  return `# The gate. It runs from the default branch, and trusts only receipts from runs of this very file: keep its name.
name: Replay desk

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] It plans afresh, and claimed code gets a read-only job.
    workflows: [Replay evidence]
    types: [completed]
  issue_comment:
    types: [created]
  issues:
    types: [closed]
  merge_group:
  # The sweep, which catches up with whatever an outage left undone.
  schedule:
    - cron: '41 */6 * * *'
  workflow_dispatch:
    inputs:
      number:
        description: The pull request or issue. Leave both fields blank to sweep now.
      sha:
        description: The full SHA of the claimed commit

${formatDeskJob(formatWorkflowRef(uses, 'desk'), toolchain)}
      issues: write
      pull-requests: write
      statuses: write

  # Keeps every attempt on the branch replay-ledger, also when the desk failed. It runs no claimed code.
  ledger:
    needs: desk
    if: always() && needs.desk.outputs.artifact-id != ''
    uses: ${formatWorkflowRef(uses, 'ledger')}
    with:
      artifact-id: \${{ needs.desk.outputs.artifact-id }}
    permissions:
      contents: write
`
}

/** Renders the caller workflow for the weekly ledger report. */
export function renderReportWorkflow(uses: WorkflowSource): string {
  return `# Says each week whose claims hold up, in the job summary, and checks that no record was altered or removed.
name: Replay report

on:
  schedule:
    - cron: '17 6 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  report:
    uses: ${formatWorkflowRef(uses, 'ledger-report')}
    with:
      since: 12w
    permissions:
      contents: read
`
}
