/** `tracer.php`: the recorder for the event system of PHPUnit 10 and later. */
export const TRACER = String.raw`<?php
namespace ReplayReceipt;

use PHPUnit\Event\{Event, Facade, Test, TestRunner, TestSuite};

final class Tracer implements \PHPUnit\Event\Tracer\Tracer {
    private $loadedIds = [], $pendingId = null, $fields = [], $startTime = 0;

    public function trace(Event $event): void {
        Recorder::reportErrors(fn () => $this->recordEvent($event));
    }

    private function getTestId($test) {
        if ($test->isTestMethod()) return Recorder::getTestId($test->className(), $test->name());
        return ['file' => $test->file(), 'name' => [basename($test->file())]];
    }

    private function collectIds($suite) {
        return array_map($this->getTestId(...), $suite->tests()->asArray());
    }

    private function formatThrowable($throwable) {
        return $throwable->className() . ': ' . $throwable->message();
    }

    private function recordEvent(Event $event) {
        if ($event instanceof TestSuite\Loaded) $this->loadedIds = $this->collectIds($event->testSuite());
        elseif ($event instanceof TestRunner\ExecutionStarted) {
            Recorder::writeCollection($this->loadedIds, $this->collectIds($event->testSuite()));
        } elseif ($event instanceof Test\PreparationStarted) $this->setResult($event, []);
        elseif ($event instanceof Test\Passed) $this->setResult($event, ['status' => 'passed']);
        elseif ($event instanceof Test\Skipped || $event instanceof Test\MarkedIncomplete) {
            $this->setResult($event, ['status' => 'skipped']);
        } elseif ($event instanceof Test\Failed || $event instanceof Test\Errored) {
            $this->setResult($event, ['status' => 'failed', 'message' => $this->formatThrowable($event->throwable())]);
        } elseif ($event instanceof Test\Finished || $event instanceof TestSuite\Finished) $this->flushResult();
        elseif ($event instanceof TestSuite\Skipped) {
            foreach ($this->collectIds($event->testSuite()) as $id) Recorder::write('test', $id + ['status' => 'skipped']);
        } elseif ($event instanceof Test\PhpunitErrorTriggered) {
            Recorder::write('error', ['file' => $this->getTestId($event->test())['file'], 'message' => $event->message()]);
        } elseif (preg_match('/(BeforeFirst|AfterLast)TestMethod(Errored|Failed)$/', $event::class)) {
            $file = Recorder::getTestId($event->testClassName(), '')['file'];
            Recorder::write('error', ['file' => $file, 'message' => $this->formatThrowable($event->throwable())]);
        } elseif ($event instanceof TestRunner\ExecutionFinished) {
            $this->flushResult();
            Recorder::write('end');
        }
    }

    /** A test that ends in its set-up gets no Finished event, so the next test flushes its result. */
    private function setResult($event, array $fields) {
        $id = $this->getTestId($event->test());
        if ($id !== $this->pendingId) {
            $this->flushResult();
            [$this->pendingId, $this->startTime] = [$id, hrtime(true)];
        }
        if (!isset($this->fields['message'])) $this->fields = $fields;
    }

    private function flushResult() {
        if ($this->fields) {
            Recorder::write('test', $this->pendingId + $this->fields + ['durationMs' => (hrtime(true) - $this->startTime) / 1e6]);
        }
        [$this->pendingId, $this->fields] = [null, []];
    }
}

Facade::instance()->registerTracer(new Tracer());
`
