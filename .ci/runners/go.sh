#!/usr/bin/env bash
# The previous Go release. The latest release is the `go` on PATH.
micromamba create --yes --quiet --prefix "$PWD/previous" --override-channels --channel conda-forge 'go-nocgo=1.26'
