"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.traceJest = traceJest;
exports.traceWorker = traceWorker;
exports.writePreload = writePreload;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const execution_tracer_cjs_1 = require("./execution-tracer.cjs");
const jest_framework_cjs_1 = require("./jest-framework.cjs");
function traceJest(settings) {
    const tracer = new execution_tracer_cjs_1.ExecutionTracer(settings);
    for (const path of settings.frameworks ?? [])
        (0, jest_framework_cjs_1.interceptFramework)(path, async (environment, runFile, file) => {
            tracer.observeRealm(environment.global);
            try {
                return await runFile();
            }
            finally {
                tracer.finishFile(file, Object.keys(require.cache));
                tracer.restartProfiler();
            }
        });
}
function traceVitest(settings) {
    const tracer = new execution_tracer_cjs_1.ExecutionTracer(settings);
    const stopTimer = clearInterval;
    const timer = setInterval(() => {
        const state = Reflect.get(globalThis, '__vitest_worker__');
        if (!state)
            return;
        stopTimer(timer);
        if (state.ctx.files.length === 1)
            state.onCleanup?.(() => state.filepath && tracer.finishFile(state.filepath));
    }, 2).unref();
}
function traceNodeTest(settings) {
    const file = process.argv[1] ?? '';
    const tracer = new execution_tracer_cjs_1.ExecutionTracer(settings);
    const { emit } = process;
    process.emit = function (...args) {
        const result = Reflect.apply(emit, this, args);
        if (args[0] === 'exit')
            tracer.finishFile(file);
        return result;
    };
}
const TRACERS = { jest: traceJest, vitest: traceVitest, 'node --test': traceNodeTest };
function traceWorker(runner, settings) {
    process.execArgv = process.execArgv.filter((argument) => !argument.includes(__dirname));
    try {
        if (!process.env.NODE_V8_COVERAGE)
            TRACERS[runner](settings);
    }
    catch {
    }
}
function writePreload(runner, settings) {
    const path = (0, node_path_1.join)(__dirname, `preload-${process.pid}.cjs`);
    (0, node_fs_1.writeFileSync)(path, `require('./execution-workers.cjs').traceWorker(...${JSON.stringify([runner, settings])})\n`);
    return `--require=${path}`;
}
