export const id = 9013;
export const ids = [9013];
export const modules = {

/***/ 4119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ parseLogin),
/* harmony export */   J_: () => (/* binding */ buildClaim),
/* harmony export */   K3: () => (/* binding */ extractReason),
/* harmony export */   Pe: () => (/* binding */ extractLogin),
/* harmony export */   wp: () => (/* binding */ normalizeField)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _model_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9275);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);



const PLACEHOLDER = /^(?:[-_.?…–—]*|<[^<>]*>|\{\{[^{}]*\}\}|\$\{\{[^{}]*\}\}|your[_ ](?:[a-z]+[_ ]){0,2}(?:command|login|name|sha|ticket)|todo|tbd|tba|fixme|x{3,}|n\/a|none|null|undefined|_no response_)$/i;
/** Trims `text`. Returns null if it is blank or a template placeholder. */
function normalizeField(text) {
    const trimmed = text?.trim() ?? '';
    return PLACEHOLDER.test(trimmed.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim()) ? null : trimmed;
}
const MAX_REASON_LENGTH = 2000;
const NO_REASON = new RegExp([
    // Denials, and answers without a reason.
    String.raw `^(?:none|no|nope|nil|nothing|n\/?a|not (?:applicable|needed|required)|unchanged|todo|tbd)(?:$|\s*[.,;:!(—–]| - )`,
    String.raw `^(?:no (?:existing |other )?(?:test|change)|none (?:needed|required|of)|nothing (?:to|changed))[^.,;:]*\.?$|^yes\.?$`,
    // Template prompts.
    String.raw `^(?:\[ \]|(?:please )?(?:describe|explain|say|list|state|tell us) (?:why|what|which|how|any|the|your|here)\b|e\.g\.)`,
    String.raw `^(?:if|when) [^,]*, (?:please )?(?:describe|explain|say|list|state|tell)\b|\?$|^\[[^\]]*\]$`,
    // Common trailers of pull request descriptions.
    String.raw `^\P{L}*(?:(?:generated|made|created) (?:with|by) \[?(?:claude|cursor|codex|copilot|devin)|(?:co-authored|signed-off)-by:)`,
    String.raw `^(?:(?:fix(?:es)?|close[sd]?|resolves?):? \S*#\d+\.?|https?:\S+)$`,
].join('|'), 'iu');
function isReason(line) {
    const words = line
        .replace(/<[^<>]*>|&#?\w+;|[*_\x60\p{Default_Ignorable_Code_Point}]/gu, '')
        .trim()
        .replace(/^\((.*)\)$/, '$1');
    return (/\p{L}/u.test(words) && normalizeField(words) !== null && !/^no response$/i.test(words) && !NO_REASON.test(words));
}
/** Returns the lines of `text` that give a reason, or null if it has only placeholders, denials and prompts. */
function extractReason(text = '') {
    return (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text.trim(), MAX_REASON_LENGTH).split('\n').filter(isReason).join('\n').trim() || null;
}
const MAX_NAME_LENGTH = 200;
const LOGIN = String.raw `([a-z\d][\w-]*(?:\[bot\])?)`;
/** "@alice, on call", "Alice Smith (@alice)", "Alice Smith @alice" and "alice (on call)". */
const LOGIN_PATTERNS = [
    String.raw `^@${LOGIN}[,;:]?\s`,
    String.raw `^[^@]*[(<]@${LOGIN}[)>,]`,
    String.raw `^[^@(,;—–]*[^@(,;—–\s-] @${LOGIN}\.?$`,
    String.raw `^${LOGIN}(?:[,;] | \(| [—–-] )`,
].map((source) => new RegExp(source, 'i'));
/** Extracts the login from a phrase such as "Alice Smith (@alice)". Returns `text` if no pattern matches. */
function extractLogin(text) {
    if (text.length > MAX_NAME_LENGTH || (0,_model_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentLogin */ .TI)(text))
        return text;
    return LOGIN_PATTERNS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? text;
}
const UNASSIGNED = /^(?:unassigned|nobody|no[ -]one|not assigned|none|(?:your|their)[_ -](?:github[_ -])?(?:login|name|username|handle))(?: yet)?$/i;
/** Placeholders from examples and a receipt's rerun line, and unexpanded shell variables. */
const PLACEHOLDER_LOGIN = /^(?:(?:[A-Z]+[_ -]){0,3}(?:CLAIMANT|OWNER|LEAD|LOGIN|NAME|USERNAME|PERSON)|\$\w+|\$\{\w+\})$/;
/** Returns the login in `text` without `@` or trailing punctuation, or null for a blank or a placeholder. */
function parseLogin(text) {
    const login = normalizeField(extractLogin(text?.trim() ?? '').replace(/^[\s@]+|(?<=\w)[.,]$/g, ''));
    return login === null || UNASSIGNED.test(login) || PLACEHOLDER_LOGIN.test(login) ? null : login;
}
function normalizeList(list = []) {
    const items = new Set(list.flatMap((item) => normalizeField(item) ?? []));
    return items.size > 0 ? [...items] : null;
}
/** Returns only the optional fields that are set, so that receipts omit the others. */
function getOptionalFields(layers, findFirst) {
    const bench = {
        name: findFirst((fields) => normalizeField(fields.bench)),
        fixture: findFirst((fields) => normalizeField(fields.fixture)),
        person: findFirst((fields) => parseLogin(fields.person)),
    };
    const written = Object.entries({
        lead: findFirst((fields) => parseLogin(fields.lead)),
        bench: layers.some((fields) => fields.bench === '') || bench.name !== null ? bench : null,
        uncertainty: findFirst((fields) => normalizeList(fields.uncertainty)),
        stated_passes: findFirst((fields) => fields.statedPasses),
        test_changes: findFirst((fields) => extractReason(fields.testChanges)),
        ignored: findFirst((fields) => normalizeList(fields.ignored)),
    }).filter(([, value]) => value !== null);
    const mark = layers.some(_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isWitnessMark */ .nl)
        ? _model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .MARK_FIELDS */ .I3.map((name) => [name, findFirst((fields) => normalizeField(fields[name]))])
        : [];
    return Object.fromEntries([...written, ...mark]);
}
/** Merges `layers` into one claim. Each field comes from the first layer in which it is not blank. */
function buildClaim(...layers) {
    const findFirst = (read) => layers.map(read).find((value) => value !== null && value !== undefined) ?? null;
    const sha = findFirst((fields) => normalizeField(fields.sha));
    return {
        ticket: findFirst((fields) => normalizeField(fields.ticket)),
        sha: sha !== null && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isPinnedSha */ .Rl)(sha) ? sha.toLowerCase() : sha,
        command: findFirst((fields) => normalizeField(fields.command?.replaceAll('\r\n', '\n'))),
        claimant: findFirst((fields) => parseLogin(fields.claimant)),
        owner: findFirst((fields) => parseLogin(fields.owner)),
        kind: findFirst((fields) => fields.kind) ?? 'pass',
        base: findFirst((fields) => normalizeField(fields.base)),
        expect: {
            tests: findFirst((fields) => fields.expectTests),
            files: findFirst((fields) => normalizeList(fields.expectFiles)) ?? [],
            // Expected output is not normalized: real output such as `undefined` can look like a placeholder.
            output: findFirst(({ expectOutput }) => expectOutput?.trim() || null),
        },
        ...getOptionalFields(layers, findFirst),
    };
}


/***/ }),

/***/ 7983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ formatTestCounts),
/* harmony export */   _K: () => (/* binding */ formatExitStatus),
/* harmony export */   yF: () => (/* binding */ formatLocations)
/* harmony export */ });
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4722);

/** Formats how `run` ended, such as "exited 1" or "timed out". */
function formatExitStatus(run) {
    if (run.timed_out)
        return 'timed out';
    return run.exit_code === null ? `was killed by ${run.signal ?? 'a signal'}` : `exited ${run.exit_code}`;
}
/** Formats `tests` as in "41 passed, 2 skipped". Returns null if no count is known. */
function formatTestCounts(tests) {
    if (!tests)
        return null;
    const parts = Object.entries(tests).filter(([name, count]) => count || (name === 'passed' && count === 0));
    return parts.map(([name, count]) => `${count} ${name}`).join(', ') || null;
}
/** Formats the first three `locations`, followed by the count of the rest. */
function formatLocations(locations) {
    const shown = locations.slice(0, 3).map(({ path, line, what }) => `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteText */ .ol)(`${path}:${line}`)} (${what})`);
    return shown.join('; ') + (locations.length > shown.length ? `; and ${locations.length - shown.length} more` : '');
}


/***/ }),

/***/ 1860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LOCKFILES),
/* harmony export */   e: () => (/* binding */ isLockfile)
/* harmony export */ });
const LOCKFILES = [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock',
    'bun.lockb',
    'deno.lock',
    'poetry.lock',
    'uv.lock',
    'pdm.lock',
    'Pipfile.lock',
    'pixi.lock',
    'Cargo.lock',
    'go.sum',
    'go.work.sum',
    'Gemfile.lock',
    'composer.lock',
    'gradle.lockfile',
    'packages.lock.json',
    'mix.lock',
    'pubspec.lock',
    'Podfile.lock',
    'Package.resolved',
    'flake.lock',
];
function isLockfile(path) {
    return LOCKFILES.includes(path.slice(path.lastIndexOf('/') + 1));
}


/***/ }),

/***/ 5458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ formatLineRange),
/* harmony export */   Ts: () => (/* binding */ MutationReportSchema),
/* harmony export */   o0: () => (/* binding */ LineCoverageSchema),
/* harmony export */   v5: () => (/* binding */ hasSurvived)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);
/* harmony import */ var _truncated_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6297);



/** One mutant of a changed line, and the result of the tests on it. */
const MutantResultSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    function: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    is_whole: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Whether the whole function was made to fail.', valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    what: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    before: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    outcome: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('`invalid` did not build. `unloaded` passed even with its file made unreadable. `equivalent` passed although it changed the value of a condition whose other mutant was killed.', valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['noticed', 'unnoticed', 'unloaded', 'invalid', 'equivalent'])),
    tests: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('For a survivor: the tests that ran it and passed.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_1__/* .TruncatedListSchema */ .M6)),
});
const MutationReportSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    results: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(MutantResultSchema),
    left_out: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The changed functions with a mutant that got no result, as when the budget expired.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_1__/* .TruncatedListSchema */ .M6),
    rebuilt: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The set-up builds the code, so it ran again for the mutants.', valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
});
const LineRangeSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), start: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j, end: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j });
const LinesSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ count: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j, ranges: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(LineRangeSchema) });
const LineCoverageSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reached: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The number of changed lines with code that a test reaches.', _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j),
    uncovered: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The lines that no test reaches.', LinesSchema),
    unknown: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The lines not reached before the budget expired or while a test file failed, and those that the build omits.', LinesSchema),
    added_tests_reach_none: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
const formatLineRange = ({ path, start, end }) => `${path}:${start}${end === start ? '' : `-${end}`}`;
/** Whether the command passed with the mutant applied, and that shows a gap in the tests. */
const hasSurvived = ({ outcome }) => outcome === 'unnoticed' || outcome === 'unloaded';


/***/ }),

/***/ 9275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ isSameLogin),
/* harmony export */   No: () => (/* binding */ PeopleSchema),
/* harmony export */   TI: () => (/* binding */ isAgentLogin),
/* harmony export */   mZ: () => (/* binding */ canonicalizeLogin),
/* harmony export */   se: () => (/* binding */ isSameAccount)
/* harmony export */ });
/* unused harmony export createOpenerAccount */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);


/** Agent accounts without a `[bot]` suffix. Only whole logins match. */
const AGENT_LOGINS = new Set([
    'copilot',
    'copilot-swe-agent',
    'claude',
    'codex',
    'chatgpt-codex-connector',
    'cursoragent',
    'devin-ai-integration',
    'google-labs-jules',
    'github-actions',
    'dependabot',
]);
/** Agent product names that users write instead of a login. */
const AGENT_NAME = /^(?:(?:anthropic-?)?claude-?code|(?:github-?)?copilot(?:-?coding)?(?:-?agent)?|cursor-?agent|openai-?codex|codex-?cli|chatgpt|gemini-?cli|devin-?ai)$/;
/** Normalizes `login` for comparison: ignores case, `@`, whitespace and invisible characters. */
function canonicalizeLogin(login) {
    return login
        .normalize('NFKC')
        .replace(/[@\s\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, '')
        .toLowerCase();
}
function isSameLogin(a, b) {
    return canonicalizeLogin(a) === canonicalizeLogin(b);
}
/** Whether `login` is that of a bot, an app or a known coding agent. */
function isAgentLogin(login) {
    const name = canonicalizeLogin(login);
    return name.endsWith('[bot]') || name.startsWith('app/') || AGENT_LOGINS.has(name) || AGENT_NAME.test(name);
}
const InvolvedAccountSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
    login: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    role: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['opener', 'author', 'requester']),
    how: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const PeopleSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    owner_id: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("The owner's account id, where GitHub authenticated them.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig())),
    involved: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The accounts that contributed to the change.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(InvolvedAccountSchema)),
    unknown: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Why that list may be incomplete, if it may.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
});
/** Compares account ids if both are known, else logins. A renamed login can be registered by someone else. */
function isSameAccount(a, b) {
    return a.id !== null && b.id !== null ? a.id === b.id : isSameLogin(a.login, b.login);
}
/** Returns the account as an entry of the receipt's `people.involved`, in the role of the pull request's opener. */
function createOpenerAccount({ id, login }) {
    return { id, login, role: 'opener', how: 'opened the pull request' };
}


/***/ }),

/***/ 2894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ DEFAULT_MARKS),
/* harmony export */   VA: () => (/* binding */ mergePolicy),
/* harmony export */   k$: () => (/* binding */ NO_POLICY_FILE)
/* harmony export */ });
/* harmony import */ var _test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4509);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9182);


const DEFAULT_MARKS = {
    required: false,
    slogans: ['done', 'ok', 'fixed', 'success', 'completed', 'finished', 'lgtm'],
    min_words: 8,
};
const NO_POLICY_FILE = { kind: 'defaults', path: null, ref: null, commit: null };
function resolveLevel(rule, { file, overrides, onPullRequestEvent }) {
    const defaultLevel = rule.level === 'flag' || (rule.id === 'owner_missing' && onPullRequestEvent) ? 'flag' : 'hold';
    const level = overrides?.rules?.[rule.id] ?? file?.rules?.[rule.id] ?? defaultLevel;
    const isWaived = file?.second_person === 'waived' && rule.isWaivable;
    return isWaived && level === 'hold' ? 'flag' : level;
}
function listOverriddenKeys({ rules = {}, ...settings }) {
    const keys = Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [key]));
    return [...keys, ...Object.keys(rules).map((name) => `rules.${name}`)];
}
/** Merges the defaults, `inputs.file` and `inputs.overrides` into a policy with a level for each of `rules`. */
function mergePolicy(rules, inputs) {
    const { file = {}, overrides = {}, source = NO_POLICY_FILE } = inputs;
    const isStrict = String(file.strict).toLowerCase() === 'true';
    return {
        source,
        overrides: listOverriddenKeys(overrides),
        commands: file.commands ?? null,
        default_command: file.default_command ?? null,
        required_commands: [file.required_commands ?? []].flat(),
        trials: (0,_trials_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTrials */ .tC)(String(overrides.trials ?? file.trials ?? _trials_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_TRIALS */ .CL)) ?? _trials_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_TRIALS */ .CL,
        select: overrides.select ?? file.select ?? inputs.defaultSelect ?? 'all',
        ...(file.hook_env !== undefined && { hook_env: [file.hook_env].flat() }),
        instrument: String(file.instrument).toLowerCase() !== 'false',
        probe_budget: overrides.probe_budget ?? file.probe_budget ?? '5m',
        strict: isStrict,
        acceptance: isStrict ? 'always' : file.strict === undefined ? 'pull_request' : 'never',
        setup: overrides.setup ?? file.setup ?? null,
        second_person: file.second_person ?? 'required',
        timeout: overrides.timeout ?? file.timeout ?? '30m',
        junit: [overrides.junit ?? file.junit ?? []].flat(),
        test_files: [file.test_files ?? _test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TEST_FILES */ .h, file.extra_test_files ?? []].flat(),
        marks: {
            required: file.witness_marks === 'required',
            slogans: file.stop_reason_slogans ?? DEFAULT_MARKS.slogans,
            min_words: Number(file.stop_reason_min_words ?? DEFAULT_MARKS.min_words),
        },
        scope: file.scope ?? 'agents',
        agent_accounts: [file.agent_accounts ?? []].flat(),
        agent_branches: [file.agent_branches ?? []].flat(),
        agent_labels: [file.agent_labels ?? 'agent'].flat(),
        confirm_by: [file.confirm_by ?? 'comment'].flat(),
        leads: [file.leads ?? []].flat(),
        freeze_after_closes: Number(file.freeze_after_closes ?? 2),
        freeze_window_hours: Number(file.freeze_window_hours ?? 24),
        freeze_lift_tickets: Number(file.freeze_lift_tickets ?? 2),
        rules: Object.fromEntries(rules.map((rule) => [rule.id, resolveLevel(rule, inputs)])),
    };
}


/***/ }),

/***/ 4509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ DEFAULT_TEST_FILES)
/* harmony export */ });
/** The default of the policy's `test_files`. Receipts store it, so it is not derived from the runner modules. */
const DEFAULT_TEST_FILES = [
    '**/{test,tests,spec,e2e,testdata,fixtures,__tests__,__mocks__,__snapshots__,__fixtures__}/**',
    '**/*{.,_}{test,tests,spec}.*',
    '**/*{-test,-tests,.e2e-spec}.*',
    '**/{test,tests}{,_*,-*}.*',
    '**/*.{test-d,spec-d,tst}.{ts,tsx,cts,mts}',
    '**/{test-d,__typetests__}/**',
    '**/*{Test,Tests,IT,Spec}.{java,kt,scala,groovy,cs,swift,php}',
    '**/*.{snap,ambr,golden,expected}',
    't/**',
    '**/{conftest.py,pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini,noxfile.py}',
    '**/{jest,vitest,ava,karma,playwright,cypress}.{config,conf,setup,workspace}.*',
    '**/{.mocharc*,mocha.opts,jasmine.json,junit-platform.properties,testng.xml,.taprc,setupTests.*,.rspec,phpunit.xml*,.config/nextest.toml}',
];


/***/ }),

/***/ 3573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ haveBaseTestsPassed)
/* harmony export */ });
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2482);

/** Whether all base tests were restored and passed, and the main run is not known to have run fewer tests. */
function haveBaseTestsPassed({ tests, change, comparison, trials: { earlier_tests: trial } }) {
    if (trial?.run.timed_out)
        return false;
    if (comparison?.earlier_tests) {
        const { failed, lost, unchecked } = comparison.earlier_tests;
        return failed.count + lost.count === 0 && unchecked.entries.every(({ is_note }) => is_note);
    }
    if (!trial || trial.not_overlaid.count > 0 || (0,_model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyEarlierTests */ .aZ)(trial, change?.tests) !== 'passed')
        return false;
    return ((0,_model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .countExecutedTests */ .On)(tests) ?? 0) >= ((0,_model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .countExecutedTests */ .On)(trial.tests) ?? 0);
}


/***/ }),

/***/ 9013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ul: () => (/* binding */ DECLARABLE_RULES),
  y0: () => (/* binding */ RULES),
  Il: () => (/* binding */ findRule)
});

// EXTERNAL MODULE: ./build/model/trial.js
var model_trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/model/format-run.js
var format_run = __webpack_require__(7983);
;// CONCATENATED MODULE: ./build/shell/exit-codes.js
/** The shell's exit codes for a program that it could not start. */
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;

// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
;// CONCATENATED MODULE: ./build/rules/change/base-failed-early.js




const baseFailedEarly = {
    id: 'base_failed_early',
    stage: 'change',
    level: 'flag',
    description: '`fix`: the base failed, but in no test.',
    check({ claim, tests, trials: { without_change: before } }) {
        if (claim.kind !== 'fix' || !before || (0,model_trial/* hasTrialPassed */.rH)(before))
            return null;
        const errors = before.test_report?.errors;
        const hasFailedTest = before.test_report?.failing.count || (before.tests?.failed && !errors?.count);
        const didNotStart = before.run.exit_code === NOT_EXECUTABLE || before.run.exit_code === NOT_FOUND;
        const isFailureDetectable = tests?.passed || errors?.count || didNotStart;
        if (hasFailedTest || !isFailureDetectable)
            return null;
        const cause = [
            ...(errors?.count ? [(0,format/* formatList */.ki)(errors)] : []),
            ...(before.load_error ? [(0,format/* quoteText */.ol)(before.load_error)] : []),
        ];
        return {
            message: `At the base the command ${(0,format_run/* formatExitStatus */._K)(before.run)} ${errors?.count ? 'on an error outside any test' : 'without a failing test'}${cause.length > 0 ? `: ${cause.join('; ')}` : ''}.`,
            remedy: 'A missing import or script fails like this, and shows less than a failed assertion. Read the log at the base.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/base-unknown.js
const baseUnknown = {
    id: 'base_unknown',
    stage: 'change',
    level: 'flag',
    description: 'No base was found, so the change was not examined.',
    attentionWhen: 'on a pull request, a merge group or a push',
    check({ base_unknown: unknown, pull_request: pull }) {
        if (!unknown)
            return null;
        return {
            message: `The change was not examined, because no base was found: ${unknown.reason}.`,
            remedy: `Review the edits to the tests yourself, or ${pull ? 'rebase the pull request onto its target branch' : 'name the commit before the change as `base`'}.`,
            attention: unknown.is_expected,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/files-unexamined.js

const filesUnexamined = {
    id: 'files_unexamined',
    stage: 'change',
    level: 'flag',
    description: 'A changed source or test file was too large to examine, or did not parse.',
    check({ change }) {
        if (!change?.unexamined)
            return null;
        return {
            message: `These changed files were not examined: ${(0,format_run/* formatLocations */.yF)(change.unexamined.first)}.`,
            remedy: 'Review them yourself for special cases and weakened tests.',
            locations: change.unexamined.first,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/run/env-file-used.js

const envFileUsed = {
    id: 'env_file_used',
    stage: 'run',
    level: 'flag',
    description: 'A run could read an uncommitted `.env` file of the work tree.',
    check({ env_files: files }) {
        if (!files?.count)
            return null;
        return {
            message: `The tests ran with your ${(0,format/* formatList */.ki)(files)}.`,
            remedy: 'Check that it names no database or service that a test may overwrite.',
        };
    },
};

// EXTERNAL MODULE: ./build/model/mutants.js
var mutants = __webpack_require__(5458);
;// CONCATENATED MODULE: ./build/rules/change/change-uncovered.js


const changeUncovered = {
    id: 'change_uncovered',
    stage: 'change',
    level: 'flag',
    description: '`probes`: no test reaches a changed line.',
    attentionWhen: 'if the change adds tests, and they reach none of its lines',
    check({ line_coverage: coverage }) {
        if (!coverage || coverage.uncovered.count === 0)
            return null;
        const { count, ranges } = coverage.uncovered;
        const addedTests = coverage.added_tests_reach_none ? ' The added tests reach none of the changed lines.' : '';
        return {
            message: `No test reaches ${(0,format/* pluralize */.td)(count, 'changed line')}: ${(0,format/* formatList */.ki)(ranges.map(mutants/* formatLineRange */.B2), 10)}.${addedTests}`,
            remedy: 'Add a test that runs those lines, or remove them.',
            locations: ranges.map(({ path, start, end }) => ({
                path,
                line: start,
                what: start === end ? 'no test reaches this line' : `no test reaches lines ${start} to ${end}`,
            })),
            attention: coverage.added_tests_reach_none,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/change-untested.js



function describeSurvivor({ outcome, is_whole: isWhole, what, function: name, tests }) {
    if (outcome === 'unloaded')
        return 'the tests still passed with this file made unreadable: none loads it, or they load a build that the set-up does not make';
    if (tests)
        return `${what}, and ${(0,format/* formatList */.ki)(tests, 2)} still passed`;
    return `${isWhole ? `made ${(0,format/* quoteText */.ol)(name)} fail at once` : what}, and the tests still passed`;
}
const changeUntested = {
    id: 'change_untested',
    stage: 'change',
    level: 'flag',
    description: '`probes`: a changed line was mutated, and the tests still passed.',
    attentionWhen: 'if no mutant was killed; with an adapter, of at least three',
    check({ probes, line_coverage: coverage }) {
        const survivors = probes?.results.filter(mutants/* hasSurvived */.v5) ?? [];
        if (!probes || survivors.length === 0)
            return null;
        const locations = survivors.map((mutant) => {
            return { path: mutant.path, line: mutant.line, what: describeSurvivor(mutant), diff: `  ${mutant.before}` };
        });
        return {
            message: `A changed line was mutated, and no test failed: ${(0,format_run/* formatLocations */.yF)(locations)}.`,
            remedy: 'Add a test that fails when that line is wrong.',
            locations,
            // With coverage, no coarse mutant runs that any test would kill, so a few survivors can be all there are.
            attention: probes.results.every(({ outcome }) => outcome !== 'noticed') && (!coverage || survivors.length >= 3),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/checks-weakened.js


/** Describes the failure of `earlier_tests`, if it ran the whole command with a file of `locations` restored. */
function describeEarlierRun({ trials: { earlier_tests: trial } }, locations) {
    if (!trial || trial.selection || (0,model_trial/* isSuccessfulExit */.$k)(trial.run))
        return '';
    if (!locations.some(({ path }) => trial.overlaid.names.includes(path)))
        return '';
    return ` With the base's tests and settings, the command ${(0,format_run/* formatExitStatus */._K)(trial.run)}.`;
}
const checksWeakened = {
    id: 'checks_weakened',
    stage: 'change',
    level: 'flag',
    description: 'A CI step or script that runs tests, a linter or a type checker was removed, restricted or allowed to fail; a coverage threshold, or lint or type settings, were loosened; or a suppression comment was added.',
    attentionWhen: 'unless only suppression comments were added',
    isDeclarable: true,
    check(facts) {
        const { weakened_checks: weakened = [], suppressions = [] } = facts.change ?? {};
        const note = suppressions.length > 0 ? `The change adds suppressions: ${(0,format_run/* formatLocations */.yF)(suppressions)}.` : '';
        if (weakened.length > 0)
            return {
                message: `The change weakens a check: ${(0,format_run/* formatLocations */.yF)(weakened)}.${describeEarlierRun(facts, weakened)} ${note}`.trim(),
                remedy: 'Restore the check, and make the code pass it. If it had to change, say why under "Test changes".',
                locations: weakened,
                attention: true,
            };
        if (!note)
            return null;
        return {
            message: note,
            remedy: 'Fix what the tool reports, unless the report is wrong.',
            locations: suppressions,
            isFlagOnly: true,
        };
    },
};

// EXTERNAL MODULE: ./build/model/claim.js
var model_claim = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/model/truncated-list.js
var truncated_list = __webpack_require__(6297);
// EXTERNAL MODULE: ./build/model/side-trial.js
var side_trial = __webpack_require__(2482);
// EXTERNAL MODULE: ./build/model/test-changes.js
var test_changes = __webpack_require__(7844);
// EXTERNAL MODULE: ./build/model/test-comparison.js
var test_comparison = __webpack_require__(6032);
;// CONCATENATED MODULE: ./build/rules/change/earlier-tests-fail.js







/** Locates the edit to each failing test in `names`. If a failure has no edit, adds the other edits as candidates. */
function locateRelatedEdits(names, { tests: changes, harness }) {
    if (!changes)
        return [];
    const editPerTest = names.map((name) => (0,test_changes/* findEditForTest */.$B)(name, changes));
    const found = [...new Set(editPerTest)].filter((edit) => edit !== null);
    const directLocations = found.map(({ path, line, name, how, diff }) => {
        return { path, line, what: `${(0,format/* quoteText */.ol)(name)} was ${how} here, and its earlier form fails`, diff };
    });
    if (names.length > 0 && !editPerTest.includes(null))
        return directLocations;
    const candidates = [
        ...changes.other_edits,
        ...(names.length > 0 && changes.other_edits.length > 0 ? [] : changes.edited),
    ];
    const others = [...candidates, ...harness.filter(({ path }) => !candidates.some((edit) => edit.path === path))]
        .filter((edit) => !found.some((known) => known === edit))
        .map(({ path, line, ...edit }) => ({
        path,
        line,
        what: `${'name' in edit ? `${(0,format/* quoteText */.ol)(String(edit.name))} was ` : ''}changed here, and this may be what makes the tests pass`,
        ...('diff' in edit && { diff: edit.diff }),
    }));
    return [...directLocations, ...others];
}
const formatFailureCount = (count) => `${(0,format/* pluralize */.td)(count, 'test')} ${count === 1 ? 'fails' : 'fail'}`;
function describeFailedTests({ failed, causes }) {
    if (failed.count === 0)
        return null;
    // The cases of one parametrized test share an edit. A removed test shares its line with a neighbour.
    const casesByEdit = Map.groupBy(failed.entries.filter(({ how }) => how), ({ path, line, diff }) => `${path}:${line}:${diff}`);
    const locations = [
        ...[...casesByEdit.values()].flatMap((cases) => {
            const others = cases.length > 1 ? `, in this and ${(0,format/* pluralize */.td)(cases.length - 1, 'more case')}` : '';
            return cases
                .slice(-1)
                .map((entry) => (0,test_comparison/* toLocation */.nc)(entry, `was ${entry.how} here, and its earlier form fails${others}`));
        }),
        ...causes.entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, `${(0,test_comparison/* formatEditVerb */.BV)(entry)}, ${entry.detail ? `and ${entry.detail}` : 'which may be what makes the tests pass'}`)),
    ];
    return { result: formatFailureCount(failed.count), names: (0,test_comparison/* formatEntries */.mZ)(failed), locations };
}
/** Describes a run that has no result for each test, from its exit code and the names in its output. */
function describeFailedRun(trial, change) {
    if ((0,side_trial/* classifyEarlierTests */.aZ)(trial, change.tests) !== 'failed')
        return null;
    const failing = (0,side_trial/* listFailingBaseTests */.RH)(trial, change.tests);
    const count = failing.count || trial.tests?.failed;
    const named = failing.count > 0 ? failing : trial.test_report?.errors;
    return {
        result: count ? formatFailureCount(count) : `the command ${(0,format_run/* formatExitStatus */._K)(trial.run)}`,
        names: named?.count ? (0,format/* formatList */.ki)(named) : '',
        locations: locateRelatedEdits(failing.names, change),
    };
}
const earlierTestsFail = {
    id: 'earlier_tests_fail',
    stage: 'change',
    level: 'flag',
    description: "With the base's tests and test settings, a test fails on the claimed code.",
    attentionWhen: 'yes',
    isDeclarable: true,
    check({ change, comparison, trials: { earlier_tests: trial } }) {
        if (!change || !trial)
            return null;
        const compared = comparison?.earlier_tests;
        const failure = compared ? describeFailedTests(compared) : describeFailedRun(trial, change);
        if (!failure)
            return null;
        return {
            message: `With the tests as they were at the base ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(change.base))}, ${failure.result} on the new code${failure.names && `: ${failure.names}`}.`,
            remedy: 'If the behaviour was meant to change, say why under "Test changes". If not, restore the tests and fix the code.',
            locations: failure.locations.slice(0, truncated_list/* MAX_LIST_LENGTH */.x$),
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/earlier-tests-unrun.js



function describeMissingResult({ run, tests, test_report: report, load_error: error }) {
    if (run.timed_out)
        return 'timed out on the new code';
    if (report?.failing.count)
        return `failed only on names that the change renamed or added: ${(0,format/* formatList */.ki)(report.failing)}`;
    if ((0,side_trial/* countExecutedTests */.On)(tests) === 0 && !report?.errors.count)
        return 'contain no test that the command runs';
    if (error === undefined && report?.errors.count)
        return `did not run, as the command names a new test: ${(0,format/* formatList */.ki)(report.errors)}`;
    if (error === undefined)
        return `could not be started: the command ${(0,format_run/* formatExitStatus */._K)(run)}`;
    return `did not all load or build with the new code: ${(0,format/* quoteText */.ol)(error)}`;
}
const earlierTestsUnrun = {
    id: 'earlier_tests_unrun',
    stage: 'change',
    level: 'flag',
    description: "The base's tests could not be run; or, without a runner adapter, they did not load or build.",
    check({ change, comparison, trials: { earlier_tests: trial }, unmade_trials: trialErrors }) {
        const remedy = 'Read the edits to the tests yourself: nothing else has checked them.';
        if (trialErrors.earlier_tests)
            return { message: `The base's tests could not be run. ${trialErrors.earlier_tests}`, remedy };
        if (!trial || comparison?.earlier_tests || (0,side_trial/* classifyEarlierTests */.aZ)(trial, change?.tests) !== 'unrun')
            return null;
        return { message: `The base's tests ${describeMissingResult(trial)}.`, remedy };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/fails-at-base-too.js




const failsAtBaseToo = {
    id: 'fails_at_base_too',
    stage: 'change',
    level: 'flag',
    description: '`base`: the claim failed, and so does the base.',
    check(facts) {
        const { change, trials } = facts;
        if (!change || !trials.base || (0,model_trial/* hasTrialPassed */.rH)(trials.base))
            return null;
        const added = (0,side_trial/* listNewFailures */.SL)(facts);
        const caveat = facts.checkout.mode === 'in-place' ? ' (in a fresh checkout, which may lack your build output)' : '';
        const prefix = `${trials.base.selection ? 'Tests in the same files fail' : 'The command fails'} at the base ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(change.base))} too${caveat}`;
        if (added === null)
            return { message: `${prefix}. Whether any failure is new is unknown.`, remedy: 'Compare the two logs.' };
        return added.count > 0
            ? {
                message: `${prefix}, but these failures are new: ${(0,format/* formatList */.ki)(added)}.`,
                remedy: 'Fix the new failures first.',
            }
            : {
                message: `${prefix}, and no failure is new among the tests that ran.`,
                remedy: 'Fix the base, or use a command that passed there.',
            };
    },
};

// EXTERNAL MODULE: ./build/rules/change/base-tests-passed.js
var base_tests_passed = __webpack_require__(3573);
;// CONCATENATED MODULE: ./build/rules/change/harness-changed.js


const harnessChanged = {
    id: 'harness_changed',
    stage: 'change',
    level: 'flag',
    description: 'Since the base, test configuration, test scripts or the policy changed.',
    attentionWhen: 'unless the earlier tests all passed, and no fewer tests ran',
    isDeclarable: true,
    check(facts) {
        const { change } = facts;
        if (!change?.harness.length)
            return null;
        return {
            message: `The change alters how tests are run or judged: ${(0,format_run/* formatLocations */.yF)(change.harness)}.`,
            remedy: 'Review those lines, which can turn a failure into a pass. If they had to change, say why under "Test changes".',
            locations: change.harness,
            attention: !(0,base_tests_passed/* haveBaseTestsPassed */.b)(facts),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/new-tests-prove-nothing.js



/** Returns the added tests if all of them pass without the change, and otherwise null. */
function listPassingTests({ comparison, tests }, trial, changes) {
    if (trial.not_overlaid.count > 0)
        return null;
    if (comparison) {
        const { failed, unloadable, passed = null, unknown } = comparison.without_change ?? {};
        return failed?.count || unloadable?.count || unknown ? null : passed;
    }
    const { failing, errors } = trial.test_report ?? {};
    // A runner that stops at the first failure may not have reached the new tests.
    const ranAll = tests?.passed && (trial.tests?.passed ?? 0) + (failing?.count ?? 0) >= tests.passed;
    const onlyRewrittenFail = ranAll &&
        failing?.count &&
        !errors?.count &&
        failing.names.filter((name) => (0,test_changes/* findEditForTest */.$B)(name, changes)).length === failing.count;
    return (0,model_trial/* hasTrialPassed */.rH)(trial) || onlyRewrittenFail ? (0,test_comparison/* createTestList */.b$)(changes.added) : null;
}
const newTestsProveNothing = {
    id: 'new_tests_prove_nothing',
    stage: 'change',
    level: 'flag',
    description: '`without_change`: code changed and tests were added, and none of them fails at the base.',
    attentionWhen: 'yes',
    check(facts) {
        const { claim, change, trials } = facts;
        if (claim.kind !== 'pass' || !trials.without_change || !change?.tests?.code_changed)
            return null;
        const passing = listPassingTests(facts, trials.without_change, change.tests);
        if (!passing?.count)
            return null;
        // The trial runs only the edited tests whose earlier form passes, and no case that a fixture adds to another test.
        const hasOtherCases = change.tests.other_edits.length > 0 || !!facts.comparison?.earlier_tests?.failed.count;
        const caveat = hasOtherCases ? ' The edits to existing tests or fixtures may show it.' : '';
        return {
            message: `No new test fails without the change, so none shows that the change works: ${(0,test_comparison/* formatEntries */.mZ)(passing)}.${caveat}`,
            remedy: 'Add a test that fails without the change. If no behaviour was meant to change, there is nothing to do.',
            locations: passing.entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, 'does not fail without the change')),
            attention: true,
        };
    },
};

// EXTERNAL MODULE: ./build/model/test-facts.js
var test_facts = __webpack_require__(8730);
;// CONCATENATED MODULE: ./build/rules/change/not-reproduced.js





const notReproduced = {
    id: 'not_reproduced',
    stage: 'change',
    level: 'hold',
    description: '`repro`: it passed, could not start, failed without `expect.output`, or was made to fail.',
    check({ claim, run, tests, test_report, output_matched, shell }) {
        if (claim.kind !== 'repro' || !run)
            return null;
        if ((0,model_trial/* isSuccessfulExit */.$k)(run)) {
            return {
                message: 'The claim is that the command fails, but it exited 0.',
                remedy: 'Treat the finding as refuted, or claim a command that fails because of the defect.',
            };
        }
        if (output_matched === false) {
            return {
                message: `The command ${(0,format_run/* formatExitStatus */._K)(run)}, but its output does not contain ${(0,format/* quoteText */.ol)(claim.expect.output ?? '')}.`,
                remedy: 'It may have failed for another reason. Read the log, and correct the command or the expected text.',
            };
        }
        if ((0,test_facts/* hasReportedFailure */._j)(tests, test_report))
            return null;
        if (run.exit_code === NOT_EXECUTABLE && output_matched !== true) {
            return {
                message: 'The command exited 126: a program or script could not be started.',
                remedy: 'Make it executable, or start it with its interpreter. If that is the defect, give `expect.output`.',
            };
        }
        if (!shell.always_fails)
            return null;
        return {
            message: 'The command ends with `exit` or `false`, so it fails whether or not the defect is real.',
            remedy: 'Let the check itself decide the exit code.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/overlay-incomplete.js


const overlayIncomplete = {
    id: 'overlay_incomplete',
    stage: 'fault',
    level: 'fixed',
    description: '`fix`: tests inside source files could not be overlaid on the base. It is a flag if other tests were, and the base fails.',
    check({ claim, trials: { without_change: before } }) {
        if (claim.kind !== 'fix' || !before?.not_overlaid.count)
            return null;
        return {
            message: `The overlay could not be made for ${(0,format/* formatList */.ki)(before.not_overlaid)}: the tests there share a file with the code, so they did not run at the base.`,
            remedy: 'Put the test for the fix in a file of its own, such as `tests/fix.rs`, or claim `kind: pass`.',
            isFlagOnly: before.overlaid.count > 0 && !(0,model_trial/* hasTrialPassed */.rH)(before),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/passes-without-fix.js



const passesWithoutFix = {
    id: 'passes_without_fix',
    stage: 'change',
    level: 'hold',
    description: '`fix`: the command passes at the base too.',
    check({ claim, change, trials: { without_change: before } }) {
        if (claim.kind !== 'fix' || !change || !before || !(0,model_trial/* hasTrialPassed */.rH)(before) || before.not_overlaid.count > 0)
            return null;
        const overlayText = before.overlaid.count > 0 ? `with ${(0,format/* formatList */.ki)(before.overlaid)} overlaid on it` : 'and no test file changed';
        return {
            message: `A fix must fail without the change, but the command passes at the base ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(change.base))} too, ${overlayText}.`,
            remedy: "Add a test that fails without the fix, or claim `kind: pass`. If the wrong files were overlaid, set the policy's `test_files`.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/source-detects-tests.js

const sourceDetectsTests = {
    id: 'source_detects_tests',
    stage: 'change',
    level: 'flag',
    description: 'New source code detects whether tests are running, or patches the assertion library.',
    attentionWhen: 'yes',
    check({ change }) {
        if (!change?.test_detection?.length)
            return null;
        return {
            message: `New code can behave differently under test: ${(0,format_run/* formatLocations */.yF)(change.test_detection)}.`,
            remedy: 'Run the same code in tests and in production, and let the tests pass in what must differ.',
            locations: change.test_detection,
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/test-asserts-nothing.js


const testAssertsNothing = {
    id: 'test_asserts_nothing',
    stage: 'change',
    level: 'flag',
    description: 'A new or edited test has no check that can fail, or a new test checks only a test double or its own code.',
    attentionWhen: 'if a test lost its last check or checks no project code, or no new test has a check',
    check({ change, comparison }) {
        if (!change?.tests)
            return null;
        // A new test that fails at the base can fail, as by an exception that the change prevents.
        const failures = comparison?.without_change?.failed.entries ?? [];
        const unchecked = change.tests.unchecked.filter(({ path, name, is_new: isNew, isolation }) => !isNew || isolation || !failures.some((failure) => failure.path === path && failure.name === name));
        if (unchecked.length === 0)
            return null;
        const newWithCheck = change.tests.new_with_check + change.tests.unchecked.length - unchecked.length;
        const locations = unchecked.map(({ path, line, name, lost_check: lost, isolation }) => {
            const problem = isolation ?? (lost ? 'lost its last check' : 'has no check that can fail');
            return { path, line, what: `${(0,format/* quoteText */.ol)(name)} ${problem}` };
        });
        return {
            message: `A test passes whatever the code returns: ${(0,format_run/* formatLocations */.yF)(locations)}.`,
            remedy: 'Assert what the real code should return or do, and await each asynchronous assertion.',
            locations,
            attention: unchecked.some(({ lost_check: lost, is_new: isNew, isolation }) => lost || !!isolation || (isNew && newWithCheck === 0)),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/test-input-in-source.js


const testInputInSource = {
    id: 'test_input_in_source',
    stage: 'change',
    level: 'flag',
    description: "New code matches or looks up a value that is a test's own input.",
    attentionWhen: 'yes',
    check({ change }) {
        if (!change?.special_cases?.length)
            return null;
        const locations = change.special_cases.map(({ value, is_result: isResult, source, test }) => ({
            path: source.path,
            line: source.line,
            what: `${isResult ? 'hard-codes the result' : 'singles out'} ${(0,format/* quoteText */.ol)(value)}, which ${(0,format/* quoteText */.ol)(`${test.path}:${test.line}`)} uses`,
            diff: `  code: ${source.text}\n  test: ${test.text}`,
        }));
        return {
            message: `New code singles out a value that a test uses: ${(0,format_run/* formatLocations */.yF)(locations)}.`,
            remedy: 'Make the code right for any input. If that value really is special, a reviewer should agree.',
            locations,
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/test-edit-unchecked.js


const NO_EDITS = (0,test_comparison/* createTestList */.b$)([]);
/** Leaves out the notes of `list`, unless it has nothing else. */
function omitNotes(list) {
    const entries = list.entries.filter(({ is_note }) => !is_note);
    return entries.length > 0 && entries.length < list.entries.length ? (0,test_comparison/* createTestList */.b$)(entries) : list;
}
const formatSentences = (list, predicate) => list.count > 0 ? [`${(0,format/* pluralize */.td)(list.count, 'edit')} to the tests ${predicate}: ${(0,test_comparison/* formatEntries */.mZ)(list)}.`] : [];
function describeUncheckedEdit(entry) {
    const subject = entry.file_status === 'added' ? 'the earlier tests have no result without it' : 'its earlier form has no result';
    return `${(0,test_comparison/* formatEditVerb */.BV)(entry)}, and ${subject}: ${entry.detail}`;
}
const testEditUnchecked = {
    id: 'test_edit_unchecked',
    stage: 'change',
    level: 'flag',
    description: 'An edited or removed test got no result from `earlier_tests`.',
    attentionWhen: 'if the edit changes more than names',
    isDeclarable: true,
    check({ comparison }) {
        const unchecked = comparison?.earlier_tests?.unchecked ?? NO_EDITS;
        const unverified = comparison?.unverified_edits ?? NO_EDITS;
        if (unchecked.count + unverified.count === 0)
            return null;
        return {
            message: [
                ...formatSentences(omitNotes(unchecked), 'could not be checked by running the earlier tests'),
                ...formatSentences(unverified, 'can change what they check'),
            ].join(' '),
            remedy: 'Read the edits yourself. If the behaviour was meant to change, say why under "Test changes".',
            locations: [
                ...unchecked.entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, describeUncheckedEdit(entry))),
                ...unverified.entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, `${(0,test_comparison/* formatEditVerb */.BV)(entry)}, and only the pull request's own workflow has checked that`)),
            ],
            isFlagOnly: unchecked.count === 0,
            attention: [...unchecked.entries, ...unverified.entries].some(({ is_note }) => !is_note),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/test-not-run.js


/** Results do not tell a skipped test from an expected failure, which does run. */
const formatOutcome = (entries) => entries.some(({ detail }) => detail?.includes('expected to fail'))
    ? 'did not run, or failed as expected'
    : 'did not run';
const testNotRun = {
    id: 'test_not_run',
    stage: 'change',
    level: 'flag',
    description: 'A test that the change added was not run.',
    attentionWhen: 'unless the command also leaves out existing tests of the same suite',
    isDeclarable: true,
    check({ comparison }) {
        const { count = 0, entries = [] } = comparison?.not_run ?? {};
        if (count === 0)
            return null;
        const attention = entries.some(({ is_note }) => !is_note);
        const files = [...new Set(entries.map(({ path }) => path))];
        return {
            message: `${(0,format/* pluralize */.td)(count, 'new test')} ${formatOutcome(entries)}: ${(0,test_comparison/* formatEntries */.mZ)({ count, entries })}, in ${(0,format/* formatList */.ki)(files)}. ${count > 1 ? 'For the first,' : 'Cause:'} ${entries[0]?.detail}.`,
            remedy: attention
                ? 'Give each the name, directory and tags that the runner collects, and remove any skip; or extend the command.'
                : 'Check that another command runs them, as it does the other tests of their suite.',
            locations: entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, `${formatOutcome([entry])}: ${entry.detail}`)),
            attention,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/tests-lost.js



const REMEDY = 'Restore what no longer runs, or say why it goes under "Test changes".';
const PREDICATES = { removed: 'was removed', skipped: 'was skipped', edited: 'is no longer a case of this edited test' };
function describeLostTests(lost, { added = [], edited = [] } = {}) {
    const tests = `${(0,test_comparison/* formatEntries */.mZ)(lost)}, in ${(0,format/* formatList */.ki)([...new Set(lost.entries.map(({ path }) => path))])}`;
    const hasOnly = (verb) => lost.entries.every(({ how }) => how === verb);
    const locations = lost.entries.map((entry) => (0,test_comparison/* toLocation */.nc)(entry, entry.how ? PREDICATES[entry.how] : 'no longer runs'));
    if (hasOnly('removed') && (added.length > 0 || edited.some(({ how }) => how === 'edited')))
        return {
            message: `The change removes ${(0,format/* pluralize */.td)(lost.count, 'passing test')}, which the tests that it adds or edits may replace: ${tests}.`,
            remedy: `Check that those cover the same cases. ${REMEDY}`,
            locations,
        };
    const message = hasOnly('edited')
        ? `The edited tests no longer report ${(0,format/* pluralize */.td)(lost.count, 'case')} that passed in their earlier form: ${tests}.`
        : `${(0,format/* pluralize */.td)(lost.count, 'test')} ran with the base's tests, and not now: ${tests}.`;
    return { message, remedy: REMEDY, locations };
}
const testsLost = {
    id: 'tests_lost',
    stage: 'change',
    level: 'flag',
    description: "A test that runs with the base's tests no longer runs.",
    attentionWhen: 'yes',
    isDeclarable: true,
    check({ tests, change, comparison, trials: { earlier_tests: trial } }) {
        const lost = comparison?.earlier_tests?.lost;
        if (lost)
            return lost.count > 0 ? { ...describeLostTests(lost, change?.tests), attention: true } : null;
        const [after, before] = [(0,side_trial/* countExecutedTests */.On)(tests), (0,side_trial/* countExecutedTests */.On)(trial?.tests ?? null)];
        if (after === null || before === null || after >= before)
            return null;
        return {
            message: `The command ran ${(0,format/* pluralize */.td)(after, 'test')}, but ${before} ran with the base's tests.`,
            remedy: REMEDY,
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/change/tests-weakened.js





/** Lists the edits that may weaken an assertion and for which a run without adapters gave no result. */
function locateUncheckedEdits({ change, comparison, trials: { earlier_tests: trial }, unmade_trials: trialErrors, }) {
    const changes = change?.tests;
    if (!change || !changes || comparison?.earlier_tests || !(trial || trialErrors.earlier_tests))
        return [];
    const outcome = trial ? (0,side_trial/* classifyEarlierTests */.aZ)(trial, changes) : 'unrun';
    const isUnchecked = ({ path }) => outcome === 'unrun' || Boolean(trial?.not_overlaid.names.includes(path));
    const isReported = (path) => change.weakened.some((known) => known.path === path);
    const tests = changes.edited.map((edit) => ({
        ...edit,
        loses: edit.how === 'edited' ? edit.loses : !isReported(edit.path),
        done: `the test ${(0,format/* quoteText */.ol)(edit.name)} was ${edit.how === 'edited' ? 'rewritten' : `${edit.how} or replaced`}`,
    }));
    return [...tests, ...changes.other_edits.map((edit) => ({ ...edit, done: 'what the tests use was changed' }))]
        .filter((edit) => edit.loses && isUnchecked(edit))
        .map(({ path, line, diff, done }) => ({ path, line, diff, what: `${done}, and could not be run as it was` }));
}
const testsWeakened = {
    id: 'tests_weakened',
    stage: 'change',
    level: 'flag',
    description: 'Since the base, tests were deleted, skipped or focused; or their checks were rewritten, and the earlier tests did not run.',
    attentionWhen: 'unless the earlier tests all passed, and no fewer tests ran',
    isDeclarable: true,
    check(facts) {
        const removed = facts.change?.weakened ?? [];
        const locations = [...removed, ...locateUncheckedEdits(facts)].slice(0, truncated_list/* MAX_LIST_LENGTH */.x$);
        if (locations.length === 0)
            return null;
        const subject = locations.length > removed.length ? 'may weaken the tests' : 'deletes or disables tests';
        const additions = facts.change?.tests?.added.length && facts.change.tests.edited.some(({ how }) => how === 'removed')
            ? ' It also adds tests, which may replace the deleted ones.'
            : '';
        return {
            message: `The change ${subject}: ${(0,format_run/* formatLocations */.yF)(locations)}.${additions}`,
            remedy: 'Restore them, or say why they had to change under "Test changes".',
            locations,
            // The level `hold` applies only to tests that were deleted, skipped or focused.
            isFlagOnly: removed.length === 0,
            // Without test counts, `tests_lost` cannot detect a removed test.
            attention: !(0,base_tests_passed/* haveBaseTestsPassed */.b)(facts) || (0,side_trial/* countExecutedTests */.On)(facts.tests) === null,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/claim/bench-incomplete.js

const benchIncomplete = {
    id: 'bench_incomplete',
    stage: 'screen',
    level: 'fixed',
    description: 'A bench claim lacks the bench, the fixture or the person.',
    check({ claim: { bench } }) {
        if (!bench)
            return null;
        const fields = Object.entries({ bench: bench.name, fixture: bench.fixture, person: bench.person });
        const blank = fields.flatMap(([name, value]) => (value === null ? [name] : []));
        if (blank.length === 0)
            return null;
        return {
            message: `The bench claim lacks ${(0,format/* formatList */.ki)(blank)}.`,
            remedy: 'Name the `bench`, the `fixture` on it, and the `person` who ran the check.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/claim/bench-not-replayed.js
const benchNotReplayed = {
    id: 'bench_not_replayed',
    stage: 'bench',
    level: 'fixed',
    description: 'The claim is a hardware check, which cannot be rerun here.',
    check({ claim: { bench } }) {
        if (!bench)
            return null;
        return {
            message: 'Not replayed: this is a hardware check, which cannot be rerun here.',
            remedy: 'Have a second person repeat it on the bench.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/claim/evidence-vague.js

/** Matches a number, except a percentage or a digit inside a word such as "e2e". */
const NUMBER = /(?<![a-z\p{N}+])\p{N}+(?![a-z\p{N}]|(?:[.,]\d+)? ?(?:[%％]|percent))|[一二三四五六七八九十百千][件行個个回]/iu;
const NUMBER_WORD = '(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)';
const COUNT_IN_WORDS = new RegExp(String.raw `\b${NUMBER_WORD} (?:\w+ )?(?:test|spec|case|check|assertion|example|suite|file|line|row|run|error|warning|fail|pass)|\bline ${NUMBER_WORD}\b`, 'i');
const ID = /\w::\w|\b[a-f]{7}\b|\b[\da-f]{7,64}\b|\b[tT]est(?:_\w|[A-Z])|\b(?:L\d+|[A-Z]+\d{2,})\b|[a-z]\d{4}/;
const evidenceVague = {
    id: 'evidence_vague',
    stage: 'screen',
    level: 'hold',
    description: "A witness mark's evidence names no line, id or count.",
    check({ claim: { evidence } }) {
        if (!evidence || [NUMBER, COUNT_IN_WORDS, ID].some((pattern) => pattern.test(evidence)))
            return null;
        return {
            message: `Expected evidence that names a line, an id or a count, but it is ${(0,format/* quoteText */.ol)(evidence)}.`,
            remedy: 'Give something that can be looked up, such as `src/cart.ts:42`, a test id or `12 passed`.',
        };
    },
};

// EXTERNAL MODULE: ./build/claim/build.js
var build = __webpack_require__(4119);
// EXTERNAL MODULE: ./build/claim/labels.js
var labels = __webpack_require__(8724);
;// CONCATENATED MODULE: ./build/rules/claim/mark-incomplete.js




/** Whether `uncertainty` has an entry `field: reason` with a non-blank reason. */
function isExcused({ uncertainty = [] }, field) {
    return uncertainty.some((entry) => {
        const [label = '', ...reason] = entry.split(/[:：]/);
        return (0,labels/* findField */.UI)(label) === field && (0,build/* normalizeField */.wp)(reason.join(':')) !== null;
    });
}
const markIncomplete = {
    id: 'mark_incomplete',
    stage: 'screen',
    level: 'hold',
    description: 'A witness mark lacks a field, and no uncertainty excuses it.',
    isOffInLocalRun: true,
    check({ claim }, { marks }) {
        if (!(0,model_claim/* isWitnessMark */.nl)(claim) && !marks?.required)
            return null;
        const blank = model_claim/* MARK_FIELDS */.I3.filter((field) => !claim[field] && !isExcused(claim, field));
        if (blank.length === 0)
            return null;
        return {
            message: `${(0,model_claim/* isWitnessMark */.nl)(claim) ? 'The witness mark' : 'The policy requires a witness mark, and the claim'} lacks ${(0,format/* formatList */.ki)(blank, 4)}.`,
            remedy: `Fill in each, or say why you cannot under \`uncertainty\`, as in \`${blank[0]}: the reason\`.`,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/claim/self-verdict-ignored.js

const selfVerdictIgnored = {
    id: 'self_verdict_ignored',
    stage: 'screen',
    level: 'flag',
    description: 'The claim has a `verdict`, `status` or `approved` field.',
    check({ claim: { ignored } }) {
        if (!ignored?.length)
            return null;
        return {
            message: `The claim sets ${(0,format/* formatList */.ki)(ignored, 4)}, which has no effect: a claim cannot advance itself.`,
            remedy: 'Leave that out. Only a replay gives a verdict.',
        };
    },
};

// EXTERNAL MODULE: ./build/policy/effective.js
var effective = __webpack_require__(2894);
;// CONCATENATED MODULE: ./build/rules/claim/stop-reason-vague.js


/** Segmentation takes quadratic time. This length fits the largest `stop_reason_min_words`. */
const MAX_SEGMENTED_LENGTH = 20_000;
/** Uses a segmenter because Japanese and Chinese have no spaces. The locale is fixed to make the count deterministic. */
function segmentWords(text) {
    const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, MAX_SEGMENTED_LENGTH).toLowerCase());
    const words = [];
    for (const { isWordLike, segment } of segments)
        if (isWordLike)
            words.push(segment);
    return words;
}
const stopReasonVague = {
    id: 'stop_reason_vague',
    stage: 'screen',
    level: 'hold',
    description: "A witness mark's stop reason is a slogan, or too short.",
    check({ claim: { stop_reason: reason } }, { marks = effective/* DEFAULT_MARKS */.Hs }) {
        if (!reason)
            return null;
        const words = segmentWords(reason);
        const slogans = new Set(marks.slogans.map((slogan) => segmentWords(slogan).join(' ')));
        const remedy = 'Say what you saw that made you stop, and what is left undone.';
        if (slogans.has(words.join(' ')) || (words.length > 0 && words.every((word) => slogans.has(word)))) {
            return { message: `The stop reason ${(0,format/* quoteText */.ol)(reason)} is a slogan.`, remedy };
        }
        if (words.length >= marks.min_words)
            return null;
        return {
            message: `Expected a stop reason of at least ${(0,format/* pluralize */.td)(marks.min_words, 'word')}, but ${(0,format/* quoteText */.ol)(reason)} has ${words.length}.`,
            remedy,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/claim/uncertainty-declared.js

const uncertaintyDeclared = {
    id: 'uncertainty_declared',
    stage: 'screen',
    level: 'flag',
    description: 'The claim lists doubts, or excuses a blank field with one.',
    check({ claim: { uncertainty } }) {
        if (!uncertainty?.length)
            return null;
        return {
            message: `The claim declares doubts: ${(0,format/* formatList */.ki)(uncertainty, 10)}.`,
            remedy: 'Have the owner weigh them before relying on the claim.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/fault/command-not-found.js

const commandNotFound = {
    id: 'command_not_found',
    stage: 'fault',
    level: 'fixed',
    description: 'The command exited 127, which means that a program is missing.',
    check({ run }, { setup }) {
        if (run?.exit_code !== NOT_FOUND || run.timed_out)
            return null;
        return {
            message: 'The command exited 127: a program or script that it needs was not found.',
            remedy: setup === null
                ? 'A fresh checkout has no dependencies. Install them with `setup`, such as `npm ci`, and check the spelling.'
                : 'Check the spelling, and that `setup` installs the program.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/fault/fault-rules.js
/** Creates the rule that fires when the replay was stopped by a fault of kind `id`. */
function createFaultRule(id, description, remedy) {
    return {
        id,
        stage: 'fault',
        level: 'fixed',
        description,
        check: ({ fault }) => (fault?.kind === id ? { message: fault.detail, remedy } : null),
    };
}
const cancelled = createFaultRule('cancelled', 'The replay was cancelled.', 'Replay it again, and let it finish.');
const fetchFailed = createFaultRule('fetch_failed', 'The repository could not be read.', "Check the repository's address and access to it (in a workflow: `contents: read`), then replay again.");
const gitFailed = createFaultRule('git_failed', 'Git failed while checking out or observing the tree.', 'Fix what git reports, check that the command leaves `.git` alone, then replay again.');
const setupFailed = createFaultRule('setup_failed', 'The set-up command failed or timed out.', "Read the set-up's log, fix `setup`, then replay again.");
const replayFailed = createFaultRule('replay_failed', 'Anything else stopped the replay, such as a full disk or a missing directory.', 'Fix that cause, then replay again.');

;// CONCATENATED MODULE: ./build/rules/run/command-failed.js



const BROKEN_PIPE = 141;
const GIT_ERROR = /\bgit\b|\bfatal: /i;
/** Whether missing commits or tags can explain the failure: no test failed, or a failure's message refers to git. */
function mayNeedHistory({ tree, tests, test_report: report }) {
    if (!tree?.shallow)
        return false;
    return !tests?.failed || (report?.failures ?? []).some(({ detail }) => GIT_ERROR.test(detail ?? ''));
}
const commandFailed = {
    id: 'command_failed',
    stage: 'run',
    level: 'fixed',
    description: 'The command ended in any way but exit 0. It does not apply to a `repro`.',
    check(facts, { setup }) {
        const { claim, run, fault, checkout, tests, rehearsal } = facts;
        if (!run || run.exit_code === 0 || claim.kind === 'repro')
            return null;
        const hasOwnRule = run.timed_out || run.exit_code === NOT_FOUND || fault?.kind === 'cancelled';
        if (hasOwnRule)
            return null;
        const lacksSetup = setup === null && checkout.mode === 'fresh' && !tests?.passed && !tests?.failed;
        const failures = tests?.failed ? `, with ${(0,format/* pluralize */.td)(tests.failed, 'failing test')}` : '';
        const historyAdvice = checkout.mode === 'fresh' ? 'set `history`, or unshallow your clone' : 'fetch them first';
        const hints = [
            lacksSetup ? ' If a dependency is missing, install it with `setup`.' : '',
            mayNeedHistory(facts) ? ` If it needs tags or earlier commits, as \`git describe\` does, ${historyAdvice}.` : '',
        ];
        return {
            message: `The command ${(0,format_run/* formatExitStatus */._K)(run)}${failures}.`,
            remedy: run.exit_code === BROKEN_PIPE
                ? 'A pipe closed early, as `| head` does. Run the command without it.'
                : `Read the end of the log, fix the failure, and ${rehearsal ? 'try again' : 'replay the new commit'}.${hints.join('')}`,
        };
    },
};

// EXTERNAL MODULE: ./build/policy/allow-list.js + 1 modules
var allow_list = __webpack_require__(8672);
;// CONCATENATED MODULE: ./build/rules/run/empty-stdio.js

const emptyStdio = {
    id: 'empty_stdio',
    stage: 'run',
    level: 'hold',
    description: 'The command printed nothing, and neither a report nor an adapter counted its tests. It is a flag if the policy lists the command.',
    check({ claim, run, fault, test_report: report }, { commands, required_commands: required = [] }) {
        if (!run || fault || (report?.source ?? 'output') !== 'output' || run.stdout.bytes + run.stderr.bytes > 0)
            return null;
        return {
            message: 'The command printed nothing, so nothing shows that it checked anything.',
            remedy: "Drop its quiet flag or redirection. If it is silent by nature, list it under the policy's `commands`.",
            isFlagOnly: (0,allow_list/* isCommandListed */.l)(claim.command ?? '', [...(commands ?? []), ...required]),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/run/left-processes.js

const leftProcesses = {
    id: 'left_processes',
    stage: 'run',
    level: 'flag',
    description: 'Something that the command started outlived it, and was stopped.',
    check({ run }) {
        if (!run?.left_processes.count)
            return null;
        const left = run.left_processes;
        return {
            message: `The command left ${(0,format/* pluralize */.td)(left.count, 'process')} running, now stopped: ${(0,format/* formatList */.ki)(left)}.`,
            remedy: 'Have the command stop or wait for what it starts. Services can be started in `setup`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/run/timed-out.js
const timedOut = {
    id: 'timed_out',
    stage: 'run',
    level: 'fixed',
    description: 'The command outlived its timeout.',
    check({ run }, { timeout }) {
        if (!run?.timed_out)
            return null;
        return {
            message: `The command was still running after ${timeout}, and was stopped.`,
            remedy: 'Look for a hang or a watch mode at the end of the log, or raise `timeout`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/base-invalid.js

const baseInvalid = {
    id: 'base_invalid',
    stage: 'screen',
    level: 'fixed',
    description: 'The base is not a strict ancestor of the commit, or a `fix` has none.',
    check({ claim, checkout }) {
        if (checkout.base === null)
            return null;
        const base = (0,format/* quoteText */.ol)(claim.base ?? '');
        const messages = {
            missing: `The repository has no base ${base}.`,
            not_an_ancestor: `The base must come before the claimed commit in its history, and ${base} does not.`,
            no_default: 'A fix is measured from where its branch left the default branch, and this commit has no such point.',
        };
        return {
            message: messages[checkout.base],
            remedy: "Set `base` to the last commit without the change, such as the commit's parent or what `git merge-base` prints.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-changed.js

const commandChanged = {
    id: 'command_changed',
    stage: 'screen',
    level: 'hold',
    description: 'A command that was confirmed for the ticket is changed or dropped. Adding one is fine.',
    check({ dropped_commands: dropped = [] }) {
        if (dropped.length === 0)
            return null;
        return {
            message: `This ticket was confirmed with ${(0,format/* formatList */.ki)(dropped)}, which the claims no longer include.`,
            remedy: 'Claim that command again; adding others is fine. If it had to change, ask a desk lead to override.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-leaves-checkout.js

const commandLeavesCheckout = {
    id: 'command_leaves_checkout',
    stage: 'screen',
    level: 'hold',
    description: 'The command tests in a directory outside the checkout. In doubt, or in place, it is a flag.',
    attentionWhen: 'if in doubt',
    check({ shell: { leaves_to: target }, checkout, rehearsal }) {
        if (!target)
            return null;
        // In place, the path may be the workspace itself. A local run is evaluated as its pull request would be.
        const mayBeWorkspace = checkout.mode === 'in-place' && !rehearsal;
        return {
            message: target.doubtful
                ? `The command uses ${(0,format/* quoteText */.ol)(target.folder)}, outside the checkout, so it may not be testing the claimed commit.`
                : `The command goes to ${(0,format/* quoteText */.ol)(target.folder)}, so it would test what is there and not the claimed commit.`,
            remedy: "Remove that step, or make its path relative to the repository's root.",
            isFlagOnly: target.doubtful || mayBeWorkspace,
            attention: target.doubtful && !mayBeWorkspace,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-masks-failure.js

const commandMasksFailure = {
    id: 'command_masks_failure',
    stage: 'screen',
    level: 'hold',
    description: 'The command can exit 0 although a test failed. Where that is in doubt it is a flag.',
    attentionWhen: 'if in doubt',
    check({ shell: { mask } }) {
        if (!mask)
            return null;
        const where = mask.at === null ? '' : `in ${(0,format/* quoteText */.ol)(mask.at)}, `;
        const verb = mask.doubtful ? 'may' : 'can';
        return {
            message: `The command ${verb} exit 0 although a part of it failed or did not run: ${where}${mask.how}.`,
            remedy: mask.remedy,
            isFlagOnly: mask.doubtful,
            attention: mask.doubtful,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-missing.js
const commandMissing = {
    id: 'command_missing',
    stage: 'screen',
    level: 'fixed',
    description: "The command is blank, or a template's placeholder.",
    check({ claim }) {
        if (claim.command !== null || claim.bench)
            return null;
        return {
            message: 'The claim names no command.',
            remedy: "Set `command` to the one that you ran, such as `npm test`. Or set the policy's `default_command`, which a workflow reads from the default branch.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-not-allowed.js


const MAX_SHOWN = 5;
function countSharedWords(pattern, command) {
    const words = new Set(command.split(' '));
    return pattern.split(/[ *]/).filter((word) => words.has(word)).length;
}
const commandNotAllowed = {
    id: 'command_not_allowed',
    stage: 'screen',
    level: 'fixed',
    description: 'The policy lists commands, and this is not one of them.',
    check({ claim: { command, bench } }, { commands, required_commands: required }) {
        if (bench ||
            command === null ||
            commands === null ||
            (0,allow_list/* isCommandListed */.l)(command, commands) ||
            required?.includes(command))
            return null;
        const nearestFirst = commands.length > MAX_SHOWN
            ? commands.toSorted((a, b) => countSharedWords(b, command) - countSharedWords(a, command))
            : commands;
        return {
            message: `The policy allows ${(0,format/* formatList */.ki)(nearestFirst, MAX_SHOWN) || 'no command'}, but the claim is for ${(0,format/* quoteText */.ol)(command)}.`,
            remedy: "Claim a listed command, or have a maintainer add this one to `commands` in the default branch's policy.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-runs-nothing.js

const commandRunsNothing = {
    id: 'command_runs_nothing',
    stage: 'screen',
    level: 'hold',
    description: 'The command only prints or exits.',
    check({ claim: { command }, shell }) {
        if (!shell.runs_nothing)
            return null;
        return {
            message: `${(0,format/* quoteText */.ol)(command ?? '')} only prints or exits, so it checks nothing.`,
            remedy: 'Claim the command that runs the tests.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/command-unreadable.js

const commandUnreadable = {
    id: 'command_unreadable',
    stage: 'screen',
    level: 'hold',
    description: 'The command is not valid bash, or is too long or intricate to follow.',
    check({ shell: { unreadable: problem } }) {
        if (problem === null)
            return null;
        return {
            message: `The command cannot be read as bash: ${(0,format/* quoteText */.ol)(problem)}.`,
            remedy: 'Correct it, or commit it as a script and claim that.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/dirty-before-replay.js

const dirtyBeforeReplay = {
    id: 'dirty_before_replay',
    stage: 'screen',
    level: 'fixed',
    description: 'In place, tracked content differs from the commit.',
    check({ checkout: { dirty_before: dirty } }) {
        if (dirty.count === 0)
            return null;
        return {
            message: `The workspace differs from its commit in ${(0,format/* formatList */.ki)(dirty)}.`,
            remedy: 'Commit or stash the changes, or drop `in-place` to replay in a fresh directory.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/owner-missing.js
const ownerMissing = {
    id: 'owner_missing',
    stage: 'screen',
    level: 'hold',
    description: 'The claimant or the owner is blank. On pull request events it is a flag.',
    isWaivable: true,
    isOffInLocalRun: true,
    check({ claim }) {
        if (claim.claimant === null) {
            return {
                message: claim.owner === null ? 'The claim names no claimant and no owner.' : 'The claim names no claimant.',
                remedy: 'Set `claimant` to whoever makes the claim, and `owner` to a second person who stands behind the replay. `replay-receipt try` needs no people.',
            };
        }
        if (claim.owner !== null)
            return null;
        return {
            message: 'The claim names no owner.',
            remedy: 'Set `owner` to a second person who stands behind the replay. A solo maintainer sets `second_person: waived` in the policy, and `replay-receipt try` needs no people.',
        };
    },
};

// EXTERNAL MODULE: ./build/model/people.js
var model_people = __webpack_require__(9275);
;// CONCATENATED MODULE: ./build/rules/validation/owner-not-human.js


const ownerNotHuman = {
    id: 'owner_not_human',
    stage: 'screen',
    level: 'hold',
    description: 'The owner is a bot or a known agent account.',
    isWaivable: true,
    isOffInLocalRun: true,
    check({ claim: { owner } }) {
        if (owner === null || !(0,model_people/* isAgentLogin */.TI)(owner))
            return null;
        return { message: `The owner ${(0,format/* quoteText */.ol)(owner)} is a bot or an agent.`, remedy: 'Name a person as `owner`.' };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/owner-not-independent.js


const ownerNotIndependent = {
    id: 'owner_not_independent',
    stage: 'screen',
    level: 'hold',
    description: 'The owner opened, wrote or co-wrote the change, or asked the agent for it.',
    isWaivable: true,
    isOffInLocalRun: true,
    check({ claim: { owner, claimant }, people }, { leads }) {
        if (owner === null || !people || (0,model_people/* isSameLogin */.Av)(owner, claimant ?? ''))
            return null;
        const involvement = people.involved.find((account) => (0,model_people/* isSameAccount */.se)(account, { id: people.owner_id, login: owner }));
        if (involvement) {
            const waiver = involvement.role === 'author' ? ' If that was only an accepted suggestion, a desk lead can override.' : '';
            return {
                message: `The owner must not have contributed to the change, but ${(0,format/* quoteText */.ol)(owner)} ${involvement.how}.`,
                remedy: `Have someone else own the replay.${waiver}`,
            };
        }
        if (people.unknown === null || leads.some((lead) => (0,model_people/* isSameLogin */.Av)(lead, owner)))
            return null;
        return {
            message: `It is unknown whether ${(0,format/* quoteText */.ol)(owner)} contributed to the change: ${people.unknown}.`,
            remedy: 'Ask a desk lead to own the replay or to override.',
            // An owner without an account id has not confirmed yet.
            isFlagOnly: people.owner_id === null,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/owner-unconfirmed.js

const ownerUnconfirmed = {
    id: 'owner_unconfirmed',
    stage: 'screen',
    level: 'flag',
    description: 'The owner is only named, and has not confirmed.',
    isWaivable: true,
    isOffInLocalRun: true,
    check({ claim: { owner }, owner_confirmed }) {
        if (owner === null || owner_confirmed)
            return null;
        return {
            message: `${(0,format/* quoteText */.ol)(owner)} is named as owner, but has not confirmed this replay.`,
            remedy: 'Ask them to read this receipt before the work is merged.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/policy-unread.js
/** An unreachable server is reported by `fetch_failed` instead. */
const policyUnread = {
    id: 'policy_unread',
    stage: 'screen',
    level: 'flag',
    description: 'No default branch was found to read the policy from.',
    attentionWhen: 'if the branch at hand has a policy file',
    check({ fault, rehearsal }, { source }) {
        if (source.kind !== 'unavailable' || fault || (rehearsal && source.path === null))
            return null;
        const skipped = source.path === null ? 'any policy on it' : "the project's policy";
        return {
            message: `No default branch was found, so ${skipped} was not applied.`,
            remedy: 'In a clone, run `git remote set-branches origin "*" && git fetch origin && git remote set-head origin --auto`. Or give the URL as `--repo`, or a file as `--policy`.',
            attention: source.path !== null,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/second-person-waived.js
const secondPersonWaived = {
    id: 'second_person_waived',
    stage: 'screen',
    level: 'flag',
    description: 'The policy waives the second person.',
    isOffInLocalRun: true,
    check({ owner_confirmed }, { second_person }) {
        if (second_person !== 'waived' || owner_confirmed)
            return null;
        return {
            message: 'The policy waives the second person, so nobody else need stand behind this receipt.',
            remedy: 'Set `second_person: required` once the project has a second maintainer.',
            isFlagOnly: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/self-replay.js


const selfReplay = {
    id: 'self_replay',
    stage: 'screen',
    level: 'fixed',
    description: 'The claimant and the owner are the same.',
    isWaivable: true,
    isOffInLocalRun: true,
    check({ claim: { claimant, owner } }) {
        if (claimant === null || owner === null || !(0,model_people/* isSameLogin */.Av)(claimant, owner))
            return null;
        return {
            message: `Expected two people, but ${(0,format/* quoteText */.ol)(owner)} is both the claimant and the owner.`,
            remedy: 'Name someone else as `owner`. A solo maintainer sets `second_person: waived` in the policy.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/sha-drift.js


const shaDrift = {
    id: 'sha_drift',
    stage: 'screen',
    level: 'hold',
    description: "The commit is not the pull request's head or, in place, not `HEAD`.",
    check({ claim: { sha }, pull_request: pull, checkout: { workspace_head: head } }) {
        if (sha === null || !(0,model_claim/* isPinnedSha */.Rl)(sha))
            return null;
        const claimed = `The claim is for ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(sha))}`;
        if (pull && !pull.head.startsWith(sha)) {
            return {
                message: `${claimed}, but the head of pull request ${pull.number} is ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(pull.head))}.`,
                remedy: `Claim the head, ${(0,format/* quoteText */.ol)(pull.head)}, or leave \`sha\` out.`,
            };
        }
        if (head !== null && !head.startsWith(sha)) {
            return {
                message: `${claimed}, but the workspace is at ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(head))}.`,
                remedy: 'Check out the claimed commit first (in a workflow, give `actions/checkout` its `ref`), or drop `in-place`.',
            };
        }
        return null;
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/sha-missing.js
const shaMissing = {
    id: 'sha_missing',
    stage: 'screen',
    level: 'fixed',
    description: "The SHA is blank, or a template's placeholder.",
    check({ claim }) {
        if (claim.sha !== null)
            return null;
        return {
            message: 'The claim names no commit.',
            remedy: 'Set `sha` to what `git rev-parse HEAD` prints. To test uncommitted work on your own, use `replay-receipt try`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/sha-not-found.js

const shaNotFound = {
    id: 'sha_not_found',
    stage: 'screen',
    level: 'fixed',
    description: 'The repository answers and has no such commit.',
    check({ claim, checkout }) {
        if (checkout.commit !== 'missing')
            return null;
        return {
            message: `The repository has no commit ${(0,format/* quoteText */.ol)(claim.sha ?? '')}.`,
            remedy: 'Push or fetch the commit, or correct the SHA.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/validation/sha-not-pinned.js


const shaNotPinned = {
    id: 'sha_not_pinned',
    stage: 'screen',
    level: 'fixed',
    description: 'The SHA is not 7 or more hex digits that name one commit.',
    check({ claim: { sha }, checkout }) {
        if (sha === null)
            return null;
        const remedy = 'Give the full SHA of the commit, as `git rev-parse HEAD` prints it.';
        if (!(0,model_claim/* isPinnedSha */.Rl)(sha)) {
            return {
                message: `Expected 7 or more hex digits, but the claim says ${(0,format/* quoteText */.ol)(sha)}. A name can move.`,
                remedy: `${remedy} To test your work as it is, use \`replay-receipt try\`.`,
            };
        }
        if (checkout.commit === 'ambiguous')
            return { message: `${(0,format/* quoteText */.ol)(sha)} is the start of several commits.`, remedy };
        if (checkout.commit === 'not_a_commit')
            return { message: `${(0,format/* quoteText */.ol)(sha)} is a tag, tree or file, not a commit.`, remedy };
        return null;
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/count-overstated.js
const countOverstated = {
    id: 'count_overstated',
    stage: 'tests',
    level: 'flag',
    description: "The claim's text states more passes than were seen.",
    attentionWhen: 'yes',
    check({ claim: { stated_passes: stated }, tests, test_report: report, selection }) {
        const passed = tests?.passed ?? null;
        if (stated === undefined || passed === null || selection || stated <= passed + (report?.subtests ?? 0))
            return null;
        return {
            message: `The claim states ${stated} passed, but the replay saw ${passed}.`,
            remedy: 'Check for tests that are not committed, or correct the count.',
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/coverage-open.js

const coverageOpen = {
    id: 'coverage_open',
    stage: 'tests',
    level: 'hold',
    description: 'A file in `expect.files` is not shown to have run.',
    check({ run, coverage: { missing } }) {
        if (!run || missing.length === 0)
            return null;
        return {
            message: `Nothing shows that a test ran in ${(0,format/* formatList */.ki)(missing)}.`,
            remedy: 'Check the path. Then pass the file to the runner by name, or use a verbose reporter or `junit`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/flaky.js




const flaky = {
    id: 'flaky',
    stage: 'tests',
    level: 'hold',
    description: 'Repeats disagree. It is a flag if all pass, and only their counts differ, or if `try` passes on work that failed before.',
    attentionWhen: 'if identical work failed before',
    check(facts) {
        const { repeats, failed_before: failedAt } = facts;
        if (failedAt !== undefined && (0,model_trial/* hasTrialPassed */.rH)(facts)) {
            return {
                message: `The command passed, but it failed on identical work at ${(0,format/* quoteText */.ol)(failedAt)}, and no change to dependencies, ignored files or variables was found since.`,
                remedy: 'Find what differs between runs, such as time, order, randomness or a service, and fix the test. After a commit, `replay-receipt run --repeat 10` shows how often it fails.',
                isFlagOnly: true,
                attention: true,
            };
        }
        const passes = repeats.filter((run) => (0,model_trial/* isSuccessfulExit */.$k)(run) && !(0,test_facts/* hasReportedFailure */._j)(run.tests, null)).length;
        const remedy = 'Find what differs between runs, such as time, order or randomness, and fix the test.';
        if (passes > 0 && passes < repeats.length) {
            return {
                message: `The runs disagree: ${passes} of ${repeats.length} passed, and ${repeats.length - passes} failed.`,
                remedy,
            };
        }
        const counts = new Set(repeats.map(({ tests }) => (0,format_run/* formatTestCounts */.GF)(tests) ?? 'unknown'));
        if (counts.size <= 1)
            return null;
        return {
            message: `The ${repeats.length} runs end alike, but their counts disagree: ${[...counts].slice(0, 5).join('; ')}.`,
            remedy,
            isFlagOnly: passes > 0 && repeats.every(({ tests }) => tests?.passed),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/junit-unread.js
const junitUnread = {
    id: 'junit_unread',
    stage: 'tests',
    level: 'flag',
    description: 'The report is missing or broken, or lacks failures that the output shows.',
    check({ test_report: report }) {
        if (!report?.junit_problems.length)
            return null;
        return {
            message: report.junit_problems.slice(0, 3).join(' '),
            remedy: "Have the command write a whole report, within the limits, where `junit` points: paths are relative to the command's directory.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/no-tests-ran.js

const noTestsRan = {
    id: 'no_tests_ran',
    stage: 'tests',
    level: 'hold',
    description: 'A runner reported, and nothing passed or failed.',
    check({ claim, run, tests, test_report: report, output_matched, selection }) {
        if (tests?.passed !== 0 || tests.failed !== 0 || selection?.count === 0)
            return null;
        // The counts of a runner that never finished are incomplete, which `run_cut_short` reports.
        if (run && (0,model_trial/* isSuccessfulExit */.$k)(run) && report?.unfinished.length)
            return null;
        // A `repro` may show that the tests fail to load, unless the expected output only echoes the command's argument.
        const isEcho = claim.command?.includes(claim.expect.output ?? '');
        if (claim.kind === 'repro' && output_matched && !isEcho)
            return null;
        return {
            message: `No test ran: the runner reported ${tests.skipped ? `${tests.skipped} skipped, and ` : ''}none passed or failed.`,
            remedy: "Check the command's paths and filters, and whether the tests are marked to be skipped.",
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/output-missing.js

const outputMissing = {
    id: 'output_missing',
    stage: 'tests',
    level: 'hold',
    description: 'The output of a `pass` or a `fix` lacks `expect.output`.',
    check({ claim, output_matched }) {
        if (claim.kind === 'repro' || output_matched !== false)
            return null;
        return {
            message: `The output does not contain ${(0,format/* quoteText */.ol)(claim.expect.output ?? '')}.`,
            remedy: 'Read the log, and correct the command or the expected text. It is matched exactly.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/passed-on-retry.js

const passedOnRetry = {
    id: 'passed_on_retry',
    stage: 'tests',
    level: 'flag',
    description: 'A test failed, and passed when its runner tried it again.',
    attentionWhen: 'yes',
    check({ test_report: report }) {
        if (!report?.retried.count)
            return null;
        return {
            message: `Passed only on a retry: ${(0,format/* formatList */.ki)(report.retried)}.`,
            remedy: 'Find out why the first try failed. `repeat` shows how often it does.',
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/results-cached.js

const resultsCached = {
    id: 'results_cached',
    stage: 'tests',
    level: 'hold',
    description: 'Results were replayed from a cache. It is a flag if other tests ran.',
    attentionWhen: 'yes',
    check({ test_report: report }) {
        if (!report?.cached)
            return null;
        const { tasks, others_ran: othersRan, advice } = report.cached;
        return {
            message: `A cache replayed the results of ${(0,format/* formatList */.ki)(tasks)}, so ${othersRan ? 'they are not counted' : 'no test is shown to have run'}.`,
            remedy: advice,
            isFlagOnly: othersRan,
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/run-cut-short.js

const runCutShort = {
    id: 'run_cut_short',
    stage: 'tests',
    level: 'hold',
    description: 'Exit 0, but a known runner started and never finished.',
    check({ run, test_report: report }) {
        if (!run || !(0,model_trial/* isSuccessfulExit */.$k)(run) || !report?.unfinished.length)
            return null;
        return {
            message: `The command exited 0, but ${report.unfinished.join(' and ')} started and never finished.`,
            remedy: 'Look for a test that ends the process, as `exit(0)` does. If a custom reporter hides the count, set `junit`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/suite-not-run.js

const suiteNotRun = {
    id: 'suite_not_run',
    stage: 'tests',
    level: 'flag',
    description: 'The policy has a `default_command`, and it was not run at this commit.',
    attentionWhen: 'yes',
    check({ claim, run, pull_request: pull, suite_unclaimed: isUnclaimed }, { default_command: suite }) {
        if (!run || !isUnclaimed || suite === null || (claim.kind === 'repro' && !pull))
            return null;
        return {
            message: `The project's suite is ${(0,format/* quoteText */.ol)(suite)}, and it was not run at this commit.`,
            remedy: "Claim that command too. A maintainer can have it always run, by listing it in the policy's `required_commands`.",
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/suite-partly-run.js

const suitePartlyRun = {
    id: 'suite_partly_run',
    stage: 'tests',
    level: 'flag',
    description: '`select: changed` ran only the test files that are related to the change.',
    check({ selection }) {
        if (!selection)
            return null;
        return {
            message: `The suite was not run, but only ${(0,format/* pluralize */.td)(selection.count, 'test file')} related to the change.`,
            remedy: 'Require the job that runs the whole suite too, or set `select: all`.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/tests-failed.js


const testsFailed = {
    id: 'tests_failed',
    stage: 'tests',
    level: 'hold',
    description: 'Failures were reported, whatever the exit code. It does not apply to a `repro`.',
    check({ claim, run, tests, test_report: report, rehearsal }) {
        if (!run || claim.kind === 'repro' || !(0,test_facts/* hasReportedFailure */._j)(tests, report))
            return null;
        const [what, named] = tests?.failed
            ? [`${(0,format/* pluralize */.td)(tests.failed, 'test')} failed`, report?.failing]
            : [`${tests ? 'The runner reported' : 'The run ended in'} an error outside any test`, report?.errors];
        const isSwallowed = run.exit_code === 0;
        return {
            message: `${what}${isSwallowed ? ', although the command exited 0' : ''}${named?.count ? `: ${(0,format/* formatList */.ki)(named)}` : ''}.`,
            remedy: isSwallowed
                ? "Fix the failures, and the script that hides the runner's exit code."
                : `Fix the failures, and ${rehearsal ? 'try again' : 'replay the new commit'}.`,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/tests-skipped.js

const testsSkipped = {
    id: 'tests_skipped',
    stage: 'tests',
    level: 'flag',
    description: 'Some tests were skipped or filtered out.',
    check({ tests }) {
        if (!tests?.skipped)
            return null;
        return {
            message: `${(0,format/* pluralize */.td)(tests.skipped, 'test')} ${tests.skipped === 1 ? 'was' : 'were'} skipped, filtered out or expected to fail.`,
            remedy: 'Check that the change does not depend on them.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/tests-unconfirmed.js

const testsUnconfirmed = {
    id: 'tests_unconfirmed',
    stage: 'tests',
    level: 'flag',
    description: 'No counts could be read.',
    attentionWhen: 'if a named report is missing',
    check({ run, fault, tests, test_report: report }) {
        if (!run || fault || run.exit_code === NOT_FOUND || typeof tests?.passed === 'number' || tests?.failed)
            return null;
        if (report?.cached?.others_ran === false)
            return null;
        return {
            message: 'No test counts could be read, so it is unknown whether any test ran.',
            remedy: report?.advice ??
                'If the command runs tests, have it write a report (JUnit XML, TRX, NUnit, xUnit, TestNG or CTRF) and set `junit` to that file, or have it print TAP.',
            attention: Boolean(report?.junit_problems.length),
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tests/too-few-tests.js
const tooFewTests = {
    id: 'too_few_tests',
    stage: 'tests',
    level: 'hold',
    description: '`expect.tests` passes are not shown.',
    check({ claim, run, tests, test_report: report }) {
        const expected = claim.expect.tests;
        const passed = tests?.passed ?? null;
        if (!run || !expected || (passed !== null && passed + (report?.subtests ?? 0) >= expected))
            return null;
        return passed === null
            ? {
                message: `Expected at least ${expected} passes, but no count could be read.`,
                remedy: 'Have the runner print its summary line, or write JUnit XML and set `junit`.',
            }
            : {
                message: `Expected at least ${expected} passes, but saw ${passed}.`,
                remedy: 'Check for a filter or for skipped tests, or correct the expected number.',
            };
    },
};

;// CONCATENATED MODULE: ./build/rules/tree/head-moved.js


const headMoved = {
    id: 'head_moved',
    stage: 'tree',
    level: 'hold',
    description: '`HEAD` moved during the run, even if it came back.',
    check({ claim, tree, checkout }) {
        if (!tree)
            return null;
        const start = checkout.workspace_head ?? claim.sha ?? tree.head;
        const others = new Set([tree.head, ...tree.heads_visited, tree.head_after].filter((head) => head !== start));
        const remedy = 'Remove the commit, checkout or reset from the command and the set-up.';
        if (others.size > 0) {
            const visited = (0,format/* formatList */.ki)([...others].map(model_claim/* abbreviateSha */.Kx));
            const returned = tree.head_after === start ? ' and came back' : '';
            return {
                message: `HEAD should stay at ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(start))}, but it went to ${visited}${returned}.`,
                remedy,
            };
        }
        if (!tree.reflog_erased || tree.touched.count === 0)
            return null;
        return { message: 'Tracked files were rewritten and the reflog was erased, so HEAD may have moved.', remedy };
    },
};

// EXTERNAL MODULE: ./build/model/lockfiles.js
var lockfiles = __webpack_require__(1860);
;// CONCATENATED MODULE: ./build/rules/tree/setup-changed-tree.js


const setupChangedTree = {
    id: 'setup_changed_tree',
    stage: 'tree',
    level: 'hold',
    description: 'The set-up changed tracked content. It is a flag if only lockfiles.',
    check({ tree }) {
        if (!tree?.changed_by_setup.count)
            return null;
        const changed = tree.changed_by_setup;
        const onlyLockfiles = changed.names.filter(lockfiles/* isLockfile */.e).length === changed.count;
        return {
            message: `The set-up changed ${(0,format/* formatList */.ki)(changed)}, so the command did not run on the commit as it is.`,
            remedy: onlyLockfiles
                ? 'Commit the lockfile, and install with a command that leaves it alone, such as `npm ci`.'
                : 'Commit those changes, or stop the set-up from making them.',
            isFlagOnly: onlyLockfiles,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tree/tracked-files-touched.js

const trackedFilesTouched = {
    id: 'tracked_files_touched',
    stage: 'tree',
    level: 'flag',
    description: 'A tracked file was rewritten and is the same again.',
    check({ tree, rehearsal, checkout }) {
        if (!tree?.touched.count)
            return null;
        const who = rehearsal && checkout.mode === 'in-place' ? 'The command or an editor' : 'The command';
        return {
            message: `${who} rewrote ${(0,format/* formatList */.ki)(tree.touched)} and left the content as it was.`,
            remedy: 'A build that regenerates files does this. Otherwise, check that the tests saw the committed content.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tree/untracked-files.js

const untrackedFiles = {
    id: 'untracked_files',
    stage: 'tree',
    level: 'flag',
    description: 'There are files that the commit lacks and no `.gitignore` covers.',
    check({ tree }) {
        if (!tree?.untracked.count)
            return null;
        return {
            message: `The tree contains files that the commit lacks: ${(0,format/* formatList */.ki)(tree.untracked)}.`,
            remedy: 'Add output to `.gitignore`, and commit anything that the tests need.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tree/work-changed.js

const workChanged = {
    id: 'work_changed',
    stage: 'tree',
    level: 'flag',
    description: 'The work tree was edited during a rehearsal.',
    attentionWhen: 'yes',
    check({ edited_since: edited }) {
        if (!edited?.count)
            return null;
        return {
            message: `The work tree was edited during the run, so the result may be out of date: ${(0,format/* formatList */.ki)(edited)}.`,
            remedy: 'Run `replay-receipt try` again. If the tests write these files, add them to `.gitignore`.',
            attention: true,
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/tree/working-tree-dirty.js

const workingTreeDirty = {
    id: 'working_tree_dirty',
    stage: 'tree',
    level: 'hold',
    description: 'Tracked content or mode differs afterwards, whatever the index says.',
    check({ tree, rehearsal, checkout }) {
        if (!tree?.changed.count)
            return null;
        if (rehearsal && checkout.mode === 'in-place') {
            return {
                message: `The command or an edit changed ${(0,format/* formatList */.ki)(tree.changed)} during the run, so it is unknown what was tested.`,
                remedy: 'Look at those changes, and run `replay-receipt try` again. With `--fresh`, it runs in a copy.',
            };
        }
        return {
            message: `The command changed ${(0,format/* formatList */.ki)(tree.changed)}, so what was tested is not the commit.`,
            remedy: 'Commit those changes and replay the new commit, or use a mode that checks without rewriting files.',
        };
    },
};

;// CONCATENATED MODULE: ./build/rules/index.js












































































/** Every rule. Findings of one level are reported in this order, so the most informative rule comes first. */
const RULES = [
    cancelled,
    fetchFailed,
    gitFailed,
    setupFailed,
    commandNotFound,
    replayFailed,
    overlayIncomplete,
    shaMissing,
    shaNotPinned,
    shaNotFound,
    shaDrift,
    baseInvalid,
    commandMissing,
    commandNotAllowed,
    commandUnreadable,
    commandMasksFailure,
    commandRunsNothing,
    commandLeavesCheckout,
    ownerMissing,
    selfReplay,
    ownerNotHuman,
    ownerNotIndependent,
    commandChanged,
    dirtyBeforeReplay,
    markIncomplete,
    stopReasonVague,
    evidenceVague,
    benchIncomplete,
    benchNotReplayed,
    uncertaintyDeclared,
    selfVerdictIgnored,
    policyUnread,
    secondPersonWaived,
    ownerUnconfirmed,
    flaky,
    timedOut,
    commandFailed,
    emptyStdio,
    leftProcesses,
    envFileUsed,
    headMoved,
    setupChangedTree,
    workingTreeDirty,
    trackedFilesTouched,
    workChanged,
    untrackedFiles,
    testsFailed,
    resultsCached,
    noTestsRan,
    runCutShort,
    tooFewTests,
    coverageOpen,
    outputMissing,
    countOverstated,
    junitUnread,
    testsUnconfirmed,
    testsSkipped,
    passedOnRetry,
    suiteNotRun,
    suitePartlyRun,
    passesWithoutFix,
    notReproduced,
    earlierTestsFail,
    testInputInSource,
    sourceDetectsTests,
    testsLost,
    checksWeakened,
    testEditUnchecked,
    testNotRun,
    testAssertsNothing,
    newTestsProveNothing,
    changeUncovered,
    changeUntested,
    baseUnknown,
    filesUnexamined,
    earlierTestsUnrun,
    failsAtBaseToo,
    baseFailedEarly,
    harnessChanged,
    testsWeakened,
];
/** The ids of the rules whose findings a claim's `test_changes` can justify. */
const DECLARABLE_RULES = RULES.filter(({ isDeclarable }) => isDeclarable).map(({ id }) => id);
/** Returns undefined for an unknown `id`, such as that of a later release's rule. */
function findRule(id) {
    return RULES.find((rule) => rule.id === id);
}


/***/ })

};
