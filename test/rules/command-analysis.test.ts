import { expect, test } from 'vitest'
import { isCommandListed } from '../../src/policy/allow-list.js'
import { parsePolicy } from '../../src/rules/parse-policy.js'
import { evaluateFacts, NOT_RUN } from '../support/facts.js'

const listHolds = (command) =>
  evaluateFacts({ claim: { command }, ...NOT_RUN }).findings.flatMap(({ rule, level }) =>
    level === 'hold' ? [rule] : [],
  )

test.each([
  ['./test.sh & a=$!; ./lint.sh & b=$!; wait $a $b', 'command_masks_failure'],
  ['./lint.sh & p=$!; ./test.sh & wait $p; ./test.sh & wait', 'command_masks_failure'],
  ['export OUT=$(./test.sh); ./lint.sh', 'command_masks_failure'],
  ['./lint.sh; echo "result: $(./test.sh)"', 'command_masks_failure'],
  ['find . -name test.sh -exec sh {} \\;', 'command_masks_failure'],
  ['f(){ ./test.sh; echo done; }; f || exit 1', 'command_masks_failure'],
  ["ls | xargs -I{} sh -c './{} || true'", 'command_masks_failure'],
  ['echo "all pass" | tee /dev/null', 'command_runs_nothing'],
  ['cd /workspace/app && npm test', 'command_leaves_checkout'],
  ['cd ~/app; npm test', 'command_leaves_checkout'],
  ['cd sub && cd ../../other && npm test', 'command_leaves_checkout'],
  ['make -C /srv/app test', 'command_leaves_checkout'],
])('%s is refused by %s', (command, rule) => expect(listHolds(command)).toEqual([rule]))

test.each([
  'git fetch --tags || true; npm test',
  'npm test; git status --short || true',
  'for f in a.sh b.sh; do echo $f && sh $f; done',
  "bash -c 'source venv/bin/activate; pytest'",
  '! git grep -n TODO',
  './test.sh & a=$!; ./lint.sh & b=$!; wait $a; wait $b',
  'cd sub && cd .. && npm test',
  'cd "$(git rev-parse --show-toplevel)" && npm test',
  'npm pack && cd /tmp && npm install app.tgz',
  'cat expected.txt',
])('%s is not refused', (command) => expect(listHolds(command)).toEqual([]))

test('a wildcard does not match a parent directory segment', () => {
  expect(isCommandListed('sh sub/../other.sh', ['sh sub/*'])).toBe(false)
  expect(isCommandListed('go test ./...', ['go test *'])).toBe(true)
})

test('a list of commands with every entry commented out is an error', () => {
  expect(() => parsePolicy('commands:\n  # - npm test\n', 'policy')).toThrow(/Remove the key to allow any/)
})
