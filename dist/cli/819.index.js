export const id = 819;
export const ids = [819];
export const modules = {

/***/ 2820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ serializeClaim)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);

/** Characters that are invisible when rendered, or that the claim parser would drop or change. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\u00a0\u2007\u202f]/gu;
function quoteString(text) {
    const escapeCodeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(INVISIBLE, (character) => character.split('').map(escapeCodeUnit).join(''));
}
function formatScalar(text) {
    const isPlain = /^[\p{L}\p{N}./<_$(]/u.test(text) && !/\s#|\s$/.test(text) && text.search(INVISIBLE) < 0;
    return isPlain ? text : quoteString(text);
}
function formatPair([key, value]) {
    if (value === null || value === undefined)
        return [];
    if (!Array.isArray(value))
        return [value === '' ? `${key}:` : `${key}: ${formatScalar(String(value))}`];
    return value.length > 0 ? [`${key}:`, ...value.map((item) => `  - ${quoteString(item)}`)] : [];
}
/** Serializes `claim` as a fenced `replay` block that parses back to the same claim. */
function serializeClaim(claim) {
    const { ticket, sha, command, claimant, owner, lead, kind, base, expect, bench } = claim;
    const pairs = {
        ticket,
        sha,
        command,
        claimant,
        owner,
        lead,
        kind: kind === 'pass' ? null : kind,
        base,
        expect_tests: expect?.tests,
        expect_files: expect?.files,
        expect_output: expect?.output,
        stated_passes: claim.stated_passes,
        test_changes: claim.test_changes,
        ...Object.fromEntries(_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .MARK_FIELDS */ .I3.map((name) => [name, claim[name] === null ? '' : claim[name]])),
        bench: bench?.name,
        bench_fixture: bench?.fixture,
        bench_person: bench?.person,
        uncertainty: claim.uncertainty,
        ...Object.fromEntries((claim.ignored ?? []).map((name) => [name, 'ignored'])),
    };
    return ['```replay', ...Object.entries(pairs).flatMap(formatPair), '```'].join('\n');
}


/***/ }),

/***/ 6293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ extractFacts),
/* harmony export */   Kt: () => (/* binding */ toReplayRecord),
/* harmony export */   w0: () => (/* binding */ toStoredFacts)
/* harmony export */ });
/* unused harmony export fromStoredFacts */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2482);
/* harmony import */ var _shell_analyse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(158);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5532);




/** Converts `facts` to their stored form, dropping every field that `StoredFactsSchema` lacks. */
function toStoredFacts(facts) {
    const { without_change: withoutChange, ...others } = facts.trials;
    // For compatibility with release 0.1, a fix's `without_change` trial is stored as `change.at_base`.
    const [atBase, trials] = facts.claim.kind === 'fix' ? [withoutChange, others] : [undefined, facts.trials];
    const change = facts.change && { ...facts.change, at_base: atBase ?? null };
    return valibot__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qgA(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .StoredFactsSchema */ .Sb, { ...facts, change, trials });
}
/** The inverse of `toStoredFacts`. `shell` replaces the stored analysis of the command. */
function fromStoredFacts(stored, shell) {
    const atBase = stored.change?.at_base;
    const trials = { ...stored.trials, ...(atBase && { without_change: atBase }) };
    return { ...stored, shell, trials, unmade_trials: stored.unmade_trials ?? {} };
}
/** Release 0.1 stored no `shell`, so this infers it from the findings. For a rule that was off, it analyses the command. */
function inferShellFacts({ claim, checkout, findings, policy }) {
    const inferField = (rule, key, found, absent) => {
        if (policy.rules[rule] === 'off')
            return (0,_shell_analyse_js__WEBPACK_IMPORTED_MODULE_1__/* .analyseCommand */ .r)(claim.command, checkout.working_directory)[key];
        return findings.some((finding) => finding.rule === rule) ? found : absent;
    };
    const placeholder = 'as its receipt says';
    const mask = { how: placeholder, remedy: '', at: null, doubtful: false };
    return {
        unreadable: inferField('command_unreadable', 'unreadable', placeholder, null),
        mask: inferField('command_masks_failure', 'mask', mask, null),
        runs_nothing: inferField('command_runs_nothing', 'runs_nothing', true, false),
        leaves_to: inferField('command_leaves_checkout', 'leaves_to', { folder: 'another directory', doubtful: false }, null),
        always_fails: inferField('not_reproduced', 'always_fails', true, false),
    };
}
/** Returns the facts of `receipt`, filling in the fields that older releases did not store. */
function extractFacts(receipt) {
    return { ...fromStoredFacts(receipt, receipt.shell ?? inferShellFacts(receipt)), review: receipt.review };
}
/** Converts a stored `receipt` of any release to the model that reporters read, with defaults for missing fields. */
function toReplayRecord(receipt) {
    const { trials, probe_budget = null } = receipt.policy;
    return {
        ...receipt,
        ...extractFacts(receipt),
        review: receipt.review,
        policy: { ...receipt.policy, trials: trials ?? [], probe_budget },
        disabledTrials: trials ? _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL_NAMES */ .G6.filter((name) => !trials.includes(name)) : [],
    };
}


/***/ }),

/***/ 5532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cs: () => (/* binding */ MAX_RECEIPT_BYTES),
  aH: () => (/* binding */ RECEIPT_FILE),
  RJ: () => (/* binding */ RECEIPT_SCHEMA),
  Ci: () => (/* binding */ ReceiptSchema),
  u7: () => (/* binding */ SUMMARY_FILE),
  Sb: () => (/* binding */ StoredFactsSchema)
});

// UNUSED EXPORTS: ObservationsSchema

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/util/schema.js
var schema = __webpack_require__(9910);
// EXTERNAL MODULE: ./build/model/claim.js
var claim = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/model/people.js
var people = __webpack_require__(9275);
// EXTERNAL MODULE: ./build/model/mutants.js
var mutants = __webpack_require__(5458);
// EXTERNAL MODULE: ./build/model/side-trial.js
var side_trial = __webpack_require__(2482);
// EXTERNAL MODULE: ./build/model/test-changes.js
var test_changes = __webpack_require__(7844);
// EXTERNAL MODULE: ./build/model/test-comparison.js
var test_comparison = __webpack_require__(6032);
// EXTERNAL MODULE: ./build/model/test-facts.js
var test_facts = __webpack_require__(8730);
// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/model/truncated-list.js
var truncated_list = __webpack_require__(6297);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
;// CONCATENATED MODULE: ./build/model/facts.js












const IgnoredLineSchema = dist/* object */.Ikc({ line: schema/* CountSchema */.j, text: dist/* string */.YjP(), why: dist/* string */.YjP() });
const PullRequestSchema = dist/* object */.Ikc({
    number: schema/* CountSchema */.j,
    head: dist/* string */.YjP(),
    target: (0,schema/* addDescription */.c)("GitHub's record of the target branch's head, which can lag.", dist/* nullable */.mee(dist/* string */.YjP())),
    target_branch: dist/* optional */.lqM(dist/* string */.YjP()),
});
const RefUpdateSchema = dist/* object */.Ikc({
    event: dist/* picklist */.KIO(['push', 'merge_group']),
    ref: dist/* nullable */.mee(dist/* string */.YjP()),
    before: (0,schema/* addDescription */.c)("A push's `before` or a merge group's `base_sha`; null for a new ref.", dist/* nullable */.mee(dist/* string */.YjP())),
    after: dist/* string */.YjP(),
});
/** A claim with its people and pull request: the facts that need neither the repository nor a run. */
const ClaimContextSchema = dist/* object */.Ikc({
    claim: claim/* ClaimSchema */.Gq,
    owner_confirmed: dist/* boolean */.zMY(),
    pull_request: dist/* nullable */.mee(PullRequestSchema),
    ref_update: dist/* optional */.lqM((0,schema/* addDescription */.c)('The push or merge group that started the replay.', RefUpdateSchema)),
    rehearsal: dist/* optional */.lqM((0,schema/* addDescription */.c)('It was made by `try` or the hook, and passes no `verify` or gate.', dist/* boolean */.zMY())),
    people: dist/* optional */.lqM((0,schema/* addDescription */.c)("The change's contributors, according to GitHub.", people/* PeopleSchema */.No)),
    dropped_commands: dist/* optional */.lqM((0,schema/* addDescription */.c)('Commands that were confirmed for the ticket, and are no longer claimed.', dist/* array */.YOg(dist/* string */.YjP()))),
    suite_unclaimed: dist/* optional */.lqM((0,schema/* addDescription */.c)("No claim at this commit runs the policy's `default_command`.", dist/* boolean */.zMY())),
    passed_over: dist/* optional */.lqM((0,schema/* addDescription */.c)("Lines of the claim's text that were ignored, with the reasons.", dist/* object */.Ikc({ count: schema/* CountSchema */.j, first: dist/* array */.YOg(IgnoredLineSchema) }))),
});
const CheckoutSchema = dist/* object */.Ikc({
    mode: dist/* picklist */.KIO(['fresh', 'in-place']),
    working_directory: dist/* string */.YjP(),
    submodules: dist/* boolean */.zMY(),
    lfs: dist/* boolean */.zMY(),
    commit: (0,schema/* addDescription */.c)('The result of resolving the SHA; null if it was not resolved.', dist/* nullable */.mee(dist/* picklist */.KIO(['found', 'missing', 'ambiguous', 'not_a_commit']))),
    base: (0,schema/* addDescription */.c)('Why the base is invalid; null if it is valid.', dist/* nullable */.mee(dist/* picklist */.KIO(['missing', 'not_an_ancestor', 'no_default']))),
    workspace_head: (0,schema/* addDescription */.c)('In place: `HEAD` of the workspace.', dist/* nullable */.mee(dist/* string */.YjP())),
    dirty_before: (0,schema/* addDescription */.c)('In place: tracked files that differed from the commit.', truncated_list/* TruncatedListSchema */.M6),
});
const RepeatSchema = dist/* object */.Ikc({
    ...dist/* pick */.UpN(trial/* ProcessResultSchema */.cV, ['exit_code', 'signal', 'timed_out']).entries,
    tests: dist/* nullable */.mee(test_facts/* TestCountsSchema */.gc),
});
/** The analysis of the diff from the base. Receipts of release 0.1 lack `tests` and `special_cases`. */
const ChangeSchema = dist/* object */.Ikc({
    base: dist/* string */.YjP(),
    harness: (0,schema/* addDescription */.c)('Changes to how the tests are run.', dist/* array */.YOg(verdict/* LocationSchema */.TH)),
    weakened: (0,schema/* addDescription */.c)('Tests that were deleted, skipped or focused.', dist/* array */.YOg(verdict/* LocationSchema */.TH)),
    tests: dist/* optional */.lqM((0,schema/* addDescription */.c)('What the diff does to the tests.', test_changes/* TestChangesSchema */.xm)),
    special_cases: dist/* optional */.lqM((0,schema/* addDescription */.c)("New code that special-cases a test's input.", dist/* array */.YOg(test_changes/* SpecialCaseSchema */.tB))),
    weakened_checks: dist/* optional */.lqM((0,schema/* addDescription */.c)('CI test steps, thresholds, and lint or type settings that were loosened.', dist/* array */.YOg(verdict/* LocationSchema */.TH))),
    suppressions: dist/* optional */.lqM((0,schema/* addDescription */.c)('New comments that suppress a check.', dist/* array */.YOg(verdict/* LocationSchema */.TH))),
    test_detection: dist/* optional */.lqM((0,schema/* addDescription */.c)('New code that detects tests, or patches an assertion library.', dist/* array */.YOg(verdict/* LocationSchema */.TH))),
    digests: dist/* optional */.lqM((0,schema/* addDescription */.c)('Digests of the edits, which a rebase keeps: of each changed file, and of all tests and their settings.', dist/* object */.Ikc({ files: dist/* array */.YOg(dist/* object */.Ikc({ path: dist/* string */.YjP(), digest: dist/* string */.YjP() })), test_side: dist/* string */.YjP() }))),
    unexamined: dist/* optional */.lqM((0,schema/* addDescription */.c)('Changed files whose content was not examined.', dist/* object */.Ikc({ count: schema/* CountSchema */.j, first: dist/* array */.YOg(verdict/* LocationSchema */.TH) }))),
});
/** The facts that the replaying machine records. The fields of `TrialSchema` describe the main run. */
const ReplayFactsSchema = dist/* object */.Ikc({
    checkout: CheckoutSchema,
    ...trial/* TrialSchema */.WY.entries,
    repeats: (0,schema/* addDescription */.c)('Every run, where there was more than one.', dist/* array */.YOg(RepeatSchema)),
    change: (0,schema/* addDescription */.c)('Null when no base is known.', dist/* nullable */.mee(ChangeSchema)),
    trials: side_trial/* SideTrialsSchema */.Wg.entries.trials,
    comparison: dist/* optional */.lqM((0,schema/* addDescription */.c)("The trials' results by test. Absent without runner adapters.", test_comparison/* TestComparisonSchema */.XY)),
    edited_since: dist/* optional */.lqM((0,schema/* addDescription */.c)('In a rehearsal: the files that were edited while it ran.', truncated_list/* TruncatedListSchema */.M6)),
    base_unknown: dist/* optional */.lqM((0,schema/* addDescription */.c)('Set if no base was found. `is_expected` is true where a change must have one, as on a pull request or a push.', dist/* object */.Ikc({ reason: dist/* string */.YjP(), is_expected: dist/* boolean */.zMY() }))),
    env_files: dist/* optional */.lqM((0,schema/* addDescription */.c)("The work tree's `.env` files that a run could read.", truncated_list/* TruncatedListSchema */.M6)),
    failed_before: dist/* optional */.lqM((0,schema/* addDescription */.c)('In a rehearsal: when the same command failed on identical work.', dist/* string */.YjP())),
    probes: dist/* optional */.lqM((0,schema/* addDescription */.c)('The mutants of changed lines.', mutants/* MutationReportSchema */.Ts)),
    line_coverage: dist/* optional */.lqM((0,schema/* addDescription */.c)('Which changed lines the tests reach.', mutants/* LineCoverageSchema */.o0)),
    unmade_trials: side_trial/* SideTrialsSchema */.Wg.entries.unmade_trials,
});

// EXTERNAL MODULE: ./build/model/review.js
var review = __webpack_require__(6244);
// EXTERNAL MODULE: ./build/model/shell-facts.js
var shell_facts = __webpack_require__(9322);
// EXTERNAL MODULE: ./build/policy/schema.js
var policy_schema = __webpack_require__(5760);
;// CONCATENATED MODULE: ./build/receipt/schema.js








const RECEIPT_SCHEMA = 'replay-receipt/v1';
const NullableTextSchema = dist/* nullable */.mee(dist/* string */.YjP());
const DigestSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^sha256:[0-9a-f]{64}$/));
const EnvironmentSchema = dist/* object */.Ikc({
    version: dist/* string */.YjP(),
    os: dist/* string */.YjP(),
    arch: dist/* string */.YjP(),
    tools: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()),
    lockfiles: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()),
    repository: NullableTextSchema,
    run_url: NullableTextSchema,
    run_attempt: dist/* nullable */.mee(dist/* number */.aig()),
    request_digest: dist/* optional */.lqM((0,schema/* addDescription */.c)('On a pull request: identifies the step, and everything that decides what it runs.', dist/* string */.YjP())),
    reused_from: dist/* optional */.lqM((0,schema/* addDescription */.c)('The URL of the attempt that ran the tests, if this one did not.', dist/* string */.YjP())),
});
const StoredChangeSchema = dist/* object */.Ikc({
    ...ChangeSchema.entries,
    at_base: (0,schema/* addDescription */.c)('The trial `without_change` of a `fix`.', dist/* nullable */.mee(side_trial/* SideTrialSchema */.Nu)),
});
/** The stored form of `ReplayFactsSchema`. Release 0.1 had `change.at_base`, and no `trials` or `unmade_trials`. */
const ObservationsSchema = dist/* object */.Ikc({
    ...ReplayFactsSchema.entries,
    change: (0,schema/* addDescription */.c)('Null when no base is known.', dist/* nullable */.mee(StoredChangeSchema)),
    trials: dist/* optional */.lqM(side_trial/* SideTrialsSchema */.Wg.entries.trials),
    unmade_trials: dist/* optional */.lqM(side_trial/* SideTrialsSchema */.Wg.entries.unmade_trials),
});
const StoredFactsSchema = dist/* object */.Ikc({
    ...ClaimContextSchema.entries,
    shell: dist/* optional */.lqM((0,schema/* addDescription */.c)('The result of analysing the command as bash.', shell_facts/* ShellFactsSchema */.H)),
    ...ObservationsSchema.entries,
});
const ReceiptSchema = dist/* object */.Ikc({
    schema: dist/* literal */.euz(RECEIPT_SCHEMA),
    verdict: verdict/* VerdictSchema */.jp,
    findings: dist/* array */.YOg(verdict/* FindingSchema */.p_),
    review: dist/* optional */.lqM((0,schema/* addDescription */.c)('What a person must accept, and who accepted it.', review/* ReviewSchema */.uZ)),
    created_at: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* isoTimestamp */.yhX()),
    ...StoredFactsSchema.entries,
    policy: policy_schema/* PolicySchema */.Qz,
    environment: EnvironmentSchema,
    outcome_digest: dist/* pipe */.FsL(DigestSchema, dist/* description */.h_('Over the fields that a rerun must reproduce.')),
    digest: dist/* pipe */.FsL(DigestSchema, dist/* description */.h_('Over the RFC 8785 form of all the other fields.')),
});
const RECEIPT_FILE = 'receipt.json';
const SUMMARY_FILE = 'summary.md';
const MAX_RECEIPT_BYTES = 8 * 1024 * 1024;


/***/ }),

/***/ 586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ listClaimDetails),
/* harmony export */   _I: () => (/* binding */ listBenchRows),
/* harmony export */   mo: () => (/* binding */ formatClaimTemplate),
/* harmony export */   tO: () => (/* binding */ PASTE_ADVICE)
/* harmony export */ });
/* harmony import */ var _claim_write_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2820);
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2642);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);



const PASTE_ADVICE = 'To make a claim, paste this block into the pull request or the claim file, and fill it in:';
/** Returns a claim template if `command_missing` fired, else null. */
function formatClaimTemplate({ claim, findings, policy }) {
    if (!findings.some(({ rule }) => rule === 'command_missing'))
        return null;
    const command = policy.commands?.find((pattern) => !pattern.includes('*')) ?? '<the command that you ran>';
    const truncateField = (text, placeholder) => (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text ?? placeholder, 200);
    return (0,_claim_write_js__WEBPACK_IMPORTED_MODULE_0__/* .serializeClaim */ .r)({
        sha: truncateField(claim.sha, '<full SHA>'),
        command,
        claimant: truncateField(claim.claimant, '<your login>'),
        owner: truncateField(claim.owner, '<a second person>'),
    });
}
/** Returns the table row for a claim's `bench`, a hardware check that is not replayed, or no row if it has none. */
function listBenchRows({ claim: { bench } }) {
    if (!bench)
        return [];
    const [name, fixture, person] = [bench.name, bench.fixture, bench.person].map((text) => text ? (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol)(text) : 'none');
    return [{ label: 'Bench', claimed: `${name}, fixture ${fixture}, by ${person}`, observed: 'not replayed' }];
}
/** Lists the claim's witness mark fields, uncertainties and ignored lines. */
function listClaimDetails({ claim, passed_over: ignored }) {
    const mark = _model_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .MARK_FIELDS */ .I3.flatMap((field) => (claim[field] ? [`${field}: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol)(claim[field])}`] : []));
    const uncertainties = claim.uncertainty ?? [];
    const ignoredLines = ignored?.first.map(({ line, text, why }) => `Line ${line}, ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol)(text)}: ${why}`) ?? [];
    return [
        { title: 'Witness mark', count: mark.length, items: mark },
        { title: 'Uncertainty', count: uncertainties.length, items: uncertainties.slice(0, 20).map(_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol) },
        { title: 'Passed over', count: ignored?.count ?? 0, items: ignoredLines },
    ].filter(({ count }) => count > 0);
}


/***/ }),

/***/ 1777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ classifyFailToPass)
/* harmony export */ });
/* harmony import */ var _model_test_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7844);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3654);
/* harmony import */ var _rules_change_base_tests_passed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3573);



/** Classifies the fail-to-pass tests. Returns null if the main run failed or `without_change` has no test report. */
function classifyFailToPass(facts) {
    const { test_report: mainReport, change, trials } = facts;
    const report = trials.without_change?.test_report;
    if (!(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrialPassed */ .rH)(facts) || !report)
        return null;
    if (facts.comparison?.without_change) {
        const { failed, unloadable } = facts.comparison.without_change;
        const listNames = ({ entries }) => entries.map(({ name, path }) => name ?? path);
        const unnamedCount = failed.count - failed.entries.length;
        return { confirmed: listNames(failed), unloadable: listNames(unloadable), rewritten: [], unnamedCount };
    }
    const changes = change?.tests;
    const earlier = trials.earlier_tests;
    const isRewritten = (name) => {
        if (!changes || (0,_model_test_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .findAddedTest */ .UH)(name, changes))
            return false;
        if ((0,_model_test_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .findEditForTest */ .$B)(name, changes) || earlier?.test_report?.failing.names.includes(name))
            return true;
        // The edit may be in a fixture or a snapshot. Only a passing `earlier_tests` trial rules that out.
        return changes.other_edits.length > 0 && !(0,_rules_change_base_tests_passed_js__WEBPACK_IMPORTED_MODULE_2__/* .haveBaseTestsPassed */ .b)(facts);
    };
    const fixed = report.failing.names.filter((name) => !mainReport?.failing.names.includes(name));
    const untouched = fixed.filter((name) => !isRewritten(name));
    const unloadable = untouched.filter((name) => report.unloadable?.names.includes(name));
    return {
        confirmed: untouched.filter((name) => !unloadable.includes(name)),
        unloadable,
        rewritten: fixed.filter(isRewritten),
        unnamedCount: report.failing.count - report.failing.names.length,
    };
}


/***/ }),

/***/ 9373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ createSection),
/* harmony export */   bo: () => (/* binding */ listAcceptances),
/* harmony export */   jR: () => (/* binding */ isProminent),
/* harmony export */   uQ: () => (/* binding */ formatEntryLabel),
/* harmony export */   zL: () => (/* binding */ arrangeFindings)
/* harmony export */ });
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4722);
/* harmony import */ var _util_edit_signature_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(378);


const LEADING_NAME = /^(?:the test )?`([^`]+)` (.*)$/s;
/** Whether `finding` is a hold or needs a look. Any other finding is a note. */
const isProminent = ({ level, attention }) => level === 'hold' || attention === true;
function createEntries({ rule, locations = [] }, review) {
    const unmatched = review?.items.filter((item) => item.rule === rule) ?? [];
    return locations.map((location) => {
        const { path, line, what } = location;
        const index = unmatched.findIndex((item) => item.path === path && item.line === line && item.message === what);
        const items = index < 0 ? [] : unmatched.splice(index, 1);
        const [, name = null, predicate = what] = LEADING_NAME.exec(what) ?? [];
        return { ...location, diff: location.diff ?? items[0]?.diff, name, predicate, items };
    });
}
/** Whether `later` points at the edit that `earlier` already shows. */
function isSameEdit(earlier, later) {
    if (earlier.path !== later.path || (later.diff && later.diff !== earlier.diff))
        return false;
    if (earlier.name !== null && later.name !== null)
        return earlier.name === later.name;
    return earlier.line === later.line || Boolean(later.diff);
}
/** Returns a value that like entries share. An entry that is like no other gets itself. */
function getGroupKey(entry) {
    const { path, name, predicate, diff } = entry;
    const isRemoval = name !== null && predicate.startsWith('was removed');
    if (!diff || isRemoval)
        return JSON.stringify([predicate, path]);
    const signature = (0,_util_edit_signature_js__WEBPACK_IMPORTED_MODULE_0__/* .computeEditSignature */ .a)(diff);
    return signature === null ? entry : JSON.stringify([predicate, signature]);
}
/** Groups like entries, and sorts the groups by size, because an unintended edit is most likely one of its kind. */
function groupEntries(entries) {
    return [...Map.groupBy(entries, getGroupKey).values()]
        .flatMap(([first, ...others]) => (first ? [[first, ...others]] : []))
        .sort((a, b) => a.length - b.length);
}
/** Sorts holds before review items, and moves each finding that explains others before them. */
function sortByImportance(findings, review) {
    const getRank = ({ level, rule }) => {
        if (level !== 'hold' || review?.items.some((item) => item.rule === rule))
            return rule === 'earlier_tests_fail' ? 2 : 3;
        return rule === 'tests_failed' && findings[0]?.rule === 'command_failed' ? 0 : 1;
    };
    return findings.toSorted((a, b) => getRank(a) - getRank(b));
}
/** Adds `finding` to `drafts`. Each of its entries that an earlier finding shows is merged into that one. */
function addFinding(drafts, finding, review) {
    const items = review?.items.filter(({ rule, path }) => rule === finding.rule && path === null) ?? [];
    let primary = finding.rule === 'command_failed' ? drafts.find((draft) => draft.finding.rule === 'tests_failed') : undefined;
    const entries = createEntries(finding, review).filter((entry) => {
        for (const draft of drafts) {
            const earlier = draft.entries.find((candidate) => isSameEdit(candidate, entry));
            if (!earlier)
                continue;
            earlier.items.push(...entry.items);
            primary ??= draft;
            return false;
        }
        return true;
    });
    if (primary && entries.length === 0) {
        primary.duplicates.push(finding);
        primary.items.push(...items);
    }
    else
        drafts.push({ finding, duplicates: [], entries, items });
}
/** Lists the acceptances of `items`. Returns none unless all of them are accepted. */
function listAcceptances(items, review) {
    const acceptances = items.flatMap(({ id }) => review?.accepted.find((acceptance) => acceptance.id === id) ?? []);
    return acceptances.length === items.length ? acceptances : [];
}
/** Arranges the holds and the findings that need a look by cause, most important first, and apart from what is accepted. */
function arrangeFindings({ findings, review }) {
    const drafts = [];
    for (const finding of sortByImportance(findings.filter(isProminent), review))
        addFinding(drafts, finding, review);
    const selectSections = (isAccepted) => drafts.flatMap(({ entries: allEntries, items: allItems, ...draft }) => {
        const matches = (items) => listAcceptances(items, review).length > 0 === isAccepted;
        const entries = allEntries.filter(({ items }) => matches(items));
        const items = allItems.filter((item) => matches([item]));
        const isBareFinding = allEntries.length + allItems.length === 0;
        const isShown = isBareFinding ? !isAccepted : entries.length + items.length > 0;
        return isShown ? [{ ...draft, groups: groupEntries(entries), items }] : [];
    });
    return { open: selectSections(false), accepted: selectSections(true) };
}
/** Creates the section of `finding` alone, whatever its level. */
function createSection(finding) {
    return { finding, duplicates: [], groups: groupEntries(createEntries(finding, undefined)), items: [] };
}
/** Formats the position of `entry`, after its test's name or its snapshot's key if it has one. */
function formatEntryLabel({ name, path, line, diff }) {
    const label = name ?? /^@@ (.+)/.exec(diff ?? '')?.[1];
    const position = (0,_util_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteText */ .ol)(`${path}:${line}`);
    return label ? `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteText */ .ol)(label)} (${position})` : position;
}


/***/ }),

/***/ 5665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ needsLook),
/* harmony export */   K9: () => (/* binding */ formatReason),
/* harmony export */   On: () => (/* binding */ DISCLAIMER),
/* harmony export */   ax: () => (/* binding */ formatReceiptReason),
/* harmony export */   ke: () => (/* binding */ formatOutcome),
/* harmony export */   mn: () => (/* binding */ listNotes),
/* harmony export */   ql: () => (/* binding */ formatPolicyLine),
/* harmony export */   rG: () => (/* binding */ isAwaitingReview),
/* harmony export */   sm: () => (/* binding */ formatReceiptOutcome),
/* harmony export */   z8: () => (/* binding */ formatVerdictTitle),
/* harmony export */   zb: () => (/* binding */ listComparisonRows)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _model_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6244);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3654);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(543);
/* harmony import */ var _model_format_run_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7983);
/* harmony import */ var _receipt_mapping_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6293);
/* harmony import */ var _util_duration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1081);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4722);
/* harmony import */ var _claim_details_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(586);
/* harmony import */ var _fail_to_pass_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1777);
/* harmony import */ var _finding_sections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9373);
/* harmony import */ var _section_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3188);
/* harmony import */ var _test_rows_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9671);













// Text shared by all reporters. User text is enclosed in backticks.
const PEOPLE_RULES = ['owner_missing', 'owner_unconfirmed'];
const DISCLAIMER = 'A receipt does not show that the tests are good, or that they report honestly.';
/** Whether the verdict is `cleared`, and a finding needs a look that no person has accepted. */
function needsLook(evaluation) {
    return (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .listReviewFindings */ .zA)(evaluation).length > 0 && (0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .arrangeFindings */ .zL)(evaluation).open.length > 0;
}
/** Formats the verdict, such as "Held" or "Cleared, needs a look". */
function formatVerdictTitle(evaluation) {
    const { verdict } = evaluation;
    return needsLook(evaluation) ? 'Cleared, needs a look' : verdict.charAt(0).toUpperCase() + verdict.slice(1);
}
/** Whether only the acceptance of its pending items keeps the check of `receipt` from passing. */
const isAwaitingReview = (receipt) => (0,_model_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isAcceptanceRequired */ .Nx)(receipt) && (0,_model_review_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReview */ .mF)(receipt);
/** Says what happened: the most important finding that is not accepted, or else the outcome. */
function formatReason(replay) {
    const [section] = (0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .arrangeFindings */ .zL)(replay).open;
    if (!section)
        return formatOutcome(replay);
    return `${(0,_section_text_js__WEBPACK_IMPORTED_MODULE_9__/* .formatSectionTitle */ .Dz)(section, replay)}${replay.selection ? ' The suite was not run.' : ''}`;
}
/** `formatReason` for a stored receipt. */
const formatReceiptReason = (receipt) => formatReason((0,_receipt_mapping_js__WEBPACK_IMPORTED_MODULE_4__/* .toReplayRecord */ .Kt)(receipt));
/** Formats the outcome of a stored receipt, ignoring the findings that need a look. */
function formatReceiptOutcome(receipt) {
    const replay = (0,_receipt_mapping_js__WEBPACK_IMPORTED_MODULE_4__/* .toReplayRecord */ .Kt)(receipt);
    return receipt.verdict === 'cleared' ? formatOutcome(replay) : formatReason(replay);
}
/** Describes a cleared run, mentioning tests only if they were counted. Otherwise returns the first finding's message. */
function formatOutcome(replay) {
    const { verdict, findings, claim, run, tests, change, trials } = replay;
    if ((verdict !== 'cleared' && !(0,_model_review_js__WEBPACK_IMPORTED_MODULE_1__/* .needsReview */ .mF)(replay)) || !run)
        return findings[0]?.message ?? 'Nothing was observed.';
    const command = (0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(claim.command ?? '');
    const at = replay.rehearsal ? 'on the work as it is' : `at ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(claim.sha ?? ''))}`;
    if (claim.kind === 'repro')
        return `Reproduced: ${command} ${(0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_12__/* .formatExitStatus */ ._K)(run)} ${at}.`;
    const passes = tests?.passed
        ? `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .pluralize */ .td)(tests.passed, 'test')} passed in ${command} ${at}`
        : `${command} gave exit 0 ${at}`;
    if (replay.selection)
        return `The suite was not run. Of ${command} ${at}, only ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .pluralize */ .td)(replay.selection.count, 'test file')} related to the change ran, with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .pluralize */ .td)(tests?.passed ?? 0, 'pass')}.`;
    const failToPass = (0,_fail_to_pass_js__WEBPACK_IMPORTED_MODULE_7__/* .classifyFailToPass */ .b)(replay);
    const hasOnlyRewrittenTests = failToPass && failToPass.rewritten.length > 0 && failToPass.confirmed.length + failToPass.unloadable.length === 0;
    const baseFails = claim.kind === 'fix' &&
        change &&
        trials.without_change &&
        !(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccessfulExit */ .$k)(trials.without_change.run) &&
        !hasOnlyRewrittenTests &&
        !findings.some(({ rule }) => rule === 'earlier_tests_fail');
    return baseFails ? `${passes}. Without the fix, at ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(change.base))}, it fails.` : `${passes}.`;
}
const quoteOrNone = (text) => (text === null ? 'none' : (0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(text));
function formatObservedCommit({ tree, checkout }) {
    if (!tree)
        return checkout.commit === 'missing' ? 'not found' : 'not observed';
    const moved = tree.head_after === tree.head ? '' : `, then ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(tree.head_after))}`;
    return `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(tree.head))}${moved}, ${checkout.mode === 'fresh' ? 'in a fresh checkout' : 'in place'}`;
}
function formatObservedTree({ tree }) {
    if (!tree)
        return 'not observed';
    const changed = tree.changed.count + tree.changed_by_setup.count;
    const tracked = changed > 0 ? `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .pluralize */ .td)(changed, 'tracked file')} changed` : 'unchanged';
    return tree.untracked.count > 0 ? `${tracked}; ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .pluralize */ .td)(tree.untracked.count, 'untracked file')}` : tracked;
}
function formatObservedOwner({ claim, owner_confirmed, policy }) {
    if (owner_confirmed)
        return 'confirmed by the owner';
    if (policy.second_person === 'waived')
        return 'second person waived by the policy';
    return claim.owner === null ? 'no second person' : 'owner named, not confirmed';
}
/** Whether an owner is named or required. A step on a pull request needs none, so its views omit the people. */
function hasPeople({ claim, policy, pull_request: pullRequest }) {
    const level = policy.rules['owner_missing'];
    return claim.owner !== null || !(level === 'off' || (level === 'flag' && pullRequest !== null));
}
/** Lists the findings that are neither holds nor need a look. */
function listNotes(replay) {
    return replay.findings.filter((finding) => !(0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_8__/* .isProminent */ .jR)(finding) && (hasPeople(replay) || !PEOPLE_RULES.includes(finding.rule)));
}
function listPeopleRows(replay) {
    const { claim, rehearsal } = replay;
    if (rehearsal)
        return [{ label: 'Receipt', claimed: 'a rehearsal', observed: 'passes no `verify`, and opens no gate' }];
    if (!hasPeople(replay))
        return [];
    const claimed = `claimant ${quoteOrNone(claim.claimant)}, owner ${quoteOrNone(claim.owner)}`;
    return [{ label: 'People', claimed, observed: formatObservedOwner(replay) }];
}
/** Lists the rows of the table that compares claimed with observed values. */
function listComparisonRows(replay) {
    const { claim, run, checkout } = replay;
    return [
        replay.rehearsal
            ? {
                label: 'Work',
                claimed: 'as it is',
                observed: checkout.mode === 'fresh' ? 'a copy, in a fresh checkout' : 'in your work tree',
            }
            : {
                label: 'Commit',
                claimed: quoteOrNone(claim.sha && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(claim.sha)),
                observed: formatObservedCommit(replay),
            },
        {
            label: 'Command',
            claimed: claim.command === null ? 'none' : `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(claim.command)} ${claim.kind === 'repro' ? 'fails' : 'passes'}`,
            observed: run ? `${(0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_12__/* .formatExitStatus */ ._K)(run)} after ${(0,_util_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(run.duration_ms)}` : 'not run',
        },
        ...(0,_claim_details_js__WEBPACK_IMPORTED_MODULE_6__/* .listBenchRows */ ._I)(replay),
        ...(0,_test_rows_js__WEBPACK_IMPORTED_MODULE_10__/* .listTestRows */ .OI)(replay),
        { label: 'Tree', claimed: replay.rehearsal ? 'as it was' : 'as committed', observed: formatObservedTree(replay) },
        ...listPeopleRows(replay),
    ];
}
/** Formats the policy's source, its overrides, and the variables that disabled result caches. */
function formatPolicyLine({ policy: { source, overrides }, cache_switches: switches }) {
    const origins = {
        'default-branch': `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(source.path ?? '')} on ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(source.ref ?? '')}`,
        'pull-request': `the defaults, since the default branch has none. The set-up and the commands are from this pull request's own ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(source.path ?? '')}`,
        file: (0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol)(source.path ?? ''),
        defaults: source.ref === null ? 'the defaults (no default branch was found)' : 'the defaults',
        unavailable: 'could not be read',
    };
    const changes = overrides.length > 0 ? `, with ${overrides.map(_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteText */ .ol).join(', ')} set for this run` : '';
    return `Policy: ${origins[source.kind]}${changes}.${switches ? ` Result caches were switched off with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_11__/* .formatList */ .ki)(switches, 4)}.` : ''}`;
}


/***/ }),

/***/ 3188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ listFailures),
/* harmony export */   Dz: () => (/* binding */ formatSectionTitle),
/* harmony export */   b: () => (/* binding */ listAcceptedLabels),
/* harmony export */   dK: () => (/* binding */ formatGroupTitle),
/* harmony export */   ib: () => (/* binding */ getExplanation),
/* harmony export */   k2: () => (/* binding */ getSectionRemedy),
/* harmony export */   m7: () => (/* binding */ listAcceptanceAdvice),
/* harmony export */   tR: () => (/* binding */ listOverflowMessages),
/* harmony export */   zH: () => (/* binding */ isChangeNote)
/* harmony export */ });
/* harmony import */ var _model_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6244);
/* harmony import */ var _model_test_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6032);
/* harmony import */ var _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6297);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9013);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4722);
/* harmony import */ var _finding_sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9373);






// Text of the finding sections, shared by all reporters. User text is enclosed in backticks.
const DIRECT_EDIT = /^was (edited|removed|skipped) here\b/;
const ACCEPTANCE_METHODS = { review: 'in a review', comment: 'with `/replay accept`', flag: 'with `--accept`' };
const EXEMPTIONS = { merge_queue: 'in the merge queue', merged_pull_request: 'after the merge' };
/** Describes the edits of `earlier_tests_fail`. Returns null if neither they nor the tests that they affect are known. */
function describeEditsToPass({ finding, groups }, { comparison }) {
    const entries = groups.flat();
    const failed = comparison?.earlier_tests?.failed;
    const verbs = new Set(entries.map(({ predicate }) => DIRECT_EDIT.exec(predicate)?.[1]));
    if (entries.length === 0 || verbs.has(undefined) || failed?.entries.some(({ how }) => !how)) {
        if (!failed)
            return null;
        return `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(failed.count, 'test')} would fail without the edits to the test files: ${(0,_model_test_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .formatEntries */ .mZ)(failed)}.`;
    }
    const prefix = (finding.locations?.length ?? 0) >= _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LIST_LENGTH */ .x$ ? 'At least ' : '';
    const isEditOnly = verbs.size === 1 && verbs.has('edited');
    const subject = `${prefix}${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(entries.length, isEditOnly ? 'test' : 'failing test')} ${entries.length === 1 ? 'was' : 'were'}`;
    const names = (0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(entries.map(({ name, path }) => name ?? path), entries.length > 3 ? 1 : 3);
    const caseCount = failed?.entries.filter(({ path, line, diff }) => entries.some((entry) => entry.path === path && entry.line === line && entry.diff === diff)).length ?? 0;
    const cases = caseCount > entries.length ? `, in ${caseCount} cases such as` : ':';
    return `${subject} ${isEditOnly ? 'edited to pass' : [...verbs].join(' or ')}${cases} ${names}.`;
}
/** Says what happened, in one sentence. */
function formatSectionTitle(section, replay) {
    return ((section.finding.rule === 'earlier_tests_fail' && describeEditsToPass(section, replay)) || section.finding.message);
}
/**
 * Returns the remedy, or null if it asks for an explanation that the author has given.
 * That of `command_failed` includes hints about the checkout, so it takes precedence.
 */
function getSectionRemedy({ finding, duplicates }, replay) {
    if (replay && getExplanation([finding.rule], replay) !== null)
        return null;
    return (duplicates.find(({ rule }) => rule === 'command_failed') ?? finding).remedy;
}
/** Describes `group` and its example. The predicate is omitted if the section's title states it. */
function formatGroupTitle([example, ...others], { finding, groups }) {
    const isImplied = finding.rule === 'earlier_tests_fail' && example.predicate.startsWith('was edited here');
    const predicate = example.predicate.replace(/^this (?=was )/, '');
    const separator = example.name === null && predicate === example.predicate ? ': ' : ' ';
    const description = `${(0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .formatEntryLabel */ .uQ)(example)}${isImplied ? '' : separator + predicate}`;
    const introduction = `${example.diff ? 'edits of one kind' : 'alike'}${isImplied ? ', such as' : '. For example,'}`;
    if (others.length > 0)
        return `${others.length + 1} ${introduction} ${description}`;
    return example.diff && groups.some((group) => group.length > 1) ? `1 edit like no other: ${description}` : description;
}
/** Lists the messages of the items that stand for unlisted edits. */
const listOverflowMessages = ({ items }) => Array.from(Map.groupBy(items.filter(({ is_overflow: isOverflow }) => isOverflow), ({ message }) => message), ([message, members]) => `${message} Id: ${members.map(({ id }) => (0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(id)).join(', ')}.`);
/** Lists the failing tests that `section` is about, with their messages. */
function listFailures({ finding }, { test_report: report }) {
    return finding.rule === 'tests_failed' ? (report?.failures ?? []) : [];
}
/** Returns the author's `test_changes` if it can explain a finding of `rules`, else null. */
function getExplanation(rules, { claim }) {
    return rules.some((rule) => _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .DECLARABLE_RULES */ .ul.includes(rule)) ? (claim.test_changes ?? null) : null;
}
/** Whether a note of `rule` is about the change or its result, and so is shown outside the collapsed details. */
const isChangeNote = ({ rule }) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findRule */ .Il)(rule)?.stage === 'change';
const formatAcceptance = ({ by, how }) => `${by === null ? '' : `by ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(by)} `}${ACCEPTANCE_METHODS[how]}`;
/** Lists the labels of the accepted `sections`, under a title for each person and method. */
function listAcceptedLabels(sections, { review }) {
    const subjects = sections.flatMap(({ groups, items }) => [
        ...groups.flat().map((entry) => ({ label: (0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .formatEntryLabel */ .uQ)(entry), items: entry.items })),
        ...items.map((item) => ({ label: item.message, items: [item] })),
    ]);
    const formatTitle = ({ items }) => `Accepted ${[...new Set((0,_finding_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .listAcceptances */ .bo)(items, review).map(formatAcceptance))].join(' and ')}`;
    return Array.from(Map.groupBy(subjects, formatTitle), ([title, members]) => ({
        title,
        labels: members.map(({ label }) => label),
    }));
}
function formatAcceptanceMethod({ pull_request: pullRequest, ref_update: refUpdate, policy }) {
    if (refUpdate)
        return 'To accept, make the change in a pull request, and have it approved.';
    if (!pullRequest)
        return 'To accept an item, run again with `--accept ID`.';
    if (policy.second_person === 'waived')
        return 'To accept, someone with write access comments `/replay accept`.';
    return 'To accept, someone with write access who did not write this change approves it, or comments `/replay accept`. If you work alone, set `second_person: waived`.';
}
/** Says how to accept the pending items and why an approval did not, or why no acceptance is needed. */
function listAcceptanceAdvice(replay) {
    const { items = [], exemption, problems = [] } = replay.review ?? {};
    if (exemption && items.length > 0)
        return [`Review belongs to the pull request, so nothing waits for it ${EXEMPTIONS[exemption]}.`];
    const isBlocked = (0,_model_review_js__WEBPACK_IMPORTED_MODULE_0__/* .needsAcceptance */ .Fe)(replay);
    return isBlocked ? [formatAcceptanceMethod(replay), ...problems.slice(0, 10)] : [];
}


/***/ }),

/***/ 9671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ listTestDetails),
/* harmony export */   OI: () => (/* binding */ listTestRows),
/* harmony export */   xT: () => (/* binding */ formatTestedChange)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3654);
/* harmony import */ var _model_format_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7983);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4722);
/* harmony import */ var _fail_to_pass_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1777);





function createCountsRow({ claim, run, tests, test_report: report, selection }) {
    if (!run)
        return null;
    const counts = (0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTestCounts */ .GF)(tests);
    const source = report?.source === 'junit' ? 'JUnit report' : report?.runners.join(', ');
    const defaultText = claim.kind === 'repro' ? 'show the defect' : 'pass';
    const expected = [
        ...(claim.stated_passes === undefined ? [] : [`${claim.stated_passes} passed`]),
        ...(claim.expect.tests === null ? [] : [`at least ${claim.expect.tests} pass`]),
    ];
    return {
        label: 'Tests',
        claimed: expected.join('; ') || defaultText,
        observed: counts === null
            ? 'unknown'
            : `${counts}${source ? ` (${source})` : ''}${selection ? '; not the whole suite' : ''}`,
    };
}
function createFilesRow({ run, coverage: { requested, missing } }) {
    if (!run || requested.length === 0)
        return null;
    const observed = missing.length > 0 ? `not shown to have run: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(missing)}` : 'all ran';
    return { label: 'Files', claimed: `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(requested)} ran`, observed };
}
function createOutputRow({ claim, output_matched: matched }) {
    if (claim.expect.output === null || matched === null)
        return null;
    return {
        label: 'Output',
        claimed: `contains ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol)(claim.expect.output)}`,
        observed: matched ? 'found' : 'not found',
    };
}
function createBaseRow({ claim, change, trials }) {
    if (claim.kind !== 'fix')
        return null;
    const claimed = `fails${change ? ` at ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(change.base))}` : ''} without the fix`;
    if (!trials.without_change)
        return { label: 'Before', claimed, observed: 'not run' };
    const { run, tests, overlaid } = trials.without_change;
    const outcome = [(0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_3__/* .formatExitStatus */ ._K)(run), (0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTestCounts */ .GF)(tests)].filter(Boolean).join(': ');
    return { label: 'Before', claimed, observed: `${outcome}, with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(overlaid.count, 'test file')} overlaid` };
}
function createRepeatsRow({ repeats }) {
    if (repeats.length === 0)
        return null;
    const observed = `${repeats.filter(_model_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuccessfulExit */ .$k).length} of ${repeats.length} gave exit 0`;
    return { label: 'Repeats', claimed: `${repeats.length} runs agree`, observed };
}
/** Lists the table rows, expected beside observed, for the test counts, files, output, base and repeats. */
function listTestRows(replay) {
    return [createCountsRow, createFilesRow, createOutputRow, createBaseRow, createRepeatsRow].flatMap((createRow) => createRow(replay) ?? []);
}
const KNOWN_BY = {
    report: "in the runner's report",
    output: "in the runner's output",
    argument: 'an argument of a run with passes',
};
/** Passing tests are counted but not named, so if more tests were skipped, one that stopped failing may be among them. */
function areKnownToPass({ tests, trials, comparison }) {
    if (comparison?.without_change)
        return true;
    return Boolean(tests?.passed) && (tests?.skipped ?? 0) <= (trials.without_change?.tests?.skipped ?? 0);
}
/** Names the tests that pass only with the change. Returns null if none is known to. */
function formatTestedChange(replay) {
    const { confirmed = [], unloadable = [] } = (0,_fail_to_pass_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyFailToPass */ .b)(replay) ?? {};
    if (!areKnownToPass(replay))
        return null;
    if (confirmed.length > 0)
        return `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(confirmed)} ${confirmed.length === 1 ? 'passes' : 'pass'} with the change, and not without it.`;
    if (unloadable.length === 0)
        return null;
    return `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(unloadable)} ${unloadable.length === 1 ? 'passes' : 'pass'} with the change. Without it, a name is missing or the file does not load.`;
}
function listFailToPassDetails(replay) {
    const failToPass = (0,_fail_to_pass_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyFailToPass */ .b)(replay);
    if (!failToPass)
        return [];
    const createList = (title, names, more = 0) => ({
        title,
        count: names.length + more,
        items: names.map(_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol),
    });
    return [
        createList(areKnownToPass(replay) ? 'From failing to passing' : 'Failing before, and not now', failToPass.confirmed, failToPass.rewritten.length > 0 ? 0 : failToPass.unnamedCount),
        createList('Failing without the change, but only on a missing name or import', failToPass.unloadable),
        createList('Failing without the change, but edited with it, so no proof', failToPass.rewritten),
    ];
}
/** Lists the titled lists of test names and files, such as "Failing tests", that a summary shows. */
function listTestDetails(replay) {
    const { test_report: report, coverage } = replay;
    const toNamedLists = (title, list) => list ? [{ title, count: list.count, items: list.names.map(_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol) }] : [];
    const ran = coverage.known_by.map(({ file, how }) => `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol)(file)}: ${KNOWN_BY[how]}`);
    return [
        ...toNamedLists('Failing tests', report?.failing),
        ...toNamedLists('Errors outside tests', report?.errors),
        ...listFailToPassDetails(replay),
        { title: 'Test files that ran', count: ran.length, items: ran },
    ].filter(({ count }) => count > 0);
}


/***/ }),

/***/ 4723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ listTrialRows)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _model_mutants_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5458);
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2482);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3654);
/* harmony import */ var _model_format_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7983);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);
/* harmony import */ var _fail_to_pass_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1777);







const TRIAL_DESCRIPTIONS = {
    earlier_tests: { title: 'Earlier tests', code: 'claimed', tests: 'base' },
    without_change: { title: 'Without the change', code: 'base', tests: 'claimed' },
    base: { title: 'The base', code: 'base', tests: 'base' },
};
function formatTrialResult(trial) {
    const { run, tests, load_error: error, is_retry: isRetry } = trial;
    const counts = (0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTestCounts */ .GF)(tests);
    const showsStatus = counts === null || run.timed_out || (!(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(trial) && !tests?.failed);
    const parts = [counts, showsStatus ? (0,_model_format_run_js__WEBPACK_IMPORTED_MODULE_5__/* .formatExitStatus */ ._K)(run) : null];
    const loading = error !== undefined && !trial.test_report?.failing.count ? ' (did not load or build)' : '';
    return `${parts.filter(Boolean).join('; ')}${loading}${trial.selection ? `, in ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(trial.selection.count, 'selected file')}` : ''}${isRetry ? ', on a second try' : ''}`;
}
/** Explains why `earlier_tests` did not run. It is on by default, so its absence could be mistaken for a pass. */
function describeSkippedTrial(replay) {
    if (replay.claim.kind === 'repro' || !(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(replay) || replay.fault)
        return null;
    if (replay.disabledTrials.includes('earlier_tests'))
        return 'switched off';
    if (!replay.policy.trials.includes('earlier_tests'))
        return null;
    return replay.change ? 'not needed: no earlier test was changed' : 'not run: no base is known';
}
/** Reports the surviving mutants, the uncovered lines and what got no result, but no mutation score. */
function listMutationRows({ probes, line_coverage: coverage, unmade_trials: trialErrors }) {
    const row = { title: 'Probes', code: 'new, mutated', tests: 'new', passes: null };
    if (!probes)
        return trialErrors.probes ? [{ ...row, result: `could not be made. ${trialErrors.probes}` }] : [];
    const { results, left_out: leftOut } = probes;
    const survivorCount = results.filter(_model_mutants_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSurvived */ .v5).length;
    const { uncovered, unknown } = coverage ?? {};
    const gaps = [
        survivorCount > 0 && `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(survivorCount, 'mutant')} survived`,
        uncovered?.count && `no test reaches ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(uncovered.count, 'changed line')}`,
        leftOut.count > 0 &&
            `${coverage ? 'the budget, a failing test or a build error' : 'the budget'} left out ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(leftOut)}`,
        unknown?.count && `unknown whether a test reaches ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(unknown.ranges.map(_model_mutants_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLineRange */ .B2))}`,
    ].filter(Boolean);
    const equivalentCount = results.filter(({ outcome }) => outcome === 'equivalent').length;
    const exception = equivalentCount > 0 ? `, except ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(equivalentCount, 'probably equivalent mutant')}` : '';
    const noGapText = results.some(({ outcome }) => outcome === 'noticed')
        ? `every mutant that ran was killed${exception}`
        : results.length > 0
            ? 'no mutant built'
            : 'no changed code to mutate';
    return [{ ...row, result: gaps.join('; ') || noGapText }];
}
/** Whether a trial gave the desired result, which for `without_change` is a failure. Null if it shows nothing. */
function getTrialStatus(facts, name, trial) {
    const { change, comparison } = facts;
    if (name === 'without_change') {
        const { confirmed = [], unloadable = [] } = (0,_fail_to_pass_js__WEBPACK_IMPORTED_MODULE_4__/* .classifyFailToPass */ .b)(facts) ?? {};
        return confirmed.length + unloadable.length > 0 || null;
    }
    if (name === 'base')
        return (0,_model_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(trial);
    const compared = comparison?.earlier_tests;
    if (compared)
        return compared.failed.count > 0 ? false : compared.unchecked.count > 0 ? null : true;
    return (0,_model_side_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyEarlierTests */ .aZ)(trial, change?.tests) === 'unrun' ? null : (0,_model_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(trial);
}
/** Lists the main run, then the other trials. Returns no rows if there are no other trials to report. */
function listTrialRows(replay) {
    const { run, change, trials, unmade_trials: trialErrors } = replay;
    if (!run)
        return [];
    const sides = { claimed: 'new', base: change ? `base ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .abbreviateSha */ .Kx)(change.base))}` : 'base' };
    const fallback = replay.policy.instrument === false ? '`instrument` is false' : replay.instrumentation?.fallback;
    const rows = _model_side_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDE_TRIAL_NAMES */ .ap.flatMap((name) => {
        const { title, code, tests } = TRIAL_DESCRIPTIONS[name];
        const trial = trials[name];
        const skipReason = name === 'earlier_tests' ? describeSkippedTrial(replay) : null;
        const overlayNote = trial?.not_overlaid.count ? `; ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(trial.not_overlaid)} could not be exchanged` : '';
        const result = trial
            ? formatTrialResult(trial) + overlayNote + (fallback ? `; the whole command ran, because ${fallback}` : '')
            : trialErrors[name]
                ? `could not be made. ${trialErrors[name]}`
                : skipReason;
        const passes = trial ? getTrialStatus(replay, name, trial) : null;
        const prefix = name === 'without_change' && passes ? 'as expected, ' : '';
        return result === null ? [] : [{ title, code: sides[code], tests: sides[tests], passes, result: prefix + result }];
    });
    rows.push(...listMutationRows(replay));
    const mainRun = { title: 'The command', code: 'new', tests: 'new', passes: (0,_model_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(replay) };
    return rows.length > 0 ? [{ ...mainRun, result: formatTrialResult({ ...replay, run }) }, ...rows] : [];
}


/***/ })

};
