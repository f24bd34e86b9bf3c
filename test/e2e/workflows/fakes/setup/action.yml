name: Toolchain (fake)
description: Stands for the setup actions, which cannot be downloaded where only loopback exists. It says what was asked.
inputs:
  node-version:
    description: Printed.
  python-version:
    description: Printed.
  go-version:
    description: Printed.
  java-version:
    description: Printed.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        ASKED: ${{ inputs.node-version }}${{ inputs.python-version }}${{ inputs.go-version }}${{ inputs.java-version }}
      run: echo "Toolchain $ASKED is set up"
