import type { ProjectDirectory } from '../project-directory.js'
import { formatInstallIfMissing, toArgumentPatterns, type Ecosystem, type Project } from '../project.js'
import { findPinnedVersion, listVersionWarnings, toMinorVersion } from '../versions.js'

/** The runner's Ruby has no `bundle`, and only root may write to its gems. `~/.local/bin` is on the runner's PATH. */
const BUNDLER = formatInstallIfMissing('bundle', 'gem install bundler --user-install --bindir "$HOME/.local/bin"')

function detectTestCommands(directory: ProjectDirectory): Pick<Project, 'command' | 'allowed'> {
  const hasMatchingFile = (pattern: RegExp): boolean => directory.files.some((path) => pattern.test(path))
  const gems = directory.files.filter((path) => /^(Gemfile(\.lock)?|[^/]+\.gemspec)$/.test(path))
  const usesRspec =
    directory.hasFile('.rspec') || gems.some((name) => /['" ]rspec(-rails|-core)?['" ]/.test(directory.readText(name)))
  const hasTestDirectory = hasMatchingFile(/^test\/.*\.rb$/)
  const commands = [
    ...(usesRspec && hasMatchingFile(/_spec\.rb$/) ? ['bundle exec rspec'] : []),
    ...(hasTestDirectory && directory.hasFile('bin/rails') ? ['bin/rails test', 'bundle exec rails test'] : []),
    ...(hasTestDirectory && directory.hasFile('Rakefile') ? ['bundle exec rake test'] : []),
  ]
  return {
    command: commands[0],
    allowed: [
      ...toArgumentPatterns(...commands),
      ...(commands.length > 0 && directory.hasFile('Rakefile') ? ['bundle exec rake'] : []),
      ...(hasTestDirectory ? ['-Itest ', '-Ilib -Itest ', ''].map((flags) => `bundle exec ruby ${flags}test/*`) : []),
    ],
  }
}

/** Detects Ruby tests without a Gemfile, which use the installed gems. Returns null if there are none. */
export function detectRubyWithoutGemfile(directory: ProjectDirectory): Project | null {
  const command = detectTestCommands(directory).command?.replace('bundle exec ', '')
  const warnings = ['There is no Gemfile. Install the gems that the tests need in `setup`.']
  return command ? { kind: 'Ruby', command, allowed: toArgumentPatterns(command), lacksManifest: true, warnings } : null
}

/** Matches a Gemfile's `ruby` line that makes Bundler reject any other patch release. */
const EXACT_RUBY_REQUIREMENT = /^\s*ruby[\s(]+(['"](=\s*)?\d+\.\d+\.\d|file:|:file\b|File\.|IO\.)/m

export const ruby: Ecosystem = {
  manifest: /^Gemfile$/,
  detect(directory): Project {
    const gemfile = directory.readText('Gemfile')
    const requested =
      findPinnedVersion(directory, ['.ruby-version'], ['ruby']) ??
      /^ruby\s+['"](?:~>\s*)?([\d.]+)['"]/m.exec(gemfile)?.[1]
    const version = /^(?:ruby-)?(\d+(\.\d+){0,2})/.exec(requested ?? '')?.[1]
    const lock = directory.readText('Gemfile.lock')
    return {
      kind: 'Ruby with Bundler',
      tools: BUNDLER,
      install: `bundle config set --local path vendor/bundle && ${lock ? 'BUNDLE_FROZEN=true ' : ''}bundle install`,
      ...detectTestCommands(directory),
      toolchain: version
        ? { 'ruby-version': EXACT_RUBY_REQUIREMENT.test(gemfile) ? version : toMinorVersion(version) }
        : {},
      warnings: [
        ...listVersionWarnings('Ruby', requested, version),
        ...(directory.readText('Rakefile').includes('ExtensionTask')
          ? ['If the tests need the native extension, add `bundle exec rake compile` to `setup`.']
          : []),
        ...(lock && !/^ {2}(ruby|x86_64-linux(-gnu)?)$/m.test(lock)
          ? ['Gemfile.lock is not made for Linux. Run `bundle lock --add-platform x86_64-linux`, and commit it.']
          : []),
      ],
    }
  },
}
