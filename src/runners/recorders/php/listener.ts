/** `listener.php`: the recorder for PHPUnit 9. */
export const LISTENER = String.raw`<?php
namespace ReplayReceipt;

use PHPUnit\Framework\{AssertionFailedError, Test, TestCase, TestListener, TestListenerDefaultImplementation, TestSuite};
use PHPUnit\TextUI\XmlConfiguration\Extension;

final class Command extends \PHPUnit\TextUI\Command {
    protected function handleArguments(array $argv): void {
        parent::handleArguments($argv);
        $this->arguments['listeners'][] = new Listener();
        $this->arguments['extensions'][] = new Extension(RunHooks::class, '', []);
        foreach (Recorder::$selection ? ['Defect', 'Error', 'Failure', 'Warning', 'Incomplete', 'Risky', 'Skipped'] : [] as $name) {
            $this->arguments["stopOn$name"] = false;
        }
    }
}

/** Listeners are not called if no test is left to run, but hooks are. */
final class RunHooks implements \PHPUnit\Runner\AfterLastTestHook {
    public function executeAfterLastTest(): void {
        Recorder::write('files', ['files' => Recorder::$files]);
        Recorder::write('end');
    }
}

final class Listener implements TestListener {
    use TestListenerDefaultImplementation;

    private $isStarted = false, $fields = [], $isInTest = false;

    /** Returns null for a placeholder, such as that of a failed data provider or of a class without tests. */
    private function getTestId(Test $test) {
        if (!$test instanceof TestCase) return ['file' => realpath($test->toString()) ?: null, 'name' => [basename($test->toString())]];
        if (strpos(get_class($test), 'PHPUnit\Framework\\') !== 0) return Recorder::getTestId($test, $test->getName());
        $parts = explode('::', $test->getName(), 2);
        return count($parts) === 2 && class_exists($parts[0], false) ? Recorder::getTestId(...$parts) : null;
    }

    private function collectIds(TestSuite $suite, $isFiltered, array &$ids = []) {
        foreach ($isFiltered ? $suite : $suite->tests() as $test) {
            if ($test instanceof TestSuite) $this->collectIds($test, $isFiltered, $ids);
            elseif ($id = $this->getTestId($test)) $ids[] = $id;
        }
        return $ids;
    }

    public function startTestSuite(TestSuite $suite): void {
        if ($this->isStarted) return;
        $this->isStarted = true;
        Recorder::reportErrors(function () use ($suite) {
            Recorder::writeCollection($this->collectIds($suite, false), $this->collectIds($suite, true));
        });
    }

    public function startTest(Test $test): void {
        $this->fields = [];
        $this->isInTest = true;
    }

    public function addError(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'failed', 'message' => Recorder::formatException($error)]);
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void {
        $this->addError($test, $error, $time);
    }

    public function addSkippedTest(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'skipped']);
    }

    public function addIncompleteTest(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'skipped']);
    }

    private function setResult(Test $test, array $fields) {
        $this->fields = $fields;
        if (!$this->isInTest) $this->endTest($test, 0);
    }

    public function endTest(Test $test, float $time): void {
        $this->isInTest = false;
        Recorder::reportErrors(function () use ($test, $time) {
            $id = $this->getTestId($test);
            if ($id) Recorder::write('test', $id + $this->fields + ['status' => 'passed', 'durationMs' => $time * 1000]);
            elseif (isset($this->fields['message'])) Recorder::write('error', ['file' => null, 'message' => $this->fields['message']]);
        });
    }
}
`
