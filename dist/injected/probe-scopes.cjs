"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ScopeLog = void 0;
exports.createTestFilter = createTestFilter;
const node_fs_1 = require("node:fs");
const RUNTIME_KEY = Symbol.for('replay-receipt.probes');
const [readFile, write] = [node_fs_1.readFileSync, node_fs_1.writeSync];
class ScopeLog {
    settings;
    #descriptor;
    constructor(settings) {
        this.settings = settings;
        this.#descriptor = (0, node_fs_1.openSync)(settings.logPath, 'a');
    }
    enterScope(file, name = [], realm = globalThis) {
        const active = Number(readFile(this.settings.activePath, 'utf8'));
        const state = { active, seen: [], write: (text) => write(this.#descriptor, text) };
        state.write(`${JSON.stringify([file, ...name])}\n`);
        Reflect.set(realm, RUNTIME_KEY, state);
    }
    followTestsStream(stream, file) {
        const name = [];
        stream.on('test:dequeue', (data) => {
            name.splice(data.nesting, Infinity, data.name);
            this.enterScope(file, data.type === 'suite' ? [] : name);
        });
    }
}
exports.ScopeLog = ScopeLog;
function createTestFilter(tests) {
    const keys = new Set(tests?.map((name) => JSON.stringify(name)));
    return (name) => tests === null || keys.has(JSON.stringify(name));
}
