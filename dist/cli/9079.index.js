export const id = 9079;
export const ids = [9079];
export const modules = {

/***/ 9079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ runTryCommand)
});

// EXTERNAL MODULE: ./build/replay/replay.js + 147 modules
var replay = __webpack_require__(268);
// EXTERNAL MODULE: ./build/claim/build.js
var build = __webpack_require__(4119);
// EXTERNAL MODULE: ./build/local/local-run.js + 5 modules
var local_run = __webpack_require__(1577);
;// CONCATENATED MODULE: ./build/local/cancelled-run.js



/** Writes the receipt of a local run that was cancelled before it had a snapshot. `runtime.signal` must be aborted. */
function writeCancelledReceipt(request, runtime) {
    const { root, policy, command, outputDirectory } = request;
    const claim = (0,build/* buildClaim */.J_)({ command });
    return (0,replay/* replayClaims */.l)({
        repository: { address: root },
        policy,
        claims: () => [{ claim, owner_confirmed: false, pull_request: null, rehearsal: true }],
        options: (0,local_run/* createLinkedCheckoutOptions */.sc)(root, '.'),
        outputDirectory,
    }, runtime);
}

// EXTERNAL MODULE: ./build/cli/runtime.js
var cli_runtime = __webpack_require__(3405);
// EXTERNAL MODULE: ./build/cli/local-run-request.js
var local_run_request = __webpack_require__(2054);
// EXTERNAL MODULE: ./build/cli/results.js + 1 modules
var cli_results = __webpack_require__(4042);
;// CONCATENATED MODULE: ./build/cli/commands/try.js





/** Tests the work tree, committed or not, and returns the exit code of the worst verdict. */
async function runTryCommand(args) {
    const request = await (0,local_run_request/* createLocalRunRequest */.q)(args);
    const runtime = (0,cli_runtime/* createCliRuntime */.L)((0,cli_results/* createCliLiveOutput */.yB)(args));
    const results = await local_run/* LocalRun */.tM.withSnapshot(request, runtime, (localRun) => localRun.run()).catch((error) => {
        if (!runtime.signal.aborted)
            throw error;
        return writeCancelledReceipt(request, runtime);
    });
    return (0,cli_results/* printResults */.Sr)(args, (0,cli_results/* applyAcceptOption */.Ic)(args, results));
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


/***/ })

};
