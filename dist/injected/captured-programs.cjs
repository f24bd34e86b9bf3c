"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.createCapture = createCapture;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const CAPTURE_SCRIPT = String.raw `index=0
while record=${'$'}{0%/*}/$index; [[ -e $record ]]; do ((index++)); done
mkdir "$record" || exit
executable=$1
shift
if [[ $executable == *.test || $executable == */rust_out ]]; then
  ln "$executable" "$record" 2>/dev/null || cp "$executable" "$record" || exit
  executable=$record/${'$'}{executable##*/}
fi
printf '%s\0' "$(pwd -P)" "$executable" "$@" >"$record/command"
env -0 >"$record/environment"
`;
const readFields = (path) => (0, node_fs_1.readFileSync)(path, 'utf8').split('\0').slice(0, -1);
function readProgram(record) {
    const [cwd = '', executable = '', ...args] = readFields((0, node_path_1.join)(record, 'command'));
    const variables = readFields((0, node_path_1.join)(record, 'environment')).map((field) => field.split(/=(.*)/s, 2));
    (0, node_fs_1.rmSync)((0, node_path_1.join)(record, 'environment'));
    const env = Object.fromEntries(variables.filter(([name, value]) => process.env[name] !== value));
    return { executable, args, cwd, env };
}
function createCapture(parentDirectory) {
    const directory = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)(parentDirectory, 'capture-'));
    (0, node_fs_1.writeFileSync)((0, node_path_1.join)(directory, 'capture.sh'), CAPTURE_SCRIPT);
    return {
        command: ['bash', '-p', (0, node_path_1.join)(directory, 'capture.sh')],
        readPrograms: () => Array.from({ length: (0, node_fs_1.readdirSync)(directory).length - 1 }, (_, index) => readProgram((0, node_path_1.join)(directory, `${index}`))),
    };
}
