"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.LibtestOutput = void 0;
const MAX_MESSAGE_LENGTH = 2000;
const TERSE_LINE_LENGTH = 87;
const BANNER = /^running (\d+) tests?$/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; \d+ measured; (\d+) filtered out/;
const PRETTY_RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? +\.\.\. (ok|FAILED|ignored)(?:$|, | [<(])/;
const STATUSES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };
class LibtestOutput {
    plannedCount = null;
    summary = null;
    statuses = new Map();
    failedNames = [];
    listedNames = [];
    #messages = new Map();
    #sectionName = null;
    #isAfterResults = false;
    #terseColumn = 0;
    addLine(line) {
        const [, name, word] = (!this.#isAfterResults && PRETTY_RESULT.exec(line)) || [];
        if (name)
            return this.#addResult(name, STATUSES[word]);
        const [, passed = 0, failed = 0, skipped = 0, filtered = 0] = SUMMARY.exec(line)?.map(Number) ?? [0, NaN];
        const sectionName = /^---- (.+?)(?: stdout)? ----$/.exec(line)?.[1];
        if (this.plannedCount === null && BANNER.test(line))
            this.plannedCount = parseInt(line.slice('running '.length));
        else if (passed + failed + skipped === this.plannedCount)
            this.summary = { passed, failed, skipped, filtered };
        else if (line === 'failures:' || line === 'successes:') {
            this.#isAfterResults = true;
            this.#sectionName = null;
            this.failedNames = [];
        }
        else if (sectionName)
            this.#sectionName = sectionName;
        else if (this.#sectionName)
            this.#addMessageLine(this.#sectionName, line);
        else if (this.#isAfterResults && line.startsWith('    '))
            this.failedNames.push(line.slice(4));
        else if (line.endsWith(' --- FAILED'))
            this.statuses.set(line.slice(0, -' --- FAILED'.length), 'failed');
        else if (/: (test|benchmark)$/.test(line))
            this.listedNames.push(line.slice(0, line.lastIndexOf(':')));
        return null;
    }
    #addResult(name, status) {
        const progress = this.#terseColumn > 0 ? ` ${this.statuses.size}/${this.plannedCount}\n` : '';
        this.statuses.set(name, status);
        this.#terseColumn = status === 'failed' ? 0 : (this.#terseColumn + 1) % TERSE_LINE_LENGTH;
        if (status === 'failed')
            return `${progress}${name} --- FAILED\n`;
        const mark = status === 'passed' ? '.' : 'i';
        return this.#terseColumn > 0 ? mark : `${mark} ${this.statuses.size}/${this.plannedCount}\n`;
    }
    #addMessageLine(name, line) {
        const message = this.#messages.get(name) ?? '';
        if (/^thread '.* panicked at .*:$/.test(line))
            this.#messages.set(name, 'panic: ');
        else if (message.length < MAX_MESSAGE_LENGTH)
            this.#messages.set(name, `${message}${line}\n`);
    }
    getMessage(name) {
        return this.#messages
            .get(name)
            ?.split(/^(?:stack backtrace:|note: run with `RUST_BACKTRACE)/m)[0]
            ?.trim();
    }
    matchesSummary() {
        const counts = { passed: 0, failed: 0, skipped: 0 };
        for (const status of this.statuses.values())
            counts[status]++;
        return Object.values(STATUSES).every((status) => counts[status] === this.summary?.[status]);
    }
}
exports.LibtestOutput = LibtestOutput;
