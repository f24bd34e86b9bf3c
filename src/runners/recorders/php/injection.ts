import { delimiter, join } from 'node:path'
import type { Injection } from '../../adapter.js'
import { EVENTS } from './events.js'
import { LISTENER } from './listener.js'
import { SELECTION } from './selection.js'
import { TRACER } from './tracer.js'

/**
 * Runs before every PHP script. PHPUnit takes listeners from its XML file alone, and its script loads and starts it in
 * two consecutive statements. So for that script, this file does both, and adds the recorder in between.
 */
const STARTUP = String.raw`<?php
namespace ReplayReceipt;

/** Returns the auto_prepend_file that the recorder's own setting replaces. */
function findShadowedFile() {
    $shadowed = null;
    foreach (array_merge([php_ini_loaded_file()], explode(",\n", trim(php_ini_scanned_files()))) as $path) {
        $settings = $path && dirname($path) !== __DIR__ . '/ini' ? @parse_ini_file($path) : [];
        if (isset($settings['auto_prepend_file'])) $shadowed = $settings['auto_prepend_file'];
    }
    return $shadowed;
}

/** Returns the autoloader that PHPUnit's script would load, or null for any other script. */
function findAutoloader() {
    $script = realpath($_SERVER['SCRIPT_FILENAME']);
    if (PHP_SAPI !== 'cli' || PHP_VERSION_ID < 70300 || !$script || basename($script) !== 'phpunit') return null;
    $source = file_get_contents($script, false, null, 0, 8192);
    $isProxy = strpos($source, '_composer_autoload_path') !== false && strpos($source, '/phpunit/phpunit/phpunit');
    if (!$isProxy && !preg_match('/^require PHPUNIT_COMPOSER_INSTALL;/m', $source)) return null;
    if (preg_grep('/^--prepend/', $_SERVER['argv'])) return null;
    if (strpos($source, "'PHPUnit/Autoload.php'")) return stream_resolve_include_path('PHPUnit/Autoload.php');
    $directory = dirname($script);
    $paths = $isProxy ? ['/../autoload.php'] : ['/../../autoload.php', '/../vendor/autoload.php', '/vendor/autoload.php'];
    foreach ($paths as $path) if (is_file($directory . $path)) return $directory . $path;
    return null;
}

if (findShadowedFile()) require findShadowedFile();
if (findAutoloader()) {
    define('PHPUNIT_COMPOSER_INSTALL', findAutoloader());
    if (!ini_get('date.timezone')) ini_set('date.timezone', 'UTC');
    // PHPUnit omits these files from stack traces, and does not include them in the process of an isolated test.
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'] = [realpath($_SERVER['SCRIPT_FILENAME'])];
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'] = array_merge($GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'], array_map(
        function ($name) { return __DIR__ . "/$name.php"; }, ['startup', 'events', 'selection', 'listener', 'tracer']));
    $GLOBALS['__PHPUNIT_ISOLATION_BLACKLIST'] = $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'];
    require __DIR__ . '/events.php';
    Recorder::initialize();
    require PHPUNIT_COMPOSER_INSTALL;
    if (Recorder::$selection) require __DIR__ . '/selection.php';
    if (class_exists('PHPUnit\Event\Facade')) {
        Recorder::reportErrors(function () { require __DIR__ . '/tracer.php'; });
        exit((new \PHPUnit\TextUI\Application())->run($_SERVER['argv']));
    }
    if ((int) \PHPUnit\Runner\Version::id() === 9) {
        require __DIR__ . '/listener.php';
        exit(Command::main());
    }
    Recorder::write('unsupported', ['reason' => 'PHPUnit ' . \PHPUnit\Runner\Version::id() . ' is older than version 9']);
    exit(\PHPUnit\TextUI\Command::main());
}
`

export const phpInjection: Injection = {
  appliesTo: /(?:^|\/)phpunit\.[\w.]*xml(?:\.dist)?$|Test\.php$/,
  create(directory, env) {
    // An empty value turns the scan off, and the empty entry before the added one would turn it on again.
    if (env['PHP_INI_SCAN_DIR'] === '') return { additions: [] }
    const text = `${delimiter}${join(directory, 'php/ini')}`
    const quotedPath = `"${join(directory, 'php/startup.php').replaceAll(/["$\\]/g, String.raw`\$&`)}"`
    return {
      additions: [{ name: 'PHP_INI_SCAN_DIR', text, separator: '', isAppended: true }],
      files: {
        'php/ini/recorder.ini': `auto_prepend_file = ${quotedPath}\n`,
        'php/startup.php': STARTUP,
        'php/events.php': EVENTS,
        'php/selection.php': SELECTION,
        'php/listener.php': LISTENER,
        'php/tracer.php': TRACER,
      },
    }
  },
}
