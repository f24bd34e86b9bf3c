# Signs the receipts of a desk run. It is a workflow of its own, because a caller must grant all that a called
# workflow may ask for. It runs no claimed code.
name: Sign receipts

on:
  workflow_call:
    inputs:
      artifact-id:
        description: The desk's `artifact-id` output.
        type: string
        required: true

jobs:
  sign:
    name: sign
    if: inputs.artifact-id != ''
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      attestations: write
      id-token: write
    steps:
      # By id: a name could be taken by claimed code.
      - uses: actions/download-artifact@9000827ccba6bdab643e8b6fd33ac0654aef8333 # v8.0.2
        with:
          artifact-ids: ${{ inputs.artifact-id }}
          path: record
          merge-multiple: true
          digest-mismatch: error
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: record/receipts/*/receipt.json
