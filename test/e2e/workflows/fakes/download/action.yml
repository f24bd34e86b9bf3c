name: Download (fake)
description: What the ledger needs of actions/download-artifact, which cannot be downloaded where only loopback exists.
inputs:
  artifact-ids:
    description: One id.
  path:
    description: Where the files go.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ID: ${{ inputs.artifact-ids }}
        DIRECTORY: ${{ inputs.path }}
      run: node "$DOWNLOAD_SCRIPT" "$ID" "$DIRECTORY"
