"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findFailure = findFailure;
exports.createReporter = createReporter;
const node_recording_cjs_1 = require("./node-recording.cjs");
const OBSOLETE_SNAPSHOT_ERROR = /^Error: Obsolete snapshots found/;
function findFailure(suite) {
    for (const child of suite.children) {
        const failure = child.type === 'test' ? (child.result().state === 'failed' ? [] : null) : findFailure(child);
        if (failure)
            return failure.length > 0 || child.type === 'test' ? [child.name, ...failure] : [];
    }
    return suite.errors().some((error) => !OBSOLETE_SNAPSHOT_ERROR.test((0, node_recording_cjs_1.formatError)(error))) ? [] : null;
}
function createReporter(recording, { isSharded, ignoresUnhandledErrors }) {
    const recordedModules = new Set();
    let specificationCount = 0;
    let hasPendingTests = false;
    function* listEvents(file, suite, suiteNames) {
        for (const message of suite.errors().map(node_recording_cjs_1.formatError)) {
            if (!recording.selection || !OBSOLETE_SNAPSHOT_ERROR.test(message))
                yield { type: 'error', file, message };
        }
        for (const child of suite.children) {
            const name = [...suiteNames, child.name];
            if (child.type !== 'test') {
                yield* listEvents(file, child, name);
                continue;
            }
            const { state, errors } = child.result();
            if (state === 'pending') {
                hasPendingTests = true;
                continue;
            }
            const diagnostic = child.diagnostic();
            yield {
                type: 'test',
                file,
                name,
                status: state === 'passed' && child.options.fails ? 'skipped' : state,
                durationMs: Number.isFinite(diagnostic?.duration) ? diagnostic?.duration : undefined,
                line: child.location?.line,
                message: state === 'failed' && errors?.length ? (0, node_recording_cjs_1.formatError)(errors[0]) : undefined,
                isRetried: diagnostic?.retryCount ? true : undefined,
            };
        }
    }
    function recordModule(testModule) {
        if (recordedModules.has(testModule))
            return;
        recordedModules.add(testModule);
        hasPendingTests ||= ['queued', 'pending'].includes(testModule.state());
        recording.writeAll([...listEvents(testModule.moduleId, testModule, [])]);
    }
    function recordRunEnd(testModules, unhandledErrors, reason) {
        for (const testModule of testModules)
            recordModule(testModule);
        for (const error of ignoresUnhandledErrors ? [] : unhandledErrors) {
            const file = error?.VITEST_TEST_PATH ?? null;
            recording.write({ type: 'error', file, message: (0, node_recording_cjs_1.formatError)(error) });
        }
        const hasMissingModules = !isSharded && testModules.length < specificationCount;
        if (reason !== 'interrupted' && !hasPendingTests && !hasMissingModules)
            recording.writeEnd();
    }
    return {
        onTestRunStart: (specifications) => void (specificationCount = specifications.length),
        onTestModuleEnd: (testModule) => recording.runGuarded(() => recordModule(testModule)),
        onTestRunEnd: (...args) => recording.runGuarded(() => recordRunEnd(...args)),
    };
}
