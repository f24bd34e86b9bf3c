# The replay desk. `replay-receipt init` writes the workflows that call it; docs/desk.md explains it.
name: Replay desk

on:
  workflow_call:
    inputs:
      node-version:
        description: The Node.js version to set up. Blank keeps the runner's.
        type: string
      python-version:
        description: The Python version to set up. Blank keeps the runner's.
        type: string
      go-version:
        description: The Go version to set up. Blank keeps the runner's.
        type: string
      java-version:
        description: The Temurin Java version to set up. Blank keeps the runner's.
        type: string
      runs-on:
        description: The runner for claimed code. It must be one that is thrown away afterwards.
        type: string
        default: ubuntu-latest
      working-directory:
        description: Where the set-up and the command run, relative to the repository's root.
        type: string
      submodules:
        description: Check submodules out too.
        type: boolean
        default: false
      lfs:
        description: Fetch Git LFS content too.
        type: boolean
        default: false
      history:
        description: Fetch all commits and tags too, for tests that call `git describe` or `git log`.
        type: boolean
        default: false
    outputs:
      verdict:
        description: The worst verdict of this run. Empty if it judged no claim.
        value: ${{ jobs.plan.outputs.verdict || jobs.judge.outputs.verdict }}
      artifact-id:
        description: The artifact with this run's receipts and events. Empty if it has none.
        value: ${{ jobs.plan.outputs.artifact-id || jobs.judge.outputs.artifact-id }}
      confirmed:
        description: "`true` if this run's receipts are ones that the gate counts."
        value: ${{ jobs.plan.outputs.confirmed || jobs.judge.outputs.confirmed }}

jobs:
  # Reads the claims, the people and the policy. It runs no claimed code, and has the caller's permissions.
  # If there is nothing to replay, it also judges.
  plan:
    name: plan
    if: github.event_name != 'issue_comment' || contains(github.event.comment.body, '/replay')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      plan: ${{ steps.plan.outputs.plan }}
      matrix: ${{ steps.plan.outputs.matrix }}
      idle: ${{ steps.plan.outputs.idle }}
      verdict: ${{ steps.plan.outputs.verdict }}
      artifact-id: ${{ steps.plan.outputs.artifact-id }}
      confirmed: ${{ steps.plan.outputs.confirmed }}
    steps:
      - id: plan
        uses: $/.github/actions/desk
        with:
          desk-step: plan
          working-directory: ${{ inputs.working-directory }}
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          history: ${{ inputs.history }}

  # Claimed code controls this job, so it has no secrets, and the judge takes only observations from it.
  replay:
    name: replay
    needs: plan
    if: needs.plan.outputs.matrix != '' && needs.plan.outputs.matrix != '[]'
    runs-on: ${{ inputs.runs-on }}
    cache-mode: none
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        index: ${{ fromJSON(needs.plan.outputs.matrix || '[]') }}
    steps:
      - uses: $/.github/actions/replay
        with:
          plan: ${{ needs.plan.outputs.plan }}
          index: ${{ matrix.index }}
          node-version: ${{ inputs.node-version }}
          python-version: ${{ inputs.python-version }}
          go-version: ${{ inputs.go-version }}
          java-version: ${{ inputs.java-version }}

  # A skipped job would count as a pass, so this one runs regardless of the other jobs' results.
  # It inherits the caller's permissions.
  judge:
    name: judge
    needs: [plan, replay]
    if: always() && needs.plan.result != 'skipped' && needs.plan.outputs.idle != 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      verdict: ${{ steps.judge.outputs.verdict }}
      artifact-id: ${{ steps.judge.outputs.artifact-id }}
      confirmed: ${{ steps.judge.outputs.confirmed }}
    steps:
      - id: judge
        uses: $/.github/actions/desk
        with:
          desk-step: judge
          plan: ${{ needs.plan.outputs.plan }}
          replay-result: ${{ needs.replay.result }}
