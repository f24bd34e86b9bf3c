/** For `.github/ISSUE_TEMPLATE/`. GitHub renders each label as a heading, which the card parser reads. */
export const ISSUE_FORM = `name: Replay claim
description: Claim that a command passes at a commit, for a second person to replay.
title: 'Claim: '
body:
  - type: input
    id: sha
    attributes:
      label: Claimed SHA
      description: What \`git rev-parse HEAD\` prints. Push the commit first.
    validations:
      required: true
  - type: textarea
    id: command
    attributes:
      label: Claimed command
      description: Exactly as you ran it, from the repository's root.
      render: shell
    validations:
      required: true
  - type: dropdown
    id: kind
    attributes:
      label: Kind
      description: A pass is the default. A fix must also fail without the change, and a repro must fail.
      options:
        - pass
        - fix
        - repro
  - type: input
    id: signal
    attributes:
      label: Expected signal
      description: Test files that you name here must be shown to have run.
      placeholder: 12 passed in tests/test_cart.py
  - type: input
    id: claimant
    attributes:
      label: Claimant
      description: Who makes the claim. Blank means you.
  - type: input
    id: owner
    attributes:
      label: Replay owner
      description: The login of a second person, who stands behind the replay.
`

/** For `.github/pull_request_template.md`. Unedited, it contains no claim. */
export const PULL_REQUEST_TEMPLATE = `## What changed

## Claim

<!--
Give the command that you ran, and a second person as owner. It is replayed at this pull request's head.
Add "kind: fix" if the command fails without this change. Use one block for each command.
-->

\`\`\`replay
command:
owner:
\`\`\`
`
