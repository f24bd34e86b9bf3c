#!/usr/bin/env bash
# The latest pytest and Django on the default Python, and their previous major versions on Python 3.9.
python3 -m venv latest
latest/bin/pip install --quiet --disable-pip-version-check --no-compile uv==0.14.1 \
  pytest==9.2.0 pytest-xdist==3.9.0 pytest-cov==7.1.0 pytest-rerunfailures==16.7 pytest-split==0.11.0 syrupy==8.0.2 \
  django==6.1.4 tblib==3.1.0 tox==4.72.0
micromamba create --yes --quiet --prefix "$PWD/previous" --override-channels --channel conda-forge python=3.9 pip
previous/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --root-user-action=ignore \
  pytest==8.4.2 pytest-xdist==3.8.0 pytest-cov==6.3.0 pytest-rerunfailures==15.1 pytest-split==0.10.0 \
  pytest-subtests==0.14.2 syrupy==4.9.1 django==4.2.25 tblib==3.1.0
