export const id = 1763;
export const ids = [1763,8639];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 1763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ runHookCommand)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/hook/agents.js
var agents = __webpack_require__(3574);
// EXTERNAL MODULE: ./build/hook/context.js
var hook_context = __webpack_require__(7201);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(4891);
;// CONCATENATED MODULE: ./build/hook/event.js




const COMMAND_TASK_TYPES = ['shell', 'monitor'];
const optionalString = dist/* nullish */.cl6(dist/* string */.YjP());
// One schema for all agents, since Cursor and Copilot also run the hooks in Claude Code's settings.
const PayloadSchema = dist/* object */.Ikc({
    session_id: optionalString,
    sessionId: optionalString,
    conversation_id: optionalString,
    agent_id: optionalString,
    hook_event_name: optionalString,
    cwd: optionalString,
    workspace_roots: dist/* nullish */.cl6(dist/* array */.YOg(dist/* string */.YjP())),
    transcript_path: optionalString,
    permission_mode: optionalString,
    status: optionalString,
    prompt: dist/* optional */.lqM(dist/* unknown */.L5J()),
    timestamp: dist/* optional */.lqM(dist/* unknown */.L5J()),
    background_tasks: dist/* fallback */.NpB(dist/* array */.YOg(dist/* unknown */.L5J()), []),
    last_assistant_message: optionalString,
    prompt_response: optionalString,
});
/** Normalises any agent's payload. Throws a `UsageError` if it has no conversation id. */
function parseHookEvent(payload, agentName, hasTurnStartFlag) {
    const parsed = dist/* safeParse */.xLC(PayloadSchema, payload);
    const fields = parsed.success ? parsed.output : {};
    const sessionId = fields.conversation_id ?? fields.session_id ?? fields.sessionId;
    if (!sessionId)
        throw new errors/* UsageError */.eb("Standard input is not a stop hook's payload, which names its conversation.");
    const eventName = fields.hook_event_name ?? '';
    const isSubagent = eventName.startsWith('Subagent');
    // A subagent's payload lists the tasks of the whole session, and the subagent does not wait for those.
    const tasks = isSubagent ? [] : (fields.background_tasks ?? []);
    return {
        agentName,
        isFromCursor: agentName === 'cursor' || Boolean(fields.conversation_id),
        isTurnStart: hasTurnStartFlag || (0,agents/* isStartEvent */.B)(eventName),
        conversationId: isSubagent ? `${sessionId}/${fields.agent_id}` : sessionId,
        parentId: isSubagent ? sessionId : null,
        directory: fields.cwd ?? fields.workspace_roots?.[0] ?? process.cwd(),
        transcriptPath: fields.transcript_path ?? null,
        wasInterrupted: fields.status === 'aborted' || fields.status === 'error',
        isPlanMode: fields.permission_mode === 'plan',
        isTaskNotification: typeof fields.prompt === 'string' && fields.prompt.startsWith('<task-notification>'),
        backgroundTaskIds: tasks.map((task) => JSON.stringify(((0,json/* isRecord */.u)(task) && task['id']) || task)),
        hasBackgroundAgent: tasks.some((task) => (0,json/* isRecord */.u)(task) && !COMMAND_TASK_TYPES.includes(task['type'] ?? 'shell')),
        hasTimestamp: fields.timestamp !== undefined,
        lastMessage: fields.last_assistant_message ?? fields.prompt_response ?? '',
    };
}

// EXTERNAL MODULE: ./build/hook/last-result.js
var last_result = __webpack_require__(7084);
// EXTERNAL MODULE: ./build/hook/other-branches.js
var other_branches = __webpack_require__(1869);
// EXTERNAL MODULE: ./build/hook/record-result.js
var record_result = __webpack_require__(7991);
// EXTERNAL MODULE: ./build/hook/skip.js
var hook_skip = __webpack_require__(5387);
// EXTERNAL MODULE: ./build/hook/turn.js
var hook_turn = __webpack_require__(8347);
// EXTERNAL MODULE: ./build/hook/work-state.js
var work_state = __webpack_require__(6353);
;// CONCATENATED MODULE: ./build/hook/stop.js






/** Decides whether the agent may stop. A stop that must be evaluated waits up to `lockTimeoutMs` for other hooks. */
async function handleStop(context, event, lockTimeoutMs) {
    if ((0,hook_turn/* sharesParentWorkTree */.eG)(context, event))
        return { blocks: false, message: "The subagent's changes are tested when the main agent stops." };
    const turn = (0,hook_turn/* readTurn */.oy)(context, event.conversationId);
    const work = await (0,work_state/* readWorkState */.l)(context, turn?.start);
    const skip = (0,hook_skip/* findSkipReason */.t)(event, turn, work);
    // Imported here, so that a turn without changes does not load the locking library.
    if (!skip)
        return (await Promise.all(/* import() */[__webpack_require__.e(3648), __webpack_require__.e(2919)]).then(__webpack_require__.bind(__webpack_require__, 2919))).evaluateStop(context, event, turn, work, lockTimeoutMs);
    const outcome = (0,other_branches/* reportUntestedBranches */.$)(skip.outcome, work.foreignBranches);
    const response = { blocks: false, message: outcome.why, showToUser: outcome.isForPerson };
    // An earlier result is replaced only where it would hide untested changes.
    const lastResult = (0,last_result/* readLastResult */.S)(context.stateDirectory);
    if (!lastResult || (outcome.exitCode !== 0 && lastResult.exitCode === 0))
        (0,record_result/* recordResult */.P)(context, event, { outcome, response, turn, fingerprint: work.treeFingerprint });
    if (turn)
        await (0,hook_turn/* endTurn */.xw)(context, event, turn, { status: skip.status, fingerprint: work.fingerprint, isAllowed: true });
    return response;
}

// EXTERNAL MODULE: ./build/process/live-output.js
var live_output = __webpack_require__(798);
// EXTERNAL MODULE: ./build/util/duration.js
var duration = __webpack_require__(1081);
// EXTERNAL MODULE: ./build/cli/runtime.js
var cli_runtime = __webpack_require__(3405);
;// CONCATENATED MODULE: ./build/cli/commands/hook.js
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












const STDIN_TIMEOUT_MS = 5000;
async function readPayload() {
    try {
        const chunks = await (0,external_node_stream_.addAbortSignal)(AbortSignal.timeout(STDIN_TIMEOUT_MS), process.stdin).toArray();
        // Cursor on Windows sends one or two byte order marks.
        return (0,json/* parseJson */.q)(Buffer.concat(chunks)
            .toString()
            .replace(/^\uFEFF+/, ''));
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Standard input must be the agent's JSON payload (${(0,errors/* getErrorMessage */.u1)(error)}).`);
    }
}
async function handleEvent(event, runtime, timeoutMs) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const context = await (0,hook_context/* createHookContext */.L)(event.directory, runtime);
        const _session = __addDisposableResource(env_1, context.session, false);
        if (!event.isTurnStart)
            return await handleStop(context, event, timeoutMs);
        await (0,hook_turn/* startTurn */.MT)(context, event);
        return { blocks: false, message: '' };
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        __disposeResources(env_1);
    }
}
/** Returns the JSON response to the payload on standard input. Fails open: after any error, the agent may stop. */
async function computeResponse(args, agent) {
    let event;
    let response;
    try {
        const timeoutMs = (0,duration/* parseDuration */.E9)(args.getText('timeout') ?? '9m');
        if (timeoutMs === null)
            throw new errors/* UsageError */.eb(`--timeout ${duration/* DURATION_HINT */.Fp}.`);
        const cliRuntime = (0,cli_runtime/* createCliRuntime */.L)(live_output/* NO_LIVE_OUTPUT */.Nf);
        const timeoutController = new AbortController();
        setTimeout(() => timeoutController.abort(new DOMException('Out of time', 'TimeoutError')), timeoutMs).unref();
        const runtime = { ...cliRuntime, signal: AbortSignal.any([cliRuntime.signal, timeoutController.signal]) };
        const payload = await readPayload();
        // The hook sends this payload to a copy of itself inside the agent's sandbox.
        if ((0,json/* isRecord */.u)(payload) && 'outcome_request' in payload) {
            const { computeOutcome, OutcomeRequestSchema } = await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4593), __webpack_require__.e(9013), __webpack_require__.e(8505), __webpack_require__.e(819), __webpack_require__.e(8024), __webpack_require__.e(268), __webpack_require__.e(1577), __webpack_require__.e(8565), __webpack_require__.e(1049)]).then(__webpack_require__.bind(__webpack_require__, 860));
            return await computeOutcome(dist/* parse */.qgA(OutcomeRequestSchema, payload['outcome_request']), runtime);
        }
        event = parseHookEvent(payload, agent.name, args.getFlag('turn-start'));
        response = await handleEvent(event, runtime, timeoutMs);
    }
    catch (error) {
        const summary = event?.isTurnStart ? 'The start of the turn was not recorded.' : 'Nothing was checked.';
        response = {
            blocks: false,
            message: `${summary} ${(0,errors/* getErrorMessage */.u1)(error)}`,
            showToUser: !(error instanceof errors/* UsageError */.eb),
        };
    }
    if (!response.blocks && response.message)
        (0,cli_runtime/* printWarnings */.VW)(response.message);
    return agent.formatResponse(response, event);
}
/** Handles a coding agent's hook event from standard input, and prints the JSON response. Returns the exit code. */
async function runHookCommand(args) {
    const response = await computeResponse(args, (0,agents/* getAgent */.W)(args.getText('agent')));
    process.stdout.write(`${JSON.stringify(response)}\n`);
    return 0;
}


/***/ }),

/***/ 3574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isStartEvent),
/* harmony export */   W: () => (/* binding */ getAgent)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4478);
/* harmony import */ var _util_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8639);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);



const createHookGroup = ({ bash }, timeout) => ({
    hooks: [{ type: 'command', command: bash, timeout }],
});
function formatDecision(response) {
    if (response.blocks)
        return { decision: 'block', reason: response.reason };
    return response.showToUser ? { systemMessage: `Replay Receipt: ${response.message}` } : {};
}
/** Adds `hookSpecificOutput`, which is the only place where VS Code's local agent reads the decision of `Stop`. */
function formatVsCodeDecision(response) {
    const decision = formatDecision(response);
    return response.blocks ? { ...decision, hookSpecificOutput: { hookEventName: 'Stop', ...decision } } : decision;
}
const AGENTS = [
    {
        name: 'claude',
        settingsPath: '.claude/settings.json',
        initialSettings: {},
        startEvents: ['UserPromptSubmit', 'SubagentStart'],
        stopEvents: ['Stop', 'SubagentStop'],
        createEntry: createHookGroup,
        // VS Code also runs the hooks of this file. It sends a timestamp, and Claude Code does not.
        formatResponse: (response, event) => (event?.hasTimestamp ? formatVsCodeDecision : formatDecision)(response),
    },
    {
        name: 'codex',
        settingsPath: '.codex/hooks.json',
        initialSettings: {},
        startEvents: ['UserPromptSubmit'],
        stopEvents: ['Stop'],
        createEntry: createHookGroup,
        formatResponse: formatDecision,
    },
    {
        name: 'cursor',
        settingsPath: '.cursor/hooks.json',
        initialSettings: { version: 1 },
        startEvents: ['beforeSubmitPrompt'],
        stopEvents: ['stop'],
        createEntry: ({ bash }, timeout) => ({ command: bash, timeout }),
        formatResponse: (response, event) => {
            if (response.blocks)
                return { followup_message: response.reason };
            return event?.isTurnStart ? { continue: true } : {};
        },
    },
    {
        name: 'copilot',
        settingsPath: '.github/hooks/replay-receipt.json',
        initialSettings: { version: 1 },
        startEvents: ['userPromptSubmitted'],
        stopEvents: ['agentStop'],
        createEntry: (commands, timeoutSec) => ({ type: 'command', ...commands, timeoutSec }),
        formatResponse: (response) => (response.blocks ? formatVsCodeDecision(response) : {}),
    },
    {
        name: 'gemini',
        settingsPath: '.gemini/settings.json',
        initialSettings: {},
        startEvents: ['BeforeAgent'],
        stopEvents: ['AfterAgent'],
        createEntry: (commands, seconds) => createHookGroup(commands, seconds * 1000),
        formatResponse: formatDecision,
    },
];
/** Whether any agent sends `eventName` at the start of a turn. */
const isStartEvent = (eventName) => AGENTS.some(({ startEvents }) => startEvents.includes(eventName));
/** Returns the entry of `AGENTS` for `name`. Throws a `UsageError` for a missing or unknown name. */
function getAgent(name) {
    const agent = AGENTS.find((candidate) => candidate.name === name);
    if (agent)
        return agent;
    const names = AGENTS.map((candidate) => candidate.name);
    if (!name)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Name the agent: one of ${names.join(', ')}.`);
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Unknown agent ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol)(name)}. ${(0,_util_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestName */ .S)(name, names)}`);
}


/***/ }),

/***/ 7201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createHookContext),
/* harmony export */   U: () => (/* binding */ readTreeState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _model_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2642);
/* harmony import */ var _replay_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7262);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4478);
/* harmony import */ var _workspace_uncommitted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(973);






/** Creates the context of the work tree that contains `cwd`. Throws a `UsageError` if there is none. */
async function createHookContext(cwd, runtime) {
    const session = new _replay_session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .N(runtime, { address: cwd });
    const args = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--path-format=absolute', '--git-common-dir'];
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd) && (await session.createCheckoutGit(cwd).tryReadText(args));
    const [root, gitDir, commonDir] = found ? found.split('\n') : [];
    if (!root || !gitDir || !commonDir)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('The working directory is in no git repository.');
    return {
        root,
        gitDir,
        stateDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'replay-receipt'),
        mainStateDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(commonDir, 'replay-receipt'),
        git: session.createCheckoutGit(root),
        session,
    };
}
/** Reads HEAD and the fingerprint of the work tree, ignoring the file in which the agent writes its witness mark. */
const readTreeState = ({ git, root }) => (0,_workspace_uncommitted_js__WEBPACK_IMPORTED_MODULE_4__/* .readWorkTreeState */ .FS)(git, root, (path) => path === _model_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK_FILE */ .NN);


/***/ }),

/***/ 7084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLastResult),
/* harmony export */   l: () => (/* binding */ writeLastResult)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _local_state_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5484);



const LastResultSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    time: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The work tree's fingerprint after the stop. */
    fingerprint: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    message: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The receipts as the terminal shows them. Empty if no test ran. */
    report: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    exitCode: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** A stop that was allowed despite violations, and the work tree's fingerprint at the start of its turn. */
    unresolved: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        conversationId: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        message: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        startFingerprint: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        isFailureOnly: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    })),
});
/** Reads the result that `show` prints. Returns null if it is missing or invalid. */
const readLastResult = (stateDirectory) => (0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readStateFile */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirectory, 'last-result.json'), LastResultSchema);
const writeLastResult = (stateDirectory, result) => (0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeStateFile */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(stateDirectory, 'last-result.json'), { ...result, time: new Date().toISOString() });


/***/ }),

/***/ 1869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ reportUntestedBranches),
/* harmony export */   M: () => (/* binding */ addBranchOutcome)
/* harmony export */ });
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(543);
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4722);
/* harmony import */ var _skip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5387);



/** Makes a passing `outcome` unknown if there are untested `branches`. */
function reportUntestedBranches(outcome, branches) {
    if (branches.length === 0 || outcome.objections.length > 0 || outcome.exitCode !== _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.cleared)
        return outcome;
    const names = (0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(branches.map(({ name }) => name));
    const why = `${outcome.why} This stop did not test the new commits on ${names}. Run \`replay-receipt try\` there.`;
    return { ...outcome, why, isForPerson: true, exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.inconclusive };
}
/** Combines `outcome` with `branchOutcome`, which is that of the commits on `branch`. */
function addBranchOutcome(outcome, branchOutcome, branch) {
    const label = `the branch ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteText */ .ol)(branch.name)}`;
    const objections = branchOutcome.objections.map((violation) => ({
        ...violation,
        lines: violation.lines.with(0, `${violation.rule}, on ${label}:`),
    }));
    return {
        ...outcome,
        objections: [...outcome.objections, ...objections],
        why: `${outcome === _skip_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHANGE */ .X ? '' : `${outcome.why} `}On ${label}: ${branchOutcome.why}`,
        isForPerson: outcome.isForPerson || branchOutcome.isForPerson,
        scope: outcome.scope ?? branchOutcome.scope,
        advice: [...(outcome.advice ?? []), ...(branchOutcome.advice ?? [])],
        report: `${outcome.report ?? ''}${branchOutcome.report ?? ''}`,
        exitCode: outcome.exitCode === _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.cleared ? branchOutcome.exitCode : outcome.exitCode,
        isCacheable: outcome.isCacheable && branchOutcome.isCacheable,
        isIncomplete: outcome.isIncomplete || branchOutcome.isIncomplete,
    };
}


/***/ }),

/***/ 7991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ recordResult)
/* harmony export */ });
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(543);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7084);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7583);



/** Returns the violation that an earlier stop of the conversation allowed, unless this stop shows that it is gone. */
function findUnresolved(previous, conversationId, { outcome, fingerprint }) {
    const unresolved = previous?.unresolved;
    if (unresolved?.conversationId !== conversationId || unresolved.startFingerprint === fingerprint)
        return undefined;
    return unresolved.isFailureOnly && outcome.hasSuitePassed ? undefined : unresolved;
}
/** Stores the result for `show`. A subagent's final failure also goes to the main work tree, which outlives its own. */
function recordResult(context, event, stop) {
    const { outcome, response, turn, fingerprint } = stop;
    const { objections } = outcome;
    const conversationId = event.parentId ?? event.conversationId;
    const earlier = findUnresolved((0,_last_result_js__WEBPACK_IMPORTED_MODULE_1__/* .readLastResult */ .S)(context.stateDirectory), conversationId, stop);
    let exitCode = objections.length > 0 ? _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.held : (outcome.exitCode ?? _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.inconclusive);
    let message = response.blocks ? `The agent's stop was blocked. ${outcome.why}` : response.message;
    // The next turn's base includes these violations, so no later stop finds them again.
    const allowed = turn &&
        objections.length > 0 &&
        !response.blocks && {
        conversationId,
        message,
        startFingerprint: turn.start.fingerprint,
        isFailureOnly: objections.every(({ rule }) => _state_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURE_RULES */ .TV.includes(rule)) && earlier?.isFailureOnly !== false,
    };
    if (earlier && exitCode === _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.cleared) {
        exitCode = _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.inconclusive;
        message += ` An earlier result of this session was not checked again: ${earlier.message}`;
    }
    const result = { fingerprint, message, report: outcome.report ?? '', exitCode, unresolved: allowed || earlier };
    (0,_last_result_js__WEBPACK_IMPORTED_MODULE_1__/* .writeLastResult */ .l)(context.stateDirectory, result);
    if (event.parentId !== null && exitCode !== 0 && !response.blocks)
        (0,_last_result_js__WEBPACK_IMPORTED_MODULE_1__/* .writeLastResult */ .l)(context.mainStateDirectory, result);
}


/***/ }),

/***/ 5387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ NO_CHANGE),
/* harmony export */   t: () => (/* binding */ findSkipReason)
/* harmony export */ });
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(543);

const NO_CHANGE = {
    objections: [],
    why: 'There is no change to test.',
    isForPerson: false,
    exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.cleared,
    isCacheable: true,
};
/** Returns why a stop runs no test, and the turn's next status. Returns null if the stop must be evaluated. */
function findSkipReason(event, turn, { fingerprint, head, isClean }) {
    const isSuspended = turn?.status === 'suspended';
    const defer = (why, status, isForPerson = false) => ({
        outcome: { objections: [], why, isForPerson, isIncomplete: true },
        status: isSuspended ? 'suspended' : status,
    });
    // A turn that reverted its changes after a block is evaluated, which resets the block count and the last result.
    if (fingerprint === turn?.start.fingerprint)
        return isSuspended ? null : { outcome: NO_CHANGE, status: 'closed' };
    if (event.wasInterrupted)
        return defer('The agent was interrupted.', 'open');
    if (event.isPlanMode)
        return defer('The agent is in plan mode, so nothing was tested.', turn?.isReadOnly ? 'closed' : 'open');
    if (isClean && turn?.start.snapshot && head === turn.start.head) {
        const why = 'The turn discarded or stashed all uncommitted changes, and made no other. Nothing was tested.';
        return { outcome: { objections: [], why, isForPerson: true }, status: 'closed' };
    }
    // A task that outlives a prompt, such as a development server, is not one that the agent waits for.
    if (event.backgroundTaskIds.some((id) => !turn?.inheritedTaskIds.includes(id)))
        return defer('The changes are not tested yet, because a background task is running.', 'suspended', true);
    if (fingerprint === turn?.promptFingerprint && !isSuspended)
        return defer('The changes of an earlier, unfinished turn are not tested yet. Run `replay-receipt try`.', 'open', true);
    return null;
}


/***/ }),

/***/ 7583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QB: () => (/* binding */ OutcomeSchema),
/* harmony export */   TV: () => (/* binding */ FAILURE_RULES),
/* harmony export */   m0: () => (/* binding */ writeHookState),
/* harmony export */   p1: () => (/* binding */ readHookState)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _local_state_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5484);



/** Rules that report only that the command failed. */
const FAILURE_RULES = ['command_failed', 'tests_failed'];
const ViolationSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    rule: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A `test_changes` declaration excuses it. */
    isDeclarable: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    command: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    lines: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
/** `text` is quoted lines. The agent gets the advice of each `key` once. */
const AdviceSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ key: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const OutcomeSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The violations that block the stop. */
    objections: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ViolationSchema),
    /** The message to show if there are no violations, and whether the user should see it. */
    why: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isForPerson: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A message that the agent gets once in a conversation, because its client does not show `why`. */
    notice: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The base commit of the diff. */
    base: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** A sentence that says whether the whole suite ran, or which test files did. */
    scope: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    hasSuitePassed: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    /** The surviving mutants and the uncovered lines. */
    advice: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(AdviceSchema)),
    /** The output and the exit code of `show`. */
    report: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    exitCode: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
    /** The outcome depends only on the work tree, which was not edited during the run. */
    isCacheable: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    /** The changes are not fully tested, so the next turn keeps this turn's start. */
    isIncomplete: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
});
const ConversationSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    blocks: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The work tree's fingerprint when a stop was last allowed despite violations. */
    releasedWith: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The base commit for the next stop, so that changes are still tested if the agent commits them. */
    base: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** When the stop was last blocked, and the `--agent` values of the hooks that blocked it. */
    lastBlock: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ timeMs: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), agents: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
    /** The keys of the advice that the agent was given. */
    adviceKeys: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())),
    /** The agent's reason for changing tests, and the findings that it covers. */
    declared: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), findings: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
});
const HookStateSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The last outcome, with its cache key as `work`. */
    rehearsed: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ work: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), outcome: OutcomeSchema, finishedMs: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()) })),
    conversations: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ConversationSchema),
    /** The digest of the last accepted mark file, and the work tree's fingerprint at that time. */
    accepted: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mark: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), work: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
const MAX_CONVERSATIONS = 50;
/** Reads `hook.json` in `directory`. It has only a cache and counters, so an unreadable file yields empty state. */
function readHookState(directory) {
    return ((0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readStateFile */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, 'hook.json'), HookStateSchema) ?? {
        rehearsed: null,
        conversations: [],
        accepted: null,
    });
}
/** Replaces `hook.json` in `directory`, keeping the last `MAX_CONVERSATIONS` conversations. */
function writeHookState(directory, state) {
    (0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeStateFile */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, 'hook.json'), {
        ...state,
        conversations: state.conversations.slice(-MAX_CONVERSATIONS),
    });
}


/***/ }),

/***/ 3920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z7: () => (/* binding */ isDuringTurn),
/* harmony export */   gE: () => (/* binding */ listForkPoints),
/* harmony export */   ub: () => (/* binding */ listReflogCommits)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** An entry of the reflog of `HEAD` whose command created the commit. */
const NEW_COMMIT_ENTRY = /^\w+ (\w+) [^\t\n]*\t(?:commit|cherry-pick|revert|am|(?:rebase|pull).*\((?:pick|reword|edit|squash|fixup|continue)\)|(?:merge|pull).*: Merge made)[: ]/gm;
/** Whether `timestamp`, in seconds since the epoch, is not before `start`. */
const isDuringTurn = (timestamp, start) => Number(timestamp) >= Math.floor(start.timeMs / 1000);
/** Lists the commits that git created in this work tree since `start`, whatever their dates. */
function listReflogCommits(gitDir, start) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'logs/HEAD');
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path).subarray(start.reflogBytes).toString() : '';
    return new Set(entries.matchAll(NEW_COMMIT_ENTRY).map((match) => match[1]));
}
/** Lists the commits that the turn fetched before its first push. Later ones may be its own changes, squashed. */
async function listFetchedCommits(git, start, startHead) {
    const args = ['log', '--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs', '--remotes'];
    const entries = [...((await git.tryReadText(args)) ?? '').matchAll(/^(\w+) \S+@\{(\d+)\} (.*)/gm)]
        .filter(([, , timestamp]) => isDuringTurn(timestamp, start))
        .map(([, commit = '', timestamp, subject = '']) => ({ commit, time: Number(timestamp), subject }));
    const pushes = entries.filter(({ commit, subject }) => subject === 'update by push' && commit !== startHead);
    const tips = entries
        .filter(({ time, subject }) => /^(fetch|pull)\b/.test(subject) && pushes.every((push) => time < push.time))
        .map(({ commit }) => commit);
    return tips.length > 0 ? git.readLines(['rev-list', ...new Set(tips), `^${startHead}`, '--']) : [];
}
/** Lists the commits on which the turn's own commits are built. A pull, a merge or a switch adds to `startHead`. */
async function listForkPoints(git, gitDir, tips, start, startHead) {
    const reflogCommits = listReflogCommits(gitDir, start);
    const args = ['rev-list', '--topo-order', '--reverse', '--timestamp', '--parents', ...tips, `^${startHead}`, '--'];
    const lines = await git.readLines(args);
    const fetchedCommits = new Set(await listFetchedCommits(git, start, startHead));
    const [ownCommits, candidates] = [new Set(), new Set(tips)];
    for (const [timestamp, commit = '', ...parents] of lines.map((line) => line.split(' '))) {
        const isNew = isDuringTurn(timestamp, start) && !fetchedCommits.has(commit);
        if (!isNew && !reflogCommits.has(commit) && !parents.some((parent) => ownCommits.has(parent)))
            continue;
        ownCommits.add(commit);
        for (const parent of parents)
            candidates.add(parent);
    }
    return [...candidates.difference(ownCommits)];
}


/***/ }),

/***/ 1226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ createSnapshot),
/* harmony export */   KH: () => (/* binding */ listStorePaths),
/* harmony export */   S9: () => (/* binding */ SnapshotSchema),
/* harmony export */   cA: () => (/* binding */ createTurnStart),
/* harmony export */   d2: () => (/* binding */ TurnStartSchema)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7934);
/* harmony import */ var _git_temporary_object_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6054);
/* harmony import */ var _workspace_work_tree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7575);





/** A commit of the work tree's files, and its object store. */
const SnapshotSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ commit: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), storePath: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const TurnStartSchema = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    fingerprint: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    branch: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** Null if there were no uncommitted changes. */
    snapshot: valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullable */ .mee(SnapshotSchema),
    timeMs: valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** The size of the reflog of `HEAD`. */
    reflogBytes: valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** The user's later changes, each between a stop that left changes untested and the next prompt. */
    userEdits: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ before: SnapshotSchema, after: SnapshotSchema })), []),
});
/** Commits the work tree to a new object store in `directory`. */
async function createSnapshot({ git }, directory) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
    const store = await (0,_git_temporary_object_store_js__WEBPACK_IMPORTED_MODULE_2__/* .createTemporaryObjectStore */ .K)(git, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'snapshot-')));
    return { commit: (await (0,_workspace_work_tree_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotWorkTree */ .Ou)(git, store)).commit, storePath: store.path };
}
/** Lists the directories of the object stores that have a turn's snapshots. */
const listStorePaths = ({ snapshot, userEdits }) => [snapshot, ...userEdits.flatMap(({ before, after }) => [before, after])].flatMap((found) => found?.storePath ?? []);
/** Records the work tree's state. Reuses the snapshot of `previous` if the fingerprint is the same. */
async function createTurnStart(context, directory, { fingerprint, head, branch, isClean }, previous) {
    const isUnchanged = previous?.fingerprint === fingerprint;
    const snapshot = isClean && head ? null : (isUnchanged && previous.snapshot) || (await createSnapshot(context, directory));
    const reflogBytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.gitDir, 'logs/HEAD'), { throwIfNoEntry: false })?.size ?? 0;
    return { fingerprint, head, branch, snapshot, timeMs: Date.now(), reflogBytes, userEdits: [] };
}


/***/ }),

/***/ 8347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ startTurn),
/* harmony export */   eG: () => (/* binding */ sharesParentWorkTree),
/* harmony export */   oy: () => (/* binding */ readTurn),
/* harmony export */   xw: () => (/* binding */ endTurn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7934);
/* harmony import */ var _local_state_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5484);
/* harmony import */ var _receipt_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8355);
/* harmony import */ var _workspace_installed_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7407);
/* harmony import */ var _turn_start_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1226);
/* harmony import */ var _work_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6353);








const MAX_TURN_AGE_MS = 7 * 24 * 60 * 60 * 1000;
/** A younger snapshot may belong to another hook for the same event. */
const MIN_SNAPSHOT_AGE_MS = 60_000;
const TurnSchema = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** The work tree before the earliest changes that are not yet examined. */
    start: _turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .TurnStartSchema */ .d2,
    /** The work tree's fingerprint at the prompt. It differs from that of `start` after an interrupted turn. */
    promptFingerprint: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** `suspended`: a stop was blocked or waits for a background task, so the next prompt continues the turn. */
    status: valibot__WEBPACK_IMPORTED_MODULE_7__/* .picklist */ .KIO(['open', 'suspended', 'closed']),
    /** The turn began in plan mode, with no unexamined changes. */
    isReadOnly: valibot__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** The background tasks at the last stop, and those that were already running at the user's last prompt. */
    taskIds: valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    inheritedTaskIds: valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The work tree at a stop that left changes untested, until the next prompt. */
    lastStop: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ fingerprint: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), snapshot: _turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .SnapshotSchema */ .S9 })),
});
const getTurnDirectory = ({ stateDirectory }, conversationId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDirectory, 'turns', (0,_receipt_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .computeSha256 */ .jH)(conversationId).slice(0, 32));
/** Reads the state of the current turn (one prompt and the agent's response) of a conversation, or returns null. */
const readTurn = (context, conversationId) => (0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readStateFile */ .q)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(getTurnDirectory(context, conversationId), 'turn.json'), TurnSchema);
const writeTurn = (context, conversationId, turn) => (0,_local_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeStateFile */ .V)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(getTurnDirectory(context, conversationId), 'turn.json'), turn);
/** Whether `event` is from a subagent in its parent's work tree. The parent's stop examines those changes. */
const sharesParentWorkTree = (context, { parentId }) => parentId !== null && (context.stateDirectory === context.mainStateDirectory || readTurn(context, parentId) !== null);
/** Removes the subdirectories of `directory` that were last modified over `ageMs` ago, except `keptPaths`. */
function removeOldDirectories(directory, ageMs, keptPaths = []) {
    for (const { name } of (0,_workspace_installed_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .tryReadDirectory */ .rH)(directory)) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        if (!keptPaths.includes(path) && stats?.isDirectory() && Date.now() - stats.mtimeMs > ageMs)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    }
}
/** Returns the start of `turn`, with the changes since its last stop as the user's. */
async function addUserEdit(context, event, { start, lastStop }, fingerprint) {
    // Before a task notification, the task may have made the changes.
    if (!lastStop || lastStop.fingerprint === fingerprint || event.isTaskNotification)
        return start;
    const after = await (0,_turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .createSnapshot */ .$p)(context, getTurnDirectory(context, event.conversationId));
    return { ...start, userEdits: [...start.userEdits, { before: lastStop.snapshot, after }] };
}
/** Records the work tree at a prompt. It takes no lock, so that a prompt never waits for another session's tests. */
async function startTurn(context, event) {
    if (sharesParentWorkTree(context, event))
        return;
    const directory = getTurnDirectory(context, event.conversationId);
    const previous = readTurn(context, event.conversationId);
    const unclosed = previous?.status === 'closed' ? null : previous;
    const work = await (0,_work_state_js__WEBPACK_IMPORTED_MODULE_6__/* .readWorkState */ .l)(context, unclosed?.start);
    const unfinished = unclosed?.start.fingerprint === work.fingerprint ? null : unclosed;
    const start = unfinished
        ? await addUserEdit(context, event, unfinished, work.fingerprint)
        : await (0,_turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .createTurnStart */ .cA)(context, directory, work, previous?.start);
    const isContinued = unfinished?.status === 'suspended';
    writeTurn(context, event.conversationId, {
        start,
        promptFingerprint: isContinued ? unfinished.promptFingerprint : work.fingerprint,
        status: isContinued ? 'suspended' : 'open',
        isReadOnly: event.isPlanMode && !unfinished,
        taskIds: previous?.taskIds ?? [],
        inheritedTaskIds: (event.isTaskNotification ? previous?.inheritedTaskIds : previous?.taskIds) ?? [],
    });
    removeOldDirectories(directory, MIN_SNAPSHOT_AGE_MS, (0,_turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .listStorePaths */ .KH)(start));
    if (!previous)
        removeOldDirectories((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, '..'), MAX_TURN_AGE_MS);
}
/** Records a stop. `isAllowed` means that the agent makes no more changes until the next prompt. */
async function endTurn(context, event, turn, { status, fingerprint, isAllowed }) {
    const { conversationId, backgroundTaskIds: taskIds, hasBackgroundAgent } = event;
    const needsSnapshot = status !== 'closed' && isAllowed && !hasBackgroundAgent && !context.session.runtime.signal.aborted;
    const lastStop = needsSnapshot
        ? { fingerprint, snapshot: await (0,_turn_start_js__WEBPACK_IMPORTED_MODULE_5__/* .createSnapshot */ .$p)(context, getTurnDirectory(context, conversationId)) }
        : undefined;
    writeTurn(context, conversationId, { ...turn, status, taskIds, lastStop });
}


/***/ }),

/***/ 6353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readWorkState),
/* harmony export */   s: () => (/* binding */ OtherBranchSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7934);
/* harmony import */ var _receipt_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8355);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7201);
/* harmony import */ var _turn_commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3920);




/** A local branch that got a commit during the turn, and that `HEAD` does not contain. */
const OtherBranchSchema = valibot__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), commit: valibot__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
async function listOtherBranches({ git, gitDir }, start) {
    const reflogCommits = (0,_turn_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .listReflogCommits */ .ub)(gitDir, start);
    const listNewTips = async (...flags) => {
        const format = '--format=%(committerdate:unix) %(objectname) %(refname:lstrip=2)';
        const lines = (await git.tryReadText(['for-each-ref', ...flags, format, 'refs/heads']))?.split('\n') ?? [];
        return lines.flatMap((line) => {
            const [timestamp, commit = '', name = ''] = line.split(' ');
            const isNew = reflogCommits.has(commit) || ((0,_turn_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .isDuringTurn */ .Z7)(timestamp, start) && commit !== start.head);
            return isNew ? { name, commit } : [];
        });
    };
    // `--no-merged` walks the history of every branch, so it is used only if a tip is new.
    const branches = (await listNewTips()).length > 0 ? await listNewTips('--no-merged=HEAD') : [];
    return Object.groupBy(branches, ({ commit }) => (reflogCommits.has(commit) ? 'own' : 'foreign'));
}
/** Reads the state of the work tree, and of the branches that changed since `start`. */
async function readWorkState(context, start) {
    const [tree, branches] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .readTreeState */ .U)(context),
        start?.head ? listOtherBranches(context, start) : undefined,
    ]);
    const { own = [], foreign = [] } = branches ?? {};
    return {
        ...tree,
        isClean: tree.isClean && own.length === 0,
        fingerprint: own.length > 0 ? (0,_receipt_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .computeSha256 */ .jH)(JSON.stringify([tree.fingerprint, own])) : tree.fingerprint,
        treeFingerprint: tree.fingerprint,
        ownBranches: own,
        foreignBranches: foreign,
    };
}


/***/ }),

/***/ 8639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ suggestName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** Returns a hint for an unknown `name`: the closest of `known`, or all of a short list if none is close. */
function suggestName(name, known) {
    const input = name.slice(0, 100).toLowerCase();
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(input, known);
    const isNear = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(input, nearest) <= Math.max(2, nearest.length / 2);
    return isNear || known.length > 15 ? `Did you mean \`${nearest}\`?` : `Use one of: ${known.join(', ')}.`;
}


/***/ })

};
