export const id = 1577;
export const ids = [1577];
export const modules = {

/***/ 1577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tM: () => (/* binding */ LocalRun),
  sc: () => (/* binding */ createLinkedCheckoutOptions),
  PL: () => (/* binding */ createLocalClaims),
  B8: () => (/* binding */ toLocalPolicy)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/diff/git-objects.js
var git_objects = __webpack_require__(587);
// EXTERNAL MODULE: ./build/replay/output-directory.js + 2 modules
var output_directory = __webpack_require__(8331);
// EXTERNAL MODULE: ./build/git/temporary-object-store.js
var temporary_object_store = __webpack_require__(6054);
// EXTERNAL MODULE: ./build/replay/load-policy.js
var load_policy = __webpack_require__(1519);
// EXTERNAL MODULE: ./build/replay/replay.js + 147 modules
var replay = __webpack_require__(268);
// EXTERNAL MODULE: ./build/replay/session.js + 1 modules
var replay_session = __webpack_require__(7262);
// EXTERNAL MODULE: ./build/replay/suite-results.js
var suite_results = __webpack_require__(8173);
// EXTERNAL MODULE: ./build/model/truncated-list.js
var truncated_list = __webpack_require__(6297);
// EXTERNAL MODULE: ./build/workspace/file-list.js
var file_list = __webpack_require__(4839);
// EXTERNAL MODULE: ./build/workspace/work-tree-snapshot.js
var work_tree_snapshot = __webpack_require__(7575);
// EXTERNAL MODULE: ./build/workspace/change-detection/snapshot.js
var change_detection_snapshot = __webpack_require__(9009);
// EXTERNAL MODULE: ./build/workspace/change-detection/status.js
var change_detection_status = __webpack_require__(5307);
// EXTERNAL MODULE: ./build/workspace/change-detection/tracked.js
var tracked = __webpack_require__(2135);
;// CONCATENATED MODULE: ./build/workspace/change-detection/local-change-detector.js






/** Detects changes during an in-place local run. Trusts `git status`, since a local run cannot open a merge gate. */
class LocalChangeDetector {
    commit;
    snapshot;
    tempDirectory;
    files;
    #lastScanMs = Date.now();
    #lastEdits;
    /** Paths already in a trial's result, and output files such as the command's reports. */
    #reportedPaths = new Set();
    /** `commit` has the snapshot's files. */
    constructor(commit, snapshot, tempDirectory) {
        this.commit = commit;
        this.snapshot = snapshot;
        this.tempDirectory = tempDirectory;
        this.files = new file_list/* FileList */.$(snapshot.git.cwd, [...snapshot.indexed, ...snapshot.untracked]);
    }
    async finish(isOutputFile) {
        const { commit, snapshot } = this;
        const [edits, candidates] = await Promise.all([(0,work_tree_snapshot/* readEditsSince */.sL)(snapshot), (0,work_tree_snapshot/* listRewriteCandidates */.h8)(snapshot)]);
        // A write changes ctime even if the content is restored.
        const written = candidates.filter((path) => (0,change_detection_snapshot/* statFile */.T1)(snapshot.git.cwd, path).ctimeMs > this.#lastScanMs);
        this.#lastEdits = edits;
        this.#lastScanMs = Date.now();
        const isProjectFile = (path) => !isOutputFile((0,tracked/* toDisplayPath */.L5)(path));
        const [differing, initiallyUntracked] = [new Set(edits.changed), new Set(snapshot.untracked)];
        // An untracked file that is rewritten may be the output of a previous run, so it does not count as changed.
        const changed = edits.changed.filter((path) => isProjectFile(path) && !initiallyUntracked.has(path));
        for (const path of [...edits.changed, ...edits.added])
            if (!isProjectFile(path) || !initiallyUntracked.has(path))
                this.#reportedPaths.add(path);
        const added = edits.added.filter(isProjectFile);
        return {
            head: commit,
            head_after: commit,
            heads_visited: [],
            reflog_erased: false,
            status_porcelain: (0,change_detection_status/* formatStatus */.me)(changed, added, edits.deleted),
            ...(changed.length > 0 ? await (0,change_detection_status/* diffWorkTree */.tX)(snapshot.git, commit, this.tempDirectory) : change_detection_status/* NO_DIFF */.mq),
            changed_by_setup: (0,truncated_list/* truncateList */.Xs)([]),
            changed: (0,tracked/* truncatePathList */._E)(changed),
            touched: (0,tracked/* truncatePathList */._E)(written.filter((path) => !differing.has(path) && !initiallyUntracked.has(path) && isProjectFile(path))),
            untracked: (0,tracked/* truncatePathList */._E)(added),
        };
    }
    /** Lists the edits that no trial's result includes. Reuses the status from `finish` unless `shouldRescan` is set. */
    async listUnreportedEdits(shouldRescan) {
        const { head, changed, added } = (!shouldRescan && this.#lastEdits) || (await (0,work_tree_snapshot/* readEditsSince */.sL)(this.snapshot));
        const paths = [...changed, ...added].filter((path) => !this.#reportedPaths.has(path)).map(tracked/* toDisplayPath */.L5);
        return head === this.snapshot.head ? paths : ['HEAD', ...paths];
    }
}

// EXTERNAL MODULE: ./build/claim/build.js
var build = __webpack_require__(4119);
// EXTERNAL MODULE: ./build/model/fault.js
var fault = __webpack_require__(6186);
// EXTERNAL MODULE: ./build/policy/effective.js
var effective = __webpack_require__(2894);
// EXTERNAL MODULE: ./build/process/variables.js
var variables = __webpack_require__(7287);
// EXTERNAL MODULE: ./build/workspace/foreign-source.js
var foreign_source = __webpack_require__(1306);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/workspace/installed/paths.js
var paths = __webpack_require__(7407);
// EXTERNAL MODULE: ./build/workspace/installed/python-installs.js
var python_installs = __webpack_require__(1870);
;// CONCATENATED MODULE: ./build/local/environment-fingerprint.js







/** Limits the directory entries that are read. The walk is breadth-first, so it reaches installers' own records. */
const MAX_ENTRY_COUNT = 20_000;
/** Caches, reports, logs and editor state. Test runs and editors write these, and they explain no result. */
const VOLATILE_FILE = /^(__pycache__|\.[\w-]*cache|\.vite(-temp|st)?|\.?coverage|htmlcov|\.nyc_output|\.hypothesis|test-results|\.idea|\.vscode|\.claude|\.DS_Store|.*\.(log|pyc|sw[a-p]|result\.cache|tsbuildinfo))$/;
/** Variables that differ between terminals, shells, launchers and agent sessions. */
const VOLATILE_VARIABLE = /^(_|(OLD)?PWD|SHLVL|COLUMNS|LINES|COLOR|INIT_CWD|WINDOWID|GPG_TTY|(npm|SSH|TERM|ITERM|TMUX|KITTY|VSCODE|CLAUDE|CODEX|CURSOR|GEMINI|COPILOT).*|.*(SESSION_ID|_PID))$/;
function tryStat(path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** Lists the directories outside `root` whose entries change when a tool or a package is installed. */
function listInstallDirectories(root, env) {
    const binDirectories = (env['PATH'] ?? '').split(external_node_path_.delimiter).filter(external_node_path_.isAbsolute);
    const prefixes = [...binDirectories.map((directory) => (0,external_node_path_.dirname)(directory)), (0,external_node_path_.join)(env['HOME'] ?? (0,external_node_os_.homedir)(), '.local')];
    const nodeModules = (0,paths/* listAncestors */.vl)(root).map((directory) => (0,external_node_path_.join)(directory, 'node_modules'));
    return [...binDirectories, ...prefixes.flatMap(python_installs/* listSiteDirectories */.Nu), ...nodeModules];
}
/**
 * Hashes what a command's result depends on besides the snapshot: `env`, installed tools, and the size and mtime of the
 * files that git ignores under `root`.
 */
function computeEnvironmentFingerprint(root, { ignored, ignoredDirectories }, env, isOutputFile) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for (const name of Object.keys(env).toSorted())
        if (!VOLATILE_VARIABLE.test(name))
            hash.update(`${name}=${env[name]}\0`);
    // A directory's own mtime also changes for caches and temporary files.
    for (const directory of new Set(listInstallDirectories(root, env)))
        for (const entry of (0,paths/* tryReadDirectory */.rH)(directory).filter(({ name }) => !VOLATILE_FILE.test(name))) {
            const path = (0,external_node_path_.join)(directory, entry.name);
            hash.update(`${path} ${entry.isFile() ? tryStat(path)?.mtimeMs : ''}\0`);
        }
    const queue = [...ignored, ...ignoredDirectories].map((path) => (0,external_node_path_.join)(root, (0,tracked/* toDisplayPath */.L5)(path)));
    // Array iteration also visits the paths that are appended during the loop.
    for (const path of queue) {
        const stats = VOLATILE_FILE.test((0,external_node_path_.basename)(path)) || isOutputFile((0,external_node_path_.relative)(root, path)) ? undefined : tryStat(path);
        if (!stats)
            continue;
        if (!stats.isDirectory() || queue.length >= MAX_ENTRY_COUNT) {
            hash.update(`${path} ${stats.size} ${stats.mtimeMs}\0`);
            continue;
        }
        const entries = (0,paths/* tryReadDirectory */.rH)(path);
        // A nested work tree has its own work.
        if (entries.some(({ name }) => name === '.git'))
            continue;
        for (const entry of entries.slice(0, MAX_ENTRY_COUNT)) {
            const entryPath = (0,external_node_path_.join)(path, entry.name);
            const target = entry.isSymbolicLink() ? (0,paths/* resolveRealPath */.Sc)(entryPath) : null;
            // A link to a package of the workspace leads to the snapshot's own files.
            if (target && (0,paths/* isWithin */.UO)(target, root) && !(0,external_node_path_.relative)(root, target).includes('node_modules'))
                hash.update(`${entryPath} ${target}\0`);
            else
                queue.push(entryPath);
        }
    }
    return hash.digest('hex');
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/receipt/digest.js
var digest = __webpack_require__(8355);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/local/state-file.js
var state_file = __webpack_require__(5484);
;// CONCATENATED MODULE: ./build/local/failure-history.js










const MAX_FAILURE_COUNT = 100;
const FailureSchema = dist/* object */.Ikc({
    /** The hash of the snapshot, the command and its settings. */
    key: dist/* string */.YjP(),
    /** The environment's fingerprint after the run, so that what the command itself wrote explains nothing. */
    environment: dist/* string */.YjP(),
    startedAt: dist/* string */.YjP(),
});
/** Whether the command failed by itself, and on exactly the snapshot's files. */
const hasFailedOnSnapshot = (receipt) => !receipt.fault && !(0,trial/* hasTrialPassed */.rH)(receipt) && receipt.tree?.changed.count === 0 && !receipt.edited_since?.count;
/** The recent failures of commands in one work tree, stored as hashes in its git directory. */
class FailureHistory {
    options;
    #path;
    constructor(options) {
        this.options = options;
        this.#path = (0,external_node_path_.join)(options.snapshot.objectStore.gitDir, 'replay-receipt/failures.json');
    }
    /** Returns when `command` last failed on an identical snapshot in the same environment. Call it before the run. */
    findFailureTime(command) {
        const { snapshot } = this.options;
        const key = this.#computeKey(snapshot, command);
        const failures = this.#readFailures().filter((failure) => failure.key === key);
        const environment = failures.length > 0 && this.#computeFingerprint(snapshot);
        return failures.findLast((failure) => failure.environment === environment)?.startedAt;
    }
    /** Stores the failures of `commands`, whose receipts are `receipts` in the same order. */
    async recordFailures(commands, receipts) {
        if (!receipts.some(hasFailedOnSnapshot))
            return;
        const { git, snapshot, tempDirectory } = this.options;
        const objectStore = await (0,temporary_object_store/* createTemporaryObjectStore */.K)(git, (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'after-')));
        const snapshotAfter = await (0,work_tree_snapshot/* snapshotWorkTree */.Ou)(git, objectStore);
        const environment = this.#computeFingerprint(snapshotAfter);
        // The next snapshot includes the untracked files that the command wrote. Any other difference is an edit.
        const isUnedited = receipts.every(({ tree, edited_since: edited }) => !tree?.changed.count && !edited?.count);
        const snapshots = isUnedited && snapshotAfter.commit !== snapshot.commit ? [snapshot, snapshotAfter] : [snapshot];
        const added = receipts.flatMap((receipt, index) => {
            const [command, startedAt] = [commands[index], receipt.run?.started_at];
            if (!command || !startedAt || !hasFailedOnSnapshot(receipt))
                return [];
            // Without an adapter, both modes run the whole command.
            const modes = receipt.instrumentation?.fallback === null ? [this.options.select] : ['all', 'changed'];
            return snapshots.flatMap((tested) => modes.map((select) => ({ key: this.#computeKey(tested, command, select), environment, startedAt })));
        });
        this.#writeFailures([...this.#readFailures(), ...added].slice(-MAX_FAILURE_COUNT));
    }
    #computeKey({ tree }, command, select = this.options.select) {
        return (0,digest/* computeSha256 */.jH)(JSON.stringify([tree, command, select, this.options.settings]));
    }
    #computeFingerprint(snapshot) {
        const { git, env, isOutputFile } = this.options;
        return computeEnvironmentFingerprint(git.cwd, snapshot, env, isOutputFile);
    }
    #readFailures() {
        return (0,state_file/* readStateFile */.q)(this.#path, dist/* array */.YOg(FailureSchema)) ?? [];
    }
    #writeFailures(failures) {
        try {
            (0,state_file/* writeStateFile */.V)(this.#path, failures);
        }
        catch (error) {
            // An agent's sandbox may make the git directory read-only. The run's result is still valid.
            if ((0,errors/* getErrorCode */.E2)(error) === undefined)
                throw error;
        }
    }
}

// EXTERNAL MODULE: ./build/local/plan.js
var local_plan = __webpack_require__(7141);
;// CONCATENATED MODULE: ./build/local/suite-duration.js






const getDurationPath = ({ commonDir, commands, workingDirectory }) => (0,external_node_path_.join)(commonDir, 'replay-receipt/durations', (0,digest/* computeSha256 */.jH)(JSON.stringify([commands, workingDirectory])));
/** Returns the duration in milliseconds that `recordSuiteDuration` last stored for `suite`. */
const readSuiteDuration = (suite) => (0,state_file/* readStateFile */.q)(getDurationPath(suite), dist/* number */.aig()) ?? undefined;
/** Stores the total duration of `receipts`, unless a run was partial or failed, and so may have ended early. */
function recordSuiteDuration(suite, receipts) {
    if (receipts.some((receipt) => receipt.selection || !(0,trial/* hasTrialPassed */.rH)(receipt)))
        return;
    try {
        (0,state_file/* writeStateFile */.V)(getDurationPath(suite), receipts.reduce((sum, { run }) => sum + (run?.duration_ms ?? 0), 0));
    }
    catch (error) {
        // An agent's sandbox may make the git directory read-only.
        if ((0,errors/* getErrorCode */.E2)(error) === undefined)
            throw error;
    }
}

// EXTERNAL MODULE: ./build/local/venv.js
var venv = __webpack_require__(8871);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
;// CONCATENATED MODULE: ./build/local/watch-mode.js







const MAX_SCRIPT_BYTES = 64 * 1024;
/** From this major version, Vitest watches by default only if standard input is a terminal. */
const VITEST_TERMINAL_CHECK_VERSION = 3;
const SCRIPT_CALL = /\b(?:npm|pnpm|yarn|bun(?= run)|node(?= --run))\s+(?:-\S+\s+)*(?:run(?:-script)?\s+)?(?:-\S+\s+)*([\w:.-]+)/g;
const WORKSPACE_CALL = /\b(turbo|lerna|nx|workspaces?|cd)\b|\s(-r|-ws?|-C|--recursive|--filter|--prefix|--cwd)\b/;
/** Wrappers that add `--watch` unless `CI` is set. */
const WATCHING_WRAPPER = /\b([\w-]+-scripts|craco|react-app-rewired|rescripts|razzle|tsdx)\s+test\b/;
const READS_CI = /\$\{?CI\b|\$\(CI\)|\benv(\.|\[['"])CI\b|\bis-?ci\b/i;
/** A runner with a watch flag that no variable overrides. */
const WATCH_FLAG = /\b(jest|vitest|mocha|ava|(node|tsx)(?=[^;&|]*\s--test\b)|(bun|deno|[\w-]+-scripts) test)\s[^;&|]*(?<=\s)--watch(All)?(=true)?(?=\s|$)|\bvitest\s+(watch|dev)\b|\b(_?mocha|ava|vitest)(\.[cm]?js)?\s[^;&|]*(?<=\s)-[bcu]*w[bcu]*(?=\s|$)/;
const SINGLE_RUN_FLAG = /--watch(All)?[= ]false\b|--no-watch(All)?\b|\bvitest\b.*\s(--)?run\b|\s--\s.*--run\b/;
const ManifestSchema = dist/* fallback */.NpB(dist/* object */.Ikc({ version: dist/* fallback */.NpB(dist/* string */.YjP(), ''), scripts: dist/* fallback */.NpB(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()), {}) }), { version: '', scripts: {} });
const readManifest = (directory) => dist/* parse */.qgA(ManifestSchema, (0,paths/* tryReadJson */.AX)((0,external_node_path_.join)(directory, 'package.json')));
/** Returns `texts` and the package scripts of `directory` that they call, directly or not. */
function expandScripts(texts, directory) {
    const scripts = new Map(Object.entries(readManifest(directory).scripts));
    const expanded = new Set(texts);
    // Set iteration also visits entries added during the loop.
    for (const text of expanded)
        for (const [, name = ''] of text.matchAll(SCRIPT_CALL))
            expanded.add(scripts.get(name === 't' ? 'test' : name) ?? text);
    return [...expanded];
}
/** Reads the scripts in `directory` that `commandLine` starts with an interpreter, by path, or with `make`. */
function readScriptFiles(commandLine, directory) {
    const calls = commandLine.matchAll(/(?:\b(?:sh|bash|zsh|node)\s+|(?:^|[;&|]\s*)(?=\.?[\w-]*\/))([\w./][\w./-]*)/g);
    return [...calls.map(([, path = '']) => path), ...(/\bmake\b/.test(commandLine) ? ['Makefile'] : [])]
        .filter((path) => {
        const { mode, size } = (0,change_detection_snapshot/* statFile */.T1)(directory, path);
        return (0,tracked/* isRegularFileMode */.EU)(mode) && size <= MAX_SCRIPT_BYTES;
    })
        .map((path) => (0,paths/* tryReadText */.Bw)((0,external_node_path_.join)(directory, path)));
}
function hasWatchingVitest(directory) {
    const version = [directory, ...(0,paths/* listAncestors */.vl)(directory)]
        .map((ancestor) => readManifest((0,external_node_path_.join)(ancestor, 'node_modules/vitest')).version)
        .find(Boolean);
    return version !== undefined && Number.parseInt(version) < VITEST_TERMINAL_CHECK_VERSION;
}
function watchesUnlessCi(command, directory) {
    const commandLines = expandScripts([command], directory);
    if (commandLines.some((text) => SINGLE_RUN_FLAG.test(text)))
        return false;
    const files = commandLines.flatMap((text) => readScriptFiles(text, directory));
    const text = expandScripts([...commandLines, ...files], directory).join('\n');
    return (WATCHING_WRAPPER.test(text) ||
        (READS_CI.test(text) && /watch/i.test(text)) ||
        (/\bvitest(?![\w.-]|\s+run\b)/.test(text) && hasWatchingVitest(directory)));
}
/**
 * Whether `command` would enter watch mode in `directory` unless `CI` is set. Other commands do not get that variable,
 * since it changes snapshots, retries and skips. `listProjectFiles` returns absolute paths.
 */
function needsCiVariable(command, directory, listProjectFiles) {
    if (watchesUnlessCi(command, directory))
        return true;
    if (!expandScripts([command], directory).some((text) => WORKSPACE_CALL.test(text)))
        return false;
    return listProjectFiles()
        .filter((path) => (0,external_node_path_.basename)(path) === 'package.json')
        .some((path) => watchesUnlessCi('npm test', (0,external_node_path_.dirname)(path)));
}
/**
 * Returns `command`, or if its script has a watch flag and `canExtend` is set, `command` with flags that override it.
 * Throws if the watch flag cannot be overridden.
 */
function toSingleRunCommand(command, directory, canExtend) {
    const commandLines = expandScripts([command], directory);
    const watching = commandLines.find((text) => WATCH_FLAG.test(text));
    if (!watching || commandLines.some((text) => SINGLE_RUN_FLAG.test(text) || READS_CI.test(text)))
        return command;
    // A package manager appends arguments to the last command of the script that it starts.
    const runner = watching === commandLines[1] ? /\b(jest|vitest|-scripts test)\s[^;&|]*$/.exec(watching) : null;
    if (canExtend && runner && !WATCH_FLAG.test(watching.slice(0, runner.index))) {
        const flags = runner[1] === 'vitest' ? '--run' : '--watch=false --watchAll=false';
        return `${command}${command.startsWith('npm ') ? ' --' : ''} ${flags}`;
    }
    throw new fault/* InfrastructureError */.EN('replay_failed', `${(0,format/* quoteText */.ol)(watching)} runs in watch mode, so it would never exit. Give a command that runs the tests once, after \`--\` or as \`default_command\` in the policy.`);
}

;// CONCATENATED MODULE: ./build/local/local-run.js
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






















/** Drops the policy's `setup` and adds the `base` trial, which identifies existing failures. `overrides` win. */
function toLocalPolicy(policy, { overrides = {} }) {
    const trials = overrides.trials === undefined ? [...new Set([...(policy.trials ?? []), 'base'])] : policy.trials;
    return { ...policy, setup: overrides.setup ?? null, trials };
}
/** Creates one claim per command, marked as a local run. */
function createLocalClaims(commands, fields) {
    return commands.map((command) => {
        return { claim: (0,build/* buildClaim */.J_)({ ...fields, command }), owner_confirmed: false, pull_request: null, rehearsal: true };
    });
}
/** Returns options for fresh checkouts that reuse the dependencies, submodules and LFS objects of `root`. */
function createLinkedCheckoutOptions(root, workingDirectory, commonDir = (0,external_node_path_.join)(root, '.git')) {
    return {
        workspace: null,
        local: { root },
        workingDirectory,
        submodules: (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git/modules')),
        lfs: (0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonDir, 'lfs/objects')),
        repeat: 1,
    };
}
const hasUsedFreshCheckout = ({ checkout, trials, unmade_trials: trialErrors, probes }) => checkout.mode === 'fresh' || [probes, ...Object.values(trials), ...Object.values(trialErrors)].some(Boolean);
/** A replay of a snapshot of the work tree, including uncommitted changes. It does not modify the repository. */
class LocalRun {
    snapshot;
    base;
    hasChange;
    suiteDurationMs;
    computeEnvironmentKey;
    run;
    constructor(snapshot, 
    /** Null if there is no base, or the work tree equals it. */
    base, hasChange, 
    /** The duration of the last passing run of the whole suite in this repository, if there was one. */
    suiteDurationMs, 
    /** Hashes the commands and all that they depend on besides the snapshot. Null unless they run in the work tree. */
    computeEnvironmentKey, run) {
        this.snapshot = snapshot;
        this.base = base;
        this.hasChange = hasChange;
        this.suiteDurationMs = suiteDurationMs;
        this.computeEnvironmentKey = computeEnvironmentKey;
        this.run = run;
    }
    /** Returns a run that replays `commit` against `base`, instead of the snapshot. */
    withRange({ commit, base }) {
        return new LocalRun(this.snapshot, base, true, this.suiteDurationMs, null, (options) => this.run(options?.commit ? options : { ...options, commit, base: base.commit }));
    }
    /** Takes the snapshot, runs `callback`, and removes the snapshot. */
    static async withSnapshot(request, runtime, callback) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const session = __addDisposableResource(env_1, new replay_session/* Session */.N(runtime, { address: request.root }), false);
            return await callback(await LocalRun.#prepare(request, session));
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            __disposeResources(env_1);
        }
    }
    static async #prepare(request, session) {
        const { root, testChanges } = request;
        const { runtime } = session;
        const git = session.createCheckoutGit(root);
        const outputDirectory = (0,output_directory/* prepareOutputDirectory */.Q$)(request.outputDirectory, runtime.tempDir);
        const objectStore = await (0,temporary_object_store/* createTemporaryObjectStore */.K)(git, (0,external_node_path_.join)(session.tempDirectory, 'work.git'));
        // Open the source with the temporary object store before `loadPolicy` opens it without.
        const sourcePromise = session.openSource(objectStore);
        const tasks = [(0,work_tree_snapshot/* snapshotWorkTree */.Ou)(git, objectStore), sourcePromise, (0,load_policy/* loadPolicy */.t)(session, request.policy)];
        // If one task fails, the others must finish before the temp directory is removed.
        await Promise.allSettled(tasks);
        const [snapshot, source, loaded] = await Promise.all(tasks);
        if (loaded.fault)
            throw new fault/* InfrastructureError */.EN(loaded.fault.kind, loaded.fault.detail);
        const policy = toLocalPolicy(loaded.policy, request.policy);
        // Before the first commit there is no default branch, and so no policy that could have been read.
        if (snapshot.head === null && policy.source.kind === 'unavailable')
            policy.source = effective/* NO_POLICY_FILE */.k$;
        const customBase = (await request.findBase?.(snapshot)) ?? null;
        const selectedBase = customBase ?? (await (0,local_plan/* selectBase */.gF)(git, source, snapshot, request));
        const commit = await (0,local_plan/* selectTestedCommit */.HJ)(snapshot, customBase);
        const base = selectedBase?.commit === commit ? null : selectedBase;
        const readChangedFiles = async () => base ? (0,git_objects/* readEntries */.$2)(snapshot.git, await (0,git_objects/* listDiffEntries */.A)(snapshot.git, base.commit, commit)) : [];
        const selection = await (0,local_plan/* selectCommands */.dv)(request, policy, git, readChangedFiles);
        const { workingDirectory, isDetected = false } = selection;
        const commandDirectory = (0,external_node_path_.join)(root, workingDirectory);
        const commands = selection.commands.map((command) => toSingleRunCommand(command, commandDirectory, isDetected));
        const changeDetector = new LocalChangeDetector(commit, snapshot, session.tempDirectory);
        const isOutputFile = (0,output_directory/* createOutputFileMatcher */.GC)(outputDirectory, root);
        const listConcurrentEdits = async (facts) => (await changeDetector.listUnreportedEdits(hasUsedFreshCheckout(facts))).filter((path) => !isOutputFile(path));
        const listProjectFiles = () => changeDetector.files.listPaths().map((path) => (0,external_node_path_.join)(root, path));
        const setsCiVariable = ['', 'false'].includes(runtime.env['CI'] ?? '') &&
            commands.some((command) => needsCiVariable(command, commandDirectory, listProjectFiles));
        const venvRuntime = (0,venv/* activateProjectVenv */.Q)(runtime, root, workingDirectory);
        const env = (0,variables/* getDefinedVariables */.LX)({ ...venvRuntime.env, ...(setsCiVariable && { CI: 'true' }) });
        const canRunInPlace = policy.setup === null && !request.isFresh;
        const foreignSource = canRunInPlace
            ? await (0,foreign_source/* findForeignSource */.j)(root, changeDetector.files, env, commands, workingDirectory)
            : undefined;
        const workspace = canRunInPlace && !foreignSource ? root : null;
        const plan = (0,local_plan/* formatPlan */.nT)({
            selectedBase,
            hasChange: base !== null,
            selection: { ...selection, commands },
            skippedSetup: policy.setup === null ? loaded.policy.setup : null,
            setsCiVariable,
            foreignSource,
        });
        const suite = { commonDir: objectStore.commonDir, commands, workingDirectory };
        const hasChange = base !== null || selectedBase === null;
        const computeEnvironmentKey = () => JSON.stringify([commands, workingDirectory, computeEnvironmentFingerprint(root, snapshot, env, isOutputFile)]);
        const run = async (runOptions = {}) => {
            const { commit: sha = commit, select = policy.select ?? 'all', selection: selectedFiles } = runOptions;
            const failureHistory = new FailureHistory({
                git,
                snapshot,
                env,
                settings: [workspace, workingDirectory, policy.setup, policy.timeout, policy.junit],
                select,
                isOutputFile,
                tempDirectory: session.tempDirectory,
            });
            for (const line of plan)
                runtime.live.announce(line);
            const isSnapshot = sha === commit;
            const baseSha = selectedFiles ? undefined : isSnapshot ? base?.commit : runOptions.base;
            const claims = createLocalClaims(commands, { sha, testChanges, base: baseSha }).map((claim, index) => {
                const failedAt = isSnapshot ? failureHistory.findFailureTime(commands[index] ?? '') : undefined;
                return { ...claim, ...(failedAt && { failed_before: failedAt }) };
            });
            let isTraced = false;
            const receiveTrace = (suite) => {
                isTraced ||= (0,suite_results/* hasTraces */.fn)(suite);
                runOptions.receiveTrace?.(suite);
            };
            const options = {
                ...createLinkedCheckoutOptions(root, workingDirectory, objectStore.commonDir),
                workspace: isSnapshot ? workspace : null,
                local: {
                    root,
                    changeDetector,
                    listEditsSinceSnapshot: listConcurrentEdits,
                    shouldCopyBuildOutput: isSnapshot && Boolean(foreignSource),
                    baseTimeMs: isSnapshot ? request.baseTimeMs : undefined,
                    omitFiles: runOptions.omitFiles,
                    receiveTrace: runOptions.receiveTrace && receiveTrace,
                    selection: selectedFiles,
                },
            };
            const results = await (0,replay/* replayClaims */.l)({
                repository: { address: root, source },
                policy: { settled: { ...policy, select } },
                claims: () => claims,
                options,
                outputDirectory: selectedFiles ? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(session.tempDirectory, 'output-')) : outputDirectory,
            }, { ...venvRuntime, env });
            const receipts = results.map(({ receipt }) => receipt);
            // A failure that the tracer caused would make the next pass look flaky.
            if (isSnapshot && !isTraced && !runtime.signal.aborted)
                await failureHistory.recordFailures(commands, receipts);
            if (isSnapshot)
                recordSuiteDuration(suite, receipts);
            return results;
        };
        const durationMs = readSuiteDuration(suite);
        return new LocalRun(snapshot, base, hasChange, durationMs, workspace ? computeEnvironmentKey : null, run);
    }
}


/***/ }),

/***/ 7141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ NoCommandError),
/* harmony export */   HJ: () => (/* binding */ selectTestedCommit),
/* harmony export */   dv: () => (/* binding */ selectCommands),
/* harmony export */   gF: () => (/* binding */ selectBase),
/* harmony export */   nT: () => (/* binding */ formatPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _workspace_foreign_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1306);
/* harmony import */ var _workspace_work_tree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7575);
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2642);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4478);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);







/** No test command was given, and none could be detected. */
class NoCommandError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
}
/** Selects the test commands: the explicit `command`, else the policy's, else those detected in the project's files. */
async function selectCommands({ command: explicitCommand, root, cwd }, policy, git, readChangedFiles) {
    const relativeCwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd)).replaceAll('\\', '/') || '.';
    const required = policy.required_commands ?? [];
    if (explicitCommand !== undefined) {
        const commands = [...new Set([explicitCommand, ...(relativeCwd === '.' ? required : [])])];
        return {
            commands,
            origin: commands.length > 1 ? 'as given, and as the policy requires' : 'as given',
            workingDirectory: relativeCwd,
        };
    }
    const defaultCommand = policy.default_command ??
        (required.length > 0 ? undefined : policy.commands?.find((pattern) => !pattern.includes('*')));
    const commands = [...new Set([...(defaultCommand ? [defaultCommand] : []), ...required])];
    if (commands.length > 0)
        return { commands, origin: 'from the policy', workingDirectory: '.' };
    // Imported here because detection loads the YAML and TOML parsers.
    const { detectLocalCommands } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9370), __webpack_require__.e(3292), __webpack_require__.e(3369), __webpack_require__.e(672)]).then(__webpack_require__.bind(__webpack_require__, 672));
    for (const workingDirectory of new Set([relativeCwd, '.'])) {
        const detected = await detectLocalCommands(git.with({ cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, workingDirectory) }), workingDirectory === '.');
        if (detected.length > 0)
            return { commands: detected, origin: "detected from the project's files", workingDirectory, isDetected: true };
    }
    // Fall back to the base's files, so that deleting the test script does not disable the tests.
    const changedFiles = (await readChangedFiles?.()) ?? [];
    const baseCommands = changedFiles.length > 0 ? await detectLocalCommands(git, true, changedFiles) : [];
    if (baseCommands.length > 0)
        return { commands: baseCommands, origin: "detected from the base's files", workingDirectory: '.', isDetected: true };
    throw new NoCommandError('No test command is known. Give one, as in `replay-receipt try -- make test`, or set `default_command` in the policy.');
}
/**
 * Selects the base: the merge base of `HEAD` with the first available of `base`, the default branch (unless it is
 * checked out), the upstream and `fallbackBase`; else `HEAD`. Returns null before the first commit.
 */
async function selectBase(git, source, snapshot, { base: explicitBase, fallbackBase }) {
    const { head, parents, branch, upstream } = snapshot;
    const findMergeBase = async (other, name) => {
        const commit = head && other && (await git.tryReadText(['merge-base', other, ...parents]));
        return commit ? { commit, name } : null;
    };
    if (explicitBase !== undefined) {
        const base = await findMergeBase(await source.resolveRevision(explicitBase), (0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(explicitBase));
        if (base)
            return base;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--base must name a commit that shares history with HEAD, and ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(explicitBase)} does not.`);
    }
    if (head === null)
        return null;
    const defaultBranch = await source.getDefaultBranch();
    const isOtherBranch = defaultBranch && defaultBranch.ref !== branch && defaultBranch.ref !== `origin/${branch}`;
    const mergeBase = isOtherBranch
        ? await findMergeBase(defaultBranch.commit, `the merge base with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(defaultBranch.ref)}`)
        : null;
    return (mergeBase ??
        (await findMergeBase(upstream && '@{upstream}', 'the upstream')) ??
        (await findMergeBase(fallbackBase ?? null, 'where the work started')) ?? { commit: head, name: '`HEAD`' });
}
/** Returns the commit to test. It has the snapshot's files and descends from `base`, or is `base` if the files are the same. */
async function selectTestedCommit(snapshot, base) {
    const { git, tree, parents } = snapshot;
    if (!base)
        return (snapshot.isClean && snapshot.head) || snapshot.commit;
    if ((await git.readText(['rev-parse', `${base.commit}^{tree}`])) === tree)
        return base.commit;
    return parents.includes(base.commit) ? snapshot.commit : (0,_workspace_work_tree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .writeCommit */ .rV)(git, tree, [...parents, base.commit]);
}
/** Formats the lines that announce a local run: its base, its commands and what it skips. */
function formatPlan({ selectedBase, hasChange, selection, skippedSetup, setsCiVariable, foreignSource, }) {
    const base = selectedBase && `${selectedBase.name} (${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_4__/* .abbreviateSha */ .Kx)(selectedBase.commit))})`;
    const baseText = hasChange
        ? `, measured from ${base}`
        : `, which is the same as ${base}. For an earlier base, give --base`;
    return [
        `testing the work tree${base ? baseText : ''}`,
        `with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(selection.commands, 10)}, ${selection.origin}`,
        skippedSetup !== null && `without the policy's set-up ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(skippedSetup)}: give --setup to run one`,
        setsCiVariable && 'with `CI=true`, so that the tests do not start in watch mode',
        foreignSource !== undefined &&
            `in a copy without ignored build output, because ${(0,_workspace_foreign_source_js__WEBPACK_IMPORTED_MODULE_2__/* .formatForeignSource */ .r)(foreignSource)}. To test in place, install the dependencies here`,
    ].filter((line) => line !== false);
}


/***/ }),

/***/ 8871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ activateProjectVenv)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _workspace_installed_python_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1773);


/** Returns `runtime` with the project's venv on `PATH`, unless one is active. A hook's shell activates none. */
function activateProjectVenv(runtime, root, workingDirectory) {
    const venv = [workingDirectory, '.']
        .flatMap((directory) => ['.venv', 'venv'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, directory, name)))
        .find(_workspace_installed_python_js__WEBPACK_IMPORTED_MODULE_1__/* .isVenv */ .e);
    if (!venv || runtime.env['VIRTUAL_ENV'])
        return runtime;
    const binDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(venv, process.platform === 'win32' ? 'Scripts' : 'bin');
    return {
        ...runtime,
        env: { ...runtime.env, VIRTUAL_ENV: venv, PATH: `${binDirectory}${node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter}${runtime.env['PATH'] ?? ''}` },
    };
}


/***/ })

};
