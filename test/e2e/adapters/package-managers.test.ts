import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RUNNERS_DIRECTORY } from '../../support/adapters.js'
import { expectMonorepoLinked, runWithLinkedDependencies } from '../../support/linked-dependencies.js'
import { makeRepo } from '../../support/repo.js'
import { runBash } from '../../support/workspace.js'

const BIN = join(RUNNERS_DIRECTORY, 'package-managers/node_modules/.bin')
const PNPM = `'${BIN}/pnpm' install --offline --store-dir .git/store --config.update-notifier=false`
const YARN = `'${BIN}/yarn' install --offline --cache-folder .git/cache`

test.each([
  ['pnpm workspaces', PNPM, 'workspace:*'],
  ['a directory that pnpm copied', PNPM, 'file:packages/own'],
  ['Yarn workspaces', YARN, '*'],
  ['a directory that Yarn copied', YARN, 'file:packages/own'],
])("%s: loads the checkout's code, and writes to private copies of the packages", async (_, install, range) => {
  await expectMonorepoLinked(install, range)
})

test("Composer's autoloader and programs load the checkout's classes", async () => {
  const createClassFile = (text) => ({ 'src/Word.php': `<?php namespace App; class Word { const IS = '${text}'; }` })
  const repo = makeRepo({
    'composer.json': JSON.stringify({
      require: { 'acme/tool': '1.0' },
      repositories: [{ type: 'path', url: 'tool', options: { symlink: false } }, { 'packagist.org': false }],
      autoload: { 'psr-4': { 'App\\': 'src' } },
    }),
    'tool/composer.json': JSON.stringify({ name: 'acme/tool', version: '1.0', bin: ['tool'] }),
    'tool/tool': "#!/usr/bin/env php\n<?php require __DIR__ . '/../../autoload.php'; echo App\\Word::IS;",
    ...createClassFile('committed'),
  })
  runBash(repo.dir, 'COMPOSER_HOME=.git/composer COMPOSER_DISABLE_NETWORK=1 composer install -qno')
  repo.write(createClassFile('uncommitted'))
  expect((await runWithLinkedDependencies(repo, 'vendor/bin/tool')).output).toBe('committed')
})

test("Bundler finds the workspace's gems", async () => {
  const repo = makeRepo({ Gemfile: "gem 'dep'", '.gitignore': 'Gemfile.lock', 'vendor/.keep': '' })
  repo.write({
    'dep.gemspec': "Gem::Specification.new('dep', '1.0') { |s| s.summary = s.author = 'x'; s.files = ['lib/dep.rb'] }",
    'lib/dep.rb': "puts 'gem'",
  })
  const directory = `vendor/bundle/ruby/$(ruby -e 'print RbConfig::CONFIG["ruby_version"]')`
  runBash(repo.dir, `gem build -q dep.gemspec; gem install -N --local -i ${directory} dep-1.0.gem`)
  repo.write({ '.bundle/config': 'BUNDLE_PATH: "vendor/bundle"\n' })
  expect((await runWithLinkedDependencies(repo, `bundle exec ruby -e "require 'dep'"`)).output).toBe('gem')
})
