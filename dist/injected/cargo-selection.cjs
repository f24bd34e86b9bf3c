"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listSelectedFiles = void 0;
exports.disableSnapshotUpdates = disableSnapshotUpdates;
exports.createDoctestFilters = createDoctestFilters;
exports.runSelectedTests = runSelectedTests;
const node_path_1 = require("node:path");
const cargo_arguments_cjs_1 = require("./cargo-arguments.cjs");
const cargo_command_cjs_1 = require("./cargo-command.cjs");
const cargo_targets_cjs_1 = require("./cargo-targets.cjs");
const rust_modules_cjs_1 = require("./rust-modules.cjs");
const MAX_FILTER_COUNT = 5000;
function disableSnapshotUpdates() {
    for (const name of [
        'INSTA_FORCE_PASS',
        'INSTA_FORCE_UPDATE',
        'UPDATE_EXPECT',
        'SNAPSHOTS',
        'TRYBUILD',
        'UPDATE_GOLDENFILES',
    ])
        delete process.env[name];
    process.env['INSTA_UPDATE'] = 'no';
}
const listSelectedFiles = ({ kind, modules }, files) => modules.flatMap(({ file, doctestFiles }) => (kind === 'doc' ? doctestFiles : file)).filter((file) => files.has(file));
exports.listSelectedFiles = listSelectedFiles;
function createDoctestFilters({ options, harnessOptions }, { root }, files) {
    if ((0, cargo_arguments_cjs_1.hasOption)([...options, ...harnessOptions], '', '--exact'))
        return [];
    const paths = files.map((file) => (0, node_path_1.relative)(root, file));
    const filters = paths.map((path) => (path.endsWith('.rs') ? path : (0, node_path_1.basename)(path)).replace(/^.*\s/, ''));
    const isSuffix = (filter) => paths.some((path) => path.includes(`/${filter}`) || /\s/.test(path));
    const exclusions = filters.filter((filter) => filter.endsWith('.rs') && !isSuffix(filter));
    return [...filters, ...exclusions.map((filter) => `--skip=/${filter}`)];
}
async function runSelectedTests(original, workspace, target, files) {
    const { kind, name, packageId, packageDirectory, modules } = target;
    const targetOption = (0, cargo_arguments_cjs_1.createOption)(`--${kind}`, kind === 'lib' || kind === 'doc' ? '' : name);
    let options = [
        ...(0, cargo_arguments_cjs_1.omitOptions)(original.options, ...cargo_targets_cjs_1.TARGET_OPTIONS, '--no-fail-fast'),
        targetOption,
        (0, cargo_arguments_cjs_1.createOption)('--no-fail-fast'),
    ];
    let harnessOptions = (0, cargo_arguments_cjs_1.omitOptions)(original.harnessOptions, '--fail-fast');
    let canNarrowPackages = workspace.packageCount > 1;
    const runCommand = async (words, commandOptions) => {
        const args = {
            ...original,
            options,
            harnessOptions: [...harnessOptions, ...words.map((word) => (0, cargo_arguments_cjs_1.createOption)('', word))],
        };
        const result = await (0, cargo_command_cjs_1.runCargoTest)(args, workspace, { packageDirectory, ...commandOptions });
        if (result.isBuilt || typeof result.status !== 'number' || !canNarrowPackages)
            return result;
        canNarrowPackages = false;
        options = [...(0, cargo_arguments_cjs_1.omitOptions)(options, ...cargo_targets_cjs_1.PACKAGE_OPTIONS), (0, cargo_arguments_cjs_1.createOption)('--package', packageId)];
        return runCommand(words, commandOptions);
    };
    if (kind === 'doc')
        return runCommand(createDoctestFilters(original, workspace, (0, exports.listSelectedFiles)(target, files)));
    if (modules.every(({ file, hasTestAttribute }) => files.has(file) || !hasTestAttribute))
        return runCommand([]);
    const listing = await runCommand(['--list'], { hidesOutput: true });
    const [binary] = listing.binaries;
    if (!binary)
        return listing;
    const locateTest = (0, rust_modules_cjs_1.createTestLocator)((0, rust_modules_cjs_1.filterCompiledModules)(modules, binary.executable, workspace.root));
    const names = binary.output.listedNames.filter((testName) => files.has(locateTest(testName).file ?? ''));
    if (listing.status !== 0 || names.length > MAX_FILTER_COUNT)
        return runCommand([]);
    options = (0, cargo_arguments_cjs_1.omitOptions)(options, '');
    harnessOptions = (0, cargo_arguments_cjs_1.omitOptions)(harnessOptions, '', '--skip', '--exact');
    return runCommand(['--exact', ...(names.length > 0 ? names : ['::'])]);
}
