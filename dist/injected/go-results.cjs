"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.PackageResults = void 0;
const MAX_OUTPUT_LENGTH = 2000;
const STATUSES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const appendOutput = (text, output) => (text.length < MAX_OUTPUT_LENGTH ? text + output : text);
class PackageResults {
    goPackage;
    #tests = new Map();
    #output = '';
    #lastOutput = '';
    #hasStartedTests = false;
    #hasFinalStatus = false;
    #hasFailed = false;
    constructor(goPackage) {
        this.goPackage = goPackage;
        for (const test of goPackage.tests)
            this.#getState(test.name).declarations.push(test);
    }
    get isInterrupted() {
        return this.#hasStartedTests && !this.#hasFinalStatus;
    }
    #getState(name) {
        let state = this.#tests.get(name);
        state ??= {
            declarations: [],
            results: [],
            resultCount: 0,
            subtests: new Set(),
            outputs: new Map(),
            isRunning: false,
        };
        this.#tests.set(name, state);
        return state;
    }
    #addResult(name, status, seconds) {
        const state = this.#getState(name);
        const index = state.resultCount++ % (state.declarations.length || 1);
        const { file = null, line } = state.declarations[index] ?? {};
        const message = status === 'failed' ? [...state.outputs.values()].join('').trim() : undefined;
        const durationMs = seconds && seconds * 1000;
        const subtestCount = state.subtests.size || undefined;
        const previous = state.results[index];
        if (!previous || (previous.status !== 'failed' && status !== 'skipped'))
            state.results[index] = { type: 'test', file, name: [name], status, line, durationMs, message, subtestCount };
        state.isRunning = false;
        state.outputs.clear();
        state.subtests.clear();
    }
    addEvent({ Action, Test, Output = '', Elapsed }, buildOutput = '') {
        const status = STATUSES[Action];
        if (Output)
            this.#lastOutput = Output;
        if (!Test) {
            if (/^(PASS|FAIL)\n$/.test(Output))
                this.#hasFinalStatus = true;
            else
                this.#output = appendOutput(this.#output, Output);
            if (status === 'failed')
                [this.#hasFailed, this.#output] = [true, buildOutput || this.#output];
            return;
        }
        const [name = ''] = Test.split('/', 1);
        const state = this.#getState(name);
        if (Action === 'output') {
            if (!/^ *(===|---) [A-Z]+:? /.test(Output))
                state.outputs.set(Test, appendOutput(state.outputs.get(Test) ?? '', Output));
        }
        else if (Test !== name) {
            if (status === 'skipped')
                state.subtests.delete(Test);
            else
                state.subtests.add(Test);
            if (status && status !== 'failed')
                state.outputs.delete(Test);
        }
        else if (status === 'passed' && this.#lastOutput.includes(`ok  \t${this.goPackage.importPath}\t`)) {
            state.isRunning = false;
        }
        else if (status)
            this.#addResult(name, status, Elapsed);
        else if (/^(run|cont|pause)$/.test(Action)) {
            state.isRunning = Action !== 'pause';
            this.#hasStartedTests = true;
            this.#hasFinalStatus = false;
        }
    }
    createEvents(hasNameFilter) {
        for (const [name, state] of this.#tests)
            if (state.isRunning && this.#hasFailed)
                this.#addResult(name, 'failed');
        const results = [...this.#tests.values()].flatMap((state) => state.results);
        const hasFailedTest = results.some(({ status }) => status === 'failed');
        const deselected = this.goPackage.tests
            .filter(({ name }) => hasNameFilter && this.#hasFinalStatus && !name.startsWith('Example'))
            .filter(({ name }) => this.#getState(name).resultCount === 0)
            .map(({ name, file, line }) => ({ type: 'test', file, name: [name], status: 'skipped', line }));
        const { files } = this.goPackage;
        const failedFiles = !this.#hasFailed || hasFailedTest ? [] : files.length > 0 ? files : [null];
        const message = this.#output.replace(/^# .*\n/gm, '').trim();
        return [...results, ...deselected, ...failedFiles.map((file) => ({ type: 'error', file, message }))];
    }
}
exports.PackageResults = PackageResults;
