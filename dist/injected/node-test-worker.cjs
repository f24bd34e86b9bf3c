"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const node_test_stream_cjs_1 = require("./node-test-stream.cjs");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
process.execArgv = process.execArgv.filter((argument) => argument !== `--require=${__filename}`);
const entryFile = process.argv[1] ?? '';
const probes = (0, recorder_cjs_1.readSelection)()?.probes;
const scopeLog = probes && new probe_scopes_cjs_1.ScopeLog(probes);
scopeLog?.enterScope((0, node_fs_1.realpathSync)(entryFile));
(0, node_test_stream_cjs_1.interceptTestsStream)('on', (stream) => {
    for (const type of ['test:pass', 'test:fail'])
        stream.on(type, (data) => void (data.entryFile ??= entryFile));
    scopeLog?.followTestsStream(stream, (0, node_fs_1.realpathSync)(entryFile));
    let isFinished = false;
    stream.on('test:summary', () => (isFinished = true));
    const internals = process;
    const { reallyExit } = internals;
    internals.reallyExit = (code) => {
        try {
            if (!isFinished)
                (0, node_fs_1.writeFileSync)(`${__dirname}/early-exit-${process.ppid}`, '');
        }
        finally {
            reallyExit.call(process, code);
        }
    };
});
