name: Replay with a toolchain
description: Sets up the toolchains that are asked for, and replays the claims of the desk's plan.

inputs:
  plan:
    description: The output of the desk's `plan` job.
    required: true
  index:
    description: Which of the plan's claims to run. Blank runs them all, one after another.
  leg:
    description: In a matrix, which of the `plan` job's `legs` this job is.
  node-version:
    description: The Node.js version to set up. Blank keeps the runner's.
  python-version:
    description: The Python version to set up. Blank keeps the runner's.
  go-version:
    description: The Go version to set up. Blank keeps the runner's.
  java-version:
    description: The Temurin Java version to set up. Blank keeps the runner's.

runs:
  using: composite
  # No step uses a cache: claimed code could poison it.
  steps:
    - if: inputs.node-version != ''
      uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
      with:
        node-version: ${{ inputs.node-version }}
        package-manager-cache: false
    - if: inputs.python-version != ''
      uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
      with:
        python-version: ${{ inputs.python-version }}
    - if: inputs.go-version != ''
      uses: actions/setup-go@d8cbb8045d7f43706b9177cceb36c1f91a6644d5 # v7.1.0
      with:
        go-version: ${{ inputs.go-version }}
        cache: false
    - if: inputs.java-version != ''
      uses: actions/setup-java@d1374f8ac74474200d16ef8ecee22c7ae7a51880 # v6.3.0
      with:
        java-version: ${{ inputs.java-version }}
        distribution: temurin
    - uses: $/.github/actions/desk
      env:
        # setup-go sets `local`, with which a change that raises the version in go.mod cannot build.
        GOTOOLCHAIN: ${{ inputs.go-version != '' && 'auto' || env.GOTOOLCHAIN }}
      with:
        desk-step: replay
        plan: ${{ inputs.plan }}
        index: ${{ inputs.index }}
        leg: ${{ inputs.leg }}
