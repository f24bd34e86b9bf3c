# Says each week whose claims hold up, in the job summary, and checks that no record was altered or removed.
name: Replay report

on:
  schedule:
    - cron: '17 6 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  report:
    uses: OWNER/replay-receipt/.github/workflows/ledger-report.yml@v1
    with:
      since: 12w
    permissions:
      contents: read
