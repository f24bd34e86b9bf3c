"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FILE_REQUEST_PATH = void 0;
exports.prepareTestFile = prepareTestFile;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
exports.FILE_REQUEST_PATH = (0, node_path_1.join)(__dirname, 'file-request.json');
const readFile = node_fs_1.readFileSync;
let scopeLog;
const getTaskName = (task) => (task ? [...getTaskName(task.suite), task.name] : []);
function prepareTestFile(realm) {
    const { path, tests, shouldBail, settings } = JSON.parse(readFile(exports.FILE_REQUEST_PATH, 'utf8'));
    const log = (scopeLog ??= new probe_scopes_cjs_1.ScopeLog(settings));
    log.enterScope(path, [], realm);
    for (const id of Object.keys(require.cache))
        if (!/[\\/]node_modules[\\/]|\.node$/.test(id))
            delete require.cache[id];
    const isRequested = (0, probe_scopes_cjs_1.createTestFilter)(tests);
    let current = realm.__vitest_worker__.current;
    let hasFailed = false;
    Object.defineProperty(realm.__vitest_worker__, 'current', {
        configurable: true,
        get: () => current,
        set(task) {
            const previous = current;
            current = task;
            hasFailed ||= previous?.result?.state === 'fail';
            const name = task?.type === 'test' ? getTaskName(task) : null;
            if (task && name && ((hasFailed && shouldBail) || !isRequested(name)))
                task.mode = 'skip';
            else if (name || previous?.type === 'test')
                log.enterScope(path, name ?? [], realm);
        },
    });
}
