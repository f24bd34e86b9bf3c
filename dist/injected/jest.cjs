"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordJest = recordJest;
const node_module_1 = require("node:module");
const node_path_1 = require("node:path");
const jest_results_cjs_1 = require("./jest-results.cjs");
const node_recording_cjs_1 = require("./node-recording.cjs");
const worker_options_cjs_1 = require("./worker-options.cjs");
const loadServer = () => require('./jest-server.cjs');
const loadTracing = () => require('./execution-workers.cjs');
const LISTING_OPTIONS = ['listTests', 'collectTests', 'showConfig', 'clearCache'];
function applySelectionOptions(globalConfig, { ignoresShard, probes, skippedTests }) {
    const pattern = globalConfig.testNamePattern;
    return Object.freeze({
        ...globalConfig,
        bail: 0,
        collectCoverage: false,
        onlyChanged: false,
        onlyFailures: false,
        passWithNoTests: true,
        shard: ignoresShard ? undefined : globalConfig.shard,
        testNamePattern: skippedTests ? (0, node_recording_cjs_1.excludeFromPattern)(pattern, skippedTests) : pattern,
        updateSnapshot: 'none',
        ...(probes && { maxWorkers: 1, runInBand: true, workerIdleMemoryLimit: undefined, reporters: [], silent: true }),
    });
}
function interceptCollection(recording, { SearchSource: { prototype } }, isSharded) {
    const { getTestPaths } = prototype;
    let fileCount = null;
    prototype.getTestPaths = async function (...args) {
        const result = await getTestPaths.apply(this, args);
        recording.runGuarded(() => recording.write({ type: 'files', files: result.tests.map(({ path }) => path), isSharded }));
        const tests = result.tests.filter(({ path }) => recording.isSelected(path));
        fileCount = (fileCount ?? 0) + tests.length;
        return { ...result, tests };
    };
    const recordEmptyRun = () => fileCount === 0 && recording.runGuarded(() => recording.writeEnd());
    process.once('exit', recordEmptyRun);
    return () => {
        prototype.getTestPaths = getTestPaths;
        process.off('exit', recordEmptyRun);
    };
}
function traceExecutions({ traceSettings, selection }, tests, globalConfig) {
    const configs = tests.map(({ context }) => context.config);
    const isTraceable = configs.every(({ runner, globalSetup }) => runner.includes('/jest-runner/') && !globalSetup);
    const hasConflict = globalConfig.detectLeaks || (globalConfig.collectCoverage && !selection);
    if (!traceSettings || !isTraceable || globalConfig.globalSetup || hasConflict)
        return;
    const settings = { ...traceSettings, frameworks: [...new Set(configs.map(({ testRunner }) => testRunner))] };
    const preload = loadTracing().writePreload('jest', settings);
    loadTracing().traceJest(settings);
    (0, worker_options_cjs_1.addWorkerOptions)(({ args }) => args.some((argument) => /\/jest-worker\/.*Child\.js$/.test(argument)), [preload]);
}
async function instrumentRun(recording, core, globalConfig) {
    const unusedConfig = { ...globalConfig, reporters: [], collectCoverage: false, notify: false };
    const prototype = Object.getPrototypeOf(await core.createTestScheduler(unusedConfig, {}));
    const restoreCollection = interceptCollection(recording, core, Boolean(globalConfig.shard));
    const majorVersion = Number.parseInt(core.getVersion());
    const { scheduleTests } = prototype;
    prototype.scheduleTests = async function (...args) {
        prototype.scheduleTests = scheduleTests;
        restoreCollection();
        const serverSettings = recording.getServerSettings();
        if (serverSettings) {
            const [tests, watcher] = args;
            const runTest = async (test) => (await this.scheduleTests([test], watcher)).testResults;
            await loadServer().serveJest(tests, runTest, serverSettings);
            return this.scheduleTests([], watcher);
        }
        const onTestFileResult = (_test, result) => recording.runGuarded(() => (0, jest_results_cjs_1.recordFileResult)(recording, result, majorVersion));
        recording.runGuarded(() => this.addReporter({ onTestFileResult, getLastError: () => undefined }));
        recording.runGuarded(() => traceExecutions(recording, args[0], globalConfig));
        const results = await scheduleTests.apply(this, args);
        if (!results.wasInterrupted)
            recording.runGuarded(() => recording.writeEnd());
        return results;
    };
}
function recordJest(state, coreModule) {
    const jestConfig = (0, node_module_1.createRequire)(coreModule.filename)('jest-config');
    const { readConfigs } = jestConfig;
    jestConfig.readConfigs = async (argv, ...args) => {
        if (node_recording_cjs_1.Recording.isActive || LISTING_OPTIONS.some((name) => argv[name]))
            return readConfigs(argv, ...args);
        const recording = new node_recording_cjs_1.Recording('jest', state);
        const { selection } = recording;
        const isSupported = recording.runGuarded(() => {
            recording.writeStart();
            return recording.checkVersion((0, node_path_1.dirname)((0, node_path_1.dirname)(coreModule.filename)), 27, 30);
        });
        if (!isSupported)
            return readConfigs(argv, ...args);
        if (selection)
            Object.assign(argv, { watch: false, watchAll: false });
        const configs = await readConfigs(argv, ...args);
        const { globalConfig } = configs;
        try {
            if (globalConfig.watch || globalConfig.watchAll)
                recording.writeUnsupported('watch mode is not supported');
            else
                await instrumentRun(recording, coreModule.exports, globalConfig);
        }
        catch (error) {
            recording.recordFailure(error);
        }
        return selection ? { ...configs, globalConfig: applySelectionOptions(globalConfig, selection) } : configs;
    };
}
