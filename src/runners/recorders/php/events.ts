/** `events.php`: the protocol of `injected/events.d.ts`. */
export const EVENTS = String.raw`<?php
namespace ReplayReceipt;

final class Recorder {
    const MAX_MESSAGE_LENGTH = 2000;
    public static $selection, $files = [], $hasFailure = false, $isFinished = false;
    private static $startFields, $path, $hasTests = false;

    public static function initialize() {
        $directory = dirname(__DIR__);
        if (is_file("$directory/selection.json")) {
            self::$selection = json_decode(file_get_contents("$directory/selection.json"), true);
        }
        foreach (json_decode(file_get_contents("$directory/additions.json"), true) as $name => $text) {
            if (strpos((string) getenv($name), $text) === false) continue;
            $rest = str_replace($text, '', getenv($name));
            putenv($rest === '' ? $name : "$name=$rest");
            if ($rest === '') unset($_SERVER[$name], $_ENV[$name]);
            if (isset($_SERVER[$name])) $_SERVER[$name] = $rest;
            if (isset($_ENV[$name])) $_ENV[$name] = $rest;
        }
        // Only /proc has the interpreter's own options.
        $commandLine = @file_get_contents('/proc/self/cmdline');
        $arguments = $commandLine ? array_slice(explode("\0", $commandLine), 1, -1) : $_SERVER['argv'];
        $argv = array_merge([PHP_BINARY], $arguments);
        self::$startFields = ['runner' => 'PHPUnit', 'argv' => $argv, 'cwd' => getcwd(), 'env' => (object) getenv()];
        register_shutdown_function([self::class, 'handleShutdown']);
    }

    public static function write($type, array $fields = []) {
        if (!self::$path) {
            self::$path = dirname(__DIR__) . '/events/' . hrtime(true) . '-' . getmypid() . '.jsonl';
            self::write('start', self::$startFields);
        }
        if (isset($fields['message'])) {
            $fields['message'] = substr(preg_replace('/\e\[[\d;]*m/', '', $fields['message']), 0, self::MAX_MESSAGE_LENGTH);
            self::$hasFailure = true;
        }
        self::$hasTests = self::$hasTests || $type === 'test';
        self::$isFinished = $type === 'end';
        $line = json_encode(['type' => $type] + $fields, JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
        @file_put_contents(self::$path, $line, FILE_APPEND);
    }

    /** Turns an exception of the recorder into an event, so that the runner continues. */
    public static function reportErrors(callable $callback) {
        try {
            $callback();
        } catch (\Throwable $error) {
            self::write('unsupported', ['reason' => 'the PHPUnit recorder failed with ' . self::formatException($error)]);
        }
    }

    public static function formatException(\Throwable $error) {
        return (method_exists($error, 'getClassName') ? $error->getClassName() : get_class($error)) . ': ' . $error->getMessage();
    }

    /** An inherited test belongs to the file of the class that runs it. */
    public static function getTestId($className, $title) {
        $class = new \ReflectionClass($className);
        return ['file' => $class->getFileName(), 'name' => [$class->getShortName(), $title]];
    }

    /** Writes the collected files, and the tests that a filter deselects. Both arguments list test ids. */
    public static function writeCollection(array $loadedIds, array $selectedIds) {
        $files = array_unique(array_filter(array_merge(self::$files, array_column($loadedIds, 'file'))));
        self::write('files', ['files' => array_values($files)]);
        $selected = array_flip(array_map('serialize', $selectedIds));
        foreach ($loadedIds as $id) {
            if (!isset($selected[serialize($id)])) self::write('test', $id + ['status' => 'skipped']);
        }
    }

    public static function handleShutdown() {
        $error = error_get_last();
        if (!self::$isFinished && $error && $error['type'] & (E_ERROR | E_PARSE | E_COMPILE_ERROR)) {
            self::write('error', ['file' => null, 'message' => 'Fatal error: ' . $error['message']]);
        }
        // PHPUnit does not know of a file that the selection left out, or that failed to load.
        if (self::$selection && self::$isFinished && (self::$hasFailure || !self::$hasTests)) {
            register_shutdown_function(function () { exit(self::$hasFailure ? 1 : 0); });
        }
    }
}
`
