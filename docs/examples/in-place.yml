# Replays in the job's own workspace, with the dependencies that earlier steps installed.
name: Replay in place

on: pull_request

permissions:
  contents: read
  # To read who accepted the test edits, and the reports of earlier runs.
  actions: read
  pull-requests: read

jobs:
  replay:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # The default is a test merge commit, which the replay refuses: it is not the commit that was claimed.
          ref: ${{ github.event.pull_request.head.sha }}
          # Otherwise the command can read the job's token through git's settings.
          persist-credentials: false
      - run: npm ci
      - uses: OWNER/replay-receipt@v1
        with:
          in-place: true
          command: npm test
