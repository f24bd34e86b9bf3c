name: Replay ledger step
description: One step of the ledger's workflows. Call those workflows; this action's interface is internal.

inputs:
  desk-step:
    description: '`ledger-add`, `ledger-report` or `ledger-verify`.'
    required: true
  folder:
    description: For `ledger-add`, where the desk's artifact was unpacked.
  since:
    description: For `ledger-report`, where the report starts.
  token:
    description: The job's token.
    default: ${{ github.token }}

runs:
  using: node24
  main: ../../../dist/action/index.js
