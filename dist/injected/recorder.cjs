"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.createEventPath = exports.readTraceSettings = exports.readSelection = void 0;
exports.removeInjectedValues = removeInjectedValues;
exports.createEventWriter = createEventWriter;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const MAX_MESSAGE_LENGTH = 2000;
const readJson = (name) => JSON.parse((0, node_fs_1.readFileSync)((0, node_path_1.join)(__dirname, name), 'utf8'));
const readOptionalJson = (name) => ((0, node_fs_1.existsSync)((0, node_path_1.join)(__dirname, name)) ? readJson(name) : null);
const readSelection = () => readOptionalJson('selection.json');
exports.readSelection = readSelection;
const readTraceSettings = () => readOptionalJson('trace.json');
exports.readTraceSettings = readTraceSettings;
function removeInjectedValues(env) {
    for (const [name, text] of Object.entries(readJson('additions.json'))) {
        const value = env[name];
        if (!value?.includes(text))
            continue;
        const rest = value.replace(text, '');
        if (rest === '')
            delete env[name];
        else
            env[name] = rest;
    }
}
const createEventPath = () => (0, node_path_1.join)(__dirname, 'events', `${process.hrtime.bigint()}-${process.pid}.jsonl`);
exports.createEventPath = createEventPath;
function createEventWriter(path = (0, exports.createEventPath)()) {
    const truncateMessage = (key, value) => key === 'message' && typeof value === 'string' ? value.slice(0, MAX_MESSAGE_LENGTH) : value;
    return (...events) => {
        const descriptor = (0, node_fs_1.openSync)(path, 'a');
        try {
            (0, node_fs_1.writeFileSync)(descriptor, events.map((event) => `${JSON.stringify(event, truncateMessage)}\n`).join(''));
        }
        finally {
            (0, node_fs_1.closeSync)(descriptor);
        }
    };
}
