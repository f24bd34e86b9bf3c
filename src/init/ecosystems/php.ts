import { quoteText } from '../../util/format.js'
import { getValue, getKeys, getString } from '../project-directory.js'
import { toArgumentPatterns, type Ecosystem } from '../project.js'
import { findPinnedVersion, selectVersion } from '../versions.js'

const RUNNER_PHP_VERSION = '8.5'
const CONFIG_FILES = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml']

export const php: Ecosystem = {
  manifest: /^composer\.json$/,
  detect(directory) {
    const manifest = directory.readData('composer.json')
    const required = getKeys(manifest, 'require-dev')
    const usesPhpunit = required.includes('phpunit/phpunit') || directory.hasFile(...CONFIG_FILES)
    const runner = required.includes('pestphp/pest')
      ? 'pest'
      : required.includes('symfony/phpunit-bridge') && !required.includes('phpunit/phpunit')
        ? 'simple-phpunit'
        : usesPhpunit && 'phpunit'
    const runners = runner ? [`vendor/bin/${runner}`, `./vendor/bin/${runner}`] : []
    const testDirectory = ['tests', 'test'].find((name) => directory.files.some((path) => path.startsWith(`${name}/`)))
    // Without a configuration file, PHPUnit needs the test directory as an argument.
    const findsTests = runner === 'pest' || directory.hasFile(...CONFIG_FILES)
    const directoryCommands = runner && testDirectory ? [`vendor/bin/${runner} ${testDirectory}`] : []
    const commands = [
      ...(findsTests ? runners : directoryCommands),
      ...(getValue(manifest, 'scripts', 'test') ? ['composer test'] : []),
      ...(runner && directory.hasFile('artisan') ? ['php artisan test'] : []),
    ]
    const requested =
      findPinnedVersion(directory, ['.php-version'], ['php']) ?? getString(manifest, 'require', 'php') ?? '*'
    const range = requested
      .replace(/\|+/g, '||')
      .replaceAll(',', ' ')
      .replace(/~(?=\d+\.\d+(?![\d.]))/g, '^')
    return {
      kind: 'PHP with Composer',
      install: 'composer install --no-interaction',
      command: commands[0],
      allowed: toArgumentPatterns(...runners, ...commands),
      cachePaths: ['~/.cache/composer/files'],
      hasMembers: commands.length > 0,
      warnings: selectVersion(range, [RUNNER_PHP_VERSION])?.startsWith(RUNNER_PHP_VERSION)
        ? []
        : [`It asks for PHP ${quoteText(requested)}. No PHP is set up, and Ubuntu 26.04 has ${RUNNER_PHP_VERSION}.`],
    }
  },
}
