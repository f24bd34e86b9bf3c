export const id = 1936;
export const ids = [1936,1049];
export const modules = {

/***/ 8724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ KNOWN_KEYS),
/* harmony export */   O5: () => (/* binding */ PEOPLE_FIELDS),
/* harmony export */   UI: () => (/* binding */ findField),
/* harmony export */   hd: () => (/* binding */ WORD_FIELDS),
/* harmony export */   iI: () => (/* binding */ mayHaveField),
/* harmony export */   yP: () => (/* binding */ normalizeLabel)
/* harmony export */ });
const LABELS = {
    ticket: ['ticket'],
    sha: ['sha', 'claimed sha', 'commit', 'claimed commit', 'commit sha'],
    command: ['command', 'claimed command', 'claimed cmd', 'rerun command'],
    claimant: ['claimant'],
    owner: ['owner', 'replay owner'],
    lead: ['lead', 'desk lead'],
    kind: ['kind'],
    base: ['base'],
    signal: ['expected signal'],
    expectTests: ['expect tests', 'expected tests'],
    expectFiles: ['expect files', 'expect file', 'expected files'],
    expectOutput: ['expect output', 'expected output'],
    statedPasses: ['stated passes'],
    testChanges: ['test changes', 'test change'],
    intent: ['intent'],
    constraint: ['constraint', 'constraints'],
    evidence: ['evidence'],
    stop_reason: ['stop reason'],
    uncertainty: ['uncertainty', 'uncertainties'],
    bench: ['bench', 'bench name', 'bench id'],
    fixture: ['fixture', 'bench fixture'],
    person: ['person', 'operator', 'bench person', 'bench operator'],
    ignored: ['verdict', 'status', 'approved', 'owner confirmed'],
};
const FIELDS = new Map(Object.entries(LABELS).flatMap(([field, labels]) => labels.map((label) => [label, field])));
/** Converts a label to snake_case: `Stop reason` and `stopReason` both give `stop_reason`. */
function normalizeLabel(label) {
    return label
        .replace(/([a-z])([A-Z][a-z]|SHA)/g, '$1 $2')
        .replace(/[\s_.-]+/g, ' ')
        .trim()
        .toLowerCase()
        .replaceAll(' ', '_');
}
/** Returns the claim field that `label` names in any case or spacing, or undefined. */
function findField(label) {
    return [label.toLowerCase(), label].map((form) => FIELDS.get(normalizeLabel(form).replaceAll('_', ' '))).find(Boolean);
}
/** Fast pre-check: false only if `text` has no label of `fields` in any case, spacing or markup. */
function mayHaveField(text, fields) {
    const extractLetters = (words) => words.toLowerCase().replace(/[^a-z]/g, '');
    const letters = extractLetters(text);
    return fields.flatMap((field) => LABELS[field]).some((label) => letters.includes(extractLetters(label)));
}
const KNOWN_KEYS = [...FIELDS].flatMap(([label, field]) => (field === 'ignored' ? [] : [normalizeLabel(label)]));
/** Fields whose value is one word. Text after that word is a remark. */
const WORD_FIELDS = ['sha', 'claimant', 'owner', 'lead', 'kind', 'base', 'expectTests'];
const PEOPLE_FIELDS = ['claimant', 'owner', 'lead', 'person'];


/***/ }),

/***/ 2498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ runBacktestCommand)
});

// EXTERNAL MODULE: ./build/process/live-output.js
var live_output = __webpack_require__(798);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/replay/load-policy.js
var load_policy = __webpack_require__(1519);
// EXTERNAL MODULE: ./build/replay/replay.js + 147 modules
var replay = __webpack_require__(268);
// EXTERNAL MODULE: ./build/replay/session.js + 1 modules
var replay_session = __webpack_require__(7262);
// EXTERNAL MODULE: ./build/model/fault.js
var fault = __webpack_require__(6186);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
// EXTERNAL MODULE: ./build/local/plan.js
var plan = __webpack_require__(7141);
// EXTERNAL MODULE: ./build/local/local-run.js + 5 modules
var local_run = __webpack_require__(1577);
// EXTERNAL MODULE: ./build/local/venv.js
var venv = __webpack_require__(8871);
// EXTERNAL MODULE: ./build/model/side-trial.js
var side_trial = __webpack_require__(2482);
// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/receipt/mapping.js
var mapping = __webpack_require__(6293);
// EXTERNAL MODULE: ./build/reporters/log-tail.js
var log_tail = __webpack_require__(2902);
;// CONCATENATED MODULE: ./build/local/backtest/result.js





/** Worst first. */
const OUTCOMES = ['held', 'could_not_run', 'needs_a_look', 'cleared'];
/** A failure that the parent shares, or that precedes any test, is attributed to the environment, not the commit. */
function isEnvironmentFailure(receipt) {
    const base = receipt.trials?.base;
    if (receipt.verdict === 'inconclusive' || receipt.verdict === 'refused')
        return true;
    if ((0,trial/* hasTrialPassed */.rH)(receipt) || (base && (0,trial/* hasTrialPassed */.rH)(base)))
        return false;
    return !base || !(0,side_trial/* countExecutedTests */.On)(receipt.tests) || !(0,side_trial/* listNewFailures */.SL)(receipt)?.count;
}
function classifyOutcome(receipt) {
    if (isEnvironmentFailure(receipt))
        return 'could_not_run';
    if (receipt.verdict === 'held')
        return 'held';
    return (0,verdict/* listReviewFindings */.zA)(receipt).length > 0 ? 'needs_a_look' : 'cleared';
}
function countExtraRuns(receipt) {
    const { trials, probes } = (0,mapping/* extractFacts */.B2)(receipt);
    return Object.values(trials).reduce((sum, trial) => sum + (trial.is_retry ? 2 : 1), probes?.results.length ?? 0);
}
/** Combines the `results` of all commands at `commit`. The worst outcome wins. */
function toCommitResult(commit, results) {
    const receipts = results.map(({ receipt }) => receipt);
    const logs = results.find(({ receipt }) => isEnvironmentFailure(receipt))?.logs;
    const log = [logs?.['stderr.log'], logs?.['stdout.log']].find((bytes) => bytes?.length);
    const outcomes = receipts.map(classifyOutcome);
    const relevantFindings = receipts.flatMap(({ findings }) => findings.filter(({ rule, level, attention }) => level === 'hold' || attention || rule === 'fails_at_base_too'));
    return {
        ...commit,
        outcome: OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? 'could_not_run',
        findings: relevantFindings.map(({ rule, message, locations }) => ({ rule, message, locations })),
        ...(log && { last_output: (0,log_tail/* getLogTail */.B)(log, 2, 300) }),
        tests: receipts[0]?.tests ?? null,
        extra_runs: receipts.reduce((sum, receipt) => sum + countExtraRuns(receipt), 0),
    };
}
/** Counts `commits` by outcome and by rule. */
function computeTotals(commits) {
    const totals = { held: 0, could_not_run: 0, needs_a_look: 0, cleared: 0 };
    const byRule = {};
    for (const { outcome, findings } of commits) {
        totals[outcome] += 1;
        const rules = outcome === 'could_not_run' ? [] : findings.map(({ rule }) => rule);
        for (const rule of new Set(rules))
            byRule[rule] = (byRule[rule] ?? 0) + 1;
    }
    return { totals, by_rule: byRule };
}

// EXTERNAL MODULE: ./build/model/claim.js
var claim = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/util/escape.js
var util_escape = __webpack_require__(5822);
;// CONCATENATED MODULE: ./build/local/backtest/render.js



const OUTCOME_TITLES = {
    held: 'Held',
    needs_a_look: 'Needs a look',
    could_not_run: 'Could not run',
    cleared: 'Cleared',
};
const formatCommit = ({ sha, subject }) => `${(0,claim/* abbreviateSha */.Kx)(sha)} ${(0,format/* truncate */.xv)(subject, 72)}`;
function formatSection(outcome, commits) {
    const lines = commits
        .filter((commit) => commit.outcome === outcome)
        .flatMap((commit) => [
        `  ${formatCommit(commit)}`,
        ...commit.findings.map(({ rule, message }) => `      ${rule}: ${message}`),
        ...(commit.last_output?.split('\n').map((line) => `      > ${line}`) ?? []),
    ]);
    return lines.length > 0 ? [`${OUTCOME_TITLES[outcome]}:`, ...lines, ''] : [];
}
/** Renders the terminal report: the commits that did not simply clear, then the totals. */
function renderBacktest({ branch, cancelled, shallow, totals, by_rule: byRule, commits, }) {
    const ran = commits.filter(({ outcome }) => outcome !== 'could_not_run');
    const extra = ran.reduce((sum, { extra_runs: runs }) => sum + runs, 0);
    const rules = Object.entries(byRule).map(([rule, count]) => `${rule} ${count}`);
    const lines = [
        ...['could_not_run', 'held', 'needs_a_look'].flatMap((outcome) => formatSection(outcome, commits)),
        ...(cancelled ? ['It was cancelled before the last commit.'] : []),
        ...(shallow
            ? ['This clone is shallow, and lacks the parent of its oldest commit. For more, run `git fetch --unshallow`.']
            : []),
        `${(0,format/* pluralize */.td)(ran.length, 'commit')} of ${branch} ran: ${totals.cleared} cleared, ${totals.needs_a_look} needed a look, ${totals.held} held.`,
        ...(rules.length > 0 ? [`Commits by rule: ${rules.join(', ')}.`] : []),
        `The trials took ${(0,format/* pluralize */.td)(extra, 'extra run')} of the suite.`,
        ...(totals.could_not_run > 0
            ? [
                `${totals.could_not_run} more could not run here, or failed as their parents did. If they need other dependencies or a build, give --setup. If they need your .env files, give --env-files.`,
            ]
            : []),
    ];
    return `${lines.map(util_escape/* escapeControlCharacters */.F).join('\n')}\n`;
}

;// CONCATENATED MODULE: ./build/local/backtest/backtest.js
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












/** Follows first parents only, so a merged pull request counts as one commit. */
async function listRecentCommits(git, tip, count) {
    const format = ['--first-parent', '--no-show-signature', '--format=%H%x00%P%x00%s'];
    return (await git.readLines(['log', ...format, `--max-count=${count}`, tip, '--'])).map((line) => {
        const [sha = '', parents = '', subject = ''] = line.split('\0');
        return { sha, parent: parents.split(' ')[0] || null, subject };
    });
}
/** Replays the default branch's last commits, newest first, each against its parent. */
async function runBacktest(request, runtime) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { root, shouldCopyEnvFiles, onProgress } = request;
        const session = __addDisposableResource(env_1, new replay_session/* Session */.N(runtime, { address: root }), false);
        const loaded = await (0,load_policy/* loadPolicy */.t)(session, request.policy);
        if (loaded.fault)
            throw new fault/* InfrastructureError */.EN(loaded.fault.kind, loaded.fault.detail);
        const source = await session.openSource();
        const head = await source.resolveRevision('HEAD');
        const branch = (await source.getDefaultBranch()) ?? (head === null ? null : { ref: 'HEAD', commit: head });
        if (!branch)
            throw new errors/* UsageError */.eb('This repository has no commit yet, so there is no history to replay.');
        const policy = (0,local_run/* toLocalPolicy */.B8)(loaded.policy, request.policy);
        const git = session.createCheckoutGit(root);
        const { commands, origin, workingDirectory } = await (0,plan/* selectCommands */.dv)(request, policy, git);
        const listed = await listRecentCommits(git, branch.commit, request.commitCount);
        // In a shallow clone the oldest commit's parent is missing, so that commit is skipped.
        const isShallow = (await git.readText(['rev-parse', '--is-shallow-repository'])) === 'true';
        const history = listed.filter(({ parent }) => parent !== null || !isShallow);
        const isTruncated = history.length < listed.length;
        const dependencies = policy.setup === null ? "the work tree's dependencies" : `the set-up ${(0,format/* formatList */.ki)([policy.setup])}`;
        onProgress(`Replaying ${history.length} of ${branch.ref} with ${(0,format/* formatList */.ki)(commands, 10)}, ${origin}, and ${dependencies}.`);
        const replayRuntime = (0,venv/* activateProjectVenv */.Q)(runtime, root, workingDirectory);
        const commits = [];
        for (const commit of history) {
            const claims = (0,local_run/* createLocalClaims */.PL)(commands, { sha: commit.sha, base: commit.parent ?? undefined });
            const outputDirectory = (0,external_node_path_.join)(request.outputDirectory ?? session.tempDirectory, commit.sha.slice(0, 12));
            const options = { ...(0,local_run/* createLinkedCheckoutOptions */.sc)(root, workingDirectory), local: { root, shouldCopyEnvFiles } };
            const results = await (0,replay/* replayClaims */.l)({
                repository: { address: root },
                policy: { settled: policy },
                claims: () => claims,
                options,
                outputDirectory,
            }, replayRuntime);
            if (runtime.signal.aborted)
                break;
            const refusal = results.find(({ receipt }) => receipt.verdict === 'refused')?.receipt.findings[0];
            // A refusal is about the command, so it would repeat for every commit.
            if (refusal)
                throw new errors/* UsageError */.eb(`${refusal.message} ${refusal.remedy}`);
            const result = toCommitResult(commit, results);
            commits.push(result);
            onProgress(`[${commits.length}/${history.length}] ${OUTCOME_TITLES[result.outcome].padEnd(13)} ${formatCommit(commit)}`);
        }
        return {
            branch: branch.ref,
            commands,
            cancelled: runtime.signal.aborted,
            shallow: isTruncated,
            ...computeTotals(commits),
            commits,
        };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}

// EXTERNAL MODULE: ./build/replay/options.js
var options = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/cli/runtime.js
var runtime = __webpack_require__(3405);
// EXTERNAL MODULE: ./build/cli/local-run-request.js
var local_run_request = __webpack_require__(2054);
;// CONCATENATED MODULE: ./build/cli/commands/backtest.js










/** Replays the repository's recent commits, prints how each would have fared, and returns the exit code. */
async function runBacktestCommand(args) {
    const [first = ''] = args.operands;
    if (/^\d+$/.test(first))
        throw new errors/* UsageError */.eb(`${(0,format/* quoteText */.ol)(first)} is no command. For that many commits, give --last ${first}.`);
    const commitCount = (0,options/* readIntegerOption */._0)(args, 'last', 1, 10_000) ?? 20;
    const onProgress = (line) => void process.stderr.write(`${(0,util_escape/* escapeControlCharacters */.F)(line)}\n`);
    const result = await runBacktest({ ...(await (0,local_run_request/* createLocalRunRequest */.q)(args)), commitCount, shouldCopyEnvFiles: args.getFlag('env-files'), onProgress }, (0,runtime/* createCliRuntime */.L)(live_output/* NO_LIVE_OUTPUT */.Nf));
    process.stdout.write(args.getFlag('json') ? `${JSON.stringify(result, null, 2)}\n` : `\n${renderBacktest(result)}`);
    return result.cancelled ? verdict/* EXIT_CODES */.ai.inconclusive : 0;
}


/***/ }),

/***/ 2054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ createLocalRunRequest)
/* harmony export */ });
/* harmony import */ var _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5777);
/* harmony import */ var _shell_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1158);
/* harmony import */ var _replay_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5120);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3405);




/** Converts the arguments of `try` or `backtest` to a request. */
async function createLocalRunRequest(args) {
    const [first, ...rest] = args.operands;
    return {
        root: (0,_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryRoot */ .mL)(),
        cwd: process.cwd(),
        policy: { ...(await (0,_workspace_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .loadPolicyFile */ .n$)(args.getText('policy'))), overrides: (0,_replay_options_js__WEBPACK_IMPORTED_MODULE_2__/* .readPolicyOverrides */ .AB)(args) },
        // A single operand is a whole command line. Several were split by the user's shell, so they are quoted again.
        command: rest.length > 0 ? args.operands.map(_shell_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteShellWord */ .BV).join(' ') : first,
        base: args.getText('base'),
        testChanges: args.getText('test-changes'),
        outputDirectory: args.getText('out'),
        isFresh: args.getFlag('fresh'),
    };
}


/***/ }),

/***/ 5120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ readPolicyOverrides),
/* harmony export */   QG: () => (/* binding */ readKindOption),
/* harmony export */   _0: () => (/* binding */ readIntegerOption),
/* harmony export */   uf: () => (/* binding */ readClaimFields),
/* harmony export */   wv: () => (/* binding */ readReplayOptions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _claim_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4119);
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2642);
/* harmony import */ var _policy_trials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9182);
/* harmony import */ var _util_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1081);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4478);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);







const MAX_REPEAT = 100;
/** Reads the claim's fields from CLI flags or Action inputs. Throws a `UsageError` for an invalid value. */
function readClaimFields(reader) {
    return {
        ticket: reader.getText('ticket'),
        sha: reader.getText('sha'),
        command: reader.getText('command'),
        claimant: reader.getText('claimant'),
        owner: reader.getText('owner'),
        kind: readKindOption(reader),
        base: reader.getText('base'),
        expectTests: readIntegerOption(reader, 'expect-tests', 0, 1e9),
        expectFiles: reader.getList('expect-file'),
        testChanges: reader.getText('test-changes'),
        expectOutput: reader.getText('expect-output'),
    };
}
function readDurationOption(reader, name) {
    const text = reader.getText(name)?.trim();
    if (text === undefined || (0,_util_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDuration */ .E9)(text) !== null)
        return text;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel(name)} ${_util_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .DURATION_HINT */ .Fp}, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(text)}.`);
}
/** Reads the flags or inputs that take precedence over the policy. Throws a `UsageError` for an invalid value. */
function readPolicyOverrides(reader) {
    const junit = reader.getList('junit').filter(Boolean);
    const trials = reader.getText('trials');
    if (trials !== undefined && (trials.trim() === '' || (0,_policy_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTrials */ .tC)(trials) === null)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel('trials')} ${_policy_trials_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIALS_HINT */ .m_}, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(trials)}.`);
    }
    const select = reader.getText('select')?.trim();
    if (select !== undefined && select !== 'all' && select !== 'changed')
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel('select')} must be all or changed, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(select)}.`);
    return {
        select,
        setup: (0,_claim_build_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeField */ .wp)(reader.getText('setup')) ?? undefined,
        timeout: readDurationOption(reader, 'timeout'),
        probe_budget: readDurationOption(reader, 'probe-budget'),
        trials,
        junit: junit.length > 0 ? junit : undefined,
    };
}
/** Reads and validates the checkout options. `workspace` is the directory that `in-place` reuses. */
function readReplayOptions(reader, workspace) {
    const directory = reader.getText('working-directory') ?? '.';
    const workingDirectory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(directory.replaceAll('\\', '/')).replace(/(.)\/$/, '$1');
    if (/^(\/|[a-z]:|\.\.(\/|$))/i.test(workingDirectory)) {
        const problem = `must be a directory inside the repository, relative to its root, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(directory)}`;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel('working-directory')} ${problem}.`);
    }
    const repeat = readIntegerOption(reader, 'repeat', 1, MAX_REPEAT) ?? 1;
    if (repeat > 1 && reader.getFlag('in-place')) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel('repeat')} needs a clean tree for each run. Drop \`in-place\`, and give \`setup\`.`);
    }
    return {
        repeat,
        workspace: reader.getFlag('in-place') ? workspace : null,
        workingDirectory,
        submodules: reader.getFlag('submodules'),
        lfs: reader.getFlag('lfs'),
        history: reader.getFlag('history'),
    };
}
function readKindOption(reader) {
    const text = reader.getText('kind');
    const kind = _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM_KINDS */ .rC.find((known) => known === text?.trim().toLowerCase());
    if (text === undefined || kind)
        return kind;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel('kind')} must be pass, fix or repro, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(text)}.`);
}
/** Reads the option `name`, if it is set. Throws a `UsageError` unless it is an integer from `min` to `max`. */
function readIntegerOption(reader, name, min, max) {
    const text = reader.getText(name)?.trim();
    if (text === undefined)
        return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max)
        return Number(text);
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reader.getLabel(name)} must be a whole number from ${min} to ${max}, but it is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(text)}.`);
}


/***/ }),

/***/ 1870:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ completeInstall),
/* harmony export */   Nu: () => (/* binding */ listSiteDirectories),
/* harmony export */   Od: () => (/* binding */ findInstalls)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7934);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4722);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7407);






const COMPILED = /\.(so|pyd)$/;
/** setuptools' strict mode, meson-python and scikit-build-core import from a build directory. */
const BUILD_DIRECTORY = /[/\\]__editable__\.[^/\\]+$|^import _\w+_editable(_loader)?$/m;
const VERSION_FILE = /version\w*\.py$/;
const WRITTEN_BY_INSTALLER = /^#.*generated by.*(scm|vcs|hatch)/im;
const SOURCE_DIRECTORIES = ['', 'src', 'lib', 'python'];
const DirectUrl = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    url: valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .startsWith */ .w1_('file:///')),
    dir_info: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ editable: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()) }),
});
/** Lists the `site-packages` directories of the Python environment at `prefix`. */
function listSiteDirectories(prefix) {
    const sites = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadDirectory */ .rH)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'lib')).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'lib', name, 'site-packages'));
    return sites.filter((site) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(site));
}
function parsePthFile(site, name, relocation) {
    const lines = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(site, name)).split(/\r?\n/);
    return lines.flatMap((line) => {
        const directory = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveRealPath */ .Sc)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(site, line.trim()));
        const relocated = /^(#|import\s|\s*$)/.test(line) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(directory, site) ? null : relocation.relocatePath(directory);
        return relocated === null
            ? []
            : [{ name, site, project: [directory, relocated], overrideDirectories: [], isBuilt: BUILD_DIRECTORY.test(line) }];
    });
}
function parseDistInfo(site, name, relocation) {
    const origin = valibot__WEBPACK_IMPORTED_MODULE_4__/* .safeParse */ .xLC(DirectUrl, (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadJson */ .AX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(site, name, 'direct_url.json')));
    const directory = origin.success ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveRealPath */ .Sc)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(origin.output.url)) : null;
    const relocated = directory && relocation.relocatePath(directory);
    if (!origin.success || !directory || !relocated)
        return [];
    const install = { name: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(name, '.dist-info'), site, project: [directory, relocated] };
    const files = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(site, name, 'RECORD')).match(/^[^,\n]+/gm) ?? [];
    const isCompiled = files.some((file) => COMPILED.test(file));
    if (origin.output.dir_info.editable) {
        const pathFiles = files.filter((file) => file.endsWith('.pth')).map((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(site, file)).trim());
        return [
            {
                ...install,
                overrideDirectories: [],
                isBuilt: isCompiled || pathFiles.some((text) => BUILD_DIRECTORY.test(text)),
            },
        ];
    }
    const modules = new Set(files.flatMap((file) => (/^\w.*\.py$/.test(file) ? file.split('/', 1) : [])));
    const findSourceDirectory = (root, module) => SOURCE_DIRECTORIES.map((subdirectory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, subdirectory)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, module)));
    const overrideDirectories = new Set([...modules].flatMap((module) => findSourceDirectory(relocated, module) ?? []));
    return [
        {
            ...install,
            overrideDirectories: isCompiled ? [] : [...overrideDirectories],
            isBuilt: isCompiled || (modules.size > 0 && overrideDirectories.size === 0),
        },
    ];
}
/** Finds the packages in the `site-packages` directories `sites` that were installed from the caller's work tree. */
function findInstalls(sites, relocation) {
    return sites.flatMap((site) => {
        const names = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadDirectory */ .rH)(site).map(({ name }) => name);
        const recorded = names.flatMap((name) => (name.endsWith('.dist-info') ? parseDistInfo(site, name, relocation) : []));
        const listed = names.flatMap((name) => (name.endsWith('.pth') ? parsePthFile(site, name, relocation) : []));
        const isRecorded = ({ project }) => recorded.some((other) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(project[0], other.project[0]));
        return [...recorded, ...listed.filter((install) => !isRecorded(install))];
    });
}
/** Returns the source and target path of each file beside the project's Python sources that the checkout lacks. */
function listMissingFiles({ project: [from, to] }, checkoutRoot, directories) {
    return directories.flatMap(({ path, entries }) => {
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkoutRoot, path);
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(directory, to) || !entries.some(({ name }) => name.endsWith('.py')))
            return [];
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(to, directory));
        const present = new Set(entries.map(({ name }) => name));
        const missing = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadDirectory */ .rH)(source).filter(({ name }) => !present.has(name));
        return missing.map(({ name }) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(source, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name)]);
    });
}
/** Copies installer-generated version files to the checkout. Returns an error message if the install needs a build. */
function completeInstall(install, checkoutRoot, directories) {
    const files = listMissingFiles(install, checkoutRoot, directories);
    for (const [source, target] of files)
        if (VERSION_FILE.test(source) && WRITTEN_BY_INSTALLER.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .tryReadText */ .Bw)(source)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, target);
    if (!install.isBuilt && !files.some(([source]) => COMPILED.test(source)))
        return null;
    return (`The Python package ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(install.name)} was built from ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(install.project[0])}, and that build cannot be ` +
        'pointed at the checkout. Give a `setup` that installs it, or use `in-place`.');
}


/***/ }),

/***/ 5777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n$: () => (/* binding */ loadPolicyFile),
/* harmony export */   nD: () => (/* binding */ readUserText),
/* harmony export */   p2: () => (/* binding */ readUserBytes),
/* harmony export */   qB: () => (/* binding */ TooLargeError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _policy_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4478);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3506);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4722);





const ERROR_DESCRIPTIONS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a directory',
    EACCES: 'permission is denied',
};
/** Kinds of file that a replay generates, for which "Shorten it" would be useless advice. */
const GENERATED_FILE_KINDS = ['receipt', 'record', 'log'];
/** A user's file exceeds its size limit. */
class TooLargeError extends _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb {
}
/** Reads a file of at most `limit` bytes, or throws a UsageError that names `fileKind`. Never reads past the limit. */
function readUserBytes(path, fileKind, limit) {
    const buffer = Buffer.allocUnsafe(limit + 1);
    let size = 0;
    try {
        const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
        try {
            for (let bytesRead = 1; bytesRead > 0 && size <= limit; size += bytesRead)
                bytesRead = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(fd, buffer, size, buffer.length - size, null);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
        }
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read the ${fileKind} ${path}: ${ERROR_DESCRIPTIONS[(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorCode */ .E2)(error) ?? ''] ?? (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u1)(error)}.`);
    }
    if (size <= limit)
        return buffer.subarray(0, size);
    const remedy = GENERATED_FILE_KINDS.includes(fileKind) ? 'Check that it is the right file.' : 'Shorten it.';
    throw new TooLargeError(`The ${fileKind} ${path} is over the limit of ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z3)(limit)}. ${remedy}`);
}
/** Like `readUserBytes`, decoded with `decodeText`. */
function readUserText(path, fileKind, limit) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(readUserBytes(path, fileKind, limit));
}
/** Parses the policy file that overrides the default branch's. Returns `{}` if `path` is undefined. */
async function loadPolicyFile(path) {
    if (path === undefined)
        return {};
    const text = readUserText(path, 'policy', _policy_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_POLICY_BYTES */ .mk);
    const { parsePolicy } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9013), __webpack_require__.e(8184)]).then(__webpack_require__.bind(__webpack_require__, 3));
    return { file: parsePolicy(text, path), source: { kind: 'file', path, ref: null, commit: null } };
}


/***/ })

};
