export const id = 4917;
export const ids = [4917];
export const modules = {

/***/ 2642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ ClaimSchema),
/* harmony export */   I3: () => (/* binding */ MARK_FIELDS),
/* harmony export */   Kx: () => (/* binding */ abbreviateSha),
/* harmony export */   NN: () => (/* binding */ MARK_FILE),
/* harmony export */   Rl: () => (/* binding */ isPinnedSha),
/* harmony export */   nl: () => (/* binding */ isWitnessMark),
/* harmony export */   rC: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);


const CLAIM_KINDS = ['pass', 'fix', 'repro'];
/** The fields of a witness mark, besides its command. */
const MARK_FIELDS = ['intent', 'constraint', 'evidence', 'stop_reason'];
/** The file in the repository's root in which a coding agent explains its stop to the hook. */
const MARK_FILE = 'replay-mark.json';
const NullableTextSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
/** Untrusted text. A blank or placeholder field is null; an omitted optional field is absent. */
const ClaimSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ticket: NullableTextSchema,
    sha: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(NullableTextSchema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_('In full, once the commit is found.')),
    command: NullableTextSchema,
    claimant: NullableTextSchema,
    owner: NullableTextSchema,
    kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(CLAIM_KINDS),
    base: NullableTextSchema,
    expect: valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tests: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j), files: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), output: NullableTextSchema }),
    lead: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Only a label: it grants nothing.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
    intent: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(NullableTextSchema),
    constraint: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(NullableTextSchema),
    evidence: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(NullableTextSchema),
    stop_reason: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(NullableTextSchema),
    bench: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('A hardware check, which is never replayed.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: NullableTextSchema, fixture: NullableTextSchema, person: NullableTextSchema }))),
    uncertainty: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Doubts, as `field: reason`.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()))),
    stated_passes: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The passed test count that the claim text states.', _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j)),
    test_changes: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Why existing tests had to change, in its own words.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
    ignored: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Self-assessment fields, such as `verdict`. They have no effect.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()))),
});
/** Whether `claim` is a witness mark: it has at least one of `MARK_FIELDS`. */
function isWitnessMark(claim) {
    return MARK_FIELDS.some((field) => claim[field] !== undefined);
}
/** Whether `sha` is 7 to 64 hex digits, as opposed to a ref name. */
function isPinnedSha(sha) {
    return /^[0-9a-f]{7,64}$/i.test(sha);
}
/** Abbreviates a full SHA to 7 digits, and returns other text unchanged. */
function abbreviateSha(sha) {
    return /^[0-9a-f]{40,}$/.test(sha) ? sha.slice(0, 7) : sha;
}


/***/ }),

/***/ 6186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ InfrastructureError),
/* harmony export */   G4: () => (/* binding */ FaultSchema),
/* harmony export */   ec: () => (/* binding */ toFault),
/* harmony export */   gD: () => (/* binding */ CANCELLED)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7934);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4478);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4722);



const FaultSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: valibot__WEBPACK_IMPORTED_MODULE_0__/* .picklist */ .KIO(['cancelled', 'fetch_failed', 'git_failed', 'setup_failed', 'replay_failed']),
    detail: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
});
/** An error that stops a replay but says nothing about the claim. It produces an inconclusive receipt. */
class InfrastructureError extends Error {
    kind;
    constructor(kind, detail) {
        super(detail);
        this.kind = kind;
    }
}
const CANCELLED = { kind: 'cancelled', detail: 'The replay was cancelled before it finished.' };
/** Converts `error` to a fault. If `signal` is aborted it returns `CANCELLED`, because Ctrl-C also kills git. */
function toFault(error, signal) {
    if (signal.aborted)
        return CANCELLED;
    if (error instanceof InfrastructureError)
        return { kind: error.kind, detail: error.message };
    return { kind: 'replay_failed', detail: `The replay could not go on: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteText */ .ol)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .getErrorMessage */ .u1)(error))}.` };
}


/***/ }),

/***/ 2482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ hasEditedFailingTest),
/* harmony export */   G6: () => (/* binding */ TRIAL_NAMES),
/* harmony export */   Mw: () => (/* binding */ SIDE_TRIALS),
/* harmony export */   Nu: () => (/* binding */ SideTrialSchema),
/* harmony export */   On: () => (/* binding */ countExecutedTests),
/* harmony export */   RH: () => (/* binding */ listFailingBaseTests),
/* harmony export */   SL: () => (/* binding */ listNewFailures),
/* harmony export */   Wg: () => (/* binding */ SideTrialsSchema),
/* harmony export */   aZ: () => (/* binding */ classifyEarlierTests),
/* harmony export */   ap: () => (/* binding */ SIDE_TRIAL_NAMES)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);
/* harmony import */ var _test_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7844);
/* harmony import */ var _test_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8730);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3654);
/* harmony import */ var _truncated_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6297);






/** `logPrefix` starts the names of the trial's log files, and `label` identifies the trial in messages. */
const SIDE_TRIALS = {
    earlier_tests: { logPrefix: 'earlier-tests-', label: "with the base's tests" },
    without_change: { logPrefix: 'base-', label: 'at the base' },
    base: { logPrefix: 'plain-base-', label: 'of the base as it was' },
};
const SIDE_TRIAL_NAMES = Object.keys(SIDE_TRIALS);
const TRIAL_NAMES = [...SIDE_TRIAL_NAMES, 'probes'];
/** A run of the claimed command on another combination of base and head code and tests. */
const SideTrialSchema = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    overlaid: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The files that the overlay replaced or removed.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_4__/* .TruncatedListSchema */ .M6),
    not_overlaid: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Files whose tests changed, but that could not be overlaid.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_4__/* .TruncatedListSchema */ .M6),
    selection: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Set if only these test files ran.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_4__/* .TruncatedListSchema */ .M6)),
    run: _trial_js__WEBPACK_IMPORTED_MODULE_3__/* .ProcessResultSchema */ .cV,
    tests: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .TestCountsSchema */ .gc),
    test_report: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .TestReportSchema */ .Ur),
    load_error: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The first load or build error in the output of a failed run.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())),
    fail_anyway: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("Tests that fail in the claim's own run too.", valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()))),
    is_retry: valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The first run failed, and this is the second.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY())),
});
const SideTrialsSchema = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    trials: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The trials other than the main run.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc(valibot__WEBPACK_IMPORTED_MODULE_5__/* .entriesFromList */ .v4Y(SIDE_TRIAL_NAMES, valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(SideTrialSchema)))),
    unmade_trials: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Why each requested trial could not run.', valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc(valibot__WEBPACK_IMPORTED_MODULE_5__/* .entriesFromList */ .v4Y(TRIAL_NAMES, valibot__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())))),
});
/** Returns the passed plus the failed count, or null if the passed count is unknown. */
function countExecutedTests(tests) {
    return tests === null || tests.passed === null ? null : tests.passed + (tests.failed ?? 0);
}
/** Removes added tests from a list. One that the command names still runs in the trial, and fails without its fixtures. */
function removeAddedTests({ count, names }, changes) {
    const localNames = new Set(changes?.added.map(({ name }) => name.split(_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_SEPARATOR */ .tZ).at(-1)));
    const isNew = (name) => changes !== undefined &&
        ((0,_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .findAddedTest */ .UH)(name, changes) !== null ||
            (/^ERROR at|_FailedTest/.test(name) && name.split(/\W+/).some((word) => localNames.has(word))));
    const remaining = names.filter((name) => !isNew(name));
    return { count: count - (names.length - remaining.length), names: remaining };
}
/**
 * Lists the base's tests that fail in a trial, except those that also fail in the claim's run (`fail_anyway`), and
 * those that fail only because they use a renamed symbol.
 */
function listFailingBaseTests({ test_report: report, fail_anyway: failingInMainRun }, changes) {
    const { count, names } = removeAddedTests(report?.failing ?? (0,_truncated_list_js__WEBPACK_IMPORTED_MODULE_4__/* .truncateList */ .Xs)([]), changes);
    const usesRenamedSymbol = (name) => {
        const edit = changes && report?.unloadable?.names.includes(name) ? (0,_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .findEditForTest */ .$B)(name, changes) : null;
        return edit?.loses === false;
    };
    const failing = names.filter((name) => !usesRenamedSymbol(name) && !failingInMainRun?.includes(name));
    return { count: count - (names.length - failing.length), names: failing };
}
const START_FAILURE_EXIT_CODES = [126, 127];
/** Classifies an `earlier_tests` trial. `unrun` means that no test gave a result; an unexplained failure is `failed`. */
function classifyEarlierTests(trial, changes) {
    const { run, tests, test_report: report } = trial;
    const ranNothing = countExecutedTests(tests) === 0 && !report?.errors.count;
    if ((0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTrialPassed */ .rH)(trial))
        return ranNothing ? 'unrun' : 'passed';
    if (report?.failing.count &&
        !report.errors.count &&
        report.failing.names.every((name) => trial.fail_anyway?.includes(name)))
        return 'passed';
    if (report?.failing.count)
        return listFailingBaseTests(trial, changes).count > 0 ? 'failed' : 'unrun';
    // Some runners count a file that did not load as a failed test.
    if (tests?.failed && !report?.errors.count)
        return 'failed';
    const isExplained = trial.load_error !== undefined || run.timed_out || START_FAILURE_EXIT_CODES.includes(run.exit_code ?? 0);
    const hasOnlyNewErrors = report?.errors.count && removeAddedTests(report.errors, changes).count === 0;
    return isExplained || ranNothing || hasOnlyNewErrors ? 'unrun' : 'failed';
}
/** Whether `changes` edits a test whose base version fails in `trial`. */
function hasEditedFailingTest(trial, changes) {
    return listFailingBaseTests(trial, changes).names.some((name) => (0,_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .findEditForTest */ .$B)(name, changes));
}
/** Lists the failures of the claim's run that the `base` trial lacks. Returns null if that is unknown. */
function listNewFailures(facts) {
    if (facts.comparison?.new_failures !== undefined)
        return facts.comparison.new_failures;
    const names = facts.trials?.base && compareFailureNames(facts, facts.trials.base);
    return names ? (0,_truncated_list_js__WEBPACK_IMPORTED_MODULE_4__/* .truncateList */ .Xs)(names) : null;
}
/** Lists the failures of `after` that `before` lacks, by name. Returns null if either run has unnamed failures. */
function compareFailureNames(after, before) {
    const [afterFailures, beforeFailures] = [after, before].map(({ test_report: report }) => {
        const names = [...(report?.failing.names ?? []), ...(report?.errors.names ?? [])];
        return report && names.length > 0 && names.length === report.failing.count + report.errors.count ? names : null;
    });
    if (!afterFailures || !beforeFailures)
        return null;
    // Two tests can share a name, so each failure of `before` matches only one of `after`.
    const added = afterFailures.filter((name) => !beforeFailures.includes(name) || !beforeFailures.splice(beforeFailures.indexOf(name), 1));
    // An error outside any test may have kept the tests that would fail from running.
    return added.length === 0 && after.test_report?.errors.count ? null : added;
}


/***/ }),

/***/ 7844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ findEditForTest),
/* harmony export */   B4: () => (/* binding */ findBestMatch),
/* harmony export */   UH: () => (/* binding */ findAddedTest),
/* harmony export */   tB: () => (/* binding */ SpecialCaseSchema),
/* harmony export */   tZ: () => (/* binding */ SUITE_SEPARATOR),
/* harmony export */   xm: () => (/* binding */ TestChangesSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);


/** A position in the claimed commit. For removed code, `line` is the nearest line, or 1. */
const position = { path: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() };
const editEntries = {
    diff: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('A few lines, each starting with `-` or `+`.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    digest: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Identifies the whole edit, of which `diff` is an excerpt.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
    loses: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Whether the edit may have changed or removed an assertion.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY())),
};
/** A test that a diff touches. `name` is its suites and its title, joined by `SUITE_SEPARATOR`. */
const TestRefSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ...position, name: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const AddedTestSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...TestRefSchema.entries,
    digest: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("Identifies the test's text, and the added helpers that it uses.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
});
const TestEditSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...TestRefSchema.entries,
    how: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['edited', 'removed', 'skipped']),
    ...editEntries,
    new_name: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Set if the test was also renamed. `name` is then its name at the base.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
});
const FileEditSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ...position, ...editEntries });
const UncheckedTestSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ...TestRefSchema.entries,
    is_new: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    lost_check: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    isolation: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("Why the checks of a new test cannot observe the project's code.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
});
/** The changes of a diff to the tests. A test that was only moved, renamed or reformatted is in no list. */
const TestChangesSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    added: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(AddedTestSchema),
    edited: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(TestEditSchema),
    other_edits: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Edits to fixtures, snapshots, helpers, settings, and test files that have no syntax tree.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(FileEditSchema)),
    unchecked: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('New or edited tests with no check that can fail.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(UncheckedTestSchema)),
    new_with_check: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j,
    code_changed: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Whether non-test source changed. Documents do not count, nor do comments if tests changed too.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
});
const SourceLineSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ...position, text: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** New source that compares with, or looks up, a test's input `value`, and returns a result for that value only. */
const SpecialCaseSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    value: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    is_result: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('`value` is what the code produces, and not what it compares with.', valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY())),
    source: SourceLineSchema,
    test: SourceLineSchema,
});
const SUITE_SEPARATOR = ' > ';
/** A placeholder in the title of a parameterized test: `%s`, `$name`, `${name}` or `#{name}`. */
const PLACEHOLDER = /%[sdifjopO#$]|[$#]\{[^}]*\}|\$[\w.]+/;
/** Suffixes that identify one case of a test: `[1]`, `(int)`, `/subtest`, `::case_1`, or a data set's name. */
const CASE_SUFFIXES = [/\[.*$/s, /\(.*$/s, /(?<=\b(Test|Fuzz)\w*)\/.*$/s, /::case_\w+$/, / with data set .*$/s];
const CLASS_AFTER_METHOD = /^(\w+) ?\(([\w.$]+)\)/;
const SOURCE_FILE = /[^\s:>()[\]]+\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|java)(?=$|:| [>›])/;
/** Reduces `name` to its words, each padded with spaces, because runners use different suite separators. */
function normalizeWords(name) {
    const words = name.replace(/(?<![^\s#])test_\d{4}_/, '').match(/[\p{L}\p{N}]+|[-+*=!<%&|]+(?=\s|$)/gu) ?? [];
    return words.map((word) => ` ${word} `).join('');
}
/** Lists the normalized variants of `reported`: unchanged, and either class first or without a case suffix. */
function listNameVariants(reported) {
    const [, method, className] = CLASS_AFTER_METHOD.exec(reported) ?? [];
    const classFirst = method && className ? [className.endsWith(`.${method}`) ? className : `${className}.${method}`] : [];
    return [
        reported,
        ...(classFirst.length > 0 ? classFirst : CASE_SUFFIXES.map((suffix) => reported.replace(suffix, ''))),
    ].map(normalizeWords);
}
function endsWithTitle(words, title, mustMatchStart) {
    const segments = title.split(PLACEHOLDER).map(normalizeWords);
    const last = segments.pop() ?? '';
    if (segments.join('') + last === '' || !words.endsWith(last))
        return false;
    if (mustMatchStart && !(segments.length === 0 ? words === last : words.startsWith(segments[0] ?? '')))
        return false;
    let position = 0;
    for (const segment of segments) {
        const found = words.indexOf(segment, position);
        if (found < 0)
            return false;
        position = found + segment.length;
    }
    return position <= words.length - last.length;
}
/** Returns the length of the longest suffix of `name` (suites and title) that a variant matches, or 0 if none does. */
function getMatchScore(variants, name) {
    const segments = name.split(SUITE_SEPARATOR);
    for (let startIndex = 0; startIndex < segments.length; startIndex++) {
        const title = segments.slice(startIndex).join(' ');
        // A runner may omit outer suites, but the remainder must then match the whole reported name.
        if (variants.some((words) => endsWithTitle(words, title, startIndex > 0)))
            return normalizeWords(title).length;
    }
    return 0;
}
/** Finds the one of `tests` whose name best matches `reported`, a name as a runner prints it. */
function findBestMatch(reported, tests) {
    const name = reported.slice(0, 1000);
    const file = SOURCE_FILE.exec(name);
    const fileName = file && !/\s/.test(name.slice(0, file.index)) ? file[0].split(/[/\\]/).at(-1) : undefined;
    const variants = listNameVariants(fileName && file ? name.slice(file.index + file[0].length) : name);
    let best = null;
    for (const test of tests) {
        const isInFile = fileName === undefined || `/${test.path}`.endsWith(`/${fileName}`);
        const score = isInFile
            ? Math.max(getMatchScore(variants, test.name), getMatchScore(variants, test.new_name ?? ''))
            : 0;
        if (score > (best?.score ?? 0))
            best = { test, score };
    }
    return best?.test ?? null;
}
/** Finds the edit to the test that a runner reports as `name`, such as `a.py::TestX::test_y[1]` or `suite > title`. */
function findEditForTest(name, { added, edited }) {
    const match = findBestMatch(name, [...edited, ...added]);
    return edited.find((edit) => edit === match) ?? null;
}
/** Finds the added test that a runner reports as `name`. Returns null if an edited test matches equally well. */
function findAddedTest(name, { added, edited }) {
    const match = findBestMatch(name, [...edited, ...added]);
    return added.find((test) => test === match) ?? null;
}


/***/ }),

/***/ 6032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ formatEditVerb),
/* harmony export */   XY: () => (/* binding */ TestComparisonSchema),
/* harmony export */   _m: () => (/* binding */ TestEntrySchema),
/* harmony export */   b$: () => (/* binding */ createTestList),
/* harmony export */   mZ: () => (/* binding */ formatEntries),
/* harmony export */   nc: () => (/* binding */ toLocation)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _util_edit_signature_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(378);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4722);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9910);
/* harmony import */ var _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6297);





const TestEntrySchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    line: valibot__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Null for an edit outside any test, as to a fixture.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())),
    detail: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('The failure message, or why there is no result.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())),
    how: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('What the change did to this test.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['edited', 'removed', 'skipped']))),
    file_status: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('For an edit outside any test: what the change did to the file.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['added', 'deleted', 'renamed']))),
    is_file_excluded: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('The command does not run its file.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY())),
    diff: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    is_note: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('It does not need a look.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY())),
});
const TestListSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ count: _util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CountSchema */ .j, entries: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(TestEntrySchema) });
/** Sorts the rarest edits first, so that many like edits cannot displace a different one from a truncated list. */
function sortRarestFirst(entries) {
    const groups = Map.groupBy(entries, (entry) => (0,_util_edit_signature_js__WEBPACK_IMPORTED_MODULE_0__/* .computeEditSignature */ .a)(entry.diff ?? '') ?? (entry.diff && entry));
    return [...groups.values()].toSorted((a, b) => a.length - b.length).flat();
}
/** Keeps the first `MAX_LIST_LENGTH` entries, with the notes last. */
function createTestList(entries) {
    const ordered = entries.length > _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LIST_LENGTH */ .x$ ? sortRarestFirst(entries) : entries;
    const sorted = ordered.toSorted((a, b) => Number(a.is_note ?? false) - Number(b.is_note ?? false));
    return { count: entries.length, entries: sorted.slice(0, _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LIST_LENGTH */ .x$) };
}
/** Formats the first entries of `list` by name, or by path where there is none. */
const formatEntries = ({ count, entries }) => (0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)({ count, names: entries.map(({ name, path }) => name ?? path) });
/** Says what the change did to the test or the file of `entry`. */
const formatEditVerb = ({ how, file_status: status }) => `was ${status ?? how ?? 'changed'}`;
/** Converts `entry` to a location, described as its name followed by `predicate`. */
function toLocation({ path, line, name, diff }, predicate) {
    return { path, line, what: `${name === null ? 'this' : (0,_util_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteText */ .ol)(name)} ${predicate}`, ...(diff && { diff }) };
}
const EarlierTestsSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    failed: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Tests that fail as they were at the base, and do not with the claimed tests.', TestListSchema),
    causes: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Edits outside those tests that may be what makes them pass.', TestListSchema),
    lost: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Tests that pass as they were at the base, and that the claim does not run.', TestListSchema),
    unchecked: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Edits whose earlier form gave no result.', TestListSchema),
});
const AddedTestsSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    failed: TestListSchema,
    unloadable: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('They fail only because a name or a module is missing, or their file does not load.', TestListSchema),
    passed: TestListSchema,
    unknown: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('The number of added tests without a result on both sides.', _util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CountSchema */ .j),
});
/** The results of the trials, matched to the tests in the source by file and name. */
const TestComparisonSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    not_run: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('Added tests that the claim did not run.', TestListSchema)),
    earlier_tests: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(EarlierTestsSchema),
    unverified_edits: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)("At the desk: edits that can change an assertion, whose only result is from the pull request's own workflow.", TestListSchema)),
    without_change: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)('The added tests, by their result with the code of the base.', AddedTestsSchema)),
    failures: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)("The claim's failing tests with their messages: only the new ones, if there are any.", TestListSchema)),
    new_failures: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .addDescription */ .c)("The claim's failing tests that do not fail at the base. Null if an error outside any test leaves that unknown.", valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6))),
});


/***/ }),

/***/ 8730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ createEmptyCoverage),
/* harmony export */   Uj: () => (/* binding */ CoverageSchema),
/* harmony export */   Ur: () => (/* binding */ TestReportSchema),
/* harmony export */   _j: () => (/* binding */ hasReportedFailure),
/* harmony export */   gc: () => (/* binding */ TestCountsSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);
/* harmony import */ var _test_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6032);
/* harmony import */ var _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6297);




/** A count is null if it is unknown. */
const TestCountsSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    passed: valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j),
    failed: valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j),
    skipped: valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j),
});
const CachedResultsSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    tasks: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The tasks, packages or targets whose results came from a cache.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6),
    others_ran: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Whether other tests ran, or may have.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()),
    advice: valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const TestReportSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    source: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Where the counts come from.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['junit', 'output', 'adapter']))),
    runners: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    unfinished: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Runners that started and gave no summary line.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())),
    failing: _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6,
    errors: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Failures outside any test, such as a file that did not load.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6),
    unloadable: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The failing tests that fail only on an undefined name or a missing import.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6)),
    failures: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('From an adapter: the first failing tests, with their messages.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_test_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .TestEntrySchema */ ._m))),
    subtests: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("The subtests of the passing tests, which a runner's own totals may include.", _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j)),
    retried: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Tests that passed only on a retry.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .TruncatedListSchema */ .M6),
    cached: valibot__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Results that a cache replayed, and that are not counted.', CachedResultsSchema)),
    junit_problems: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    advice: valibot__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
/** Which of the claim's expected test files are known to have run. This is not line coverage. */
const CoverageSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    requested: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    missing: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    extra: valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    known_by: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('For each file that ran, how that is known.', valibot__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), how: valibot__WEBPACK_IMPORTED_MODULE_3__/* .picklist */ .KIO(['report', 'output', 'argument']) }))),
});
/** Returns the receipt's `coverage`, which is about expected test files, for a run in which no `requested` file ran. */
function createEmptyCoverage(requested = []) {
    return { requested, missing: requested, extra: [], known_by: [] };
}
/** Whether a test failed, or a recognized runner reported an error outside the tests. */
function hasReportedFailure(tests, report) {
    // If no runner was recognized, the error may be unrelated to the tests.
    return Boolean(tests?.failed || (report?.errors.count && (report.source ?? report.runners.length)));
}


/***/ }),

/***/ 3654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ isSuccessfulExit),
/* harmony export */   Cp: () => (/* binding */ createEmptyTrial),
/* harmony export */   WY: () => (/* binding */ TrialSchema),
/* harmony export */   cV: () => (/* binding */ ProcessResultSchema),
/* harmony export */   rH: () => (/* binding */ hasTrialPassed)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6186);
/* harmony import */ var _test_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8730);
/* harmony import */ var _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6297);





const Sha256Schema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .regex */ .yGV(/^[0-9a-f]{64}$/));
const StreamSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    sha256: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The hash of the raw stream.', Sha256Schema),
    bytes: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j,
    log_sha256: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The hash of the stored log, which is capped and redacted.', Sha256Schema),
});
const ProcessResultSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    argv: valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    cwd: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)("Relative to the repository's root.", valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    exit_code: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .ndf())),
    signal: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    timed_out: valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    started_at: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    duration_ms: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j,
    stdout: StreamSchema,
    stderr: StreamSchema,
    left_processes: _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6,
});
/** The changes that the setup and the command made to their checkout. */
const TreeSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    head: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head_after: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    heads_visited: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Other commits that the reflog shows during the run.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    reflog_erased: valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    status_porcelain: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    diff_stat: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    diff_sha256: Sha256Schema,
    changed_by_setup: _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6,
    changed: _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6,
    shallow: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The checkout lacked earlier commits.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY())),
    touched: _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6,
    untracked: _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6,
});
/** One run of one command on one tree. The fields of the steps after a `fault` are null. */
const TrialSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    fault: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('What stopped the replay, if anything did.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .FaultSchema */ .G4)),
    setup: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(ProcessResultSchema),
    run: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Null when nothing ran.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(ProcessResultSchema)),
    tree: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(TreeSchema),
    tests: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Null when unknown.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .TestCountsSchema */ .gc)),
    test_report: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .TestReportSchema */ .Ur),
    coverage: _test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .CoverageSchema */ .Uj,
    output_matched: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Whether the output contained `expect.output`; null if nothing was expected.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY())),
    instrumentation: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        variables: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The variables that were extended to load the runner adapters.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
        fallback: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Why trials ran the whole command. Null if adapters reported every test.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    })),
    selection: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('Set if the suite was not run, but only these test files.', _truncated_list_js__WEBPACK_IMPORTED_MODULE_3__/* .TruncatedListSchema */ .M6)),
    cache_switches: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .addDescription */ .c)('The variables that were set to switch result caches off.', valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()))),
});
/** Returns a trial in which nothing ran, so all `expectedFiles` are missing. */
function createEmptyTrial(expectedFiles = []) {
    const emptyFields = { fault: null, setup: null, run: null, tree: null, tests: null, test_report: null };
    return { ...emptyFields, coverage: (0,_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .createEmptyCoverage */ .Go)(expectedFiles), output_matched: null };
}
/** Whether `run` exited 0 before its timeout. */
function isSuccessfulExit(run) {
    return run.exit_code === 0 && !run.timed_out;
}
/** Whether the run exited 0 and its output reports no failure. */
function hasTrialPassed({ run, tests, test_report }) {
    return run !== null && isSuccessfulExit(run) && !(0,_test_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .hasReportedFailure */ ._j)(tests, test_report);
}


/***/ }),

/***/ 6297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ TruncatedListSchema),
/* harmony export */   Xs: () => (/* binding */ truncateList),
/* harmony export */   x$: () => (/* binding */ MAX_LIST_LENGTH)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9910);


/** The total `count` of a list, and its first `MAX_LIST_LENGTH` `names`. */
const TruncatedListSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ count: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CountSchema */ .j, names: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) });
const MAX_LIST_LENGTH = 100;
/** Returns the count of `names`, and the first `MAX_LIST_LENGTH` of them. */
function truncateList(names) {
    return { count: names.length, names: names.slice(0, MAX_LIST_LENGTH) };
}


/***/ }),

/***/ 5760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qz: () => (/* binding */ PolicySchema),
/* harmony export */   l$: () => (/* binding */ POLICY_PATH),
/* harmony export */   mk: () => (/* binding */ MAX_POLICY_BYTES),
/* harmony export */   vn: () => (/* binding */ createPolicySchemas)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7934);
/* harmony import */ var _model_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6244);
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2482);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(543);
/* harmony import */ var _util_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1081);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9910);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9182);







const CommandSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP('must be a command, as text'), valibot__WEBPACK_IMPORTED_MODULE_6__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .nonEmpty */ .hq('must not be blank'));
const DurationSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(_util_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .DURATION_HINT */ .Fp), valibot__WEBPACK_IMPORTED_MODULE_6__/* .check */ .z6Y((text) => (0,_util_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E9)(text) !== null, _util_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .DURATION_HINT */ .Fp));
const SecondPersonSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['required', 'waived'], 'must be required or waived');
const WitnessMarksSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['optional', 'required'], 'must be optional or required');
const GlobSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .nonEmpty */ .hq('must not be blank'));
const GlobsSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([GlobSchema, valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(GlobSchema)], 'must be a glob or a list of globs');
const NameSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .regex */ .yGV(/^[^,]+$/, 'must be one name, or a list with one `- name` a line'));
const NamesSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([NameSchema, valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(NameSchema)], 'must be one name, or a list with one `- name` a line');
const ConfirmationMethodSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['review', 'comment'], 'must be review or comment');
const ConfirmationMethodsSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    ConfirmationMethodSchema,
    valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(ConfirmationMethodSchema), valibot__WEBPACK_IMPORTED_MODULE_6__/* .nonEmpty */ .hq('must name review, comment or both')),
], 'must be review, comment, or a list of both');
const SelectSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['all', 'changed'], 'must be all or changed');
const ScopeSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['agents', 'all'], 'must be agents or all');
/** The YAML parser returns every scalar as a string. The number variant is for editors that use the JSON Schema. */
function createIntegerSchema(min) {
    const hint = `must be a whole number from ${min} to 999`;
    const digits = min === 0 ? /^\d{1,3}$/ : /^[1-9]\d{0,2}$/;
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .regex */ .yGV(digits, hint)), valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .minValue */ .Wwf(min), valibot__WEBPACK_IMPORTED_MODULE_6__/* .maxValue */ .cGV(999))], hint);
}
function defineKey(description, schema) {
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .addDescription */ .c)(description, schema));
}
const BooleanSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .regex */ .yGV(/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, 'must be true or false'))], 'must be true or false');
const TrialsTextSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .check */ .z6Y((text) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_5__/* .parseTrials */ .tC)(text) !== null, _trials_js__WEBPACK_IMPORTED_MODULE_5__/* .TRIALS_HINT */ .m_));
const FixedLevelSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['hold'], 'is a fixed rule, which no policy can lower');
// oxlint-disable-next-line typescript/explicit-function-return-type -- The type is inferred from the schema.
const createRuleLevelsSchema = (rules) => valibot__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej(Object.fromEntries(rules.map(({ id, level, description }) => [
    id,
    defineKey(description, level === 'fixed' ? FixedLevelSchema : _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .LevelSchema */ .ME),
])), 'must map rule names to hold, flag or off');
const POLICY_FILE_ENTRIES = {
    commands: defineKey('The commands that may be claimed; `*` stands for plain words. Absent: any command.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(CommandSchema, 'must be a list of commands, one `- command` a line. Remove the key to allow any command')),
    default_command: defineKey('The command for a pull request that states none.', CommandSchema),
    required_commands: defineKey('Commands that are always replayed, beside whatever is claimed.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([CommandSchema, valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(CommandSchema)], 'must be a command, or a list with one `- command` a line')),
    trials: defineKey("The runs beside the claim's own: `earlier_tests` and `without_change` (the defaults), `base`, `probes`. `[]` switches all off.", valibot__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([TrialsTextSchema, valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(_model_side_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAL_NAMES */ .G6, _trials_js__WEBPACK_IMPORTED_MODULE_5__/* .TRIALS_HINT */ .m_))], _trials_js__WEBPACK_IMPORTED_MODULE_5__/* .TRIALS_HINT */ .m_)),
    select: defineKey('`all` (default), or `changed`: run only the test files that are related to the change.', SelectSchema),
    instrument: defineKey('`false` loads no runner adapter, so that every trial runs the whole command. Default: `true`.', BooleanSchema),
    hook_env: defineKey("The agent's model credentials that the hook passes to the tests, by variable name. Default: none.", NamesSchema),
    probe_budget: defineKey('How long the probes of one claim may take. Default: `5m`.', DurationSchema),
    strict: defineKey('Unset, review items fail the step on a pull request until they are accepted. `true` holds them everywhere, in `try` and `run` too; `false` nowhere.', BooleanSchema),
    setup: defineKey('Runs before the command, in the same directory.', CommandSchema),
    second_person: defineKey('`required` (default), or `waived`: the owner rules become flags.', SecondPersonSchema),
    timeout: defineKey('For the set-up and for the command, each. Default: `30m`.', DurationSchema),
    junit: defineKey('Globs for the JUnit XML that the command writes, relative to its directory.', GlobsSchema),
    test_files: defineKey('Globs for the files that trials take for tests, in place of the defaults. `!` excludes.', GlobsSchema),
    extra_test_files: defineKey('Globs that are added to `test_files`, or to its defaults.', GlobsSchema),
    witness_marks: defineKey('`optional` (default), or `required`: every claim needs the mark fields.', WitnessMarksSchema),
    stop_reason_slogans: defineKey('Stop reasons that say nothing, in place of the defaults.', valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP('must be text'), 'must be a list, one `- slogan` a line')),
    stop_reason_min_words: defineKey('The fewest words in a stop reason. Default: 8.', createIntegerSchema(0)),
    scope: defineKey('The work that the desk gates: what `agents` touched (default), or `all`.', ScopeSchema),
    agent_accounts: defineKey('Logins of agents, besides the known ones.', NamesSchema),
    agent_branches: defineKey("Prefixes of agents' branches, besides the known ones.", NamesSchema),
    agent_labels: defineKey('Labels that bring work into scope. Default: `agent`.', NamesSchema),
    confirm_by: defineKey('How a second person confirms a pull request: an approving `review`, a `comment` (default), or both. A dispatch counts as a comment.', ConfirmationMethodsSchema),
    leads: defineKey("The logins of the desk leads, who can override and freeze. Default: the repository's admins.", NamesSchema),
    freeze_after_closes: defineKey('This many closes without a receipt start a freeze. Default: 2. With 0, none does.', createIntegerSchema(0)),
    freeze_window_hours: defineKey('The time in which those closes are counted. Default: 24.', createIntegerSchema(1)),
    freeze_lift_tickets: defineKey('This many cleared tickets lift a freeze. Default: 2.', createIntegerSchema(1)),
};
/** Creates the schemas of `.github/replay.yml` (`file`) and of its `rules` mapping (`ruleLevels`). */
// oxlint-disable-next-line typescript/explicit-function-return-type -- The type is inferred from the schema.
function createPolicySchemas(rules) {
    const ruleLevels = createRuleLevelsSchema(rules);
    const file = valibot__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
        ...POLICY_FILE_ENTRIES,
        rules: defineKey('A level for any rule that is not fixed: `hold`, `flag` or `off`.', ruleLevels),
    }, 'must be a mapping of keys to values');
    return { file, ruleLevels };
}
/** The effective policy, with every default filled in. */
const PolicySchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    source: valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        kind: valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['default-branch', 'pull-request', 'file', 'defaults', 'unavailable']),
        path: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
        ref: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
        commit: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    }),
    overrides: valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), valibot__WEBPACK_IMPORTED_MODULE_6__/* .description */ .h_('The keys that a flag or an input set.')),
    commands: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())),
    default_command: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    required_commands: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())),
    trials: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())),
    select: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(SelectSchema),
    instrument: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY()),
    hook_env: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())),
    probe_budget: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    strict: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY()),
    acceptance: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .addDescription */ .c)('When review items must be accepted. Without it, as in release 0.2, "Test changes" releases a `strict` hold.', _model_review_js__WEBPACK_IMPORTED_MODULE_0__/* .AcceptanceModeSchema */ .WT)),
    setup: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    second_person: SecondPersonSchema,
    timeout: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    junit: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    test_files: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    marks: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ required: valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), slogans: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), min_words: _util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .CountSchema */ .j })),
    scope: ScopeSchema,
    agent_accounts: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    agent_branches: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    agent_labels: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    confirm_by: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(ConfirmationMethodSchema)),
    leads: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    freeze_after_closes: valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    freeze_window_hours: valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    freeze_lift_tickets: valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    rules: valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .LevelSchema */ .ME), valibot__WEBPACK_IMPORTED_MODULE_6__/* .description */ .h_('The level of each rule that was evaluated.')),
});
const POLICY_PATH = '.github/replay.yml';
const MAX_POLICY_BYTES = 256 * 1024;


/***/ }),

/***/ 9182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ DEFAULT_TRIALS),
/* harmony export */   m_: () => (/* binding */ TRIALS_HINT),
/* harmony export */   tC: () => (/* binding */ parseTrials)
/* harmony export */ });
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2482);

const DEFAULT_TRIALS = ['earlier_tests', 'without_change'];
const TRIALS_HINT = `must be \`none\`, or a list of ${_model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL_NAMES */ .G6.join(', ')}`;
/** Parses trial names separated by commas or spaces, or `none`. Returns null if a name is unknown. */
function parseTrials(text) {
    const names = text.split(/[\s,[\]]+/).filter(Boolean);
    if (names.join() === 'none')
        return [];
    return names.every((name) => _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL_NAMES */ .G6.some((known) => known === name)) ? [...new Set(names)] : null;
}


/***/ }),

/***/ 1081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Fp: () => (/* binding */ DURATION_HINT),
/* harmony export */   a3: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const MAX_MS = 24 * 3_600_000;
const DURATION_HINT = 'must be a time with its unit, such as 90s, 30m or 1h30m, of 24h at most';
/** Parses a duration such as `1h30m` into milliseconds. Null if it is invalid, over 24h or has no unit. */
function parseDuration(text) {
    const compact = text.replace(/\s/g, '').toLowerCase();
    if (compact.length > 40 || !/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(compact))
        return null;
    let total = 0;
    for (const [, amount, unit = ''] of compact.matchAll(/([\d.]+)(ms|s|m|h)/g)) {
        total += Number(amount) * (UNIT_MS[unit] ?? 0);
    }
    return total >= 1 && total <= MAX_MS ? Math.round(total) : null;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${ms} ms`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}


/***/ }),

/***/ 378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ computeEditSignature)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

const TOKEN = /\d+(?:\.\d+)*|[\p{L}\p{N}_]+|./gsu;
/** Longer than any excerpt that a replay stores. It bounds the time spent on a forged receipt. */
const MAX_DIFF_LENGTH = 2000;
function listTokens(lines, sign) {
    const text = lines.flatMap((line) => (line.startsWith(sign) ? line.slice(2) : [])).join('\n');
    return text.match(TOKEN) ?? [];
}
/**
 * Returns a key that is equal for two excerpts if they replace the same tokens by the same tokens, in any context.
 * Returns null if `diff` is truncated, moves a line or changes no token, because the whole edit is then unknown.
 */
function computeEditSignature(diff) {
    const lines = diff.split('\n');
    if (diff.length > MAX_DIFF_LENGTH || lines.some((line) => line.endsWith('…')))
        return null;
    if (lines.some((line) => line.startsWith('-') && lines.includes(`+${line.slice(1)}`)))
        return null;
    const [removed, added] = [listTokens(lines, '-'), listTokens(lines, '+')];
    if (removed.length + added.length === 0)
        return null;
    const hunks = [[]];
    for (const entry of (0,node_util__WEBPACK_IMPORTED_MODULE_0__.diff)(removed, added)) {
        if (entry[0] === 0)
            hunks.push([]);
        else
            hunks.at(-1)?.push(entry);
    }
    const replacements = new Set(hunks.flatMap((hunk) => (hunk.length > 0 ? JSON.stringify(hunk) : [])));
    return [...replacements].sort().join() || null;
}


/***/ }),

/***/ 4722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   ol: () => (/* binding */ quoteText),
/* harmony export */   td: () => (/* binding */ pluralize),
/* harmony export */   xv: () => (/* binding */ truncate),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
/** Formats a count with its noun, as in "1 test" or "2 tests". */
function pluralize(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
}
/** Shortens `text` to at most `length` characters, of which the last is then an ellipsis. */
function truncate(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Wraps user text in backticks for a message, on one line and truncated to 200 characters. */
function quoteText(text) {
    return `\`${truncate(text, 200).replaceAll('`', 'ˋ').replace(/\s+/g, ' ')}\``;
}
/** Formats the first `limit` items, quoted, followed by "and N more". */
function formatList(items, limit = 3) {
    const { count, names } = 'count' in items ? items : { count: items.length, names: items };
    const first = names.slice(0, limit);
    return first.map(quoteText).join(', ') + (count > first.length ? ` and ${count - first.length} more` : '');
}
function formatBytes(bytes) {
    return bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 1024} KiB`;
}


/***/ })

};
