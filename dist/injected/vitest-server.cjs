"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveVitest = serveVitest;
const node_fs_1 = require("node:fs");
const node_module_1 = require("node:module");
const node_path_1 = require("node:path");
const node_url_1 = require("node:url");
const node_recording_cjs_1 = require("./node-recording.cjs");
const probe_server_cjs_1 = require("./probe-server.cjs");
const vitest_reporter_cjs_1 = require("./vitest-reporter.cjs");
const vitest_shared_worker_cjs_1 = require("./vitest-shared-worker.cjs");
const vitest_worker_cjs_1 = require("./vitest-worker.cjs");
function writeSetupFile() {
    const path = (0, node_path_1.join)((0, node_path_1.dirname)(__dirname), 'vitest-setup.js');
    const script = JSON.stringify((0, node_path_1.join)(__dirname, 'vitest-worker.cjs'));
    (0, node_fs_1.writeFileSync)(path, `import { createRequire } from 'node:module'\ncreateRequire(${script})(${script}).prepareTestFile(globalThis)\n`);
    return path;
}
async function serveVitest(vitest, filters, directory, settings) {
    vitest.reporters.length = 0;
    const collected = (await vitest.specifications.getRelevantTestSpecifications(filters));
    const specifications = collected.filter(({ pool }) => pool !== 'typescript');
    if (specifications.some(({ pool }) => pool === 'browser'))
        return;
    const nodeApi = (0, node_module_1.createRequire)((0, node_path_1.join)(directory, 'package.json')).resolve('vitest/node');
    const workers = new vitest_shared_worker_cjs_1.SharedWorkerPool((await import((0, node_url_1.pathToFileURL)(nodeApi).href)));
    const setupFile = writeSetupFile();
    for (const specification of specifications) {
        const { config } = specification.project;
        config.isolate = true;
        if (config.setupFiles[0] !== setupFile)
            config.setupFiles = [setupFile, ...config.setupFiles];
        const poolRunner = workers.createPoolRunner(specification.pool);
        if (!poolRunner)
            continue;
        config.poolRunner = poolRunner;
        specification.pool = poolRunner.name;
    }
    const paths = new Map(specifications.map((entry) => [entry, (0, node_recording_cjs_1.resolveRealPath)(entry.moduleId)]));
    const listSpecifications = (path) => specifications.filter((entry) => paths.get(entry) === path);
    async function runFile(request) {
        (0, node_fs_1.writeFileSync)(vitest_worker_cjs_1.FILE_REQUEST_PATH, JSON.stringify(request));
        for (const specification of listSpecifications(request.path)) {
            const { unhandledErrors } = await vitest.runTestSpecifications([specification]);
            const hasError = unhandledErrors.length > 0 && !vitest.config.dangerouslyIgnoreUnhandledErrors;
            const failure = specification.testModule ? (0, vitest_reporter_cjs_1.findFailure)(specification.testModule) : [];
            if (failure || hasError)
                return failure ?? [];
        }
        return undefined;
    }
    await (0, probe_server_cjs_1.serveRequests)(settings.server, async (request) => {
        if (request.isFresh)
            await workers.stopWorker();
        await vitest.initializeGlobalSetup(request.files.flatMap(({ path }) => listSpecifications(path)));
        return (0, probe_server_cjs_1.runRequestedFiles)(request, (file) => runFile({ ...file, shouldBail: request.shouldBail, settings }));
    });
    await workers.stopWorker();
}
