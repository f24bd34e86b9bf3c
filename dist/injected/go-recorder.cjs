"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const go_arguments_cjs_1 = require("./go-arguments.cjs");
const go_output_cjs_1 = require("./go-output.cjs");
const go_packages_cjs_1 = require("./go-packages.cjs");
const go_results_cjs_1 = require("./go-results.cjs");
const go_selection_cjs_1 = require("./go-selection.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const shim_cjs_1 = require("./shim.cjs");
const MIN_MINOR_VERSION = 24;
function assertSupported(version, values, packages) {
    if (Number(/go1\.(\d+)/.exec(version)?.[1] ?? 0) < MIN_MINOR_VERSION)
        throw new Error(`results per test need Go 1.${MIN_MINOR_VERSION} or later, and this is ${version}`);
    const flag = ['bench', 'fuzz'].find((name) => values.get(name));
    if (flag)
        throw new Error(`\`go test -${flag}\` has no results per test`);
    if (values.has('json') && !(0, go_arguments_cjs_1.isFlagEnabled)(values.get('json')))
        throw new Error('`go test -json=false` has no results per test');
    if (process.env['GODEBUG']?.includes('gotestjsonbuildtext=1'))
        throw new Error('GODEBUG=gotestjsonbuildtext=1 hides build failures from `go test -json`');
    const file = packages.find((goPackage) => goPackage.verbosityDependentFile)?.verbosityDependentFile;
    if (file && !(0, go_arguments_cjs_1.isFlagEnabled)(values.get('v')) && !(0, go_arguments_cjs_1.isFlagEnabled)(values.get('json')))
        throw new Error(`${file.split('/').at(-1)} calls testing.Verbose, so results per test need \`go test -v\``);
}
function prepareRun(words) {
    const args = (0, go_arguments_cjs_1.parseGoArguments)(words);
    if (!args ||
        args.flags.some(({ name, value }) => name === 'list' || (/^(c|n|h|help)$/.test(name) && (0, go_arguments_cjs_1.isFlagEnabled)(value))))
        return null;
    const [version = '', goFlags = ''] = (0, shim_cjs_1.readOutput)('go', ['env', ...args.directoryArgs, 'GOVERSION', 'GOFLAGS']).split('\n');
    const values = (0, go_arguments_cjs_1.getFlagValues)(args, goFlags);
    const packages = (0, go_packages_cjs_1.listPackages)(args);
    assertSupported(version, values, packages);
    const selection = (0, recorder_cjs_1.readSelection)();
    const selectedFiles = selection && new Set(selection.files);
    const isJson = (0, go_arguments_cjs_1.isFlagEnabled)(values.get('json'));
    const flags = args.flags.filter(({ name }) => isJson || name !== 'v');
    const commands = selection
        ? (0, go_selection_cjs_1.planSelection)({ ...args, flags }, values, packages, selection)
        : [[...flags.flatMap((flag) => flag.words), ...args.packages, ...args.binaryArgs]];
    if (selection)
        (0, go_selection_cjs_1.restrictEnvironment)(goFlags);
    const probes = selection?.probes;
    if (probes?.server) {
        if (values.has('exec'))
            return () => Promise.resolve(0);
        return async () => (await import('./go-server.cjs')).serveGoProbes(probes, { ...args, flags }, values, packages);
    }
    const isVerbose = (0, go_arguments_cjs_1.isFlagEnabled)(values.get('v'));
    const printer = isJson ? null : (0, go_output_cjs_1.createGoPrinter)(isVerbose, isVerbose || args.packages.length === 0);
    return async (writeEvents) => {
        writeEvents({ type: 'files', files: packages.flatMap(({ files }) => files) });
        const packagesByPath = new Map(packages.map((goPackage) => [goPackage.importPath, goPackage]));
        const running = new Map();
        const buildOutputs = new Map();
        let finishedCount = 0;
        let isInterrupted = false;
        const finishPackage = (results) => {
            const events = results.createEvents(Boolean(values.get('run') || values.get('skip')));
            for (const event of events)
                if (!selectedFiles || !('file' in event) || !event.file || selectedFiles.has(event.file))
                    writeEvents(event);
            isInterrupted ||= results.isInterrupted;
            running.delete(results.goPackage.importPath);
            finishedCount++;
        };
        const recordEvent = (0, shim_cjs_1.catchErrors)(writeEvents, (event) => {
            const { Action, Package: importPath, ImportPath, FailedBuild, Test, Output } = event;
            if (Action === 'build-output')
                buildOutputs.set(ImportPath, (buildOutputs.get(ImportPath) ?? '') + Output);
            if (importPath === undefined)
                return;
            const results = running.get(importPath) ??
                new go_results_cjs_1.PackageResults(packagesByPath.get(importPath) ?? { importPath, files: [], tests: [] });
            running.set(importPath, results);
            results.addEvent(event, buildOutputs.get(FailedBuild));
            if (!Test && /^(pass|fail|skip)$/.test(Action))
                finishPackage(results);
        });
        const onStdout = (line) => {
            const event = (0, go_output_cjs_1.parseGoEvent)(line);
            if (event && printer)
                printer.printEvent(event);
            else
                process.stdout.write(line);
            if (event)
                recordEvent(event);
        };
        let status = 0;
        for (const command of commands) {
            const commandStatus = await (0, shim_cjs_1.runProgram)('go', [...args.prefix, '-json', ...command], { onStdout });
            printer?.flushOutput();
            isInterrupted ||= running.size > 0 || (commandStatus !== 0 && finishedCount === 0);
            running.forEach((0, shim_cjs_1.catchErrors)(writeEvents, finishPackage));
            if (typeof commandStatus !== 'number')
                return commandStatus;
            status ||= commandStatus;
        }
        if (printer && status !== 0 && finishedCount > 0 && args.packages.length > 0)
            process.stdout.write('FAIL\n');
        if (!isInterrupted)
            writeEvents({ type: 'end' });
        return status;
    };
}
void (0, shim_cjs_1.runShim)('go', prepareRun);
