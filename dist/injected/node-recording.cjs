"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Recording = void 0;
exports.formatError = formatError;
exports.resolveRealPath = resolveRealPath;
exports.excludeFromPattern = excludeFromPattern;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_util_1 = require("node:util");
const recorder_cjs_1 = require("./recorder.cjs");
const EVENTS_PER_WRITE = 1000;
function formatError(error) {
    const { name, message, stack } = Object(error);
    const type = /^\w+Error\b/.exec(String(stack))?.[0] ?? name ?? 'Error';
    return (0, node_util_1.stripVTControlCharacters)(typeof message === 'string' ? `${type}: ${message}` : String(error));
}
function resolveRealPath(path) {
    try {
        return node_fs_1.realpathSync.native(path);
    }
    catch {
        return path;
    }
}
function excludeFromPattern(pattern, skippedTests) {
    const escapePart = (part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const names = skippedTests.map((name) => name.map(escapePart).join('(?: >)? '));
    return `^(?! ?(?:${names.join('|')})$)[^]*?(?:${pattern ?? ''})`;
}
class Recording {
    runner;
    state;
    eventPath;
    static isActive = false;
    #hasStarted = false;
    selection = (0, recorder_cjs_1.readSelection)();
    write;
    traceSettings;
    #selectedFiles = new Set(this.selection?.files);
    constructor(runner, state, eventPath = (0, recorder_cjs_1.createEventPath)()) {
        this.runner = runner;
        this.state = state;
        this.eventPath = eventPath;
        this.write = (0, recorder_cjs_1.createEventWriter)(eventPath);
        const settings = process.env.NODE_V8_COVERAGE ? null : (0, recorder_cjs_1.readTraceSettings)();
        this.traceSettings = settings && { ...settings, eventPath };
        Recording.isActive = true;
        (0, recorder_cjs_1.removeInjectedValues)(process.env);
    }
    recordStartupFailure() {
        process.once('exit', (code) => code !== 0 && !this.#hasStarted && this.runGuarded(() => this.writeStart()));
    }
    checkVersion(directory, oldest, latest) {
        const { version } = JSON.parse((0, node_fs_1.readFileSync)((0, node_path_1.join)(directory, 'package.json'), 'utf8'));
        const major = Number.parseInt(version);
        if (major >= oldest && major <= latest)
            return true;
        this.writeUnsupported(`version ${version} is outside the supported major versions, ${oldest} to ${latest}`);
        return false;
    }
    writeAll(events) {
        for (let index = 0; index < events.length; index += EVENTS_PER_WRITE) {
            this.write(...events.slice(index, index + EVENTS_PER_WRITE));
        }
    }
    writeEnd() {
        Recording.isActive = false;
        this.write({ type: 'end' });
    }
    writeStart() {
        this.#hasStarted = true;
        const { execArgv, args, cwd } = this.state;
        const env = { ...this.state.env };
        (0, recorder_cjs_1.removeInjectedValues)(env);
        this.write({ type: 'start', runner: this.runner, argv: [process.execPath, ...execArgv, ...args], cwd, env });
    }
    writeUnsupported(reason) {
        this.write({ type: 'unsupported', reason: `${this.runner}: ${reason}` });
    }
    getServerSettings() {
        const probes = this.selection?.probes;
        return probes?.server ? { ...probes, server: probes.server } : null;
    }
    isSelected(path) {
        return !this.selection || this.#selectedFiles.has(resolveRealPath(path));
    }
    recordFailure(error) {
        try {
            this.writeUnsupported(`the recorder failed with ${formatError(error)}`);
        }
        catch {
        }
    }
    runGuarded(action) {
        try {
            return action();
        }
        catch (error) {
            this.recordFailure(error);
            return undefined;
        }
    }
}
exports.Recording = Recording;
