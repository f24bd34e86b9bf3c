"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_worker_threads_1 = require("node:worker_threads");
const loadTestsStream = () => require('./node-test-stream.cjs');
const loadNodeTest = () => require('./node-test.cjs');
const loadVitest = () => require('./vitest.cjs');
const loadJest = () => require('./jest.cjs');
const loadMocha = () => require('./mocha.cjs');
const loadCoverageTools = () => require('./node-coverage-tools.cjs');
const MODULE_PATCHES = [
    [/\/@jest\/core\/build\/(index|jest)\.js$/, (state, module) => loadJest().recordJest(state, module)],
    [/\/mocha\/lib\/cli\/run-helpers\.c?js$/, (state, module) => loadMocha().recordMocha(state, module)],
    [
        /\/(c8\/lib\/commands\/check-coverage|nyc\/index)\.js$/,
        (_, module) => loadCoverageTools().disableThresholds(module),
    ],
];
function ignoreErrors(action) {
    try {
        action();
    }
    catch {
    }
}
function interceptModules(state) {
    const prototype = Object.getPrototypeOf(module);
    const { load } = prototype;
    prototype.load = function (path) {
        const result = load.call(this, path);
        for (const [pattern, patchModule] of MODULE_PATCHES) {
            if (pattern.test(path))
                ignoreErrors(() => patchModule(state, this));
        }
        return result;
    };
}
function findVitestDirectory(script = '') {
    if (!/vitest(\.mjs)?$/.test(script))
        return null;
    const path = (0, node_fs_1.realpathSync)(script);
    return path.endsWith('/vitest/vitest.mjs') ? (0, node_path_1.dirname)(path) : null;
}
function registerRecorders() {
    const state = {
        execArgv: [...process.execArgv],
        args: process.argv.slice(1),
        cwd: process.cwd(),
        env: { ...process.env },
    };
    if (state.execArgv.includes('--test'))
        return loadNodeTest().recordTestRunner(state);
    const vitestDirectory = findVitestDirectory(state.args[0]);
    if (vitestDirectory)
        return loadVitest().recordVitest(state, vitestDirectory);
    interceptModules(state);
    loadTestsStream().interceptTestsStream('on', (stream) => loadNodeTest().recordTestScript(state, stream));
}
if (node_worker_threads_1.isMainThread)
    ignoreErrors(registerRecorders);
