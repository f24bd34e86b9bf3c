# Appends the receipts and events of a desk run to the branch replay-ledger. It is a workflow of its own, so that the
# desk is never granted `contents: write`. It checks nothing out and runs no claimed code.
name: Replay ledger

on:
  workflow_call:
    inputs:
      artifact-id:
        description: The desk's `artifact-id` output.
        type: string
        required: true

jobs:
  # No concurrency group: it would cancel waiting appends. Writers that race retry.
  append:
    name: append
    if: inputs.artifact-id != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      # By id: a name could be taken by claimed code.
      - uses: actions/download-artifact@9000827ccba6bdab643e8b6fd33ac0654aef8333 # v8.0.2
        with:
          artifact-ids: ${{ inputs.artifact-id }}
          path: record
          merge-multiple: true
          digest-mismatch: error
      - uses: $/.github/actions/ledger
        with:
          desk-step: ledger-add
          folder: record
