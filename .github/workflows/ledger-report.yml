# Puts the ledger's report in the job summary, and fails if a record was altered or removed.
name: Replay ledger report

on:
  workflow_call:
    inputs:
      since:
        description: Where the report starts, such as `2026-01-31`, `30d` or `12w`. Blank takes the whole ledger.
        type: string

jobs:
  report:
    name: report
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: $/.github/actions/ledger
        with:
          desk-step: ledger-report
          since: ${{ inputs.since }}
      - uses: $/.github/actions/ledger
        with:
          desk-step: ledger-verify
