"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restrictEnvironment = restrictEnvironment;
exports.createNameFilter = createNameFilter;
exports.planSelection = planSelection;
const MAX_PATTERN_BYTES = 100_000;
const COVERAGE_FLAG = /^--?(test\.)?cover/;
const UPDATE_FLAG = /^--?(test\.)?(u|update([-_.]?(golden|snap)\w*)?)(=|$)/i;
const UPDATE_VARIABLES = ['UPDATE_SNAPS', 'UPDATE_SNAPSHOTS', 'UPDATE_GOLDEN'];
function restrictEnvironment(goFlags) {
    const words = goFlags.split(/\s+/);
    if (words.some((word) => COVERAGE_FLAG.test(word)))
        process.env['GOFLAGS'] = [...words.filter((word) => !COVERAGE_FLAG.test(word)), '-cover=false'].join(' ');
    for (const name of UPDATE_VARIABLES)
        delete process.env[name];
}
function createNameFilter(selected, declared, values) {
    const others = [...declared].filter((name) => !selected.has(name));
    if (others.length === 0)
        return '';
    if (!values.get('run'))
        return `-run=^(${[...selected].join('|')})$`;
    return `-skip=${[`^(${others.join('|')})$`, values.get('skip')].filter(Boolean).join('|')}`;
}
function planSelection(args, values, packages, selection) {
    const [files, skippedNames] = [new Set(selection.files), new Set(selection.skippedTests?.flat())];
    const shouldRun = ({ file, name }) => files.has(file) && !skippedNames.has(name);
    const listNames = (group, isSelected) => new Set(group.flatMap(({ tests }) => tests.filter((test) => shouldRun(test) === isSelected).map(({ name }) => name)));
    const createFilter = (group) => createNameFilter(listNames(group, true), listNames(group, false), values);
    const isTooLong = (filter) => Buffer.byteLength(filter) > MAX_PATTERN_BYTES;
    const selectedPackages = packages.filter((goPackage) => goPackage.files.some((file) => files.has(file)));
    if (selectedPackages.length === 0)
        return [];
    const unselectedNames = listNames(selectedPackages, false);
    const isAmbiguous = [...listNames(selectedPackages, true)].some((name) => unselectedNames.has(name));
    const needsSplit = isAmbiguous || isTooLong(createFilter(selectedPackages));
    const keepsPackageArgs = args.packages.every((word) => word.endsWith('.go'));
    return (needsSplit ? selectedPackages.map((goPackage) => [goPackage]) : [selectedPackages]).map((group) => {
        const filter = createFilter(group);
        return [
            ...args.flags.filter(({ name }) => !/^(cover|json$)/.test(name)).flatMap(({ words }) => words),
            '-failfast=false',
            '-vet=off',
            `-count=${values.get('count') ?? 1}`,
            ...(filter && !isTooLong(filter) ? [filter] : []),
            ...(keepsPackageArgs ? args.packages : group.map(({ importPath }) => importPath)),
            ...args.binaryArgs.filter((word) => !UPDATE_FLAG.test(word) && !/^--?test\.failfast/.test(word)),
        ];
    });
}
