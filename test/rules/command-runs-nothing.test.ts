import { expect, test } from 'vitest'
import { evaluateFacts, getFindingLevel } from '../support/facts.js'

test.each([
  'true',
  ':',
  'exit',
  'exit 0',
  '/bin/true',
  'echo all tests pass',
  'echo npm test',
  '"echo" ok',
  "printf '12 passed\\n'",
  'echo ok >&2',
  'echo ok > /dev/stderr',
  'echo ok && exit 0',
  'echo one\necho two',
  '(echo ok)',
  '{ echo ok; }',
  'cd src && echo ok',
  'CI=1 echo ok',
  'env CI=1 echo ok',
  'command echo ok',
  'timeout 5 true',
  'RESULT=passed',
  '# npm test',
  'echo ok # npm test',
  "echo '$(npm test)'",
  'for i in 1 2; do echo ok; done',
  "bash -c 'echo ok'",
  'eval echo ok',
])('fires for %j', (command) => {
  expect(getFindingLevel('command_runs_nothing', { claim: { command } })).toBe('hold')
})

test.each([
  'make',
  './check.sh',
  'bash check.sh',
  '. ./check.sh',
  '"$RUNNER" --all',
  './echo-server-test',
  'true-tests',
  'echo start && npm test',
  'npm test && echo done',
  'echo input | python3 check.py',
  "printf 'y\\n' | make check",
  'env CI=1 npm test',
  'timeout 60 go test ./...',
  'exec cargo test',
  "bash -c 'pytest -q'",
  'test -f dist/index.js && echo built',
  '[[ -f dist/index.js ]] && echo built',
  'grep -c version package.json',
  'git diff --exit-code',
  'diff <(./generate) expected.txt',
])('does not fire for %j', (command) => {
  expect(evaluateFacts({ claim: { command } }).verdict).toBe('cleared')
})
