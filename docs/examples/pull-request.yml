# Replays the tests at the head of each pull request. It needs no checkout step: the Action fetches the commit itself.
name: Replay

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
      - uses: OWNER/replay-receipt@v1
        with:
          setup: npm ci
          command: npm test
