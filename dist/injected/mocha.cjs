"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordMocha = recordMocha;
const node_path_1 = require("node:path");
const mocha_results_cjs_1 = require("./mocha-results.cjs");
const node_recording_cjs_1 = require("./node-recording.cjs");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
function applySelectionOptions(mocha, options) {
    mocha.parallelMode(false);
    for (const target of [options, mocha.options]) {
        Object.assign(target, { bail: false, failZero: false, parallel: false, watch: false });
    }
}
function disableBail(suite) {
    suite.bail(false);
    for (const child of suite.suites)
        disableBail(child);
}
function removeTests(suite, names) {
    suite.tests = suite.tests.filter((test) => !names.has(JSON.stringify(test.titlePath())));
    for (const child of suite.suites)
        removeTests(child, names);
}
async function loadFiles(recording, mocha, loadFilesAsync) {
    const { files, suite } = mocha;
    let errorCount = 0;
    for (const file of files) {
        const [suiteCount, testCount] = [suite.suites.length, suite.tests.length];
        mocha.files = [file];
        try {
            await loadFilesAsync();
        }
        catch (error) {
            recording.runGuarded(() => recording.write({ type: 'error', file, message: (0, node_recording_cjs_1.formatError)(error) }));
            if (!recording.selection)
                throw error;
            console.error(`Cannot load ${file}:`, error);
            errorCount++;
            suite.suites.length = suiteCount;
            suite.tests.length = testCount;
            suite.setMaxListeners(0);
            mocha.ui(mocha.options.ui);
        }
    }
    mocha.files = files;
    return errorCount;
}
function logScopes(runner, settings) {
    const log = new probe_scopes_cjs_1.ScopeLog(settings);
    runner.on('suite', ({ file }) => file && log.enterScope((0, node_recording_cjs_1.resolveRealPath)(file)));
    runner.on('test', (test) => test.file && log.enterScope((0, node_recording_cjs_1.resolveRealPath)(test.file), test.titlePath()));
}
function instrumentRun(recording, mocha, options) {
    if (recording.selection)
        applySelectionOptions(mocha, options);
    if (options.watch)
        return recording.writeUnsupported('watch mode is not supported');
    const setupFiles = new Set(options.file?.map((path) => (0, node_path_1.resolve)(path)));
    const writeFiles = () => recording.write({ type: 'files', files: mocha.files.filter((path) => !setupFiles.has(path)) });
    const loadFilesAsync = mocha.loadFilesAsync.bind(mocha);
    const run = mocha.run.bind(mocha);
    let loadErrorCount = 0;
    mocha.loadFilesAsync = async () => {
        recording.runGuarded(writeFiles);
        mocha.files = mocha.files.filter((path) => setupFiles.has(path) || recording.isSelected(path));
        loadErrorCount = await loadFiles(recording, mocha, loadFilesAsync);
        if (!recording.selection)
            return;
        disableBail(mocha.suite);
        removeTests(mocha.suite, new Set(recording.selection.skippedTests?.map((name) => JSON.stringify(name))));
    };
    mocha.run = (onFinish) => {
        recording.runGuarded(writeFiles);
        const results = recording.runGuarded(() => (0, mocha_results_cjs_1.attachResultListeners)(recording, mocha.suite));
        const runner = run((failureCount) => {
            recording.runGuarded(() => results?.finish(!mocha.options.bail || failureCount === 0));
            onFinish(failureCount + loadErrorCount);
        });
        recording.runGuarded(() => results?.listenTo(runner));
        if (recording.selection?.probes)
            logScopes(runner, recording.selection.probes);
        return runner;
    };
}
function recordMocha(state, helpersModule) {
    const helpers = helpersModule.exports;
    const { handleRequires, runMocha } = helpers;
    let recording;
    helpers.handleRequires = (...args) => {
        if (!node_recording_cjs_1.Recording.isActive) {
            recording = new node_recording_cjs_1.Recording('mocha', state);
            recording.recordStartupFailure();
        }
        return handleRequires(...args);
    };
    helpers.runMocha = (mocha, options) => {
        const current = recording;
        recording = undefined;
        current?.runGuarded(() => {
            if (options.dryRun || !current.checkVersion((0, node_path_1.resolve)((0, node_path_1.dirname)(helpersModule.filename), '../..'), 10, 12))
                return;
            current.writeStart();
            instrumentRun(current, mocha, options);
        });
        return runMocha(mocha, options);
    };
}
