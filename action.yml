name: Replay Receipt
description: Rerun a claimed test command at the claimed commit, and fail unless its receipt satisfies your policy.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: The claimed command, run by bash. Blank means the claims of `claim`, or else of the event's body.
  claim:
    description: One or more claims as text, in any form. Other inputs beat it.
  sha:
    description: The claimed commit. Blank means a pull request's head, or the pushed commit.
  ticket:
    description: The work that the claim is about. Blank means the pull request's number.
  claimant:
    description: Who makes the claim. Blank means the pull request's author, or whoever started the run.
  owner:
    description: The second person. On a dispatch that names a claimant, blank means whoever started it.
  kind:
    description: '`pass` (the default); `fix`, which must also fail at the base; or `repro`, which must fail.'
  base:
    description: What the change is measured from. Blank, and always in a pull request, it is the merge base.
  expect-tests:
    description: At least this many tests must pass.
  expect-file:
    description: Test files that must be shown to have run, one a line.
  expect-output:
    description: The output must hold this text.
  test-changes:
    description: Why existing tests had to change.
  trials:
    description: "The runs beside the claim's own, such as `earlier_tests,without_change,probes`, or `none`. Blank means the policy's."
  select:
    description: "`all`, or `changed` for only the test files related to the change, beside a CI that runs the suite. Blank means the policy's."
  probe-budget:
    description: How long the trial `probes` may take. Blank means the policy's, or `5m`.
  junit:
    description: Globs for the JUnit XML that the command writes, one a line. It wins over counts in the output.
  repeat:
    description: Run it this many times, each in a fresh checkout. The runs must agree.
  setup:
    description: Runs before the command, such as `npm ci`.
  working-directory:
    description: Where both run, relative to the repository's root.
  timeout:
    description: For the set-up and for the command, each, such as `90s`. Blank means the policy's, or `30m`.
  in-place:
    description: Reuse the workspace, which must be at the commit, instead of a fresh checkout.
    default: 'false'
  submodules:
    description: Check submodules out too.
    default: 'false'
  lfs:
    description: Fetch Git LFS content too.
    default: 'false'
  history:
    description: Fetch all commits and tags too, for tests that call `git describe` or `git log`.
    default: 'false'
  policy:
    description: A policy file on the runner, instead of the default branch's. Never name one that the claim can edit.
  rules:
    description: 'Rule levels as in the policy, such as `untracked_files: hold`. They beat the policy.'
  token:
    description: Fetches the repository, and reads acceptances and earlier results. The set-up and the command never get it.
    default: ${{ github.token }}
  enforce:
    description: '`false` reports the verdict and the review items without failing the step.'
    default: 'true'
  upload:
    description: '`false` skips the artifact, as GitHub Enterprise Server needs.'
    default: 'true'
  retention-days:
    description: How long the artifact is kept. Blank means the repository's setting.
  out:
    description: Where the receipt, summary and logs go. Blank means a new temporary directory.
  matrix:
    description: Identifies the job's matrix entry, so that a re-run reuses only its own results. Leave it as it is.
    default: ${{ toJSON(matrix) }}

outputs:
  verdict:
    description: '`cleared`, `held`, `refused` or `inconclusive`. Of several claims the worst, which `exit-code`, `digest` and `receipt-path` are about too.'
  attention:
    description: The rules whose findings need a look, in any claim, separated by commas. Empty if there are none.
  pending-items:
    description: The ids of the review items that nobody has accepted, separated by commas. Empty if there are none.
  exit-code:
    description: The command's exit code. Empty if it did not run, or was killed by a signal.
  digest:
    description: The receipt's digest.
  receipt-path:
    description: The path of `receipt.json` on the runner.
  artifact-id:
    description: The id of the uploaded artifact.
  artifact-url:
    description: Where to download the artifact.

runs:
  using: node24
  main: dist/action/index.js
