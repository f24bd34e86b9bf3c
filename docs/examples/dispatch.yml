# A pull request's author starts a replay and names its owner. Whoever starts the run is recorded as the claimant.
#
#   gh workflow run dispatch.yml -f sha="$(git rev-parse HEAD)" -f command='npm test' -f owner=bob -f ticket=7
name: Replay a claim

on:
  workflow_dispatch:
    inputs:
      sha:
        description: The commit at which the command passes
        required: true
      command:
        description: The command to replay
        required: true
        default: npm test
      owner:
        description: The login of the second person, who stands behind the result
        required: true
      ticket:
        description: The pull request or issue that the claim is for

permissions:
  contents: read

jobs:
  replay:
    runs-on: ubuntu-latest
    # A dispatched run may write the default branch's caches. The claimed code must not.
    cache-mode: none
    steps:
      - uses: OWNER/replay-receipt@v1
        with:
          sha: ${{ inputs.sha }}
          command: ${{ inputs.command }}
          owner: ${{ inputs.owner }}
          ticket: ${{ inputs.ticket }}
          setup: npm ci
