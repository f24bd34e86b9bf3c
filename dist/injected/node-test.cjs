"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordTestRunner = recordTestRunner;
exports.recordTestScript = recordTestScript;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_recording_cjs_1 = require("./node-recording.cjs");
const node_test_results_cjs_1 = require("./node-test-results.cjs");
const node_test_stream_cjs_1 = require("./node-test-stream.cjs");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
const worker_options_cjs_1 = require("./worker-options.cjs");
const loadTracing = () => require('./execution-workers.cjs');
const EVENT_PATH_VARIABLE = 'REPLAY_RECEIPT_EVENT_PATH';
const [MAJOR_VERSION = 0, MINOR_VERSION = 0] = process.versions.node.split('.').map(Number);
function getOptionValue({ execArgv, env }, namePattern) {
    const options = [env.NODE_OPTIONS, ...execArgv].join(' ');
    return [...options.matchAll(new RegExp(`--${namePattern}[= ](\\S+)`, 'g'))].at(-1)?.[1] ?? '';
}
function listTestFiles({ args, cwd }) {
    const extensions = process.features.typescript ? 'js,mjs,cjs,ts,mts,cts' : 'js,mjs,cjs';
    const defaultPattern = `**/{test,test/**/*,test-*,*[._-]test}.{${extensions}}`;
    const expandDirectory = (pattern) => MAJOR_VERSION >= 26 && (0, node_fs_1.statSync)((0, node_path_1.resolve)(cwd, pattern), { throwIfNoEntry: false })?.isDirectory()
        ? (0, node_path_1.join)(pattern, defaultPattern)
        : pattern;
    const patterns = args.length > 0 ? args.map(expandDirectory) : [defaultPattern];
    return (0, node_fs_1.globSync)(patterns, { cwd, exclude: (name) => name === 'node_modules' }).map((path) => (0, node_path_1.resolve)(cwd, path));
}
const escapeGlob = (path) => path.replace(/[*?[\]()]/g, '[$&]').replace(/[{}]/g, '?');
function restartProcess({ state, eventPath, selection }, args) {
    const execArgv = state.execArgv.filter((argument, index, all) => !argument.startsWith('--test-rerun-failures') && all[index - 1] !== '--test-rerun-failures');
    const overrides = ['--no-experimental-test-coverage', '--no-test-update-snapshots', '--no-watch'];
    if (selection?.ignoresShard)
        overrides.push('--test-shard=1/1');
    if (selection?.probes)
        overrides.push('--test-concurrency=1');
    process.chdir(state.cwd);
    const env = { ...state.env, [EVENT_PATH_VARIABLE]: eventPath };
    if (!process.execve)
        throw new Error('`process.execve` is not available on this platform.');
    process.execve(process.execPath, [process.execPath, ...execArgv, ...overrides, ...args], env);
}
function exitWithoutTests(recording) {
    recording.writeEnd();
    process.exit(0);
}
function startRecording(state, record) {
    const eventPath = state.env[EVENT_PATH_VARIABLE];
    delete process.env[EVENT_PATH_VARIABLE];
    const recording = new node_recording_cjs_1.Recording('node --test', state, eventPath);
    recording.runGuarded(() => {
        if (MAJOR_VERSION < 22 || (MAJOR_VERSION === 22 && MINOR_VERSION < 17)) {
            return recording.writeUnsupported(`Node.js ${process.versions.node} is older than 22.17`);
        }
        if (state.env.NODE_TEST_CONTEXT)
            return recording.writeUnsupported('a script that calls run() is not supported');
        if (!eventPath)
            recording.writeStart();
        record(recording, eventPath !== undefined);
    });
}
function injectWorkerScript(recording) {
    const traceSettings = getOptionValue(recording.state, 'test-global-setup') ? null : recording.traceSettings;
    (0, worker_options_cjs_1.addWorkerOptions)(({ envPairs = [] }) => envPairs.includes('NODE_TEST_CONTEXT=child-v8'), [
        `--require=${(0, node_path_1.join)(__dirname, 'node-test-worker.cjs')}`,
        ...(traceSettings ? [loadTracing().writePreload('node --test', traceSettings)] : []),
    ]);
}
function recordTestRunner(state) {
    startRecording(state, (recording, isRestarted) => {
        const isolation = getOptionValue(state, '(?:experimental-)?test-isolation') === 'none' ? 'none' : 'process';
        const isSharded = !['', '1/1'].includes(getOptionValue(state, 'test-shard'));
        const appliesSelection = recording.selection !== null && !isRestarted;
        const files = isSharded || appliesSelection || isolation === 'none' ? listTestFiles(state) : [];
        recording.write({ type: 'files', files, isSharded });
        if (appliesSelection) {
            const selectedFiles = files.filter((path) => recording.isSelected(path));
            if (selectedFiles.length === 0)
                exitWithoutTests(recording);
            const patterns = selectedFiles.map((path) => escapeGlob((0, node_path_1.relative)(state.cwd, path)));
            return restartProcess(recording, ['--', ...patterns]);
        }
        if (isolation === 'process')
            injectWorkerScript(recording);
        (0, node_test_stream_cjs_1.interceptTestsStream)('emit', (stream) => (0, node_test_results_cjs_1.attachResultListeners)(recording, stream, { isolation, files: new Set(files) }));
    });
}
function recordTestScript(state, stream) {
    if (node_recording_cjs_1.Recording.isActive)
        return;
    startRecording(state, (recording, isRestarted) => {
        const [script = ''] = state.args;
        if (!script.startsWith('/'))
            return recording.writeUnsupported('the tests are not in a script file');
        const file = (0, node_recording_cjs_1.resolveRealPath)(require.resolve(script));
        recording.write({ type: 'files', files: [file] });
        if (!recording.isSelected(file))
            exitWithoutTests(recording);
        const hasOverriddenOption = state.execArgv.some((argument) => /-test-(coverage|update-snapshots)/.test(argument));
        if (recording.selection && hasOverriddenOption && !isRestarted)
            restartProcess(recording, state.args);
        if (recording.selection?.probes)
            new probe_scopes_cjs_1.ScopeLog(recording.selection.probes).followTestsStream(stream, file);
        (0, node_test_results_cjs_1.attachResultListeners)(recording, stream, { isolation: 'script', files: new Set([file]) });
    });
}
