"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveRequests = serveRequests;
exports.runRequestedFiles = runRequestedFiles;
const node_fs_1 = require("node:fs");
const node_net_1 = require("node:net");
const node_perf_hooks_1 = require("node:perf_hooks");
const node_readline_1 = require("node:readline");
async function serveRequests({ requestPath, responsePath }, handleRequest) {
    const fd = (0, node_fs_1.openSync)(requestPath, node_fs_1.constants.O_RDONLY | node_fs_1.constants.O_NONBLOCK);
    for await (const line of (0, node_readline_1.createInterface)({ input: new node_net_1.Socket({ fd, writable: false }) })) {
        (0, node_fs_1.appendFileSync)(responsePath, `${JSON.stringify(await handleRequest(JSON.parse(line)))}\n`);
    }
}
async function runRequestedFiles({ files, shouldBail }, runFile) {
    const responses = [];
    for (const file of files) {
        const startMs = node_perf_hooks_1.performance.now();
        const failure = await runFile(file);
        responses.push({ path: file.path, durationMs: node_perf_hooks_1.performance.now() - startMs, failure });
        if (failure && shouldBail)
            break;
    }
    return { files: responses };
}
