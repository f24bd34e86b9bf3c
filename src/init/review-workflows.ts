import type { WorkflowSource } from './workflows.js'

/** Renders the workflow that a review starts. A fork's has a read-only token, so it only starts `replay-update.yml`. */
export function renderReviewWorkflow(): string {
  return `# Starts replay-update.yml after a review. For a fork, a workflow that a review starts cannot re-run a job itself.
name: Replay review

on:
  pull_request_review:
    types: [submitted, dismissed]

permissions: {}

jobs:
  notify:
    if: github.event.review.state != 'commented'
    runs-on: ubuntu-latest
    steps:
      - run: 'true'
`
}

/** Renders the workflow that re-runs the check of `init --only step` after an acceptance, and keeps its comment. */
export function renderUpdateWorkflow({ repository, ref }: WorkflowSource): string {
  return `# Re-runs the job of replay.yml once its review items are accepted, and keeps one comment that lists them.
# That job reuses its results, so no test runs. This one runs from the default branch, and runs no pull request's code.
# Keep this file's name: that job trusts only the copy of its results that this workflow stores.
name: Replay update

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] It runs none of the pull request's code.
    workflows: [Replay, Replay review]
    types: [completed]
  issue_comment:
    types: [created]

permissions: {}

jobs:
  update:
    if: >-
      (startsWith(github.event.workflow_run.event, 'pull_request') && github.event.workflow_run.conclusion != 'skipped')
      || (github.event.issue.pull_request && contains(github.event.comment.body, '/replay'))
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      pull-requests: write
    concurrency:
      group: replay-update-\${{ github.event.workflow_run.head_sha || github.event.issue.number }}
    steps:
      - uses: ${repository}/.github/actions/review@${ref}
`
}
