"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attachResultListeners = attachResultListeners;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_util_1 = require("node:util");
const node_recording_cjs_1 = require("./node-recording.cjs");
const MAX_STDERR_LENGTH = 20_000;
function getStatus({ skip, todo, expectFailure }, hasPassed) {
    if (skip !== undefined || todo !== undefined || (expectFailure !== undefined && hasPassed))
        return 'skipped';
    return hasPassed ? 'passed' : 'failed';
}
function findErrorText(stderr) {
    return /^\w*Error\b[^]*/m.exec((0, node_util_1.stripVTControlCharacters)(stderr))?.[0];
}
function attachResultListeners(recording, stream, { isolation, files }) {
    const { cwd } = recording.state;
    const stderrByFile = new Map();
    const pendingResults = [];
    const addListener = (type, listener) => stream.on(type, (data) => recording.runGuarded(() => listener(data)));
    function findFile({ entryFile, file }) {
        if (isolation === 'script')
            return [...files][0] ?? null;
        return entryFile ?? (file && files.has(file) ? file : null);
    }
    function recordResult(data, hasPassed) {
        const { name, nesting, details } = data;
        const { error } = details;
        const status = getStatus(data, hasPassed);
        const children = pendingResults.splice(nesting + 1).flat();
        const message = status === 'failed' ? (0, node_recording_cjs_1.formatError)(error?.cause ?? error) : undefined;
        const hasOwnError = message !== undefined && error?.failureType !== 'subtestsFailed';
        const path = (0, node_path_1.resolve)(cwd, name);
        if (nesting === 0 && (files.has(path) || name === data.file)) {
            if (!hasOwnError)
                return;
            const errorText = findErrorText(stderrByFile.get(path) ?? '') ?? message;
            return recording.write({ type: 'error', file: findFile(data) ?? path, message: errorText });
        }
        const file = findFile(data);
        const results = (pendingResults[nesting] ??= []);
        if (details.type === 'suite') {
            if (hasOwnError)
                results.push({ type: 'error', file, message });
            for (const child of children) {
                results.push(child.type === 'test' ? { ...child, file, name: [name, ...child.name] } : { ...child, file });
            }
        }
        else {
            const subtests = children.filter((child) => child.type === 'test');
            const subtestCount = subtests.reduce((count, subtest) => count + 1 + (subtest.subtestCount ?? 0), 0);
            results.push({
                type: 'test',
                file,
                name: [name],
                status,
                durationMs: details.duration_ms,
                line: data.file === file ? data.line : undefined,
                message: message && !hasOwnError ? (children.find((child) => child.message)?.message ?? message) : message,
                subtestCount: subtestCount || undefined,
            });
        }
        if (nesting === 0)
            recording.writeAll(results.splice(0));
    }
    addListener('test:pass', (data) => recordResult(data, true));
    addListener('test:fail', (data) => recordResult(data, false));
    addListener('test:enqueue', ({ name, nesting, file }) => {
        if (nesting !== 0 || file !== (0, node_path_1.resolve)(cwd, name))
            return;
        if (isolation === 'script')
            return recording.writeUnsupported('a script that calls run() is not supported');
        files.add(file);
        recording.write({ type: 'files', files: [file] });
    });
    addListener('test:stderr', ({ file, message }) => {
        const path = (0, node_path_1.resolve)(cwd, file);
        stderrByFile.set(path, `${stderrByFile.get(path) ?? ''}${message}`.slice(-MAX_STDERR_LENGTH));
    });
    addListener('test:diagnostic', (data) => {
        if (isolation === 'process' || !/^Error: .* generated asynchronous activity/.test(data.message))
            return;
        recording.write({ type: 'error', file: findFile(data), message: data.message });
    });
    let isInterrupted = false;
    addListener('test:interrupted', () => (isInterrupted = true));
    addListener('test:summary', ({ file }) => {
        const isFileSummary = isolation === 'process' && file !== undefined;
        if (isFileSummary || isInterrupted || (0, node_fs_1.existsSync)((0, node_path_1.join)(__dirname, `early-exit-${process.pid}`)))
            return;
        recording.writeEnd();
    });
}
