export const id = 2853;
export const ids = [2853];
export const modules = {

/***/ 3903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ MAX_CLAIM_BYTES),
/* harmony export */   Xi: () => (/* binding */ MAX_CLAIMS_TO_RUN),
/* harmony export */   zY: () => (/* binding */ checkComplexityLimits)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4478);

const MAX_CLAIM_BYTES = 1024 * 1024;
const MAX_CLAIMS_TO_RUN = 50;
/** Parse time depends on the number of lines and list markers, not only on size. */
const MAX_LINES = 20_000;
const MAX_NESTING = 40;
/** Indentation nests a list too. */
const MAX_INDENT = 4 * MAX_NESTING;
const MAX_BACKTICK_LENGTHS = 16;
const [LARGE_TEXT, MAX_BACKTICK_LENGTHS_IF_LARGE] = [256 * 1024, 4];
const MAX_BACKTICK_RUNS = 40_000;
const THEMATIC_BREAK = /^(?:[\s*]*|[\s-]*)$/;
/** Throws a `UsageError` that names `origin` if `text` has enough lines, nesting or backticks to stall a parser. */
function checkComplexityLimits(text, origin) {
    const lines = text.trimEnd().split('\n', MAX_LINES + 1);
    const prefixes = lines.map((line) => /^(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?:[ \t]|$))){1,99}/.exec(line)?.[0] ?? '');
    const depths = prefixes.map((prefix) => prefix.match(/[>*+.)-]/g)?.length ?? 0);
    const deepLineIndex = prefixes.findIndex((prefix, index) => prefix.replaceAll('\t', '    ').length > MAX_INDENT ||
        ((depths[index] ?? 0) > MAX_NESTING && !THEMATIC_BREAK.test(lines[index] ?? '')));
    if (deepLineIndex >= 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${origin}, line ${deepLineIndex + 1}: it is nested over ${MAX_NESTING} levels deep. Flatten it.`);
    const runs = text.match(/`+/g) ?? [];
    if (runs.length > MAX_BACKTICK_RUNS) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${origin} is over the limit of ${MAX_BACKTICK_RUNS} backtick runs. Keep only the claim.`);
    }
    // Each length of backtick run costs the parser a search for its match.
    const lengths = text.length > LARGE_TEXT ? MAX_BACKTICK_LENGTHS_IF_LARGE : MAX_BACKTICK_LENGTHS;
    if (new Set(runs).size > lengths) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${origin} has backtick runs of over ${lengths} different lengths. Keep only the claim.`);
    }
    if (depths.reduce((sum, depth) => sum + Math.max(1, depth), 0) > MAX_LINES) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${origin} is over the limit of ${MAX_LINES} lines. Split it, or keep only the claim.`);
    }
}


/***/ }),

/***/ 5164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readClaimFile)
/* harmony export */ });
/* harmony import */ var _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5777);
/* harmony import */ var _claim_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3903);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4478);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3506);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4722);





/** Throws as soon as `MAX_CLAIM_BYTES` is exceeded, so that an endless stream is rejected too. */
async function readStandardInput() {
    const chunks = [];
    let size = 0;
    for await (const chunk of process.stdin) {
        chunks.push(chunk);
        size += chunk.length;
        if (size > _claim_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CLAIM_BYTES */ .AS) {
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Standard input is over the limit of ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z3)(_claim_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CLAIM_BYTES */ .AS)}. Send only the claim.`);
        }
    }
    return Buffer.concat(chunks);
}
/** Reads the claim file at `path`, or standard input if `path` is `-`. */
async function readClaimFile(path) {
    const origin = path === '-' ? 'stdin' : path;
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(path === '-' ? await readStandardInput() : (0,_workspace_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readUserBytes */ .p2)(path, 'claim file', _claim_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CLAIM_BYTES */ .AS));
    return { text, origin, fileName: path };
}


/***/ }),

/***/ 2853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (/* binding */ runRunCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _replay_output_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8331);
/* harmony import */ var _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5777);
/* harmony import */ var _git_local_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4264);
/* harmony import */ var _git_remote_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2990);
/* harmony import */ var _replay_replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(268);
/* harmony import */ var _replay_session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7262);
/* harmony import */ var _workspace_uncommitted_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(973);
/* harmony import */ var _claim_contexts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4335);
/* harmony import */ var _receipt_verify_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4986);
/* harmony import */ var _reporters_rerun_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7831);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(4478);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(4722);
/* harmony import */ var _replay_options_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5120);
/* harmony import */ var _claim_file_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5164);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3405);
/* harmony import */ var _receipt_file_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(7264);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(4042);



















function resolveRepositoryAddress(args) {
    const address = args.getText('repo') ?? '.';
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(address) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(address).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(address);
    if (!(0,_git_remote_source_js__WEBPACK_IMPORTED_MODULE_5__/* .isRemoteAddress */ .jV)(address))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`--repo must be a directory or a URL, but there is no directory ${address}.`);
    if (args.getFlag('in-place'))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb('--in-place needs a directory as --repo, not a URL. Drop one of them.');
    return address;
}
function readClaimFieldsFromEnv(env) {
    return { sha: env['CLAIMED_SHA'], command: env['CLAIMED_CMD'], claimant: env['CLAIMANT'], owner: env['REPLAY_OWNER'] };
}
/** Lists uncommitted files if `HEAD` was replayed in a fresh checkout, since the verdict does not cover them. */
async function listUntestedFiles(runtime, address, results) {
    const fresh = results.filter(({ receipt }) => receipt.run && receipt.checkout.mode === 'fresh');
    if (!fresh[0] || (0,_git_remote_source_js__WEBPACK_IMPORTED_MODULE_5__/* .isRemoteAddress */ .jV)(address))
        return [];
    const git = new _replay_session_js__WEBPACK_IMPORTED_MODULE_7__/* .Session */ .N(runtime, { address }).createCheckoutGit(address);
    const { head, paths } = await (0,_workspace_uncommitted_js__WEBPACK_IMPORTED_MODULE_8__/* .listUncommittedFiles */ .DE)(git);
    if (paths.length === 0 || !fresh.some(({ receipt }) => receipt.claim.sha === head))
        return [];
    const isOutputFile = (0,_replay_output_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .createOutputFileMatcher */ .GC)(fresh[0].outputDirectory, await (0,_git_local_source_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTreeRoot */ .j)(git));
    return paths.filter((path) => !isOutputFile(path));
}
/** Uses the claim and options in `receipt` as defaults for `args`, except `--trials` and `--probe-budget`. */
function applyReceiptDefaults(receipt, args) {
    if (receipt.rehearsal)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb(`That receipt cannot be replayed. ${_receipt_verify_js__WEBPACK_IMPORTED_MODULE_10__/* .LOCAL_RUN_MESSAGE */ .A}`);
    const stored = (0,_reporters_rerun_js__WEBPACK_IMPORTED_MODULE_11__/* .listRerunFlags */ .q)(receipt).filter(([name, value]) => value && name !== 'trials' && name !== 'probe-budget');
    const list = (name) => args.getFlag(name) ? args.getList(name) : stored.flatMap(([flag, value]) => (flag === name ? [String(value)] : []));
    return {
        ...args,
        getList: list,
        getText: (name) => list(name)[0],
        getFlag: (name) => args.getFlag(name) || list(name).length > 0,
    };
}
/** Replays the claims in the flags, a claim file or a receipt, and returns the exit code of the worst verdict. */
async function runRunCommand(commandLine) {
    const [path] = commandLine.operands;
    const file = path === undefined ? null : await (0,_claim_file_js__WEBPACK_IMPORTED_MODULE_13__/* .readClaimFile */ .R)((0,_receipt_file_js__WEBPACK_IMPORTED_MODULE_15__/* .resolveReceiptPath */ .Yi)(path));
    const receipt = file && (0,_receipt_file_js__WEBPACK_IMPORTED_MODULE_15__/* .parseOptionalReceipt */ .Y3)(file.text, file.origin);
    const args = receipt ? applyReceiptDefaults(receipt, commandLine) : commandLine;
    const address = resolveRepositoryAddress(args);
    const variables = readClaimFieldsFromEnv(process.env);
    const claims = await (0,_claim_contexts_js__WEBPACK_IMPORTED_MODULE_9__/* .createClaimResolver */ .lG)({
        given: (0,_replay_options_js__WEBPACK_IMPORTED_MODULE_12__/* .readClaimFields */ .uf)(args),
        written: receipt ? null : file,
        fallback: () => variables,
        pullRequest: null,
    });
    const runtime = (0,_runtime_js__WEBPACK_IMPORTED_MODULE_14__/* .createCliRuntime */ .L)((0,_results_js__WEBPACK_IMPORTED_MODULE_16__/* .createCliLiveOutput */ .yB)(args));
    const results = await (0,_replay_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .replayClaims */ .l)({
        repository: { address },
        policy: { ...(await (0,_workspace_user_files_js__WEBPACK_IMPORTED_MODULE_3__/* .loadPolicyFile */ .n$)(args.getText('policy'))), overrides: (0,_replay_options_js__WEBPACK_IMPORTED_MODULE_12__/* .readPolicyOverrides */ .AB)(args) },
        claims,
        options: (0,_replay_options_js__WEBPACK_IMPORTED_MODULE_12__/* .readReplayOptions */ .wv)(args, address),
        outputDirectory: args.getText('out'),
    }, runtime);
    const exitCode = (0,_results_js__WEBPACK_IMPORTED_MODULE_16__/* .printResults */ .Sr)(args, (0,_results_js__WEBPACK_IMPORTED_MODULE_16__/* .applyAcceptOption */ .Ic)(args, results));
    // `git status` fails in a bare repository, and this warning is optional.
    const untestedFiles = await listUntestedFiles(runtime, address, results).catch(() => []);
    if (untestedFiles.length > 0)
        (0,_runtime_js__WEBPACK_IMPORTED_MODULE_14__/* .printWarnings */ .VW)(`Only the commit was replayed, without the uncommitted ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatList */ .ki)(untestedFiles)}. To test those too, use \`replay-receipt try\`.`);
    return exitCode;
}


/***/ }),

/***/ 7264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ readSiblingLogs),
/* harmony export */   Qs: () => (/* binding */ readIntactReceipt),
/* harmony export */   Y3: () => (/* binding */ parseOptionalReceipt),
/* harmony export */   Yi: () => (/* binding */ resolveReceiptPath),
/* harmony export */   e9: () => (/* binding */ parseReceiptFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5777);
/* harmony import */ var _receipt_logs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7652);
/* harmony import */ var _receipt_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7144);
/* harmony import */ var _receipt_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5532);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4478);







/** Returns `operand`, or the path of its receipt file if `operand` is a directory. */
function resolveReceiptPath(operand) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(operand) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(operand).isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(operand, _receipt_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .RECEIPT_FILE */ .aH) : operand;
}
/** Parses and verifies the receipt at `operand`. An invalid or oversized one yields a `problem`. */
function parseReceiptFile(operand) {
    try {
        return (0,_receipt_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseReceipt */ .Wy)((0,_workspace_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserText */ .nD)(resolveReceiptPath(operand), 'receipt', _receipt_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_RECEIPT_BYTES */ .cs));
    }
    catch (error) {
        if (error instanceof _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLargeError */ .qB)
            return { problem: error.message };
        throw error;
    }
}
/** Returns the receipt at `operand`. Throws a `UsageError` unless it is intact. */
function readIntactReceipt(operand) {
    const { receipt, problem } = parseReceiptFile(operand);
    if (!receipt)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${operand} is not an intact receipt. ${problem}`);
    return receipt;
}
/** Returns null if `text` is not a receipt. Throws a `UsageError` if it is one, but not intact. */
function parseOptionalReceipt(text, origin) {
    if (!/^\s*\{/.test(text) || !/"schema"\s*:\s*"replay-receipt\//.test(text))
        return null;
    const { receipt, problem } = (0,_receipt_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseReceipt */ .Wy)(text);
    if (!receipt)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${origin} is not an intact receipt. ${problem}`);
    return receipt;
}
/** Reads the log files in the directory of the receipt at `operand`. */
function readSiblingLogs(operand) {
    const readLog = (path) => {
        try {
            return (0,_workspace_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserBytes */ .p2)(path, 'log', _receipt_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_RECEIPT_BYTES */ .cs);
        }
        catch (error) {
            // No stored log is this large, so any placeholder that fails the digest check will do.
            if (error instanceof _workspace_user_files_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLargeError */ .qB)
                return Buffer.from(error.message);
            throw error;
        }
    };
    const paths = _receipt_logs_js__WEBPACK_IMPORTED_MODULE_3__/* .LOG_FILES */ .n3.map((name) => [name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(resolveReceiptPath(operand)), name)]);
    return Object.fromEntries(paths.filter(([, path]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)).map(([name, path]) => [name, readLog(path)]));
}


/***/ }),

/***/ 7144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ validateReceipt),
/* harmony export */   Wy: () => (/* binding */ parseReceipt)
/* harmony export */ });
/* unused harmony export parseReceiptStructure */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7934);
/* harmony import */ var _model_trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3654);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(178);
/* harmony import */ var _rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(437);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4478);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4891);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4722);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8355);
/* harmony import */ var _mapping_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6293);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5532);










function validateStructure(data) {
    const schema = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u)(data) ? data['schema'] : undefined;
    if (!(0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u)(data) || typeof schema !== 'string')
        return { problem: 'It is not a receipt: it has no `schema`.' };
    if (schema !== _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .RECEIPT_SCHEMA */ .RJ) {
        return {
            problem: `Its schema is ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(schema)}, and this version reads ${_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .RECEIPT_SCHEMA */ .RJ}. Upgrade replay-receipt.`,
        };
    }
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_7__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .ReceiptSchema */ .Ci, data, { abortEarly: true });
    if (!parsed.success) {
        const [issue] = parsed.issues;
        return {
            problem: `It violates the schema at ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .getDotPath */ .BuJ(issue) ?? '')}: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)(issue.message, 200)}.`,
        };
    }
    const receipt = parsed.output;
    if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDocumentDigest */ .Vr)(data) !== receipt.digest)
        return { problem: 'Its digest does not match: it was changed after it was made.' };
    if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .MK)((0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .extractOutcome */ .wm)(receipt)) !== receipt.outcome_digest) {
        return { problem: 'Its outcome digest does not match its verdict and facts: it was changed after it was made.' };
    }
    return { receipt };
}
const formatFindingNames = (findings) => findings
    .map(({ rule, level, attention }) => `${rule} (${attention ? 'needs a look' : level})`)
    .toSorted()
    .join(', ') || 'none';
const formatItemIds = ({ review }) => review?.items
    .map(({ id }) => id)
    .toSorted()
    .join();
/** Checks that the facts that no rule reads agree with those that rules read. Returns the problem, or null. */
function findContradiction({ claim, run, setup, fault, tree }) {
    if (run && run.argv.at(-1) !== claim.command)
        return 'The command that it claims is not the one that it ran.';
    if (setup && !(0,_model_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .isSuccessfulExit */ .$k)(setup) && !fault)
        return 'Its set-up failed, but it records no fault.';
    const showsChange = tree && (/^ [MD] /m.test(tree.status_porcelain) || tree.diff_stat !== '');
    const isUnlisted = showsChange && tree.changed.count + tree.changed_by_setup.count === 0;
    return isUnlisted ? 'Its git status shows a change that it does not list.' : null;
}
/** Evaluates the rules again, and returns how the result differs from `receipt`, or null if it does not. */
function findEvaluationMismatch(receipt) {
    const evaluation = (0,_rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateRules */ .F)((0,_mapping_js__WEBPACK_IMPORTED_MODULE_3__/* .extractFacts */ .B2)(receipt), receipt.policy);
    if (evaluation.verdict !== receipt.verdict) {
        return `It says ${receipt.verdict}, but its own facts give ${evaluation.verdict}. ${evaluation.findings[0]?.message ?? ''}`.trim();
    }
    if (formatFindingNames(evaluation.findings) !== formatFindingNames(receipt.findings)) {
        return `Its findings are ${formatFindingNames(receipt.findings)}, but its own facts give ${formatFindingNames(evaluation.findings)}.`;
    }
    if (formatItemIds(evaluation) !== formatItemIds(receipt))
        return 'Its review items are not those that its own facts give.';
    return findContradiction(receipt);
}
/** Validates the schema, digests and verdict of a stored receipt. `verify`, the ledger and the desk all use it. */
function validateReceipt(data) {
    const result = validateStructure(data);
    const problem = result.receipt ? findEvaluationMismatch(result.receipt) : null;
    if (!result.receipt || problem === null)
        return result;
    const { version } = result.receipt.environment;
    if (version.localeCompare(_model_version_js__WEBPACK_IMPORTED_MODULE_8__/* .VERSION */ .x, 'en', { numeric: true }) <= 0)
        return { problem };
    return {
        problem: `${problem} Version ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteText */ .ol)(version)} wrote it: upgrade replay-receipt to check it.`,
        isNewer: true,
    };
}
function parseAndValidate(text, validate) {
    try {
        return validate((0,_util_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text));
    }
    catch (error) {
        return { problem: `It is not readable JSON: ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .getErrorMessage */ .u1)(error), 200)}.` };
    }
}
/** Parses `text` as a receipt, and validates its schema, digests and verdict. */
const parseReceipt = (text) => parseAndValidate(text, validateReceipt);
/** Parses `text` and validates only the schema and digests, for a caller that evaluates the rules itself. */
const parseReceiptStructure = (text) => parseAndValidate(text, validateStructure);


/***/ }),

/***/ 4986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LOCAL_RUN_MESSAGE),
/* harmony export */   P: () => (/* binding */ listVerificationErrors)
/* harmony export */ });
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2642);
/* harmony import */ var _rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(437);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4722);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8355);
/* harmony import */ var _logs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7652);
/* harmony import */ var _mapping_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6293);






const LOCAL_RUN_MESSAGE = 'It is a rehearsal, which proves nothing to anyone else. Commit the work, and claim the commit.';
const PARTIAL_RUN_MESSAGE = 'It ran only the test files related to the change, and not the suite. Replay the claim with `--select all`.';
function checkLogHashes(receipt, logs) {
    return Object.entries((0,_logs_js__WEBPACK_IMPORTED_MODULE_3__/* .getLogHashes */ .tx)((0,_mapping_js__WEBPACK_IMPORTED_MODULE_4__/* .extractFacts */ .B2)(receipt))).flatMap(([name, hash]) => {
        const log = logs[name];
        return log && (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeSha256 */ .jH)(log) !== hash ? [`${name} beside it is not the log that it recorded.`] : [];
    });
}
function checkClaimFields({ claim, owner_confirmed }, { sha, command, ticket, kind, confirmed }) {
    const formatMismatch = (field, expected, actual) => `Expected ${field} ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(expected)}, but it is for ${actual === null ? 'none' : (0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(actual)}.`;
    const normalizeTicket = (id) => id?.trim().replace(/^#/, '');
    const problems = [];
    if (sha !== undefined && !((0,_model_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isPinnedSha */ .Rl)(sha) && claim.sha?.startsWith(sha.toLowerCase()))) {
        problems.push(formatMismatch('commit', sha, claim.sha));
    }
    if (command !== undefined && command.trim() !== claim.command)
        problems.push(formatMismatch('command', command, claim.command));
    if (ticket !== undefined && normalizeTicket(ticket) !== normalizeTicket(claim.ticket))
        problems.push(formatMismatch('ticket', ticket, claim.ticket));
    if (kind === undefined && claim.kind === 'repro') {
        problems.push('It shows that a defect reproduces, not that anything passes. Give `--kind repro` to accept that.');
    }
    const fixAlsoPasses = kind === 'pass' && claim.kind === 'fix';
    if (kind !== undefined && kind !== claim.kind && !fixAlsoPasses)
        problems.push(formatMismatch('kind', kind, claim.kind));
    if (confirmed && !owner_confirmed)
        problems.push('Its owner has not confirmed it.');
    return problems;
}
function checkVerdict(receipt, policy) {
    // A receipt without `review` could record no acceptance, so `strict` keeps the meaning of release 0.2 for it.
    const applicablePolicy = policy && !receipt.review ? { ...policy, acceptance: undefined } : policy;
    const { verdict, findings } = receipt.verdict === 'cleared' && applicablePolicy ? (0,_rules_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateRules */ .F)((0,_mapping_js__WEBPACK_IMPORTED_MODULE_4__/* .extractFacts */ .B2)(receipt), applicablePolicy) : receipt;
    if (verdict === 'cleared')
        return [];
    const prefix = verdict === receipt.verdict ? `It is intact, but ${verdict}` : `Under the given policy it is ${verdict}`;
    const reasons = findings.filter(({ level }) => level === 'hold').map(({ rule, message }) => `${rule}: ${message}`);
    return [[`${prefix}.`, ...reasons].join(' ')];
}
function checkSetup({ policy: { setup } }, expected) {
    if (!expected?.setup || expected.setup === setup)
        return [];
    return [
        `The given policy sets up with ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(expected.setup)}, but it ran with ${setup === null ? 'no set-up' : (0,_util_format_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteText */ .ol)(setup)}.`,
    ];
}
/** Lists the reasons to reject a valid `receipt`: a local or partial run, altered `logs`, no clearance, or a mismatch with `expected`. */
function listVerificationErrors(receipt, logs, expected) {
    return [
        ...(receipt.rehearsal ? [LOCAL_RUN_MESSAGE] : []),
        ...(receipt.selection ? [PARTIAL_RUN_MESSAGE] : []),
        ...checkLogHashes(receipt, logs),
        ...checkVerdict(receipt, expected.policy),
        ...checkSetup(receipt, expected.policy),
        ...checkClaimFields(receipt, expected),
    ];
}


/***/ }),

/***/ 973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DE: () => (/* binding */ listUncommittedFiles),
  y$: () => (/* binding */ readFullStatus),
  rk: () => (/* binding */ readStatus),
  FS: () => (/* binding */ readWorkTreeState)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/receipt/digest.js
var digest = __webpack_require__(8355);
// EXTERNAL MODULE: ./build/workspace/env-files.js
var env_files = __webpack_require__(971);
// EXTERNAL MODULE: ./build/policy/test-configuration.js
var test_configuration = __webpack_require__(2904);
// EXTERNAL MODULE: ./build/workspace/change-detection/snapshot.js
var snapshot = __webpack_require__(9009);
// EXTERNAL MODULE: ./build/workspace/change-detection/tracked.js
var tracked = __webpack_require__(2135);
// EXTERNAL MODULE: ./build/workspace/installed/paths.js
var paths = __webpack_require__(7407);
;// CONCATENATED MODULE: ./build/workspace/settings-imports.js

const PYTHON_IMPORT = /^[ \t]*(?:from\s+([\w.]+)\s+)?import\s+\(?\s*([\w., *]+)/gm;
const PYTHON_MODULE_STRING = /["']([A-Za-z_][\w.]*)["']/g;
const PYTHON_DYNAMIC_IMPORT = /\b(?:pytest_plugins\b[^\])]*|(?:import_module|__import__)\([^)]*)/g;
const RELATIVE_SPECIFIER = /["'`](?:<rootDir>\/|(?=\.\.?\/))([^"'`\n]+)["'`]|\brequire(?:_relative)?\s+["']([^"'\n]+)/g;
const SCRIPT_SUFFIXES = ['', '.js', '.cjs', '.mjs', '.ts', '.rb', '/index.js', '/index.ts'];
function listPythonModules(text) {
    const imported = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, parent, names = '']) => {
        const members = names.split(',').map((name) => name.trim().replace(/ .*/, ''));
        return parent ? [parent, ...members.map((name) => `${parent.replace(/\.$/, '')}.${name}`)] : members;
    });
    const dynamic = (text.match(PYTHON_DYNAMIC_IMPORT) ?? []).flatMap((call) => [...call.matchAll(PYTHON_MODULE_STRING)].map(([, name = '']) => name));
    return [...imported, ...dynamic];
}
/** Lists the paths that the imports in `text`, the content of the settings file at `path`, may resolve to. */
function listImportCandidates(path, text) {
    const directory = external_node_path_.posix.dirname(path);
    if (!path.endsWith('.py'))
        return [...text.matchAll(RELATIVE_SPECIFIER)]
            .flatMap(([, specifier, feature = '']) => SCRIPT_SUFFIXES.map((suffix) => (specifier ?? feature) + suffix))
            .filter((file) => /\.([cm]?[jt]sx?|rb)$/.test(file))
            .map((file) => external_node_path_.posix.join(directory, file));
    return listPythonModules(text).flatMap((module) => {
        const level = /^\.*/.exec(module)?.[0].length ?? 0;
        const parents = level > 0 ? [external_node_path_.posix.join(directory, '../'.repeat(level - 1))] : [directory, '.'];
        const stems = parents.map((parent) => external_node_path_.posix.join(parent, module.slice(level).replaceAll('.', '/')));
        return stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]);
    });
}

;// CONCATENATED MODULE: ./build/workspace/ignored-settings.js






// Paths here are raw, as from `Git.readRecords`.
/** Hidden directories other than `.config`, and the usual names of dependency and output directories. */
const GENERATED_NAME = /^(\.(?!config$).+|node_modules|vendor|(site|dist)-packages|_?build|dist|out|target|__pycache__|.+\.egg(-info)?)$/;
/** A virtual environment, a conda environment or a nested repository. */
const FOREIGN_MARKERS = ['pyvenv.cfg', 'conda-meta', '.git'];
/** Runners load settings from these directories even if they contain no other file. */
const SETTINGS_DIRECTORY = /(^|\/)(tests?|spec|\.config)(\/|$)/;
/** Backups and compiler output whose names match a settings pattern, such as `jest.config.js.map`. */
const DERIVED_FILE = /(\.(map|bak|orig|rej|old|tmp|log|cache|sw[a-p]|d\.[cm]?ts)|~)$|\.timestamp-/;
const PLACEHOLDER_FILE = /(^|\/)\.(gitignore|(git)?keep)$/;
/** The `.npmrc` settings that change what a script runs. Tokens, registries and memory limits do not. */
const NPM_SCRIPT_SETTING = /^[ \t]*(script-shell\s*=(?!\s*["']?(\S*\/)?(ba|z|da)?sh["']?\s*$)|node-options\s*=.*(?<![\w-])(-r|--(test|require|import|(experimental-)?(loader|config-file)|env-file)[\w-]*)\b)/m;
const GENERATED_MODULE = /version\w*\.py$|_pb2\w*\.py$/;
const GENERATED_HEADER = /^\s*(#|\/[/*]|\*).*(generated|do not edit)/im;
const MAX_SEARCH_DEPTH = 4;
/** Whether `directory` or one of its ancestors holds dependencies or build output. */
function isGeneratedDirectory(root, directory) {
    if (directory === '.')
        return false;
    return (GENERATED_NAME.test(external_node_path_.posix.basename(directory)) ||
        FOREIGN_MARKERS.some((marker) => (0,snapshot/* statFile */.T1)(root, `${directory}/${marker}`).mode !== snapshot/* MISSING */.lV) ||
        isGeneratedDirectory(root, external_node_path_.posix.dirname(directory)));
}
/** Lists the possible settings files in an ignored `directory`. Recurses only inside a `SETTINGS_DIRECTORY`. */
function listCandidates(root, directory, depth = 1) {
    const entries = GENERATED_NAME.test(external_node_path_.posix.basename(directory))
        ? []
        : (0,paths/* tryReadDirectory */.rH)(`${root}/${(0,tracked/* toDisplayPath */.L5)(directory)}`);
    if (entries.some(({ name }) => FOREIGN_MARKERS.includes(name)))
        return [];
    const shouldRecurse = depth < MAX_SEARCH_DEPTH && SETTINGS_DIRECTORY.test(directory);
    return entries.flatMap((entry) => {
        const path = `${directory}/${Buffer.from(entry.name).toString('latin1')}`;
        if (!entry.isDirectory())
            return [path];
        return shouldRecurse ? listCandidates(root, path, depth + 1) : [];
    });
}
const readRegularFile = (root, path) => (0,tracked/* isRegularFileMode */.EU)((0,snapshot/* statFile */.T1)(root, path).mode) ? (0,paths/* tryReadText */.Bw)(`${root}/${(0,tracked/* toDisplayPath */.L5)(path)}`) : '';
/** Lists the `ignored` modules that `settingsFiles` import, directly or through each other, except generated ones. */
function listImportedModules(root, ignored, settingsFiles) {
    const isIgnored = (path) => ignored.some((entry) => (entry.endsWith('/') ? path.startsWith(entry) : path === entry));
    const files = new Set(settingsFiles);
    // Set iteration also visits the modules that the loop adds.
    for (const file of files)
        for (const path of listImportCandidates(file, readRegularFile(root, file)).filter(isIgnored)) {
            if (GENERATED_MODULE.test(path) || isGeneratedDirectory(root, external_node_path_.posix.dirname(path)))
                continue;
            const text = readRegularFile(root, path);
            if (text !== '' && !GENERATED_HEADER.test(text.slice(0, 1024)))
                files.add(path);
        }
    return [...files.difference(new Set(settingsFiles))];
}
function isSettingsFile(root, path) {
    if (external_node_path_.posix.basename(path) === '.npmrc')
        return NPM_SCRIPT_SETTING.test(readRegularFile(root, path));
    if (!/(^|\/)(setup\.cfg|pyproject\.toml)$/.test(path))
        return (0,test_configuration/* isTestConfiguration */.T)(path) && !DERIVED_FILE.test(path);
    return readRegularFile(root, path).includes('pytest');
}
/**
 * Lists the test runner settings among the `ignored` files and directories (which end with `/`), except those inside
 * dependencies or build output. `projectFiles` are the paths that git does not ignore.
 */
function listIgnoredSettings(root, ignored, projectFiles) {
    const hasProjectFiles = (directory) => directory === '.' || projectFiles.some((path) => path.startsWith(`${directory}/`) && !PLACEHOLDER_FILE.test(path));
    const isCompiled = (path) => /\.[cm]?js$/.test(path) && ['ts', 'tsx'].some((extension) => projectFiles.includes(path.replace(/js$/, extension)));
    const settings = ignored
        .flatMap((path) => (path.endsWith('/') ? listCandidates(root, path.slice(0, -1)) : [path]))
        .filter((path) => {
        if (!isSettingsFile(root, path) || isCompiled(path))
            return false;
        const directory = external_node_path_.posix.dirname(path);
        if (hasProjectFiles(directory))
            return true;
        // pytest loads a `conftest.py` from any directory that it searches for tests.
        const isLoaded = external_node_path_.posix.basename(path) === 'conftest.py' || SETTINGS_DIRECTORY.test(directory);
        return isLoaded && !isGeneratedDirectory(root, directory);
    });
    if (ignored.length === 0)
        return settings;
    const importers = [...projectFiles.filter((path) => (0,test_configuration/* isTestConfiguration */.T)(path)), ...settings];
    const modules = listImportedModules(root, ignored, importers);
    // An ignored directory without project files may be build output under any name, unless it belongs to the tests.
    const isHandWritten = (path) => !isCompiled(path) && (hasProjectFiles(external_node_path_.posix.dirname(path)) || SETTINGS_DIRECTORY.test(path));
    return [...settings, ...modules.filter(isHandWritten)];
}

;// CONCATENATED MODULE: ./build/workspace/uncommitted.js







const STATUS_ARGS = ['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'];
/** Overrides git config that would hide files. */
const SHOW_ALL_ARGS = ['--untracked-files=all', '--ignore-submodules=none'];
/** The number of fields before the path, by record type: changed, unmerged, untracked. */
const FIELD_COUNTS = { '1': 8, u: 10, '?': 1 };
function parseStatusRecord(record) {
    const fields = record.split(' ');
    const [kind = '', states = '', submodule = ''] = fields;
    const count = FIELD_COUNTS[kind];
    // Git lists an untracked directory as one entry only if it is a nested repository.
    if (count === undefined || record.endsWith('/'))
        return [];
    const path = fields.slice(count).join(' ');
    if (kind === '?')
        return [{ path, onDisk: 'untracked', isDirtySubmodule: false }];
    const modeOnDisk = fields[kind === 'u' ? 6 : 5];
    const onDisk = states.endsWith('.') ? 'unchanged' : modeOnDisk === '000000' ? 'deleted' : 'modified';
    return [{ path, onDisk, isDirtySubmodule: /^S.(M|.U)/.test(submodule) }];
}
/** Work trees share dependencies through symlinks, which an ignore pattern such as `node_modules/` does not match. */
function isDependencySymlink(root, { path, onDisk }) {
    if (onDisk !== 'untracked' || (0,snapshot/* statFile */.T1)(root, path).mode !== '120000')
        return false;
    const hasMarker = (marker) => (0,external_node_fs_.existsSync)((0,tracked/* toDiskPath */.el)(root, `${path}/${marker}`));
    return external_node_path_.posix.basename(path) === 'node_modules' || ['pyvenv.cfg', 'composer/autoload_real.php'].some(hasMarker);
}
/** Parses `git status` with the extra `flags`: HEAD, the branch, its upstream, and the changed and ignored paths. */
async function readStatus(git, ...flags) {
    const records = await git.readRecords([...STATUS_ARGS, ...SHOW_ALL_ARGS, ...flags], { isLongRunning: true });
    const getBranchHeader = (name, nullValue) => {
        const value = records.find((record) => record.startsWith(`# branch.${name} `))?.split(' ')[2];
        return value && value !== nullValue ? (0,tracked/* toDisplayPath */.L5)(value) : null;
    };
    const { symlinks = [], differences = [] } = Object.groupBy(records.flatMap(parseStatusRecord), (entry) => isDependencySymlink(git.cwd, entry) ? 'symlinks' : 'differences');
    const ignored = records.filter((record) => record.startsWith('! ')).map((record) => record.slice(2));
    return {
        head: getBranchHeader('oid', '(initial)'),
        branch: getBranchHeader('head', '(detached)'),
        upstream: getBranchHeader('upstream'),
        differences,
        ignored: ignored.filter((path) => !path.endsWith('/')),
        ignoredDirectories: [...ignored.filter((path) => path.endsWith('/')), ...symlinks.map(({ path }) => `${path}/`)],
    };
}
/** Like `readStatus`, plus assume-unchanged and skip-worktree files (`hidden`) and ignored test runner settings. */
async function readFullStatus(git) {
    const [status, listing] = await Promise.all([
        readStatus(git, '--ignored=matching'),
        git.readRecords(['ls-files', '-v', '-z']),
    ]);
    const hidden = listing
        .filter((record) => /^[a-zS]/.test(record))
        .map((record) => record.slice(2))
        .filter((path) => (0,tracked/* isRegularFileMode */.EU)((0,snapshot/* statFile */.T1)(git.cwd, path).mode));
    const projectFiles = [...listing.map((record) => record.slice(2)), ...status.differences.map(({ path }) => path)];
    const settings = listIgnoredSettings(git.cwd, [...status.ignored, ...status.ignoredDirectories], projectFiles);
    const extraEntries = [
        ...hidden.map((path) => ({ path, onDisk: 'modified', isDirtySubmodule: false })),
        ...settings.map((path) => ({
            path,
            onDisk: 'untracked',
            isDirtySubmodule: false,
        })),
    ];
    return {
        ...status,
        differences: [...status.differences, ...extraEntries],
        hidden,
        listing,
        ignoredSettings: settings,
    };
}
/** Returns HEAD, and the paths that are staged, modified, or untracked and not ignored. */
async function listUncommittedFiles(git) {
    const { head, differences } = await readStatus(git);
    return { head, paths: [...new Set(differences.map(({ path }) => (0,tracked/* toDisplayPath */.L5)(path)))] };
}
async function fingerprintPath(git, root, path) {
    const { mode } = (0,snapshot/* statFile */.T1)(root, path);
    if ((0,tracked/* isRegularFileMode */.EU)(mode))
        return `${mode} ${(0,snapshot/* hashFile */.DC)((0,tracked/* toDiskPath */.el)(root, path))}`;
    if (mode === '120000')
        return `${mode} ${(0,external_node_fs_.readlinkSync)((0,tracked/* toDiskPath */.el)(root, path), 'hex')}`;
    return (0,external_node_fs_.existsSync)((0,tracked/* toDiskPath */.el)(root, `${path}/.git`))
        ? (await readWorkTreeState(git, (0,external_node_path_.join)(root, (0,tracked/* toDisplayPath */.L5)(path)))).fingerprint
        : mode;
}
/** Returns HEAD and a fingerprint of the work tree at `root`, skipping paths that match `isExcluded`. */
async function readWorkTreeState(git, root, isExcluded) {
    const { head, branch, differences, ignored } = await readFullStatus(git.with({ cwd: root }));
    const files = new Map();
    for (const path of new Set([...differences.map((difference) => difference.path), ...ignored.filter(env_files/* isEnvFile */.qb)].toSorted()))
        if (!isExcluded?.((0,tracked/* toDisplayPath */.L5)(path)))
            files.set((0,tracked/* toDisplayPath */.L5)(path), await fingerprintPath(git, root, path));
    return {
        head,
        branch,
        isClean: differences.length === 0,
        fingerprint: (0,digest/* computeSha256 */.jH)(JSON.stringify([head, ...files])),
    };
}


/***/ })

};
