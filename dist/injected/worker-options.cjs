"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.addWorkerOptions = addWorkerOptions;
const node_child_process_1 = require("node:child_process");
function addWorkerOptions(isWorker, options) {
    const prototype = node_child_process_1.ChildProcess.prototype;
    const { spawn } = prototype;
    prototype.spawn = function (spawnOptions) {
        if (isWorker(spawnOptions)) {
            const [program = '', ...args] = spawnOptions.args.filter((argument) => !argument.includes(__dirname));
            spawnOptions.args = [program, ...options, ...args];
        }
        return spawn.call(this, spawnOptions);
    };
}
