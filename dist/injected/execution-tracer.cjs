"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.ExecutionTracer = void 0;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_inspector_1 = require("node:inspector");
const node_module_1 = require("node:module");
const node_net_1 = require("node:net");
const paths = __importStar(require("node:path"));
const node_url_1 = require("node:url");
const inert_git_cjs_1 = require("./inert-git.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const { resolve } = paths;
const getCwd = process.cwd.bind(process);
const UNTRACED_CALLS = [
    [/^node:internal\/child_process$/, /^spawnSync$/],
    [/^node:internal\/worker$/, /^Worker$/],
    [/\/node_modules\/(ts-jest|ts-node|typescript)\//, /./],
];
const FIXTURE_PATH = /\/(_*fixtures?_*|testdata)\//;
const MODULE_LOADER = /^node:internal\/modules\/|\/node_modules\/(jest-runtime|@jest\/transform)\//;
const toPath = (url) => (url.startsWith('file:') ? (0, node_url_1.fileURLToPath)(url) : url);
function observeCalls(target, name, listener) {
    const apply = (original, receiver, args) => {
        try {
            listener.apply(receiver, args);
        }
        catch {
        }
        return Reflect.apply(original, receiver, args);
    };
    Reflect.set(target, name, new Proxy(Reflect.get(target, name), { apply }));
}
function isCalledByLoader() {
    const { prepareStackTrace } = Error;
    Error.prepareStackTrace = (_, callSites) => callSites.map((callSite) => callSite.getFileName());
    const files = new Error().stack;
    Error.prepareStackTrace = prepareStackTrace;
    const caller = files.find((file) => file !== __filename && file !== 'node:fs') ?? '';
    return MODULE_LOADER.test(caller) || caller.startsWith(__dirname);
}
function listIdleNames(functions, usedNames) {
    const getName = ({ functionName }) => functionName.replace(/^.*[. ]/, '');
    const executed = new Set(functions.filter(({ ranges }) => ranges[0]?.count).map(getName));
    return [...new Set(functions.map(getName))].filter((name) => name !== '' && !executed.has(name) && !usedNames.has(name));
}
class ExecutionTracer {
    settings;
    #session = new node_inspector_1.Session();
    #readPaths = new Set();
    #stringifiedNames = new Set();
    #hasUntracedCode = false;
    #hasConnected = false;
    constructor(settings) {
        this.settings = settings;
        const fs = require('node:fs');
        const addReadPath = (file) => {
            const path = resolve(getCwd(), toPath(String(file)));
            if (this.#isProjectFile(path) && !isCalledByLoader())
                this.#readPaths.add(path);
        };
        for (const name of ['readFile', 'readFileSync', 'createReadStream', 'open', 'openSync', 'copyFile', 'copyFileSync'])
            observeCalls(fs, name, addReadPath);
        for (const name of ['readFile', 'open', 'copyFile'])
            observeCalls(fs.promises, name, addReadPath);
        const observeCopy = (source) => {
            const path = `${resolve(getCwd(), toPath(String(source)))}/`;
            this.#hasUntracedCode ||= this.#isProjectFile(path) && !FIXTURE_PATH.test(path.slice(settings.root.length));
        };
        for (const name of ['cp', 'cpSync'])
            observeCalls(fs, name, observeCopy);
        observeCalls(fs.promises, 'cp', observeCopy);
        (0, node_module_1.syncBuiltinESMExports)();
        observeCalls(node_child_process_1.ChildProcess.prototype, 'spawn', (options) => {
            this.#hasUntracedCode ||= !(0, inert_git_cjs_1.isInertGitCommand)(options, getCwd(), settings.root);
        });
        observeCalls(node_net_1.Socket.prototype, 'connect', () => void (this.#hasConnected = true));
        this.observeRealm(globalThis);
        this.#session.connect();
        this.#session.post('Profiler.enable');
        this.#startProfiler();
    }
    observeRealm({ Function: { prototype } }) {
        const { toString } = prototype;
        const names = this.#stringifiedNames;
        observeCalls(prototype, 'toString', function () {
            const text = `${String(Object.getOwnPropertyDescriptor(this, 'name')?.value)} ${toString.call(this)}`;
            for (const name of text.match(/#?[\w$]+/g) ?? [])
                names.add(name);
        });
    }
    finishFile(file, sharedPaths = []) {
        try {
            let scripts;
            this.#session.post('Profiler.takePreciseCoverage', (_, coverage) => (scripts = coverage?.result));
            const isTooLarge = (0, node_fs_1.statSync)(this.settings.eventPath).size > this.settings.maxEventBytes;
            const modules = scripts && !this.#hasUntracedCode && !isTooLarge ? this.#toModules(scripts, sharedPaths) : null;
            (0, recorder_cjs_1.createEventWriter)(this.settings.eventPath)({ type: 'execution', file, modules, hasConnected: this.#hasConnected });
        }
        catch {
        }
        this.#readPaths.clear();
        this.#stringifiedNames.clear();
        this.#hasUntracedCode = this.#hasConnected = false;
    }
    restartProfiler() {
        this.#session.post('Profiler.stopPreciseCoverage');
        this.#startProfiler();
    }
    #startProfiler() {
        this.#session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
    }
    #isProjectFile(path) {
        return path.startsWith(`${this.settings.root}/`) && !path.includes('/node_modules/', this.settings.root.length);
    }
    #toModules(scripts, sharedPaths) {
        const functionsByPath = new Map();
        for (const { url, functions } of scripts) {
            const pattern = UNTRACED_CALLS.find(([urlPattern]) => urlPattern.test(url))?.[1];
            if (functions.some(({ functionName, ranges }) => ranges[0]?.count && pattern?.test(functionName)))
                return null;
            const path = toPath(url).replace(/\?.*/, '');
            if (url.includes('?'))
                this.#readPaths.add(path);
            if (this.#isProjectFile(path))
                functionsByPath.set(path, [...(functionsByPath.get(path) ?? []), ...functions]);
        }
        return Object.fromEntries([
            ...Array.from(functionsByPath, ([path, functions]) => [path, listIdleNames(functions, this.#stringifiedNames)]),
            ...[...this.#readPaths, ...sharedPaths].filter((path) => this.#isProjectFile(path)).map((path) => [path, null]),
        ]);
    }
}
exports.ExecutionTracer = ExecutionTracer;
