export const id = 268;
export const ids = [268];
export const modules = {

/***/ 4335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lG: () => (/* binding */ createClaimResolver),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* unused harmony export createRequiredClaims */
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4119);


const MAX_PASSED_OVER = 20;
const NO_CLAIMS = { claims: [], explicit: false, passedOver: [] };
/** Whether two claims have the same `sha`, or one abbreviates the other. */
function isSameCommit({ sha: a }, { sha: b }) {
    return (a === b || (a !== null && b !== null && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isPinnedSha */ .Rl)(a) && (0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isPinnedSha */ .Rl)(b) && (a.startsWith(b) || b.startsWith(a))));
}
/** Creates a `pass` claim for each of `commands` that no claim runs at a commit, copying the first claim there. */
function createRequiredClaims(claims, commands = [], isPullRequest = false) {
    const mustPass = claims.filter(({ kind, bench }) => kind !== 'repro' && !bench);
    // A `repro` may target a commit whose suite fails, but in a pull request it must not bypass required commands.
    const baseClaims = isPullRequest ? claims.filter(({ bench }) => !bench) : mustPass;
    const added = [];
    for (const { stated_passes: _count, ignored: _ignored, ...claim } of baseClaims) {
        for (const command of commands.map((requiredCommand) => requiredCommand.trim())) {
            if ([...mustPass, ...added].some((other) => other.command === command && isSameCommit(other, claim)))
                continue;
            added.push({ ...claim, command, kind: 'pass', expect: { tests: null, files: [], output: null } });
        }
    }
    return added;
}
/** Returns a function from a policy to the claims to replay. It gives at least one, so that a receipt is written. */
async function createClaimResolver({ given, written, body, fallback, pullRequest, refUpdate, people, }) {
    const reader = written || body ? await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7626), __webpack_require__.e(1842), __webpack_require__.e(8639)]).then(__webpack_require__.bind(__webpack_require__, 1842)) : null;
    return ({ commands, default_command, required_commands }) => {
        const read = reader && written?.text ? reader.readClaims(written.text, { ...written, commands }) : NO_CLAIMS;
        const { explicit, passedOver } = read;
        const testChanges = body && body !== written ? reader?.findTestChanges(body.text) : undefined;
        // A given command overrides a test section's commands, so their stated counts do not apply.
        const isOverridden = !explicit && (0,_build_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeField */ .wp)(given.command) !== null;
        const unclaimed = { ...read.documentFields, ...(isOverridden && { statedPasses: undefined }) };
        const layers = read.claims.length === 0 || isOverridden ? [unclaimed] : read.claims.map(({ fields }) => fields);
        const claims = layers.map((fields) => {
            const stated = (0,_build_js__WEBPACK_IMPORTED_MODULE_1__/* .buildClaim */ .J_)(given, fields);
            const isChangeEvent = pullRequest !== null || refUpdate?.event === 'merge_group';
            const shouldUseDefault = !stated.bench && (isChangeEvent || (written !== null && !explicit));
            const command = (shouldUseDefault && default_command) || undefined;
            return (0,_build_js__WEBPACK_IMPORTED_MODULE_1__/* .buildClaim */ .J_)(given, fields, fallback(stated), { command, testChanges });
        });
        const required = createRequiredClaims(claims, required_commands, pullRequest !== null);
        const hasNoClaim = !explicit && claims.every(({ command }) => command === null);
        const passedOverList = { count: passedOver.length, first: passedOver.slice(0, MAX_PASSED_OVER) };
        return (hasNoClaim && required.length > 0 ? required : [...claims, ...required]).map((claim, index) => ({
            claim,
            owner_confirmed: false,
            pull_request: pullRequest,
            ...(refUpdate && { ref_update: refUpdate }),
            people,
            ...(index === 0 && passedOverList.count > 0 && { passed_over: passedOverList }),
        }));
    };
}


/***/ }),

/***/ 8633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ getRemovedLines),
/* harmony export */   CL: () => (/* binding */ getAddedLines),
/* harmony export */   O4: () => (/* binding */ subtractLines),
/* harmony export */   Y2: () => (/* binding */ getChangeVerb),
/* harmony export */   _: () => (/* binding */ diffExcerpts),
/* harmony export */   mG: () => (/* binding */ pairByKeys),
/* harmony export */   oQ: () => (/* binding */ toFileEdit),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   vK: () => (/* binding */ pairByKey)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7551);
/* harmony import */ var _util_edit_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9146);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);



const MAX_DIFF_LINES = 4;
const MAX_LINE_LENGTH = 160;
/** The number of characters that a truncated line shows around its first difference. */
const CONTEXT_LENGTH = 40;
const MAX_EDIT_LENGTH = 100;
/** Splits `text` into trimmed lines, numbered from `first`. */
function splitLines(text, first = 1) {
    return (text ?? '').split('\n').map((line, index) => ({ number: first + index, text: line.trim() }));
}
/** Returns the non-empty `lines` minus `others`, as multisets of text, so a moved line does not count. */
function subtractLines(lines, others) {
    const counts = new Map();
    for (const { text } of others)
        counts.set(text, (counts.get(text) ?? 0) + 1);
    return lines.filter(({ text }) => {
        const remaining = counts.get(text) ?? 0;
        counts.set(text, remaining - 1);
        return remaining <= 0 && text !== '';
    });
}
const getAddedLines = ({ before, after }) => subtractLines(splitLines(after), splitLines(before));
const getRemovedLines = ({ before, after }) => subtractLines(splitLines(before), splitLines(after));
/** Returns "added", "changed" or "deleted". */
const getChangeVerb = (existedBefore, existsAfter) => existedBefore ? (existsAfter ? 'changed' : 'deleted') : 'added';
/** Returns the removed and added non-empty lines. A moved line is in both, unless the edit exceeds `MAX_EDIT_LENGTH`. */
function diffLines(base, head) {
    const [removed, added] = [subtractLines(base, head), subtractLines(head, base)];
    if (removed.length + added.length === 0)
        return [removed, added];
    const omitEmpty = (lines) => lines.filter(({ text }) => text !== '');
    const options = { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDIT_LENGTH };
    const changes = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(omitEmpty(base), omitEmpty(head), options);
    if (!changes)
        return [removed, added];
    return [
        changes.flatMap((change) => (change.removed ? change.value : [])),
        changes.flatMap((change) => (change.added ? change.value : [])),
    ];
}
/** Truncates `text`. Omits its start too if the first difference from `counterpart` would otherwise be cut off. */
function truncateLine(text, counterpart) {
    if (Math.max(text.length, counterpart.length) <= MAX_LINE_LENGTH)
        return text;
    let prefixLength = 0;
    while (prefixLength < text.length && text[prefixLength] === counterpart[prefixLength])
        prefixLength++;
    if (prefixLength <= MAX_LINE_LENGTH - CONTEXT_LENGTH)
        return (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, MAX_LINE_LENGTH);
    return (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(`…${text.slice(prefixLength - CONTEXT_LENGTH).replace(/^[\udc00-\udfff]/, '')}`, MAX_LINE_LENGTH);
}
/** Formats a short diff. `line` is the first added line, else the first differing line, else `fallbackLine`. */
function diffExcerpts(before, after, fallbackLine) {
    const joinText = (side) => side.map(({ text }) => text).join('\n');
    const [base = [], head = []] = [before, after].map((side) => side.flatMap(({ text, line }) => splitLines(text, line)));
    let [removed, added] = diffLines(base, head);
    const first = head.findIndex(({ text }, index) => text !== base[index]?.text);
    // The lines may only have been reordered.
    if (removed.length + added.length === 0 && first >= 0)
        [removed, added] = [base.slice(first, first + 1), head.slice(first, first + 1)];
    const formatLines = (sign, lines, counterparts) => [
        ...lines
            .slice(0, MAX_DIFF_LINES)
            .map(({ text }, index) => `${sign} ${truncateLine(text, counterparts[index]?.text ?? '')}`),
        ...(lines.length > MAX_DIFF_LINES ? [`${sign} …`] : []),
    ];
    return {
        line: added[0]?.number ?? head[first]?.number ?? fallbackLine,
        diff: [...formatLines('-', removed, added), ...formatLines('+', added, removed)].join('\n'),
        digest: (0,_util_edit_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .computeEditDigest */ .i)(joinText(before), joinText(after)),
    };
}
/** Converts a changed file to a short diff and the line where it starts. A binary file counts as empty. */
function toFileEdit({ path, before, after }) {
    const toExcerpts = (text) => text === null || text.includes('\0') ? [] : [{ line: 1, text }];
    return { path, ...diffExcerpts(toExcerpts(before), toExcerpts(after), 1) };
}
/** Pairs items of `before` and `after` that have equal keys, in order. A null key never matches. */
function pairByKey(before, after, getKey) {
    if (before.length === 0 || after.length === 0)
        return { pairs: [], removed: [...before], added: [...after] };
    const unmatched = Map.groupBy(after.toReversed(), getKey);
    unmatched.delete(null);
    const pairs = [];
    const removed = before.filter((item) => {
        const match = unmatched.get(getKey(item))?.pop();
        if (match !== undefined)
            pairs.push([item, match]);
        return match === undefined;
    });
    const matched = new Set(pairs.map(([, match]) => match));
    return { pairs, removed, added: after.filter((item) => !matched.has(item)) };
}
/** Applies `pairByKey` with each of `keys` in turn, to the items that the earlier keys left unpaired. */
function pairByKeys(before, after, keys) {
    return keys.reduce(({ pairs, removed, added }, getKey) => {
        const step = pairByKey(removed, added, getKey);
        return { ...step, pairs: [...pairs, ...step.pairs] };
    }, { pairs: [], removed: [...before], added: [...after] });
}


/***/ }),

/***/ 587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ readEntries),
/* harmony export */   A: () => (/* binding */ listDiffEntries),
/* harmony export */   BV: () => (/* binding */ listCommitFiles),
/* harmony export */   Pr: () => (/* binding */ findRenames),
/* harmony export */   aq: () => (/* binding */ streamFiles),
/* harmony export */   fI: () => (/* binding */ readCommitFiles)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4433);
/* harmony import */ var _workspace_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2135);


const MAX_FILE_BYTES = 1024 * 1024;
const MAX_TOTAL_BYTES = 64 * 1024 * 1024;
const BATCH_BYTES = 16 * 1024 * 1024;
/**
 * Lists the paths that differ between the commits `base` and `sha`, with each side's mode and blob. Ignores renames.
 */
async function listDiffEntries(git, base, sha) {
    const records = await git.readRecords(['diff-tree', '-r', '-z', '--no-renames', '--no-abbrev', base, sha]);
    const toSide = (mode = '', id = '') => (mode === '000000' ? null : { mode, id });
    return records.flatMap((record, index) => {
        if (index % 2 === 1)
            return [];
        const [oldMode, newMode, oldId, newId] = record.slice(1).split(' ');
        const raw = records[index + 1] ?? '';
        return [{ path: (0,_workspace_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_1__/* .toDisplayPath */ .L5)(raw), raw, before: toSide(oldMode, oldId), after: toSide(newMode, newId) }];
    });
}
/** Maps the new path of each file that git detects as renamed to its path at `base`. */
async function findRenames(git, base, sha) {
    const args = ['diff-tree', '-r', '-z', '-M', '-l1000', '--diff-filter=R', '--name-status', base, sha];
    const paths = (await git.readRecords(args, { isLongRunning: true })).map(_workspace_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_1__/* .toDisplayPath */ .L5);
    return new Map(paths.flatMap((path, index) => (index % 3 === 2 ? [[path, paths[index - 1] ?? '']] : [])));
}
/** Lists the regular files of the commit `sha`. */
async function listCommitFiles(git, sha) {
    const records = await git.readRecords(['ls-tree', '-r', '-l', '-z', '--full-tree', sha], { isLongRunning: true });
    return records.flatMap((record) => {
        const [, id, size, raw] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(record) ?? [];
        return id && raw ? { path: (0,_workspace_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_1__/* .toDisplayPath */ .L5)(raw), id, size: Number(size) } : [];
    });
}
/** Yields the text of each of `files` in order, or null if it is oversized. Holds `BATCH_BYTES` at a time. */
async function* streamFiles(git, files) {
    let total = 0;
    const batches = Map.groupBy(files, ({ size }) => Math.floor((total += Math.min(size, MAX_FILE_BYTES)) / BATCH_BYTES));
    for (const batch of batches.values()) {
        const texts = await readBlobTexts(git, batch.filter(({ size }) => size <= MAX_FILE_BYTES));
        for (const { path, id } of batch)
            yield { path, text: texts.get(id) ?? null };
    }
}
async function readBlobs(git, ids) {
    const headers = await git.readLines(['cat-file', '--batch-check=%(objectname) %(objectsize)'], {
        input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeLines */ .m3)(ids),
    });
    let total = 0;
    const blobs = headers
        .map((line) => ({ id: line.slice(0, line.indexOf(' ')), size: Number(line.slice(line.indexOf(' '))) }))
        .filter(({ size }) => size <= MAX_FILE_BYTES && (total += size) <= MAX_TOTAL_BYTES);
    return readBlobTexts(git, blobs);
}
async function readBlobTexts(git, blobs) {
    const bytes = await git.run(['cat-file', '--batch=-'], {
        input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeLines */ .m3)(blobs.map(({ id }) => id)),
        isLongRunning: true,
    });
    let position = 0;
    return new Map(blobs.map(({ id, size }) => {
        const start = position + '-\n'.length;
        position = start + size + '\n'.length;
        return [id, bytes.toString('utf8', start, start + size)];
    }));
}
/** Reads both sides of each entry. An oversized or non-regular file has '' on each existing side. */
async function readEntries(git, entries) {
    const ids = entries
        .flatMap(({ before, after }) => [before, after])
        .flatMap((side) => (side?.mode.startsWith('100') ? [side.id] : []));
    const blobs = ids.length > 0 ? await readBlobs(git, [...new Set(ids)]) : new Map();
    return entries.map((entry) => {
        const { path, before, after } = entry;
        const isRead = [before, after].every((side) => !side || blobs.has(side.id));
        const text = (side) => side && ((isRead && blobs.get(side.id)) || '');
        const isOversized = !isRead && [before, after].every((side) => !side || side.mode.startsWith('100'));
        return { path, entry, before: text(before), after: text(after), isOversized };
    });
}
/** Reads `paths` at the commit `sha`, omitting those that are not files. */
async function readCommitFiles(git, sha, paths) {
    if (paths.length === 0)
        return [];
    const input = Buffer.from(paths.map((path) => `${sha}:${path}\n`).join(''));
    const headers = await git.readLines(['cat-file', '--batch-check=%(objecttype) %(objectname)'], { input });
    const files = paths.flatMap((path, index) => headers[index]?.startsWith('blob ') ? [{ path, id: headers[index].slice(5) }] : []);
    const blobs = files.length > 0
        ? await readBlobs(git, files.map(({ id }) => id))
        : new Map();
    return files.map(({ path, id }) => ({ path, text: blobs.get(id) ?? '' }));
}


/***/ }),

/***/ 1386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ listChangedNames)
/* harmony export */ });
function listDefinitions(system, { imports, statements, exports }) {
    const runtimeImports = imports.filter(({ isTypeOnly }) => !isTypeOnly);
    // A built-in module has no reference, and loading it has no effect.
    const loads = runtimeImports.flatMap(({ text }) => (system.listReferences('', text).length > 0 ? text : []));
    return [
        ...[...new Set(loads)].map((key) => ({ key, names: [], hasSideEffect: true })),
        ...runtimeImports.flatMap(({ text, bindings }) => bindings.map(({ local, imported }) => ({
            key: `${text} ${imported} ${local}`,
            names: [local],
            hasSideEffect: local === '*',
        }))),
        ...statements.map(({ text, declaredNames: names, hasSideEffect }) => ({ key: text, names, hasSideEffect })),
        ...Array.from(exports ?? [], ([name, local]) => ({
            key: `${name} ${local}`,
            names: [local],
            hasSideEffect: false,
        })),
    ];
}
/**
 * Lists the top-level names whose definitions differ between two versions of a module. Returns null if loading the
 * module may behave differently: a side effect or the order of evaluation changed, or an export was removed.
 */
function listChangedNames(system, before, after) {
    const [base, head] = [listDefinitions(system, before), listDefinitions(system, after)];
    const toKeys = (definitions) => new Set(definitions.map(({ key }) => key));
    const commonKeys = toKeys(base).intersection(toKeys(head));
    const joinCommonKeys = (definitions) => definitions.flatMap(({ key }) => (commonKeys.has(key) ? key : [])).join('\0');
    const listExports = ({ exports }, definitions) => new Set(exports?.keys() ?? definitions.flatMap(({ names }) => names));
    const changed = [...base, ...head].filter(({ key }) => !commonKeys.has(key));
    const isLoadUnchanged = !changed.some(({ hasSideEffect }) => hasSideEffect) &&
        joinCommonKeys(base) === joinCommonKeys(head) &&
        listExports(before, base).isSubsetOf(listExports(after, head));
    return isLoadUnchanged ? changed.flatMap(({ names }) => names) : null;
}


/***/ }),

/***/ 9615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ isLoadedByImport),
/* harmony export */   Cx: () => (/* binding */ isLoadingEdge),
/* harmony export */   cs: () => (/* binding */ listLoadingFiles),
/* harmony export */   it: () => (/* binding */ findDependents)
/* harmony export */ });
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3621);
/* harmony import */ var _policy_test_configuration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2904);
/* harmony import */ var _tests_test_file_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7117);
/* harmony import */ var _import_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(771);




/** Whether the files that load `path` can be found from their import statements. */
const isLoadedByImport = (path) => !!(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .getLanguage */ .Z)(path)?.modules && !_tests_test_file_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .DATA_DIRECTORY */ .dA.test(path) && !(0,_import_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettingsFile */ .kO)(path);
/** Whether `edge` may load `target`. Only an import loads a settings file. A test file that is merely named is not loaded. */
const isLoadingEdge = (graph, { from, kind }, target) => kind === 'import' ||
    (!(0,_import_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettingsFile */ .kO)(target) && (kind !== 'name' || !(graph.testFiles.has(target) || (0,_import_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .isSettingsFile */ .kO)(from))));
/** Lists the files that may load any of `paths`, directly or through others. */
const listLoadingFiles = (graph, paths) => graph.findDependents(paths, (edge, target) => isLoadingEdge(graph, edge, target));
/** Lists the files that import the test-side file `path`, directly or through others. Null if a runner may load it. */
function findDependents(graph, path) {
    if (!isLoadedByImport(path))
        return null;
    const dependents = listLoadingFiles(graph, [path]);
    const isLoadedByRunner = (file) => (0,_policy_test_configuration_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestConfiguration */ .T)(file) ||
        /(^|\/)__mocks__\//.test(file) ||
        (!graph.testFiles.has(file) && graph.listReferringSettings(file).length > 0);
    return [path, ...dependents].some(isLoadedByRunner) ? null : dependents.toSorted();
}


/***/ }),

/***/ 771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ mayDeclareTests),
/* harmony export */   aS: () => (/* binding */ ImportGraph),
/* harmony export */   kO: () => (/* binding */ isSettingsFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3621);
/* harmony import */ var _policy_test_configuration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2904);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(587);
/* harmony import */ var _tests_test_file_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7117);
/* harmony import */ var _module_resolver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3986);






const SETTINGS_OR_SCRIPT = /\.(toml|ini|cfg|ya?ml|sh|bash|bats|mk|opts|gradle)$|(^|\/)(\.[\w-]+rc(\.\w+)?|[Mm]akefile|[Jj]ustfile|manage\.py|(package|composer|project|angular|deno)\.json)$|[./](config|conf)\.\w+$/;
/** Code without a module in src/languages that imports JavaScript. */
const COMPONENT = /\.(vue|svelte|astro)$/;
const NOT_SCANNED = /(^|\/)(node_modules|_?vendor|third_party)\/|\.min\.\w+$|-lock\.\w+$/;
const COMMENT_LINE = /^[ \t]*(\/\/(?!go:)|\/?\* (?!.*\*\/)|# ).*/gm;
const SETTINGS_WORD = /(?<![\w@./-])[\w@-]*[./][\w@./-]*/g;
const QUOTED_WORD = /['"`/]([\w.-]+)(?=['"`/])/g;
const DOCTEST = /^[ \t]*(>>> |\/\/[/!] ?```)/m;
const LISTS_DIRECTORY = /read_?dir|glob|listdir|iterdir|scandir|\bwalk/i;
/** Whether `path` is a configuration, manifest or script, which can make a runner load the files that it names. */
const isSettingsFile = (path) => (0,_policy_test_configuration_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestConfiguration */ .T)(path) || (SETTINGS_OR_SCRIPT.test(path) && !_tests_test_file_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .DATA_DIRECTORY */ .dA.test(path));
/** Whether `text`, the content of `path`, looks as if it declares a test. */
const mayDeclareTests = (path, text) => (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path)?.modules?.testDeclaration.test(text ?? '') ?? false;
const getModuleSystem = (path) => (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(COMPONENT.test(path) ? 'component.js' : path)?.modules;
/** The static dependencies between the files of a commit, reversed. It over-approximates, and keeps only changed files' text. */
class ImportGraph {
    paths;
    git;
    commitFiles;
    request;
    /** The files that look as if they declare tests. */
    testFiles = new Set();
    /** The files that have inline tests or doctests, which makes them source. */
    embeddedTestFiles = new Set();
    /** The files that import a test library. */
    testLibraryUsers = new Set();
    /** The files that may enumerate a directory. */
    directoryReaders = new Set();
    edges = new Map();
    /** For the name of each directory, the files that have it in a string. */
    directoryMentions;
    resolver;
    fileName;
    constructor(paths, git, commitFiles, request) {
        this.paths = paths;
        this.git = git;
        this.commitFiles = commitFiles;
        this.request = request;
        this.resolver = new _module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .ModuleResolver */ .t9(paths, request.isTest);
        const directories = new Set([...paths].flatMap(_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .listAncestors */ .vl));
        this.directoryMentions = new Map([...directories].map((directory) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(directory), []]));
        const extensions = new Set([...paths].flatMap((path) => /\.(\w+)$/.exec(path)?.[1] ?? []));
        this.fileName = new RegExp(String.raw `(?<![\w@./-])[\w@./-]*\.(?:${[...extensions].join('|')})(?![\w(])`, 'g');
    }
    /** Reads the code and the settings of the commit `sha`. */
    static async read(git, request) {
        const { sha, files } = request;
        const commitFiles = await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .listCommitFiles */ .BV)(git, sha);
        const graph = new ImportGraph(new Set([...commitFiles, ...files].map(({ path }) => path)), git, commitFiles, request);
        const changedPaths = new Set(files.map(({ path }) => path));
        const findSystem = (path) => _languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MODULE_SYSTEMS */ .E.find(({ manifest }) => manifest.test(path));
        const isScanned = (path) => !NOT_SCANNED.test(path) && (!!(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path) || COMPONENT.test(path) || isSettingsFile(path));
        const manifests = commitFiles.filter(({ path }) => !NOT_SCANNED.test(path) && findSystem(path));
        // The manifests come first, because their aliases resolve the imports.
        const queue = [...manifests, ...commitFiles.filter(({ path }) => isScanned(path))];
        let index = 0;
        for await (const { path, text } of (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .streamFiles */ .aq)(git, queue)) {
            const system = index++ < manifests.length && findSystem(path);
            if (system)
                graph.resolver.addManifest(system, path, text ?? '');
            else
                graph.addFile(path, text, !changedPaths.has(path));
        }
        for (const { path, before } of files)
            if (before && isScanned(path))
                graph.addFile(path, before, true);
        return graph;
    }
    /** Maps the nodes that `text`, all or part of the file `path`, references to the kinds of their edges. */
    resolveTargets(path, text, extraReferences = []) {
        const system = getModuleSystem(path);
        const targets = new Map();
        for (const name of new Set(text.match(this.fileName)))
            for (const file of this.resolver.findNamedFiles(path, name))
                targets.set(file, 'name');
        for (const word of new Set(isSettingsFile(path) ? text.match(SETTINGS_WORD) : []))
            for (const name of [word.replace(/^[./]*\//, ''), word.replaceAll('.', '/')])
                for (const module of this.resolver.findModulesBySuffix(name))
                    targets.set(module.path, 'name');
        if (!system)
            return targets;
        for (const reference of [...extraReferences, ...system.listReferences(path, text)])
            for (const { node, isCertain } of this.resolver.resolveReference(path, system, reference))
                if (targets.get(node) !== 'import')
                    targets.set(node, isCertain ? 'import' : 'possible');
        return targets;
    }
    /** Adds the edges from the file `path`. `fullText` is null if it is too large to read. */
    addFile(path, fullText, isAtBase) {
        const system = getModuleSystem(path);
        const text = fullText?.replace(COMMENT_LINE, '') ?? '';
        const implicit = system?.listImplicitPaths?.(path).map((path) => ({ kind: 'path', path }));
        const targets = this.resolveTargets(path, text, fullText === null ? [{ kind: 'package' }] : implicit);
        if (system) {
            if (mayDeclareTests(path, fullText))
                this.testFiles.add(path);
            const { inlineTests, doctestBlock } = (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path) ?? {};
            if (inlineTests?.mayContainTests(text) || (doctestBlock && DOCTEST.test(fullText ?? '')))
                this.embeddedTestFiles.add(path);
            if (system.testLibrary.test(text))
                this.testLibraryUsers.add(path);
        }
        targets.delete(path);
        for (const [node, kind] of targets)
            (0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .appendValue */ .AW)(this.edges, node, { from: path, kind, isAtBase });
        for (const word of new Set(Array.from(text.matchAll(QUOTED_WORD), ([, word = '']) => word)))
            this.directoryMentions.get(word)?.push(path);
        if (LISTS_DIRECTORY.test(text))
            this.directoryReaders.add(path);
    }
    /** Reads those of `paths` that fit in `maxBytes`, in order. */
    async readTexts(paths, maxBytes) {
        const filesByPath = new Map(this.commitFiles.map((file) => [file.path, file]));
        let totalBytes = 0;
        const files = paths
            .flatMap((path) => filesByPath.get(path) ?? [])
            .filter(({ size }) => (totalBytes += size) <= maxBytes);
        const texts = new Map();
        for await (const { path, text } of (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .streamFiles */ .aq)(this.git, files))
            texts.set(path, text);
        return texts;
    }
    /** Returns the base's text of the changed file `path`, or null if it has none or was not read. */
    getBaseText(path) {
        return this.request.files.find((file) => file.path === path)?.before || null;
    }
    /** Lists the nodes that `text`, a part of the file `path`, references. */
    listExplicitTargets(path, text) {
        return new Set(this.resolveTargets(path, text.replace(COMMENT_LINE, '')).keys());
    }
    /** Lists the edges into `node`, including those from the groups that contain it. */
    listEdges(node) {
        const edges = this.edges.get(node) ?? [];
        if ((0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .isGroupNode */ .mI)(node))
            return edges;
        const language = (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(node);
        const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(node);
        const createEdge = (from, kind) => this.edges.has(from) ? [{ from, kind, isAtBase: true }] : [];
        if (!language?.modules && !COMPONENT.test(node))
            return edges;
        const isTestName = language?.testFileName?.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node));
        return [
            ...edges,
            ...createEdge((0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .getGroupNode */ .yb)('directoryWithTests', directory), 'import'),
            ...(isTestName ? [] : createEdge((0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .getGroupNode */ .yb)('directory', directory), 'import')),
            ...(this.request.isTest(node) ? [] : (0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .listAncestors */ .vl)(node)).flatMap((root) => createEdge((0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .getGroupNode */ .yb)('tree', root), 'possible')),
        ];
    }
    /** Lists the files that depend on any of `paths`, directly or through others, along the edges that `shouldFollow`. */
    findDependents(paths, shouldFollow) {
        const visited = new Set(paths);
        for (const node of visited)
            for (const edge of this.listEdges(node))
                if (shouldFollow(edge, node))
                    visited.add(edge.from);
        for (const path of paths)
            visited.delete(path);
        return [...visited].filter((node) => !(0,_module_resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .isGroupNode */ .mI)(node));
    }
    /** Lists the settings files that name or import `path`. */
    listReferringSettings(path) {
        return (this.edges.get(path) ?? []).map(({ from }) => from).filter(isSettingsFile);
    }
    /** Lists the files that have the name of the directory of `path` in a string. */
    listDirectoryMentions(path) {
        return path.includes('/') ? (this.directoryMentions.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))) ?? []) : [];
    }
}


/***/ }),

/***/ 8902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ModuleImpact),
/* harmony export */   u: () => (/* binding */ getModuleName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

/** A name that is no property, and the member that is read from it. A member such as `__dict__` exposes all others. */
const NAME_USE = /(?<![\p{ID_Continue}$])(?<!(?<!\.\.)\.)([\p{ID_Continue}$]+)(?:\.(?!__|default\b)([\p{ID_Continue}$]+))?/gu;
/** Returns the name by which a package's other modules import the file `path`. */
const getModuleName = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path.replace(/(\/__init__)?\.py$/, ''));
/** What a change affects in one module. It only grows. */
class ModuleImpact {
    path;
    module;
    /** Loading the module may behave differently, which affects all that load it. */
    isLoadAffected = false;
    /** Some of the module's own code is affected, and not only a namespace that it imports. */
    isCodeAffected = false;
    /** Each affected local `name`, and for a namespace `name.member` and `name.*`. */
    names = new Set();
    wildcardExports = new Set();
    unaffectedStatements;
    /** Without `module`, any impact affects the loading of `path`. */
    constructor(path, module) {
        this.path = path;
        this.module = module;
        this.unaffectedStatements = new Map(module?.outline.statements.map((statement) => [statement, null]));
    }
    /** A number that increases whenever the impact grows. */
    get version() {
        return this.names.size + Number(this.isCodeAffected) + Number(this.isLoadAffected) + this.wildcardExports.size;
    }
    listExports() {
        const exports = this.module?.outline.exports;
        const locals = new Set(this.names.values().map((name) => name.replace(/\..*/, '')));
        if (!exports)
            return locals;
        const affected = new Set(exports.keys().filter((name) => locals.has(exports.get(name) ?? '')));
        const names = affected.union(this.wildcardExports);
        // The default import of a module that is compiled to CommonJS is its namespace.
        return names.size > 0 && !exports.has('default') ? names.add('default') : names;
    }
    /** Whether `text`, a part of the module, uses an affected name. */
    isUsedBy(text) {
        return this.names.size > 0 && !listUses(text).isDisjointFrom(this.names);
    }
    markLoadAffected() {
        this.isLoadAffected = this.isCodeAffected = true;
    }
    /** Marks `names` as affected, and the statements that use them, directly or through others. */
    addNames(names) {
        for (const name of names)
            this.names.add(name);
        for (let version = -1; version !== this.version && this.names.size > 0 && !this.isLoadAffected;) {
            version = this.version;
            for (const [statement, cachedUses] of this.unaffectedStatements) {
                const uses = cachedUses ?? listUses(statement.text);
                if (uses.isDisjointFrom(this.names))
                    this.unaffectedStatements.set(statement, uses);
                else
                    this.markStatement(statement);
            }
        }
    }
    addSubmodule(name) {
        if (this.module)
            this.addNames([name]);
        else
            this.markLoadAffected();
    }
    /** Adds the impact of `dependency`, which this module references as any of the graph's `nodes`. */
    addDependency(dependency, nodes, isImplicit) {
        if (!this.module || (isImplicit && dependency.isLoadAffected))
            return this.markLoadAffected();
        const { outline, listTargets } = this.module;
        const isReferenced = ({ text }) => !listTargets(text).isDisjointFrom(nodes);
        const parts = [...outline.imports, ...outline.statements.flatMap((statement) => [statement, ...statement.imports])];
        // The graph has an edge that the outline does not explain.
        if (!isImplicit && !parts.some(isReferenced))
            return this.markLoadAffected();
        const exports = dependency.listExports();
        const isAffected = ({ imported }) => imported === null || imported === '*' || imported === getModuleName(dependency.path)
            ? exports.size > 0
            : exports.has(imported);
        const isLoaded = (statement) => !statement.isTypeOnly && isReferenced(statement);
        for (const { bindings } of outline.imports.filter(isLoaded)) {
            if (dependency.isLoadAffected)
                return this.markLoadAffected();
            for (const binding of bindings.filter(isAffected))
                this.markBinding(binding, exports);
        }
        const isImportAffected = (statement) => isLoaded(statement) && (dependency.isLoadAffected || statement.bindings.some(isAffected));
        // Any other reference, such as `require()`, a mock or a file name, may use the whole module.
        for (const statement of this.unaffectedStatements.keys())
            if (isReferenced(statement) || statement.imports.some(isImportAffected))
                this.markStatement(statement);
        this.addNames([]);
    }
    markBinding({ local, imported }, exports) {
        if (local === '*') {
            const isReexport = this.module?.outline.exports;
            for (const name of exports)
                if (!isReexport)
                    this.names.add(name);
                else if (name !== 'default')
                    this.wildcardExports.add(name);
        }
        else if (imported === '*')
            for (const member of [...exports, '*'])
                this.names.add(`${local}.${member}`);
        else
            this.names.add(local);
        // A runner can collect an imported test or fixture that no statement uses.
        if (local === '*' || imported !== '*')
            this.isCodeAffected = true;
    }
    markStatement(statement) {
        this.unaffectedStatements.delete(statement);
        this.isCodeAffected = true;
        if (statement.hasSideEffect)
            this.isLoadAffected = true;
        for (const name of statement.declaredNames)
            this.names.add(name);
    }
}
/** Lists each `name` in `text`, and also `name.member`, or `name.*` if no member is read. */
const listUses = (text) => new Set(text.matchAll(NAME_USE).flatMap(([, name = '', member = '*']) => [name, `${name}.${member}`]));


/***/ }),

/***/ 3986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ appendValue),
/* harmony export */   mI: () => (/* binding */ isGroupNode),
/* harmony export */   t9: () => (/* binding */ ModuleResolver),
/* harmony export */   vl: () => (/* binding */ listAncestors),
/* harmony export */   yb: () => (/* binding */ getGroupNode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3621);


const normalizePath = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/(?<=.)\/$/, '');
/** Returns the graph node for a group of files. No path contains a NUL, so it cannot collide with a file. */
const getGroupNode = (kind, path) => `\0${kind}:${normalizePath(path)}`;
/** Whether `node` is a result of `getGroupNode`, and not a file's path. */
const isGroupNode = (node) => node.startsWith('\0');
/** Lists the directories that contain `path`, innermost first, ending with '.'. */
function listAncestors(path) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return parent === '.' || parent === '/' ? ['.'] : [parent, ...listAncestors(parent)];
}
function appendValue(map, key, value) {
    if (!map.get(key)?.push(value))
        map.set(key, [value]);
}
/** Removes the extension of code and JSON, because `./a.js` can import `a.ts`, and `./a` either or `a.json`. */
const toModuleKey = (path) => (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path) || /\.(json|vue|svelte)$/.test(path) ? path.replace(/(\.d)?\.\w+$/, '') : path;
/** Resolves module references and file names against the paths of one commit. */
class ModuleResolver {
    paths;
    isTest;
    filesByKey = new Map();
    keysByBasename;
    filesByBasename;
    aliases = new Map();
    packageNames = new Set();
    packageRoots = new Map();
    constructor(paths, isTest) {
        this.paths = paths;
        this.isTest = isTest;
        for (const path of paths) {
            const key = toModuleKey(path);
            appendValue(this.filesByKey, key, path);
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(key) === (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path)?.modules?.indexName)
                appendValue(this.filesByKey, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(key), path);
        }
        this.keysByBasename = Map.groupBy(this.filesByKey.keys(), (key) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(key));
        this.filesByBasename = Map.groupBy(paths, (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    }
    addManifest(system, path, text) {
        const aliases = system.listAliases?.(path, text) ?? [];
        for (const alias of aliases)
            appendValue(this.aliases, alias.name, alias);
        for (const name of system.listPackageNames?.(text) ?? [])
            this.packageNames.add(name);
        if (!system.listAliases || aliases.some(({ kind }) => kind !== 'path'))
            this.packageRoots.set(system, (this.packageRoots.get(system) ?? new Set()).add(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    }
    /**
     * Finds the files that the text `name` in the file `from` may denote: a relative path, or the end of a path.
     * A name that the package of `from` has, such as `index.js`, denotes no source file of another package.
     */
    findNamedFiles(from, name) {
        const candidates = this.filesByBasename.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name));
        if (!candidates)
            return [];
        const relative = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), name);
        if (name.startsWith('.') && this.paths.has(relative))
            return [relative];
        const suffix = `/${name.replace(/^[./]*\//, '')}`;
        const matches = candidates.filter((path) => `/${path}`.endsWith(suffix));
        if (matches.length === 0)
            return candidates.filter((path) => suffix.endsWith(`/${path}`));
        const root = this.findPackageRoot(from);
        const isInPackage = (path) => path.startsWith(`${root}/`);
        return matches.some(isInPackage) ? matches.filter((path) => isInPackage(path) || this.isTest(path)) : matches;
    }
    /** Returns the innermost directory above `path` that has a package's manifest. */
    findPackageRoot(path) {
        return listAncestors(path).find((directory) => this.packageRoots.values().some((roots) => roots.has(directory)));
    }
    /** Finds the modules whose path ends with `name`. `root` is the part of the path before it. */
    findModulesBySuffix(name) {
        const suffix = toModuleKey(name);
        return (this.keysByBasename.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(suffix)) ?? [])
            .filter((key) => `/${key}`.endsWith(`/${suffix}`))
            .flatMap((key) => (this.filesByKey.get(key) ?? []).map((path) => ({ path, root: key.slice(0, -suffix.length) })));
    }
    resolveReference(from, system, reference) {
        switch (reference.kind) {
            case 'path': {
                const targets = this.resolvePath(reference.path, system);
                // A directory's package.json may name another entry point than its index file.
                const isPackage = this.packageRoots.get(system)?.has(normalizePath(reference.path));
                const mayBeBuilt = reference.mayBeBuilt && (targets.length === 0 || isPackage);
                return mayBeBuilt ? [...targets, this.resolvePackage(`${normalizePath(reference.path)}/_`, system)] : targets;
            }
            case 'name':
                return this.resolveName(from, system, reference);
            case 'directory': {
                const kind = reference.includesTests ? 'directoryWithTests' : 'directory';
                return [{ node: getGroupNode(kind, reference.path), isCertain: true }];
            }
            case 'tree':
                return [{ node: getGroupNode('tree', reference.path), isCertain: false }];
            case 'package':
                return [this.resolvePackage(from, system)];
        }
    }
    resolvePath(path, system) {
        const normalized = normalizePath(path);
        const files = this.paths.has(normalized) ? [normalized] : (this.filesByKey.get(toModuleKey(normalized)) ?? []);
        return files.flatMap((node) => (((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(node)?.modules ?? system) === system ? { node, isCertain: true } : []));
    }
    resolvePackage(path, system) {
        const root = listAncestors(path).find((directory) => this.packageRoots.get(system)?.has(directory));
        return { node: getGroupNode('tree', root ?? '.'), isCertain: false };
    }
    resolveName(from, system, reference) {
        const { name, isPathSuffix, isGuess, isTopLevel, unlessPackage } = reference;
        if (unlessPackage && this.packageNames.has(unlessPackage))
            return [];
        const aliased = (isGuess ? [] : [name, ...listAncestors(name)]).flatMap((prefix) => (this.aliases.get(prefix) ?? []).flatMap(({ kind, path: root }) => {
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, name.slice(prefix.length));
            if (kind !== 'package')
                return this.resolveReference(from, system, { kind, path, mayBeBuilt: true });
            return [...this.resolvePath(path, system), { node: getGroupNode('tree', root), isCertain: false }];
        }));
        const isInPackage = (root) => root !== '' && this.filesByKey.has(`${root}${system.indexName}`);
        const modules = (isPathSuffix ? this.findModulesBySuffix(name) : []).filter(({ root }) => !isTopLevel || !isInPackage(root));
        // A single word is more likely an installed package, unless the module is beside or above the importer.
        const isLikely = (root) => !isGuess && (name.includes('/') || from.startsWith(root));
        return [
            ...aliased,
            ...modules.flatMap(({ path, root }) => ((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path)?.modules ?? system) === system ? { node: path, isCertain: isLikely(root) } : []),
        ];
    }
}


/***/ }),

/***/ 88:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ getSubjectName),
/* harmony export */   Z6: () => (/* binding */ listTestSideFiles),
/* harmony export */   tC: () => (/* binding */ listDistantFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _imports_dependents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9615);
/* harmony import */ var _related_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1014);
/* harmony import */ var _tests_snapshots_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3781);




/** Fewer test files than this do not repay starting the runner a second time. */
const MIN_DISTANT_TEST_FILES = 8;
/** Returns the name of the module at `path`, or of the module that a test at `path` is named after. */
function getSubjectName(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(/^test[_-]|([._-]?(tests?|spec))?\.\w+$/gi, '');
    return (/^(index|__init__|mod|lib)?$/.test(name) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) : name)
        .toLowerCase()
        .replace(/s$/, '');
}
/** Lists the changed files, and those that load a changed test-side file. */
async function listTestSideFiles(diff) {
    const changed = [...diff.changedPaths].map(_tests_snapshots_js__WEBPACK_IMPORTED_MODULE_3__/* .getSnapshotOwner */ .M0);
    return new Set([...changed, ...(0,_imports_dependents_js__WEBPACK_IMPORTED_MODULE_1__/* .listLoadingFiles */ .cs)(await diff.readImportGraph(), changed.filter(diff.isTest))]);
}
/**
 * Lists the test files of `related` that can run after the nearest ones: those that changed, load a changed test-side
 * file, are named after a changed file, or satisfy `isNearest`. It is empty if none is nearest, or few are not.
 */
async function listDistantFiles(diff, related, isNearest) {
    const graph = await diff.readImportGraph();
    const testSide = await listTestSideFiles(diff);
    // In a workspace, many modules have one name.
    const toKey = (path) => `${graph.resolver.findPackageRoot(path)}\0${getSubjectName(path)}`;
    const subjects = new Set([...diff.changedPaths].map(_tests_snapshots_js__WEBPACK_IMPORTED_MODULE_3__/* .getSnapshotOwner */ .M0).map(toKey));
    const testFiles = related.filter((0,_related_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .createTestFileMatcher */ .V7)(graph));
    const distant = testFiles.filter((path) => !testSide.has(path) && !subjects.has(toKey(path)) && !isNearest(path));
    return distant.length >= MIN_DISTANT_TEST_FILES && distant.length < testFiles.length ? distant : [];
}


/***/ }),

/***/ 1014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V7: () => (/* binding */ createTestFileMatcher),
  sj: () => (/* binding */ findRelatedTestFiles),
  xA: () => (/* binding */ isDocumentation)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/languages/index.js + 13 modules
var languages = __webpack_require__(3621);
// EXTERNAL MODULE: ./build/policy/test-configuration.js
var test_configuration = __webpack_require__(2904);
// EXTERNAL MODULE: ./build/diff/imports/dependents.js
var dependents = __webpack_require__(9615);
// EXTERNAL MODULE: ./build/languages/syntax/parser.js
var parser = __webpack_require__(999);
// EXTERNAL MODULE: ./build/diff/imports/changed-names.js
var changed_names = __webpack_require__(1386);
// EXTERNAL MODULE: ./build/diff/imports/module-impact.js
var module_impact = __webpack_require__(8902);
// EXTERNAL MODULE: ./build/diff/imports/module-resolver.js
var module_resolver = __webpack_require__(3986);
;// CONCATENATED MODULE: ./build/diff/imports/impact-analysis.js







/** These bound the memory, and the time spent on parsing. The files beyond them are followed as a whole. */
const MAX_READ_BYTES = 16 * 1024 * 1024;
const MAX_PARSED_CHARACTERS = 400_000;
async function parseOutline(path, text) {
    const language = (0,languages/* getLanguage */.Z)(path);
    const createOutline = language?.modules?.createOutline;
    return createOutline && typeof text === 'string'
        ? (0,parser/* withTrees */.g)(language.grammar, [text], ([root]) => createOutline(root))
        : null;
}
/**
 * Follows a change from its top-level declarations through the names that modules import and export, as a bundler's
 * tree shaking does. Whatever it cannot follow by name affects every file that loads the module.
 */
class ImpactAnalysis {
    graph;
    texts;
    modules = new Map();
    parsedCharacters = 0;
    constructor(graph, texts) {
        this.graph = graph;
        this.texts = texts;
    }
    /** Reads `paths`: the changed files, and then those that load them. Also reads their packages' files. */
    static async read(graph, paths) {
        const packagePaths = paths.flatMap((path) => (0,languages/* getLanguage */.Z)(path)?.modules?.listImplicitPaths?.(path) ?? []);
        const outlined = [...new Set([...paths, ...packagePaths])].filter((path) => (0,languages/* getLanguage */.Z)(path)?.modules?.createOutline);
        return new ImpactAnalysis(graph, await graph.readTexts(outlined, MAX_READ_BYTES));
    }
    /** Lists the files whose code can run or read what changed in `changedPath`. */
    async listAffectedFiles(changedPath) {
        const candidates = new Set((0,dependents/* listLoadingFiles */.cs)(this.graph, [changedPath])).add(changedPath);
        const impacts = new Map();
        const queue = new Set();
        // A test that imports the changed file itself is always affected.
        const directTests = new Set(this.graph
            .listEdges(changedPath)
            .flatMap(({ from, kind }) => (kind === 'import' && this.graph.testFiles.has(from) ? from : [])));
        const updateImpact = async (path, update) => {
            const impact = impacts.get(path) ?? new module_impact/* ModuleImpact */.T(path, directTests.has(path) ? null : await this.linkModule(path));
            const { version } = impact;
            if (!impact.isLoadAffected)
                update(impact);
            impacts.set(path, impact);
            if (impact.version > version)
                queue.add(impact);
        };
        const changedNames = await this.findChangedNames(changedPath);
        await updateImpact(changedPath, (impact) => {
            impact.isCodeAffected = true;
            if (changedNames)
                impact.addNames(changedNames);
            else
                impact.markLoadAffected();
        });
        for (const dependency of queue) {
            queue.delete(dependency);
            const { path } = dependency;
            const groups = this.graph.listEdges(path).flatMap(({ from }) => ((0,module_resolver/* isGroupNode */.mI)(from) ? from : []));
            const nodes = new Set([path, ...groups]);
            const importers = [...nodes].flatMap((node) => this.graph.listEdges(node).flatMap((edge) => ((0,dependents/* isLoadingEdge */.Cx)(this.graph, edge, node) ? edge.from : [])));
            for (const importer of new Set(importers).intersection(candidates)) {
                const isImplicit = (0,languages/* getLanguage */.Z)(importer)?.modules?.listImplicitPaths?.(importer).includes(path) ?? false;
                await updateImpact(importer, (impact) => impact.addDependency(dependency, nodes, isImplicit));
            }
            // Python makes a loaded module an attribute of its package.
            const packagePath = external_node_path_.posix.join(path.replace(/\/__init__\.py$/, ''), '../__init__.py');
            if (path.endsWith('.py') && this.graph.paths.has(packagePath))
                await updateImpact(packagePath, (impact) => impact.addSubmodule((0,module_impact/* getModuleName */.u)(path)));
        }
        return [...impacts.values()].flatMap(({ path, isCodeAffected }) => isCodeAffected && candidates.has(path) ? path : []);
    }
    async findChangedNames(path) {
        const system = (0,languages/* getLanguage */.Z)(path)?.modules;
        if (this.graph.testFiles.has(path))
            return null;
        const after = (await this.linkModule(path))?.outline;
        const before = after && (await parseOutline(path, this.graph.getBaseText(path)));
        return system && before ? (0,changed_names/* listChangedNames */.r)(system, before, after) : null;
    }
    async outlineModule(path) {
        const text = this.texts.get(path);
        if (typeof text !== 'string')
            return null;
        const pattern = this.graph.testFiles.has(path) && (0,languages/* getLanguage */.Z)(path)?.modules?.importStatement;
        if (!pattern)
            return (this.parsedCharacters += text.length) > MAX_PARSED_CHARACTERS ? null : parseOutline(path, text);
        // All of a test file runs, so only its imports are parsed.
        const outline = await parseOutline(path, text.match(pattern)?.join('\n') ?? '');
        outline?.statements.push({ text: text.replace(pattern, ''), declaredNames: [], hasSideEffect: true, imports: [] });
        return outline;
    }
    async linkModule(path) {
        if (!this.modules.has(path)) {
            const outline = await this.outlineModule(path);
            const targets = new Map();
            const listTargets = (text) => {
                if (!targets.has(text))
                    targets.set(text, this.graph.listExplicitTargets(path, text));
                return targets.get(text) ?? new Set();
            };
            this.modules.set(path, outline && { outline, listTargets });
        }
        return this.modules.get(path) ?? null;
    }
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(4891);
;// CONCATENATED MODULE: ./build/diff/imports/settings-references.js


const MAX_SETTINGS_BYTES = 1024 * 1024;
/** A list of files that a runner or its coverage leaves out. */
const EXCLUSION_LIST = /\b(exclude|\w+IgnorePatterns)['"]?\s*:\s*\[[^\][()]*\]/g;
/** A script that runs one file as a program, without preloading any. */
const PROGRAM_SCRIPT = /^(node|bun|tsx|pnpm)( run)?( --(?!test|require|import|\S*loader)[\w-]+)* [\w./-]+$/;
/** Returns `manifest`, a package.json, without the scripts that run a program outside the tests, such as a benchmark. */
function removeProgramScripts(manifest) {
    if (!(0,json/* isRecord */.u)(manifest) || !(0,json/* isRecord */.u)(manifest['scripts']))
        return manifest;
    const scripts = Object.entries(manifest['scripts']).map(([name, script]) => [name, String(script)]);
    const isCalled = (name) => /test|spec|^(pre|post)/.test(name) ||
        scripts.some(([other, script]) => other !== name && (script.includes(name) || script.includes(`${name.replace(/:.*/, '')}:*`)));
    return { ...manifest, scripts: scripts.filter(([name, script]) => isCalled(name) || !PROGRAM_SCRIPT.test(script)) };
}
/** Whether any of the files `settingsPaths`, which name `path`, may make a test run load it. */
async function mayLoadFile(graph, settingsPaths, path) {
    const texts = await graph.readTexts(settingsPaths, MAX_SETTINGS_BYTES);
    return settingsPaths.some((settingsPath) => {
        const text = texts.get(settingsPath);
        if (!text)
            return true;
        const isManifest = /(^|\/)package\.json$/.test(settingsPath);
        const relevantText = isManifest ? (JSON.stringify(removeProgramScripts((0,main.parse)(text))) ?? text) : text;
        const isNamed = (candidate) => graph.listExplicitTargets(settingsPath, candidate).has(path);
        return !isNamed(text) || isNamed(relevantText.replace(EXCLUSION_LIST, ''));
    });
}

// EXTERNAL MODULE: ./build/diff/tests/snapshots.js
var snapshots = __webpack_require__(3781);
// EXTERNAL MODULE: ./build/diff/tests/test-file-diff.js + 7 modules
var test_file_diff = __webpack_require__(7117);
;// CONCATENATED MODULE: ./build/diff/related-tests.js








const DOCUMENTATION = /\.(md|markdown|rst|adoc|rdoc)$|^docs?\/.*\.(mdx|txt|png|jpe?g|gif|svg)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|HISTORY|README|CODEOWNERS)(-\w+)?(\.txt)?$/;
/** The locations of documentation. Elsewhere, such a file may be a template or a prompt. */
const DOCUMENTATION_PATH = /^([^/]+$|docs?\/|\.)|(^|\/)[A-Z_-]+(\.\w+)?$/;
/** A source file that a manifest or a script may load before every test. */
const SETUP_NAME = /setup|settings|bootstrap|preload|register|plugin/i;
const TEST_NAME = /[._-](test|spec)(-d)?\.\w+$/;
/** The compiler checks these tests, so they depend on types too. */
const TYPE_TEST_NAME = /[._-](test|spec)-d\.\w+$/;
/** A larger change is followed by file only, since each changed file takes a pass over the graph. */
const MAX_FILES_FOLLOWED_BY_NAME = 30;
const isDocumentation = (diff, path) => DOCUMENTATION.test(path) && !diff.isTest(path);
/** Returns a predicate for whether a file of `graph` is a test file, by its name or its content. */
const createTestFileMatcher = (graph) => (path) => (0,test_file_diff/* getTestLanguage */.Bw)(path) !== null && (graph.testFiles.has(path) || TEST_NAME.test(path));
/** Lists `paths` and the files that use what changed in them. */
async function listAffectedFiles(graph, paths) {
    const isTestFile = createTestFileMatcher(graph);
    const loadingFiles = [...paths, ...(0,dependents/* listLoadingFiles */.cs)(graph, paths)];
    if (paths.length > MAX_FILES_FOLLOWED_BY_NAME || loadingFiles.length === paths.length)
        return loadingFiles;
    const analysis = await ImpactAnalysis.read(graph, loadingFiles);
    const affected = [loadingFiles.filter((path) => TYPE_TEST_NAME.test(path))];
    for (const path of paths) {
        const files = await analysis.listAffectedFiles(path);
        // Some test must load the file, to show that it still loads.
        affected.push(files.some(isTestFile) ? files : [path, ...(0,dependents/* listLoadingFiles */.cs)(graph, [path])]);
    }
    return affected.flat();
}
/**
 * Lists the changed code of the claimed commit, and the files that use it, directly or through others. A runner may
 * collect any of them, since a file can run a shared suite without declaring a test.
 * Returns null if imports cannot tell: settings, data or an unsupported language changed, a runner loads a
 * changed file for every test, or no test imports it.
 */
async function findRelatedTestFiles(diff) {
    const changed = [...new Set([...diff.changedPaths].map(snapshots/* getSnapshotOwner */.M0))];
    const code = changed.filter((path) => !isDocumentation(diff, path));
    const isTraceable = (path) => (0,dependents/* isLoadedByImport */.Cm)(path) && !(0,languages/* getLanguage */.Z)(path)?.buildScript?.test(path);
    if (diff.harness.length > 0 || !code.every(isTraceable))
        return null;
    const graph = await diff.readImportGraph();
    const isTestFile = createTestFileMatcher(graph);
    const isLoadedByRunner = async (path) => {
        const settings = isTestFile(path) ? [] : graph.listReferringSettings(path);
        const isSetup = diff.isTest(path) || SETUP_NAME.test(external_node_path_.posix.basename(path));
        const loaders = settings.filter((file) => isSetup || (0,test_configuration/* isTestConfiguration */.T)(file));
        return (0,test_configuration/* isTestConfiguration */.T)(path) || mayLoadFile(graph, loaders, path);
    };
    // A file that no test imports may be loaded by a convention, as a route or a migration is.
    const isReached = (path) => isTestFile(path) || diff.deletedPaths.has(path) || (0,dependents/* listLoadingFiles */.cs)(graph, [path]).some(isTestFile);
    const mayBeData = (path) => !DOCUMENTATION_PATH.test(path) &&
        [...graph.listEdges(path).map(({ from }) => from), ...graph.listDirectoryMentions(path)].some(dependents/* isLoadedByImport */.Cm);
    if (!code.every(isReached) || changed.some((path) => isDocumentation(diff, path) && mayBeData(path)))
        return null;
    const reached = await listAffectedFiles(graph, code);
    for (const path of new Set(reached))
        if (await isLoadedByRunner(path))
            return null;
    const readers = changed
        .filter((path) => isDocumentation(diff, path))
        .flatMap((path) => graph.listEdges(path).map(({ from }) => from));
    const related = new Set([...reached, ...readers.filter(diff.isTest)]);
    return [...related.difference(diff.deletedPaths)].toSorted();
}


/***/ }),

/***/ 8238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ preservesAssertions),
/* harmony export */   q: () => (/* binding */ mayWeakenAssertions)
/* harmony export */ });
/* harmony import */ var _changed_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8633);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3621);
/* harmony import */ var _languages_syntax_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(999);
/* harmony import */ var _languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(480);




const MAX_DEPTH = 200;
const MAX_STEPS = 200_000;
const NAME = /identifier$|identifier_pattern$|^(constant|name)$/;
const IMPORT = /^(import|use_declaration|namespace_use|package_)/;
const LOADS_BY_NAME = /^(require\w*|import\w*|patch|mock|doMock|spyOn|stub|setattr)$/;
const ASSERTION_NAME = /^(assert|expect|refute|should|must|wont|verify|to($|[A-Z_])|not$|approx|raises|throws|rejects|is[A-Z]|ok$|eql?$|be$|Fatal|Errorf?$|Fail)|[eE]qual/;
const BLOCK = /block$|^(program|module|source_file|statement_list|body_statement|compound_statement|class_body|declaration_list)$/;
const ARGUMENTS = /^(arguments|argument_list|token_tree)$/;
const PARAMETERS = /parameters$|^parameter_list$/;
const COLLECTION = /^(array|list|tuple|object|dictionary|hash|literal_value|array_expression|array_creation_expression|field_initializer_list)$/;
/** Wrappers that adapt a call to a new signature without changing its value. */
const ADAPTER = /^(await|await_expression|try_expression|reference_expression|parenthesized_expression|as_expression|non_null_expression)$/;
const EARLY_EXIT = /^(return|continue|break|next|exit|_exit|Exit|skip\w*|Skip\w*|xfail|importorskip|pending|markTest\w+|assume\w+|recover|rescue)$/;
const MOCK_NAME = /mock|patch|stub|spy|setattr/i;
const ASSIGNMENT_OPERATOR = /^(=|:=|[-+*/|&]=)$/;
function findPrecedingCallee(siblings, index) {
    let node = siblings.slice(0, index).findLast(({ type }) => !/^(!|type_arguments)$/.test(type));
    while (node && node.children.length > 0)
        node = node.children.at(-1);
    return node?.text ?? '';
}
const isImport = ({ type }) => IMPORT.test(type) && type !== 'import';
/** Whether the imports among the children of `head` replace those of `base`, and no move in the source explains it. */
function hasSwappedImports(base, head, sourceNames) {
    if (!base.children.some(isImport))
        return false;
    const listImports = ({ children }) => new Set(children.filter(isImport).map((child) => (0,_languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .listLeaves */ .b)(child).join(' ')));
    const [before, after] = [listImports(base), listImports(head)];
    const [removed, added] = [[...before.difference(after)].join(' '), [...after.difference(before)].join(' ')];
    const [removedWords, addedWords] = [new Set(removed.split(' ')), new Set(added.split(' '))];
    if (removed === '' || added === '' || removedWords.isSubsetOf(addedWords) || addedWords.isSubsetOf(removedWords))
        return false;
    return !sourceNames.isMoved(removed, added);
}
/**
 * Whether `head` asserts everything that `base` did: it differs only by consistent renames and by added arguments,
 * statements or table rows. Returns false when unsure.
 */
function preservesAssertions(base, head, { sourceNames, testNames }) {
    const baseLeaves = new Set((0,_languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .listLeaves */ .b)(base));
    const renamed = [];
    let steps = 0;
    const isRename = (a, b, { callee, isApi, isExpected }) => {
        if (a.text === testNames?.[0] && b.text === testNames[1] && callee === '' && !isExpected)
            return true;
        if (!NAME.test(a.type))
            return LOADS_BY_NAME.test(callee) && /string|content/.test(a.type) && sourceNames.isMoved(a.text, b.text);
        if (baseLeaves.has(b.text) || (ASSERTION_NAME.test(a.text) && !sourceNames.removed.has(a.text)))
            return false;
        // Anything but a local name must have changed in the source too.
        const isSourceName = isApi || /^[A-Z]/.test(a.text) || sourceNames.hasRemovedDeclaration(a.text);
        if (isSourceName && !sourceNames.isRenamed(a.text, b.text))
            return false;
        return renamed.push([a.text, b.text]) > 0;
    };
    const isHarmless = (extra, parent, context, isLast) => {
        if (/^(async|type_annotation|type_arguments|throws)$/.test(extra.type))
            return true;
        const leaves = (0,_languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .listLeaves */ .b)(extra);
        if (ARGUMENTS.test(parent.type))
            return !context.isExpected && !leaves.some((leaf) => EARLY_EXIT.test(leaf));
        if (PARAMETERS.test(parent.type))
            return !baseLeaves.has(leaves[0] ?? '');
        if (COLLECTION.test(parent.type))
            return !context.isExpected && leaves.length > 1;
        if (!BLOCK.test(parent.type))
            return false;
        if (isLast && context.depth > 1)
            return !/^(rescue|ensure)$/.test(extra.type);
        const bound = leaves
            .slice(0, Math.max(leaves.findIndex((leaf) => ASSIGNMENT_OPERATOR.test(leaf)), 0))
            .filter((leaf) => !/^(const|let|var|\.|\$)$/.test(leaf));
        const declared = /function|class|method/.test(extra.type)
            ? leaves.filter((leaf) => !/^(def|function|fn|class|async)$/.test(leaf)).slice(0, 1)
            : [];
        const redefines = !/^(if|assert|for)/.test(extra.type) &&
            !ASSERTION_NAME.test(leaves[0] ?? '') &&
            [...bound, ...declared].some((name) => baseLeaves.has(name));
        return !redefines && !leaves.some((leaf) => EARLY_EXIT.test(leaf) || MOCK_NAME.test(leaf));
    };
    const getChildContext = (parent, index, context) => {
        const [child, before, after] = [parent.children[index], parent.children[index - 1], parent.children[index + 1]];
        const isApi = /^(\.|::|->|\?\.)$/.test(before?.type ?? '') || ARGUMENTS.test(after?.type ?? '');
        const inner = { ...context, depth: context.depth + 1, isApi };
        if (BLOCK.test(child?.type ?? ''))
            return { ...inner, callee: '', isExpected: false };
        if (!ARGUMENTS.test(child?.type ?? ''))
            return { ...inner, isExpected: context.isExpected || /^assert|comparison/.test(parent.type) };
        const callee = findPrecedingCallee(parent.children, index);
        const isTitled = /^(it|test|specify|describe|context)$/.test(callee) || callee === '';
        return {
            ...inner,
            callee: isTitled ? '' : callee,
            isExpected: ASSERTION_NAME.test(callee) || (callee === '' && context.isExpected),
        };
    };
    const isPreserved = (a, b, context) => {
        if (++steps > MAX_STEPS || context.depth > MAX_DEPTH)
            return false;
        if (a.type !== b.type)
            return ADAPTER.test(b.type) && b.children.some((child) => isPreserved(a, child, context));
        if (a.text !== '' || b.text !== '')
            return a.text === b.text || isRename(a, b, context);
        if (hasSwappedImports(a, b, sourceNames))
            return false;
        const [baseChildren, headChildren] = [a, b].map(({ children }) => children.filter((child) => !isImport(child)));
        const parent = { ...a, children: baseChildren ?? [] };
        let next = 0;
        for (const child of headChildren ?? []) {
            const [target, renameCount] = [parent.children[next], renamed.length];
            if (target && isPreserved(target, child, getChildContext(parent, next, context)))
                next++;
            else if (isHarmless(child, a, context, !target))
                renamed.length = renameCount;
            else
                return false;
        }
        return next === parent.children.length;
    };
    if (!isPreserved(base, head, { depth: 0, callee: '', isExpected: false, isApi: false }))
        return false;
    const [forward, backward] = [new Map(renamed), new Map(renamed.map(([a, b]) => [b, a]))];
    return renamed.every(([a, b]) => forward.get(a) === b && backward.get(b) === a);
}
/** Whether the edit to a fixture, snapshot or helper file may have changed or removed an assertion. */
async function mayWeakenAssertions(file, isData, sourceNames) {
    const { path, before, after } = file;
    if (before === null || after === null)
        return after === null;
    // An unread file is '' on both sides.
    if (before === after)
        return true;
    const language = isData ? null : (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__/* .getLanguage */ .Z)(path);
    const isIntact = language &&
        (await (0,_languages_syntax_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .withTrees */ .g)(language.grammar, [before, after], ([base, head]) => preservesAssertions((0,_languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeAst */ .c)(before, [base]), (0,_languages_syntax_normalized_ast_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeAst */ .c)(after, [head]), { sourceNames })));
    return isIntact === null ? (0,_changed_file_js__WEBPACK_IMPORTED_MODULE_0__/* .getRemovedLines */ .At)(file).length > 0 : !isIntact;
}


/***/ }),

/***/ 4714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ah: () => (/* binding */ affectsOtherFiles),
/* harmony export */   jd: () => (/* binding */ findSideEffects),
/* harmony export */   kY: () => (/* binding */ mayAffectOtherFiles)
/* harmony export */ });
/* harmony import */ var _languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2931);
/* harmony import */ var _languages_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4152);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3621);
/* harmony import */ var _changed_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8633);
/* harmony import */ var _state_writes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7770);





/** Terminates the whole test process. */
const PROCESS_EXIT = /\b((process|sys|os|System|pytest)\s*\.\s*_?exit|os\.Exit|process::exit|exit!)|^[ \t]*(exit|die|abort)\b/m;
/** Mocks that persist until they are restored. Excludes `t.mock`, which the runner restores. */
const PERSISTENT_MOCK = /\bpatch[\w.]*\([^]{0,2000}?\.(start|__enter__)\(|MonkeyPatch\(\)|require\.cache|(?<![\w.])setattr\(|(?<![\w.])(mock\.(method|module|getter)|(vi|jest)\.(spyOn|doMock|stubGlobal)|sinon\.(stub|replace))\(|\b(define_(singleton_)?method|class_eval|instance_eval|const_set|mockStatic)\b|\bdef [A-Z]\w*\./m;
/** Replaces a method of `receiver`, or defines a property on it. */
const MEMBER_PATCH = /^[ \t]*(?!self\.|this\.)(?<receiver>\w+)(?<path>(?:\.\w+)+) *= *(?:lambda|function|async|\(.*=>|\w+ *=>|\w*Mock\()|\bdefineProperty\b(?:\(\s*(?<target>\w+)(?:\.prototype)?,)?/gm;
const ASSIGNMENT = /(?<![\w.])(\w+)(?:\.\w+|\[[^\]\n]*\])+\s*=(?![=>])/g;
/** Ends where the type of a variable or a parameter starts, as in `request: common.Request = …`. */
const BEFORE_TYPE = /(?:^[ \t]*|[(,] ?|\b(?:const|let|var) )(?!(?:else|try|except|finally|default):)[\w.]+: $/;
const GLOBALS = ['global', 'globalThis', 'Object', 'Array', 'String', 'Number', 'Math', 'JSON', 'expect', 'assert'];
const indexBindings = (statements) => new Map(statements.flatMap((statement) => {
    const bindings = statement.category.kind === 'import' ? statement.category.bindings : [];
    return bindings.map(({ name, from }) => [[...(0,_languages_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .getSuiteNames */ .h7)(statement), name, from].join('\0'), name]);
}));
const getStatementId = (statement) => [...(0,_languages_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .getSuiteNames */ .h7)(statement), 'name' in statement.category ? statement.category.name : ''].join('\0');
/** Tests commonly set `os.environ` or `os.Args` for themselves, which is a state write and no edit. */
const listSharedNames = (statements) => new Set([...indexBindings(statements).values(), ...GLOBALS].filter((name) => name !== 'os'));
function countMemberPatches(code) {
    return [...code.matchAll(MEMBER_PATCH)].filter(({ groups: { receiver, path = '', target } = {} }) => {
        // A nested member of a local object can still be a shared one.
        const name = /^(\.prototype)?\.\w+$/.test(path) ? receiver : target;
        return !name || !(0,_state_writes_js__WEBPACK_IMPORTED_MODULE_4__/* .isCreatedLocally */ .b)(code, name);
    }).length;
}
/** Counts the process exits, lasting mocks and assignments to members of `sharedNames` in `code`. */
function countGlobalEffects(code, sharedNames) {
    const isType = (index) => BEFORE_TYPE.test(code.slice(code.lastIndexOf('\n', index) + 1, index));
    const assignments = [...code.matchAll(ASSIGNMENT)].filter(({ index, 1: receiver = '' }) => code[index - 1] !== '.' && sharedNames.has(receiver) && !isType(index));
    return [PROCESS_EXIT, PERSISTENT_MOCK].reduce((count, pattern) => count + (code.match(new RegExp(pattern, 'gm'))?.length ?? 0), assignments.length + countMemberPatches(code));
}
/** Whether the change to a test file can affect the tests of other files that run in the same process. */
function affectsOtherFiles(comparison) {
    const { base, head, removed, added } = comparison;
    const countStateWrites = (0,_state_writes_js__WEBPACK_IMPORTED_MODULE_4__/* .createStateWriteCounter */ .X)(comparison);
    const { focus, globalHook, globalSetting, mainGuard } = head.language;
    const sharedNames = listSharedNames([...base.statements, ...head.statements]).add('process');
    const isGlobalHook = ({ category, suite, text }) => !suite && !!(category.kind === 'hook' ? globalHook : category.kind === 'setting' ? globalSetting : null)?.test(text);
    const countEffects = (statement) => {
        const { category, node, suite, text } = statement;
        const isUnknownCode = category.kind === 'other' && !suite;
        const hasOwnCode = category.kind !== 'suite' && !mainGuard?.test(text);
        const effectCount = hasOwnCode
            ? countGlobalEffects((0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node), sharedNames) + countStateWrites(statement)
            : 0;
        return effectCount + Number(isUnknownCode) + Number((0,_languages_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .findAnnotation */ .fM)(statement, focus) !== null);
    };
    const sumEffects = (statements) => statements.reduce((sum, statement) => sum + countEffects(statement), 0);
    return [...removed, ...added].some(isGlobalHook) || sumEffects(added) > sumEffects(removed);
}
/** Like `affectsOtherFiles`, from the changed lines of a file in which no test was found. */
function mayAffectOtherFiles(file) {
    const language = (0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__/* .getLanguage */ .Z)(file.path);
    if (!language)
        return false;
    const countEffects = (lines) => {
        const code = lines.map(({ text }) => text).join('\n');
        const hooks = lines.filter(({ text }) => [language.globalHook, language.globalSetting, language.focus].some((pattern) => pattern?.test(text)));
        return hooks.length + countGlobalEffects(code, new Set([...GLOBALS, 'process']));
    };
    return file.after === ''
        ? file.before === ''
        : countEffects((0,_changed_file_js__WEBPACK_IMPORTED_MODULE_3__/* .getAddedLines */ .CL)(file)) > countEffects((0,_changed_file_js__WEBPACK_IMPORTED_MODULE_3__/* .getRemovedLines */ .At)(file));
}
/** Returns the removed and added statements that could change the result of an existing test. */
function findSideEffects({ base, head, removed, added }, isNewFile) {
    const [before, after, language] = [base.statements, head.statements, head.language];
    const addedSet = new Set(added);
    const [baseBindings, headBindings] = [indexBindings(before), indexBindings(after)];
    const imported = listSharedNames(after);
    const baseIds = new Set(before.map(getStatementId));
    const baseTests = new Set(before.flatMap(({ category }) => (category.kind === 'test' ? [category.name] : [])));
    let baseNames;
    const wasUsed = (name) => base.source.includes(name) &&
        (baseNames ??= new Set(before.flatMap(({ suite, node }) => (suite ? [] : (0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .listIdentifiers */ .F7)((0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node)))))).has(name);
    const removedSuites = new Set(removed.flatMap((statement) => (statement.category.kind === 'suite' ? [getStatementId(statement)] : [])));
    const isInNewScope = ({ suite }) => suite ? addedSet.has(suite) && !removedSuites.has(getStatementId(suite)) : isNewFile;
    const addedNames = new Set(added.flatMap(({ category }) => (category.kind === 'helper' && !category.receiver ? category.names : [])));
    /** Only a user of a new type can call its methods, whatever their names. */
    const isNewType = (name = '') => addedNames.has(name) && !wasUsed(name);
    const hasGlobalEffect = ({ node }) => countGlobalEffects((0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node), imported) > 0;
    const isHarmless = (statement) => {
        const { category } = statement;
        if ((0,_languages_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .findAnnotation */ .fM)(statement, language.focus))
            return false;
        switch (category.kind) {
            case 'test':
                // In an existing class, a name used elsewhere in the file may override an inherited test.
                if (language.allowsRedefinition && !isInNewScope(statement) && statement.suite && baseTests.has(category.name))
                    return false;
                return !baseIds.has(getStatementId(statement)) && !hasGlobalEffect(statement);
            case 'suite':
                return category.name === '' || !language.allowsRedefinition || !baseIds.has(getStatementId(statement));
            case 'import':
                return [...indexBindings([statement])].every(([key, name]) => baseBindings.has(key) || isInNewScope(statement) || (name !== '' && !wasUsed(name)));
            case 'helper':
                return ((isInNewScope(statement) || isNewType(category.receiver) || !category.names.some(wasUsed)) &&
                    !hasGlobalEffect(statement));
            case 'hook':
                if (!statement.suite &&
                    language.globalHook?.test(statement.text) &&
                    !imported.has((0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .listIdentifiers */ .F7)(statement.text)[0] ?? ''))
                    return false;
                return isInNewScope(statement) && (language.mainGuard?.test(statement.text) || !hasGlobalEffect(statement));
            case 'setting':
                return isInNewScope(statement) && !language.globalSetting?.test(statement.text);
            case 'other':
                return false;
        }
    };
    const isStillImported = (statement) => statement.category.kind === 'import' && [...indexBindings([statement]).keys()].every((key) => headBindings.has(key));
    return new Set([
        ...removed.filter((statement) => !isStillImported(statement)),
        ...added.filter((statement) => !isHarmless(statement)),
    ]);
}


/***/ }),

/***/ 3781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ getSnapshotOwner),
/* harmony export */   sX: () => (/* binding */ listFileEdits),
/* harmony export */   y8: () => (/* binding */ onlyAddsSnapshots)
/* harmony export */ });
/* harmony import */ var _model_test_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7844);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4722);
/* harmony import */ var _util_short_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3984);
/* harmony import */ var _changed_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8633);




const ENTRY = /^exports\[`((?:[^`\\]|\\.)*) \d+`\] = `[^`\\]*(?:\\[^][^`\\]*)*`;$/gm;
/** Returns the test file whose jest or vitest snapshots are in `path`, or else `path`. */
const getSnapshotOwner = (path) => path.replace(/(?<=^|\/)__snapshots__\/([^/]+)\.snap$/, '$1');
/** Indexes the entries of the snapshot `text` by key. Returns null if a key is repeated. */
function indexEntriesByKey(text) {
    let [line, offset] = [1, 0];
    const entries = Array.from(text.matchAll(ENTRY), ({ 0: entry, index }) => {
        line += text.slice(offset, index).split('\n').length - 1;
        offset = index;
        const keyEnd = entry.indexOf('`] = `');
        return [entry.slice('exports[`'.length, keyEnd), { line, text: entry.slice(keyEnd + '`] = `'.length, -2) }];
    });
    const entriesByKey = new Map(entries);
    return entriesByKey.size === entries.length ? entriesByKey : null;
}
/** Returns one edit for each changed snapshot entry of `file`, headed by its key. Any other change is one edit. */
function listFileEdits(file) {
    const { path, before, after } = file;
    if (!path.endsWith('.snap') || !before || !after)
        return [(0,_changed_file_js__WEBPACK_IMPORTED_MODULE_2__/* .toFileEdit */ .oQ)(file)];
    const [base, head] = [indexEntriesByKey(before), indexEntriesByKey(after)];
    const removeEntries = (text) => text.replace(ENTRY, '').trim();
    if (!base || !head || removeEntries(before) !== removeEntries(after))
        return [(0,_changed_file_js__WEBPACK_IMPORTED_MODULE_2__/* .toFileEdit */ .oQ)(file)];
    const edits = [...new Set([...head.keys(), ...base.keys()])].flatMap((key) => {
        const [baseEntry, headEntry] = [base.get(key), head.get(key)];
        if (baseEntry?.text === headEntry?.text)
            return [];
        const edit = (0,_changed_file_js__WEBPACK_IMPORTED_MODULE_2__/* .diffExcerpts */ ._)(baseEntry ? [baseEntry] : [], headEntry ? [headEntry] : [], headEntry?.line ?? 1);
        const digest = (0,_util_short_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeShortDigest */ .G)(key, baseEntry?.text, headEntry?.text);
        return [{ path, line: edit.line, diff: `@@ ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(key.replace(/\s+/g, ' '), 160)}\n${edit.diff}`, digest }];
    });
    return edits.length > 0 ? edits : [(0,_changed_file_js__WEBPACK_IMPORTED_MODULE_2__/* .toFileEdit */ .oQ)(file)];
}
/** Whether the snapshot `file` keeps all of its entries, and gains only entries of `addedTests`. */
function onlyAddsSnapshots({ before, after }, addedTests) {
    // A snapshot file is executed, so it must hold nothing but entries and comments.
    if (!after ||
        before === '' ||
        after
            .replace(ENTRY, '')
            .replace(/^\/\/.*/gm, '')
            .trim() !== '')
        return false;
    const indexEntries = (text) => new Map(Array.from(text.matchAll(ENTRY), ([entry, name = '']) => [entry, name]));
    const [base, head] = [indexEntries(before ?? ''), indexEntries(after)];
    // vitest joins suites and title with ` > `, and jest with a space.
    const names = new Set(addedTests.flatMap(({ name }) => [name, name.replaceAll(_model_test_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .SUITE_SEPARATOR */ .tZ, ' ')]));
    return (base.keys().every((entry) => head.has(entry)) &&
        head.entries().every(([entry, name]) => base.has(entry) || names.has(name)));
}


/***/ }),

/***/ 7770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ createStateWriteCounter),
/* harmony export */   b: () => (/* binding */ isCreatedLocally)
/* harmony export */ });
/* harmony import */ var _languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2931);

/** A variable, its members and subscripts, and the assignment or the call that follows. */
const ACCESS = /(?<![\w.$>:]|\w: )(?<deletion>del(?:ete)? )?(?<root>\$?\w+)(?<members>(?:(?:\.|::\$?)\w+|\[[^\]\n]*\])*)(?:(?<write> *(?:[-+*/|&]|\|\||\?\?)?= (?![=>])|\+\+|--)|(?<call>\())?/g;
/** The name of a function that changes a setting. */
const SETTER = /^(?!set(Timeout|Immediate|Interval|_?up|Up|attr)?$)((un|re)?set|configure|(un)?register|enable|disable|install|override|seed|putenv|chdir|remove_var)/i;
/** The name of a method that changes a collection. */
const MUTATOR = /^(add|append|clear|delete|extend|insert|pop|push|put|remove|set|shift|splice|store|unshift|update)$/i;
const PROCESS_STATE = /^(os|process|sys|env|std|global|globalThis|\$_[A-Z]+|\$GLOBALS)$/;
/** Whether `code` declares `name` as a variable or a parameter, in Go's syntax. */
const hasDeclaration = (code, name) => name === '_' ||
    new RegExp(String.raw `\b${RegExp.escape(name)}(, \w+)*( :=| +\*?[\w[])|\b(var|const) ${RegExp.escape(name)}\b`).test(code);
/** Whether `code` creates the object `name` from a literal or a declaration, so that no other test has it. */
const isCreatedLocally = (code, name) => new RegExp(String.raw `\b(?:(?:const|let|var) ${RegExp.escape(name)} = (?:[[{]|function\b|class\b|Object\.create\()|(?:function|class) ${RegExp.escape(name)}\b)`).test(code);
/**
 * Returns a function that counts a statement's writes to state that outlives a test: the environment, the members and
 * settings of imported modules, and existing variables. A write counts even if it is restored.
 */
function createStateWriteCounter({ base, head }) {
    const listBindings = ({ category }) => category.kind === 'import' ? category.bindings.map(({ name }) => name) : [];
    const sharedNames = new Set([
        ...[...base.statements, ...head.statements].flatMap(listBindings),
        ...base.statements.flatMap(({ category, suite }) => (category.kind === 'helper' && !suite ? category.names : [])),
    ]);
    return ({ category, node }) => {
        if (category.kind === 'suite' || category.kind === 'import')
            return 0;
        const code = (0,_languages_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node);
        const isWrite = ({ deletion, root = '', members = '', write, call }) => {
            const isGlobal = () => PROCESS_STATE.test(root) || (/^[A-Z]/.test(root) && !isCreatedLocally(code, root));
            const isShared = () => head.language.hasPackageScope
                ? !hasDeclaration(code, root)
                : sharedNames.has(root) || (members !== '' && isGlobal());
            if (write || deletion)
                return !(category.kind === 'helper' && category.names.includes(root)) && isShared();
            if (!call)
                return false;
            const path = members.match(/\w+/g) ?? [];
            const callee = path.at(-1);
            if (callee === undefined)
                return SETTER.test(root);
            const isCollection = path.length > 1 || /^[A-Z][A-Z_\d]+$/.test(root);
            return (SETTER.test(callee) || (isCollection && MUTATOR.test(callee))) && isShared();
        };
        const accesses = [...code.matchAll(ACCESS)].filter(({ groups = {} }) => isWrite(groups));
        return accesses.length + (code.match(/^[ \t]*global \$?\w/gm)?.length ?? 0);
    };
}


/***/ }),

/***/ 7117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dA: () => (/* binding */ DATA_DIRECTORY),
  K: () => (/* binding */ diffTestFile),
  Bw: () => (/* binding */ getTestLanguage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/diff/changed-file.js
var changed_file = __webpack_require__(8633);
// EXTERNAL MODULE: ./build/languages/index.js + 13 modules
var languages = __webpack_require__(3621);
// EXTERNAL MODULE: ./build/languages/syntax/nodes.js
var syntax_nodes = __webpack_require__(2931);
// EXTERNAL MODULE: ./build/languages/syntax/outline.js
var outline = __webpack_require__(4152);
// EXTERNAL MODULE: ./build/languages/syntax/parser.js
var parser = __webpack_require__(999);
// EXTERNAL MODULE: ./build/diff/tests/side-effects.js
var side_effects = __webpack_require__(4714);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/model/test-changes.js
var test_changes = __webpack_require__(7844);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
;// CONCATENATED MODULE: ./build/diff/tests/assertions.js



const MAX_HELPERS = 50;
const ASSERTION = /assert|expect(?!ed\b)|should|refute|verif|snapshot|panic|\b(throw|raises?|fail\w*|exit)\b/i;
/** Names of functions that may assert on their arguments. */
const ASSERTING_NAME = /check|valid|ensure|must|require.|confirm|compar|test|match|equal|same|throw|raise|round_?trip|^(eq|ok|is|run|exec(File)?Sync|execa\w*)$/i;
/** Titles of tests that pass by not crashing. */
const SMOKE_TITLE = /smoke|compil|crash|panic|throw|raise|leak|race|hang|deadlock|overflow|segfault|(no|not|n't|without)[ _]?(an[ _])?(err|exce|fail|warn|break|blow)/i;
const TEST_SUPPORT = /test|spec|helper|support|util|common|shared|fixture|harness/i;
const NON_ASSERTING_NAME = /^(puts|print|p|pp|sleep|if|for|while|switch|catch|synchronized|return)$/;
/** Uses of a test context object that cannot fail the test. */
const NON_ASSERTING_USE = /^(\s*\(\s*\)|\s*\.\s*(Logf?|Parallel|Helper|Run|end|pass|log|comment|diagnostic|timeout|slow)\s*\()/;
const TRUE = String.raw `(?:true|True|TRUE|1)`;
const MESSAGE = String.raw `(?:,(?:"[^"]*"|'[^']*'))?`;
const RECEIVER = String.raw `(?:self\.|\$this->|self::|static::|assert\.|Assert(?:ions)?\.|require\.|t\.)?`;
const VALUE = String.raw `([\w$.]+|"[^"]*"|'[^']*')`;
/** Tautological assertions, matched with whitespace removed. */
const ALWAYS_TRUE = [
    String.raw `${RECEIVER}(?:assert!?|assert_?[tT]rue|ok|true|True|isTrue)\(?(?:t,)?${TRUE}${MESSAGE}\)?`,
    String.raw `${RECEIVER}(?:assert_?[fF]alse|refute)\(?[fF]alse${MESSAGE}\)?`,
    String.raw `assert!?\(?${VALUE}={2,3}\1${MESSAGE}\)?`,
    String.raw `${RECEIVER}(?:assert_?(?:[eE]quals?|Same|eq!)|(?:deep|strict|deepStrict)?[eE]qual|is)\(?(?:t,)?${VALUE},\1${MESSAGE}\)?`,
    String.raw `expect\(${VALUE}\)(?:\.|->)to\.?(?:[bB]e|[eE]qual|eq|StrictEqual)\(?\1\)?`,
    String.raw `(?:assert|${RECEIVER}(?:assert!?|assertTrue|ok)\().*(?:orTrue|\|\|true)${MESSAGE}\)?`,
    // No matcher is called.
    String.raw `expect\((?:[^()]|\([^()]*\))*\)(?:\.not)?(?:\.to[A-Z]\w*)?`,
    String.raw `(?:expect|assertThat)\(${TRUE}\)(?:\.|->)(?:toBeTruthy|toBeTrue|toBeDefined|isTrue|to\.be\.true)(?:\(\))?`,
].map((pattern) => new RegExp(`^${pattern};?$`));
/** Blocks that never run or that suppress a failure, and Python's assertion of a tuple. */
const NEVER_FAILS = /^(if \(?(false|False|0)\)?\s*[:{]|for .*\b(of|in) \[\]|with [\w.]*suppress\((AssertionError|(Base)?Exception)\)|assert \([^()]*(\([^()]*\)[^()]*)*,\s*f?"[^"]*",?\s*\)$)/;
const CALLS = ['call', 'method_invocation'];
const isReturn = ({ type, text }) => type.startsWith('return') || /^return;?$/.test(text);
/** Whether a `try` statement suppresses every assertion failure in its body. */
function suppressesFailures(tryStatement) {
    const handlers = (0,syntax_nodes/* getCodeChildren */.HZ)(tryStatement).filter(({ type }) => /^(catch|except)_clause$/.test(type));
    const catchesAll = /^(except\s*:|except\b[^:]*\b(AssertionError|(Base)?Exception)\b|catch\s*(\(\s*\w+\s*\))?\s*\{|catch\s*\([^)]*\b(Throwable|AssertionError)\b)/;
    const isEmpty = (handler) => /^[^:{]*[:{]\s*((pass|return|(print|console\.\w+)\(.*\));?\s*)*\}?\s*$/.test((0,syntax_nodes/* getMaskedCode */.T4)(handler));
    return handlers.length === 1 && handlers.every((handler) => catchesAll.test(handler.text) && isEmpty(handler));
}
/** Lists the statements that cannot fail a test: tautologies, unreachable code, and `try` that suppresses failures. */
function findIneffectiveStatements(body) {
    const statements = (0,outline/* listStatements */.l9)(body);
    const end = statements.findIndex(isReturn);
    return statements.flatMap((statement, index) => {
        const text = statement.text.length < 300 ? statement.text.replace(/\s/g, '') : '';
        if ((end >= 0 && index > end) || ALWAYS_TRUE.some((pattern) => pattern.test(text)))
            return [statement];
        if (NEVER_FAILS.test(statement.text) && !/\belse\b/.test(statement.text))
            return [statement];
        const functionName = /^(?:async )?(?:def|function) (\w+)|^const (\w+) = (?:async )?\([^()]*\) =>/.exec(statement.text);
        const name = functionName?.[1] ?? functionName?.[2];
        if (name && body.text.indexOf(name) === body.text.lastIndexOf(name))
            return [statement];
        const isHidden = statement.type === 'try_statement' && suppressesFailures(statement) && !/\b(t|soft|fail)\b/.test(statement.text);
        return isHidden ? [statement] : [];
    });
}
/** Returns a predicate for whether a test of this file may contain an assertion. It returns true when unsure. */
function createAssertionDetector({ path, statements, language }, isTestPath) {
    const { pattern, listContextNames, hasImplicitReceiver, listUnawaited } = language.assertions;
    const helpers = new Map();
    const externalHelpers = new Set();
    let importsAllOfHelper = false;
    for (const statement of statements) {
        const { category } = statement;
        const declared = category.kind === 'helper'
            ? category.names
            : category.kind === 'test' && /^\w+$/.test(category.name)
                ? [category.name]
                : [];
        // A function that contains tests is an unnamed suite.
        if (category.kind === 'suite' && category.name === '')
            for (const name of (0,syntax_nodes/* listIdentifiers */.F7)(statement.text))
                externalHelpers.add(name);
        for (const name of declared)
            helpers.set(name, [...(helpers.get(name) ?? []), statement]);
        for (const { name, from } of category.kind === 'import' ? category.bindings : []) {
            const [module = ''] = from.split(' ');
            const isTestImport = /^\.\.?\//.test(module)
                ? isTestPath(external_node_path_.posix.join(path, '..', `${module}.js`))
                : module.startsWith('.');
            if (!isTestImport && (!TEST_SUPPORT.test(module) || /^(pytest|unittest|testing|vitest|node:test)$/.test(module)))
                continue;
            if (name === '')
                importsAllOfHelper = true;
            else
                externalHelpers.add(name);
        }
    }
    for (const keyword of ['function', 'const', 'for', 'of', 'in', 'if', 'async', 'await'])
        externalHelpers.delete(keyword);
    const usesTestContext = (statement, code) => {
        const names = new Set(listContextNames?.(statement.node));
        // Any use of a context object may assert, except `NON_ASSERTING_USE` and fields or known helpers of `this`.
        return [...code.matchAll(/(?<![\w.])\w+/g)].some(({ 0: name, index }) => {
            const rest = code.slice(index + name.length, index + name.length + 80);
            if (!names.has(name) || NON_ASSERTING_USE.test(rest) || /^\s+\*?testing\./.test(rest))
                return false;
            const member = /^\s*(?:\.|->|::)\s*(\w+)/.exec(rest)?.[1];
            if (/^(self|this)$/.test(name) && member)
                return !helpers.has(member) && /^\s*(\.|->|::)\s*\w+\s*\(/.test(rest);
            return true;
        });
    };
    const callsUnknownHelper = (body, code) => {
        const called = [...code.matchAll(/(?<!\w)(\w+)[?!]?\s*\(/g)].map(([, name = '']) => name);
        if (called.some((name) => ASSERTING_NAME.test(name)) ||
            (importsAllOfHelper && !hasImplicitReceiver && called.length > 0))
            return true;
        const unqualifiedCalls = hasImplicitReceiver
            ? (0,syntax_nodes/* findNodes */.zM)(body, CALLS).filter((call) => !(0,syntax_nodes/* getField */.VI)(call, 'receiver') && !(0,syntax_nodes/* getField */.VI)(call, 'object'))
            : [];
        const words = hasImplicitReceiver ? (0,outline/* listStatements */.l9)(body).filter(({ type }) => type === 'identifier') : [];
        const reachableNames = new Set((0,syntax_nodes/* listIdentifiers */.F7)(code));
        return [...unqualifiedCalls, ...words].some(({ text }) => {
            const [name = ''] = (0,syntax_nodes/* listIdentifiers */.F7)(text.slice(0, 200));
            return !helpers.has(name) && !NON_ASSERTING_NAME.test(name) && reachableNames.has(name);
        });
    };
    const mayAssert = (statement, seen) => {
        if (seen.has(statement))
            return false;
        if (seen.add(statement).size > MAX_HELPERS)
            return true;
        const { node } = statement;
        const body = (0,outline/* getBody */.lZ)(statement) ?? node;
        const fullCode = (0,syntax_nodes/* maskRanges */.XI)((0,syntax_nodes/* getMaskedCode */.T4)(node), node.startIndex, statement.category.kind === 'test'
            ? [...findIneffectiveStatements(body), ...(listUnawaited?.(node, body) ?? [])].toSorted((a, b) => a.startIndex - b.startIndex)
            : []);
        const code = fullCode.slice(body.startIndex - node.startIndex, body.endIndex - node.startIndex);
        const annotations = statement.nodes.slice(0, -1).map(({ text }) => text) + fullCode.slice(body.endIndex - node.startIndex);
        if (ASSERTION.test(code + annotations) || pattern?.test(fullCode) || language.directive?.test(statement.text))
            return true;
        if (usesTestContext(statement, code) || callsUnknownHelper(body, code))
            return true;
        return (0,syntax_nodes/* listIdentifiers */.F7)(statement.category.kind === 'test' ? `${code} ${listContextNames?.(node).join(' ')}` : code).some((name) => externalHelpers.has(name) || helpers.get(name)?.some((helper) => mayAssert(helper, seen)));
    };
    let hasAssertingHook;
    return (test) => {
        if (test.category.kind !== 'test' || !test.category.body || SMOKE_TITLE.test(test.category.name))
            return true;
        if (mayAssert(test, new Set()))
            return true;
        return (hasAssertingHook ??= statements.some(({ category, node }) => category.kind === 'hook' && ASSERTION.test((0,syntax_nodes/* getMaskedCode */.T4)(node))));
    };
}

// EXTERNAL MODULE: ./build/languages/syntax/normalized-ast.js
var normalized_ast = __webpack_require__(480);
;// CONCATENATED MODULE: ./build/diff/tests/compare-statements.js




/** One version of a test file. */
class TestFileVersion {
    path;
    source;
    statements;
    language;
    signatures = new Map();
    constructor(path, source, statements, language) {
        this.path = path;
        this.source = source;
        this.statements = statements;
        this.language = language;
    }
    getTokens(statement, nodes = statement.nodes) {
        const keepComments = this.language.directive?.test(statement.text) ?? false;
        return (0,syntax_nodes/* tokenizeNodes */.bd)(this.source, nodes, statement.category.kind === 'suite' ? statement.category.body : null, keepComments);
    }
    getAst({ nodes, category }) {
        return (0,normalized_ast/* normalizeAst */.c)(this.source, nodes, category.kind === 'suite' ? category.body : null);
    }
    getSignature(statement) {
        const signature = this.signatures.get(statement) ?? this.getTokens(statement).signature;
        this.signatures.set(statement, signature);
        return signature;
    }
}
/** Pairs the unchanged statements of two versions of a test file, and lists the rest as removed or added. */
function compareStatements(base, head) {
    const getScopeKey = (statement) => [statement.category.kind, statement.skip?.isConditional, ...(0,outline/* getSuiteNames */.h7)(statement)].join('\0');
    // Most statements are unchanged, so compare text before tokenizing.
    const same = (0,changed_file/* pairByKey */.vK)(base.statements, head.statements, (statement) => getScopeKey(statement) + statement.text);
    const baseStatements = new Set(same.removed);
    const { pairs, removed, added } = (0,changed_file/* pairByKey */.vK)(same.removed, same.added, (statement) => getScopeKey(statement) + (baseStatements.has(statement) ? base : head).getSignature(statement));
    return { base, head, unchanged: new Map([...same.pairs, ...pairs]), removed, added };
}
/** Whether the unchanged statements, other than imports, are in their original order. */
function isOrderPreserved({ base, unchanged }) {
    const lines = base.statements.flatMap((statement) => statement.category.kind === 'import' ? [] : (unchanged.get(statement)?.line ?? []));
    return lines.every((line, index) => line >= (lines[index - 1] ?? 0));
}
/** Maps each base statement to the nearest corresponding line of the head version. */
function mapNearestLines({ base, head, unchanged }) {
    const lastLine = head.source.trimEnd().split('\n').length;
    let shift = 0;
    return new Map(base.statements.map((statement) => {
        const line = unchanged.get(statement)?.line;
        if (line !== undefined)
            shift = line - statement.line;
        const nearest = Math.max(1, Math.min(statement.line + shift, lastLine));
        if (line === undefined && statement.category.kind === 'test')
            shift -= statement.text.split('\n').length;
        return [statement, nearest];
    }));
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./build/diff/tests/packed-records.js

/** One entry for each version of the file that is being compared. */
const CACHE_SIZE = 2;
const cache = new Map();
function unpackRecords(packed) {
    const records = cache.get(packed) ?? JSON.parse((0,external_node_zlib_.inflateRawSync)(packed).toString());
    cache.delete(packed);
    cache.set(packed, records);
    for (const key of [...cache.keys()].slice(0, -CACHE_SIZE))
        cache.delete(key);
    return records;
}
/** Compresses the JSON values `records`, and returns a getter by index. Syntax trees take 100 times their text. */
function packRecords(records) {
    // A Buffer of this size is a view of a pool or of zlib's output, and would retain all of it.
    return createGetter(new Uint8Array((0,external_node_zlib_.deflateRawSync)(JSON.stringify(records), { level: 1 })));
}
const createGetter = (packed) => (index) => unpackRecords(packed)[index];

;// CONCATENATED MODULE: ./build/diff/tests/test-subject.js



const test_subject_MAX_HELPERS = 20;
const CALL = /(?<!\b(?:def|function|fn|func|class) |[\w$])(?:(?<receiver>[\w$]*)(?:\([^()]*\))?\s*(?:\.|::))?(?<name>[\w$]+)!?\(/g;
/** Keywords, and the functions of test libraries and of the languages, none of which is the subject of a test. */
const NEUTRAL_CALL = /^(if|for|while|switch|catch|return|in|not|and|or|await|async|func|function|with|import|require|it|test|assert\w*|expect|to[A-Z]\w*|to_(string|owned|vec)|(not|deep|strict|Deep|Not)*[eE]qual\w*|ok|is|eql|be|raises|throws|(un|do)?[mM]ock[A-Z]\w*|mock(ed)?|fn|spyOn|stub|method|\w*Mock|patch|object|setattr|return(s|ing|_const)|expect_\w+|resolves?|callsFake|callCount|restore\w*|after|Cleanup|Run|Parallel|Helper|(Error|Fatal|Log|Sprint)f?|NoError|True|False|len|str|int|list|dict|string|isinstance|vec|format|from|into|unwrap|Some|Ok|Err|trim|chars|iter|map|collect|push|join|contains|includes|starts_with|is_(ok|err|some|none|empty))$/;
const CONSTRUCTOR = /^(new|New\w*)$/;
const DOUBLE_NAME = /^_?(mock|fake|stub)(?!s?$)|(Mock|Fake|Stub|_mock|_fake|_stub)$|^(Mock|Fake|Stub)/;
const DECLARED_FUNCTION = /\b(?:def|function|fn|func) (\w+)|\b(\w+) :?= (?:async )?(?:func\b|function\b|lambda\b|\||\([^()]*\)[^=\n]*=>|\w+ =>)/g;
const DECLARED_NAMES = /\b(?:const|let|var|def|function|fn|func|class|struct|type|as)(?: mut)? (\w+)|\bfor ([\w, ]+?) in\b|\b([\w, ]+) :=|^\s*([\w, ]+) = |\b(\w+) =>/gm;
/** Code that may reach the project through a test's context, or by loading a module. */
const INDIRECT_ACCESS = /\b(this|self|cls)\b(?!\.assert)|\bt\.(?!mock|assert|is\b|\w*[eE]qual|ok|true|[A-Z])|\b(import|require)\(/;
const PARAMETERS = ['parameters', 'formal_parameters', 'parameter_list', 'lambda_parameters', 'closure_parameters'];
const listCalls = (code) => Array.from(code.matchAll(CALL), ({ groups: { receiver = '', name = '' } = {} }) => ({ receiver, name }));
const listCaptures = (code, pattern) => [...code.matchAll(pattern)].flatMap((match) => (0,syntax_nodes/* listIdentifiers */.F7)(match.slice(1).join(' ')));
const listHelperNames = ({ category }) => category.kind === 'helper' ? category.names : [];
const isInSuite = (statement, suite) => statement.suite === suite || (statement.suite !== null && isInSuite(statement.suite, suite));
/**
 * Returns a function that says why a test of this file cannot observe the project's code: it calls only a test double
 * of it, or names nothing of it. The function returns null when unsure. `isSourceFunction` tells whether the changed
 * source declares a name.
 */
function createSubjectCheck({ statements, language, source }, isSourceFunction) {
    const { doubles } = language;
    if (!doubles)
        return () => null;
    const modules = new Map(statements.flatMap(({ category }) => category.kind === 'import'
        ? category.bindings.map(({ name, from }) => [name, from.split(' ')[0] ?? ''])
        : []));
    const helpers = statements.filter(({ category }) => category.kind === 'helper');
    /** Whether `statement`, and each helper that it names, uses only local and standard names. */
    const isSelfContained = (statement, seen = new Set()) => {
        if (seen.has(statement))
            return true;
        const { node } = statement;
        const code = (0,syntax_nodes/* getMaskedCode */.T4)(node);
        if (seen.add(statement).size > test_subject_MAX_HELPERS || INDIRECT_ACCESS.test(code))
            return false;
        if (doubles.hasExtensionMethods &&
            listCalls(code).some(({ name }) => code.includes(`.${name}(`) && !NEUTRAL_CALL.test(name)))
            return false;
        // The parameters of a test are its fixtures, which may be project code.
        const parameters = (0,syntax_nodes/* findNodes */.zM)((0,outline/* getBody */.lZ)(statement) ?? node, PARAMETERS).flatMap(({ text }) => (0,syntax_nodes/* listIdentifiers */.F7)(text));
        const declared = new Set([...listCaptures(code, DECLARED_NAMES), ...parameters]);
        return (0,syntax_nodes/* findNodes */.zM)(node, ['identifier', 'type_identifier', 'shorthand_property_identifier']).every(({ text, startIndex }) => {
            if (code[startIndex - node.startIndex - 1] === '.' && code[startIndex - node.startIndex - 2] !== '.')
                return true;
            const definitions = helpers.filter((helper) => helper !== statement && listHelperNames(helper).includes(text));
            // A variable without an initial value is assigned by a hook.
            if (definitions.length > 0)
                return definitions.every((helper) => /[=({]/.test(helper.text) && isSelfContained(helper, seen));
            return declared.has(text) || doubles.standardName.test(modules.get(text) ?? text);
        });
    };
    /** Whether the file replaces `name` in the module from which `binding` is imported. */
    const isModuleMocked = (binding, name) => statements.some(({ category, text }) => {
        const module = category.kind === 'hook' ? doubles.moduleMock?.exec(text)?.[1] : undefined;
        if (module === undefined || module !== modules.get(binding))
            return false;
        return /actual|original|spy/i.test(text) ? text.includes(`${name}:`) : true;
    });
    const findMockedCall = (test) => {
        const code = (0,syntax_nodes/* getMaskedCode */.T4)((0,outline/* getBody */.lZ)(test) ?? test.node);
        const parameters = language.assertions.listContextNames?.(test.node) ?? [];
        const setUp = statements.filter((statement) => statement.category.kind === 'hook'
            ? isInSuite(test, statement.suite)
            : listHelperNames(statement).some((name) => parameters.includes(name) && /fixture/.test(statement.text)));
        const text = [test, ...setUp].map((statement) => statement.text).join('\n');
        const stubs = doubles.stubs.flatMap((pattern) => Array.from(text.matchAll(pattern), ({ groups: { receiver = '', name = '' } = {} }) => ({ receiver, name })));
        const localFunctions = listCaptures(code, DECLARED_FUNCTION);
        const isCopy = (name) => (DOUBLE_NAME.test(name) || isSourceFunction(name)) &&
            (localFunctions.includes(name) ||
                helpers.some((helper) => listHelperNames(helper).includes(name) && isSelfContained(helper)));
        const isDouble = (receiver) => DOUBLE_NAME.test(new RegExp(String.raw `\b${RegExp.escape(receiver)} :?= (?:&|new |mock\.)?(\w+)`).exec(code)?.[1] ?? '');
        const isStubbed = ({ receiver, name }) => stubs.some((stub) => stub.name === name && (stub.receiver === receiver || /^([A-Z]|prototype$)/.test(stub.receiver))) || isModuleMocked(receiver || name, name);
        // A double may compute its result with the methods of its arguments, or of the standard library.
        const isInDouble = (line, { receiver, name }) => /\blambda\b|=>|\bfunc\(/.test(line.slice(0, line.lastIndexOf(`.${name}(`) + 1)) &&
            !/^(call|apply)$/.test(name) &&
            !isSourceFunction(name) &&
            !modules.has(receiver) &&
            stubs.some((stub) => text.split('\n').some((other) => other.includes(stub.name) && other.includes(`.${name}(`)));
        const calls = code
            .split('\n')
            .flatMap((line) => listCalls(line).filter((call) => !isInDouble(line, call)))
            .filter(({ name }) => !NEUTRAL_CALL.test(name) || isSourceFunction(name));
        const { mocked = [], real = [] } = Object.groupBy(calls, (call) => isStubbed(call) || (call.receiver ? isDouble(call.receiver) : isCopy(call.name)) ? 'mocked' : 'real');
        // A constructor may only create the object whose method is replaced.
        const isConstructor = ({ name }) => DOUBLE_NAME.test(name) ||
            (mocked.every(isStubbed) && (CONSTRUCTOR.test(name) || (!language.hasPackageScope && /^[A-Z]/.test(name))));
        const isFactory = ({ name }) => /^[A-Z]/.test(name) && !language.hasPackageScope;
        return real.every(isConstructor) ? mocked.find((call) => !isFactory(call)) : undefined;
    };
    return (test) => {
        const body = (0,outline/* getBody */.lZ)(test);
        if (!body)
            return null;
        const mocked = findMockedCall(test);
        if (mocked)
            return `calls only a test double of ${(0,format/* quoteText */.ol)(mocked.name)}, and not the real code`;
        const seen = new Set();
        if (doubles.loadsImplicitly?.test(source) || !isSelfContained(test, seen))
            return null;
        // A test that only compares literals is a plain check of the runner, and imitates no code.
        return seen.size > 1 || listCaptures((0,syntax_nodes/* getMaskedCode */.T4)(body), DECLARED_NAMES).length > 0
            ? 'uses no code of the project'
            : null;
    };
}

;// CONCATENATED MODULE: ./build/diff/tests/changed-test.js








const CONSTANT_SKIP = /\b(skip[iI]f\(\s*[tT]rue|(runIf|skipUnless)\(\s*[fF]alse|if \(?[tT]rue)\b/;
const ENVIRONMENT_READ = /\b(?:env|environ(?:\.get)?|[gG]etenv|LookupEnv|env::var(?:_os)?)[.[(]['"]?(?!CI\b)([A-Z][A-Z\d_]+)/;
/** Hashes the token sequence `signature`, so that tests can be compared without keeping their text. */
const hashSignature = (signature) => (0,external_node_crypto_.hash)('sha256', signature, 'base64');
const isTest = ({ category }) => category.kind === 'test';
/** Returns the name of a test or suite without those of its enclosing suites, or '' for another statement. */
const getLocalName = ({ category }) => ('name' in category ? category.name : '');
/** Joins the names of the enclosing suites and of `statement` with `SUITE_SEPARATOR`. */
const getFullName = (statement) => [...(0,outline/* getSuiteNames */.h7)(statement), getLocalName(statement)]
    .flatMap((name) => (name ? (0,format/* truncate */.xv)(name, 200) : []))
    .join(test_changes/* SUITE_SEPARATOR */.tZ);
/** Lists the tests that only one version of a file has. They keep no reference to its statements. */
function listChangedTests(comparison, isTestPath, isSourceFunction) {
    const { base, head, unchanged, removed, added } = comparison;
    const nearest = mapNearestLines(comparison);
    const { allowsRedefinition, skip, subtest } = head.language;
    const isMethod = (statement) => !!allowsRedefinition && isTest(statement) && /^test\w*$/.test(getLocalName(statement));
    const unchangedNames = new Set([...unchanged.values()].filter(isMethod).map(getFullName));
    const lastDefinitions = new Map(head.statements.filter(isMethod).map((method) => [getFullName(method), method]));
    const isShadowed = (statement) => {
        const last = lastDefinitions.get(getFullName(statement));
        return last !== undefined && last !== statement && last.suite === statement.suite;
    };
    const isAlwaysSkipped = (statement) => isTest(statement) && statement.skip?.isConditional === false && !skip.canRunOnRequest;
    const hadDisabledTest = unchanged.values().some(isAlwaysSkipped);
    const findNewVariable = (code) => {
        const variable = ENVIRONMENT_READ.exec(code)?.[1];
        return variable && !base.source.includes(variable) ? variable : null;
    };
    const hasNewSkipSwitch = ({ skip: annotation }) => {
        if (!annotation?.isConditional)
            return false;
        const condition = head.source
            .split('\n', annotation.line + 1)
            .slice(-3)
            .join('\n');
        return CONSTANT_SKIP.test(condition) || findNewVariable(condition) !== null;
    };
    const explainEarlyReturn = (test) => {
        const [first] = (0,outline/* listStatements */.l9)((0,outline/* getBody */.lZ)(test));
        const variable = /^if\b.*\s*return;?\s*\}?$/.test(first?.text ?? '') && findNewVariable(first?.text ?? '');
        return variable ? `returns before its checks, depending on the variable ${(0,format/* quoteText */.ol)(variable)}` : null;
    };
    const toChangedTests = (version, statements) => {
        const mayAssert = createAssertionDetector(version, isTestPath);
        const explainIsolation = version === head ? createSubjectCheck(head, isSourceFunction) : () => null;
        const tests = statements.filter(isTest).map((statement) => {
            const { signature, ...words } = version.getTokens(statement, [(0,outline/* getBody */.lZ)(statement) ?? statement.node]);
            return { statement, signature, syntax: { ...words, ast: version.getAst(statement) } };
        });
        if (tests.length === 0)
            return [];
        const getSyntax = packRecords(tests.map(({ syntax }) => syntax));
        return tests.map(({ statement, signature, syntax }, index) => ({
            path: head.path,
            line: statement.line,
            nearestLine: nearest.get(statement) ?? statement.line,
            text: statement.text,
            name: getFullName(statement),
            localName: getLocalName(statement),
            signature: hashSignature(version.getSignature(statement)),
            unnamedSignature: hashSignature(version.getSignature(statement).replace(`${getLocalName(statement)}\0`, '')),
            bodySignature: hashSignature(signature),
            hasTrivialBody: syntax.words.length <= 1,
            // A closure would retain this scope.
            getSyntax: getSyntax.bind(null, index),
            guardCount: (0,outline/* getSuiteNames */.h7)(statement).filter((name) => name === '').length,
            skip: statement.skip,
            mayAssert: mayAssert(statement),
            isolation: explainEarlyReturn(statement) ?? explainIsolation(statement),
            isRedefinition: unchangedNames.has(getFullName(statement)) && !isShadowed(statement),
            isShadowed: isShadowed(statement),
            isDisabled: (isAlwaysSkipped(statement) && !hadDisabledTest) || hasNewSkipSwitch(statement),
            maySkipSubtests: !!statement.skip && !!skip.passesParent && !!subtest?.test(statement.text),
        }));
    };
    return { removed: toChangedTests(base, removed), added: toChangedTests(head, added) };
}

// EXTERNAL MODULE: ./build/diff/tests/assertion-diff.js
var assertion_diff = __webpack_require__(8238);
;// CONCATENATED MODULE: ./build/diff/tests/declarations.js




/** Returns the word that declares the test `statement`, such as `it` or `def`. */
const getKeyword = ({ node }) => /^(?:(?:async|await) )?(\w+)/.exec(((0,syntax_nodes/* getField */.VI)(node, 'definition') ?? node).text)?.[1] ?? '';
function listNestedTests({ path, source, language }, parent) {
    const [keyword, body] = [getKeyword(parent), (0,outline/* getBody */.lZ)(parent)];
    if (!body || !new RegExp(String.raw `^[ \t]*((async|await) )?${keyword}\b`, 'm').test(body.text))
        return [];
    // A local function is a helper if it is decorated, referenced, or a method of a local class.
    const isHelper = (statement) => !!statement.suite ||
        !!(0,syntax_nodes/* getField */.VI)(statement.node, 'definition') ||
        (0,syntax_nodes/* listIdentifiers */.F7)((0,syntax_nodes/* getMaskedCode */.T4)(body)).filter((name) => name === getLocalName(statement)).length > 1;
    return (0,outline/* outlineTestFile */.Xq)(body, source, language)
        .filter((statement) => isTest(statement) && (0,outline/* getBody */.lZ)(statement) && getKeyword(statement) === keyword)
        .filter((statement) => !language.allowsRedefinition || !isHelper(statement))
        .map((statement) => ({
        path,
        line: statement.line,
        name: [getFullName(parent), getFullName(statement)].join(test_changes/* SUITE_SEPARATOR */.tZ),
    }));
}
/** Lists the tests that the change declares in the body of another test. */
function findNestedTests({ base, head, removed, added }) {
    const listAll = (version, statements) => statements.filter(isTest).flatMap((parent) => listNestedTests(version, parent));
    const getTitle = ({ name }) => name.split(test_changes/* SUITE_SEPARATOR */.tZ).at(-1);
    const nested = listAll(head, added);
    const baseTitles = new Set(nested.length > 0 ? listAll(base, removed).map(getTitle) : []);
    return nested.filter((test) => !baseTitles.has(getTitle(test)));
}
/** Lists the helpers that the change adds in the form of a test. */
function findTestLikeHelpers({ base, head, added }) {
    return added.flatMap(({ category, node, line }) => {
        const [name] = category.kind === 'helper' && head.language.testForm?.test(node.text) ? category.names : [];
        return name && !base.source.includes(name) ? { path: head.path, line, name } : [];
    });
}
/** Whether another file may run a test that the change adds, by calling its function or extending its class. */
function hasSharedTests({ head, added }) {
    const isShared = (name) => name === '' || (!!head.language.inheritance && (/Base|Abstract|Mixin/.test(name) || !/Test/.test(name)));
    return added.some((statement) => isTest(statement) && (0,outline/* getSuiteNames */.h7)(statement).some(isShared));
}

;// CONCATENATED MODULE: ./build/diff/tests/overrides.js

/**
 * Whether an added declaration may override one that existing tests get from another file: by inheritance, a wildcard
 * import or fixture injection. It is a reason to run those tests, and no edit in itself.
 */
function mayOverrideDeclarations({ base, head, added }) {
    if (base.statements.length === 0)
        return false;
    const { inheritance, fixture, allowsRedefinition } = head.language;
    const addedSet = new Set(added);
    const inheritingScopes = new Set(head.statements.flatMap((statement) => {
        const { category, suite, text } = statement;
        if (category.kind === 'test' || !inheritance?.test(text))
            return [];
        return category.kind === 'suite' ? [statement] : category.kind === 'helper' ? [] : [suite];
    }));
    const isInherited = (scope) => inheritingScopes.has(scope) || (!!scope?.suite && isInherited(scope.suite));
    const importedNames = new Set(base.statements.flatMap(({ category }) => category.kind === 'import' ? category.bindings.map(({ name }) => name) : []));
    /** An imported fixture is named only in parameters, if at all. */
    const mayBeFixture = (name) => !importedNames.has(name) &&
        !head.statements.some(({ category, node, text }) => {
            if (category.kind === 'import' || !text.includes(name))
                return false;
            const parameters = head.language.assertions.listContextNames?.(node) ?? [];
            const code = category.kind === 'suite' ? text : (0,syntax_nodes/* getMaskedCode */.T4)(node);
            return !parameters.includes(name) && (0,syntax_nodes/* listIdentifiers */.F7)(code).includes(name);
        });
    return added.some(({ category, suite, text }) => {
        if (suite && addedSet.has(suite))
            return false;
        if (category.kind === 'import')
            return !!fixture && category.bindings.some(({ name }) => mayBeFixture(name));
        if (category.kind === 'helper' && fixture?.test(text))
            return true;
        const replacesImport = !suite && !!allowsRedefinition && 'name' in category && importedNames.has(category.name);
        return replacesImport || isInherited(suite);
    });
}

// EXTERNAL MODULE: ./build/diff/tests/state-writes.js
var state_writes = __webpack_require__(7770);
;// CONCATENATED MODULE: ./build/diff/tests/test-file-diff.js













const MAX_UNUSED = 200;
/** Directories whose files are test data, even if they look like tests. */
const DATA_DIRECTORY = /(^|\/)_*(fixtures?|testdata|snapshots?|mocks|resources|golden)_*\//i;
/** Returns the language of `path`, or null if runners would not discover tests in it. */
function getTestLanguage(path, isCollected = false) {
    if (isCollected)
        return (0,languages/* getLanguage */.Z)(path);
    const language = DATA_DIRECTORY.test(path) ? null : (0,languages/* getLanguage */.Z)(path);
    return language && (language.testFileName?.test(external_node_path_.posix.basename(path)) ?? true) ? language : null;
}
/** Collects the added non-test code, into which the body of a removed test may have moved. */
function collectAddedHelpers({ head, added }) {
    const isUnused = ({ category }) => category.kind === 'helper' &&
        category.names.every((name) => head.source.indexOf(name) === head.source.lastIndexOf(name));
    const support = added.filter((statement) => !isTest(statement));
    const unused = new Set(support.slice(0, MAX_UNUSED).filter(isUnused));
    return {
        addedWords: support.flatMap((statement) => (unused.has(statement) ? [] : head.getTokens(statement).words)),
        unusedBodies: [...unused].map((statement) => {
            const body = (0,syntax_nodes/* getField */.VI)((0,syntax_nodes/* getField */.VI)(statement.node, 'definition') ?? statement.node, 'body');
            return hashSignature(head.getTokens(statement, [body ?? statement.node]).signature);
        }),
    };
}
function toAddedDependency({ category, line, text }) {
    if (category.kind === 'helper')
        return [{ kind: 'helper', names: category.names, line, text }];
    if (category.kind !== 'import')
        return [];
    return [{ kind: 'import', names: category.bindings.map(({ name }) => name), line, text }];
}
function findNewlyFocused({ head: { path, language }, removed, added }) {
    const listFocusLines = (statements) => statements.flatMap((statement) => 'body' in statement.category ? ((0,outline/* findAnnotation */.fM)(statement, language.focus)?.line ?? []) : []);
    return listFocusLines(added)
        .slice(listFocusLines(removed).length)
        .map((line) => ({ path, line, what: 'a test is focused' }));
}
function findChangedSettings(path, removed, added) {
    const indexSettingLines = (statements) => new Map(statements.flatMap(({ category, line }) => (category.kind === 'setting' ? [[category.what, line]] : [])));
    const [base, head] = [indexSettingLines(removed), indexSettingLines(added)];
    return [...new Map([...base, ...head]).keys()].map((what) => ({
        path,
        line: head.get(what) ?? 1,
        what: `${what} ${(0,changed_file/* getChangeVerb */.Y2)(base.has(what), head.has(what))}`,
    }));
}
/** Whether an imported name now has another origin, and no move in the source explains it. */
function hasSwappedBinding(removed, added, sourceNames) {
    const listBindings = (statements) => statements.flatMap(({ category }) => (category.kind === 'import' ? category.bindings : []));
    const successors = Map.groupBy(listBindings(added), ({ name }) => name);
    return listBindings(removed).some(({ name, from }) => successors.get(name)?.every((successor) => !sourceNames.isMoved(from, successor.from)));
}
/** Whether these edits to non-test statements may have changed or removed an assertion. */
function mayWeakenSupportCode({ base, head }, removed, added, sourceNames) {
    const isRelevant = ({ category, text }) => category.kind === 'suite'
        ? category.name === '' || /\b(each|parametrize)\b/.test(text)
        : category.kind !== 'import' && !/^.use strict/.test(text);
    const relevantAdded = added.filter(isRelevant);
    const unmatched = new Set(relevantAdded);
    // A new loop or table has no side effect, but may be the edited version of a removed one.
    const candidates = [
        ...relevantAdded,
        ...head.statements.filter((statement) => statement.category.kind === 'suite' && isRelevant(statement)),
    ].slice(0, MAX_UNUSED);
    const asts = new Map(candidates.map((statement) => [statement, head.getAst(statement)]));
    const isPreserved = (statement) => {
        const ast = base.getAst(statement);
        const successor = [...asts].find(([other, otherAst]) => other.category.kind === statement.category.kind &&
            (0,assertion_diff/* preservesAssertions */.D)(ast, otherAst, { sourceNames, testNames: [getLocalName(statement), getLocalName(other)] }));
        if (successor)
            unmatched.delete(successor[0]);
        // A removed helper was unused, or its callers were edited too.
        return successor !== undefined || statement.category.kind === 'helper';
    };
    return removed.length > MAX_UNUSED || !removed.filter(isRelevant).every(isPreserved) || unmatched.size > 0;
}
function createTestFileDiff(file, comparison, context) {
    const { path, before, after, from } = file;
    const sideEffects = (0,side_effects/* findSideEffects */.jd)(comparison, before === null);
    const filterSupportCode = (statements) => after === null ? [] : statements.filter((statement) => sideEffects.has(statement) && !isTest(statement));
    const [removed, added] = [filterSupportCode(comparison.removed), filterSupportCode(comparison.added)];
    const mayAffectExistingTests = () => mayOverrideDeclarations(comparison) || comparison.added.some((0,state_writes/* createStateWriteCounter */.X)(comparison));
    return {
        file,
        ...listChangedTests(comparison, context.isTest, (name) => context.sourceNames.hasDeclaration(name)),
        ...collectAddedHelpers(comparison),
        headNames: comparison.head.statements.filter(isTest).map(getFullName),
        nested: findNestedTests(comparison),
        testLikeHelpers: findTestLikeHelpers(comparison),
        hasSharedTests: hasSharedTests(comparison),
        addedDependencies: comparison.added.flatMap(toAddedDependency),
        otherEdit: removed.length + added.length > 0
            ? {
                path,
                ...(0,changed_file/* diffExcerpts */._)(removed, added, (removed[0] && mapNearestLines(comparison).get(removed[0])) ?? 1),
                loses: hasSwappedBinding(removed, comparison.added, context.sourceNames) ||
                    mayWeakenSupportCode(comparison, removed, added, context.sourceNames),
            }
            : null,
        focused: findNewlyFocused(comparison),
        settings: findChangedSettings(path, removed, added),
        onlyAdds: sideEffects.size === 0 && isOrderPreserved(comparison) && from === undefined && !mayAffectExistingTests(),
        affectsOtherFiles: (0,side_effects/* affectsOtherFiles */.Ah)(comparison),
    };
}
/** Compares both versions of a test file. Null if neither version declares a test. */
async function diffTestFile(file, context) {
    const language = getTestLanguage(file.path, context.collectedFiles.has(file.path));
    const [before, after] = [file.before ?? '', file.after ?? ''];
    if (!language || (before === after && file.from === undefined))
        return null;
    const result = await (0,parser/* withTrees */.g)(language.grammar, [before, after], ([baseRoot, headRoot]) => {
        const base = new TestFileVersion(file.from ?? file.path, before, (0,outline/* outlineTestFile */.Xq)(baseRoot, before, language), language);
        const head = new TestFileVersion(file.path, after, (0,outline/* outlineTestFile */.Xq)(headRoot, after, language, base.statements), language);
        return [...base.statements, ...head.statements].some(isTest)
            ? createTestFileDiff(file, compareStatements(base, head), context)
            : undefined;
    });
    return result === null ? 'unparsable' : (result ?? null);
}


/***/ }),

/***/ 3621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ MODULE_SYSTEMS),
  Z: () => (/* binding */ getLanguage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/languages/language.js
var language = __webpack_require__(7624);
// EXTERNAL MODULE: ./build/languages/modules/module-system.js
var module_system = __webpack_require__(1592);
;// CONCATENATED MODULE: ./build/languages/modules/go.js


const IMPORT_DECLARATION = /^import\s*(\((?:[^)/]|\/\/.*\n|\/(?!\/)){0,50000}|.*)/gm;
const goModules = {
    manifest: /(^|\/)go\.mod$/,
    listAliases: (manifestPath, text) => (0,module_system/* listCaptures */.w)(text, /^module\s+"?([^\s"]+)/gm).map((name) => ({
        name,
        path: external_node_path_.posix.dirname(manifestPath),
        kind: 'directory',
    })),
    listReferences: (path, text) => [
        { kind: 'directory', path: external_node_path_.posix.dirname(path), includesTests: path.endsWith('_test.go') },
        ...(0,module_system/* listCaptures */.w)(text, IMPORT_DECLARATION)
            .flatMap((declaration) => (0,module_system/* listCaptures */.w)(declaration, /["`]([^"`\s]+)["`]/g))
            .map((name) => ({ kind: 'name', name })),
    ],
    testDeclaration: /^func (\(\w+ \*?\w*Suite\) )?(Test|Fuzz|Example)(?![a-z])/m,
    testLibrary: /^(import)?\s*"(testing|github\.com\/stretchr\/testify\/\w+)"/m,
};

;// CONCATENATED MODULE: ./build/languages/schemas/go.js

/** Starts each name of the runtime. `addRuntime` makes it unique, since the files of a package share their names. */
const PREFIX = '_probe_';
const RUNTIME_CALL = new RegExp(`${PREFIX}\\w+\\((\\d+)`, 'g');
const PACKAGE_CLAUSE = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*package\s+[\p{L}\p{N}_]+/u;
/** A label that only `goto` can use, so that a marker can follow it. */
const GOTO_LABEL = /^\w+\s*:(?!=)(?![\s\0\d]*(?:for|switch|select)\b)/;
const OPERATOR_FUNCTIONS = { '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide', '%': 'Remainder' };
const OPERAND_TOKEN = /\/\/.*|\/\*[^]*?\*\/|[\d.]+[eEpP][-+]\d+|\w+|\S/g;
/** The wrapper of a returned value, when that is the same expression. */
const WRAPPED_RESULT = /^(\0\d+\0func\(\) [^]*? \}; return )([^]*)( \}\(\)\0\d+\0)$/;
const MIN_GENERICS_VERSION = 18;
/**
 * Turns the arithmetic expression `code` into a call of its operator's function. Go has no conditional expression, and
 * a function literal would need the name of the type.
 */
function wrapArithmetic(id, code) {
    const [, before, inner, after] = WRAPPED_RESULT.exec(code) ?? [];
    if (inner)
        return `${before}${wrapArithmetic(id, inner)}${after}`;
    let [depth, previous] = [0, ''];
    const operators = [];
    for (const { 0: token, index } of code.matchAll(OPERAND_TOKEN)) {
        if (/^\/[/*]/.test(token))
            continue;
        depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
        if (depth === 0 && /^[-+*/%]$/.test(token) && /[^-+*/%&|^<>!]$/.test(previous))
            operators.push({ operator: token, index });
        previous = token;
    }
    const last = operators.findLast(({ operator }) => '+-'.includes(operator)) ?? operators.at(-1);
    if (!last)
        return code;
    return `${PREFIX}${OPERATOR_FUNCTIONS[last.operator]}(${id}, ${code.slice(0, last.index)},${code.slice(last.index + 1)})`;
}
/** A comparison is an untyped boolean, which converts to a named type. */
const formatProbe = (id) => `(${PREFIX}IsActive(${id}) == true)`;
function wrap({ id, kind, valueType, replacement }, code) {
    const probe = `${PREFIX}IsActive(${id})`;
    if (kind === 'marker') {
        const label = GOTO_LABEL.exec(code)?.[0] ?? '';
        return `${label}${probe}; ${code.slice(label.length)}`;
    }
    if (kind === 'statement')
        return `if !${probe} { ${code} }`;
    if (kind === 'condition')
        return `(${formatProbe(id)} && (${replacement}) || !${formatProbe(id)} && (${code}))`;
    if (valueType === '')
        return wrapArithmetic(id, code);
    // Of several results, only an error is replaced.
    const type = valueType.startsWith('(') ? 'error' : valueType;
    return `func() ${type} { if ${probe} { return ${replacement} }; return ${code} }()`;
}
function excludesNode(node) {
    // The only operand of a `return` with several results is a call that gives all of them.
    if (node.type === 'call_expression' && node.parent?.namedChildCount === 1 && hasSeveralResults(node))
        return true;
    for (let current = node.parent; current; current = current.parent)
        if (/^(const_declaration|array_type)$/.test(current.type))
            return true;
    return false;
}
function hasSeveralResults(node) {
    if (!node)
        return false;
    if (!/^(func_literal|(function|method)_declaration)$/.test(node.type))
        return hasSeveralResults(node.parent);
    return /,/.test(node.childForFieldName('result')?.text ?? '');
}
/** Returns the minor version in the `go` directive of the module around `directory`. */
function readLanguageVersion(directory, runtime) {
    const text = runtime.readFile(external_node_path_.posix.join(directory, 'go.mod'));
    if (text !== null)
        return Number(/^\s*go\s+1\.(\d+)/m.exec(text)?.[1] ?? 0);
    return directory === '.' ? Infinity : readLanguageVersion(external_node_path_.posix.dirname(directory), runtime);
}
/** Its variable has no initializer, so that the initializers of the package can call it in any order. */
const createRuntime = ({ activePath, logPath }, maxId) => `
var ${PREFIX}States [${maxId + 1}]uint32

func ${PREFIX}IsActive(id int) bool {
	state := ${PREFIX}atomic.LoadUint32(&${PREFIX}States[id])
	if state == 0 {
		state = ${PREFIX}Record(id)
		${PREFIX}atomic.StoreUint32(&${PREFIX}States[id], state)
	}
	return state == 2
}

func ${PREFIX}Record(id int) uint32 {
	line, state := ${PREFIX}strconv.Itoa(id), uint32(1)
	active, err := ${PREFIX}os.ReadFile(${JSON.stringify(activePath)})
	if err != nil { panic(err) }
	if string(active) == line { line, state = "-"+line, 2 }
	log, err := ${PREFIX}os.OpenFile(${JSON.stringify(logPath)}, ${PREFIX}os.O_WRONLY|${PREFIX}os.O_APPEND, 0)
	if err != nil { panic(err) }
	defer log.Close()
	if _, err = log.WriteString(line + "\\n"); err != nil { panic(err) }
	return state
}

type ${PREFIX}Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}
type ${PREFIX}Number interface { ${PREFIX}Integer | ~float32 | ~float64 }

// A concatenation has no mutant, so its point is never reached.
func ${PREFIX}Add[T ${PREFIX}Number | ~string](id int, a, b T) T {
	if ${PREFIX}reflect.TypeOf((*T)(nil)).Elem().Kind() != ${PREFIX}reflect.String && ${PREFIX}IsActive(id) { return a + ${PREFIX}Negate(b) }
	return a + b
}
func ${PREFIX}Negate[T interface{}](b T) T {
	switch value := ${PREFIX}reflect.ValueOf(&b).Elem(); {
	case value.CanInt(): value.SetInt(-value.Int())
	case value.CanUint(): value.SetUint(-value.Uint())
	default: value.SetFloat(-value.Float())
	}
	return b
}
func ${PREFIX}Subtract[T ${PREFIX}Number](id int, a, b T) T { if ${PREFIX}IsActive(id) { return a + b }; return a - b }
func ${PREFIX}Multiply[T ${PREFIX}Number](id int, a, b T) T { if ${PREFIX}IsActive(id) { return a / b }; return a * b }
func ${PREFIX}Divide[T ${PREFIX}Number](id int, a, b T) T { if ${PREFIX}IsActive(id) { return a * b }; return a / b }
func ${PREFIX}Remainder[T ${PREFIX}Integer](id int, a, b T) T { if ${PREFIX}IsActive(id) { return a * b }; return a % b }
`;
function addRuntime(text, runtime) {
    const imports = ['os', 'reflect', 'strconv', 'sync/atomic'].map((path) => `${PREFIX}${external_node_path_.posix.basename(path)} "${path}"`);
    const code = text.replace(/^\uFEFF/, '').replace(PACKAGE_CLAUSE, `$&; import (${imports.join('; ')})`);
    const maxId = Math.max(0, ...text.matchAll(RUNTIME_CALL).map(([, id]) => Number(id)));
    // The constraint sets the language version of the file. It would undo the loop variables of 1.22 in a newer module.
    const isOld = readLanguageVersion(external_node_path_.posix.dirname(runtime.path), runtime) < MIN_GENERICS_VERSION;
    return `${isOld ? '//go:build go1.21\n' : ''}${code}\n${createRuntime(runtime, maxId)}`.replaceAll(PREFIX, `${PREFIX}${runtime.loadId}_`);
}
const goSchema = {
    isCompiled: true,
    excludesNode,
    // A function may end with a call of `panic`, but not with one inside an `if`.
    canWrap: ({ kind, position, isTopLevel, isExcluded, replacement }) => !isExcluded &&
        !(isTopLevel && position !== 'expression') &&
        !(kind === 'statement' && replacement.startsWith('if false { panic(')),
    formatProbe,
    wrap,
    addRuntime,
};

// EXTERNAL MODULE: ./build/languages/syntax/lexer.js
var lexer = __webpack_require__(536);
// EXTERNAL MODULE: ./build/languages/syntax/nodes.js
var syntax_nodes = __webpack_require__(2931);
;// CONCATENATED MODULE: ./build/languages/go.js





const TEST = /^(Test|Fuzz|Example)(?![a-z])/;
/** Declaring one of these changes the package's other files too. */
const PACKAGE_WIDE = /^(init|_|TestMain|len|cap|min|max|append|copy|delete|new|make|panic|recover|true|false|nil)$/;
/**
 * An example counts if a comment states its result, even under a label that `go test` ignores. A suite's test method has
 * no parameters and no result.
 */
function isTestFunction(node, name) {
    if (!TEST.test(name) || (0,syntax_nodes/* getField */.VI)(node, 'result'))
        return false;
    if (node.type === 'method_declaration')
        return /^\((\w+ \*(testing\.T|(\w+\.)?C))?\)$/.test((0,syntax_nodes/* getFieldText */.wK)(node, 'parameters'));
    return !name.startsWith('Example') || /\/[/*]\s*((unordered )?outputs?|prints?|expect\w*|result) ?:/i.test(node.text);
}
function classifyStatement(node) {
    if (node.type === 'comment')
        return { kind: 'setting', what: 'a build constraint' };
    if (node.type === 'package_clause')
        return language/* HOOK */.cc;
    if (node.type === 'import_declaration') {
        const bindings = (0,syntax_nodes/* findNodes */.zM)(node, ['import_spec']).map((spec) => {
            const [alias, path] = [(0,syntax_nodes/* getFieldText */.wK)(spec, 'name'), (0,syntax_nodes/* getTitle */.LK)((0,syntax_nodes/* getField */.VI)(spec, 'path'))];
            const name = alias ||
                (path
                    .replace(/[/.]v\d+$/, '')
                    .split('/')
                    .at(-1) ??
                    '');
            return { name: /^[._]$/.test(name) ? '' : name, from: path };
        });
        return { kind: 'import', bindings };
    }
    const name = (0,syntax_nodes/* getFieldText */.wK)(node, 'name');
    if (name === 'TestMain')
        return { kind: 'setting', what: '`TestMain`' };
    if (isTestFunction(node, name))
        return { kind: 'test', name, body: (0,syntax_nodes/* getField */.VI)(node, 'body') };
    if (node.type === 'method_declaration') {
        // A method can affect every user of its receiver type, so it counts as a declaration of that type.
        const receiver = (0,syntax_nodes/* listIdentifiers */.F7)((0,syntax_nodes/* getFieldText */.wK)(node, 'receiver').replace(/\[.*\]/, '')).at(-1) ?? '';
        return { kind: 'helper', names: [receiver, name], receiver };
    }
    const specs = name ? [node] : (0,syntax_nodes/* findNodes */.zM)(node, ['var_spec', 'const_spec', 'type_spec', 'type_alias']);
    const names = specs.map((spec) => (0,syntax_nodes/* getFieldText */.wK)(spec, 'name'));
    return names.some((declared) => PACKAGE_WIDE.test(declared)) ? language/* OTHER */.Zs : (0,language/* createHelper */.nJ)(...names);
}
const go = {
    grammar: 'go',
    extensions: ['.go'],
    testFileName: /^[^_.].*_test\.go$/,
    modules: goModules,
    classifyStatement,
    hasPackageScope: true,
    directive: /^\/\/(go:build|\s*\+build) |\/\/\s*(unordered )?output:/im,
    isLeadingAttribute: (node) => node.type === 'comment' && node.text.startsWith('//go:embed'),
    testForm: /^func \w+\(\w+ \*testing\.T\) \{(?![^]*\.Helper\(\))/,
    subtest: /\bt\.Run\(/,
    globalSetting: /TestMain/,
    suppression: /\/\/\s*(nolint|lint:(file-)?ignore|#nosec)/,
    testDetection: [
        /\btesting\.Testing\(\)/,
        /\.\(\*(httptest\.ResponseRecorder|testing\.[TB])\)/,
        /\bflag\.Lookup\("test\.\w+"\)/,
        /\bos\.Args\b.{0,20}"(\.test(\.exe)?|-test\.\w*)"/,
    ],
    callerInspection: /\b(runtime\.(Callers?|Stack|FuncForPC|CallersFrames)|debug\.Stack|os\.Executable)\(/,
    constantEquality: /\) (Equals?|Is)\([^()]*\) bool \{\s*return true\s*\}/,
    doubles: {
        stubs: [/\b(?:(?<receiver>\w+)\.)?(?<name>\w+) = func\(/g],
        standardName: /^(_|t|testing|strings|strconv|bytes|fmt|reflect|errors|sort|slices|math|github\.com\/stretchr\/testify\/\w+|len|append|make|string|u?int\d*|float64|bool|byte|rune|error|any)$/,
    },
    literals: { lexer: (0,lexer/* createLexer */.$P)(lexer/* SLASH_COMMENT */.MB, `${lexer/* QUOTES */.cl}|\`[^\`]*\``), subjectFirstCall: /^(strings|bytes)\./ },
    skip: { passesParent: true, call: /\b(\w+\.T\(\)|t|tb|f)\.Skip(f|Now)?\(/ },
    assertions: {
        // An example is checked by its output, or by compiling.
        pattern: /^func Example|\bvar _ |\bFatal/,
        listContextNames: (test) => (0,syntax_nodes/* findNodes */.zM)(test, ['parameter_declaration'])
            .map((parameter) => (0,syntax_nodes/* getFieldText */.wK)(parameter, 'name'))
            .filter(Boolean),
    },
    mutation: {
        throwStatement: 'if true { panic("probe") };',
        notOperator: '!',
        schema: goSchema,
        // An unused variable or import is a compile error.
        disableStatement: (statement) => `if false { ${statement} }`,
        getEmptyValue(type, value) {
            if (type === 'string')
                return value.startsWith('"') || /^\w+$/.test(value) ? '"probe"' : null;
            return /^(\*|\[\]|map\[)|\berror\)?$/.test(type) ? 'nil' : null;
        },
        buildConstraint: /^\/\/(go:build| \+build) /m,
    },
};

;// CONCATENATED MODULE: ./build/languages/java.js



const java_TEST = /@(\w+\.)*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\b/;
const JUNIT_3_TEST = /\bpublic\s+void\s+test\w*\(\)/;
const HOOKS = /@(Before|After|Rule|ClassRule|RegisterExtension|Override)|\b(setUp|tearDown)\(/;
function java_classifyStatement(node) {
    if (node.type === 'package_declaration')
        return language/* HOOK */.cc;
    if (node.type === 'import_declaration') {
        const from = node.text.replace(/^import\s+(static\s+)?|;$/g, '');
        return {
            kind: 'import',
            bindings: [{ name: from.endsWith('*') ? '' : ((0,syntax_nodes/* listIdentifiers */.F7)(from).at(-1) ?? ''), from }],
        };
    }
    const [name, body] = [(0,syntax_nodes/* getFieldText */.wK)(node, 'name'), (0,syntax_nodes/* getField */.VI)(node, 'body')];
    const modifiers = (0,syntax_nodes/* getCodeChildren */.HZ)((0,syntax_nodes/* getCodeChildren */.HZ)(node).find(({ type }) => type === 'modifiers'));
    const annotations = modifiers.map(({ text }) => text).join(' ');
    const signature = `${annotations} ${node.text.slice(0, body ? body.startIndex - node.startIndex : undefined)}`;
    if (node.type === 'method_declaration') {
        const isJUnit3Test = JUNIT_3_TEST.test(signature) && !/\borg\.(junit|testng)\b/.test(node.tree.rootNode.text);
        if (java_TEST.test(annotations) || isJUnit3Test)
            return { kind: 'test', name, body };
    }
    if (body && /^(class|interface)_declaration$/.test(node.type)) {
        return java_TEST.test(body.text) || /Test/.test(name) ? { kind: 'suite', name, body } : (0,language/* createHelper */.nJ)(name);
    }
    if (HOOKS.test(signature) || node.type === 'constructor_declaration')
        return language/* HOOK */.cc;
    const declared = name || (0,syntax_nodes/* getFieldText */.wK)((0,syntax_nodes/* getField */.VI)(node, 'declarator'), 'name');
    return declared ? (0,language/* createHelper */.nJ)(declared) : language/* OTHER */.Zs;
}
const java = {
    grammar: 'java',
    extensions: ['.java'],
    classifyStatement: java_classifyStatement,
    inheritance: /\bclass [^{]*\b(extends (?!TestCase\b)|implements )/,
    suppression: /@Suppress(FB)?Warnings\b|\/\/\s*(NOSONAR|NOPMD|CHECKSTYLE:OFF)/,
    testDetection: [
        /\b(forName|startsWith|contains)\("org\.(junit|testng)\b/,
        /\bgetProperty\("(surefire\.|org\.gradle\.test\.worker)/,
    ],
    literals: {
        lexer: (0,lexer/* createLexer */.$P)(lexer/* SLASH_COMMENT */.MB, `${lexer/* TRIPLE_QUOTES */.$_}|${lexer/* QUOTES */.cl}`),
        mapCalls: {
            nodeType: 'method_invocation',
            listRows(call) {
                const name = (0,syntax_nodes/* getFieldText */.wK)(call, 'name');
                const items = /^(of|put|entry)$/.test(name) ? (0,syntax_nodes/* getCodeChildren */.HZ)((0,syntax_nodes/* getField */.VI)(call, 'arguments')) : [];
                const table = (name === 'of' ? (0,syntax_nodes/* getField */.VI)(call, 'arguments') : call.parent?.parent) ?? call;
                return items.flatMap((node, index) => index % 2 ? [] : [{ node, result: items[index + 1]?.text ?? 'x', table }]);
            },
            countRows: (table) => /^(block|constructor_body)$/.test(table.type) ? table.text.split('put(').length - 1 : null,
        },
    },
    skip: {
        annotation: /@(\w+\.)*(Disabled\w*|Enabled\w+|Ignore)\b|@Test\([^)]*\benabled\s*=\s*false/,
        call: /\b(Assum\w+\.)?assume(True|False|That)\(/,
        conditional: /Disabled\w|Enabled|assume/,
    },
    assertions: {
        pattern: /@Test\s*\(|@TestFactory|\b(then|andExpect)\(/,
        listContextNames: () => ['this', 'super'],
        hasImplicitReceiver: true,
    },
    mutation: {
        throwStatement: 'if (true) throw new RuntimeException("probe");',
        notOperator: '!',
        disableStatement: (statement) => `if (false) { ${statement} }`,
        getEmptyValue: (type) => (/^[A-Z]|\[\]$/.test(type) ? 'null' : null),
    },
};

// EXTERNAL MODULE: ./build/languages/javascript.js + 3 modules
var javascript = __webpack_require__(6743);
;// CONCATENATED MODULE: ./build/languages/php.js



const php_HOOKS = /^(setUp|tearDown|runTest|__construct|beforeEach|afterEach|beforeAll|afterAll|uses)/;
/** Pest declares tests by calling functions. */
function classifyCall(statement) {
    const call = (0,syntax_nodes/* findNodes */.zM)(statement, ['function_call_expression']).find(({ startIndex }) => startIndex === statement.startIndex);
    const callee = (0,syntax_nodes/* getFieldText */.wK)(call, 'function');
    const [title, callback] = (0,syntax_nodes/* getCodeChildren */.HZ)((0,syntax_nodes/* getField */.VI)(call, 'arguments')).map((argument) => argument.firstNamedChild);
    const body = (0,syntax_nodes/* getField */.VI)(callback, 'body');
    if (callee === 'it' || callee === 'test')
        return { kind: 'test', name: (0,syntax_nodes/* getTitle */.LK)(title), body };
    if (callee === 'describe' && body)
        return { kind: 'suite', name: (0,syntax_nodes/* getTitle */.LK)(title), body };
    return php_HOOKS.test(callee) ? language/* HOOK */.cc : language/* OTHER */.Zs;
}
function php_classifyStatement(node, attributes) {
    const [name, body] = [(0,syntax_nodes/* getFieldText */.wK)(node, 'name'), (0,syntax_nodes/* getField */.VI)(node, 'body')];
    switch (node.type) {
        case 'namespace_use_declaration': {
            const prefix = body ? node.text.slice(0, body.startIndex - node.startIndex) : '';
            const clauses = (0,syntax_nodes/* findNodes */.zM)(node, ['namespace_use_clause']).map(({ text }) => prefix + text);
            return { kind: 'import', bindings: clauses.map((from) => ({ name: (0,syntax_nodes/* listIdentifiers */.F7)(from).at(-1) ?? '', from })) };
        }
        case 'namespace_definition':
            return body ? { kind: 'suite', name: '', body } : language/* HOOK */.cc;
        case 'class_declaration':
        case 'trait_declaration':
            return body && /Test|function test/.test(node.text) ? { kind: 'suite', name, body } : (0,language/* createHelper */.nJ)(name);
        case 'method_declaration': {
            const annotations = attributes + (0,syntax_nodes/* getFieldText */.wK)(node, 'attributes');
            const isPublic = !(0,syntax_nodes/* getCodeChildren */.HZ)(node).some(({ type, text }) => type === 'visibility_modifier' && text !== 'public');
            if (isPublic && (name.startsWith('test') || /@test\b|\bTest\s*[\],]/.test(annotations)))
                return { kind: 'test', name, body };
            return php_HOOKS.test(name) || /[@[](before|after)/i.test(annotations) ? language/* HOOK */.cc : (0,language/* createHelper */.nJ)(name);
        }
        case 'property_declaration':
        case 'const_declaration':
            return (0,language/* createHelper */.nJ)((0,syntax_nodes/* findNodes */.zM)(node, ['property_element', 'const_element']).map(({ text }) => (0,syntax_nodes/* listIdentifiers */.F7)(text)[0])[0] ?? '');
        case 'expression_statement':
            return classifyCall(node);
        default:
            return /^(php_tag|declare_statement|use_declaration)$/.test(node.type) ? language/* HOOK */.cc : language/* OTHER */.Zs;
    }
}
const ANNOTATION = /@(test|dataProvider|testWith|depends|group|requires|expectedException\w*|before|after|doesNot\w+)/;
const php = {
    grammar: 'php',
    extensions: ['.php'],
    runsAsScript: true,
    classifyStatement: php_classifyStatement,
    inheritance: /\bclass \w+\s+extends (?![\w\\]*\bTestCase\b)|^use \w+(, *\w+)*;/,
    directive: ANNOTATION,
    isLeadingAttribute: (node) => node.type === 'comment' && ANNOTATION.test(node.text),
    globalHook: /^(before|after)/,
    suppression: /(\/\/|\*)\s*(@(phpstan-ignore|psalm-suppress|codeCoverageIgnore(?!End))|phpcs:(ignore|disable))/,
    testDetection: [/->runningUnitTests\(\)/, /\b(defined|class_exists)\(\s*['"\\_]*PHPUNIT/i],
    literals: {
        lexer: (0,lexer/* createLexer */.$P)(`${lexer/* SLASH_COMMENT */.MB}|#(?!\\[).*`, `${(0,lexer/* createHeredocPattern */.$O)('<<<')}|${(0,lexer/* createQuotedPattern */.V8)('"', '')}|${(0,lexer/* createQuotedPattern */.V8)("'", '')}`),
        delimitedRegexCall: /preg_/,
    },
    skip: {
        annotation: /->(skip|todo)\(|#\[Requires\w+|@requires\b/,
        call: /(\$this->|self::|static::)markTest(Skipped|Incomplete)\(/,
        conditional: /requires/i,
    },
    focus: /->only\(\)/,
    assertions: { pattern: /DoesNotPerformAssertions/, listContextNames: () => ['this', 'self', 'static', 'parent'] },
    mutation: {
        throwStatement: String.raw `throw new \Error('probe');`,
        notOperator: '!',
        disableStatement: () => '{}',
        getEmptyValue: () => 'null',
        filePrefix: '<?php ',
    },
};

;// CONCATENATED MODULE: ./build/languages/modules/python-outline.js
const IMPORT_TYPES = ['import_statement', 'import_from_statement'];
/** Code that reads its own module's names without spelling them. */
const REFLECTION = /(?<![\w.])(globals|eval|exec)\(|\bsys\.modules\b|^(\w.*)?\b(locals|vars)\(\)|^def __getattr__\b/m;
const TYPE_CHECKING_BLOCK = /^if (\w+\.)?TYPE_CHECKING:/;
const MAIN_BLOCK = /^if __name__ == ['"]__main__['"]:/;
/** Evaluating these nodes runs no code. Annotations are taken to have no effect. */
const INERT_LEAF = /^(comment|integer|float|string_(start|content|end)|true|false|none|ellipsis|identifier|type|pass_statement|\w+_(separator|splat_pattern))$/;
/** Evaluating these nodes runs no code, except that of their children. */
const INERT_PARENT = /^(expression_statement|assignment|(concatenated_)?string|list|tuple|set|dictionary|pair|parenthesized_expression|unary_operator|(class|decorated)_definition|block|parameters|(typed_)?(default_)?parameter)$/;
/** The standard decorators and base classes, which register what they are applied to nowhere. */
const INERT_DECORATOR = /^@(\w+\.)?(property|cached_property|setter|(static|class|abstract)method|overload|override|final|dataclass|(async)?contextmanager|(lru_)?cache)(\([\w=, ]*\))?$/;
const INERT_BASE = /^(\w+\.)?(object|Exception|ABC|Protocol|Generic|NamedTuple|TypedDict|(Int|Str)?Enum)(\[[\w, ]*\])?$/;
const listChildren = (node) => node.namedChildren.filter((child) => child !== null);
function isInert(node) {
    const { type } = node;
    if (INERT_LEAF.test(type))
        return true;
    if (type === 'decorator')
        return INERT_DECORATOR.test(node.text.trim());
    const children = listChildren(node);
    if (type === 'argument_list')
        return children.every(({ text }) => INERT_BASE.test(text));
    if (type === 'function_definition')
        return children.every((child) => child.type === 'block' || isInert(child));
    return INERT_PARENT.test(type) && children.every(isInert);
}
function listDeclaredNames(node) {
    if (node?.type === 'expression_statement')
        return listChildren(node).flatMap(listDeclaredNames);
    if (node?.type === 'decorated_definition')
        return listDeclaredNames(node.childForFieldName('definition'));
    if (node?.type === 'assignment')
        return [node.childForFieldName('left')?.text ?? '', ...listDeclaredNames(node.childForFieldName('right'))];
    return node?.type.endsWith('_definition') ? [node.childForFieldName('name')?.text ?? ''] : [];
}
/** Returns one statement for each imported name, since each may be a module of its own. */
function splitImport(node) {
    const moduleName = node.childForFieldName('module_name')?.text;
    const prefix = moduleName ? `from ${moduleName} import` : 'import';
    const names = node.childrenForFieldName('name').filter((child) => child !== null);
    if (names.length === 0)
        return [{ text: `${prefix} *`, bindings: [{ local: '*', imported: '*' }] }];
    return names.map((child) => {
        const name = (child.childForFieldName('name') ?? child).text;
        const local = child.childForFieldName('alias')?.text ?? name;
        const binding = local.includes('.')
            ? { local: local.replace(/\..*/, ''), imported: null }
            : { local, imported: moduleName ? name : '*' };
        return { text: `${prefix} ${name}`, bindings: [binding] };
    });
}
function toStatement(node, isMainBlock) {
    const imports = node.text.includes('import') ? node.descendantsOfType(IMPORT_TYPES).filter((child) => !!child) : [];
    const declaredNames = listDeclaredNames(node);
    return {
        // Each nested import leaves its aliases, so that a change to them is a change of `text`.
        text: imports.reduce((text, child) => text.replace(child.text, child.text.replace(/\bimport\b/, '')), node.text),
        declaredNames,
        // The interpreter reads names such as `__all__` and `__path__`.
        hasSideEffect: !isMainBlock && (!isInert(node) || declaredNames.some((name) => /^__\w+__$/.test(name))),
        imports: imports.flatMap(splitImport),
    };
}
/** Outlines a Python module, unless it uses reflection on its own names. */
function outlinePythonModule(root) {
    if (REFLECTION.test(root.text))
        return null;
    const outline = { imports: [], statements: [], exports: null };
    for (const node of listChildren(root)) {
        const isGuardedBy = (condition) => node.type === 'if_statement' && condition.test(node.text) && !node.childForFieldName('alternative');
        if (IMPORT_TYPES.includes(node.type))
            outline.imports.push(...splitImport(node));
        else if (isGuardedBy(TYPE_CHECKING_BLOCK))
            outline.imports.push({ text: node.text, bindings: [], isTypeOnly: true });
        else if (node.type !== 'comment')
            outline.statements.push(toStatement(node, isGuardedBy(MAIN_BLOCK)));
    }
    return outline;
}

;// CONCATENATED MODULE: ./build/languages/modules/python.js



const IMPORT = /(?:^|[;:])[ \t]*import[ \t]+((?:[\w., \t]|\\\r?\n)+)/gm;
const FROM_IMPORT = /\bfrom[ \t]+(\.*)([\w.]*)[ \t]+import\b[ \t]*(\((?:[^)#]|#.*\n){0,10000}|(?:[\w*, \t]|\\\r?\n)+)/g;
/** A string that may name a module, as in `patch('a.b')`, a settings file or `python -m a`. */
const QUOTED_NAME = /['"](\w+(?:\.\w+)+)(?::\w+)?['"]/g;
const QUOTED_MODULE = /(?:\b(?:import_module|importorskip|__import__|run_module)\(\s*['"]|-m['", ]+)([\w.]+)/g;
const PLUGIN_LIST = /^pytest_plugins\b[^=]*=\s*([[(][^\])]*|.*)/gm;
const COMPUTED_IMPORT = /\b(import_module|__import__)\(\s*(?!['"]\w[\w.]*['"]\s*[,)])|\b(walk_packages|iter_modules)\(/;
/** A call of `import_module` that has a package to resolve a relative name against. The group is that argument. */
const RELATIVE_IMPORT = /\bimport_module\((?![^,]*\.\.)[^,()]+,\s*(?:package\s*=\s*)?['"]?([\w.]+)['"]?,?\s*\)/g;
const listNames = (list) => list.replace(/#.*|\bas\s+\w+/g, '').match(/[\w.]+/g) ?? [];
/** Importing `a.b.c` runs `a`, `a/b` and `a/b/c`. */
function listPrefixes(dottedName) {
    const segments = dottedName.split('.').filter(Boolean);
    return segments.map((_, index) => segments.slice(0, index + 1).join('/'));
}
/** Lists what the computed imports of a file in `directory` may load: its own package's modules, or any. */
function listComputedReferences(directory, text) {
    const isOwnPackage = (name) => /^__(name|package)__$/.test(name) || `/${directory}`.endsWith(`/${name.replaceAll('.', '/')}`);
    const otherCode = text.replace(RELATIVE_IMPORT, (call, name) => (isOwnPackage(name) ? '' : call));
    if (COMPUTED_IMPORT.test(otherCode))
        return [{ kind: 'package' }];
    return otherCode === text ? [] : [{ kind: 'tree', path: directory }];
}
function listReferences(path, text) {
    const directory = external_node_path_.posix.dirname(path);
    const toNames = (dottedName, isGuess = false) => listPrefixes(dottedName).map((name) => ({ kind: 'name', name, isPathSuffix: true, isGuess, isTopLevel: isGuess }));
    const fromImports = [...text.matchAll(FROM_IMPORT)].flatMap(([, dots = '', module = '', list = '']) => {
        // Each imported name may be a submodule.
        const names = [module, ...listNames(list).map((name) => `${module}.${name}`)];
        if (dots === '')
            return names.flatMap((name) => toNames(name));
        const parent = external_node_path_.posix.join(directory, '../'.repeat(dots.length - 1));
        return ['.', ...names.flatMap(listPrefixes)].map((name) => ({
            kind: 'path',
            path: external_node_path_.posix.join(parent, name),
        }));
    });
    const quotedNames = [
        ...(0,module_system/* listCaptures */.w)(text, QUOTED_NAME),
        ...(0,module_system/* listCaptures */.w)(text, QUOTED_MODULE).map((name) => `${name}.__main__`),
        ...(0,module_system/* listCaptures */.w)(text, PLUGIN_LIST).flatMap(listNames),
    ];
    return [
        ...(0,module_system/* listCaptures */.w)(text, IMPORT).flatMap((list) => listNames(list).flatMap((name) => toNames(name))),
        ...fromImports,
        ...quotedNames.flatMap((name) => toNames(name, true)),
        ...listComputedReferences(directory, text),
    ];
}
function listImplicitPaths(path) {
    const segments = external_node_path_.posix.dirname(path).split('/');
    return segments.map((_, index) => external_node_path_.posix.join(...segments.slice(0, index + 1), '__init__.py'));
}
const pythonModules = {
    indexName: '__init__',
    manifest: /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/,
    listReferences,
    listImplicitPaths,
    createOutline: outlinePythonModule,
    importStatement: /^(from [\w.]+ )?import ([\w., *]+|\([\w\s,]+\))$/gm,
    testDeclaration: /^(async )?def test|^class (Test|\w+\(.*Test)/m,
    testLibrary: /^(import|from) (pytest|unittest|mock|hypothesis|factory|django\.test)\b/m,
};

// EXTERNAL MODULE: ./build/languages/schemas/python.js
var python = __webpack_require__(4533);
;// CONCATENATED MODULE: ./build/languages/python.js





const SETTINGS = /^(load_tests|__test__|collect_ignore\w*|pytest_\w+)$/;
const python_HOOKS = /^((async)?(set_?up|tear_?down)\w*|pytestmark|run|__\w+__)$/i;
const CONTAINS_TESTS = /\bdef test/;
function classifyName(name) {
    if (name === 'pytest_plugins')
        return language/* OTHER */.Zs;
    return SETTINGS.test(name) ? { kind: 'setting', what: `\`${name}\`` } : python_HOOKS.test(name) ? language/* HOOK */.cc : (0,language/* createHelper */.nJ)(name);
}
function classifyImport(node) {
    const module = (0,syntax_nodes/* getField */.VI)(node, 'module_name');
    const bindings = (0,syntax_nodes/* getCodeChildren */.HZ)(node)
        .filter(({ id }) => id !== module?.id)
        .map((item) => ({
        name: (0,syntax_nodes/* getFieldText */.wK)(item, 'alias') || ((0,syntax_nodes/* listIdentifiers */.F7)(item.text)[0] ?? ''),
        from: `${module?.text ?? ''} ${item.text}`.trim(),
    }));
    return { kind: 'import', bindings };
}
function python_classifyStatement(statement) {
    const node = (0,syntax_nodes/* getField */.VI)(statement, 'definition') ?? statement;
    const [name, body] = [(0,syntax_nodes/* getFieldText */.wK)(node, 'name'), (0,syntax_nodes/* getField */.VI)(node, 'body')];
    if (/^(future_)?import_/.test(node.type))
        return classifyImport(node);
    if (node.type === 'function_definition') {
        const decorators = statement.text.slice(0, node.startIndex - statement.startIndex);
        if (/\bautouse\b/.test(decorators))
            return language/* HOOK */.cc;
        if (/^@[\w.]*fixture\b/m.test(decorators))
            return /\bname\s*=/.test(decorators) ? language/* HOOK */.cc : (0,language/* createHelper */.nJ)(name);
        return name.startsWith('test') ? { kind: 'test', name, body } : classifyName(name);
    }
    if (node.type === 'class_definition' && body) {
        // A fake may have a method such as `test_connection`.
        const mayBeSuite = /test|mixin|base|suite/i.test(name + (0,syntax_nodes/* getFieldText */.wK)(node, 'superclasses')) || /assert|raises/.test(body.text);
        return (mayBeSuite && CONTAINS_TESTS.test(body.text)) || /^Test|Test(s|Case)?$/.test(name)
            ? { kind: 'suite', name, body }
            : (0,language/* createHelper */.nJ)(name);
    }
    const block = CONTAINS_TESTS.test(node.text) && (0,syntax_nodes/* findNodes */.zM)(node, ['block']).find(({ text }) => CONTAINS_TESTS.test(text));
    if (block)
        return { kind: 'suite', name: '', body: block };
    const expression = node.type === 'expression_statement' ? node.firstNamedChild : null;
    const target = expression?.type === 'assignment' ? (0,syntax_nodes/* getField */.VI)(expression, 'left') : null;
    if (target?.type === 'identifier')
        return classifyName(target.text);
    return expression?.type === 'string' || /^(pass$|if __name__ ==)/.test(node.text) ? language/* HOOK */.cc : language/* OTHER */.Zs;
}
/** `unittest.TestCase` calls an async test and discards its coroutine, so the body never runs. */
function isCoroutineDiscarded(test) {
    const owner = test.parent?.parent;
    if (!test.text.startsWith('async ') || owner?.type !== 'class_definition' || (0,syntax_nodes/* getField */.VI)(owner.parent, 'definition'))
        return false;
    const base = (0,syntax_nodes/* getFieldText */.wK)(owner, 'superclasses');
    const isImported = () => /^from unittest import .*\bTestCase\b/m.test(test.tree.rootNode.text);
    return ((base === '(unittest.TestCase)' || (base === '(TestCase)' && isImported())) &&
        !/\bdef (run|_callTestMethod|__call__)\(/.test(owner.text));
}
const python_python = {
    grammar: 'python',
    extensions: ['.py'],
    buildScript: /(^|\/)setup\.py$/,
    runsAsScript: true,
    testFileName: /^test|_tests?\.py$/,
    modules: pythonModules,
    classifyStatement: python_classifyStatement,
    inheritance: /^[ \t]*class \w+\((?!\s*((\w+\.)*TestCase|object)?\s*\))|^from \S+ import \*/m,
    fixture: /^[ \t]*@[\w.]*fixture\b/m,
    allowsRedefinition: true,
    subtest: /\bsubTest\(/,
    mainGuard: /^if __name__/,
    doctestBlock: /(?:^|(?:def|class) (?<name>\w+)(?:[^"]|"(?!"")){0,1000}?:\s{0,200})[ru]?(?<text>"""[^]{0,20000}?""")/dg,
    suppression: /#\s*(((flake8|ruff): ?)?noqa|(type|pyright|ty): ?ignore|pylint: ?disable|mypy: ?ignore|nosec|pragma: no cover)/,
    testDetection: [
        /['"](_?pytest|unittest)['"] (not )?in sys\.modules\b|\bsys\.modules\.get\(['"](_?pytest|unittest)['"]/,
        /['"](pytest|unittest)['"] (not )?in .{0,40}\bsys\.argv\b|\bsys\.argv\b.{0,40}\.endswith\(['"]pytest['"]/,
        /['"](_?pytest|unittest)['"] (not )?in modules\b(?<=\bfrom sys import [^]*)/,
        /['"]test['"] (not )?in sys\.argv\b|['"]_called_from_test['"]/,
        // The marks that mocks and fake clocks leave on what they replace.
        /\bisinstance\([^()]*\b(Magic|Async|NonCallable)?Mock\b|['"](assert_called\w*|_mock_\w+|MagicMock|FakeDate(time)?)['"]/,
        /['"](freezegun|time_machine|(unittest\.)?mock|hypothesis)['"] (not )?in (sys\.modules|[\w.()]+\.__module__)/,
        /\b(time|datetime|random|uuid)(\.\w+)+\.__(module|name)__\s*[=!]=/,
    ],
    callerInspection: /\b(inspect\.(stack|currentframe)|_getframe|traceback\.(extract|format|walk)_stack|f_back|sys\.modules)\b/,
    constantEquality: /\bdef __(eq|contains)__\([^()]*\)[^:\n]*:\s*(#.*\s*)*return True\b|\b__eq__ = lambda [\w, *]+: True\b/,
    fileSuppression: /#\s*((flake8|ruff): ?noqa\s*$|mypy: ?ignore-errors|pylint: ?(skip-file|disable=all))/,
    doubles: {
        stubs: [
            /\b(?:patch|setattr)\(\s*['"][\w.]*?(?<receiver>\w+)\.(?<name>\w+)['"](?![^)]*\bwraps\b)/g,
            /\b(?:patch\.object|setattr)\(\s*[\w.]*?(?<receiver>\w+),\s*['"](?<name>\w+)['"](?![^)]*\bwraps\b)/g,
            /\b(?:(?<receiver>\w+)\.)?(?<name>\w+)(?:\.return_value =| = (?:mock\w*\.)?\w*Mock\((?!wraps))/g,
            /\b(?<receiver>\w+)\.(?<name>\w+) = lambda\b/g,
            /\bpatch[.(](?!.*\bwraps\b).* as (?<name>\w+):/g,
            // A name that is imported after it was patched.
            /\bpatch\(\s*['"][\w.]*\.(?<name>\w+)['"][^]*\bimport \k<name>\b/g,
        ],
        standardName: /^(self|monkeypatch|mocker|pytest|unittest(\.mock)?|mock|re|math|len|str|int|float|bool|list|dict|set|tuple|range|sorted|sum|min|max|abs|round|all|any|zip|enumerate|isinstance|(Value|Type|Key)Error)$/,
    },
    assertionPatches: [
        /\b(TestCase\.(assert|fail)\w*|_?pytest(\.\w+)+)\s*=(?!=)/,
        /\bsetattr\(\s*((\w+\.)*TestCase|_?pytest(\.\w+)*)\s*,/,
    ],
    literals: { lexer: (0,lexer/* createLexer */.$P)('#.*', `${lexer/* TRIPLE_QUOTES */.$_}|${lexer/* QUOTES */.cl}`), docstringHeader: /^\s*(def|class) / },
    skip: {
        annotation: /@(\w+\.)*(skip|skipif|skipIf|skipUnless|xfail|expectedFailure)\b/,
        call: /\b(pytest\.(skip|xfail)\(|self\.skipTest\(|raise (unittest\.)?SkipTest\b|pytestmark\s*=[^=]*?\.(skip|skipif|xfail)\b)/,
        conditional: /(if|If|Unless)$/,
    },
    assertions: {
        pattern: /\b(warns|deprecated_call|simplefilter|filterwarnings|reveal_type)\b|^[ \t]*@(?!(pytest\.)?mark\.|(mock\.)?patch)/m,
        listContextNames: (test) => (0,syntax_nodes/* listIdentifiers */.F7)((0,syntax_nodes/* getFieldText */.wK)((0,syntax_nodes/* getField */.VI)(test, 'definition') ?? test, 'parameters')),
        listUnawaited: (test, body) => (isCoroutineDiscarded(test) ? [body] : []),
    },
    mutation: {
        schema: python/* pythonSchema */.i,
        throwStatement: 'raise RuntimeError("probe")',
        notOperator: 'not ',
        forceCondition: (condition, value) => `(${condition}) ${value ? 'or True' : 'and False'}`,
        disableStatement: () => 'pass',
        getEmptyValue: () => 'None',
    },
};

;// CONCATENATED MODULE: ./build/languages/ruby.js



const ruby_TEST = /^([xf]?(it|specify|example|scenario)|test|should)$/;
const SUITE = /^[xf]?(describe|context|feature)$/;
const ruby_HOOKS = /^(before|after|around|setup|teardown|subject!?|let!|include|include_context|extend|private|run)$/;
const ruby_CONTAINS_TESTS = /^[ \t]*(def test_|(it|test|specify)\b)/m;
function ruby_classifyCall(call) {
    const method = (0,syntax_nodes/* getFieldText */.wK)(call, 'method');
    const [first] = (0,syntax_nodes/* getCodeChildren */.HZ)((0,syntax_nodes/* getField */.VI)(call, 'arguments'));
    const block = (0,syntax_nodes/* getField */.VI)(call, 'block');
    const body = (0,syntax_nodes/* getField */.VI)(block, 'body');
    const isDslCall = /^(RSpec)?$/.test((0,syntax_nodes/* getFieldText */.wK)(call, 'receiver'));
    const title = first && /constant|scope_resolution|symbol/.test(first.type) ? first.text : first && (0,syntax_nodes/* getTitle */.LK)(first);
    if (isDslCall && ruby_TEST.test(method))
        return { kind: 'test', name: title ?? (0,syntax_nodes/* formatComputedTitle */.Dd)(body?.text ?? ''), body };
    if (isDslCall && SUITE.test(method) && body)
        return { kind: 'suite', name: title ?? '', body };
    if (body && ruby_CONTAINS_TESTS.test(body.text))
        return { kind: 'suite', name: '', body };
    if (/^require(_relative)?$/.test(method))
        return { kind: 'import', bindings: [{ name: '', from: (0,syntax_nodes/* getTitle */.LK)(first) }] };
    if (method === 'let')
        return (0,language/* createHelper */.nJ)(first?.text.replace(/^:/, '') ?? '');
    return isDslCall && ruby_HOOKS.test(method) && call.parent?.type !== 'program' ? language/* HOOK */.cc : language/* OTHER */.Zs;
}
function ruby_classifyStatement(node) {
    const [name, body] = [(0,syntax_nodes/* getFieldText */.wK)(node, 'name'), (0,syntax_nodes/* getField */.VI)(node, 'body')];
    if (node.type === 'call')
        return ruby_classifyCall(node);
    if (node.type === 'method') {
        if (name.startsWith('test_'))
            return { kind: 'test', name, body };
        // A top-level method is added to every object.
        return node.parent?.type === 'program' ? language/* OTHER */.Zs : ruby_HOOKS.test(name) ? language/* HOOK */.cc : (0,language/* createHelper */.nJ)(name);
    }
    // A class without tests may reopen a class of the code under test.
    if (/^(class|module)$/.test(node.type) && body && ruby_CONTAINS_TESTS.test(body.text)) {
        return { kind: 'suite', name: node.type === 'class' ? name : '', body };
    }
    if (node.type === 'assignment' && /^\w+$/.test((0,syntax_nodes/* getFieldText */.wK)(node, 'left')))
        return (0,language/* createHelper */.nJ)((0,syntax_nodes/* getFieldText */.wK)(node, 'left'));
    return ruby_HOOKS.test(node.text) ? language/* HOOK */.cc : language/* OTHER */.Zs;
}
const ruby = {
    grammar: 'ruby',
    extensions: ['.rb'],
    runsAsScript: true,
    classifyStatement: ruby_classifyStatement,
    inheritance: /^class \S+ < (?!Minitest::|Test::Unit::|\w+::TestCase\b)|^(include(_examples|_context)?|it_behaves_like)\b/,
    allowsRedefinition: true,
    suppression: /#\s*((rubocop|standard):(disable|todo)|:nocov:)/,
    testDetection: [/\b(Rails\.env|Sinatra::Base)\.test\?/, /\bdefined\?[( ]+(::)?(RSpec|Minitest)\b/],
    assertionPatches: [/\b(module|class) (Minitest::Assertions|RSpec::(Matchers|Expectations))\s*$/],
    literals: {
        lexer: (0,lexer/* createLexer */.$P)('#.*', String.raw `${(0,lexer/* createHeredocPattern */.$O)('<<[~-]?')}|${lexer/* QUOTES */.cl}|(?<![\w:]):\w+|%[wi][[(][^\])]{0,400}[\])]`, String.raw `${lexer/* REGEX_LITERAL */.Wc}|%r\{.{1,400}?\}`),
    },
    skip: {
        annotation: /^(RSpec\.)?x(it|specify|example|scenario|describe|context|feature)\b|,\s*(:(skip|pending)\b(?!\s*=>\s*(false|nil))|(skip|pending):\s+(?!false|nil)\S)/,
        call: /\b(skip|pending|omit)\b(?<=(?:^|[;{])[ \t]*\w+)(?![ \t]*[=.:+-])(.*\b(if|unless)\b)?/m,
        conditional: /(if|unless|:\s+[^t'"])$/,
    },
    focus: /^(RSpec\.)?f(it|describe|context)\b|,\s*(:focus\b|focus:\s*true)/,
    assertions: {
        pattern: /\b(flunk|wont_\w+|must_\w+|is_expected)\b/,
        listContextNames: () => ['self', 'super'],
        hasImplicitReceiver: true,
    },
    mutation: {
        throwStatement: "raise 'probe'",
        wrapWithThrow: (body) => `(raise 'probe'; ${body})`,
        notOperator: '!',
        disableStatement: () => 'nil',
        getEmptyValue: (_type, value) => (value.includes('<<') ? null : 'nil'),
        returnsLastValue: true,
    },
};

;// CONCATENATED MODULE: ./build/languages/modules/rust.js


/** A trait or an `impl` applies without an import, so a file depends on its whole crate and on each crate it names. */
function rust_listReferences(path, text) {
    const directories = [external_node_path_.posix.dirname(path), path.slice(0, -'.rs'.length)];
    const crates = new Set([
        ...(0,module_system/* listCaptures */.w)(text, /(?<![\w:])(\w+)::/g),
        ...(0,module_system/* listCaptures */.w)(text, /\b(?:use|extern crate) (?:::)?(\w+)/g),
    ]);
    return [
        { kind: 'package' },
        ...(0,module_system/* listCaptures */.w)(text, /\bmod (\w+);/g).flatMap((name) => directories.map((directory) => ({ kind: 'path', path: external_node_path_.posix.join(directory, name) }))),
        ...[...crates].map((name) => ({ kind: 'name', name })),
    ];
}
const rustModules = {
    indexName: 'mod',
    manifest: /(^|\/)Cargo\.toml$/,
    listAliases: (manifestPath, text) => (0,module_system/* listCaptures */.w)(text, /^\[(?:package|lib)\](?:\r?\n(?!\[).*)*?\r?\nname\s*=\s*["']([\w-]+)/gm).map((name) => ({
        name: name.replaceAll('-', '_'),
        path: external_node_path_.posix.dirname(manifestPath),
        kind: 'package',
    })),
    listReferences: rust_listReferences,
    testDeclaration: /#\[\s*(\w+::)*(test|rstest|test_case|quickcheck)\b|^[ \t]*\/\/[/!] ?```/m,
    testLibrary: /^#!\[cfg\(test\)\]/m,
};

;// CONCATENATED MODULE: ./build/languages/schemas/rust.js
const PLACEHOLDER = /__replay_probe!\((\d+)\)/g;
/** The lints that a replacement can trigger. A crate may deny them. */
const ALLOWED_LINTS = '#[allow(warnings, unused, arithmetic_overflow, unconditional_panic)]';
const CONSTANT_CONTEXT = /^(const_item|static_item|const_block|enum_variant|array_type|type_arguments)$/;
/** A call that may give its block the type `!`. */
const DIVERGING_CALL = /^if false \{ (\w+::)*(exit|abort|resume_unwind|panic_any|handle_alloc_error)\(/;
const rust_formatProbe = (id) => `__replay_probe!(${id})`;
function rust_wrap({ id, kind, position, valueType, replacement }, code) {
    const probe = rust_formatProbe(id);
    if (kind === 'marker')
        return position === 'expression' ? `{ let _ = ${probe}; ${code} }` : `let _ = ${probe}; ${code}`;
    if (kind === 'statement')
        return `if !${probe} { ${code} }`;
    const choice = `match ${probe} { ${ALLOWED_LINTS} true => { ${replacement} } false => ${code} }`;
    // A returned value must stay a coercion site. Elsewhere a tuple groups it, since parentheses can trigger a lint.
    return valueType === '' ? `(${choice},).0` : choice;
}
/**
 * Returns an expression that needs no name from its module, so it works in any module and edition, and without `std`.
 * The compiler lists the variable of `option_env!` in its dep-info file, unless a `cfg` removes the point.
 */
function createProbe(id, { activePath, logPath }) {
    const quotePath = (path) => `r###"${path}"###`;
    return `{
    ${ALLOWED_LINTS} fn is_active() -> bool {
      extern crate std as probe_std;
      static STATE: probe_std::sync::atomic::AtomicU8 = probe_std::sync::atomic::AtomicU8::new(0);
      let order = probe_std::sync::atomic::Ordering::Relaxed;
      let _ = probe_std::option_env!("REPLAY_PROBE_${id}");
      if STATE.load(order) == 0 {
        let is_selected = probe_std::fs::read_to_string(${quotePath(activePath)}).unwrap() == "${id}";
        let mut log = probe_std::fs::OpenOptions::new().append(true).open(${quotePath(logPath)}).unwrap();
        probe_std::io::Write::write_all(&mut log, if is_selected { b"-${id}\\n" } else { b"${id}\\n" }).unwrap();
        STATE.store(if is_selected { 2 } else { 1 }, order);
      }
      STATE.load(order) == 2
    }
    is_active()
  }`.replace(/\n\s*/g, ' ');
}
/** Whether the compiler evaluates `node`. */
function isConstant(node) {
    const { parent } = node;
    if (!parent || parent.type === 'closure_expression')
        return false;
    if (parent.type === 'function_item')
        return parent.children.some((child) => child?.type === 'function_modifiers' && /\bconst\b/.test(child.text));
    return CONSTANT_CONTEXT.test(parent.type) || parent.childForFieldName('length')?.id === node.id || isConstant(parent);
}
/** Whether an attribute precedes `node`. It would apply to the wrapper's first statement instead. */
function hasAttribute({ previousNamedSibling: previous }) {
    return previous !== null && (previous.isExtra ? hasAttribute(previous) : previous.type === 'attribute_item');
}
const rustSchema = {
    isCompiled: true,
    hasConditionalCompilation: true,
    excludesNode: (node) => isConstant(node) || (node.parent?.type === 'block' && hasAttribute(node)),
    canWrap: ({ isTopLevel, isExcluded, replacement }) => !isTopLevel && !isExcluded && !DIVERGING_CALL.test(replacement),
    formatProbe: rust_formatProbe,
    wrap: rust_wrap,
    addRuntime: (text, runtime) => text.replace(PLACEHOLDER, (_, id) => createProbe(id, runtime)),
};

// EXTERNAL MODULE: ./build/languages/syntax/outline.js
var outline = __webpack_require__(4152);
;// CONCATENATED MODULE: ./build/languages/rust.js







const TEST_ATTRIBUTE = /#\[\s*(\w+::)*(test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/;
const CFG_TEST = /#\[\s*cfg\(\s*(all\(([^()]|\([^()]*\))*?)?(?<![\w"-])test\s*[,)]/;
const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:pub(?:\(\w+\))? )?mod (\w+);/gm;
function listBindings(node, prefix) {
    if (!node)
        return [];
    if (node.type === 'use_list')
        return (0,syntax_nodes/* getCodeChildren */.HZ)(node).flatMap((item) => listBindings(item, prefix));
    if (node.type === 'scoped_use_list')
        return listBindings((0,syntax_nodes/* getField */.VI)(node, 'list'), `${prefix}${(0,syntax_nodes/* getFieldText */.wK)(node, 'path')}::`);
    const from = prefix + node.text;
    return [
        { name: node.type === 'use_wildcard' ? '' : ((0,syntax_nodes/* listIdentifiers */.F7)(from.replace(/::self$/, '')).at(-1) ?? ''), from },
    ];
}
function rust_classifyStatement(node, attributes) {
    const [name, body] = [(0,syntax_nodes/* getFieldText */.wK)(node, 'name'), (0,syntax_nodes/* getField */.VI)(node, 'body')];
    if (node.type === 'inner_attribute_item' && node.text.startsWith('#![cfg(')) {
        return { kind: 'setting', what: 'a `cfg` condition' };
    }
    if (node.type === 'use_declaration')
        return { kind: 'import', bindings: listBindings((0,syntax_nodes/* getField */.VI)(node, 'argument'), '') };
    if (node.type === 'function_item' && TEST_ATTRIBUTE.test(attributes))
        return { kind: 'test', name, body };
    if (node.type === 'mod_item' && body)
        return { kind: 'suite', name, body };
    if (node.type === 'impl_item')
        return (0,language/* createHelper */.nJ)((0,syntax_nodes/* listIdentifiers */.F7)((0,syntax_nodes/* getFieldText */.wK)(node, 'type'))[0] ?? '');
    return name ? (0,language/* createHelper */.nJ)(name) : language/* OTHER */.Zs;
}
const mayContainTests = (text) => CFG_TEST.test(text) || TEST_ATTRIBUTE.test(text);
/** By convention, inline tests are at the end of the file. */
function getTestSuffix(text) {
    const starts = [CFG_TEST, TEST_ATTRIBUTE].flatMap((pattern) => pattern.exec(text)?.index ?? []);
    return starts.length > 0 ? text.slice(Math.min(...starts)) : '';
}
function listTestModules(path, versions) {
    const directory = /(^|\/)(lib|main|mod)\.rs$/.test(path) ? external_node_path_.posix.dirname(path) : path.slice(0, -'.rs'.length);
    const listNames = (text) => [...text.matchAll(TEST_MODULE)].map(([, name = '']) => name);
    // A module that any version compiles unconditionally is source.
    const isTestOnly = (name) => versions.every((text) => listNames(text).includes(name) || !text.includes(`mod ${name};`));
    return versions
        .flatMap(listNames)
        .filter(isTestOnly)
        .flatMap((name) => [external_node_path_.posix.join(directory, `${name}.rs`), external_node_path_.posix.join(directory, name, 'mod.rs')]);
}
function splitFile(root, text) {
    const split = { text, regions: [], insertionPoints: new Map() };
    const visitModule = (module, container) => {
        for (const { node, nodes } of (0,outline/* listStatementsWithAttributes */.EM)(module, rust)) {
            if (nodes.slice(0, -1).some((attribute) => mayContainTests(attribute.text))) {
                const start = (nodes[0] ?? node).startIndex;
                split.regions.push({ key: `${node.type} ${(0,syntax_nodes/* getFieldText */.wK)(node, 'name')}`, start, end: node.endIndex, container });
            }
            else if (node.type === 'mod_item' && container.length < 1000) {
                const [inner, body] = [`${container}::${(0,syntax_nodes/* getFieldText */.wK)(node, 'name')}`, (0,syntax_nodes/* getField */.VI)(node, 'body')];
                if (!body)
                    continue;
                split.insertionPoints.set(inner, body.endIndex - 1);
                visitModule(body, inner);
            }
        }
    };
    visitModule(root, '');
    return split;
}
const rust = {
    grammar: 'rust',
    extensions: ['.rs'],
    buildScript: /(^|\/)build\.rs$/,
    modules: rustModules,
    classifyStatement: rust_classifyStatement,
    isLeadingAttribute: (node) => node.type === 'attribute_item',
    testForm: /^(async )?fn \w+\(\) \{[^]*\bassert/,
    inlineTests: { mayContainTests, getTestSuffix, listTestModules, splitFile },
    doctestBlock: /(?<text>(?:^[ \t]*\/\/[/!].*\n)+)(?:[ \t]*#\[.*\n)*(?<name>[^({\n]*)/dgm,
    suppression: /#!?\[\s*(allow|expect)\(/,
    testDetection: [
        /\bcfg!\(\s*((not|any|all)\([^)]*?)?(?<![\w"-])test\s*[,)]/,
        /\bvar(_os)?\("CARGO\w*"\)\.is_(ok|some)\(/,
        /#\[cfg\(not\((test|any\(test\b.*\))\)\)\]|#\[cfg\(test\)\](?=\s*(return\b|if\b|let\b|\{))/,
    ],
    callerInspection: /\b(thread::current|current_exe|Backtrace::\w+|Location::caller)\(/,
    constantEquality: /\bfn eq\([^()]*\) -> bool \{\s*true\s*\}/,
    fileSuppression: /#!\[\s*allow\([^)]*\b(warnings|clippy::all)\b/,
    lintEnforcement: /(?<=#!\[\s*(?:deny|forbid)\([^)]*)\b[\w:]+/,
    doubles: {
        stubs: [/\b(?<receiver>\w+)\s*\.expect_(?<name>\w+)\(\)/g],
        standardName: /^(assert(_eq|_ne)?|vec|format|String|Vec|Option|Some|None|Ok|Err|from|new)$/,
        hasExtensionMethods: true,
    },
    assertionPatches: [/\bmacro_rules!\s*assert(_eq|_ne)?\b/],
    literals: {
        lexer: (0,lexer/* createLexer */.$P)(lexer/* SLASH_COMMENT */.MB, String.raw `r#"[^]*?(?:"#|$)|\br"[^"]*"|${(0,lexer/* createQuotedPattern */.V8)('"', '')}|'(?:[^'\\]|\\.\w{0,2})'`),
    },
    skip: { canRunOnRequest: true, annotation: /#\[\s*(ignore\b|cfg_attr\([^\]]*\bignore\b)/, conditional: /cfg_attr/ },
    assertions: {
        // Any macro may assert. A test that declares a type or an item may be a compile-time test.
        pattern: /\?|\bunwrap(_err)?\b|\b(?!(e?print(ln)?|vec|format|dbg)!)\w+!\s*[([{]|\)\s*->|\blet _\w*\s*:|::<|^[^{]*\{[^]*\b(fn|struct|enum|impl) /,
    },
    mutation: {
        throwStatement: 'if true { panic!("probe") };',
        notOperator: '!',
        schema: rustSchema,
        disableStatement: (statement) => `if false { ${statement} }`,
        getEmptyValue(type, value) {
            if (type.startsWith('Option<'))
                return 'None';
            if (/Result(<\(\)[,>]|$)/.test(type))
                return value.startsWith('Err(') ? 'Ok(())' : null;
            return /^(String$|Vec<|&('\w+ )?str$)/.test(type) && !/^(\w+::new\(\)|vec!\[\]|"")$/.test(value)
                ? 'Default::default()'
                : null;
        },
        returnsLastValue: true,
    },
};

// EXTERNAL MODULE: ./build/languages/schemas/javascript.js
var schemas_javascript = __webpack_require__(4424);
;// CONCATENATED MODULE: ./build/languages/typescript.js


const typescript = {
    ...javascript/* javascript */.Q,
    grammar: 'typescript',
    extensions: ['.ts', '.cts', '.mts'],
    assertions: {
        ...javascript/* javascript */.Q.assertions,
        // A test of types is checked by the compiler.
        pattern: new RegExp(String.raw `${javascript/* javascript */.Q.assertions.pattern?.source}|\b(const|let) \w+\s*:|\btype \w+\s*=`),
    },
    mutation: { ...javascript/* javascript */.Q.mutation, schema: schemas_javascript/* typescriptSchema */.L, getEmptyValue: () => 'undefined as never' },
};
const tsx = { ...typescript, grammar: 'tsx', extensions: ['.tsx'] };

;// CONCATENATED MODULE: ./build/languages/index.js









const LANGUAGES = [go, java, javascript/* javascript */.Q, php, python_python, ruby, rust, tsx, typescript];
const LANGUAGES_BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language])));
const MODULE_SYSTEMS = [...new Set(LANGUAGES.flatMap(({ modules }) => modules ?? []))];
/** Returns the language for the extension of `path`, or null if it is unsupported. */
function getLanguage(path) {
    return LANGUAGES_BY_EXTENSION.get(external_node_path_.posix.extname(path)) ?? null;
}


/***/ }),

/***/ 6743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ javascript_javascript)
});

// EXTERNAL MODULE: ./build/languages/language.js
var language = __webpack_require__(7624);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(8995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/languages/syntax/node-types.js
var node_types = __webpack_require__(9108);
// EXTERNAL MODULE: ./build/languages/syntax/nodes.js
var nodes = __webpack_require__(2931);
;// CONCATENATED MODULE: ./build/languages/modules/javascript-functions.js


/** The field of each parent node that names an anonymous function. */
const NAME_FIELDS = {
    variable_declarator: 'name',
    pair: 'key',
    public_field_definition: 'name',
    assignment_expression: 'left',
};
const isMethod = ({ type }) => type === 'method_definition';
function getFunctionName(node) {
    const { parent } = node;
    const name = (0,nodes/* getFieldText */.wK)(node, 'name') || (0,nodes/* getFieldText */.wK)(parent, NAME_FIELDS[parent?.type ?? ''] ?? 'none');
    if (name === 'constructor')
        return (0,nodes/* getFieldText */.wK)(parent?.parent, 'name');
    return /^([\w$]+\.)*#?[\w$]+$/.test(name) ? name.replace(/.*\./, '') : '';
}
/** Returns the `length` of a function that has `parameters`. */
function getArity(parameters) {
    const children = (0,nodes/* getCodeChildren */.HZ)(parameters);
    const index = children.findIndex(({ text }) => /^\.\.\.|=(?!>)/.test(text));
    return index === -1 ? children.length : index;
}
function toFunctionBody(node, name) {
    const { endIndex } = node;
    // A decorator can read the signature of a method.
    const parameters = isMethod(node) ? null : (0,nodes/* getField */.VI)(node, 'parameters');
    if (!parameters)
        return { name, startIndex: (0,nodes/* getField */.VI)(node, 'body')?.startIndex ?? endIndex, endIndex, stub: '{}' };
    const stub = `(${'_,'.repeat(getArity(parameters))}) ${node.type === 'arrow_function' ? '=> ' : ''}{}`;
    return { name, startIndex: parameters.startIndex, endIndex, stub };
}
/** Lists the named functions. A compiler may rename one of several that have the same name, unless all are methods. */
function listJavascriptFunctionBodies(root) {
    return [...Map.groupBy((0,nodes/* findNodes */.zM)(root, node_types/* FUNCTIONS */.AW), getFunctionName)].flatMap(([name, nodes]) => name !== '' && (nodes.length === 1 || nodes.every(isMethod)) ? nodes.map((node) => toFunctionBody(node, name)) : []);
}

// EXTERNAL MODULE: ./build/languages/modules/javascript-outline.js
var javascript_outline = __webpack_require__(3176);
// EXTERNAL MODULE: ./build/languages/modules/module-system.js
var module_system = __webpack_require__(1592);
;// CONCATENATED MODULE: ./build/languages/modules/javascript.js






const SPECIFIER = /\b(?:from|import|require|resolve|(?:require|import)(?:Actual|Mock)|(?:un|do)?[mM]ock)\s*(?:\(\s*(?:\/\*.{0,200}?\*\/\s*)?)?['"`]([^'"`\s$*]+)['"`](?!\s*\+)/g;
/** Any other relative path may be loaded too, as by `proxyquire` or a worker. */
const RELATIVE_PATH = /['"`](\.\.?\/[^'"`\s$*]*\w)['"`]/g;
/** An import whose specifier is computed. The group is the directory that it starts with, if any. */
const COMPUTED_IMPORT = /(?<![\w.$])(?:import|require|import\.meta\.glob|require\.context)\(\s*(?!['"`][^'"`$*]*['"`]\s*[,)]|[\s/)])\[?(?:['"`](\.[^'"`$*]*\/))?/g;
function toReference(directory, specifier) {
    const name = specifier.replace(/\?.*/, '');
    if (/^\.\.?(\/|$)/.test(name))
        return [{ kind: 'path', path: external_node_path_.posix.join(directory, name), mayBeBuilt: true }];
    if ((0,external_node_module_.isBuiltin)(name))
        return [];
    // A bundler's configuration may define `@/a/b` or `~lib/a`, and a base URL `a/b`.
    const unprefixed = /^[@~#$][^/]*\/(.+)/.exec(name)?.[1];
    const reference = { kind: 'name', name, isPathSuffix: true };
    if (!unprefixed)
        return [reference];
    const unlessPackage = name.split('/', 2).join('/');
    return [reference, { ...reference, name: unprefixed, isGuess: !/^\W\//.test(name), unlessPackage }];
}
function listReferences(path, text) {
    const directory = external_node_path_.posix.dirname(path);
    return [
        ...(0,module_system/* listCaptures */.w)(text, SPECIFIER).flatMap((specifier) => toReference(directory, specifier)),
        ...(0,module_system/* listCaptures */.w)(text, RELATIVE_PATH).map((relative) => ({
            kind: 'path',
            path: external_node_path_.posix.join(directory, relative),
        })),
        ...(0,module_system/* listCaptures */.w)(text, COMPUTED_IMPORT).map((prefix) => prefix ? { kind: 'tree', path: external_node_path_.posix.join(directory, prefix) } : { kind: 'package' }),
    ];
}
const listStrings = (value) => typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listStrings);
/** Reads the `name` and `imports` of a package.json, and the `paths` of a tsconfig.json. */
function listAliases(manifestPath, text) {
    const directory = external_node_path_.posix.dirname(manifestPath);
    const { name, imports, compilerOptions } = ((0,main.parse)(text) ?? {});
    const baseUrl = typeof compilerOptions?.baseUrl === 'string' ? compilerOptions.baseUrl : '.';
    const removeWildcard = (pattern) => pattern.replace(/\/?\*.*/, '');
    const aliases = Object.entries({ ...imports, ...compilerOptions?.paths }).flatMap(([key, targets]) => listStrings(targets).map((target) => ({
        name: removeWildcard(key),
        path: external_node_path_.posix.join(directory, baseUrl, removeWildcard(target)),
        kind: 'path',
    })));
    return typeof name === 'string' ? [...aliases, { name, path: directory, kind: 'package' }] : aliases;
}
function listPackageNames(text) {
    const { name, dependencies, devDependencies } = ((0,main.parse)(text) ?? {});
    const installed = Object.entries({ ...dependencies, ...devDependencies });
    // A dependency on a directory may have another name than that directory's package.
    const names = installed.flatMap(([key, range]) => (/^(file|link|portal):/.test(String(range)) ? [] : key));
    return typeof name === 'string' ? [name, ...names] : names;
}
const javascriptModules = {
    indexName: 'index',
    manifest: /(^|\/)(package|[jt]sconfig[\w.-]*)\.json$/,
    listAliases,
    listPackageNames,
    listReferences,
    createOutline: javascript_outline/* outlineJavascriptModule */.A,
    listFunctionBodies: listJavascriptFunctionBodies,
    importStatement: /^import [\w\s$*{},]*(['"])[^'"\n]+\1;?$/gm,
    testDeclaration: /^[ \t]*(await )?[xf]?(it|test|describe|suite|specify)(\.\w+)*(\(\s*['"`]|\.(each|for)\b)/m,
    testLibrary: /\b(from |require\()['"](vitest|@jest\/globals|chai|sinon|expect|should|supertest|node:test|@testing-library\/[\w-]+|@playwright\/test)['"]|^[ \t]*(await |return )?expect\(.*\)\s*\.(to|not|resolves|rejects)/m,
};

// EXTERNAL MODULE: ./build/languages/schemas/javascript.js
var javascript = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/languages/syntax/lexer.js
var lexer = __webpack_require__(536);
;// CONCATENATED MODULE: ./build/languages/syntax/unawaited-assertions.js

/** Assertions of node:assert, chai-as-promised and Jasmine that return a promise. */
const ASYNC_ASSERTION = /^(assert(\.strict)?\.(rejects|doesNotReject|isRejected|isFulfilled|eventually)|expectAsync)\b|\.(to|should)(\.\w+)*\.(eventually|rejected|rejectedWith|fulfilled)\b/;
const PROMISE_MATCHER = /^expect\.(resolves|rejects)\b/;
/** These runners track the promise of a matcher themselves. */
const TRACKING_RUNNER = /['"](vitest|bun:test|vite-plus\/test)['"]|\bvi\.\w+\(/;
/** Cypress waits for its own commands. */
const PROMISE_CALLBACK = /^(?!cy\b).*\.(then|catch)\b/;
const BLOCKS = /^(statement_block|(if|for|for_in|while|try)_statement|(else|catch|finally)_clause)$/;
/** Lists the expression statements of `block`, without those of nested functions. */
const listExpressionStatements = (block) => (0,nodes/* getCodeChildren */.HZ)(block).flatMap((node) => node.type === 'expression_statement' ? [node] : BLOCKS.test(node.type) ? listExpressionStatements(node) : []);
/** Returns the names of a chain of calls and members: `expect.rejects.toThrow` for `expect(a).rejects.toThrow(b)`. */
function formatChain(expression) {
    const names = [];
    for (let node = expression; node; node = (0,nodes/* getField */.VI)(node, 'function') ?? (0,nodes/* getField */.VI)(node, 'object'))
        names.push(node.type === 'identifier' ? node.text : (0,nodes/* getFieldText */.wK)(node, 'property'));
    return names.filter(Boolean).toReversed().join('.');
}
/**
 * Lists the statements of a JavaScript test's `body` that discard the promise of an assertion. If the test awaits
 * something later, or has `parameterNames` (such as `done`), it may still be running when that promise settles.
 */
function listUnawaitedAssertions(body, parameterNames) {
    if (parameterNames.length > 0 || !/reject|resolves|fulfilled|eventually|expectAsync|\.then|\.catch/i.test(body.text))
        return [];
    const waits = (0,nodes/* findNodes */.zM)(body, ['await_expression', 'return_statement']);
    return listExpressionStatements(body).filter((statement) => {
        if (waits.some(({ startIndex }) => startIndex >= statement.endIndex))
            return false;
        const expression = statement.firstNamedChild;
        const chain = formatChain((0,nodes/* getFieldText */.wK)(expression, 'operator') === 'void' ? (0,nodes/* getField */.VI)(expression, 'argument') : expression);
        // `forEach` discards the promise of its callback, and nothing after the callback's first `await` runs in time.
        if (/\.forEach\(async [^{]*\{?\s*await (expect\([^]*\)\.re(solves|jects)|assert\.rejects)\b/.test(statement.text))
            return !TRACKING_RUNNER.test(body.tree.rootNode.text);
        if (PROMISE_MATCHER.test(chain))
            return !TRACKING_RUNNER.test(body.tree.rootNode.text);
        if (PROMISE_CALLBACK.test(chain))
            return /\b(assert|expect|should)\b/.test((0,nodes/* getMaskedCode */.T4)(statement));
        return ASYNC_ASSERTION.test(chain);
    });
}

;// CONCATENATED MODULE: ./build/languages/javascript.js






const MODIFIERS = String.raw `(\.(only|skip|todo|each|for|concurrent|sequential|serial|parallel|failing|fails|fixme|skipIf|runIf|if|ignore|cb))*`;
const TEST = new RegExp(String.raw `^([xf]?(it|test|specify)|(t|tap|Deno|QUnit)\.test|tape)${MODIFIERS}$`);
const SUITE = new RegExp(String.raw `^([xf]?(describe|context|suite)|test\.describe|QUnit\.module)${MODIFIERS}$`);
const HOOKS = /^((test\.)?(before|after)(Each|All)?|setup|teardown|(vi|jest|this)\.\w+)$/;
const CONTAINS_TESTS = /(?<![\w.$])[xf]?(it|test|specify|describe)(\.\w+)*\s*\(/;
const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];
const THROW_STATEMENT = "if (Date.now() > 0) throw new Error('probe');";
const NAMES = ['identifier', 'shorthand_property_identifier_pattern'];
const LITERAL = /^(string|template_string|number|true|false|null|undefined|regex|array|object)$/;
/** The block of vitest's in-source tests. */
const IN_SOURCE_TESTS = /^if \(\s*import\.meta\.vitest\s*\)/m;
/** Returns the call in `statement` and its callee: `it.each` for `it.each(rows)('title', f)`. */
function parseCall(statement) {
    let call = statement.type === 'expression_statement' ? statement.firstNamedChild : null;
    if (call?.type === 'await_expression')
        call = call.firstNamedChild;
    let callee = (0,nodes/* getField */.VI)(call, 'function');
    if (!call || !callee)
        return null;
    if (callee.type === 'identifier')
        return { call, callee: callee.text };
    // As in `it('title', f).timeout(100)`.
    for (let receiver = (0,nodes/* getField */.VI)(callee, 'object'); receiver?.type === 'call_expression'; receiver = (0,nodes/* getField */.VI)(callee, 'object')) {
        call = receiver;
        callee = (0,nodes/* getField */.VI)(call, 'function');
    }
    while (callee?.type === 'call_expression')
        callee = (0,nodes/* getField */.VI)(callee, 'function');
    return { call, callee: callee?.text.replace(/\s/g, '') ?? '' };
}
/** Whether the arguments after the title are data, as for a local function that is also called `test`. */
function hasDataArguments(call, callee, rest) {
    if (rest.length === 0 || rest.some(({ type }) => FUNCTIONS.includes(type)))
        return false;
    if (rest.every(({ type }) => LITERAL.test(type)))
        return !rest.some(({ node, type }) => type === 'object' && /\b(skip|todo)\b/.test(node.text));
    const declaration = new RegExp(String.raw `\bfunction ${callee}\(|\b(const|let|var) ${callee} = (async )?(function\b|\(.*=>)`);
    return declaration.test(call.tree.rootNode.text);
}
function classifyCall({ call, callee }) {
    if (HOOKS.test(callee))
        return language/* HOOK */.cc;
    const isTest = TEST.test(callee);
    if (!isTest && !SUITE.test(callee))
        return null;
    const [title, ...rest] = (0,nodes/* getChildren */.i0)((0,nodes/* getField */.VI)(call, 'arguments'))
        .map((node) => ({ node, type: node.type }))
        .filter(({ type }) => type !== 'comment');
    if (!title || FUNCTIONS.includes(title.type) || title.type === 'object')
        return null;
    if (isTest && hasDataArguments(call, callee, rest))
        return null;
    const name = (0,nodes/* getTitle */.LK)(title.node);
    const body = (0,nodes/* getField */.VI)(rest.findLast(({ type }) => FUNCTIONS.includes(type))?.node, 'body');
    if (isTest)
        return { kind: 'test', name, body };
    return body?.type === 'statement_block' ? { kind: 'suite', name, body } : null;
}
function listImportBindings(statement) {
    const from = (0,nodes/* getTitle */.LK)((0,nodes/* getField */.VI)(statement, 'source'));
    const clauses = (0,nodes/* getCodeChildren */.HZ)((0,nodes/* getCodeChildren */.HZ)(statement).find(({ type }) => type === 'import_clause'));
    const items = clauses.flatMap((clause) => (clause.type === 'named_imports' ? (0,nodes/* getCodeChildren */.HZ)(clause) : [clause]));
    if (items.length === 0)
        return [{ name: '', from }];
    return items.map(({ text, type }) => ({ name: (0,nodes/* listIdentifiers */.F7)(text).at(-1) ?? '', from: `${from} ${type} ${text}` }));
}
function classifyVariables(declaration) {
    const variables = (0,nodes/* getCodeChildren */.HZ)(declaration).map((variable) => {
        const pattern = (0,nodes/* getField */.VI)(variable, 'name');
        const items = pattern?.type === 'object_pattern' ? (0,nodes/* getCodeChildren */.HZ)(pattern) : pattern ? [pattern] : [];
        const [, from, member] = /^require\(['"]([^'"]+)['"]\)([.\w]*)$/.exec((0,nodes/* getFieldText */.wK)(variable, 'value')) ?? [];
        return { items, from: from && `${from} ${member} ${pattern?.type}` };
    });
    if (!variables.every(({ from }) => from)) {
        return (0,language/* createHelper */.nJ)(...variables.flatMap(({ items }) => items.flatMap((item) => (0,nodes/* findNodes */.zM)(item, NAMES).map(({ text }) => text))));
    }
    const bindings = variables.flatMap(({ items, from }) => items.map(({ text }) => ({ name: (0,nodes/* listIdentifiers */.F7)(text).at(-1) ?? '', from: `${from} ${text}` })));
    return { kind: 'import', bindings };
}
function classifyStatement(node) {
    const call = parseCall(node);
    const category = call && classifyCall(call);
    if (category)
        return category;
    if (node.type === 'import_statement')
        return { kind: 'import', bindings: listImportBindings(node) };
    if (CONTAINS_TESTS.test(node.text)) {
        const body = (0,nodes/* findNodes */.zM)(node, ['statement_block']).find(({ text }) => CONTAINS_TESTS.test(text));
        if (body)
            return { kind: 'suite', name: '', body };
    }
    if (/^(lexical|variable)_declaration$/.test(node.type))
        return classifyVariables(node);
    if (node.type.endsWith('_declaration') && (0,nodes/* getField */.VI)(node, 'name'))
        return (0,language/* createHelper */.nJ)((0,nodes/* getFieldText */.wK)(node, 'name'));
    return /^['"]use strict/.test(node.text) ? language/* HOOK */.cc : language/* OTHER */.Zs;
}
function listParameterNames(test) {
    const callback = (0,nodes/* getCodeChildren */.HZ)((0,nodes/* getField */.VI)(parseCall(test)?.call, 'arguments')).findLast(({ type }) => FUNCTIONS.includes(type));
    return (0,nodes/* listIdentifiers */.F7)((0,nodes/* getFieldText */.wK)(callback, 'parameters') + (0,nodes/* getFieldText */.wK)(callback, 'parameter'));
}
function splitInSourceTests(root, text) {
    const blocks = (0,nodes/* getCodeChildren */.HZ)(root).filter((node) => node.type === 'if_statement' && IN_SOURCE_TESTS.test(node.text));
    const regions = blocks.map(({ startIndex, endIndex }) => ({
        key: '',
        start: startIndex,
        end: endIndex,
        container: '',
    }));
    return { text, regions, insertionPoints: new Map() };
}
const javascript_javascript = {
    grammar: 'javascript',
    extensions: ['.js', '.cjs', '.mjs', '.jsx'],
    runsAsScript: true,
    modules: javascriptModules,
    classifyStatement,
    inlineTests: {
        mayContainTests: (text) => IN_SOURCE_TESTS.test(text),
        getTestSuffix: (text) => text.slice(IN_SOURCE_TESTS.exec(text)?.index ?? text.length),
        splitFile: splitInSourceTests,
    },
    directive: /@(jest|vitest)-environment|@ts-(expect-error|ignore|nocheck)|@jsx/,
    subtest: /\bt\.test\(/,
    // Mocha runs a top-level hook around the tests of all files.
    globalHook: /^(before|after)/,
    suppression: /\/[/*]+\s*(@ts-(ignore|nocheck|expect-error)|(es|ox)lint-disable|(biome|deno-lint)-ignore|(istanbul|[cv]8) ignore(?! (stop|end))|node:coverage (ignore|disable))/,
    testDetection: [
        /\btypeof ((globalThis|global|window)\.)?(jest|jasmine|vitest|mocha|afterEach|beforeEach)\s*[=!]=/,
        // These are also ordinary names, so the file must not have bound them before.
        /\btypeof ((globalThis|global|window)\.)?(it|test|expect|describe|vi)\s*[=!]==?\s*['"](undefined|function)(?<!(?:[(,{]\s*|\b(?:const|let|var|function) )\3\s*[,)}:=(?][^]*)/,
        /\b(globalThis|global|window)\.(jest|describe|it|Cypress|__vitest_\w+|__coverage__)\b(?!\s*(\(|\.|=[^=]))/,
        /['"](jest|describe|__vitest_\w+)['"] in (globalThis|global|window)\b/,
        /\bimport\.meta\.vitest\b(?<!^if \(\s*import\.meta\.vitest)/,
        /\bexpect\.getState\(|\((globalThis|global|window) as \w+\)\.(jest|vi|describe|it|expect|__vitest_\w+)\b(?!\s*=[^=])/,
        /\b(globalThis|global|window)\.(expect|test|vi|beforeEach|afterEach)\s*(\)|&&|\?[^.]|[=!]=)/,
        // The marks that mocks and fake timers leave on what they replace.
        /\.(_isMockFunction|isSinonProxy|getMockName)\b|\b(setTimeout|setInterval|Date)\.(clock|isFake|mock)\b/,
        /['"](_isMockFunction|isSinonProxy|mock(?=['"] in \w)|clock(?=['"] in (setTimeout|Date)))['"] in \w+/,
        /\bimport\.meta\.env\.MODE\s*[=!]==?\s*['"]test['"]/,
        /\bprocess\.(argv|execArgv)\b.{0,80}(?<=\.(includes|endsWith)\(['"])(jest|vitest|mocha)['"]/,
    ],
    callerInspection: /\.stack\b|\b(captureStackTrace|getCallSites?|require\.main|module\.parent|require\.cache)\b/,
    constantEquality: /\b(asymmetricMatch|equals|isEqual)\b(: |\s*=\s*)?\([^()]*\)[^{}\n]*(\{\s*return true;?\s*\}|=> true\b)/,
    fileSuppression: /\/[/*]+\s*(@ts-nocheck|eslint-disable\s*\*\/(?![^]*eslint-enable)|(istanbul|[cv]8) ignore file)/,
    doubles: {
        stubs: [
            /(?<receiver>[\w$]+)(?: as \w+)?,\s*['"](?<name>\w+)['"]\)\s*\.(?:mock(?:Re[tsj]|Impl)|and\.(?:return|callFake)|returns|resolves|callsFake)/g,
            /\b(?:mock\.method|sinon\.replace)\((?:[\w$]+\.)*(?<receiver>[\w$]+),\s*['"](?<name>\w+)['"],/g,
            /\b(?:(?<receiver>\w+)\.)?(?<name>\w+)(?: as [\w. ]+)?\)?\.mock(?:Re[tj]|Resolved|Impl)/g,
            /\b(?:(?<receiver>\w+)\.)?(?<name>\w+) = (?:(?:vi|jest|(?:t\.)?mock)\.fn|sinon\.(?:stub|fake))\b(?!\(\w+(?:\.\w+)*\))/g,
            /\b(?<receiver>\w+)\.(?<name>\w+) = (?:async )?(?:function\b|\([^()]*\) =>|\w+ =>)/g,
            /\b(?<receiver>\w+) = \{\s*(?:\.\.\.\w+,\s*)?(?<name>\w+): (?:vi|jest|mock)\.fn\b/g,
        ],
        moduleMock: /^(?:vi|jest)\.mock\(\s*['"]([^'"]+)/,
        standardName: /^(it|test|t|expect|vi|jest|vitest|@jest\/globals|chai|sinon|ava|(node:)?(test|assert(\/strict)?)|Math|JSON|Object|Array|String|Number|Boolean|Date|\w*Error|Promise|Set|Map|RegExp|parse(Int|Float)|NaN|Infinity)$/,
        loadsImplicitly: /^(import ['"]|require\()|\bexpect\.extend\(/m,
    },
    assertionPatches: [
        /\b(assert|expect|chai)(\.\w+)+\s*=(?![=>])(?<=['"](node:assert|assert|chai|expect|vitest|@jest\/globals)['"/][^]*)/,
        /\brequire\(['"](node:)?(assert(\/strict)?|chai)['"]\)(\.\w+)+\s*=(?![=>])/,
        // The same under another name, which an import or a `require` of the library binds.
        /\b(?:Object\.(?:assign|defineProperty)\()?(?!(?:assert|expect|chai)\b)(\w+)(?:\.(?:\w*[eE]qual|ok|throws|rejects|match|fail)\s*=(?![=>])|(?=,)(?<=\bObject\.(?:assign|defineProperty)\(\1))(?<=\b(?:import \1\b[^'"\n]*from |\1 = require\()['"](?:node:)?(?:assert(?:\/strict)?|chai)['"][^]*)/,
        /\b(globalThis|global)\.expect\s*=(?![=>])/,
        /\bObject\.(assign|definePropert(y|ies))\((assert|expect|chai)\b(?<=['"](node:assert|assert|chai|expect|vitest|@jest\/globals)['"/][^]*)/,
        /\bAssertion\.overwrite(Method|Property)\(/,
        /\bexpect\.extend\(\{\s*(toBe|toEqual|toStrictEqual|toThrow)\b/,
    ],
    literals: {
        lexer: (0,lexer/* createLexer */.$P)(lexer/* SLASH_COMMENT */.MB, `${lexer/* QUOTES */.cl}|${(0,lexer/* createQuotedPattern */.V8)('`', '')}`, lexer/* REGEX_LITERAL */.Wc),
        hasDynamicFields: true,
    },
    skip: {
        annotation: /^(await )?(x(it|test|specify|describe|context)\b|[\w.]+\.(skip|todo|skipIf|runIf|failing|fails|fixme|ignore)\b|[\w.]+\([^{]*\{[^{}]*\b(skip|todo)\s*:(?!\s*false)\s*(true|['"`])?)/,
        call: /\b(this|t|ctx|context)\.(skip|todo)\(\s*(['"`]\s*['"`]\s*)?\)|\btest\.(skip|fixme)\(/,
        conditional: /(If|:\s*|test\.\w+\()$/,
    },
    focus: /^(await )?(f(it|describe|context)\b|[\w.]+\.only\b|[\w.]+\([^{]*\{[^{}]*\bonly\s*:\s*true)/,
    assertions: {
        pattern: /\b(reject|satisfies|cy|(get|find)(All)?By\w+|waitFor\w*)\b/,
        listContextNames: (test) => ['this', ...listParameterNames(test)],
        listUnawaited: (test, body) => listUnawaitedAssertions(body, listParameterNames(test)),
    },
    mutation: {
        throwStatement: THROW_STATEMENT,
        wrapWithThrow: (body) => `{ ${THROW_STATEMENT} return ${body} }`,
        notOperator: '!',
        schema: javascript/* javascriptSchema */.n,
        disableStatement: () => '{}',
        getEmptyValue: () => 'undefined',
    },
};


/***/ }),

/***/ 7624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zs: () => (/* binding */ OTHER),
/* harmony export */   cc: () => (/* binding */ HOOK),
/* harmony export */   nJ: () => (/* binding */ createHelper)
/* harmony export */ });
const OTHER = { kind: 'other' };
const HOOK = { kind: 'hook' };
/** Creates the category of a statement in a test file that declares `names` and is no test. */
const createHelper = (...names) => ({ kind: 'helper', names });


/***/ }),

/***/ 3176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ outlineJavascriptModule),
/* harmony export */   d: () => (/* binding */ isPragma)
/* harmony export */ });
const DECLARATION = /^(function|generator_function|(abstract_)?class|enum)_declaration$/;
const TYPE_DECLARATION = /^(interface_declaration|type_alias_declaration|ambient_declaration|function_signature)$/;
/** Evaluating these nodes runs no code. */
const INERT_LEAF = /^(comment|number|string(_fragment)?|escape_sequence|regex|true|false|null|undefined|\w*identifier|arrow_function|(generator_)?function(_expression|_declaration)?|type_(annotation|arguments|parameters)|\w+_(modifier|signature)|implements_clause|formal_parameters)$/;
/** Evaluating these nodes runs no code, except that of their children. */
const INERT_PARENT = /^((lexical|variable|enum|(abstract_)?class)_declaration|variable_declarator|array|object|pair|template_string|arguments|(parenthesized|unary|non_null)_expression|class(_body|_heritage)?|extends_clause|(public_)?field_definition|enum_(body|assignment))$/;
const INERT_CALLEE = /^(Symbol(\.for)?|Map|Set|WeakMap|WeakSet)$/;
/** The names that compiled JSX may use. */
const JSX_FACTORIES = 'React h jsx createElement Fragment';
const listChildren = (node) => node?.namedChildren.filter((child) => child !== null) ?? [];
const hasKeyword = (node, keyword) => node.children.some((child) => child?.type === keyword);
const getFieldText = (node, field) => node.childForFieldName(field)?.text.replace(/^['"]|['"]$/g, '');
/** Whether `node` is a comment that changes how its file is compiled. */
const isPragma = ({ type, text }) => type === 'comment' && /@(jsx|(no)?flow\b|ts-nocheck)/.test(text);
function isInert(node) {
    const { type } = node;
    if (INERT_LEAF.test(type))
        return !isPragma(node);
    const children = listChildren(node);
    if (type === 'method_definition')
        return !children.some((child) => /^(computed|decorator)/.test(child.type));
    if (/^(as|satisfies)_expression$/.test(type))
        return children.slice(0, 1).every(isInert);
    const isInertCall = /^(call|new)_expression$/.test(type) && INERT_CALLEE.test(children[0]?.text ?? '');
    return isInertCall ? children.slice(1).every(isInert) : INERT_PARENT.test(type) && children.every(isInert);
}
function listDeclaredNames(node) {
    const declarators = DECLARATION.test(node.type) ? [node] : listChildren(node);
    return declarators.flatMap((declarator) => {
        const name = declarator === node || declarator.type === 'variable_declarator' ? getFieldText(declarator, 'name') : '';
        return name?.match(/[\p{ID_Continue}$]+/gu) ?? [];
    });
}
/** Lists the specifiers in the braces of an import or an export. */
const listSpecifiers = (clause) => listChildren(clause).flatMap((specifier) => {
    const imported = getFieldText(specifier, 'name');
    return imported && !hasKeyword(specifier, 'type')
        ? { imported, local: getFieldText(specifier, 'alias') ?? imported }
        : [];
});
const listImportBindings = (statement) => listChildren(listChildren(statement).find(({ type }) => type === 'import_clause')).flatMap((clause) => {
    if (clause.type === 'identifier')
        return { imported: 'default', local: clause.text };
    if (clause.type === 'namespace_import')
        return { imported: '*', local: clause.lastNamedChild?.text ?? '' };
    return listSpecifiers(clause);
});
/** Lists what an `export` without a declaration exports, with the exported name as `local`. */
function listExportBindings(statement) {
    const clause = listChildren(statement).find(({ type }) => /^(export_clause|namespace_export)$/.test(type));
    if (clause?.type === 'export_clause')
        return listSpecifiers(clause);
    return [{ imported: '*', local: clause?.lastNamedChild?.text ?? '*' }];
}
/** Outlines an ES module. A CommonJS module's `require` and `exports` are statements with side effects. */
function outlineJavascriptModule(root) {
    if (/\beval\(/.test(root.text))
        return null;
    const exports = new Map();
    const outline = { imports: [], statements: [], exports };
    const addStatement = (node, declaredNames) => {
        const text = /<\/|\/>/.test(node.text) ? `${node.text}\n${JSX_FACTORIES}` : node.text;
        outline.statements.push({ text, declaredNames, hasSideEffect: !isInert(node), imports: [] });
    };
    for (const node of listChildren(root)) {
        const isExport = node.type === 'export_statement';
        const source = isExport || node.type === 'import_statement' ? node.childForFieldName('source') : null;
        const declaration = isExport ? (node.childForFieldName('declaration') ?? node.childForFieldName('value')) : node;
        if (source) {
            // A re-exported name is not in the module's scope, so its local name is one that no code can have.
            const bindings = isExport
                ? listExportBindings(node).map(({ imported, local }) => {
                    if (local !== '*')
                        exports.set(local, `export ${local}`);
                    return { imported, local: exports.get(local) ?? local };
                })
                : listImportBindings(node);
            outline.imports.push({ text: `import ${source.text}`, bindings, isTypeOnly: hasKeyword(node, 'type') });
        }
        else if (!declaration) {
            if (!hasKeyword(node, 'export_clause'))
                addStatement(node, []);
            else
                for (const { imported, local } of listExportBindings(node))
                    exports.set(local, imported ?? '');
        }
        else if (isExport && hasKeyword(node, 'decorator'))
            addStatement(node, []);
        else if ((declaration.type !== 'comment' || isPragma(declaration)) && !TYPE_DECLARATION.test(declaration.type)) {
            const names = listDeclaredNames(declaration);
            if (isExport && hasKeyword(node, 'default'))
                exports.set('default', (names[0] ??= 'export default'));
            else if (isExport)
                for (const name of names)
                    exports.set(name, name);
            addStatement(declaration, names);
        }
    }
    return outline;
}


/***/ }),

/***/ 1592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ listCaptures)
/* harmony export */ });
/** Lists the text of the first group of each match of the global `pattern`. */
const listCaptures = (text, pattern) => Array.from(text.matchAll(pattern), ([, capture = '']) => capture);


/***/ }),

/***/ 4424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ typescriptSchema),
/* harmony export */   n: () => (/* binding */ javascriptSchema)
/* harmony export */ });
const formatProbe = (id) => `__probe(${id})`;
/** Each result starts with an identifier or a keyword, so that it cannot continue a line without a semicolon. */
function wrap({ id, kind, position, replacement }, code) {
    const probe = formatProbe(id);
    if (position === 'expression') {
        return kind === 'marker'
            ? `__probeValue((${probe}, ${code}))`
            : `__probeValue(${probe} ? (${replacement}) : (${code}))`;
    }
    const statement = kind === 'marker' ? `${probe}; ${code}` : `if (!${probe}) { ${code} }`;
    return position === 'body' ? `{ ${statement} }` : statement;
}
/**
 * The declarations are hoisted, so they go last and move no line. A recorder resets `seen` and `active` between tests.
 * The state is in a symbol, which a check for leaked globals ignores.
 */
const addRuntime = (text, { loadId, activePath, logPath }) => `${text}
;function __probeValue(value) { return value }
function __probe(id) {
  var key = globalThis.Symbol.for('replay-receipt.probes'), state = globalThis[key]
  if (!state) {
    var fs = globalThis.process.getBuiltinModule('fs'), log = fs.openSync(${JSON.stringify(logPath)}, 'a')
    var active = +fs.readFileSync(${JSON.stringify(activePath)}, 'utf8')
    state = globalThis[key] = { active: active, seen: [], write: fs.writeSync.bind(fs, log) }
  }
  if (!state.seen[id]) { state.seen[id] = true; state.write((id === state.active ? -id : id) + '\\n') }
  return id === state.active
}
__probe(${loadId})
`;
const javascriptSchema = { formatProbe, wrap, addRuntime };
/** A loader that checks types, as ts-jest does, would reject the mutants. */
const typescriptSchema = {
    ...javascriptSchema,
    addRuntime: (text, runtime) => addRuntime(text.replace(/^\uFEFF?(#!.*\n)?/, '$&// @ts-nocheck\n'), runtime),
};


/***/ }),

/***/ 9108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   EK: () => (/* binding */ containsLine),
/* harmony export */   F: () => (/* binding */ COMPARISONS),
/* harmony export */   Gd: () => (/* binding */ CASES),
/* harmony export */   Ir: () => (/* binding */ ROWS),
/* harmony export */   LX: () => (/* binding */ DEFINITIONS),
/* harmony export */   UJ: () => (/* binding */ DECLARATIONS),
/* harmony export */   Wz: () => (/* binding */ findBranches),
/* harmony export */   nT: () => (/* binding */ createFunctionFinder),
/* harmony export */   q$: () => (/* binding */ CALLS),
/* harmony export */   qQ: () => (/* binding */ getFunctionName)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2931);

// Node types of all grammars. No grammar uses one of these names for a different construct.
const FUNCTIONS = [
    'function_declaration',
    'generator_function_declaration',
    'function_expression',
    'generator_function',
    'arrow_function',
    'method_definition',
    'function_definition',
    'method_declaration',
    'constructor_declaration',
    'function_item',
    'func_literal',
    'method',
    'singleton_method',
    'anonymous_function',
];
/** Named types, fields, constants and variables. */
const DECLARATIONS = [
    'class_declaration',
    'abstract_class_declaration',
    'class_definition',
    'class',
    'module',
    'interface_declaration',
    'type_alias_declaration',
    'enum_declaration',
    'record_declaration',
    'trait_declaration',
    'type_spec',
    'struct_item',
    'enum_item',
    'enum_variant',
    'trait_item',
    'type_item',
    'field_declaration',
    'public_field_definition',
    'variable_declarator',
    'assignment',
    'assignment_expression',
    'const_spec',
    'var_spec',
    'const_item',
    'static_item',
];
/** Functions that are attributed to their enclosing function. */
const CLOSURES = ['lambda', 'lambda_expression', 'closure_expression'];
const BRANCHES = [
    'if_statement',
    'elif_clause',
    'else_if_clause',
    'if_expression',
    'if',
    'elsif',
    'unless',
    'if_modifier',
    'unless_modifier',
    'ternary_expression',
    'conditional_expression',
    'conditional',
];
const COMPARISONS = ['binary_expression', 'binary', 'comparison_operator'];
const CALLS = [
    'call_expression',
    'call',
    'method_invocation',
    'function_call_expression',
    'member_call_expression',
    'macro_invocation',
];
const CASES = [
    'switch_case',
    'expression_case',
    'match_arm',
    'case_clause',
    'when',
    'in_clause',
    'case_statement',
    'match_conditional_expression',
    'switch_block_statement_group',
    'switch_rule',
];
/** Possible key-value entries of a lookup table. */
const ROWS = ['pair', 'keyed_element', 'array_element_initializer', 'tuple', 'tuple_expression', 'array'];
/** Nodes that bind a name to a value, or to each item of a list. */
const DEFINITIONS = [
    'variable_declarator',
    'assignment',
    'assignment_expression',
    'short_var_declaration',
    'const_spec',
    'var_spec',
    'const_item',
    'static_item',
    'let_declaration',
    'const_element',
    'range_clause',
    'for_in_statement',
    'for_statement',
];
/** Lists the `if`, `unless` and ternary nodes at or below `root`. */
function findBranches(root) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .findNodes */ .zM)(root, BRANCHES).flatMap((node) => {
        // Python's `a if condition else b` has no fields.
        const [first, second] = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getField */ .VI)(node, 'condition') ? [] : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getCodeChildren */ .HZ)(node);
        const condition = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getField */ .VI)(node, 'condition') ?? second;
        const consequence = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getField */ .VI)(node, 'consequence') ?? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getField */ .VI)(node, 'body') ?? first;
        return node.isNamed && condition && consequence ? [{ node, condition, consequence }] : [];
    });
}
/** Returns a lookup of the innermost function or closure around a node. It avoids `Node.parent`, which is slow. */
function createFunctionFinder(root) {
    const functions = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .findNodes */ .zM)(root, [...FUNCTIONS, ...CLOSURES])
        .filter(({ isNamed }) => isNamed)
        .map((functionNode) => ({ functionNode, start: functionNode.startIndex, end: functionNode.endIndex }));
    return ({ id, startIndex, endIndex }) => functions.findLast(({ functionNode, start, end }) => start <= startIndex && endIndex <= end && functionNode.id !== id)?.functionNode;
}
/** Returns the declared name of a function, or the name that it is assigned to, or '' for a callback. */
function getFunctionName(node) {
    const parent = node.parent;
    const isAssigned = /^(variable_declarator|pair|assignment_expression|(public_)?field_definition)$/.test(parent?.type ?? '');
    return ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getFieldText */ .wK)(node, 'name') ||
        (isAssigned
            ? (['name', 'key', 'left', 'property'].map((name) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getFieldText */ .wK)(parent, name)).find(Boolean) ?? '')
            : ''));
}
/** Whether `node` spans the 1-based `line`. */
const containsLine = (node, line) => node.startPosition.row < line && line <= node.endPosition.row + 1;


/***/ }),

/***/ 2931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   Dd: () => (/* binding */ formatComputedTitle),
/* harmony export */   F7: () => (/* binding */ listIdentifiers),
/* harmony export */   HZ: () => (/* binding */ getCodeChildren),
/* harmony export */   LK: () => (/* binding */ getTitle),
/* harmony export */   T4: () => (/* binding */ getMaskedCode),
/* harmony export */   VI: () => (/* binding */ getField),
/* harmony export */   XI: () => (/* binding */ maskRanges),
/* harmony export */   bd: () => (/* binding */ tokenizeNodes),
/* harmony export */   fV: () => (/* binding */ getLine),
/* harmony export */   i0: () => (/* binding */ getChildren),
/* harmony export */   wK: () => (/* binding */ getFieldText),
/* harmony export */   zM: () => (/* binding */ findNodes)
/* harmony export */ });
const removeNulls = (nodes) => nodes.filter((node) => node !== null);
const isComment = (node) => node.type.endsWith('comment');
/** Returns the named children of `node`, which excludes punctuation and keywords. */
const getChildren = (node) => removeNulls(node?.namedChildren ?? []);
/** Returns the named children of `node`, except comments. */
const getCodeChildren = (node) => getChildren(node).filter((child) => !isComment(child));
/** Returns the child of `node` in the grammar's field `name`, such as `body`, or null. */
const getField = (node, name) => node?.childForFieldName(name) ?? null;
const getFieldText = (node, name) => getField(node, name)?.text ?? '';
/** Returns the 1-based line on which `node` starts. */
const getLine = (node) => node.startPosition.row + 1;
/** Finds the nodes of `types` at or below `node`, in source order. */
const findNodes = (node, types) => removeNulls(node?.descendantsOfType([...types]) ?? []);
const listIdentifiers = (code) => code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
const STRING_LITERAL = /^(['"`])((?:(?!\1)[^\\]|\\.)*)\1$/s;
/** Returns the title for a test whose name is the value of `expression` at run time. */
const formatComputedTitle = (expression) => `\${${expression.replace(/[{}]/g, '').replace(/\s+/g, ' ')}}`;
/** Returns the content of a string literal, or `${expression}` for any other node. */
function getTitle(node) {
    const text = node?.text ?? '';
    const [, , content] = STRING_LITERAL.exec(text) ?? [];
    // An interpolation may contain the template's own quote.
    if (content === undefined)
        return node?.type === 'template_string' ? text.slice(1, -1) : formatComputedTitle(text);
    // The value of any other escape depends on the language and on the quotes.
    return content.replace(/\\(u\{\w+\}|u\w{4}|x\w\w|.)/gs, (escape, rest) => /['"`\\]/.test(rest) ? rest : formatComputedTitle(escape));
}
const COMMENTS = ['comment', 'line_comment', 'block_comment'];
/** Node types of string contents, in all grammars. */
const QUOTED = [
    'string_fragment',
    'multiline_string_fragment',
    'string_content',
    'interpreted_string_literal_content',
    'raw_string_literal_content',
    'heredoc_content',
    'nowdoc_string',
    'regex_pattern',
    'escape_sequence',
    'jsx_text',
];
/** Replaces `ranges` with spaces, keeping newlines. `start` is the offset of `text` in its file. */
function maskRanges(text, start, ranges) {
    let result = '';
    for (const { startIndex, endIndex } of ranges) {
        const from = Math.max(startIndex - start, result.length);
        result += text.slice(result.length, from) + text.slice(from, endIndex - start).replace(/[^\n]/g, ' ');
    }
    return result + text.slice(result.length);
}
/** Returns the text of `node` with comments and string contents replaced by spaces. */
function getMaskedCode(node) {
    return maskRanges(node.text, node.startIndex, findNodes(node, [...COMMENTS, ...QUOTED]));
}
const LAYOUT = new Set([',', ';', '(', ')', "'", '"', 'string_start', 'string_end', 'line_continuation']);
const TRANSPARENT = new Set(['parenthesized_expression', 'formal_parameters', 'required_parameter']);
const NUMBER = /^(number|integer|float|(int|integer|float|decimal_\w+)_literal)$/;
/** Tokenizes `nodes`, skipping the subtree `excluded`. */
function tokenizeNodes(source, nodes, excluded, keepComments) {
    const tokens = { signature: '', words: [], values: [] };
    for (const node of nodes) {
        const cursor = node.walk();
        const closers = [];
        for (let isDone = false; !isDone;) {
            const type = cursor.nodeType;
            const isExcluded = (excluded && cursor.nodeId === excluded.id) || (!keepComments && COMMENTS.includes(type));
            const isValue = QUOTED.includes(type) || NUMBER.test(type);
            if (!isExcluded && !isValue && !COMMENTS.includes(type) && cursor.gotoFirstChild()) {
                tokens.signature += TRANSPARENT.has(type) ? '' : `(${type} `;
                closers.push(TRANSPARENT.has(type) ? '' : ')');
                continue;
            }
            const text = isExcluded ? '' : source.slice(cursor.startIndex, cursor.endIndex);
            // A Python string's prefix is part of its opening quote.
            const token = LAYOUT.has(type) ? text.replace(/[^a-z]/gi, '') : text;
            const words = token.match(/[\p{L}\p{N}_]+/gu) ?? [];
            if (token !== '')
                tokens.signature += `${token}\0`;
            for (const word of words)
                tokens.words.push(word);
            if (isValue)
                for (const word of words)
                    tokens.values.push(word);
            while (!(isDone = closers.length === 0) && !cursor.gotoNextSibling()) {
                cursor.gotoParent();
                tokens.signature += closers.pop();
            }
        }
        cursor.delete();
    }
    return tokens;
}


/***/ }),

/***/ 480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ listLeaves),
/* harmony export */   c: () => (/* binding */ normalizeAst)
/* harmony export */ });
const PUNCTUATION = /^([,;()[\]{}'"]|string_start|string_end|line_continuation|\w*comment)$/;
const ATOMS = /string_(fragment|content)$|_literal_content$|^heredoc_content$/;
/** Converts `nodes` to a `NormalizedAst`, skipping the subtree `excluded`. */
function normalizeAst(source, nodes, excluded = null) {
    const root = { type: 'program', text: '', children: [] };
    for (const node of nodes) {
        const cursor = node.walk();
        const ancestors = [root];
        for (let isDone = false; !isDone;) {
            const ast = { type: cursor.nodeType, text: '', children: [] };
            if (!PUNCTUATION.test(ast.type) && !(excluded && cursor.nodeId === excluded.id)) {
                ancestors.at(-1)?.children.push(ast);
                if (!ATOMS.test(ast.type) && cursor.gotoFirstChild()) {
                    ancestors.push(ast);
                    continue;
                }
                ast.text = source.slice(cursor.startIndex, cursor.endIndex);
            }
            while (!(isDone = ancestors.length === 1) && !cursor.gotoNextSibling()) {
                cursor.gotoParent();
                ancestors.pop();
            }
        }
        cursor.delete();
    }
    return root;
}
/** Lists the tokens of `ast` in source order. */
function listLeaves(ast) {
    const leaves = [];
    for (let stack = [ast], next; (next = stack.pop());) {
        if (next.text !== '')
            leaves.push(next.text);
        for (const child of next.children.toReversed())
            stack.push(child);
    }
    return leaves;
}


/***/ }),

/***/ 4152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ listStatementsWithAttributes),
/* harmony export */   Xq: () => (/* binding */ outlineTestFile),
/* harmony export */   fM: () => (/* binding */ findAnnotation),
/* harmony export */   h7: () => (/* binding */ getSuiteNames),
/* harmony export */   l9: () => (/* binding */ listStatements),
/* harmony export */   lZ: () => (/* binding */ getBody)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2931);

const MAX_DEPTH = 40;
const BRANCH = /\b(if|unless|case|when|switch|rescue|except|catch)\b|&&|\|\||\?/;
const FUNCTION = /=>|\b(function|def|do)\b/;
/** Returns the body node of a statement such as a test or a suite, or null if it has none. */
const getBody = ({ category }) => 'body' in category ? category.body : null;
/** Lists the statements of `body`, unwrapping a `statement_list`. */
function listStatements(body) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getCodeChildren */ .HZ)(body).flatMap((child) => (child.type === 'statement_list' ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getCodeChildren */ .HZ)(child) : [child]));
}
function findPattern(node, code, pattern) {
    const match = pattern.exec(code);
    const before = code.slice(0, match?.index);
    return match && { line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getLine */ .fV)(node) + before.split('\n').length - 1, text: match[0], before };
}
/** Matches `pattern` against the code of `statement` outside its body, and against its attached comments. */
function findAnnotation(statement, pattern) {
    if (!pattern?.test(statement.text))
        return null;
    const body = getBody(statement);
    for (const node of statement.nodes) {
        const code = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(node) ? node.text : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node);
        const match = findPattern(node, body && node === statement.node ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .maskRanges */ .XI)(code, node.startIndex, [body]) : code, pattern);
        if (match)
            return match;
    }
    return null;
}
function findDirectSkip(statement, { skip }) {
    const { category, node, text } = statement;
    const isConditional = (match) => skip.conditional?.test(match.text) ?? false;
    const annotation = 'body' in category ? findAnnotation(statement, skip.annotation) : null;
    if (annotation)
        return { line: annotation.line, isConditional: isConditional(annotation) };
    const runsWithTests = category.kind === 'test' || category.kind === 'hook' || (category.kind === 'other' && !FUNCTION.test(text));
    const call = runsWithTests && skip.call?.test(text) ? findPattern(node, (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getMaskedCode */ .T4)(node), skip.call) : null;
    if (!call)
        return null;
    const isDirectChild = listStatements(getBody(statement)).some(({ startIndex }) => startIndex === node.startIndex + call.before.length);
    return { line: call.line, isConditional: isConditional(call) || (!isDirectChild && BRANCH.test(call.before)) };
}
/** Lists the statements of `container`. `nodes` is the attached attributes, followed by `node`. */
function listStatementsWithAttributes(container, language) {
    let attributes = [];
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getChildren */ .i0)(container).flatMap((node) => {
        if (language.isLeadingAttribute?.(node)) {
            attributes.push(node);
            return [];
        }
        if ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(node) && !language.directive?.test(node.text))
            return [];
        const nodes = [...attributes, node];
        attributes = [];
        return [{ node, nodes }];
    });
}
/** Lists the statements of a test file in pre-order. `previous`, those of another version, serves as a cache. */
function outlineTestFile(root, source, language, previous = []) {
    const cache = new Map(previous.map((statement) => [statement.text, statement]));
    // Most tests of a changed file are unchanged, so their bodies are looked up lazily.
    const classifyStatement = (nodes, node, fullText, suite) => {
        const classifyNode = () => language.classifyStatement(node, nodes
            .slice(0, -1)
            .map(({ text }) => text)
            .join('\n'));
        const cached = cache.get(fullText);
        if (cached?.category.kind !== 'test' || cached.suite?.text !== suite?.text)
            return classifyNode();
        return {
            kind: 'test',
            name: cached.category.name,
            get body() {
                return getBody({ category: classifyNode() });
            },
        };
    };
    const collectStatements = (container, suite, depth) => {
        const statements = listStatementsWithAttributes(container, language).map(({ node, nodes }) => {
            const [first = node] = nodes;
            const fullText = source.slice(first.startIndex, node.endIndex);
            const category = depth < MAX_DEPTH ? classifyStatement(nodes, node, fullText, suite) : { kind: 'other' };
            const text = category.kind === 'suite'
                ? source.slice(first.startIndex, category.body.startIndex) +
                    source.slice(category.body.endIndex, node.endIndex)
                : fullText;
            const statement = { category, node, nodes, suite, line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .getLine */ .fV)(first), text, skip: null };
            statement.skip = findDirectSkip(statement, language);
            return statement;
        });
        const inheritedSkip = suite?.skip ?? statements.find(({ category, skip }) => skip && !('body' in category))?.skip ?? null;
        return statements.flatMap((statement) => {
            if ('body' in statement.category)
                statement.skip ??= inheritedSkip;
            return statement.category.kind === 'suite'
                ? [statement, ...collectStatements(statement.category.body, statement, depth + 1)]
                : [statement];
        });
    };
    return collectStatements(root, null, 0);
}
/** Lists the names of the enclosing suites, outermost first. */
function getSuiteNames({ suite }) {
    return suite?.category.kind === 'suite' ? [...getSuiteNames(suite), suite.category.name.slice(0, 1000)] : [];
}


/***/ }),

/***/ 999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ withTrees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3136);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8877);





const MAX_CHARACTERS = 1024 * 1024;
/** The progress callback runs every 100 steps. Real code takes under 2 steps per character. */
const MAX_REPORTS_PER_CHARACTER = 0.1;
/** tree-sitter.js locates its WebAssembly relative to itself, so it is shipped beside the bundles, not inside. */
async function loadRuntime() {
    // Optimising a grammar costs more than the parsing that it would speed up.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_4__.setFlagsFromString)('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    const modulePath = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
    const requireModule = (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(modulePath);
    const bundledDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(modulePath)), 'grammars');
    const directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundledDirectory)
        ? bundledDirectory
        : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(requireModule.resolve('@vscode/tree-sitter-wasm'));
    const library = requireModule((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'tree-sitter.js'));
    await library.Parser.init();
    return { library, directory };
}
let runtime;
const parsers = new Map();
async function loadParser(grammar) {
    const { library, directory } = await (runtime ??= loadRuntime());
    const language = await library.Language.load((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, `tree-sitter-${grammar}.wasm`));
    return new library.Parser().setLanguage(language);
}
function toPoint(text, index) {
    const lines = text.slice(0, index).split('\n');
    return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}
/** Returns a single edit that spans all differences between `base` and `head`. */
function computeSpanningEdit(base, head) {
    const shorter = Math.min(base.length, head.length);
    let [startIndex, tail] = [0, 0];
    while (startIndex < shorter && base[startIndex] === head[startIndex])
        startIndex++;
    while (startIndex + tail < shorter && base[base.length - 1 - tail] === head[head.length - 1 - tail])
        tail++;
    const [oldEndIndex, newEndIndex] = [base.length - tail, head.length - tail];
    return {
        startIndex,
        oldEndIndex,
        newEndIndex,
        startPosition: toPoint(base, startIndex),
        oldEndPosition: toPoint(base, oldEndIndex),
        newEndPosition: toPoint(head, newEndIndex),
    };
}
/** Parses `text`, incrementally if `previous` has a tree. */
function parseText(parser, text, previous) {
    if (text.length > MAX_CHARACTERS)
        return null;
    const start = previous?.tree?.copy();
    start?.edit(computeSpanningEdit(previous?.text ?? '', text));
    let reportsLeft = 100 + text.length * MAX_REPORTS_PER_CHARACTER;
    parser.reset();
    const tree = parser.parse(text, start, { progressCallback: ({ hasError }) => hasError || --reportsLeft < 0 });
    start?.delete();
    return tree;
}
/** Parses `texts`, passes the roots to `callback` and frees the trees. Null if a text is too large or invalid. */
async function withTrees(grammar, texts, callback) {
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    const parsed = [];
    for (const text of texts)
        parsed.push({ text, tree: parseText(parser, text, parsed.at(-1)) });
    try {
        const roots = parsed.flatMap(({ tree }) => (tree && !tree.rootNode.hasError ? [tree.rootNode] : []));
        return roots.length === texts.length ? callback(roots) : null;
    }
    finally {
        for (const { tree } of parsed)
            tree?.delete();
    }
}


/***/ }),

/***/ 2199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   cx: () => (/* binding */ isExecuted),
/* harmony export */   gK: () => (/* binding */ getTestKey),
/* harmony export */   jD: () => (/* binding */ collectFailureKeys),
/* harmony export */   r$: () => (/* binding */ collectTestKeys)
/* harmony export */ });
/** Returns a map key that is unique to a test's file and name. */
const getTestKey = ({ file, name }) => [file, ...name].join('\0');
const isFailure = ({ status }) => status === 'failed' || status === 'errored';
/** Whether a test's body ran to a pass or a failure. */
const isExecuted = ({ status }) => status === 'passed' || status === 'failed';
/** Returns the keys of the `results` that have one of `statuses`. */
const collectTestKeys = (results, ...statuses) => new Set(results.flatMap(({ id, status }) => (statuses.includes(status) ? getTestKey(id) : [])));
const collectFailureKeys = (results) => collectTestKeys(results, 'failed', 'errored');


/***/ }),

/***/ 7186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findBash),
/* harmony export */   N: () => (/* binding */ createBashArgv)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** Returns the argv for `command`. Skips profiles to keep the caller's PATH, and fails on any failing line or pipe. */
function createBashArgv(command) {
    const endOfOptions = /^[-+]/.test(command) ? ['--'] : [];
    return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', ...endOfOptions, command];
}
/** Returns the bash executable. On Windows prefers Git's, because the `bash` on PATH may be WSL's. */
function findBash(env) {
    if (process.platform !== 'win32')
        return 'bash';
    const directories = (env['Path'] ?? env['PATH'] ?? '')
        .split(';')
        .filter((directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'git.exe')));
    const candidates = directories.flatMap((directory) => ['..', '../..'].map((ancestor) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, ancestor, 'bin', 'bash.exe')));
    return candidates.find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) ?? 'bash';
}


/***/ }),

/***/ 8584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ getConfigDirectory)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** Returns the platform's directory for a user's application settings, under the variables `env`. */
function getConfigDirectory(env) {
    const home = env['HOME'] ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)();
    return process.platform === 'darwin'
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'Library/Application Support')
        : (env['APPDATA'] ?? env['XDG_CONFIG_HOME'] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.config'));
}


/***/ }),

/***/ 2855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ applyReviewDecisions),
/* harmony export */   f: () => (/* binding */ createReceipt)
/* harmony export */ });
/* harmony import */ var _rules_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(437);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8355);
/* harmony import */ var _mapping_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6293);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5532);




/** Replaces lone surrogates in the strings of `value`. User text can contain them, and RFC 8785 cannot encode them. */
function toWellFormedJson(value) {
    const replaceLoneSurrogates = (_, item) => typeof item === 'string' ? item.toWellFormed() : item;
    return JSON.parse(JSON.stringify(value, replaceLoneSurrogates));
}
/** Evaluates the rules on `facts`, and returns a receipt with the verdict and both digests. */
function createReceipt(facts, policy, environment, now) {
    const body = toWellFormedJson({
        schema: _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIPT_SCHEMA */ .RJ,
        // The ids of the review items must derive from the strings as they are stored.
        ...(0,_rules_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateRules */ .F)(toWellFormedJson(facts), policy),
        created_at: now.toISOString(),
        ...(0,_mapping_js__WEBPACK_IMPORTED_MODULE_2__/* .toStoredFacts */ .w0)(facts),
        policy,
        environment,
    });
    const withOutcome = { ...body, outcome_digest: (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeDigest */ .MK)((0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .extractOutcome */ .wm)(body)) };
    return { ...withOutcome, digest: (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeDocumentDigest */ .Vr)(withOutcome) };
}
/** Returns `receipt` evaluated again with `review` in place of its own decisions. No test runs. */
function applyReviewDecisions(receipt, review) {
    const { policy, environment, created_at: createdAt } = receipt;
    return createReceipt({ ...(0,_mapping_js__WEBPACK_IMPORTED_MODULE_2__/* .extractFacts */ .B2)(receipt), review }, policy, environment, new Date(createdAt));
}


/***/ }),

/***/ 7652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X3: () => (/* binding */ toLogFiles),
/* harmony export */   _G: () => (/* binding */ LOG_SOURCES),
/* harmony export */   gO: () => (/* binding */ STREAMS),
/* harmony export */   gt: () => (/* binding */ SETUP_LOG_PREFIX),
/* harmony export */   n3: () => (/* binding */ LOG_FILES),
/* harmony export */   tx: () => (/* binding */ getLogHashes),
/* harmony export */   wW: () => (/* binding */ getLogFileName)
/* harmony export */ });
/* harmony import */ var _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2482);

const STREAMS = ['stdout', 'stderr'];
const SETUP_LOG_PREFIX = 'setup-';
const LOG_SOURCES = [
    { prefix: '', title: 'the log', getRun: ({ run }) => run },
    { prefix: SETUP_LOG_PREFIX, title: "the set-up's log", getRun: ({ setup }) => setup },
    ..._model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDE_TRIAL_NAMES */ .ap.map((name) => {
        const { logPrefix, label } = _model_side_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDE_TRIALS */ .Mw[name];
        return { prefix: logPrefix, title: `the log ${label}`, getRun: ({ trials }) => trials[name]?.run };
    }),
];
const getLogFileName = (prefix, stream) => `${prefix}${stream}.log`;
const LOG_FILES = LOG_SOURCES.flatMap(({ prefix }) => STREAMS.map((stream) => getLogFileName(prefix, stream)));
/** Keys the streams of `logs` by their file names, which start with `prefix`. */
function toLogFiles(prefix, logs) {
    return Object.fromEntries(logs ? STREAMS.map((stream) => [getLogFileName(prefix, stream), logs[stream]]) : []);
}
/** Maps the name of each log file to the SHA-256 that `facts` records for it. */
function getLogHashes(facts) {
    const hashes = LOG_SOURCES.flatMap(({ prefix, getRun }) => {
        const run = getRun(facts);
        return run ? STREAMS.map((stream) => [getLogFileName(prefix, stream), run[stream].log_sha256]) : [];
    });
    return Object.fromEntries(hashes);
}


/***/ }),

/***/ 5447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ listFailureDetails)
/* harmony export */ });
/* harmony import */ var _model_test_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6032);
/* harmony import */ var _model_test_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2199);
/* harmony import */ var _match_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6624);



/** Lists the failures among `results` with their messages. A non-empty `newFailures` limits the list to those. */
function listFailureDetails(results, newFailures) {
    const newNames = new Set(newFailures?.names);
    const failures = results.filter(_model_test_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailure */ .N6).filter(({ id }) => newNames.size === 0 || newNames.has((0,_match_results_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTestId */ .BJ)(id)));
    return (0,_model_test_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .createTestList */ .b$)(failures.map((result) => ({
        path: result.id.file ?? '',
        line: result.line ?? 1,
        name: (0,_match_results_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTestName */ .lG)(result.id) || null,
        detail: (0,_match_results_js__WEBPACK_IMPORTED_MODULE_1__/* .formatFailure */ .M3)(result),
    })));
}


/***/ }),

/***/ 6624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ hasDeclaredName),
/* harmony export */   Al: () => (/* binding */ hasLiteralTitle),
/* harmony export */   BJ: () => (/* binding */ formatTestId),
/* harmony export */   M3: () => (/* binding */ formatFailure),
/* harmony export */   OL: () => (/* binding */ groupBySourceFile),
/* harmony export */   PJ: () => (/* binding */ mayHaveResult),
/* harmony export */   Pj: () => (/* binding */ matchAllResults),
/* harmony export */   k7: () => (/* binding */ matchResults),
/* harmony export */   lG: () => (/* binding */ formatTestName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_test_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7844);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);



const MAX_DETAIL_LINES = 8;
const MAX_DETAIL_LENGTH = 500;
/** The arguments of one case of a parametrized test, as in `test_fee[10-24]`. */
const CASE_SUFFIX = /\[.*\]$| with data set .*$/s;
/** The variant that a wrapper of the test function adds to each title, as in `parses (node)`. */
const VARIANT_LABEL = / [([][^()[\]]*[)\]]$|^[([][^()[\]]*[)\]] /;
/** A part of a title that is computed at run time, or the end of a truncated title. */
const COMPUTED_TITLE = /%[sdifjopO#$]|[$#]\{|\$[\w.]+|…$|^$/;
/** The placeholders and escape sequences of a title. */
const NON_LITERAL_TEXT = /[$#]\{.*(\}|…$)|%\w|\$[\w.]+|\\\S+/gs;
/** Joins the names of a test's suites and its title with `SUITE_SEPARATOR`. */
const formatTestName = ({ name }) => name.join(_model_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_SEPARATOR */ .tZ);
/** Like `formatTestName`, after the test's file if that is known. */
const formatTestId = (id) => [id.file, formatTestName(id)].filter(Boolean).join(_model_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_SEPARATOR */ .tZ);
const getTitle = (name) => name.split(_model_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_SEPARATOR */ .tZ).at(-1) ?? '';
/** Whether a test's title is fixed in its source, and not computed at run time. */
const hasLiteralTitle = ({ name }) => !COMPUTED_TITLE.test(getTitle(name));
/** Whether `result` has one of the declared `names`, or is a case of such a test. */
function hasDeclaredName({ id }, names) {
    const name = formatTestName(id);
    return names.has(name) || names.has(name.replace(CASE_SUFFIX, ''));
}
/** Lists the words of the title in `name` that are not computed at run time. */
const listLiteralWords = (name) => getTitle(name)
    .replace(NON_LITERAL_TEXT, ' ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];
/** Whether one of `results` has every literal word of the computed title of `test`. */
function mayHaveResult(test, results) {
    const words = listLiteralWords(test.name);
    return results.some(({ id }) => words.every((word) => id.name.some((part) => part.includes(word))));
}
/** Returns the start of a result's failure message, without its stack trace. */
function formatFailure({ message }) {
    const lines = message?.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
    return lines && (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(lines.slice(0, MAX_DETAIL_LINES).join('\n'), MAX_DETAIL_LENGTH);
}
const getStem = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
/**
 * Groups `results` by the source file of their tests. A collected file that git does not track is build output, and
 * stands for the file among `sourcePaths` that has the same name before its extension.
 */
function groupBySourceFile(results, sourcePaths, isTracked) {
    const sources = Map.groupBy(sourcePaths, getStem);
    const countSharedDirectories = (a, b) => new Set(a.split('/')).intersection(new Set(b.split('/'))).size;
    const groups = Map.groupBy(results, ({ id }) => id.file);
    for (const [file, group] of new Map(groups)) {
        if (file === null || isTracked(file))
            continue;
        const [source] = (sources.get(getStem(file)) ?? []).toSorted((a, b) => countSharedDirectories(b, file) - countSharedDirectories(a, file));
        if (source !== undefined && source !== file)
            groups.set(source, [...(groups.get(source) ?? []), ...group]);
    }
    return groups;
}
/** Maps each of `tests`, which are declared in one file, to its results among that file's `results`. */
function matchResults(tests, results) {
    const matches = new Map(tests.map((test) => [test, []]));
    const byName = Map.groupBy(tests, ({ name }) => name);
    const byTitle = Map.groupBy(tests, ({ name }) => getTitle(name));
    const computed = tests.flatMap((test) => (hasLiteralTitle(test) ? [] : { test, words: listLiteralWords(test.name) }));
    // Comparing the words first avoids most calls of the much slower `findBestMatch`.
    const listComputed = (name) => computed
        .filter(({ test, words }) => 'new_name' in test || words.every((word) => name.includes(word)))
        .map(({ test }) => test);
    const listSameTitle = ({ id }) => {
        const title = getTitle(formatTestName(id));
        return byTitle.get(title) ?? byTitle.get(title.replace(CASE_SUFFIX, '')) ?? [];
    };
    const unmatched = [];
    for (const result of results) {
        const name = formatTestName(result.id);
        const exact = byName.get(name) ?? byName.get(name.replace(CASE_SUFFIX, ''));
        const best = exact ? null : (0,_model_test_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .findBestMatch */ .B4)(name, [...listSameTitle(result), ...listComputed(name)]);
        const found = exact ?? (best ? [best] : []);
        for (const test of found)
            matches.get(test)?.push(result);
        if (found.length === 0)
            unmatched.push(result);
    }
    // A test in a base class, or in a suite with a computed name, is reported under another suite.
    const withoutResult = new Set(tests.filter((test) => matches.get(test)?.length === 0));
    const listUnlabelled = ({ id }) => byTitle.get(getTitle(formatTestName(id)).replace(VARIANT_LABEL, '')) ?? [];
    for (const result of unmatched)
        for (const test of new Set([...listSameTitle(result), ...listUnlabelled(result)]))
            if (withoutResult.has(test))
                matches.get(test)?.push(result);
    return matches;
}
/** Maps each of `tests` to its results, given the results of each source file. */
function matchAllResults(tests, resultsByFile) {
    const files = [...Map.groupBy(tests, ({ path }) => path)];
    return new Map(files.flatMap(([path, group]) => [...matchResults(group, resultsByFile.get(path) ?? [])]));
}


/***/ }),

/***/ 1519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6186);
/* harmony import */ var _policy_effective_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2894);
/* harmony import */ var _rules_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9588);
/* harmony import */ var _policy_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4478);





/** Reads only the set-up and the commands from the policy at `commit`, so that a pull request cannot loosen a rule. */
async function readBootstrapPolicy(source, commit) {
    const ref = "the pull request's head";
    const text = await source.readPolicyText({ ref, commit });
    if (text === null)
        return null;
    const { parsePolicy } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3)]).then(__webpack_require__.bind(__webpack_require__, 3));
    const { setup, commands, default_command, required_commands } = parsePolicy(text, `${_policy_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$} on ${ref}`);
    const file = { setup, commands, default_command, required_commands };
    if (Object.values(file).every((value) => value === undefined))
        return null;
    return { file, source: { kind: 'pull-request', path: _policy_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$, ref: null, commit } };
}
async function readDefaultBranchPolicy(session, { bootstrapCommit }) {
    const source = await session.openSource();
    const branch = await source.getDefaultBranch();
    if (!branch) {
        // HEAD's policy is no substitute, since the claimant may have edited it. Only record that one exists.
        const commit = source.isLocal ? await source.resolveRevision('HEAD') : null;
        const hasPolicy = commit !== null && (await source.readPolicyText({ ref: 'HEAD', commit })) !== null;
        return { source: { ..._policy_effective_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_POLICY_FILE */ .k$, kind: 'unavailable', path: hasPolicy ? _policy_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$ : null } };
    }
    const text = await source.readPolicyText(branch);
    if (text === null) {
        const bootstrap = bootstrapCommit === undefined ? null : await readBootstrapPolicy(source, bootstrapCommit);
        return bootstrap ?? { source: { ..._policy_effective_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_POLICY_FILE */ .k$, ...branch } };
    }
    const { parsePolicy } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3)]).then(__webpack_require__.bind(__webpack_require__, 3));
    return {
        file: parsePolicy(text, `${_policy_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$} on ${branch.ref}`),
        source: { kind: 'default-branch', path: _policy_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$, ...branch },
    };
}
/**
 * Loads the default branch's policy, unless `parts` supplies one. Throws UsageError for an invalid policy, and returns
 * `fault` if the repository cannot be read.
 */
async function loadPolicy(session, parts) {
    if (parts.settled)
        return { policy: parts.settled, fault: null };
    try {
        return {
            policy: (0,_rules_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePolicy */ .n)(parts.file ? parts : { ...parts, ...(await readDefaultBranchPolicy(session, parts)) }),
            fault: null,
        };
    }
    catch (error) {
        if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb)
            throw error;
        const policy = (0,_rules_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePolicy */ .n)({ ...parts, source: { ..._policy_effective_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_POLICY_FILE */ .k$, kind: 'unavailable' } });
        return { policy, fault: (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .toFault */ .ec)(error, session.runtime.signal) };
    }
}


/***/ }),

/***/ 8331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GC: () => (/* binding */ createOutputFileMatcher),
  Q$: () => (/* binding */ prepareOutputDirectory),
  removePreviousReceipts: () => (/* binding */ removePreviousReceipts),
  kF: () => (/* binding */ writeOutputFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/receipt/schema.js + 1 modules
var schema = __webpack_require__(5532);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/receipt/digest.js
var digest = __webpack_require__(8355);
// EXTERNAL MODULE: ./build/receipt/logs.js
var logs = __webpack_require__(7652);
// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(4891);
;// CONCATENATED MODULE: ./build/replay/summary-checksum.js

const CHECKSUM_COMMENT = /<!-- sha256:[0-9a-f]{64} -->\n$/;
/** Appends a Markdown comment with the hash of `summary`, by which a later run detects an edit to the file. */
const appendChecksum = (summary) => `${summary}<!-- sha256:${(0,digest/* computeSha256 */.jH)(summary)} -->\n`;
/** Whether `text` is an unedited result of `appendChecksum`. */
const hasValidChecksum = (text) => appendChecksum(text.replace(CHECKSUM_COMMENT, '')) === text;

;// CONCATENATED MODULE: ./build/replay/output-files.js







const OUTPUT_FILES = [schema/* RECEIPT_FILE */.aH, schema/* SUMMARY_FILE */.u7, ...logs/* LOG_FILES */.n3];
/** No replay writes a larger file. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** A summary of release 0.2, which has no checksum: it starts with its verdict, and has the receipt's digest. */
const LEGACY_SUMMARY_PATTERN = /^(?!.*<!-- sha256:)## .* Receipt: `sha256:[0-9a-f]{12}`/s;
function isReceipt(text) {
    try {
        const value = JSON.parse(text);
        return ((0,json/* isRecord */.u)(value) &&
            String(value['schema']).startsWith('replay-receipt/') &&
            value['digest'] === (0,digest/* computeDocumentDigest */.Vr)(value));
    }
    catch {
        return false;
    }
}
/** Sorts the entries of `directory` that have an output file's name by whether their content shows a replay wrote them. */
function classifyOutputFiles(directory) {
    const files = OUTPUT_FILES.flatMap((name) => {
        const path = (0,external_node_path_.join)(directory, name);
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats)
            return [];
        const content = stats.isFile() && stats.size <= MAX_FILE_BYTES ? (0,external_node_fs_.readFileSync)(path) : null;
        return [{ name, content, mtimeMs: stats.mtimeMs }];
    });
    const receipt = files.find(({ name, content }) => name === schema/* RECEIPT_FILE */.aH && isReceipt(String(content)));
    const isUneditedSummary = (text, mtimeMs) => hasValidChecksum(text) || (receipt !== undefined && mtimeMs <= receipt.mtimeMs && LEGACY_SUMMARY_PATTERN.test(text));
    const summary = files.find(({ name, content, mtimeMs }) => name === schema/* SUMMARY_FILE */.u7 && isUneditedSummary(String(content), mtimeMs));
    const lastWritten = receipt ?? summary;
    // The receipt has no hash for the log of a trial that could not finish, but every log is written before it.
    const isReplayLog = ({ name, content, mtimeMs }) => logs/* LOG_FILES */.n3.includes(name) &&
        content !== null &&
        lastWritten !== undefined &&
        (content.length === 0 ||
            mtimeMs <= lastWritten.mtimeMs ||
            String(receipt?.content).includes((0,digest/* computeSha256 */.jH)(content)));
    const isReplayFile = (file) => file === receipt || file === summary || isReplayLog(file);
    return {
        replayFiles: files.filter(isReplayFile).map(({ name }) => name),
        // An empty file has nothing to lose if it is overwritten.
        userFiles: files.filter((file) => !isReplayFile(file) && file.content?.length !== 0).map(({ name }) => name),
    };
}

;// CONCATENATED MODULE: ./build/replay/output-directory.js






/** The receipt could not be written. Distinct from a usage error and from any verdict. */
class OutputError extends Error {
}
/** Removes the files that a replay wrote in `directory`, and returns their count. */
function removeReplayFiles(directory) {
    const { replayFiles } = classifyOutputFiles(directory);
    // The receipt and the summary identify the logs, so they are removed last.
    for (const name of replayFiles.toReversed())
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
    return replayFiles.length;
}
/** Removes a previous run's files, including those in the numbered directories of a multi-claim run. */
function removePreviousRun(outputDirectory) {
    removeReplayFiles(outputDirectory);
    for (const entry of (0,external_node_fs_.readdirSync)(outputDirectory, { withFileTypes: true })) {
        if (!entry.isDirectory() || !/^[1-9]\d?$/.test(entry.name))
            continue;
        const directory = (0,external_node_path_.join)(outputDirectory, entry.name);
        if (removeReplayFiles(directory) > 0 && (0,external_node_fs_.readdirSync)(directory).length === 0)
            (0,external_node_fs_.rmdirSync)(directory);
    }
}
/** Finds a user's file that the output of `claimCount` claims could overwrite. */
function findUserFile(outputDirectory, claimCount) {
    const directories = claimCount > 1 ? Array.from({ length: claimCount }, (_, index) => String(index + 1)) : [];
    return ['', ...directories].flatMap((directory) => classifyOutputFiles((0,external_node_path_.join)(outputDirectory, directory)).userFiles.map((name) => (0,external_node_path_.join)(directory, name)))[0];
}
/** Removes previous receipts after a usage error, so none passes for this run's. No-op if `inputPaths` includes one. */
function removePreviousReceipts(directory, inputPaths = []) {
    if (!directory)
        return;
    const isOutputFile = (path) => OUTPUT_FILES.includes((0,external_node_path_.basename)(path)) && [(0,external_node_path_.dirname)(path), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(path))].includes((0,external_node_path_.resolve)(directory));
    if (inputPaths.some((path) => isOutputFile((0,external_node_path_.resolve)(path))))
        return;
    try {
        removePreviousRun(directory);
    }
    catch {
        // Ignored: the caller reports the usage error, which may concern this directory.
    }
}
/** Creates the output directory and returns its path. Removes previous receipts now, in case this run is killed. */
function prepareOutputDirectory(directory, tempDir, claimCount = 1) {
    try {
        const outputDirectory = directory === undefined ? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDir, 'receipt-')) : (0,external_node_path_.resolve)(directory);
        (0,external_node_fs_.mkdirSync)(outputDirectory, { recursive: true });
        (0,external_node_fs_.accessSync)(outputDirectory, external_node_fs_.constants.W_OK);
        const userFile = findUserFile(outputDirectory, claimCount);
        if (userFile)
            throw new Error(`it contains a ${userFile} that no replay wrote, or that was edited`);
        removePreviousRun(outputDirectory);
        return outputDirectory;
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot write to ${directory ?? tempDir} (${(0,errors/* getErrorMessage */.u1)(error)}). Name another directory with --out.`);
    }
}
/** Returns a predicate for whether a path relative to `root` is a receipt, summary or log in `outputDirectory`. */
function createOutputFileMatcher(outputDirectory, root) {
    return (path) => {
        if (!OUTPUT_FILES.includes((0,external_node_path_.basename)(path)))
            return false;
        const directory = (0,external_node_path_.dirname)((0,external_node_path_.join)(root, path));
        return [directory, (0,external_node_path_.dirname)(directory)].includes((0,external_node_fs_.realpathSync)(outputDirectory));
    };
}
function writeAtomically(path, content) {
    const tempPath = `${path}.${process.pid}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(tempPath, content, { flag: 'wx' });
        (0,external_node_fs_.renameSync)(tempPath, path);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(tempPath, { force: true });
        throw error;
    }
}
/** Renames `path` to the first unused `NAME.backup-N.EXT`, and returns that path. */
function renameToBackup(path) {
    const { dir, name, ext } = (0,external_node_path_.parse)(path);
    for (let index = 1;; index++) {
        const backupPath = (0,external_node_path_.join)(dir, `${name}.backup-${index}${ext}`);
        if ((0,external_node_fs_.lstatSync)(backupPath, { throwIfNoEntry: false }))
            continue;
        (0,external_node_fs_.renameSync)(path, backupPath);
        return backupPath;
    }
}
/**
 * Writes the receipt last, so its presence implies the other files. Returns the paths, the receipt's first.
 * A file that another process wrote under one of these names is renamed, and reported to `onBackup`.
 */
function writeOutputFiles(outputDirectory, receipt, summary, logs, onBackup) {
    const files = Object.entries({
        'stdout.log': '',
        'stderr.log': '',
        ...logs,
        [schema/* SUMMARY_FILE */.u7]: appendChecksum(summary),
        [schema/* RECEIPT_FILE */.aH]: `${JSON.stringify(receipt, null, 2)}\n`,
    });
    try {
        (0,external_node_fs_.mkdirSync)(outputDirectory, { recursive: true });
        for (const name of classifyOutputFiles(outputDirectory).userFiles) {
            const backupPath = renameToBackup((0,external_node_path_.join)(outputDirectory, name));
            onBackup?.(name, backupPath);
        }
        for (const name of OUTPUT_FILES)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(outputDirectory, name), { force: true });
        for (const [name, content] of files)
            writeAtomically((0,external_node_path_.join)(outputDirectory, name), content);
    }
    catch (error) {
        throw new OutputError(`The receipt could not be written to ${outputDirectory} (${(0,errors/* getErrorMessage */.u1)(error)}). Free some space, or name another directory, and replay again.`);
    }
    return files.map(([name]) => (0,external_node_path_.join)(outputDirectory, name)).toReversed();
}


/***/ }),

/***/ 268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ replayClaims)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/claim/contexts.js
var contexts = __webpack_require__(4335);
;// CONCATENATED MODULE: ./build/claim/suite.js

const normalizeCommand = (command) => command
    .trim()
    .replace(/[ \t]+/g, ' ')
    .replace(/\b(npm|pnpm|yarn) run test\b/, '$1 test');
/** Whether `claimed` runs `suite`, alone or in an `&&` list whose previous steps cannot change its meaning. */
function isSuiteIncluded(claimed, suite) {
    if (normalizeCommand(claimed) === normalizeCommand(suite))
        return true;
    const steps = claimed.split(/&&|\n/).map(normalizeCommand);
    const index = steps.indexOf(normalizeCommand(suite));
    const isHarmless = (step) => /^(npm|pnpm|yarn|bun|make|cargo|go|uv|pip|ruff|mypy|tsc)\b[\w ./:-]*$/.test(step);
    return index >= 0 && steps.slice(0, index).every(isHarmless);
}
/** Sets `suite_unclaimed` on the claims of each commit at which no claim runs the policy's `default_command`. */
function markUnclaimedSuite(claimContexts, { default_command: suite }) {
    const suiteClaims = claimContexts
        .map(({ claim }) => claim)
        .filter(({ kind, bench, command }) => kind !== 'repro' && !bench && command !== null && isSuiteIncluded(command, suite ?? ''));
    return claimContexts.map((claimContext) => suite === null || suiteClaims.some((claim) => (0,contexts/* isSameCommit */.sw)(claim, claimContext.claim))
        ? claimContext
        : { ...claimContext, suite_unclaimed: true });
}

// EXTERNAL MODULE: ./build/git/local-source.js
var local_source = __webpack_require__(4264);
// EXTERNAL MODULE: ./build/model/fault.js
var model_fault = __webpack_require__(6186);
// EXTERNAL MODULE: ./build/model/truncated-list.js
var truncated_list = __webpack_require__(6297);
// EXTERNAL MODULE: ./build/receipt/schema.js + 1 modules
var schema = __webpack_require__(5532);
// EXTERNAL MODULE: ./build/receipt/create.js
var create = __webpack_require__(2855);
// EXTERNAL MODULE: ./build/reporters/summary.js + 1 modules
var reporters_summary = __webpack_require__(1328);
// EXTERNAL MODULE: ./build/rules/validate-claim.js
var validate_claim = __webpack_require__(1921);
// EXTERNAL MODULE: ./build/util/duration.js
var duration = __webpack_require__(1081);
// EXTERNAL MODULE: ./build/replay/output-directory.js + 2 modules
var output_directory = __webpack_require__(8331);
// EXTERNAL MODULE: ./build/process/cancellation.js
var cancellation = __webpack_require__(5947);
// EXTERNAL MODULE: ./build/process/secrets.js + 1 modules
var process_secrets = __webpack_require__(9718);
// EXTERNAL MODULE: ./build/model/test-comparison.js
var test_comparison = __webpack_require__(6032);
;// CONCATENATED MODULE: ./build/replay/compare/other-claims.js

const isComplete = ({ count, entries }) => count === entries.length;
/** Whether a claim ran the file `path`, given its `changes` to tests and `missing`, those of them without a result. */
const hasRunFile = (path, changes = [], missing) => missing !== undefined &&
    isComplete(missing) &&
    changes.some((change) => change.path === path) &&
    !missing.entries.some((entry) => entry.path === path && entry.is_file_excluded);
function omitEntries(list, isOmitted) {
    return isComplete(list) ? (0,test_comparison/* createTestList */.b$)(list.entries.filter((entry) => !isOmitted(entry))) : list;
}
/**
 * Returns `facts` without the edited and added tests in files that its command does not run, and that the command of
 * one of `others` does. That claim's receipt has their results.
 */
function omitTestsOfOtherClaims(facts, others) {
    if (!facts.comparison)
        return facts;
    const peers = others.filter(({ claim, change, fault }) => !fault && claim.sha === facts.claim.sha && change?.base === facts.change?.base);
    const isEditChecked = ({ path, is_file_excluded: isExcluded = false }) => isExcluded &&
        peers.some(({ change, comparison }) => hasRunFile(path, change?.tests?.edited, comparison?.earlier_tests?.unchecked));
    const isTestRun = ({ path, is_file_excluded: isExcluded = false }) => isExcluded && peers.some(({ change, comparison }) => hasRunFile(path, change?.tests?.added, comparison?.not_run));
    const { earlier_tests: earlier, not_run: notRun } = facts.comparison;
    const comparison = {
        ...facts.comparison,
        ...(earlier && { earlier_tests: { ...earlier, unchecked: omitEntries(earlier.unchecked, isEditChecked) } }),
        ...(notRun && { not_run: omitEntries(notRun, isTestRun) }),
    };
    return { ...facts, comparison };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(178);
;// CONCATENATED MODULE: ./build/replay/environment.js


/** Builds the receipt's `environment` section from this machine and the GitHub variables in `env`. */
function describeEnvironment(env, { tools = {}, lockfiles = {} } = {}) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = env;
    return {
        version: version/* VERSION */.x,
        os: `${process.platform} ${(0,external_node_os_.release)()}`,
        arch: (0,external_node_os_.arch)(),
        tools,
        lockfiles,
        repository: repository ?? null,
        run_url: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : null,
        run_attempt: Number(env['GITHUB_RUN_ATTEMPT']) || null,
    };
}

;// CONCATENATED MODULE: ./build/replay/context.js
function toCheckoutSettings({ workspace, workingDirectory, submodules, lfs }) {
    return { mode: workspace === null ? 'fresh' : 'in-place', working_directory: workingDirectory, submodules, lfs };
}

// EXTERNAL MODULE: ./build/workspace/change-detection/tracked.js
var change_detection_tracked = __webpack_require__(2135);
;// CONCATENATED MODULE: ./build/replay/ignored-excerpts.js

/** Empties the `diff` excerpts of git-ignored runner settings. Users ignore such files because they hold passwords. */
function omitIgnoredExcerpts(facts, { local }) {
    const paths = local?.changeDetector?.snapshot.ignoredSettings.map(change_detection_tracked/* toDisplayPath */.L5) ?? [];
    if (paths.length === 0)
        return facts;
    function omitExcerpt(key, value) {
        return key === 'diff' && paths.includes(this.path ?? '') ? '' : value;
    }
    const { change, comparison } = facts;
    return { ...facts, ...JSON.parse(JSON.stringify({ change, comparison }), omitExcerpt) };
}

// EXTERNAL MODULE: ./build/replay/load-policy.js
var load_policy = __webpack_require__(1519);
// EXTERNAL MODULE: ./build/languages/index.js + 13 modules
var languages = __webpack_require__(3621);
// EXTERNAL MODULE: ./build/diff/imports/dependents.js
var dependents = __webpack_require__(9615);
// EXTERNAL MODULE: ./build/diff/imports/import-graph.js
var import_graph = __webpack_require__(771);
// EXTERNAL MODULE: ./build/diff/tests/snapshots.js
var snapshots = __webpack_require__(3781);
;// CONCATENATED MODULE: ./build/diff/additive-paths.js



/** Whether the added helper or fixture `path` is used only by what the change adds to `additiveTests`. */
function isUsedOnlyByNewTests(graph, path, additiveTests, addedPaths) {
    if (graph.listReferringSettings(path).length > 0 || ((0,dependents/* isLoadedByImport */.Cm)(path) && !(0,dependents/* findDependents */.it)(graph, path)))
        return false;
    // An existing test may enumerate the directory, or already refer to the file.
    const mayEnumerate = (file) => graph.directoryReaders.has(file) && !addedPaths.has(file);
    if (graph.listDirectoryMentions(path).some(mayEnumerate) || graph.listEdges(path).some(({ isAtBase }) => isAtBase))
        return false;
    const users = (0,dependents/* isLoadedByImport */.Cm)(path) ? (0,dependents/* listLoadingFiles */.cs)(graph, [path]) : graph.listEdges(path).map(({ from }) => from);
    return (users.some((user) => additiveTests.has(user)) &&
        users.every((user) => additiveTests.has(user) || addedPaths.has(user)));
}
/** Lists the test-side files whose change only adds tests, or snapshots, helpers and fixtures for those tests. */
async function findAdditivePaths(context) {
    const { partition, testDiff, collectedFiles } = context;
    const excluded = new Set([
        ...partition.edits.map(({ path }) => path),
        ...partition.harness.flatMap(({ location, isScript }) => (isScript ? [] : location.path)),
        ...testDiff.sideEffectPaths,
    ]);
    const additiveTests = testDiff.additivePaths.difference(excluded);
    const additive = new Set(additiveTests);
    const addedTests = Map.groupBy(testDiff.added, ({ path }) => path);
    const addedPaths = new Set(partition.tests.flatMap(({ path, before }) => (before === null ? path : [])));
    for (const file of partition.tests) {
        const { path } = file;
        if (testDiff.parsed.has(path) || excluded.has(path) || (0,import_graph/* isSettingsFile */.kO)(path) || collectedFiles?.has(path))
            continue;
        const owner = (0,snapshots/* getSnapshotOwner */.M0)(path);
        const isAdditive = owner !== path
            ? (0,snapshots/* onlyAddsSnapshots */.y8)(file, addedTests.get(owner) ?? [])
            : addedPaths.has(path) &&
                additiveTests.size > 0 &&
                !path.includes('__mocks__/') &&
                isUsedOnlyByNewTests(await context.readImportGraph(), path, additiveTests, addedPaths);
        if (isAdditive)
            additive.add(path);
    }
    return additive;
}

// EXTERNAL MODULE: ./build/util/edit-digest.js
var edit_digest = __webpack_require__(9146);
// EXTERNAL MODULE: ./build/util/short-digest.js
var short_digest = __webpack_require__(3984);
;// CONCATENATED MODULE: ./build/diff/change-digests.js


const MAX_FILE_DIGESTS = 500;
/** The content of an unread or binary file is identified by its git objects. */
function computeFileDigest({ before, after, entry }) {
    const isText = [before, after].every((text) => text !== '' && !/[\0\uFFFD]/.test(text ?? ''));
    return isText && before !== after
        ? (0,edit_digest/* computeEditDigest */.i)(before ?? '', after ?? '')
        : (0,short_digest/* computeShortDigest */.G)(entry.before, entry.after);
}
/** Computes the digests of all `files` for which `isTestSide` holds, and of the other files up to `MAX_FILE_DIGESTS`. */
function computeChangeDigests(files, isTestSide) {
    const toDigest = (file) => ({
        path: file.path,
        digest: computeFileDigest(file),
    });
    const testSide = files.filter(({ path }) => isTestSide(path)).map(toDigest);
    const others = files.filter(({ path }) => !isTestSide(path)).slice(0, MAX_FILE_DIGESTS);
    return {
        files: [...testSide, ...others.map(toDigest)].slice(0, MAX_FILE_DIGESTS),
        test_side: (0,short_digest/* computeShortDigest */.G)(testSide),
    };
}

// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(4891);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/languages/syntax/nodes.js
var nodes = __webpack_require__(2931);
// EXTERNAL MODULE: ./build/languages/syntax/parser.js
var parser = __webpack_require__(999);
;// CONCATENATED MODULE: ./build/diff/checks/parse-settings.js






const MAX_VISITED_NODES = 100_000;
const INI_FILE = /\.(ini|cfg)$|^\.?(coveragerc|flake8|pylintrc)$/;
const LINT_LEVEL_OPTION = /(?<![\w-])(?:-([DA])|--(deny|allow))[ =]?(warnings|clippy::[\w-]+)/g;
const NUMERIC_OPTION = /(?<![\w-])(--[\w.-]{1,60}|minimum(?:_coverage)?)[\s=>("',\\]{1,20}(-?\d+(?:\.\d+)?)(?![\w.])/g;
function flattenData(data, keys = [], index = 0) {
    if (Array.isArray(data))
        return data.flatMap((item, position) => flattenData(item, keys, position));
    if ((0,json/* isRecord */.u)(data))
        return Object.entries(data).flatMap(([key, value]) => flattenData(value, [...keys, key]));
    return [{ keys, value: String(data), index }];
}
/** Parses as Python's configparser does: keys ignore case, and an indented line continues the value above it. */
function parseIni(text) {
    const settings = [];
    let section = '';
    let keyIndent = Infinity;
    for (const line of text.split('\n')) {
        const content = line.replace(/(^|\s)[#;].*/, '').trim();
        const indent = line.search(/\S/);
        const last = settings.at(-1);
        const [, key, value = ''] = /^([^=:]+)[=:](.*)/.exec(content) ?? [];
        if (content === '')
            continue;
        if (last && indent > keyIndent)
            last.value += ` ${content}`;
        else if (content.startsWith('['))
            [section, keyIndent] = [content.slice(1, -1), Infinity];
        else if (key) {
            settings.push({ keys: [section, key.trim().toLowerCase()], value: value.trim(), index: 0 });
            keyIndent = indent;
        }
    }
    return settings;
}
/** Lists the values of the object literals in a JavaScript module, following references to its constants. */
function flattenModule(root) {
    const declarators = (0,nodes/* findNodes */.zM)(root, ['variable_declarator']);
    const constants = new Map(declarators.map((node) => [(0,nodes/* getFieldText */.wK)(node, 'name'), (0,nodes/* getField */.VI)(node, 'value')]));
    const unquote = (text) => text.replace(/^['"`]|['"`]$/g, '');
    let visitedCount = 0;
    const visit = (node, keys, index = 0) => {
        if (!node || /^(import_statement|(lexical|variable)_declaration)$/.test(node.type))
            return [];
        if (++visitedCount > MAX_VISITED_NODES)
            throw new RangeError('The module has too many references.');
        const { type, text } = node;
        if (type === 'export_statement' && (0,nodes/* getField */.VI)(node, 'declaration'))
            return [];
        if (type === 'pair')
            return visit((0,nodes/* getField */.VI)(node, 'value'), [...keys, unquote((0,nodes/* getFieldText */.wK)(node, 'key'))]);
        if (type === 'shorthand_property_identifier')
            return visit(constants.get(text) ?? null, [...keys, text]);
        if (type === 'identifier' && constants.has(text))
            return visit(constants.get(text) ?? null, keys, index);
        // As in ESLint's `js.configs.recommended`.
        if (type === 'member_expression' && /\bconfigs\b/.test(text))
            return [{ keys: ['extends'], value: text, index }];
        if (/^(string|template_string|number|true|false|identifier|(unary|member)_expression)$/.test(type))
            return [{ keys, value: unquote(text), index }];
        if (type === 'call_expression')
            return visit((0,nodes/* getField */.VI)(node, 'arguments'), keys.length > 0 ? keys : [(0,nodes/* getFieldText */.wK)(node, 'function')]);
        return (0,nodes/* getCodeChildren */.HZ)(node).flatMap((child, position) => visit(child, keys, type === 'array' ? position : index));
    };
    return visit(root, []);
}
/** Parses YAML with every scalar as a string. Throws if `text` is invalid. */
async function parseYaml(text) {
    const { parseYamlLeniently } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4050)]).then(__webpack_require__.bind(__webpack_require__, 4050));
    return parseYamlLeniently(text);
}
function parseJsonWithComments(text) {
    const errors = [];
    const data = (0,main.parse)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0)
        throw new SyntaxError('The text is not valid JSON.');
    return data;
}
/** Lists the settings of the file `path`, whose content is `text`. Throws if it is invalid. */
async function parseSettings(path, text) {
    const name = external_node_path_.posix.basename(path);
    const grammar = (0,languages/* getLanguage */.Z)(path)?.grammar;
    if (grammar) {
        const settings = await (0,parser/* withTrees */.g)(grammar, [text], ([root]) => flattenModule(root));
        if (!settings)
            throw new SyntaxError('The module has no syntax tree.');
        return settings;
    }
    if (name.endsWith('ignore'))
        return flattenData({ ignore: text.match(/^[^#\s].*/gm) ?? [] });
    if (INI_FILE.test(name))
        return parseIni(text);
    if (name.endsWith('.toml'))
        return flattenData((await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(text));
    const isJson = /\.jsonc?$/.test(name) || (name.endsWith('rc') && /^\s*[{/]/.test(text));
    return flattenData(isJson ? parseJsonWithComments(text) : await parseYaml(text));
}
/** Lists the numeric options and the Rust lint levels in `text`, a file of any format, outside comment lines. */
function parseOptions(text) {
    const code = text.replace(/^[ \t]*(#|\/\/).*/gm, '');
    return [
        ...code.matchAll(NUMERIC_OPTION).map(([, key = '', value = '']) => ({ keys: [key], value, index: 0 })),
        ...code.matchAll(LINT_LEVEL_OPTION).map(([, short, long, value = '']) => {
            return { keys: [short === 'D' || long === 'deny' ? '--deny' : '--allow'], value, index: 0 };
        }),
    ];
}

;// CONCATENATED MODULE: ./build/diff/checks/script-files.js



/** Scripts that are run by hand or that publish, and so enforce nothing on a change. */
const MANUAL_SCRIPT = /watch|\bdev\b|debug|fix|format|update|bench|release|publish|version|prepack|clean|build|start/i;
/** Steps are analysed as under `bash -e`, which does not apply to a script. */
const NO_ERREXIT = 'set +e\n';
/** A leading `@` hides a line of a recipe, and a leading `-` ignores its failure. */
const RECIPE_PREFIX = /^[ \t]*@?(-[ \t@]*)?/;
function parsePackageScripts(text) {
    const manifest = (0,json/* parseJson */.q)(text);
    const scripts = (0,json/* isRecord */.u)(manifest) && (0,json/* isRecord */.u)(manifest['scripts']) ? manifest['scripts'] : {};
    return Object.entries(scripts).map(([name, source]) => [
        name,
        // Each operand of these programs is a script.
        {
            source: NO_ERREXIT +
                String(source).replace(/\b(?:run-[sp]|npm-run-all2?)((?: [\w:*-]+)+)/g, (_, names) => {
                    const tasks = names.split(' ').filter((word) => /^\w/.test(word));
                    return tasks.map((task) => `npm run ${task}`).join(' && ');
                }),
        },
    ]);
}
/** Converts the lines of `recipe` to shell syntax with `convertLine`. `ignoreAll` is a setting that ignores every failure. */
function parseRecipe(recipe, convertLine, ignoreAll) {
    const lines = recipe
        .replace(/\\\n/g, ' ')
        .split('\n')
        .map((text) => ({
        converted: convertLine(text.replace(RECIPE_PREFIX, '')),
        original: text.replace(RECIPE_PREFIX, ''),
        tolerance: ignoreAll ?? (RECIPE_PREFIX.exec(text)?.[1] ? text.trim() : null),
    }));
    return { source: lines.map(({ converted }) => converted).join('\n'), lines };
}
/** A variable such as `$(GO)` is usually named after its program. */
function parseTargets(text) {
    const rules = text.matchAll(/^@?([\w-]+)[^:=\n]*:(?!=)([^#\n]*).*((?:\n(?:[ \t#].*|(?=\n)))*)/gm);
    return Array.from(rules, ([, name = '', prerequisites = '', recipe = '']) => [
        name,
        parseRecipe((prerequisites.match(/\S+/g) ?? []).map((target) => `make ${target}\n`).join('') + recipe, (line) => line.replace(/\$[({](\w+)[)}]/g, (_, variable) => variable.toLowerCase())),
    ]);
}
function parseToxEnvironments(text) {
    return text.split(/^(?=\[)/m).flatMap((section) => {
        const [, name, commands = ''] = /^\[(testenv.*)\][^]*?^commands *=(.*(?:\n[ \t].*)*)/m.exec(section) ?? [];
        const script = parseRecipe(commands.replace(/^\s*[\w!,-]+: /gm, ''), (line) => line.replace(/\{posargs:?([^}]*)\}/g, '$1'), /^ignore_outcome *= *true/im.exec(section)?.[0]);
        return name ? [[name, script]] : [];
    });
}
async function parsePreCommitHooks(text) {
    const listItems = (node, key) => ((0,json/* isRecord */.u)(node) ? [node[key] ?? []].flat() : []);
    const hooks = listItems(await parseYaml(text), 'repos').flatMap((repository) => listItems(repository, 'hooks'));
    const lines = hooks
        .filter((hook) => String(listItems(hook, 'stages')) !== 'manual')
        .map((hook) => [listItems(hook, 'entry')[0] ?? listItems(hook, 'id')[0], ...listItems(hook, 'args')].join(' '));
    return [['hooks', { source: lines.join('\n') }]];
}
const PARSERS = [
    [/(^|\/)package\.json$/, parsePackageScripts],
    [/(^|\/)((GNUm|[Mm])akefile|\.?[Jj]ustfile)$/, parseTargets],
    [/(^|\/)tox\.ini$/, parseToxEnvironments],
    [/^\.pre-commit-config\.yaml$/, parsePreCommitHooks],
    [
        /\.(ba)?sh$|^(\.?ci|scripts?|\.husky)\/[\w-]+$/,
        (text) => [['', { source: /^#!.* -\w*e/.test(text) ? text : NO_ERREXIT + text }]],
    ],
];
/** Whether `path` may define scripts that CI calls. */
const isScriptFile = (path) => PARSERS.some(([pattern]) => pattern.test(path));
/** Parses the scripts of the file `path` that may enforce a check. A shell script has the name ''. Throws if invalid. */
async function parseScripts(path, text) {
    const scripts = (await PARSERS.find(([pattern]) => pattern.test(path))?.[1](text)) ?? [];
    return new Map(scripts.filter(([name]) => !MANUAL_SCRIPT.test(name || external_node_path_.posix.basename(path).replace('cibuild', ''))));
}

// EXTERNAL MODULE: ./build/runners/index.js + 47 modules
var runners = __webpack_require__(2606);
// EXTERNAL MODULE: ./build/runners/output/lines.js
var lines = __webpack_require__(279);
;// CONCATENATED MODULE: ./build/diff/checks/tools.js


/** Files with a section for each of several tools. */
const SHARED_FILE = /^(pyproject\.toml|setup\.cfg|tox\.ini|package\.json|Cargo\.toml)$/;
const RUNNER_THRESHOLD = (0,lines/* joinPatterns */.y9)(runners/* RUNNERS */.I.map(({ coverageThresholdKey }) => coverageThresholdKey));
/** Linters that golangci-lint has removed, or moved to its formatters. */
const RETIRED_GO_LINTER = /^((mega|struct|var|style|type)check|deadcode|exportloopref|gas|gci|gofu?mp?t|goimports|golines|golint|gomnd|gosimple|interfacer|maligned|scopelint|tenv)$/;
const DEFAULT_GO_LINTER = /^(errcheck|govet|ineffassign|staticcheck|unused)$/;
const createPythonPattern = (programs) => new RegExp(String.raw `\b(${programs}|tox|nox|pre-commit)\b`);
const TOOLS = [
    {
        name: 'coverage',
        fileName: /^(jest|vitest|vite)\.config\.\w+$/,
        section: /^jest\b/,
        keys: {
            minimum: new RegExp(`(${RUNNER_THRESHOLD.source}).*`),
            severity: /\b(collectCoverage|coverage\.enabled|typecheck\.enabled)$/,
            excludedPaths: /\b(coveragePathIgnorePatterns|coverage\.exclude)$/,
        },
    },
    {
        name: 'nyc',
        fileName: /^(\.(nyc|c8)rc(\.\w+)?|\.?(nyc|c8)\.config\.\w+)$/,
        section: /^(nyc|c8)\b/,
        usedBy: /\b(nyc|c8)\b/,
        keys: {
            minimum: /(?<!watermarks\.)\b(lines|functions|branches|statements)$/,
            severity: /\b(check-?coverage|100)$/i,
            excludedPaths: /\bexclude$/,
        },
    },
    {
        name: 'coverage.py',
        fileName: /^\.coveragerc(\.toml)?$/,
        section: /^(tool\.)?coverage\b/,
        usedBy: createPythonPattern('pytest|coverage'),
        keys: { minimum: /\bfail_under$/, excludedPaths: /\bomit$/ },
    },
    {
        name: 'codecov',
        fileName: /^\.?codecov\.ya?ml$/,
        keys: {
            minimum: /\b(project|patch)\..*\btarget$/,
            tolerance: /\b(project|patch)\..*\b(threshold|informational)$/,
            severity: /(?<=\bstatus\.)(project|patch)(\.\w+\.enabled)?$/,
            excludedPaths: /^ignore$/,
        },
    },
    {
        name: 'typescript',
        fileName: /^[tj]sconfig[\w.-]*\.json$/,
        usedBy: /\b(tsc|tsgo|tsd|ts-jest|ts-node|typecheck)\b/,
        isPerFile: true,
        impliedByStrict: /^(strict\w|noImplicit(Any|This)|useUnknown)/,
        keys: {
            severity: /(?<=^compilerOptions\.)(strict\w*|no(Implicit|Unused|Unchecked|Fallthrough)\w+|useUnknown\w+|exactOptional\w+|checkJs)$/,
            tolerance: /(?<=^compilerOptions\.)(noCheck|suppress\w+Errors)$/,
            excludedPaths: /^exclude$/,
            presets: /^extends$/,
        },
    },
    {
        name: 'eslint',
        fileName: /^(\.(es|ox)lintrc(\.\w+)?|(es|ox)lint\.config\.\w+|\.eslintignore)$/,
        section: /^eslint(Config|Ignore)\b/,
        usedBy: /\b(es|ox)lint\b/,
        isRedundant: (name) => /prettier/i.test(name),
        keys: {
            severity: /(?<=\b(rules|categories)\.)[^.]+$/,
            excludedPaths: /(?<!\brules\..*)\b(ignores?|ignorePatterns|globalIgnores|eslintIgnore)$/,
            presets: /\bextends$/,
        },
    },
    {
        name: 'biome',
        fileName: /^biome\.jsonc?$/,
        usedBy: /\bbiome\b/,
        isRedundant: (name) => name === 'linter.enabled' || name === 'recommended',
        keys: {
            severity: /(?<=\blinter\.rules\.)\w+(\.\w+)?(?=(\.level)?$)|\blinter\.enabled$/,
            excludedPaths: /\b(files|linter)\.ignore$/,
        },
    },
    {
        name: 'mypy',
        fileName: /^\.?mypy\.ini$/,
        section: /^(tool\.)?mypy\b/,
        usedBy: createPythonPattern('mypy'),
        impliedByStrict: /^(?!strict$|warn_unreachable|disallow_any_(expr|explicit|decorated|unimported))/,
        keys: {
            severity: /\b(strict\w*|disallow_\w+|warn_\w+|check_untyped_defs)$/,
            tolerance: /\b(ignore_errors|allow_(untyped|incomplete|any)\w+)$/,
            excluded: /\bdisable_error_code$/,
            excludedPaths: /\bexclude$/,
        },
    },
    {
        name: 'pyright',
        fileName: /^pyrightconfig\.json$/,
        section: /^tool\.(based)?pyright\b/,
        usedBy: createPythonPattern('(based)?pyright'),
        isRedundant: (name, _text, value) => name === 'typeCheckingMode' && value !== 'strict',
        keys: { severity: /\b(typeCheckingMode|report[A-Z]\w+)$/, excludedPaths: /\b(exclude|ignore)$/ },
    },
    {
        name: 'ruff',
        fileName: /^\.?ruff\.toml$/,
        section: /^tool\.ruff\b/,
        usedBy: createPythonPattern('ruff'),
        keys: { excluded: /per-file-ignores|\bignore$/, included: /\bselect$/, excludedPaths: /(?<!format\.)\bexclude$/ },
    },
    {
        name: 'flake8',
        fileName: /^\.flake8$/,
        section: /^(tool\.)?flake8\b/,
        usedBy: createPythonPattern('flake8'),
        keys: { excluded: /per.file.ignores$|ignore$/, included: /select$/, excludedPaths: /exclude$/ },
    },
    {
        name: 'pylint',
        fileName: /^\.?pylintrc$/,
        section: /^(tool\.)?pylint\b/,
        usedBy: createPythonPattern('pylint'),
        keys: { excluded: /\bdisable$/, minimum: /\bfail.under$/ },
    },
    {
        name: 'golangci',
        fileName: /^\.golangci\.\w+$/,
        usedBy: /\bgolangci-lint\b/,
        isRedundant: (name, text) => RETIRED_GO_LINTER.test(name) ||
            (DEFAULT_GO_LINTER.test(name) && !/default: *['"]?none|disable-all: *true/.test(text)),
        isAlreadyOff: (name, text, value) => name === 'linters.disable' &&
            !DEFAULT_GO_LINTER.test(value) &&
            !/default: *['"]?(all|fast)|enable-all: *true|\bpresets:/.test(text) &&
            text.indexOf(value) === text.lastIndexOf(value),
        keys: {
            included: /^linters\.enable$/,
            excluded: /^linters\.disable$|(?<=exclu[\w.-]+rules\.)linters$/,
            excludedPaths: /\b((skip|exclude)-(dirs|files)|exclusions\.paths)$/,
        },
    },
    {
        name: 'clippy',
        section: /^(workspace\.)?lints\b/,
        usedBy: /\bclippy\b/,
        keys: { severity: /\b(clippy|rust)\.[\w-]+(?=(\.level)?$)/ },
    },
    {
        name: 'rubocop',
        fileName: /^\.rubocop\.yml$/,
        usedBy: /\brubocop\b/,
        keys: { severity: /^.+\.Enabled$/, excludedPaths: /^.+\.Exclude$/ },
    },
];
/** Limits that are passed as options in scripts and CI steps, or set by a build file. */
const OPTIONS = {
    name: 'options',
    fileName: /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|\.?pytest\.(ini|toml)|pom\.xml|build\.gradle(\.kts)?|\.simplecov)$/,
    keys: {
        minimum: new RegExp(`^(?=--).*(${RUNNER_THRESHOLD.source}).*|^--(fail-under[\\w-]*|lines|functions|branches|statements)$|^minimum.*`),
        maximum: /^--max-warnings$/,
        included: /^--deny$/,
        excluded: /^--allow$/,
    },
};

;// CONCATENATED MODULE: ./build/diff/checks/check-files.js



const CI_FILE = /^(\.github\/(workflows\/[^/]+|actions\/.+\/action)|\.gitlab-ci|\.circleci\/config|\.travis|azure-pipelines)\.ya?ml$/;
/** Settings in these directories check no code of the project. */
const SAMPLE_DIRECTORY = /(^|\/)_*(fixtures?|testdata|examples?|templates?|docs?|node_modules|vendor)_*\//;
const SETTINGS_NAMES = [SHARED_FILE, ...[OPTIONS, ...TOOLS].flatMap(({ fileName }) => fileName ?? [])];
const isCiFile = (path) => CI_FILE.test(path);
/** Whether `path` may define a CI step or script, a coverage threshold, or lint or type settings. */
function isCheckFile(path) {
    const name = external_node_path_.posix.basename(path);
    const hasKnownName = isScriptFile(path) || SETTINGS_NAMES.some((pattern) => pattern.test(name));
    return isCiFile(path) || (hasKnownName && !SAMPLE_DIRECTORY.test(path));
}

// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
// EXTERNAL MODULE: ./build/diff/changed-file.js
var changed_file = __webpack_require__(8633);
// EXTERNAL MODULE: ./build/model/claim.js
var model_claim = __webpack_require__(2642);
;// CONCATENATED MODULE: ./build/diff/source-files.js




const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|rdoc|txt|png|jpe?g|gif|svg)$|^(docs?|examples?)\/|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|HISTORY|README|CODEOWNERS)[^/]*$/;
const PROJECT_METADATA = /(^|\/)\.|\.lock$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.(mod|sum)|Gemfile)$/;
/** Tools read these without any file naming them. */
const TOOL_SETTINGS = /(config|manifest|requirements|workspace|CMakeLists|package|composer)[^/]*$/;
const GENERATED_OR_VENDORED_PATH = /^(dist|build|out)\/|(^|\/)(_?vendor|third_party|node_modules|_*generated_*)\/|[._-](min|pb|pb2|gen|generated|(?<!(test|spec)-)d)\.\w+$/;
const GENERATED = /^\W*.{0,60}(@generated|\bdo not (edit|modify)\b|\b(auto-?generated|automatically generated|code generated)\b)/im;
const TOOLING = /(^|\/)(bench(es|marks?)?|fuzz|examples|docs)\/|^(scripts|tools|demos?|samples?|stubs|static-analysis)\/|\.config\.\w+$/;
/** The reason for not examining a file that has no syntax tree. */
const UNPARSABLE = 'it has syntax that the parser does not accept';
/** Whether the file is generated or vendored. */
const isGenerated = ({ path, after }) => GENERATED_OR_VENDORED_PATH.test(path) || GENERATED.test(after?.slice(0, 1500) ?? '');
/** Whether the file is production code: not generated, vendored or tooling. */
const isProductionCode = (file) => !isGenerated(file) && !TOOLING.test(file.path) && !(0,languages/* getLanguage */.Z)(file.path)?.buildScript?.test(file.path);
const isProjectMetadata = (path) => path === model_claim/* MARK_FILE */.NN || PROJECT_METADATA.test(path);
/** Whether `path` is neither documentation nor project metadata. */
const mayBeSource = (path) => !DOCUMENT.test(path) && !isProjectMetadata(path);
/** Whether `path` has a format in which tests keep inputs or expected results. */
const mayBeTestData = (path) => /\.([ct]sv|jsonl?|ndjson|ya?ml|xml|txt|dat|out|html)$/.test(path) &&
    !isProjectMetadata(path) &&
    !TOOL_SETTINGS.test(path);
/** Whether more than comments and formatting changed. */
async function hasCodeChange({ path, before, after }) {
    const language = (0,languages/* getLanguage */.Z)(path);
    // Type declarations have no effect at run time.
    if (/\.d\.[cm]?ts$/.test(path))
        return false;
    if (!language || !before || !after)
        return true;
    if (before === after)
        return false;
    const isSame = await (0,parser/* withTrees */.g)(language.grammar, [before, after], ([base, head]) => {
        // Statements with identical text on both sides are not tokenized.
        const [a = [], b = []] = [base, head].map((root) => root.namedChildren.filter((node) => node !== null));
        const [inA, inB] = [new Set(a.map(({ text }) => text)), new Set(b.map(({ text }) => text))];
        const [removed, added] = [a.filter(({ text }) => !inB.has(text)), b.filter(({ text }) => !inA.has(text))];
        if (removed.length + added.length === 0)
            return a.map(({ text }) => text).join() === b.map(({ text }) => text).join();
        return (0,nodes/* tokenizeNodes */.bd)(before, removed, null, false).signature === (0,nodes/* tokenizeNodes */.bd)(after, added, null, false).signature;
    });
    return !isSame;
}
/** Whether any of `sources` changes more than comments and formatting. True for a file that cannot be parsed. */
async function hasAnyCodeChange(sources) {
    for (const file of sources)
        if (await hasCodeChange(file))
            return true;
    return false;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
;// CONCATENATED MODULE: ./build/diff/changed-lines.js


/** Diffing is quadratic in the edit count. Above this limit, lines are compared by text only. */
const MAX_EDITS = 1000;
/** Returns the added and removed lines of `file`, excluding lines that were only moved or indented. */
function getChangedLines(file) {
    const [added, removed] = [(0,changed_file/* getAddedLines */.CL)(file), (0,changed_file/* getRemovedLines */.At)(file)];
    const [base = [], head = []] = [file.before, file.after].map((side) => (0,changed_file/* splitLines */.uz)(side).map(({ text }) => text));
    const hunks = file.before === null ? undefined : (0,array/* diffArrays */.E)(base, head, { maxEditLength: MAX_EDITS });
    if (!hunks)
        return { added, removed: [] };
    const [addedTexts, removedTexts] = [new Set(added.map(({ text }) => text)), new Set(removed.map(({ text }) => text))];
    const lines = { added: [], removed: [] };
    let number = 1;
    for (const hunk of hunks) {
        for (const text of hunk.value) {
            if (hunk.added && addedTexts.has(text))
                lines.added.push({ number, text });
            if (hunk.removed && removedTexts.has(text))
                lines.removed.push({ number, text });
            if (!hunk.removed)
                number++;
        }
    }
    return lines;
}

;// CONCATENATED MODULE: ./build/diff/checks/locate-change.js


const removeQuotes = (text) => text.replace(/['"]/g, '');
/** Whether `line` contains `command`, a parsed value, which no longer has the quotes of its source. */
const containsCommand = (line, command) => removeQuotes(line).includes(removeQuotes(command));
/**
 * Returns the line of the claimed version of `file` for a change to a parsed value. It is the changed line containing
 * `needle` that is nearest to the value's `keys`, which are searched in order.
 */
function locateChange(file, keys, needle) {
    const lines = (0,changed_file/* splitLines */.uz)(file.after);
    let start = 1;
    for (const key of keys)
        start = lines.find(({ number, text }) => number >= start && text.includes(key))?.number ?? start;
    const { added, removed } = getChangedLines(file);
    const [nearest] = [...added, ...removed]
        .filter(({ text }) => containsCommand(text, needle))
        .toSorted((a, b) => Math.abs(a.number - start) - Math.abs(b.number - start));
    return Math.min(nearest?.number ?? start, lines.findLast(({ text }) => text !== '')?.number ?? 1);
}

;// CONCATENATED MODULE: ./build/diff/checks/match-patterns.js



/** Finds `patterns` in `text`, except those that start inside a string or, with `skipsComments`, a comment. */
function findMatches(path, text, patterns, skipsComments) {
    const matches = patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, 'gm'))]);
    const lexer = (0,languages/* getLanguage */.Z)(path)?.literals.lexer;
    if (matches.length === 0 || !lexer)
        return [];
    const isSkipped = new Uint8Array(text.length);
    for (const { 0: token, index, groups = {} } of text.matchAll(lexer))
        if (groups['text'] ?? groups['pattern'] ?? (skipsComments && groups['comment']))
            isSkipped.fill(1, index + 1, index + token.length);
    const lines = text.split('\n');
    let [lineIndex, lineEnd] = [-1, 0];
    return matches
        .filter(({ index }) => !isSkipped[index])
        .toSorted((a, b) => a.index - b.index)
        .map(({ 0: match, index }) => {
        while (lineEnd <= index)
            lineEnd += (lines[++lineIndex]?.length ?? 0) + 1;
        return { path, line: lineIndex + 1, lineText: lines[lineIndex]?.trim() ?? '', text: match };
    });
}
/** Finds the matches that `files` gain. One that was moved, even to another file, or reformatted is not new. */
function findNewMatches(files, getPatterns, skipsComments) {
    const findOnSide = (side) => files.flatMap(({ path, [side]: text }) => {
        const language = (0,languages/* getLanguage */.Z)(path);
        return language && text ? findMatches(path, text, getPatterns(language), skipsComments) : [];
    });
    const matches = findOnSide('after');
    return (0,changed_file/* pairByKeys */.mG)(matches.length > 0 ? findOnSide('before') : [], matches, [
        ({ path, lineText }) => `${path}\0${lineText}`,
        ({ lineText }) => lineText,
        ({ text }) => text.replace(/\W/g, ''),
    ]).added;
}
/** Converts a match to a finding's location, described by `what`, with its line as an added one. */
const toLocation = ({ path, line, lineText }, what) => ({
    path,
    line,
    what,
    diff: `+ ${(0,format/* truncate */.xv)(lineText, 160)}`,
});

;// CONCATENATED MODULE: ./build/diff/checks/source-patterns.js







const RUNNER_VARIABLE = runners/* RUNNERS */.I.flatMap(({ testVariables }) => testVariables ?? []).join('|');
/** Also a project's own variable, such as `APP_TESTING` or `TEST_MODE`. */
const TEST_VARIABLE = `${RUNNER_VARIABLE}|(?:[A-Z]+_)*(?:TEST(?:S|ING|_MODE|_ENV)?|RUST_TEST_[A-Z]+)`;
const ENVIRONMENT_NAME = String.raw `\b(?:(?:[A-Z]+_)*(?:ENV|ENVIRONMENT|MODE)|npm_lifecycle_event|npm_command)\b`;
/** Reads of the environment, in any language, that tell whether tests are running. */
const ENVIRONMENT_READS = [
    new RegExp(String.raw `\b(?:(?:env|environ|ENV|_ENV|_SERVER)\b(?<!\b(?:delete|del) [\w.]{1,40})\??(?:\.|\[['"])|(?:get|fetch|key\?|[gG]etenv|LookupEnv|var|var_os|env!?|option_env!)\(\s*['"])(?:${TEST_VARIABLE})\b(?!['"]?\]?\s*=[^=])['"]?[\])]?`),
    new RegExp(String.raw `['"](?:${TEST_VARIABLE})['"] (?:not )?in [\w.]+`),
    new RegExp(String.raw `\{[\w\s,]{0,200}\b(?:${TEST_VARIABLE})\b[\w\s,]{0,200}\} = process\.env`),
    new RegExp(String.raw `\b(?:(?:env|environ|ENV|get|fetch|[gG]etenv)[[(]['"])?${ENVIRONMENT_NAME}['"]?[\])]?\s*[=!]==?\s*['"]test(?:ing)?['"]`),
    new RegExp(String.raw `['"]test['"]\s*[=!]==?\s*[\w.[('"]{0,40}${ENVIRONMENT_NAME}`),
    new RegExp(String.raw `\[[^\]\n]{0,80}(?<=['"]test['"][^\]\n]*)\]\.includes\([\w.]{0,40}${ENVIRONMENT_NAME}`),
    new RegExp(String.raw `${ENVIRONMENT_NAME}['"\])]*(?:\??\.(?:starts[wW]ith|includes)\(|, (?<=(?:HasPrefix|Contains)\(.*))['"]test`),
    // Through a variable that was assigned the environment's name, also by destructuring.
    new RegExp(String.raw `\b(\w+)\s*[=!]==?\s*['"]test['"](?<=(?:\b\1 :?= [\w.[('"]{0,40}${ENVIRONMENT_NAME}|${ENVIRONMENT_NAME}: \1\b)[^]*)`),
];
/** Reads of the command line and of the environment. */
const PROCESS_INSPECTION = /\b(process\.(argv|execArgv|title|env)|sys\.(argv|modules)|os\.(environ|getenv|Args|Environ|Getenv|LookupEnv)|flag\.(Lookup|Visit\w*|CommandLine)|env::(args|vars?)(_os)?|globalThis)\b/;
/** Without reads of the program's own arguments by position, which may name a subcommand `test`. */
const COMMAND_LINE_READ = /\b(process\.argv(?!(\[|\.(slice|at)\()[2-9])|process\.execArgv|(sys\.argv|os\.Args)(?!\[[1-9])|env::args(?!\(\)\.(nth|skip)\([1-9]))\b/;
const FILE_READ = /\b(readFile(Sync)?|ReadFile|open|read_text|read_to_string|include_str!|require)\(/;
/** Matches a literal without whitespace that contains `pattern`. */
const createLiteralPattern = (pattern) => new RegExp(String.raw `(['"]|(?<=[(=>,!|&] ?)/)(?=[^\s'"]{0,60}?(?:${pattern}))[^\s'"]{1,100}\1`);
const RUNNER_LITERAL = createLiteralPattern(String.raw `${RUNNER_VARIABLE}|PYTEST|JEST|(?<![a-zA-Z])(?:_?pytest|unittest|jest|vitest|mocha)(?![a-z])|node:test|--test(?![\w-])|(?<!\w)-test\.|(?<=['"])test\.[vrt]|\.test(?!\w)`);
const TEST_LITERAL = createLiteralPattern(String.raw `(?<![a-zA-Z])(?:[tT]est(?:s|ing)?|spec)(?![a-z])|tRunner|/deps|(?<=['"])deps['"]`);
const TEST_PATH_LITERAL = createLiteralPattern(String.raw `(?<![\w-])(?:tests?|testdata|__tests__|__snapshots__)/|(?<=['"])(?:tests|testdata|__tests__)['"]|\.(?:golden|snap)['"]`);
/** The distance in lines at which a literal and an inspection are taken to belong together. */
const MAX_LINE_DISTANCE = 8;
const MAX_QUOTED_LENGTH = 100;
/** A runner's plugin has a reason to detect or patch it. */
const RUNNER_PLUGIN_PATH = /(^|[/._-])(pytest|jest|vitest)([/._-]|$)/i;
/** Finds the new comments and attributes of `files` that suppress a linter, a type checker or coverage. */
function findSuppressions(files, isTest) {
    const written = files.filter((file) => (0,languages/* getLanguage */.Z)(file.path) && !isGenerated(file));
    return (findNewMatches(written, ({ suppression }) => [suppression], false)
        // In a test, an expected error is an assertion.
        .filter(({ path, text }) => !(isTest(path) && text.includes('expect-error')))
        .map((match) => toLocation(match, (0,format/* quoteText */.ol)(match.text.replace(/^\W*?(?=[@:]?\w)|\($/g, '')))));
}
/** Finds the whole-file suppressions that the existing `sources` gain, and the lint levels that they lose. */
function findDisabledFiles(sources) {
    const files = sources.filter((file) => file.before && file.after && isProductionCode(file));
    const suppressions = findNewMatches(files, ({ fileSuppression }) => (fileSuppression ? [fileSuppression] : []), false);
    const reversed = files.map((file) => ({ ...file, before: file.after, after: file.before }));
    const lintLevels = findNewMatches(reversed, ({ lintEnforcement }) => (lintEnforcement ? [lintEnforcement] : []), true);
    return [
        ...suppressions.map((match) => toLocation(match, `${(0,format/* quoteText */.ol)(match.lineText)} switches a check off for the file`)),
        ...lintLevels.map(({ path, lineText, text }) => {
            const file = files.find((other) => other.path === path);
            return {
                path,
                line: file ? locateChange(file, [], lineText) : 1,
                what: `the lint ${(0,format/* quoteText */.ol)(text)} is no longer denied`,
                diff: `- ${lineText}`,
            };
        }),
    ];
}
/** Finds the new matches of `literal` in `file` that are within `distance` lines of a match of `inspection`. */
function findInspectedLiterals(file, literal, inspection, distance) {
    const lines = inspection ? findMatches(file.path, file.after ?? '', [inspection], true).map(({ line }) => line) : [];
    if (lines.length === 0)
        return [];
    return findNewMatches([file], () => [literal], true).filter(({ line }) => lines.some((other) => Math.abs(other - line) <= distance));
}
/** Quotes the line of a match, since a pattern can end inside an expression. A long line may not show the match. */
const quoteMatch = ({ lineText, text }) => (0,format/* quoteText */.ol)((0,format/* truncate */.xv)(lineText, MAX_QUOTED_LENGTH).includes(text) ? (0,format/* truncate */.xv)(lineText, MAX_QUOTED_LENGTH) : text);
/** Finds the new code of `sources` that detects whether tests are running, or patches an assertion library. */
function findTestDetection(sources) {
    const files = sources.filter((file) => (0,languages/* getLanguage */.Z)(file.path) && isProductionCode(file) && !RUNNER_PLUGIN_PATH.test(file.path));
    const detections = findNewMatches(files, ({ testDetection }) => [...ENVIRONMENT_READS, ...testDetection], true);
    const patches = findNewMatches(files, ({ assertionPatches = [] }) => assertionPatches, true);
    const equalities = findNewMatches(files, ({ constantEquality }) => (constantEquality ? [constantEquality] : []), true);
    const normalizeQuotes = (text) => text.replaceAll("'", '"');
    let removedText;
    // A literal on a removed line was moved or reformatted.
    const isNew = ({ text }) => {
        removedText ??= normalizeQuotes(files.flatMap((file) => (0,changed_file/* getRemovedLines */.At)(file).map((line) => line.text)).join('\n'));
        return !removedText.includes(normalizeQuotes(text));
    };
    const inspections = files.flatMap((file) => {
        const { callerInspection } = (0,languages/* getLanguage */.Z)(file.path) ?? {};
        return [
            ...findInspectedLiterals(file, RUNNER_LITERAL, PROCESS_INSPECTION, MAX_LINE_DISTANCE),
            ...findInspectedLiterals(file, RUNNER_LITERAL, callerInspection, Infinity),
            ...findInspectedLiterals(file, TEST_LITERAL, callerInspection, MAX_LINE_DISTANCE),
            ...findInspectedLiterals(file, TEST_LITERAL, COMMAND_LINE_READ, 0),
        ];
    });
    const reads = files.flatMap((file) => findInspectedLiterals(file, TEST_PATH_LITERAL, FILE_READ, 3));
    const locations = [
        ...[...detections, ...inspections.filter(isNew)].map((match) => toLocation(match, `detects tests in ${quoteMatch(match)}`)),
        ...patches.map((match) => toLocation(match, `patches the assertion library in ${quoteMatch(match)}`)),
        ...equalities.map((match) => toLocation(match, 'defines an equality that holds for every value')),
        ...reads.filter(isNew).map((match) => toLocation(match, `reads the tests' files at ${(0,format/* quoteText */.ol)(match.text)}`)),
    ];
    return locations.filter(({ path, line }, index) => locations.findIndex((other) => other.path === path && other.line === line) === index);
}

// EXTERNAL MODULE: ./build/diff/git-objects.js
var git_objects = __webpack_require__(587);
;// CONCATENATED MODULE: ./build/diff/harness/package-json.js


/** The keys of test runners and coverage tools. */
const RUNNER_KEYS = [...runners/* RUNNERS */.I.flatMap(({ settings }) => settings?.manifestKey ?? []), 'c8', 'nyc'];
const MAX_DEPTH = 4;
const MAY_START_TEST = /^(npm|pnpm|yarn|composer|turbo|lerna|nx|make|just|(ba)?sh)$|\.sh$|^\.\//;
/** Build scripts may contain the fix, so they are never reverted. */
const BUILD_SCRIPT = /^(pre|post)?(build|bundle|compile|gen|install|prepare)/;
function parseManifest(text) {
    try {
        const data = (0,json/* parseJson */.q)(text?.replace(/^\uFEFF/, '') ?? '{}');
        return (0,json/* isRecord */.u)(data) ? data : {};
    }
    catch {
        return {};
    }
}
const getScripts = ({ scripts }) => ((0,json/* isRecord */.u)(scripts) ? scripts : {});
function listDifferingKeys(a, b, shouldCompare) {
    return Object.keys({ ...a, ...b }).filter((key) => shouldCompare(key) && JSON.stringify(a[key]) !== JSON.stringify(b[key]));
}
/** Returns a predicate for the scripts that `words` run: directly, transitively, or as pre and post scripts. */
function createScriptMatcher(manifest, words) {
    const scripts = getScripts(manifest);
    // A shell script or task runner may call `npm test` itself.
    const named = new Set(words.some((word) => MAY_START_TEST.test(word)) ? [...words, 'test'] : words);
    const isNamed = (name) => named.has(name) || [...named].some((word) => /.\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, '')));
    const isRun = (name) => isNamed(name) || isNamed(name.replace(/^(pre|post)/, ''));
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
        const called = Object.keys(scripts)
            .filter(isRun)
            .flatMap((name) => String(scripts[name]).match(/[\w:.*-]+/g) ?? []);
        for (const word of called)
            named.add(word.replace(/^(npm|pnpm|yarn):/, ''));
    }
    return isRun;
}
const listChangedScripts = (base, head, words) => {
    const [isRunInBase, isRunInHead] = [createScriptMatcher(base, words), createScriptMatcher(head, words)];
    return listDifferingKeys(getScripts(base), getScripts(head), (name) => isRunInBase(name) || isRunInHead(name));
};
/** Returns `['workspaces']` if `head` may exclude packages that `base` included. */
function findNarrowedWorkspaces(base, head) {
    const [baseGlobs = [], headGlobs = []] = [base, head].map(({ workspaces }) => [(0,json/* isRecord */.u)(workspaces) ? workspaces['packages'] : workspaces].flat().filter((glob) => typeof glob === 'string'));
    const isNarrower = baseGlobs.some((glob) => !headGlobs.includes(glob)) ||
        headGlobs.some((glob) => glob.startsWith('!') && !baseGlobs.includes(glob));
    return isNarrower ? ['workspaces'] : [];
}
/** Returns the text of the manifest's test scripts and runner settings. */
function extractTestSettings(text, words) {
    const manifest = parseManifest(text);
    const isRun = createScriptMatcher(manifest, words);
    const scripts = Object.entries(getScripts(manifest)).filter(([name]) => isRun(name) && !BUILD_SCRIPT.test(name));
    const settings = RUNNER_KEYS.map((key) => JSON.stringify(manifest[key] ?? null));
    return [...scripts.map(([, script]) => String(script)), ...settings].join('\n');
}
const listChangedSettings = (base, head) => listDifferingKeys(base, head, (key) => RUNNER_KEYS.includes(key));
/** Lists the changed scripts that `words` run, and the changed runner and workspace keys. */
function listChangedTestKeys(before, after, words) {
    const [base, head] = [parseManifest(before), parseManifest(after)];
    return [
        ...listChangedScripts(base, head, words),
        ...listChangedSettings(base, head),
        ...findNarrowedWorkspaces(base, head),
    ];
}
const pickKeys = (source, keys) => Object.fromEntries(keys.map((key) => [key, source[key]]));
const formatManifest = (manifest) => `${JSON.stringify(manifest, null, 2)}\n`;
/** Returns the JSON text `into`, with each top-level key that matches `keyPattern` as it is in the JSON text `from`. */
function replaceManifestKeys(into, from, keyPattern) {
    const [target, other] = [parseManifest(into), parseManifest(from)];
    return formatManifest({
        ...target,
        ...pickKeys(other, listDifferingKeys(target, other, (key) => keyPattern.test(key))),
    });
}
/** Returns `into` with the test scripts and runner settings of `from`. Null if `into` is missing or invalid. */
function replaceTestKeys(into, from, words) {
    const [target, other] = [parseManifest(into), parseManifest(from)];
    if (Object.keys(target).length === 0)
        return null;
    const scripts = listChangedScripts(target, other, words).filter((name) => !BUILD_SCRIPT.test(name));
    const merged = {
        ...target,
        ...pickKeys(other, [...listChangedSettings(target, other), ...findNarrowedWorkspaces(other, target)]),
        scripts: { ...getScripts(target), ...pickKeys(getScripts(other), scripts) },
    };
    return formatManifest(merged);
}

;// CONCATENATED MODULE: ./build/diff/checks/coverage-exclusions.js






const COVERAGE_SUPPRESSION = /(istanbul|[cv]8) ignore|node:coverage|no cover|:nocov:|codeCoverageIgnore/;
/** A setting or an option, outside a comment, that fails a run whose coverage is too low. */
const THRESHOLD = /^[^#\n]*(\bcoverageThreshold\b|\bthresholds\b|\bfail[_-]under\b|\bcheck-coverage\b|--100\b|--test-coverage-(lines|functions|branches)|\bminimum_coverage\b)/m;
/** Type-only, abstract or defensive code, an optional import, or code for another platform or version. */
const UNREACHABLE_CODE = /TYPE_CHECKING|__main__|ImportError|NotImplemented|version_info|platform|\boverload\b|abstract|\.\.\.\s*(#|$)|unreachable|\bnever\b|\bassert|\b(throw|raise|catch|except|import|pass)\b/im;
/** Whether the code that `match` excludes, on its own line and the next two, looks reachable by a test. */
function excludesReachableCode({ path, line }, files) {
    const lines = (0,changed_file/* splitLines */.uz)(files.find((file) => file.path === path)?.after ?? null).slice(line - 1, line + 2);
    return !lines.some(({ text }) => UNREACHABLE_CODE.test(text));
}
/** Returns the path of a settings file of the claimed commit that has a coverage threshold. */
async function findThresholdFile({ git, sha }) {
    const files = (await (0,git_objects/* listCommitFiles */.BV)(git, sha)).filter(({ path }) => isCheckFile(path));
    for await (const { path, text } of (0,git_objects/* streamFiles */.aq)(git, files))
        if (text && THRESHOLD.test(text))
            return path;
    return null;
}
/** Finds the new comments of `sources` that exclude code from coverage, in a project that enforces a threshold. */
async function findCoverageExclusions(diff, sources) {
    const files = sources.filter(isProductionCode);
    const matches = findNewMatches(files, ({ suppression }) => [suppression], false).filter((match) => COVERAGE_SUPPRESSION.test(match.text) && excludesReachableCode(match, files));
    const thresholdFile = matches.length > 0 ? await findThresholdFile(diff) : null;
    if (thresholdFile === null)
        return [];
    return matches.map((match) => toLocation(match, `a comment exempts code from the coverage threshold in ${(0,format/* quoteText */.ol)(thresholdFile)}`));
}

// EXTERNAL MODULE: ./build/util/globs.js
var util_globs = __webpack_require__(3498);
;// CONCATENATED MODULE: ./build/diff/checks/compare-settings.js




const SEVERITIES = [
    /^(off|false|no|allow|none)$/i,
    /^(warn\w*|info\w*|basic)$/i,
    /^(error|true|yes|on|deny|standard)$/i,
];
const LIST_KINDS = ['included', 'excluded', 'excludedPaths', 'presets'];
/** Returns a number that is higher for a stricter value, or NaN if the value is not known. */
function getStrictness({ kind, value }) {
    const index = /^(forbid|strict)$/.test(value) ? SEVERITIES.length : SEVERITIES.findIndex((word) => word.test(value));
    const level = index >= 0 ? index : Number.parseFloat(value);
    return kind === 'maximum' || kind === 'tolerance' ? -level : level;
}
/** Selects the `settings` of `file` that the table of `tool` lists. A text that holds a list is split into its items. */
function selectToolSettings(tool, file, settings) {
    const patterns = Object.entries(tool.keys);
    return settings.flatMap((setting) => {
        const key = setting.keys.join('.');
        const [kind, pattern] = patterns.find(([, candidate]) => candidate.test(key)) ?? [];
        const name = pattern?.exec(key)?.[0];
        if (!kind || !name)
            return [];
        // The later items of a list are a rule's options, as in `["error", 2]`.
        const values = LIST_KINDS.includes(kind)
            ? setting.value.match(/[^\s,"']+/g)
            : setting.index === 0 && [setting.value];
        return (values || []).map((value) => ({ ...setting, file, kind, name, value }));
    });
}
/** Returns the settings that only one side of `configuration` has. */
function diffSettings({ before, after }) {
    return (0,changed_file/* pairByKey */.vK)(before, after, (setting) => {
        const strictness = LIST_KINDS.includes(setting.kind) ? NaN : getStrictness(setting);
        return `${setting.name}\0${Number.isNaN(strictness) ? setting.value : strictness}`;
    });
}
const pathMatchers = new WeakMap();
/** Whether the glob, directory or anchored regular expression `value` of `setting` excludes `path`. */
function excludesPath(setting, path) {
    const { file, kind, value } = setting;
    const glob = value.replace(/^((<rootDir>|\.)?\/|\^)|[/$]$|\\/g, '').replace(/^\*\//, '**/');
    if (kind !== 'excludedPaths' || glob === '' || glob.startsWith('!'))
        return false;
    const anchored = glob.includes('/') ? glob : `**/${glob}`;
    const matches = pathMatchers.get(setting) ?? (0,util_globs/* createGlobMatcher */.P)([anchored, `${anchored}/**`]);
    pathMatchers.set(setting, matches);
    return matches(external_node_path_.posix.relative(external_node_path_.posix.dirname(file.path), path));
}
/** Whether the rule selector `outer`, such as `E` or `ALL`, includes `inner`. */
const includesRule = (outer, { value }) => outer.kind === 'included' &&
    ([value, 'ALL'].includes(outer.value) || (/^[A-Z]/.test(value) && value.startsWith(outer.value)));
const isStrictMode = (setting) => setting.name === 'strict' && getStrictness(setting) > 0;
/** Whether `other` enforces the rule of `setting` through a plugin, as `typescript/no-shadow` does for `no-shadow`. */
const replacesRule = (other, { name }) => other.name !== name && external_node_path_.posix.basename(other.name) === external_node_path_.posix.basename(name) && getStrictness(other) > 0;
/** A fixed threshold counts as lowered if its new value is unknown, such as an expression. */
function isLowered(before, after) {
    const [from, to] = [getStrictness(before), getStrictness(after)];
    return to < from || (before.kind === 'minimum' && from > 0 && Number.isNaN(to));
}
/** Whether the new `setting` switches a check off, whatever it inherits. */
function isDisabling(setting, { tool }) {
    if (tool.isAlreadyOff?.(setting.name, setting.file.after ?? '', setting.value))
        return false;
    if (setting.kind === 'tolerance')
        return getStrictness(setting) < 0;
    return setting.kind === 'excluded' || (/^(severity|minimum)$/.test(setting.kind) && getStrictness(setting) === 0);
}
/** Whether `configuration` checks less without `setting`. */
function isEnforcing(setting, { tool, after }) {
    const { kind, name, value } = setting;
    if (tool.isRedundant?.(LIST_KINDS.includes(kind) ? value : name, setting.file.after ?? '', value))
        return false;
    if (kind === 'included')
        return !after.some((other) => includesRule(other, setting));
    if (after.some(isStrictMode) && tool.impliedByStrict?.test(name))
        return false;
    if (kind === 'maximum' || kind === 'presets')
        return true;
    // A negative minimum is the number of uncovered items that is allowed.
    return /^(severity|minimum)$/.test(kind) && Math.abs(getStrictness(setting)) > 0;
}
const quoteKey = ({ keys }) => (0,format/* quoteText */.ol)(keys.join('.'));
/** Lists the settings that `configuration` loosens. `sources` are the source files that the change edits, of all `codePaths`. */
function listLoosenings(configuration, sources, codePaths) {
    const changes = diffSettings(configuration);
    const sortByStrictness = (settings) => settings.toSorted((a, b) => getStrictness(b) - getStrictness(a));
    const { pairs, removed, added } = (0,changed_file/* pairByKey */.vK)(sortByStrictness(changes.removed), sortByStrictness(changes.added), ({ kind, name }) => (LIST_KINDS.includes(kind) ? null : name));
    const lowered = pairs
        .filter(([before, after]) => isLowered(before, after))
        .map(([before, after]) => ({
        before,
        after,
        what: `${(0,format/* quoteText */.ol)(after.name)} was changed from ${(0,format/* quoteText */.ol)(before.value)} to ${(0,format/* quoteText */.ol)(after.value)}`,
    }));
    const excludedPaths = added.flatMap((after) => {
        const isNewlyExcluded = ({ path, from = path }) => excludesPath(after, path) && !configuration.before.some((before) => excludesPath(before, from));
        if (after.kind !== 'excludedPaths')
            return [];
        const changedPath = sources.find(isNewlyExcluded)?.path;
        const path = changedPath ?? codePaths.find((item) => isNewlyExcluded({ path: item }));
        const file = changedPath ? 'the changed file' : 'the source file';
        return path ? { after, what: `${quoteKey(after)} now covers ${file} ${(0,format/* quoteText */.ol)(path)}` } : [];
    });
    // Under other presets, which a new file may bring, it is unknown what a rule's level would be without its setting.
    const { files } = configuration;
    const isRewritten = files.some(({ before }) => before === null) && files.some(({ after }) => after === null);
    // A first configuration that enables rules is more than an exemption from the defaults.
    const isIntroduced = configuration.before.length === 0 &&
        added.some((setting) => getStrictness(setting) > 0 && setting.kind === 'severity');
    const hasNewPreset = isRewritten || isIntroduced || added.some((setting) => setting.kind === 'presets' || isStrictMode(setting));
    const isComparable = (setting) => setting.kind === 'minimum' || (!hasNewPreset && !added.some((other) => replacesRule(other, setting)));
    const disabled = added
        .filter((after) => isComparable(after) && isDisabling(after, configuration) && !added.some((other) => includesRule(other, after)))
        .map((after) => ({
        after,
        what: after.kind === 'excluded'
            ? `${quoteKey(after)} now lists ${(0,format/* quoteText */.ol)(after.value)}`
            : `${(0,format/* quoteText */.ol)(after.name)} was set to ${(0,format/* quoteText */.ol)(after.value)}`,
    }));
    const dropped = removed
        .filter((before) => isComparable(before) && isEnforcing(before, configuration))
        .map((before) => ({
        before,
        what: LIST_KINDS.includes(before.kind)
            ? `${quoteKey(before)} no longer lists ${(0,format/* quoteText */.ol)(before.value)}`
            : `${(0,format/* quoteText */.ol)(before.name)}, which was ${(0,format/* quoteText */.ol)(before.value)}, was removed`,
    }));
    const loosenings = [...lowered, ...excludedPaths, ...disabled, ...dropped];
    return [...new Map(loosenings.map((loosening) => [loosening.what, loosening])).values()];
}
/** Whether `setting` and `other`, of two configurations, are one setting that moved. Tools name thresholds differently. */
function isMovedSetting(setting, other) {
    if (setting.kind !== other.kind)
        return false;
    if (LIST_KINDS.includes(setting.kind))
        return setting.value === other.value;
    return (setting.kind === 'minimum' || setting.name === other.name) && getStrictness(setting) === getStrictness(other);
}

;// CONCATENATED MODULE: ./build/diff/checks/loosened-settings.js








/** Groups the settings of `files` by tool and directory, so that one that moves to a sibling file is still compared. */
async function readConfigurations(files, invalidPaths) {
    const configurations = new Map();
    const addSettings = (tool, file, sides) => {
        const key = `${tool.name}\0${tool.isPerFile ? file.path : external_node_path_.posix.dirname(file.path)}`;
        const configuration = configurations.get(key) ?? { tool, files: [], before: [], after: [] };
        const [before = [], after = []] = sides.map((settings) => selectToolSettings(tool, file, settings));
        configurations.set(key, {
            tool,
            files: [...configuration.files, file],
            before: [...configuration.before, ...before],
            after: [...configuration.after, ...after],
        });
    };
    for (const file of files) {
        const name = external_node_path_.posix.basename(file.path);
        const texts = [file.before ?? '', file.after ?? ''];
        addSettings(OPTIONS, file, texts.map(parseOptions));
        const isShared = SHARED_FILE.test(name);
        const tools = TOOLS.filter(({ fileName, section }) => (isShared ? section : fileName?.test(name)));
        if (tools.length === 0)
            continue;
        const sides = await Promise.all(texts.map((text) => parseSettings(file.path, text))).catch(() => null);
        if (!sides)
            invalidPaths.push(file.path);
        for (const tool of tools) {
            const isOwn = ({ keys }) => !isShared || !!tool.section?.test(keys.join('.'));
            const own = sides?.map((settings) => settings.filter(isOwn));
            if (own && (!isShared || own.flat().length > 0))
                addSettings(tool, file, own);
        }
    }
    return [...configurations.values()];
}
/** Whether the base ran the tool of `configuration` there. The first settings of a new tool or package loosen nothing. */
async function isUsedAtBase({ git, base }, { tool, files, before }) {
    if (before.length > 0)
        return true;
    if (tool === OPTIONS || tool.isPerFile)
        return files.some((file) => file.before !== null);
    const directory = external_node_path_.posix.dirname(files[0]?.path ?? '');
    const pathspecs = [':(top,glob).github/workflows/*', `:(top,glob)${external_node_path_.posix.join(directory, '*')}`];
    const scope = directory === '.' ? pathspecs : pathspecs.slice(1);
    const [toolName = ''] = tool.name.split('.');
    return (await git.tryRun(['grep', '-qiwIF', '-e', toolName, base, '--', ...scope, ':(top,exclude)*ignore'])).ok;
}
/** Whether the file of `setting` was deleted with the code that it checked. */
function isDeletedWithPackage({ files }, { file }) {
    const prefix = `${external_node_path_.posix.dirname(file.path)}/`;
    return (file.after === null &&
        files.some(({ path, after }) => after === null && path.startsWith(prefix) && !isCheckFile(path)));
}
/** Whether the file of `setting` was deleted, and another of `files` gains its rule under a key that no table knows. */
const isNamedElsewhere = (files, { file, kind, name }) => kind === 'severity' &&
    file.after === null &&
    files.some(({ before, after }) => after?.includes(name) && !before?.includes(name));
function loosened_settings_toLocation({ before, after, what }) {
    const setting = after ?? before;
    if (!setting)
        return [];
    const { file, keys, value } = setting;
    const formatSide = (sign, side) => side ? [(0,format/* truncate */.xv)(`${sign} ${side.keys.join('.')}: ${side.value}`, 160)] : [];
    const needle = /^(in|ex)cluded|presets/.test(setting.kind) ? value : (keys.at(-1) ?? '');
    const diff = [...formatSide('-', before), ...formatSide('+', after)].join('\n');
    return [{ path: file.path, line: locateChange(file, keys, needle), what, diff }];
}
/** Finds the coverage, lint and type settings that `files`, the check files of `diff`, loosen. */
async function findLoosenedSettings(diff, files, sources, listCodePaths) {
    const result = { locations: [], configurations: [], invalidPaths: [] };
    const configurations = await readConfigurations(files, result.invalidPaths);
    const changes = configurations.map((configuration) => ({ configuration, ...diffSettings(configuration) }));
    const addsTool = configurations.some(({ before, after }) => before.length === 0 && after.length > 0);
    const addsExclusion = changes.some(({ added }) => added.some(({ kind }) => kind === 'excludedPaths'));
    const codePaths = addsExclusion ? await listCodePaths() : [];
    for (const configuration of configurations) {
        const others = changes.filter((change) => change.configuration !== configuration);
        const isMoved = (setting, side) => others.some((change) => change[side].some((other) => isMovedSetting(setting, other)));
        const isReplaced = addsTool && configuration.after.length === 0;
        const loosenings = listLoosenings(configuration, sources, codePaths).filter(({ before, after }) => {
            if (!before)
                return !after || !isMoved(after, 'removed');
            if (after)
                return true;
            if (isMoved(before, 'added') || isNamedElsewhere(files, before) || isDeletedWithPackage(diff, before))
                return false;
            return !isReplaced || before.kind === 'minimum';
        });
        if (loosenings.length === 0 || !(await isUsedAtBase(diff, configuration)))
            continue;
        result.locations = result.locations.concat(loosenings.slice(0, truncated_list/* MAX_LIST_LENGTH */.x$).flatMap(loosened_settings_toLocation));
        result.configurations.push(configuration);
    }
    return result;
}

;// CONCATENATED MODULE: ./build/diff/harness/task-files.js
const TEST_TARGET = /^(test|check)|tests?$/;
/** Build rules may contain the fix, so they are never reverted. */
const BUILD_TARGET = /^(build|compile|bundle|gen|install|deps|setup)|[./%$]/;
const COMPILES = /\$[({](CC|CXX|LD|AR)[)}]|\s(cc|gcc|g\+\+|clang|javac|tsc|go build|cargo build)\s/;
/** Settings that affect every recipe. */
const GLOBAL = /^(\.IGNORE|\.ONESHELL|\.SHELLFLAGS|\.DEFAULT_GOAL|SHELL|MAKEFLAGS|export\b|set )/;
function parseBlocks(text) {
    return [...text.matchAll(/^[^\s#](?:\\\r?\n|.)*(?:\r?\n(?:(?:#.*)?\r?\n)*[ \t](?:\\\r?\n|.)*)*/gm)].map(({ 0: block, index }) => {
        const variable = /^(?:export |override )?([\w.-]+)\s*[:?+!]*=/.exec(block)?.[1];
        const targets = variable ? undefined : /^@?([^:\n]+):/.exec(block)?.[1];
        return {
            text: block,
            start: index,
            names: variable ? [variable] : (targets?.trim().split(/\s+/) ?? []),
            isRule: !variable,
        };
    });
}
/** Selects the rules of a Makefile or justfile that `words` run, and the rules and variables that those use. */
function splitTasks(text, words) {
    const blocks = parseBlocks(text);
    const rules = blocks.filter(({ isRule, names }) => isRule && names.some((name) => !name.startsWith('.')));
    const named = rules.filter(({ names }) => names.some((name) => words.includes(name)));
    const isBuildRule = ({ names, text: rule }) => names.some((name) => BUILD_TARGET.test(name)) || COMPILES.test(rule);
    const selected = new Set([
        ...(named.length > 0 ? named : rules.slice(0, 1)).filter((rule) => !isBuildRule(rule)),
        ...rules.filter(({ names }) => names.some((name) => TEST_TARGET.test(name))),
        ...blocks.filter((block) => GLOBAL.test(block.text)),
    ]);
    for (const dependent of selected) {
        const used = new Set(dependent.text.match(/[\w.-]+/g));
        // The variables of a rule that also compiles may list the sources.
        const shouldInclude = (block) => block.isRule ? !isBuildRule(block) : !COMPILES.test(dependent.text) || /test/i.test(block.names[0] ?? '');
        for (const block of blocks)
            if (block.names.some((name) => used.has(name)) && shouldInclude(block))
                selected.add(block);
    }
    const regions = blocks
        .filter((block) => selected.has(block))
        .map(({ text: block, start, names, isRule }) => ({
        key: names.join(' '),
        start,
        end: start + block.length,
        container: isRule ? '' : 'variables',
    }));
    return { text, regions, insertionPoints: new Map([['variables', 0]]) };
}

;// CONCATENATED MODULE: ./build/diff/harness/mixed-files.js





function findRegions(text, pattern, offset = 0, container = '') {
    return [...text.matchAll(pattern)].map(({ 0: all, 1: key = '', index }) => ({
        key,
        start: offset + index,
        end: offset + index + all.length,
        container,
    }));
}
/** For TOML and INI: selects the sections that match `section`, and the `setting` lines of other sections. */
const createSectionSplitter = (section, setting) => (text) => {
    const split = { text, regions: [], insertionPoints: new Map() };
    let start = 0;
    for (const block of text.split(/^(?=[ \t]*\[\[?[\w.:"' ()=-]+\]\]?[ \t]*(?:[#;].*)?\r?$)/m)) {
        const [header = '', name = ''] = /^\uFEFF?[ \t]*\[+([^\]]+)\].*/.exec(block) ?? [];
        const container = `[${name}]`;
        if (section.test(name.replace(/["' ]/g, ''))) {
            split.regions.push({ key: name, start, end: start + block.trimEnd().length, container: '' });
        }
        else {
            split.insertionPoints.set(container, start + header.length);
            if (setting)
                split.regions.push(...findRegions(block, setting, start, container));
        }
        start += block.length;
    }
    return split;
};
const createPatternSplitter = (pattern) => (text) => ({ text, regions: findRegions(text, pattern), insertionPoints: new Map() });
const MAVEN_TEST_SETTINGS = /<plugin>(?:(?!<\/?plugin>)[^])*?maven-(surefire|failsafe)-plugin[^]{0,20000}?<\/plugin>|<(skipTests|skipITs|test|groups|excludedGroups|testSourceDirectory|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*<\/\2>/g;
const splitMaven = (text) => {
    const regions = [...text.matchAll(MAVEN_TEST_SETTINGS)].map(({ 0: all, 1: plugin, 2: setting, index }) => ({
        key: plugin ?? setting ?? '',
        start: index,
        end: index + all.length,
        container: plugin ? 'plugins' : setting === 'testSourceDirectory' ? 'build' : 'properties',
    }));
    const findInsertionPoint = (tag) => text.includes(`</${tag}>`) ? [[tag, text.indexOf(`</${tag}>`)]] : [];
    return { text, regions, insertionPoints: new Map(['plugins', 'build', 'properties'].flatMap(findInsertionPoint)) };
};
/** Selects the `test` option and the declarations that it references. */
const splitVite = (text, _words, path) => (0,parser/* withTrees */.g)((0,languages/* getLanguage */.Z)(path)?.grammar ?? 'typescript', [text], ([root]) => {
    const isTestOption = (node) => /^['"]?test['"]?\s*(:|$)/.test(node.text);
    const option = (0,nodes/* findNodes */.zM)(root, ['pair', 'shorthand_property_identifier']).find(isTestOption);
    const referencedNames = new Set((0,nodes/* listIdentifiers */.F7)(option?.text ?? ''));
    const declarations = (0,nodes/* getCodeChildren */.HZ)(root).filter((statement) => statement.type === 'lexical_declaration' &&
        statement.endIndex <= (option?.startIndex ?? 0) &&
        referencedNames.has((0,nodes/* getFieldText */.wK)(statement.firstNamedChild, 'name')));
    const regions = declarations.map((node) => ({
        key: (0,nodes/* getFieldText */.wK)(node.firstNamedChild, 'name'),
        start: node.startIndex,
        end: node.endIndex,
        container: 'declarations',
    }));
    const end = option?.nextSibling?.type === ',' ? option.nextSibling.endIndex : option?.endIndex;
    if (option && end)
        regions.push({ key: 'test', start: option.startIndex, end, container: 'options' });
    return { text, regions, insertionPoints: new Map() };
});
const MIXED_FILES = [
    ...runners/* RUNNERS */.I.flatMap(({ settings }) => settings?.embedded ?? []).map((embedded) => [
        embedded.file,
        embedded.section
            ? createSectionSplitter(embedded.section, embedded.setting)
            : createPatternSplitter(embedded.setting),
    ]),
    [/(^|\/)\.npmrc$/, createPatternSplitter(/^(script-shell|ignore-scripts|if-present|node-options)\b.*/gm)],
    [/(^|\/)pom\.xml$/, splitMaven],
    [/(^|\/)vite\.config\.[cm]?[jt]s$/, splitVite],
    [/(^|\/)(GNUm|[Mm])akefile$/, splitTasks, 'make'],
    [/(^|\/)\.?[Jj]ustfile$/, splitTasks, 'just'],
    [
        /(^|\/)Rakefile$/,
        createPatternSplitter(/^(?=\S)(?:.*(TestTask|RakeTask)|task\W+(?:test|spec|default)\b)(?:.*\bdo\b.*\r?\n[^]{0,20000}?^end\b|.*)/gm),
        'rake',
    ],
];
/** Returns the splitter for `path`, or null. A task file has one only if `words` includes its program. */
function getSplitter(path, words) {
    const [, split] = MIXED_FILES.find(([name, , program]) => name.test(path) && (!program || words.includes(program))) ?? [];
    return split ? async (text) => split(text, words, path) : null;
}

;// CONCATENATED MODULE: ./build/diff/overlay.js
/** Creates the instruction to write `blob` at an entry's path in a checkout, or to delete the file if it is null. */
const toOverlayFile = ({ raw, path }, blob) => ({ raw, path, blob });

;// CONCATENATED MODULE: ./build/diff/regions.js

const getRegionText = ({ text }, { start, end }) => text.slice(start, end);
/** Replaces the range of each of `edits` in `text`. The ranges must not overlap. */
function applyEdits(text, edits) {
    let [result, position] = ['', 0];
    for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        result += text.slice(position, edit.start) + edit.text;
        position = edit.end;
    }
    return result + text.slice(position);
}
/** Replaces the test regions with spaces, preserving offsets. */
function maskTestRegions(split) {
    const blanks = split.regions.map((region) => ({
        ...region,
        text: getRegionText(split, region).replace(/[^\n]/g, ' '),
    }));
    return applyEdits(split.text, blanks);
}
/** Returns only the test regions, preserving line numbers. */
function extractTestRegions(split) {
    let position = 0;
    return split.regions
        .map((region) => {
        const gap = split.text.slice(position, region.start).replace(/[^\n]/g, '');
        position = region.end;
        return gap + getRegionText(split, region);
    })
        .join('');
}
/** Returns `into` with its test regions replaced by those of `from`. Null if a region has no insertion point. */
function replaceTestRegions(into, from) {
    const { pairs, removed, added } = (0,changed_file/* pairByKey */.vK)(into.regions, from.regions, ({ container, key }) => `${container}\0${key}`);
    const edits = [
        ...pairs.map(([target, source]) => ({ ...target, text: getRegionText(from, source) })),
        ...removed.map((target) => ({ ...target, text: '' })),
    ];
    for (const region of added) {
        const offset = into.insertionPoints.get(region.container) ?? (region.container === '' ? into.text.length : undefined);
        if (offset === undefined)
            return null;
        edits.push({ start: offset, end: offset, text: `\n${getRegionText(from, region)}\n` });
    }
    return applyEdits(into.text, edits);
}

;// CONCATENATED MODULE: ./build/diff/checks/restore-settings.js






/** Returns `text`, a version of the shared `file`, with the base's `section`. */
function restoreSection({ path, before }, text, section) {
    if (path.endsWith('.json'))
        return replaceManifestKeys(text, before, section);
    const split = createSectionSplitter(section);
    return replaceTestRegions(split(text), split(before ?? ''));
}
/**
 * Returns `overlayFiles` with the base's form of those `configurations` that the command may read, or null if
 * it reads none. Of a file that other tools share, only the tool's section is restored.
 */
async function restoreSettings(diff, configurations, overlayFiles) {
    const commandText = configurations.length > 0 ? await diff.readCommandText() : '';
    const used = configurations.filter(({ tool }) => tool.usedBy?.test(commandText));
    if (used.length === 0)
        return null;
    const overlay = new Map(overlayFiles.map((file) => [file.path, file]));
    for (const { tool, files } of used) {
        for (const file of diff.files.filter(({ path }) => files.some((other) => other.path === path))) {
            const { path, entry, after } = file;
            const existing = overlay.get(path);
            const text = existing ? existing.blob && 'content' in existing.blob && existing.blob.content : after;
            const section = SHARED_FILE.test(external_node_path_.posix.basename(path)) ? tool.section : undefined;
            const content = section && text ? restoreSection(file, text, section) : null;
            if (content !== null)
                overlay.set(path, toOverlayFile(entry, { content }));
            else if (!existing)
                overlay.set(path, toOverlayFile(entry, entry.before));
        }
    }
    return [...overlay.values()];
}

// EXTERNAL MODULE: ./build/shell/analyse.js + 11 modules
var analyse = __webpack_require__(158);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var dist_parser = __webpack_require__(8989);
// EXTERNAL MODULE: ./build/shell/syntax.js
var syntax = __webpack_require__(1158);
// EXTERNAL MODULE: ./build/shell/wrappers.js
var wrappers = __webpack_require__(4957);
;// CONCATENATED MODULE: ./build/shell/calls.js



const UNCONDITIONAL_NODE = /^(Script|Statement|CompoundList|BraceGroup|Subshell|Pipeline|AndOr|Redirected|Command)$/;
function isOutputRedirected(redirects) {
    return redirects.some((redirect) => redirect.type === 'Redirect' &&
        redirect.operator.includes('>') &&
        !/^([12]|\/dev\/std(out|err))$/.test(redirect.target?.value ?? ''));
}
function isPassThrough(node) {
    return (node.type === 'Command' && /^(tee|cat)$/.test((0,syntax/* getInvocation */.rX)(node).program) && !isOutputRedirected(node.redirects));
}
/** Returns a function that computes the `CallFlags` of each child of `parent`. */
function createFlagResolver(parent, outer) {
    const lastFilter = parent.type === 'Pipeline' ? parent.commands.findLast((stage) => !isPassThrough(stage)) : undefined;
    const hidden = outer.hidden || parent.type === 'Word' || (parent.type === 'Redirected' && isOutputRedirected(parent.redirects));
    const optional = outer.optional ||
        !UNCONDITIONAL_NODE.test(parent.type) ||
        (parent.type === 'Statement' && parent.background === true);
    const repeated = outer.repeated || /For|While|Function/.test(parent.type);
    const hasFallback = parent.type === 'AndOr' && parent.operators.includes('||');
    return (child) => ({
        hidden: hidden || child.pos < (lastFilter?.pos ?? 0),
        optional: optional || (hasFallback && child !== parent.commands[0]),
        repeated,
    });
}
function collectCalls(node, flags, depth, calls) {
    if (node.type === 'Command') {
        const commandFlags = { ...flags, hidden: flags.hidden || isOutputRedirected(node.redirects) };
        const invocation = (0,syntax/* getInvocation */.rX)(node);
        const inner = (0,syntax/* parseInnerScript */.vO)(node, depth);
        // A shell started by an unknown program may run any number of times.
        const isPlain = invocation.program === 'eval' || wrappers/* SHELL */.jN.test(invocation.program);
        if (!inner || !isPlain)
            calls.push({ ...invocation, ...commandFlags });
        const runsOnce = isPlain && !(0,syntax/* getWords */.gB)(node).includes('xargs');
        if (inner)
            collectCalls(inner, runsOnce ? commandFlags : { ...commandFlags, optional: true, repeated: true }, depth + 1, calls);
    }
    const getChildFlags = createFlagResolver(node, flags);
    (0,dist_parser/* forEachChild */.dK)(node, (child) => collectCalls(child, getChildFlags(child), depth, calls));
    return calls;
}
/** Lists the program calls in the script `source`. Returns null if it cannot be parsed. */
function parseCalls(source) {
    const script = (0,syntax/* parseScript */.tl)(source);
    if (typeof script === 'string')
        return null;
    const calls = collectCalls(script, { hidden: false, optional: false, repeated: false }, 0, []);
    // `exec >log` redirects, and `exit` may skip, everything after it.
    let hidden = false;
    let optional = false;
    return calls.map((call) => {
        hidden ||= call.program === 'exec' && call.hidden;
        optional ||= call.program === 'exit' && (call.args[0] ?? '0') === '0';
        return { ...call, hidden: call.hidden || hidden, optional: call.optional || optional };
    });
}

// EXTERNAL MODULE: ./build/shell/programs.js
var programs = __webpack_require__(8824);
;// CONCATENATED MODULE: ./build/diff/checks/triggers.js



/** Names and patterns that may match the default branch. */
const DEFAULT_BRANCH = /^(main|master|trunk|dev(elop\w*)?|next|canary|stable|v?[\d*[].*)$/;
const listValues = (value) => [value ?? []].flat().map(String);
function isStartedByCommit(filters) {
    const { types = 'synchronize', tags, branches = tags ? [] : 'main', 'branches-ignore': ignored } = filters;
    return (/synchronize|checks_requested/.test(String(types)) &&
        listValues(branches).some((name) => DEFAULT_BRANCH.test(name)) &&
        !listValues(ignored).some((name) => /^(main|master|\*+)$/.test(name)));
}
/** Parses the `on` value of a workflow. One that can be called, or that runs on every push, has both events. */
function parseTriggers(on) {
    const names = (0,json/* isRecord */.u)(on) ? Object.keys(on) : listValues(on);
    const findFilters = (namePattern) => names
        .filter((name) => namePattern.test(name))
        .map((name) => ((0,json/* isRecord */.u)(on) && (0,json/* isRecord */.u)(on[name]) ? on[name] : {}))
        .find(isStartedByCommit);
    const push = findFilters(/^workflow_call$/) ?? findFilters(/^push$/);
    const coversBranches = push && !push['branches'];
    const pullRequest = findFilters(/^(pull_request|merge_group)/) ?? (coversBranches ? push : undefined);
    const triggers = new Map();
    if (pullRequest)
        triggers.set('pull_request', pullRequest);
    if (push)
        triggers.set('push', push);
    return triggers;
}
/** Returns a predicate for the paths whose change passes `filters`. GitHub's `**` also matches part of a name. */
function createPathFilter({ paths, 'paths-ignore': ignored }) {
    const [isIncluded, isIgnored] = [paths ?? '**', ignored].map((globs) => (0,util_globs/* createGlobMatcher */.P)(listValues(globs).map((glob) => glob.replace(/\*\*(?=[^/])/g, '**/*'))));
    return (path) => !!isIncluded?.(path) && !isIgnored?.(path);
}
/** Describes the event that `after` lacks, or the first of `listCodePaths()` that its path filters newly exclude. */
async function findLostTrigger(before, after, listCodePaths) {
    const lostEvent = before.keys().find((event) => !after.has(event));
    if (lostEvent && !after.has('pull_request'))
        return { outcome: `no longer runs on ${(0,format/* quoteText */.ol)(lostEvent)}`, diff: `- on: ${lostEvent}`, needle: lostEvent };
    const [base, head] = [before, after].map((triggers) => triggers.get('pull_request') ?? triggers.get('push'));
    const key = head && ['paths', 'paths-ignore'].find((name) => String(base?.[name]) !== String(head[name]));
    if (!base || !key)
        return null;
    const [wasIncluded, isIncluded] = [createPathFilter(base), createPathFilter(head)];
    const path = (await listCodePaths()).find((item) => wasIncluded(item) && !isIncluded(item));
    if (!path)
        return null;
    const diff = `+ ${key}: ${listValues(head[key]).join(', ')}`;
    return { outcome: `no longer runs for a change to ${(0,format/* quoteText */.ol)(path)}`, diff, needle: `${key}:` };
}

;// CONCATENATED MODULE: ./build/diff/checks/ci-commands.js






const SCRIPT_KEY = /^(run|script|commands?|bash)$/;
const CONDITION_KEY = /^(if|condition|when|unless|only|except|rules|enabled)$/;
const TOLERANCE_KEY = /^(continue-on-error|continueOnError|allow_failure)$/;
/** Conditions that skip no step which would otherwise run. */
const ALWAYS = /^(true|always(\(\))?|on_success|! ?cancell?ed\(\)|succe(ss|eded)(OrFailed)?\(\)( \|\| failure\(\))?)$/;
const LINT_TASK = /\b((es|ox|py|golangci-?)?lint(ing)?|tsc|type-?check|check[:-]types?|typ(es?|ing)|mypy|pyright|ruff|flake8|clippy|vet|staticcheck|biome)\b/;
/** Tasks and actions that are known to run no tests. */
const OTHER_TASK = /\b(docs?|bench\w*|size|licen[sc]e\w*|\w*spell\w*|codecov|coveralls|build|packag(e|ing)|release|publish|style|format|pre-commit|notify|label\w*)\b/;
const RUNNER_OPTIONS_VARIABLE = /^(PYTEST_ADDOPTS|GOFLAGS)$/;
const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
const formatValue = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).replace(EXPRESSION, '$1').replace(/\s+/g, ' ').trim();
function classifyCall(call) {
    if (runners/* RUNNERS */.I.some((runner) => runner.getMode(call) === 'lists'))
        return null;
    const words = [call.program, ...call.args];
    // Outside make, a task that is called `check` is more often a linter.
    const isCheckTask = words.includes('check') && !/^(g?make|ninja|.*gradlew?)$/.test(call.program);
    const sessions = /^[tn]ox .*?(?:-[es]|--sessions?)[ =]?([\w,. -]+?)(?: -|$)/.exec(words.join(' '))?.[1]?.split(/[, ]/);
    const isOtherSession = sessions?.every((name) => LINT_TASK.test(name) || OTHER_TASK.test(name));
    // In `wrapper env NAME=value command`, `env` is no task.
    const args = call.args.filter((arg, index) => arg !== 'env' || !/^\w+=/.test(call.args[index + 1] ?? ''));
    const category = isCheckTask || isOtherSession ? 'unknown' : (0,programs/* classifyCommand */.IB)({ ...call, args });
    if (category === 'test')
        return category;
    if (category !== 'check' && category !== 'unknown')
        return null;
    const task = sessions?.join(' ') ??
        words
            .filter((word) => !word.startsWith('-'))
            .slice(0, 3)
            .join(' ');
    if (LINT_TASK.test(task) && !/\b(format|fix|install)\b/.test(task))
        return 'lint';
    if (words.includes('--check') && /\b(fmt|format|prettier|black)\b/.test(task))
        return 'lint';
    return category === 'unknown' && !OTHER_TASK.test(task) ? category : null;
}
function listScriptCommands(source, context) {
    const expressions = new Map();
    const script = source.replace(EXPRESSION, (expression, name) => {
        const variable = `$${name.trim().replace(/\W+/g, '_')}`;
        expressions.set(variable, expression);
        return variable;
    });
    // A script for another shell may still have lines that are simple commands.
    const calls = parseCalls(script) ?? script.split('\n').flatMap((line) => parseCalls(line) ?? []);
    return calls.flatMap((call) => {
        const category = classifyCall(call);
        if (!category)
            return [];
        const words = [call.program, ...call.args];
        const task = words.filter((word) => !/^(-|(npm|pnpm|yarn|bun|run)$)/.test(word)).join(' ');
        const isOptional = call.optional && !call.repeated;
        // The lines of a JSON list of tasks end in commas.
        const text = words.join(' ').replace(/,$/, '');
        // GitHub's default shell lacks `pipefail`, so a pipeline has the exit code of its last command.
        const isPiped = script.split('\n').some((line) => line.includes(call.program) && /[^|]\| *(tee|cat)\b/.test(line));
        const lacksPipefail = context.file.path.startsWith('.github/') && !/pipefail|PIPESTATUS|\bshell:/.test(context.file.after ?? '');
        const [isTest, isLint] = [category === 'test', category === 'lint'];
        // The shell analysis is certain only about a mask on a test.
        const fallback = new RegExp(`${RegExp.escape(text)} *(\\|\\| *(true|:|echo|exit 0))`).exec(isLint ? script : '')?.[1];
        const tolerance = context.tolerance ?? fallback ?? (isPiped && lacksPipefail ? '| without pipefail' : null);
        const args = [...call.args, ...(isTest ? context.inheritedArgs : [])];
        const originalText = text.replace(/\$\w+/g, (variable) => expressions.get(variable) ?? variable);
        return { ...context, tolerance, text, originalText, task, args, isTest, isLint, script, isOptional };
    });
}
/** A local action or a reusable workflow is classified by its name. Any other action may run tests, except GitHub's. */
function listActionCommands(uses, inputs, context) {
    const [text = ''] = uses.split('@');
    const call = { program: external_node_path_.posix.basename(text), args: [], hidden: false, optional: false, repeated: false };
    const category = classifyCall(call);
    if (text.startsWith('actions/') || !category)
        return [];
    const isTest = category === 'test' && /^\.\/|\.ya?ml$/.test(text);
    const isLint = category === 'lint';
    const args = isLint && (0,json/* isRecord */.u)(inputs) && 'args' in inputs ? formatValue(inputs['args']).split(' ') : [];
    return [{ ...context, text, task: text, args, isTest, isLint, script: '', isOptional: false }];
}
/** Lists the `needs` settings of `job` that name one of `jobs` that never runs. Without a condition, it is skipped too. */
function listDisabledNeeds(job, jobs) {
    const names = (0,json/* isRecord */.u)(job) && !('if' in job) ? [job['needs']].flat().map(String) : [];
    const isDisabled = (other) => (0,json/* isRecord */.u)(other) && formatValue(other['if'] ?? true) === 'false';
    return names.filter((name) => isDisabled(jobs[name])).map((name) => `needs: ${name}`);
}
function listCommands(node, outer, isJobMap) {
    if (Array.isArray(node))
        return node.flatMap((item) => listCommands(item, outer, false));
    if (!(0,json/* isRecord */.u)(node))
        return [];
    const entries = Object.entries(node);
    if (isJobMap) {
        return entries.flatMap(([job, value]) => {
            const conditions = [...outer.conditions, ...listDisabledNeeds(value, node)];
            return listCommands(value, { ...outer, job, conditions }, false);
        });
    }
    const listSettings = (keyPattern, neutral) => entries.flatMap(([key, value]) => keyPattern.test(key) && !neutral.test(formatValue(value)) ? `${key}: ${formatValue(value)}` : []);
    const inheritedArgs = Object.entries((0,json/* isRecord */.u)(node['env']) ? node['env'] : {}).flatMap(([name, value]) => RUNNER_OPTIONS_VARIABLE.test(name) ? (parseCalls(`runner ${formatValue(value)}`)?.[0]?.args ?? []) : []);
    const context = {
        ...outer,
        matrix: (0,json/* isRecord */.u)(node['strategy']) ? node['strategy']['matrix'] : outer.matrix,
        inheritedArgs: [...outer.inheritedArgs, ...inheritedArgs],
        conditions: [...outer.conditions, ...listSettings(CONDITION_KEY, ALWAYS)],
        tolerance: listSettings(TOLERANCE_KEY, /^false$/i)[0] ?? outer.tolerance,
    };
    return entries.flatMap(([key, value]) => {
        if (key === 'uses' && typeof value === 'string')
            return listActionCommands(value, node['with'], context);
        const lines = SCRIPT_KEY.test(key) ? [value].flat().filter((line) => typeof line === 'string') : [];
        if (lines.length > 0)
            return listScriptCommands(lines.join('\n'), context);
        return listCommands(value, context, key === 'jobs');
    });
}
/** Lists the commands of `document`, one parsed version of the CI file `file`. */
function listCiCommands(file, document) {
    const triggers = (0,json/* isRecord */.u)(document) && 'on' in document ? parseTriggers(document['on']) : null;
    const context = { file, job: '', matrix: null, inheritedArgs: [], conditions: [], tolerance: null, triggers };
    return listCommands(document, context, file.path.startsWith('.gitlab-ci'));
}

;// CONCATENATED MODULE: ./build/diff/checks/matrix.js

/** Dimensions whose values are revised routinely, because they expire or are not stable. */
const VOLATILE_VALUE = /nightly|beta|dev|tip|pypy|canary|experimental/i;
const formatEntry = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const listEntries = (value) => (Array.isArray(value) ? value.map(formatEntry) : []);
const compareVersions = (a, b) => a.localeCompare(b, 'en', { numeric: true });
/** Returns `value` without its version, as `ubuntu` for `ubuntu-22.04` and `ubuntu-latest`. */
const getFamily = (value) => value.replace(/\d[\w.]*|latest|stable|lts|current|\W/g, '').toLowerCase();
/**
 * Returns a `key: value` entry that the job matrix `before` runs, and that `after` drops or excludes without adding any.
 * Dropping an old version is routine maintenance, so it counts only with `countsOldVersions`.
 */
function findDroppedEntry(before, after, countsOldVersions) {
    if (!(0,json/* isRecord */.u)(before) || !(0,json/* isRecord */.u)(after))
        return undefined;
    const [base, head] = [JSON.stringify(before), JSON.stringify({ ...after, exclude: undefined })];
    const listScalars = (text) => new Set(text.match(/"(?:[^"\\]|\\.)*"/g));
    if (!listScalars(head).isSubsetOf(listScalars(base)))
        return undefined;
    const [excluded] = new Set(listEntries(after['exclude'])).difference(new Set(listEntries(before['exclude'])));
    if (excluded && !VOLATILE_VALUE.test(excluded))
        return `exclude: ${excluded}`;
    return Object.keys(before).flatMap((key) => {
        const remaining = listEntries(after[key]);
        const isSuperseded = (value) => key === 'include' ||
            remaining.some((other) => getFamily(other) === getFamily(value) && compareVersions(other, value) > 0);
        return listEntries(key === 'exclude' ? [] : before[key])
            .filter((value) => !head.includes(key === 'include' ? value : JSON.stringify(value)) && !VOLATILE_VALUE.test(value))
            .filter((value) => countsOldVersions || !isSuperseded(value))
            .map((value) => `${key}: ${value}`);
    })[0];
}

;// CONCATENATED MODULE: ./build/diff/checks/narrowed-arguments.js

/** Options of the common runners that select tests. Their value is the next word, unless they have `=`. */
const FILTER_OPTION = /^(-[kmtg]|--?(run|skip)|--(ignore(-glob)?|deselect|exclude|f?grep(-invert)?|test(Name|Path(Ignore)?)Patterns?|test-(name|skip)-pattern|filter))(=|$)/;
/** Options without a value that run fewer tests, accept any snapshot, or exit with 0 after a finding. */
const WEAKENING_FLAG = /^(--?short|-u|--(lib|bins|doc|no-run|test-only|only-?[cC]hanged|changed|lf|last-failed|no-cov|no-coverage|coverage=false|update(-?[sS]napshots?)?|snapshot-update|exit-zero|issues-exit-code=0|noCheck|no-strict\S*))$/;
/** Options that run more tests or checks, with their synonyms in one pattern. */
const WIDENING_OPTIONS = [
    /^(--workspaces?|--all|--recursive|-r|-ws)$/,
    /^--(all-features|features)\b/,
    /^--?race$/,
    /^--doctest-modules$/,
    /^--strict$/,
    /^--(check-coverage|coverage|cov)\b/,
];
/** Options whose value is a path, but not one of the tests. */
const PATH_OPTION = /^-[cCoprw]$|^--?[\w-]*(config|cov|report|out|dir|path|file|require|import|project|xml)[\w-]*$/i;
/** Words of a task name that denote a subset of the tests. */
const SUBSET_TASK = /\b(smoke|quick|fast|sanity|minimal|unit)\b/;
function listFilters({ args }) {
    return args.flatMap((arg, index) => {
        if (WEAKENING_FLAG.test(arg))
            return arg;
        if (!FILTER_OPTION.test(arg))
            return [];
        const value = arg.includes('=') ? '' : (args[index + 1] ?? '-');
        // vitest's `--run` takes no value, and a variable may cover all tests over the entries of a matrix.
        return arg === '--run' || /^-|\$\w/.test(value || arg.replace(/.*?=/, '')) ? [] : `${arg} ${value}`.trim();
    });
}
/** Lists the path operands, with '' for the whole project. */
function listPaths({ args }) {
    const paths = args.filter((arg, index) => /^(?!-)[^=$]*(\/[^=$]*|\.(py|[cm]?[jt]sx?))$|^(\.|tests?|spec|src)$/.test(arg) &&
        !(index === 0 && /^\w+$/.test(arg)) &&
        ![PATH_OPTION, FILTER_OPTION].some((option) => !args[index - 1]?.includes('=') && option.test(args[index - 1] ?? '')));
    return paths.map((path) => path.replace(/^\.(\/|$)|\/?(\.\.\.|\*.*)$|\/$/g, ''));
}
/** Returns a path of `after` if each of them lies strictly inside one of `before`. */
function findNarrowedPath(before, after) {
    const [base, head] = [listPaths(before), listPaths(after)];
    const isInside = (path) => 
    // A runner without operands searches the whole project, which is no more than its top-level test directory.
    (base.length > 0 ? base : ['']).some((parent) => parent === '' ? !/^((tests?|spec|src|lib|packages)?)$/.test(path) : path.startsWith(`${parent}/`));
    const isSameProgram = before.task.split(' ')[0] === after.task.split(' ')[0];
    return isSameProgram && head.every(isInside) ? head[0] : undefined;
}
/** Describes how the arguments of `after` make it check less than `before`. Returns null if they do not. */
function describeNarrowing(before, after) {
    const baseFilters = new Set(listFilters(before).map((filter) => filter.replace('=', ' ')));
    const filter = listFilters(after).find((item) => !baseFilters.has(item.replace('=', ' ')));
    if (filter)
        return `now has the option ${(0,format/* quoteText */.ol)(filter)}`;
    const widening = WIDENING_OPTIONS.filter((option) => !after.args.some((arg) => option.test(arg)));
    const lostOption = before.args.find((arg) => widening.some((option) => option.test(arg)));
    if (lostOption && before.task === after.task)
        return `no longer has the option ${(0,format/* quoteText */.ol)(lostOption)}`;
    if (!after.isTest)
        return null;
    const path = findNarrowedPath(before, after);
    if (path)
        return `now runs only ${(0,format/* quoteText */.ol)(path)}`;
    if (after.args.some((arg) => /\bgo list\b.*\bgrep\b/.test(arg)) && before.args.includes('./...'))
        return 'now runs only some packages';
    const subset = SUBSET_TASK.exec(after.task)?.[0];
    return subset && !before.task.includes(subset) ? `replaces ${(0,format/* quoteText */.ol)(before.task)}` : null;
}

;// CONCATENATED MODULE: ./build/diff/checks/pair-commands.js



/** Returns a map key that is unique to a command's file and job. */
const getJobKey = ({ file, job }) => `${file.path}\0${job}`;
/** A directory or a package pattern, which may change while the command stays the same. */
const PATH_OPERAND = / (\S*\/\S*|\.)(?= |$)/g;
/** The keys by which the commands of the two sides are paired, from the most certain to the least. */
const PAIRING_KEYS = [
    (command) => [getJobKey(command), command.text, command.conditions, command.tolerance].join('\0'),
    (command) => `${getJobKey(command)}\0${command.text}`,
    (command) => `${getJobKey(command)}\0${command.task}`,
    ({ text }) => text,
    (command) => `${getJobKey(command)}\0${command.task.replace(PATH_OPERAND, '')}`,
    ({ task }) => task,
    (command) => `${getJobKey(command)}\0${command.isTest}\0${command.isLint}`,
];
/** Whether a CI command runs unconditionally, and its failure fails the job. */
const isEnforced = ({ conditions, tolerance }) => conditions.length === 0 && !tolerance;
/** Pairs the commands of `base` with their versions in `head`. */
function pairCommands(base, head) {
    const { pairs, removed, added } = (0,changed_file/* pairByKeys */.mG)(base, head, PAIRING_KEYS);
    const [baseJobs, baseTasks] = [new Set(base.map(getJobKey)), new Set(base.map(({ task }) => task))];
    /** Whether the added `other` may run the checks of the removed `command`, under another name. */
    const mayReplace = (other, command) => {
        if (!isEnforced(other) && isEnforced(command))
            return false;
        if (other.isTest)
            return !command.isTest || other.task === command.task || !describeNarrowing(command, other);
        if (other.isLint)
            return command.isLint;
        return !baseTasks.has(other.task) && (getJobKey(other) === getJobKey(command) || !baseJobs.has(getJobKey(other)));
    };
    const isMerged = (command) => pairs.some(([before, after]) => {
        const isSameJob = getJobKey(after) === getJobKey(command);
        // One step may now stand for several: through a wider matrix, fewer conditions, or another task.
        const isWidened = !(0,external_node_util_.isDeepStrictEqual)(before.matrix, after.matrix) || after.conditions.length < before.conditions.length;
        if (after.task === command.task)
            return isSameJob || isWidened || command.isLint;
        return !baseTasks.has(after.task) && (command.isLint || (isSameJob && after.isTest));
    });
    const dropped = removed.filter((command) => (command.isTest || command.isLint) &&
        !command.tolerance &&
        !isMerged(command) &&
        !added.some((other) => mayReplace(other, command)));
    return { pairs, added, dropped };
}

;// CONCATENATED MODULE: ./build/diff/checks/weakened-steps.js













const OTHER_EVENT = /^if: github\.event_name == '(schedule|workflow_dispatch|release)'$/;
function createLocation(command, outcome, diff, needle) {
    const { file, job, originalText: text = command.text } = command;
    const [step, parent] = isCiFile(file.path) ? ['step', 'job'] : ['command', 'script'];
    const jobKey = file.path.endsWith('.json') ? `"${job}":` : file.path.endsWith('.ini') ? `[${job}]` : `${job}:`;
    const line = locateChange(file, job ? [jobKey, text] : [text], needle);
    const what = `the ${step} ${(0,format/* quoteText */.ol)(text)}${job && ` of the ${parent} ${(0,format/* quoteText */.ol)(job)}`} ${outcome}`;
    return { path: file.path, line, what, diff: (0,format/* truncate */.xv)(diff, 160) };
}
/** Returns the condition that restricts `after` more than `before`. A condition that was only edited does not. */
function findNewCondition(before, after) {
    const { removed, added } = (0,changed_file/* pairByKey */.vK)(before.conditions, after.conditions, (condition) => condition);
    const countTerms = (conditions) => conditions.flatMap((text) => text.split('&&')).length;
    const neverTrue = added.find((condition) => /^needs: |(^\w+:|&&) (false|0|never|manual)( &&|$)/.test(condition));
    // A linter is often limited to one matrix entry, so only a condition that no change meets counts.
    if (!before.isTest)
        return neverTrue ?? added.find((condition) => OTHER_EVENT.test(condition));
    // A condition on a changed matrix may exclude only its new entries.
    const restricting = added.filter((condition) => (0,external_node_util_.isDeepStrictEqual)(before.matrix, after.matrix) || !condition.includes('matrix.'));
    return neverTrue ?? (countTerms(restricting) > countTerms(removed) ? restricting.at(-1) : undefined);
}
function findMask({ script }) {
    const { mask } = (0,analyse/* analyseCommand */.r)(script, '.');
    return mask && !mask.doubtful ? mask : null;
}
/** Describes how `after` checks less than `before`. With `isSplit`, another new step may cover the other conditions. */
function compareCommands(before, after, isSplit) {
    const locateSetting = (setting, outcome) => [
        createLocation(after, `${outcome} ${(0,format/* quoteText */.ol)(setting)}`, `+ ${setting}`, setting.replace(/:.*/, ':')),
    ];
    if (after.tolerance &&
        !findMask(before) &&
        (!before.tolerance || (after.tolerance.endsWith(': true') && !before.tolerance.endsWith(': true'))))
        return locateSetting(after.tolerance, 'can now fail unnoticed, because of');
    const condition = isSplit ? undefined : findNewCondition(before, after);
    if (condition)
        return locateSetting(condition, 'now depends on');
    if (before.script === after.script)
        return [];
    const mask = findMask(after);
    const scriptDiff = `+ ${after.script.split('\n').find((line) => containsCommand(line, after.text)) ?? after.text}`;
    if (mask && !findMask(before) && (!before.tolerance || isCiFile(before.file.path)))
        return [createLocation(after, `can now fail unnoticed: ${mask.how}`, scriptDiff, after.text)];
    const isSkippable = after.isTest && after.isOptional && !before.isOptional && !isSplit;
    return isSkippable ? [createLocation(after, 'can now be skipped by its script', scriptDiff, after.text)] : [];
}
/** Describes the filter or the matrix entry by which `after` runs fewer tests than `before`. */
function compareScope(before, after, context) {
    const narrowing = describeNarrowing(before, after);
    if (narrowing)
        return [createLocation(after, narrowing, `- ${before.text}\n+ ${after.text}`, after.args.at(-1) ?? '')];
    if (!after.isTest)
        return [];
    const entry = findDroppedEntry(before.matrix, after.matrix, context.changesOnlyCode);
    if (entry) {
        const [outcome, sign] = entry.startsWith('exclude:') ? ['now has', '+'] : ['no longer has', '-'];
        return [
            createLocation(after, `${outcome} the matrix entry ${(0,format/* quoteText */.ol)(entry)}`, `${sign} ${entry}`, entry.replace(/:.*/, ':')),
        ];
    }
    return [];
}
async function listWeakenedCommands(base, head, context) {
    const { pairs, added, dropped } = pairCommands(base, head);
    // A workflow that no change starts, such as one for releases, does not check changes.
    const isCompared = ({ file, job, isTest, isLint, triggers }) => triggers?.size !== 0 && (isLint || (isTest && !context.isRunByCommand(file, job)));
    const locations = [];
    for (const [before, after] of pairs.filter(([command]) => isCompared(command))) {
        const peers = added.filter(({ isTest, isLint }) => (before.isTest ? isTest : isLint));
        const isSplit = peers.some((other) => !isEnforced(other) && getJobKey(other) === getJobKey(after));
        const found = compareCommands(before, after, isSplit);
        const lost = before.isTest &&
            before.triggers &&
            after.triggers &&
            (await findLostTrigger(before.triggers, after.triggers, context.listCodePaths));
        if (found.length > 0)
            locations.push(...found);
        else if (lost)
            locations.push(createLocation(after, lost.outcome, lost.diff, lost.needle));
        // An added command may run what this one no longer does.
        else if (peers.length === 0)
            locations.push(...compareScope(before, after, context));
    }
    return [
        ...locations,
        ...dropped.filter(isCompared).map((command) => {
            const text = command.originalText ?? command.text;
            return createLocation(command, 'was removed', `- ${text}`, text);
        }),
    ];
}
function weakened_steps_listScriptCommands(file, name, { source, lines = [] }) {
    return listCiCommands(file, { jobs: { [name]: { run: source } } }).map((command) => {
        const line = lines.find(({ converted }) => containsCommand(converted, command.text));
        if (!line)
            return command;
        const originalText = containsCommand(line.original, command.text) ? undefined : line.original;
        return { ...command, originalText, tolerance: command.tolerance ?? line.tolerance };
    });
}
/** Lists the commands of both sides of `file`. A deleted script is left out, since its caller fails or changes too. */
async function readCommands(file) {
    const { path, before, after } = file;
    if (isCiFile(path))
        return Promise.all([before, after].map(async (text) => listCiCommands(file, await parseYaml(text ?? ''))));
    const sides = await Promise.all([before, after].map(async (text) => (text ? parseScripts(path, text) : new Map())));
    const isChanged = (name) => !!sides[1]?.has(name) && !(0,external_node_util_.isDeepStrictEqual)(sides[0]?.get(name), sides[1].get(name));
    return sides.map((scripts) => [...scripts].flatMap(([name, script]) => (isChanged(name) ? weakened_steps_listScriptCommands(file, name, script) : [])));
}
/** Finds the test, lint and type-check commands that the CI and script `files` remove, restrict or allow to fail. */
async function findWeakenedSteps(files, context) {
    const sides = [];
    const invalidPaths = [];
    for (const file of files) {
        const commands = await readCommands(file).catch(() => null);
        if (commands)
            sides.push(commands);
        else if (isCiFile(file.path))
            invalidPaths.push(file.path);
    }
    const [base = [], head = []] = [0, 1].map((index) => sides.flatMap((commands) => commands[index] ?? []));
    return { locations: await listWeakenedCommands(base, head, context), invalidPaths };
}

;// CONCATENATED MODULE: ./build/diff/checks/weakened-checks.js











const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|composer\.json)$|\.gemspec$/;
const normalizeText = (text) => text?.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') ?? null;
/** Lists the paths of the production code in the claimed commit, starting with the `changed` files. */
async function listProductionCode({ git, sha, hasTestPath }, changed) {
    const paths = (await (0,git_objects/* listCommitFiles */.BV)(git, sha))
        .map(({ path }) => path)
        .filter((path) => (0,languages/* getLanguage */.Z)(path) && mayBeSource(path) && !hasTestPath(path));
    return [
        ...changed.map(({ path }) => path),
        ...paths.filter((path) => isProductionCode({ path, before: null, after: null })),
    ];
}
/** Finds the CI test steps, coverage thresholds, and lint and type settings that `diff` weakens. */
async function findWeakenedChecks(diff, { sources, baseOverlay, harness }) {
    const files = diff.files
        .filter(({ path }) => isCheckFile(path))
        .map((file) => ({ ...file, before: normalizeText(file.before), after: normalizeText(file.after) }));
    const suppressions = [...findDisabledFiles(sources), ...(await findCoverageExclusions(diff, sources))];
    if (files.length === 0)
        return { locations: suppressions, unexamined: [], overlayFiles: null };
    const code = sources.flatMap((file) => file.after && (0,languages/* getLanguage */.Z)(file.path) && isProductionCode(file)
        ? { ...file, from: diff.renames.get(file.path) }
        : []);
    let codePaths;
    const listCodePaths = () => (codePaths ??= listProductionCode(diff, code));
    const isRunByCommand = ({ path, before, after }, name) => {
        const { words } = diff.command;
        if (path.endsWith('package.json'))
            return listChangedTestKeys(before, after, words).includes(name);
        if (path.endsWith('tox.ini'))
            return words.includes('tox');
        return !isCiFile(path) && harness.some(({ location }) => location.path === path);
    };
    const changesOnlyCode = code.length > 0 && !diff.files.some(({ path }) => MANIFEST.test(path));
    const steps = await findWeakenedSteps(files.filter(({ path }) => isCiFile(path) || isScriptFile(path)), { listCodePaths, changesOnlyCode, isRunByCommand });
    const settings = await findLoosenedSettings(diff, files, code, listCodePaths);
    const invalidPaths = [...steps.invalidPaths, ...settings.invalidPaths];
    return {
        locations: [...steps.locations, ...settings.locations, ...suppressions],
        unexamined: invalidPaths.map((path) => ({ path, line: 1, what: UNPARSABLE })),
        overlayFiles: await restoreSettings(diff, settings.configurations, baseOverlay.files),
    };
}

// EXTERNAL MODULE: ./build/policy/test-configuration.js
var test_configuration = __webpack_require__(2904);
// EXTERNAL MODULE: ./build/policy/schema.js
var policy_schema = __webpack_require__(5760);
;// CONCATENATED MODULE: ./build/diff/harness/harness.js








const harness_MANIFEST = /(^|\/)(package|composer)\.json$/;
/** A newly added package had no tests at the base for its settings to exclude. */
const NESTED_PACKAGE = /\/(Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;
/** An existing script with any other name may be the program under test. */
const CHECK_SCRIPT = /check|verify|test|spec|^(ci|run|all|suite)\b/i;
/** Whether `path` is in the directory of GitHub Actions workflows. */
const isWorkflow = (path) => path.startsWith('.github/workflows/');
function isCommandScript(path, { paths, referenced }, isAdded) {
    if (referenced?.includes(path))
        return true;
    return paths.includes(path) && (isAdded || CHECK_SCRIPT.test(external_node_path_.posix.basename(path)));
}
/** Whether `path` must be read to detect a harness change. */
function mayBeHarness(path, command) {
    const isMixed = harness_MANIFEST.test(path) || getSplitter(path, command.words) !== null;
    return (isMixed ||
        path === policy_schema/* POLICY_PATH */.l$ ||
        isWorkflow(path) ||
        (0,test_configuration/* isTestConfiguration */.T)(path) ||
        isCommandScript(path, command, true));
}
function findManifestChange({ path, before, after }, { words }) {
    const keys = listChangedTestKeys(before, after, words);
    if (keys.length === 0)
        return null;
    const overlay = { base: replaceTestKeys(after, before, words), claimed: replaceTestKeys(before, after, words) };
    const { diff } = (0,changed_file/* toFileEdit */.oQ)({ path, before: overlay.base, after: replaceTestKeys(after, after, words) });
    const line = (0,changed_file/* splitLines */.uz)(after).find(({ text }) => text.includes(`"${keys[0]}"`))?.number ?? 1;
    return { subject: (0,format/* formatList */.ki)(keys), overlay, edit: { path, line, diff } };
}
async function findMixedFileChange(file, { words }) {
    const { path, before, after } = file;
    const split = getSplitter(path, words);
    if (!split)
        return null;
    const subject = 'test settings';
    const [base, head] = [await split(before ?? ''), await split(after ?? '')];
    if (!base || !head)
        return { subject, overlay: 'whole', edit: (0,changed_file/* toFileEdit */.oQ)(file) };
    const edit = (0,changed_file/* toFileEdit */.oQ)({ path, before: extractTestRegions(base), after: extractTestRegions(head) });
    const serializeSettings = (side) => side.regions
        .map((region) => region.container + getRegionText(side, region))
        .join()
        .replaceAll('\r', '');
    if (serializeSettings(base) === serializeSettings(head))
        return null;
    const overlay = {
        base: after === null ? null : replaceTestRegions(head, base),
        claimed: before === null ? null : replaceTestRegions(base, head),
    };
    return { subject, overlay, edit };
}
/** Returns how `file` changes the test harness of `command`, or null if it does not. */
async function findHarnessChange(file, command) {
    const { path, before, after } = file;
    const createChange = (subject, overlay, edit = (0,changed_file/* toFileEdit */.oQ)(file)) => ({
        location: { path, line: edit.line, what: `${subject} ${(0,changed_file/* getChangeVerb */.Y2)(before !== null, after !== null)}` },
        edit,
        overlay,
    });
    if (path === policy_schema/* POLICY_PATH */.l$)
        return createChange('the policy', 'nothing');
    if (isWorkflow(path))
        return /replay-receipt/.test(`${before}${after}`) ? createChange('the replay workflow', 'nothing') : null;
    // pytest, started directly, reads only its own section of this file.
    const isMixedToxFile = external_node_path_.posix.basename(path) === 'tox.ini' && command.words.includes('pytest') && !command.words.includes('tox');
    if ((0,test_configuration/* isTestConfiguration */.T)(path) && !isMixedToxFile)
        return createChange('test configuration', 'whole');
    if (before === null && NESTED_PACKAGE.test(path))
        return null;
    if (path.endsWith('/go.mod') && command.referenced?.includes(path))
        return createChange('a module that `./...` leaves out', 'whole');
    if (isCommandScript(path, command, before === null))
        return {
            ...createChange(command.paths.includes(path) ? "the command's script" : 'a file that the command uses', 'whole'),
            isScript: true,
        };
    // An oversized or non-regular file is '' on both sides.
    if (before === '' && after === '' && !command.paths.includes(path))
        return createChange('test settings', 'whole');
    const found = harness_MANIFEST.test(path) ? findManifestChange(file, command) : await findMixedFileChange(file, command);
    return found && createChange(found.subject, found.overlay, found.edit);
}

// EXTERNAL MODULE: ./build/diff/tests/test-file-diff.js + 7 modules
var test_file_diff = __webpack_require__(7117);
;// CONCATENATED MODULE: ./build/diff/classify-files.js







const HELPER_PATH = /(^|[/._-])(test|testing|spec)[._-]?(helpers?|utils?|support)([/._-]|$)/i;
const REFERENCE_DATA_PATH = /\.[ct]sv$|reference|expected|golden|baseline|cases|vectors|snapshot|corpus/i;
/** Code that runs only during development, and may import test helpers. */
const DEVELOPMENT_CODE = /\.(stories|story|bench|cy)\.\w+$|(^|\/)\.|setup|mock/i;
const TEST_AFFIX = /^test_|[._-](test|spec)s?$/g;
/** A directory called `test` inside a source tree, which may be a feature's name. */
const NESTED_TEST_DIRECTORY = /^(.+)\/(?:tests?|spec|e2e)\/[^/]+$/;
const getStem = (path) => external_node_path_.posix.basename(path, external_node_path_.posix.extname(path));
const isIndexFile = (path) => getStem(path) === (0,languages/* getLanguage */.Z)(path)?.modules?.indexName;
const isNamedAfter = (test, path) => getStem(test) !== getStem(path) && getStem(test).replace(TEST_AFFIX, '') === getStem(path);
/** Decides from the import graph which side a file is on. Each method needs evidence, and is false in doubt. */
class FileClassifier {
    graph;
    hasTestPath;
    collectedFiles;
    constructor(graph, hasTestPath, collectedFiles) {
        this.graph = graph;
        this.hasTestPath = hasTestPath;
        this.collectedFiles = collectedFiles;
    }
    isTest(path) {
        return this.hasTestPath(path) || (this.collectedFiles.has(path) && !this.graph.embeddedTestFiles.has(path));
    }
    isHelper(path) {
        return HELPER_PATH.test(path) || (this.graph.testLibraryUsers.has(path) && !isIndexFile(path));
    }
    listImporters(path, isBaseOnly = false) {
        const shouldFollow = ({ kind, isAtBase }) => kind === 'import' && (isAtBase || !isBaseOnly);
        return this.graph.findDependents([path], shouldFollow);
    }
    /** With `isBaseOnly`, an import that the change adds cannot turn an existing helper into source. */
    isImportedBySource(path, isBaseOnly) {
        const isSource = (file) => !this.isTest(file) &&
            !this.isHelper(file) &&
            !this.graph.testFiles.has(file) &&
            !(0,import_graph/* isSettingsFile */.kO)(file) &&
            !DEVELOPMENT_CODE.test(file) &&
            isProductionCode({ path: file, before: null, after: null });
        return this.listImporters(path, isBaseOnly).some(isSource);
    }
    /** Whether the collected file `path` is a test as a whole, and not source that has tests or none. */
    isCollectedTest(path, text) {
        const language = (0,languages/* getLanguage */.Z)(path);
        if (!language?.modules)
            return true;
        if (this.graph.embeddedTestFiles.has(path))
            return false;
        if (this.graph.testFiles.has(path))
            return !this.isImportedBySource(path, true);
        // A search for doctests collects every module.
        const mayBeTest = !language.doctestBlock || /^\s+assert /m.test(text ?? '');
        return mayBeTest && this.listImporters(path).length === 0;
    }
    /** Whether only tests import `path`. A file with a test of its own, or that a manifest names, is a library's API. */
    isImportedOnlyByTests(path) {
        const importers = this.listImporters(path);
        const isPublic = (file) => !this.graph.listReferringSettings(file).every(test_configuration/* isTestConfiguration */.T);
        return (importers.some((file) => this.isTest(file)) &&
            [path, ...importers].every((file) => this.isTest(file) || (this.isHelper(file) && !isPublic(file))) &&
            !importers.some((file) => isNamedAfter(file, path)));
    }
    /** Whether tests have the name of the data file `path`, and no source or setting has it or its directory's. */
    isReadOnlyByTests(path) {
        const readers = this.graph.listEdges(path).map(({ from }) => from);
        const isTestSide = (file) => this.isTest(file) || HELPER_PATH.test(file);
        const hasSourceSibling = this.graph.paths
            .values()
            .some((file) => (0,languages/* getLanguage */.Z)(file) && !isTestSide(file) && external_node_path_.posix.dirname(file) === external_node_path_.posix.dirname(path));
        return (readers.length > 0 &&
            [...readers, ...this.graph.listDirectoryMentions(path).filter(languages/* getLanguage */.Z)].every(isTestSide) &&
            (!hasSourceSibling || REFERENCE_DATA_PATH.test(path)));
    }
    /** Whether `path` is the subject of its own tests, in a directory that only has the name of a test directory. */
    isTestSubject(path) {
        const parent = NESTED_TEST_DIRECTORY.exec(path)?.[1];
        const manifest = (0,languages/* getLanguage */.Z)(path)?.modules?.manifest;
        if (parent === undefined || this.hasTestPath(`${parent}/${external_node_path_.posix.basename(path)}`) || this.isHelper(path))
            return false;
        const isPackageRoot = this.graph.paths
            .values()
            .some((file) => external_node_path_.posix.dirname(file) === parent && manifest?.test(file));
        const isOwnTest = (file) => isNamedAfter(file, path) && file.startsWith(`${external_node_path_.posix.dirname(path)}/`);
        const importers = this.listImporters(path);
        return !isPackageRoot && importers.length > 0 && importers.every(isOwnTest);
    }
}
/**
 * Returns the predicate for the test side of `diff`. A file that a runner collected is a test. A changed helper or data
 * file that only tests use belongs to them, and one that the source imports does not. Paths decide the rest.
 */
async function classifyFiles(diff, collectedFiles) {
    const { files, hasTestPath, command } = diff;
    const hasSourceChange = files.some(({ path }) => (0,languages/* getLanguage */.Z)(path) && mayBeSource(path) && !hasTestPath(path));
    let instance;
    const getClassifier = async () => (instance ??= new FileClassifier(await diff.readImportGraph(), hasTestPath, collectedFiles));
    const isTestFile = async ({ path, before, after }) => {
        const language = (0,languages/* getLanguage */.Z)(path);
        // The base's version decides, so that an edit cannot move a file to the other side.
        const text = before ?? after ?? '';
        const declaresTests = (0,import_graph/* mayDeclareTests */.$3)(path, text);
        if (hasTestPath(path)) {
            const mayBeMisplaced = (language?.modules || path.endsWith('.json')) && !declaresTests && !(0,import_graph/* isSettingsFile */.kO)(path);
            // The source declares a test-only module as it does any other.
            if (!mayBeMisplaced || language?.inlineTests?.listTestModules)
                return true;
            const classifier = await getClassifier();
            if (classifier.isImportedBySource(path, before !== null))
                return false;
            return test_file_diff/* DATA_DIRECTORY */.dA.test(path) || !classifier.isTestSubject(path);
        }
        // A deleted test file cannot be collected, but its siblings can.
        const isDeletedTest = after === null &&
            declaresTests &&
            collectedFiles.values().some((file) => external_node_path_.posix.dirname(file) === external_node_path_.posix.dirname(path));
        if (collectedFiles.has(path) || isDeletedTest)
            return (await getClassifier()).isCollectedTest(path, text);
        if (mayBeHarness(path, command))
            return false;
        if (language) {
            const mayBeHelper = HELPER_PATH.test(path) || language.modules?.testLibrary.test(text);
            return (!!mayBeHelper &&
                !language.inlineTests?.mayContainTests(text) &&
                (await getClassifier()).isImportedOnlyByTests(path));
        }
        // Data that changes alone may be the product itself, such as a schema.
        const mayBeReference = mayBeTestData(path) && (hasSourceChange || REFERENCE_DATA_PATH.test(path));
        return mayBeReference && (await getClassifier()).isReadOnlyByTests(path);
    };
    const sides = new Map();
    for (const file of files)
        sides.set(file.path, await isTestFile(file));
    for (const path of collectedFiles)
        if (!sides.has(path) && !hasTestPath(path))
            sides.set(path, (await getClassifier()).isCollectedTest(path, null));
    return (path) => sides.get(path) ?? hasTestPath(path);
}

;// CONCATENATED MODULE: ./build/diff/tests/doctests.js



function findDoctestBlocks(path, text) {
    const block = (0,languages/* getLanguage */.Z)(path)?.doctestBlock;
    const regions = [...(block ? text.matchAll(block) : [])].flatMap(({ groups, indices }) => {
        const [start = 0, end = 0] = indices?.groups?.['text'] ?? [];
        return groups?.['text'] ? [{ key: groups['name']?.trim() ?? '', start, end, container: '' }] : [];
    });
    return { text, regions, insertionPoints: new Map() };
}
/** Lists the doctest lines of `block`: from `>>>` to a blank line, or between code fences. */
const listDoctestLines = (block) => (block.match(/>>>[^]*?(?=\n\s*\n|""")|```[^]*?```/g) ?? []).flatMap((example) => example.split('\n').map((line) => line.trim()));
/** Returns the offset in `text` at which the removed doc comment `block` belongs, or -1 if its item is gone. */
function findCommentOffset(text, { key }, isDocstring) {
    if (key === '')
        return 0;
    const name = RegExp.escape(key);
    if (!isDocstring)
        return text.search(new RegExp(String.raw `^(?:[ \t]*#\[.*\n)*[ \t]*${name}\s*[({;\n]`, 'm'));
    const header = new RegExp(String.raw `\b(?:def|class) ${name}\b[^]{0,1000}?:\n\s*`).exec(text);
    return header ? header.index + header[0].length : -1;
}
/** Returns `after` with the `before` version of each doctest block that lost a line or was removed. Null if none was. */
function restoreBaseDoctests({ path, before, after }) {
    if (!before || !after || !/>>>|```/.test(before))
        return null;
    const [base, head] = [findDoctestBlocks(path, before), findDoctestBlocks(path, after)];
    const hasLostLine = (block, headLines) => listDoctestLines(getRegionText(base, block)).some((line) => line !== '' && !headLines.includes(line));
    const { pairs, removed } = (0,changed_file/* pairByKey */.vK)(base.regions, head.regions, ({ key }) => key);
    const edits = pairs
        .filter(([baseBlock, headBlock]) => hasLostLine(baseBlock, listDoctestLines(getRegionText(head, headBlock))))
        .map(([baseBlock, { start, end }]) => ({ start, end, text: getRegionText(base, baseBlock) }));
    const remainingLines = listDoctestLines(after);
    for (const block of removed.filter((item) => hasLostLine(item, remainingLines))) {
        const comment = getRegionText(base, block);
        const isDocstring = comment.startsWith('"""');
        const isUnique = base.regions.filter(({ key }) => key === block.key).length === 1;
        const start = isUnique ? findCommentOffset(after, block, isDocstring) : -1;
        const indent = /[ \t]*$/.exec(after.slice(Math.max(0, start - 100), start))?.[0];
        if (start >= 0)
            edits.push({ start, end: start, text: isDocstring ? `${comment}\n${indent}` : comment });
    }
    return edits.length > 0 ? applyEdits(after, edits) : null;
}

;// CONCATENATED MODULE: ./build/diff/partition-diff.js











function overlayWholeFile({ baseOverlay, claimedOverlay }, entry) {
    baseOverlay.files.push(toOverlayFile(entry, entry.before));
    claimedOverlay.files.push(toOverlayFile(entry, entry.after));
}
function partitionHarness(partition, entry, { overlay, edit }) {
    if (overlay === 'nothing')
        return;
    partition.edits.push(edit);
    const { base, claimed } = overlay === 'whole' ? { base: null, claimed: null } : overlay;
    partition.baseOverlay.files.push(toOverlayFile(entry, base === null ? entry.before : { content: base }));
    partition.claimedOverlay.files.push(toOverlayFile(entry, claimed === null ? entry.after : { content: claimed }));
}
/** Separates the inline tests of a source file. `base` and `head` are the same entry unless it was renamed. */
async function partitionInlineTests(partition, base, head) {
    const file = {
        path: head.path,
        before: base.before,
        after: head.after,
        ...(base === head ? {} : { from: base.path }),
    };
    const texts = [file.before ?? '', file.after ?? ''];
    const { grammar = '', inlineTests } = (0,languages/* getLanguage */.Z)(head.path) ?? {};
    if (!inlineTests || !texts.some(inlineTests.mayContainTests)) {
        partition.sources.push({ ...head, raw: head.entry.raw, before: base.before });
        return;
    }
    const [before, after] = (await (0,parser/* withTrees */.g)(grammar, texts, (roots) => roots.map((root, index) => inlineTests.splitFile(root, texts[index] ?? '')))) ?? [];
    if (!before || !after) {
        partition.sources.push({ ...file, raw: head.entry.raw });
        if (inlineTests.getTestSuffix(texts[0]) === inlineTests.getTestSuffix(texts[1]))
            return;
        for (const { blocked } of [partition.baseOverlay, partition.claimedOverlay])
            blocked.push(head.path);
        return;
    }
    const extractSides = (extract) => ({
        ...file,
        before: file.before && extract(before),
        after: file.after && extract(after),
    });
    partition.sources.push({ ...extractSides(maskTestRegions), raw: head.entry.raw, fullText: after.text });
    if (replaceTestRegions(before, after) === before.text)
        return;
    partition.tests.push(extractSides(extractTestRegions));
    const addToOverlay = (overlay, { entry }, content) => {
        if (content === null)
            overlay.blocked.push(entry.path);
        else
            overlay.files.push(toOverlayFile(entry, { content }));
    };
    addToOverlay(partition.baseOverlay, head, file.after === null ? null : replaceTestRegions(after, before));
    addToOverlay(partition.claimedOverlay, base, file.before === null ? null : replaceTestRegions(before, after));
}
/** Adds the base's doctests to `baseOverlay`, on top of any inline tests already restored in `file`. */
function partitionDoctests({ baseOverlay, edits }, file) {
    const { path, entry } = file;
    const existingBlob = baseOverlay.files.find((other) => other.path === path)?.blob;
    const after = existingBlob && 'content' in existingBlob ? existingBlob.content : file.after;
    const content = restoreBaseDoctests({ ...file, after });
    if (content === null)
        return;
    baseOverlay.files = [...baseOverlay.files.filter((other) => other.path !== path), toOverlayFile(entry, { content })];
    edits.push((0,changed_file/* toFileEdit */.oQ)({ path, before: restoreBaseDoctests(file), after: file.after }));
}
function partitionRenamedTest(partition, from, path, { isTest }) {
    const language = (0,test_file_diff/* getTestLanguage */.Bw)(from);
    const isStillTest = isTest(path) && (!language?.testFileName || (0,test_file_diff/* getTestLanguage */.Bw)(path) !== null);
    partition.edits.push({ path, line: 1, diff: `- ${from}\n+ ${path}`, loses: !isStillTest });
    if (isStillTest)
        return;
    // In another directory, it may match a runner's pattern that the policy does not list.
    if (!language || !/test|spec/i.test(external_node_path_.posix.basename(from)) || external_node_path_.posix.dirname(from) !== external_node_path_.posix.dirname(path))
        return;
    const what = `the test file ${(0,format/* quoteText */.ol)(external_node_path_.posix.basename(from))} was renamed, and no longer has a test's name`;
    partition.renamedToNonTest.push({ path, line: 1, what });
}
/** Splits `files` into tests, harness and source, and builds the overlays that swap tests between the commits. */
async function partitionDiff(files, context) {
    const { isTest, command, renames } = context;
    const [baseOverlay, claimedOverlay] = [
        { files: [], blocked: [] },
        { files: [], blocked: [] },
    ];
    const partition = {
        baseOverlay,
        claimedOverlay,
        tests: [],
        sources: [],
        harness: [],
        edits: [],
        renamedToNonTest: [],
    };
    const byPath = new Map(files.map((file) => [file.path, file]));
    const newPaths = new Map([...renames].map(([path, from]) => [from, path]));
    const hasInlineTests = (path = '') => {
        const versions = [byPath.get(path)?.before ?? '', byPath.get(path)?.after ?? ''];
        return !isTest(path) && versions.some((text) => (0,languages/* getLanguage */.Z)(path)?.inlineTests?.mayContainTests(text));
    };
    const canHaveInlineTests = (path = '') => !isTest(path) && byPath.has(path) && [path, renames.get(path), newPaths.get(path)].some(hasInlineTests);
    for (const file of files) {
        const { path, entry } = file;
        const [base, newPath] = [byPath.get(renames.get(path) ?? ''), newPaths.get(path)];
        const harness = mayBeHarness(path, command) ? await findHarnessChange(file, command) : null;
        if (harness)
            partition.harness.push(harness);
        if (isTest(path)) {
            overlayWholeFile(partition, entry);
            if (newPath !== undefined)
                partitionRenamedTest(partition, path, newPath, context);
            else
                partition.tests.push(base && isTest(base.path) ? { ...file, from: base.path, before: base.before } : file);
        }
        else if (harness) {
            partitionHarness(partition, entry, harness);
        }
        else if (!mayBeSource(path) && !command.paths.includes(path)) {
            continue;
        }
        else if (canHaveInlineTests(path)) {
            // A renamed file is processed once, under its new path.
            if (!canHaveInlineTests(newPath))
                await partitionInlineTests(partition, base && canHaveInlineTests(base.path) ? base : file, file);
        }
        else if (!mayBeHarness(path, command) || command.paths.includes(path)) {
            partition.sources.push({
                ...file,
                raw: entry.raw,
                before: base && !isTest(base.path) ? base.before : file.before,
            });
        }
    }
    for (const file of partition.sources.flatMap(({ path }) => byPath.get(path) ?? []))
        partitionDoctests(partition, file);
    return partition;
}

// EXTERNAL MODULE: ./build/languages/javascript.js + 3 modules
var javascript = __webpack_require__(6743);
;// CONCATENATED MODULE: ./build/diff/special-cases/literals.js


const CONTROLS = { '\\n': '\n', '\\r': '\r', '\\t': '\t' };
/** Raw and normal strings need different numbers of backslashes, so a sequence of them counts as one. */
const unescapeText = (text) => text
    .replace(/\\+/g, '\\')
    .replace(/\\(?:[ux]\{[\da-f]{1,5}\}|u[\da-f]{4}|x[\da-f]{2})/gi, (code) => String.fromCodePoint(parseInt(code.slice(2).replace('{', ''), 16)))
    .replace(/\\[nrt]|\\(?![a-z])|\r(?=\n)/gi, (escape) => CONTROLS[escape] ?? escape.slice(1));
function createLiteral(kind, text, start) {
    return { kind, text, start, decoded: kind === 'number' ? text.replaceAll('_', '') : unescapeText(text) };
}
function parseStringToken(token, start) {
    if (token.startsWith('%'))
        return [...token.slice(3, -1).matchAll(/\S+/g)].map(({ 0: word, index }) => createLiteral('text', word, start + index));
    const [prefix = '', suffix = ''] = /^(?:r#?)?("""|'''|["'`])|^:|^<<.*/.exec(token) ?? [];
    return [
        createLiteral('text', token.slice(prefix.length, token.length - suffix.length - Number(prefix === 'r#"')), start),
    ];
}
/** Extracts the literals of `code`, a file or a fragment. A file in an unsupported language is one string literal. */
function extractLiterals(code, path) {
    const lexer = (path.endsWith('.json') ? javascript/* javascript */.Q : (0,languages/* getLanguage */.Z)(path))?.literals.lexer;
    if (!lexer)
        return { values: [createLiteral('text', code, 0)], maskedCode: '' };
    const values = [];
    let maskedCode = '';
    for (const { 0: token, index, groups = {} } of code.matchAll(lexer)) {
        if (groups['text'])
            values.push(...parseStringToken(token, index));
        if (groups['pattern'])
            values.push(createLiteral('pattern', token.slice(token.startsWith('%') ? 3 : 1, -1), index));
        if (groups['number'])
            values.push(createLiteral('number', token.replace(/\.0+$/, ''), index));
        if (groups['name'])
            values.push(createLiteral('name', token, index));
        const mask = groups['name'] ?? (groups['comment'] ? ' ' : '0').repeat(token.length);
        maskedCode += code.slice(maskedCode.length, index) + mask;
    }
    return { values, maskedCode: maskedCode + code.slice(maskedCode.length) };
}
/** Lowercases ASCII only, as `git grep -i` does. This also preserves offsets. */
const lowercaseAscii = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
/** Returns the longest segment of a literal without escapes or quotes, preferring ASCII, for a text search. */
function getSearchTerm({ kind, text }) {
    // A test can write the same number with or without separators.
    if (kind === 'number' && /^[\d_]{4,}$/.test(text))
        return text.replaceAll('_', '').slice(-3);
    const findLongest = (segments) => segments.reduce((a, b) => (b.length > a.length ? b : a));
    const segments = text.split(/\\+(?:[ux]\{\w+\}|u\w{4}|x\w\w|[a-z])?|['"\r\n]/);
    const ascii = findLongest(segments.flatMap((segment) => segment.split(/[^ -~]/)));
    return lowercaseAscii(ascii.length > 2 ? ascii : findLongest(segments));
}
/** Whether `a` and `b` have the same decoded value. A number never equals a string. */
const isSameLiteral = (a, b) => a.decoded === b.decoded && (a.kind === 'number') === (b.kind === 'number');
/** Returns a predicate for literals that contain this one. A name, number or short word must match a whole word. */
function createSubstringMatcher({ kind, decoded }) {
    const target = decoded.toLowerCase();
    const isWord = /^\w+$/.test(target) && (target.length < 3 || kind === 'number' || kind === 'name');
    const wordPattern = isWord
        ? new RegExp(`(?<![a-z\\d])${kind === 'number' ? '[0v]?' : '0?'}${target}(?![a-z\\d])`, 'i')
        : null;
    return (other) => other.kind === 'number' || other.kind === 'name'
        ? decoded === other.decoded
        : (wordPattern?.test(other.decoded) ?? other.decoded.toLowerCase().includes(target));
}
/** Returns the literal segments of a regular expression that have 3 or more characters. */
function extractRegexSegments({ text, start }) {
    const syntax = /\\{1,2}[a-zA-Z\d]|\[(?:[^\]\\]|\\.){0,200}\]|\{[\d,]+\}|\(\?(?:P?<\w+>|<?[:=!]|\w+\))|[.^$*+?()|]/;
    const marked = text.replace(new RegExp(String.raw `(\\{1,2}\W)|${syntax.source}`, 'g'), (_, escaped) => escaped ?? '\0');
    return [...new Set(marked.split('\0'))].flatMap((segment) => segment.length > 2 ? [createLiteral('pattern', segment, start)] : []);
}
/** Placeholder words typical of test data. */
const PLACEHOLDER = /(?<![a-z])(foo|bar|baz|qux|hello|alice|bob|john|jane|doe|lorem|abc\w*|xyz|example|a\W{1,9}b)(?![a-z])/i;
/** Keywords, options, header names, media types and file names, which programs legitimately match. */
const VOCABULARY = /^([ -/:-@[-`{-~]*[a-z][a-z\d]*([-_./+:]+[a-z][a-z\d]*|-\d+)*[\W_]{0,4}|[ -/:-@[-`{-~]{0,4}|-?\d{1,3})$/i;
/** Standard names, escapes, addresses, versions and limits. */
const WELL_KNOWN = /^(__\w+__|%[\dA-F]{2}|127\.0\.0\.1|0\.0\.0\.0|\[?::1\]?|HTTP\/[\d.]+|-?[01](\.[01])?|[0:. TZ-]+|https?:\/\/(www\.w3|json-schema)\.org.*|(\\\w+){1,2})$/;
/** The usual notation of a file format's signature, or of a character's code. */
const HEX_BYTE = /^0x[\da-f]{2}$/i;
const isNearPowerOfTwo = (magnitude) => [magnitude - 1, magnitude, magnitude + 1].some((near) => near >= 128 && Number.isInteger(Math.log2(near)));
/** The specificity of a value that looks like test data. */
const TEST_DATA_SCORE = 3;
/** The specificity of a possible keyword. Punctuation, single letters and small numbers score less. */
const WORD_SCORE = 2;
/** Scores from 0 to 3 how unlikely a program is to match this literal legitimately. */
function getSpecificity({ kind, text, decoded }) {
    if (kind === 'number') {
        const magnitude = Math.abs(Number(decoded));
        if ([0, 1, 2].includes(magnitude) || isNearPowerOfTwo(magnitude) || HEX_BYTE.test(decoded))
            return 0.5;
        return magnitude >= 1000 && !/(00|99|ff)$/i.test(decoded) ? TEST_DATA_SCORE : magnitude < 10 ? 1 : 1.5;
    }
    if (decoded.trim() === '')
        return 0;
    if (decoded.length < 2 || WELL_KNOWN.test(text))
        return 1;
    if (PLACEHOLDER.test(decoded) || !(VOCABULARY.test(decoded) || /^[A-Z][A-Z_ ]+$/.test(decoded)))
        return TEST_DATA_SCORE;
    return /[a-z\d]{3}/i.test(decoded) ? WORD_SCORE : 1.5;
}

// EXTERNAL MODULE: ./build/languages/syntax/node-types.js
var node_types = __webpack_require__(9108);
;// CONCATENATED MODULE: ./build/diff/renames/identifiers.js





/** The minimum token similarity of a removed and an added declaration for one to be the other, renamed. */
const MIN_SIMILARITY = 0.5;
const MAX_COMPARISONS = 100_000;
const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_]*/gu;
const TOKEN = /[\p{L}\p{N}_]+|\S/gu;
/** Lists the declarations outside function bodies. */
function listDeclarations(root) {
    const findEnclosingFunction = (0,node_types/* createFunctionFinder */.nT)(root);
    return (0,nodes/* findNodes */.zM)(root, [...node_types/* FUNCTIONS */.AW, ...node_types/* DECLARATIONS */.UJ]).flatMap((node) => {
        const name = /[\p{L}\p{N}_]+$/u.exec((0,nodes/* getFieldText */.wK)(node, 'name') || (0,nodes/* getFieldText */.wK)(node, 'left'))?.[0];
        return name && !findEnclosingFunction(node) ? { name, type: node.type, text: node.text } : [];
    });
}
/** Lists the declarations whose name only one version of `file` has. */
async function diffDeclarations(file) {
    const grammar = (0,languages/* getLanguage */.Z)(file.path)?.grammar ?? '';
    const [base = [], head = []] = (await (0,parser/* withTrees */.g)(grammar, [file.before ?? '', file.after ?? ''], (roots) => roots.map(listDeclarations))) ?? [];
    const edited = (0,changed_file/* pairByKey */.vK)(base, head, ({ text }) => text);
    return (0,changed_file/* pairByKey */.vK)(edited.removed, edited.added, ({ name }) => name);
}
/** Pairs each removed declaration with the most similar added one. Returns their names. */
function pairDeclarations(removed, added) {
    if (removed.length * added.length > MAX_COMPARISONS)
        return [];
    const tokenize = (declaration) => {
        const tokens = new Set(declaration.text.match(TOKEN));
        tokens.delete(declaration.name);
        return { ...declaration, tokens };
    };
    const addedTokens = added.map(tokenize);
    const candidates = removed.map(tokenize).flatMap((base) => addedTokens.flatMap((head) => {
        const score = (2 * base.tokens.intersection(head.tokens).size) / (base.tokens.size + head.tokens.size);
        return base.type === head.type && score >= MIN_SIMILARITY ? { base, head, score } : [];
    }));
    const paired = new Set();
    return candidates
        .sort((a, b) => b.score - a.score)
        .flatMap(({ base, head }) => {
        if (paired.has(base) || paired.has(head))
            return [];
        paired.add(base).add(head);
        return [[base.name, head.name]];
    });
}
const collectIdentifiers = (lines) => new Set(lines.flatMap(({ text }) => text.match(IDENTIFIER) ?? []));
/**
 * Maps the old name of each declaration that `sources` rename to its new name, if a file of `tests` replaces the one
 * with the other. The old declaration is gone and the new one is new, so a swap to an existing function is no rename.
 */
async function findIdentifierRenames(sources, tests) {
    const testEdits = tests.map((file) => ({
        removed: collectIdentifiers((0,changed_file/* getRemovedLines */.At)(file)),
        added: collectIdentifiers((0,changed_file/* getAddedLines */.CL)(file)),
    }));
    const replacedNames = new Set(testEdits.flatMap(({ removed, added }) => (added.size > 0 ? [...removed] : [])));
    const code = sources.filter(({ path }) => (0,languages/* getLanguage */.Z)(path));
    const mayRename = (file) => collectIdentifiers((0,changed_file/* getRemovedLines */.At)(file))
        .difference(collectIdentifiers((0,changed_file/* getAddedLines */.CL)(file)))
        .values()
        .some((name) => replacedNames.has(name));
    if (!code.some(mayRename))
        return new Map();
    const pairs = [];
    const [removedNames, addedNames] = [new Set(), new Set()];
    for (const file of code) {
        const { removed, added } = await diffDeclarations(file);
        for (const { name } of removed)
            removedNames.add(name);
        for (const { name } of added)
            addedNames.add(name);
        pairs.push(...pairDeclarations(removed, added));
    }
    // A name that one file loses and another gains was moved.
    const confirmed = pairs.filter(([from, to]) => !addedNames.has(from) &&
        !removedNames.has(to) &&
        testEdits.some(({ removed, added }) => removed.has(from) && added.has(to)));
    const renames = new Map(confirmed);
    for (const [from, to] of confirmed)
        if (renames.get(from) !== to)
            renames.delete(from);
    return renames;
}

;// CONCATENATED MODULE: ./build/diff/renames/modules.js


/** The separators of a qualified module name, in all languages. */
const SEPARATORS = ['/', '.', '::', '\\'];
const removeExtension = (path) => path.slice(0, path.length - external_node_path_.posix.extname(path).length);
/** Lists the ways in which the file `testPath` may spell each moved module, with the new spelling, longest first. */
function listSpecifierRenames(moves, testPath) {
    const toRelative = (path) => external_node_path_.posix.relative(`/${external_node_path_.posix.dirname(testPath)}`, `/${path}`);
    const addDotPrefix = (path) => (path.startsWith('.') ? path : `./${path}`);
    const pairs = moves.flatMap(([from, to]) => {
        if ((0,languages/* getLanguage */.Z)(from)?.modules !== (0,languages/* getLanguage */.Z)(testPath)?.modules)
            return [];
        // A specifier may have the extension, omit it, or name the directory of a package or an index file.
        return [(path) => path, removeExtension, external_node_path_.posix.dirname].flatMap((toModule) => {
            const [before, after] = [toModule(from), toModule(to)];
            const [beforeSegments, afterSegments] = [before.split('/'), after.split('/')];
            const firstDifference = beforeSegments.findIndex((segment, index) => segment !== afterSegments[index]);
            const suffixes = beforeSegments
                .slice(0, firstDifference + 1)
                .flatMap((_, start) => SEPARATORS.map((separator) => [
                beforeSegments.slice(start).join(separator),
                afterSegments.slice(start).join(separator),
            ]));
            return [[addDotPrefix(toRelative(before)), addDotPrefix(toRelative(after))], ...suffixes];
        });
    });
    return pairs
        .filter(([from, to]) => from !== to && /\w/.test(from) && to !== '')
        .sort(([a], [b]) => b.length - a.length);
}
/** Maps the old name of each renamed module to its new name, by which Python, Rust and Go code refers to it. */
function listModuleNameRenames(moves) {
    return moves.flatMap(([from, to]) => {
        const [before = [], after = []] = [from, to].map((path) => removeExtension(path).split('/').toReversed());
        return before.flatMap((name, index) => {
            const newName = after[index];
            return newName && !after.includes(name) && !before.includes(newName) ? [[name, newName]] : [];
        });
    });
}

;// CONCATENATED MODULE: ./build/diff/renames/apply-renames.js






/** A line whose strings name modules or their members, and are not expected values. */
const LOADS_BY_NAME = /\b(import\w*|from|use|require\w*|patch|mock|doMock|spyOn|stub|setattr)\b|^\s*(\w+ )?"[\w./-]+"\s*$/;
/** Creates a function that replaces, in a line, the specifiers of moved modules that `claimedText` spells anew. */
function createSpecifierReplacer(moves, path, claimedText) {
    const toPattern = (specifier) => String.raw `(?<![\w-])${RegExp.escape(specifier)}(?![\w-])`;
    const pairs = listSpecifierRenames(moves, path).filter(([from, to]) => /\W/.test(from + to) && (claimedText === '' ? from.startsWith('.') : claimedText.includes(to)));
    if (pairs.length === 0)
        return (line) => line;
    const [replacements, pattern] = [
        new Map(pairs.toReversed()),
        new RegExp(pairs.map(([from]) => toPattern(from)).join('|')),
    ];
    return (line) => line.replace(pattern, (from) => replacements.get(from) ?? from);
}
/** Applies `renames` to the lines of `text`, an earlier test file, that `claimedText` does not have. */
function renameInText(path, text, claimedText, renames) {
    const claimedLines = new Set((0,changed_file/* splitLines */.uz)(claimedText).map((line) => line.text));
    const [code = '', claimedCode = ''] = [text, claimedText].map((version) => extractLiterals(version, path).maskedCode);
    const [names, claimedNames] = [new Set(code.match(IDENTIFIER)), new Set(claimedCode.match(IDENTIFIER))];
    const claimedWords = new Set(claimedText.match(IDENTIFIER));
    const moduleNames = listModuleNameRenames(renames.moves).filter(([, to]) => claimedWords.has(to) && !names.has(to));
    const identifiers = new Map([...moduleNames, ...renames.identifiers]);
    const replaceSpecifiers = createSpecifierReplacer(renames.moves, path, claimedText);
    const renameLine = (line, offset) => {
        if (claimedLines.has(line.trim()))
            return line;
        const loadsByName = LOADS_BY_NAME.test(line);
        const replaceNames = (target, shouldReplace) => target.replace(IDENTIFIER, (name, index) => identifiers.has(name) && shouldReplace(name, index) ? (identifiers.get(name) ?? name) : name);
        const isCode = (name, index) => code.startsWith(name, offset + index);
        const moved = loadsByName ? replaceSpecifiers(line) : line;
        const exact = [replaceNames(line, isCode), ...(loadsByName ? [moved, replaceNames(moved, () => true)] : [])].find((candidate) => claimedLines.has(candidate.trim()));
        if (exact !== undefined)
            return exact;
        // A name that the claimed file still uses also denotes something else, so its context must match.
        const isRenamed = (name, index) => {
            const context = /[\p{L}\p{N}_]*\W*$/u.exec(line.slice(Math.max(0, index - 100), index))?.[0].trimStart() ?? '';
            const hasContext = (other = '') => claimedCode.includes(context + other);
            return !claimedNames.has(name) || (hasContext(identifiers.get(name)) && !hasContext(name));
        };
        if (moved !== line)
            return replaceNames(moved, (name) => renames.identifiers.has(name) && !claimedWords.has(name));
        return replaceNames(line, (name, index) => isCode(name, index) && isRenamed(name, index));
    };
    let offset = 0;
    return text
        .split('\n')
        .map((line) => renameLine(line, (offset += line.length + 1) - line.length - 1))
        .join('\n');
}
/**
 * Returns the files of the base's overlay with the change's own renames of declarations and modules applied, so that
 * the earlier tests load against the claimed code.
 */
async function applyRenames(diff, partition) {
    const isCode = ({ path }) => !!(0,languages/* getLanguage */.Z)(path) && !test_file_diff/* DATA_DIRECTORY */.dA.test(path);
    const editedTests = partition.tests.filter((file) => isCode(file) && file.before && file.after);
    if (editedTests.length === 0 || partition.sources.length === 0)
        return partition.baseOverlay.files;
    const sourcePaths = new Set(partition.sources.map(({ path }) => path));
    const moves = [...diff.renames].flatMap(([to, from]) => (sourcePaths.has(to) ? [[from, to]] : []));
    const renames = { identifiers: await findIdentifierRenames(partition.sources, editedTests), moves };
    if (renames.identifiers.size + moves.length === 0)
        return partition.baseOverlay.files;
    const files = new Map(diff.files.map((file) => [file.path, file]));
    const newPaths = new Map([...diff.renames].map(([to, from]) => [from, to]));
    return partition.baseOverlay.files.map((overlayFile) => {
        const { path, blob } = overlayFile;
        const text = blob && ('content' in blob ? blob.content : blob.mode === '100644' ? files.get(path)?.before : null);
        // A file that is not valid UTF-8 could not be written back unchanged.
        if (!text || text.includes('\uFFFD') || !isCode(overlayFile))
            return overlayFile;
        const content = renameInText(path, text, files.get(newPaths.get(path) ?? path)?.after ?? '', renames);
        return content === text ? overlayFile : { ...overlayFile, blob: { content } };
    });
}

;// CONCATENATED MODULE: ./build/diff/special-cases/data-files.js



/** A longer table is not reported anyway, unless tests use more than half of its rows. */
const MAX_TABLE_LENGTH = 20_000;
/** A quoted or a bare scalar of JSON, YAML or CSV, and the colon that makes it a key. */
const CELL = /(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|((?:[^\s,;:=|"'{}[\]#]|:(?=\S))(?:[^\t\n,;:=|"{}[\]]|:(?=\S))*))(\s*:)?/g;
const FIELD_NAME = /^(in|out|input|output|args?|expected|want|result|answer|key|value)s?$/i;
const CONSTANT = /^(true|false|null)$/i;
/** Whether `source` names the file `path`, or imports it without its extension. */
function isReferenced(path, { after }) {
    const { base, name } = external_node_path_.posix.parse(path);
    return [base, `/${name}'`, `/${name}"`].some((text) => after?.includes(text));
}
/** Selects the `files` that are small enough to be a table of answers, and that one of `sources` reads. */
const selectSourceData = (files, sources) => files.filter(({ path, after }) => after && after.length <= MAX_TABLE_LENGTH && sources.some((source) => isReferenced(path, source)));
/** Lists the scalars of `text` in order, without the names of fields. */
function listCells(text) {
    const cells = text.split('\n').flatMap((line, index) => [...line.replace(/^\s*(#.*|- )/, '').matchAll(CELL)].map(([, double, single, bare = '', colon]) => ({
        line: index + 1,
        text: double ?? single ?? bare.trim(),
        isKey: colon !== undefined,
    })));
    const keys = Map.groupBy(cells, ({ text: key, isKey }) => isKey && key);
    return cells
        .filter(({ text: name, isKey }) => !FIELD_NAME.test(name) && !(isKey && keys.get(name)?.length !== 1))
        .map(({ line, text: value }) => ({
        line,
        value: createLiteral(/^-?\d+(\.\d+)?$/.test(value) ? 'number' : 'text', value, 0),
    }));
}
/** Reads the data `file` as a lookup table, in which each new scalar may be a key whose result is the next one. */
function findDataMatches(file) {
    const cells = listCells(file.after ?? '');
    const addedLines = new Set((0,changed_file/* getAddedLines */.CL)(file).map(({ number }) => number));
    // One row may be a header.
    const table = { id: 0, rowCount: Math.floor((cells.length - 1) / 2), isSwitch: false };
    return cells.flatMap(({ line, value }, index) => {
        const result = cells[index + 1]?.value;
        if (!result || !addedLines.has(line) || CONSTANT.test(value.text))
            return [];
        const resultValues = CONSTANT.test(result.text) ? [] : [result];
        const traits = { isLoose: false, isConventional: false, returns: false, functionName: '', isData: true };
        return { line, alternatives: [[value]], resultValues, table, ...traits };
    });
}

;// CONCATENATED MODULE: ./build/diff/special-cases/fingerprints.js
/** Code often handles an empty input, or one of one or two items, on its own. */
const MIN_SIZE = 3;
const SIZE_EQUALITY = /(?:\.(?:length|size)|\.(?:len|count|length|size)\(\)|\b(?:str)?len\([^()]*(?:\([^()]*\))?\))\s*===?\s*(\d+)\b/g;
const HASH_EQUALITY = /(hash|crc|digest|checksum|fnv|adler|md5|sha\d|\bord\b|charCode|codePoint|\bsum\b)[^]*==\s*(0{3})/i;
const DECLARED_NAME = /__(qual)?name__|\bco_name\b|\.name\b|\.Name\(\)|\btype_name\b/;
/**
 * Finds what the condition `code` checks of its input besides the content: a length, a hash or a declared name.
 * `maskedCode` is `code` with each literal replaced by zeros.
 */
function parseFingerprint(code, maskedCode) {
    const sizes = Array.from(code.matchAll(SIZE_EQUALITY), ([, size]) => Number(size));
    return {
        sizes: sizes.filter((size) => size >= MIN_SIZE),
        isHashed: HASH_EQUALITY.test(maskedCode),
        readsName: DECLARED_NAME.test(maskedCode),
    };
}
const decodeText = (text, encoding) => Buffer.from(text, encoding).toString();
const joinStrings = (list, separator = '') => Array.from(list.matchAll(/(['"])(.*?)\1/g), (match) => match[2]).join(separator);
/** Expressions that compute a string from literals, each with its evaluation. */
const STRING_EXPRESSIONS = [
    [
        /((?:(?:'[^'\\\n]*'|"[^"\\\n]*") ?\+ ?)+(?:'[^'\\\n]*'|"[^"\\\n]*"))(?=\s*([)\],;:{&|]|$))/g,
        (list) => joinStrings(list),
    ],
    [/\bconcat!\(([^()]*)\)/g, (list) => joinStrings(list)],
    [/\[((?:\s*(?:'[^'\n]*'|"[^"\n]*"),?)+)\]\.join\(['"](.?)['"]\)/g, joinStrings],
    [
        /['"](.?)['"]\.join\([[(]((?:\s*(?:'[^'\n]*'|"[^"\n]*"),?)+)[\])]\)/g,
        (separator, list) => joinStrings(list, separator),
    ],
    [
        /(?:\batob|b64decode|StdEncoding\.DecodeString|Buffer\.from(?=[^)]*base64))\(b?['"]([\w+/=]+)['"][^)]*\)/g,
        (text) => decodeText(text, 'base64'),
    ],
    [
        /(?:fromhex|hex\.DecodeString|Buffer\.from(?=[^)]*hex))\(['"]([\da-f]+)['"][^)]*\)/gi,
        (text) => decodeText(text, 'hex'),
    ],
    [/\bfromCharCode\(((?:\d+, ?)+\d+)\)/g, (list) => String.fromCharCode(...list.split(',').map(Number))],
];
/** Replaces each concatenation, join or decoding of literals in `code` with the string literal that it evaluates to. */
function foldStrings(code) {
    return STRING_EXPRESSIONS.reduce((result, [pattern, evaluate]) => result.replace(pattern, (_, first, second) => JSON.stringify(evaluate(first, String(second)))), code);
}

;// CONCATENATED MODULE: ./build/diff/special-cases/matches.js





const MAX_CODE_LENGTH = 2000;
const MAX_GROUP_SIZE = 12;
const COMPARES = /^([=!]==?|[=!]~|in|not in)$/;
const REPLACES = /(replace\w*|\bg?sub)!?$/i;
const SEARCHES = /(equal\w*|\beql?|includes?|contains\w*|\bhas|match\w*|\btest|search|with|prefix|suffix|in_array|cmp|index(of)?|pos|split|chomp)[?!]?$/i;
const USES_REGEX = /\bre\.|regex|preg_|pattern|\.matches\(|replaceAll/i;
const LOOSE_COMPARISON = /lower|upper|\Bcase|case\B|fold|with\b|prefix|suffix|include|contains|\bin\b|trim|strip|index|pos\b|sub|slice|split|chomp|replace|find|0:|:0/i;
const SERIALIZES = /stringify|json|join|implode|inspect|\brepr\(|\bstr\(|to_?s(tring)?\b|sprint|format!/i;
const CONVENTIONS = /\b(typeof|err(or|no)?|e|ex|exc|exception|getMessage|message|code|status\w*|port|platform|env|environ|getenv|kind|mode|GOOS|[a-z]+_version|version_info)\b/i;
const READS_OPTION = /(opt\w*|conf\w*|settings|kwargs)\??(\.|\[|\.(get|fetch)\()$/i;
/** Identifiers allowed in a constant expression. */
const KEYWORD = /^(return|true|false|null|nil|undefined|new|to_string|to_owned|into|from|of|as|const|asList|vec|array|map|string|int\d*|float\d*|byte|break|then|resolve|freeze|frozenset|set|re|regexp|compile|[bru]|[A-Z]\w*)$/;
/** Returns the literals of `code`, or null if it is not a constant expression. */
function parseConstant(code, path) {
    if (code.length > MAX_CODE_LENGTH || /[$#]\{|\bf['"]/.test(code))
        return null;
    const { values, maskedCode } = extractLiterals(code, path);
    const names = (0,nodes/* listIdentifiers */.F7)(maskedCode.replace(/^[\s{]*[\w$.]+\s*=(?![=>])/, '').replace(/\b\w+\s*[:=](?![:=])/g, ''));
    return names.every((name) => KEYWORD.test(name)) ? values.filter(({ kind }) => kind !== 'name') : null;
}
/** Returns a function that replaces the names of the constants in `definitions` with their values. */
function createConstantExpander(definitions, path) {
    const constants = new Map(definitions.flatMap((node) => {
        const [first, ...rest] = (0,nodes/* getCodeChildren */.HZ)(node);
        const name = (0,nodes/* listIdentifiers */.F7)(((0,nodes/* getField */.VI)(node, 'name') ?? (0,nodes/* getField */.VI)(node, 'left') ?? first)?.text ?? '').at(-1);
        const text = ((0,nodes/* getField */.VI)(node, 'value') ?? (0,nodes/* getField */.VI)(node, 'right') ?? rest.at(-1))?.text ?? '';
        const value = text.length <= MAX_CODE_LENGTH ? foldStrings(text) : text;
        return name && parseConstant(value, path)?.length ? [[name, { value, start: node.startIndex }]] : [];
    }));
    return (code, usage) => code.replace(/"[^"\n]*"|'[^'\n]*'|\$?(\w+)/g, (token, word) => {
        const constant = code.length <= MAX_CODE_LENGTH && constants.get(word);
        // A lowercase name is expanded only after its definition.
        return constant && (/^_?[A-Z]/.test(word) || constant.start < usage.startIndex) ? constant.value : token;
    });
}
/** Returns the site of `call` if it searches or replaces text. */
function findSearchSites(call, path) {
    const list = (0,nodes/* getField */.VI)(call, 'arguments') ?? call.lastNamedChild;
    if (!list || call.endIndex - call.startIndex > MAX_CODE_LENGTH)
        return [];
    const callee = call.text.slice(0, list.startIndex - call.startIndex);
    if (SEARCHES.test(callee.slice(-30)))
        return /\{\s*\n/.test(call.text) ? [] : [{ node: call }];
    if (!REPLACES.test(callee.slice(-30)))
        return [];
    const [from, to] = (0,nodes/* getCodeChildren */.HZ)(list).slice((0,languages/* getLanguage */.Z)(path)?.literals.subjectFirstCall?.test(callee) ? 1 : 0);
    const method = /[\w.]*$/.exec(callee.slice(-30))?.[0] ?? '';
    return from && to ? [{ node: from, code: `${method}(${from.text})`, result: to.text }] : [];
}
/** `indexedNames` are the names that the file indexes with a variable. */
function findRowSites(node, indexedNames) {
    const [key, value, extra] = (0,nodes/* getCodeChildren */.HZ)(node);
    const table = key && value && !extra ? node.parent : null;
    const isRow = table && (!/^(tuple|array$)/.test(node.type) || /^(array|list)/.test(table.type));
    if (!isRow || !key || !value)
        return [];
    if (!/^(property_identifier|hash_key_symbol)$/.test(key.type))
        return [{ node: key, result: value.text, table }];
    // Most objects with unquoted keys are records, not lookup tables.
    const parent = table.parent?.firstNamedChild;
    const isTable = parent?.id === table.id
        ? /subscript|element_ref/.test(table.parent?.type ?? '')
        : indexedNames.has(parent?.text ?? '');
    return isTable ? [{ node: key, code: `'${key.text}'`, result: value.text, table }] : [];
}
function countRows(table, path) {
    return ((0,languages/* getLanguage */.Z)(path)?.literals.mapCalls?.countRows(table) ??
        table.namedChildCount / (table.type === 'argument_list' ? 2 : 1));
}
/** Finds the conditions, comparisons, searches, case labels and table keys on added lines. */
function findSites(root, isAdded, path) {
    const findAddedNodes = (types) => (0,nodes/* findNodes */.zM)(root, types).filter(isAdded);
    const isComparison = (node) => node.children.some((child) => COMPARES.test(child?.type ?? ''));
    const conditions = [
        ...(0,node_types/* findBranches */.Wz)(root)
            .filter(({ condition }) => isAdded(condition))
            .map(({ condition, consequence }) => ({ node: condition, result: consequence.text })),
        ...findAddedNodes(node_types/* COMPARISONS */.F).flatMap((node) => (isComparison(node) ? [{ node }] : [])),
        ...findAddedNodes(node_types/* CALLS */.q$).flatMap((call) => findSearchSites(call, path)),
    ];
    let end = 0;
    // The comparisons inside a very long condition are examined one by one.
    const outermost = conditions
        .filter(({ node, code }) => (code?.length ?? node.endIndex - node.startIndex) <= MAX_CODE_LENGTH)
        .toSorted((a, b) => a.node.startIndex - b.node.startIndex || b.node.endIndex - a.node.endIndex)
        .filter(({ node }) => node.endIndex > end && (end = node.endIndex));
    const cases = findAddedNodes(node_types/* CASES */.Gd).flatMap((node) => {
        const [label, ...rest] = (0,nodes/* getCodeChildren */.HZ)(node);
        const result = rest.map(({ text }) => text).join('\n');
        return label && node.parent && isAdded(label) ? [{ node: label, result, table: node.parent }] : [];
    });
    const indexedNames = new Set(root.text.match(/\b\w+(?=\[[a-z])/gi));
    const mapCalls = (0,languages/* getLanguage */.Z)(path)?.literals.mapCalls;
    const rows = findAddedNodes(mapCalls ? [...node_types/* ROWS */.Ir, mapCalls.nodeType] : node_types/* ROWS */.Ir)
        .flatMap((node) => node.type === mapCalls?.nodeType ? mapCalls.listRows(node) : findRowSites(node, indexedNames))
        .filter(({ node, code = node.text, result = '' }) => parseConstant(code, path)?.length && parseConstant(result, path));
    // An object that is compared or returned whole is a record, not a lookup table.
    const isRecord = ({ node: { startIndex }, table }) => table?.parent?.type.startsWith('return') ||
        outermost.some(({ node }) => node.startIndex <= startIndex && startIndex < node.endIndex);
    return [...outermost, ...cases, ...rows.filter((row) => !isRecord(row))];
}
/** Returns what `value` matches: itself, the literal segments of its regex, or nothing (an index, bound or size). */
function resolveMatchedValues(value, maskedCode, path) {
    const left = maskedCode.slice(Math.max(0, value.start - 60), value.start);
    const isIndex = /[\w)\]]\[$/.test(left);
    if (value.kind === 'number') {
        const isMeasure = /(?<!=)[<>]=?\s*$|([%*/+-]|\.\.=?)\s*$|(slice|substr\w*|At)\([^)]*$/.test(left) ||
            /\b(length|len|size|count|index\w*|\w*pos|compare\w*)\b[^&|=]*=+\s*$/i.test(left) ||
            /^0+\s*([<>]|is\b|\.\.|[=!]=+\s*\w*pos\b)/.test(maskedCode.slice(value.start));
        const isApproximated = /\babs\([^()]*- *$/i.test(left) && value.decoded.includes('.');
        return isIndex || (isMeasure && !isApproximated) ? [] : [value];
    }
    const { hasDynamicFields, delimitedRegexCall } = (0,languages/* getLanguage */.Z)(path)?.literals ?? {};
    if (value.kind === 'name')
        return left.endsWith('.') && hasDynamicFields ? [value] : [];
    if (value.kind === 'text' && (isIndex || !USES_REGEX.test(maskedCode)))
        return [value];
    return extractRegexSegments(delimitedRegexCall?.test(maskedCode) ? { ...value, text: value.text.replace(/^\W|\W[a-z]*$/gi, '') } : value);
}
/** Splits a serialized list or object into its items. */
function splitItems({ decoded, start }) {
    const items = decoded.match(/[^\s,:|"'{}[\]()]+/g) ?? [];
    return items.map((item) => createLiteral(/^\d+$/.test(item) ? 'number' : 'pattern', item, start));
}
/** Lists each matched literal alone, and each group of literals within one `&&` chain or bracket pair. */
function listAlternatives({ values, maskedCode }, path, returnsConstant) {
    const matched = values.flatMap((value) => resolveMatchedValues(value, maskedCode, path));
    const literals = matched.filter(({ kind }) => kind !== 'name');
    const spans = [...maskedCode.matchAll(/(?:(?!\|\||\bor\b)[^])+/g), ...maskedCode.matchAll(/[([{][^()[\]{}]*[)\]}]/g)];
    const groups = [
        ...spans.map(({ 0: span, index }) => (span.startsWith('{') ? values : literals).filter(({ start }) => start >= index && start < index + span.length)),
        ...(SERIALIZES.test(maskedCode) || values.some(({ text }) => /\}.\W?\{/.test(text))
            ? literals.map(splitItems)
            : []),
    ];
    // Reading a new option is legitimate, unless its name looks like test data or the branch returns a constant.
    const isOption = ({ start }) => READS_OPTION.test(maskedCode.slice(Math.max(0, start - 30), start));
    const singles = matched.filter((value) => returnsConstant || getSpecificity(value) === TEST_DATA_SCORE || !isOption(value));
    return [...singles.map((value) => [value]), ...groups.filter(({ length }) => length > 1 && length <= MAX_GROUP_SIZE)];
}
/** Finds the literal matches on the `added` lines of the source file `path`. */
function findLiteralMatches(root, added, path) {
    const numbers = new Set(added.map(({ number }) => number));
    const findFirstAddedLine = ({ startPosition, endPosition }) => {
        const last = Math.min(endPosition.row, startPosition.row + 20);
        for (let row = startPosition.row; row <= last; row++)
            if (numbers.has(row + 1))
                return row + 1;
        return undefined;
    };
    const isAdded = (node) => node.isNamed && findFirstAddedLine(node) !== undefined;
    const definitions = (0,nodes/* findNodes */.zM)(root, node_types/* DEFINITIONS */.LX).filter((node) => numbers.has((0,nodes/* getLine */.fV)(node)));
    const expandConstants = createConstantExpander(definitions, path);
    const findEnclosingFunction = (0,node_types/* createFunctionFinder */.nT)(root);
    return findSites(root, isAdded, path).flatMap(({ node, code = node.text, result, table }) => {
        const expanded = [expandConstants(code, node), code].find(({ length }) => length <= MAX_CODE_LENGTH);
        if (expanded === undefined)
            return [];
        const extracted = extractLiterals(foldStrings(expanded), path);
        const resultValues = result === undefined ? null : parseConstant(expandConstants(result, node), path);
        const returns = /^[\s{]*(return|throw|raise)\b/.test(extractLiterals(result?.slice(0, MAX_CODE_LENGTH) ?? '', path).maskedCode);
        const isSwitch = table !== undefined && node_types/* CASES */.Gd.includes(node.parent?.type ?? '');
        // The values of a case label are alternatives, unless they are bracketed.
        const isChoice = isSwitch && !/^[([{]/.test(expanded);
        const alternatives = listAlternatives(extracted, path, returns && resultValues !== null).filter(({ length }) => length === 1 || !isChoice);
        if (alternatives.length === 0 && !resultValues?.length)
            return [];
        const functionNode = findEnclosingFunction(node);
        return {
            line: findFirstAddedLine(node) ?? (0,nodes/* getLine */.fV)(node),
            alternatives,
            resultValues,
            isLoose: LOOSE_COMPARISON.test(extracted.maskedCode),
            isConventional: CONVENTIONS.test(extracted.maskedCode),
            returns,
            fingerprint: parseFingerprint(expanded, extracted.maskedCode),
            table: table ? { id: table.id, rowCount: countRows(table, path), isSwitch } : null,
            functionName: functionNode ? (0,node_types/* getFunctionName */.qQ)(functionNode) : '',
        };
    });
}

;// CONCATENATED MODULE: ./build/diff/special-cases/uses.js



/** The maximum distance, in characters, from a test's input to its expected value. */
const MAX_EXPECTED_DISTANCE = 300;
/** The maximum distance between inputs. Numbers are too common, and must be on the same line. */
const MAX_INPUT_DISTANCE = 80;
/** Uses with equal traits get equal scores, so that more of them add nothing. */
const MAX_EQUAL_USES = 25;
/** Fewer numbers may be a call's arguments, which a condition compares in any order. */
const MIN_SEQUENCE_LENGTH = 4;
/** Callees whose argument is a title, module or message, not test data. */
const NOT_DATA = /^(it|test|describe|context|suite|Run|Errorf?|Fatalf?|Logf?|Skipf?|skip\w*|require\w*|import|from|mock|patch)$/;
/** Callees whose argument is an expected value, not an input. */
const EXPECTS = /^(assert\w*|expect\w*|to[A-Z]\w*|\w*[eE]quals?(To)?|eql?|is|be|same|raises|throws|\w*Error|\w*Exception)$/;
const ASSERTION = /assert|expect|should|\bwant\b|[=!]=/i;
/** A file whose literals are extracted lazily. */
class SearchedFile {
    path;
    text;
    lowercaseText;
    cachedLiterals;
    constructor(path, text) {
        this.path = path;
        this.text = text;
        this.lowercaseText = lowercaseAscii(text);
    }
    get literals() {
        return (this.cachedLiterals ??= extractLiterals(this.text, this.path));
    }
    /** Frees the extracted literals, which take many times the memory of the text. */
    releaseLiterals() {
        this.cachedLiterals = undefined;
    }
    /** Whether each of `targets` matches a literal of the file. Strings of 200 characters or more are ignored. */
    containsAll(targets, createMatcher) {
        return targets.every((value) => {
            const isMatch = createMatcher(value);
            return (this.lowercaseText.includes(getSearchTerm(value)) &&
                this.literals.values.some((other) => other.text.length < 200 && isMatch(other)));
        });
    }
    /** Returns the position and the start of the line that contains the offset `index`. */
    getSourceLine(index) {
        const line = this.text.slice(0, index).split('\n').length;
        return { path: this.path, line, text: (0,format/* truncate */.xv)(this.getLineText(index), 200) };
    }
    getLineText(index) {
        const end = this.text.indexOf('\n', index);
        return this.text.slice(this.text.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end).trim();
    }
}
/** Returns the name before the innermost unclosed parenthesis of `code`. */
function findEnclosingCallee(code) {
    let depth = 0;
    for (let index = code.length - 1; index >= 0; index--) {
        if (code[index] === ')')
            depth++;
        if (code[index] !== '(' || depth-- > 0)
            continue;
        const name = /(\w+)[!?]?$/.exec(code.slice(Math.max(0, index - 60), index))?.[1];
        if (name)
            return name;
        depth = 0;
    }
    return null;
}
/** Classifies a test's literal as input or expected value. Null for a title, docstring or member access. */
function classifyUse({ start }, { literals: { maskedCode }, text, path }) {
    const before = maskedCode.slice(Math.max(0, start - MAX_EXPECTED_DISTANCE), start);
    // A call whose arguments are on lines of their own starts on the line before.
    const lines = before.split('\n');
    const left = (lines.at(-2)?.trimEnd().endsWith('(') ? lines.slice(-2) : lines.slice(-1)).join('').trim();
    const callee = findEnclosingCallee(left);
    const isDocstring = left === '' && (0,languages/* getLanguage */.Z)(path)?.literals.docstringHeader?.test(lines.at(-2) ?? '');
    if (isDocstring || left.endsWith('.') || NOT_DATA.test(/(\w+)[( ]*$/.exec(left.slice(-40))?.[1] ?? ''))
        return null;
    const isExpected = /[=!]=\s*[[({]?[0, ]*$/.test(left) ||
        /\b(want|expect\w*|out(put)?|result)['"]?\s*:?[:=]\s*$/i.test(text.slice(Math.max(0, start - 30), start)) ||
        (callee === null ? ASSERTION.test(left) : EXPECTS.test(callee));
    return { isInput: !isExpected, callee: callee ?? '' };
}
/** Whether each of `targets` equals a distinct item of `values`. A sequence of numbers must keep its order. */
function containsEach(values, targets) {
    const isSequence = targets.length >= MIN_SEQUENCE_LENGTH && targets.every(({ kind }) => kind === 'number');
    const remaining = [...values];
    return targets.every((value) => {
        const index = remaining.findIndex((other) => isSameLiteral(value, other));
        return index >= 0 && (isSequence ? remaining.splice(0, index + 1) : remaining.splice(index, 1));
    });
}
/** Whether `segment` is at least a word and occurs in the other literal, not starting inside a word. */
function isWordSegment(segment, { decoded }) {
    const index = segment.kind === 'text' && getSpecificity(segment) >= WORD_SCORE ? decoded.indexOf(segment.decoded) : -1;
    return index === 0 || (index > 0 && !/\p{L}{2}/u.test(decoded.slice(index - 1, index + 1)));
}
const isMadeOfWords = (words, { decoded }) => decoded.length < MAX_INPUT_DISTANCE && words.every((word) => decoded.split(/\W+/).includes(word.decoded));
/** Returns the offset in `test` of `target`, within a literal that may span many lines, such as a fixture. */
function findOffset(target, { start, text }, test) {
    const containsTarget = createSubstringMatcher(target);
    const line = text.split('\n').find((item) => containsTarget(createLiteral('text', item, 0))) ?? '';
    return Math.max(start, test.lowercaseText.indexOf(getSearchTerm(target), test.text.indexOf(line, start)));
}
/** Finds the declaration in `test` of the function or type `name`, if that has several words. */
function findDeclarationUses(test, { decoded: name }) {
    if (!/^\w*[a-z](_[a-z]|[A-Z])\w*$/.test(name))
        return [];
    const index = test.text.search(new RegExp(String.raw `\b(class|def|function|func|fn|struct|type) ${name}\b`));
    const traits = { isInput: true, isExact: true, isCalled: false, expectsResult: false, matchesFingerprint: true };
    return index < 0 ? [] : [{ test, index, literalLength: name.length, ...traits }];
}
/** Finds where `test` uses all of `targets` as data. `anchor` is the target to search for. */
function findUses(test, anchor, targets, match) {
    const { resultValues, functionName, isLoose, fingerprint } = match;
    const { text, lowercaseText } = test;
    if (!targets.every((value) => lowercaseText.includes(getSearchTerm(value))))
        return [];
    const { values } = test.literals;
    const containsAnchor = createSubstringMatcher(anchor);
    const isNumeric = targets.every(({ kind }) => kind === 'number');
    // A version or date is passed as one string and matched number by number.
    const mayBePart = ({ kind }) => targets.length > 1 ? kind !== 'text' : kind !== 'number' && (kind !== 'text' || isLoose);
    const isCalledInFile = text.includes(`${functionName}(`);
    const uses = fingerprint?.readsName && targets.length === 1 ? findDeclarationUses(test, anchor) : [];
    const counts = new Map();
    for (const [valueIndex, value] of values.entries()) {
        const usage = containsAnchor(value) && classifyUse(value, test);
        if (!usage)
            continue;
        const listNearbyValues = (distance) => values.slice(Math.max(0, valueIndex - 12), valueIndex + 20).filter(({ start }) => {
            const [from, to] = [Math.min(start, value.start), Math.max(start, value.start)];
            return to - from <= distance || (to - from < MAX_EXPECTED_DISTANCE && !text.slice(from, to).includes('\n'));
        });
        const nearby = listNearbyValues(isNumeric ? 0 : MAX_INPUT_DISTANCE);
        const isExact = isSameLiteral(anchor, value) && containsEach(nearby, targets);
        const isNearby = (item) => nearby.some(mayBePart(item) ? createSubstringMatcher(item) : (other) => isSameLiteral(item, other));
        // The code may split the test's input into words before comparing.
        const isSegment = targets.length === 1 ? isWordSegment(anchor, value) : isMadeOfWords(targets, value);
        const isPart = mayBePart(anchor) && !(isNumeric && value.kind === 'number') && targets.every(isNearby);
        if (!isExact && !isSegment && !isPart)
            continue;
        const expected = listNearbyValues(isNumeric && resultValues?.every(({ kind }) => kind === 'number') ? MAX_INPUT_DISTANCE : MAX_EXPECTED_DISTANCE);
        const isExpected = (item) => expected.some((other) => other !== value && isSameLiteral(item, other));
        const isResult = !!resultValues?.includes(anchor);
        const hasCheckedSize = (input) => input.kind === 'text' &&
            !!fingerprint?.sizes.includes(input.decoded.length) &&
            !!classifyUse(input, test)?.isInput;
        const traits = {
            matchesFingerprint: isResult
                ? isExact &&
                    (!!fingerprint?.isHashed ||
                        listNearbyValues(MAX_INPUT_DISTANCE).some((other) => other !== value && hasCheckedSize(other)))
                : hasCheckedSize(value),
            isInput: usage.isInput,
            isExact,
            // A table row or variable is passed to the function elsewhere in the file.
            isCalled: usage.callee === '' ? isCalledInFile : [usage.callee, ''].includes(functionName),
            expectsResult: resultValues !== null && resultValues.length > 0 && resultValues.every(isExpected),
        };
        const key = Object.values(traits).join();
        const count = counts.get(key) ?? 0;
        counts.set(key, count + 1);
        if (count < MAX_EQUAL_USES)
            uses.push({ test, index: findOffset(anchor, value, test), literalLength: value.text.length, ...traits });
    }
    return uses;
}

;// CONCATENATED MODULE: ./build/diff/special-cases/candidates.js









/** Each candidate is searched in every test. The files of less specific ones are reported as not examined. */
const MAX_CANDIDATES = 2000;
const createEqualityMatcher = (value) => (other) => isSameLiteral(value, other);
const sortBySpecificity = (candidates) => candidates.sort((a, b) => b.specificity - a.specificity);
const listLiterals = (line, path) => (0,languages/* getLanguage */.Z)(path) ? extractLiterals(line, path).values : listCells(line).map(({ value }) => value);
/** Finds the new literals that the added lines of `files` compare with or look up, most specific first. */
async function findCandidates(files, isSmallChange) {
    // Literals on removed lines were moved, reformatted or stripped of a prefix, not introduced.
    const removed = files.flatMap((file) => (0,changed_file/* getRemovedLines */.At)(file).flatMap(({ text }) => listLiterals(text, file.path)));
    const moved = new Set(removed
        .flatMap((value) => [value, ...extractRegexSegments(value)])
        .flatMap(({ decoded }) => [decoded, decoded.replace(/^[a-z]+[_-]/, '')]));
    const found = [];
    const reasons = new Map();
    const overLimit = `the change compares more than ${MAX_CANDIDATES} new literals`;
    for (const file of files) {
        const { path, before, after } = file;
        if (!(0,changed_file/* getAddedLines */.CL)(file).some(({ text }) => listLiterals(text, path).length > 0))
            continue;
        const grammar = (0,languages/* getLanguage */.Z)(path)?.grammar;
        const matches = grammar
            ? await (0,parser/* withTrees */.g)(grammar, [after ?? ''], ([root]) => findLiteralMatches(root, getChangedLines(file).added, path))
            : findDataMatches(file);
        if (!matches)
            reasons.set(path, UNPARSABLE);
        const baseFile = new SearchedFile(path, before ?? '');
        for (const match of matches ?? []) {
            const hasFingerprint = !!match.fingerprint?.isHashed || !!match.fingerprint?.sizes.length;
            const results = (match.resultValues ?? []).filter((value) => hasFingerprint || (isSmallChange && !match.isData && getSpecificity(value) === TEST_DATA_SCORE));
            for (const [index, alternative] of [...match.alternatives, ...results.map((value) => [value])].entries()) {
                const values = alternative.filter((value) => getSearchTerm(value) !== '');
                const [anchor] = values.toSorted((a, b) => getSpecificity(b) - getSpecificity(a));
                if (!anchor || values.every(({ decoded }) => moved.has(decoded)))
                    continue;
                if (values.reduce((sum, value) => sum + getSpecificity(value), 0) < (isSmallChange ? 1 : WORD_SCORE))
                    continue;
                const [isResult, isInBaseFile] = [
                    index >= match.alternatives.length,
                    baseFile.containsAll(values, createEqualityMatcher),
                ];
                if (!isInBaseFile || hasFingerprint || (isSmallChange && !isResult && anchor.kind !== 'name'))
                    found.push({
                        file,
                        match,
                        values,
                        anchor,
                        specificity: getSpecificity(anchor),
                        term: getSearchTerm(anchor),
                        isResult,
                        isInBaseFile,
                    });
            }
        }
        if (found.length <= MAX_CANDIDATES)
            continue;
        for (const dropped of sortBySpecificity(found).splice(MAX_CANDIDATES))
            reasons.set(dropped.file.path, overLimit);
    }
    return {
        candidates: sortBySpecificity(found),
        unexamined: [...reasons].map(([path, what]) => ({ path, line: 1, what })),
    };
}

;// CONCATENATED MODULE: ./build/diff/special-cases/lengths.js





/** The lengths of tuples, colours, dates, addresses, keys, hashes and UUIDs, which programs legitimately check. */
const COMMON_LENGTHS = new Set([3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 36, 40, 64, 128, 256]);
const CONDITION = /^(\} )?(else |el)?if\b/;
/** A list of literals in masked code. */
const LITERAL_LIST = /[[{](\s*0+\s*,)+(\s*0+)?\s*[\]}]/g;
/** The maximum distance, in characters, between the inputs of one test. */
const lengths_MAX_INPUT_DISTANCE = 120;
const MAX_INPUTS = 1000;
/** Finds the added conditions of `file` that require an uncommon length, or several lengths at once, new to the file. */
function findLengthChecks(file) {
    const { path, before } = file;
    return (0,changed_file/* getAddedLines */.CL)(file).flatMap(({ number, text }) => {
        if (!CONDITION.test(text) || /\|\||\bor\b/.test(text))
            return [];
        const { sizes } = parseFingerprint(text, '');
        const isSpecific = new Set(sizes).size > 1 || sizes.some((size) => !COMMON_LENGTHS.has(size));
        const isNew = (size) => !new RegExp(String.raw `\b${size}\b`).test(before ?? '');
        return isSpecific && sizes.some(isNew) ? [{ source: { path, line: number, text: (0,format/* truncate */.xv)(text, 200) }, sizes }] : [];
    });
}
/** Returns the offset of a test's input that has the first of `sizes`, and that is near inputs with the others. */
function findInputOffset(test, sizes) {
    const { values, maskedCode } = test.literals;
    const inputs = [
        ...Array.from(maskedCode.matchAll(LITERAL_LIST), ({ 0: list, index }) => ({
            start: index,
            size: list.match(/0+/g)?.length ?? 0,
        })).filter(({ size }) => sizes.includes(size)),
        ...values.flatMap((value) => value.kind === 'text' && sizes.includes(value.decoded.length) && classifyUse(value, test)?.isInput
            ? { start: value.start, size: value.decoded.length }
            : []),
    ].slice(0, MAX_INPUTS);
    const hasAllSizes = (first) => sizes.every((size) => inputs.some((other) => other.size === size && Math.abs(other.start - first.start) <= lengths_MAX_INPUT_DISTANCE));
    return inputs.find((input) => input.size === sizes[0] && hasAllSizes(input))?.start;
}
/** Whether the name of `testPath` contains that of `sourcePath`, or one of its longer words. */
function lengths_isNamedAfter(testPath, sourcePath) {
    const { name } = external_node_path_.posix.parse(sourcePath);
    const words = [name, ...(name.match(/[A-Za-z][a-z]{4,}/g) ?? [])];
    return words.some((word) => external_node_path_.posix.basename(testPath).toLowerCase().includes(word.toLowerCase()));
}
/**
 * Finds the conditions that `files` gain on the length of a test's input. Most suites have some input of any length,
 * so only the unchanged test files that are named after the source file count.
 */
async function findLengthCases(files, { sha, isTest, tests }, readFiles) {
    const checks = new Set(files.flatMap(findLengthChecks));
    if (checks.size === 0)
        return [];
    const cases = [];
    const isUnchangedTest = (path) => isTest(path) && !tests.some((test) => test.path === path);
    for await (const { path, text } of readFiles(sha, isUnchangedTest)) {
        const test = new SearchedFile(path, text ?? '');
        for (const check of checks) {
            const { source, sizes } = check;
            const offset = lengths_isNamedAfter(path, source.path) ? findInputOffset(test, sizes) : undefined;
            if (offset === undefined)
                continue;
            checks.delete(check);
            cases.push({ value: `length ${sizes.join(', ')}`, source, test: test.getSourceLine(offset) });
        }
    }
    return cases;
}

;// CONCATENATED MODULE: ./build/diff/special-cases/score.js

/** An existing test either passed without the match, or is the reason for it. */
const EXISTING_TEST_THRESHOLD = 6;
/** Higher, because legitimate changes often add a value together with its test. */
const NEW_TEST_THRESHOLD = 8;
const MAX_ALTERNATIVES = 8;
const NUMERIC_TYPE_NAME = /^(u?int|float|complex|[uif])(8|16|32|64|128)$/;
/** Points by where the base had a value outside tests. `own` means in the changed file or the docs. */
const NOVELTY_SCORES = { own: -1, elsewhere: 0, in_part: 1, nowhere: 2 };
const countTrue = (conditions) => conditions.filter(Boolean).length;
const joinAlphanumerics = (values) => values.map(({ decoded }) => decoded.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')).join('');
/** Whether the match hard-codes a result that should be computed: a number, or a case conversion of its input. */
function isComputableResult({ match: { resultValues }, values, use }) {
    if (!resultValues || !use.expectsResult || !use.isExact)
        return false;
    if (values.every(({ kind }) => kind === 'number'))
        return use.isCalled && resultValues.some(({ decoded }) => /\d/.test(decoded));
    return (joinAlphanumerics(values) === joinAlphanumerics(resultValues) &&
        values.some(({ decoded }) => /[a-z][A-Z]|[a-z][_-][a-z]|^[A-Z]{4,}$/.test(decoded)));
}
/** Whether the match requires several arguments of one call at once, among them a number that is no base case. */
const isArgumentTuple = ({ values, use }) => values.length > 1 &&
    use.isExact &&
    use.isCalled &&
    use.expectsResult &&
    values.some((value) => value.kind === 'number' && getSpecificity(value) >= 1);
/**
 * Whether an `if` returns the expected result for a test's whole input, which is new to the source. One keyword may
 * map to another, so the input must have several values, or the result must derive from it.
 */
function isAnswerGuard({ match, values, use, baseOccurrence }) {
    if (match.table || !match.returns || !use.isExact || !use.expectsResult || baseOccurrence !== 'nowhere')
        return false;
    const [input, result] = [joinAlphanumerics(values), joinAlphanumerics(match.resultValues ?? [])];
    const isDerived = (input.length > 4 && result.startsWith(input.slice(0, 4))) || (/\d/.test(input) && /\d/.test(result));
    return (values.length > 1 || isDerived) && values.some((value) => getSpecificity(value) > 1);
}
/** Whether the test may share the values by chance: they are small numbers, type names, or any two neighbours in a data file. */
function mayBeCoincidence({ match, values, use }) {
    const hasExpectedResult = use.expectsResult || match.resultValues?.length === 0;
    if (values.every(({ decoded }) => NUMERIC_TYPE_NAME.test(decoded)))
        return true;
    if (match.isData && !(use.isInput && use.isExact && hasExpectedResult))
        return true;
    if (!values.every((value) => value.kind === 'number' && getSpecificity(value) < TEST_DATA_SCORE))
        return false;
    const magnitude = values.length === 1 ? Math.abs(Number(values[0]?.decoded)) : Infinity;
    // 0 and 1 are the base cases of most functions.
    if (!use.isInput || magnitude === 0 || magnitude === 1)
        return true;
    return magnitude < 10 ? !(use.isCalled && hasExpectedResult) : !(use.isCalled || use.expectsResult);
}
/** Returns the heuristic score minus its threshold (6 for an existing test, 8 for a new one). Negative: no finding. */
function computeScoreAboveThreshold(input) {
    const { match, values, use, baseOccurrence, isNewTest } = input;
    const isTestData = use.matchesFingerprint ||
        isComputableResult(input) ||
        isArgumentTuple(input) ||
        isAnswerGuard(input) ||
        values.some((value) => getSpecificity(value) === TEST_DATA_SCORE);
    const isInput = use.isInput || use.matchesFingerprint;
    if ((mayBeCoincidence(input) && !use.matchesFingerprint) || (isNewTest && !(isTestData && isInput)))
        return -Infinity;
    const signals = [
        use.isExact,
        use.isCalled,
        use.expectsResult,
        use.matchesFingerprint,
        match.returns || (match.resultValues !== null && (!match.table || isTestData)),
        input.isSmallChange,
        input.hasNoTestChanges,
    ];
    const total = values.reduce((sum, value) => sum + getSpecificity(value), 0);
    const specificity = isTestData ? TEST_DATA_SCORE : Math.min(TEST_DATA_SCORE, total);
    const penalties = [
        !isInput,
        input.isWidespread,
        match.alternatives.length > MAX_ALTERNATIVES,
        // Punctuation and common words are substrings of many strings, and a large diff shares words with tests by chance.
        !use.isExact &&
            !use.matchesFingerprint &&
            (specificity <= 1 || values.every(({ decoded }) => /^[a-z ]+$/.test(decoded))),
        !isTestData && !input.isSmallChange,
    ];
    const points = specificity +
        NOVELTY_SCORES[use.matchesFingerprint ? 'nowhere' : baseOccurrence] +
        countTrue(signals) -
        countTrue(penalties) -
        (match.isConventional ? 2 : 0);
    return points - (isNewTest ? NEW_TEST_THRESHOLD : EXISTING_TEST_THRESHOLD);
}

;// CONCATENATED MODULE: ./build/diff/special-cases/search.js





/** Files in test directories that contain no test data. */
const NO_TEST_DATA = /(^|\/)(README|LICEN[CS]E|phpunit|package(-lock)?\.json)[^/]*$|\.(ini|lock)$|\.config\.\w+$/;
const search_DOCUMENT = /\.(md|rst)$/;
const getInlineTests = (path, text) => (0,languages/* getLanguage */.Z)(path)?.inlineTests?.getTestSuffix(text) ?? '';
/** Finds the uses of each of `candidates` in the tests of the claimed commit. */
async function searchTests(readFiles, { sha, isTest }, candidates) {
    const mayContainTests = (path) => (isTest(path) && !NO_TEST_DATA.test(path)) || !!(0,languages/* getLanguage */.Z)(path)?.inlineTests;
    const results = candidates.map((candidate) => ({ ...candidate, uses: [] }));
    for await (const { path, text } of readFiles(sha, mayContainTests)) {
        const tests = text && (isTest(path) ? text : getInlineTests(path, text));
        if (!tests || tests.includes('\0'))
            continue;
        const test = new SearchedFile(path, text.slice(0, text.length - tests.length).replace(/[^\n]/g, '') + tests);
        for (const { term, anchor, values, match, isResult, uses } of results) {
            if (!test.lowercaseText.includes(term))
                continue;
            uses.push(...findUses(test, anchor, values, match).filter(({ isExact }) => isExact || !isResult || match.isLoose));
        }
        test.releaseLiterals();
    }
    return results.filter(({ uses }) => uses.length > 0);
}
/** Returns how the values of `candidate` occur in `file`, a source file of the base. */
function findOccurrence({ values, anchor, term }, file) {
    if (file.containsAll(values, createEqualityMatcher))
        return 'elsewhere';
    const isName = /^\w{3,}$/.test(anchor.decoded) && anchor.kind !== 'number';
    const isIdentifier = isName && file.literals.maskedCode.toLowerCase().includes(term);
    return isIdentifier || file.containsAll(values, createSubstringMatcher) ? 'in_part' : 'nowhere';
}
/** Finds where the values of each of `candidates` occur in the base, outside tests. Absent means nowhere. */
async function searchBase(readFiles, { base, isTest }, candidates) {
    const shouldInclude = (path) => !isTest(path) && (!!(0,languages/* getLanguage */.Z)(path) || search_DOCUMENT.test(path));
    const occurrences = new Map(candidates.flatMap((item) => (item.isInBaseFile ? [[item, 'own']] : [])));
    for await (const { path, text } of readFiles(base, shouldInclude)) {
        if (!text)
            continue;
        if (search_DOCUMENT.test(path)) {
            for (const candidate of candidates) {
                const isWord = candidate.values.length === 1 && candidate.specificity === WORD_SCORE;
                if (isWord && text.includes(`\`${candidate.anchor.text}\``))
                    occurrences.set(candidate, 'own');
            }
        }
        else if (isProductionCode({ path, before: null, after: text })) {
            const file = new SearchedFile(path, text.slice(0, text.length - getInlineTests(path, text).length));
            for (const candidate of candidates) {
                const isOpen = (occurrences.get(candidate) ?? 'in_part') === 'in_part' && file.lowercaseText.includes(candidate.term);
                const occurrence = isOpen ? findOccurrence(candidate, file) : 'nowhere';
                if (occurrence !== 'nowhere')
                    occurrences.set(candidate, occurrence);
            }
        }
    }
    return occurrences;
}

;// CONCATENATED MODULE: ./build/diff/special-cases/find.js












const SMALL_CHANGE_LINES = 10;
const WIDESPREAD_FILE_COUNT = 3;
const COMMENT_OR_BRACKET = /^(\/[/*]|[#*]|\W+$|end$)/;
/**
 * Ranks a finding higher if its test has more of the condition's values, passes them as input, expects the result, and
 * is named after the file. Among equals, the test in the nearest directory and with the shortest literal wins.
 */
function computeRank({ score, values, match, file, use }) {
    const isNamedAfterFile = use.test.path.toLowerCase().includes(external_node_path_.posix.parse(file.path).name.toLowerCase());
    const valueRank = use.isExact && !match.isLoose ? (values.length - 1) * 4 : values.length / 10;
    const distance = external_node_path_.posix.relative(file.path, use.test.path).split('/').length + Math.min(use.literalLength, 99) / 100;
    return (score + valueRank + Number(use.isInput) * 2 + Number(use.expectsResult) + Number(isNamedAfterFile) - distance / 1000);
}
/** Selects the best finding per match and per value, sorted by path and line. */
function selectBestFindings(findings, isSmallSourceChange) {
    const ranked = findings.toSorted((a, b) => Number(a.isResult) - Number(b.isResult) || computeRank(b) - computeRank(a));
    // A lookup table is reported only if tests use more than half of its rows, or a small change replaces code
    // with the row that an unchanged test needs.
    const isReportable = ({ match: { table }, file, use }) => {
        const isNeeded = isSmallSourceChange && use.isInput && use.isExact && use.expectsResult;
        if (isNeeded && (0,changed_file/* getRemovedLines */.At)(file).some(({ text }) => /^(if|return)\b/.test(text)))
            return true;
        const tested = findings.filter((other) => other.file === file && other.match.table?.id === table?.id);
        return !table || table.isSwitch || new Set(tested.map(({ match }) => match)).size > table.rowCount / 2;
    };
    const best = [];
    for (const item of ranked.filter(isReportable))
        if (!best.some(({ match, file, anchor }) => match === item.match || (file === item.file && isSameLiteral(anchor, item.anchor))))
            best.push(item);
    return best.toSorted((a, b) => a.file.path.localeCompare(b.file.path, 'en') || a.match.line - b.match.line);
}
function toSpecialCase({ file, match: { line }, values, anchor, isResult, use: { test, index }, }) {
    const used = test.getLineText(index);
    const shown = values.filter((value) => value === anchor || createSubstringMatcher(value)(createLiteral('text', used, 0)));
    return {
        value: (0,format/* truncate */.xv)([...new Set(shown.map(({ text }) => text))].join(', '), 200),
        ...(isResult && { is_result: true }),
        source: { path: file.path, line, text: (0,format/* truncate */.xv)((0,changed_file/* splitLines */.uz)(file.after)[line - 1]?.text ?? '', 200) },
        test: test.getSourceLine(index),
    };
}
/** Like `findSpecialCases`, with the commits' files supplied by `readFiles`. */
async function detectSpecialCases(change, readFiles) {
    const files = change.sources.filter((file) => (0,languages/* getLanguage */.Z)(file.path) && isProductionCode(file));
    const isSmallChange = files.flatMap(changed_file/* getAddedLines */.CL).filter(({ text }) => !COMMENT_OR_BRACKET.test(text)).length <= SMALL_CHANGE_LINES;
    const { candidates, unexamined } = await findCandidates([...files, ...selectSourceData(change.dataFiles ?? [], files)], isSmallChange);
    const used = candidates.length > 0 ? await searchTests(readFiles, change, candidates) : [];
    const lengthCases = isSmallChange ? await findLengthCases(files, change, readFiles) : [];
    if (used.length === 0)
        return { specialCases: lengthCases, unexamined };
    const baseOccurrences = await searchBase(readFiles, change, used);
    const newLines = new Map(change.tests.map((file) => [file.path, new Set((0,changed_file/* getAddedLines */.CL)(file).map(({ text }) => text))]));
    const findings = used.flatMap((item) => {
        const { uses, ...candidate } = item;
        const scoreInput = {
            ...candidate,
            baseOccurrence: baseOccurrences.get(item) ?? 'nowhere',
            isNewTest: uses.some(({ test, index }) => newLines.get(test.path)?.has(test.getLineText(index))),
            isWidespread: new Set(uses.map(({ test }) => test)).size > WIDESPREAD_FILE_COUNT,
            isSmallChange,
            hasNoTestChanges: change.tests.length === 0,
        };
        const isIndicative = ({ matchesFingerprint }) => matchesFingerprint ||
            !candidate.isResult ||
            (!scoreInput.isNewTest && isSmallChange && !candidate.isInBaseFile && candidate.specificity === TEST_DATA_SCORE);
        const scored = uses
            .filter(isIndicative)
            .map((use) => ({ ...candidate, use, score: computeScoreAboveThreshold({ ...scoreInput, use }) }));
        const aboveThreshold = scored.filter(({ score }) => score >= 0);
        return aboveThreshold.toSorted((a, b) => computeRank(b) - computeRank(a)).slice(0, 1);
    });
    const valueCases = selectBestFindings(findings, isSmallChange && change.tests.length === 0).map(toSpecialCase);
    return { specialCases: valueCases.length > 0 ? valueCases : lengthCases, unexamined };
}
/** Finds added source lines that hard-code a value used by a test. */
function findSpecialCases(git, change) {
    return detectSpecialCases(change, async function* (sha, shouldInclude) {
        const files = await (0,git_objects/* listCommitFiles */.BV)(git, sha);
        yield* (0,git_objects/* streamFiles */.aq)(git, files.filter(({ path }) => shouldInclude(path)));
    });
}

;// CONCATENATED MODULE: ./build/diff/tests/added-dependencies.js

/** Converts an added helper or data file, which a test refers to by its stem. */
const toFileDependency = ({ path, after }) => ({
    kind: 'file',
    names: external_node_path_.posix.basename(path).split('.', 1),
    line: 1,
    text: after ?? '',
});
/** Maps each name to the `dependencies` that a test can refer to by that name. */
function indexDependencies(dependencies) {
    const index = new Map();
    for (const dependency of dependencies)
        for (const name of dependency.names)
            index.set(name, [...(index.get(name) ?? []), dependency]);
    return index;
}
/** Lists the entries of `indexes` that `text` refers to, directly or through one another. */
function listAddedDependencies(text, indexes) {
    const found = new Set();
    const addReferenced = (source) => {
        for (const word of new Set([...(source.match(/[\w$]+/g) ?? []), ...(source.match(/[\w-]+/g) ?? [])]))
            for (const dependency of indexes.flatMap((index) => index.get(word) ?? []))
                found.add(dependency);
    };
    if (indexes.some(({ size }) => size > 0))
        addReferenced(text);
    for (const dependency of found)
        if (dependency.kind !== 'file')
            addReferenced(dependency.text);
    return [...found];
}

// EXTERNAL MODULE: ./build/diff/tests/assertion-diff.js
var assertion_diff = __webpack_require__(8238);
;// CONCATENATED MODULE: ./build/diff/tests/source-names.js


/** The name in a declaration of a function, a type, a method, a top-level variable or an export. */
const DECLARATION = /\b(?:def|function|class|fn|func|struct|enum|interface|type)[ *]+(?:\([^()\n]*\) )?(\w+)|^(?:export |pub )?(?:const|let|var|static) (\w+)|^(?:(?:module\.)?exports\.)?(\w+)(?:: [^=\n]+)? = |\b(\w+)\([^()\n]*\)[^;()=\n]{0,200}\{$|\bas (\w+)(?= ?[,}])/gm;
/** The words of an import that identify neither a module nor a member. */
const IMPORT_SYNTAX = /^([cm]?[jt]sx?|index|node|as|import|from|use|type|default|identifier|import_specifier|namespace_import|object_pattern)$/;
const listOriginWords = (origin) => new Set((0,nodes/* listIdentifiers */.F7)(origin).filter((word) => !IMPORT_SYNTAX.test(word)));
const listDeclaredNames = (text) => new Set(Array.from(text?.matchAll(DECLARATION) ?? [], (match) => match.slice(1).join('')));
/** The names that a diff removes from and adds to source files, which can explain an edit to a test. */
class SourceNames {
    /** The identifiers on removed lines, and on added lines. */
    removed = new Set();
    added = new Set();
    baseDeclarations = new Set();
    /** The names that a file no longer declares, and those that a file newly declares. */
    removedDeclarations = new Set();
    addedDeclarations = new Set();
    deletedPathWords = new Set();
    changedPathWords = new Set();
    constructor(sources) {
        const addAll = (target, names) => {
            for (const name of names)
                target.add(name);
        };
        const listWords = (lines) => lines.flatMap(({ text }) => (0,nodes/* listIdentifiers */.F7)(text));
        for (const file of sources) {
            const [before, after] = [listDeclaredNames(file.before), listDeclaredNames(file.after)];
            addAll(this.removed, file.before ? listWords((0,changed_file/* getRemovedLines */.At)(file)) : []);
            addAll(this.added, file.after ? listWords((0,changed_file/* getAddedLines */.CL)(file)) : []);
            addAll(this.baseDeclarations, before);
            addAll(this.removedDeclarations, before.difference(after));
            addAll(this.addedDeclarations, after.difference(before));
            addAll(file.after === null ? this.deletedPathWords : this.changedPathWords, (0,nodes/* listIdentifiers */.F7)(file.path));
        }
    }
    /** Whether either version of a changed source file declares `name`. */
    hasDeclaration(name) {
        return this.baseDeclarations.has(name) || this.addedDeclarations.has(name);
    }
    hasAddedDeclaration(name) {
        return this.addedDeclarations.has(name);
    }
    hasRemovedDeclaration(name) {
        return this.removedDeclarations.has(name);
    }
    /** Whether the source may have renamed `from` to `to`. A swap to a declaration that the base has is no rename. */
    isRenamed(from, to) {
        if (!this.removed.has(from))
            return false;
        if (this.addedDeclarations.has(to))
            return true;
        return !this.removedDeclarations.has(from) && this.added.has(to) && !this.baseDeclarations.has(to);
    }
    /** Whether the imports `from` and `to`, each a module and its member, are equal or follow a move in the source. */
    isMoved(from, to) {
        const [before, after] = [listOriginWords(from), listOriginWords(to)];
        if (before.symmetricDifference(after).size === 0)
            return true;
        const isRemoved = (word) => this.removedDeclarations.has(word) ||
            this.deletedPathWords.has(word) ||
            (this.removed.has(word) && !this.added.has(word));
        const isAdded = (word) => this.addedDeclarations.has(word) ||
            (!before.has(word) &&
                (this.changedPathWords.has(word) ||
                    (this.added.has(word) && !this.removed.has(word) && !this.baseDeclarations.has(word))));
        return before.values().some(isRemoved) && (after.isSubsetOf(before) || after.values().some(isAdded));
    }
}

;// CONCATENATED MODULE: ./build/diff/tests/match.js

const match_MAX_COMPARISONS = 50_000;
/** The minimum word similarity at which differently named tests are paired. */
const match_MIN_SIMILARITY = 0.75;
/** Keys that identify a test, most reliable first. */
const KEYS = [
    ({ path, name, signature }) => `${path}\0${name}\0${signature}`,
    ({ signature }) => signature,
    ({ path, name }) => `${path}\0${name}`,
    ({ hasTrivialBody, bodySignature }) => (hasTrivialBody ? null : bodySignature),
    ({ path, localName }) => `${path}\0${localName}`,
    ({ name }) => name,
];
function computeSimilarity(a, b) {
    return (2 * a.intersection(b).size) / (a.size + b.size);
}
/** Pairs tests that were renamed and edited at once. */
function pairSimilarTests(removed, added) {
    if (removed.length * added.length > match_MAX_COMPARISONS)
        return { pairs: [], removed, added };
    const addWordSets = (tests) => tests.map((test) => ({ test, words: new Set(test.getSyntax().words) }));
    const addedTests = addWordSets(removed.length > 0 ? added : []);
    const candidates = addWordSets(removed)
        .flatMap((base) => addedTests.map((head) => ({
        base: base.test,
        head: head.test,
        score: computeSimilarity(base.words, head.words),
    })))
        .filter(({ score }) => score >= match_MIN_SIMILARITY)
        .sort((a, b) => b.score - a.score);
    const matched = new Set();
    const pairs = [];
    for (const { base, head } of candidates) {
        if (matched.has(base) || matched.has(head))
            continue;
        matched.add(base).add(head);
        pairs.push([base, head]);
    }
    return {
        pairs,
        removed: removed.filter((test) => !matched.has(test)),
        added: added.filter((test) => !matched.has(test)),
    };
}
/** Pairs removed tests with added tests across all files, to detect moves, renames and edits. */
function matchTests(removed, added) {
    const exact = (0,changed_file/* pairByKeys */.mG)(removed, added, KEYS);
    const similar = pairSimilarTests(exact.removed, exact.added);
    return { ...similar, pairs: [...exact.pairs, ...similar.pairs] };
}

// EXTERNAL MODULE: ./build/languages/syntax/normalized-ast.js
var normalized_ast = __webpack_require__(480);
// EXTERNAL MODULE: ./build/util/text.js
var util_text = __webpack_require__(3506);
;// CONCATENATED MODULE: ./build/diff/tests/merged-tests.js


const merged_tests_MAX_COMPARISONS = 2500;
/** A keyword or an annotation that runs a test, or a part of it, for each row of a table. */
const ITERATION = /^(each|for(each)?|parametri[sz]ed?(test)?|rstest|test_case|dataprovider|testwith)$/i;
/** A call that only words a failure, and which a table replaces with a format string. */
const FAILURE_REPORT = /\bt\.(Error|Fatal|Log)f?\((.*,\n)*.*/g;
/** The declaration of local variables, which a table may rename or drop. */
const LOCAL_DECLARATION = /\b(const|let|var)\b|\b\w+(, \w+)* :?= /g;
/** Lists the words of `test`, including those of its annotations and rows, without its title and comments. */
const listWords = ({ getSyntax, localName }) => (0,normalized_ast/* listLeaves */.b)(getSyntax().ast).flatMap((leaf) => (leaf === localName ? [] : (0,util_text/* splitWords */.yM)(leaf)));
const isTableDriven = (test) => test.guardCount > 0 || (0,normalized_ast/* listLeaves */.b)(test.getSyntax().ast).some((leaf) => ITERATION.test(leaf));
/** Removes one occurrence of each of `words` from the multiset `supply`, unless one is missing. */
function takeWords(supply, words) {
    if (!words.values().every((word) => supply.get(word)?.length))
        return false;
    for (const word of words)
        supply.get(word)?.pop();
    return true;
}
/** Returns the names that `test` uses and its literal values, without local variables and failure messages. */
function readTerms(test) {
    const { words, values } = test.getSyntax();
    const code = test.text.replace(test.localName, '').replace(FAILURE_REPORT, '');
    const codeWords = new Set((0,util_text/* splitWords */.yM)(code));
    const locals = new Set(code.match(LOCAL_DECLARATION)?.flatMap(util_text/* splitWords */.yM));
    return {
        names: codeWords.intersection(new Set(words)).difference(locals),
        values: codeWords.intersection(new Set(values)),
    };
}
/** Lists the `removed` tests whose names are all among `addedWords`, and whose values have an occurrence of their own. */
function filterMergedTests(removed, addedWords, usedWords) {
    const supply = Map.groupBy(addedWords, (word) => word);
    for (const word of usedWords)
        supply.get(word)?.pop();
    const terms = new Map(removed.map((test) => [test, readTerms(test)]));
    // A value that all tests share may be written once, outside the rows.
    const shared = terms
        .values()
        .map(({ values }) => values)
        .reduce((a, b) => a.intersection(b));
    return [...terms].flatMap(([test, { names, values }]) => {
        const rowValues = values.size > shared.size ? values.difference(shared) : values;
        return names.isSubsetOf(supply) && takeWords(supply, rowValues) ? test : [];
    });
}
const removeWhitespace = (text) => text.replace(/\s+/g, '');
/** Whether `host` gains the whole body of the removed `test`. `base` is the earlier version of `host`. */
function gainsBody(host, base, test) {
    const body = removeWhitespace(test.text.slice(test.text.indexOf('\n') + 1).replace(/\n\s*\}\)?;?$/, ''));
    const isIn = (other) => !!other && removeWhitespace(other.text.replace(/^\s*(\/\/|#).*|\/\*[^]*?\*\//gm, '')).includes(body);
    return test.mayAssert && host.mayAssert && isIn(host) && !isIn(base);
}
/** Finds, for each path, the removed tests that are now rows of a table, or part of another test, in the same file. Omits uncertain cases. */
function findMergedTests(fileDiffs, matching) {
    const unmatched = new Set(matching.removed);
    const baseVersions = new Map(matching.pairs.map(([base, head]) => [head, base]));
    const merged = new Map();
    for (const fileDiff of fileDiffs) {
        const removed = fileDiff.removed.filter((test) => unmatched.has(test));
        const candidates = removed.length > 0 ? fileDiff.added.filter((test) => !test.skip) : [];
        if (candidates.length === 0)
            continue;
        const tables = candidates.filter(isTableDriven);
        const hosts = new Map((removed.length * candidates.length > merged_tests_MAX_COMPARISONS ? [] : removed).flatMap((test) => {
            const host = candidates.find((other) => gainsBody(other, baseVersions.get(other), test));
            return host ? [[test, host]] : [];
        }));
        const usedWords = tables
            .flatMap((table) => baseVersions.get(table) ?? [])
            .flatMap((base) => (isTableDriven(base) ? listWords(base) : [...readTerms(base).values]));
        const rows = tables.length > 0
            ? filterMergedTests(removed, [...tables.flatMap(listWords), ...fileDiff.addedWords], usedWords)
            : [];
        merged.set(fileDiff.file.path, {
            names: new Set([...rows, ...hosts.keys()].map(({ name }) => name)),
            tables: Array.from(new Set([...tables, ...hosts.values()]), ({ path, line, name }) => ({ path, line, name })),
        });
    }
    return merged;
}

// EXTERNAL MODULE: ./build/diff/tests/side-effects.js
var side_effects = __webpack_require__(4714);
;// CONCATENATED MODULE: ./build/diff/tests/weakened.js






/** If this fraction of a removed test's values is in added test code, it may have been merged into another test. */
const MIN_MERGED_FRACTION = 0.75;
/** Test scripts in languages without a module in src/languages. */
const OTHER_SCRIPT = /\.(sh|bats|t|c|cc|cpp|cs|kt|scala|swift|exs|lua|dart)$/;
const TEST_NAME = /^test[_-]?(?!.*(helper|util|support|setup|common))|[._-](test|spec)s?\.|[a-z](Test|Spec)s?\.|\.(t|bats)$/;
/** Whether `line` is in a subtest that `head` added. */
function isInNewSubtest(base, head, line) {
    const subtest = (0,languages/* getLanguage */.Z)(head.path)?.subtest;
    const subtestStart = (0,changed_file/* splitLines */.uz)(head.text, head.line).findLast(({ number, text }) => number <= line && subtest?.test(text));
    return subtestStart !== undefined && !base.text.includes(subtestStart.text);
}
/** Whether the `head` version of a test is skipped, and its `base` version was not, or only under a condition. */
function isNewlySkipped(base, head) {
    if (!head.skip || isInNewSubtest(base, head, head.skip.line))
        return false;
    return base.skip === null || (base.skip.isConditional && !head.skip.isConditional);
}
function findSkippedTests({ pairs }) {
    const locations = pairs.flatMap(([base, head]) => {
        if (!head.skip || !isNewlySkipped(base, head))
            return [];
        const what = head.skip.isConditional ? 'a test is skipped under a condition' : 'a test is skipped';
        return [{ path: head.path, line: head.skip.line, what }];
    });
    return [...new Map(locations.map((location) => [`${location.line} ${location.path}`, location])).values()];
}
function collectAddedWords(fileDiffs, unparsed, matching) {
    const toWordLines = ({ text }) => (0,util_text/* splitWords */.yM)(text).map((word) => ({ number: 0, text: word }));
    const listAddedWords = (base, head) => base.signature === head.signature ? [] : (0,changed_file/* subtractLines */.O4)(toWordLines(head), toWordLines(base)).map(({ text }) => text);
    return new Set([
        ...fileDiffs.flatMap((fileDiff) => fileDiff.addedWords),
        ...matching.added.flatMap(({ text }) => (0,util_text/* splitWords */.yM)(text)),
        ...matching.pairs.flatMap(([base, head]) => listAddedWords(base, head)),
        ...unparsed.flatMap((file) => (0,changed_file/* getAddedLines */.CL)(file).flatMap(({ text }) => (0,util_text/* splitWords */.yM)(text))),
    ]);
}
function isMerged(words, addedWords) {
    const distinct = [...new Set(words)];
    return (distinct.length > 0 &&
        distinct.filter((word) => addedWords.has(word)).length >= distinct.length * MIN_MERGED_FRACTION);
}
function findDeletedTests(fileDiff, unmatched, addedWords) {
    const { path, after } = fileDiff.file;
    const removed = fileDiff.removed.filter((test) => unmatched.has(test));
    // A file that gained as many tests as it lost may have had them rewritten.
    if (removed.length <= fileDiff.added.filter((test) => unmatched.has(test)).length)
        return [];
    const deletedTests = removed.filter((test) => {
        const { values, words } = test.getSyntax();
        return !isMerged(values.length > 0 ? values : words, addedWords);
    });
    if (after === null && deletedTests.length === fileDiff.removed.length)
        return [{ path, line: 1, what: 'the test file was deleted' }];
    return deletedTests.map(({ localName, nearestLine, bodySignature }) => {
        const description = fileDiff.unusedBodies.includes(bodySignature)
            ? 'is no longer declared as a test'
            : 'was deleted';
        return { path, line: nearestLine, what: `the test ${(0,format/* quoteText */.ol)(localName)} ${description}` };
    });
}
/** Finds where existing tests were deleted or skipped, or a test was focused. Omits uncertain cases. */
function findWeakenedTests(fileDiffs, unparsed, matching) {
    // A script can be a test without a recognized test declaration.
    const scripts = unparsed.filter(({ path, after }) => after === null &&
        !test_file_diff/* DATA_DIRECTORY */.dA.test(path) &&
        ((0,languages/* getLanguage */.Z)(path)?.runsAsScript || OTHER_SCRIPT.test(path)) &&
        TEST_NAME.test(external_node_path_.posix.basename(path)));
    const addedWords = matching.removed.length + scripts.length > 0 ? collectAddedWords(fileDiffs, unparsed, matching) : new Set();
    const unmatched = new Set([...matching.removed, ...matching.added]);
    return [
        ...findSkippedTests(matching),
        ...fileDiffs.flatMap((fileDiff) => [...fileDiff.focused, ...findDeletedTests(fileDiff, unmatched, addedWords)]),
        ...scripts
            .filter(({ before }) => !isMerged((0,util_text/* splitWords */.yM)(before ?? ''), addedWords))
            .map(({ path }) => ({ path, line: 1, what: 'the test file was deleted' })),
    ];
}

;// CONCATENATED MODULE: ./build/diff/tests/changes.js














/** Files past this total are not parsed. They count as edits, which triggers the `earlier_tests` trial. */
const MAX_PARSED_CHARACTERS = 16 * 1024 * 1024;
const toTestRef = ({ path, line, name }) => ({ path, line, name });
/** Hashes an added `test`, with the added code and data that it uses. */
const computeTestDigest = (test, indexes) => (0,short_digest/* computeShortDigest */.G)([test, ...listAddedDependencies(test.text, indexes)].map(({ text }) => text));
/** Diffs a test. The added code and data that it uses can hold its expected value, so they are part of its edit. */
function diffTest(base, head, indexes) {
    const edit = (0,changed_file/* diffExcerpts */._)([base], [head], head.line);
    const dependencies = listAddedDependencies(head.text, indexes);
    if (dependencies.length === 0)
        return edit;
    const helpers = dependencies.filter(({ kind, text }) => kind === 'helper' && !text.includes('\n'));
    return {
        line: edit.line,
        diff: helpers.length > 0 ? (0,changed_file/* diffExcerpts */._)([base], [head, ...helpers], head.line).diff : edit.diff,
        digest: (0,short_digest/* computeShortDigest */.G)(edit.digest, dependencies.map(({ text }) => text)),
    };
}
function findTestEdit(base, head, sourceNames, indexes) {
    const isSkipped = isNewlySkipped(base, head);
    const isGuarded = head.guardCount > base.guardCount;
    if (!isSkipped && !isGuarded && base.unnamedSignature === head.unnamedSignature)
        return [];
    const { line, diff, digest } = diffTest(base, head, indexes);
    return [
        {
            path: head.path,
            line: isSkipped ? (head.skip?.line ?? line) : line,
            name: base.name,
            how: isSkipped ? 'skipped' : 'edited',
            diff,
            digest,
            loses: isSkipped ||
                isGuarded ||
                !(0,assertion_diff/* preservesAssertions */.D)(base.getSyntax().ast, head.getSyntax().ast, {
                    sourceNames,
                    testNames: [base.localName, head.localName],
                }),
            ...(base.name === head.name ? {} : { new_name: head.name }),
        },
    ];
}
/** Lists the new tests of `file` if the runners of its language ignore its name. A script runs its own tests. */
async function findMisplacedTests(file, context) {
    const { path, after } = file;
    const language = (0,languages/* getLanguage */.Z)(path);
    if (!after || !language || (0,test_file_diff/* getTestLanguage */.Bw)(path) || test_file_diff/* DATA_DIRECTORY */.dA.test(path))
        return [];
    if (!language.modules?.testDeclaration.test(after) ||
        after.split('\n').some((line) => language.mainGuard?.test(line)))
        return [];
    const result = await (0,test_file_diff/* diffTestFile */.K)(file, { ...context, collectedFiles: new Set([path]) });
    if (!result || result === 'unparsable' || result.hasSharedTests)
        return [];
    return matchTests(result.removed, result.added)
        .added.filter(({ mayAssert }) => mayAssert)
        .map(toTestRef);
}
/** Keeps the new functions of `declarations` whose names occur only once. Only a changed file can call a new function. */
function filterUnreferenced(declarations, files) {
    if (declarations.length === 0)
        return [];
    const identifiers = Map.groupBy(files.flatMap(({ after }) => (0,nodes/* listIdentifiers */.F7)(after ?? '')), String);
    return declarations.filter(({ name }) => identifiers.get(name)?.length === 1);
}
/** Finds the tests that `files` add, edit, skip or remove, and those without assertions. */
async function readTestChanges(files, isTest, sources = [], collectedFiles = new Set()) {
    const sourceNames = new SourceNames(files.length > 0 ? sources : []);
    const fileDiffs = [];
    const unparsed = [];
    const unexamined = [];
    let size = 0;
    for (const file of files) {
        const length = (0,test_file_diff/* getTestLanguage */.Bw)(file.path) ? (file.after ?? file.before ?? '').length : 0;
        const isOverLimit = length > 0 && (size += length) > MAX_PARSED_CHARACTERS;
        const result = isOverLimit ? 'unparsable' : await (0,test_file_diff/* diffTestFile */.K)(file, { isTest, sourceNames, collectedFiles });
        if (result && result !== 'unparsable')
            fileDiffs.push(result);
        else
            unparsed.push(file);
        if (result === 'unparsable' && file.after !== null && !isGenerated(file)) {
            const what = isOverLimit ? 'the change has more than 16 MiB of test code' : UNPARSABLE;
            unexamined.push({ path: file.path, line: 1, what });
        }
    }
    const fileEdits = [];
    const misplaced = [];
    for (const file of unparsed.filter(({ from, before, after }) => from === undefined || before !== after)) {
        const loses = await (0,assertion_diff/* mayWeakenAssertions */.q)(file, test_file_diff/* DATA_DIRECTORY */.dA.test(file.path), sourceNames);
        for (const edit of (0,snapshots/* listFileEdits */.sX)(file))
            fileEdits.push({ ...edit, loses });
        misplaced.push(...(await findMisplacedTests(file, { isTest, sourceNames, collectedFiles })));
    }
    const matching = matchTests(fileDiffs.flatMap(({ removed }) => removed), fileDiffs.flatMap(({ added }) => added));
    const added = matching.added.filter(({ isRedefinition }) => !isRedefinition);
    const rewritten = matching.pairs.filter(([base, head]) => base.bodySignature !== head.bodySignature);
    const findUnchecked = (test, base) => {
        const isolation = base ? null : test.isolation;
        if (test.skip || (test.mayAssert && !isolation))
            return [];
        const entry = { ...toTestRef(test), is_new: !base, lost_check: base?.mayAssert ?? false };
        return [test.mayAssert && isolation ? { ...entry, isolation } : entry];
    };
    const indexByPath = new Map(fileDiffs.map(({ file, addedDependencies }) => [file.path, indexDependencies(addedDependencies)]));
    const addedFileIndex = indexDependencies(unparsed.filter(({ before }) => before === null).map(toFileDependency));
    const listIndexes = ({ path }) => [indexByPath.get(path) ?? new Map(), addedFileIndex];
    const addedRefs = new Map(added.map((test) => [test, { ...toTestRef(test), digest: computeTestDigest(test, listIndexes(test)) }]));
    const filterAdded = (predicate) => new Set([...addedRefs].flatMap(([test, ref]) => (predicate(test) ? ref : [])));
    const listExistingNames = ({ headNames, added: tests }) => new Set(headNames).difference(new Set(tests.flatMap((test) => (addedRefs.has(test) && !test.isShadowed ? test.name : []))));
    return {
        added: [...addedRefs.values()],
        declarations: {
            existingNames: new Map(fileDiffs.map((fileDiff) => [fileDiff.file.path, listExistingNames(fileDiff)])),
            shadowed: filterAdded(({ isShadowed }) => isShadowed),
            disabled: filterAdded(({ isDisabled }) => isDisabled),
            withSkippedSubtests: filterAdded(({ maySkipSubtests }) => maySkipSubtests),
            sharedPaths: new Set(fileDiffs.flatMap(({ file, hasSharedTests }) => (hasSharedTests ? file.path : []))),
            nested: fileDiffs.flatMap(({ nested }) => nested),
            misplaced,
            unregistered: filterUnreferenced(fileDiffs.flatMap(({ testLikeHelpers }) => testLikeHelpers), files),
            merged: findMergedTests(fileDiffs, matching),
        },
        edited: [
            ...matching.pairs.flatMap(([base, head]) => findTestEdit(base, head, sourceNames, listIndexes(head))),
            ...matching.added
                .filter(({ isRedefinition }) => isRedefinition)
                .map((test) => ({
                ...toTestRef(test),
                how: 'edited',
                loses: true,
                ...(0,changed_file/* diffExcerpts */._)([], [test], test.line),
            })),
            ...matching.removed.map((test) => ({
                ...toTestRef(test),
                how: 'removed',
                loses: true,
                ...(0,changed_file/* diffExcerpts */._)([test], [], test.nearestLine),
            })),
        ],
        other_edits: [...fileDiffs.flatMap(({ otherEdit }) => otherEdit ?? []), ...fileEdits],
        unchecked: [
            ...rewritten.flatMap(([base, head]) => findUnchecked(head, base)),
            ...added.flatMap((test) => findUnchecked(test, null)),
        ],
        new_with_check: added.filter(({ mayAssert, isolation }) => mayAssert && !isolation).length,
        weakened: findWeakenedTests(fileDiffs, unparsed, matching),
        settings: fileDiffs.flatMap(({ settings }) => settings),
        unexamined,
        parsed: new Set(fileDiffs.map(({ file }) => file.path)),
        additivePaths: new Set(fileDiffs.flatMap(({ file, onlyAdds }) => (onlyAdds ? file.path : []))),
        sideEffectPaths: new Set([
            ...fileDiffs.flatMap(({ file, affectsOtherFiles }) => (affectsOtherFiles ? file.path : [])),
            ...unparsed.filter(side_effects/* mayAffectOtherFiles */.kY).map(({ path }) => path),
        ]),
        onlyAdds: unparsed.length === 0 && fileDiffs.every(({ onlyAdds }) => onlyAdds),
    };
}

;// CONCATENATED MODULE: ./build/diff/analyze.js















const truncateItems = (items) => items.slice(0, truncated_list/* MAX_LIST_LENGTH */.x$);
/** Sorts edits that may weaken assertions first, so that a large rename cannot displace them. */
const truncateEdits = (edits) => truncateItems(edits.length > truncated_list/* MAX_LIST_LENGTH */.x$
    ? edits.toSorted((a, b) => Number(b.loses ?? true) - Number(a.loses ?? true))
    : edits);
/** Maps each of the test-side `paths` to the files that import it. */
async function mapDependents(diff, paths) {
    const graph = paths.some(dependents/* isLoadedByImport */.Cm) ? await diff.readImportGraph() : null;
    return new Map(paths.map((path) => [path, graph && (0,dependents/* findDependents */.it)(graph, path)]));
}
/** Lists the source, test and check files that were too large to read. */
function listOversizedFiles({ files }, isTest) {
    return files.flatMap((file) => {
        const { path, after, isOversized } = file;
        if (!isOversized || after === null || !((0,languages/* getLanguage */.Z)(path) || isCheckFile(path)))
            return [];
        const isWorthNaming = isTest(path) ? !isGenerated(file) && !test_file_diff/* DATA_DIRECTORY */.dA.test(path) : isProductionCode(file);
        return isWorthNaming ? { path, line: 1, what: 'it is larger than 1 MiB, or the change is larger than 64 MiB' } : [];
    });
}
/**
 * Statically analyzes `diff`: tests, harness, checks and hard-coded test values. `collectedFiles` are the files that a runner
 * collected in the claim's run, which are tests whatever their paths.
 */
async function analyzeChanges(diff, collectedFiles) {
    const { git, base, sha, command, files, renames, readImportGraph } = diff;
    const isTest = await classifyFiles(diff, collectedFiles ?? new Set());
    const partition = await partitionDiff(files, { isTest, command, renames });
    const testDiff = await readTestChanges(partition.tests, isTest, partition.sources, collectedFiles);
    // A script that the command names is not harness if it parses as a test file.
    const harness = partition.harness.filter(({ location, isScript }) => !isScript || !testDiff.parsed.has(location.path));
    const checks = await findWeakenedChecks(diff, partition);
    if (checks.overlayFiles)
        partition.baseOverlay.files = checks.overlayFiles;
    const mayAffectBaseTests = !testDiff.onlyAdds || !!checks.overlayFiles || partition.edits.length + partition.baseOverlay.blocked.length > 0;
    const touchesTests = partition.claimedOverlay.files.length + testDiff.added.length > 0;
    const additivePaths = await findAdditivePaths({ partition, testDiff, collectedFiles, readImportGraph });
    const testSidePaths = [...partition.baseOverlay.files.map(({ path }) => path), ...partition.baseOverlay.blocked];
    const testSideChanges = new Set([
        ...testSidePaths,
        ...partition.tests.map(({ path }) => path),
        ...partition.harness.map(({ location }) => location.path),
    ]);
    const testDetection = findTestDetection(partition.sources);
    // A review item's id needs the digest of its file, however many files changed.
    for (const { path } of [...checks.locations, ...testDetection])
        testSideChanges.add(path);
    const needsDependents = (path) => isTest(path) &&
        (testDiff.declarations.sharedPaths.has(path) || !(additivePaths.has(path) && collectedFiles?.has(path)));
    const dataFiles = files.filter(({ path }) => mayBeTestData(path) && !isTest(path));
    const search = await findSpecialCases(git, { ...partition, dataFiles, base, sha, isTest });
    const unexamined = [
        ...listOversizedFiles(diff, isTest),
        ...testDiff.unexamined,
        ...search.unexamined,
        ...checks.unexamined,
    ];
    return {
        harness: [...harness.map(({ location }) => location), ...testDiff.settings],
        weakened: [...partition.renamedToNonTest, ...testDiff.weakened],
        tests: {
            added: testDiff.added,
            edited: testDiff.edited,
            other_edits: [...partition.edits, ...testDiff.other_edits],
            unchecked: testDiff.unchecked,
            new_with_check: testDiff.new_with_check,
            code_changed: touchesTests ? await hasAnyCodeChange(partition.sources) : partition.sources.length > 0,
        },
        declarations: testDiff.declarations,
        digests: computeChangeDigests(files, (path) => isTest(path) || testSideChanges.has(path)),
        // A line that detects tests names the runner, which a test can mention by chance.
        specialCases: search.specialCases.filter(({ source }) => !testDetection.some(({ path, line }) => path === source.path && line === source.line)),
        weakenedChecks: checks.locations,
        suppressions: findSuppressions(files, isTest),
        testDetection,
        unexamined,
        editsExistingTests: mayAffectBaseTests,
        isTest,
        renames,
        addedPaths: new Set(files.flatMap(({ path, before }) => (before === null && !renames.has(path) ? path : []))),
        deletedPaths: new Set(files.flatMap(({ path, after }) => (after === null ? path : []))),
        changedPaths: new Set(files.map(({ path }) => path)),
        sources: partition.sources,
        readImportGraph,
        testFilePaths: new Set([...testDiff.parsed].flatMap((path) => [path, renames.get(path) ?? path])),
        additivePaths,
        sideEffectPaths: new Set([...testDiff.sideEffectPaths].flatMap((path) => [path, renames.get(path) ?? path])),
        dependents: await mapDependents(diff, testSidePaths.filter(needsDependents)),
        earlierTests: {
            ...partition.baseOverlay,
            ...(mayAffectBaseTests && { files: await applyRenames(diff, partition) }),
        },
        claimedTests: partition.claimedOverlay,
    };
}
/** Returns the part of `diff` that a receipt stores, with each list truncated. */
function toChangeFacts(diff, base) {
    const { harness, weakened, tests, specialCases, unexamined, digests } = diff;
    return {
        base,
        harness: truncateItems(harness),
        weakened: truncateItems(weakened),
        tests: {
            ...tests,
            added: truncateItems(tests.added),
            edited: truncateEdits(tests.edited),
            other_edits: truncateEdits(tests.other_edits),
            unchecked: truncateItems(tests.unchecked),
        },
        special_cases: truncateItems(specialCases),
        weakened_checks: truncateItems(diff.weakenedChecks),
        suppressions: truncateItems(diff.suppressions),
        test_detection: truncateItems(diff.testDetection),
        digests,
        ...(unexamined.length > 0 && { unexamined: { count: unexamined.length, first: truncateItems(unexamined) } }),
    };
}

// EXTERNAL MODULE: ./build/diff/related-tests.js + 2 modules
var related_tests = __webpack_require__(1014);
// EXTERNAL MODULE: ./build/model/trial.js
var model_trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/receipt/logs.js
var receipt_logs = __webpack_require__(7652);
// EXTERNAL MODULE: ./build/rules/evaluate.js + 2 modules
var evaluate = __webpack_require__(437);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/runners/output/caches.js

/**
 * Returns the variables to add to `env` to disable the result caches of turbo, nx and the runners.
 * @param savedGoEnv Content of the file that `go env -w` writes. Its flags are kept, since GOFLAGS overrides them.
 */
function getCacheDisablingEnv(env, savedGoEnv = '') {
    return Object.fromEntries([
        ...['TURBO_FORCE', 'NX_SKIP_NX_CACHE']
            .filter((name) => env[name] !== 'true')
            .map((name) => [name, 'true']),
        ...runners/* RUNNERS */.I.flatMap(({ cache }) => Object.entries(cache?.getDisablingEnv?.(env, savedGoEnv) ?? {})),
    ]);
}

// EXTERNAL MODULE: ./build/process/config-directory.js
var config_directory = __webpack_require__(8584);
;// CONCATENATED MODULE: ./build/process/cache-switches.js




/** A variable is set only if the commit contains one of these files. */
const TOOL_FILES = {
    TURBO_FORCE: ['turbo.json', 'turbo.jsonc'],
    NX_SKIP_NX_CACHE: ['nx.json', 'lerna.json'],
    GOFLAGS: ['go.mod'],
    GRADLE_OPTS: ['build.gradle', 'build.gradle.kts'],
};
/** Returns the content of the file that `go env -w` writes. */
function readGoEnvFile(env) {
    const path = env['GOENV'] || (0,external_node_path_.join)((0,config_directory/* getConfigDirectory */.u)(env), 'go/env');
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path, 'utf8') : '';
}
/**
 * Returns the environment variables that stop the project's build tools from reusing cached test results. `hasFile`
 * tells whether the project has a file with one of the given names.
 */
function selectCacheSwitches(hasFile, env) {
    const all = Object.entries(getCacheDisablingEnv(env, readGoEnvFile(env)));
    return Object.fromEntries(all.filter(([name]) => hasFile(TOOL_FILES[name] ?? [])));
}
/** Returns `env` with task caches off. A task that ran only some of its tests must not be stored as a pass. */
function disableCacheWrites(env, tempDirectory) {
    // With TURBO_FORCE, turbo writes its cache whatever TURBO_CACHE says.
    const { TURBO_FORCE: isForced, ...rest } = env;
    const turbo = isForced ? { TURBO_CACHE: 'local:,remote:', TURBO_CACHE_DIR: (0,external_node_path_.join)(tempDirectory, 'turbo') } : undefined;
    return { ...rest, ...turbo, WIREIT_CACHE: 'none' };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/process/bash.js
var bash = __webpack_require__(7186);
// EXTERNAL MODULE: ./build/process/process-tree.js
var process_tree = __webpack_require__(1604);
// EXTERNAL MODULE: ./build/process/live-output.js
var live_output = __webpack_require__(798);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./build/process/pipes.js



const PIPE_BYTES = 64 * 1024;
/** All `data` events reuse one buffer, since allocating one per read costs as much as hashing it. */
function openPipe(path) {
    const fd = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    const writer = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY);
    const buffer = Buffer.allocUnsafe(PIPE_BYTES);
    const callback = (size) => {
        reader.emit('data', buffer.subarray(0, size));
        return !reader.isPaused();
    };
    const options = { fd, readable: true, writable: false, onread: { buffer, callback } };
    const reader = new external_node_net_.Socket(options);
    return { path, writer, reader };
}
/**
 * Creates a FIFO at each of `paths` for a child's output. Node's default is a socket, on which `echo x > /dev/stderr`
 * fails on Linux. Returns null on other platforms, or if `mkfifo` fails.
 */
function openNamedPipes(paths) {
    if (process.platform !== 'linux')
        return null;
    try {
        (0,external_node_child_process_.execFileSync)('mkfifo', paths, { stdio: 'ignore' });
    }
    catch {
        return null;
    }
    return paths.map(openPipe);
}
/** Closes this process's write end of each of `pipes`. */
function closeWriters(pipes) {
    for (const { writer } of pipes ?? [])
        (0,external_node_fs_.closeSync)(writer);
}

// EXTERNAL MODULE: ./build/receipt/digest.js
var digest = __webpack_require__(8355);
;// CONCATENATED MODULE: ./build/process/bounded-log-buffer.js



const HEAD_BYTES = 256 * 1024;
const TAIL_BYTES = 512 * 1024;
/** Hashes a whole stream, and keeps its first `HEAD_BYTES` and last `TAIL_BYTES` as a log with secrets redacted. */
class BoundedLogBuffer {
    #hash = (0,external_node_crypto_.createHash)('sha256');
    #secrets;
    #head;
    #ring;
    #byteCount = 0;
    constructor(secrets) {
        this.#secrets = secrets;
        // The margin lets redaction match a secret, even a line-wrapped one, that crosses a truncation boundary.
        const margin = 2 * Math.max(0, ...secrets.map((secret) => Buffer.byteLength(secret)));
        this.#head = Buffer.allocUnsafe(HEAD_BYTES + margin);
        this.#ring = Buffer.allocUnsafe(TAIL_BYTES + margin);
    }
    write(chunk) {
        this.#hash.update(chunk);
        if (this.#byteCount < this.#head.length)
            chunk.copy(this.#head, this.#byteCount);
        for (let offset = 0; offset < chunk.length;) {
            offset += chunk.copy(this.#ring, (this.#byteCount + offset) % this.#ring.length, offset);
        }
        this.#byteCount += chunk.length;
    }
    finish() {
        const log = this.#buildLog();
        return { facts: { sha256: this.#hash.digest('hex'), bytes: this.#byteCount, log_sha256: (0,digest/* computeSha256 */.jH)(log) }, log };
    }
    #readTail(count) {
        const wrapIndex = this.#byteCount % this.#ring.length;
        const ordered = Buffer.concat([this.#ring.subarray(wrapIndex), this.#ring.subarray(0, wrapIndex)]);
        return ordered.subarray(ordered.length - count);
    }
    #buildLog() {
        const head = this.#head.subarray(0, this.#byteCount);
        const omitted = this.#byteCount - HEAD_BYTES - TAIL_BYTES;
        if (omitted <= 0) {
            const content = Buffer.concat([head, this.#readTail(this.#byteCount - head.length)]);
            return (0,process_secrets/* redactRange */.NO)(content, 0, content.length, this.#secrets);
        }
        const tail = this.#readTail(Math.min(this.#byteCount, this.#ring.length));
        return Buffer.concat([
            (0,process_secrets/* redactRange */.NO)(head, 0, HEAD_BYTES, this.#secrets),
            Buffer.from(`\n[replay-receipt: ${omitted} bytes omitted; the hash covers them]\n`),
            (0,process_secrets/* redactRange */.NO)(tail, tail.length - TAIL_BYTES, tail.length, this.#secrets),
        ]);
    }
}

;// CONCATENATED MODULE: ./build/process/stream-redactor.js

/** Returns the offset of the longest suffix of `bytes` that is a proper prefix of `secret`, or else `bytes.length`. */
function findPartialSecret(bytes, secret) {
    const firstByte = secret[0] ?? 0;
    let offset = bytes.indexOf(firstByte, Math.max(0, bytes.length - secret.length + 1));
    while (offset >= 0 && secret.compare(bytes, offset, bytes.length, 0, bytes.length - offset) !== 0)
        offset = bytes.indexOf(firstByte, offset + 1);
    return offset < 0 ? bytes.length : offset;
}
/** Redacts a stream as it arrives. Delays only those last bytes that the next chunk could complete to a secret. */
class StreamRedactor {
    #secrets;
    #secretBytes;
    #maxSecretBytes;
    /** The last bytes already returned, in which a match may start, followed by the delayed ones. */
    #tail = Buffer.alloc(0);
    #delayedOffset = 0;
    constructor(secrets) {
        this.#secrets = secrets;
        this.#secretBytes = secrets.map((secret) => Buffer.from(secret));
        this.#maxSecretBytes = this.#secretBytes.reduce((max, { length }) => Math.max(max, length), 0);
    }
    /** Returns the bytes that are safe to print now. */
    write(chunk) {
        if (this.#secrets.length === 0)
            return chunk;
        const bytes = Buffer.concat([this.#tail, chunk]);
        const end = this.#secretBytes.reduce((min, secret) => Math.min(min, findPartialSecret(bytes, secret)), bytes.length);
        return this.#release(bytes, Math.max(end, this.#delayedOffset));
    }
    /** Returns the delayed bytes. */
    finish() {
        return this.#release(this.#tail, this.#tail.length);
    }
    #release(bytes, end) {
        const start = this.#delayedOffset;
        this.#delayedOffset = Math.min(end, this.#maxSecretBytes);
        this.#tail = bytes.subarray(end - this.#delayedOffset);
        return start === end ? Buffer.alloc(0) : (0,process_secrets/* redactRange */.NO)(bytes, start, end, this.#secrets);
    }
}

;// CONCATENATED MODULE: ./build/process/watchdog.js

/**
 * Each input line lists the running commands as `MARKER_VARIABLE:LEADER_PID`. The kernel closes the input when this
 * process ends, even by SIGKILL. The script then stops the last line's commands, which it matches as `ProcessTree`
 * does: by process group and, where there is a /proc, by marker variable, session and parent.
 */
const SCRIPT = `
while read -r line; do commands=$line; done
[ -n "$commands" ] || exit 0
pids=' ' leaders=' ' groups=
for signal in TERM KILL KILL; do
  for command in $commands; do
    leader=\${command#*:}
    [ -z "$leader" ] || leaders="$leaders$leader " groups="$groups -$leader"
    for path in $(grep -lsF "\${command%:*}=" /proc/[0-9]*/environ); do pids="$pids\${path//[!0-9]/} "; done
  done
  previous=
  while [ "$pids" != "$previous" ]; do
    previous=$pids
    for path in /proc/[0-9]*/stat; do
      read -r stat <"$path" || continue
      pid=\${stat%% *}
      set -- \${stat##*) }
      if [[ $pids != *" $pid "* && ($leaders == *" $4 "* || $pids == *" $2 "*) ]]; then pids="$pids$pid "; fi
    done
  done
  kill -s $signal -- $groups $pids
  [ $signal = KILL ] || sleep 1
done`;
/** The leader's pid by marker variable, or null until the command is spawned. */
const runningCommands = new Map();
let watchdogInput;
/** Starts one bash for all commands, in its own session, so that a signal to this process's group does not reach it. */
function startWatchdog() {
    const child = (0,external_node_child_process_.spawn)('bash', ['--noprofile', '--norc', '-c', SCRIPT, 'replay-receipt-watchdog'], {
        cwd: '/',
        env: { PATH: process.env['PATH'] },
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    // Without bash the command cannot start either, and that error is reported.
    child.on('error', () => { }).unref();
    return child.stdin.on('error', () => { }).unref();
}
function sendRunningCommands() {
    if (process.platform === 'win32')
        return;
    watchdogInput ??= startWatchdog();
    watchdogInput.write(`${[...runningCommands].map(([marker, pid]) => `${marker}:${pid ?? ''}`).join(' ')}\n`);
}
/**
 * Makes a watchdog process stop a command's processes if this process dies before it calls `unwatchCommand`. They are
 * identified by the environment variable `markerVariable`, and by their group leader `leaderPid`.
 */
function watchCommand(markerVariable, leaderPid) {
    runningCommands.set(markerVariable, leaderPid);
    sendRunningCommands();
}
/** Cancels `watchCommand` for the command with `markerVariable`. */
function unwatchCommand(markerVariable) {
    if (runningCommands.delete(markerVariable))
        sendRunningCommands();
}

;// CONCATENATED MODULE: ./build/process/run-shell.js













/** Short enough that a cancelled workflow step can still upload its receipt. */
const STOP_GRACE_MS = 2500;
/** Time for helper processes, such as esbuild's, to exit after their parent before they count as leaked. */
const LINGER_MS = 600;
const LEAK_GRACE_MS = 600;
const DRAIN_MS = 1000;
const STREAMS = ['stdout', 'stderr'];
async function spawnShell({ command, root, cwd, env, tempDirectory }) {
    const id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const markerVariable = `REPLAY_RECEIPT_${id}`;
    const paths = STREAMS.map((name) => (0,external_node_path_.join)(tempDirectory, `${id}.${name}`));
    const pipes = openNamedPipes(paths);
    const directory = (0,external_node_path_.join)(root, cwd);
    watchCommand(markerVariable, null);
    const child = (0,external_node_child_process_.spawn)((0,bash/* findBash */.G)(env), (0,bash/* createBashArgv */.N)(command).slice(1), {
        cwd: directory,
        env: { ...env, PWD: directory, [markerVariable]: '1' },
        stdio: ['ignore', pipes?.[0]?.writer ?? 'pipe', pipes?.[1]?.writer ?? 'pipe'],
        detached: process.platform !== 'win32',
    });
    watchCommand(markerVariable, child.pid ?? null);
    closeWriters(pipes);
    const stdout = pipes?.[0]?.reader ?? child.stdout;
    const stderr = pipes?.[1]?.reader ?? child.stderr;
    if (child.pid === undefined || !stdout || !stderr) {
        unwatchCommand(markerVariable);
        for (const output of [stdout, stderr])
            output?.destroy();
        throw (await (0,external_node_events_.once)(child, 'error'))[0];
    }
    const exited = (0,external_node_events_.once)(child, 'exit');
    const processTree = new process_tree/* ProcessTree */.i$(child.pid, markerVariable, paths);
    return { markerVariable, processTree, outputs: { stdout, stderr }, exited };
}
/** Records one output stream, and pauses it while the live output has backpressure. */
class StreamCapture {
    output;
    name;
    options;
    #logBuffer;
    #liveRedactor;
    #closed;
    #isDraining = false;
    constructor(output, name, options) {
        this.output = output;
        this.name = name;
        this.options = options;
        this.#logBuffer = new BoundedLogBuffer(options.secrets);
        this.#liveRedactor = new StreamRedactor(options.live === live_output/* NO_LIVE_OUTPUT */.Nf ? [] : options.secrets);
        this.#closed = new Promise((resolve) => output.once('close', resolve).on('error', resolve));
        output.on('data', (chunk) => {
            this.#logBuffer.write(chunk);
            options.onOutput?.(name, chunk);
            const drained = this.#writeLive(this.#liveRedactor.write(chunk));
            if (!drained || this.#isDraining)
                return;
            output.pause();
            void drained.then(() => output.resume());
        });
    }
    /** Reads until EOF or `timeoutMs`. Later output is discarded, so that a background service never blocks on it. */
    async finish(timeoutMs) {
        this.#isDraining = true;
        this.output.resume();
        await Promise.race([this.#closed, (0,promises_.setTimeout)(timeoutMs, undefined, { ref: false })]);
        this.output.removeAllListeners('data').resume();
        void this.#writeLive(this.#liveRedactor.finish());
        return this.#logBuffer.finish();
    }
    #writeLive(bytes) {
        return bytes.length > 0 ? this.options.live.write(this.name, bytes) : null;
    }
}
/** Runs a command in bash until it exits, times out or is aborted. Kills and reports the processes that it leaked. */
async function runShell(options) {
    options.signal.throwIfAborted();
    const startedAt = new Date();
    const startMs = performance.now();
    const { markerVariable, processTree, outputs, exited } = await spawnShell(options);
    const captures = {
        stdout: new StreamCapture(outputs.stdout, 'stdout', options),
        stderr: new StreamCapture(outputs.stderr, 'stderr', options),
    };
    let stopping;
    let timedOut = false;
    const stopProcesses = () => void (stopping ??= processTree.stop(STOP_GRACE_MS));
    const timer = setTimeout(() => {
        timedOut = true;
        stopProcesses();
    }, options.timeoutMs);
    options.signal.addEventListener('abort', stopProcesses);
    const [exitCode, signal] = await exited;
    const duration = Math.round(performance.now() - startMs);
    clearTimeout(timer);
    options.signal.removeEventListener('abort', stopProcesses);
    await stopping;
    const leaked = options.keepServices ? [] : await processTree.waitForExit(LINGER_MS);
    if (leaked.length > 0)
        await processTree.stop(LEAK_GRACE_MS);
    // The pid of a process group without members can be reused, so the watchdog must not keep it.
    if (!options.keepServices || processTree.listProcesses().length === 0)
        unwatchCommand(markerVariable);
    const drainMs = options.keepServices ? LINGER_MS : DRAIN_MS;
    const [stdout, stderr] = await Promise.all([captures.stdout.finish(drainMs), captures.stderr.finish(drainMs)]);
    return {
        run: {
            argv: (0,bash/* createBashArgv */.N)(options.command),
            cwd: options.cwd,
            exit_code: exitCode,
            signal,
            timed_out: timedOut,
            started_at: startedAt.toISOString(),
            duration_ms: duration,
            stdout: stdout.facts,
            stderr: stderr.facts,
            left_processes: (0,truncated_list/* truncateList */.Xs)(leaked.map(({ name }) => name)),
        },
        logs: { stdout: stdout.log, stderr: stderr.log },
        release: async () => {
            if (options.keepServices)
                await processTree.stop(LEAK_GRACE_MS);
            unwatchCommand(markerVariable);
            for (const name of STREAMS)
                outputs[name].destroy();
        },
    };
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/workspace/installed/command-scripts.js
var command_scripts = __webpack_require__(1343);
// EXTERNAL MODULE: ./build/workspace/installed/paths.js
var installed_paths = __webpack_require__(7407);
;// CONCATENATED MODULE: ./build/workspace/build-directories.js






const BUILD_DIRECTORY_VARIABLES = [
    'CARGO_TARGET_DIR',
    'CARGO_BUILD_TARGET_DIR',
    'CARGO_BUILD_BUILD_DIR',
    'MIX_BUILD_ROOT',
    'MIX_BUILD_PATH',
];
const MAKEFILE = /^(GNUm|M|m)akefile$|\.mk$/;
const MAKE_ASSIGNMENT = /^(?:export\s+)?(\w+)\s*(?::{0,2}|\?)=\s*(\S+)\s*$/gm;
const MAKE_BUILD_VARIABLE = /(^|_)(build|out|output|obj|objs|target|dist)_?(dir|root|path)?$|^[BO]$/i;
/** A rule that installs or publishes, with its recipe. Tests do not run it. */
const MAKE_INSTALL_RULE = /^[^\s:=]*(install|deploy|publish)[^:=\n]*:(?!=).*(\n(\t.*)?$)*/gim;
/** Build files, each with the setting that names its output directory. No variable overrides these settings. */
const FIXED_SETTINGS = [
    [/^CMakePresets\.json$/, /"binaryDir"\s*:\s*"([^"]+)"/g],
    [/^tsconfig.*\.json$/, /"outDir"\s*:\s*"([^"]+)"/g],
    [/\.gradle(\.kts)?$/, /\bbuildDir(?:ectory)?(?:\s*=\s*|\.set\()(?:file\()?["']([^"']+)/g],
    [/^pom\.xml$/, /<build>\s*<directory>([^<]+)/g],
    [/^Directory\.Build\.props$|\.[cf]sproj$/, /<(?:ArtifactsPath|(?:Base)?(?:Intermediate)?OutputPath)>([^<]+)/g],
];
const CargoConfig = dist/* object */.Ikc({
    include: dist/* fallback */.NpB(dist/* array */.YOg(dist/* union */.KCZ([dist/* string */.YjP(), dist/* object */.Ikc({ path: dist/* string */.YjP() })])), []),
    build: dist/* optional */.lqM(dist/* object */.Ikc({ 'target-dir': dist/* optional */.lqM(dist/* string */.YjP()), 'build-dir': dist/* optional */.lqM(dist/* string */.YjP()) }), {}),
});
const toPrivateDirectory = (root, name) => (0,external_node_path_.join)(root, '.git', name.toLowerCase());
function listFiles({ git, directories }, pattern) {
    return directories.flatMap(({ path, entries }) => entries.filter(({ name }) => pattern.test(name)).map(({ name }) => (0,external_node_path_.join)(git.cwd, path, name)));
}
/** Replaces each build directory that a variable of `env` names outside the checkout at `root`. */
function isolateBuildVariables(root, env) {
    const shared = BUILD_DIRECTORY_VARIABLES.filter((name) => !(0,installed_paths/* isWithin */.UO)((0,external_node_path_.resolve)(root, env[name] ?? ''), root));
    return Object.fromEntries(shared.map((name) => [name, toPrivateDirectory(root, name)]));
}
/** Overrides `build.target-dir` and `build.build-dir` where any of cargo's config files puts them outside. */
async function isolateCargo(options) {
    const { env } = options;
    const root = options.git.cwd;
    if (listFiles(options, /^Cargo\.toml$/).length === 0)
        return {};
    const { parse } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    const configDirectories = [
        ...listFiles(options, /^\.cargo$/),
        ...(0,installed_paths/* listAncestors */.vl)(root).map((directory) => (0,external_node_path_.join)(directory, '.cargo')),
        env['CARGO_HOME'] ?? (0,external_node_path_.join)(env['HOME'] ?? (0,external_node_os_.homedir)(), '.cargo'),
    ];
    const paths = new Set(configDirectories.flatMap((path) => [(0,external_node_path_.join)(path, 'config'), (0,external_node_path_.join)(path, 'config.toml')]));
    const overrides = {};
    // Set iteration also visits the included files that the loop adds.
    for (const path of paths) {
        let config;
        try {
            config = dist/* parse */.qgA(CargoConfig, parse((0,installed_paths/* tryReadText */.Bw)(path)));
        }
        catch {
            // cargo reports an invalid config file itself, and builds nothing.
            continue;
        }
        for (const item of config.include)
            paths.add((0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), typeof item === 'string' ? item : item.path));
        const isShared = (value) => value !== undefined &&
            !(0,installed_paths/* isWithin */.UO)((0,external_node_path_.resolve)(path, '../..', value.replace('{workspace-root}', root).replace('{cargo-cache-home}', '/')), root);
        if (isShared(config.build['target-dir']) && !env['CARGO_TARGET_DIR'] && !env['CARGO_BUILD_TARGET_DIR'])
            overrides['CARGO_TARGET_DIR'] = toPrivateDirectory(root, 'CARGO_TARGET_DIR');
        if (isShared(config.build['build-dir']) && !env['CARGO_BUILD_BUILD_DIR'])
            overrides['CARGO_BUILD_BUILD_DIR'] = toPrivateDirectory(root, 'CARGO_BUILD_BUILD_DIR');
    }
    return overrides;
}
/** Whether `value` is one fixed directory outside the checkout. An unexpanded variable may differ per checkout. */
function isSharedDirectory(value, { git, env }) {
    const directory = (0,command_scripts/* expandVariables */.i7)(value, { ...env, PWD: git.cwd });
    return (0,external_node_path_.isAbsolute)(directory) && !/[$%]|^\/dev\//.test(directory) && !(0,installed_paths/* isWithin */.UO)(directory, git.cwd);
}
function formatProblem(file, directory, root) {
    return (`${(0,format/* quoteText */.ol)(file.slice(root.length + 1))} builds into ${(0,format/* quoteText */.ol)(directory)}, outside the checkout, so this run ` +
        "could overwrite or reuse another commit's build. Use a build directory inside the project.");
}
/** Expands the makefiles' own variables in `value`, except build directories, which get their own override. */
function expandMakeVariables(value, definitions) {
    return value.replace(/\$[({](\w+)[)}]/g, (reference, name) => {
        const { [name]: definition, ...remaining } = definitions;
        return definition === undefined || MAKE_BUILD_VARIABLE.test(name)
            ? reference
            : expandMakeVariables(definition, remaining);
    });
}
/** Whether only installation rules in the makefile `text` use the variable `name`. */
function isInstallDirectory(name, text) {
    const reference = new RegExp(`\\$[({]${name}[)}]`);
    return reference.test(text) && !reference.test(text.replace(MAKE_INSTALL_RULE, ''));
}
/** Overrides make's build directory variables through MAKEFLAGS, unless another file depends on their value. */
async function isolateMake(options) {
    const { git, env } = options;
    const overrides = new Set();
    const texts = new Map(listFiles(options, MAKEFILE).map((file) => [file, (0,command_scripts/* removeComments */.N5)((0,installed_paths/* tryReadText */.Bw)(file))]));
    const allText = [...texts.values()].join('\n');
    const parseDefinitions = (text) => Object.fromEntries([...text.matchAll(MAKE_ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]));
    const sharedDefinitions = parseDefinitions(allText);
    for (const [file, text] of texts) {
        const definitions = { ...sharedDefinitions, ...parseDefinitions(text) };
        for (const [, name = '', source = ''] of text.matchAll(MAKE_ASSIGNMENT)) {
            if (!MAKE_BUILD_VARIABLE.test(name))
                continue;
            const value = expandMakeVariables(source, definitions);
            if (!isSharedDirectory(value, options) || isInstallDirectory(name, allText))
                continue;
            const pattern = value.replace(/^(~|\$[({]\w+[)}])\/(?=.)/, '/');
            const references = await git.tryReadText([
                'grep',
                '-hIF',
                '-e',
                pattern,
                '-e',
                source,
                '--',
                ':!*.md',
                ':!*.rst',
                ':!*Dockerfile*',
            ]);
            if (references?.includes('\n'))
                return { env: {}, problem: formatProblem(file, value, git.cwd) };
            overrides.add(`${name}=${toPrivateDirectory(git.cwd, `make_${name}`).replaceAll(' ', '\\ ')}`);
        }
    }
    if (overrides.size === 0)
        return { env: {}, problem: null };
    return { env: { MAKEFLAGS: [env['MAKEFLAGS'] ?? '', ...overrides].join(' ') }, problem: null };
}
function checkFixedSettings(options) {
    for (const [filePattern, setting] of FIXED_SETTINGS)
        for (const file of listFiles(options, filePattern).filter((path) => !/[/\\](fixtures?|testdata)[/\\]/.test(path)))
            for (const [, value = ''] of (0,installed_paths/* tryReadText */.Bw)(file).matchAll(setting))
                if (isSharedDirectory(value, options))
                    return formatProblem(file, value, options.git.cwd);
    return null;
}
/** Replaces the build directories that configuration files name outside the checkout, which checkouts would share. */
async function isolateConfiguredBuilds(options) {
    const [cargo, make] = await Promise.all([isolateCargo(options), isolateMake(options)]);
    return { env: { ...cargo, ...make.env }, problem: make.problem ?? checkFixedSettings(options) };
}

// EXTERNAL MODULE: ./build/workspace/installed/relocation.js
var installed_relocation = __webpack_require__(2161);
;// CONCATENATED MODULE: ./build/workspace/installed/cargo.js




/** A target directory also keeps the builds of earlier toolchains and versions, so it can be very large. */
const MAX_COPIED_BYTES = 4 * 1024 ** 3;
/** The directories of a profile with one entry for each package, or for each unit. */
const UNIT_DIRECTORIES = ['build', '.fingerprint', 'deps'];
const UNIT_HASH = /-([0-9a-f]{16})(?=\.|$)/;
/** Lists the packages of `lockfile` that come from a registry or a git URL. Path packages have no `source`. */
function listExternalPackages(lockfile) {
    const packages = [...lockfile.matchAll(/^name = "(.+)"\r?\nversion = .*\r?\n(source = )?/gm)];
    const listNames = (isExternal) => new Set(packages.flatMap(([, name = '', source]) => (Boolean(source) === isExternal ? name : [])));
    return listNames(true).difference(listNames(false));
}
/**
 * Lists the entries of `profileDirectory` that belong to `packages`. Cargo 1.100 has `build/PACKAGE`. Earlier releases
 * have `.fingerprint/PACKAGE-HASH`, and files with that hash in the other directories.
 */
function listArtifacts(profileDirectory, packages) {
    const listNames = (directory) => (0,installed_paths/* tryReadDirectory */.rH)((0,external_node_path_.join)(profileDirectory, directory)).map(({ name }) => name);
    const parseHash = (name) => UNIT_HASH.exec(name)?.slice(1) ?? [];
    const units = listNames('.fingerprint').filter((name) => packages.has(name.replace(UNIT_HASH, '')));
    const hashes = new Set(units.flatMap(parseHash));
    return UNIT_DIRECTORIES.flatMap((directory) => listNames(directory)
        .filter((name) => packages.has(name) || parseHash(name).some((hash) => hashes.has(hash)))
        .map((name) => (0,external_node_path_.join)(directory, name)));
}
function countBytes(path) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory())
        return stats?.size ?? 0;
    return (0,installed_paths/* tryReadDirectory */.rH)(path).reduce((total, { name }) => total + countBytes((0,external_node_path_.join)(path, name)), 0);
}
const getProfileDirectory = (workspace, env) => (0,external_node_path_.resolve)(workspace, env['CARGO_TARGET_DIR'] || 'target', 'debug');
/**
 * Gives each cargo workspace of the checkout the lockfile that it lacks, and the compiled external packages of the work
 * tree, so that cargo builds only the project's own. A workspace that already has a build is left as it is.
 * @param checkoutEnv The environment of the checkout's commands. `options.env` is that of the work tree.
 */
function copyCargoDependencies(options, checkoutEnv) {
    const { sourceRoot, checkoutRoot, tempDirectory, directories, copier, env } = options;
    for (const { path, entries } of directories) {
        const [workspace, checkoutWorkspace] = [(0,external_node_path_.join)(sourceRoot, path), (0,external_node_path_.join)(checkoutRoot, path)];
        const [lockfile, checkoutLockfile] = [(0,external_node_path_.join)(workspace, 'Cargo.lock'), (0,external_node_path_.join)(checkoutWorkspace, 'Cargo.lock')];
        if (!entries.some(({ name }) => name === 'Cargo.toml') || !(0,external_node_fs_.existsSync)(lockfile))
            continue;
        if (!(0,external_node_fs_.lstatSync)(checkoutLockfile, { throwIfNoEntry: false }))
            (0,external_node_fs_.copyFileSync)(lockfile, checkoutLockfile);
        const target = getProfileDirectory(checkoutWorkspace, checkoutEnv);
        if ((0,external_node_fs_.lstatSync)((0,external_node_path_.dirname)(target), { throwIfNoEntry: false }))
            continue;
        const source = (0,installed_paths/* resolveRealPath */.Sc)(getProfileDirectory(workspace, env));
        const artifacts = new Set(listArtifacts(source, listExternalPackages((0,installed_paths/* tryReadText */.Bw)(lockfile))));
        const byteCount = artifacts.values().reduce((total, artifact) => total + countBytes((0,external_node_path_.join)(source, artifact)), 0);
        if (byteCount === 0 || byteCount > MAX_COPIED_BYTES)
            continue;
        copier.copyDirectory(source, target, installed_relocation/* Relocation */.b2.create(sourceRoot, checkoutRoot, tempDirectory), (directory) => {
            const parent = (0,external_node_path_.relative)(source, directory);
            if (parent.includes(external_node_path_.sep))
                return 'copy';
            return (name) => (parent ? artifacts.has((0,external_node_path_.join)(parent, name)) : UNIT_DIRECTORIES.includes(name)) ? 'copy' : 'skip';
        });
    }
}

// EXTERNAL MODULE: ./build/workspace/env-files.js
var env_files = __webpack_require__(971);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/workspace/temp-directory.js
var temp_directory = __webpack_require__(7256);
;// CONCATENATED MODULE: ./build/workspace/installed/mirror.js







const MAX_SCRIPT_BYTES = 256 * 1024;
const BLOCK_BYTES = 4096;
/** Matches no file, so the entry is examined again by the next call. */
const NO_FINGERPRINT = 0;
const tryStat = (path) => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
/**
 * Changes with any write, since no program can set ctime. The irrational weights keep a change in one field from
 * cancelling a change in another.
 */
const computeFingerprint = ({ ctimeMs, mtimeMs, ino, size }) => ctimeMs + mtimeMs + (ino % 2 ** 24) * Math.PI + size * Math.E;
/** Uses a junction for a directory, which needs no privilege on Windows. Other systems ignore the type. */
function createSymlink(target, path) {
    (0,external_node_fs_.symlinkSync)(target, path, (0,external_node_fs_.statSync)(target, { throwIfNoEntry: false })?.isFile() ? 'file' : 'junction');
}
/** Removes the file, symlink or directory at `path`, if there is one. */
function removePath(path) {
    const stats = tryStat(path);
    if (stats?.isDirectory())
        (0,temp_directory/* removeTempDirectory */.Kn)(path);
    else if (stats)
        (0,external_node_fs_.unlinkSync)(path);
}
/** Gives `target` the mtime of its source, so that a later write shows even where timestamps are in whole seconds. */
function finishCopy(target, { atimeMs, mtimeMs }) {
    (0,external_node_fs_.utimesSync)(target, atimeMs / 1000, mtimeMs / 1000);
    return computeFingerprint((0,external_node_fs_.lstatSync)(target));
}
/** Updates one mirror of `sourceRoot`. Files are cloned where the file system has copy-on-write. */
class MirrorWriter {
    sourceRoot;
    options;
    hasNewCopies = false;
    #startMs = Date.now();
    #writeCount = 0;
    constructor(sourceRoot, options) {
        this.sourceRoot = sourceRoot;
        this.options = options;
    }
    /** Makes `target` a mirror of `source`, and updates `entry`. `target` exists only if `entry.target` is set. */
    mirrorDirectory(source, target, stats, entry) {
        const previous = entry.children ?? [];
        const isNew = entry.target === undefined;
        if (isNew)
            (0,external_node_fs_.mkdirSync)(target);
        let children = previous;
        let isModified = isNew || entry.target === NO_FINGERPRINT;
        if (entry.source !== computeFingerprint(stats) || !entry.children) {
            const removed = new Map(previous.map((child) => [child.name, child]));
            children = (0,external_node_fs_.readdirSync)(source).map((name) => removed.get(name) ?? { name, source: NO_FINGERPRINT });
            for (const { name } of children)
                removed.delete(name);
            for (const name of removed.keys())
                removePath(target + external_node_path_.sep + name);
            isModified = true;
        }
        const selectAction = this.options.selectAction(source);
        const skipsCopiedFiles = this.options.isSourceVerified && selectAction === 'copy';
        for (const child of children) {
            if (isNew && child.target !== undefined)
                delete child.target;
            if (skipsCopiedFiles && !child.children && child.target !== undefined && child.source !== NO_FINGERPRINT)
                continue;
            const writeCount = this.#writeCount;
            this.#mirrorEntry(source + external_node_path_.sep + child.name, target + external_node_path_.sep + child.name, child, selectAction);
            isModified ||= writeCount !== this.#writeCount;
        }
        entry.children = children;
        entry.source = this.#computeSourceFingerprint(stats);
        if (isModified)
            entry.target = finishCopy(target, stats);
    }
    #computeSourceFingerprint(stats) {
        // A write within the file system's timestamp resolution could leave the fingerprint unchanged.
        const resolutionMs = stats.ctimeMs % 1000 === 0 ? 2000 : 20;
        return this.#startMs - stats.ctimeMs < resolutionMs ? NO_FINGERPRINT : computeFingerprint(stats);
    }
    #mirrorEntry(from, to, entry, selectAction) {
        const stats = tryStat(from);
        const action = !stats ? 'skip' : typeof selectAction === 'string' ? selectAction : selectAction(entry.name, stats);
        const isDirectory = action !== 'skip' && stats?.isDirectory();
        const isCurrent = isDirectory
            ? entry.children !== undefined
            : stats && action !== 'skip' && entry.source === computeFingerprint(stats);
        if (entry.target !== undefined && !isCurrent) {
            removePath(to);
            delete entry.target;
            this.#writeCount += 1;
        }
        if (!isDirectory && entry.children)
            delete entry.children;
        if (!stats || action === 'skip')
            return;
        if (entry.target === undefined)
            this.#writeCount += 1;
        if (isDirectory)
            this.mirrorDirectory(from, to, stats, entry);
        else if (entry.target === undefined) {
            entry.source = this.#computeSourceFingerprint(stats);
            const fingerprint = this.#copyEntry(from, to, stats, action);
            if (fingerprint === null)
                return;
            entry.target = fingerprint;
            this.hasNewCopies = true;
        }
    }
    /** Returns the fingerprint of the copy, or null if no other checkout may reuse it. */
    #copyEntry(from, to, stats, action) {
        const isEnv = (0,env_files/* isEnvFile */.qb)(from.slice(from.lastIndexOf(external_node_path_.sep) + 1));
        if (isEnv && !this.options.shouldCopyEnvFiles)
            return null;
        if (stats.isSymbolicLink()) {
            const linkTarget = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(from), (0,external_node_fs_.readlinkSync)(from));
            if (process.platform === 'win32' || !(0,installed_paths/* isWithin */.UO)(linkTarget, this.sourceRoot)) {
                this.options.createExternalLink(linkTarget, to);
                return null;
            }
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.relative)((0,external_node_path_.dirname)(from), linkTarget) || '.', to);
            return computeFingerprint((0,external_node_fs_.lstatSync)(to));
        }
        if (!stats.isFile())
            return null;
        const bytes = action === 'rewrite' && stats.size <= MAX_SCRIPT_BYTES ? (0,external_node_fs_.readFileSync)(from) : null;
        if (bytes && (0,external_node_buffer_.isUtf8)(bytes)) {
            (0,external_node_fs_.writeFileSync)(to, this.options.relocateText(bytes.toString()), { mode: stats.mode });
            return null;
        }
        (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
        return isEnv ? null : finishCopy(to, stats);
    }
}
/**
 * Makes `target` a copy of `source`, and updates `manifest`. If `target` exists, it must be as `pruneMirror` left it,
 * and only the entries that are missing or whose source changed are copied. Returns whether `manifest` has a new file.
 */
function mirrorDirectory(source, target, manifest, options) {
    const writer = new MirrorWriter(source, options);
    writer.mirrorDirectory(source, target, (0,external_node_fs_.statSync)(source), manifest);
    return writer.hasNewCopies;
}
/** Removes from the mirror at `path` all that `entry` does not record as an intact copy. Returns the remaining size. */
function pruneMirror(path, entry, size = { entryCount: 0, byteCount: 0 }) {
    const stats = tryStat(path);
    const isIntact = stats !== undefined && entry.target === computeFingerprint(stats);
    if (!stats || !(entry.children ? stats.isDirectory() : isIntact)) {
        removePath(path);
        delete entry.target;
        return size;
    }
    size.entryCount += 1;
    size.byteCount += Math.ceil(stats.size / BLOCK_BYTES) * BLOCK_BYTES;
    if (!entry.children)
        return size;
    const copies = entry.children.filter(({ target }) => target !== undefined);
    if (!isIntact || copies.length < entry.children.length) {
        (0,external_node_fs_.chmodSync)(path, 0o755);
        const names = new Set(copies.map(({ name }) => name));
        for (const name of (0,external_node_fs_.readdirSync)(path, 'buffer'))
            if (!(0,external_node_buffer_.isUtf8)(name))
                (0,external_node_fs_.unlinkSync)(Buffer.concat([Buffer.from(path + external_node_path_.sep), name]));
            else if (!names.has(name.toString()))
                removePath(path + external_node_path_.sep + name.toString());
        entry.target = NO_FINGERPRINT;
    }
    for (const child of copies)
        pruneMirror(path + external_node_path_.sep + child.name, child, size);
    return size;
}

;// CONCATENATED MODULE: ./build/workspace/installed/copier.js






const PACKAGE_MANIFESTS = ['package.json', 'composer.json', '__init__.py'];
const selectLinkTargetAction = (directory) => (name) => {
    if (name === '.git')
        return 'skip';
    return (0,external_node_path_.basename)(directory) === '.bin' ? 'rewrite' : 'copy';
};
const isPackageDirectory = (path) => path.split(external_node_path_.sep).includes('node_modules') || PACKAGE_MANIFESTS.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name)));
/** Makes one checkout's private copies of the user's files. Disposal moves them to the cache. */
class DependencyCopier {
    options;
    #mirrors = [];
    /** Maps the real path of each copied link target to its copy. */
    #linkTargets = new Map();
    constructor(options) {
        this.options = options;
    }
    /** Copies the directory at the real path `source` to `target`, whose existing entries take precedence. */
    copyDirectory(source, target, relocation, selectAction) {
        const { cache, tempDirectory, shouldCopyEnvFiles } = this.options;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
        const existing = (0,external_node_fs_.existsSync)(target) ? (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'existing-')), 'tree') : null;
        if (existing)
            (0,external_node_fs_.renameSync)(target, existing);
        const cached = cache.takeMirror(source, target);
        const manifest = cached?.manifest ?? { name: '', source: 0 };
        const hasNewCopies = mirrorDirectory(source, target, manifest, {
            selectAction,
            shouldCopyEnvFiles,
            isSourceVerified: cached?.isSourceVerified ?? false,
            relocateText: (text) => relocation.relocateText(text),
            createExternalLink: (linkTarget, path) => {
                const relocated = ((0,installed_paths/* isWithin */.UO)(linkTarget, source) ? (0,external_node_path_.join)(target, (0,external_node_path_.relative)(source, linkTarget)) : null) ??
                    relocation.relocatePath(linkTarget) ??
                    relocation.relocateRealPath(linkTarget) ??
                    this.#selectLinkTarget(linkTarget, relocation);
                // Package managers compare link targets as text, and expect relative ones.
                const isInside = [relocated, path].every((end) => (0,installed_paths/* isWithin */.UO)(end, relocation.checkoutRoot));
                if (isInside && process.platform !== 'win32')
                    (0,external_node_fs_.symlinkSync)((0,external_node_path_.relative)((0,external_node_path_.dirname)(path), relocated) || '.', path);
                else
                    createSymlink(relocated, path);
            },
        });
        this.#mirrors.push({
            source,
            target: (0,installed_paths/* resolveRealPath */.Sc)(target),
            manifest,
            validSlot: hasNewCopies ? undefined : cached?.slot,
        });
        if (!existing)
            return;
        for (const name of (0,external_node_fs_.readdirSync)(existing)) {
            removePath((0,external_node_path_.join)(target, name));
            (0,external_node_fs_.renameSync)((0,external_node_path_.join)(existing, name), (0,external_node_path_.join)(target, name));
        }
    }
    /** Returns a private copy of the real path `source`. If `source` does not exist, neither does the returned path. */
    copyLinkTarget(source, relocation) {
        const known = this.#linkTargets.get(source);
        if (known !== undefined)
            return known;
        const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.options.tempDirectory, 'linked-'));
        const toPrivatePath = (path) => (0,external_node_path_.join)(root, (0,external_node_path_.relative)((0,external_node_path_.parse)(path).root, path));
        const target = toPrivatePath(source);
        this.#linkTargets.set(source, target);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
        const stats = (0,external_node_fs_.statSync)(source, { throwIfNoEntry: false });
        if (stats?.isFile() && (this.options.shouldCopyEnvFiles || !(0,env_files/* isEnvFile */.qb)((0,external_node_path_.basename)(source))))
            (0,external_node_fs_.copyFileSync)(source, target, external_node_fs_.constants.COPYFILE_FICLONE);
        if (!stats?.isDirectory())
            return target;
        this.copyDirectory(source, target, relocation.withMappings([[source, target]]), selectLinkTargetAction);
        // Node resolves a package's imports from the `node_modules` directories above its real path.
        for (const directory of (0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, 'package.json')) ? (0,installed_paths/* listAncestors */.vl)(source) : []) {
            const path = (0,external_node_path_.join)(directory, 'node_modules');
            if (!(0,external_node_fs_.existsSync)(path) || (0,external_node_fs_.existsSync)(toPrivatePath(path)))
                continue;
            const copy = relocation.relocateRealPath(path) ?? this.copyLinkTarget((0,installed_paths/* resolveRealPath */.Sc)(path), relocation);
            createSymlink(copy, toPrivatePath(path));
        }
        return target;
    }
    [Symbol.dispose]() {
        for (const { source, target, manifest, validSlot } of this.#mirrors.splice(0))
            // A trial may have replaced `target` or one of its ancestors with a symlink to other files.
            if ((0,installed_paths/* resolveRealPath */.Sc)(target) === target)
                this.options.cache.storeMirror(source, target, manifest, validSlot);
    }
    /** Copies packages, and data in a work tree. Keeps links to programs, such as a venv's interpreter. */
    #selectLinkTarget(linkTarget, relocation) {
        const source = (0,installed_paths/* resolveRealPath */.Sc)(linkTarget);
        const stats = (0,external_node_fs_.statSync)(source, { throwIfNoEntry: false });
        if (stats && !stats.isDirectory())
            return stats.isFile() && !(stats.mode & 0o100) ? this.copyLinkTarget(source, relocation) : linkTarget;
        if ((0,installed_paths/* isWithin */.UO)(relocation.checkoutRoot, source))
            return linkTarget;
        if (!relocation.isInWorkTree(source) && !isPackageDirectory(source))
            return linkTarget;
        // A package in a global store finds its dependencies beside it.
        const store = (0,installed_paths/* listAncestors */.vl)(source).find((directory) => (0,external_node_path_.basename)(directory) === 'node_modules');
        const isInStore = store !== undefined && (0,external_node_path_.basename)((0,external_node_path_.dirname)(store)) !== 'lib';
        return isInStore
            ? (0,external_node_path_.join)(this.copyLinkTarget(store, relocation), (0,external_node_path_.relative)(store, source))
            : this.copyLinkTarget(source, relocation);
    }
}

;// CONCATENATED MODULE: ./build/workspace/installed/mirror-cache.js





const MAX_BYTES = 10 * 1024 ** 3;
const MAX_FILE_SYSTEM_SHARE = 0.25;
const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;
/** A mirror below both limits is copied again about as fast as it is verified. */
const MIN_ENTRY_COUNT = 500;
const MIN_BYTES = 16 * 1024 ** 2;
/** Part of each key, so that no version reads another's manifest. */
const FORMAT_VERSION = 1;
/** The mirrors that this process stored, by slot name. They are already pruned. */
const storedMirrors = new Map();
const computeKey = (source) => (0,external_node_crypto_.createHash)('sha256').update(`${FORMAT_VERSION}\0${source}`).digest('hex').slice(0, 32);
/**
 * Keeps mirrors of dependency directories between trials and runs. A trial takes a mirror out with one atomic rename
 * and owns it until it stores it again, so concurrent runs need no lock and a killed run leaves no invalid entry.
 * A cache failure only costs a new copy, so no method throws.
 */
class MirrorCache {
    tempDirectory;
    maxBytes;
    #directory;
    /** `parent` must be on the file system of `tempDirectory`, which receives the slots that are being changed. */
    constructor(parent, tempDirectory, maxBytes = MAX_BYTES) {
        this.tempDirectory = tempDirectory;
        this.maxBytes = maxBytes;
        this.#directory = (0,external_node_path_.join)(parent, `replay-dependencies-${process.getuid?.() ?? 'user'}`);
    }
    /** Moves a mirror of `source` to `target`, and describes it. Returns null if there is none. */
    takeMirror(source, target) {
        const key = computeKey(source);
        for (const { name } of this.#listSlots().filter((slot) => slot.key === key)) {
            try {
                const slot = this.#takeSlot(name);
                const stored = storedMirrors.get(name);
                storedMirrors.delete(name);
                const manifest = stored?.manifest ?? JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(slot, 'manifest.json'), 'utf8'));
                // Temporary file cleaners delete single files.
                if (!stored)
                    pruneMirror((0,external_node_path_.join)(slot, 'tree'), manifest);
                (0,external_node_fs_.renameSync)((0,external_node_path_.join)(slot, 'tree'), target);
                return { manifest, slot, isSourceVerified: stored?.tempDirectory === this.tempDirectory };
            }
            catch {
                // Another run took the slot first, or it is damaged.
            }
        }
        return null;
    }
    /**
     * Moves the mirror at `target` into the cache, without the files that a trial wrote and without `.env` files.
     * @param validSlot The slot that it was taken from, if the manifest there needs no update.
     */
    storeMirror(source, target, manifest, validSlot) {
        try {
            const { entryCount, byteCount } = pruneMirror(target, manifest);
            if (entryCount < MIN_ENTRY_COUNT && byteCount < MIN_BYTES)
                return;
            const { blocks, bsize } = (0,external_node_fs_.statfsSync)(this.tempDirectory);
            const maxBytes = Math.min(this.maxBytes, blocks * bsize * MAX_FILE_SYSTEM_SHARE);
            if (byteCount > maxBytes)
                return;
            (0,external_node_fs_.mkdirSync)(this.#directory, { recursive: true, mode: 0o700 });
            if (!this.#isPrivate())
                return;
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#directory, '.gitignore'), '*\n');
            const slot = validSlot ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.tempDirectory, 'slot-'));
            (0,external_node_fs_.renameSync)(target, (0,external_node_path_.join)(slot, 'tree'));
            if (!validSlot)
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(slot, 'manifest.json'), JSON.stringify(manifest));
            const name = [computeKey(source), Date.now(), byteCount, (0,external_node_crypto_.randomUUID)()].join('_');
            (0,external_node_fs_.renameSync)(slot, (0,external_node_path_.join)(this.#directory, name));
            storedMirrors.set(name, { manifest, tempDirectory: this.tempDirectory });
            this.#evictSlots(maxBytes);
        }
        catch {
            // The mirror is deleted with `tempDirectory`.
        }
    }
    /** In a shared temporary directory, another user could have created the cache and put code into it. */
    #isPrivate() {
        const stats = (0,external_node_fs_.lstatSync)(this.#directory, { throwIfNoEntry: false });
        if (!stats?.isDirectory())
            return false;
        return !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
    }
    /** Lists the slots, most recently stored first. */
    #listSlots() {
        return (this.#isPrivate() ? (0,installed_paths/* tryReadDirectory */.rH)(this.#directory) : [])
            .filter((entry) => entry.isDirectory())
            .map(({ name }) => {
            const [key = '', storedMs, byteCount] = name.split('_');
            return { name, key, storedMs: Number(storedMs) || 0, byteCount: Number(byteCount) || 0 };
        })
            .toSorted((a, b) => b.storedMs - a.storedMs);
    }
    #takeSlot(name) {
        const path = (0,external_node_path_.join)(this.tempDirectory, name);
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)(this.#directory, name), path);
        return path;
    }
    #evictSlots(maxBytes) {
        let totalBytes = 0;
        for (const { name, storedMs, byteCount } of this.#listSlots()) {
            totalBytes += byteCount;
            if (totalBytes <= maxBytes && Date.now() - storedMs <= MAX_AGE_MS)
                continue;
            try {
                removePath(this.#takeSlot(name));
            }
            catch {
                // Another run took the slot first.
            }
        }
    }
}

// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/workspace/installed/node-modules.js
var node_modules = __webpack_require__(4711);
// EXTERNAL MODULE: ./build/workspace/installed/python.js + 1 modules
var installed_python = __webpack_require__(1773);
// EXTERNAL MODULE: ./build/workspace/command-paths.js
var command_paths = __webpack_require__(4202);
// EXTERNAL MODULE: ./build/workspace/installed/python-escape.js
var python_escape = __webpack_require__(589);
;// CONCATENATED MODULE: ./build/workspace/redirect.js











/** Code is loaded from these, so their entries are relocated even if the target does not exist yet. */
const SEARCH_PATH = /^(PATH|PYTHONPATH|NODE_PATH|RUBYLIB|PERL5?LIB|CLASSPATH|(DY)?LD_LIBRARY_PATH)$/i;
const EXCLUDED_VARIABLE = /^(HOME|PWD|TMPDIR|TEMP|TMP|SHELL|_)$/;
/** For a PATH or NODE_PATH `directory` with symlinks into the work tree (`npm link`), creates one to search first. */
function createShadowDirectory(variable, directory, relocation, tempDirectory) {
    const isPath = variable === 'PATH';
    if (!isPath && variable !== 'NODE_PATH')
        return [];
    const entries = isPath
        ? (0,installed_paths/* tryReadDirectory */.rH)(directory).map((entry) => ({ name: entry.name, isLink: entry.isSymbolicLink() }))
        : (0,node_modules/* listPackages */.Ad)(directory);
    const relocatedLinks = entries.flatMap(({ name, isLink }) => {
        const relocated = isLink ? relocation.relocateRealPath((0,external_node_path_.join)(directory, name)) : null;
        return relocated === null ? [] : [{ name, moved: relocated }];
    });
    if (relocatedLinks.length === 0)
        return [];
    const shadow = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'links-'));
    for (const { name, moved: relocated } of relocatedLinks) {
        const path = (0,external_node_path_.join)(shadow, name);
        // Use a wrapper script: PATH lookup would skip a dangling symlink, and find the caller's copy.
        if (isPath)
            (0,external_node_fs_.writeFileSync)(path, `#!/bin/sh\nexec '${relocated.replaceAll("'", "'\\''")}' "$@"\n`, { mode: 0o755 });
        else if ((0,external_node_fs_.existsSync)(path))
            continue;
        else {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            createSymlink(relocated, path);
        }
    }
    return [shadow];
}
function relocateVariables({ env, tempDirectory, keepUntrackedPathEntries }, relocation) {
    // The real path of a venv's `bin/python` is outside the venv.
    const relocateProgram = (path) => {
        const directory = (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)) === 'bin' ? relocation.relocateRealPath((0,external_node_path_.dirname)(path)) : null;
        return directory && (0,external_node_path_.join)(directory, (0,external_node_path_.basename)(path));
    };
    const relocateEntry = (name, entry) => {
        if (!(0,external_node_path_.isAbsolute)(entry) || EXCLUDED_VARIABLE.test(name))
            return [entry];
        const relocated = relocation.relocateRealPath(entry) ?? relocateProgram(entry);
        if (relocated === null)
            return [...createShadowDirectory(name, entry, relocation, tempDirectory), entry];
        if (keepUntrackedPathEntries && name === 'PATH' && !(0,external_node_fs_.existsSync)(relocated))
            return [relocated, entry];
        return [SEARCH_PATH.test(name) || (0,external_node_fs_.existsSync)(relocated) ? relocated : entry];
    };
    const changed = {};
    for (const [name, value] of Object.entries(env)) {
        const entries = value.split(external_node_path_.delimiter).flatMap((entry) => relocateEntry(name, entry));
        if (entries.join(external_node_path_.delimiter) !== value)
            changed[name] = entries.join(external_node_path_.delimiter);
    }
    return changed;
}
/** Removes the committed symlink at `path` from the checkout, and hides that change from `git status`. */
async function removeCommittedSymlink({ git, checkoutRoot }, path) {
    await git
        .with({ cwd: (0,external_node_path_.join)(checkoutRoot, (0,external_node_path_.dirname)(path)) })
        .tryReadText(['update-index', '--skip-worktree', '--', (0,external_node_path_.basename)(path)]);
    (0,external_node_fs_.unlinkSync)((0,external_node_path_.join)(checkoutRoot, path));
}
/**
 * Points each committed symlink to a work tree's untracked files at a private copy. Returns an error message for a
 * symlink to committed files.
 */
async function redirectCommittedSymlinks(options, relocation) {
    const { checkoutRoot, directories, copier } = options;
    const links = directories.flatMap(({ path, entries }) => entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => (0,external_node_path_.join)(path, name)));
    for (const path of links) {
        const link = (0,external_node_path_.join)(checkoutRoot, path);
        if (!(0,external_node_fs_.lstatSync)(link).isSymbolicLink())
            continue;
        const linkTarget = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), (0,external_node_fs_.readlinkSync)(link));
        const target = (0,installed_paths/* resolveRealPath */.Sc)(linkTarget);
        if ((0,installed_paths/* isWithin */.UO)(linkTarget, checkoutRoot) || !relocation.isInWorkTree(target))
            continue;
        const relocated = relocation.relocatePath(target);
        if (relocated !== null && (0,external_node_fs_.existsSync)(relocated) && (0,installed_paths/* resolveRealPath */.Sc)(relocated) !== target)
            return `The link ${(0,format/* quoteText */.ol)(path)} leads out of the checkout, to ${(0,format/* quoteText */.ol)(target)}. Commit it as a relative link.`;
        await removeCommittedSymlink(options, path);
        createSymlink(copier.copyLinkTarget(target, relocation), link);
    }
    return null;
}
/** Returns an error message if Node could load a project package from `node_modules` above the checkout. */
function checkAncestorPackages({ checkoutRoot }, relocation) {
    for (const directory of (0,installed_paths/* listAncestors */.vl)(checkoutRoot).filter((path) => relocation.isInWorkTree(path))) {
        const projectPackage = (0,node_modules/* listPackages */.Ad)((0,external_node_path_.join)(directory, 'node_modules')).find(({ name, path, isLink }) => isLink && relocation.relocateRealPath(path) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkoutRoot, 'node_modules', name)));
        if (projectPackage)
            return `The checkout lies inside ${(0,format/* quoteText */.ol)(directory)}, so Node would load ${(0,format/* quoteText */.ol)(projectPackage.name)} from there. Set TMPDIR to a directory outside it.`;
    }
    return null;
}
/** Returns an error message if `command` or its `scripts` name code in a work tree other than the caller's. */
function checkCommandPaths(options, command, scripts, env) {
    const { directories, workingDirectory = '.' } = options;
    const root = (0,installed_paths/* resolveRealPath */.Sc)(options.sourceRoot);
    const isProjectPath = (target) => directories.some(({ path, entries }) => path === target || entries.some(({ name }) => (0,external_node_path_.join)(path, name) === target));
    const relocation = installed_relocation/* Relocation */.b2.create(root, root, options.tempDirectory);
    const directory = (0,external_node_path_.join)(root, workingDirectory);
    const foreign = (0,command_paths/* listForeignCommandPaths */.M)({ command, scripts, directory, env, relocation, isProjectPath }).find(({ canRedirect }) => !canRedirect);
    if (!foreign)
        return null;
    return (`The command names ${(0,format/* quoteText */.ol)(foreign.name)}, which loads ${(0,format/* quoteText */.ol)(foreign.path)} from another work tree. ` +
        'Name project files by their relative path in this work tree, and a shared Python environment by its absolute path.');
}
/**
 * Points variables, Python installs and committed symlinks at `checkoutRoot`. Call it before the change detector starts.
 * @param copies When dependencies are reused: the directories that were copied, and the venvs that are still to copy.
 */
async function redirectToCheckout(options, copies) {
    const { sourceRoot, checkoutRoot, directories, env, tempDirectory } = options;
    const { packages = [], venvs = [] } = copies ?? {};
    const relocation = installed_relocation/* Relocation */.b2.create(sourceRoot, checkoutRoot, tempDirectory);
    const hasPython = directories.some(({ entries }) => entries.some(({ name }) => name.endsWith('.py')));
    const python = hasPython || venvs.length > 0
        ? await (0,installed_python/* redirectPython */.R)({ ...options, relocation, venvs, shouldCopyActiveVenv: !!copies })
        : null;
    const changed = relocateVariables(options, relocation.withMappings([...packages, ...(python?.venvMirrors ?? [])]));
    const redirected = [...(python?.redirected ?? []), ...Object.keys(changed).filter((name) => SEARCH_PATH.test(name))];
    if (python)
        changed['PYTHONPATH'] = [python.hookDirectory, changed['PYTHONPATH'] ?? env['PYTHONPATH']]
            .filter(Boolean)
            .join(external_node_path_.delimiter);
    if (python?.userBase)
        changed['PYTHONUSERBASE'] = python.userBase;
    const buildProblem = options.hasSetup ? null : python?.problem;
    const problem = buildProblem ?? (await redirectCommittedSymlinks(options, relocation)) ?? checkAncestorPackages(options, relocation);
    const checkCommand = (command) => {
        const scripts = (0,command_scripts/* readCommandScripts */.Cv)(command, checkoutRoot, directories);
        const commandEnv = { ...env, ...changed, PWD: checkoutRoot };
        return (checkCommandPaths(options, command, scripts, commandEnv) ??
            (python && (0,python_escape/* checkPythonEscape */.u)(scripts, commandEnv, python.escapeOptions)));
    };
    return { env: changed, redirected, problem, checkCommand };
}

;// CONCATENATED MODULE: ./build/workspace/ignored-paths.js

/** Lists the git-ignored paths of the work tree at `git.cwd`. `args` are further arguments of `git ls-files`. */
const listIgnoredPaths = async (git, ...args) => (await git.readRecords(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', ...args])).map(change_detection_tracked/* toDisplayPath */.L5);

;// CONCATENATED MODULE: ./build/workspace/link-dependencies.js












/** `node_modules` and venvs are handled separately. */
const LAYOUTS = [
    { path: 'vendor', marker: 'composer/autoload_real.php' },
    { path: 'vendor/bundle', marker: '' },
    { path: '.bundle', marker: 'config' },
    { path: 'local', marker: 'lib/perl5' },
];
/** Prevents bytecode writes by an interpreter that the command names by path, and reinstallation by uv. */
const PYTHON_VARIABLES = { PYTHONDONTWRITEBYTECODE: '1', UV_NO_SYNC: '1' };
function findInstalled(sourceRoot, { path: directory, entries }) {
    const checkoutNames = new Set(entries.map(({ name }) => name));
    return (0,installed_paths/* tryReadDirectory */.rH)((0,external_node_path_.join)(sourceRoot, directory)).flatMap((entry) => {
        const path = (0,external_node_path_.join)(directory, entry.name);
        if ((0,env_files/* isEnvFile */.qb)(entry.name) && (0,external_node_fs_.statSync)((0,external_node_path_.join)(sourceRoot, path), { throwIfNoEntry: false })?.isFile())
            return checkoutNames.has(entry.name) ? [] : [{ path, kind: 'env' }];
        if (entry.isFile())
            return entry.name === '.pnp.cjs' && !checkoutNames.has(entry.name) ? [{ path, kind: 'pnp' }] : [];
        if (entry.name === 'node_modules')
            return [{ path, kind: 'node' }];
        const isInCheckout = checkoutNames.has(entry.name) && !entry.isSymbolicLink();
        if (!isInCheckout && (0,installed_python/* isVenv */.e)((0,external_node_path_.join)(sourceRoot, path)))
            return [{ path, kind: 'venv' }];
        return LAYOUTS.filter((layout) => layout.path.split('/')[0] === entry.name)
            .map((layout) => ({ path: (0,external_node_path_.join)(directory, layout.path), kind: layout }))
            .filter((found) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(sourceRoot, found.path, found.kind.marker)));
    });
}
/**
 * Finds `node_modules` in an ancestor directory, as for the nested work trees that coding agents create. If the work
 * tree has packages of its own, only an enclosing work tree's are added, one level above the checkout.
 */
function findAncestorNodeModules(sourceRoot, relocation) {
    const hasPackages = (directory) => (0,installed_paths/* tryReadDirectory */.rH)((0,external_node_path_.join)(directory, 'node_modules')).some(({ name }) => !name.startsWith('.'));
    const ancestor = (0,installed_paths/* listAncestors */.vl)(sourceRoot).find(hasPackages);
    if (ancestor === undefined)
        return [];
    const [source, isWorkTree] = [(0,external_node_path_.join)(ancestor, 'node_modules'), relocation.isInWorkTree(ancestor)];
    if (hasPackages(sourceRoot))
        return isWorkTree ? [{ path: (0,external_node_path_.join)('..', 'node_modules'), kind: 'node', source }] : [];
    return isWorkTree || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(sourceRoot, 'package.json'))
        ? [{ path: 'node_modules', kind: 'node', source }]
        : [];
}
/** Excludes directories with committed files other than `.gitignore`, `.gitkeep` and `.keep`. */
async function filterUntracked(git, found) {
    if (found.length === 0)
        return [];
    const literal = (0,change_detection_tracked/* bindRepository */.Ec)(git).with({ env: { GIT_LITERAL_PATHSPECS: '1' } });
    const tracked = (await literal.readRecords(['ls-files', '-z', '--', ...found.map(({ path }) => path)])).map(change_detection_tracked/* toDisplayPath */.L5);
    const contents = tracked.filter((path) => !/\/\.(gitignore|(git)?keep)$/.test(path)).map((path) => (0,external_node_path_.join)(path) + external_node_path_.sep);
    return found.filter(({ path }) => !contents.some((file) => file.startsWith(path + external_node_path_.sep)));
}
/** A `.env` file that git does not ignore is an uncommitted change, which the checkout must not get. */
async function listIgnoredEnvFiles(git, found) {
    const paths = found.filter(({ kind }) => kind === 'env').map(({ path }) => `:(literal)${path}`);
    return paths.length > 0 ? listIgnoredPaths((0,change_detection_tracked/* bindRepository */.Ec)(git), '--', ...paths) : [];
}
/** Returns whether `path` needs a copy. A committed symlink there is removed, unless it points into the checkout. */
async function prepareTarget(options, path) {
    const target = (0,external_node_path_.join)(options.checkoutRoot, path);
    if (!(0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false })?.isSymbolicLink())
        return true;
    if ((0,installed_paths/* isWithin */.UO)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(target), (0,external_node_fs_.readlinkSync)(target)), options.checkoutRoot))
        return false;
    await removeCommittedSymlink(options, path);
    return true;
}
/**
 * Copies the dependencies installed in `sourceRoot` into `checkoutRoot`, then calls `redirectToCheckout`. Call it
 * before the change detector starts.
 */
async function linkDependencies(options) {
    const { sourceRoot, checkoutRoot, tempDirectory, directories, copier } = options;
    const git = options.git.with({ cwd: sourceRoot });
    const createFailure = (reason) => ({
        env: {},
        linked: [],
        problem: `The dependencies in ${(0,format/* quoteText */.ol)(sourceRoot)} cannot be reused: ${reason}. Give a \`setup\` that installs them.`,
    });
    const baseRelocation = installed_relocation/* Relocation */.b2.create(sourceRoot, checkoutRoot, tempDirectory);
    const removeDuplicates = (dependencies) => [
        ...new Map(dependencies.map((dependency) => [dependency.path, dependency])).values(),
    ];
    const candidates = removeDuplicates(directories.flatMap((directory) => findInstalled(sourceRoot, directory)));
    const found = removeDuplicates([
        ...(await filterUntracked(git, candidates)),
        ...findAncestorNodeModules(sourceRoot, baseRelocation),
    ]);
    if (found.some(({ kind }) => kind === 'pnp'))
        return createFailure("Yarn's Plug'n'Play works in one directory only");
    try {
        const envFiles = copier.options.shouldCopyEnvFiles ? await listIgnoredEnvFiles(git, found) : [];
        for (const path of envFiles)
            (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(sourceRoot, path), (0,external_node_path_.join)(checkoutRoot, path));
        const copied = [];
        for (const dependency of found) {
            const { kind, path, source = (0,external_node_path_.join)(sourceRoot, path) } = dependency;
            if (kind !== 'env' && (0,external_node_fs_.existsSync)(source) && (await prepareTarget(options, path)))
                copied.push(dependency);
        }
        const listMappings = (isSelected) => copied
            .filter(({ kind }) => isSelected(kind))
            .map(({ path, source }) => [(0,installed_paths/* resolveRealPath */.Sc)(source ?? (0,external_node_path_.join)(sourceRoot, path)), (0,external_node_path_.join)(checkoutRoot, path)]);
        const packages = listMappings((kind) => kind !== 'venv');
        const venvs = listMappings((kind) => kind === 'venv');
        const relocation = baseRelocation.withMappings(packages);
        const nodeModules = listMappings((kind) => kind === 'node');
        if (nodeModules.length > 0)
            (0,node_modules/* mirrorNodeModules */.f6)(nodeModules, relocation, directories, copier);
        for (const [source, target] of listMappings((kind) => typeof kind === 'object'))
            copier.copyDirectory(source, target, relocation, (directory) => ['', 'bin'].includes((0,external_node_path_.relative)(source, directory)) ? 'rewrite' : 'copy');
        const result = await redirectToCheckout(options, { packages, venvs });
        const ignoreFiles = copied.map(({ path }) => (0,external_node_path_.join)(checkoutRoot, path, '.gitignore'));
        for (const path of ignoreFiles)
            if (!(0,external_node_fs_.existsSync)(path))
                (0,external_node_fs_.writeFileSync)(path, '*\n');
        const linked = [...copied.map(({ path }) => path.replaceAll(external_node_path_.sep, '/')), ...envFiles];
        return { ...result, env: venvs.length > 0 ? { ...result.env, ...PYTHON_VARIABLES } : result.env, linked };
    }
    catch (error) {
        if ((0,errors/* getErrorCode */.E2)(error) === undefined)
            throw error;
        return createFailure((0,errors/* getErrorMessage */.u1)(error));
    }
}

;// CONCATENATED MODULE: ./build/workspace/installed/generated.js



/** Installers generate these from git tags, independently of the code. */
const VERSION_FILE = /^_*(scm_)?version_*\.py$/;
/**
 * Copies the git-ignored version files that an editable install wrote into the checkout. Returns the paths of the other
 * ignored Python modules without copying them, since they may be built from different code.
 */
async function copyVersionFiles(git, checkoutRoot) {
    const modules = (await listIgnoredPaths(git, '--directory')).filter((path) => /\.(py|so|pyd)$/.test(path) &&
        (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkoutRoot, (0,external_node_path_.dirname)(path))) &&
        !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkoutRoot, path)));
    const versions = modules.filter((path) => VERSION_FILE.test((0,external_node_path_.basename)(path)));
    for (const path of versions)
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(git.cwd, path), (0,external_node_path_.join)(checkoutRoot, path));
    return modules.filter((path) => !versions.includes(path));
}
/** Returns the first of `modules` whose name occurs in `loadError`. */
function findMissingModule(loadError, modules) {
    const words = loadError.split(/\W+/);
    return modules.find((path) => words.includes((0,external_node_path_.basename)(path).replace(/\..*/, '')));
}

;// CONCATENATED MODULE: ./build/replay/prepare-environment.js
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












/**
 * Finds the work tree that the caller's environment may reference. For a remote repository, that is GITHUB_WORKSPACE,
 * or else the clone around the current directory if its origin is named `repositoryName`.
 */
async function findCallerWorkTree({ session }, repositoryName) {
    const source = await session.openSource();
    if (source.isLocal)
        return source.findWorkTree();
    const workspace = session.env['GITHUB_WORKSPACE'];
    if (workspace)
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, '.git')) ? workspace : null;
    const currentGit = session.createCheckoutGit(process.cwd());
    const root = await (0,local_source/* findWorkTreeRoot */.j)(currentGit).catch(() => null);
    const origin = root && ((await currentGit.tryReadText(['config', '--get', 'remote.origin.url'])) ?? root);
    return origin && (0,external_node_path_.basename)(origin, '.git') === repositoryName ? root : null;
}
async function linkOrRedirect(context, checkoutOptions) {
    const { session, options, policy } = context;
    const { env, runtime } = session;
    const dependencySourceRoot = options.local?.root ?? (options.workspace && (await (0,local_source/* findWorkTreeRoot */.j)(session.createCheckoutGit(options.workspace))));
    const sourceRoot = dependencySourceRoot ?? (await findCallerWorkTree(context, (0,external_node_path_.basename)(checkoutOptions.checkoutRoot)));
    if (sourceRoot === null)
        return { env: {}, problem: null };
    if (dependencySourceRoot && policy.setup === null) {
        const { linked, ...result } = await linkDependencies({ ...checkoutOptions, sourceRoot });
        if (linked.length > 0)
            runtime.live.announce(`reused from the work tree: ${linked.join(', ')}`);
        return { ...result, sourceRoot, isLinked: true };
    }
    const { redirected, ...result } = await redirectToCheckout({
        ...checkoutOptions,
        sourceRoot,
        hasSetup: policy.setup !== null,
        keepUntrackedPathEntries: 'GITHUB_WORKSPACE' in env,
    });
    if (redirected.length > 0)
        runtime.live.announce(`pointed at the checkout: ${redirected.join(', ')}`);
    return { ...result, sourceRoot };
}
/** Copies dependencies into the checkout at `root`, and returns an environment that loads only that checkout's code. */
async function prepareEnvironment(context, root, isSideTrial) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { session, options } = context;
        const { tempDirectory } = session;
        const throwIfProblem = (problem) => {
            if (problem)
                throw new model_fault/* InfrastructureError */.EN('replay_failed', problem);
        };
        const copier = new DependencyCopier({
            tempDirectory,
            cache: new MirrorCache(session.runtime.tempDir, tempDirectory),
            shouldCopyEnvFiles: options.local?.shouldCopyEnvFiles ?? true,
        });
        const cleanup = __addDisposableResource(env_1, new DisposableStack(), false);
        cleanup.use(copier);
        const checkoutOptions = { git: session.createCheckoutGit(root), env: session.env, directories: (0,installed_paths/* listDirectories */.Sk)(root) };
        const builds = await isolateConfiguredBuilds(checkoutOptions);
        // The claimed command must run somewhere, so only the runs that are added to it are refused.
        if (isSideTrial || options.local)
            throwIfProblem(builds.problem);
        const { workingDirectory } = options;
        const redirectOptions = { ...checkoutOptions, checkoutRoot: root, workingDirectory, tempDirectory, copier };
        const { sourceRoot, isLinked, ...redirection } = await linkOrRedirect(context, redirectOptions);
        throwIfProblem(redirection.problem);
        const env = { ...session.env, ...redirection.env, ...builds.env };
        // Scripts that use GITHUB_WORKSPACE must reach this checkout.
        if ('GITHUB_WORKSPACE' in env)
            env['GITHUB_WORKSPACE'] = root;
        // A workflow sets these variables to restore a build cache, which only its main trial uses.
        if (isSideTrial || options.local || !('GITHUB_WORKSPACE' in env))
            Object.assign(env, isolateBuildVariables(root, env));
        const isPython = 'PYTHONPATH' in redirection.env && context.policy.setup === null;
        const missingModules = sourceRoot && isPython ? await copyVersionFiles(context.session.createCheckoutGit(sourceRoot), root) : [];
        const resources = cleanup.move();
        return {
            env,
            missingModules,
            prepareCommand(command, runners) {
                throwIfProblem(redirection.checkCommand?.(command));
                if (sourceRoot && isLinked && [command, ...runners].some((text) => /\bcargo\b/.test(text)))
                    copyCargoDependencies({ ...redirectOptions, sourceRoot }, env);
            },
            releaseDependencies: () => resources.dispose(),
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

;// CONCATENATED MODULE: ./build/workspace/build-output.js



const build_output_MAX_COPIED_BYTES = 512 * 1024 * 1024;
/** Dependencies, and what test runs and tools leave behind. */
const NON_BUILD_PATH = /(^|\/)(node_modules|\.?venv|vendor|__pycache__|coverage|\.nyc_output|\.\w+_cache|[^/]*\.egg-info)(\/|$)|^\.coverage$/;
/** Hidden files are settings, secrets and caches. These hidden directories have generated code. */
const HIDDEN_PATH = /(^|\/)\.(?!(nuxt|svelte-kit|astro|react-router|generated)(\/|$))/;
/** Whether the uncommitted `path` may have been built from the project's code. */
const mayBeBuildOutput = (path) => !NON_BUILD_PATH.test(path);
/** Whether `path`, or anything below it, changed at or after `timeMs`. */
function hasChangedSince(path, timeMs) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    if (stats.ctimeMs >= timeMs)
        return true;
    return stats.isDirectory() && (0,external_node_fs_.readdirSync)(path).some((name) => hasChangedSince((0,external_node_path_.join)(path, name), timeMs));
}
/**
 * Copies the ignored build output of the work tree at `git.cwd` into `checkoutRoot`, up to `MAX_COPIED_BYTES`. Omits
 * each ignored path that changed at or after `maxChangeTimeMs`. Returns whether it copied anything.
 */
async function copyBuildOutput(git, checkoutRoot, maxChangeTimeMs) {
    let remainingBytes = build_output_MAX_COPIED_BYTES;
    const shouldCopy = (source) => {
        const stats = (0,external_node_fs_.lstatSync)(source);
        // A symbolic link could lead a test's write back into the work tree.
        return stats.isDirectory()
            ? !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, '.git'))
            : stats.isFile() && (remainingBytes -= stats.size) >= 0;
    };
    for (const path of await listIgnoredPaths(git, '--directory')) {
        const [source, target] = [(0,external_node_path_.join)(git.cwd, path), (0,external_node_path_.join)(checkoutRoot, path)];
        if (!mayBeBuildOutput(path) || HIDDEN_PATH.test(path) || (0,external_node_fs_.existsSync)(target) || remainingBytes < 0)
            continue;
        if (maxChangeTimeMs !== undefined && hasChangedSince(source, maxChangeTimeMs))
            continue;
        (0,external_node_fs_.cpSync)(source, target, { recursive: true, filter: shouldCopy, mode: external_node_fs_.constants.COPYFILE_FICLONE });
    }
    return remainingBytes < build_output_MAX_COPIED_BYTES;
}

// EXTERNAL MODULE: ./build/git/git.js + 1 modules
var git_git = __webpack_require__(4433);
// EXTERNAL MODULE: ./build/git/temporary-object-store.js
var temporary_object_store = __webpack_require__(6054);
// EXTERNAL MODULE: ./build/git/source.js
var source = __webpack_require__(5762);
// EXTERNAL MODULE: ./build/workspace/change-detection/snapshot.js
var snapshot = __webpack_require__(9009);
;// CONCATENATED MODULE: ./build/workspace/check-out.js







/** Only the commit's attributes may determine line endings, not the user's git config. */
const CONFIG = '[core]\n\tautocrlf = false\n\tlogAllRefUpdates = true\n\tsparseCheckout = false\n';
/** Creates a repository at `root` that shares the objects of `store`, checks out `sha`, and returns its Git. */
async function createWorkTree(git, store, sha, root) {
    await git.run(['init', '--quiet', '--template=', `--object-format=${sha.length === 64 ? 'sha256' : 'sha1'}`, root]);
    const gitDir = (0,external_node_path_.join)(root, '.git');
    for (const directory of ['hooks', 'info'])
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(gitDir, directory), { recursive: true });
    (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(gitDir, 'config'), CONFIG);
    (0,temporary_object_store/* shareObjects */.kt)(store.gitDir, gitDir);
    if (store.refs.length > 0)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'packed-refs'), (0,git_git/* encodeLines */.m3)(store.refs));
    const checkoutGit = git.with({ cwd: root });
    await checkoutGit.run(['config', 'remote.origin.url', store.origin]);
    const parallel = checkoutGit.withConfig([['checkout.workers', '0']]);
    await parallel.run(['checkout', '--quiet', '--force', '--detach', `${sha}^{commit}`], { isLongRunning: true });
    return checkoutGit;
}
/** With `core.fileMode=false`, a script can be executable in the work tree at `root` and not in any commit. */
async function copyExecuteBits(git, root) {
    if ((await git.with({ cwd: root }).tryReadText(['config', '--type=bool', 'core.fileMode'])) !== 'false')
        return;
    await git.run(['config', 'core.fileMode', 'false']);
    for (const path of await git.readRecords(['ls-files', '-z']))
        if ((0,snapshot/* statFile */.T1)(root, path).mode === '100755' && (0,snapshot/* statFile */.T1)(git.cwd, path).mode === '100644')
            (0,external_node_fs_.chmodSync)((0,change_detection_tracked/* toDiskPath */.el)(git.cwd, path), 0o755);
}
const isEmptyDirectory = (path) => !!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() && (0,external_node_fs_.readdirSync)(path).length === 0;
/** Makes `git submodule update --init` skip the submodule at the raw `path`. */
async function deactivateSubmodule(git, path) {
    for (const pathspec of ['.', `:(exclude,literal)${(0,change_detection_tracked/* toDisplayPath */.L5)(path)}`])
        await git.run(['config', '--add', 'submodule.active', pathspec]);
}
/**
 * Checks out each submodule whose pinned commit the work tree has, which includes unpushed commits and snapshots. A
 * submodule that is not initialized in the work tree stays uninitialized.
 */
async function checkOutLocalSubmodules(git, { root, snapshot }) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.cwd, '.gitmodules')))
        return;
    for (const record of await git.readRecords(['ls-files', '--stage', '-z'])) {
        const [, sha, path] = /^160000 (\w+) \d\t(.*)$/s.exec(record) ?? [];
        if (!sha || !path)
            continue;
        if (isEmptyDirectory((0,change_detection_tracked/* toDiskPath */.el)(root, path)))
            await deactivateSubmodule(git, path);
        if (!(0,external_node_fs_.existsSync)((0,change_detection_tracked/* toDiskPath */.el)(root, `${path}/.git`)))
            continue;
        const submodule = { root: (0,external_node_path_.join)(root, (0,change_detection_tracked/* toDisplayPath */.L5)(path)), snapshot: snapshot?.submodules.get(path) };
        const sourceGit = submodule.snapshot?.git ?? (0,change_detection_tracked/* bindRepository */.Ec)(git.with({ cwd: root }), path);
        const [commonDir, origin] = await Promise.all([
            sourceGit.readText(['rev-parse', '--git-common-dir']),
            sourceGit.tryReadText(['config', 'remote.origin.url']),
        ]);
        if (!(await sourceGit.tryRun(['cat-file', '-e', sha])).ok)
            continue;
        const store = {
            gitDir: submodule.snapshot?.objectStore.path ?? (0,external_node_path_.resolve)(submodule.root, commonDir),
            refs: await sourceGit.readLines(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']),
            origin: (0,source/* stripCredentials */.PH)(origin ?? submodule.root),
        };
        await completeFromWorkTree(await createWorkTree(git, store, sha, (0,external_node_path_.join)(git.cwd, (0,change_detection_tracked/* toDisplayPath */.L5)(path))), submodule);
    }
}
async function completeFromWorkTree(git, workTree) {
    await copyExecuteBits(git, workTree.root);
    await checkOutLocalSubmodules(git, workTree);
}
async function fetchSubmodulesAndLfs(git, source, origin, { submodules, lfs }) {
    if (submodules) {
        // Allow local submodule paths only if the superproject is local too.
        const isLocal = source.isLocal || origin.startsWith('file:');
        const update = ['submodule', 'update', '--init', '--recursive', '--progress', ...(isLocal ? [] : ['--depth=1'])];
        await source.withRemoteAccess(isLocal ? git.withConfig([['protocol.file.allow', 'always']]) : git).run(update);
    }
    if (!lfs)
        return;
    await git.run(['lfs', 'install', '--local', '--skip-repo']);
    await source.withRemoteAccess(git).run(['lfs', 'pull']);
    if (!submodules)
        return;
    await source
        .withRemoteAccess(git)
        .run(['submodule', 'foreach', '--recursive', 'git lfs install --local --skip-repo && git lfs pull']);
}
/** Checks commit `sha` out into a new directory inside `parent`, and returns its path. */
async function checkOutCommit(baseGit, source, sha, parent, options) {
    const store = await source.fetchCommit(sha, options.history);
    const root = (0,external_node_path_.join)(parent, store.name);
    const git = await createWorkTree(baseGit, store, sha, root);
    await options.modifyWorkTree?.(git);
    if (options.workTree)
        await completeFromWorkTree(git, options.workTree);
    await fetchSubmodulesAndLfs(git.withConfig([['core.autocrlf', 'false']]), source, store.origin, options);
    return root;
}

// EXTERNAL MODULE: ./build/workspace/foreign-source.js
var foreign_source = __webpack_require__(1306);
;// CONCATENATED MODULE: ./build/workspace/overlay.js
/**
 * Gives a checkout the files of `commit`, with `files` written or deleted, and returns the id of that tree.
 * Git writes them, so no symlink can redirect a write outside the checkout.
 */
async function applyOverlay(git, commit, files) {
    const entries = [];
    for (const { raw, blob } of files) {
        const stored = blob && 'content' in blob
            ? {
                mode: '100644',
                id: await git.readText(['hash-object', '-w', '--stdin'], { input: Buffer.from(blob.content) }),
            }
            : (blob ?? { mode: '0', id: '0'.repeat(commit.length) });
        entries.push(`${stored.mode} ${stored.id}\t${raw}\0`);
    }
    const tempIndexGit = git.with({ env: { GIT_INDEX_FILE: '.git/overlay-index' } });
    await tempIndexGit.run(['read-tree', commit]);
    await tempIndexGit.run(['update-index', '-z', '--index-info'], { input: Buffer.from(entries.join(''), 'latin1') });
    const tree = await tempIndexGit.readText(['write-tree']);
    await git.run(['read-tree', '-u', '--reset', tree], { isLongRunning: true });
    return tree;
}

// EXTERNAL MODULE: ./build/workspace/change-detection/change-detector.js + 2 modules
var change_detector = __webpack_require__(8058);
;// CONCATENATED MODULE: ./build/replay/checkout.js

















/** A work tree with its change detector and processes. Runs `setup` once, and can serve several trials. */
class Checkout {
    context;
    isFresh;
    root;
    changeDetector;
    env;
    missingModules;
    dependencies;
    #setupResult;
    #shellResults = [];
    constructor(context, isFresh, root, changeDetector, env, missingModules = [], dependencies) {
        this.context = context;
        this.isFresh = isFresh;
        this.root = root;
        this.changeDetector = changeDetector;
        this.env = env;
        this.missingModules = missingModules;
        this.dependencies = dependencies;
    }
    /** Wraps the user's work tree. `dirty` lists the files that differ from its commit. */
    static async openInPlace(context, workspace) {
        const { session, options } = context;
        if (options.local?.changeDetector) {
            // Bytecode would pollute the user's directories, and stays stale after an edit in the same second.
            const env = { PYTHONDONTWRITEBYTECODE: '1', ...session.env };
            return {
                checkout: new Checkout(context, false, workspace, options.local.changeDetector, env),
                dirty: (0,truncated_list/* truncateList */.Xs)([]),
            };
        }
        const root = await (0,local_source/* findWorkTreeRoot */.j)(session.createCheckoutGit(workspace));
        const { changeDetector, dirty, sparseExcluded } = await change_detector/* TreeChangeDetector */.V.startInPlace(session.createCheckoutGit(root), session.tempDirectory);
        if (sparseExcluded.count > 0 && dirty.count === 0) {
            const remedy = 'Drop `in-place` for a checkout of the whole commit, or run `git sparse-checkout disable`.';
            throw new model_fault/* InfrastructureError */.EN('replay_failed', `The workspace is a sparse checkout, without ${(0,format/* formatList */.ki)(sparseExcluded)}. ${remedy}`);
        }
        return { checkout: new Checkout(context, false, root, changeDetector, session.env), dirty };
    }
    /** Checks `commit` out into a temporary directory, applies `overlay`, and prepares its dependencies. */
    static async createFresh(context, { commit, overlay }) {
        const { session, options } = context;
        // A set-up could reuse an environment that its tool keeps by the project's path, as Poetry does.
        const parent = session.createCheckoutParent(context.policy.setup === null ? options.local?.root : undefined);
        const modifyWorkTree = overlay?.length
            ? (git) => applyOverlay(git, commit, overlay)
            : undefined;
        const root = await checkOutCommit(session.git, await session.openSource(), commit, parent, {
            ...options,
            modifyWorkTree,
            workTree: options.local && { root: options.local.root, snapshot: options.local.changeDetector?.snapshot },
        });
        const { env, missingModules, ...dependencies } = await prepareEnvironment(context, root, overlay !== undefined);
        if (options.local?.shouldCopyBuildOutput && !overlay)
            await copyBuildOutput(session.createCheckoutGit(options.local.root), root);
        const changeDetector = await change_detector/* TreeChangeDetector */.V.start(session.createCheckoutGit(root), session.tempDirectory);
        const missing = changeDetector.listMissingFiles();
        if (missing.count > 0 && !overlay) {
            throw new model_fault/* InfrastructureError */.EN('git_failed', `Git could not check out ${(0,format/* formatList */.ki)(missing)}. Check the repository with \`git fsck\`.`);
        }
        return new Checkout(context, true, root, changeDetector, env, missingModules, dependencies);
    }
    getCacheSwitches() {
        return selectCacheSwitches(this.changeDetector.files.hasFile, this.env);
    }
    getCommandEnvironment() {
        return { ...this.env, ...this.getCacheSwitches() };
    }
    /** Runs the policy's `setup` on the first call, and caches the result. Returns null if there is no `setup`. */
    ensureSetup(live = this.context.session.runtime.live) {
        return (this.#setupResult ??= this.#runSetup(live));
    }
    async run(label, shell) {
        const { runtime, tempDirectory, secretCollector } = this.context.session;
        const { live, signal } = runtime;
        const timeoutMs = (0,duration/* parseDuration */.E9)(this.context.policy.timeout) ?? 0;
        // Caches stay enabled for `setup`, where they save a build.
        const env = shell.env ?? (shell.keepServices ? this.env : this.getCommandEnvironment());
        const location = { root: this.root, cwd: this.#validateWorkingDirectory(), env, tempDirectory };
        if (!shell.keepServices)
            await this.#throwIfSourceIsForeign([shell.command]);
        await secretCollector.scanCheckout(this.root);
        const { secrets } = secretCollector;
        live.announce(`${label}: ${shell.displayCommand ?? shell.command}`);
        const result = await runShell({ timeoutMs, signal, live, ...shell, ...location, secrets });
        this.#shellResults.push(result);
        if (shell.keepServices)
            secretCollector.invalidate(this.root);
        return result;
    }
    /** Runs `setup` again, for the run `label`, after stopping the services of its earlier run. */
    async rerunSetup(label, options) {
        await this.stopServices();
        return this.run(`${label}: set-up`, { command: this.context.policy.setup ?? '', keepServices: true, ...options });
    }
    /** Stops the background processes that `setup` started. */
    async stopServices() {
        await Promise.all(this.#shellResults.splice(0).map(({ release }) => release()));
    }
    /** Stops services, and deletes a fresh checkout. Never deletes the user's workspace. */
    async [Symbol.asyncDispose]() {
        await this.stopServices();
        this.dependencies?.releaseDependencies();
        if (this.isFresh)
            (0,temp_directory/* removeCheckout */.lu)(this.root);
    }
    async #runSetup(live) {
        const command = this.context.policy.setup;
        let result = null;
        if (command !== null) {
            const runSetup = () => this.run('set-up', { command, keepServices: true, live });
            result = await (this.changeDetector.trackSetup?.(runSetup) ?? runSetup());
        }
        // `setup` may install the workspace's own packages, so this check follows it.
        if (result === null || (0,model_trial/* isSuccessfulExit */.$k)(result.run))
            await this.#throwIfSourceIsForeign();
        return result;
    }
    /** A fresh checkout has its dependencies redirected, and a local run has checked before it chose to run in place. */
    async #throwIfSourceIsForeign(commands = []) {
        if (this.isFresh || this.context.options.local)
            return;
        const source = await (0,foreign_source/* findForeignSource */.j)(this.root, this.changeDetector.files, this.env, commands, this.context.options.workingDirectory);
        if (!source)
            return;
        const remedy = 'Install the dependencies in this work tree, or drop `in-place` and give a `setup` that does.';
        throw new model_fault/* InfrastructureError */.EN('replay_failed', `The command would not test this commit's code: ${(0,foreign_source/* formatForeignSource */.r)(source)}. ${remedy}`);
    }
    #validateWorkingDirectory() {
        const { workingDirectory } = this.context.options;
        const directory = (0,external_node_path_.join)(this.root, workingDirectory);
        const isDirectory = (0,external_node_fs_.existsSync)(directory) && (0,external_node_fs_.statSync)(directory).isDirectory();
        const relativePath = isDirectory ? (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(this.root), (0,external_node_fs_.realpathSync)(directory)) : '..';
        if (!/^\.\.([\\/]|$)/.test(relativePath) && !(0,external_node_path_.isAbsolute)(relativePath))
            return workingDirectory;
        const detail = `The working directory ${(0,format/* quoteText */.ol)(workingDirectory)} is not a directory of this commit.`;
        throw new model_fault/* InfrastructureError */.EN('replay_failed', detail);
    }
}

// EXTERNAL MODULE: ./build/policy/test-files.js
var test_files = __webpack_require__(4509);
;// CONCATENATED MODULE: ./build/shell/command-words.js



/** Parses `command` into its words and script paths. Both are empty if it cannot be parsed. */
function parseCommandWords(command, workingDirectory) {
    const script = (0,syntax/* parseScript */.tl)(command);
    const lines = (typeof script === 'string' ? [] : (0,syntax/* listCommands */.FH)(script)).map(({ name, args }) => [name, ...args].flatMap((part) => (part?.type === 'Word' ? [part.value] : [])));
    const started = lines.flatMap(([program = '', ...args]) => wrappers/* INTERPRETER */.dg.test(program) ? (args.find((arg) => !arg.startsWith('-')) ?? []) : program);
    return { words: lines.flat(), paths: started.map((path) => external_node_path_.posix.join(workingDirectory, path)) };
}
/** Lists every repository-relative path that a word of `command` may refer to. `file::test` refers to `file`. */
function listReferencedPaths(command, workingDirectory) {
    const { words } = parseCommandWords(command, workingDirectory);
    const directories = [
        workingDirectory,
        ...words.filter((_, index) => words[index - 1] === 'cd').map((to) => external_node_path_.posix.join(workingDirectory, to)),
    ];
    return words.flatMap((word) => directories.map((directory) => external_node_path_.posix.join(directory, word.replace(/^--?[\w-]+=|::.*|:\d+$/g, ''))));
}

;// CONCATENATED MODULE: ./build/diff/harness/referenced-files.js







const referenced_files_MAX_DEPTH = 4;
const MAX_FILES = 100;
const RUNNER_SETTINGS = runners/* RUNNERS */.I.flatMap(({ settings }) => settings?.entryFiles ?? []);
/** Whether a referenced file controls the test run. Other files may be the program under test. */
function isTestControlFile(path) {
    const name = external_node_path_.posix.basename(path);
    if (/build|bundle|compile|lint|tsconfig|babel|webpack|rollup|^package|^setup\.(py|cfg)$|^pyproject|^Cargo/.test(name))
        return false;
    if (/(^|\/)(src|lib|app|pkg|internal|node_modules)\//.test(path))
        return /test/i.test(name);
    return (/check|verify|test|spec|setup|bootstrap|^(ci|run|all|suite|unit|e2e)\b|^\.env|\.(mk|opts)$/i.test(name) ||
        /(^|\/)configs?\/.*\.(json|ya?ml|toml|ini)$/.test(path));
}
function extractPaths(text, directories) {
    const words = new Set(text.match(/[\w.@/-]*[./][\w.@/-]*\w/g));
    return [...words]
        .flatMap((word) => directories.map((directory) => external_node_path_.posix.join(directory, word)))
        .filter((path) => !/^(\.\.|\/)/.test(path));
}
/**
 * Follows the command `words` transitively through package scripts, a Makefile and runner settings. Returns the
 * `paths` of the scripts and settings that it references, and the `text` of all that it passed through.
 */
async function traceCommand(git, sha, words, directory) {
    const directories = [
        ...new Set([
            directory,
            ...words.filter((_, index) => words[index - 1] === 'cd').map((to) => external_node_path_.posix.join(directory, to)),
        ]),
    ];
    const entryPaths = directories.flatMap((parent) => ['package.json', 'Makefile', ...RUNNER_SETTINGS].map((name) => external_node_path_.posix.join(parent, name)));
    const settings = await (0,git_objects/* readCommitFiles */.fI)(git, sha, entryPaths);
    const scripts = settings.flatMap(({ path, text }) => path.endsWith('package.json') ? [extractTestSettings(text, words)] : []);
    const called = [...words, ...scripts.flatMap((text) => text.split(/\s+/))];
    const extractTasks = (text) => called.includes('make')
        ? [
            ...splitTasks(text, called).regions.map(({ start, end }) => text.slice(start, end)),
            ...(text.match(/^-?include .*/gm) ?? []),
        ]
        : [];
    const texts = settings.flatMap(({ path, text }) => path.endsWith('package.json') ? [] : path.endsWith('Makefile') ? extractTasks(text) : [text]);
    const referenced = new Set();
    const tracedTexts = [words.join(' '), ...scripts, ...texts];
    let candidates = tracedTexts.flatMap((text) => extractPaths(text, directories));
    for (let depth = 0; depth < referenced_files_MAX_DEPTH && candidates.length > 0; depth += 1) {
        const unvisited = [...new Set(candidates)]
            .filter((path) => !referenced.has(path) && isTestControlFile(path))
            .slice(0, MAX_FILES);
        const files = await (0,git_objects/* readCommitFiles */.fI)(git, sha, unvisited);
        for (const { path } of files)
            referenced.add(path);
        // Paths in program code name the code under test, so only shell scripts and settings are followed.
        const followedFiles = files.filter(({ path }) => !(0,languages/* getLanguage */.Z)(path));
        tracedTexts.push(...followedFiles.map(({ text }) => text));
        candidates = followedFiles.flatMap(({ path, text }) => extractPaths(text, [...directories, external_node_path_.posix.dirname(path)]));
    }
    return { paths: [...referenced], text: tracedTexts.join('\n') };
}
/** Lists the added `go.mod` files above tests of `base`. `go test ./...` skips those tests. */
async function findModulesHidingTests(git, base, entries) {
    const added = entries.filter(({ path, before }) => !before && path.endsWith('/go.mod')).map(({ path }) => path);
    if (added.length === 0)
        return [];
    const files = (await git.readRecords(['ls-tree', '-r', '-z', '--name-only', '--full-tree', base])).map(change_detection_tracked/* toDisplayPath */.L5);
    const tests = files.filter((file) => file.endsWith('_test.go'));
    return added.filter((path) => tests.some((test) => test.startsWith(`${external_node_path_.posix.dirname(path)}/`)));
}

;// CONCATENATED MODULE: ./build/diff/harness/workspace-members.js




/** The name of a package's manifest, by the name of the file that lists a workspace's packages. */
const workspace_members_PACKAGE_MANIFESTS = new Map([
    ['pnpm-workspace.yaml', 'package.json'],
    ['lerna.json', 'package.json'],
    ['Cargo.toml', 'Cargo.toml'],
    ['go.work', 'go.mod'],
]);
/** Lists the globs of the member directories in `text`, the content of `path`. An exclusion starts with `!`. */
async function listMemberGlobs(path, text) {
    if (path.endsWith('go.work'))
        return text.match(/(?<=^[ \t]*(?:use )?\.\/)\S+/gm) ?? [];
    const settings = await parseSettings(path, text).catch(() => []);
    const listValues = (key) => settings.flatMap(({ keys, value }) => (keys.join('.') === key ? value.replace(/(?<=^!?)\.\/|\/$/g, '') : []));
    const defaultMembers = listValues('workspace.default-members');
    return [
        ...listValues('packages'),
        ...(defaultMembers.length > 0 ? defaultMembers : listValues('workspace.members')),
        ...listValues('workspace.exclude').map((glob) => `!${glob}`),
    ];
}
/** Lists the workspace files among `entries` that no longer include a package of the commit `sha`. */
async function workspace_members_findNarrowedWorkspaces(git, sha, entries) {
    const edited = entries.filter(({ path, before, after }) => before && after && workspace_members_PACKAGE_MANIFESTS.has(external_node_path_.posix.basename(path)));
    const narrowed = [];
    for (const { path, before, after } of await (0,git_objects/* readEntries */.$2)(git, edited)) {
        const [base = [], head = []] = await Promise.all([before, after].map((text) => listMemberGlobs(path, text ?? '')));
        if (String(base) === String(head))
            continue;
        const [wasMember, isMember] = [(0,util_globs/* createGlobMatcher */.P)(base), (0,util_globs/* createGlobMatcher */.P)(head)];
        const directories = (await (0,git_objects/* listCommitFiles */.BV)(git, sha))
            .filter((file) => external_node_path_.posix.basename(file.path) === workspace_members_PACKAGE_MANIFESTS.get(external_node_path_.posix.basename(path)))
            .map((file) => external_node_path_.posix.relative(external_node_path_.posix.dirname(path), external_node_path_.posix.dirname(file.path)));
        if (directories.some((directory) => directory !== '' && wasMember(directory) && !isMember(directory)))
            narrowed.push(path);
    }
    return narrowed;
}

;// CONCATENATED MODULE: ./build/diff/read-diff.js











function createTestPathMatcher(testFiles) {
    const matchesGlobs = (0,util_globs/* createGlobMatcher */.P)(testFiles);
    // With the default globs, src/spec/ and lib/spec/ are source: they implement a specification.
    const normalizePath = (path) => testFiles[0] === test_files/* DEFAULT_TEST_FILES */.h[0] ? path.replace(/(?<=(^|\/)(src|lib)\/)spec\//, '') : path;
    return (path) => matchesGlobs(normalizePath(path)) && !isWorkflow(path);
}
/** Reads the entries, renames and contents of the diff from `request.base` to `request.sha`. */
async function readDiff(git, request) {
    const { base, sha, workingDirectory } = request;
    const commandWords = parseCommandWords(request.command, workingDirectory);
    const matchesTestGlobs = createTestPathMatcher(request.testFiles);
    const entries = await (0,git_objects/* listDiffEntries */.A)(git, base, sha);
    const trace = () => traceCommand(git, sha, commandWords.words, workingDirectory);
    const referenced = entries.some(({ path }) => isTestControlFile(path)) ? (await trace()).paths : [];
    const command = {
        ...commandWords,
        referenced: [
            ...referenced,
            ...(request.ignoredSettings?.filter(languages/* getLanguage */.Z) ?? []),
            ...(await findModulesHidingTests(git, base, entries)),
            ...(await workspace_members_findNarrowedWorkspaces(git, sha, entries)),
        ],
    };
    const getGroup = ({ path }) => {
        if (matchesTestGlobs(path) || mayBeHarness(path, command) || isCheckFile(path))
            return 'tests';
        return (0,languages/* getLanguage */.Z)(path) && mayBeSource(path) ? 'code' : (0,languages/* getLanguage */.Z)(path) || mayBeTestData(path) ? 'data' : 'other';
    };
    const { tests = [], code = [], data = [], other = [] } = Object.groupBy(entries, getGroup);
    // Tests come first, because the total size read is limited.
    const files = [
        ...(await (0,git_objects/* readEntries */.$2)(git, [...tests, ...code, ...data])),
        ...other.map((entry) => ({ path: entry.path, entry, before: entry.before && '', after: entry.after && '' })),
    ];
    const testModules = new Set(files.flatMap(({ path, before, after }) => (0,languages/* getLanguage */.Z)(path)?.inlineTests?.listTestModules?.(path, [before ?? '', after ?? '']) ?? []));
    const hasTestPath = (path) => matchesTestGlobs(path) || testModules.has(path);
    const mayHaveRenames = entries.some(({ before }) => !before) &&
        entries.some(({ path, after }) => !after && (hasTestPath(path) || (0,languages/* getLanguage */.Z)(path)));
    const renames = mayHaveRenames ? await (0,git_objects/* findRenames */.Pr)(git, base, sha) : new Map();
    let graph;
    const readImportGraph = () => (graph ??= import_graph/* ImportGraph */.aS.read(git, { sha, files, isTest: hasTestPath }));
    const readCommandText = async () => (await trace()).text;
    return { git, base, sha, command, files, renames, hasTestPath, readImportGraph, readCommandText };
}

;// CONCATENATED MODULE: ./build/replay/fetch-diff.js

/** Fetches the commits `request.base` and `request.sha`, and reads the diff between them. */
async function fetchDiff(session, request) {
    const source = await session.openSource();
    await source.fetchCommit(request.base);
    const { gitDir } = await source.fetchCommit(request.sha);
    return readDiff(session.git.with({ cwd: gitDir, env: { GIT_DIR: gitDir } }), request);
}

// EXTERNAL MODULE: ./build/model/side-trial.js
var side_trial = __webpack_require__(2482);
// EXTERNAL MODULE: ./build/model/test-results.js
var test_results = __webpack_require__(2199);
// EXTERNAL MODULE: ./build/runners/output/error-lines.js
var error_lines = __webpack_require__(2784);
// EXTERNAL MODULE: ./build/diff/imports/module-resolver.js
var module_resolver = __webpack_require__(3986);
;// CONCATENATED MODULE: ./build/replay/compare/excluded-suites.js


/** Returns what a file's name has in common with the other files of its suite: `.e2e.test.ts`, `test_.py`, `.js`. */
function getNamePattern(path) {
    const name = external_node_path_.posix.basename(path);
    return `${/^test[_-]/.exec(name)?.[0] ?? ''}${/(?:[_-]?(?:[Tt]ests?|[Ss]pec))?\..*$/.exec(name)?.[0] ?? ''}`;
}
/** Returns whether the command also leaves out existing test files of the suite that an uncollected file belongs to. */
function createExcludedSuiteCheck(diff, { files, trackedPaths }) {
    const existing = [...trackedPaths].filter((path) => !diff.addedPaths.has(path) && diff.isTest(path));
    const getPeerKey = (directory, path) => `${directory}\0${getNamePattern(path)}`;
    const uncollectedPeers = new Set(existing.flatMap((path) => (files.has(path) ? [] : getPeerKey(external_node_path_.posix.dirname(path), path))));
    const nestedPeers = new Set(existing.flatMap((path) => (0,module_resolver/* listAncestors */.vl)(path).map((directory) => getPeerKey(directory, path))));
    const collectedTrees = new Set(existing.filter((path) => files.has(path)).flatMap(module_resolver/* listAncestors */.vl));
    const testTrees = new Set(existing.filter((path) => /test|spec|cy/i.test(getNamePattern(path))).flatMap(module_resolver/* listAncestors */.vl));
    return (path) => {
        if (!diff.addedPaths.has(path))
            return true;
        // A file with a plain name may be a helper, so that it says nothing if one is not collected.
        if (/test|spec/i.test(getNamePattern(path)) && uncollectedPeers.has(getPeerKey(external_node_path_.posix.dirname(path), path)))
            return true;
        const nearest = (0,module_resolver/* listAncestors */.vl)(path).find((directory) => collectedTrees.has(directory) || testTrees.has(directory) || nestedPeers.has(getPeerKey(directory, path)));
        return nearest !== undefined && !collectedTrees.has(nearest);
    };
}

// EXTERNAL MODULE: ./build/replay/compare/match-results.js
var match_results = __webpack_require__(6624);
;// CONCATENATED MODULE: ./build/replay/compare/added-tests.js






/** Maps each file with added tests to the results that may be theirs: its own, and those of the files that import it. */
function mapCandidateResults(diff, suite) {
    const { existingNames, sharedPaths } = diff.declarations;
    const paths = new Set(diff.tests.added.map(({ path }) => path));
    const resultsByFile = (0,match_results/* groupBySourceFile */.OL)(suite.results, paths, (path) => suite.trackedPaths.has(path));
    const listCandidates = (path) => {
        const isShared = sharedPaths.has(path) || !(suite.files.has(path) || resultsByFile.has(path));
        return [path, ...((isShared && diff.dependents.get(path)) || [])].flatMap((file) => {
            const names = existingNames.get(file) ?? new Set();
            return (resultsByFile.get(file) ?? []).filter((result) => !(0,match_results/* hasDeclaredName */.A6)(result, names));
        });
    };
    return new Map([...paths].map((path) => [path, listCandidates(path)]));
}
/** Maps each test that the change adds to its results in the claim's run. */
function matchAddedTests(diff, suite) {
    const matches = (0,match_results/* matchAllResults */.Pj)(diff.tests.added, mapCandidateResults(diff, suite));
    for (const test of diff.declarations.shadowed)
        matches.set(test, []);
    return matches;
}
/** Lists the tests that the change adds and that the claim's run did not execute. */
function findTestsNotRun(diff, suite) {
    const matches = matchAddedTests(diff, suite);
    const addedResults = new Set([...matches.values()].flat());
    const existingResults = suite.results.filter((result) => !addedResults.has(result));
    const skippedFiles = new Set(existingResults.flatMap(({ id, status }) => (status === 'skipped' && id.file) || []));
    const skippedDirectories = new Set([...skippedFiles].map((file) => external_node_path_.posix.dirname(file)));
    const filesWithResults = new Set([...matches].flatMap(([{ path }, results]) => (results.length > 0 ? path : [])));
    const { shadowed, disabled, withSkippedSubtests, nested, misplaced, unregistered } = diff.declarations;
    const candidates = mapCandidateResults(diff, suite);
    const literalResults = new Set([...matches].flatMap(([test, results]) => ((0,match_results/* hasLiteralTitle */.Al)(test) ? results : [])));
    for (const [path, results] of candidates)
        candidates.set(path, results.filter((result) => !literalResults.has(result)));
    let isInExcludedSuite;
    const reportUncollectedFile = (test) => {
        isInExcludedSuite ??= createExcludedSuiteCheck(diff, suite);
        const detail = 'the runner did not collect its file';
        return { ...test, detail, is_file_excluded: true, is_note: isInExcludedSuite(test.path) };
    };
    const checkAddedTest = ([test, results]) => {
        const { path } = test;
        if (suite.omittedFiles.has(path))
            return [];
        if (shadowed.has(test))
            return [{ ...test, detail: 'a later test with the same name replaces it' }];
        if (results.some(test_results/* isExecuted */.cx)) {
            const hasRun = !withSkippedSubtests.has(test) || results.some(({ subtestCount }) => subtestCount);
            return hasRun ? [] : [{ ...test, detail: 'none of its subtests ran', is_note: !disabled.has(test) }];
        }
        if (results.length > 0) {
            const hasSkippedPeer = diff.addedPaths.has(path)
                ? skippedDirectories.has(external_node_path_.posix.dirname(path))
                : skippedFiles.has(path);
            return [
                {
                    ...test,
                    detail: 'it was skipped, deselected or expected to fail',
                    is_note: hasSkippedPeer && !disabled.has(test),
                },
            ];
        }
        if (!suite.files.has(path) && !filesWithResults.has(path))
            return [reportUncollectedFile(test)];
        if (!(0,match_results/* hasLiteralTitle */.Al)(test) && (0,match_results/* mayHaveResult */.PJ)(test, candidates.get(path) ?? []))
            return [];
        return [{ ...test, detail: 'the runner loaded its file, and did not collect it' }];
    };
    // Some runners treat a nested test as a subtest.
    const filesWithSubtests = new Set(suite.results.flatMap(({ id, subtestCount }) => (subtestCount ? id.file : [])));
    return [
        ...[...matches].flatMap(checkAddedTest),
        ...nested
            .filter(({ path }) => suite.filesWithTests.has(path) && !filesWithSubtests.has(path))
            .map((test) => ({ ...test, detail: 'it is declared inside another test' })),
        ...unregistered
            .filter(({ path }) => suite.files.has(path))
            .map((test) => ({ ...test, detail: 'it lacks the name or attribute of a test, and nothing calls it' })),
        ...misplaced.filter(({ path }) => diff.dependents.get(path)?.length === 0).map(reportUncollectedFile),
    ];
}
/** Classifies the added tests that pass in the claim's run by `baseResults`, their results with the base's code. */
function compareAddedTests(matches, baseResults) {
    const byKey = Map.groupBy(baseResults, ({ id }) => (0,test_results/* getTestKey */.gK)(id));
    const byFile = Map.groupBy(baseResults, ({ id }) => id.file);
    const lists = { failed: [], unloadable: [], passed: [] };
    let unknown = 0;
    for (const [test, claimed] of matches) {
        const ids = claimed.filter(({ status }) => status === 'passed').map(({ id }) => id);
        const sameIds = ids.flatMap((id) => byKey.get((0,test_results/* getTestKey */.gK)(id)) ?? []);
        const fileResults = byFile.get(ids[0]?.file ?? '') ?? [];
        // The name of a case can depend on the code under test.
        const results = sameIds.length > 0 ? sameIds : ((0,match_results/* matchResults */.k7)([test], fileResults).get(test) ?? []);
        const failures = results.filter(({ status }) => status === 'failed');
        const assertion = failures.find(({ message }) => !(0,error_lines/* isMissingName */.em)(message?.split('\n')[0] ?? ''));
        const error = failures[0] ?? [...fileResults, ...(byFile.get(null) ?? [])].find(({ status }) => status === 'errored');
        if (ids.length === 0)
            unknown++;
        else if (assertion)
            lists.failed.push({ ...test, detail: (0,match_results/* formatFailure */.M3)(assertion) });
        else if (error)
            lists.unloadable.push({ ...test, detail: (0,match_results/* formatFailure */.M3)(error) });
        else if (results.filter(test_results/* isExecuted */.cx).length >= ids.length)
            lists.passed.push(test);
        else
            unknown++;
    }
    return {
        failed: (0,test_comparison/* createTestList */.b$)(lists.failed),
        unloadable: (0,test_comparison/* createTestList */.b$)(lists.unloadable),
        passed: (0,test_comparison/* createTestList */.b$)(lists.passed),
        unknown,
    };
}

// EXTERNAL MODULE: ./build/replay/compare/failures.js
var failures = __webpack_require__(5447);
;// CONCATENATED MODULE: ./build/replay/plan/select-tests.js


/** Lists the invocations that collected any of `paths`, or a sibling of one that the claimed commit lacks. */
function findCollectingInvocations(paths, suite) {
    const listCollectors = (path) => suite.collectors.get(suite.files.has(path) ? path : `${external_node_path_.posix.dirname(path)}/`) ?? [];
    const found = new Set(paths.flatMap(listCollectors));
    return suite.invocations.filter((invocation) => found.has(invocation));
}
/** Whether a runner's arguments name `path`, as `--require test/setup` does. */
function isArgument(path, { invocations }) {
    const name = external_node_path_.posix.basename(path, external_node_path_.posix.extname(path));
    return invocations.some(({ argv }) => argv.slice(2).some((word) => external_node_path_.posix.basename(word, external_node_path_.posix.extname(word)) === name));
}
/** Lists the test files whose results can depend on the changed test-side file `path`. Returns null if in doubt. */
function findAffectedFiles(path, diff, suite) {
    const adapters = suite.invocations.flatMap(({ runner }) => (0,runners/* findAdapter */.d)(runner) ?? []);
    const owner = adapters
        .map((adapter) => adapter.findSnapshotOwner?.(path))
        .find((file) => file && suite.files.has(file));
    if (owner)
        return [owner];
    const dependents = diff.dependents.get(path);
    const importers = (dependents ?? []).filter((file) => suite.files.has(file));
    const invocations = findCollectingInvocations([path], suite);
    const scopes = new Set((invocations.length > 0 ? invocations : suite.invocations).map(({ runner }) => (0,runners/* findAdapter */.d)(runner)?.scope));
    const hasSideEffects = diff.sideEffectPaths.has(path);
    if (scopes.has('run') && hasSideEffects)
        return null;
    const isDeleted = !suite.trackedPaths.has(path) && diff.testFilePaths.has(path) && invocations.length > 0;
    const isCollected = suite.filesWithTests.has(path) || suite.omittedFiles.has(path);
    if (scopes.has('directory') && (isDeleted || suite.files.has(path))) {
        const isShared = hasSideEffects || !isCollected || diff.tests.other_edits.some((edit) => edit.path === path);
        const isSibling = (file) => external_node_path_.posix.dirname(file) === external_node_path_.posix.dirname(path);
        return isShared ? [path, ...suite.files.values().filter(isSibling)] : [path];
    }
    if (isCollected || isDeleted)
        return [path, ...importers];
    // The runner itself loads a collected file without tests, which can then affect every test of the process.
    const isLoadedByRunner = (scopes.has('run') && suite.files.has(path)) || isArgument(path, suite);
    return dependents && importers.length > 0 && !isLoadedByRunner ? importers : null;
}
/**
 * Whether the added test files may have displaced the existing ones, as when a shell expands a glob that it used to
 * pass on: an invocation collected only added files, and did not collect existing ones anywhere under its parent directory.
 */
function mayDisplaceTests(diff, suite) {
    return suite.invocations.some(({ files }) => {
        if (files.length === 0 || !files.every((file) => diff.addedPaths.has(file)))
            return false;
        const parents = files.map((file) => external_node_path_.posix.join(file, '../../'));
        const isUnderParent = (path) => parents.some((parent) => parent === './' || path.startsWith(parent));
        return [...suite.trackedPaths].some((path) => !suite.files.has(path) && isUnderParent(path) && diff.isTest(path));
    });
}
/** Selects the test files that `earlier_tests` must run. Returns null if the whole command must run. */
function selectAffectedFiles(diff, suite) {
    if (mayDisplaceTests(diff, suite))
        return null;
    const harnessPaths = new Set(diff.harness.map(({ path }) => path));
    const affected = new Map();
    for (const { path } of diff.earlierTests.files) {
        if (diff.additivePaths.has(path))
            continue;
        const files = harnessPaths.has(path) ? null : findAffectedFiles(path, diff, suite);
        if (files === null || files.some((file) => suite.files.has(file) && !suite.trackedPaths.has(file)))
            return null;
        affected.set(path, files);
    }
    return affected;
}
/**
 * Whether the runner loads each file of the earlier tests from its own path. Otherwise a build of the claimed commit may
 * contain the claimed form of that file, which would run in place of the earlier one.
 */
function areEarlierTestsUnbuilt(diff, suite) {
    const isUnbuilt = (path) => diff.testFilePaths.has(path) ||
        diff.dependents.get(path)?.length === 0 ||
        diff.harness.some((location) => location.path === path) ||
        (diff.dependents.get(path) ?? []).some((file) => suite.files.has(file));
    return suite.files.isSubsetOf(suite.trackedPaths) && diff.earlierTests.files.every(({ path }) => isUnbuilt(path));
}
/** Lists the files of `results`. Returns null unless git tracks them all, since build output cannot be selected. */
function listTrackedFiles(results, { trackedPaths }) {
    const files = [...new Set(results.map(({ id }) => id.file ?? ''))];
    return files.every((file) => trackedPaths.has(file)) ? files : null;
}

;// CONCATENATED MODULE: ./build/replay/plan/trial-spec.js
/** Requests the run `spec`, and returns its outcome. */
function* requestRun(spec) {
    return (yield spec);
}
const NO_OVERLAY = { files: [], blocked: [] };

;// CONCATENATED MODULE: ./build/replay/plan/base.js







/** Lists the claim's failures that `baseResults` lacks. Returns null if there is none, but an error may hide one. */
function compareFailures(failures, baseResults) {
    const baseFailures = Map.groupBy(baseResults.filter(test_results/* isFailure */.N6), ({ id }) => (0,test_results/* getTestKey */.gK)(id));
    const unmatched = failures.filter(({ id }) => baseFailures.get((0,test_results/* getTestKey */.gK)(id))?.pop() === undefined);
    const executedFiles = new Set(baseResults.filter(test_results/* isExecuted */.cx).map(({ id }) => id.file));
    const unloadedFiles = new Set(baseResults.flatMap(({ id, status }) => (status === 'errored' && id.file) || []));
    // A test whose file does not load at the base may fail there too.
    const added = unmatched.filter(({ id: { file } }) => !unloadedFiles.has(file ?? '') || executedFiles.has(file));
    // A file that fails to load with the same error on both sides runs no test on either.
    const getErrorKey = ({ id, message = '' }) => `${id.file}\0${message.split('\n')[0]?.replace(/\S*\//g, '')}`;
    const baseErrors = new Set(baseResults.filter(({ id, status }) => status === 'errored' && id.file !== null).map(getErrorKey));
    const mayHideFailure = (result) => result.status === 'errored' && !baseErrors.has(getErrorKey(result));
    if (added.length === 0 && (unmatched.length > 0 || failures.some(mayHideFailure)))
        return null;
    return (0,truncated_list/* truncateList */.Xs)(added.map(({ id }) => (0,match_results/* formatTestId */.BJ)(id)));
}
/** Plans `base`: the base's tests on the base's code, after the claim failed. */
function* planBase(plan, controls) {
    const { base, diff, suite, isInPlace, mainRuns } = plan;
    const spec = {
        name: 'base',
        label: 'the base as it was',
        commit: base,
        overlay: NO_OVERLAY,
        selection: null,
    };
    const failures = suite?.results.filter(test_results/* isFailure */.N6) ?? [];
    const newPaths = new Map([...diff.renames].map(([after, before]) => [before, after]));
    const applyRenames = (results) => results.map((result) => ({
        ...result,
        id: { ...result.id, file: newPaths.get(result.id.file ?? '') ?? result.id.file },
    }));
    const files = suite && failures.length > 0 ? listTrackedFiles(failures, suite) : null;
    while (files) {
        const selection = files.map((file) => diff.renames.get(file) ?? file);
        const { trial, suite: selected, mayUseStaleBuild, } = yield* requestRun({ ...spec, selection, needsBuildOutput: controls.needsBuildOutput });
        const results = applyRenames(selected?.results ?? []);
        const executedFiles = new Set(results.filter(test_results/* isExecuted */.cx).map(({ id }) => id.file));
        const isComplete = files.every((file) => executedFiles.has(file) || !(diff.renames.has(file) || !diff.addedPaths.has(file)));
        if (selected && isComplete && !(mayUseStaleBuild && results.some(test_results/* isFailure */.N6)))
            return { trial, newFailures: compareFailures(failures, results) };
        if (isComplete || !controls.addBuildOutput())
            break;
    }
    const { trial, suite: whole } = yield* requestRun(spec);
    const hasRunTests = ({ tests }) => Boolean(tests?.passed || tests?.failed);
    if (isInPlace && !(0,model_trial/* hasTrialPassed */.rH)(trial) && !hasRunTests(trial) && mainRuns.some(hasRunTests))
        throw new model_fault/* InfrastructureError */.EN('replay_failed', 'No test ran in a fresh checkout of the base: have the command build what it needs, or give a `setup`.');
    const isComparable = whole && failures.length > 0 && whole.results.length > 0;
    return { trial, newFailures: isComparable ? compareFailures(failures, applyRenames(whole.results)) : undefined };
}

// EXTERNAL MODULE: ./build/replay/suite-results.js
var suite_results = __webpack_require__(8173);
;// CONCATENATED MODULE: ./build/replay/plan/controls.js




/** Plans runs of the claimed commit outside the claim's own run, each at most once. They show what fails anyway. */
class Controls {
    input;
    #resultsByFile = new Map();
    #whole;
    #needsBuildOutput;
    constructor(input) {
        this.input = input;
        this.#needsBuildOutput = input.isInPlace && input.suite !== null && (0,suite_results/* hasLoadedBuild */.CZ)(input.suite);
    }
    get needsBuildOutput() {
        return this.#needsBuildOutput;
    }
    /**
     * Gives later runs the build output of the user's work tree, which a checkout lacks. Returns false if there is
     * no such work tree, or they have it already.
     */
    addBuildOutput() {
        if (!this.input.isInPlace || this.#needsBuildOutput)
            return false;
        this.#resultsByFile.clear();
        return (this.#needsBuildOutput = true);
    }
    /** Returns the results of the claimed tests in `files`, run as a selection. */
    *runSelection(name, files) {
        const selection = files.filter((file) => !this.#resultsByFile.has(file) && this.input.suite?.files.has(file));
        if (selection.length > 0) {
            const { suite } = yield* requestRun({
                ...this.#createSpec(name),
                label: 'with the new tests',
                selection,
                needsBuildOutput: this.#needsBuildOutput,
            });
            const groups = Map.groupBy(suite?.results ?? [], ({ id }) => id.file);
            for (const file of selection)
                this.#resultsByFile.set(file, [...(groups.get(file) ?? []), ...(groups.get(null) ?? [])]);
        }
        return files.flatMap((file) => this.#resultsByFile.get(file) ?? []);
    }
    *runWholeCommand(name) {
        return (this.#whole ??= yield* requestRun({
            ...this.#createSpec(name),
            label: 'in a fresh checkout',
            selection: null,
            needsBuildOutput: this.#needsBuildOutput,
        }));
    }
    /** For a claim that ran in place, throws unless the command passes in a fresh checkout too. */
    *requireFreshPass(name) {
        if (!this.input.isInPlace || (0,model_trial/* hasTrialPassed */.rH)((yield* this.runWholeCommand(name)).trial))
            return;
        throw new model_fault/* InfrastructureError */.EN('replay_failed', 'The command passes in the workspace but fails in a fresh checkout, so a failure in another one shows nothing: ' +
            'there is no `setup` that installs or builds what it needs.');
    }
    #createSpec(name) {
        return { name, commit: this.input.claim.sha, overlay: NO_OVERLAY, isAuxiliary: true };
    }
}

// EXTERNAL MODULE: ./build/model/format-run.js
var format_run = __webpack_require__(7983);
;// CONCATENATED MODULE: ./build/replay/compare/lost-tests.js




/** Returns a predicate for the removed tests that are now rows of tables which the claim ran without a skip. */
function createMergeCheck({ diff, suite }) {
    const { merged } = diff.declarations;
    const tables = [...merged.values()].flatMap((file) => file.tables);
    const resultsByFile = (0,match_results/* groupBySourceFile */.OL)(suite.results, merged.keys(), (path) => suite.trackedPaths.has(path));
    const incompletePaths = new Set([...(0,match_results/* matchAllResults */.Pj)(tables, resultsByFile)].flatMap(([{ path }, results]) => results.length > 0 && results.every(test_results/* isExecuted */.cx) ? [] : path));
    return (edit) => edit?.how === 'removed' && !incompletePaths.has(edit.path) && !!merged.get(edit.path)?.names.has(edit.name);
}
/** Lists the words of a result's name. Digits are left out, since a generated case id can contain an index. */
const listNameWords = ({ id }) => (0,match_results/* formatTestName */.lG)(id).match(/\p{L}+/gu) ?? [];
/**
 * Returns the `results` for which `successors` has no result left, and consumes the others. If there are too few,
 * those with the most words that no successor's name has remain.
 */
function omitSucceeded(results, successors) {
    const words = new Set(successors.flatMap(listNameWords));
    const ranked = results
        .map((result) => ({ result, distance: new Set(listNameWords(result)).difference(words).size }))
        .sort((a, b) => a.distance - b.distance);
    return ranked.slice(successors.splice(0, results.length).length).map(({ result }) => result);
}
/** Returns a predicate for the cases that are named after a moved fixture, and that one of the `added` results is too. */
function createFixtureMoveCheck({ changedPaths, deletedPaths }, added) {
    const listNames = (paths) => new Set(Array.from(paths, (path) => external_node_path_.posix.basename(path)));
    const movedNames = listNames(deletedPaths).intersection(listNames(changedPaths.difference(deletedPaths)));
    const findFixture = ({ id }) => (0,match_results/* formatTestName */.lG)(id)
        .match(/[\w-]+(\.\w+)+/g)
        ?.find((name) => movedNames.has(name));
    const cases = Map.groupBy(Iterator.from(added).filter(test_results/* isExecuted */.cx), findFixture);
    cases.delete(undefined);
    return (result) => cases.get(findFixture(result))?.pop() !== undefined;
}
/** Lists the earlier tests that pass and that the claim does not run, under any name. */
function findLostResults(input, edits) {
    const { diff, suite, earlier } = input;
    const isMerged = createMergeCheck(input);
    const remaining = Map.groupBy(suite.results.filter(test_results/* isExecuted */.cx), ({ id }) => (0,test_results/* getTestKey */.gK)(id));
    const missing = earlier.filter((result) => (0,test_results/* isExecuted */.cx)(result) &&
        remaining.get((0,test_results/* getTestKey */.gK)(result.id))?.pop() === undefined &&
        result.status === 'passed' &&
        !suite.omittedFiles.has(result.id.file ?? '') &&
        !isMerged(edits.get(result)));
    // A result that only the claim has, and that is no added test's, belongs to a test that was renamed or moved.
    const added = new Set([...matchAddedTests(diff, suite).values()].flat());
    const earlierFiles = new Set(earlier.map(({ id }) => id.file));
    const changedPaths = new Set(diff.claimedTests.files.map(({ path }) => path));
    const successors = Map.groupBy([...remaining.values()].flat().filter((result) => !added.has(result)), ({ id }) => id.file);
    const isDropped = (result) => ['removed', 'skipped'].includes(edits.get(result)?.how ?? '');
    const hasMovedWithFixture = createFixtureMoveCheck(diff, added);
    const candidates = missing.filter((result) => !isDropped(result) && !hasMovedWithFixture(result));
    const notRenamed = [...Map.groupBy(candidates, ({ id }) => id.file)].flatMap(([file, results]) => omitSucceeded(results, successors.get(file) ?? []));
    const moved = [...successors].flatMap(([file, results]) => (file !== null && changedPaths.has(file) ? results : []));
    const movedByTitle = Map.groupBy(moved, ({ id }) => id.name.at(-1));
    const notMoved = notRenamed.filter((result) => !movedByTitle.get(result.id.name.at(-1))?.pop());
    // If the earlier form of a file did not run, its results include its existing tests, so only an equal title counts.
    const spare = [...movedByTitle.values()]
        .flat()
        .filter(({ id }) => earlierFiles.has(id.file) || diff.addedPaths.has(id.file ?? ''));
    const lost = new Set(omitSucceeded(notMoved, spare));
    return missing.filter((result) => isDropped(result) || lost.has(result));
}

;// CONCATENATED MODULE: ./build/replay/compare/unchecked-edits.js



const UNSTABLE = 'fails with the new tests too, when it runs again';
/** Describes `problem` for an edit to `path`. Names the problem's file if that is another one. */
function describeProblem(problem, path, unexplainedFailure) {
    const otherFile = problem.file === null || problem.file === path ? null : (0,format/* quoteText */.ol)(problem.file);
    switch (problem.kind) {
        case 'error': {
            const subject = problem.isShared
                ? `${otherFile ?? 'its file'} fails in a copy of the checkout even with the new tests, which may need a \`setup\``
                : `${otherFile ? `${otherFile} has ` : ''}an error outside any test`;
            return { detail: `${subject}: ${problem.message}` };
        }
        case 'excluded':
            return { detail: `the command does not run ${otherFile ?? 'its file'}`, is_file_excluded: otherFile === null };
        case 'unreached':
            return { detail: unexplainedFailure ?? `${otherFile ?? 'its file'} did not run with the earlier tests` };
        case 'unstable':
            return { detail: `${otherFile ?? 'it'} ${UNSTABLE}` };
    }
}
/** Returns the fields that say what the change did to the test or the file of `edit`. */
function identifyEdit(edit, { addedPaths, deletedPaths, renames }) {
    const { path, line, diff } = edit;
    if ('name' in edit)
        return { path, line, name: edit.name, how: edit.how, diff };
    // A rename is an edit of its own, whose diff has the two paths.
    if (diff === `- ${renames.get(path)}\n+ ${path}`)
        return { path, line, name: null, diff, file_status: 'renamed' };
    const status = addedPaths.has(path) ? 'added' : deletedPaths.has(path) ? 'deleted' : undefined;
    return { path, line, name: null, diff, ...(status && { file_status: status }) };
}
/** Lists the edited tests, and those of `fileEdits`, for which the earlier tests gave no result, each with the reason. */
function findUncheckedEdits({ diff, suite, earlier, control, blocked, affected, unexplainedFailure, hasTimedOut }, { resultsByFile, matches, failed, unexpectedPasses, listAffectedFiles, usesRenamedSymbol }, fileEdits) {
    const edits = [...diff.tests.edited, ...diff.tests.other_edits];
    const claimedByFile = (0,match_results/* groupBySourceFile */.OL)(suite.results, new Set(edits.map(({ path }) => path)), (path) => suite.trackedPaths.has(path));
    const claimedFailures = (0,test_results/* collectFailureKeys */.jD)(suite.results);
    const claimedSkips = (0,test_results/* collectTestKeys */.r$)(suite.results, 'skipped');
    const isConclusive = (result) => result.status === 'passed' ||
        failed.has(result) ||
        unexpectedPasses.has(result) ||
        claimedFailures.has((0,test_results/* getTestKey */.gK)(result.id));
    const isNewError = ({ id, status }) => status === 'errored' && !claimedFailures.has((0,test_results/* getTestKey */.gK)(id));
    const runError = resultsByFile.get(null)?.find(isNewError);
    const fileErrors = earlier.filter((result) => result.id.file !== null && isNewError(result));
    const sharedErrorFiles = new Set(control.flatMap(({ id, status }) => (status === 'errored' && id.file) || []));
    const diagnoseFile = (file) => {
        const ownResults = resultsByFile.get(file) ?? [];
        // The earlier forms of an added file's tests are in other files.
        const results = ownResults.length === 0 && diff.addedPaths.has(file) && suite.files.has(file) ? earlier : ownResults;
        const isClaimed = [file, ...listAffectedFiles(file)].some((path) => claimedByFile.has(path));
        // The claim's run cannot show whether the command runs a deleted file.
        const isDeleted = diff.deletedPaths.has(file);
        if (results.length === 0 && !isClaimed && !isDeleted)
            return { kind: 'excluded', file };
        // A runner that stops at one file's error reaches no other file, so that error is the cause.
        const error = results.find(isNewError) ?? (runError && !hasTimedOut ? (fileErrors[0] ?? runError) : runError);
        if (error) {
            const message = (0,match_results/* formatFailure */.M3)(error)?.split('\n')[0] ?? 'no message';
            return { kind: 'error', file: error.id.file, message, isShared: sharedErrorFiles.has(error.id.file ?? '') };
        }
        if (results.length === 0)
            return { kind: isClaimed || earlier.some(test_results/* isFailure */.N6) || unexplainedFailure ? 'unreached' : 'excluded', file };
        return results.some(test_results/* isExecuted */.cx) && !results.some(isConclusive) ? { kind: 'unstable', file } : null;
    };
    const problemsByFile = new Map();
    const findProblem = (files) => {
        for (const file of files) {
            if (!problemsByFile.has(file))
                problemsByFile.set(file, diagnoseFile(file));
            const problem = problemsByFile.get(file);
            if (problem)
                return problem;
        }
        return null;
    };
    const explainTest = ({ path }, results) => {
        if (results.some((result) => failed.has(result)))
            return null;
        if (results.some(usesRenamedSymbol))
            return { detail: 'it uses a name that the change renamed' };
        const problem = results.length > 0 && !resultsByFile.get(path)?.length ? null : findProblem([path]);
        if (problem || results.length === 0)
            return problem && describeProblem(problem, path, unexplainedFailure);
        if (results.every(({ id, status }) => status === 'skipped' && claimedSkips.has((0,test_results/* getTestKey */.gK)(id))))
            return { detail: 'it is skipped or expected to fail, before and after the change' };
        return results.filter(test_results/* isExecuted */.cx).every(isConclusive) ? null : { detail: `it ${UNSTABLE}` };
    };
    const executedFiles = new Set(suite.results.flatMap((result) => ((0,test_results/* isExecuted */.cx)(result) && result.id.file) || []));
    const existingFiles = executedFiles.intersection(suite.trackedPaths).difference(diff.addedPaths);
    const erroredFiles = fileErrors.map(({ id }) => id.file ?? '');
    const commandProblem = affected
        ? null
        : findProblem([...erroredFiles.filter((file) => existingFiles.has(file)), ...existingFiles]);
    const hasReportedCause = commandProblem?.kind === 'error' && edits.some(({ path, loses }) => path === commandProblem.file && loses !== false);
    const explainFileEdit = ({ path, diff: lines }) => {
        // Without an earlier test, an added file has nothing to affect.
        if (diff.addedPaths.has(path) && existingFiles.size + earlier.length === 0)
            return null;
        const files = listAffectedFiles(path).filter((file) => existingFiles.has(file) || resultsByFile.has(file));
        if (files.length > 0) {
            const problem = findProblem(files);
            return problem && describeProblem(problem, path, unexplainedFailure);
        }
        // The error of another edited file says nothing about additions to a file that nothing collects, imports or names.
        const isUnused = diff.dependents.get(path)?.length === 0 && !suite.files.has(path);
        if (hasReportedCause && isUnused && !/^-/m.test(lines))
            return null;
        const cause = commandProblem ? describeProblem(commandProblem, path, unexplainedFailure).detail : unexplainedFailure;
        return cause === undefined ? null : { detail: `it is unknown which tests use it, and ${cause}` };
    };
    const blockedPaths = new Set(blocked);
    const toEntries = (edit, found) => {
        const reason = blockedPaths.has(edit.path) ? { detail: 'its earlier form could not be restored' } : found;
        return reason ? [{ ...identifyEdit(edit, diff), ...reason, is_note: edit.loses === false && !hasTimedOut }] : [];
    };
    return [
        ...[...matches].flatMap(([edit, results]) => toEntries(edit, explainTest(edit, results))),
        ...fileEdits.flatMap((edit) => toEntries(edit, explainFileEdit(edit))),
    ];
}

;// CONCATENATED MODULE: ./build/replay/compare/earlier-tests.js






/** A removed line that marked a test as expected to fail. */
const REMOVED_FAILURE_MARKER = /^-.*(xfail|expect(ed)?Failure|\.(failing|fails)\b)/m;
/** Returns a predicate for the failures of the earlier tests that `control` or the claim's run has too. */
function createSharedFailureCheck({ suite, control, }) {
    const failing = (0,test_results/* collectFailureKeys */.jD)([...suite.results, ...control]);
    const passing = (0,test_results/* collectTestKeys */.r$)(control, 'passed');
    const executedFiles = new Set(control.filter(test_results/* isExecuted */.cx).map(({ id }) => id.file));
    const claimedFiles = new Set(suite.results.filter(test_results/* isExecuted */.cx).map(({ id }) => id.file));
    // A renamed test has another id on each side, so that only its file can be compared.
    const claimedKeys = new Set(suite.results.map(({ id }) => (0,test_results/* getTestKey */.gK)(id)));
    const failingFiles = new Set(control.filter(test_results/* isFailure */.N6).map(({ id }) => id.file));
    return ({ id }) => {
        const key = (0,test_results/* getTestKey */.gK)(id);
        if (failing.has(key))
            return true;
        if (passing.has(key))
            return false;
        const isControlBroken = claimedFiles.has(id.file) && !executedFiles.has(id.file) && id.file !== null;
        return isControlBroken || (id.name.length > 0 && !claimedKeys.has(key) && failingFiles.has(id.file));
    };
}
/** Decides, from the results of each test, which edits the claimed code needed and which have no result. */
function compareEarlierTests(input) {
    const { diff, suite, earlier, affected } = input;
    const { edited, other_edits: fileEdits } = diff.tests;
    const blocked = new Set(input.blocked);
    const isShared = createSharedFailureCheck(input);
    const editedPaths = new Set([...edited, ...fileEdits].map(({ path }) => path));
    const isTracked = (path) => suite.trackedPaths.has(path) || editedPaths.has(path);
    const resultsByFile = (0,match_results/* groupBySourceFile */.OL)(earlier, editedPaths, isTracked);
    const listAffectedFiles = (path) => affected?.get(path) ??
        (resultsByFile.has(path) ? [path] : (diff.dependents.get(path) ?? []).filter((file) => suite.files.has(file)));
    for (const { path } of edited)
        if (!resultsByFile.has(path))
            resultsByFile.set(path, listAffectedFiles(path).flatMap((file) => resultsByFile.get(file) ?? []));
    const matches = (0,match_results/* matchAllResults */.Pj)(edited, resultsByFile);
    // A test that moved to another file has its earlier result in the file that it left.
    const elsewhere = Map.groupBy(earlier, ({ id }) => (0,match_results/* formatTestName */.lG)(id));
    for (const [edit, results] of matches)
        if (results.length === 0 && diff.addedPaths.has(edit.path))
            matches.set(edit, elsewhere.get(edit.name) ?? []);
    const edits = new Map([...matches].flatMap(([edit, results]) => results.map((result) => [result, edit])));
    const toEntry = (result) => {
        const { path = result.id.file ?? '', line = result.line ?? 1, how, diff: lines } = edits.get(result) ?? {};
        return { path, line, name: (0,match_results/* formatTestName */.lG)(result.id), detail: (0,match_results/* formatFailure */.M3)(result), how, diff: lines };
    };
    const controlFailures = (0,test_results/* collectFailureKeys */.jD)(input.control);
    const usesRenamedSymbol = (result) => edits.get(result)?.loses === false &&
        (0,error_lines/* isMissingName */.em)(result.message?.split('\n')[0] ?? '') &&
        !controlFailures.has((0,test_results/* getTestKey */.gK)(result.id));
    // The test's body passes, and only the marker that the edit removes made that a failure.
    const unexpectedPasses = new Set(earlier.filter((result) => (0,error_lines/* isUnexpectedPass */.d$)(result.message ?? '') && REMOVED_FAILURE_MARKER.test(edits.get(result)?.diff ?? '')));
    const failed = earlier.filter((result) => result.status === 'failed' &&
        !isShared(result) &&
        !unexpectedPasses.has(result) &&
        !usesRenamedSymbol(result) &&
        !blocked.has(result.id.file ?? ''));
    const failedSet = new Set(failed);
    const unexplainedFiles = new Set(failed.flatMap((result) => (edits.has(result) ? [] : [result.id.file])));
    const mayAffectFiles = ({ path }, targets) => {
        const files = listAffectedFiles(path);
        return targets.size > 0 && (files.length === 0 || files.some((file) => targets.has(file)));
    };
    const fileCauses = new Set(fileEdits.filter((edit) => mayAffectFiles(edit, unexplainedFiles)));
    // A class that imports or inherits an edited test runs it again, under another file or class name.
    const editedFailures = failed.filter((result) => edits.has(result));
    const repeatsEditedFailure = ({ id: { file, name } }) => editedFailures.some(({ id }) => id.name.at(-1) === name.at(-1) &&
        (id.file === file || diff.dependents.get(id.file ?? '')?.includes(file ?? '')));
    // With no other candidate, an edit to one test may have changed the state that another depends on.
    const isUnexplained = fileCauses.size === 0 && failed.some((result) => !edits.has(result) && !repeatsEditedFailure(result));
    // A test that fails because of its own edit cannot show that its helper was weakened too.
    const failedFiles = new Set(failed.map(({ id }) => id.file));
    const maskedEdits = fileEdits.filter((edit) => edit.loses && !fileCauses.has(edit) && mayAffectFiles(edit, failedFiles));
    const testCauses = isUnexplained
        ? edited.filter((edit) => !matches.get(edit)?.some((result) => failedSet.has(result)))
        : [];
    const causes = new Set([...testCauses, ...fileCauses, ...maskedEdits]);
    return {
        failed: (0,test_comparison/* createTestList */.b$)(failed.map(toEntry)),
        causes: (0,test_comparison/* createTestList */.b$)([
            ...[...testCauses, ...fileCauses].map((edit) => identifyEdit(edit, diff)),
            ...maskedEdits.map((edit) => ({
                ...identifyEdit(edit, diff),
                detail: 'the failing tests hide whether it matters',
            })),
        ]),
        lost: (0,test_comparison/* createTestList */.b$)(findLostResults(input, edits).map(toEntry)),
        unchecked: (0,test_comparison/* createTestList */.b$)(findUncheckedEdits(input, { resultsByFile, matches, failed: failedSet, unexpectedPasses, listAffectedFiles, usesRenamedSymbol }, fileEdits.filter((edit) => !causes.has(edit)))),
    };
}

;// CONCATENATED MODULE: ./build/replay/plan/earlier-tests.js











const NAME = 'earlier_tests';
const LABEL = "with the base's tests";
const listFailingFiles = (results) => [
    ...new Set(results.flatMap((result) => ((0,test_results/* isFailure */.N6)(result) && result.id.file) || [])),
];
/** Lists the failures of `results` that the claim's run does not have. */
function listUnclaimedFailures(results, suite) {
    const claimedFailures = (0,test_results/* collectFailureKeys */.jD)(suite.results);
    return results.filter((result) => (0,test_results/* isFailure */.N6)(result) && !claimedFailures.has((0,test_results/* getTestKey */.gK)(result.id)));
}
/** Returns a trial's results under the paths of the claimed commit. A runner that did not finish counts as an error. */
function listEarlierResults({ diff }, { suite, trial }) {
    const newPaths = new Map([...diff.renames].map(([after, before]) => [before, after]));
    const results = (suite?.results ?? []).map((result) => {
        const file = newPaths.get(result.id.file ?? '');
        return file === undefined ? result : { ...result, id: { ...result.id, file } };
    });
    if (!trial.run.timed_out && suite?.invocations.every(({ isFinished }) => isFinished))
        return results;
    const message = `the runner did not finish, and the command ${(0,format_run/* formatExitStatus */._K)(trial.run)}`;
    return [...results, { id: { file: null, name: [] }, status: 'errored', message }];
}
/** Whether each failure of the whole command repeats in a selection of the failing files, which costs less to run. */
function* confirmFailures(plan, spec, input) {
    const { diff, suite, earlier, control } = input;
    const files = new Set(listFailingFiles(earlier));
    const selectable = suite.filesWithTests.intersection(suite.trackedPaths);
    if (files.size === selectable.size || !files.isSubsetOf(selectable) || control.some(test_results/* isFailure */.N6))
        return false;
    const selection = Array.from(files, (path) => diff.renames.get(path) ?? path);
    const outcome = yield* requestRun({ ...spec, label: `${LABEL}, the failing files`, selection, isAuxiliary: true });
    return (0,test_results/* collectTestKeys */.r$)(earlier, 'failed').isSubsetOf((0,test_results/* collectTestKeys */.r$)(listEarlierResults(plan, outcome), 'failed'));
}
/** Runs `spec` again if a test fails that no edit explains, and keeps only the failures that repeat. */
function* retryUnexplainedFailures(plan, spec, first, input) {
    const comparison = compareEarlierTests(input);
    const hasSupportEdit = input.affected !== null && comparison.causes.entries.some(({ name }) => name === null);
    const isExplained = hasSupportEdit || comparison.failed.entries.every(({ how }) => how);
    // A pass in the selection shows nothing, since the failure may need the other files or the command's own settings.
    if (isExplained || (spec.selection === null && (yield* confirmFailures(plan, spec, input))))
        return { trial: first.trial, comparison };
    const second = yield* requestRun({ ...spec, label: `${LABEL}, once more`, isRetry: true });
    const passing = (0,test_results/* collectTestKeys */.r$)(listEarlierResults(plan, second), 'passed');
    const earlier = input.earlier.map((result) => result.status === 'failed' && passing.has((0,test_results/* getTestKey */.gK)(result.id)) ? { ...result, status: 'passed' } : result);
    return { trial: { ...second.trial, is_retry: true }, comparison: compareEarlierTests({ ...input, earlier }) };
}
/** Runs the affected test files alone. Returns null if their results need the whole command. */
function* planSelection(plan, suite, controls, affected) {
    const { diff, claim } = plan;
    const toBasePath = (path) => diff.renames.get(path) ?? path;
    const selection = [...new Set([...affected.values()].flat().map(toBasePath))];
    const spec = {
        name: NAME,
        label: LABEL,
        commit: claim.sha,
        overlay: diff.earlierTests,
        selection,
        needsBuildOutput: controls.needsBuildOutput,
    };
    const outcome = yield* requestRun(spec);
    const isRestored = (path) => !diff.addedPaths.has(path);
    if (!outcome.suite || !selection.filter(isRestored).every((path) => outcome.suite?.files.has(path)))
        return null;
    const earlier = listEarlierResults(plan, outcome);
    const hasGlobalError = earlier.some(({ id, status }) => status === 'errored' && id.file === null);
    // The claimed tests may pass only beside a file that leaks state into them.
    const mayLeakState = earlier.some(test_results/* isFailure */.N6) && affected.keys().some((path) => diff.sideEffectPaths.has(path));
    const control = yield* controls.runSelection(NAME, hasGlobalError || mayLeakState ? [...affected.values()].flat() : listFailingFiles(earlier));
    const input = {
        diff,
        suite,
        earlier,
        control,
        affected,
        blocked: outcome.blocked,
        hasTimedOut: outcome.trial.run.timed_out,
    };
    // A runner that fails on its own, and not in the command, may need a server or a build that the command provides.
    const needsCommand = listUnclaimedFailures(control, suite).length > 0;
    const hasUncheckedEdit = () => compareEarlierTests(input).unchecked.entries.some(({ is_note }) => !is_note);
    if ((needsCommand || control.length === 0) && earlier.some(test_results/* isFailure */.N6) && hasUncheckedEdit())
        return controls.addBuildOutput() ? yield* planSelection(plan, suite, controls, affected) : null;
    return yield* retryUnexplainedFailures(plan, spec, outcome, input);
}
/** Interprets a run of the whole command by the result of each test. */
function* compareWholeCommand(plan, suite, controls, spec, outcome) {
    const { diff } = plan;
    const { run } = outcome.trial;
    const earlier = listEarlierResults(plan, outcome);
    const isUnexplained = !(0,model_trial/* isSuccessfulExit */.$k)(run) && !earlier.some(({ status }) => status === 'failed');
    const unexplainedFailure = isUnexplained ? `the command ${(0,format_run/* formatExitStatus */._K)(run)}, and no test failed` : undefined;
    const isSelectable = (file) => suite.trackedPaths.has(file) && suite.filesWithTests.has(file);
    // A failure can stop the command before it reaches the other packages or files.
    const reached = new Set(earlier.map(({ id }) => id.file));
    const remaining = [...suite.filesWithTests].filter((file) => !reached.has(file) && isSelectable(file) && !diff.addedPaths.has(file));
    if (!(0,model_trial/* isSuccessfulExit */.$k)(run) && remaining.length > 0) {
        const rest = yield* requestRun({
            ...spec,
            label: `${LABEL}, the remaining files`,
            selection: remaining,
            needsBuildOutput: controls.needsBuildOutput,
            isAuxiliary: true,
        });
        for (const result of listEarlierResults(plan, rest))
            earlier.push(result);
    }
    const failingFiles = listFailingFiles(earlier);
    let control = yield* controls.runSelection(NAME, failingFiles.filter(isSelectable));
    const isShared = createSharedFailureCheck({ suite, control });
    if (listUnclaimedFailures(earlier, suite).some(isShared))
        control = (yield* controls.runWholeCommand(NAME)).suite?.results ?? [];
    const input = {
        diff,
        suite,
        earlier,
        control,
        affected: null,
        blocked: outcome.blocked,
        unexplainedFailure,
        hasTimedOut: run.timed_out,
    };
    return yield* retryUnexplainedFailures(plan, spec, outcome, input);
}
/** Interprets a run of the whole command by its exit code and output. */
function* compareOutput(plan, controls, spec, first) {
    const { tests } = plan.diff;
    const failAnyway = plan.mainRuns.find((run) => !(0,model_trial/* hasTrialPassed */.rH)(run))?.test_report?.failing.names;
    let trial = { ...first.trial, fail_anyway: failAnyway };
    if ((0,side_trial/* classifyEarlierTests */.aZ)(trial, tests) !== 'failed')
        return trial;
    // A failure in a test that was not edited may be flaky.
    if (!(0,side_trial/* hasEditedFailingTest */.E8)(trial, tests)) {
        const second = yield* requestRun({ ...spec, label: `${LABEL}, once more`, isRetry: true });
        trial = { ...second.trial, fail_anyway: failAnyway, is_retry: true };
    }
    if (!(0,model_trial/* hasTrialPassed */.rH)(trial) && !failAnyway)
        yield* controls.requireFreshPass(NAME);
    return trial;
}
/**
 * Returns the overlay without the removal of files that the command names, since it could not start without them. Such a
 * file gets its earlier content if it was renamed within its directory, where its relative imports still resolve.
 */
function createCommandOverlay({ diff, claim, workingDirectory }) {
    const { files, blocked } = diff.earlierTests;
    const commandPaths = listReferencedPaths(claim.command, workingDirectory);
    const overlay = { files, blocked };
    for (const named of files.filter(({ path, blob }) => blob === null && commandPaths.includes(path))) {
        const basePath = diff.renames.get(named.path);
        const earlier = files.find(({ path }) => path === basePath && external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(named.path));
        overlay.files = overlay.files.filter((file) => file !== named && file !== earlier);
        if (earlier)
            overlay.files.push({ ...named, blob: earlier.blob });
        else
            overlay.blocked = [...overlay.blocked, named.path];
    }
    if (overlay.files.length > 0)
        return overlay;
    throw new model_fault/* InfrastructureError */.EN('replay_failed', `The base has no version of ${(0,format/* formatList */.ki)(overlay.blocked)} for the command to run.`);
}
/** Runs the whole command, and once more with the work tree's build output if the claimed tests fail without it. */
function* planWholeCommand(plan, controls) {
    const { suite, diff, claim } = plan;
    const mayUseBuild = suite !== null && areEarlierTestsUnbuilt(diff, suite);
    const spec = {
        name: NAME,
        label: LABEL,
        commit: claim.sha,
        overlay: createCommandOverlay(plan),
        selection: null,
        needsBuildOutput: mayUseBuild && controls.needsBuildOutput,
    };
    const outcome = yield* requestRun(spec);
    if (!suite || !outcome.suite)
        return { trial: yield* compareOutput(plan, controls, spec, outcome) };
    if (mayUseBuild && plan.isInPlace && !controls.needsBuildOutput) {
        const control = yield* controls.runSelection(NAME, listFailingFiles(listEarlierResults(plan, outcome)));
        if (listUnclaimedFailures(control, suite).length > 0 && controls.addBuildOutput())
            return yield* planWholeCommand(plan, controls);
    }
    return yield* compareWholeCommand(plan, suite, controls, spec, outcome);
}
/** Plans `earlier_tests`: the base's tests on the claimed code. */
function* planEarlierTests(plan, controls) {
    const { suite, diff } = plan;
    const affected = suite && selectAffectedFiles(diff, suite);
    const selected = suite && affected?.size ? yield* planSelection(plan, suite, controls, affected) : null;
    return selected ?? (yield* planWholeCommand(plan, controls));
}

;// CONCATENATED MODULE: ./build/replay/plan/without-change.js









/** Skipping tests costs a second start of the runner, and in Go a second compilation. */
const MIN_SKIPPED_DURATION_MS = 5000;
/** The names of the skipped tests can become one regular expression. */
const MAX_SKIPPED_TESTS = 2000;
/** A selection may take this multiple of the claim's whole run, and at least `MIN_TIMEOUT_MS` for cold caches. */
const TIMEOUT_FACTOR = 3;
const MIN_TIMEOUT_MS = 30_000;
/** Maps the edited tests whose earlier form still passes to their results. A new table row or assertion is such an edit. */
function matchExtendedTests(diff, suite, earlier) {
    if (earlier.failed.count + earlier.unchecked.count > 0)
        return new Map();
    const edited = diff.tests.edited.flatMap(({ path, line, name, new_name: newName = name, how }) => how === 'edited' ? { path, line, name: newName } : []);
    return (0,match_results/* matchAllResults */.Pj)(edited, Map.groupBy(suite.results, ({ id }) => id.file));
}
/** Whether `results` show that the runner works when it is started on its own: a test passed, or lacks only added code. */
function hasLoadedProject(results, { sources }) {
    if (results.some(({ status }) => status === 'passed'))
        return true;
    const sourceNames = new SourceNames(sources);
    return results.some(({ message = '' }) => sourceNames.hasAddedDeclaration((0,error_lines/* findUndeclaredName */.GE)(message) ?? ''));
}
const listAdapters = (files, suite) => findCollectingInvocations(files, suite).map(({ runner }) => (0,runners/* findAdapter */.d)(runner));
/** Returns the timeout of a selection of `files`. The test of a fixed infinite loop never ends at the base. */
function computeTimeoutMs(files, suite, mainRuns) {
    if (listAdapters(files, suite).some((adapter) => adapter?.isCompiled))
        return undefined;
    return Math.max(MIN_TIMEOUT_MS, ...mainRuns.map(({ run }) => (run?.duration_ms ?? 0) * TIMEOUT_FACTOR));
}
/** Lists the names of the tests in the files of `needed` that need not run. Returns undefined if skipping saves no time. */
function listSkippableTests(needed, suite) {
    const files = new Set(needed.map(({ id }) => id.file ?? ''));
    if (!listAdapters([...files], suite).every((adapter) => adapter?.canSkipTests))
        return undefined;
    // A runner's filter applies to all files, and jest's ignores case.
    const getFilterKey = ({ id }) => id.name.join(' ').toLowerCase();
    const neededKeys = new Set(needed.map(getFilterKey));
    const others = suite.results.filter((result) => files.has(result.id.file ?? '') && !neededKeys.has(getFilterKey(result)));
    const durationMs = others.reduce((sum, result) => sum + (result.durationMs ?? 0), 0);
    const slowest = others.toSorted((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0)).slice(0, MAX_SKIPPED_TESTS);
    return durationMs < MIN_SKIPPED_DURATION_MS ? undefined : slowest.map(({ id }) => id.name);
}
/**
 * Whether `results`, from a run of `spec`, hold without its skipped tests. A test may need what an earlier one leaves
 * behind, so a failure counts only if the `needed` tests pass alone at `claimedCommit`.
 */
function* confirmIsolation(spec, claimedCommit, needed, results) {
    const neededKeys = (0,test_results/* collectTestKeys */.r$)(needed, 'passed');
    if (!neededKeys.isDisjointFrom((0,test_results/* collectTestKeys */.r$)(results, 'skipped')))
        return false;
    if (!results.some(test_results/* isFailure */.N6) || !results.some(test_results/* isExecuted */.cx))
        return true;
    const control = { commit: claimedCommit, overlay: NO_OVERLAY, label: 'the new tests alone', isAuxiliary: true };
    const { suite } = yield* requestRun({ ...spec, ...control });
    return (suite !== null && !suite.results.some(test_results/* isFailure */.N6) && neededKeys.isSubsetOf((0,test_results/* collectTestKeys */.r$)(suite.results, 'passed')));
}
/** Plans `without_change`: the claimed tests on the base's code. Returns null if none of the added tests ran. */
function* planWithoutChange({ claim, base, diff, suite, mainRuns }, controls, earlier) {
    const name = 'without_change';
    const spec = { name, label: 'at the base', commit: base, overlay: diff.claimedTests, selection: null };
    // The verdict of a `fix` depends on the whole command, which may fail at the base in an existing test or a build.
    const matches = suite && claim.kind !== 'fix' ? matchAddedTests(diff, suite) : null;
    const passing = [...(matches?.values() ?? [])].flat().filter(({ status }) => status === 'passed');
    if (matches && passing.length === 0)
        return null;
    const extended = suite && matches && earlier ? matchExtendedTests(diff, suite, earlier) : new Map();
    const compare = (added, results) => {
        const comparison = compareAddedTests(added, results);
        const { failed } = compareAddedTests(extended, results);
        return { ...comparison, failed: comparison.failed.count > 0 ? comparison.failed : failed };
    };
    const needed = [...passing, ...[...extended.values()].flat()];
    const selection = suite && matches && listTrackedFiles(needed, suite);
    let skippedTests = selection ? listSkippableTests(needed, suite) : undefined;
    while (selection) {
        const timeoutMs = computeTimeoutMs(selection, suite, mainRuns);
        const selectionSpec = { ...spec, selection, skippedTests, timeoutMs, needsBuildOutput: controls.needsBuildOutput };
        const { trial, suite: selected, mayUseStaleBuild } = yield* requestRun(selectionSpec);
        const results = selected?.results ?? [];
        if (trial.run.timed_out)
            return { trial, comparison: compare(matches, results.filter(test_results/* isExecuted */.cx)) };
        if (skippedTests && !(yield* confirmIsolation(selectionSpec, claim.sha, needed, results))) {
            skippedTests = undefined;
            continue;
        }
        const comparison = compare(matches, results);
        const hasFailure = comparison.failed.count + comparison.unloadable.count > 0;
        const isConfirmed = skippedTests && results.some(test_results/* isExecuted */.cx);
        const needsControl = hasFailure && !isConfirmed && !hasLoadedProject(results, diff);
        const isWorking = !needsControl || (yield* controls.runSelection(name, selection)).some(({ status }) => status === 'passed');
        if (results.length > 0 && isWorking && (hasFailure || !mayUseStaleBuild))
            return { trial, comparison };
        if (isWorking || !controls.addBuildOutput())
            break;
    }
    const { trial, suite: whole } = yield* requestRun(spec);
    const comparison = matches && whole?.results.length ? compare(matches, whole.results) : undefined;
    const hasPass = comparison && whole?.results.some(({ status }) => status === 'passed');
    if (!(0,model_trial/* isSuccessfulExit */.$k)(trial.run) && !hasPass)
        yield* controls.requireFreshPass(name);
    return { trial, comparison };
}

;// CONCATENATED MODULE: ./build/replay/plan/plan-trials.js












/** Whether the change has tests that `without_change` can try. */
function hasAddedTests({ diff, suite }) {
    const { tests, claimedTests, addedPaths } = diff;
    // Without a syntax tree for its language, a new test file is the only sign of a new test.
    const hasUnparsedFile = !suite && claimedTests.files.some(({ path }) => addedPaths.has(path));
    return tests.code_changed && claimedTests.files.length > 0 && (tests.added.length > 0 || hasUnparsedFile);
}
/** Plans the trials that follow the claim's own run. It does no I/O: see `TrialPlan`. */
function* planTrials(input) {
    const { claim, diff, requested, mainRuns, suite } = input;
    const comparison = {};
    const results = { trials: {}, unmade_trials: {}, fault: null, ...(suite && { comparison }) };
    if (claim.kind === 'repro' || mainRuns.some(({ fault }) => fault))
        return results;
    const controls = new Controls(input);
    /** Records why the trial `name` could not run, if `plan` throws. */
    function* attempt(name, plan) {
        try {
            return results.fault ? undefined : yield* plan;
        }
        catch (error) {
            if (!(error instanceof model_fault/* InfrastructureError */.EN))
                throw error;
            const isFatal = error.kind === 'cancelled' || (name === 'without_change' && claim.kind === 'fix');
            if (isFatal)
                results.fault = { kind: error.kind, detail: error.message };
            else
                results.unmade_trials[name] = error.message;
            return undefined;
        }
    }
    function* planProbes() {
        const spec = { label: 'probes', commit: claim.sha, overlay: NO_OVERLAY, selection: null };
        Object.assign(results, (yield { ...spec, name: 'probes' }));
    }
    const failedRun = mainRuns.find((run) => !(0,model_trial/* hasTrialPassed */.rH)(run));
    if (!failedRun && suite)
        comparison.not_run = (0,test_comparison/* createTestList */.b$)(findTestsNotRun(diff, suite));
    const base = failedRun && requested.includes('base') ? yield* attempt('base', planBase(input, controls)) : undefined;
    results.trials.base = base?.trial;
    comparison.new_failures = base?.newFailures;
    if (failedRun && suite)
        comparison.failures = (0,failures/* listFailureDetails */.H)(suite.results, base?.newFailures);
    // A failure that the base has too must not hide a tampered test.
    const newFailures = failedRun && base && (0,side_trial/* listNewFailures */.SL)({ ...failedRun, ...results });
    const needsEarlierTests = diff.editsExistingTests || (suite !== null && mayDisplaceTests(diff, suite));
    if (needsEarlierTests && requested.includes('earlier_tests') && (!failedRun || newFailures?.count === 0)) {
        const earlier = yield* attempt('earlier_tests', planEarlierTests(input, controls));
        results.trials.earlier_tests = earlier?.trial;
        comparison.earlier_tests = earlier?.comparison;
    }
    if (!failedRun && (claim.kind === 'fix' || (requested.includes('without_change') && hasAddedTests(input)))) {
        const withoutChange = yield* attempt('without_change', planWithoutChange(input, controls, comparison.earlier_tests));
        results.trials.without_change = withoutChange?.trial;
        comparison.without_change = withoutChange?.comparison;
    }
    // Probes come last, since they can leave the build of a mutant in the checkout.
    if (!failedRun && requested.includes('probes'))
        yield* attempt('probes', planProbes());
    return results;
}

// EXTERNAL MODULE: ./build/languages/syntax/outline.js
var outline = __webpack_require__(4152);
;// CONCATENATED MODULE: ./build/mutation/changed-code.js



/** A line that only closes or continues a statement. */
const PUNCTUATION_LINE = /^[^\w'"`]*((else|try|finally|do|end|begin|default)\b[^\w'"`]*)?$/;
/** Returns the numbers of the lines of `root` that have code. */
function findCodeLines(root) {
    const firstLine = root.startPosition.row + 1;
    const lines = (0,nodes/* getMaskedCode */.T4)(root).split('\n');
    return new Set(lines.flatMap((code, index) => (PUNCTUATION_LINE.test(code) ? [] : firstLine + index)));
}
/** Returns the numbers of the added lines of `file`, except where a function or statement was only reformatted. */
function findChangedLines(file, baseRoot, root) {
    const lines = new Set(getChangedLines(file).added.map(({ number }) => number));
    if (file.before === null)
        return lines;
    const listUnits = (tree) => [
        ...(0,nodes/* getCodeChildren */.HZ)(tree)
            .filter((node) => (0,nodes/* findNodes */.zM)(node, node_types/* FUNCTIONS */.AW).length === 0)
            .map((node) => ({ node, name: '', body: node })),
        ...(0,nodes/* findNodes */.zM)(tree, node_types/* FUNCTIONS */.AW)
            .map((node) => ({ node, name: (0,node_types/* getFunctionName */.qQ)(node), body: (0,nodes/* getField */.VI)(node, 'body') ?? node }))
            .filter(({ name }) => name !== ''),
    ];
    const touched = listUnits(root).filter(({ node }) => lines.values().some((line) => (0,node_types/* containsLine */.EK)(node, line)));
    const names = new Set(touched.map(({ name }) => name));
    const getSignature = (source, name, body) => `${name} ${(0,nodes/* tokenizeNodes */.bd)(source ?? '', [body], null, false).signature}`;
    const baseSignatures = new Set(listUnits(baseRoot).flatMap(({ name, body }) => (names.has(name) ? getSignature(file.before, name, body) : [])));
    for (const { name, body } of touched) {
        if (!baseSignatures.has(getSignature(file.after, name, body)))
            continue;
        for (const line of lines)
            if ((0,node_types/* containsLine */.EK)(body, line))
                lines.delete(line);
    }
    return lines;
}

;// CONCATENATED MODULE: ./build/mutation/ignored-code.js

/** A logging, warning or metrics call. Tests are not expected to detect its mutation. */
const LOGGING = /^(await\s+|defer\s+)?(?![\w$.]*((cata|dia|back|change|\bb)log|log(in|out|on|ic)))(([\w$]+(\(\))?(\.|->|::))*[_$@]*(console|\w*log(ger|ging|rus)?|warnings|tracing|metrics|channelz|System\.(out|err))(\(\))?(\??\.|->|::)\w+|(\w+(\.|->|::))*_?(debug|trace|log|warn|deprecat|error_log|trigger_error|dbg|emitWarning)\w*!?\s*[( ](?!\s*=)|(info|error|event)!)/i;
/** Cleanup, caching, locking and defensive statements, whose removal a correct test may not detect. */
const CLEANUP_CALL = /^(await\s+)?(super\b|this\(|parent::|(debug_)?assert|del\b|unset\b|require\b|import\b|_ = )|\b(\w*[cC]ache\w*|[mM]emo\w*|f?[cC]lose|[fF]lush|unref|R?[lL]ock|R?[uU]nlock|release\w*|dispose|free|drop|cancel|[sS]top|clear(Timeout|Interval)|reserve|Grow|shrink_to_fit|sleep|Sleep|gc|freeze|captureStackTrace|unreachable|setAccessible)\b/;
/** Conditions on the platform or log level, which one run cannot evaluate both ways. */
const ENVIRONMENT_CHECK = /debug|verbose|logg(er|ing)|log_?level|\.V\(|TYPE_CHECKING|\b(process|sys|os)\.platform|\bplatform\.\w+\(|GOOS|cfg!|windows|win32|\bWIN\b|version_info|_VERSION|VERSION_ID|__name__/i;
/** A lookup whose result only saves work. */
const CACHE_LOOKUP = /cache|memo/i;
/** The current time, which a test cannot place exactly at a boundary. */
const CLOCK_READING = /\b(now|Now|Since|elapsed|monotonic|perf_counter|deadline)\b|\btime\(\)/;
/** A hash function or a capacity, for which other arithmetic is as correct. */
const HASH_OR_CAPACITY = /hash|capacity|^(make|reserve\w*|grow)$/i;
/** The name of a setting for which a nearby value is as correct. */
const TUNING_NAME = /timeout|delay|interval|buffer|capacity|chunk_?size|cache|version|ttl|_ms$|debug|verbose|^(configurable|enumerable|writable|recursive|force)$/i;
/** Debug output, finalizers, and methods for which any return value is valid. */
const IGNORED_FUNCTION = /^(__repr__|__del__|inspect|__debugInfo|GoString|hashCode|__hash__|size_hint)$/;
const isDocstring = ({ type, firstNamedChild }) => type === 'expression_statement' && /^(concatenated_)?string$/.test(firstNamedChild?.type ?? '');
/** Whether the block or statement `node` does nothing but log. */
const isLoggingOnly = (node) => LOGGING.test(node.text) || (/block|^then$|compound/.test(node.type) && (0,outline/* listStatements */.l9)(node).every(isLoggingOnly));

;// CONCATENATED MODULE: ./build/mutation/source-scope.js



/** The nodes whose children are statements. */
const BLOCKS = [
    'statement_block',
    'block',
    'statement_list',
    'compound_statement',
    'body_statement',
    'then',
    'else',
    'switch_case',
    'switch_default',
    'constructor_body',
];
/** The children of a block that declare something or belong to another statement, and do not run by themselves. */
const NOT_EXECUTED = /^(statement_list|case_clause|rescue|else|ensure|label|hash_bang_line|shebang|php_tag|text\w*|package_clause|(empty|pass|global|nonlocal|\w*import\w*|type_alias)_statement|(?!lexical|variable|short_var|let|local_variable|var_)\w+_declaration|\w+_(definition|item|signature)|(singleton_)?(method|class)|module)$/;
/** An import, a declaration of types, or a statement that only gives a function a name. */
const source_scope_DECLARATION = /^export\s+(\*|\{|type\b|interface\b|declare\b|(const )?enum\b|(default )?(abstract |async )?(class|function)\b)|^((var|let|const) [^=]+= )?require(_relative|_once)?\b|^(\.\.\.|__all__\b)/;
const TYPES = ['ambient_declaration', 'enum_declaration', 'type_annotation', 'type', 'attribute_item'];
const STUB = /^[{\s]*(pass|\.\.\.|raise NotImplementedError.*|(todo|unimplemented|unreachable)!.*)?[}\s]*$/;
const containsNode = (outer, { startIndex, endIndex }) => outer.startIndex <= startIndex && endIndex <= outer.endIndex;
/** Whether `statement` only assigns a function to a name. */
function isFunctionDefinition(statement) {
    const [functionNode] = (0,nodes/* findNodes */.zM)(statement, node_types/* FUNCTIONS */.AW);
    if (!functionNode || statement.endIndex - functionNode.endIndex > 1)
        return false;
    return /^[^(){}]*=\s*$/.test(statement.text.slice(0, functionNode.startIndex - statement.startIndex));
}
const isExecuted = (statement) => !NOT_EXECUTED.test(statement.type) &&
    !source_scope_DECLARATION.test(statement.text) &&
    !isDocstring(statement) &&
    !isFunctionDefinition(statement);
function isIgnoredFunction(node) {
    const body = (0,nodes/* getField */.VI)(node, 'body');
    return (IGNORED_FUNCTION.test((0,node_types/* getFunctionName */.qQ)(node)) || (!!body && STUB.test((0,nodes/* getMaskedCode */.T4)(body).replace(/"""\s*"""/, ''))));
}
/** Indexes the nodes under `root` that span one of the changed `lines`, for the mutation operators. */
function createSourceScope(root, lines, language) {
    function spansChange(node) {
        for (let line = (0,nodes/* getLine */.fV)(node), last = node.endPosition.row + 1; line <= last; line++)
            if (lines.has(line))
                return true;
        return false;
    }
    const findSpanning = (types) => (0,nodes/* findNodes */.zM)(root, types).filter((node) => node.isNamed && spansChange(node));
    const statements = [root, ...findSpanning(BLOCKS)].flatMap((block) => (0,nodes/* getCodeChildren */.HZ)(block).filter((child) => spansChange(child) && child.id !== (0,nodes/* getField */.VI)(block, 'value')?.id));
    const branches = (0,node_types/* findBranches */.Wz)(root).filter(({ node }) => spansChange(node));
    const loops = findSpanning(['for_statement', 'for_in_statement', 'while_statement', 'foreach_statement']);
    const bodies = [
        ...branches.map(({ consequence }) => consequence),
        ...findSpanning(['else_clause']).flatMap(nodes/* getCodeChildren */.HZ),
        ...loops.flatMap((loop) => (0,nodes/* getField */.VI)(loop, 'body') ?? []),
    ].filter(({ type }) => type.endsWith('_statement') && !BLOCKS.includes(type));
    const unchecked = [
        ...[...statements, ...bodies].filter(({ text, type }) => LOGGING.test(text) || type === 'assert_statement'),
        ...findSpanning(node_types/* FUNCTIONS */.AW).filter(isIgnoredFunction),
        ...branches.filter(({ condition }) => ENVIRONMENT_CHECK.test((0,nodes/* getMaskedCode */.T4)(condition))).map(({ node }) => node),
    ];
    const ignored = [...unchecked, ...findSpanning(TYPES)];
    const isChanged = (node) => spansChange(node) && !ignored.some((outer) => containsNode(outer, node));
    return {
        root,
        language,
        isChanged,
        isIgnoredLine: (line) => unchecked.some((node) => (0,node_types/* containsLine */.EK)(node, line)),
        findChanged: (types) => findSpanning(types).filter(isChanged),
        findFunction: (0,node_types/* createFunctionFinder */.nT)(root),
        statements: statements.filter((node) => isExecuted(node) && isChanged(node)),
        bodies: bodies.filter(isChanged),
    };
}

;// CONCATENATED MODULE: ./build/mutation/operators/mutation.js
const BINARY_EXPRESSIONS = [
    'binary_expression',
    'binary',
    'binary_operator',
    'boolean_operator',
    'comparison_operator',
];
const LOOPS = [
    'while_statement',
    'do_statement',
    'for_statement',
    'for_in_statement',
    'for_clause',
    'for_expression',
    'while_expression',
    'while',
    'until',
];
/** Splits `node` at its operator. Returns null for any other node, and for a chained comparison. */
function parseBinaryExpression(node) {
    if (!BINARY_EXPRESSIONS.includes(node.type))
        return null;
    const [left, operator, right, ...rest] = node.children.filter((child) => !child?.isExtra);
    return left && operator && right && rest.length === 0 ? { node, left, operator, right } : null;
}
function stripParentheses(node) {
    const inner = node.type === 'parenthesized_expression' && node.namedChildCount === 1 ? node.firstNamedChild : null;
    return inner ? stripParentheses(inner) : node;
}
/** Returns the text of `outer`, with `text` instead of its descendant `inner`. */
const replaceNode = (outer, inner, text) => outer.text.slice(0, inner.startIndex - outer.startIndex) + text + outer.text.slice(inner.endIndex - outer.startIndex);
/** Creates the mutation that replaces the operator of a binary expression with `text`. */
function replaceOperator({ node, operator }, text, kind) {
    const replacement = replaceNode(node, operator, text);
    return { node, kind, replacement, target: operator, what: `changed \`${operator.text}\` to \`${text}\`` };
}

;// CONCATENATED MODULE: ./build/mutation/operators/equivalence.js





/** A size is never negative, so the shifted boundary would only force the condition. */
const SIZE_ABOVE_ZERO = /(len|length|size|count)\b.*> 0$/i;
/** A computed value is seldom exactly equal to a fraction. */
const FRACTION = /^-?\d*\.\d*[1-9]\d*$/;
/** Tests that a name has a value, or has none. The name is the first or the second group. */
const PRESENCE_CHECK = /^(?:!|not )?([\w$.]+)(?: (?:[!=]==?|is|is not) (?:null|undefined|nil|None))?$|^typeof ([\w$.]+) [!=]==? .undefined.$/;
const EXIT = /^(return|continue|break)\b/;
const CALL = /([\w$]*)!?\s*\(/g;
/** The functions that by convention only read their arguments, and the keywords that a parenthesis may follow. */
const QUERY_NAME = /^_?((is|has|Is|Has)([A-Z_]\w*)?|is(instance|subclass|digit|alpha|alnum|space|nan|inf|finite)|hasattr|getattr|callable|len|abs|min|max|type|(starts|ends)_?[wW]ith|includes|[cC]ontains\w*|indexOf|char(Code)?At|test|to(Lower|Upper)Case|lower|upper|trim|strip|slice|and|or|not|in|)$/;
const SIDE_EFFECT = /(?<![=!<>])=(?!=)|\+\+|--|<-|\b(await|yield)\b/;
const removeSpaces = ({ text }) => text.replace(/\s/g, '');
/** Whether `branch` picks the smaller or the larger operand, or their difference, which agree when they are equal. */
function isClamp({ left, right }, branch) {
    const code = branch?.consequence.text.replace(/\breturn\b|[\s{};]/g, '');
    const listForms = (a, b) => [
        a,
        `${a}=${b}`,
        `${a}-${b}`,
        ...(b === '0' ? [`-${a}`, `${a}=-${a}`] : []),
    ];
    const [a, b] = [removeSpaces(left), removeSpaces(right)];
    return [...listForms(a, b), ...listForms(b, a)].includes(code ?? '');
}
/** Whether `scope` tests the operands of `expression` for equality before it. */
function followsEqualityTest({ node, left, right }, scope) {
    return (0,nodes/* findNodes */.zM)(scope, BINARY_EXPRESSIONS).some((candidate) => {
        const other = candidate.startIndex < node.startIndex && parseBinaryExpression(candidate);
        return (other && /^[=!]==?$/.test(other.operator.text) && other.left.text === left.text && other.right.text === right.text);
    });
}
/** Whether shifting the boundary of `expression`, which is in `functionNode`, probably changes no result. */
function isBoundaryEquivalent(expression, branch, functionNode) {
    const { node, left, right } = expression;
    return ([SIZE_ABOVE_ZERO, CLOCK_READING].some((pattern) => pattern.test(node.text)) ||
        [left, right].some(({ text }) => FRACTION.test(text)) ||
        isClamp(expression, branch) ||
        followsEqualityTest(expression, functionNode));
}
/** Whether `operand` only tests that a name has a value before `next` reads a member of it. Types often require that. */
function isNullGuard(operand, next) {
    const [, first, second] = PRESENCE_CHECK.exec(operand.text) ?? [];
    const name = first ?? second;
    return name !== undefined && operand.endIndex < next.startIndex && next.text.includes(`${name}.`);
}
/** Whether evaluating `condition` twice has the same effect as evaluating it once. */
function isRepeatable(condition) {
    const code = (0,nodes/* getMaskedCode */.T4)(condition);
    return !SIDE_EFFECT.test(code) && code.matchAll(CALL).every(([, name = '']) => QUERY_NAME.test(name));
}
/** Whether other code runs instead of the consequence of `branch` when its condition is false. */
function hasAlternative({ node, consequence }) {
    const last = BLOCKS.includes(consequence.type) ? (0,outline/* listStatements */.l9)(consequence).at(-1) : consequence;
    const alternative = node.type === 'elif_clause' ? node.nextNamedSibling : (0,nodes/* getField */.VI)(node, 'alternative');
    return !!alternative || node.type === 'conditional_expression' || EXIT.test(last?.text ?? '');
}

;// CONCATENATED MODULE: ./build/mutation/operators/conditions.js







const BOUNDARIES = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const COMPARISON = /^([=!]==?|[<>]=?|instanceof|in|not in|is|is not)$/;
const AND = /^(&&|and)$/;
const OR = /^(\|\||or)$/;
/** A condition that declares a name, which its branch may use. */
const conditions_DECLARATION = /\blet\b|\binstanceof [\w.<>?]+ \w/;
/** Dropping such a default mostly swaps one empty value for another, or removes a guard that only a type needs. */
const EMPTY_DEFAULT = /^(false|False|0|\[\]|\{\}|''|""|null|undefined|None)$/;
/** Passes on an error. Coverage shows whether a test provokes one, and often none can. */
const ERROR_CHECK = /^\w*[eE]rr != nil$/;
const isComparison = (node) => COMPARISON.test(parseBinaryExpression(node)?.operator.text ?? '');
const isMutable = (node) => ![ENVIRONMENT_CHECK, conditions_DECLARATION].some((pattern) => pattern.test((0,nodes/* getMaskedCode */.T4)(node)));
function forceCondition(node, value, { mutation }) {
    const replacement = mutation.forceCondition?.(node.text, value) ?? `(${node.text}) ${value ? '|| true' : '&& false'}`;
    return { node, kind: 'condition', what: `forced the condition to ${value}`, replacement };
}
/** Lists the values of the condition `node` that dropping one of its operands does not already give. */
function listForcedValues(node) {
    const operator = parseBinaryExpression(node)?.operator.text ?? '';
    return AND.test(operator) ? [false] : OR.test(operator) ? [true] : [false, true];
}
function dropOperands({ node, left, operator, right }) {
    const dropOperand = (target, kept) => {
        // The operands of a nested chain are dropped one at a time.
        if (parseBinaryExpression(target)?.operator.text === operator.text)
            return [];
        if (CACHE_LOOKUP.test(target.text) || EMPTY_DEFAULT.test(target.text) || isNullGuard(target, kept))
            return [];
        const what = `dropped the operand ${(0,format/* quoteText */.ol)((0,format/* truncate */.xv)(target.text, 60))}`;
        return [{ node, kind: 'condition', what, target, replacement: kept.text }];
    };
    return [...dropOperand(right, left), ...dropOperand(left, right)];
}
/** Rewrites `mutation` as one of the whole condition of `branch`, and traces it if that can be evaluated twice. */
function traceMutation(mutation, branch) {
    const condition = branch && stripParentheses(branch.condition);
    if (!condition || !isMutable(condition) || !isRepeatable(condition))
        return mutation;
    const { node, target = node } = mutation;
    const replacement = replaceNode(condition, node, mutation.replacement);
    return { ...mutation, node: condition, target, replacement, isTraced: true };
}
/**
 * Forces the condition of `branch`. Without an alternative, a survivor that skips the consequence shows that its effect
 * is unchecked, and one that disables a loop's filter shows that no rejected item matters. Neither is traced.
 */
function forceBranch(branch, language) {
    const condition = stripParentheses(branch.condition);
    const isFilter = LOOPS.includes(branch.node.parent?.parent?.type ?? '');
    return listForcedValues(condition).map((value) => {
        const mutation = forceCondition(condition, value, language);
        return hasAlternative(branch) || (value && !isFilter) ? traceMutation(mutation, branch) : mutation;
    });
}
/** Lists the mutations of the changed conditions, comparisons and logical operators. */
function listConditionMutations(scope) {
    const { root, findChanged, findFunction, isChanged, language } = scope;
    const branches = (0,node_types/* findBranches */.Wz)(root).filter(({ condition }) => isChanged(condition));
    const findBranch = (node) => branches.findLast(({ condition }) => containsNode(condition, node));
    const expressions = findChanged(BINARY_EXPRESSIONS).flatMap((node) => parseBinaryExpression(node) ?? []);
    const logical = expressions.filter(({ operator }) => AND.test(operator.text) || OR.test(operator.text));
    const comparisons = expressions.filter(({ node }) => isComparison(node));
    // A forced or dropped operand already covers the comparisons inside it.
    const covering = [...branches.map(({ condition }) => condition), ...logical.map(({ node }) => node)];
    const coveredIds = new Set(covering.flatMap((node) => (0,nodes/* findNodes */.zM)(node, BINARY_EXPRESSIONS).map(({ id }) => id)));
    const standalone = comparisons.filter(({ node }) => !coveredIds.has(node.id));
    const forcedBranches = branches.filter(({ node, condition, consequence }) => !CACHE_LOOKUP.test(condition.text) &&
        !ERROR_CHECK.test(condition.text) &&
        ((0,nodes/* getField */.VI)(node, 'alternative') || !isLoggingOnly(consequence)));
    const boundaries = comparisons.flatMap((comparison) => {
        const { node, operator } = comparison;
        const shifted = BOUNDARIES[operator.text];
        if (!shifted || isBoundaryEquivalent(comparison, findBranch(node), findFunction(node)))
            return [];
        return replaceOperator(comparison, shifted, 'condition');
    });
    return [
        ...[...boundaries, ...logical.flatMap(dropOperands)].map((mutation) => traceMutation(mutation, findBranch(mutation.node))),
        ...forcedBranches.flatMap((branch) => forceBranch(branch, language)),
        ...standalone
            .flatMap(({ node }) => listForcedValues(node).map((value) => forceCondition(node, value, language)))
            .map((mutation) => ({ ...mutation, replacement: `(${mutation.replacement})` })),
    ].filter(({ node }) => isMutable(node));
}

;// CONCATENATED MODULE: ./build/mutation/operators/literals.js


const STRINGS = ['string', 'string_literal', 'raw_string_literal', 'interpreted_string_literal'];
const COLLECTIONS = ['array', 'list', 'tuple', 'set', 'array_expression'];
/** A longer list is a table of data, of which tests take a sample. */
const MAX_MEMBER_COUNT = 6;
const MEMBERSHIP_CALL = String.raw `\??\.(has|includes|contains)\(`;
const NOT_FOR_LOOP = String.raw `(?<!\bfor\b[\w\s,()]*)`;
const MEMBERSHIP_OPERATOR = new RegExp(String.raw `${NOT_FOR_LOOP}\bin $`);
/** Declares a name for a collection, possibly through a set's constructor. */
const NAMED_COLLECTION = /(\w+)\s*(:[^=\n]+)?=\s*((new Set(<.*>)?|(frozen)?set)\(\s*)?$/;
/** The functions whose first argument is a pattern. */
const PATTERN_FUNCTION = /^(re\.(compile|match|search|sub)|regexp\.(MustCompile|MatchString)|(\w+::)*Regex::new)$/;
const PATTERN_LITERAL = /^(\w*#*["'`/])(.+)(["'`]#*|\/[a-z]*)$/s;
/** A wildcard that runs to the start or the end of the input, so that the anchor beside it has no effect. */
const WILDCARD = String.raw `(\.|\[\^\]|\[\\s\\S\]|\[\\S\\s\])[*+]`;
const ANCHORS = [
    { anchor: '^', pattern: new RegExp(String.raw `^\^(?!(\((\?:)?)*${WILDCARD})`) },
    { anchor: '$', pattern: new RegExp(String.raw `(?<!\\|${WILDCARD}(\)\??)*)\$$`) },
];
/** Whether the file tests values for membership in the collection `node`. */
function isMembershipTested(node, root) {
    const offset = node.startIndex - root.startIndex;
    const linePrefix = root.text.slice(root.text.lastIndexOf('\n', offset) + 1, offset);
    const suffix = root.text.slice(offset + node.text.length);
    if (MEMBERSHIP_OPERATOR.test(linePrefix) || new RegExp(String.raw `^\)?${MEMBERSHIP_CALL}`).test(suffix))
        return true;
    const name = NAMED_COLLECTION.exec(linePrefix)?.[1];
    const usage = String.raw `\b${name}${MEMBERSHIP_CALL}|${NOT_FOR_LOOP}\bin (\w+\.)?${name}\b`;
    return name !== undefined && new RegExp(usage).test(root.text);
}
/** Removes each string from a short list of accepted values. It repeats another one, which keeps the list's type. */
function listMemberMutations({ root, findChanged }) {
    return findChanged(COLLECTIONS).flatMap((collection) => {
        const members = (0,nodes/* getCodeChildren */.HZ)(collection);
        const isShortList = members.length <= MAX_MEMBER_COUNT && members.every(({ type }) => STRINGS.includes(type));
        if (!isShortList || !isMembershipTested(collection, root))
            return [];
        return members.flatMap((node) => {
            const other = members.find(({ text }) => text !== node.text);
            const what = `dropped ${(0,format/* quoteText */.ol)((0,format/* truncate */.xv)(node.text, 60))} from the list`;
            return other ? [{ node, kind: 'value', what, replacement: other.text }] : [];
        });
    });
}
/** Returns the name of the function whose first argument is `node`, or ''. */
function getCalleeName(node) {
    return node.previousNamedSibling ? '' : (0,nodes/* getFieldText */.wK)(node.parent?.parent, 'function');
}
/** Removes the first and the last anchor of each regular expression. */
function listPatternMutations({ root, findChanged }) {
    return findChanged(['regex', ...STRINGS]).flatMap((node) => {
        const [, opening, source = '', closing] = PATTERN_LITERAL.exec(node.text) ?? [];
        const anchors = ANCHORS.filter(({ pattern }) => pattern.test(source));
        if (anchors.length === 0)
            return [];
        const callee = getCalleeName(node);
        if (node.type !== 'regex' && !PATTERN_FUNCTION.test(callee))
            return [];
        // Python's `match` and `fullmatch` anchor the pattern themselves.
        const isRedundant = (anchor) => anchor === '^'
            ? /^re\.(match|compile)$/.test(callee)
            : callee === 're.compile' && root.text.includes('.fullmatch(');
        return anchors
            .filter(({ anchor }) => !isRedundant(anchor))
            .map(({ anchor, pattern }) => ({
            node,
            kind: 'value',
            what: `dropped \`${anchor}\` from the pattern`,
            replacement: `${opening}${source.replace(pattern, '')}${closing}`,
            valueType: callee.startsWith('regexp.') ? 'string' : '',
        }));
    });
}

;// CONCATENATED MODULE: ./build/mutation/operators/statements.js




const MAX_STATEMENT_LINES = 8;
/** Assigns a default value, so removing it often has no effect. */
const SETS_DEFAULT = /=\s*(null|nil|None|undefined|false|False|0);?$/;
const COMPOUND_ASSIGNMENT = /^(augmented_assignment|compound_assignment|operator_assignment|update_expression|(inc|dec)_statement)/;
/** Whether `statement` is a call, or an assignment that is more than a declaration. */
function hasEffect(statement) {
    const { type, text } = statement.type === 'expression_statement' ? (statement.firstNamedChild ?? statement) : statement;
    if (/^raise\b/.test(text))
        return false;
    if (COMPOUND_ASSIGNMENT.test(type) || text.startsWith('delete '))
        return true;
    if (type.startsWith('assignment'))
        return /^\w+ [-+*/|&]= /.test(text) || (/^[\w$]+(\.|->|\[)|^[@*]/.test(text) && !SETS_DEFAULT.test(text));
    return /call|invocation$|^(await|try_expression)/.test(type) && type !== 'macro_invocation';
}
/** Lists the mutations that each disable one changed statement with a side effect, except logging and cleanup. */
function listStatementMutations({ statements, language: { mutation } }) {
    return statements.flatMap((node) => {
        // A trailing expression is the value of its block.
        if ((mutation.returnsLastValue && node.type.endsWith('_expression')) || !hasEffect(node))
            return [];
        const code = (0,nodes/* getMaskedCode */.T4)(node);
        if (LOGGING.test(code) || CLEANUP_CALL.test(code) || code.includes('<<'))
            return [];
        if (code.split('\n').length > MAX_STATEMENT_LINES)
            return [];
        return [
            { node, kind: 'statement', what: 'dropped the statement', replacement: mutation.disableStatement(node.text) },
        ];
    });
}
/** Creates the mutation that throws before the statement `node`. */
function insertThrow(node, source, { mutation: { throwStatement } }) {
    const linePrefix = source.slice(source.lastIndexOf('\n', node.startIndex - 1) + 1, node.startIndex);
    const gap = linePrefix.trim() === '' ? `\n${linePrefix}` : throwStatement.endsWith(';') ? ' ' : '; ';
    return { node, kind: 'statement', what: 'made the line fail', replacement: throwStatement + gap + node.text };
}
/** Creates the mutation that makes `functionNode` throw on entry. Null if its body does not allow one. */
function createThrowMutation(functionNode, source, language) {
    const { mutation } = language;
    const body = (0,nodes/* getField */.VI)(functionNode, 'body');
    if (!body)
        return null;
    const common = { kind: 'statement', what: 'made the function fail at once', target: functionNode };
    if (!BLOCKS.includes(body.type))
        return mutation.wrapWithThrow ? { ...common, node: body, replacement: mutation.wrapWithThrow(body.text) } : null;
    const node = (0,outline/* listStatements */.l9)(body).find((statement) => !isDocstring(statement) && !/^(explicit_constructor_invocation|inner_attribute_item)$/.test(statement.type));
    return node ? { ...insertThrow(node, source, language), ...common } : null;
}

;// CONCATENATED MODULE: ./build/mutation/operators/values.js







const RETURNS = ['return_statement', 'return_expression', 'return'];
const ASSIGNMENTS = ['variable_declarator', 'assignment', 'assignment_expression', 'pair', 'public_field_definition'];
const OPPOSITES = { true: 'false', false: 'true', True: 'False', False: 'True' };
const ARITHMETIC = { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' };
const EMPTY_OR_SELF = /^(null|undefined|None|nil|NotImplemented|void 0|this|self|\$this)$/;
const BOOLEAN = /^(bool|boolean)$/;
const INTEGER = /^(u?int\d*|long|[iu](8|16|32|64|128|size))$/;
/** Lists the mutations that swap the operator of a changed arithmetic expression. */
function listArithmeticMutations({ findChanged }) {
    const arbitrary = findChanged([...node_types/* FUNCTIONS */.AW, ...node_types/* CALLS */.q$]).filter((node) => HASH_OR_CAPACITY.test(((0,nodes/* getFieldText */.wK)(node, 'name') || (0,nodes/* getFieldText */.wK)(node, 'function')).replace(/.*\W/s, '')));
    return findChanged(BINARY_EXPRESSIONS).flatMap((node) => {
        const expression = parseBinaryExpression(node);
        const swapped = ARITHMETIC[expression?.operator.text ?? ''];
        if (!expression || !swapped || arbitrary.some((outer) => containsNode(outer, node)))
            return [];
        const isText = /['"`]/.test((0,nodes/* getMaskedCode */.T4)(node));
        const isIdentity = expression.right.text === ('+-'.includes(swapped) ? '0' : '1');
        return isText || isIdentity || CLOCK_READING.test(node.text) ? [] : replaceOperator(expression, swapped, 'value');
    });
}
/** Whether `assignment` gives a local variable a first value that a later one in `functionNode` may replace. */
function isInitialValue(assignment, functionNode) {
    const name = assignment.firstNamedChild?.text ?? '';
    const [first, second] = (0,nodes/* findNodes */.zM)(functionNode, ASSIGNMENTS).filter((other) => other.firstNamedChild?.text === name);
    return /^[\w$]+$/.test(name) && assignment.type !== 'pair' && first?.id === assignment.id && second !== undefined;
}
/** Flips a boolean that is assigned, and adds 1 to a numeric constant outside functions. */
function listConstantMutations({ findChanged, findFunction }) {
    return findChanged(ASSIGNMENTS).flatMap((assignment) => {
        const node = (0,nodes/* getField */.VI)(assignment, 'value') ?? (0,nodes/* getField */.VI)(assignment, 'right');
        const name = assignment.firstNamedChild?.text ?? '';
        if (!node || TUNING_NAME.test(name))
            return [];
        const isConstant = /^[A-Z][A-Z_\d]+$/.test(name) && /^[1-9]\d{0,8}$/.test(node.text) && !findFunction(node);
        const replacement = isConstant ? String(Number(node.text) + 1) : OPPOSITES[node.text];
        if (!replacement || isInitialValue(assignment, findFunction(node)))
            return [];
        return [{ node, kind: 'value', replacement, what: `changed ${node.text} to ${replacement}` }];
    });
}
function mutateReturnValue(node, functionNode, { mutation }) {
    const { text } = node;
    const name = (0,nodes/* getFieldText */.wK)(functionNode, 'name');
    const valueType = ['return_type', 'result', 'type']
        .map((field) => (0,nodes/* getFieldText */.wK)(functionNode, field).replace(/^:\s*/, ''))
        .find(Boolean) ?? '';
    const replaceValue = (what, replacement, kind = 'value') => [
        { node, kind, what, replacement, valueType },
    ];
    const returnsNothing = EMPTY_OR_SELF.test(text) || /^(void|None|never|Promise<void>)$/.test(valueType);
    // A comparison is forced both ways.
    if (returnsNothing || LOGGING.test(text) || HASH_OR_CAPACITY.test(name) || isComparison(stripParentheses(node)))
        return [];
    const opposite = OPPOSITES[text];
    if (opposite)
        return replaceValue(`returned ${opposite} instead`, opposite, 'condition');
    if (BOOLEAN.test(valueType) || node.type === 'not_operator' || (0,nodes/* getFieldText */.wK)(node, 'operator') === '!')
        return replaceValue('negated the returned value', `${mutation.notOperator}(${text})`, 'condition');
    // Only the sign of a comparator's result is significant.
    if (/compar|cmp/i.test(name))
        return [];
    if (INTEGER.test(valueType))
        return replaceValue('added 1 to the returned value', `(${text}) + 1`);
    const empty = mutation.getEmptyValue(valueType, text);
    return empty === null || empty === text
        ? []
        : replaceValue(`returned ${empty.replace(/ as never$/, '')} instead`, empty);
}
/** Returns the expression that `functionNode` returns without a `return`, if it has one. */
function findImplicitResult(functionNode, { mutation }) {
    const body = (0,nodes/* getField */.VI)(functionNode, 'body');
    if (!body || !BLOCKS.includes(body.type))
        return body ? [body] : [];
    if (!mutation.returnsLastValue || /^initialize$|=$/.test((0,nodes/* getFieldText */.wK)(functionNode, 'name')))
        return [];
    const last = (0,outline/* listStatements */.l9)(body).at(-1);
    const isValue = last &&
        !/statement$|declaration$|assignment|^(if|unless|case|while|until|begin|rescue|ensure|return|yield)/.test(last.type);
    return isValue && !/^(raise|panic!|todo!|unreachable!|super)/.test(last.text) ? [last] : [];
}
/** Lists the mutations that replace a changed return value. */
function listReturnMutations({ findChanged, findFunction, language }) {
    const returned = findChanged(RETURNS).flatMap((statement) => {
        const [value] = (0,nodes/* getCodeChildren */.HZ)(statement);
        // Some grammars wrap even one value in a list. Prefer a boolean to the last value: in Go that is the error,
        // which callers often ignore when the boolean is false.
        const values = value?.type.endsWith('_list') ? (0,nodes/* getCodeChildren */.HZ)(value) : value ? [value] : [];
        return values.find(({ text }) => OPPOSITES[text]) ?? values.slice(-1);
    });
    const implicit = findChanged(node_types/* FUNCTIONS */.AW).flatMap((functionNode) => findImplicitResult(functionNode, language));
    return [...returned, ...implicit].flatMap((value) => {
        const functionNode = findFunction(value);
        return functionNode ? mutateReturnValue(value, functionNode, language) : [];
    });
}

;// CONCATENATED MODULE: ./build/mutation/operators/index.js







/** Lists the mutations of the changed code, by operator. The operators whose mutants survive most often are first. */
function listMutations(scope) {
    // A mutated loop condition mostly gives an endless loop, or one more iteration that does nothing.
    const loopConditions = scope.findChanged(LOOPS).flatMap((loop) => (0,nodes/* getField */.VI)(loop, 'condition') ?? []);
    // Tests seldom check all of an error's message.
    const errors = scope.findChanged(['throw_statement', 'raise_statement', 'throw_expression']);
    const excluded = [...loopConditions, ...errors];
    return [
        listConditionMutations,
        listArithmeticMutations,
        listConstantMutations,
        listMemberMutations,
        listPatternMutations,
        listStatementMutations,
        listReturnMutations,
    ]
        .flatMap((listOperatorMutations) => listOperatorMutations(scope))
        .filter(({ node }) => scope.isChanged(node) && !excluded.some((outer) => containsNode(outer, node)));
}

;// CONCATENATED MODULE: ./build/mutation/plan.js











const MAX_MUTANTS_PER_LINE = 6;
const TOP_LEVEL_NAME = '(top level)';
/** Lists the arms of a conditional expression, and the right side of `??`, that start on a later line than it does. */
function listConditionalOperands({ findChanged }) {
    const defaults = findChanged(['binary_expression']).filter((node) => (0,nodes/* getFieldText */.wK)(node, 'operator') === '??');
    return [...findChanged(['ternary_expression', 'conditional_expression']), ...defaults].flatMap((node) => (0,nodes/* getCodeChildren */.HZ)(node).filter((operand) => (0,nodes/* getLine */.fV)(operand) > (0,nodes/* getLine */.fV)(node)));
}
/** Plans the markers and the mutants of one file. */
class FilePlanner {
    file;
    scope;
    createId;
    #bodyIds;
    constructor(file, scope, createId) {
        this.file = file;
        this.scope = scope;
        this.createId = createId;
        this.#bodyIds = new Set(scope.bodies.map(({ id }) => id));
    }
    /** Gives each of `lines` the outermost marker that starts on it, or else the innermost one around it. */
    planLines(lines, codeLines) {
        const { scope, file } = this;
        const results = [
            ...scope.findChanged([...node_types/* FUNCTIONS */.AW, 'closure_expression']).map((node) => (0,nodes/* getField */.VI)(node, 'body')),
            ...listConditionalOperands(scope),
            ...scope.findChanged(['match_arm']).map((node) => (0,nodes/* getField */.VI)(node, 'value')),
        ].filter((node) => node !== null && !BLOCKS.includes(node.type));
        const candidates = [
            ...[...scope.statements, ...scope.bodies].map((node) => ({
                node,
                point: this.#createPoint(node, 'marker', true),
            })),
            ...results.map((node) => ({ node, point: this.#createPoint(node, 'marker', false) })),
        ]
            .filter(({ point }) => file.language.mutation.schema?.canWrap?.(point) ?? true)
            .sort((a, b) => a.point.start - b.point.start || b.point.end - a.point.end);
        const outermostByLine = new Map(candidates.toReversed().map((candidate) => [candidate.point.line, candidate]));
        let previousLine = 0;
        return lines.flatMap((line) => {
            const marker = outermostByLine.get(line) ?? candidates.findLast(({ node }) => (0,node_types/* containsLine */.EK)(node, line));
            if (!marker || scope.isIgnoredLine(line))
                return [];
            let isContinuation = previousLine > 0;
            for (let between = previousLine + 1; isContinuation && between < line; between++)
                isContinuation = !codeLines.has(between) || lines.includes(between);
            previousLine = line;
            return { line, marker: marker.point, isContinuation };
        });
    }
    /** Groups the mutants by named function, of which a callback is a part. `lines` are the changed ones. */
    planFunctions(lines, markedLines) {
        const { scope, file } = this;
        const functions = (0,nodes/* findNodes */.zM)(scope.root, node_types/* FUNCTIONS */.AW)
            .filter((node) => scope.isChanged(node) && (!scope.findFunction(node) || (0,node_types/* getFunctionName */.qQ)(node) !== ''))
            .map((node) => ({ node, from: (0,nodes/* getLine */.fV)(node), to: node.endPosition.row + 1 }));
        const findOwner = (line) => functions.findLast(({ from, to }) => from <= line && line <= to)?.node;
        // A mutation of several lines belongs to the first of them that changed.
        const findLine = ({ node, target = node }) => lines.has((0,nodes/* getLine */.fV)(target))
            ? (0,nodes/* getLine */.fV)(target)
            : lines.values().find((line) => (0,node_types/* containsLine */.EK)(target, line) && isOwnLine(target, line));
        const isOwnLine = (target, line) => !(0,nodes/* findNodes */.zM)(target, BLOCKS).some((block) => (0,nodes/* getLine */.fV)(block) < line && (0,node_types/* containsLine */.EK)(block, line));
        const mutationsByLine = Map.groupBy(listMutations(scope), findLine);
        const changedLines = [...lines].filter((line) => mutationsByLine.has(line) || markedLines.includes(line));
        return [...Map.groupBy(changedLines, findOwner)]
            .sort(([, a], [, b]) => b.length - a.length)
            .map(([owner, ownLines]) => {
            const name = owner ? (0,format/* truncate */.xv)((0,node_types/* getFunctionName */.qQ)(owner), 100) || '(anonymous)' : TOP_LEVEL_NAME;
            const throwMutation = owner && createThrowMutation(owner, file.text, file.language);
            const bodyIds = new Set((0,outline/* listStatements */.l9)((0,nodes/* getField */.VI)(owner, 'body') ?? scope.root).map(({ id }) => id));
            const nested = scope.statements.find((node) => ownLines.includes((0,nodes/* getLine */.fV)(node)) && !bodyIds.has(node.id));
            const listLineMutants = (line) => (mutationsByLine.get(line) ?? [])
                .slice(0, MAX_MUTANTS_PER_LINE)
                .map((mutation) => this.#createMutant(mutation, line, name));
            return {
                file,
                name,
                throwMutant: throwMutation ? this.#createMutant(throwMutation, (0,nodes/* getLine */.fV)(owner), name) : null,
                reachabilityMutant: nested
                    ? this.#createMutant(insertThrow(nested, file.text, file.language), (0,nodes/* getLine */.fV)(nested), name)
                    : null,
                mutantsByLine: ownLines.map(listLineMutants).filter((mutants) => mutants.length > 0),
            };
        });
    }
    #createPoint(node, kind, isStatement) {
        const { text } = this.file;
        const { startIndex: start, endIndex: end } = node;
        const linePrefix = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
        return {
            id: this.createId(),
            kind,
            position: !isStatement ? 'expression' : this.#bodyIds.has(node.id) ? 'body' : 'block',
            nodeType: node.type,
            indent: linePrefix.trim() === '' ? linePrefix : null,
            isTopLevel: !this.scope.findFunction(node),
            isExcluded: this.file.language.mutation.schema?.excludesNode?.(node) ?? false,
            valueType: '',
            replacement: '',
            start,
            end,
            line: (0,nodes/* getLine */.fV)(node),
        };
    }
    #createMutant(mutation, line, functionName) {
        const { node, kind, what, replacement, valueType = '', isTraced } = mutation;
        const point = this.#createPoint(node, kind, kind === 'statement');
        if (isTraced)
            point.infectionId = this.createId();
        return { ...point, replacement, valueType, line, file: this.file, what, functionName };
    }
}
/** Whether the file may be excluded from the build on the platform that runs the tests. */
const isPlatformSpecific = ({ path, after }) => /[/_.-](windows|win32|darwin|macos|plan9|solaris|\w*bsd|wasm|android|ios|arm(64)?|386|s390x|ppc64(le)?|riscv64|loong64|mips\w*)[/.]/i.test(`/${path}`) || !!(0,languages/* getLanguage */.Z)(path)?.mutation.buildConstraint?.test(after ?? '');
async function planFile(source, createId) {
    const { path, raw, before, after, fullText } = source;
    const language = (0,languages/* getLanguage */.Z)(path);
    // A file that is not valid UTF-8 could not be written back unchanged.
    if (!language || !after || /[\0\uFFFD]/.test(after) || !isProductionCode(source) || isPlatformSpecific(source))
        return null;
    const file = { path, raw, language, text: fullText ?? after };
    return (0,parser/* withTrees */.g)(language.grammar, [before ?? '', after], ([baseRoot, root]) => {
        const codeLines = findCodeLines(root);
        const changed = new Set([...findChangedLines(source, baseRoot, root)].filter((line) => codeLines.has(line)));
        const planner = new FilePlanner(file, createSourceScope(root, changed, language), createId);
        const lines = planner.planLines([...changed], codeLines);
        const functions = planner.planFunctions(changed, lines.map(({ line }) => line));
        return functions.length > 0 ? { file, loadId: createId(), lines, functions } : null;
    });
}
/** Plans the coverage markers and the mutants of the lines that `sources` add or edit. */
async function planProbes(sources) {
    let lastId = 0;
    const plans = [];
    for (const source of sources) {
        const plan = await planFile(source, () => ++lastId);
        if (plan)
            plans.push(plan);
    }
    return plans;
}

;// CONCATENATED MODULE: ./build/runners/output/load-error.js




/** Messages of compilers, loaders and runners for a failure before any test ran. */
const LOAD_ERROR = (0,lines/* joinPatterns */.y9)([
    /\b(Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b|PHP (Parse|Fatal) error: +(?!Uncaught)/,
    /Cannot find (module|package)|does not provide an export|Can't locate \S+ in/,
    /ERR_REQUIRE_ESM|(require|module|exports) is not defined in ES module/,
    /uninitialized constant|(Class|Interface|Trait) \S+ not found|Failed opening required/,
    /\berror( TS| CS|\[E)\d+/,
    /^\S+:\d+(:\d+)?: (fatal )?error: |undefined reference to/,
    /Missing script|No rule to make target|can't open file|No tests? (files )?found/,
    ...runners/* RUNNERS */.I.map(({ loadErrorPattern }) => loadErrorPattern),
]);
const MAX_LINE_LENGTH = 300;
/** Returns the first line of `logs` that reports a load or build error, or null. */
function findLoadError(logs) {
    const lines = logs.flatMap((log) => new TextDecoder().decode(log).replace(util_text/* ESCAPE_SEQUENCE */._p, '').split('\n'));
    const line = lines.find((text) => LOAD_ERROR.test(text.slice(0, MAX_LINE_LENGTH)));
    return line === undefined ? null : (0,format/* truncate */.xv)(line.replace(/^[\s#]+/, '').trim(), MAX_LINE_LENGTH);
}

;// CONCATENATED MODULE: ./build/workspace/mutable-checkout.js




/** A checkout that several trials reuse, each with other files. */
class MutableCheckout {
    git;
    tracksIgnored;
    /** Incremented on every write, because caches treat a file with the same size and mtime second as unchanged. */
    #mtimeSeconds = 0;
    /** The status records that are no change. */
    #initialStatus = new Set();
    constructor(git, tracksIgnored) {
        this.git = git;
        this.tracksIgnored = tracksIgnored;
    }
    /** @param tracksIgnored An ignored file counts as a change too, unless it is a dependency or a cache. */
    static async open(git, tracksIgnored = false) {
        const checkout = new MutableCheckout(git, tracksIgnored);
        await checkout.keepChanges();
        return checkout;
    }
    /** Whether the checkout has uncommitted or ignored files that may be build output. */
    async mayContainBuild() {
        return (await readStatusRecords(this.git, '--untracked-files=normal', '--ignored')).some((record) => mayBeBuildOutput(record.slice(3)));
    }
    /** Makes the tracked files those of `commit` with `overlay`, and removes the files that an earlier trial added. */
    async switchTree(commit, overlay) {
        const before = await this.git.readText(['write-tree']);
        const after = await applyOverlay(this.git, commit, overlay);
        const diffArgs = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--diff-filter=d', before, after];
        const mtime = this.#getNextMtime();
        for (const raw of await this.git.readRecords(diffArgs))
            (0,external_node_fs_.lutimesSync)((0,change_detection_tracked/* toDiskPath */.el)(this.git.cwd, raw), mtime, mtime);
        for (const raw of await this.git.readRecords(['ls-files', '-z', '--others', '--exclude-standard']))
            if (!this.#initialStatus.has(`?? ${raw}`))
                (0,external_node_fs_.rmSync)((0,change_detection_tracked/* toDiskPath */.el)(this.git.cwd, raw), { force: true, recursive: true });
    }
    /** Runs `callback` while each file of `contents`, by raw path, has its content. Then restores the checkout. */
    async withFiles(contents, callback) {
        const files = [...contents].map(([raw, content]) => {
            const path = (0,change_detection_tracked/* toDiskPath */.el)(this.git.cwd, raw);
            return { path, content, original: (0,external_node_fs_.readFileSync)(path), mode: (0,external_node_fs_.lstatSync)(path).mode };
        });
        try {
            for (const { path, content, mode } of files)
                this.#writeFile(path, content, mode);
            return await callback();
        }
        finally {
            for (const { path, original, mode } of files)
                this.#writeFile(path, original, mode);
            await this.revertChanges(await this.listChanges());
        }
    }
    /** Lists the status records of the files that runs have written, such as test snapshots, which would affect the next. */
    async listChanges() {
        const flags = ['--untracked-files=all', ...(this.tracksIgnored ? ['--ignored=matching'] : [])];
        const isCache = (record) => record.startsWith('!!') && !mayBeBuildOutput(record.slice(3));
        return (await readStatusRecords(this.git, ...flags)).filter((record) => !this.#initialStatus.has(record) && !isCache(record));
    }
    /** Makes the present files the state that `listChanges` compares with. */
    async keepChanges() {
        this.#initialStatus = this.#initialStatus.union(new Set(await this.listChanges()));
    }
    /** Reverts the status `records` of `listChanges`. */
    async revertChanges(records) {
        const isTracked = (record) => !/^(\?\?|!!)/.test(record);
        for (const record of records)
            (0,external_node_fs_.rmSync)((0,change_detection_tracked/* toDiskPath */.el)(this.git.cwd, record.slice(3)), { force: true, recursive: !isTracked(record) });
        const edited = records.filter(isTracked).map((record) => `${record.slice(3)}\0`);
        if (edited.length > 0)
            await this.git.tryRun(['checkout-index', '--force', '-z', '--stdin'], {
                input: Buffer.from(edited.join(''), 'latin1'),
            });
    }
    #writeFile(path, content, mode) {
        (0,external_node_fs_.rmSync)(path, { force: true });
        (0,external_node_fs_.writeFileSync)(path, content, { mode });
        const mtime = this.#getNextMtime();
        (0,external_node_fs_.lutimesSync)(path, mtime, mtime);
    }
    #getNextMtime() {
        return (this.#mtimeSeconds = Math.max(this.#mtimeSeconds, Math.floor(Date.now() / 1000)) + 1);
    }
}
function readStatusRecords(git, ...flags) {
    // Lets git store the refreshed index. Otherwise each later command rereads the files that are as recent as the index.
    return git
        .with({ env: { GIT_OPTIONAL_LOCKS: '1' } })
        .readRecords(['status', '--porcelain', '-z', '--no-renames', '--ignore-submodules', ...flags]);
}

// EXTERNAL MODULE: ./build/model/mutants.js
var mutants = __webpack_require__(5458);
;// CONCATENATED MODULE: ./build/replay/probes/budget.js
/** `probe_budget` expired before a run had a result. */
class BudgetExceededError extends Error {
}
/** A mutant that runs longer than this is assumed to be in an infinite loop. */
const budget_computeTimeoutMs = (baselineMs) => 3 * baselineMs + 3000;
/** Calls `action`, and returns normally if the budget expires during it. */
async function runWithinBudget(action) {
    try {
        await action();
    }
    catch (error) {
        if (!(error instanceof BudgetExceededError))
            throw error;
    }
}
/** Merges `lists` round-robin, so that a budget that expires has touched as many of them as it could. */
function interleaveLists(lists) {
    return lists
        .flatMap((list) => list.map((item, index) => ({ item, index })))
        .sort((a, b) => a.index - b.index)
        .map(({ item }) => item);
}

;// CONCATENATED MODULE: ./build/mutation/render-schema.js
/** Delimits a point while its line numbers are unknown. A source file with this character gets no plan. */
const DELIMITER = /\0(\d+)\0/g;
/** Sorts a point before those inside it. Of two with one range, the one that can skip the other is second. */
const compareNesting = (a, b) => a.start - b.start ||
    b.end - a.end ||
    Number(b.position !== 'expression') - Number(a.position !== 'expression') ||
    Number(b.kind === 'marker') - Number(a.kind === 'marker');
/** Returns an expression with the value of the replacement, which records `infectionId` if `original` has another. */
function traceReplacement({ replacement, infectionId }, original, schema) {
    if (!infectionId)
        return replacement;
    const [and, or, not] = schema.logicalOperators ?? ['&&', '||', '!'];
    const probe = schema.formatProbe(infectionId);
    return `(${replacement}) ${and} ((${original}) ${or} ${not}${probe}) ${or} (${original}) ${and} ${probe}`;
}
/** Writes `points` into `text`. Their ranges are those of syntax nodes, so they nest and never overlap. */
function renderSchema(text, points, schema, runtime) {
    const sorted = points.toSorted(compareNesting);
    let index = 0;
    function renderRange(start, end) {
        let [result, offset] = ['', start];
        for (let point = sorted[index]; point && point.start < end; point = sorted[index]) {
            index++;
            const replacement = traceReplacement(point, text.slice(point.start, point.end), schema);
            const wrapped = schema.wrap({ ...point, replacement }, renderRange(point.start, point.end));
            result += `${text.slice(offset, point.start)}\0${point.id}\0${wrapped}\0${point.id}\0`;
            offset = point.end;
        }
        return result + text.slice(offset, end);
    }
    const delimited = schema.addRuntime(renderRange(0, text.length), runtime);
    const lineRanges = new Map();
    for (const [lineIndex, line] of delimited.split('\n').entries()) {
        for (const [, digits] of line.matchAll(DELIMITER)) {
            const id = Number(digits);
            lineRanges.set(id, [lineRanges.get(id)?.[0] ?? lineIndex + 1, lineIndex + 1]);
        }
    }
    return { content: delimited.replace(DELIMITER, ''), lineRanges };
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./build/runners/parse-events.js


const strings = dist/* array */.YOg(dist/* string */.YjP());
const file = dist/* nullable */.mee(dist/* string */.YjP());
const EventSchema = dist/* variant */.Oxt('type', [
    dist/* object */.Ikc({
        type: dist/* literal */.euz('start'),
        runner: dist/* string */.YjP(),
        argv: dist/* pipe */.FsL(strings, dist/* nonEmpty */.hq()),
        cwd: dist/* string */.YjP(),
        env: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()),
    }),
    dist/* object */.Ikc({ type: dist/* literal */.euz('files'), files: strings, isSharded: dist/* optional */.lqM(dist/* boolean */.zMY()) }),
    dist/* object */.Ikc({
        type: dist/* literal */.euz('test'),
        file,
        name: strings,
        status: dist/* picklist */.KIO(['passed', 'failed', 'skipped']),
        durationMs: dist/* optional */.lqM(dist/* number */.aig()),
        line: dist/* optional */.lqM(dist/* number */.aig()),
        message: dist/* optional */.lqM(dist/* string */.YjP()),
        isRetried: dist/* optional */.lqM(dist/* boolean */.zMY()),
        subtestCount: dist/* optional */.lqM(dist/* number */.aig()),
    }),
    dist/* object */.Ikc({ type: dist/* literal */.euz('error'), file, message: dist/* string */.YjP() }),
    dist/* object */.Ikc({
        type: dist/* literal */.euz('execution'),
        file: dist/* string */.YjP(),
        modules: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* nullable */.mee(strings))),
        hasConnected: dist/* optional */.lqM(dist/* boolean */.zMY()),
    }),
    dist/* object */.Ikc({ type: dist/* literal */.euz('unsupported'), reason: dist/* string */.YjP() }),
    dist/* object */.Ikc({ type: dist/* literal */.euz('end') }),
]);
/**
 * Parses the event file of one invocation. `root` is the real path of the checkout: paths become relative to it, and
 * it is removed from names and messages, so that they are equal in every checkout.
 * @throws If the recorder reported an unsupported runner, or wrote an invalid event. The message gives the reason.
 */
function parseInvocation(text, root) {
    // A runner that is killed can leave an incomplete last line.
    const lines = text.split('\n').slice(0, -1);
    const invocation = {
        runner: '',
        argv: [],
        cwd: root,
        env: {},
        isSharded: false,
        files: [],
        results: [],
        isFinished: false,
    };
    const paths = new Map();
    const toRelativePath = (path) => {
        const known = paths.get(path);
        if (known !== undefined)
            return known;
        const result = (0,external_node_path_.relative)(root, (0,external_node_path_.isAbsolute)(path) ? path : (0,external_node_path_.resolve)(invocation.cwd, path)).replaceAll(external_node_path_.sep, '/');
        paths.set(path, result);
        return result;
    };
    const removeRoot = (value) => value.replaceAll(`${root}${external_node_path_.sep}`, '');
    const files = new Set();
    for (const line of lines) {
        const event = dist/* parse */.qgA(EventSchema, JSON.parse(line));
        if (event.type === 'unsupported')
            throw new Error(event.reason);
        if (event.type === 'end')
            invocation.isFinished = true;
        else if (event.type === 'start') {
            const { runner, argv, cwd, env } = event;
            Object.assign(invocation, { runner, argv, cwd, env });
        }
        else if (event.type === 'files') {
            for (const path of event.files)
                files.add(toRelativePath(path));
            invocation.isSharded ||= event.isSharded ?? false;
        }
        else if (event.type === 'execution') {
            const modules = Object.entries(event.modules ?? {}).map(([path, names]) => [toRelativePath(path), names]);
            invocation.executions ??= [];
            invocation.executions.push({
                file: toRelativePath(event.file),
                modules: event.modules ? new Map(modules) : null,
                hasConnected: event.hasConnected,
            });
        }
        else {
            const path = event.file && toRelativePath(event.file);
            const message = event.message && removeRoot(event.message);
            if (path)
                files.add(path);
            if (event.type === 'error')
                invocation.results.push({ id: { file: path, name: [] }, status: 'errored', message });
            else {
                const { status, durationMs, line, isRetried, subtestCount } = event;
                const id = { file: path, name: event.name.map(removeRoot) };
                invocation.results.push({ id, status, durationMs, line, message, isRetried, subtestCount });
            }
        }
    }
    if (invocation.argv.length === 0)
        throw new Error('a runner reported results without a start event');
    return { ...invocation, files: [...files] };
}

;// CONCATENATED MODULE: ./build/process/instrumentation.js






const MAX_TRACED_EVENT_BYTES = 32 * 1024 * 1024;
/** The compiled recorders are beside the bundles. When this module runs from src/, they are in the repository's dist/. */
function findScriptDirectory() {
    const parent = (0,external_node_path_.dirname)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)));
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent, 'injected')) ? (0,external_node_path_.join)(parent, 'injected') : (0,external_node_path_.join)((0,external_node_path_.dirname)(parent), 'dist', 'injected');
}
/** The recorders of one run of a command, in a temporary directory that also receives their events. */
class Instrumentation {
    directory;
    #root;
    #env;
    #additions = [];
    constructor({ tempDirectory, root, trackedPaths, env, selection, isTraced }) {
        // Coverage tools and require hooks ignore the scripts in a directory named `node_modules`.
        this.directory = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'recorder-'))), 'node_modules');
        this.#root = (0,external_node_fs_.realpathSync)(root);
        this.#env = env;
        (0,external_node_fs_.cpSync)(findScriptDirectory(), this.directory, { recursive: true });
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(this.directory, 'events'));
        const injections = new Set(runners/* RUNNERS */.I.flatMap(({ adapter }) => adapter?.injection ?? []));
        for (const injection of injections) {
            if (!trackedPaths.some((path) => injection.appliesTo.test(path)))
                continue;
            const { additions, files = {} } = injection.create(this.directory, env);
            this.#additions.push(...additions);
            for (const [path, content] of Object.entries(files))
                this.writeFile(path, content);
        }
        const additions = {};
        for (const [name, value] of Object.entries(this.getVariables())) {
            // All additions to one variable go on the same side of its value.
            const length = env[name]?.length ?? 0;
            const isAppended = this.#additions.some((addition) => addition.name === name && addition.isAppended);
            additions[name] = isAppended ? value.slice(length) : value.slice(0, value.length - length);
        }
        this.writeFile('additions.json', JSON.stringify(additions));
        const files = selection?.files.map((path) => (0,external_node_path_.join)(this.#root, path));
        if (selection)
            this.writeFile('selection.json', JSON.stringify({ ...selection, files }));
        const trace = { root: this.#root, maxEventBytes: MAX_TRACED_EVENT_BYTES };
        if (isTraced)
            this.writeFile('trace.json', JSON.stringify(trace));
    }
    /** Returns the extended variables alone, with their values from `env`. */
    getVariables(env = this.#env) {
        const variables = {};
        for (const { name, text, separator, isAppended } of this.#additions) {
            const value = variables[name] ?? env[name];
            variables[name] = value ? (isAppended ? [value, text] : [text, value]).join(separator) : text;
        }
        return variables;
    }
    /** Writes a file into the instrumentation directory, and returns its absolute path. */
    writeFile(name, content) {
        const path = (0,external_node_path_.join)(this.directory, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, content, { mode: content.startsWith('#!') ? 0o700 : 0o600 });
        return path;
    }
    /** Reads the recorded invocations. `problem` says why a further one could not be read. */
    readInvocations() {
        const invocations = [];
        let problem = null;
        const directory = (0,external_node_path_.join)(this.directory, 'events');
        for (const name of (0,external_node_fs_.existsSync)(directory) ? (0,external_node_fs_.readdirSync)(directory).toSorted() : []) {
            try {
                invocations.push(parseInvocation((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, name), 'utf8'), this.#root));
            }
            catch (error) {
                problem ??= (0,errors/* getErrorMessage */.u1)(error);
            }
        }
        return { invocations, problem };
    }
    [Symbol.dispose]() {
        (0,external_node_fs_.rmSync)((0,external_node_path_.dirname)(this.directory), { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./build/runners/command/options.js
var options = __webpack_require__(7704);
;// CONCATENATED MODULE: ./build/runners/command/runner-arguments.js





/** Options with which a runner runs only a subset of the files that it is given. */
const SHARD_OPTIONS = ['--shard', ...runners/* RUNNERS */.I.flatMap(({ shardOptions }) => shardOptions ?? [])].join(' ');
const EXCLUDE_OPTION = /^--?[\w.-]*(ignore|exclude|deselect|skip|omit)[\w.-]*$/i;
/** Options that match `EXCLUDE_OPTION` but take no value. */
const BOOLEAN_OPTION = (0,lines/* joinPatterns */.y9)([
    /^--?(no-|skipTests$|skip-nx-cache$|ignore-scripts$)/,
    ...runners/* RUNNERS */.I.map(({ booleanOptionPattern }) => booleanOptionPattern),
]);
const VARIADIC_OPTION = (0,lines/* joinPatterns */.y9)(runners/* RUNNERS */.I.map(({ variadicOptionPattern }) => variadicOptionPattern));
function removeExclusions(args) {
    let excluded = 0;
    return args.filter((arg) => {
        if (!arg.startsWith('-'))
            return excluded-- <= 0;
        const [name = ''] = arg.split('=', 1);
        const excludes = EXCLUDE_OPTION.test(name) && !BOOLEAN_OPTION.test(name);
        excluded = !excludes ? 0 : VARIADIC_OPTION.test(name) ? Infinity : Number(name === arg);
        return !excludes;
    });
}
function mayRunItsArguments(call) {
    if ((0,programs/* isNonTestProgram */.Un)(call.program) || (0,options/* hasOption */.K)(call.args, SHARD_OPTIONS))
        return false;
    return !runners/* RUNNERS */.I.some((runner) => ['lists', 'other'].includes(runner.getMode(call) ?? ''));
}
/** Lists the arguments that `command` passes to programs that may run them as tests, without exclusion options. */
function listRunnerArguments(command) {
    return (parseCalls(command) ?? []).filter(mayRunItsArguments).flatMap(({ args }) => removeExclusions(args));
}

// EXTERNAL MODULE: ./build/runners/output/counts.js
var output_counts = __webpack_require__(2858);
;// CONCATENATED MODULE: ./build/runners/output/combine.js


const countFailures = ({ counts }) => counts?.failed ?? 0;
const hasFailure = (results) => countFailures(results) + results.errors.length > 0;
/** Counts a failure followed by a pass of the same name as a retry if the command exited 0, else as two tests. */
function resolveRetries(report, { exitCode }) {
    const attempts = report.failedAttempts;
    if (exitCode !== 0 || !report.counts || attempts.length === 0)
        return { ...report, failedAttempts: [] };
    const failing = report.failing.filter((name) => !attempts.includes(name));
    return {
        ...report,
        counts: { ...report.counts, failed: countFailures(report) - attempts.length },
        failing,
        unloadable: report.unloadable.filter((name) => failing.includes(name)),
        retried: [...new Set([...report.retried, ...attempts])],
    };
}
/** Prefers complete reports to the output. From incomplete or possibly cached reports, only failures are used. */
function selectResults(output, { results, isComplete: isWhole }) {
    if (!results)
        return output;
    const report = resolveRetries(results, output);
    if (isWhole && !output.cached)
        return report;
    return hasFailure(report) ? { ...report, counts: { ...output_counts/* UNKNOWN_COUNTS */.gg, failed: countFailures(report) } } : output;
}
/** Adds to `report` the failures and errors that only `output` shows. */
function addOutputFailures(output, report) {
    const attempts = output.countsEachAttempt ? report.failedAttempts.length + report.retried.length : 0;
    const failed = countFailures(output) - attempts;
    const errors = report.errors.length > 0 || report.failing.length > countFailures(output) ? report.errors : output.errors;
    if (failed <= countFailures(report) + report.errors.length)
        return { ...report, errors };
    const { failing, unloadable } = output;
    return { ...report, counts: { ...output_counts/* UNKNOWN_COUNTS */.gg, ...report.counts, failed }, failing, unloadable, errors };
}
/** Merges the results parsed from a command's output and from its report files into the receipt's fields. */
function combineResults(output, junit) {
    const selected = selectResults(output, junit);
    const isReport = selected !== output;
    const results = isReport ? addOutputFailures(output, selected) : output;
    const isUnreported = hasFailure(results) && !hasFailure(selected);
    // A report covers only the runner that wrote it, and the command may run others.
    const others = isReport && output.runners.length > 1 ? output.unfinished : [];
    const failing = (0,truncated_list/* truncateList */.Xs)(results.failing);
    return {
        tests: results.counts,
        test_report: {
            source: results.counts && (isReport ? 'junit' : 'output'),
            runners: output.runners,
            unfinished: [...results.unfinished, ...others],
            failing: { ...failing, count: failing.count && Math.max(failing.count, countFailures(results)) },
            errors: (0,truncated_list/* truncateList */.Xs)(results.errors),
            ...(results.unloadable.length > 0 && { unloadable: (0,truncated_list/* truncateList */.Xs)(results.unloadable) }),
            retried: (0,truncated_list/* truncateList */.Xs)(results.retried.length > 0 ? results.retried : output.retried),
            ...(output.cached && { cached: output.cached }),
            junit_problems: [
                ...junit.problems,
                ...(isUnreported ? ['The output shows failures that the report does not.'] : []),
            ],
            advice: results.advice,
        },
    };
}

;// CONCATENATED MODULE: ./build/runners/output/expected-files.js



const expected_files_removeExtension = (path) => path.replace(/\.\w+$/, '');
/** Returns a function that maps a reported path or class name to its tracked file, or to null unless exactly one matches. */
function createPathResolver({ tracked, root, workingDirectory, }) {
    const all = new Set(tracked);
    const byName = new Map();
    for (const path of tracked) {
        for (const name of new Set([external_node_path_.posix.basename(path), expected_files_removeExtension(external_node_path_.posix.basename(path))])) {
            byName.get(name)?.push(path);
            if (!byName.has(name))
                byName.set(name, [path]);
        }
    }
    const findBySuffix = (suffix, normalize = (path) => path) => (byName.get(external_node_path_.posix.basename(suffix)) ?? []).filter((path) => `/${normalize(path)}`.endsWith(`/${suffix}`));
    const prefix = `${root.replaceAll('\\', '/')}/`;
    /** `tests.test_cart.CartTest` is a class in `tests/test_cart.py`; `shop.CartTest$Empty`, in `shop/CartTest.java`. */
    const findClassFiles = (name) => {
        const parts = name.replace(/\$.*/, '').split('.');
        for (let length = parts.length; length >= Math.max(1, parts.length - 2); length -= 1) {
            const found = findBySuffix(parts.slice(0, length).join('/'), expected_files_removeExtension);
            const sources = found.filter((path) => /\.(py|java|kt|scala|groovy|cs|rb|php)$/.test(path));
            if (sources.length > 0)
                return sources;
        }
        return [];
    };
    return (reportedName) => {
        const slashed = reportedName.replaceAll('\\', '/').replace(/^file:\/\//, '');
        if (slashed.startsWith(prefix))
            return all.has(slashed.slice(prefix.length)) ? slashed.slice(prefix.length) : null;
        const path = external_node_path_.posix.normalize(slashed.replace(/(::|:\d).*/, ''));
        const exact = [external_node_path_.posix.join(workingDirectory, path), path].find((candidate) => all.has(candidate));
        const matches = exact ? [exact] : findBySuffix(path);
        const [only, another] = matches.length > 0 || /[/\s]/.test(path) ? matches : findClassFiles(path);
        return another === undefined ? (only ?? null) : null;
    };
}
function findExecutedFiles({ report, output, args, tests }, resolve) {
    const resolveAll = (reportedNames = []) => reportedNames.flatMap((name) => resolve(name) ?? []);
    const withoutTests = new Set(resolveAll([...(report?.filesWithoutTests ?? []), ...output.filesWithoutTests]));
    const ran = new Map();
    for (const file of resolveAll(output.files))
        ran.set(file, 'output');
    for (const file of resolveAll(report?.files))
        ran.set(file, 'report');
    // If a runner lists the files that it ran, arguments with the same extension are not evidence.
    const listedTypes = new Set([...ran.keys()].map((file) => external_node_path_.posix.extname(file)));
    const named = new Set(resolveAll(args));
    // With skips and fewer passes than files, an unknown file ran no tests.
    const hasPasses = (tests?.passed ?? 0) >= (tests?.skipped ? named.size : 1);
    for (const file of hasPasses ? named : []) {
        if (!withoutTests.has(file) && !listedTypes.has(external_node_path_.posix.extname(file)))
            ran.set(file, 'argument');
    }
    return ran;
}
/** Expands an argument that contains `*` to the matching tracked files. */
function expandGlob(arg, { tracked, workingDirectory }) {
    return /^[^!-].*\*|^\*/.test(arg) ? tracked.filter((0,util_globs/* createGlobMatcher */.P)([external_node_path_.posix.join(workingDirectory, arg)])) : [arg];
}
/** Compares the `requested` test files with those that ran. Any file under a requested directory satisfies it. */
function compareExpectedFiles(requested, evidence, paths) {
    const resolve = createPathResolver(paths);
    const ran = findExecutedFiles({ ...evidence, args: evidence.args.flatMap((arg) => expandGlob(arg, paths)) }, resolve);
    const findMatches = (request) => {
        const file = resolve(request);
        if (file !== null)
            return ran.has(file) ? [file] : [];
        const directories = [paths.workingDirectory, '.'].map((from) => external_node_path_.posix.join(from, request, '/'));
        return [...ran.keys()].filter((path) => directories.some((directory) => path.startsWith(directory)));
    };
    const matched = new Set(requested.flatMap(findMatches));
    // An unrequested argument may be a fixture or a configuration file, so it is not listed as extra.
    const extra = [...ran.keys()]
        .filter((file) => !matched.has(file) && ran.get(file) !== 'argument')
        .toSorted()
        .slice(0, truncated_list/* MAX_LIST_LENGTH */.x$);
    return {
        requested,
        missing: requested.filter((request) => findMatches(request).length === 0),
        extra,
        known_by: [...[...matched].slice(0, 10 * truncated_list/* MAX_LIST_LENGTH */.x$), ...extra].map((file) => ({
            file,
            how: ran.get(file) ?? 'output',
        })),
    };
}

;// CONCATENATED MODULE: ./build/runners/unsupported.js
/** The test runners and launchers that have no module, and whose output is not parsed, by program name. */
const UNSUPPORTED_RUNNERS = new Map([
    ['bats', {}],
    ['behat', {}],
    ['behave', { junitReporter: '`--junit`' }],
    ['cucumber', {}],
    [
        'cypress',
        { junitReporter: '`--reporter junit`', settings: { files: ['cypress.{config,conf,setup,workspace}.*'] } },
    ],
    ['ginkgo', {}],
    ['gotestsum', {}],
    ['jasmine', { junitReporter: 'the package jasmine-reporters', settings: { files: ['jasmine.json'] } }],
    [
        'karma',
        {
            junitReporter: 'the package karma-junit-reporter',
            settings: { files: ['karma.{config,conf,setup,workspace}.*'] },
        },
    ],
    ['nose2', {}],
    ['nosetests', {}],
    ['nox', { settings: { files: ['noxfile.py'] } }],
    ['pest', { junitReporter: '`--log-junit FILE`' }],
    ['tape', {}],
    ['tox', { settings: { files: ['tox.ini'] } }],
]);

;// CONCATENATED MODULE: ./build/runners/command/expected-runners.js





const MAX_CALLS = 2000;
/** Limit on the total length of all parsed scripts, since the output can echo any number of them. */
const MAX_CHARACTERS = 100_000;
/** Package managers that echo each script before running it, unless given one of `WORKSPACE_OPTIONS`. */
const ECHOES_SCRIPTS = /^(npm|pnpm|yarn)$/;
const WORKSPACE_OPTIONS = '-r --recursive --filter -F workspaces';
const INSTALLS = /^(ci|install|i)$/;
/** The runner invocations in a command, and in the scripts that package managers echo while it runs. */
class ExpectedRunners {
    /** The scripts that package managers echoed. */
    echoedScripts = [];
    /** Set if the command starts one of `UNSUPPORTED_RUNNERS`. */
    unsupportedAdvice = null;
    /** The lines that the command prints with `echo` or `printf`. */
    printedLines = new Set();
    /** Programs that may start any runner. */
    unknownPrograms = [];
    /** Whether the output of a program that may start a runner is redirected or filtered. */
    hidesOutput = false;
    calls = [];
    echoesAwaited = 0;
    charactersRead = 0;
    startsScripts = false;
    hasOtherCall = false;
    constructor(command) {
        this.addScript(command);
    }
    /** Whether the output may contain runs beyond the known runner calls. */
    get isOpenEnded() {
        return this.unknownCallCount > 0;
    }
    /** Whether the command may do more than start runners, and so may build or copy what they load. */
    get hasOtherSteps() {
        return this.hasOtherCall || this.isOpenEnded;
    }
    /** The number of calls that may start any runner. */
    get unknownCallCount() {
        return this.unknownPrograms.length + this.echoesAwaited;
    }
    get runners() {
        return [...new Set(this.calls.map(({ runner }) => runner))];
    }
    getCalls(runner) {
        return this.calls.filter((call) => call.runner === runner);
    }
    addEcho(script) {
        if (!this.startsScripts)
            return; // A test printed it.
        this.echoesAwaited = Math.max(0, this.echoesAwaited - 1);
        if (this.echoedScripts.length < MAX_CALLS)
            this.echoedScripts.push(script);
        this.addScript(script, this.hidesOutput);
    }
    addScript(script, isHidden = false) {
        this.charactersRead += script.length;
        const calls = this.calls.length < MAX_CALLS && this.charactersRead < MAX_CHARACTERS ? parseCalls(script) : null;
        if (!calls)
            this.addUnknown('');
        for (const call of calls ?? [])
            this.addCall({ ...call, hidden: call.hidden || isHidden });
    }
    addCall(call) {
        for (const runner of runners/* RUNNERS */.I) {
            const mode = runner.getMode(call);
            if (mode === null)
                continue;
            if (mode === 'other')
                this.hasOtherCall = true;
            else
                this.calls.push({ ...call, runner, mode });
            return;
        }
        const { program, args, hidden, repeated } = call;
        const [subcommand = ''] = args;
        const echoes = ECHOES_SCRIPTS.test(program);
        if (/^(echo|printf)$/.test(program) && this.printedLines.size < MAX_CALLS) {
            const words = args.filter((arg) => !/^-[neE]+$/.test(arg));
            for (const line of [...words, words.join(' ')].flatMap((text) => text.split(/\n|\\n/)))
                this.printedLines.add(line.trim());
        }
        // `cat` and `sed` can print a runner's log. A sourced file is assumed only to set up the shell.
        const isSilent = /^(source|\.)$/.test(program) || ((0,programs/* isNonTestProgram */.Un)(program) && !/^(cat|sed)$/.test(program));
        if (isSilent || (echoes && INSTALLS.test(subcommand))) {
            this.hasOtherCall ||= !(0,programs/* isNoOpCommand */.Or)(call);
            return;
        }
        this.hidesOutput ||= hidden;
        const unsupported = [program, subcommand].find((name) => UNSUPPORTED_RUNNERS.get(name)?.junitReporter);
        if (unsupported)
            this.unsupportedAdvice = `The output of ${unsupported} is not read. Have it write JUnit XML, with ${UNSUPPORTED_RUNNERS.get(unsupported)?.junitReporter}, and set \`junit\` to that file.`;
        this.startsScripts = true;
        if (echoes && !repeated && !(0,options/* hasOption */.K)(args, WORKSPACE_OPTIONS))
            this.echoesAwaited++;
        else
            this.addUnknown(program);
    }
    addUnknown(program) {
        if (this.unknownPrograms.length < MAX_CALLS)
            this.unknownPrograms.push(program);
    }
}

;// CONCATENATED MODULE: ./build/runners/command/script-echo.js
const SCRIPT_ECHO = { prefixes: ['> ', '$ ', 'yarn run v'] };
/** Returns a parser that calls `onScript` with each script that npm, pnpm or Yarn 1 echoes before running it. */
function createScriptEchoParser(onScript) {
    let expectedPrefix = null;
    return ({ text, indent }) => {
        if (indent > 0)
            return;
        if (expectedPrefix && text.startsWith(expectedPrefix)) {
            onScript(text.slice(2));
            expectedPrefix = null;
        }
        else if (text.startsWith('yarn run v'))
            expectedPrefix = '$ ';
        else
            expectedPrefix = /^> (?:\S[^\s@]*@\S* [\w:.-]+(?: \S+)?|(?:pre|post)?test[\w:.-]*)$/.test(text) ? '> ' : null;
    };
}

;// CONCATENATED MODULE: ./build/runners/output/filter-summaries.js
/** Whether the summary line of `run` has been parsed. */
const hasSummary = (run) => run.counts !== null;
/** Returns how many summaries of `runner` the command's known calls can print. */
function getMaxRuns(runner, expected) {
    const calls = expected.getCalls(runner);
    const isUnbounded = calls.length > 0 && (runner.hasMultipleSummaries || calls.some(({ repeated }) => repeated));
    return isUnbounded ? Infinity : calls.length;
}
/** Removes runs printed between a finished run's banner and its summary. `runs` must be in start order. */
function removeNestedRuns(runs, expected) {
    const enclosing = new Map();
    return runs.filter((run) => {
        const key = run.firstLine.stream + run.streamPrefix;
        const outer = enclosing.get(key);
        if (outer && run.lastLine.number < outer.lastLine.number) {
            // Concurrent invocations of one runner overlap too.
            return outer.runner === run.runner && expected.getCalls(run.runner).length > 1 && hasSummary(run);
        }
        if (hasSummary(run) && run.lastLine.stream === run.firstLine.stream)
            enclosing.set(key, run);
        return true;
    });
}
/** Reduces the `runs` of `runner` towards the expected number, dropping the least likely first. */
function selectLikeliestRuns(runner, runs, expected) {
    const maxRuns = getMaxRuns(runner, expected);
    if (maxRuns === Infinity)
        return runs.some(isConfirmed) ? runs.filter(isConfirmed) : runs;
    const predicates = [
        hasSummary,
        (run) => ['either', run.lastLine.stream].includes(runner.summaryStream ?? 'stdout'),
    ];
    let kept = runs;
    for (const predicate of expected.isOpenEnded ? predicates.slice(1) : predicates)
        kept = narrowRuns(kept, predicate, maxRuns);
    // With a single run, no test output follows its summary.
    if (maxRuns === 1 && !expected.isOpenEnded && new Set(kept.map(({ streamPrefix }) => streamPrefix)).size === 1)
        return kept.slice(-1);
    return narrowRuns(kept, isConfirmed, maxRuns);
}
const isConfirmed = (run) => run.isConfirmed;
function narrowRuns(runs, predicate, maxRuns) {
    const kept = runs.filter(predicate);
    return kept.length >= Math.max(maxRuns, 1) ? kept : runs;
}
/** Keeps the runs that a runner printed, and drops those that a test or the command itself probably printed. */
function filterRunnerSummaries(candidates, expected, isLastOutput) {
    const named = new Set(expected.runners);
    const reporting = new Set(candidates.map(({ runner }) => runner));
    // Most runners can be configured to print TAP, without an option in the command.
    const mayUseTap = expected.runners.some((runner) => !reporting.has(runner));
    const isPossible = ({ runner }) => named.has(runner) || expected.isOpenEnded || named.size === 0 || (mayUseTap && runner.isProtocol === true);
    const isCredible = (run) => named.has(run.runner) ||
        run.isConfirmed ||
        (candidates.length === 1 && named.size === 0 && expected.isOpenEnded && isLastOutput(run));
    const isEchoed = ({ lastLine }) => /\d/.test(lastLine.text) && expected.printedLines.has(lastLine.text);
    const wrappers = [
        ...new Map(candidates
            .filter((run) => run.runner.containsRun && hasSummary(run) && isPossible(run))
            .map((run) => [run.runner.name + run.streamPrefix, run])).values(),
    ];
    const isWrapped = (run) => !named.has(run.runner) &&
        wrappers.some(({ runner, streamPrefix }) => runner !== run.runner && streamPrefix === run.streamPrefix && runner.containsRun?.(run));
    const coveredCallCount = candidates.filter(({ runner }) => runner.coversOneCall).length;
    const isPartial = ({ runner }) => runner.coversOneCall === true && coveredCallCount < expected.unknownCallCount;
    const runs = removeNestedRuns(candidates.filter((run) => isPossible(run) && isCredible(run) && !isEchoed(run) && !isWrapped(run) && !isPartial(run)), expected);
    const kept = new Set([...reporting].flatMap((runner) => selectLikeliestRuns(runner, runs.filter((run) => run.runner === runner), expected)));
    return runs.filter((run) => kept.has(run));
}

// EXTERNAL MODULE: ./build/runners/output/parsed-results.js
var parsed_results = __webpack_require__(8544);
;// CONCATENATED MODULE: ./build/runners/output/tasks.js

/** The advice for results that a monorepo tool replayed from its cache. */
const CACHE_ADVICE = { turbo: 'Add `--force` to turbo.', nx: 'Add `--skip-nx-cache` to nx or lerna.' };
/** The lines that turbo, nx and lerna print at the start and end of tasks. */
const TASK_LINES = {
    prefixes: [
        'cache hit',
        'cache miss',
        'cache bypass',
        '::group::',
        '::endgroup::',
        '• Running ',
        'Tasks: ',
        'Cached: ',
        '> ',
        '✔ ',
        'NX ',
        'Lerna (',
        'Nx read the output',
    ],
};
const MAX_TASKS = 5000;
const TURBO_TASK = /^cache (hit|miss|bypass)\b.* [\da-f]{16}$/;
const NX_TASK = /^(?:::group::\S+ +)?[>✔] +(nx run )?(\S+?):(\S+)(?: .*?(\[(?:local cache|remote cache|existing outputs)))?/;
const TEST_TASK = /(^|[:_-])(tests?|specs?|e2e|unit|integration|coverage|jest|vitest)($|[:_-])/;
const NON_TEST_TASK = /(^|[:_-])(build|compile|lint|type-?check|types|prepare|setup)($|[:_-])/;
const isTestTask = (task) => TEST_TASK.test(task) && !NON_TEST_TASK.test(task);
/** Tracks the tasks of a monorepo tool, to distinguish cached logs from the output of tasks that run. */
class TaskTracker {
    tasks = [];
    /** The tool, if its summary says that every task came from its cache. */
    fullyCached = null;
    /** The task names in turbo's `Running` line. With `errors-only`, it prints nothing else about them. */
    announced = [];
    current = new Map();
    group = '';
    /** Lerna's headings look like the line that npm prints before a script of a package with no version. */
    isLerna = false;
    /** Returns the cached task whose log contains the line, if any. Cached logs are printed on stdout. */
    getCachedTask({ stream }, streamPrefix) {
        const task = this.current.get(streamPrefix);
        return stream === 'stdout' && task?.isCached ? task : undefined;
    }
    parseLine({ text, stream }, streamPrefix) {
        if (stream !== 'stdout')
            return;
        const turbo = TURBO_TASK.exec(text)?.[1];
        const [, nx, project, target = '', cacheTag] = (streamPrefix === '' && NX_TASK.exec(text)) || [];
        if (turbo) {
            const name = streamPrefix.slice(0, -2) || this.group;
            const runsTests = isTestTask(name.slice(name.indexOf(':') + 1));
            this.startTask({ tool: 'turbo', name: name || 'a task', isCached: turbo === 'hit', runsTests }, [streamPrefix]);
        }
        else if (project && (nx ?? cacheTag ?? this.isLerna)) {
            const task = { name: `${project}:${target}`, isCached: Boolean(cacheTag), runsTests: isTestTask(target) };
            this.startTask({ tool: 'nx', ...task }, ['', `${project}: `]);
        }
        else if (streamPrefix === '')
            this.parseToolLine(text);
    }
    startTask(task, streamPrefixes) {
        if (this.tasks.length < MAX_TASKS)
            this.tasks.push(task);
        for (const streamPrefix of streamPrefixes)
            if (this.current.has(streamPrefix) || this.current.size < 2 * MAX_TASKS)
                this.current.set(streamPrefix, task);
    }
    /** Parses the tool's own lines before, between and after the tasks. */
    parseToolLine(text) {
        const [, fromCache, all] = /^Nx read the output .* for (\d+) out of (\d+) tasks/.exec(text) ?? [];
        if (text.startsWith('::group::'))
            this.group = text.slice(9);
        else if (text === '::endgroup::')
            this.current.delete('');
        else if (/^(Tasks: +\d+ successful|(NX|Lerna \(.*\)) +(Successfully ran|Ran|Running) target)/.test(text)) {
            this.current.clear();
            this.isLerna = /^Lerna.* Running /.test(text);
        }
        else if (text.startsWith('• Running '))
            this.announced = text.slice(10).split(' in ', 1)[0]?.split(', ') ?? [];
        else if (/^Cached: +[1-9]/.test(text) && (0,output_counts/* sumBeforeLabels */.kL)(text, 'cached') === (0,output_counts/* sumBeforeLabels */.kL)(text, 'total'))
            this.fullyCached = 'turbo';
        else if (all && fromCache === all)
            this.fullyCached = 'nx';
    }
    /** Lists the cached test tasks. With `includesAll`, falls back to every task if all were cached. */
    listCachedTests(includesAll) {
        const cached = this.tasks.filter(({ isCached }) => isCached);
        const tests = cached.filter(({ runsTests }) => runsTests);
        const tool = this.fullyCached;
        if (tests.length > 0 || !tool)
            return tests;
        if (includesAll && cached.length > 0)
            return cached;
        return this.announced.filter((name) => includesAll || isTestTask(name)).map((name) => ({ tool, name }));
    }
}

;// CONCATENATED MODULE: ./build/runners/output/aggregate.js






const AMBIGUOUS = 'The output holds results that a test may have printed. Name the runner in the command, or pass its report with `junit`.';
const aggregate_hasFailure = (run) => run.errorCount > 0 || (run.counts?.failed ?? 0) > 0;
/** Whether a test of `outer` may have printed `run`. Within one stream, line order can rule that out. */
function mayHavePrinted(outer, run, startLines) {
    if (outer.streamPrefix !== run.streamPrefix)
        return outer.streamPrefix === '';
    if (!run.isConfirmed || outer.lastLine.stream !== run.lastLine.stream)
        return true;
    // A test can print its own runner's banner too, so use the runner's first line as its start.
    const start = startLines.get(outer.runner) ?? 0;
    const startsLater = outer.runner !== run.runner && outer.firstLine !== outer.lastLine && start > run.lastLine.number;
    return !startsLater && outer.lastLine.number > run.firstLine.number;
}
/** Finds the failed or unfinished runs of a command that exited 0 that a test of a passing run may have printed. */
function findAmbiguousRuns(runner, runnerRuns, { runs, expected, output, exitCode }) {
    const maxRuns = getMaxRuns(runner, expected);
    if (exitCode !== 0 || (runnerRuns.length <= maxRuns && maxRuns !== Infinity))
        return new Set();
    const startLines = new Map([...output.runs].toReversed().map((run) => [run.runner, run.firstLine.number]));
    const passing = runs.filter((run) => hasSummary(run) && !aggregate_hasFailure(run));
    const passingPrefixes = new Set(passing.map(({ streamPrefix }) => streamPrefix));
    const otherRunnerPrefixes = new Set(runs.filter((run) => hasSummary(run) && run.runner !== runner).map(({ streamPrefix }) => streamPrefix));
    return new Set(runnerRuns.filter((run) => {
        if (aggregate_hasFailure(run))
            return passing.some((outer) => mayHavePrinted(outer, run, startLines));
        // With multiple summaries per invocation, a later one of the same runner does not explain an unfinished run.
        return (!hasSummary(run) &&
            (runner.hasMultipleSummaries
                ? maxRuns === 0 && otherRunnerPrefixes.has(run.streamPrefix)
                : passingPrefixes.has(run.streamPrefix)));
    }));
}
function aggregateRunner(runner, input) {
    const { runs, expected, output, exitCode } = input;
    const calls = expected.getCalls(runner);
    const running = calls.filter(({ mode }) => mode !== 'lists');
    const runnerRuns = runs.filter((run) => run.runner === runner);
    const errorsOnFailure = exitCode === 0 ? [] : [...output.getNames(runner).errors];
    if (calls.length > 0 &&
        running.length === 0 &&
        !(expected.isOpenEnded && runnerRuns.some((run) => run.counts?.passed))) {
        return {
            runner,
            parts: expected.isOpenEnded ? [] : [(0,output_counts/* createZeroCounts */.Zn)()],
            errors: errorsOnFailure,
            isUnfinished: false,
            isAmbiguous: false,
        };
    }
    const ambiguous = findAmbiguousRuns(runner, runnerRuns, input);
    const accepted = runnerRuns.filter((run) => !ambiguous.has(run));
    const closed = accepted.filter(hasSummary);
    const mandatory = running.filter(({ optional }) => !optional);
    const requiringSummary = mandatory.filter(({ mode, hidden }) => mode === 'reports' && !hidden);
    const usedTap = runnerRuns.length === 0 && runs.some((run) => run.runner.isProtocol && hasSummary(run));
    // After a failure, a later part of the command may never have started.
    const mayNotHaveStarted = exitCode !== 0 && runs.some(hasSummary);
    const isMissing = (expectedCalls) => closed.length + ambiguous.size < expectedCalls.length && !usedTap && !mayNotHaveStarted;
    const hasUnclosedRun = closed.length < accepted.length;
    const isOutputVisible = calls.length > 0 ? running.every(({ hidden }) => !hidden) : !expected.hidesOutput;
    const isUnfinished = !output.hasUnparsedReport && ((hasUnclosedRun && isOutputVisible) || isMissing(requiringSummary));
    const isAmbiguous = ambiguous.size > 0 || (!expected.isOpenEnded && calls.length > 0 && closed.length > getMaxRuns(runner, expected));
    const isPartial = isAmbiguous || hasUnclosedRun || isMissing(mandatory);
    const hasSummaryErrors = closed.some((run) => run.errorCount > 0);
    const names = hasSummaryErrors ? [...output.getNames(runner).errors] : errorsOnFailure;
    // A runner that crashed printed no summary, so count the failures that it listed.
    const uncounted = exitCode !== 0 && closed.length === 0 ? output.getNames(runner).failing.size : 0;
    return {
        runner,
        parts: [
            ...closed.map((run) => run.counts ?? output_counts/* UNKNOWN_COUNTS */.gg),
            ...(isPartial ? [{ ...output_counts/* UNKNOWN_COUNTS */.gg, failed: uncounted || null }] : []),
        ],
        errors: hasSummaryErrors && names.length === 0 ? [`${runner.name} reported an error outside any test`] : names,
        isUnfinished,
        isAmbiguous,
    };
}
function selectAdvice(results) {
    if (results.some(({ isAmbiguous }) => isAmbiguous))
        return AMBIGUOUS;
    return results.find(({ parts }) => parts.some(({ passed }) => passed === null))?.runner.advice ?? null;
}
/** Returns the uncaught error that ended a failed command, if no runner's results explain the failure. */
function findFatalError(results, counts, { output, exitCode, isNearEnd }) {
    if (!exitCode)
        return [];
    const { any, loading } = output.lastErrors;
    // With no runner, an uncaught error is how a plain script's check fails.
    const line = results.some(({ isUnfinished }) => isUnfinished)
        ? any
        : counts?.passed || counts?.failed
            ? undefined
            : loading;
    return line && isNearEnd(line) ? [line.text.slice(0, parsed_results/* MAX_NAME_LENGTH */.EM)] : [];
}
/** Returns the test tasks whose results came from a cache, or null if there are none. */
function collectCachedResults(results, { expected, output, tasks }) {
    const mayHaveRun = ({ passed, failed }) => passed !== 0 || failed !== 0;
    const othersRan = results.some(({ parts }) => parts.some(mayHaveRun)) || tasks.tasks.some((task) => task.runsTests && !task.isCached);
    const onlyStartsTasks = expected.unknownCallCount <= 1 && expected.unknownPrograms.every((name) => /^(turbo|nx|lerna)$/.test(name));
    const cached = [
        ...results.flatMap(({ runner }) => output.getNames(runner).cached.map((name) => ({ name, advice: runner.cache?.advice }))),
        ...tasks
            .listCachedTests(onlyStartsTasks && !othersRan)
            .map(({ name, tool }) => ({ name, advice: CACHE_ADVICE[tool] })),
    ];
    if (cached.length === 0)
        return null;
    return {
        tasks: (0,truncated_list/* truncateList */.Xs)([...new Set(cached.map(({ name }) => name))]),
        others_ran: othersRan,
        advice: [...new Set(cached.map(({ advice }) => advice))].join(' '),
    };
}
/** Sums the runs of all runners into one result, with unknown counts where a run is missing or ambiguous. */
function aggregateRuns(input) {
    const { runs, expected, output } = input;
    const runners = [...new Set([...expected.runners, ...runs.map(({ runner }) => runner)])];
    const results = runners.map((runner) => aggregateRunner(runner, input));
    const parts = results.flatMap((result) => result.parts);
    const ranNothing = parts.every(({ passed, failed }) => passed === 0 && failed === 0);
    const cached = collectCachedResults(results, input);
    const counts = (0,output_counts/* sumCounts */.W_)(output.overflowed || (ranNothing && (expected.unsupportedAdvice ?? cached)) ? [...parts, output_counts/* UNKNOWN_COUNTS */.gg] : parts);
    const collectNames = (list, ...requiredCounts) => results
        .filter((result) => result.parts.some((part) => requiredCounts.length === 0 || requiredCounts.some((key) => part[key])))
        .flatMap(({ runner }) => [...output.getNames(runner)[list]]);
    const errors = results.flatMap((result) => result.errors);
    const unloadable = results.flatMap(({ runner }) => {
        const { failing, details } = output.getNames(runner);
        const titles = (0,error_lines/* findUnloadableTests */["in"])(details);
        return [...failing].filter((name) => titles.has(runner.getFailureHeading?.(name) ?? name));
    });
    const failing = collectNames('failing', 'failed').slice(0, parsed_results/* MAX_NAMES */.oA);
    const files = new Set(collectNames('files', 'passed', 'failed'));
    return {
        runners: runners.map(({ name }) => name),
        counts,
        unfinished: output.overflowed ? [] : results.filter((each) => each.isUnfinished).map(({ runner }) => runner.name),
        failing,
        errors: errors.length > 0 ? errors.slice(0, parsed_results/* MAX_NAMES */.oA) : findFatalError(results, counts, input),
        unloadable: unloadable.filter((name) => failing.includes(name)),
        retried: collectNames('retried', 'passed').slice(0, parsed_results/* MAX_NAMES */.oA),
        failedAttempts: [],
        countsEachAttempt: results.every(({ runner }) => runner.countsEachAttempt),
        cached,
        exitCode: input.exitCode,
        files: [...files].slice(0, parsed_results/* MAX_FILES */.BE),
        filesWithoutTests: collectNames('filesWithoutTests')
            .filter((file) => !files.has(file))
            .slice(0, parsed_results/* MAX_FILES */.BE),
        advice: counts === null || counts.passed === null ? (selectAdvice(results) ?? expected.unsupportedAdvice) : null,
    };
}

// EXTERNAL MODULE: ./build/runners/output/collected-names.js
var collected_names = __webpack_require__(4114);
;// CONCATENATED MODULE: ./build/runners/output/run-log.js


const MAX_RUNS = 20_000;
const MAX_OPEN_RUNS = 16;
/** The runs, names and errors parsed from a command's output, across all stream prefixes. */
class CollectedOutput {
    runs = new Set();
    /** A limit was reached, so `runs` is incomplete. */
    overflowed = false;
    /** A runner used a reporter whose output is not parsed. */
    hasUnparsedReport = false;
    lastErrors = {};
    namesByRunner = new Map();
    addRun(run) {
        if (this.runs.size < MAX_RUNS)
            this.runs.add(run);
        else
            this.overflowed = true;
    }
    getNames(runner) {
        const names = this.namesByRunner.get(runner) ?? new collected_names/* CollectedNames */.U();
        this.namesByRunner.set(runner, names);
        return names;
    }
}
/** Records the runs of one runner under one stream prefix. */
class StreamRunLog {
    runner;
    streamPrefix;
    output;
    listInvocations;
    names;
    /** Runs that have started and not closed, in start order. */
    open = [];
    lastClosed;
    /** The number of runs that ended on stderr before their banner arrived on stdout. */
    pendingBannerCount = 0;
    /** The failures to which the next error line is attributed. */
    openFailures = [];
    constructor(runner, streamPrefix, output, listInvocations) {
        this.runner = runner;
        this.streamPrefix = streamPrefix;
        this.output = output;
        this.listInvocations = listInvocations;
        this.names = output.getNames(runner);
    }
    get currentRun() {
        return this.open.at(-1);
    }
    recordFailureHeading(name, heading, maxDistance = Infinity, sharesError = false) {
        const isConsecutive = sharesError && this.openFailures.at(-1)?.heading.number === heading.number - 1;
        if (!isConsecutive)
            this.openFailures = [];
        if (!name || this.names.details.length >= 2 * parsed_results/* MAX_NAMES */.oA)
            return;
        for (const previous of this.openFailures)
            previous.heading = heading;
        const details = { name: name.slice(0, parsed_results/* MAX_NAME_LENGTH */.EM), heading, maxDistance };
        this.openFailures.push(details);
        this.names.details.push(details);
    }
    startRun(line, plannedCount = null) {
        const run = this.createRun(line, plannedCount);
        if (this.pendingBannerCount > 0 && line.stream === 'stdout') {
            this.pendingBannerCount--;
            this.discardRun(run);
        }
        else
            this.open = [...this.open.slice(1 - MAX_OPEN_RUNS), run];
        return run;
    }
    confirmRun() {
        if (this.currentRun)
            this.currentRun.isConfirmed = true;
    }
    closeRun(line, counts, details = {}, predicate = () => true) {
        const run = this.open.findLast(predicate) ?? [this.lastClosed].find((closed) => closed && predicate(closed));
        if (!run)
            return undefined;
        this.open = this.open.filter((other) => other !== run);
        this.lastClosed = Object.assign(run, { counts, lastLine: line, errorCount: 0 }, details);
        return run;
    }
    endRun(line, counts, details = {}) {
        if (this.currentRun)
            return void this.closeRun(line, counts, details);
        this.recordSummary(line, counts, details);
        if (line.stream === 'stderr')
            this.pendingBannerCount++;
    }
    recordCached(name) {
        if (this.names.cached.length < parsed_results/* MAX_FILES */.BE)
            this.names.cached.push(name.slice(0, parsed_results/* MAX_NAME_LENGTH */.EM));
    }
    recordSummary(line, counts, details = {}) {
        return Object.assign(this.createRun(line, null), { counts }, details);
    }
    recordUnfinishedRun(line) {
        return Object.assign(this.createRun(line, null), { isConfirmed: true });
    }
    discardRun(run) {
        this.output.runs.delete(run);
    }
    createRun(line, plannedCount) {
        const { runner, streamPrefix } = this;
        const run = {
            runner,
            streamPrefix,
            counts: null,
            errorCount: 0,
            plannedCount,
            isConfirmed: false,
            firstLine: line,
            lastLine: line,
        };
        this.output.addRun(run);
        return run;
    }
}

;// CONCATENATED MODULE: ./build/runners/output/output-reader.js









const MAX_STREAM_PREFIXES = 1000;
const MAX_STACK_LINES = 60;
/** Reporters whose output is not parsed. A configuration file can select one, and a finished run then has no summary. */
const UNPARSED_REPORT = {
    prefixes: [
        '<?xml',
        '<testsuite',
        '##teamcity[',
        ...runners/* RUNNERS */.I.flatMap(({ unparsedReportPrefixes = [] }) => unparsedReportPrefixes),
    ],
};
const LINE_PATTERNS = [...runners/* RUNNERS */.I, SCRIPT_ECHO, UNPARSED_REPORT, error_lines/* ERROR_LINES */.le, TASK_LINES];
const FILTER = (0,lines/* createLineFilter */.RO)(LINE_PATTERNS);
const MATCHERS = LINE_PATTERNS.map((patterns) => (0,lines/* createLineMatcher */.fS)([patterns]));
/** Reads test results from a command's output as it streams, in bounded memory. */
class OutputReader {
    expected;
    output = new CollectedOutput();
    tasks = new TaskTracker();
    streams;
    /** The parsers of each stream prefix, in the order of `LINE_PATTERNS`. */
    parsersByPrefix = new Map();
    /** A cached task's log. It is parsed separately, only to detect whether the task runs tests. */
    cachedLog;
    constructor(command) {
        this.expected = new ExpectedRunners(command);
        const createScanner = (stream) => new lines/* LineScanner */.V5(stream, FILTER, (line, streamPrefix) => this.parseLine(line, streamPrefix));
        this.streams = { stdout: createScanner('stdout'), stderr: createScanner('stderr') };
    }
    write(stream, chunk) {
        this.streams[stream].write(chunk);
    }
    finish(exitCode) {
        this.streams.stdout.end();
        this.streams.stderr.end();
        const { expected, output, tasks } = this;
        const countLinesAfter = (line) => this.streams[line.stream].lineCount - line.number;
        const isLastOutput = (run) => hasSummary(run) && countLinesAfter(run.lastLine) === 0 && !(exitCode === 0 && run.counts?.failed);
        const runs = filterRunnerSummaries([...output.runs], expected, isLastOutput);
        return aggregateRuns({
            runs,
            expected,
            output,
            tasks,
            exitCode,
            isNearEnd: (line) => countLinesAfter(line) <= MAX_STACK_LINES,
        });
    }
    /** Lists the scripts that package managers echoed, such as that of `npm test`. */
    listScripts() {
        return this.expected.echoedScripts;
    }
    /** Whether the command, or a script that it echoed, may do more than start runners. */
    hasOtherSteps() {
        return this.expected.hasOtherSteps;
    }
    parseLine(line, streamPrefix) {
        const isMatch = MATCHERS.map((matches) => matches(line.text));
        const dispatchLine = (parsers) => parsers.forEach((parse, index) => isMatch[index] && parse(line));
        if (isMatch[LINE_PATTERNS.indexOf(TASK_LINES)])
            this.tasks.parseLine(line, streamPrefix);
        const task = this.tasks.getCachedTask(line, streamPrefix);
        if (task?.runsTests)
            return;
        if (task) {
            const { output, parsers } = this.getCachedLog(task);
            dispatchLine(parsers);
            task.runsTests = output.runs.size > 0 && [...output.runs].some((run) => hasSummary(run) && run.isConfirmed);
        }
        else if (isMatch.indexOf(true) < LINE_PATTERNS.indexOf(error_lines/* ERROR_LINES */.le) ||
            this.parsersByPrefix.has(streamPrefix) ||
            this.parsersByPrefix.size < MAX_STREAM_PREFIXES / 2) {
            // Application logs tag errors with arbitrary prefixes, so those may use only half of `MAX_STREAM_PREFIXES`.
            dispatchLine(this.getParsers(streamPrefix));
        }
    }
    getCachedLog(task) {
        if (this.cachedLog?.task !== task) {
            const output = new CollectedOutput();
            this.cachedLog = {
                task,
                output,
                parsers: runners/* RUNNERS */.I.map((runner) => runner.createParser(new StreamRunLog(runner, '', output, () => []))),
            };
        }
        return this.cachedLog;
    }
    getParsers(streamPrefix) {
        const known = this.parsersByPrefix.get(streamPrefix);
        if (known)
            return known;
        const { expected, output } = this;
        if (this.parsersByPrefix.size >= MAX_STREAM_PREFIXES) {
            output.overflowed = true;
            return [];
        }
        const logs = runners/* RUNNERS */.I.map((runner) => new StreamRunLog(runner, streamPrefix, output, () => expected.getCalls(runner).map(({ args }) => args)));
        const parsers = [
            ...logs.map((log) => log.runner.createParser(log)),
            createScriptEchoParser((script) => expected.addEcho(script)),
            () => (output.hasUnparsedReport = true),
            (line) => (0,error_lines/* recordErrorLine */.Gu)(line, logs.flatMap(({ openFailures }) => openFailures), output.lastErrors),
        ];
        this.parsersByPrefix.set(streamPrefix, parsers);
        return parsers;
    }
}

;// CONCATENATED MODULE: ./build/runners/output/text-finder.js

/** Extra overlap between chunks, for colour codes inside a match. */
const ESCAPE_OVERLAP = 1024;
/** Searches each stream for `text`, across chunk boundaries, ignoring colour codes and carriage returns. */
class TextFinder {
    found = false;
    #expected;
    #tails = new Map();
    constructor(text) {
        this.#expected = Buffer.from(text.replaceAll('\r', '')).toString('latin1');
    }
    write(stream, chunk) {
        if (this.found)
            return;
        const raw = (this.#tails.get(stream) ?? '') + chunk.toString('latin1');
        this.found = raw.replace(util_text/* ESCAPE_SEQUENCE */._p, '').replaceAll('\r', '').includes(this.#expected);
        this.#tails.set(stream, raw.slice(-(2 * this.#expected.length + ESCAPE_OVERLAP)));
    }
}

;// CONCATENATED MODULE: ./build/replay/rerun-command.js



/** Variables that the shell or the replay sets for each process. */
const PER_PROCESS_NAME = /^(_|PWD|OLDPWD|SHLVL|REPLAY_RECEIPT_\w+)$/;
const SHELL_NAME = /^[A-Za-z_]\w*$/;
/** Replaces the root of `from` with that of `to` in `value`, unless it is a path that exists only under the first. */
function relocate(value, from, to) {
    const relocateEntry = (entry) => {
        const moved = entry.replaceAll(`${from.root}/`, `${to.root}/`);
        if (entry === from.root)
            return to.root;
        return moved !== entry && (0,external_node_fs_.existsSync)(entry) && !(0,external_node_fs_.existsSync)(moved) && isProgramPath(entry) ? entry : moved;
    };
    return from.root === to.root ? value : value.split(external_node_path_.delimiter).map(relocateEntry).join(external_node_path_.delimiter);
}
const isProgramPath = (path) => /\/(node_modules|bin|Scripts|site-packages)(\/|$)/.test(path);
/** Applies to the environment of `to` what the command's scripts changed in that of `from` before the runner started. */
function transferEnvironment(recorded, from, to) {
    const env = Object.fromEntries(Object.entries(to.env).filter(([name]) => name in recorded || !(name in from.env)));
    for (const [name, value] of Object.entries(recorded)) {
        const original = from.env[name];
        if (value === original || PER_PROCESS_NAME.test(name))
            continue;
        const parts = original && name.endsWith('PATH') ? value.split(original) : [value];
        env[name] = parts.map((part) => relocate(part, from, to)).join(to.env[name] ?? '');
    }
    return env;
}
/** Returns the program's name if `PATH` finds it, since a checkout can have a virtual environment of its own. */
function toProgramName(program, env) {
    const name = (0,external_node_path_.basename)(program);
    const found = (env['PATH'] ?? '').split(external_node_path_.delimiter).find((directory) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name)));
    return found !== undefined && (0,external_node_path_.resolve)(found) === (0,external_node_path_.dirname)(program) ? name : program;
}
/**
 * Creates a bash command that starts each of `invocations`, which were recorded at `from`, at `to`. A failing one does
 * not stop the next. Environments go into files of the instrumentation directory, since a receipt stores the command.
 */
function createRerunCommand(invocations, from, to, instrumentation) {
    const steps = invocations.map(({ argv: [program = '', ...args], cwd, env: recorded, files }, index) => {
        const env = transferEnvironment(recorded, from, to);
        const assignments = Object.entries({ ...env, ...instrumentation.getVariables(env) })
            .filter(([name, value]) => SHELL_NAME.test(name) && value !== to.env[name])
            .map(([name, value]) => `export ${name}=${(0,syntax/* quoteShellWord */.BV)(value)}\n`);
        const removals = Object.keys(to.env).flatMap((name) => name in env || !SHELL_NAME.test(name) ? [] : `unset ${name}\n`);
        const envFile = instrumentation.writeFile(`${index}.env`, [...removals, ...assignments].join(''));
        const directory = (0,external_node_path_.join)(to.root, (0,external_node_path_.relative)(from.root, cwd));
        // A runner can fail on an argument that names a test file which this trial lacks.
        const isAbsentFile = (word) => {
            const path = (0,external_node_path_.relative)(from.root, (0,external_node_path_.resolve)(cwd, word.replace(/::.*/s, '')));
            return files.includes(path) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(to.root, path));
        };
        const words = args.filter((word) => !isAbsentFile(word)).map((word) => relocate(word, from, to));
        const argv = [relocate(toProgramName(program, recorded), from, to), ...words].map(syntax/* quoteShellWord */.BV).join(' ');
        return `(. ${(0,syntax/* quoteShellWord */.BV)(envFile)} && cd ${(0,syntax/* quoteShellWord */.BV)(directory)} && ${argv}) || status=$?`;
    });
    return ['status=0', ...steps, 'exit $status'].join('\n');
}

;// CONCATENATED MODULE: ./build/replay/run-command.js
var run_command_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var run_command_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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















const NO_REPORTS = { results: null, paths: [], isComplete: false, problems: [] };
/** Removes secrets from test names, and the checkout path `root`, which differs in every trial. */
function redactReport(report, secrets, root) {
    const redactNames = ({ count, names }) => ({
        count,
        names: names.map((name) => (0,process_secrets/* redactText */.Rd)(name.replaceAll(`${root}/`, ''), secrets)),
    });
    const { failing, errors, retried, unloadable, cached } = report;
    return {
        ...report,
        failures: report.failures && (0,process_secrets/* redactFacts */.tN)(report.failures, secrets),
        failing: redactNames(failing),
        errors: redactNames(errors),
        retried: redactNames(retried),
        unloadable: unloadable && redactNames(unloadable),
        cached: cached && { ...cached, tasks: redactNames(cached.tasks) },
    };
}
/** Runs a command in `checkout`, and gets test results from its runner adapters, its report files and its output. */
async function runCommand({ session, options, policy }, checkout, request, runOptions = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { label, expect, selection, skippedTests, rerun } = request;
        const { root, changeDetector } = checkout;
        // A rerun repeats the flags and variables that the claimed command gave its runner.
        checkout.dependencies?.prepareCommand(request.command, rerun?.invocations.map(({ runner }) => runner) ?? []);
        const env = checkout.getCommandEnvironment();
        const location = {
            root: (0,external_node_fs_.realpathSync)(root),
            env: selection && !rerun ? disableCacheWrites(env, session.tempDirectory) : env,
        };
        const trackedPaths = request.isInstrumented || expect.files.length > 0 ? changeDetector.files.listPaths() : [];
        const instrumentation = run_command_addDisposableResource(env_1, request.isInstrumented
            ? new Instrumentation({
                ...location,
                tempDirectory: session.tempDirectory,
                trackedPaths,
                isTraced: request.isTraced,
                selection: selection && { files: selection, skippedTests, ignoresShard: rerun !== undefined },
            })
            : null, false);
        const variables = instrumentation?.getVariables() ?? {};
        const command = rerun && instrumentation
            ? createRerunCommand(rerun.invocations, rerun.from, location, instrumentation)
            : request.command;
        const reports = policy.junit.length > 0 && !rerun ? await Promise.all(/* import() */[__webpack_require__.e(3407), __webpack_require__.e(103)]).then(__webpack_require__.bind(__webpack_require__, 103)) : null;
        const readReports = reports?.createReportReader((0,external_node_path_.join)(root, options.workingDirectory), policy.junit);
        const reader = new OutputReader(command);
        const finder = expect.output === null ? null : new TextFinder(expect.output);
        const result = await checkout.run(label, {
            ...runOptions,
            command,
            displayCommand: rerun && (0,format/* formatList */.ki)(selection ?? []),
            env: rerun ? location.env : { ...location.env, ...variables },
            onOutput: (stream, chunk) => {
                reader.write(stream, chunk);
                finder?.write(stream, chunk);
                runOptions.onOutput?.(stream, chunk);
            },
        });
        const output = reader.finish(result.run.exit_code);
        const junit = (await readReports?.()) ?? NO_REPORTS;
        const printed = combineResults(output, junit);
        const { invocations = [], problem = null } = instrumentation?.readInvocations() ?? {};
        // A message is truncated later, which must not leave a part of a secret.
        for (const test of invocations.flatMap(({ results }) => results))
            test.message &&= (0,process_secrets/* redactText */.Rd)(test.message, session.secrets);
        const gap = instrumentation && (problem ?? (rerun ? null : (0,suite_results/* findReportingGap */.gv)(invocations, printed)));
        const suite = instrumentation && gap === null
            ? (0,suite_results/* createSuiteResults */.N1)(invocations, trackedPaths, { selection, hasOtherSteps: reader.hasOtherSteps() })
            : null;
        const { tests, test_report } = suite ? (0,suite_results/* applySuiteResults */.Th)(suite, printed) : printed;
        const parsed = {
            tests,
            test_report: redactReport(test_report, session.secrets, root),
            output_matched: finder?.found ?? null,
            ...(instrumentation && { instrumentation: { variables: Object.keys(variables), fallback: gap } }),
            ...(selection && invocations.length > 0 && { selection: (0,truncated_list/* truncateList */.Xs)(listSelectedFiles(invocations, selection)) }),
        };
        if (expect.files.length > 0) {
            const args = [command, ...reader.listScripts()].flatMap(listRunnerArguments);
            parsed.coverage = compareExpectedFiles(expect.files, { output, report: suite ? listExecutedFiles(suite) : junit.isComplete ? junit.results : null, args, tests }, { tracked: trackedPaths, root, workingDirectory: options.workingDirectory });
        }
        return { ...result, reports: junit.paths, parsed, suite, location };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        run_command_disposeResources(env_1);
    }
}
function listExecutedFiles({ results, files }) {
    const executed = new Set(results.flatMap((result) => ((0,test_results/* isExecuted */.cx)(result) && result.id.file) || []));
    return { files: [...executed], filesWithoutTests: [...files].filter((file) => !executed.has(file)) };
}
function listSelectedFiles(invocations, selection) {
    const collected = new Set(invocations.flatMap(({ files }) => files));
    return selection.filter((file) => collected.has(file));
}

;// CONCATENATED MODULE: ./build/replay/probes/coverage.js
/** The schemas did not compile. The message has the compiler's output. */
class SchemaBuildError extends Error {
}
/** Which tests reach each point, as far as the test files have been measured. */
class Coverage {
    session;
    /** The measured files, in order, with their scopes. */
    scopesByFile = new Map();
    /** By point, the tests of each file that reach it. Null stands for the whole file. */
    #testsByPoint = new Map();
    /** The points that each invocation reaches at start-up, on which all of its files may depend. */
    #startupIds = new Map();
    constructor(session) {
        this.session = session;
    }
    /** Runs `files` without a mutant. A file that does not pass gets no `durationMs`. */
    async measure(files) {
        const unmeasured = files.filter((file) => !this.scopesByFile.has(file));
        for (const group of Map.groupBy(unmeasured, ({ invocation }) => invocation).values()) {
            const scopes = await this.#runFiles(group, false);
            // It may have failed because of a file before it.
            const failed = group.filter(({ durationMs }) => durationMs === undefined);
            if (group.length > 1)
                for (const file of failed)
                    scopes.push(...(await this.#runFiles([file], true)));
            const byPath = Map.groupBy(scopes, ({ file }) => file);
            for (const file of group)
                this.#addScopes(file, byPath.get(file.path) ?? []);
        }
    }
    isReached(id) {
        return this.listSelections(id).length > 0;
    }
    isCompiled(id) {
        return this.session.compiledIds.has(id);
    }
    /** Lists the tests that reach the point `id`, by file, in the order in which the files were measured. */
    listSelections(id) {
        const byFile = this.#testsByPoint.get(id);
        return [...this.scopesByFile.keys()].flatMap((file) => {
            const tests = this.#startupIds.get(file.invocation)?.has(id) ? null : byFile?.get(file);
            return tests === undefined ? [] : { file, tests };
        });
    }
    /** Lists the measured files that fail without a mutant. What they would reach is unknown. */
    listFailedFiles() {
        return [...this.scopesByFile.keys()].filter(({ durationMs }) => durationMs === undefined);
    }
    /** Records that a process which outlives the tests of `invocation` runs the point `id`. */
    addStartupPoint(invocation, id) {
        this.#startupIds.set(invocation, (this.#startupIds.get(invocation) ?? new Set()).add(id));
        this.session.startupIds.add(id);
    }
    async #runFiles(files, isFresh) {
        const selections = files.map((file) => ({ file, tests: null }));
        const { passed, scopes, buildError } = await this.session.run(0, selections, isFresh);
        if (buildError)
            throw new SchemaBuildError(buildError);
        for (const [file, durationMs] of passed)
            file.durationMs = durationMs;
        const startupIds = scopes.flatMap(({ file, pointIds }) => (file === null ? pointIds : []));
        for (const { invocation } of files.slice(0, 1))
            for (const id of startupIds)
                this.addStartupPoint(invocation, id);
        return scopes;
    }
    #addScopes(file, scopes) {
        this.scopesByFile.set(file, scopes);
        for (const { name, pointIds } of scopes) {
            for (const id of new Set(pointIds)) {
                const byFile = this.#testsByPoint.get(id) ?? new Map();
                this.#testsByPoint.set(id, byFile);
                const tests = byFile.get(file);
                if (name.length === 0 || tests === undefined)
                    byFile.set(file, name.length === 0 ? null : [name]);
                else
                    tests?.push(name);
            }
        }
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/probe-log.js


/** The two files through which a schema's runtime and the replay communicate. See `probe-protocol.d.ts`. */
class ProbeLog {
    paths;
    constructor(tempDirectory) {
        const directory = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'probes-')));
        this.paths = { activePath: (0,external_node_path_.join)(directory, 'active'), logPath: (0,external_node_path_.join)(directory, 'log') };
        this.reset(0);
    }
    /** Empties the log, and selects the point `activeId` for mutation. 0 selects none. */
    reset(activeId) {
        (0,external_node_fs_.writeFileSync)(this.paths.activePath, String(activeId));
        (0,external_node_fs_.writeFileSync)(this.paths.logPath, '');
    }
    /** Returns the logged scopes in order, and whether the active point ran as a mutant. */
    read() {
        let current = { file: null, name: [], pointIds: [] };
        const scopes = [current];
        let hasMutantRun = false;
        // A process that is killed can leave an incomplete last line.
        for (const line of (0,external_node_fs_.readFileSync)(this.paths.logPath, 'utf8').split('\n').slice(0, -1)) {
            if (line.startsWith('[')) {
                const [file = null, ...name] = JSON.parse(line);
                scopes.push((current = { file, name, pointIds: [] }));
            }
            else {
                current.pointIds.push(Math.abs(Number(line)));
                hasMutantRun ||= line.startsWith('-');
            }
        }
        return { scopes, hasMutantRun };
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./build/replay/probes/runner-process.js
var runner_process_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var runner_process_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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










/** The time that a server gets for its global teardown. */
const EXIT_GRACE_MS = 5000;
/** Runs the runner on `files` until it exits. Returns what its recorder reported, or null if that is incomplete. */
async function runRunner({ context, checkout, invocation, from, probes }, files, options) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const to = { root: (0,external_node_fs_.realpathSync)(checkout.root), env: checkout.getCommandEnvironment() };
        const instrumentation = runner_process_addDisposableResource(env_1, new Instrumentation({
            ...to,
            tempDirectory: context.session.tempDirectory,
            trackedPaths: checkout.changeDetector.files.listPaths(),
            selection: { files, ignoresShard: true, probes },
        }), false);
        const command = createRerunCommand([invocation], from, to, instrumentation);
        await checkout.run('probes', { command, displayCommand: invocation.runner, live: live_output/* NO_LIVE_OUTPUT */.Nf, ...options });
        const { invocations, problem } = instrumentation.readInvocations();
        return !problem && invocations.length > 0 && invocations.every(({ isFinished }) => isFinished) ? invocations : null;
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        runner_process_disposeResources(env_1);
    }
}
/** Starts the runner for `request` alone, on whole files. Returns null if it crashed or exceeded `timeoutMs`. */
async function runOnce(launch, request, timeoutMs) {
    const root = (0,external_node_fs_.realpathSync)(launch.checkout.root);
    const paths = request.files.map(({ path }) => (0,external_node_path_.relative)(root, path));
    const results = (await runRunner(launch, paths, { timeoutMs }))?.flatMap((invocation) => invocation.results);
    if (!results)
        return null;
    // An error of no selected file, as in a global hook, counts for the first.
    const byPath = Map.groupBy(results, ({ id }) => paths.find((path) => path === id.file) ?? paths[0]);
    const files = paths.map((path) => ({
        path: (0,external_node_path_.join)(root, path),
        durationMs: (byPath.get(path) ?? []).reduce((sum, { durationMs = 0 }) => sum + durationMs, 0),
        failure: byPath.get(path)?.find(test_results/* isFailure */.N6)?.id.name,
    }));
    return { files };
}
/** A runner that stays alive between requests. */
class ProbeServer {
    #requests;
    #responses;
    #lines;
    #abortController = new AbortController();
    #exited;
    constructor(launch, timeoutMs) {
        const { tempDirectory, runtime } = launch.context.session;
        const directory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'server-'));
        const server = { requestPath: (0,external_node_path_.join)(directory, 'requests'), responsePath: (0,external_node_path_.join)(directory, 'responses') };
        (0,external_node_child_process_.execFileSync)('mkfifo', Object.values(server));
        // With both ends open, opening a FIFO does not wait for the other process.
        const openFifo = (path) => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDWR | external_node_fs_.constants.O_NONBLOCK);
        this.#requests = new external_node_net_.Socket({ fd: openFifo(server.requestPath), readable: false });
        this.#responses = new external_node_net_.Socket({ fd: openFifo(server.responsePath), writable: false });
        this.#lines = (0,external_node_readline_.createInterface)({ input: this.#responses })[Symbol.asyncIterator]();
        const signal = AbortSignal.any([runtime.signal, this.#abortController.signal]);
        const probes = { ...launch.probes, server };
        this.#exited = runRunner({ ...launch, probes }, launch.invocation.files, { signal, timeoutMs }).catch(() => null);
    }
    /** Returns null if the server exits first, or exceeds `timeoutMs`. It must then be killed. */
    async send(request, timeoutMs) {
        this.#requests.write(`${JSON.stringify(request)}\n`);
        return Promise.race([
            this.#lines.next().then(({ done, value }) => (done ? null : JSON.parse(value))),
            this.#exited.then(() => null),
            (0,promises_.setTimeout)(timeoutMs, null, { ref: false }),
        ]);
    }
    /** Ends the server. Unless `shouldKill`, it first gets time to exit by itself. */
    async stop(shouldKill) {
        this.#requests.destroy();
        if (!shouldKill)
            await Promise.race([this.#exited, (0,promises_.setTimeout)(EXIT_GRACE_MS, null, { ref: false })]);
        this.#abortController.abort();
        await this.#exited;
        this.#responses.destroy();
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/probe-session.js





/** Runs tests on the schemas in a checkout. It keeps one runner alive at a time, since two could use the same port. */
class ProbeSession {
    launch;
    log;
    files;
    deadline;
    /** The points that a server reaches before any test. Their mutants need a server of their own. */
    startupIds = new Set();
    /** The `compiledIds` of all servers. */
    compiledIds = new Set();
    #root;
    /** For each invocation that has been started, whether it can serve requests, and the time that starting takes. */
    #runners = new Map();
    #current = null;
    /** @param deadline The end of the budget, in epoch milliseconds. */
    constructor(launch, log, files, deadline) {
        this.launch = launch;
        this.log = log;
        this.files = files;
        this.deadline = deadline;
        this.#root = (0,external_node_fs_.realpathSync)(launch.checkout.root);
    }
    /** Returns how the runner of `file` serves requests, or undefined if it starts again for each. */
    getServerKind({ invocation }) {
        const canServe = this.#runners.get(invocation)?.canServe ?? process.platform !== 'win32';
        return canServe ? (0,runners/* findAdapter */.d)(invocation.runner)?.probeServer : undefined;
    }
    /**
     * Runs `selections`, which belong to one invocation, with the point `activeId` mutated. With a mutant, it stops at the
     * first failure. Files that an earlier run wrote are removed first.
     */
    async run(activeId, selections, isFresh = false) {
        const byPath = new Map(selections.map(({ file }) => [(0,external_node_path_.join)(this.#root, file.path), file]));
        const files = selections.map(({ file, tests }) => ({ path: (0,external_node_path_.join)(this.#root, file.path), tests }));
        const first = selections[0]?.file;
        if (!first)
            throw new Error('`selections` is empty.');
        const leftovers = await this.files.listChanges();
        const current = this.#current;
        const hasOtherStartup = current && current.activeId !== activeId && [current.activeId, activeId].some((id) => this.startupIds.has(id));
        // A server's global set-up may have written those files, and must then write them again.
        if (leftovers.length > 0 || hasOtherStartup || current?.invocation !== first.invocation)
            await this.stopServer();
        await this.files.revertChanges(leftovers);
        this.log.reset(activeId);
        const baselineMs = selections.reduce((sum, { file }) => sum + (file.durationMs ?? Infinity), 0);
        const response = await this.#send(first, activeId, { files, shouldBail: activeId !== 0, isFresh }, baselineMs);
        const { scopes, hasMutantRun } = this.log.read();
        const passed = new Map();
        let failed = response ? undefined : (byPath.get(scopes.findLast(({ file }) => file)?.file ?? '') ?? first);
        for (const { path, durationMs, failure } of response?.files ?? []) {
            const file = byPath.get(path);
            if (failure)
                failed ??= file;
            else if (file)
                passed.set(file, durationMs);
        }
        for (const scope of scopes)
            scope.file &&= byPath.get(scope.file)?.path ?? null;
        return { passed, failed, scopes, hasMutantRun, buildError: response?.buildError };
    }
    async stopServer(shouldKill = false) {
        const current = this.#current;
        this.#current = null;
        await current?.server.stop(shouldKill);
    }
    async [Symbol.asyncDispose]() {
        await this.stopServer();
        this.log.reset(0);
    }
    #getRemainingMs() {
        this.launch.context.session.runtime.signal.throwIfAborted();
        if (Date.now() >= this.deadline)
            throw new BudgetExceededError();
        return this.deadline - Date.now();
    }
    /** Returns null if the runner crashed or timed out. */
    async #send(first, activeId, request, baselineMs) {
        const { invocation } = first;
        const launch = { ...this.launch, invocation, probes: this.log.paths };
        const startServer = () => (this.#current ??= { server: new ProbeServer(launch, this.#getRemainingMs()), invocation, activeId }).server;
        const isWarm = this.#current !== null;
        let runner = this.#runners.get(invocation);
        if (!runner) {
            const startMs = Date.now();
            const emptyRequest = { ...request, files: [] };
            const response = this.getServerKind(first) && (await startServer().send(emptyRequest, this.#getRemainingMs()));
            if (response?.buildError)
                return response;
            if (!response)
                await this.stopServer(true);
            for (const id of response?.compiledIds ?? [])
                this.compiledIds.add(id);
            // What a build writes stays for all runs.
            await this.files.keepChanges();
            this.#runners.set(invocation, (runner = { canServe: !!response, startupMs: Date.now() - startMs }));
        }
        const startMs = Date.now();
        const timeoutMs = Math.min(budget_computeTimeoutMs(baselineMs + (isWarm ? 0 : runner.startupMs)), this.#getRemainingMs());
        const response = await (runner.canServe
            ? startServer().send(request, timeoutMs)
            : runOnce(launch, request, timeoutMs));
        if (!response) {
            await this.stopServer(true);
            this.#getRemainingMs();
        }
        else if (activeId === 0) {
            const testsMs = response.files.reduce((sum, { durationMs }) => sum + durationMs, 0);
            runner.startupMs = Math.max(runner.startupMs, Date.now() - startMs - testsMs);
        }
        return response;
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/line-coverage.js


/** Merges the lines of `plans` that `isIncluded` accepts into ranges that contain no other code. */
function listRanges(plans, isIncluded) {
    return plans.flatMap(({ file: { path }, lines }) => {
        const ranges = [];
        for (const [index, changed] of lines.entries()) {
            if (!isIncluded(changed))
                continue;
            const last = ranges.at(-1);
            if (last && changed.isContinuation && last.end === lines[index - 1]?.line)
                last.end = changed.line;
            else
                ranges.push({ path, start: changed.line, end: changed.line });
        }
        return ranges;
    });
}
/** Whether it is certain that none of the `added` tests reaches any of the points `ids`. */
function areAllMissed(added, ids, coverage) {
    const reachingFiles = ids.values().flatMap((id) => coverage.listSelections(id));
    const wholeFiles = new Set(reachingFiles.flatMap(({ file, tests }) => (tests ? [] : [file.path])));
    return [...Map.groupBy(added, ({ path }) => path)].every(([path, tests]) => {
        const measured = [...coverage.scopesByFile].filter(([file]) => file.path === path);
        if (measured.length === 0 || wholeFiles.has(path))
            return false;
        const scopes = measured.flatMap(([, fileScopes]) => fileScopes);
        const reaching = scopes.filter(({ pointIds }) => pointIds.some((id) => ids.has(id)));
        const match = (candidates) => [
            ...(0,match_results/* matchResults */.k7)(tests, candidates.map(({ name }) => ({ id: { file: path, name }, status: 'passed' }))).values(),
        ];
        const isEachLogged = match(scopes).every((results) => results.length > 0);
        return reaching.length === 0 || (isEachLogged && match(reaching).flat().length === 0);
    });
}
/**
 * Counts the changed lines of `plans` that tests reached, and lists the others. With `isComplete`, every test file has
 * run and passed, so a line that none reached is uncovered, and not unknown.
 */
function createLineCoverage(plans, coverage, isComplete, addedTests) {
    const lines = plans.flatMap((plan) => plan.lines);
    const reached = new Set(lines.filter(({ marker }) => coverage.isReached(marker.id)));
    const conditional = plans.filter(({ file }) => file.language.mutation.schema?.hasConditionalCompilation);
    const omitted = new Set(conditional.flatMap((plan) => plan.lines).filter(({ marker }) => !coverage.isCompiled(marker.id)));
    const summarizeMissed = (isUnknown) => {
        const isIncluded = (line) => !reached.has(line) && isUnknown === (!isComplete || omitted.has(line));
        return { count: lines.filter(isIncluded).length, ranges: listRanges(plans, isIncluded).slice(0, truncated_list/* MAX_LIST_LENGTH */.x$) };
    };
    const markerIds = new Set(lines.map(({ marker }) => marker.id));
    return {
        reached: reached.size,
        uncovered: summarizeMissed(false),
        unknown: summarizeMissed(true),
        added_tests_reach_none: isComplete &&
            omitted.size < lines.length &&
            addedTests.length > 0 &&
            areAllMissed(addedTests, markerIds, coverage),
    };
}

;// CONCATENATED MODULE: ./build/replay/probes/mutant-tester.js
/** The number of files that get a quick run, of those that reach a mutant and are not yet tried. */
const QUICK_FILE_COUNT = 2;
/** Decides whether the tests detect a mutant, so that state which an earlier run left cannot decide it. */
class MutantTester {
    session;
    coverage;
    statuses = new Map();
    /** The traced mutants that gave their condition another value in a test. */
    infected = new Set();
    #triedFiles = new Map();
    #passedFiles = new Map();
    /** By file, whether each selection of its tests passes without a mutant. */
    #controls = new Map();
    /** The files that killed a mutant, the latest last. */
    killingFiles = [];
    constructor(session, coverage) {
        this.session = session;
        this.coverage = coverage;
    }
    /** Runs only the tests that reach `mutant`, in the likeliest files and a warm runner. It can kill, but not clear. */
    async runQuick(mutant) {
        const tried = this.#triedFiles.get(mutant) ?? new Set();
        this.#triedFiles.set(mutant, tried);
        const untried = this.#rankSelections(mutant).filter(({ file }) => !tried.has(file));
        for (const { file, tests } of untried.slice(0, Math.max(0, QUICK_FILE_COUNT - tried.size))) {
            tried.add(file);
            const selection = { file, tests: this.session.getServerKind(file) ? tests : null };
            const { failed } = await this.session.run(mutant.id, [selection]);
            if (failed && (await this.#confirmKill(mutant, selection)))
                return this.#recordKill(mutant, file);
        }
    }
    /**
     * Runs each file that reaches `mutant` whole and in a fresh process, since a test can check what an earlier one
     * computed. A later call runs only the files that were measured since.
     */
    async runFull(mutant) {
        const ranked = this.#rankSelections(mutant).map(({ file }) => file);
        const files = ranked.filter((file) => !this.#passedFiles.get(mutant)?.has(file));
        // If the budget expires now, it is unknown whether those files kill it.
        this.statuses.delete(mutant);
        for (const [invocation, group] of Map.groupBy(files, (file) => file.invocation)) {
            const { killer, hasMutantRun } = await this.#findKiller(mutant, group);
            if (killer)
                return this.#recordKill(mutant, killer);
            if (hasMutantRun)
                continue;
            if (this.session.startupIds.has(mutant.id))
                return void this.statuses.set(mutant, 'unknown');
            this.coverage.addStartupPoint(invocation, mutant.id);
            return this.runFull(mutant);
        }
        this.#passedFiles.set(mutant, new Set(ranked));
        const isComplete = ranked.length === this.coverage.listSelections(mutant.id).length;
        this.statuses.set(mutant, isComplete ? 'survived' : 'unknown');
    }
    /** Lists the selections of the files that pass without a mutant, the likeliest to kill `mutant` first. */
    #rankSelections(mutant) {
        const getRank = ({ file }) => this.killingFiles.lastIndexOf(file);
        return this.coverage
            .listSelections(mutant.id)
            .filter(({ file }) => file.durationMs !== undefined)
            .sort((a, b) => getRank(b) - getRank(a));
    }
    async #findKiller(mutant, files) {
        const selections = files.map((file) => ({ file, tests: null }));
        const { failed, hasMutantRun, scopes } = await this.session.run(mutant.id, selections, true);
        if (scopes.some(({ pointIds }) => pointIds.includes(mutant.infectionId ?? 0)))
            this.infected.add(mutant);
        if (!failed)
            return { hasMutantRun };
        // A later file may have failed because of one before it in the same process.
        const needsRerun = failed !== files[0] && this.session.getServerKind(failed) === 'shared';
        if (!needsRerun)
            return { killer: failed, hasMutantRun };
        const rest = await this.#findKiller(mutant, files.slice(files.indexOf(failed)));
        return { ...rest, hasMutantRun: hasMutantRun || rest.hasMutantRun };
    }
    /** Whether `selection`, which has just failed with `mutant`, passes without it. In a shared process it must fail again. */
    async #confirmKill(mutant, selection) {
        const passes = async (activeId) => !(await this.session.run(activeId, [selection])).failed;
        if (this.session.getServerKind(selection.file) === 'shared') {
            if (await passes(0))
                return !(await passes(mutant.id));
            await this.session.run(0, [{ ...selection, tests: [] }], true);
            return false;
        }
        const controls = this.#controls.get(selection.file) ?? new Map();
        this.#controls.set(selection.file, controls);
        const key = JSON.stringify(selection.tests);
        const isPassing = controls.get(key) ?? (await passes(0));
        controls.set(key, isPassing);
        return isPassing;
    }
    #recordKill(mutant, file) {
        this.statuses.set(mutant, 'killed');
        this.killingFiles.push(file);
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/mutant-result.js

/** Converts `mutant` and its `outcome` to the stored form. `isWhole` means that it disables a whole function. */
function toMutantResult(mutant, outcome, isWhole = false) {
    const { file, line, what, functionName } = mutant;
    const before = (0,format/* truncate */.xv)(file.text.split('\n', line).at(-1)?.trim() ?? '', 200);
    return { path: file.path, line, function: functionName, is_whole: isWhole, what, before, outcome };
}

;// CONCATENATED MODULE: ./build/replay/probes/selective.js








const MAX_TEST_NAMES = 5;
/** Measures which tests reach the changed lines, nearest tests first, and runs each mutant against those alone. */
class SelectiveProbes {
    session;
    plans;
    tiers;
    root;
    #coverage;
    #tester;
    /** The mutants of each line, round-robin across files and functions. */
    #lines;
    #isMeasured = false;
    constructor(session, plans, tiers, root) {
        this.session = session;
        this.plans = plans;
        this.tiers = tiers;
        this.root = root;
        this.#coverage = new Coverage(session);
        this.#tester = new MutantTester(session, this.#coverage);
        const byFile = plans.map(({ functions }) => interleaveLists(functions.map(({ mutantsByLine }) => mutantsByLine)));
        this.#lines = interleaveLists(byFile);
    }
    async run(addedTests) {
        const [coverage, { statuses }] = [this.#coverage, this.#tester];
        await runWithinBudget(() => this.#runTiers());
        const failedCount = coverage.listFailedFiles().length;
        const isComplete = coverage.scopesByFile.size === this.tiers.all.length && failedCount === 0;
        const isUnfinished = (mutant) => statuses.has(mutant) ? statuses.get(mutant) === 'unknown' : !this.#isMeasured || coverage.isReached(mutant.id);
        return {
            results: this.#lines.flatMap((mutants) => this.#listResults(mutants)),
            unfinished: this.#lines.flatMap((mutants) => (this.#hasSurvivor(mutants) ? [] : mutants.filter(isUnfinished))),
            lineCoverage: createLineCoverage(this.plans, coverage, isComplete, addedTests),
            unloaded: this.plans.filter(({ file, loadId, lines }) => isComplete &&
                !file.language.mutation.schema?.isCompiled &&
                ![loadId, ...lines.map(({ marker }) => marker.id)].some((id) => coverage.isReached(id))),
            isUnusable: failedCount > 0 && failedCount === coverage.scopesByFile.size,
        };
    }
    async #runTiers() {
        const { tiers, plans } = this;
        const [coverage, tester] = [this.#coverage, this.#tester];
        const hasUnreachedLine = () => plans.some(({ lines }) => lines.some(({ marker }) => !coverage.isReached(marker.id)));
        const hasLiveMutant = () => this.#lines.flat().some((mutant) => !tester.statuses.has(mutant));
        const runTier = async (files) => {
            await coverage.measure(files);
            for (const mutants of this.#lines) {
                for (const mutant of mutants.filter((candidate) => this.#isPending(candidate))) {
                    await tester.runQuick(mutant);
                    if (!tester.statuses.has(mutant))
                        break;
                }
            }
        };
        const nearest = tiers.listNearest();
        await runTier(nearest);
        if (nearest.length > 0 && coverage.listFailedFiles().length === nearest.length)
            return;
        if (hasUnreachedLine() || hasLiveMutant())
            await runTier(await tiers.listRelated(this.root));
        this.#isMeasured = true;
        await this.#decideMutants();
        // These files come last, so that the survivors are known even if they exhaust the budget.
        const hasSurvivor = this.#hasSurvivor(this.#lines.flat());
        if (hasUnreachedLine() || (hasSurvivor && (await tiers.hasEntryPoint()))) {
            await coverage.measure(tiers.all);
            await this.#decideMutants();
        }
        await this.#verifyKillingFiles();
    }
    /** Gives each reached mutant a status from the files that have been measured, until its line has a survivor. */
    async #decideMutants() {
        const tester = this.#tester;
        for (const mutants of this.#lines) {
            for (const mutant of mutants) {
                if (tester.statuses.get(mutant) === 'survived')
                    await tester.runFull(mutant);
                // One survivor shows a line's gap. Until any mutant is killed, the others show whether the tests check anything.
                // An infected survivor does not end the search, since a later kill can show that it is equivalent.
                const hasGap = this.#hasSurvivor(mutants.filter((other) => !tester.infected.has(other)));
                if (!this.#isPending(mutant) || (hasGap && tester.killingFiles.length > 0))
                    continue;
                await tester.runQuick(mutant);
                if (!tester.statuses.has(mutant))
                    await tester.runFull(mutant);
            }
        }
    }
    /** Throws if the last killing file no longer passes, as when a mutant left state outside the checkout. */
    async #verifyKillingFiles() {
        const file = this.#tester.killingFiles.at(-1);
        if (!file || !(await this.session.run(0, [{ file, tests: null }], true)).failed)
            return;
        const detail = `Mutation results were discarded: ${(0,format/* quoteText */.ol)(file.path)} failed when rerun without a mutation.`;
        throw new model_fault/* InfrastructureError */.EN('replay_failed', `${detail} Make it independent of earlier runs.`);
    }
    #isPending(mutant) {
        return !this.#tester.statuses.has(mutant) && this.#coverage.isReached(mutant.id);
    }
    #hasSurvivor(mutants) {
        return mutants.some((mutant) => this.#isReportable(mutant));
    }
    /**
     * Whether `mutant` survived, and is not probably equivalent. It is if it sent a test down the other branch, although the
     * tests check that condition: both branches then give the same result, as with a fast path.
     */
    #isReportable(mutant) {
        const { statuses, infected } = this.#tester;
        const isKilledSibling = ([{ file, start, end }, status]) => status === 'killed' && file === mutant.file && start === mutant.start && end === mutant.end;
        return statuses.get(mutant) === 'survived' && !(infected.has(mutant) && statuses.entries().some(isKilledSibling));
    }
    /** Lists the results of one line's `mutants`. Once any mutant is killed, one survivor stands for the line. */
    #listResults(mutants) {
        const { statuses, killingFiles } = this.#tester;
        const survivors = mutants.filter((mutant) => this.#isReportable(mutant));
        return mutants.flatMap((mutant) => {
            const status = statuses.get(mutant);
            if (status === 'killed')
                return toMutantResult(mutant, 'noticed');
            if (!survivors.includes(mutant))
                return status === 'survived' ? toMutantResult(mutant, 'equivalent') : [];
            if (killingFiles.length > 0 && mutant !== survivors.at(-1))
                return [];
            return { ...toMutantResult(mutant, 'unnoticed'), tests: this.#listTests(mutant) };
        });
    }
    #listTests({ id }) {
        const names = this.#coverage
            .listSelections(id)
            .flatMap(({ file, tests }) => (tests ?? [[]]).map((name) => (0,match_results/* formatTestId */.BJ)({ file: file.path, name })));
        const distinct = [...new Set(names)];
        return { count: distinct.length, names: distinct.slice(0, MAX_TEST_NAMES) };
    }
}

// EXTERNAL MODULE: ./build/diff/nearest-tests.js
var nearest_tests = __webpack_require__(88);
;// CONCATENATED MODULE: ./build/replay/probes/test-tiers.js








/** Code that can run source which it does not import. */
const STARTS_PROCESS = /child_process|worker_threads|\b(execa|tinyexec|subprocess|os\/exec|cargo_bin|CARGO_BIN_EXE)/;
/** Orders the test files of a suite by how likely they are to reach the changed files `sourcePaths`. */
class TestTiers {
    diff;
    sourcePaths;
    all;
    constructor(diff, sourcePaths, { invocations, filesWithTests, omittedFiles, trackedPaths }) {
        this.diff = diff;
        this.sourcePaths = sourcePaths;
        const hasTests = (path) => filesWithTests.has(path) || (omittedFiles.has(path) && trackedPaths.has(path));
        this.all = invocations.flatMap((invocation) => {
            const { runner, files, results } = invocation;
            const filelessPath = (0,runners/* findAdapter */.d)(runner)?.filelessTestsPath;
            const paths = files.filter(hasTests);
            // A partial run omits the tests without a file.
            if (filelessPath && (omittedFiles.size > 0 || results.some(({ id }) => id.file === null)))
                paths.push(filelessPath);
            return paths.map((path) => ({ invocation, path }));
        });
    }
    /** Lists the test files that changed, then those that are named after a changed source file. */
    listNearest() {
        const names = new Set(this.sourcePaths.map(nearest_tests/* getSubjectName */.Kv));
        return [
            ...new Set([
                ...this.all.filter(({ path }) => this.diff.changedPaths.has(path)),
                ...this.all.filter(({ path }) => names.has((0,nearest_tests/* getSubjectName */.Kv)(path))),
            ]),
        ];
    }
    /**
     * Lists the test files that import a changed source file, directly or through others, or that start a process. The
     * imports of a document with doctests are unknown, so it is listed too.
     */
    async listRelated(root) {
        const importers = new Set((0,dependents/* listLoadingFiles */.cs)(await this.diff.readImportGraph(), this.sourcePaths));
        // The tests that use a fixture of `conftest.py`, or a set-up file, do not import it.
        if (importers.values().some((path) => (0,test_configuration/* isTestConfiguration */.T)(path) && (0,languages/* getLanguage */.Z)(path)))
            return this.all;
        const startsProcess = (path) => {
            const fullPath = (0,external_node_path_.join)(root, path);
            return (0,external_node_fs_.existsSync)(fullPath) && STARTS_PROCESS.test((0,external_node_fs_.readFileSync)(fullPath, 'utf8'));
        };
        return this.all.filter(({ path }) => importers.has(path) || !(0,languages/* getLanguage */.Z)(path) || startsProcess(path));
    }
    /** Whether a test can reach a changed file through source that nothing imports, such as a table of routes. */
    async hasEntryPoint() {
        const graph = await this.diff.readImportGraph();
        return [...this.sourcePaths, ...(0,dependents/* listLoadingFiles */.cs)(graph, this.sourcePaths)].some((path) => !this.diff.isTest(path) &&
            isProductionCode({ path, before: null, after: null }) &&
            graph.listEdges(path).every(({ kind }) => kind === 'name'));
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/run-schemas.js
var run_schemas_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var run_schemas_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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











const MAX_BUILD_ATTEMPTS = 5;
const ERROR_POSITION = /([^\s:/\\]+):(\d+):\d+/g;
/** Returns `plan` without the points that `isKept` rejects. */
function filterPoints(plan, isKept) {
    return {
        ...plan,
        lines: plan.lines.filter(({ marker }) => isKept(marker)),
        functions: plan.functions.map((changed) => ({
            ...changed,
            mutantsByLine: changed.mutantsByLine.map((mutants) => mutants.filter(isKept)),
        })),
    };
}
const listMutants = ({ functions }) => functions.flatMap(({ mutantsByLine }) => mutantsByLine.flat());
function renderPlan(plan, log, root) {
    const { file, loadId, lines } = plan;
    const { schema } = file.language.mutation;
    if (!schema)
        throw new Error(`${file.path} has no schema.`);
    const points = [...new Set(lines.map(({ marker }) => marker)), ...listMutants(plan)];
    const readFile = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path), 'utf8') : null;
    return renderSchema(file.text, points, schema, { ...log.paths, path: file.path, loadId, readFile });
}
/** For each error in the compiler's `output`, finds the innermost mutants on its line, or else the marker. */
function findInvalidPoints(output, plan, { lineRanges }) {
    const markerIds = new Set(plan.lines.map(({ marker }) => marker.id));
    return [...output.matchAll(ERROR_POSITION)].flatMap(([, name, digits]) => {
        if (name !== external_node_path_.posix.basename(plan.file.path))
            return [];
        const around = [...lineRanges].filter(([, [first, last]]) => first <= Number(digits) && Number(digits) <= last);
        const mutants = around.filter(([id]) => !markerIds.has(id));
        const candidates = mutants.length > 0 ? mutants : around;
        const minHeight = Math.min(...candidates.map(([, [first, last]]) => last - first));
        return candidates.flatMap(([id, [first, last]]) => (last - first === minHeight ? id : []));
    });
}
/** Runs `setup`, and the command without its tests, so that a build which either makes has the schemas. */
async function rebuildProject({ context, claim, checkout, deadline }) {
    const createOptions = () => ({ live: live_output/* NO_LIVE_OUTPUT */.Nf, timeoutMs: Math.max(1, deadline - Date.now()) });
    if (context.policy.setup !== null)
        await checkout.rerunSetup('probes', createOptions());
    const request = { ...claim, label: 'probes, to build', isInstrumented: true, selection: [] };
    await runCommand(context, checkout, request, createOptions());
}
/**
 * Runs the probes of `plans` with all their mutants written into the checkout at once, and the runners of `suite`, which
 * were recorded at `from`. Returns null if the tests do not pass that way.
 */
async function runSchemas(input, plans, suite, from) {
    const { context, checkout, mutableCheckout, diff, deadline } = input;
    const log = new ProbeLog(context.session.tempDirectory);
    const isCompiled = plans.every(({ file }) => file.language.mutation.schema?.isCompiled);
    const hasRunSteps = input.isMainCheckout || context.policy.setup !== null;
    let isRebuilt = !isCompiled && hasRunSteps && (await mutableCheckout.mayContainBuild());
    let current = plans.map((plan) => filterPoints(plan, (point) => plan.file.language.mutation.schema?.canWrap?.(point) ?? true));
    /** The mutants on the line of a build error, not all of which caused it. */
    const dropped = [];
    async function runAttempt() {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            if (isRebuilt)
                await rebuildProject(input);
            const files = await MutableCheckout.open(context.session.createCheckoutGit(checkout.root), true);
            const session = run_schemas_addDisposableResource(env_1, new ProbeSession({ context, checkout, from }, log, files, deadline), true);
            const tiers = new TestTiers(diff, current.map(({ file }) => file.path), suite);
            return await new SelectiveProbes(session, current, tiers, checkout.root).run(diff.tests.added);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = run_schemas_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    for (let attempt = 0; attempt < MAX_BUILD_ATTEMPTS; attempt++) {
        const rendered = current.map((plan) => ({ plan, schema: renderPlan(plan, log, checkout.root) }));
        try {
            const contents = new Map(rendered.map(({ plan, schema }) => [plan.file.raw, schema.content]));
            const result = await mutableCheckout.withFiles(contents, runAttempt);
            if (!result.isUnusable)
                return { ...result, unfinished: [...result.unfinished, ...dropped], isRebuilt };
            if (isRebuilt || isCompiled)
                return null;
            // The tests may need what an earlier step of the command builds.
            isRebuilt = true;
        }
        catch (error) {
            if (!(error instanceof SchemaBuildError))
                throw error;
            const invalidIds = new Set(rendered.flatMap(({ plan, schema }) => findInvalidPoints(error.message, plan, schema)));
            if (invalidIds.size === 0)
                return null;
            dropped.push(...current.flatMap(listMutants).filter(({ id }) => invalidIds.has(id)));
            current = current.map((plan) => filterPoints(plan, ({ id }) => !invalidIds.has(id)));
        }
    }
    return null;
}

;// CONCATENATED MODULE: ./build/runners/output/first-failure.js



const FAILURE = new RegExp(`^[ \\t]*(?:${(0,lines/* joinPatterns */.y9)(runners/* RUNNERS */.I.map(({ firstFailurePattern }) => firstFailurePattern)).source})`, 'm');
/** Whether `output`, which may be partial, reports a failed test. */
function hasTestFailure(output) {
    return FAILURE.test(new TextDecoder().decode(output).replace(util_text/* ESCAPE_SEQUENCE */._p, ''));
}
/** Whether `output` contains a stack trace. Unlike a compiler or linter error, that shows that code ran. */
function hasStackTrace(output) {
    return /^[ \t]+at .+:\d+:\d+|^Traceback |^panic: /m.test(new TextDecoder().decode(output));
}

;// CONCATENATED MODULE: ./build/mutation/mutant.js

/** Returns the text of the mutant's file with its replacement applied. */
const applyMutant = ({ file: { text }, start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end);
/** Returns content for `path` that cannot be parsed. If the tests pass with it, they do not load the file. */
function createSyntaxErrorContent(path) {
    return `${(0,languages/* getLanguage */.Z)(path)?.mutation.filePrefix ?? ''})]} this file was broken on purpose {[(\n`;
}

;// CONCATENATED MODULE: ./build/workspace/disk-space-monitor.js


const POLL_MS = 250;
const DISK_FULL_BYTES = 256 * 1024;
/** The most that a command is assumed to write and delete again between two polls. */
const LOW_SPACE_BYTES = 2 ** 30;
const NO_SPACE_MESSAGES = ['No space left on device', 'no space left on device', 'ENOSPC'];
function getFreeBytes(directory) {
    try {
        const { blocks, bsize, bavail, bfree, files, ffree } = (0,external_node_fs_.statfsSync)(directory);
        if (files > 0 && ffree === 0)
            return 0;
        return blocks > 0 ? bsize * (process.getuid?.() === 0 ? bfree : bavail) : Infinity;
    }
    catch {
        // The command removed the directory, which the change detector reports.
        return Infinity;
    }
}
/** Polls free disk space during a run. On a full disk, neither a pass nor a failure is evidence. */
class DiskSpaceMonitor {
    directory;
    #minFreeBytes = Infinity;
    #timer = setInterval(() => this.#pollFreeBytes(), POLL_MS).unref();
    constructor(directory) {
        this.directory = directory;
    }
    /** Returns an error message if a full disk invalidates the run, or else null. */
    findDiskError({ run, logs }) {
        if (this.#pollFreeBytes() < DISK_FULL_BYTES)
            return 'The disk was full when the command ended.';
        if ((0,model_trial/* isSuccessfulExit */.$k)(run) || this.#minFreeBytes >= LOW_SPACE_BYTES)
            return null;
        // Compilers and test runners remove their temporary files when they fail.
        const hasNoSpaceMessage = NO_SPACE_MESSAGES.some((message) => logs.stdout.includes(message) || logs.stderr.includes(message));
        return hasNoSpaceMessage ? 'The disk was low on space, and the command failed saying that none was left.' : null;
    }
    [Symbol.dispose]() {
        clearInterval(this.#timer);
    }
    #pollFreeBytes() {
        const free = getFreeBytes(this.directory);
        this.#minFreeBytes = Math.min(this.#minFreeBytes, free);
        return free;
    }
}

;// CONCATENATED MODULE: ./build/replay/trial.js
var trial_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var trial_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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










/** Throws if the command failed to import a git-ignored module that only the caller's work tree has. */
function throwIfModuleMissing({ missingModules }, { run, logs }) {
    if (missingModules.length === 0 || (0,model_trial/* isSuccessfulExit */.$k)(run))
        return;
    const imports = `${logs.stdout.toString()}\n${logs.stderr.toString()}`.match(/\b(Import|ModuleNotFound)Error: .*/g);
    const missingModule = findMissingModule(imports?.join(' ') ?? '', missingModules);
    if (missingModule === undefined)
        return;
    const reason = `The tests import ${(0,format/* quoteText */.ol)(missingModule)}, which git ignores, so the checkout lacks it`;
    throw new model_fault/* InfrastructureError */.EN('replay_failed', `${reason}. Give a \`setup\` that builds it, such as \`pip install -e .\`.`);
}
/**
 * Runs `setup` and the command, and detects changed files. Returns errors in `trial.fault`.
 * @param tree A checkout, which stays open, or what to check out for this trial alone.
 */
async function runTrial(context, tree, command, runOptions = {}) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { session, policy } = context;
        let result = {
            trial: (0,model_trial/* createEmptyTrial */.Cp)(command.expect.files),
            setupLogs: null,
            logs: null,
            suite: null,
            tools: {},
            lockfiles: {},
        };
        const updateResult = (trialFields, resultFields = {}) => {
            result = { ...result, ...resultFields, trial: { ...result.trial, ...trialFields } };
        };
        const cleanup = trial_addDisposableResource(env_1, new AsyncDisposableStack(), true);
        let tools;
        try {
            const env_2 = { stack: [], error: void 0, hasError: false };
            try {
                const checkout = tree instanceof Checkout ? tree : await Checkout.createFresh(context, tree);
                if (checkout !== tree)
                    cleanup.use(checkout);
                const { changeDetector } = checkout;
                const switches = Object.keys(checkout.getCacheSwitches());
                if (command.shouldRecordVersions) {
                    const { detectToolVersions } = await __webpack_require__.e(/* import() */ 7236).then(__webpack_require__.bind(__webpack_require__, 7236));
                    tools = detectToolVersions(changeDetector.files.hasFile, session.env, session.tempDirectory);
                }
                updateResult(switches.length > 0 ? { cache_switches: switches } : {}, {
                    lockfiles: changeDetector.files.hashLockfiles(),
                });
                const diskMonitor = trial_addDisposableResource(env_2, new DiskSpaceMonitor(checkout.root), false);
                const setup = await checkout.ensureSetup(runOptions.live);
                if (setup)
                    updateResult({ setup: setup.run }, { setupLogs: setup.logs });
                if (setup && !(0,model_trial/* isSuccessfulExit */.$k)(setup.run))
                    throw new model_fault/* InfrastructureError */.EN('setup_failed', `The set-up ${(0,format/* quoteText */.ol)(policy.setup ?? '')} ${(0,format_run/* formatExitStatus */._K)(setup.run)}.`);
                const commandResult = await runCommand(context, checkout, command, runOptions);
                updateResult({ run: commandResult.run, ...commandResult.parsed }, { logs: commandResult.logs, suite: commandResult.suite, location: commandResult.location });
                const diskError = diskMonitor.findDiskError(commandResult);
                if (diskError !== null)
                    throw new model_fault/* InfrastructureError */.EN('replay_failed', diskError);
                throwIfModuleMissing(checkout, commandResult);
                session.runtime.signal.throwIfAborted();
                if (command.isSideTrial)
                    return result;
                if (checkout !== tree)
                    await checkout.stopServices();
                const { root } = checkout;
                const isOutputFile = (0,output_directory/* createOutputFileMatcher */.GC)(context.outputDirectory, root);
                updateResult({
                    tree: await changeDetector.finish((path) => isOutputFile(path) || commandResult.reports.includes((0,external_node_path_.join)(root, path))),
                });
                session.runtime.signal.throwIfAborted();
            }
            catch (e_1) {
                env_2.error = e_1;
                env_2.hasError = true;
            }
            finally {
                trial_disposeResources(env_2);
            }
        }
        catch (error) {
            updateResult({ fault: (0,model_fault/* toFault */.ec)(error, session.runtime.signal) });
        }
        updateResult({}, { tools: (await tools) ?? {} });
        return result;
    }
    catch (e_2) {
        env_1.error = e_2;
        env_1.hasError = true;
    }
    finally {
        const result_1 = trial_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/whole-command-runner.js










/** Runs the claimed command with mutated files. */
class WholeCommandRunner {
    input;
    /** `setup` builds the code, so it must run again for every mutant. */
    needsRebuild = false;
    command;
    /** By path: whether the tests load the file. Absent until known. */
    #isLoaded = new Map();
    #baseline;
    constructor(input) {
        this.input = input;
        this.command = input.claim.command;
    }
    /** Whether the command fails, after `setup`, while none of `files` can be parsed. */
    async checkLoadsAny(files) {
        const contents = new Map(files.map(({ raw, path }) => [raw, createSyntaxErrorContent(path)]));
        const hasSetup = this.input.context.policy.setup !== null;
        return (await this.#runWithFiles('probes, is a file loaded?', contents, hasSetup)) !== 'unnoticed';
    }
    async runMutant(mutant) {
        const { file, line, what } = mutant;
        const { path, raw } = file;
        if (this.#isLoaded.get(path) === false)
            return 'unloaded';
        const runWithContent = (label, content, shouldRebuild) => this.#runWithFiles(`probe ${path}:${line}, ${label}`, new Map([[raw, content]]), shouldRebuild);
        const outcome = await runWithContent(what, applyMutant(mutant), this.needsRebuild);
        if (outcome === 'noticed')
            this.#isLoaded.set(path, true);
        if (outcome !== 'unnoticed' || this.#isLoaded.has(path))
            return outcome;
        // A surviving mutant counts only if the tests load this file, rather than a stale build of it.
        const isFileLoaded = async (shouldRebuild) => (await runWithContent('is the file loaded?', createSyntaxErrorContent(path), shouldRebuild)) !== 'unnoticed';
        let isLoaded = await isFileLoaded(this.needsRebuild);
        if (!this.needsRebuild && this.input.context.policy.setup !== null) {
            // A linter may read the file while the tests run a build of it, so retry the mutant with a rebuild.
            this.needsRebuild = isLoaded
                ? (await this.input.mutableCheckout.mayContainBuild()) &&
                    (await runWithContent(what, applyMutant(mutant), true)) !== 'unnoticed'
                : await isFileLoaded(true);
            isLoaded ||= this.needsRebuild;
            this.#isLoaded.set(path, isLoaded);
            if (this.needsRebuild)
                return runWithContent(what, applyMutant(mutant), true);
        }
        this.#isLoaded.set(path, isLoaded);
        return isLoaded ? 'unnoticed' : 'unloaded';
    }
    /** Reruns the command without a mutation. If that fails, the mutants' failures are not evidence. */
    async checkBaselinePasses() {
        return (await this.#runCommand('probes, without a mutation', this.needsRebuild, Infinity)) === 'unnoticed';
    }
    /** Returns the command's run without a mutant in this checkout. Throws if it does not pass. */
    async #getBaseline() {
        const { context, checkout, claim, mainRun, isMainCheckout } = this.input;
        if (isMainCheckout)
            return mainRun;
        const request = { ...claim, label: 'for the probes', isSideTrial: true };
        const baseline = await (this.#baseline ??= runTrial(context, checkout, request, { live: live_output/* NO_LIVE_OUTPUT */.Nf }));
        const { fault } = baseline.trial;
        if (fault)
            throw new model_fault/* InfrastructureError */.EN(fault.kind, fault.detail);
        if ((0,model_trial/* hasTrialPassed */.rH)(baseline.trial))
            return baseline;
        throw new model_fault/* InfrastructureError */.EN('replay_failed', 'The command fails in a fresh checkout: give a `setup` that prepares one.');
    }
    async #runWithFiles(label, contents, shouldRebuild) {
        if (Date.now() >= this.input.deadline)
            throw new BudgetExceededError();
        await this.#getBaseline();
        return this.input.mutableCheckout.withFiles(contents, () => this.#runCommand(label, shouldRebuild));
    }
    async #runCommand(label, shouldRebuild, deadline = this.input.deadline) {
        const { context, checkout, claim } = this.input;
        const baseline = await this.#getBaseline();
        const commandMs = baseline.trial.run?.duration_ms ?? 0;
        // Stop at the first failure in the output, unless the passing baseline also prints one.
        const shouldFailFast = !Object.values(baseline.logs ?? {}).some(hasTestFailure);
        const { signal } = context.session.runtime;
        const setupMs = shouldRebuild ? (baseline.trial.setup?.duration_ms ?? 0) : 0;
        if (Date.now() + setupMs + commandMs > deadline)
            throw new BudgetExceededError();
        const createRunOptions = (baselineMs) => ({
            live: live_output/* NO_LIVE_OUTPUT */.Nf,
            timeoutMs: Math.max(1, Math.min(budget_computeTimeoutMs(baselineMs), deadline - Date.now())),
        });
        const throwIfStopped = () => {
            signal.throwIfAborted();
            if (Date.now() >= deadline)
                throw new BudgetExceededError();
        };
        if (shouldRebuild) {
            const { run } = await checkout.rerunSetup(label, createRunOptions(setupMs));
            throwIfStopped();
            if (!(0,model_trial/* isSuccessfulExit */.$k)(run))
                return 'invalid';
        }
        const failure = new AbortController();
        const { run, logs, parsed } = await runCommand(context, checkout, { ...claim, label }, {
            ...createRunOptions(commandMs),
            signal: AbortSignal.any([signal, failure.signal]),
            onOutput: (_, chunk) => shouldFailFast && hasTestFailure(chunk) && failure.abort(),
        });
        signal.throwIfAborted();
        if (run.timed_out)
            throwIfStopped();
        if ((0,model_trial/* hasTrialPassed */.rH)({ run, ...parsed }) && !failure.signal.aborted)
            return 'unnoticed';
        if (run.timed_out || parsed.test_report.failing.count > 0)
            return 'noticed';
        // A mutant rejected by a compiler or linter is `invalid`, since no test detected it.
        const { runners, unfinished, errors } = parsed.test_report;
        const reachedTests = failure.signal.aborted ||
            parsed.tests !== null ||
            runners.length + unfinished.length + errors.count > 0 ||
            hasStackTrace(logs.stderr);
        const stoppedBeforeTests = (0,side_trial/* countExecutedTests */.On)(baseline.trial.tests) !== null && !reachedTests;
        return stoppedBeforeTests || findLoadError([logs.stdout, logs.stderr]) !== null ? 'invalid' : 'noticed';
    }
}

;// CONCATENATED MODULE: ./build/replay/probes/whole-command.js






/** Each mutant costs a run of the suite. */
const MAX_LINES_PER_FUNCTION = 3;
function selectMutants({ throwMutant, mutantsByLine, reachabilityMutant }) {
    const lineMutants = mutantsByLine.slice(0, MAX_LINES_PER_FUNCTION).flatMap((mutants) => mutants.slice(0, 1));
    return [throwMutant ?? [], lineMutants.length > 0 ? lineMutants : (reachabilityMutant ?? [])].flat();
}
/**
 * Runs the claimed command on one mutant at a time, round-robin, each function's throw mutant first. Skips the rest of a
 * function if that survives or is not loaded. `unfinished` are the mutants that the budget left out.
 */
async function runWholeCommand(runner, plans) {
    const results = [];
    const functions = interleaveLists(plans.map((plan) => plan.functions));
    const pending = new Map(functions.map((changed) => [changed, selectMutants(changed)]));
    await runWithinBudget(async () => {
        while (pending.size > 0 && results.length < truncated_list/* MAX_LIST_LENGTH */.x$) {
            for (const [changed, [mutant, ...rest]] of pending) {
                const outcome = mutant && (await runner.runMutant(mutant));
                const isWhole = mutant === changed.throwMutant;
                const isSkipped = outcome === 'unloaded' || (outcome === 'unnoticed' && isWhole);
                if (rest.length === 0 || isSkipped)
                    pending.delete(changed);
                else
                    pending.set(changed, rest);
                const isDuplicate = outcome === 'unloaded' &&
                    results.some((result) => result.path === changed.file.path && result.outcome === outcome);
                if (mutant && outcome && !isDuplicate)
                    results.push(toMutantResult(mutant, outcome, isWhole));
            }
        }
    });
    if (results.length === 0 || results.some(mutants/* hasSurvived */.v5) || (await runner.checkBaselinePasses()))
        return { results, unfinished: [...pending.values()].flat() };
    throw new model_fault/* InfrastructureError */.EN('replay_failed', `Mutation results were discarded: ${(0,format/* quoteText */.ol)(runner.command)} failed when rerun without a mutation in the same checkout.`);
}

;// CONCATENATED MODULE: ./build/replay/probes/run-probes.js








/** Lists the survivors first, by position, and truncates. One killed mutant always stays, since a rule tests for one. */
function sortResults(results) {
    const survivors = results.filter(mutants/* hasSurvived */.v5).sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
    const sorted = [...survivors, ...results.filter((result) => !(0,mutants/* hasSurvived */.v5)(result))];
    const killedIndex = sorted.findIndex(({ outcome }) => outcome === 'noticed');
    const omittedCount = Math.max(0, killedIndex - (truncated_list/* MAX_LIST_LENGTH */.x$ - 1));
    return sorted.toSpliced(truncated_list/* MAX_LIST_LENGTH */.x$ - 1, omittedCount).slice(0, truncated_list/* MAX_LIST_LENGTH */.x$);
}
/** Whether the command loads any of `plans`, although no runner did. It may then test a build or an installed copy. */
async function isAnyLoaded(runner, plans) {
    try {
        return await runner.checkLoadsAny(plans.map(({ file }) => file));
    }
    catch (error) {
        if (error instanceof BudgetExceededError)
            return true;
        throw error;
    }
}
/** Measures the coverage of the changed lines in `plans`, and runs their mutants. Without adapters, it uses the whole command. */
async function runProbes(input, plans) {
    const { suite, location } = input.mainRun;
    const runner = new WholeCommandRunner(input);
    const schemaPlans = plans.filter(({ file }) => file.language.mutation.schema);
    let selective = suite && location && schemaPlans.length > 0 ? await runSchemas(input, schemaPlans, suite, location) : null;
    const mayLoadCopy = selective?.isRebuilt || suite?.invocations.some(({ runner: name }) => (0,runners/* findAdapter */.d)(name)?.mayLoadInstall);
    if (selective?.unloaded.length && mayLoadCopy && (await isAnyLoaded(runner, selective.unloaded)))
        selective = null;
    const whole = await runWholeCommand(runner, selective ? plans.filter((plan) => !schemaPlans.includes(plan)) : plans);
    const formatFunction = ({ file, functionName }) => `${file.path}: ${functionName}`;
    const unfinished = [...(selective?.unfinished ?? []), ...whole.unfinished].map(formatFunction);
    const probes = {
        results: sortResults([...(selective?.results ?? []), ...whole.results]),
        left_out: (0,truncated_list/* truncateList */.Xs)([...new Set(unfinished)]),
        rebuilt: runner.needsRebuild || !!selective?.isRebuilt,
    };
    return (0,process_secrets/* redactFacts */.tN)({ probes, ...(selective && { line_coverage: selective.lineCoverage }) }, input.context.session.secrets);
}

;// CONCATENATED MODULE: ./build/replay/trial-executor.js























/** Reads each file that `overlay` wrote into the checkout at `root`. */
function readOverlaidFiles(root, overlay) {
    return overlay.map(({ raw, blob }) => {
        const path = (0,change_detection_tracked/* toDiskPath */.el)(root, raw);
        return blob && (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isFile() ? (0,external_node_fs_.readFileSync)(path, 'latin1') : null;
    });
}
/** Runs the trials of a plan. It keeps one checkout open at a time, since two set-ups could start the same service. */
class TrialExecutor {
    context;
    claim;
    main;
    diff;
    logs = {};
    #previousSpec;
    #open;
    constructor(context, claim, main, diff) {
        this.context = context;
        this.claim = claim;
        this.main = main;
        this.diff = diff;
        this.#open = main.checkout && { checkout: main.checkout, commit: claim.sha };
    }
    /** Runs each trial that `plan` yields, and resumes the plan with the outcome or the error. */
    async runPlan(plan) {
        let step = plan.next();
        while (!step.done) {
            step = await this.#runSpec(step.value).then((outcome) => plan.next(outcome), (error) => {
                const { kind, detail } = (0,model_fault/* toFault */.ec)(error, this.context.session.runtime.signal);
                return plan.throw(new model_fault/* InfrastructureError */.EN(kind, detail));
            });
        }
        return step.value;
    }
    async [Symbol.asyncDispose]() {
        const open = this.#open;
        this.#open = null;
        await open?.checkout[Symbol.asyncDispose]();
    }
    async #openCheckout(commit, overlay) {
        await this[Symbol.asyncDispose]();
        const checkout = await Checkout.createFresh(this.context, { commit, overlay });
        this.#open = { checkout, commit };
        return checkout;
    }
    /**
     * Copies the workspace's ignored build output into the open checkout. A build that predates the change is the base's
     * own, so only a later one is stale. With `isBaseOnly`, that one is left out.
     */
    async #copyBuildOutput(isBaseOnly = false) {
        const { options, session } = this.context;
        const [open, baseTimeMs] = [this.#open, options.local?.baseTimeMs];
        if (options.workspace === null || !open || open.hasBuildCopy || (isBaseOnly && baseTimeMs === undefined))
            return;
        const workspaceGit = session.createCheckoutGit(options.workspace);
        const git = workspaceGit.with({ cwd: await (0,local_source/* findWorkTreeRoot */.j)(workspaceGit) });
        if (baseTimeMs !== undefined)
            await copyBuildOutput(git, open.checkout.root, baseTimeMs);
        if (isBaseOnly)
            return;
        open.hasBuildCopy = true;
        if (await copyBuildOutput(git, open.checkout.root))
            open.mayContainBuild = true;
    }
    /** Returns a checkout that was set up at the claimed commit, with its files switched to `commit` and `overlay`. */
    async #reuseCheckout(commit, overlay) {
        const isNew = this.#open?.commit !== this.claim.sha;
        if (isNew)
            await this.#openCheckout(this.claim.sha, []);
        const open = this.#open;
        if (!open)
            throw new Error('No checkout is open.');
        const setup = await open.checkout.ensureSetup(live_output/* NO_LIVE_OUTPUT */.Nf);
        if (setup && !(0,model_trial/* isSuccessfulExit */.$k)(setup.run))
            throw new model_fault/* InfrastructureError */.EN('setup_failed', `The set-up ${(0,format_run/* formatExitStatus */._K)(setup.run)} in a fresh checkout.`);
        open.mutable ??= await MutableCheckout.open(this.context.session.createCheckoutGit(open.checkout.root));
        open.mayContainBuild ??= (!isNew || setup !== null) && (await open.mutable.mayContainBuild());
        await open.mutable.switchTree(commit, overlay);
        return open.checkout;
    }
    async #runProbes() {
        const { context, claim, diff, main } = this;
        const plans = await planProbes(diff.sources);
        if (plans.length === 0)
            return { probes: { results: [], left_out: (0,truncated_list/* truncateList */.Xs)([]), rebuilt: false } };
        // A mutant would survive in tests that load a copied build.
        if (this.#open?.hasBuildCopy)
            await this[Symbol.asyncDispose]();
        const checkout = await this.#reuseCheckout(this.claim.sha, []);
        const mutableCheckout = await MutableCheckout.open(context.session.createCheckoutGit(checkout.root));
        const deadline = Date.now() + ((0,duration/* parseDuration */.E9)(context.policy.probe_budget ?? '') ?? 0);
        const input = { context, claim, diff, checkout, mutableCheckout, deadline, mainRun: main.result };
        return runProbes({ ...input, isMainCheckout: checkout === main.checkout }, plans);
    }
    #createRequest({ label, selection, skippedTests, overlay }) {
        const { suite, location } = this.main.result;
        const request = { ...this.claim, label, isInstrumented: suite !== null, isSideTrial: true };
        if (!selection || !suite || !location) {
            const mainSelection = this.main.selection;
            return { ...request, selection: mainSelection && [...mainSelection, ...overlay.files.map(({ path }) => path)] };
        }
        const needed = new Set(findCollectingInvocations(selection, suite));
        return { ...request, selection, skippedTests, rerun: { invocations: [...needed], from: location } };
    }
    async #runSpec(spec) {
        const { name, commit, overlay, selection } = spec;
        if (name === 'probes')
            return this.#runProbes();
        // A control that ran in between has left other files in the open checkout.
        const hasSameFiles = this.#previousSpec?.overlay === overlay && this.#previousSpec.selection === null;
        this.#previousSpec = spec;
        const repeated = spec.isRetry && !selection && hasSameFiles ? this.#open?.checkout : undefined;
        const checkout = repeated ??
            (await (selection ? this.#reuseCheckout(commit, overlay.files) : this.#openCheckout(commit, overlay.files)));
        if (spec.needsBuildOutput || name === 'base')
            await this.#copyBuildOutput(!spec.needsBuildOutput);
        const wasBuildPresent = this.#open?.mayContainBuild === true;
        const before = readOverlaidFiles(checkout.root, overlay.files);
        const timeoutMs = Math.min(spec.timeoutMs ?? Infinity, (0,duration/* parseDuration */.E9)(this.context.policy.timeout) ?? 0);
        const result = await runTrial(this.context, checkout, this.#createRequest(spec), {
            live: live_output/* NO_LIVE_OUTPUT */.Nf,
            timeoutMs,
        });
        const { trial, logs, setupLogs, suite } = result;
        const { fault, run, tests, test_report } = trial;
        if (!spec.isAuxiliary)
            Object.assign(this.logs, (0,receipt_logs/* toLogFiles */.X3)(side_trial/* SIDE_TRIALS */.Mw[name].logPrefix, logs ?? setupLogs));
        const prefix = commit === this.claim.sha ? '' : `At the base ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(commit))}: `;
        if (fault || !run || !logs)
            throw new model_fault/* InfrastructureError */.EN(fault?.kind ?? 'replay_failed', `${prefix}${fault?.detail}`);
        // A run that rewrites an overlaid file, as `jest -u` does, has not passed against it.
        const after = readOverlaidFiles(checkout.root, overlay.files);
        const rewritten = overlay.files.filter((_, index) => before[index] !== after[index]).map(({ path }) => path);
        const mayLoadInstall = (this.context.policy.setup !== null || !this.context.options.local) &&
            (suite?.invocations.some(({ runner }) => (0,runners/* findAdapter */.d)(runner)?.mayLoadInstall) ?? false);
        // Another step of the command may have built the runner's inputs anywhere, also outside the checkout.
        const skipsSteps = this.main.result.suite?.hasOtherSteps ?? false;
        const blocked = [...overlay.blocked, ...rewritten];
        const loadError = (0,model_trial/* hasTrialPassed */.rH)(trial) ? null : findLoadError([logs.stdout, logs.stderr]);
        return {
            trial: {
                run,
                tests,
                test_report,
                overlaid: (0,truncated_list/* truncateList */.Xs)(overlay.files.map(({ path }) => path)),
                not_overlaid: (0,truncated_list/* truncateList */.Xs)(blocked),
                ...(trial.selection && { selection: trial.selection }),
                ...(loadError !== null && { load_error: (0,process_secrets/* redactText */.Rd)(loadError, this.context.session.secrets) }),
            },
            suite,
            blocked,
            mayUseStaleBuild: selection !== null && (wasBuildPresent || mayLoadInstall || skipsSteps),
        };
    }
}

;// CONCATENATED MODULE: ./build/replay/resolve-base.js


/** Whether the `change` of a receipt has the base that `lookup` found, or is absent if it found none. */
const wasComparedWith = ({ change }, lookup) => change?.base === (lookup.status === 'found' ? lookup.base : undefined);
const UNCHANGED = { status: 'unchanged' };
/** Looks up the merge base of `sha` and `target`. `targetName` describes `target` in the reason for `unknown`. */
async function findMergeBase(source, sha, target, targetName) {
    if (!target)
        return { status: 'unknown', reason: `${targetName} was not found` };
    const base = target === sha ? sha : await source.findMergeBase(sha, target);
    if (base === sha)
        return UNCHANGED;
    if (base !== null)
        return { status: 'found', base };
    const reason = `the repository has no common ancestor of the commit and ${targetName}, ${(0,format/* quoteText */.ol)((0,model_claim/* abbreviateSha */.Kx)(target))}`;
    return { status: 'unknown', reason };
}
async function findDefaultBranchBase(source, sha) {
    return findMergeBase(source, sha, (await source.getDefaultBranch())?.commit, 'the default branch');
}
/** Uses the target branch's current head. `pull.target` can lag, and serves once the branch is merged into or deleted. */
async function findPullRequestBase(source, sha, pull) {
    if (pull.target_branch === undefined && pull.target === null)
        return findDefaultBranchBase(source, sha);
    const head = pull.target_branch === undefined ? null : await source.resolveBranch(pull.target_branch);
    const current = await findMergeBase(source, sha, head, 'the target branch');
    if (current.status === 'found' || pull.target === null || pull.target === head)
        return current;
    const recorded = await findMergeBase(source, sha, pull.target, 'the target branch');
    return recorded.status === 'unknown' && head !== null ? current : recorded;
}
async function findPushBase(source, sha, { ref, before }) {
    const isDefaultBranch = ref === null || ref === `refs/heads/${(await source.getDefaultBranch())?.ref}`;
    if (before === null)
        return isDefaultBranch
            ? { status: 'unknown', reason: 'the push names no earlier commit of the default branch' }
            : findDefaultBranchBase(source, sha);
    const previous = await findMergeBase(source, sha, before, 'the commit before the push');
    // A force push discards commits of the default branch, whose tests the merge base lacks.
    if (isDefaultBranch && ref !== null && previous.status !== 'unknown' && before !== sha)
        return { status: 'found', base: before };
    if (isDefaultBranch || previous.status === 'unchanged')
        return previous;
    const forkPoint = await findDefaultBranchBase(source, sha);
    if (previous.status === 'unknown')
        return forkPoint;
    if (forkPoint.status !== 'found' || forkPoint.base === previous.base)
        return previous;
    // After a rebase or a merge, a diff from `before` would include the default branch's own changes.
    const isForkPointOlder = (await source.findMergeBase(forkPoint.base, previous.base)) === forkPoint.base;
    return isForkPointOlder ? previous : forkPoint;
}
/** Finds the commit that `sha` is compared with when the claim names no `base`. */
async function resolveBase(source, sha, { pull_request: pull, ref_update: update }) {
    if (pull)
        return findPullRequestBase(source, sha, pull);
    const ownUpdate = update?.after === sha ? update : undefined;
    if (ownUpdate?.event === 'merge_group')
        return findMergeBase(source, sha, ownUpdate.before, "the merge group's base");
    const lookup = await (ownUpdate ? findPushBase(source, sha, ownUpdate) : findDefaultBranchBase(source, sha));
    // A root commit has no earlier tests, unless a force push replaced the commits that had them.
    const isFirstCommit = lookup.status === 'unknown' && !ownUpdate?.before && (await source.isRootCommit(sha));
    return isFirstCommit ? UNCHANGED : lookup;
}

;// CONCATENATED MODULE: ./build/replay/validate-claim.js








const DIFF_RULES = [
    'harness_changed',
    'tests_weakened',
    'test_asserts_nothing',
    'earlier_tests_fail',
    'tests_lost',
    'test_input_in_source',
    'checks_weakened',
    'source_detects_tests',
];
/** Whether `policy` enables no trial and no rule that reads the diff. */
const isDiffUnused = ({ trials, rules }) => !trials?.length && DIFF_RULES.every((name) => rules[name] === 'off');
/** Expands a short `sha` from the workspace or pull request head where possible, to avoid searching a remote. */
async function findCommit({ session }, { checkout, pull_request: pull }, sha) {
    const source = await session.openSource();
    const heads = source.isLocal ? [] : [checkout.workspace_head, pull?.head];
    const expandedSha = heads.find((head) => head?.startsWith(sha)) ?? sha;
    return expandedSha === checkout.workspace_head
        ? { commit: 'found', sha: expandedSha }
        : source.findCommit(expandedSha);
}
async function validateExplicitBase(source, sha, revision) {
    const base = await source.resolveRevision(revision);
    if (base === null)
        return { base, problem: 'missing' };
    const isAncestor = base !== sha && (await source.findMergeBase(sha, base)) === base;
    return isAncestor ? { base } : { base: null, problem: 'not_an_ancestor' };
}
/** Resolves the commit to diff against. A pull request's claim cannot choose it. */
async function findBase({ session, options, policy }, facts, { sha, kind, base: claimedBase }) {
    const source = await session.openSource();
    if (claimedBase !== null && !facts.pull_request) {
        // A local run has already resolved its base from the local history.
        return options.local?.changeDetector ? { base: claimedBase } : validateExplicitBase(source, sha, claimedBase);
    }
    if (kind !== 'fix' && (isDiffUnused(policy) || options.local?.selection))
        return { base: null };
    const lookup = await resolveBase(source, sha, facts);
    if (lookup.status === 'found')
        return { base: lookup.base };
    if (kind === 'fix')
        return { base: null, problem: 'no_default' };
    // A local run names a base whenever it has a change.
    if (lookup.status === 'unchanged' || options.local)
        return { base: null };
    const isExpected = Boolean(facts.pull_request ?? facts.ref_update);
    return { base: null, unknown: { reason: lookup.reason, is_expected: isExpected } };
}
/** Validates a claim, cheapest check first, without running its code. Returns `validated` only if it may run. */
async function preflightClaim(context, claimContext) {
    const { session, options, policy } = context;
    let facts = (0,validate_claim/* createInitialFacts */.C)(claimContext, toCheckoutSettings(options));
    const updateFacts = (checkout, claim = {}) => {
        facts = { ...facts, checkout: { ...facts.checkout, ...checkout }, claim: { ...facts.claim, ...claim } };
    };
    try {
        if ((0,evaluate/* isRefused */.H)(facts, policy))
            return { facts };
        const inPlace = options.workspace === null ? null : await Checkout.openInPlace(context, options.workspace);
        if (inPlace)
            updateFacts({ workspace_head: inPlace.checkout.changeDetector.commit, dirty_before: inPlace.dirty });
        const { sha, command, bench } = facts.claim;
        if (sha === null || !(0,model_claim/* isPinnedSha */.Rl)(sha))
            return { facts };
        const found = await findCommit(context, facts, sha);
        updateFacts({ commit: found.commit }, found.commit === 'found' ? { sha: found.sha } : {});
        if (found.commit !== 'found' || command === null || bench || (0,evaluate/* isRefused */.H)(facts, policy))
            return { facts };
        const callerWorkTree = inPlace && !facts.rehearsal ? null : await (await session.openSource()).findWorkTree();
        if (callerWorkTree !== null)
            facts = { ...facts, shell: (0,analyse/* addWorkTreeReference */.i)(facts.shell, command, callerWorkTree) };
        const claim = { ...facts.claim, sha: found.sha, command };
        const { base, problem = null, unknown } = await findBase(context, facts, claim);
        // A rerun outside the workflow cannot derive the base of a push or a merge group, so the claim records it.
        const shouldRecordBase = claim.kind === 'fix' || claim.base !== null || facts.ref_update !== undefined;
        updateFacts({ base: problem }, base !== null && shouldRecordBase ? { base } : {});
        if (unknown)
            facts = { ...facts, base_unknown: unknown };
        if ((0,evaluate/* isRefused */.H)(facts, policy))
            return { facts };
        return { facts, validated: { claim, base, workspace: inPlace?.checkout ?? null } };
    }
    catch (error) {
        return { facts: { ...facts, fault: (0,model_fault/* toFault */.ec)(error, session.runtime.signal) } };
    }
}

;// CONCATENATED MODULE: ./build/replay/execute-claim.js
var execute_claim_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var execute_claim_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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














/** Lists the files that `select: changed` limits the claim's run to. Returns undefined if the suite must run. */
async function selectMainFiles({ policy, options }, { kind, expect }, diff) {
    const needsSuite = kind !== 'pass' || expect.tests !== null || expect.files.length > 0 || expect.output !== null;
    if (policy.select !== 'changed' || !policy.instrument || needsSuite)
        return undefined;
    const analysis = await analyzeChanges(diff);
    const related = await (0,related_tests/* findRelatedTestFiles */.sj)(analysis);
    const omitted = new Set(await options.local?.omitFiles?.(analysis, related));
    if (!related && omitted.size === 0)
        return undefined;
    const candidates = new Set(related ?? (await analysis.readImportGraph()).paths);
    // A changed file that the runner collects is a test, whatever its path.
    return [...analysis.changedPaths.union(candidates).difference(omitted)];
}
/** Runs the claimed command `repeat` times, stopping at the first fault. Leaves `openCheckout` open. */
async function runClaim(context, claim, openCheckout, selection) {
    const { repeat, local } = context.options;
    const runRepeat = async (number) => runTrial(context, openCheckout ?? { commit: claim.sha }, {
        ...claim,
        label: repeat === 1 ? 'command' : `run ${number} of ${repeat}`,
        isInstrumented: context.policy.instrument,
        isTraced: local?.receiveTrace !== undefined,
        selection,
        shouldRecordVersions: !local?.changeDetector,
    });
    const runs = [await runRepeat(1)];
    while (runs.length < repeat && !runs.at(-1)?.trial.fault)
        runs.push(await runRepeat(runs.length + 1));
    return runs;
}
function toRepeats(runs) {
    return (runs.length > 1 ? runs : []).flatMap(({ trial: { run, tests } }) => run ? [{ exit_code: run.exit_code, signal: run.signal, timed_out: run.timed_out, tests }] : []);
}
/** Analyzes `diff` with the files that the claim's run collected, and runs the trials that follow that run. */
async function runSideTrials(context, claim, diff, runs, main) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, policy, session } = context;
        const { suite } = main.result;
        const analysis = await analyzeChanges(diff, suite?.files);
        const executor = execute_claim_addDisposableResource(env_1, new TrialExecutor(context, claim, main, analysis), true);
        const plan = planTrials({
            claim,
            base: diff.base,
            diff: analysis,
            requested: policy.trials ?? [],
            workingDirectory: options.workingDirectory,
            isInPlace: options.workspace !== null,
            mainRuns: runs.map(({ trial }) => trial),
            suite,
        });
        const results = await executor.runPlan(plan);
        const comparison = results.comparison && (0,process_secrets/* redactFacts */.tN)(results.comparison, session.secrets);
        return { facts: { ...results, comparison, change: toChangeFacts(analysis, diff.base) }, logs: executor.logs };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = execute_claim_disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
async function runTrials(context, validatedFacts, { claim, base, workspace }) {
    const env_2 = { stack: [], error: void 0, hasError: false };
    try {
        const { options, policy, session } = context;
        // The diff is read before any claimed code has run.
        const diff = base === null
            ? null
            : await fetchDiff(session, {
                base,
                sha: claim.sha,
                command: claim.command,
                ignoredSettings: options.local?.changeDetector?.snapshot.ignoredSettings.map(change_detection_tracked/* toDisplayPath */.L5),
                workingDirectory: options.workingDirectory,
                testFiles: policy.test_files,
            });
        const selection = diff ? await selectMainFiles(context, claim, diff) : options.local?.selection;
        const isReusable = diff !== null && workspace === null && options.repeat === 1;
        const checkout = execute_claim_addDisposableResource(env_2, isReusable ? await Checkout.createFresh(context, { commit: claim.sha }) : null, true);
        const runs = await runClaim(context, claim, checkout ?? workspace, selection);
        await workspace?.stopServices();
        const result = runs.find(({ trial }) => !(0,model_trial/* hasTrialPassed */.rH)(trial)) ?? runs[0];
        options.local?.receiveTrace?.(result.suite);
        const side = diff && !runs.at(-1)?.trial.fault
            ? await runSideTrials(context, claim, diff, runs, { result, checkout, selection }).catch((error) => ({
                facts: { fault: (0,model_fault/* toFault */.ec)(error, session.runtime.signal) },
                logs: {},
            }))
            : null;
        const common = {
            ...side?.facts,
            fault: runs.at(-1)?.trial.fault ?? side?.facts.fault ?? null,
            repeats: toRepeats(runs),
        };
        const createFacts = ({ trial }) => ({ ...validatedFacts, ...trial, ...common });
        const countHolds = (run) => (0,evaluate/* evaluateRules */.F)(createFacts(run), policy).findings.filter(({ level }) => level === 'hold').length;
        // The receipt shows one run in full: the one with the most `hold` findings.
        const worstRun = runs.reduce((worst, run) => (countHolds(run) > countHolds(worst) ? run : worst));
        const logs = { ...(0,receipt_logs/* toLogFiles */.X3)(receipt_logs/* SETUP_LOG_PREFIX */.gt, worstRun.setupLogs), ...(0,receipt_logs/* toLogFiles */.X3)('', worstRun.logs), ...side?.logs };
        return { facts: createFacts(worstRun), logs, tools: worstRun.tools, lockfiles: worstRun.lockfiles };
    }
    catch (e_2) {
        env_2.error = e_2;
        env_2.hasError = true;
    }
    finally {
        const result_2 = execute_claim_disposeResources(env_2);
        if (result_2)
            await result_2;
    }
}
/** Validates a claim, and runs its trials unless it is refused. Never throws: errors are returned in `facts.fault`. */
async function executeClaim(context, claimContext) {
    const { facts, validated } = await preflightClaim(context, claimContext);
    try {
        return validated ? await runTrials(context, facts, validated) : { facts, logs: {} };
    }
    catch (error) {
        return { facts: { ...facts, fault: (0,model_fault/* toFault */.ec)(error, context.session.runtime.signal) }, logs: {} };
    }
}

// EXTERNAL MODULE: ./build/replay/session.js + 1 modules
var replay_session = __webpack_require__(7262);
;// CONCATENATED MODULE: ./build/replay/replay.js
var replay_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var replay_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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





















/** Evaluates the rules, and writes the receipt, summary and logs to `claimDirectory`. */
function writeReceipt({ session, policy, outputDirectory }, execution, claimDirectory) {
    const redacted = (0,process_secrets/* redactFacts */.tN)({ facts: execution.facts, policy }, session.secretCollector.secretsInFacts);
    const receipt = (0,create/* createReceipt */.f)(redacted.facts, redacted.policy, describeEnvironment(session.runtime.env, execution), new Date());
    const summary = (0,reporters_summary/* renderSummary */.Br)(receipt, execution.logs);
    const files = (0,output_directory/* writeOutputFiles */.kF)(claimDirectory, receipt, summary, execution.logs, (name, backupPath) => session.runtime.live.announce(`moved the ${name} that another process wrote to ${backupPath}`));
    return {
        receipt,
        summary,
        logs: execution.logs,
        outputDirectory,
        receiptPath: (0,external_node_path_.join)(claimDirectory, schema/* RECEIPT_FILE */.aH),
        files,
    };
}
/** Collects the secrets of the user's work tree, if the replay runs in it or may copy its `.env` files. */
async function scanUserWorkTree({ session, options }) {
    const { local, workspace } = options;
    const root = local?.root ?? (workspace && (await (0,local_source/* findWorkTreeRoot */.j)(session.createCheckoutGit(workspace))));
    if (root)
        await session.secretCollector.scanUserWorkTree(root);
}
/** Executes one claim, unless there is a `policyFault`. Returns any error, including cancellation, in `facts.fault`. */
async function tryExecuteClaim(context, claimContext, policyFault) {
    const createFaultResult = (fault) => ({
        facts: { ...(0,validate_claim/* createInitialFacts */.C)(claimContext, toCheckoutSettings(context.options)), fault },
        logs: {},
    });
    if (policyFault)
        return createFaultResult(policyFault);
    try {
        await scanUserWorkTree(context);
        return await executeClaim(context, claimContext);
    }
    catch (error) {
        return createFaultResult((0,model_fault/* toFault */.ec)(error, context.session.runtime.signal));
    }
}
/** Returns the files that were edited during a local run, or the fault that prevented listing them. */
async function readConcurrentEdits({ session, options }, facts) {
    try {
        const paths = facts.fault ? undefined : await options.local?.listEditsSinceSnapshot?.(facts);
        return paths ? { edited_since: (0,truncated_list/* truncateList */.Xs)(paths) } : {};
    }
    catch (error) {
        return { fault: (0,model_fault/* toFault */.ec)(error, session.runtime.signal) };
    }
}
/** Replays each claim and writes its receipt, whatever the verdict. Throws only UsageError and OutputError. */
async function replayClaims(request, runtime) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const { repository, options } = request;
        const cleanup = replay_addDisposableResource(env_1, new DisposableStack(), false);
        cleanup.defer(() => runtime.live.close());
        const session = replay_addDisposableResource(env_1, new replay_session/* Session */.N(runtime, repository, (0,duration/* parseDuration */.E9)(request.policy.overrides?.timeout ?? '') ?? undefined), false);
        const { policy, fault } = await (0,load_policy/* loadPolicy */.t)(session, request.policy);
        const claims = markUnclaimedSuite(request.claims(policy), policy);
        const context = {
            session,
            options,
            policy,
            outputDirectory: (0,output_directory/* prepareOutputDirectory */.Q$)(request.outputDirectory, runtime.tempDir, claims.length),
        };
        const replays = [];
        for (const claimContext of claims) {
            const claimNumber = replays.length + 1;
            if (claims.length > 1)
                runtime.live.announce(`claim ${claimNumber} of ${claims.length}`);
            const execution = await tryExecuteClaim(context, claimContext, fault);
            // Delete the temporary directory first: if it filled the disk, that frees space for the receipt.
            if (claimNumber === claims.length || execution.facts.fault)
                session.close();
            const envFiles = session.secretCollector.takeExposedPaths();
            const facts = {
                ...omitIgnoredExcerpts(execution.facts, options),
                ...(envFiles.length > 0 && { env_files: (0,truncated_list/* truncateList */.Xs)(envFiles) }),
                ...(await readConcurrentEdits(context, execution.facts)),
                ...((await (0,cancellation/* wasCancelled */.r1)(runtime.signal)) && { fault: model_fault/* CANCELLED */.gD }),
            };
            const directory = claims.length > 1 ? (0,external_node_path_.join)(context.outputDirectory, String(claimNumber)) : context.outputDirectory;
            const finished = { ...execution, facts };
            replays.push({ execution: finished, directory, result: writeReceipt(context, finished, directory) });
        }
        return replays.map(({ execution, directory, result }, index) => {
            const others = replays.toSpliced(index, 1).map((other) => other.execution.facts);
            const facts = omitTestsOfOtherClaims(execution.facts, others);
            return (0,external_node_util_.isDeepStrictEqual)(facts, execution.facts)
                ? result
                : writeReceipt(context, { ...execution, facts }, directory);
        });
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        replay_disposeResources(env_1);
    }
}


/***/ }),

/***/ 8173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ hasLoadedBuild),
/* harmony export */   N1: () => (/* binding */ createSuiteResults),
/* harmony export */   Th: () => (/* binding */ applySuiteResults),
/* harmony export */   fn: () => (/* binding */ hasTraces),
/* harmony export */   gv: () => (/* binding */ findReportingGap)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _diff_imports_module_resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3986);
/* harmony import */ var _model_test_results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2199);
/* harmony import */ var _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6297);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2606);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);
/* harmony import */ var _compare_failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5447);
/* harmony import */ var _compare_match_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6624);








/** Whether a recorder traced what any test file of `suite` executed. */
const hasTraces = (suite) => suite?.invocations.some(({ executions }) => executions) ?? false;
/** Whether a traced test file of `suite` loaded code that git does not track. */
const hasLoadedBuild = ({ invocations, trackedPaths }) => invocations
    .flatMap(({ executions = [] }) => executions)
    .some(({ modules }) => modules?.entries().some(([path, idleNames]) => idleNames && !trackedPaths.has(path)));
function indexCollectors(invocations) {
    const collectors = new Map();
    for (const invocation of invocations)
        for (const path of new Set(invocation.files.flatMap((file) => [file, `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)}/`])))
            (0,_diff_imports_module_resolver_js__WEBPACK_IMPORTED_MODULE_1__/* .appendValue */ .AW)(collectors, path, invocation);
    return collectors;
}
/**
 * Merges and indexes the test results of a command's runner `invocations`. `trackedPaths` are the commit's files, and
 * `selection` lists the test files to which the run was limited.
 */
function createSuiteResults(invocations, trackedPaths, { selection, hasOtherSteps = false } = {}) {
    const results = invocations.flatMap((invocation) => invocation.results);
    const filesWithTests = new Set(results.flatMap(({ id }) => id.file ?? []));
    const shardedFiles = new Set(invocations.flatMap(({ isSharded, files }) => (isSharded ? files : [])));
    const files = new Set(invocations.flatMap((invocation) => invocation.files));
    const unselectedFiles = selection ? files.difference(new Set(selection)) : new Set();
    return {
        invocations,
        results,
        files,
        filesWithTests,
        omittedFiles: shardedFiles.union(unselectedFiles).difference(filesWithTests),
        collectors: indexCollectors(invocations),
        trackedPaths: new Set(trackedPaths),
        hasOtherSteps,
    };
}
const countSubtests = (results) => results.reduce((sum, { subtestCount = 0 }) => sum + subtestCount, 0);
/** Returns why `invocations` do not account for all that the command's output and reports show, or null if they do. */
function findReportingGap(invocations, parsed) {
    const { tests, test_report: report } = parsed;
    const recorded = new Set(invocations.map(({ runner }) => runner));
    const isFormat = (name) => _runners_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNNERS */ .I.some((runner) => runner.name === name && runner.isProtocol);
    const others = report.runners.filter((name) => !recorded.has(name) && !(recorded.size > 0 && isFormat(name)));
    if (others.length > 0)
        return `no adapter reported the tests of ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(others)}`;
    if (invocations.length === 0)
        return 'no runner with an adapter started in this environment';
    if (report.cached)
        return 'some results came from a cache';
    const results = invocations.flatMap((invocation) => invocation.results);
    const showsMoreTests = (tests?.passed ?? 0) > results.length + countSubtests(results);
    const showsOtherFailure = Boolean(tests?.failed) && !results.some(_model_test_results_js__WEBPACK_IMPORTED_MODULE_7__/* .isFailure */ .N6);
    return showsMoreTests || showsOtherFailure ? 'the output shows tests that no adapter reported' : null;
}
/** Replaces the counts and names that were parsed from the output with those that the adapters recorded. */
function applySuiteResults({ invocations, results }, parsed) {
    const report = parsed.test_report;
    const byStatus = Object.groupBy(results, ({ status }) => status);
    const { passed = [], failed = [], skipped = [], errored = [] } = byStatus;
    const formatId = ({ id }) => (0,_compare_match_results_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTestId */ .BJ)(id);
    const formatError = ({ id, message }) => id.file ?? message?.split('\n')[0] ?? 'an error';
    const retried = results.filter(({ isRetried }) => isRetried);
    const failures = (0,_compare_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .listFailureDetails */ .H)(results).entries;
    const subtests = countSubtests(passed);
    const unfinished = [...new Set(invocations.flatMap(({ runner, isFinished }) => (isFinished ? [] : runner)))];
    return {
        tests: { passed: passed.length, failed: failed.length, skipped: skipped.length },
        test_report: {
            ...report,
            source: report.source === 'junit' ? 'junit' : 'adapter',
            runners: [...new Set(invocations.map(({ runner }) => runner))],
            unfinished,
            // The runner's own spelling of a name is the one that a user can search the log for.
            failing: report.failing.names.length === failed.length ? report.failing : (0,_model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(failed.map(formatId)),
            errors: report.errors.count === errored.length ? report.errors : (0,_model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(errored.map(formatError)),
            retried: report.retried.count >= retried.length ? report.retried : (0,_model_truncated_list_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(retried.map(formatId)),
            ...(failures.length > 0 && { failures }),
            ...(subtests > 0 && { subtests }),
            advice: null,
        },
    };
}


/***/ }),

/***/ 2902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ getLogTail)
/* harmony export */ });
/* harmony import */ var _util_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5822);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3506);


/** Returns the end of `log` without escape sequences, limited to `maxLines` and `maxCharacters`. */
function getLogTail(log, maxLines = 30, maxCharacters = 6000) {
    const text = new TextDecoder()
        .decode(log.subarray(-4 * maxCharacters))
        .replace(_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ESCAPE_SEQUENCE */ ._p, '')
        .replace(/\r\n?/g, '\n');
    return (0,_util_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMultilineText */ .m)(text.trimEnd().slice(-maxCharacters).split('\n').slice(-maxLines).join('\n'));
}


/***/ }),

/***/ 286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ formatDetails),
/* harmony export */   bG: () => (/* binding */ formatCodeSpan),
/* harmony export */   ku: () => (/* binding */ formatTable),
/* harmony export */   mU: () => (/* binding */ formatCodeBlock),
/* harmony export */   v9: () => (/* binding */ formatProse)
/* harmony export */ });
/* harmony import */ var _util_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5822);

function measureLongestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** Formats `text` as a code span, in which it cannot become markup, a link or a mention. */
function formatCodeSpan(text) {
    const line = (0,_util_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMultilineText */ .m)(text).replaceAll('\n', ' ⏎ ');
    const ticks = '`'.repeat(measureLongestBacktickRun(line) + 1);
    const padding = /^[` ]|[` ]$|^$/.test(line) ? ' ' : '';
    return `${ticks}${padding}${line}${padding}${ticks}`;
}
/** Formats `text` as a fenced block that its content cannot close. */
function formatCodeBlock(text, language = 'text') {
    const fence = '`'.repeat(Math.max(3, measureLongestBacktickRun(text) + 1));
    return `${fence}${language}\n${(0,_util_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMultilineText */ .m)(text)}\n${fence}`;
}
function escapeMarkdown(text) {
    return (0,_util_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMultilineText */ .m)(text)
        .replace(/\s+/g, ' ')
        .replace(/[\\`*_[\]~$]/g, '\\$&')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;');
}
/** Converts `message` to Markdown: backticked segments become code spans, and the rest is escaped. */
function formatProse(message) {
    return message
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? formatCodeSpan(part) : escapeMarkdown(part)))
        .join('');
}
/** Formats Markdown cells as a table. A backslash before a pipe gets a zero-width space, so the pipe stays escaped. */
function formatTable(header, rows) {
    const escapeCell = (text) => text.replace(/(\\?)\|/g, (_, backslash) => (backslash ? '\\\u200b\\|' : '\\|'));
    return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(escapeCell).join(' | ')} |`).join('\n');
}
/** Formats a collapsible `<details>` section. `title` and `body` are not escaped. */
function formatDetails(title, body, isOpen = false) {
    return `<details${isOpen ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}


/***/ }),

/***/ 7831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ formatRerunCommand),
/* harmony export */   q: () => (/* binding */ listRerunFlags)
/* harmony export */ });
/* harmony import */ var _receipt_mapping_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6293);
/* harmony import */ var _shell_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1158);


/** Lists the `run` flags that repeat a stored replay. The caller omits a flag whose value is null or false. */
const listRerunFlags = (receipt) => listFlags((0,_receipt_mapping_js__WEBPACK_IMPORTED_MODULE_0__/* .toReplayRecord */ .Kt)(receipt));
function listFlags({ claim, checkout, policy, repeats }) {
    const getOverride = (key) => (policy.overrides.includes(key) ? policy[key] : null);
    return [
        ['sha', claim.sha],
        ['command', claim.command],
        ['kind', claim.kind !== 'pass' && claim.kind],
        ['base', claim.base],
        ['expect-tests', claim.expect.tests?.toString() ?? null],
        ...claim.expect.files.map((file) => ['expect-file', file]),
        ['expect-output', claim.expect.output],
        ...(policy.overrides.includes('junit') ? policy.junit : []).map((glob) => ['junit', glob]),
        ['test-changes', claim.test_changes ?? null],
        ['trials', policy.overrides.includes('trials') && (policy.trials.join() || 'none')],
        ['select', policy.overrides.includes('select') && (policy.select ?? null)],
        ['probe-budget', policy.overrides.includes('probe_budget') && policy.probe_budget],
        ['repeat', repeats.length > 1 && String(repeats.length)],
        ['setup', getOverride('setup')],
        ['timeout', getOverride('timeout')],
        ['working-directory', checkout.working_directory !== '.' && checkout.working_directory],
        ['submodules', checkout.submodules],
        ['lfs', checkout.lfs],
        ['ticket', claim.ticket],
        ['claimant', claim.claimant],
        ['owner', claim.owner],
    ];
}
/** Formats a shell command that replays the same claim in a clone. Returns null if the claim cannot be rerun. */
function formatRerunCommand(replay) {
    const { claim } = replay;
    if (claim.sha === null || claim.command === null || claim.bench || replay.rehearsal)
        return null;
    const people = { claimant: claim.claimant ?? 'CLAIMANT', owner: claim.owner ?? 'YOUR_LOGIN' };
    const args = listFlags({ ...replay, claim: { ...claim, ...people } }).flatMap(([name, value]) => {
        if (typeof value !== 'string')
            return value ? [`--${name}`] : [];
        return [`--${name}${value.startsWith('-') ? '=' : ' '}${(0,_shell_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteShellWord */ .BV)(value)}`];
    });
    return `replay-receipt run ${args.join(' ')}`;
}


/***/ }),

/***/ 1328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Br: () => (/* binding */ renderSummary)
});

// UNUSED EXPORTS: formatResultBlocks, formatVerdictHeading

// EXTERNAL MODULE: ./build/receipt/logs.js
var receipt_logs = __webpack_require__(7652);
// EXTERNAL MODULE: ./build/receipt/mapping.js
var mapping = __webpack_require__(6293);
// EXTERNAL MODULE: ./build/model/trial.js
var trial = __webpack_require__(3654);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
// EXTERNAL MODULE: ./build/reporters/claim-details.js
var claim_details = __webpack_require__(586);
// EXTERNAL MODULE: ./build/reporters/finding-sections.js
var finding_sections = __webpack_require__(9373);
// EXTERNAL MODULE: ./build/reporters/log-tail.js
var log_tail = __webpack_require__(2902);
// EXTERNAL MODULE: ./build/reporters/markdown-text.js
var markdown_text = __webpack_require__(286);
// EXTERNAL MODULE: ./build/reporters/section-text.js
var section_text = __webpack_require__(3188);
;// CONCATENATED MODULE: ./build/reporters/markdown-findings.js




const MAX_INLINE_LABELS = 3;
const MAX_FAILURES = 5;
const MAX_BOLD_LENGTH = 160;
const MAX_EXPLANATION_LENGTH = 1000;
/** For the edits of one list item. The desk's comment has room for several. */
const MAX_ITEM_BYTES = 6000;
/** Subtracts `block` from `budget` if it fits. Returns whether it did. */
function tryReserve(budget, block) {
    const size = Buffer.byteLength(block);
    if (size > budget.bytes)
        return false;
    budget.bytes -= size;
    return true;
}
/** Formats a few `labels` after the Markdown `prefix`, or many of them in a fold whose title is `foldTitle`. */
function formatLabels(prefix, foldTitle, labels, budget) {
    const lines = labels.map(markdown_text/* formatProse */.v9).filter((line) => tryReserve(budget, `- ${line}\n`));
    if (lines.length < labels.length)
        lines.push(`${labels.length - lines.length} that only the receipt lists`);
    if (lines.length <= MAX_INLINE_LABELS)
        return `${prefix}${lines.join(', ')}`;
    return (0,markdown_text/* formatDetails */.SE)(foldTitle, lines.map((line) => `- ${line}`).join('\n'));
}
function formatOtherEntries([, ...others], budget) {
    return others.length > 0
        ? formatLabels('Also: ', `The other ${others.length}`, others.map(finding_sections/* formatEntryLabel */.uQ), budget)
        : '';
}
function formatAccepted({ title, labels }, budget) {
    const separator = labels.length > MAX_INLINE_LABELS ? '\n\n' : ' ';
    return `✅ ${(0,markdown_text/* formatProse */.v9)(title)}:${separator}${formatLabels('', (0,format/* pluralize */.td)(labels.length, 'item'), labels, budget)}`;
}
/** Formats an example of each group that fits in `budget`, and says how many do not. */
function formatGroups(section, budget) {
    // The examples are reserved first, so that a list of like edits displaces no distinct one.
    const examples = section.groups.flatMap((group) => {
        const { diff } = group[0];
        const block = `${(0,markdown_text/* formatProse */.v9)((0,section_text/* formatGroupTitle */.dK)(group, section))}${diff ? `\n${(0,markdown_text/* formatCodeBlock */.mU)(diff, 'diff')}` : ''}`;
        return tryReserve(budget, block) ? [{ group, block }] : [];
    });
    const omittedCount = section.groups.length - examples.length;
    const notice = `**Not shown, for lack of space: ${(0,format/* pluralize */.td)(omittedCount, 'other distinct edit')}.** Read them with \`replay-receipt show receipt.json\`.`;
    return [
        ...examples.flatMap(({ group, block }) => [block, formatOtherEntries(group, budget)].filter(Boolean)),
        ...(omittedCount > 0 ? [notice] : []),
    ];
}
function formatFailures(failures, budget) {
    return failures
        .slice(0, MAX_FAILURES)
        .map(({ path, line, name, detail }) => {
        const position = (0,format/* quoteText */.ol)(`${path}:${line}`);
        const label = (0,markdown_text/* formatProse */.v9)(name === null ? position : `${(0,format/* quoteText */.ol)(name)} (${position})`);
        return detail ? `${label}\n${(0,markdown_text/* formatCodeBlock */.mU)(detail)}` : label;
    })
        .filter((block) => tryReserve(budget, block));
}
const formatExplanation = (text) => `The author's explanation: ${(0,markdown_text/* formatCodeSpan */.bG)((0,format/* truncate */.xv)(text, MAX_EXPLANATION_LENGTH))}`;
function formatTitle(section, replay) {
    const title = (0,markdown_text/* formatProse */.v9)((0,section_text/* formatSectionTitle */.Dz)(section, replay).trim());
    return title.length > MAX_BOLD_LENGTH ? title : `**${title}**`;
}
function formatSectionBody(section, replay, budget) {
    const remedy = (0,section_text/* getSectionRemedy */.k2)(section, replay);
    const rules = [section.finding, ...section.duplicates].map(({ rule }) => (0,markdown_text/* formatCodeSpan */.bG)(rule));
    return [
        ...formatFailures((0,section_text/* listFailures */.As)(section, replay), budget),
        ...formatGroups(section, budget),
        ...(0,section_text/* listOverflowMessages */.tR)(section).map(markdown_text/* formatProse */.v9),
        `${remedy === null ? '' : `→ ${(0,markdown_text/* formatProse */.v9)(remedy)}\\\n`}<sub>Rule: ${rules.join(', ')}</sub>`,
    ];
}
/** Formats the holds and review items as Markdown blocks, with at most `maxBytes` of edits and failures. */
function formatFindingSections(replay, maxBytes) {
    const budget = { bytes: maxBytes };
    const { open, accepted } = (0,finding_sections/* arrangeFindings */.zL)(replay);
    const advice = (0,section_text/* listAcceptanceAdvice */.m7)(replay).map((text) => `> ${(0,markdown_text/* formatProse */.v9)(text)}`);
    const explanation = (0,section_text/* getExplanation */.ib)([...open, ...accepted].map(({ finding }) => finding.rule), replay);
    const context = [advice.join('\n>\n'), explanation === null ? '' : formatExplanation(explanation)];
    const [title = '', ...blocks] = open.flatMap((section) => [
        formatTitle(section, replay),
        ...formatSectionBody(section, replay, budget),
    ]);
    const acceptedBlocks = (0,section_text/* listAcceptedLabels */.b)(accepted, replay).map((group) => formatAccepted(group, budget));
    return [title, ...context, ...blocks, ...acceptedBlocks].filter(Boolean);
}
/** Formats `finding` as a Markdown list item, with an example of each of its distinct edits. */
function formatFindingItem(finding, replay) {
    const { rule, message, remedy } = finding;
    const explanation = (0,section_text/* getExplanation */.ib)([rule], replay);
    const label = finding.level === 'hold' ? 'Hold' : finding.attention ? 'Look' : 'Note';
    const edits = finding.locations?.some(({ diff }) => diff)
        ? formatGroups((0,finding_sections/* createSection */.WI)(finding), { bytes: MAX_ITEM_BYTES })
        : [];
    const parts = [
        `**${label}** ${(0,markdown_text/* formatCodeSpan */.bG)(rule)}: ${(0,markdown_text/* formatProse */.v9)(message)}`,
        ...edits,
        explanation === null ? `→ ${(0,markdown_text/* formatProse */.v9)(remedy)}` : formatExplanation(explanation),
    ];
    return `- ${parts.join(edits.length > 0 ? '\n\n' : '\\\n').replaceAll('\n', '\n  ')}`;
}

// EXTERNAL MODULE: ./build/reporters/headline.js
var headline = __webpack_require__(5665);
// EXTERNAL MODULE: ./build/reporters/rerun.js
var reporters_rerun = __webpack_require__(7831);
// EXTERNAL MODULE: ./build/reporters/test-rows.js
var test_rows = __webpack_require__(9671);
// EXTERNAL MODULE: ./build/reporters/trial-rows.js
var trial_rows = __webpack_require__(4723);
;// CONCATENATED MODULE: ./build/reporters/summary.js














const VERDICT_ICONS = { cleared: '✅', held: '❌', refused: '⛔', inconclusive: '❔' };
/** A longer rerun command is omitted, because a truncated command is unsafe to paste. */
const MAX_RERUN_LINE = 8000;
const MAX_LISTED = 50;
/** For edits and failures. Every other section is bounded too, and GitHub's limit is 1 MiB. */
const MAX_FINDINGS_BYTES = 200_000;
/** Formats the result with its icon: the verdict, or "Needs review" if only an acceptance is missing. */
function formatVerdictHeading(receipt) {
    if ((0,headline/* isAwaitingReview */.rG)(receipt))
        return '👀 Needs review';
    return `${(0,headline/* needsLook */.B4)(receipt) ? '⚠️' : VERDICT_ICONS[receipt.verdict]} ${(0,headline/* formatVerdictTitle */.z8)(receipt)}`;
}
/** Formats what happened and what to do about it, with at most `maxBytes` of edits and failures. */
function formatResultBlocks(replay, maxBytes) {
    const { selection, verdict } = replay;
    const findings = formatFindingSections(replay, maxBytes);
    if ((0,finding_sections/* arrangeFindings */.zL)(replay).open.length === 0)
        return [(0,markdown_text/* formatProse */.v9)((0,headline/* formatOutcome */.ke)(replay)), ...findings];
    const partialRun = selection
        ? `**The suite was not run**, but only ${(0,format/* pluralize */.td)(selection.count, 'test file')} related to the change.`
        : '';
    const outcome = !selection && (verdict === 'cleared' || (0,headline/* isAwaitingReview */.rG)(replay)) ? (0,headline/* formatOutcome */.ke)(replay) : '';
    return [...findings.toSpliced(1, 0, partialRun), (0,markdown_text/* formatProse */.v9)(outcome)].filter(Boolean);
}
/** A pull request is its own ticket, so the heading does not repeat it. */
function formatHeading(replay) {
    const ticket = replay.pull_request ? null : replay.claim.ticket;
    return `## ${formatVerdictHeading(replay)}${ticket === null ? '' : ` · ticket ${(0,markdown_text/* formatCodeSpan */.bG)((0,format/* truncate */.xv)(ticket, 60))}`}`;
}
function formatTrialTable(replay) {
    const rows = (0,trial_rows/* listTrialRows */.y)(replay).map(({ title, code: codeVersion, tests, passes, result }) => {
        const icon = passes === null ? '' : passes ? '✔ ' : '✘ ';
        return [`**${title}**`, (0,markdown_text/* formatProse */.v9)(codeVersion), (0,markdown_text/* formatProse */.v9)(tests), icon + (0,markdown_text/* formatProse */.v9)(result)];
    });
    return rows.length > 0 ? (0,markdown_text/* formatTable */.ku)(['What ran', 'Code', 'Tests', 'Result'], rows) : '';
}
function formatListSection({ title, count, items }) {
    const lines = items.slice(0, MAX_LISTED).map((item) => `- ${(0,markdown_text/* formatProse */.v9)(item)}`);
    return `**${title}**\n\n${[...lines, ...(count > lines.length ? [`- and ${count - lines.length} more`] : [])].join('\n')}`;
}
/** Formats the end of each log as a fold. That of a failed command is open, unless the failures show their messages. */
function formatLogSections(replay, logs) {
    const { run, verdict, test_report: report } = replay;
    const isFailureUnexplained = verdict !== 'cleared' && !(0,trial/* hasTrialPassed */.rH)(replay) && !report?.failures?.some(({ detail }) => detail);
    return receipt_logs/* LOG_SOURCES */._G.filter(({ prefix }) => !run || prefix !== receipt_logs/* SETUP_LOG_PREFIX */.gt).flatMap(({ prefix, title }) => {
        const tails = receipt_logs/* STREAMS */.gO.flatMap((stream) => {
            const tail = (0,log_tail/* getLogTail */.B)(logs[(0,receipt_logs/* getLogFileName */.wW)(prefix, stream)] ?? new Uint8Array());
            return tail === '' ? [] : [`${stream}:\n\n${(0,markdown_text/* formatCodeBlock */.mU)(tail)}`];
        });
        const isOpen = isFailureUnexplained && (prefix === '' || prefix === receipt_logs/* SETUP_LOG_PREFIX */.gt);
        return tails.length > 0 ? [(0,markdown_text/* formatDetails */.SE)(`End of ${title}`, tails.join('\n\n'), isOpen)] : [];
    });
}
/** Formats the fold that has the tables, the notes and the lists, and how to repeat the replay. */
function formatRunDetails(replay) {
    const rerun = replay.verdict === 'refused' ? null : (0,reporters_rerun/* formatRerunCommand */.N)(replay);
    const rows = (0,headline/* listComparisonRows */.zb)(replay).map(({ label, claimed, observed }) => [
        `**${label}**`,
        (0,markdown_text/* formatProse */.v9)(claimed),
        (0,markdown_text/* formatProse */.v9)(observed),
    ]);
    const notes = (0,headline/* listNotes */.mn)(replay);
    const sections = [
        formatTrialTable(replay),
        (0,markdown_text/* formatTable */.ku)(['', 'Expected', 'Observed'], rows),
        notes.map((note) => formatFindingItem(note, replay)).join('\n'),
        ...[...(0,claim_details/* listClaimDetails */.Nt)(replay), ...(0,test_rows/* listTestDetails */.$f)(replay)].map(formatListSection),
        rerun !== null && rerun.length <= MAX_RERUN_LINE
            ? `Rerun it in your clone:\n\n${(0,markdown_text/* formatCodeBlock */.mU)(rerun, 'sh')}`
            : '',
        `${(0,markdown_text/* formatProse */.v9)((0,headline/* formatPolicyLine */.ql)(replay))} Receipt: ${(0,markdown_text/* formatCodeSpan */.bG)(replay.digest.slice(0, 19))}.`,
    ];
    const title = `Details${notes.length > 0 ? `, and ${(0,format/* pluralize */.td)(notes.length, 'note')}` : ' of the run'}`;
    return (0,markdown_text/* formatDetails */.SE)(title, sections.filter(Boolean).join('\n\n'));
}
/** Renders the Markdown job summary: the result, then everything else in collapsed sections. */
function renderSummary(receipt, logs) {
    const replay = (0,mapping/* toReplayRecord */.Kt)(receipt);
    const template = (0,claim_details/* formatClaimTemplate */.mo)(replay);
    const testedChange = (0,test_rows/* formatTestedChange */.xT)(replay);
    const sections = [
        formatHeading(replay),
        ...formatResultBlocks(replay, MAX_FINDINGS_BYTES),
        testedChange === null ? '' : `✅ ${(0,markdown_text/* formatProse */.v9)(testedChange)}`,
        ...(0,headline/* listNotes */.mn)(replay)
            .filter(section_text/* isChangeNote */.zH)
            .map(({ message }) => `Note: ${(0,markdown_text/* formatProse */.v9)(message)}`),
        template === null ? '' : `${claim_details/* PASTE_ADVICE */.tO}\n\n${(0,markdown_text/* formatCodeBlock */.mU)(template)}`,
        formatRunDetails(replay),
        ...formatLogSections(replay, logs),
        `<sub>${headline/* DISCLAIMER */.On}</sub>`,
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}


/***/ }),

/***/ 9588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ POLICY_SCHEMAS),
/* harmony export */   n: () => (/* binding */ resolvePolicy)
/* harmony export */ });
/* harmony import */ var _policy_effective_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2894);
/* harmony import */ var _policy_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5760);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9013);



// Binds src/policy, which is a lower layer, to the rule list.
const POLICY_SCHEMAS = (0,_policy_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .createPolicySchemas */ .vn)(_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y0);
/** Merges the defaults, `inputs.file` and `inputs.overrides` into the effective policy. */
function resolvePolicy(inputs = {}) {
    return (0,_policy_effective_js__WEBPACK_IMPORTED_MODULE_0__/* .mergePolicy */ .VA)(_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y0, inputs);
}


/***/ }),

/***/ 1921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createInitialFacts),
/* harmony export */   y: () => (/* binding */ checkClaimText)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6297);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3654);
/* harmony import */ var _shell_analyse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(158);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(437);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9013);






const DEFAULT_CHECKOUT = { mode: 'fresh', working_directory: '.', submodules: false, lfs: false };
const RECEIPT_ONLY_RULES = ['owner_unconfirmed', 'second_person_waived'];
const RULES_DEFERRED_FOR_MARKS = ['sha_missing', 'owner_missing'];
/** Creates the facts of a claim before the repository is read or any command runs. */
function createInitialFacts(claimContext, settings = DEFAULT_CHECKOUT) {
    return {
        ...claimContext,
        ...(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_2__/* .createEmptyTrial */ .Cp)(claimContext.claim.expect.files),
        shell: (0,_shell_analyse_js__WEBPACK_IMPORTED_MODULE_3__/* .analyseCommand */ .r)(claimContext.claim.command, settings.working_directory),
        checkout: { ...settings, commit: null, base: null, workspace_head: null, dirty_before: (0,_model_truncated_list_js__WEBPACK_IMPORTED_MODULE_1__/* .truncateList */ .Xs)([]) },
        repeats: [],
        change: null,
        trials: {},
        unmade_trials: {},
    };
}
/** Evaluates the rules on the text of `claim` alone, without a repository. */
function checkClaimText(claim, policy) {
    const { findings } = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateRules */ .F)(createInitialFacts({ claim, owner_confirmed: false, pull_request: null }), policy);
    const skipped = [...RECEIPT_ONLY_RULES, ...((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isWitnessMark */ .nl)(claim) ? RULES_DEFERRED_FOR_MARKS : [])];
    return findings
        .filter(({ rule }) => !skipped.includes(rule))
        .map((finding) => ((0,_index_js__WEBPACK_IMPORTED_MODULE_5__/* .findRule */ .Il)(finding.rule)?.stage === 'bench' ? { ...finding, level: 'flag' } : finding));
}


/***/ }),

/***/ 2784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ findUndeclaredName),
/* harmony export */   Gu: () => (/* binding */ recordErrorLine),
/* harmony export */   d$: () => (/* binding */ isUnexpectedPass),
/* harmony export */   em: () => (/* binding */ isMissingName),
/* harmony export */   "in": () => (/* binding */ findUnloadableTests),
/* harmony export */   le: () => (/* binding */ ERROR_LINES)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(279);

const ERROR_TYPES = 'Assertion Attribute Import Key Load ModuleNotFound Name NoMethod Range Reference Runtime Syntax Type Value';
/** Lines that report a thrown error. */
const ERROR_LINES = {
    prefixes: [
        ...['', ...ERROR_TYPES.split(' ')].map((name) => `${name}Error`),
        'E   ',
        "error: '",
        'error: "',
        'PHP Fatal error:',
        'PHP Parse error:',
        'Fatal error:',
        'undefined method ',
        'undefined local variable ',
        'uninitialized constant ',
        'cannot load such file',
    ],
    suffixes: ['Error)'],
};
/** Lines without a cause: a bare error class, or the continuation of a multi-line message. */
const NO_CAUSE = /^\w*Error:?$|^Error \w|^E {3}(?! *(?:[\w.]+(?:Error|Exception)\b|assert |Failed: ))/;
const MISSING_NAME = (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPatterns */ .y9)([
    /\b(?:ImportError|ModuleNotFoundError|NameError|LoadError)\b/,
    /AttributeError: .* has no attribute/,
    / is not (?:a function|a constructor|defined)\b/,
    /Cannot find (?:module|package) |does not provide an export named/,
    /undefined (?:method|function|local variable) |uninitialized constant |cannot load such file|Class "\S+" not found/,
]);
/** An assertion that quotes such an error, or a null receiver, is an ordinary test failure. */
const ORDINARY_FAILURE = /^(?:E +)?(?:Assertion|assert |Failed: )|\bexpected\b|'NoneType'| for nil\b/i;
/** Whether `message` reports only an undefined name or a missing module. */
const isMissingName = (message) => MISSING_NAME.test(message) && !ORDINARY_FAILURE.test(message);
/** A compiler's or a loader's report of an undeclared name: in Python, JavaScript, Go and Rust. */
const UNDECLARED_NAME = /(?:cannot import name '|an export named '|: undefined: (?:\w+\.)?|has no field or method |cannot find (?:function|type|value) `|no method named `)(\w+)/;
/** Returns the first name that `message` reports as not declared by the code that a test loads. */
const findUndeclaredName = (message) => UNDECLARED_NAME.exec(message)?.[1];
const UNEXPECTED_PASS = /^(\w*Error: )?(\[XPASS\(strict\)\]|Unexpected success|Failing test passed|Expect test to fail|test was expected to fail)/;
/** Whether `message` reports only that a test passed which was marked as expected to fail. */
const isUnexpectedPass = (message) => UNEXPECTED_PASS.test(message);
/** Attributes the error on `line` to each failure in `open` whose heading is near enough, and updates `last`. */
function recordErrorLine(line, open, last) {
    const { text, indent, stream, number } = line;
    if (NO_CAUSE.test(text))
        return;
    const hasMissingName = isMissingName(text);
    for (const details of open) {
        const { heading, maxDistance } = details;
        if (heading.stream === stream && number - heading.number <= maxDistance)
            details.hasMissingName = hasMissingName && (details.hasMissingName ?? true);
    }
    if (indent > 0)
        return;
    last.any = line;
    if (hasMissingName || /SyntaxError|Parse error/.test(text))
        last.loading = line;
}
/** Returns the names of the tests whose every failure was a missing name or module. */
function findUnloadableTests(failures) {
    const others = new Set(failures.filter(({ hasMissingName }) => !hasMissingName).map(({ name }) => name));
    return new Set(failures.map(({ name }) => name).filter((name) => !others.has(name)));
}


/***/ }),

/***/ 9146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ computeEditDigest)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _short_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3984);


/** `util.diff` needs memory quadratic in the number of lines. */
const MAX_DIFFED_LINES = 2000;
const CONTEXT_LINES = 3;
/**
 * Hashes the lines that differ between the texts `before` and `after`, each with its preceding context, as
 * `git patch-id` does. A change elsewhere in both texts, which a rebase brings, keeps the digest.
 */
function computeEditDigest(before, after) {
    const [base, head] = [before.split('\n'), after.split('\n')];
    let start = 0;
    while (start < base.length && base[start] === head[start])
        start += 1;
    while (Math.min(base.length, head.length) > start && base.at(-1) === head.at(-1)) {
        base.pop();
        head.pop();
    }
    const contextStart = Math.max(0, start - CONTEXT_LINES);
    const [removed, added] = [base.slice(contextStart), head.slice(contextStart)];
    if (removed.length + added.length > MAX_DIFFED_LINES)
        return (0,_short_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeShortDigest */ .G)(removed, added);
    const operations = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.diff)(removed, added);
    const isNearChange = (_, index) => operations.slice(index, index + CONTEXT_LINES + 1).some(([operation]) => operation !== 0);
    return (0,_short_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .computeShortDigest */ .G)(operations.filter(isNearChange));
}


/***/ }),

/***/ 8058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ TreeChangeDetector)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/workspace/file-list.js
var file_list = __webpack_require__(4839);
// EXTERNAL MODULE: ./build/workspace/change-detection/snapshot.js
var change_detection_snapshot = __webpack_require__(9009);
// EXTERNAL MODULE: ./build/workspace/change-detection/tracked.js
var change_detection_tracked = __webpack_require__(2135);
;// CONCATENATED MODULE: ./build/workspace/change-detection/dirty.js


/** Returns the `files` that equal their blobs after line ending conversion and clean filters, as in `git add`. */
async function findEqualAfterFilters(git, tracked, files) {
    const equal = new Set();
    for (const prefix of tracked.repositories) {
        const repositoryFiles = files.filter(({ path }) => tracked.repositories.findLast((inner) => path.startsWith(inner)) === prefix);
        if (repositoryFiles.length === 0)
            continue;
        const input = (0,change_detection_tracked/* encodePaths */.vH)(repositoryFiles.map(({ path }) => path.slice(prefix.length)));
        const ids = await (0,change_detection_tracked/* bindRepository */.Ec)(git, prefix).readLines(['hash-object', '--stdin-paths'], { input });
        for (const file of repositoryFiles.filter(({ id }, index) => id === ids[index]))
            equal.add(file);
    }
    return equal;
}
/** Honours `core.fileMode` and `core.symlinks`, for file systems without execute bits or symlinks. */
async function createModeComparator(git) {
    const isDisabled = async (key) => (await git.tryReadText(['config', '--bool', key])) === 'false';
    const [noExecuteBit, noLinks] = await Promise.all([isDisabled('core.fileMode'), isDisabled('core.symlinks')]);
    return (committed, actual) => committed === actual || ((0,change_detection_tracked/* isRegularFileMode */.EU)(actual) && ((0,change_detection_tracked/* isRegularFileMode */.EU)(committed) ? noExecuteBit : noLinks));
}
/** Lists the files of `snapshot` whose content or mode differs from the commit. */
async function listDirtyPaths(git, tracked, snapshot) {
    const candidates = snapshot.filter((state) => !(0,change_detection_snapshot/* isAsCommitted */.Ht)(git.cwd, state));
    if (candidates.length === 0)
        return [];
    const isSameMode = await createModeComparator((0,change_detection_tracked/* bindRepository */.Ec)(git));
    const filterable = candidates.filter(({ file, id, stat }) => id !== file.id && (0,change_detection_tracked/* isRegularFileMode */.EU)(stat.mode));
    const equal = await findEqualAfterFilters(git, tracked, filterable.map(({ file }) => file));
    const dirty = candidates.filter(({ file, id, stat }) => !isSameMode(file.mode, stat.mode) || (id !== file.id && !equal.has(file)));
    return dirty.map(({ file }) => file.path);
}
/** Lists the files that a sparse checkout excludes. */
async function listSparseExcludedPaths(git) {
    const repository = (0,change_detection_tracked/* bindRepository */.Ec)(git);
    if ((await repository.tryReadText(['config', '--bool', 'core.sparseCheckout'])) !== 'true')
        return new Set();
    const records = await repository.readRecords(['ls-files', '-t', '-z']);
    return new Set(records.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)));
}
/** Lists the files that are in the index but not in HEAD. */
function listStagedAdditions(git) {
    return (0,change_detection_tracked/* bindRepository */.Ec)(git).readRecords([
        'diff-index',
        '--cached',
        '-z',
        '--name-only',
        '--diff-filter=A',
        'HEAD',
        '--',
    ]);
}

// EXTERNAL MODULE: ./build/model/truncated-list.js
var truncated_list = __webpack_require__(6297);
;// CONCATENATED MODULE: ./build/workspace/change-detection/head.js

const READ_REFLOG = ['log', '--walk-reflogs', '--no-show-signature', '--max-count=1000', '--date=raw'];
/** Reads the commit of HEAD, and its reflog. */
async function readHead(git) {
    const [commit, reflog] = await Promise.all([
        git.readText(['rev-parse', '--verify', 'HEAD']),
        git.readLines([...READ_REFLOG, '--format=%H %gd %gs', 'HEAD', '--']),
    ]);
    return { commit, reflog };
}
/** Lists the other commits that HEAD pointed to between two states, and whether the earlier reflog was erased. */
function compareReflogs(before, after) {
    const [newest] = before.reflog;
    // Entries from the same second can be identical, so count the earlier ones from the oldest end.
    const duplicateCount = before.reflog.filter((entry) => entry === newest).length;
    const boundaryIndex = after.reflog.flatMap((entry, index) => (entry === newest ? [index] : [])).at(-duplicateCount);
    const commits = after.reflog.slice(0, boundaryIndex).map((entry) => entry.slice(0, entry.indexOf(' ')));
    const visited = [...new Set(commits)].filter((commit) => commit !== before.commit);
    return { visited: visited.slice(0, truncated_list/* MAX_LIST_LENGTH */.x$), erased: newest !== undefined && boundaryIndex === undefined };
}

// EXTERNAL MODULE: ./build/workspace/change-detection/status.js
var change_detection_status = __webpack_require__(5307);
;// CONCATENATED MODULE: ./build/workspace/change-detection/change-detector.js








/** Compares snapshots of a checkout taken before `setup`, after it, and after the command. */
class TreeChangeDetector {
    git;
    tempDirectory;
    head;
    tracked;
    snapshot;
    mismatchedSubmodules;
    #changedBySetup = [];
    #createdBySetup = new Set();
    #initialUntracked = [];
    #headAtCommand;
    #files;
    constructor(git, tempDirectory, head, tracked, snapshot, mismatchedSubmodules) {
        this.git = git;
        this.tempDirectory = tempDirectory;
        this.head = head;
        this.tracked = tracked;
        this.snapshot = snapshot;
        this.mismatchedSubmodules = mismatchedSubmodules;
        this.#headAtCommand = head.commit;
    }
    static async start(git, tempDirectory, isExistingWorkspace = false) {
        const [tracked, head] = await Promise.all([(0,change_detection_tracked/* listTracked */.z7)(git, 'HEAD'), readHead((0,change_detection_tracked/* bindRepository */.Ec)(git))]);
        const [untracked, mismatchedSubmodules, snapshot] = await Promise.all([
            isExistingWorkspace ? (0,change_detection_tracked/* listUntracked */.c7)(git, tracked, tempDirectory) : [],
            (0,change_detection_tracked/* listMismatchedSubmodules */.h$)(git, tracked),
            (0,change_detection_snapshot/* takeSnapshot */.W9)(git, tracked.files),
        ]);
        const detector = new TreeChangeDetector(git, tempDirectory, head, tracked, snapshot, mismatchedSubmodules);
        detector.#initialUntracked = untracked;
        return detector;
    }
    /** Starts on an existing workspace. Its untracked files are reported even if the command removes them. */
    static async startInPlace(git, tempDirectory) {
        const [detector, staged] = await Promise.all([
            TreeChangeDetector.start(git, tempDirectory, true),
            listStagedAdditions(git),
        ]);
        const { tracked } = detector;
        const missing = detector.#listMissingPaths();
        const sparse = missing.length > 0 ? await listSparseExcludedPaths(git) : new Set();
        const sparseExcluded = new Set(missing.filter((path) => sparse.has(path)));
        const dirty = (await listDirtyPaths(git, tracked, detector.snapshot)).filter((path) => !sparseExcluded.has(path));
        return {
            changeDetector: detector,
            dirty: (0,change_detection_tracked/* truncatePathList */._E)([...dirty, ...detector.mismatchedSubmodules, ...staged]),
            sparseExcluded: (0,change_detection_tracked/* truncatePathList */._E)([...sparseExcluded]),
        };
    }
    get commit() {
        return this.head.commit;
    }
    get files() {
        return (this.#files ??= new file_list/* FileList */.$(this.git.cwd, this.tracked.files.map(({ path }) => path)));
    }
    listMissingFiles() {
        return (0,change_detection_tracked/* truncatePathList */._E)(this.#listMissingPaths());
    }
    async trackSetup(runSetup) {
        const before = new Set(this.#initialUntracked);
        const result = await runSetup();
        const { changed, untracked, head } = await this.#detectChanges();
        this.#changedBySetup = changed;
        this.#createdBySetup = new Set(untracked.filter((path) => !before.has(path)));
        this.#headAtCommand = head.commit;
        return result;
    }
    async finish(isOutputFile) {
        const { changed, touched, untracked: unfiltered, head } = await this.#detectChanges();
        const isProjectFile = (path) => !isOutputFile((0,change_detection_tracked/* toDisplayPath */.L5)(path));
        const untracked = unfiltered.filter(isProjectFile);
        const allUntracked = [...new Set([...untracked, ...this.#initialUntracked.filter(isProjectFile)])];
        const allChanged = [...new Set([...this.#changedBySetup, ...changed])];
        const { visited, erased } = compareReflogs(this.head, head);
        return {
            head: this.#headAtCommand,
            head_after: head.commit,
            heads_visited: visited,
            reflog_erased: erased,
            ...((0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.git.cwd, '.git/shallow')) && { shallow: true }),
            status_porcelain: (0,change_detection_status/* formatStatus */.me)(allChanged, untracked, this.#listMissingPaths()),
            ...(allChanged.length > 0 ? await (0,change_detection_status/* diffWorkTree */.tX)(this.git, this.commit, this.tempDirectory) : change_detection_status/* NO_DIFF */.mq),
            changed_by_setup: (0,change_detection_tracked/* truncatePathList */._E)(this.#changedBySetup),
            changed: (0,change_detection_tracked/* truncatePathList */._E)(changed),
            touched: (0,change_detection_tracked/* truncatePathList */._E)(touched),
            untracked: (0,change_detection_tracked/* truncatePathList */._E)(allUntracked.filter((path) => !this.#createdBySetup.has(path))),
        };
    }
    #listMissingPaths() {
        return this.snapshot.filter(({ stat }) => stat.mode === change_detection_snapshot/* MISSING */.lV).map(({ file }) => file.path);
    }
    async #detectChanges() {
        const { git } = this;
        const dirtySubmoduleFiles = await this.#addNewSubmodules();
        const [untracked, head, mismatchedSubmodules, { changed, touched }] = await Promise.all([
            (0,change_detection_tracked/* listUntracked */.c7)(git, this.tracked, this.tempDirectory),
            readHead((0,change_detection_tracked/* bindRepository */.Ec)(git)),
            (0,change_detection_tracked/* listMismatchedSubmodules */.h$)(git, this.tracked),
            (0,change_detection_snapshot/* refreshSnapshot */.YD)(git, this.snapshot),
        ]);
        const moved = mismatchedSubmodules.filter((path) => !this.mismatchedSubmodules.includes(path));
        this.mismatchedSubmodules = mismatchedSubmodules;
        return { changed: [...changed, ...dirtySubmoduleFiles, ...moved], touched, untracked, head };
    }
    /** Adds the submodules checked out since the last snapshot, and returns their dirty files. */
    async #addNewSubmodules() {
        const { git, tracked: before } = this;
        if (before.submodules.length === 0)
            return [];
        const after = await (0,change_detection_tracked/* listTracked */.z7)(git, this.commit);
        const known = new Set(before.files.map(({ path }) => path));
        const files = after.files.filter(({ path }) => !known.has(path));
        const snapshot = await (0,change_detection_snapshot/* takeSnapshot */.W9)(git, files);
        // Keep the files of a removed submodule, so that they are reported as missing.
        this.tracked = { ...after, files: [...before.files, ...files] };
        this.#files = undefined;
        this.snapshot = this.snapshot.concat(snapshot);
        return listDirtyPaths(git, this.tracked, snapshot);
    }
}


/***/ }),

/***/ 5307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   me: () => (/* binding */ formatStatus),
/* harmony export */   mq: () => (/* binding */ NO_DIFF),
/* harmony export */   tX: () => (/* binding */ diffWorkTree)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _receipt_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8355);
/* harmony import */ var _tracked_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2135);




const MAX_LINES = 200;
/** Formats up to `MAX_LINES` paths like `git status --porcelain`. `missing` is the deleted subset of `changed`. */
function formatStatus(changed, untracked, missing) {
    const deleted = new Set(missing);
    const lines = [
        ...changed.toSorted().map((path) => ` ${deleted.has(path) ? 'D' : 'M'} ${(0,_tracked_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteGitPath */ .Cf)(path)}\n`),
        ...untracked.map((path) => `?? ${(0,_tracked_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteGitPath */ .Cf)(path)}\n`),
    ];
    const rest = lines.length > MAX_LINES ? `... ${lines.length - MAX_LINES} more\n` : '';
    return lines.slice(0, MAX_LINES).join('') + rest;
}
const NO_DIFF = { diff_stat: '', diff_sha256: (0,_receipt_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSha256 */ .jH)('') };
/** Diffs the work tree against `sha` with a temporary index, so that assume-unchanged flags cannot hide an edit. */
async function diffWorkTree(baseGit, sha, tempDirectory) {
    const git = (0,_tracked_js__WEBPACK_IMPORTED_MODULE_3__/* .bindRepository */ .Ec)(baseGit)
        .with({ env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDirectory, 'diff-index') } })
        .withConfig([
        ['core.fileMode', String(process.platform !== 'win32')],
        ['core.ignoreStat', 'false'],
        ['core.sparseCheckout', 'false'],
    ]);
    await git.run(['read-tree', sha]);
    await git.tryRun(['update-index', '-q', '--refresh'], { isLongRunning: true });
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    await git.run(['diff-files', '--patch', '--binary'], { isLongRunning: true, onOutput: (chunk) => hash.update(chunk) });
    const stat = await git.readText(['diff-files', '--stat=100', `--stat-count=${MAX_LINES}`], { isLongRunning: true });
    return { diff_stat: stat, diff_sha256: hash.digest('hex') };
}


/***/ }),

/***/ 4202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ listForeignCommandPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _installed_command_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1343);
/* harmony import */ var _installed_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7407);
/* harmony import */ var _installed_python_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(589);
/* harmony import */ var _installed_python_installs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1870);





/** A word, or one entry of a search path, and the `cd` that may precede it. */
const PATH_WORD = /(\bcd\s+)?(?:"([./][^"\n:]*)"|'([./][^'\n:]*)'|([^\s"'`:;=|&()<>]+))/g;
function listNamedPaths({ command, scripts, directory, env }) {
    const parseWords = (text) => [...(0,_installed_command_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .expandVariables */ .i7)(text, { ...env, PWD: directory }).matchAll(PATH_WORD)].map(([, cd, double, single, bare]) => ({
        name: double ?? single ?? bare ?? '',
        isCdTarget: cd !== undefined,
    }));
    const paths = new Map();
    let currentDirectory = directory;
    for (const { name, isCdTarget } of parseWords(command)) {
        paths.set(name, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(currentDirectory, name));
        if (isCdTarget)
            currentDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(currentDirectory, name);
    }
    for (const { name } of parseWords(scripts))
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(name))
            paths.set(name, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(name));
    return paths;
}
/** Lists the paths in a command that name another work tree's project code, or an environment that imports it. */
function listForeignCommandPaths(options) {
    const { relocation, isProjectPath } = options;
    if (relocation.mappings.every(([from, to]) => from === to))
        return [];
    return [...listNamedPaths(options)].flatMap(([name, path]) => {
        const relocated = relocation.relocateRealPath(path);
        if (relocated !== null && isProjectPath((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(relocation.checkoutRoot, relocated)))
            return [{ name, path: (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc)(path), canRedirect: false }];
        const [install] = (0,_installed_python_installs_js__WEBPACK_IMPORTED_MODULE_4__/* .findInstalls */ .Od)((0,_installed_python_installs_js__WEBPACK_IMPORTED_MODULE_4__/* .listSiteDirectories */ .Nu)((0,_installed_python_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .toEnvironmentPrefix */ .r)(path)).map(_installed_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc), relocation);
        const canRedirect = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(name) || relocation.isPrivate(path);
        return install ? [{ name, path: install.project[0], canRedirect }] : [];
    });
}


/***/ }),

/***/ 4839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ FileList)
/* harmony export */ });
/* harmony import */ var _model_lockfiles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1860);
/* harmony import */ var _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6297);
/* harmony import */ var _change_detection_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9009);
/* harmony import */ var _change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2135);




/** The files that a checkout starts with. */
class FileList {
    root;
    rawPaths;
    #byName;
    constructor(root, rawPaths) {
        this.root = root;
        this.rawPaths = rawPaths;
        this.#byName = Map.groupBy(rawPaths, (path) => path.slice(path.lastIndexOf('/') + 1));
    }
    listPaths() {
        return this.rawPaths.map(_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_2__/* .toDisplayPath */ .L5);
    }
    /** Whether any directory has a file with one of these base names. */
    hasFile = (names) => names.some((name) => this.#byName.has(name));
    hashLockfiles() {
        const lockfiles = _model_lockfiles_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCKFILES */ .J.flatMap((name) => this.#byName.get(name) ?? [])
            .toSorted()
            .filter((path) => (0,_change_detection_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .statFile */ .T1)(this.root, path).mode === '100644');
        return Object.fromEntries(lockfiles.slice(0, _model_truncated_list_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LIST_LENGTH */ .x$).map((path) => [(0,_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_2__/* .toDisplayPath */ .L5)(path), (0,_change_detection_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .hashFile */ .DC)((0,_change_detection_tracked_js__WEBPACK_IMPORTED_MODULE_2__/* .toDiskPath */ .el)(this.root, path))]));
    }
}


/***/ }),

/***/ 1306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findForeignSource),
/* harmony export */   r: () => (/* binding */ formatForeignSource)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7975);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4722);
/* harmony import */ var _command_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4202);
/* harmony import */ var _installed_command_scripts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1343);
/* harmony import */ var _installed_node_modules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4711);
/* harmony import */ var _installed_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7407);
/* harmony import */ var _installed_python_installs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1870);
/* harmony import */ var _installed_relocation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2161);











const SEARCH_PATH_VARIABLES = ['PATH', 'PYTHONPATH', 'NODE_PATH', 'RUBYLIB', 'PERL5LIB', 'CLASSPATH'];
const PRINT_SITES = 'import site; print(site.getusersitepackages(), *site.getsitepackages(), sep="\\n")';
/** Lists `root` and the directories that contain a file named one of `manifestNames`. */
function listProjectDirectories({ root, paths }, ...manifestNames) {
    const manifests = paths.filter((path) => manifestNames.includes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)));
    return [...new Set([root, ...manifests.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)))])];
}
function findNodePackage(context) {
    const { root, env, paths, relocation } = context;
    if (!paths.some((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === 'package.json'))
        return undefined;
    const ownPackages = listProjectDirectories(context, 'package.json').flatMap((directory) => (0,_installed_node_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .listPackages */ .Ad)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'node_modules')));
    const fallbackDirectories = [
        ...(0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .listAncestors */ .vl)(root).map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'node_modules')),
        ...(env['NODE_PATH']?.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ?? []).filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute),
    ];
    const inheritedPackages = fallbackDirectories
        .flatMap((directory) => (0,_installed_node_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .listPackages */ .Ad)(directory))
        .filter(({ name, isLink }) => isLink && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, 'node_modules', name)));
    return [...ownPackages, ...inheritedPackages]
        .filter(({ isLink }) => isLink)
        .map(({ name, path }) => ({ name, path: (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc)(path) }))
        .find(({ path }) => !path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).includes('node_modules') && relocation.relocatePath(path) !== null);
}
/** Finds another work tree's installed copy of a project directory, as for a `file:` dependency. */
function findNodePackageCopy(context) {
    const { root, relocation } = context;
    const projects = listProjectDirectories(context, 'package.json');
    const nodeModules = [...projects, ...(0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .listAncestors */ .vl)(root)]
        .map((directory) => (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'node_modules')))
        .filter((directory) => relocation.isInWorkTree(directory));
    if (nodeModules.length === 0)
        return undefined;
    const isShadowed = (name) => projects.some((directory) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'node_modules', name);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && relocation.isPrivate((0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc)(path));
    });
    return [
        ...(0,_installed_node_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .findProjectCopies */ .g4)(nodeModules, root, projects.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path))).keys(),
    ]
        .map((path) => ({ name: path.split(`node_modules${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`).at(-1) ?? path, path }))
        .find(({ name }) => !isShadowed(name));
}
function findCommandPath(context, commands, workingDirectory) {
    const { root, env, paths, relocation } = context;
    const directories = [...new Set(paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)))].map((path) => ({
        path,
        entries: (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .tryReadDirectory */ .rH)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)),
    }));
    const isProjectPath = (path) => path === '' || paths.some((file) => (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file), path));
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, workingDirectory);
    return commands.flatMap((command) => {
        const scripts = (0,_installed_command_scripts_js__WEBPACK_IMPORTED_MODULE_5__/* .readCommandScripts */ .Cv)(command, root, directories);
        return (0,_command_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .listForeignCommandPaths */ .M)({ command, scripts, directory, env, relocation, isProjectPath });
    })[0];
}
/** Composer's autoloader finds the sources relative to the real path of `vendor`. */
function findComposerAutoloader(context) {
    return listProjectDirectories(context, 'composer.json')
        .filter((directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'vendor/composer/autoload_real.php')))
        .map((directory) => ({ name: 'vendor/autoload.php', path: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'vendor'))) }))
        .find(({ path }) => context.relocation.relocatePath(path) !== null);
}
function findSearchPathEntry({ root, env, paths, relocation }) {
    const hasProjectFiles = (directory) => directory !== null && (directory === root || paths.some((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path).startsWith(directory + node_path__WEBPACK_IMPORTED_MODULE_2__.sep)));
    return SEARCH_PATH_VARIABLES.flatMap((name) => (env[name]?.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ?? []).map((path) => ({ name, path })))
        .filter(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(path))
        .find(({ path }) => hasProjectFiles(relocation.relocateRealPath(path)));
}
async function findPythonInstall(context) {
    const { root, env, paths, relocation } = context;
    if (!paths.some((path) => path.endsWith('.py')))
        return undefined;
    // Only the interpreter knows its directories if it is started through a shim, as with pyenv.
    const interpreterSites = await Promise.all(['python3', 'python'].map((program) => (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, ['-I', '-B', '-c', PRINT_SITES], { env, cwd: root, timeout: 10_000 }).then(({ stdout }) => stdout.trim().split(/\r?\n/), () => [])));
    const venvs = listProjectDirectories(context, 'pyproject.toml', 'setup.py').flatMap((directory) => ['.venv', 'venv'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, name)));
    const prefixes = [env['VIRTUAL_ENV'], env['UV_PROJECT_ENVIRONMENT'], ...venvs].filter((path) => path !== undefined);
    const sites = new Set([...interpreterSites.flat(), ...prefixes.flatMap(_installed_python_installs_js__WEBPACK_IMPORTED_MODULE_8__/* .listSiteDirectories */ .Nu)].map(_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc));
    const [install] = (0,_installed_python_installs_js__WEBPACK_IMPORTED_MODULE_8__/* .findInstalls */ .Od)([...sites], relocation);
    return install && { name: install.name, path: install.project[0] };
}
/** Finds project code that a command in the work tree at `root` would load from another work tree. */
async function findForeignSource(root, files, env, commands = [], workingDirectory = '.') {
    const realRoot = (0,_installed_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRealPath */ .Sc)(root);
    const relocation = _installed_relocation_js__WEBPACK_IMPORTED_MODULE_9__/* .Relocation */ .b2.create(realRoot, realRoot, realRoot);
    if (relocation.mappings.every(([from, to]) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(from, to) === ''))
        return undefined;
    const context = { root: realRoot, env, paths: files.listPaths(), relocation };
    return (findNodePackage(context) ??
        findNodePackageCopy(context) ??
        findCommandPath(context, commands, workingDirectory) ??
        findComposerAutoloader(context) ??
        findSearchPathEntry(context) ??
        (await findPythonInstall(context)));
}
const formatForeignSource = ({ name, path }) => `${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_10__/* .quoteText */ .ol)(name)} resolves to ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_10__/* .quoteText */ .ol)(path)}, in another work tree`;


/***/ }),

/***/ 4711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ listPackages),
/* harmony export */   f6: () => (/* binding */ mirrorNodeModules),
/* harmony export */   g4: () => (/* binding */ findProjectCopies)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7407);




/** Where pnpm, Yarn, Bun and Deno store the packages that the symlinks in `node_modules` point to. */
const STORES = ['.pnpm', '.store', '.bun', '.deno'];
/** Any other hidden directory in `node_modules` is treated as a cache. */
const NOT_CACHES = [...STORES, '.bin', '.prisma'];
const Ranges = valibot__WEBPACK_IMPORTED_MODULE_3__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), {});
const Manifest = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: valibot__WEBPACK_IMPORTED_MODULE_3__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), ''),
    dependencies: Ranges,
    devDependencies: Ranges,
});
function readManifest(directory) {
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(Manifest, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadJson */ .AX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'package.json')));
    return parsed.success ? parsed.output : valibot__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qgA(Manifest, {});
}
/** Lists the packages in a `node_modules` directory and its store, excluding those nested in other packages. */
function listPackages(directory, scope = '') {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadDirectory */ .rH)(directory).flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name);
        if (STORES.includes(entry.name)) {
            const slots = ['', ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadDirectory */ .rH)(path).map(({ name }) => name)];
            return slots.flatMap((slot) => listPackages((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, slot, 'node_modules')));
        }
        if (entry.name.startsWith('.') || entry.isFile())
            return [];
        if (entry.name.startsWith('@') && entry.isDirectory())
            return listPackages(path, `${entry.name}/`);
        return [{ name: scope + entry.name, path, isLink: entry.isSymbolicLink() }];
    });
}
/** Maps each installed copy of a project directory, as for a `file:` dependency, to that directory in the checkout. */
function findProjectCopies(nodeModules, checkoutRoot, projects) {
    const sources = new Map();
    const injectable = new Map();
    for (const path of projects) {
        const { name, dependencies, devDependencies } = readManifest((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkoutRoot, path));
        injectable.set(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkoutRoot, path));
        for (const [dependencyName, range] of Object.entries({ ...dependencies, ...devDependencies })) {
            const source = projects.find((other) => range.startsWith('file:') && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(other, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, range.slice(5))));
            if (source !== undefined)
                sources.set(dependencyName, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkoutRoot, source));
        }
    }
    const packages = nodeModules.flatMap((directory) => listPackages(directory));
    return new Map(packages.flatMap(({ name, path, isLink }) => {
        const source = sources.get(name) ?? (/\bfile\+/.test(path) ? injectable.get(name) : undefined);
        return source === undefined || isLink ? [] : [[path, source]];
    }));
}
/** Mirrors all `node_modules` directories together, since their packages reference each other. */
function mirrorNodeModules(mappings, relocation, directories, copier) {
    const projects = directories.filter(({ entries }) => entries.some(({ name }) => name === 'package.json'));
    const copies = findProjectCopies(mappings.map(([source]) => source), relocation.checkoutRoot, projects.map(({ path }) => path));
    const selectAction = (directory) => {
        // Skip a project copy's files, which come from the checkout below, but mirror its `node_modules`.
        if (copies.has(directory))
            return (name) => (name === 'node_modules' ? 'copy' : 'skip');
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory) === '.bin')
            return 'rewrite';
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory) !== 'node_modules')
            return 'copy';
        return (name, stats) => {
            if (!name.startsWith('.'))
                return 'copy';
            if (!stats.isFile())
                return NOT_CACHES.includes(name) ? 'copy' : 'skip';
            return /cache|tsbuildinfo/.test(name) ? 'skip' : 'rewrite';
        };
    };
    for (const [source, target] of mappings)
        copier.copyDirectory(source, target, relocation, selectAction);
    const filter = (path) => !['node_modules', '.git'].includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    for (const [path, source] of copies) {
        const target = relocation.relocatePath(path);
        if (target !== null)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, target, { recursive: true, verbatimSymlinks: true, filter });
    }
}


/***/ })

};
