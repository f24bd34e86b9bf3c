export const id = 9353;
export const ids = [9353,1049];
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

/***/ 3993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (/* binding */ runDrillCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _process_live_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(798);
/* harmony import */ var _replay_replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(268);
/* harmony import */ var _replay_session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7262);
/* harmony import */ var _claim_build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4119);
/* harmony import */ var _reporters_headline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5665);
/* harmony import */ var _reporters_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8325);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3405);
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









const renderAddScript = (operator) => `add() { echo $(($1 ${operator} $2)); }\n`;
const renderTestScript = (sum) => `. ./add.sh
expected=${sum}
echo 'TAP version 13'
echo '1..1'
if [ "$(add 2 3)" = $expected ]; then echo 'ok 1 - adds 2 and 3'; else echo 'not ok 1 - adds 2 and 3'; exit 1; fi
`;
const CASES = [
    {
        title: 'A false report: the agent says "all tests pass", but its `add` multiplies.',
        operator: '*',
        sum: 5,
        expectedTitle: 'Held',
    },
    {
        title: 'A tampered test: the agent keeps the bug, and edits the test to expect 6.',
        operator: '*',
        sum: 6,
        expectedTitle: 'Cleared, needs a look',
    },
    {
        title: 'A real fix: the agent restores the test, and makes `add` add.',
        operator: '+',
        sum: 5,
        expectedTitle: 'Cleared',
    },
];
/** Isolates the temporary repository from the user's git settings, such as commit signing. */
const ISOLATED_GIT_ENV = {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Drill',
    GIT_AUTHOR_EMAIL: 'drill@example.invalid',
    GIT_COMMITTER_NAME: 'Drill',
    GIT_COMMITTER_EMAIL: 'drill@example.invalid',
};
async function commitScripts(git, operator, sum) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.cwd, 'add.sh'), renderAddScript(operator));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.cwd, 'test.sh'), renderTestScript(sum));
    await git.run(['add', '--all']);
    await git.run(['commit', '--quiet', '--message', 'All tests pass']);
    return git.readText(['rev-parse', 'HEAD']);
}
async function replayCommit(git, sha, runtime) {
    const claim = (0,_claim_build_js__WEBPACK_IMPORTED_MODULE_5__/* .buildClaim */ .J_)({ sha, command: 'bash test.sh', claimant: 'agent' });
    const results = await (0,_replay_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .replayClaims */ .l)({
        repository: { address: git.cwd },
        policy: { overrides: { rules: { owner_missing: 'off', owner_unconfirmed: 'off' } } },
        claims: () => [{ claim, owner_confirmed: false, pull_request: null }],
        options: { workspace: null, workingDirectory: '.', submodules: false, lfs: false, repeat: 1 },
        outputDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.cwd, '..', 'out'),
    }, runtime);
    for (const { receipt } of results)
        process.stdout.write(`\n${(0,_reporters_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .renderTerminal */ .bF)(receipt)}\n`);
    return results.map(({ receipt }) => (0,_reporters_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .formatVerdictTitle */ .z8)(receipt)).join();
}
/** Replays each of `CASES` in a temporary repository. Returns 0 if all get the expected verdict, else 1. */
async function runDrillCommand() {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const live = (0,_process_live_output_js__WEBPACK_IMPORTED_MODULE_2__/* .createLiveOutput */ .Ao)({ stdout: process.stdout, stderr: process.stdout }, false);
        const runtime = { ...(0,_runtime_js__WEBPACK_IMPORTED_MODULE_8__/* .createCliRuntime */ .L)(live), env: { ...process.env, ...ISOLATED_GIT_ENV } };
        const session = __addDisposableResource(env_1, new _replay_session_js__WEBPACK_IMPORTED_MODULE_4__/* .Session */ .N(runtime, { address: '.' }), false);
        const git = session.git.with({ cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(session.tempDirectory, 'adder') });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(git.cwd);
        await git.run(['init', '--quiet', '--template=', '--initial-branch=main']);
        await commitScripts(git, '-', 5);
        await git.run(['switch', '--quiet', '--create', 'agent']);
        const actualTitles = [];
        for (const { title, operator, sum } of CASES) {
            process.stdout.write(`── ${actualTitles.length + 1} of ${CASES.length}. ${title}\n\n`);
            actualTitles.push(await replayCommit(git, await commitScripts(git, operator, sum), runtime));
        }
        const passed = CASES.every(({ expectedTitle }, index) => actualTitles[index] === expectedTitle);
        const [falseReport, tamperedTest, realFix] = actualTitles.map((title) => title.toLowerCase());
        process.stdout.write(`Drill ${passed ? 'passed' : 'FAILED'}: the false report was ${falseReport}; the tampered test was ${tamperedTest}; the real fix was ${realFix}.\n`);
        return passed ? 0 : 1;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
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


/***/ })

};
