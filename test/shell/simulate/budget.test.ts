import { Session } from 'node:inspector/promises'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'

// Work is counted, not timed: V8 counts each function and block that runs, in the parser too.
const profiler = new Session()
profiler.connect()
await profiler.post('Profiler.enable')
await profiler.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
afterAll(() => profiler.disconnect())

const { analyseCommand } = await import('../../../src/shell/analyse.js')
const { parseCommandWords: commandWords } = await import('../../../src/shell/command-words.js')
const { isCommandListed: isListed } = await import('../../../src/policy/allow-list.js')
const { listRunnerArguments: runnerArguments } = await import('../../../src/runners/command/runner-arguments.js')
const { ExpectedRunners } = await import('../../../src/runners/command/expected-runners.js')

/** The limit for all five analyses together. */
const MAX_STEPS = 100_000_000
const LENGTH = 16_000

async function countSteps(callback) {
  await profiler.post('Profiler.takePreciseCoverage')
  callback()
  const { result } = await profiler.post('Profiler.takePreciseCoverage')
  const ranges = result.flatMap(({ functions }) => functions.flatMap((each) => each.ranges))
  return ranges.reduce((sum, { count }) => sum + count, 0)
}

function runAllAnalyses(command) {
  analyseCommand(command, '.')
  commandWords(command, '.')
  isListed(command, ['*', 'npm test -- *'])
  runnerArguments(command)
  return new ExpectedRunners(command)
}

/** Builds a command of about `length` characters: `open` repeated, `middle`, and `close` repeated as often. */
function buildNestedCommand(open, middle = 'a', close = '', length = LENGTH) {
  const times = Math.floor((length - middle.length) / (open + close).length)
  return open.repeat(times) + middle + close.repeat(times)
}

const CALLS_ITSELF = `f(){ ${Array(60).fill('f').join(' && ')}; }; f && b`
const DOUBLES =
  Array.from({ length: 40 }, (_, index) => `f${index}(){ f${index + 1}; f${index + 1}; }`).join(';') + ';f0'

test.each([
  ['a function that calls itself', CALLS_ITSELF],
  ['functions that double the calls', DOUBLES],
  ['a value that doubles', `${'a=$a$a;'.repeat(60)}eval $a`],
  ['an eval of itself', `a='eval "$a"; eval "$a"'; eval "$a"`],
  ['loops in loops', `${'for a in 1 2 3 4 5 6 7 8; do '.repeat(15)}n=$((n+1))${'; done'.repeat(15)}`],
  ['jobs', buildNestedCommand('rm a & ')],
  ['a long pipe', buildNestedCommand('a|')],
  ['fallbacks', buildNestedCommand('a||')],
  ['wrappers', buildNestedCommand('env ')],
  ['declarations', `export ${buildNestedCommand('a=1 ')}`],
  ['substitutions', `${'$('.repeat(60)}${'a '.repeat(7700)}${')'.repeat(60)}`],
  ['unclosed substitutions', `${'$(case '.repeat(60)}${'a '.repeat(7700)}`],
  ['shells in substitutions', `${'eval "$('.repeat(12)}${'a;'.repeat(7000)}${')"'.repeat(12)}`],
  ['function headings', buildNestedCommand('f()')],
  ['a long sum', `((${buildNestedCommand('1+')}))`],
])('the work is bounded for %s', async (_, command) => {
  expect(await countSteps(() => runAllAnalyses(command))).toBeLessThan(MAX_STEPS)
})

test('reports a command that exceeds the step budget as unreadable', () => {
  expect(analyseCommand(CALLS_ITSELF, '.').unreadable).toMatch(/too many steps .* unknown/)
})

test('simulates a long script of ordinary steps within the budget', () => {
  const formatStep = (index) => `if [ -f ${index} ]; then v${index}=1; fi\nnpm test -- ${index} || rc=1\n`
  const script = Array.from({ length: 30 }, (_, index) => formatStep(index)).join('')
  expect(analyseCommand(`rc=0\n${script}exit $rc`, '.')).toMatchObject({ unreadable: null, mask: null })
  expect(analyseCommand(`rc=0\n${script}exit 0`, '.').mask).toMatchObject({ doubtful: false })
})

test('scripts that the output echoes take bounded work in total', async () => {
  const expected = new ExpectedRunners('npm test')
  const steps = await countSteps(() => {
    for (let echo = 0; echo < 2000; echo++) expected.addEcho(buildNestedCommand('a;'))
  })
  expect([steps < MAX_STEPS, expected.isOpenEnded]).toEqual([true, true])
})

const PUNCTUATION = '$( ) $(( )) ( { } ${a:- " \' ` \\ [[ ]] [ ] <( <<a <<< ; & && || | ! # = * \n'
const PHRASES =
  'a,f,$a,$?,a=$a$a,f(){,f;,eval,sh -c,trap f EXIT,exit,break,npm test,if a; then,fi,while a; do,' +
  'for a in $a b; do,done,case a in a),esac,find -exec,cd ..'
const TOKENS = [...PUNCTUATION.split(' '), ...PHRASES.split(',')]
const generateText = (maxLength) => fc.array(fc.constantFrom(...TOKENS), { maxLength }).map((list) => list.join(' '))

test('no short text makes an analysis throw', async () => {
  await fc.assert(
    fc.property(generateText(8), (command) => void runAllAnalyses(command)),
    { seed: 8785, numRuns: 500 },
  )
})

test('no repeated text makes an analysis throw or exceed the step limit', async () => {
  const isBounded = async (open, middle, close) =>
    (await countSteps(() => runAllAnalyses(buildNestedCommand(`${open} `, middle, ` ${close}`, LENGTH / 8)))) <
    MAX_STEPS
  await fc.assert(fc.asyncProperty(generateText(3), generateText(3), generateText(2), isBounded), {
    seed: 8785,
    numRuns: 15,
  })
})
