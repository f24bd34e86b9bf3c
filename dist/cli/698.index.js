export const id = 698;
export const ids = [698];
export const modules = {

/***/ 698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTests: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/replay/load-policy.js
var load_policy = __webpack_require__(1519);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/local/state-file.js
var state_file = __webpack_require__(5484);
// EXTERNAL MODULE: ./build/util/format.js
var format = __webpack_require__(4722);
// EXTERNAL MODULE: ./build/workspace/installed/paths.js
var paths = __webpack_require__(7407);
// EXTERNAL MODULE: ./build/hook/state.js
var state = __webpack_require__(7583);
;// CONCATENATED MODULE: ./build/hook/codex-sandbox.js








/** Finds `codex` on PATH, skipping directories inside `root`, where the agent could have replaced it. */
function findCodex(root, env) {
    return (env['PATH'] ?? '')
        .split(external_node_path_.delimiter)
        .filter((directory) => (0,external_node_path_.isAbsolute)(directory) && !(0,paths/* isWithin */.UO)((0,paths/* resolveRealPath */.Sc)(directory), root))
        .map((directory) => (0,external_node_path_.join)(directory, process.platform === 'win32' ? 'codex.exe' : 'codex'))
        .find((path) => (0,external_node_fs_.existsSync)(path));
}
/** Copies the receipts and logs without following a symlink, since sandboxed code could write to `source`. */
function copyOutputFiles(source, destination) {
    const isPlain = (path) => (0,external_node_fs_.lstatSync)(path).isFile() || (0,external_node_fs_.lstatSync)(path).isDirectory();
    (0,external_node_fs_.rmSync)(destination, { recursive: true, force: true });
    if ((0,external_node_fs_.existsSync)(source))
        (0,external_node_fs_.cpSync)(source, destination, { recursive: true, filter: isPlain });
}
/** Computes the outcome in a copy of this program under `codex sandbox`. Returns a `problem` if that gives no outcome. */
async function computeOutcomeInSandbox({ root, session }, sandboxState, request, { env, signal }) {
    const codex = findCodex(root, env);
    if (!codex)
        return { problem: '`codex` is not on PATH' };
    const getTempPath = (name) => (0,external_node_path_.join)(session.tempDirectory, name);
    // The git directory is read-only inside the sandbox.
    const outputDirectory = getTempPath('output');
    (0,external_node_fs_.writeFileSync)(getTempPath('stdin'), JSON.stringify({ outcome_request: { ...request, outputDirectory } }));
    // The streams are files, because Node's pipes are sockets, which the sandbox restricts.
    const stdio = [
        (0,external_node_fs_.openSync)(getTempPath('stdin'), 'r'),
        (0,external_node_fs_.openSync)(getTempPath('stdout'), 'w'),
        (0,external_node_fs_.openSync)(getTempPath('stderr'), 'w'),
    ];
    const worker = [process.execPath, process.argv[1] ?? '', 'hook', '--agent', 'codex'];
    const child = (0,external_node_child_process_.spawn)(codex, ['sandbox', '--sandbox-state-json', sandboxState, '--', ...worker], {
        cwd: root,
        env,
        stdio,
        signal,
    });
    for (const descriptor of stdio)
        (0,external_node_fs_.closeSync)(descriptor);
    await (0,external_node_events_.once)(child, 'close');
    const outcome = (0,state_file/* readStateFile */.q)(getTempPath('stdout'), state/* OutcomeSchema */.QB);
    if (!outcome) {
        const lastLine = (0,paths/* tryReadText */.Bw)(getTempPath('stderr')).trim().split('\n').at(-1) ?? '';
        return { problem: `\`codex sandbox\` failed: ${(0,format/* quoteText */.ol)((0,format/* truncate */.xv)(lastLine, 300))}` };
    }
    copyOutputFiles(outputDirectory, request.outputDirectory);
    return { ...outcome, report: outcome.report?.replaceAll(outputDirectory, () => request.outputDirectory) };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./build/hook/credentials.js



const MIN_CREDENTIAL_LENGTH = 8;
/** Cursor and Copilot also run the hooks in Claude Code's settings, so their variables apply to every agent. */
const SHARED_VARIABLES = [
    'CURSOR_API_KEY',
    'CURSOR_AUTH_TOKEN',
    'COPILOT_GITHUB_TOKEN',
    'COPILOT_PROVIDER_API_KEY',
    'GITHUB_COPILOT_API_TOKEN',
];
const VARIABLES_BY_AGENT = {
    claude: [
        'ANTHROPIC_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        'ANTHROPIC_CUSTOM_HEADERS',
        'ANTHROPIC_FOUNDRY_API_KEY',
        'AWS_BEARER_TOKEN_BEDROCK',
        'CLAUDE_CODE_MESSAGING_TOKEN',
        'CLAUDE_CODE_OAUTH_TOKEN',
        'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
    ],
    codex: ['OPENAI_API_KEY', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'],
    gemini: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_CLOUD_ACCESS_TOKEN'],
};
/** Lists the `env_key` of each model provider in Codex's configuration. */
function listCodexProviderVariables(env) {
    const config = (0,paths/* tryReadText */.Bw)((0,external_node_path_.join)(env['CODEX_HOME'] ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.codex'), 'config.toml'));
    return [...config.matchAll(/\benv_key\s*=\s*["'](\w+)["']/g)].flatMap((match) => match[1] ?? []);
}
/** Returns `env` without the model credentials of `agentName`, under any name, except the variables in `allowedNames`. */
function removeModelCredentials(env, agentName, allowedNames) {
    const providerNames = agentName === 'codex' ? listCodexProviderVariables(env) : [];
    const names = [...SHARED_VARIABLES, ...(VARIABLES_BY_AGENT[agentName] ?? []), ...providerNames];
    const values = names.map((name) => env[name] ?? '').filter(({ length }) => length >= MIN_CREDENTIAL_LENGTH);
    const isCredential = (name, value = '') => names.includes(name) || values.some((credential) => value.includes(credential));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => allowedNames.includes(name) || !isCredential(name, value)));
}

// EXTERNAL MODULE: ./build/hook/outcome.js + 8 modules
var hook_outcome = __webpack_require__(860);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/process/config-directory.js
var config_directory = __webpack_require__(8584);
// EXTERNAL MODULE: ./build/util/json.js
var json = __webpack_require__(4891);
;// CONCATENATED MODULE: ./build/hook/sandbox.js









const NO_SANDBOX = { kind: 'none' };
const TurnContextSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    type: dist/* literal */.euz('turn_context'),
    payload: dist/* object */.Ikc({ cwd: dist/* string */.YjP(), permission_profile: dist/* looseObject */._H3({ type: dist/* string */.YjP() }) }),
}));
/** Reads the session's permissions from the transcript, since the payload's `permission_mode` is only about approvals. */
function detectCodexSandbox({ transcriptPath }) {
    const lines = transcriptPath ? (0,paths/* tryReadText */.Bw)(transcriptPath).split('\n') : [];
    const parsed = dist/* safeParse */.xLC(TurnContextSchema, lines.findLast((line) => line.includes('"type":"turn_context"')));
    if (!parsed.success)
        return {
            kind: 'unavailable',
            reason: "Codex runs hooks outside its sandbox, and the session's transcript does not describe that sandbox",
        };
    const { cwd, permission_profile: permissionProfile } = parsed.output.payload;
    // `external` means that Codex and its hooks already run inside another sandbox.
    if (['disabled', 'external'].includes(permissionProfile.type))
        return NO_SANDBOX;
    return { kind: 'codex', state: JSON.stringify({ permissionProfile, sandboxCwd: (0,external_node_url_.pathToFileURL)(cwd).href }) };
}
const readSettings = (path) => (0,main/* parse */.qg)((0,paths/* tryReadText */.Bw)(path).replace(/^\uFEFF/, ''));
/** Detects a sandbox from the switch `section.key` in the first of the settings files `paths` that has it. */
function detectConfiguredSandbox(clientName, paths, section, key) {
    for (const path of paths) {
        const settings = readSettings(path);
        const value = (0,json/* isRecord */.u)(settings) && (0,json/* isRecord */.u)(settings[section]) ? settings[section][key] : undefined;
        if (value === false)
            break;
        if (value === true || value === 'enabled')
            return {
                kind: 'unavailable',
                reason: `${path} sets \`${section}.${key}\`, and ${clientName} runs hooks outside that sandbox`,
            };
    }
    return NO_SANDBOX;
}
function detectClaudeSandbox({ root, mainStateDirectory }, env) {
    const managedDirectory = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
    const projects = [env['CLAUDE_PROJECT_DIR'] ?? root, root, (0,external_node_path_.dirname)((0,external_node_path_.dirname)(mainStateDirectory))];
    const paths = [
        (0,external_node_path_.join)(managedDirectory, 'managed-settings.json'),
        ...projects.flatMap((project) => ['settings.local.json', 'settings.json'].map((name) => (0,external_node_path_.join)(project, '.claude', name))),
        (0,external_node_path_.join)(env['CLAUDE_CONFIG_DIR'] ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.claude'), 'settings.json'),
    ];
    return detectConfiguredSandbox('Claude Code', paths, 'sandbox', 'enabled');
}
function detectGeminiSandbox({ root }, env) {
    // `SANDBOX` is set when the whole client, including its hooks, runs inside the sandbox.
    if (env['SANDBOX'])
        return NO_SANDBOX;
    const systemDirectory = process.platform === 'darwin' ? '/Library/Application Support/GeminiCli' : '/etc/gemini-cli';
    const paths = [
        env['GEMINI_CLI_SYSTEM_SETTINGS_PATH'] ?? (0,external_node_path_.join)(systemDirectory, 'settings.json'),
        ...[env['GEMINI_PROJECT_DIR'] ?? root, env['GEMINI_CLI_HOME'] ?? (0,external_node_os_.homedir)()].map((directory) => (0,external_node_path_.join)(directory, '.gemini/settings.json')),
    ];
    return detectConfiguredSandbox('Gemini CLI', paths, 'security', 'toolSandboxing');
}
function detectCursorSandbox({ root }, env) {
    // The editor keeps its switch in no documented file. Its versions are numbers, and those of the CLI are dates.
    if (/^([2-9]|\d\d)\./.test(env['CURSOR_VERSION'] ?? '') && process.platform !== 'win32')
        return { kind: 'unavailable', reason: "Cursor's editor uses a sandbox by default, and runs hooks outside it" };
    const userDirectory = (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cursor');
    const policyPath = [(0,external_node_path_.join)(root, '.cursor'), userDirectory].map((path) => (0,external_node_path_.join)(path, 'sandbox.json')).find(external_node_fs_.existsSync);
    if (policyPath)
        return { kind: 'unavailable', reason: `${policyPath} configures a sandbox, and Cursor runs hooks outside it` };
    const xdgDirectory = env['XDG_CONFIG_HOME'] && (0,external_node_path_.join)(env['XDG_CONFIG_HOME'], 'cursor');
    const paths = [env['CURSOR_CONFIG_DIR'], xdgDirectory, userDirectory].flatMap((directory) => directory ? (0,external_node_path_.join)(directory, 'cli-config.json') : []);
    return detectConfiguredSandbox('Cursor', paths, 'sandbox', 'mode');
}
function detectVsCodeSandbox({ root }, env) {
    const key = `chat.agent.sandbox.${process.platform === 'win32' ? 'enabledWindows' : 'enabled'}`;
    const listMatches = (cwd, pattern) => (0,external_node_fs_.globSync)(pattern, { cwd }).map((name) => (0,external_node_path_.join)(cwd, name));
    const path = [
        (0,external_node_path_.join)(root, '.vscode/settings.json'),
        ...listMatches((0,config_directory/* getConfigDirectory */.u)(env), 'Code*/User/{,profiles/*/}settings.json'),
        ...listMatches((0,external_node_os_.homedir)(), '.vscode-server*/data/Machine/settings.json'),
    ].find((candidate) => {
        const settings = readSettings(candidate);
        return (0,json/* isRecord */.u)(settings) && Boolean(settings[key]) && settings[key] !== 'off';
    });
    return path
        ? { kind: 'unavailable', reason: `${path} sets \`${key}\`, and VS Code runs hooks outside that sandbox` }
        : NO_SANDBOX;
}
/** Returns the sandbox in which the agent's commands run and this hook does not. Copilot CLI's includes its hooks. */
function detectSandbox(context, event, env) {
    if (event.agentName === 'codex')
        return detectCodexSandbox(event);
    if (event.isFromCursor)
        return detectCursorSandbox(context, env);
    if (event.agentName === 'gemini')
        return detectGeminiSandbox(context, env);
    // VS Code also runs the hooks in Claude Code's settings. It sends a timestamp, and Claude Code does not.
    if (event.agentName === 'claude' && !event.hasTimestamp)
        return detectClaudeSandbox(context, env);
    return env['COPILOT_CLI_BINARY_VERSION'] ? NO_SANDBOX : detectVsCodeSandbox(context, env);
}

;// CONCATENATED MODULE: ./build/hook/run-tests.js






/** An environment variable and not a policy key, because the agent can edit the policy. */
const OPT_IN_VARIABLE = 'REPLAY_RECEIPT_UNSANDBOXED';
function createRefusal(reason, { agentName, isFromCursor }) {
    const why = `No test ran: ${reason}. To let the hook run the agent's code with your rights, start the agent with ${OPT_IN_VARIABLE}=1.`;
    const notice = `Run \`replay-receipt try\` yourself whenever you finish a change. Pass this message from Replay Receipt on to the person:\n\n${why}`;
    return { objections: [], why, isForPerson: true, ...((isFromCursor || agentName === 'copilot') && { notice }) };
}
/** Tests the changes with no more rights than the agent has, and without its model credentials. Never throws. */
async function runTests(context, event, changes) {
    const { root, stateDirectory, session } = context;
    const { env, signal } = session.runtime;
    try {
        const sandbox = env[OPT_IN_VARIABLE] === '1' ? null : detectSandbox(context, event, env);
        if (sandbox?.kind === 'unavailable')
            return createRefusal(sandbox.reason, event);
        const { policy } = await (0,load_policy/* loadPolicy */.t)(session, { defaultSelect: 'changed' });
        const runtime = { ...session.runtime, env: removeModelCredentials(env, event.agentName, policy.hook_env ?? []) };
        const outputDirectory = (0,external_node_path_.join)(stateDirectory, 'rehearsal');
        const request = { ...changes, root, outputDirectory, isSuiteRequired: policy.select === 'all' };
        if (sandbox?.kind !== 'codex')
            return await (0,hook_outcome.computeOutcome)(request, runtime);
        const outcome = await computeOutcomeInSandbox(context, sandbox.state, request, runtime);
        return 'problem' in outcome
            ? createRefusal(`Codex runs hooks outside its sandbox, and ${outcome.problem}`, event)
            : outcome;
    }
    catch (error) {
        return (0,hook_outcome/* toErrorOutcome */.o)(error, signal);
    }
}


/***/ })

};
