"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parseGoEvent = parseGoEvent;
exports.createGoPrinter = createGoPrinter;
function parseGoEvent(line) {
    try {
        const event = JSON.parse(line);
        return typeof event.Action === 'string' ? event : null;
    }
    catch {
        return null;
    }
}
const PROGRESS_LINE = /^=== (?:RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) +(\S+)/;
const RESULT_LINE = /^ *--- (PASS|FAIL|SKIP): (\S+) \(/;
const indentLines = (text) => text.replace(/^(?=.)/gm, '    ');
class PackageFormatter {
    isVerbose;
    text = '';
    isFinished = false;
    #details = new Map();
    #lastTest = '';
    #isInLogLine = false;
    constructor(isVerbose) {
        this.isVerbose = isVerbose;
    }
    addOutput(output, test = '') {
        const [, status, name] = RESULT_LINE.exec(output) ?? [];
        const isRunning = this.#details.has(test);
        if (PROGRESS_LINE.exec(output)?.[1] === test) {
            if (!isRunning)
                this.#details.set(test, '');
            if (this.isVerbose)
                this.text += output;
            this.#lastTest = test;
        }
        else if (name === test)
            this.#addResult(test, output.trimStart(), status === 'FAIL');
        else if (isRunning && (this.#isInLogLine || /^ {4}(\S+\.go:\d+: | {4})/.test(output))) {
            this.#isInLogLine = !output.endsWith('\n');
            if (!this.isVerbose)
                this.#details.set(test, this.#details.get(test) + output);
            else {
                this.text += this.#lastTest === test ? output : `=== NAME  ${test}\n${output}`;
                this.#lastTest = test;
            }
        }
        else
            this.text += output;
    }
    #addResult(test, line, hasFailed) {
        const report = line + (this.#details.get(test) ?? '');
        this.#details.delete(test);
        if (!hasFailed && !this.isVerbose)
            return;
        let parent = test;
        do
            parent = parent.slice(0, Math.max(parent.lastIndexOf('/'), 0));
        while (parent && !this.#details.has(parent));
        if (parent)
            this.#details.set(parent, this.#details.get(parent) + indentLines(report));
        else
            this.text += report;
    }
}
function createGoPrinter(isVerbose, showsPassing) {
    const formatters = new Map();
    const printPending = (isFinal) => {
        for (const [name, formatter] of formatters) {
            const isComplete = formatter.isFinished || isFinal;
            if ((isComplete || showsPassing) && formatter.text) {
                process.stdout.write(formatter.text);
                formatter.text = '';
            }
            if (!isComplete)
                return;
            formatters.delete(name);
        }
    };
    const printEvent = ({ Action, Package, Test, Output = '' }) => {
        if (Action === 'build-output')
            process.stderr.write(Output);
        if (Package === undefined)
            return;
        const formatter = formatters.get(Package) ?? new PackageFormatter(isVerbose);
        formatters.set(Package, formatter);
        if (Action === 'output') {
            if (!showsPassing && Output.startsWith(`ok  \t${Package}\t`))
                formatter.text = '';
            formatter.addOutput(Output, Test);
        }
        else if (!Test && /^(pass|fail|skip)$/.test(Action))
            formatter.isFinished = true;
        printPending(false);
    };
    return { printEvent, flushOutput: () => printPending(true) };
}
