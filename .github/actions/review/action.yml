name: Replay review
description: Re-run the check of a pull request whose review items were accepted, and keep its comment. It runs none of its code.

inputs:
  workflow:
    description: The file name of the workflow that has the Replay Receipt step.
    default: replay.yml
  token:
    description: 'Needs `actions: write`, `contents: read` and `pull-requests: write`.'
    default: ${{ github.token }}
  desk-step:
    description: Internal. It selects this action in the shared bundle.
    default: review

runs:
  using: node24
  main: ../../../dist/action/index.js
