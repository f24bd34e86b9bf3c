"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveGoProbes = serveGoProbes;
const node_child_process_1 = require("node:child_process");
const binary_server_cjs_1 = require("./binary-server.cjs");
const captured_programs_cjs_1 = require("./captured-programs.cjs");
const go_output_cjs_1 = require("./go-output.cjs");
const go_selection_cjs_1 = require("./go-selection.cjs");
function buildPackage(args, values, goPackage, directory) {
    const capture = (0, captured_programs_cjs_1.createCapture)(directory);
    const [command = []] = (0, go_selection_cjs_1.planSelection)(args, values, [goPackage], { files: goPackage.files });
    const execFlag = `-exec=${capture.command.map((word) => `"${word}"`).join(' ')}`;
    const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
    const { stdout, stderr } = (0, node_child_process_1.spawnSync)('go', [...args.prefix, '-json', execFlag, ...command], options);
    const [program] = capture.readPrograms();
    if (program)
        return program;
    throw new binary_server_cjs_1.BuildError([...stdout.split('\n').map((line) => (0, go_output_cjs_1.parseGoEvent)(line)?.Output ?? ''), stderr].join(''));
}
function serveGoProbes(settings, args, values, packages) {
    return (0, binary_server_cjs_1.serveBinaries)(settings, {
        buildFile: (path, cache) => packages
            .filter(({ files }) => files.includes(path))
            .map((goPackage) => ({
            ...cache(goPackage.importPath, (directory) => buildPackage(args, values, goPackage, directory)),
            tests: goPackage.tests.flatMap(({ file, name }) => file === path ? { name: [name], harnessName: name } : []),
            packageTests: goPackage.tests.map(({ name }) => name),
        })),
        createArgs(program, names) {
            const filter = (0, go_selection_cjs_1.createNameFilter)(new Set(names), new Set(program.packageTests), values).replace('-', '-test.');
            const rest = program.args.filter((word) => !(filter.startsWith('-test.skip=') && word.startsWith('-test.skip=')));
            return [...(filter ? [filter] : []), ...rest];
        },
    });
}
