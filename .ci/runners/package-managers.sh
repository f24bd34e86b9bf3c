#!/usr/bin/env bash
# pnpm and Yarn, and pip with its build back ends. With the back ends on PYTHONPATH, pip builds without a registry.
echo '{ "private": true }' >package.json
npm install --no-audit --no-fund --loglevel=error pnpm@12.32.0 yarn@1.22.22
python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore --target python \
  pip==26.2.1 setuptools==84.2.1 hatchling==1.33.0 editables==0.6 flit-core==4.2.0 poetry-core==2.5.0 pdm-backend==2.5.0
