export const id = 8565;
export const ids = [8565];
export const modules = {

/***/ 860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OutcomeRequestSchema: () => (/* binding */ OutcomeRequestSchema),
  computeOutcome: () => (/* binding */ computeOutcome),
  o: () => (/* binding */ toErrorOutcome)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/local/local-run.js + 5 modules
var local_run = __webpack_require__(1577);
// EXTERNAL MODULE: ./build/local/plan.js
var plan = __webpack_require__(7141);
// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/reporters/headline.js
var headline = __webpack_require__(5665);
// EXTERNAL MODULE: ./build/reporters/multi-claim.js
var multi_claim = __webpack_require__(9777);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/hook/other-branches.js
var other_branches = __webpack_require__(1869);
// EXTERNAL MODULE: ./build/hook/skip.js
var skip = __webpack_require__(5387);
// EXTERNAL MODULE: ./build/diff/nearest-tests.js
var nearest_tests = __webpack_require__(88);
// EXTERNAL MODULE: ./build/replay/suite-results.js
var suite_results = __webpack_require__(8173);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
// EXTERNAL MODULE: ./build/diff/git-objects.js
var git_objects = __webpack_require__(587);
// EXTERNAL MODULE: ./build/languages/index.js + 13 modules
var languages = __webpack_require__(3621);
// EXTERNAL MODULE: ./build/languages/modules/javascript-outline.js
var javascript_outline = __webpack_require__(3176);
// EXTERNAL MODULE: ./build/languages/syntax/nodes.js
var nodes = __webpack_require__(2931);
// EXTERNAL MODULE: ./build/languages/syntax/parser.js
var parser = __webpack_require__(999);
// EXTERNAL MODULE: ./build/diff/imports/changed-names.js
var changed_names = __webpack_require__(1386);
// EXTERNAL MODULE: ./build/diff/imports/module-impact.js
var module_impact = __webpack_require__(8902);
;// CONCATENATED MODULE: ./build/diff/changed-functions.js






/** Returns the range of `comment` in `text`, with the whitespace before it if it ends its line. */
function toCommentRange(text, { startIndex, endIndex }) {
    if (!/[\r\n]/.test(text.charAt(endIndex)))
        return { name: '', startIndex, endIndex, stub: ' ' };
    while (/\s/.test(text.charAt(startIndex - 1)))
        startIndex--;
    return { name: '', startIndex, endIndex, stub: '' };
}
function splitModule(text, root, functions) {
    const comments = (0,nodes/* findNodes */.zM)(root, ['comment'])
        .filter((comment) => !(0,javascript_outline/* isPragma */.d)(comment))
        .map((comment) => toCommentRange(text, comment));
    const ranges = [...functions, ...comments].toSorted((a, b) => b.startIndex - a.startIndex || a.endIndex - b.endIndex);
    const bodies = new Map();
    const extractCode = (path, position, endIndex) => {
        let code = '';
        for (let range = ranges.at(-1); range && range.startIndex < endIndex; range = ranges.at(-1)) {
            ranges.pop();
            code += text.slice(position, range.startIndex) + range.stub;
            position = range.endIndex;
            if (range.name === '')
                continue;
            const key = [...path, range.name].join(' ');
            bodies.set(key, `${bodies.get(key) ?? ''}\0${extractCode(key.split(' '), range.startIndex, range.endIndex)}`);
        }
        return code + text.slice(position, endIndex);
    };
    return { skeleton: extractCode([], 0, text.length), bodies };
}
/** Follows a change outside the function bodies to the names that it affects. Returns null if it can leave the module. */
async function followTopLevelChange(path, grammar, system, skeletons) {
    const [before, after] = (await (0,parser/* withTrees */.g)(grammar, skeletons, (roots) => roots.map((root) => system.createOutline?.(root)))) ?? [];
    const names = before && after && (0,changed_names/* listChangedNames */.r)(system, before, after);
    if (!names)
        return null;
    const impact = new module_impact/* ModuleImpact */.T(path, { outline: after, listTargets: () => new Set() });
    impact.addNames(names);
    return impact.isLoadAffected || impact.listExports().size > 0 ? null : impact;
}
/**
 * Lists the functions of `file` that may behave differently. Returns null if its change can matter to code that loads
 * the module and calls none of them.
 */
async function listChangedFunctions(file) {
    const { grammar, modules: system } = (0,languages/* getLanguage */.Z)(file.path) ?? {};
    const listBodies = system?.listFunctionBodies;
    if (!grammar || !listBodies || !file.before || !file.after)
        return null;
    const texts = [file.before, file.after];
    const [before, after] = (await (0,parser/* withTrees */.g)(grammar, texts, (roots) => roots.map((root, index) => splitModule(texts[index] ?? '', root, listBodies(root))))) ?? [];
    if (!before || !after)
        return null;
    const impact = before.skeleton === after.skeleton
        ? undefined
        : await followTopLevelChange(file.path, grammar, system, [before.skeleton, after.skeleton]);
    if (impact === null)
        return null;
    // A function that only one side has is part of a change to what encloses it.
    return [...after.bodies].flatMap(([key, code]) => before.bodies.has(key) && (before.bodies.get(key) !== code || impact?.isUsedBy(code)) ? [key.split(' ')] : []);
}

// EXTERNAL MODULE: ./build/diff/imports/dependents.js
var dependents = __webpack_require__(9615);
// EXTERNAL MODULE: ./build/diff/imports/import-graph.js
var import_graph = __webpack_require__(771);
// EXTERNAL MODULE: ./build/diff/related-tests.js + 2 modules
var related_tests = __webpack_require__(1014);
// EXTERNAL MODULE: ./build/diff/tests/snapshots.js
var snapshots = __webpack_require__(3781);
// EXTERNAL MODULE: ./build/policy/test-configuration.js
var test_configuration = __webpack_require__(2904);
;// CONCATENATED MODULE: ./build/hook/affected-records.js






/** Lists the files that have the name of one of `paths` without importing it, as to bundle it, and those that load them. */
function listNamingFiles(graph, paths) {
    const edges = paths.filter((path) => !graph.testFiles.has(path)).flatMap((path) => graph.listEdges(path));
    const files = edges.flatMap(({ from, kind }) => (kind === 'name' && !(0,import_graph/* isSettingsFile */.kO)(from) ? from : []));
    return new Set([...files, ...(0,dependents/* listLoadingFiles */.cs)(graph, files)]);
}
/** Lists the test files of `records` whose result the change of `file` can alter. `diff` has the current files. */
async function listAffectedRecords(records, file, diff) {
    const graph = await diff.readImportGraph();
    const path = (0,snapshots/* getSnapshotOwner */.M0)(file.path);
    const loadingFiles = [path, ...(0,dependents/* listLoadingFiles */.cs)(graph, [path])];
    // A file that no test imports may be loaded by a convention. A runner's settings run in a process that is not traced.
    const isReached = loadingFiles.some((0,related_tests/* createTestFileMatcher */.V7)(graph)) || records.values().some(({ modules }) => modules.has(path));
    const isUntraced = loadingFiles.some((other) => (0,test_configuration/* isTestConfiguration */.T)(other));
    if (!(0,related_tests/* isDocumentation */.xA)(diff, graph, path) && (!(0,dependents/* isLoadedByImport */.Cm)(path) || !isReached || isUntraced))
        return [...records.keys()];
    const changedFunctions = diff.isTest(path) ? null : await listChangedFunctions(file);
    const [loading, naming] = [new Set(loadingFiles), listNamingFiles(graph, loadingFiles)];
    const isAffected = (testFile, { modules, loadsBuild }) => {
        if (testFile === path || naming.has(testFile))
            return true;
        const idleNames = modules.get(path);
        // A test file that imports the module and did not load it may use a copy that the command installs.
        if (idleNames === undefined)
            return loading.has(testFile) && !(loadsBuild && file.before && file.after);
        return !idleNames || !changedFunctions?.every((names) => names.some((name) => idleNames.includes(name)));
    };
    return [...records].flatMap(([testFile, record]) => (isAffected(testFile, record) ? testFile : []));
}

// EXTERNAL MODULE: ./build/model/test-results.js
var test_results = __webpack_require__(2199);
;// CONCATENATED MODULE: ./build/hook/execution-records.js

function listFileRuns({ results, executions = [], isFinished }) {
    const hasRunFailed = !isFinished || results.some((result) => (0,test_results/* isFailure */.N6)(result) && result.id.file === null);
    const executionsByFile = Map.groupBy(executions, ({ file }) => file);
    return [...Map.groupBy(results, ({ id }) => id.file ?? '')].map(([file, tests]) => ({
        file,
        hasFailed: hasRunFailed || tests.some(test_results/* isFailure */.N6),
        durationMs: tests.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0),
        traces: executionsByFile.get(file),
    }));
}
/** Merges the runs of one test file. Returns null if one failed or was not fully traced. */
function mergeRuns(runs, trackedPaths) {
    const record = { modules: new Map(), loadsBuild: false, durationMs: runs[0]?.durationMs ?? 0 };
    const { modules } = record;
    for (const trace of runs.flatMap(({ hasFailed, traces }) => (!hasFailed && traces) || [null])) {
        if (!trace?.modules)
            return null;
        for (const [path, names] of trace.modules) {
            const known = modules.has(path) ? modules.get(path) : names;
            if (trackedPaths.has(path))
                modules.set(path, names && known ? known.filter((name) => names.includes(name)) : null);
            else
                record.loadsBuild ||= names !== null;
        }
    }
    return record;
}
/** Creates a record for each traced test file of `suites`, and null for each that failed or was not fully traced. */
function createRecords(suites) {
    const trackedPaths = suites[0]?.trackedPaths ?? new Set();
    // A selection cannot name a collected file that git ignores.
    const isSelectable = suites.every(({ files }) => files.isSubsetOf(trackedPaths));
    // Another step can build the changed code, or start a server that runs it.
    const hasOtherSteps = suites.some((suite) => suite.hasOtherSteps);
    const allRuns = suites.flatMap(({ invocations }) => invocations.flatMap(listFileRuns));
    const records = new Map();
    for (const [file, runs] of Map.groupBy(allRuns, ({ file }) => file)) {
        const record = isSelectable ? mergeRuns(runs, trackedPaths) : null;
        const hasConnected = runs.some(({ traces }) => traces?.some((trace) => trace.hasConnected));
        const isValid = record?.modules.has(file) && !(hasOtherSteps && (record.loadsBuild || hasConnected));
        if (runs.some(({ hasFailed, traces }) => hasFailed || traces))
            records.set(file, isValid ? record : null);
    }
    return records;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/local/state-file.js
var state_file = __webpack_require__(5484);
;// CONCATENATED MODULE: ./build/hook/execution-store.js





const MapFileSchema = dist/* object */.Ikc({
    environmentKey: dist/* string */.YjP(),
    commit: dist/* string */.YjP(),
    /** The distinct pairs of a path and its idle functions, which most test files share. */
    modules: dist/* array */.YOg(dist/* tuple */.PVZ([dist/* string */.YjP(), dist/* nullable */.mee(dist/* array */.YOg(dist/* string */.YjP()))])),
    records: dist/* record */.g1P(dist/* string */.YjP(), dist/* nullable */.mee(dist/* object */.Ikc({ durationMs: dist/* number */.aig(), loadsBuild: dist/* boolean */.zMY(), moduleIndexes: dist/* array */.YOg(dist/* number */.aig()) }))),
});
/** The execution map of a work tree on disk: its records, and the git objects of the snapshot for which they hold. */
class ExecutionStore {
    snapshot;
    environmentKey;
    directory;
    constructor(snapshot, environmentKey, directory) {
        this.snapshot = snapshot;
        this.environmentKey = environmentKey;
        this.directory = directory;
    }
    /** Returns null if the git directory is read-only, as in an agent's sandbox. */
    static open(snapshot, environmentKey) {
        const { gitDir } = snapshot.objectStore;
        try {
            (0,external_node_fs_.accessSync)(gitDir, external_node_fs_.constants.W_OK);
        }
        catch {
            return null;
        }
        return new ExecutionStore(snapshot, environmentKey, (0,external_node_path_.join)(gitDir, 'replay-receipt/execution-map'));
    }
    /** Reads the records that were made in the same environment, and makes `commit` readable to the snapshot's git. */
    readRecords() {
        const stored = (0,state_file/* readStateFile */.q)((0,external_node_path_.join)(this.directory, 'map.json'), MapFileSchema);
        if (!stored || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.directory, 'objects')))
            return { records: new Map() };
        const objects = (0,external_node_path_.join)(this.snapshot.objectStore.path, 'execution-map');
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(this.directory, 'objects'), objects, { recursive: true });
        (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(this.snapshot.objectStore.path, 'objects/info/alternates'), `${objects}\n`);
        const toRecord = (record) => record && stored.environmentKey === this.environmentKey
            ? { ...record, modules: new Map(record.moduleIndexes.map((index) => stored.modules[index] ?? ['', null])) }
            : null;
        const records = Object.entries(stored.records).map(([file, record]) => [file, toRecord(record)]);
        return { commit: stored.commit, records: new Map(records) };
    }
    /** Replaces the stored map with `records`, which hold for the snapshot. */
    writeRecords(records) {
        const { commit, objectStore } = this.snapshot;
        const stored = { environmentKey: this.environmentKey, commit, modules: [], records: {} };
        const indexes = new Map();
        const getIndex = (module) => {
            const key = JSON.stringify(module);
            if (!indexes.has(key))
                indexes.set(key, stored.modules.push(module) - 1);
            return indexes.get(key) ?? 0;
        };
        for (const [file, record] of records)
            stored.records[file] = record && {
                durationMs: record.durationMs,
                loadsBuild: record.loadsBuild,
                moduleIndexes: Array.from(record.modules, getIndex),
            };
        try {
            (0,external_node_fs_.rmSync)(this.directory, { recursive: true, force: true });
            if (records.size === 0)
                return;
            const filter = (path) => !path.endsWith('/info');
            (0,external_node_fs_.cpSync)((0,external_node_path_.join)(objectStore.path, 'objects'), (0,external_node_path_.join)(this.directory, 'objects'), { recursive: true, filter });
            (0,state_file/* writeStateFile */.V)((0,external_node_path_.join)(this.directory, 'map.json'), stored);
        }
        catch (error) {
            // Without `map.json`, the next run omits no file.
            if ((0,errors/* getErrorCode */.E2)(error) === undefined)
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./build/hook/execution-map.js





/** Each changed file is parsed, and takes a pass over the import graph. */
const MAX_CHANGED_FILES = 100;
/** What each test file executed when it last passed in this work tree, as in pytest-testmon. */
class ExecutionMap {
    localRun;
    store;
    #records;
    #passedFiles;
    /** The commit for which the records hold. */
    #commit;
    constructor(localRun, store) {
        this.localRun = localRun;
        this.store = store;
        const { commit, records } = store.readRecords();
        this.#commit = commit;
        this.#records = records;
        this.#passedFiles = new Set(this.#getValidRecords().keys());
    }
    /** Returns null unless the tests run in the work tree, and its git directory is writable. */
    static open(localRun) {
        const store = localRun.computeEnvironmentKey && ExecutionStore.open(localRun.snapshot, localRun.computeEnvironmentKey());
        return store && new ExecutionMap(localRun, store);
    }
    /** Whether the test file at `path` has been traced, or has failed. */
    hasFile(path) {
        return this.#records.has(path);
    }
    /** Whether the test file at `path` had a valid record before this stop. */
    hasPassedBefore(path) {
        return this.#passedFiles.has(path);
    }
    /** Lists the test files of `related` that pass with the snapshot's files, and execute nothing that `diff` changes. */
    async listUnaffectedFiles(diff, related) {
        const { snapshot, base } = this.localRun;
        if (this.#commit && this.#commit !== snapshot.commit)
            for (const file of await this.#listAffectedFiles(this.#commit, diff))
                this.#records.set(file, null);
        this.#commit = snapshot.commit;
        if (!base || diff.harness.length > 0 || this.#getValidRecords().size === 0)
            return [];
        // The trials need the results of these files, even if they have passed with the same files before.
        const needed = [...(await this.#listAffectedFiles(base.commit, diff)), ...(await (0,nearest_tests/* listTestSideFiles */.Z6)(diff))];
        const unaffected = new Map([...this.#getValidRecords()].filter(([file]) => related?.includes(file) ?? true));
        for (const file of needed)
            unaffected.delete(file);
        // The fastest file that loads a changed module shows that it still loads.
        const records = [...unaffected].toSorted(([, a], [, b]) => a.durationMs - b.durationMs);
        for (const path of diff.changedPaths)
            unaffected.delete(records.find(([, { modules }]) => modules.has(path))?.[0] ?? '');
        return [...unaffected.keys()];
    }
    /** Adds the traces of one run of each command on the snapshot's files, and stores the map. */
    addSuites(suites) {
        const { commit } = this.localRun.snapshot;
        if (this.#commit !== commit)
            this.#records.clear();
        this.#commit = commit;
        for (const [file, record] of createRecords(suites))
            this.#records.set(file, record);
        this.store.writeRecords(this.#records);
    }
    #getValidRecords() {
        return new Map([...this.#records].flatMap(([file, record]) => (record ? [[file, record]] : [])));
    }
    /** Lists the test files whose records the changes from the commit `from` to the snapshot can affect. */
    async #listAffectedFiles(from, diff) {
        const { git, commit } = this.localRun.snapshot;
        const records = this.#getValidRecords();
        const allFiles = [...records.keys()];
        // git may have pruned the objects of `from`.
        const files = await (0,git_objects/* listDiffEntries */.A)(git, from, commit)
            .then((entries) => (entries.length > MAX_CHANGED_FILES ? null : (0,git_objects/* readEntries */.$2)(git, entries)))
            .catch(() => null);
        if (!files)
            return allFiles;
        for (const file of files)
            if (records.size > 0)
                for (const path of await listAffectedRecords(records, file, diff))
                    records.delete(path);
        return allFiles.filter((path) => !records.has(path));
    }
}

// EXTERNAL MODULE: ./build/hook/state.js
var state = __webpack_require__(7583);
// EXTERNAL MODULE: ./build/model/side-trial.js
var side_trial = __webpack_require__(2482);
// EXTERNAL MODULE: ./build/reporters/log-tail.js
var log_tail = __webpack_require__(2902);
// EXTERNAL MODULE: ./build/rules/index.js + 77 modules
var rules = __webpack_require__(9013);
// EXTERNAL MODULE: ./build/util/escape.js
var util_escape = __webpack_require__(5822);
;// CONCATENATED MODULE: ./build/hook/violations.js







const MAX_EDITS = 3;
const MAX_FAILURE_DETAILS = 5;
const MISSING_FILE_ERROR = /Cannot find (module|package)|No module named|cannot load such file|\bENOENT\b|No such file or directory/i;
/**
 * These rules are reported to the user and never block the agent. Another process's edits can trigger the first two,
 * and an earlier failure of identical work is not something that the agent can undo.
 */
const NON_BLOCKING_RULES = ['working_tree_dirty', 'work_changed', 'flaky'];
const ADVICE_RULES = ['change_untested', 'change_uncovered'];
const quoteLines = (text) => text.split('\n').map((line) => `> ${(0,util_escape/* escapeControlCharacters */.F)(line)}`);
/** Whether a log whose name starts with `prefix`, followed by the stream's name, matches `pattern`. */
const hasLogMatch = (logs, prefix, pattern) => Object.entries(logs).some(([name, log]) => name.startsWith(`${prefix}std`) && pattern.test(new TextDecoder().decode(log)));
function toViolation({ rule, message, locations = [] }, { claim }, extraText = []) {
    const edits = locations
        .filter(({ diff }) => diff)
        .slice(0, MAX_EDITS)
        .map(({ path, line, diff }) => `${path}:${line}\n${diff}`);
    return {
        rule,
        isDeclarable: (0,rules/* findRule */.Il)(rule)?.isDeclarable,
        command: claim.command ?? '',
        lines: [`${rule}:`, ...[message, ...edits, ...extraText].flatMap(quoteLines)],
    };
}
/** Returns the failing assertions, or the end of the logs if no runner adapter reported any. */
function listFailureExcerpts({ receipt, logs }) {
    const failures = receipt.comparison?.failures?.entries.filter(({ detail }) => detail) ?? [];
    if (failures.length === 0)
        return [logs['stdout.log'], logs['stderr.log']].map((log) => (log ? (0,log_tail/* getLogTail */.B)(log, 12, 800) : '')).filter(Boolean);
    return failures
        .slice(0, MAX_FAILURE_DETAILS)
        .map(({ path, name, detail }) => `${path}: ${name ?? 'outside any test'}\n${detail}`);
}
/** Returns the command's failure, unless the base is shown to fail the same tests. */
function findNewFailure(result) {
    const { receipt, logs } = result;
    const finding = receipt.findings.findLast(({ rule, level }) => level === 'hold' && state/* FAILURE_RULES */.TV.includes(rule));
    if (!finding)
        return [];
    const base = receipt.trials?.base;
    const added = base ? (0,side_trial/* listNewFailures */.SL)(receipt) : null;
    // The base runs without git-ignored files, so its tests may fail for a reason that the work tree does not have.
    const lacksFiles = hasLogMatch(logs, side_trial/* SIDE_TRIALS */.Mw.base.logPrefix, MISSING_FILE_ERROR) && !hasLogMatch(logs, '', MISSING_FILE_ERROR);
    if (added?.count === 0 && !lacksFiles)
        return [];
    const isBaseUnknown = receipt.change && !(base && (0,trial/* hasTrialPassed */.rH)(base));
    const message = added?.count
        ? `These tests fail, and did not at the base: ${(0,format/* formatList */.ki)(added, 10)}.`
        : `${finding.message}${isBaseUnknown ? ' The base gave no comparable result, so the failure counts as new.' : ''}`;
    return [toViolation({ ...finding, message }, receipt, listFailureExcerpts(result))];
}
const listOtherHolds = ({ findings }) => findings.filter(({ rule, level }) => level === 'hold' && ![...state/* FAILURE_RULES */.TV, ...NON_BLOCKING_RULES].includes(rule));
/** A rule of the `change` stage is about the diff, so it cannot have fired at the base. */
const canFireAtBase = ({ rule }) => ((0,rules/* findRule */.Il)(rule)?.stage ?? 'change') !== 'change';
const isMutationAdvice = ({ rule, level }) => ADVICE_RULES.includes(rule) && level === 'flag';
/** A test that a refactoring adds passes at the base too, which only the user can judge. */
const mayBeRefactoring = ({ rule, level }) => rule === 'new_tests_prove_nothing' && level === 'flag';
/**
 * Lists the surviving mutants and the uncovered lines. A key has no line number, so that an edit above does not change
 * it: it is the mutated line's text, or for uncovered lines the file and the base.
 */
const listAdvice = (results) => results.flatMap(({ receipt }) => receipt.findings
    .filter(isMutationAdvice)
    .flatMap(({ locations = [] }) => locations)
    .map(({ path, line, what, diff }) => ({
    key: `${path}: ${diff ?? receipt.change?.base}`,
    text: quoteLines([`${path}:${line}: ${what}`, diff].filter(Boolean).join('\n')).join('\n'),
})));
/** Collects the holds and needs-a-look findings that the change introduced, replaying the base if necessary. */
async function findViolations(results, localRun) {
    const conclusive = results.filter(({ receipt }) => receipt.verdict === 'cleared' || receipt.verdict === 'held');
    const shouldReplayBase = localRun.base &&
        conclusive.some(({ receipt }) => (0,trial/* hasTrialPassed */.rH)(receipt) && listOtherHolds(receipt).some(canFireAtBase));
    const baseResults = shouldReplayBase ? await localRun.run({ commit: localRun.base?.commit }) : [];
    return conclusive.flatMap((result) => {
        const { receipt } = result;
        const baseRules = baseResults[results.indexOf(result)]?.receipt.findings.map(({ rule }) => rule) ?? [];
        const failsAtBase = receipt.findings.some(({ rule }) => rule === 'fails_at_base_too');
        const holds = listOtherHolds(receipt).filter((hold) => !canFireAtBase(hold) || !(failsAtBase || baseRules.includes(hold.rule)));
        const others = [...holds, ...receipt.findings.filter(({ attention }) => attention)].filter((finding) => !NON_BLOCKING_RULES.includes(finding.rule) && !isMutationAdvice(finding) && !mayBeRefactoring(finding));
        return [...findNewFailure(result), ...others.map((finding) => toViolation(finding, receipt))];
    });
}

;// CONCATENATED MODULE: ./build/hook/stages.js







const MAX_SHORT_SUITE_MS = 10_000;
const NEAREST_SCOPE = 'Only the test files nearest to the changes ran, not all related ones.';
const RELATED_SCOPE = 'Only the test files related to the changes ran, not the whole suite.';
const UNCONFIRMED_NOTE = 'A test failed while its calls were traced, and not when it ran again without tracing.';
/** Whether any of `results` ran only a selection of the tests. */
const isPartialRun = (results) => results.some(({ receipt }) => receipt.selection);
const hasCleared = ({ receipt }) => (0,trial/* hasTrialPassed */.rH)(receipt) && receipt.verdict === 'cleared';
async function evaluateStage(localRun, results) {
    const violations = await findViolations(results, localRun);
    return {
        results,
        violations,
        distantResults: [],
        notes: [],
        scope: isPartialRun(results) ? RELATED_SCOPE : undefined,
    };
}
/** Lists the test files that ran in `results` without a failure. It is empty if a failure's file is unknown. */
function listPassedFiles(results, selection) {
    const failedFiles = new Set();
    for (const { receipt } of results.filter((result) => !hasCleared(result))) {
        const { failures = [], failing, errors, unfinished } = receipt.test_report ?? {};
        const hasAllFailures = failures.length > 0 && failures.length === (failing?.count ?? 0) + (errors?.count ?? 0);
        if (!hasAllFailures || unfinished?.length || failures.some(({ path }) => !selection.includes(path)))
            return [];
        for (const { path } of failures)
            failedFiles.add(path);
    }
    const selectedFiles = new Set(results.flatMap(({ receipt }) => receipt.selection?.names ?? []));
    return [...selectedFiles.difference(failedFiles)];
}
const listPassedNotes = (fileCount) => fileCount > 0 ? [`In another run, ${(0,format/* pluralize */.td)(fileCount, 'more related test file')} had no failure.`] : [];
const listUnaffectedNotes = (fileCount) => fileCount > 0
    ? [
        `Left out: ${(0,format/* pluralize */.td)(fileCount, 'test file')} that passed earlier, and executed none of the code that has changed since.`,
    ]
    : [];
/** Replays the snapshot with `options`, and adds what each test file executed to `map`. */
async function runTraced(localRun, map, options) {
    if (!map)
        return { results: await localRun.run(options), isTraced: false };
    const suites = [];
    const results = await localRun.run({ ...options, receiveTrace: (suite) => suite && suites.push(suite) });
    const isUnedited = results.every(({ receipt }) => receipt.tree?.changed.count === 0 && !receipt.edited_since?.count);
    if (isUnedited && suites.length === results.length)
        map.addSuites(suites);
    return { results, isTraced: suites.some(suite_results/* hasTraces */.fn) };
}
/** Runs a stage with tracing, and again without if it has a new failure, which the tracer may have caused. */
async function runConfirmed(localRun, map, options) {
    const hasNewFailure = ({ violations }) => violations.some(({ rule }) => state/* FAILURE_RULES */.TV.includes(rule));
    let omitted = [];
    const { results, isTraced } = await runTraced(localRun, map, {
        omitFiles: async (diff, related) => (omitted = (await options.omitFiles?.(diff, related)) ?? []),
    });
    const traced = await evaluateStage(localRun, results);
    if (!isTraced || !hasNewFailure(traced))
        return traced;
    const untraced = await evaluateStage(localRun, await localRun.run({ omitFiles: () => Promise.resolve(omitted) }));
    return hasNewFailure(untraced) ? untraced : { ...untraced, notes: [UNCONFIRMED_NOTE], hasUnconfirmedFailure: true };
}
async function runNearestFiles(localRun, map) {
    const [unaffected, deferred] = [new Set(), new Set()];
    const stage = await runConfirmed(localRun, map, {
        async omitFiles(diff, related) {
            for (const path of (await map?.listUnaffectedFiles(diff, related)) ?? [])
                unaffected.add(path);
            const remaining = related?.filter((path) => !unaffected.has(path));
            // A file that the map has and does not omit is likely to execute the change, or to need a run at the base.
            const distant = remaining ? await (0,nearest_tests/* listDistantFiles */.tC)(diff, remaining, (path) => map?.hasFile(path) ?? false) : [];
            for (const path of distant)
                deferred.add(path);
            return [...unaffected, ...distant];
        },
    });
    const notes = [...stage.notes, ...listUnaffectedNotes(unaffected.size)];
    const scope = stage.scope && deferred.size > 0 ? NEAREST_SCOPE : stage.scope;
    return { nearest: { ...stage, notes, scope }, unaffected: [...unaffected], deferred: [...deferred] };
}
/** Runs the files that the first stage deferred. A failure must be compared with the base, so its file runs again. */
async function runDeferredFiles(localRun, map, { nearest, unaffected, deferred }) {
    const runRelated = async (passedFiles) => {
        const stage = await runConfirmed(localRun, map, {
            omitFiles: () => Promise.resolve([...unaffected, ...passedFiles]),
        });
        const notes = [...stage.notes, ...listPassedNotes(passedFiles.length), ...listUnaffectedNotes(unaffected.length)];
        return { ...stage, notes };
    };
    if (nearest.results.some(({ receipt }) => receipt.selection?.count === 0))
        return runRelated([]);
    const { results: distantResults } = await runTraced(localRun, map, { selection: deferred });
    if (distantResults.every(hasCleared)) {
        const fileCount = distantResults.reduce((sum, { receipt }) => sum + (receipt.selection?.count ?? 0), 0);
        return {
            ...nearest,
            distantResults,
            scope: RELATED_SCOPE,
            notes: [...listPassedNotes(fileCount), ...nearest.notes],
        };
    }
    const passedFiles = listPassedFiles(distantResults, deferred);
    const compared = await runRelated(passedFiles);
    return compared.violations.length > 0 || passedFiles.length === 0 ? compared : { ...compared, distantResults };
}
/**
 * Runs a short suite as a whole. Otherwise runs the nearest test files, and stops if they have a violation. Then runs
 * the whole suite if it is required, or else the other related test files that the execution map does not omit.
 */
async function runStages(localRun, isSuiteRequired) {
    const runSuite = async () => evaluateStage(localRun, await localRun.run({ select: 'all' }));
    // Most of a short suite's time is the runner's start, so a first stage would nearly double it.
    if ((localRun.suiteDurationMs ?? Infinity) <= MAX_SHORT_SUITE_MS)
        return runSuite();
    const map = isSuiteRequired ? null : ExecutionMap.open(localRun);
    const firstStage = await runNearestFiles(localRun, map);
    const { nearest, unaffected, deferred } = firstStage;
    if (nearest.violations.length > 0 || !isPartialRun(nearest.results))
        return nearest;
    if (isSuiteRequired)
        return runSuite();
    // A file that passed before, and now fails at the base too, may need what an omitted file leaves behind.
    const failures = nearest.results.flatMap(({ receipt }) => receipt.test_report?.failures ?? []);
    if (unaffected.length > 0 && failures.some(({ path }) => map?.hasPassedBefore(path)))
        return runConfirmed(localRun, map, {});
    return deferred.length > 0 ? runDeferredFiles(localRun, map, firstStage) : nearest;
}

// EXTERNAL MODULE: ./build/workspace/work-tree-snapshot.js
var work_tree_snapshot = __webpack_require__(7575);
// EXTERNAL MODULE: ./build/hook/turn-commits.js
var turn_commits = __webpack_require__(3920);
// EXTERNAL MODULE: ./build/hook/turn-start.js
var turn_start = __webpack_require__(1226);
;// CONCATENATED MODULE: ./build/hook/turn-base.js





const BASE_NAME = 'the start of the turn';
const readTreeId = (git, commit) => git.readText(['rev-parse', `${commit}^{tree}`]);
/** Writes a commit with the files of `commit` and the given `parents`. */
const reparentCommit = async (git, commit, ...parents) => (0,work_tree_snapshot/* writeCommit */.rV)(git, await readTreeId(git, commit), parents);
/** Merges without a work tree. A conflict leaves markers in its file. `tree` is missing if git is older than 2.38. */
async function mergeTrees(git, first, second) {
    const { ok, stdout } = await git.tryRun(['merge-tree', '--write-tree', first, second]);
    return { tree: /^[0-9a-f]{40,}$/m.exec(String(stdout))?.[0], isClean: ok };
}
async function mergeCommits(git, [first, second, ...rest]) {
    if (!first || !second)
        return first ?? null;
    const { tree } = await mergeTrees(git, first, second);
    return tree ? mergeCommits(git, [await (0,work_tree_snapshot/* writeCommit */.rV)(git, tree, [first, second]), ...rest]) : null;
}
/** Returns `commit` with the changes from `before` to `after`, or without them if they conflict. */
async function applyDiff(git, commit, before, after) {
    const [ours, theirs] = [await reparentCommit(git, commit, before), await reparentCommit(git, after, before)];
    const { tree, isClean } = await mergeTrees(git, ours, theirs);
    return tree && isClean ? (0,work_tree_snapshot/* writeCommit */.rV)(git, tree, [commit]) : commit;
}
async function applyUserEdits(git, commit, { userEdits }) {
    for (const { before, after } of userEdits)
        commit = await applyDiff(git, commit, before.commit, after.commit);
    return commit;
}
/** Returns a commit with the files at `start`, plus the existing commits that the turn pulled, merged or switched to. */
async function mergeExistingCommits(snapshot, start) {
    const { git, objectStore, parents, branch } = snapshot;
    const startCommit = start.snapshot?.commit ?? start.head;
    if (!startCommit || (await git.tryReadText(['rev-parse', '--verify', `${startCommit}^{tree}`])) === null)
        return null;
    const hasMoved = start.head !== null && parents.length > 0 && parents.join() !== start.head;
    if (!start.head || !hasMoved)
        return startCommit;
    const forkPoints = await (0,turn_commits/* listForkPoints */.gE)(git, objectStore.gitDir, parents, start, start.head);
    if (branch === start.branch || forkPoints.includes(start.head))
        return mergeCommits(git, [startCommit, ...forkPoints.filter((commit) => commit !== start.head)]);
    // After a switch, only the uncommitted changes carry over from the start.
    const target = await mergeCommits(git, forkPoints);
    return target && mergeCommits(git, [startCommit, await reparentCommit(git, target, start.head)]);
}
/** Returns a commit with all but the agent's changes. Returns null if there is none, so that the default base applies. */
async function findTurnBase(snapshot, start) {
    const alternates = (0,turn_start/* listStorePaths */.KH)(start).map((path) => `${path}/objects\n`);
    (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(snapshot.objectStore.path, 'objects/info/alternates'), alternates.join(''));
    const commit = await mergeExistingCommits(snapshot, start);
    return commit ? { commit: await applyUserEdits(snapshot.git, commit, start), name: BASE_NAME } : null;
}
/**
 * Returns two commits that differ by the agent's changes on `branch`. Both have the user's uncommitted changes, since the
 * agent may have committed some. Returns null if there is no base.
 */
async function findBranchRange(snapshot, start, { name, commit: tip }) {
    const { git } = snapshot;
    const base = await findTurnBase({ ...snapshot, parents: [tip], branch: name }, start);
    if (!base)
        return null;
    const merged = start.head && start.snapshot ? await applyDiff(git, tip, start.head, start.snapshot.commit) : tip;
    return { base, commit: await reparentCommit(git, await applyUserEdits(git, merged, start), tip, base.commit) };
}

// EXTERNAL MODULE: ./build/hook/work-state.js
var work_state = __webpack_require__(6353);
;// CONCATENATED MODULE: ./build/hook/outcome.js
















/** Shorter than the default, because the user is waiting. */
const PROBE_BUDGET = '1m';
/** A temporary lack of a port, disk space, memory or file descriptors. */
const RESOURCE_ERROR = /\bE(ADDRINUSE|NOSPC|NOMEM|MFILE|DQUOT)\b|address already in use|no space left on device|too many open files|cannot allocate memory/i;
const NETWORK_ERROR = /\bE(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN|TIMEDOUT)\b|connection (refused|reset)|timed out/i;
/** The names of files that a test run writes. Any other file that appears during a run may be an edit. */
const TEST_OUTPUT = /(^|\/)(\.?coverage|\.nyc_output|__pycache__|\.pytest_cache|test-results)\/|(^|\/)(\.?coverage|junit|report|lcov)(\.(txt|xml|json|out|info))?$|\.log$/;
const OutcomeRequestSchema = dist/* object */.Ikc({
    root: dist/* string */.YjP(),
    outputDirectory: dist/* string */.YjP(),
    turnStart: dist/* optional */.lqM(turn_start/* TurnStartSchema */.d2),
    /** The branches that the turn committed to and left. */
    branches: dist/* array */.YOg(work_state/* OtherBranchSchema */.s),
    /** The base to use instead of `HEAD` without `turnStart`. */
    fallbackBase: dist/* optional */.lqM(dist/* string */.YjP()),
    /** The policy has `select: all`. */
    isSuiteRequired: dist/* boolean */.zMY(),
});
/** Explains to the user why a finding does not block the agent. */
function explainNonBlocking({ verdict, findings, unmade_trials: trialErrors }) {
    const [first] = findings;
    if (first && NON_BLOCKING_RULES.includes(first.rule))
        return ` ${first.remedy}`;
    const baseFailure = findings.find(({ rule }) => rule === 'fails_at_base_too');
    return verdict === 'held' ? ` ${baseFailure?.message ?? trialErrors?.base ?? 'So is the base.'}` : '';
}
/** Whether the run gave no verdict, or failed for lack of a resource. */
const isIncomplete = ({ receipt, logs }) => receipt.verdict === 'inconclusive' || (!(0,trial/* hasTrialPassed */.rH)(receipt) && hasLogMatch(logs, '', RESOURCE_ERROR));
/** Whether the result depends only on the work tree. A failure that the base has too may come from the environment. */
function isCacheable(result, violations) {
    const { receipt, logs } = result;
    const { tree, edited_since: edited, trials } = receipt;
    if (!tree || tree.changed.count > 0 || edited?.count || isIncomplete(result))
        return false;
    if (tree.untracked.names.filter((path) => TEST_OUTPUT.test(path)).length < tree.untracked.count)
        return false;
    if (Object.values(receipt.unmade_trials ?? {}).some(Boolean))
        return false;
    if ((0,trial/* hasTrialPassed */.rH)(receipt))
        return true;
    if (receipt.run?.timed_out)
        return false;
    const isCausedByChange = violations.length > 0 && trials?.base !== undefined && (0,trial/* hasTrialPassed */.rH)(trials.base);
    return isCausedByChange && !hasLogMatch(logs, '', NETWORK_ERROR);
}
async function testChanges(localRun, { isSuiteRequired }, signal) {
    if (!localRun.hasChange)
        return skip/* NO_CHANGE */.X;
    const stages = await runStages(localRun, isSuiteRequired);
    const { results, violations, distantResults, notes } = stages;
    signal.throwIfAborted();
    const { receipt } = (0,verdict/* sortWorstFirst */.Qi)(results)[0] ?? {};
    if (!receipt)
        throw new Error('The local run produced no receipt.');
    const title = (0,headline/* formatVerdictTitle */.z8)(receipt);
    const scope = stages.scope ?? (receipt.run && receipt.verdict !== 'inconclusive' ? 'The whole suite ran.' : undefined);
    const explanation = violations.length > 0 ? '' : explainNonBlocking(receipt);
    // The reason of a receipt with a selection already says that the suite was not run.
    const scopeNotes = scope && !receipt.selection ? [scope, ...notes] : notes;
    return {
        objections: violations,
        why: [`${title}: ${(0,headline/* formatReceiptReason */.ax)(receipt)}${explanation}`, ...scopeNotes].join(' '),
        isForPerson: title !== 'Cleared' || stages.hasUnconfirmedFailure === true,
        base: localRun.base?.commit,
        scope,
        hasSuitePassed: !isPartialRun(results) && results.every((result) => (0,trial/* hasTrialPassed */.rH)(result.receipt)),
        advice: listAdvice(results),
        report: `${(0,multi_claim/* renderResults */.f)(results)}${notes.length > 0 ? `\n${notes.join(' ')}\n` : ''}`,
        exitCode: verdict/* EXIT_CODES */.ai[receipt.verdict],
        isCacheable: [...results, ...distantResults].every((result) => isCacheable(result, violations)),
        isIncomplete: results.some(isIncomplete),
    };
}
/** Tests the work tree, and then each of `request.branches` in a fresh checkout. */
async function testTurn(localRun, request, signal) {
    const { isClean, head } = localRun.snapshot;
    // Committing the user's edits to another branch removes them from the work tree, which is no change by the agent.
    let outcome = isClean && head === request.turnStart?.head ? skip/* NO_CHANGE */.X : await testChanges(localRun, request, signal);
    for (const branch of request.branches) {
        const range = request.turnStart && (await findBranchRange(localRun.snapshot, request.turnStart, branch));
        outcome = range
            ? (0,other_branches/* addBranchOutcome */.M)(outcome, await testChanges(localRun.withRange(range), request, signal), branch)
            : (0,other_branches/* reportUntestedBranches */.$)(outcome, [branch]);
    }
    return outcome;
}
/** Converts an error to an outcome that allows the stop. */
function toErrorOutcome(error, { reason }) {
    if (reason instanceof DOMException && reason.name === 'TimeoutError') {
        const why = 'The tests did not finish within `hook --timeout`, so nothing is known. Run `replay-receipt try`.';
        return { objections: [], why, isForPerson: true, isIncomplete: true };
    }
    // A user-level hook also fires in repositories that have no tests.
    const isFault = !(error instanceof plan/* NoCommandError */.$g);
    return {
        objections: [],
        why: `Nothing was checked. ${(0,errors/* getErrorMessage */.u1)(error)}`,
        isForPerson: isFault,
        isIncomplete: isFault,
    };
}
/** Tests the work tree at `request.root`, and returns the violations that its changes introduced. */
async function computeOutcome(request, runtime) {
    const { root, outputDirectory, turnStart, fallbackBase } = request;
    try {
        (0,external_node_fs_.rmSync)(outputDirectory, { recursive: true, force: true });
        return await local_run/* LocalRun */.tM.withSnapshot({
            root,
            cwd: root,
            policy: { overrides: { probe_budget: PROBE_BUDGET, select: 'changed' } },
            outputDirectory,
            fallbackBase: turnStart?.head ?? fallbackBase,
            baseTimeMs: turnStart?.timeMs,
            findBase: turnStart && ((snapshot) => findTurnBase(snapshot, turnStart)),
        }, runtime, (localRun) => testTurn(localRun, request, runtime.signal));
    }
    catch (error) {
        return toErrorOutcome(error, runtime.signal);
    }
}


/***/ }),

/***/ 178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.3.0';


/***/ }),

/***/ 9777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ renderResults)
/* harmony export */ });
/* unused harmony export joinSummaries */
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(543);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5665);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1328);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8325);






/** GitHub drops a job summary of over 1 MiB. */
const MAX_SUMMARY_BYTES = 900_000;
function formatVerdictCounts(results) {
    const verdicts = (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .sortWorstFirst */ .Qi)(results).map(({ receipt }) => receipt.verdict);
    const counts = [...new Set(verdicts)].map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
    const reviewCount = results.filter(({ receipt }) => (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .needsLook */ .B4)(receipt)).length;
    return `${results.length} claims: ${counts.join(', ')}${reviewCount > 0 ? `; ${reviewCount} ${reviewCount === 1 ? 'needs' : 'need'} a look` : ''}`;
}
/** Renders each result for the terminal, followed by the verdict counts if there are several. */
function renderResults(results) {
    const views = results.map(({ receipt, receiptPath }) => `\n${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTerminal */ .bF)(receipt, receiptPath)}`);
    return views.join('') + (results.length > 1 ? `\n${formatVerdictCounts(results)}.\n` : '');
}
/** Renders a table of all `results`, then as many summaries as fit in `MAX_SUMMARY_BYTES`, worst first. */
function joinSummaries(results) {
    if (results.length === 1)
        return results[0]?.summary ?? '';
    const rows = results.map(({ receipt }, index) => [
        String(index + 1),
        formatVerdictHeading(receipt),
        receipt.claim.command === null ? 'none' : formatProse(quoteText(receipt.claim.command)),
    ]);
    let text = `# ${formatVerdictCounts(results)}\n\n${formatTable(['Claim', 'Verdict', 'Command'], rows)}\n`;
    for (const { summary } of sortWorstFirst(results)) {
        if (Buffer.byteLength(text + summary) > MAX_SUMMARY_BYTES)
            return `${text}\nThe other summaries are beside their receipts.\n`;
        text += `\n${summary}`;
    }
    return text;
}


/***/ }),

/***/ 8325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wo: () => (/* binding */ renderComparison),
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   km: () => (/* binding */ formatFindingLines)
/* harmony export */ });
/* unused harmony export formatVerdictLine */
/* harmony import */ var _model_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6244);
/* harmony import */ var _receipt_mapping_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6293);
/* harmony import */ var _util_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5822);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4722);
/* harmony import */ var _claim_details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(586);
/* harmony import */ var _finding_sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9373);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5665);
/* harmony import */ var _section_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3188);
/* harmony import */ var _test_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9671);
/* harmony import */ var _trial_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4723);










const MAX_FAILURES = 5;
const MAX_LABELS = 3;
function formatHeadline(replay) {
    const verdict = (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .formatVerdictTitle */ .z8)(replay).replace(/^\w+/, (word) => word.toUpperCase());
    const reviewTitle = replay.verdict === 'held' ? 'HELD, needs review' : 'Needs review';
    return `${(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .isAwaitingReview */ .rG)(replay) ? reviewTitle : verdict}: ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)((0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .formatReason */ .K9)(replay))}`;
}
/** Formats the verdict and its reason as one line, such as "HELD: …". */
const formatVerdictLine = (receipt) => formatHeadline(toReplayRecord(receipt));
const quoteLines = (text) => (text ? text.split('\n').map((line) => `  | ${line}`) : []);
function joinLabels(labels) {
    const omittedCount = labels.length - MAX_LABELS;
    return labels.slice(0, MAX_LABELS).join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '');
}
/** Formats the ids of `items`, for `--accept`. */
const formatItemIds = (items) => items.length > 0 ? [`  ${items.length === 1 ? 'id' : 'ids'}: ${items.map(({ id }) => id).join(' ')}`] : [];
function listGroupLines(group, section) {
    const [example, ...others] = group;
    return [
        (0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatGroupTitle */ .dK)(group, section),
        ...quoteLines(example.diff),
        ...(others.length > 0 ? [`  also: ${joinLabels(others.map(_finding_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .formatEntryLabel */ .uQ))}`] : []),
    ];
}
function formatSection(section, replay) {
    const { level, attention, message } = section.finding;
    const rules = [section.finding, ...section.duplicates].map(({ rule }) => rule).join(', ');
    const remedy = (0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .getSectionRemedy */ .k2)(section, replay);
    const showsIds = replay !== undefined && (0,_model_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isAcceptanceRequired */ .Nx)(replay);
    const failures = replay ? (0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listFailures */ .As)(section, replay).slice(0, MAX_FAILURES) : [];
    // The message of a note already names its first locations.
    const groups = section.groups.filter(([{ diff }]) => diff || attention || level === 'hold');
    const details = [
        ...failures.flatMap(({ path, line, name, detail }) => [
            `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_9__/* .quoteText */ .ol)(name ?? path)} (${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_9__/* .quoteText */ .ol)(`${path}:${line}`)})`,
            ...quoteLines(detail),
        ]),
        ...groups.flatMap((group) => [
            ...listGroupLines(group, section),
            ...formatItemIds(showsIds ? group.flatMap(({ items }) => items) : []),
        ]),
        ...(0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listOverflowMessages */ .tR)(section),
        ...formatItemIds(showsIds ? section.items : []),
        ...(remedy === null ? [] : [`→ ${remedy}`]),
    ];
    return [`  ${attention ? 'look' : level} ${rules}: ${message}`, ...details.map((text) => `       ${text}`)]
        .map(_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)
        .join('\n');
}
function listExplanationLines(findings, replay) {
    const explanation = (0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .getExplanation */ .ib)(findings.map(({ rule }) => rule), replay);
    return explanation === null ? [] : [`The author's explanation: ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)((0,_util_format_js__WEBPACK_IMPORTED_MODULE_9__/* .quoteText */ .ol)(explanation))}`];
}
/** Formats each of `findings` on its own. If `replay` is given, the author's explanation follows. */
function formatFindingLines(findings, replay) {
    const lines = findings.map((finding) => formatSection((0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .createSection */ .WI)(finding)));
    return replay ? [...lines, ...listExplanationLines(findings, replay)] : lines;
}
/** Lists what is accepted, and how to accept the rest. */
function listAcceptanceLines(replay, accepted) {
    return [
        ...(0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listAcceptedLabels */ .b)(accepted, replay).map(({ title, labels }) => `${title}: ${joinLabels(labels)}`),
        ...(0,_section_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listAcceptanceAdvice */ .m7)(replay).map((text) => `→ ${text}`),
    ].map(_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F);
}
/** Renders the details, the findings, and last the result, which is what remains on the screen. */
function renderTerminal(receipt, receiptPath) {
    const replay = (0,_receipt_mapping_js__WEBPACK_IMPORTED_MODULE_1__/* .toReplayRecord */ .Kt)(receipt);
    const rows = (0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .listComparisonRows */ .zb)(replay).map(({ label, claimed, observed }) => `  ${label.padEnd(8)} ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(claimed)} → ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(observed)}`);
    const { open, accepted } = (0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .arrangeFindings */ .zL)(replay);
    const testedChange = (0,_test_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .formatTestedChange */ .xT)(replay);
    const trials = (0,_trial_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .listTrialRows */ .y)(replay)
        .slice(1)
        .map(({ title, code, tests, result }) => (0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(`  ${title} (code: ${code}; tests: ${tests}) → ${result}`));
    const lists = (0,_claim_details_js__WEBPACK_IMPORTED_MODULE_2__/* .listClaimDetails */ .Nt)(replay).map(({ title, count, items }) => [
        `${title}:`,
        ...items.map((item) => `  - ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(item)}`),
        ...(count > items.length ? [`  - and ${count - items.length} more`] : []),
    ]);
    const template = (0,_claim_details_js__WEBPACK_IMPORTED_MODULE_2__/* .formatClaimTemplate */ .mo)(replay);
    const advice = template === null ? [] : [_claim_details_js__WEBPACK_IMPORTED_MODULE_2__/* .PASTE_ADVICE */ .tO, '', ...template.split('\n').map(_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)];
    const sections = [
        rows,
        [...trials, ...(testedChange === null ? [] : [`  ✔ ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(testedChange)}`])],
        ...lists,
        [(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPolicyLine */ .ql)(replay), ...(receiptPath === undefined ? [] : [`Receipt: ${receiptPath}`])].map(_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F),
        formatFindingLines((0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .listNotes */ .mn)(replay)),
        open.map((section) => formatSection(section, replay)),
        advice,
        [...listExplanationLines(replay.findings, replay), ...listAcceptanceLines(replay, accepted)],
        [formatHeadline(replay)],
    ];
    return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}
/** Renders the differences between two receipts, for the `compare` command. */
function renderComparison({ outcome, tests, circumstances }) {
    const formatValue = (value) => (0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)((0,_util_format_js__WEBPACK_IMPORTED_MODULE_9__/* .truncate */ .xv)(JSON.stringify(value), 120));
    const formatDifferences = (differences) => differences.map(({ field, a, b }) => `  ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)(field)}: ${formatValue(a)} → ${formatValue(b)}`);
    return [
        outcome.length > 0 ? 'The outcomes differ:' : 'The same outcome.',
        ...formatDifferences(outcome),
        ...tests.map(({ title, names }) => `${title}: ${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeControlCharacters */ .F)((0,_util_format_js__WEBPACK_IMPORTED_MODULE_9__/* .formatList */ .ki)(names, 20))}.`),
        ...(circumstances.length > 0 ? ['Beside the outcome (output hashes differ between equivalent runs too):'] : []),
        ...formatDifferences(circumstances),
        '',
    ].join('\n');
}


/***/ })

};
