"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attachResultListeners = attachResultListeners;
const node_recording_cjs_1 = require("./node-recording.cjs");
function attachResultListeners(recording, rootSuite) {
    const results = new Map();
    let hasRunEnded = false;
    function setResult(test, status, error) {
        const original = test.retriedTest?.() ?? test;
        const key = original.__mocha_id__ ?? original;
        if (results.get(key)?.message !== undefined)
            return;
        results.set(key, {
            type: 'test',
            file: test.file ?? null,
            name: test.titlePath(),
            status,
            durationMs: test.duration ?? undefined,
            message: status === 'failed' ? (0, node_recording_cjs_1.formatError)(error) : undefined,
            isRetried: test.currentRetry() > 0 || undefined,
        });
    }
    function recordFailure(runnable, error) {
        if (runnable.type === 'test')
            setResult(runnable, 'failed', error);
        else
            results.set(Symbol(), { type: 'error', file: runnable.file ?? null, message: (0, node_recording_cjs_1.formatError)(error) });
    }
    function markSkipped({ tests, suites }) {
        for (const test of tests)
            setResult(test, 'skipped');
        for (const suite of suites)
            markSkipped(suite);
    }
    function flushResults() {
        recording.runGuarded(() => recording.writeAll([...results.values()]));
        results.clear();
    }
    markSkipped(rootSuite);
    process.once('exit', flushResults);
    return {
        listenTo(runner) {
            runner.on('pass', (test) => recording.runGuarded(() => setResult(test, 'passed')));
            runner.on('pending', (test) => recording.runGuarded(() => setResult(test, 'skipped')));
            runner.on('fail', (runnable, error) => recording.runGuarded(() => recordFailure(runnable, error)));
            runner.on('end', () => (hasRunEnded = !runner._abort));
        },
        finish(isComplete) {
            flushResults();
            if (isComplete && hasRunEnded)
                recording.writeEnd();
        },
    };
}
