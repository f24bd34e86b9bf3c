import { expect, test } from 'vitest'
import { analyseCommand } from '../../src/shell/analyse.js'

const getExternalDirectory = (command, start = '.') => analyseCommand(command, start).leaves_to

test.each([
  ['cd /elsewhere && npm test', '/elsewhere'],
  ['node -v && cd /elsewhere && npm test', '/elsewhere'],
  ['git status; cd /elsewhere; ./run', '/elsewhere'],
  ['cd "$HOME/app" && npm ci && ./run', '~/app', true],
  ['cd; npm test', '~'],
  ['dir=/elsewhere; pushd "$dir"; npm test', '/elsewhere'],
  ['cd sub && cd ../../other && npm test', '../other'],
  ['cd "$PWD/.." && npm test', '..'],
  ['go() { cd /elsewhere; }; go; npm test', '/elsewhere'],
  ["uv run sh -c 'cd /elsewhere && pytest'", '/elsewhere'],
  ['npm --prefix=/elsewhere test', '/elsewhere'],
  ['make -C/elsewhere test', '/elsewhere'],
  ['env -C /elsewhere pytest', '/elsewhere'],
  ['uv run --directory /elsewhere pytest', '/elsewhere'],
  ['cargo test --manifest-path /elsewhere/Cargo.toml', '/elsewhere/Cargo.toml'],
  ['npm ci && cd /elsewhere && npm test', '/elsewhere', true],
  ['npm test; cd /elsewhere; npm test', '/elsewhere', true],
  ['cp -r . /tmp/copy && cd /tmp/copy && npm test', '/tmp/copy', true],
  ['cmake -B /tmp/build && ctest --test-dir /tmp/build', '/tmp/build', true],
  ['pytest /elsewhere/tests', '/elsewhere/tests', true],
  ['python -m pytest -q ../other', '../other', true],
  ['pytest --rootdir /elsewhere/tests', '/elsewhere/tests', true],
  ['node --test ~/app/a.js', '~/app/a.js', true],
  ['bash /elsewhere/check.sh', '/elsewhere/check.sh', true],
  ['node /elsewhere/run.js', '/elsewhere/run.js', true],
  ['/elsewhere/run-tests.sh', '/elsewhere/run-tests.sh', true],
])('%j tests in %s', (command, folder, doubtful = false) => {
  expect(getExternalDirectory(command)).toEqual({ folder, doubtful })
})

test.each([
  'cd sub && cd .. && npm test',
  'cd "$(git rev-parse --show-toplevel)" && npm test',
  'cd "$GITHUB_WORKSPACE/sub" && npm test',
  '(cd /tmp && ls); npm test',
  'pushd /tmp; npm install tool; popd; npm test',
  'cd /tmp; cd -; npm test',
  'root=$(pwd); cd /tmp; pytest "$root/tests"',
  'npm test; cd /tmp; ls',
  'npm install --prefix /tmp/tools tool && npm test',
  './configure --prefix /usr && make check',
  'npm test -- --dir /tmp/data',
  'pytest --junitxml /tmp/test-results.xml --basetemp /tmp/pytest -c /dev/null',
  'mocha --grep /test/ > /tmp/test.log',
  'bash check.sh /tmp/out',
  './run-tests.sh /tmp/out',
  '/opt/venv/bin/pytest tests',
  '/usr/bin/python3 -m pytest',
  'docker run -v "$PWD:/app" image pytest /app/tests',
  "docker run -v .:/app image sh -c 'cd /app && pytest'",
])('%j stays in the checkout', (command) => expect(getExternalDirectory(command)).toBeNull())

test('resolves a path against the working directory', () => {
  expect([
    getExternalDirectory('cd .. && npm test', 'sub'),
    getExternalDirectory('cd ../.. && npm test', 'sub')?.folder,
  ]).toEqual([null, '..'])
})
