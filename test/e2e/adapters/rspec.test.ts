import { spawnSync } from 'node:child_process'
import { beforeAll, expect, it } from 'vitest'
import { rerunInvocation, runInstrumented } from '../../support/adapters.js'
import { createIsolatedEnv, makeRepo, makeTempDir } from '../../support/repo.js'

const PROJECT = {
  '.rspec': '--require spec_helper\n',
  Gemfile: "gem 'rspec'\n",
  Rakefile: "require 'rspec/core/rake_task'\nRSpec::Core::RakeTask.new(:spec)\n",
  'spec/spec_helper.rb': 'RSpec.configure { |config| config.filter_run_excluding(:slow) }\n',
  'spec/empty_spec.rb': '',
  'spec/a_spec.rb': `RSpec.describe 'Rates' do
  it('is "same" é') {}
  it('fails') { expect(1).to eq(2) }
  it('has a clean environment') { expect([*ENV.values, *$LOAD_PATH].grep(/recorder-/)).to be_empty }
  xit('is skipped') {}
  it('is pending') { pending; raise }
  it('is fixed') { pending }
  it('is slow', :slow) {}
  shared_examples('a rate') { it('is shared') {} }
  context('nested') { it_behaves_like 'a rate' }
end
`,
  'spec/b_spec.rb': `RSpec.describe 'Rates' do
  after(:context) { raise IOError, 'no database' }
  it('fails') { raise }
  it('is "same" é') {}
end
`,
}
const B_STATUSES = {
  'spec/b_spec.rb': 'errored',
  'spec/b_spec.rb > Rates > fails': 'failed',
  'spec/b_spec.rb > Rates > is "same" é': 'passed',
}
const STATUSES = {
  'spec/a_spec.rb > Rates > is "same" é': 'passed',
  'spec/a_spec.rb > Rates > fails': 'failed',
  'spec/a_spec.rb > Rates > has a clean environment': 'passed',
  'spec/a_spec.rb > Rates > is skipped': 'skipped',
  'spec/a_spec.rb > Rates > is pending': 'skipped',
  'spec/a_spec.rb > Rates > is fixed': 'failed',
  'spec/a_spec.rb > Rates > is slow': 'skipped',
  'spec/a_spec.rb > Rates > nested > behaves like a rate > is shared': 'passed',
  ...B_STATUSES,
}
const env = { HOME: makeTempDir(), LANG: 'C.UTF-8' }

let repo, run
beforeAll(() => {
  repo = makeRepo(PROJECT)
  run = runInstrumented(repo, 'rspec', { env })
})

it('reports each example once, and the collected files', () => {
  expect(run.problem).toBeNull()
  expect(run.statuses).toEqual(STATUSES)
  expect(run.results).toHaveLength(Object.keys(STATUSES).length)
  expect(run.invocations).toMatchObject([{ runner: 'RSpec', isFinished: true }])
  expect(run.invocations[0].files).toEqual(['spec/a_spec.rb', 'spec/b_spec.rb', 'spec/empty_spec.rb'])
  const failure = run.results.find(({ status }) => status === 'failed')
  expect(failure).toMatchObject({ line: 3, message: expect.stringMatching(/^\S+NotMetError: expected: 2/) })
})

it('leaves the output and the exit code unchanged', () => {
  const plain = spawnSync('rspec', { cwd: repo.dir, env: createIsolatedEnv(env), encoding: 'utf8' })
  const removeTimes = (text) => text.replace(/^Finished in .*/m, '')
  expect([run.exitCode, removeTimes(run.stdout), run.stderr]).toEqual([plain.status, removeTimes(plain.stdout), ''])
})

it.each(['rake spec', 'bundle exec rspec'])('records `%s`, and reruns it with a selection', (command) => {
  const wrapped = runInstrumented(repo, command, { env })
  expect(wrapped.statuses).toEqual(STATUSES)
  expect(rerunInvocation(repo, wrapped.invocations[0], ['spec/b_spec.rb']).statuses).toEqual(B_STATUSES)
})

it('runs a selection without a stop at a failure or a load error, and exits 0 if it is empty', () => {
  const broken = makeRepo({
    ...PROJECT,
    'spec/spec_helper.rb': 'RSpec.configure { |config| config.fail_if_no_examples = true }\n',
    'spec/0_spec.rb': 'Absent\n',
    'spec/1_spec.rb': 'Absent\n',
  })
  const selected = runInstrumented(broken, 'rspec --fail-fast', { env, files: ['spec/0_spec.rb', 'spec/b_spec.rb'] })
  expect(selected.statuses).toEqual({ 'spec/0_spec.rb': 'errored', ...B_STATUSES })
  expect(selected.results[0].message).toMatch(/^NameError: uninitialized constant Absent/)
  const empty = runInstrumented(broken, 'rspec', { env, files: [] })
  expect(empty).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: true }] })
})

it('writes no end after an early exit, and no events for a listing or with RUBYLIB overwritten', () => {
  const exiting = makeRepo({ 'spec/a_spec.rb': "RSpec.describe('A') { it('exits') { exit } }\n" })
  const result = runInstrumented(exiting, 'rspec && rspec --dry-run && rspec -v && RUBYLIB=lib rspec', { env })
  expect(result).toMatchObject({ exitCode: 0, results: [], invocations: [{ isFinished: false }] })
})
