/**
 * `selection.php`, which is loaded only for a selection. PHPUnit has no interface that keeps it from loading a file, or
 * that overrides the `stopOn` settings of its XML file, so two of its methods get a statement as their class is loaded.
 */
export const SELECTION = String.raw`<?php
namespace ReplayReceipt;

function isSelected($path) {
    static $selected;
    $selected = $selected ?? array_flip(Recorder::$selection['files']);
    Recorder::$files[] = realpath($path) ?: $path;
    return isset($selected[realpath($path) ?: $path]);
}

/** Returns whether PHPUnit is to add the file's tests. */
function loadTestFile($path) {
    if (!isSelected($path)) return false;
    try {
        if (substr($path, -5) !== '.phpt') include_once $path;
        return true;
    } catch (\Throwable $error) {
        Recorder::write('error', ['file' => realpath($path), 'message' => Recorder::formatException($error)]);
        return false;
    }
}

/** Loads a class from its source file, with a statement inserted at the start of one method. */
function patchMethod($className, $path, $method, $statement) {
    if (!is_file($path)) return;
    spl_autoload_register(function ($name) use ($className, $path, $method, $statement) {
        if ($name !== $className) return;
        $source = preg_replace("/function $method\\([^{]*\\{/", '$0' . $statement, file_get_contents($path), 1, $count);
        if ($count === 1) eval(substr($source, strlen('<?php')));
        else Recorder::write('unsupported', ['reason' => "$className has no method $method"]);
    }, true, true);
}

Recorder::reportErrors(function () {
    $source = dirname((new \ReflectionClass('PHPUnit\Runner\Version'))->getFileName(), 2);
    patchMethod('PHPUnit\Framework\TestSuite', "$source/Framework/TestSuite.php", 'addTestFile',
        'if (!\ReplayReceipt\loadTestFile(func_get_arg(0))) return;');
    patchMethod('PHPUnit\TestRunner\TestResult\Facade', "$source/Runner/TestResult/Facade.php", 'shouldStop', 'return false;');
    // A file on the command line bypasses addTestFile. The directory that replaces it has no tests.
    $argv = $_SERVER['argv'];
    foreach ($argv as $index => $argument) {
        $isTestFile = $index > 0 && $argv[$index - 1] !== '--bootstrap' && preg_match('/^[^-].*\.phpt?$/', $argument);
        if ($isTestFile && is_file($argument) && !isSelected($argument)) $argv[$index] = __DIR__ . '/ini';
    }
    array_splice($argv, 1, 0, '--no-coverage');
    $_SERVER['argv'] = $argv;
});
`
