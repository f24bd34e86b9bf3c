"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.BuildError = void 0;
exports.serveBinaries = serveBinaries;
const node_child_process_1 = require("node:child_process");
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_perf_hooks_1 = require("node:perf_hooks");
const probe_scopes_cjs_1 = require("./probe-scopes.cjs");
const probe_server_cjs_1 = require("./probe-server.cjs");
class BuildError extends Error {
}
exports.BuildError = BuildError;
const computeAttributionLimitMs = (durationMs) => 3 * durationMs + 10_000;
class BinaryServer {
    settings;
    builder;
    #directory;
    #newPaths = new Set();
    constructor(settings, builder, invocationKey) {
        this.settings = settings;
        this.builder = builder;
        this.#directory = (0, node_path_1.join)((0, node_path_1.dirname)(settings.logPath), hashText(invocationKey));
    }
    async handleRequest(request) {
        try {
            if (request.files.length > 0)
                return await this.#runFiles(request);
            (0, node_fs_1.rmSync)(this.#directory, { recursive: true, force: true });
            return { files: [], compiledIds: this.builder.buildProject?.(this.#cache) };
        }
        catch (error) {
            if (error instanceof BuildError)
                return { files: [], buildError: error.message };
            throw error;
        }
    }
    #cache = (key, compute) => {
        const path = (0, node_path_1.join)(this.#directory, `${hashText(key)}.json`);
        (0, node_fs_1.mkdirSync)(this.#directory, { recursive: true });
        if (!(0, node_fs_1.existsSync)(path))
            (0, node_fs_1.writeFileSync)(path, JSON.stringify(compute(this.#directory)));
        return JSON.parse((0, node_fs_1.readFileSync)(path, 'utf8'));
    };
    #getPrograms(path) {
        return this.#cache(`file ${path}`, () => {
            this.#enterScope(path);
            this.#newPaths.add(path);
            return this.builder.buildFile(path, this.#cache);
        });
    }
    async #runFiles(request) {
        const { logPath } = this.settings;
        this.#newPaths.clear();
        for (const { path } of request.files)
            this.#getPrograms(path);
        const pointsByPath = new Map();
        const response = await (0, probe_server_cjs_1.runRequestedFiles)(request, (file) => {
            const offset = this.#enterScope(file.path);
            const hasPassed = this.#runTests(file);
            if (hasPassed && this.#newPaths.has(file.path)) {
                pointsByPath.set(file.path, this.#readLog(offset));
                (0, node_fs_1.truncateSync)(logPath, offset);
            }
            return Promise.resolve(hasPassed ? undefined : []);
        });
        for (const { path, durationMs } of response.files) {
            const points = pointsByPath.get(path) ?? [];
            if (points.length > 0)
                this.#attributePoints(path, points, durationMs);
        }
        return response;
    }
    #attributePoints(path, points, durationMs) {
        const { logPath } = this.settings;
        const tests = this.#getPrograms(path).flatMap((program) => program.tests);
        const deadline = node_perf_hooks_1.performance.now() + computeAttributionLimitMs(durationMs);
        const offset = (0, node_fs_1.statSync)(logPath).size;
        for (const { name } of tests) {
            if (node_perf_hooks_1.performance.now() > deadline) {
                (0, node_fs_1.truncateSync)(logPath, offset);
                break;
            }
            this.#enterScope(path, name);
            if (tests.length > 1)
                this.#runTests({ path, tests: [name] });
            else
                (0, node_fs_1.appendFileSync)(logPath, points.join(''));
        }
        const attributed = new Set(this.#readLog(offset));
        this.#enterScope(path);
        (0, node_fs_1.appendFileSync)(logPath, points.filter((point) => !attributed.has(point)).join(''));
    }
    #runTests({ path, tests }) {
        const isSelected = (0, probe_scopes_cjs_1.createTestFilter)(tests);
        return this.#getPrograms(path).every((program) => {
            const names = program.tests.flatMap(({ name, harnessName }) => (isSelected(name) ? harnessName : []));
            if (names.length === 0)
                return true;
            const options = { cwd: program.cwd, env: { ...process.env, ...program.env }, stdio: 'ignore' };
            const { status, error } = (0, node_child_process_1.spawnSync)(program.executable, this.builder.createArgs(program, names), options);
            return !error && (status === 0) !== Boolean(program.shouldFail);
        });
    }
    #enterScope(path, name = []) {
        (0, node_fs_1.appendFileSync)(this.settings.logPath, `${JSON.stringify([path, ...name])}\n`);
        return (0, node_fs_1.statSync)(this.settings.logPath).size;
    }
    #readLog(offset) {
        return (0, node_fs_1.readFileSync)(this.settings.logPath).toString('utf8', offset).match(/.*\n/g) ?? [];
    }
}
const hashText = (text) => (0, node_crypto_1.createHash)('sha256').update(text).digest('hex').slice(0, 16);
async function serveBinaries(settings, builder) {
    const env = Object.entries(process.env).flatMap(([name, value]) => name.startsWith('REPLAY_RECEIPT_') ? [] : `${name}=${value}`);
    const server = new BinaryServer(settings, builder, JSON.stringify([process.cwd(), process.argv.slice(2), env.sort()]));
    if (settings.server)
        await (0, probe_server_cjs_1.serveRequests)(settings.server, (request) => server.handleRequest(request));
    return 0;
}
