"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveJest = serveJest;
const builtin_snapshot_cjs_1 = require("./builtin-snapshot.cjs");
const jest_framework_cjs_1 = require("./jest-framework.cjs");
const node_recording_cjs_1 = require("./node-recording.cjs");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
const probe_server_cjs_1 = require("./probe-server.cjs");
const RETRY_TIMES = Symbol.for('RETRY_TIMES');
const getTestName = ({ name, parent }) => (parent ? [...getTestName(parent), name] : []);
async function serveJest(tests, runTest, settings) {
    const frameworks = new Set(tests.map(({ context }) => context.config.testRunner));
    if (![...frameworks].every((path) => path.includes('jest-circus')))
        return;
    const log = new probe_scopes_cjs_1.ScopeLog(settings);
    let current;
    function runWithScopes(environment, runFile) {
        const { path, tests: names, shouldBail } = current;
        const handleTestEvent = environment.handleTestEvent?.bind(environment);
        const isRequested = (0, probe_scopes_cjs_1.createTestFilter)(names);
        let previous;
        let hasFailed = false;
        environment.handleTestEvent = (event, state) => {
            const { name, test } = event;
            if (name === 'test_start' && test) {
                hasFailed ||= !!previous?.errors.length && !Reflect.get(environment.global, RETRY_TIMES);
                previous = test;
                if ((hasFailed && shouldBail) || !isRequested(getTestName(test)))
                    test.mode = 'skip';
                else
                    log.enterScope(path, getTestName(test), environment.global);
            }
            else if (name === 'test_done')
                log.enterScope(path, [], environment.global);
            return handleTestEvent?.(event, state);
        };
        return runFile();
    }
    for (const path of frameworks)
        (0, jest_framework_cjs_1.interceptFramework)(path, runWithScopes);
    const paths = new Map(tests.map((test) => [test, (0, node_recording_cjs_1.resolveRealPath)(test.path)]));
    const restoreBuiltins = (0, builtin_snapshot_cjs_1.snapshotBuiltins)();
    async function runFile(path) {
        restoreBuiltins();
        log.enterScope(path);
        for (const test of tests.filter((candidate) => paths.get(candidate) === path)) {
            for (const { testResults, testExecError } of await runTest(test)) {
                const failed = testResults.find(({ status }) => status === 'failed');
                if (failed || testExecError)
                    return failed ? [...failed.ancestorTitles, failed.title] : [];
            }
        }
        return undefined;
    }
    await (0, probe_server_cjs_1.serveRequests)(settings.server, (request) => (0, probe_server_cjs_1.runRequestedFiles)(request, (file) => {
        current = { ...file, shouldBail: request.shouldBail };
        return runFile(file.path);
    }));
}
