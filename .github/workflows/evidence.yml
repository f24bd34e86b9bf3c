# Replays a pull request's claims as evidence. Evidence opens no gate, so one job suffices. It takes desk.yml's inputs.
name: Replay evidence

on:
  workflow_call:
    inputs:
      node-version:
        description: The Node.js version to set up. Blank keeps the runner's.
        type: string
      python-version:
        description: The Python version to set up. Blank keeps the runner's.
        type: string
      go-version:
        description: The Go version to set up. Blank keeps the runner's.
        type: string
      java-version:
        description: The Temurin Java version to set up. Blank keeps the runner's.
        type: string
      runs-on:
        description: The runner for claimed code. It must be one that is thrown away afterwards.
        type: string
        default: ubuntu-latest
      working-directory:
        description: Where the set-up and the command run, relative to the repository's root.
        type: string
      submodules:
        description: Check submodules out too.
        type: boolean
        default: false
      lfs:
        description: Fetch Git LFS content too.
        type: boolean
        default: false
      history:
        description: Fetch all commits and tags too, for tests that call `git describe` or `git log`.
        type: boolean
        default: false

jobs:
  # Other events need no job: the run's completion still triggers the desk.
  evidence:
    name: evidence
    if: >-
      github.event_name == 'pull_request' &&
      contains(fromJSON('["opened", "reopened", "synchronize", "edited", "labeled"]'), github.event.action)
    runs-on: ${{ inputs.runs-on }}
    cache-mode: none
    permissions:
      actions: read
      contents: read
      issues: read
      pull-requests: read
    steps:
      - id: plan
        uses: $/.github/actions/desk
        with:
          desk-step: plan
          one-job: true
          working-directory: ${{ inputs.working-directory }}
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          history: ${{ inputs.history }}
      - if: steps.plan.outputs.idle != 'true'
        uses: $/.github/actions/replay
        with:
          plan: ${{ steps.plan.outputs.plan }}
          node-version: ${{ inputs.node-version }}
          python-version: ${{ inputs.python-version }}
          go-version: ${{ inputs.go-version }}
          java-version: ${{ inputs.java-version }}
