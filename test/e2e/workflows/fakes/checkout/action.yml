name: Checkout (fake)
description: What the examples need of actions/checkout, which cannot be downloaded where only loopback exists.
inputs:
  ref:
    description: The commit. As in the real action, the default is the event's, a test merge for a pull request.
    default: ${{ github.sha }}
  persist-credentials:
    description: Ignored. No credential is used.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref }}
      run: |
        git init --quiet
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        git fetch --quiet --depth=1 origin "$REF"
        git checkout --quiet --detach FETCH_HEAD
