"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordVitest = recordVitest;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_url_1 = require("node:url");
const node_recording_cjs_1 = require("./node-recording.cjs");
const vitest_reporter_cjs_1 = require("./vitest-reporter.cjs");
const loadServer = () => require('./vitest-server.cjs');
const loadTracing = () => require('./execution-workers.cjs');
function applySelectionOptions(vitest, { ignoresShard, skippedTests }) {
    for (const { config } of [vitest, ...vitest.projects]) {
        Object.assign(config, { bail: 0, watch: false, changed: false });
        config.coverage.enabled = false;
        config.snapshotOptions.updateSnapshot = 'none';
        if (ignoresShard)
            config.shard = undefined;
    }
    vitest.snapshot.options.updateSnapshot = 'none';
    if (!skippedTests)
        return;
    const { configOverride, projects } = vitest;
    for (const config of configOverride.testNamePattern ? [configOverride] : projects.map((project) => project.config)) {
        const { source, flags } = config.testNamePattern ?? {};
        config.testNamePattern = new RegExp((0, node_recording_cjs_1.excludeFromPattern)(source, skippedTests), flags);
    }
}
function ignoreTypeErrors({ state }, ignoredFiles) {
    const catchError = state.catchError.bind(state);
    state.catchError = (error, type) => {
        if (type !== 'Unhandled Source Error' || !ignoredFiles.has(error?.stacks?.[0]?.file ?? ''))
            catchError(error, type);
    };
}
const TRACEABLE_POOLS = ['forks', 'threads'];
function traceExecutions(recording, vitest, specifications) {
    const configs = [vitest, ...vitest.projects].map(({ config }) => config);
    const isTraceable = ({ execArgv, isolate, globalSetup, coverage }) => execArgv !== undefined && isolate && globalSetup.length === 0 && !coverage.enabled;
    if (!recording.traceSettings || !configs.every(isTraceable))
        return;
    const preload = loadTracing().writePreload('vitest', recording.traceSettings);
    for (const config of new Set(configs))
        config.execArgv = [...(config.execArgv ?? []), preload];
    const untraced = specifications.filter(({ pool }) => !TRACEABLE_POOLS.includes(pool));
    recording.writeAll(untraced.map(({ moduleId }) => ({ type: 'execution', file: moduleId })));
}
function interceptCollection(recording, vitest, isSharded) {
    const { specifications, config } = vitest;
    const collect = specifications.getRelevantTestSpecifications.bind(specifications);
    specifications.getRelevantTestSpecifications = async (filters) => {
        const collected = await collect(filters);
        const files = collected.map(({ moduleId }) => moduleId);
        recording.runGuarded(() => recording.write({ type: 'files', files, isSharded }));
        recording.runGuarded(() => traceExecutions(recording, vitest, collected));
        if (!recording.selection)
            return collected;
        const selected = collected.filter(({ moduleId }) => recording.isSelected(moduleId));
        ignoreTypeErrors(vitest, new Set(files.filter((path) => !recording.isSelected(path))));
        if (selected.length === 0 || config.shard)
            config.passWithNoTests = true;
        return selected;
    };
}
function instrumentRun(recording, vitest) {
    const { config } = vitest;
    if (vitest.mode === 'benchmark' || config.cliOptions?.benchmarkOnly)
        return false;
    recording.writeStart();
    const isSharded = Boolean(config.shard);
    if (recording.selection)
        applySelectionOptions(vitest, recording.selection);
    if (config.watch) {
        recording.writeUnsupported('watch mode is not supported');
        return false;
    }
    interceptCollection(recording, vitest, isSharded);
    const options = {
        isSharded: Boolean(config.shard),
        ignoresUnhandledErrors: !!config.dangerouslyIgnoreUnhandledErrors,
    };
    vitest.reporters.push((0, vitest_reporter_cjs_1.createReporter)(recording, options));
    return true;
}
function interceptStart(recording, prototype, directory) {
    const { start } = prototype;
    prototype.start = async function (filters) {
        prototype.start = start;
        const isRecorded = recording.runGuarded(() => instrumentRun(recording, this));
        const serverSettings = recording.getServerSettings();
        if (serverSettings)
            return loadServer().serveVitest(this, filters, directory, serverSettings);
        try {
            return await start.call(this, filters);
        }
        catch (error) {
            if (isRecorded && error?.code !== 'VITEST_FILES_NOT_FOUND') {
                recording.runGuarded(() => recording.write({ type: 'error', file: null, message: (0, node_recording_cjs_1.formatError)(error) }));
            }
            throw error;
        }
    };
}
async function importVitestPrototype(directory) {
    const chunkDirectory = (0, node_path_1.join)(directory, 'dist', 'chunks');
    for (const name of (0, node_fs_1.readdirSync)(chunkDirectory).filter((name) => name.startsWith('cli-api.'))) {
        const chunk = (await import((0, node_url_1.pathToFileURL)((0, node_path_1.join)(chunkDirectory, name)).href));
        const vitestClass = Object.values(chunk).find((value) => typeof value === 'function' && value.name === 'Vitest');
        if (vitestClass)
            return vitestClass.prototype;
    }
    throw new Error(`no module in ${chunkDirectory} exports the Vitest class`);
}
function recordVitest(state, directory) {
    const recording = new node_recording_cjs_1.Recording('vitest', state);
    if (state.args.some((argument) => /^(--version|-v|--help|-h)$/.test(argument)))
        return;
    recording.recordStartupFailure();
    const attachAdapter = async () => {
        try {
            if (recording.checkVersion(directory, 3, 5))
                interceptStart(recording, await importVitestPrototype(directory), directory);
        }
        catch (error) {
            recording.recordFailure(error);
        }
    };
    setImmediate(() => void attachAdapter());
}
