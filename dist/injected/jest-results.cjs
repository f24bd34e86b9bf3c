"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordFileResult = recordFileResult;
const node_fs_1 = require("node:fs");
const node_util_1 = require("node:util");
const node_recording_cjs_1 = require("./node-recording.cjs");
const EXPECTED_FAILURE = /\b(?:test|f?it)(?:\.only|\.concurrent)*\.failing\b(?:\(\s*(['"`])((?:(?!\1|\$\{)[^\\\n])*)\1\s*,)?/g;
function findExpectedFailureTitles({ testFilePath, testResults }) {
    const source = (0, node_fs_1.readFileSync)(testFilePath, 'utf8').replace(/^\s*(\/\/|\*).*/gm, '');
    const titles = [...source.matchAll(EXPECTED_FAILURE)].map((match) => match[2]);
    const isUnambiguous = (title) => title !== undefined &&
        testResults.filter((test) => test.title === title).length <= titles.filter((other) => other === title).length;
    return titles.every(isUnambiguous) ? titles : null;
}
function recordFileResult(recording, result, majorVersion) {
    const { testFilePath: file, testResults, testExecError } = result;
    const expectedFailureTitles = majorVersion < 30 && testResults.length > 0 ? findExpectedFailureTitles(result) : [];
    if (!expectedFailureTitles) {
        return recording.writeUnsupported(`before version 30, each test.failing needs a unique literal title: see ${file}`);
    }
    const events = testResults.map((test) => {
        const isExpectedFailure = test.failing ?? expectedFailureTitles.includes(test.title);
        const hasFailed = test.status === 'failed';
        return {
            type: 'test',
            file,
            name: [...test.ancestorTitles, test.title],
            status: hasFailed ? 'failed' : test.status === 'passed' && !isExpectedFailure ? 'passed' : 'skipped',
            durationMs: test.duration ?? undefined,
            line: test.location?.line,
            message: hasFailed ? (0, node_util_1.stripVTControlCharacters)(test.failureMessages[0] ?? '') : undefined,
            isRetried: (test.invocations ?? 1) > 1 || undefined,
        };
    });
    if (testExecError) {
        const stack = (0, node_util_1.stripVTControlCharacters)(testExecError.stack ?? '').trimStart();
        const message = /^\w*Error\b/.test(stack) || !testExecError.message ? stack : (0, node_recording_cjs_1.formatError)(testExecError);
        events.push({ type: 'error', file, message });
    }
    recording.writeAll(events);
}
