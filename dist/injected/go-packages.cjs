"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listPackages = listPackages;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const shim_cjs_1 = require("./shim.cjs");
const LOAD_FLAGS = new Set(['tags', 'mod', 'modfile', 'overlay', 'race', 'msan', 'asan', 'compiler']);
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const TEST_FUNCTION = /(?:^|;)\s*func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\((?![^)]*[.*]M\s*\))/gu;
function readPackage(listed) {
    const { ImportPath, Dir = '.', TestGoFiles = [], XTestGoFiles = [], InvalidGoFiles = [] } = listed;
    const names = [...new Set([...TestGoFiles, ...XTestGoFiles, ...InvalidGoFiles])];
    const files = names.filter((name) => name.endsWith('_test.go')).map((name) => (0, node_path_1.join)((0, node_fs_1.realpathSync)(Dir), name));
    const result = { importPath: ImportPath, files, tests: [] };
    for (const file of files) {
        const code = (0, node_fs_1.readFileSync)(file, 'utf8').replace(COMMENT_OR_LITERAL, (text) => text.replace(/[^\n]+/g, ' '));
        if (code.includes('testing.Verbose'))
            result.verbosityDependentFile ??= file;
        for (const [index, text] of code.split('\n').entries()) {
            if (!text.includes('func'))
                continue;
            for (const [, name = ''] of text.matchAll(TEST_FUNCTION))
                result.tests.push({ name, file, line: index + 1 });
        }
    }
    return result;
}
function listPackages({ directoryArgs, flags, packages }) {
    const loadArgs = flags.filter(({ name }) => LOAD_FLAGS.has(name)).flatMap(({ words }) => words);
    const format = '-json=ImportPath,Dir,TestGoFiles,XTestGoFiles,InvalidGoFiles';
    const output = (0, shim_cjs_1.readOutput)('go', ['list', ...directoryArgs, '-e', '-find', format, ...loadArgs, ...packages]);
    return JSON.parse(`[${output.replaceAll('\n}\n{', '},{')}]`).map(readPackage);
}
