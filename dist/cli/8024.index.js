export const id = 8024;
export const ids = [8024];
export const modules = {

/***/ 4533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PYTHON_RUNTIME),
/* harmony export */   i: () => (/* binding */ pythonSchema)
/* harmony export */ });
/* harmony import */ var _syntax_lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(536);

/**
 * Defines `install_probe`. `__probe__` is a builtin, so no module gains a name, and a dunder, so no class mangles it. It
 * uses `FileIO` since tests patch `open` and `os`, and keeps no descriptor, which a test could close or report as leaked.
 */
const PYTHON_RUNTIME = String.raw `import builtins
from _io import FileIO

def install_probe(active_path, log_path):
    with FileIO(active_path) as file:
        active_id = int(file.read())
    class Probe(dict):
        def __missing__(self, point_id):
            with FileIO(log_path, 'a') as log:
                log.write(b'%d\n' % (-point_id if point_id == active_id else point_id))
            return self.setdefault(point_id, point_id == active_id)
    builtins.__probe__ = Probe()
`;
const COMMENTS = String.raw `(?:\s|#[^\n]*\n)*`;
const TRIPLE_QUOTES = String.raw `"""(?:\\[^]|(?!""")[^\\])*"""|'''(?:\\[^]|(?!''')[^\\])*'''`;
const DOCSTRING = String.raw `(?:[rRuU]?(?:${TRIPLE_QUOTES}|${_syntax_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTES */ .cl})[ \t]*)+`;
const FUTURE_IMPORT = String.raw `from\s+__future__\s+import\s*(?:\((?:#[^\n]*\n|[^#)])*\)|(?:\\\r?\n|[\w \t,])+)`;
/** The statements that must stay first in a module. */
const HEADER = new RegExp(`^(?:${COMMENTS}${DOCSTRING})?(?:${COMMENTS}${FUTURE_IMPORT})*`);
/** These may declare the interpreter and the encoding. */
const LEADING_COMMENTS = new RegExp(`^${COMMENTS}`);
const formatProbe = (id) => `__probe__[${id}]`;
function wrap({ id, kind, position, indent, replacement }, code) {
    const probe = formatProbe(id);
    if (position === 'expression')
        return kind === 'marker' ? `(${probe} or (${code}))` : `((${replacement}) if ${probe} else (${code}))`;
    if (indent === null)
        return `${probe}; ${code}`;
    const newline = `\n${indent.replace('\uFEFF', '')}`;
    // `pass` keeps a further statement on the same line out of the branch.
    return kind === 'marker' ? probe + newline + code : `if not ${probe}: ${code}${newline}pass`;
}
function addRuntime(text, { loadId, activePath, logPath }) {
    // ASCII is valid in every source encoding.
    const paths = [activePath, logPath].map((path) => `bytes.fromhex('${Buffer.from(path).toString('hex')}')`);
    const source = `${PYTHON_RUNTIME}if not hasattr(builtins, '__probe__'): install_probe(${paths.join(', ')})`;
    const statement = `exec(${JSON.stringify(source)}, {}); __probe__[${loadId}]`;
    return HEADER.exec(text)?.[0]
        ? text.replace(HEADER, (header) => `${header}; ${statement}`)
        : text.replace(LEADING_COMMENTS, (comments) => `${comments}${statement}\n`);
}
const pythonSchema = {
    // A starred expression cannot be in parentheses. The parser takes `[*a + b]` for the sum of `*a` and `b`.
    excludesNode: ({ text }) => text.startsWith('*'),
    // An `if` cannot follow other code on a line.
    canWrap: ({ kind, indent, isExcluded }) => !isExcluded && (kind !== 'statement' || indent !== null),
    logicalOperators: ['and', 'or', 'not '],
    formatProbe,
    wrap,
    addRuntime,
};


/***/ }),

/***/ 536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ createHeredocPattern),
/* harmony export */   $P: () => (/* binding */ createLexer),
/* harmony export */   $_: () => (/* binding */ TRIPLE_QUOTES),
/* harmony export */   MB: () => (/* binding */ SLASH_COMMENT),
/* harmony export */   V8: () => (/* binding */ createQuotedPattern),
/* harmony export */   Wc: () => (/* binding */ REGEX_LITERAL),
/* harmony export */   cl: () => (/* binding */ QUOTES)
/* harmony export */ });
// Regular expression sources. An unterminated token runs to the end, so that no text is scanned twice.
/** Returns the regex source for a string in `quote`, with backslash escapes. A character of `stop` ends it early. */
const createQuotedPattern = (quote, stop = '\\n') => String.raw `${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`;
/** Returns the regex source for a here-document whose delimiter follows the pattern `prefix`. */
const createHeredocPattern = (prefix) => String.raw `${prefix}['"]?(?<end>[A-Z_]{2,40})\b[^]*?(?:\n[ \t]*\k<end>\b|$)`;
const SLASH_COMMENT = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const QUOTES = `${createQuotedPattern('"')}|${createQuotedPattern("'")}`;
const TRIPLE_QUOTES = String.raw `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const REGEX_LITERAL = String.raw `\/(?<=(?:[(,=:~!&|?[{>]|\bwhen|\breturn|\bif|^) ?\/)(?![ *])(?:[^\/\\\n]|\\.){1,400}\/`;
const NUMBER = String.raw `(?<![\w.$])(?:0x[\da-fA-F]+|-?\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?(?![\d_xb]|\.\d))`;
const NAME = String.raw `(?<![\w$])(?:(?<=\.)[a-z]\w*\b(?![(!?])|[a-z]\w*(?=:(?!:)|=(?![=>~])))`;
/** Builds a global regex with the named groups `comment`, `text` (string), `pattern` (regex), `number` and `name`. */
function createLexer(comment, text, pattern = '(?!)') {
    const kinds = { comment, text, pattern, number: NUMBER, name: NAME };
    const groups = Object.entries(kinds).map(([kind, source]) => `(?<${kind}>${source})`);
    return new RegExp(groups.join('|'), 'g');
}


/***/ }),

/***/ 7704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ hasOption),
/* harmony export */   X: () => (/* binding */ detectMode)
/* harmony export */ });
/** Whether `args` enables any of the space-separated `options`. */
function hasOption(args, options) {
    const names = options.split(' ');
    return args.some((arg) => !arg.endsWith('=false') && names.includes(arg.split('=', 1)[0] ?? ''));
}
/** The values of the options, whether written `--name value`, `--name=value` or `-nvalue`. */
function getOptionValues(args, options) {
    return options.split(' ').flatMap((name) => {
        const joined = name.length === 2 ? name : `${name}=`;
        return args.flatMap((arg, index) => {
            if (arg === name)
                return [args[index + 1] ?? ''];
            return arg.startsWith(joined) ? [arg.slice(joined.length)] : [];
        });
    });
}
/** Returns the mode that `args` selects. Selecting only reporters outside `reporter.readable` gives `unreadable`. */
function detectMode(args, { other, lists, unreadable, reporter }) {
    if (hasOption(args, '--version --help -h') || (other && hasOption(args, other)))
        return 'other';
    if (lists && hasOption(args, lists))
        return 'lists';
    if (unreadable && hasOption(args, unreadable))
        return 'unreadable';
    const readable = reporter?.readable.split(' ') ?? [];
    const chosen = reporter ? getOptionValues(args, reporter.options) : [];
    return chosen.length === 0 || chosen.some((name) => readable.includes(name)) ? 'reports' : 'unreadable';
}


/***/ }),

/***/ 2606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS),
  d: () => (/* binding */ findAdapter)
});

// EXTERNAL MODULE: ./build/runners/command/options.js
var options = __webpack_require__(7704);
// EXTERNAL MODULE: ./build/runners/output/counts.js
var output_counts = __webpack_require__(2858);
;// CONCATENATED MODULE: ./build/runners/settings.js
/** Returns `stem` with each extension that a JavaScript runner's configuration file can have. */
const listScriptFileNames = (stem) => ['js', 'cjs', 'mjs', 'ts', 'mts', 'json'].map((extension) => `${stem}.${extension}`);

;// CONCATENATED MODULE: ./build/runners/ava.js



const OPTIONS = { other: 'reset-cache debug', unreadable: '--tap -t' };
const COUNT = /^(\d+) (?:tests? (passed|failed|skipped|todo)|(known) failures?|hooks? failed|uncaught exc|unhandled rej)/;
const ERROR = /^✘ (No tests found in |Exiting due to process\.exit|Timed out |\S+ exited with a non-zero)|^Uncaught exception in /;
const ava = {
    name: 'ava',
    programs: ['ava'],
    settings: {
        files: ['ava.{config,conf,setup,workspace}.*'],
        entryFiles: listScriptFileNames('ava.config'),
        manifestKey: 'ava',
    },
    advice: "Leave ava's output in view, or pass a JUnit report.",
    prefixes: [
        '✔ ',
        '✘ ',
        '✖ Couldn',
        '─',
        '0 test',
        '0 known',
        '0 hook',
        '0 uncaught',
        '0 unhandled',
        'Uncaught exception in ',
    ],
    getMode: ({ program, args }) => (program === 'ava' ? (0,options/* detectMode */.X)(args, OPTIONS) : null),
    createParser(log) {
        let run;
        let isAfterSeparator = false;
        let passCount = 0;
        return (line) => {
            const { text, indent } = line;
            if (indent !== 2)
                return;
            const [, count, outcome, known] = COUNT.exec(text) ?? [];
            if (count) {
                if (isAfterSeparator) {
                    run = log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
                    // Once a test has failed, ava no longer states how many passed.
                    if (run.counts && outcome === 'failed')
                        run.counts.passed = passCount;
                    passCount = 0;
                }
                isAfterSeparator = false;
                if (!run?.counts || run.lastLine.stream !== line.stream)
                    return;
                if (outcome === 'passed' || outcome === 'failed')
                    run.counts[outcome] = Number(count);
                else if (outcome || known)
                    run.counts.skipped = (run.counts.skipped ?? 0) + Number(count);
                else
                    run.errorCount += Number(count);
                return;
            }
            run = undefined;
            isAfterSeparator = text === '─';
            if (text.startsWith('✔ ') && !text.startsWith('✔ [expected fail]'))
                passCount++;
            else if (text.startsWith('✘ [fail]: '))
                log.names.failing.add(text.slice(10));
            // ava 3 prints `✖` instead of `✘`.
            else if (/^[✘✖] Couldn.t find any (files to test|matching tests)/.test(text))
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)());
            else if (ERROR.test(text))
                log.names.errors.add(text.replace('✘ ', ''));
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/runner.js
/** Maps `reports` to `unreadable`, so that a missing summary is not treated as an early exit. */
const makeSummaryOptional = (mode) => (mode === 'reports' ? 'unreadable' : mode);
const SCRIPT_PATH = /^\S+\.[cm]?[jt]sx?$/;

;// CONCATENATED MODULE: ./build/runners/bazel.js



const TARGET = /^(\S*\/\/\S+) +(\(cached\) )?(PASSED|FAILED TO BUILD|FAILED|TIMEOUT|FLAKY)\b/;
/** Bazel reports targets, not tests, so the pass count is unknown. */
const bazel = {
    name: 'Bazel',
    advice: 'Bazel counts targets, not tests. Copy the `test.xml` files out of `bazel-testlogs`, and set `junit`.',
    prefixes: ['//', '@@', 'Executed 0 out of '],
    cache: { advice: 'Add `--nocache_test_results` to Bazel.' },
    testVariables: ['BAZEL_TEST', 'TEST_SRCDIR', 'TEST_TMPDIR'],
    getMode({ program, args }) {
        if (!/^bazel(isk)?$/.test(program) || !args.some((arg) => arg === 'test' || arg === 'coverage'))
            return null;
        return makeSummaryOptional((0,options/* detectMode */.X)(args, {}));
    },
    containsRun: () => true,
    createParser(log) {
        let failed = 0;
        let hasCached = false;
        return (line) => {
            const [, target = '', cached, result] = TARGET.exec(line.text) ?? [];
            const executed = /^Executed (\d+) out of \d+ tests?: /.exec(line.text)?.[1];
            if (cached) {
                log.recordCached(target);
                hasCached = true;
            }
            else if (result === 'FAILED TO BUILD')
                log.names.errors.add(`${target} failed to build`);
            else if (result === 'FLAKY')
                log.names.retried.add(target);
            else if (result && result !== 'PASSED') {
                failed++;
                log.names.failing.add(target);
            }
            else if (executed) {
                // `--test_summary=terse` does not list passing targets.
                if (executed === '0' && !hasCached && / pass/.test(line.text))
                    log.recordCached('every target');
                log.recordSummary(line, executed === '0' && failed === 0 ? (0,output_counts/* createZeroCounts */.Zn)() : { ...output_counts/* UNKNOWN_COUNTS */.gg, failed }, {
                    isConfirmed: true,
                });
                failed = 0;
                hasCached = false;
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/bun.js


const bun = {
    name: 'bun test',
    settings: { embedded: [{ file: /(^|\/)bunfig\.toml$/, section: /^test\b/ }] },
    summaryStream: 'stderr',
    advice: "Leave bun's standard error in view, or pass a JUnit report.",
    prefixes: [
        'bun test v',
        '(fail) ',
        '✗ ',
        '0 pass',
        '0 skip',
        '0 todo',
        '0 filtered',
        '0 fail',
        '0 error',
        'Ran 0 test',
        'error: regex ',
        'The following filters did not',
        'No tests found!',
        'error: 0 test files',
    ],
    getMode: ({ program, args }) => (program === 'bun' && args[0] === 'test' ? (0,options/* detectMode */.X)(args, {}) : null),
    createParser(log) {
        let summary = '';
        let shownFailures = 0;
        return (line) => {
            const { text } = line;
            if (/^bun test v\d/.test(text))
                log.startRun(line).isConfirmed = true;
            else if (/^\d+ (pass|skip|todo|filtered out|fail|errors?)$/.test(text)) {
                summary = text.endsWith('pass') ? text : `${summary.slice(-200)} ${text}`;
            }
            else if (/^Ran \d+ tests? across \d+ files?\./.test(text)) {
                const errorCount = (0,output_counts/* sumBeforeLabels */.kL)(summary, 'error', 'errors');
                // bun also counts a file that fails to load as a failed test.
                const summaryFailures = (0,output_counts/* sumBeforeLabels */.kL)(summary, 'fail');
                const failed = Math.max(Math.min(shownFailures, summaryFailures), summaryFailures - errorCount);
                const counts = {
                    passed: (0,output_counts/* sumBeforeLabels */.kL)(summary, 'pass'),
                    failed,
                    skipped: (0,output_counts/* sumBeforeLabels */.kL)(summary, 'skip', 'todo', 'filtered'),
                };
                log.endRun(line, counts, { isConfirmed: true, errorCount });
                summary = '';
                shownFailures = 0;
            }
            else if (/^error: regex .* matched 0 tests|^The following filters did not match any test|^No tests found!|^error: 0 test files/.test(text)) {
                log.endRun(line, { ...(0,output_counts/* createZeroCounts */.Zn)(), skipped: (0,output_counts/* sumBeforeLabels */.kL)(text, 'tests', 'test') }, { isConfirmed: true });
            }
            else if (/^(\(fail\)|✗) /.test(text)) {
                shownFailures++;
                log.names.failing.add(text.replace(/^\S+ | \[[\d.]+m?s\]$/g, ''));
            }
        };
    },
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/runners/recorders/shim.js


const quoteWord = (word) => `'${word.replaceAll("'", "'\\''")}'`;
// The recorder gets NODE_OPTIONS as an argument, since the project's options must not apply to the recorder's Node.js.
// Other subcommands get the original PATH: a build script can depend on it, and a version manager searches it again.
const createShimScript = (program, subcommands, directory) => `
for argument do
  case $argument in ${subcommands.join('|')})
    set -- "\${NODE_OPTIONS+=$NODE_OPTIONS}" "$@"
    unset NODE_OPTIONS
    exec ${quoteWord(process.execPath)} ${quoteWord((0,external_node_path_.join)(directory, `${program}-recorder.cjs`))} "$@"
  esac
done
shim_entry=${quoteWord(`:${(0,external_node_path_.join)(directory, 'shims')}:`)}
PATH=:$PATH:
while [[ $PATH == *"$shim_entry"* ]]; do PATH=\${PATH/"$shim_entry"/:}; done
PATH=\${PATH#:}
PATH=\${PATH%:}
exec ${program} "$@"
`;
/**
 * Creates the injection for a `program` without a plugin interface: a script of the same name, first on PATH, which
 * starts `injected/PROGRAM-recorder.cts` if an argument is one of `subcommands`.
 */
function createShimInjection(program, subcommands, appliesTo) {
    return {
        appliesTo,
        create(directory, env) {
            const findProgram = (name) => env['PATH']
                ?.split(external_node_path_.delimiter)
                .map((entry) => (0,external_node_path_.join)(entry, name))
                .find((path) => (0,external_node_fs_.existsSync)(path));
            // Unlike dash, bash passes on variables whose names are not identifiers. With -p, it reads no BASH_ENV.
            const shebang = `#!${(0,external_node_fs_.existsSync)('/bin/bash') ? '/bin/bash' : findProgram('bash')} -p`;
            // Without this check, `command -v PROGRAM` would find the shim of a program that is not installed.
            if (!findProgram(program) || directory.includes(external_node_path_.delimiter))
                return { additions: [] };
            return {
                additions: [{ name: 'PATH', text: (0,external_node_path_.join)(directory, 'shims'), separator: external_node_path_.delimiter }],
                files: { [`shims/${program}`]: shebang + createShimScript(program, subcommands, directory) },
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/runners/recorders/cargo.js

// Cargo's target runner. It prints a marker line before and after each test binary, which the recorder removes.
// With a runner, rustdoc omits the variable that gives each merged doctest its own process.
// Bash, unlike dash, passes on variables such as CARGO_BIN_EXE_my-tool. It does not report the signal itself here.
const RUNNER_SCRIPT = String.raw `package_directory=$1 format=$2 executable=$3
shift 3
[[ $executable == */rust_out ]] && RUSTDOC_DOCTEST_BIN_PATH=$executable exec "$executable" "$@"
[[ -z $package_directory || $package_directory -ef $CARGO_MANIFEST_DIR ]] || exit 0
arguments=()
for argument do
  if [[ $argument != --format=pretty ]]; then arguments+=("$argument")
  elif [[ $format ]]; then arguments+=("--format=$format")
  fi
done
printf '\036replay-receipt\037start\037%s\037%s\n' "$executable" "$LD_LIBRARY_PATH$DYLD_FALLBACK_LIBRARY_PATH"
exec 19>&2 2>/dev/null
(exec "$executable" "${'$'}{arguments[@]}" 2>&19 19>&-)
status=$?
printf '\036replay-receipt\037exit\037%s\n' "$status"
if ((status > 128 && status < 144)); then kill -n $((status - 128)) $$; fi
exit "$status"
`;
const shimInjection = createShimInjection('cargo', ['test', 't'], /(^|\/)Cargo\.toml$/);
const cargoInjection = {
    ...shimInjection,
    create(directory, env) {
        const { additions, files } = shimInjection.create(directory, env);
        return { additions, files: { ...files, 'cargo-runner.sh': RUNNER_SCRIPT } };
    },
};

;// CONCATENATED MODULE: ./build/runners/cargo.js



const cargo_OPTIONS = { lists: '--no-run --list', unreadable: '--format' };
const cargo = {
    name: 'cargo test',
    settings: {
        embedded: [
            {
                file: /(^|\/)Cargo\.toml$/,
                section: /^(test|profile\.test)$/,
                setting: /^(test|doctest|harness|autotests|default-members) *=.*[^[\s]/gm,
            },
            { file: /(^|\/)\.cargo\/config(\.toml)?$/, section: /^alias$/, setting: /^(runner) *=.*/gm },
        ],
    },
    adapter: { injection: cargoInjection, scope: 'file', isCompiled: true, probeServer: 'isolated' },
    hasMultipleSummaries: true,
    advice: "Leave cargo test's standard output in view, with the default harness and format.",
    prefixes: ['running 0 test', 'test ', 'error: could not compile'],
    notStreamPrefixes: ['test result: '],
    firstFailurePattern: /test \S+ \.\.\. FAILED/,
    loadErrorPattern: /could not compile|no test target named/,
    booleanOptionPattern: /^--?(include-)?ignored$/,
    getMode({ program, args }) {
        const subcommand = args.find((arg) => !/^[-+]/.test(arg));
        if (program !== 'cargo' || (subcommand !== 'test' && subcommand !== 't'))
            return null;
        const mode = (0,options/* detectMode */.X)(args, cargo_OPTIONS);
        // A selected target may have `harness = false`, and then has its own output format.
        return mode === 'reports' && args.some((arg) => /^--(test|bench|example)/.test(arg) && !arg.startsWith('--test-'))
            ? 'unreadable'
            : mode;
    },
    createParser(log) {
        let hasReported = false;
        return (line) => {
            const { text, indent } = line;
            if (indent > 0)
                return;
            if (/^running \d+ tests?$/.test(text)) {
                log.startRun(line, (0,output_counts/* sumBeforeLabels */.kL)(text, 'test', 'tests'));
                // A target that exits before its first result prints only this line. Confirm it if cargo is known to run.
                if (hasReported || log.listInvocations().length > 0)
                    log.confirmRun();
            }
            else if (/^test result: (ok|FAILED)\. \d+ passed; \d+ failed; /.test(text)) {
                const counts = (0,output_counts/* parseCounts */.UJ)(text, 'ignored');
                const total = (0,output_counts/* countTests */.tu)(counts) + (0,output_counts/* sumBeforeLabels */.kL)(text, 'measured');
                counts.skipped += (0,output_counts/* sumBeforeLabels */.kL)(text, 'filtered');
                const details = { isConfirmed: true };
                if (log.closeRun(line, counts, details, ({ plannedCount: planned }) => planned === total))
                    hasReported = true;
                else if (!log.currentRun)
                    log.recordSummary(line, counts);
            }
            else if (text.startsWith('error: could not compile'))
                log.names.errors.add(text.slice(7));
            else if (text.includes(' ...')) {
                log.confirmRun();
                if (text.endsWith(' ... FAILED'))
                    log.names.failing.add(text.slice(5, -11));
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/ctest.js



const ctest_OPTIONS = {
    other: '--list-presets',
    lists: '-N --show-only --print-labels',
    unreadable: '-Q --quiet -S --script -D -T --build-and-test --workflow',
};
const RESULT = /^(?:\d+\/\d+ )?Test +#\d+: (.+?) \.*(?: +|\*{3})(Passed|Skipped|Failed|Timeout|Exception|Not Run)/;
const SUMMARY = /^\d+% tests passed(?:, (\d+) tests failed)? out of (\d+)$/;
const NO_TESTS = ['No tests were found!!!', 'No test configuration file found!'];
const TEST_COMMANDS = /^[ \t]*(add_test\s*\(\s*(?:NAME\s+)?[^\s)]+|set_tests_properties|enable_testing)[^)]*\)/gim;
const ctest = {
    name: 'CTest',
    programs: ['ctest'],
    settings: { embedded: [{ file: /(^|\/)CMakeLists\.txt$/, setting: TEST_COMMANDS }] },
    advice: "Leave CTest's output in view, without -Q, or pass the report of `--output-junit`.",
    prefixes: ['Test project ', '0/0 Test ', 'Test #', 'Test  ', '0% tests passed', ...NO_TESTS],
    getMode: ({ program, args }) => (program === 'ctest' ? makeSummaryOptional((0,options/* detectMode */.X)(args, ctest_OPTIONS)) : null),
    createParser(log) {
        let skipped = 0;
        let disabled = 0;
        return (line) => {
            const { text } = line;
            const [, name = '', result] = RESULT.exec(text) ?? [];
            const [, failures = 0, total] = SUMMARY.exec(text) ?? [];
            if (text.startsWith('Test project ')) {
                log.startRun(line);
                skipped = disabled = 0;
            }
            else if (result) {
                log.confirmRun();
                if (text.includes('Not Run (Disabled)'))
                    disabled++;
                else if (result === 'Skipped')
                    skipped++;
                else if (result !== 'Passed')
                    log.names.failing.add(name);
                // With `--repeat`, only a test's first attempt has the `N/M` prefix.
                else if (text.startsWith('Test') && log.names.failing.delete(name))
                    log.names.retried.add(name);
            }
            else if (total) {
                // The total excludes disabled tests, and counts skipped ones as passed.
                const failed = Number(failures);
                log.endRun(line, { passed: Math.max(0, Number(total) - failed - skipped), failed, skipped: skipped + disabled });
            }
            else if (NO_TESTS.includes(text))
                log.endRun(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/deno.js



const deno_OPTIONS = { lists: '--no-run', reporter: { options: '--reporter', readable: 'pretty dot' } };
const deno = {
    name: 'deno test',
    advice: "Use deno's pretty or dot reporter and leave its output in view, or pass a JUnit report.",
    prefixes: [
        'running 0 test',
        'ok | ',
        'FAILED | ',
        'Uncaught error from ',
        'error: No test modules',
        'error: Type checking',
        'error: Module not found',
    ],
    substrings: ['FAILED ('],
    notStreamPrefixes: ['ok | ', 'FAILED | '],
    getMode: ({ program, args }) => program === 'deno' && args[0] === 'test' ? makeSummaryOptional((0,options/* detectMode */.X)(args, deno_OPTIONS)) : null,
    createParser(log) {
        let uncaught = 0;
        return (line) => {
            const { text, indent } = line;
            const [, count, file] = /^running (\d+) tests? from (\S+)$/.exec(text) ?? [];
            if (file) {
                if (!log.currentRun)
                    log.startRun(line).isConfirmed = true;
                if (count === '0')
                    log.names.filesWithoutTests.add(file);
            }
            else if (/^(ok|FAILED) \| \d+ passed.* \| \d+ failed/.test(text) && indent === 0) {
                // Step counts are in parentheses, and are ignored.
                const counts = (0,output_counts/* parseCounts */.UJ)(text.replace(/\(.*?\)/g, ''), 'ignored', 'filtered');
                const errorCount = Math.min(uncaught, (0,output_counts/* sumBeforeLabels */.kL)(text, 'failed'));
                log.endRun(line, { ...counts, failed: counts.failed - errorCount }, { isConfirmed: true, errorCount });
                uncaught = 0;
            }
            else if (text.startsWith('error: No test modules found'))
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            else if (/^(error: |Uncaught error from )/.test(text)) {
                if (text.startsWith('Uncaught'))
                    uncaught++;
                log.names.errors.add(text);
            }
            else if (indent === 0)
                log.names.failing.add(/^(.*) \.\.\. FAILED \(/.exec(text)?.[1]);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/dotnet.js



/** VSTest's per-assembly summary, or the terminal logger's overall summary. */
const ONE_LINE = /^(?:(?:Passed|Failed|Skipped)! +- Failed: +\d+, Passed:|Test summary: total: \d+,)/;
/** The multi-line summary of verbose VSTest and of Microsoft.Testing.Platform. */
const BLOCK = /^(?:Total tests: \d+$|Test run summary: )/;
const BLOCK_COUNT = /^(?:Passed|succeeded|[Ff]ailed|[Ss]kipped): \d+$/;
const parseLabelledCounts = (text) => ({
    passed: (0,output_counts/* sumAfterLabels */.xs)(text, 'Passed', 'succeeded'),
    failed: (0,output_counts/* sumAfterLabels */.xs)(text, 'Failed', 'failed'),
    skipped: (0,output_counts/* sumAfterLabels */.xs)(text, 'Skipped', 'skipped'),
});
const dotnet = {
    name: 'dotnet test',
    hasMultipleSummaries: true,
    advice: 'Add `--logger trx` to `dotnet test`, and set `junit` to `**/*.trx`.',
    prefixes: [
        'Passed',
        'Failed',
        'Skipped',
        'failed',
        'succeeded: ',
        'skipped: ',
        'Total tests: ',
        'Test summary: ',
        'Test run summary: ',
        'No test is available',
        'No test matches',
        'The active test run was',
    ],
    suffixes: ['proj]'],
    notStreamPrefixes: ['Test summary: '],
    getMode({ program, args }) {
        if (program !== 'dotnet' || args[0] !== 'test')
            return null;
        // A non-test project prints no summary, and localized output is not parsed.
        return makeSummaryOptional((0,options/* detectMode */.X)(args, { lists: '-t --list-tests' }));
    },
    createParser(log) {
        let block;
        return (line) => {
            const { text, indent } = line;
            if (BLOCK_COUNT.test(text) && indent > 0 && block) {
                const counts = parseLabelledCounts(text);
                for (const key of ['passed', 'failed', 'skipped'])
                    block[key] += counts[key];
            }
            else if (ONE_LINE.test(text))
                log.recordSummary(line, parseLabelledCounts(text), { isConfirmed: true });
            else if (BLOCK.test(text))
                log.recordSummary(line, (block = (0,output_counts/* createZeroCounts */.Zn)()), { isConfirmed: true });
            else if (/^No test (is available in|matches the given testcase filter) /.test(text)) {
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            }
            else if (text.startsWith('The active test run was aborted') || /: error [A-Z]+\d+: /.test(text)) {
                log.names.errors.add(text);
                if (text.startsWith('The'))
                    log.recordUnfinishedRun(line);
            }
            else
                log.names.failing.add(/^[Ff]ailed (.+) [[(][<\d][^[(]*s[\])]$/.exec(text)?.[1]);
        };
    },
};

// EXTERNAL MODULE: ./build/runners/output/parsed-results.js
var parsed_results = __webpack_require__(8544);
// EXTERNAL MODULE: ./build/runners/output/collected-names.js
var collected_names = __webpack_require__(4114);
;// CONCATENATED MODULE: ./build/runners/go.js





// With coverage on, some versions print no result at all for a package without tests.
const go_OPTIONS = { lists: '-list --list -c -n', unreadable: '-cover -coverprofile -coverpkg -covermode' };
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const go_RESULT = /^--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE = /^(ok|FAIL|\?)\s+(\S+)\s+(?:[\d.]+s|\(cached\)|\[(no test files|build failed|setup failed)\])(?:\s|$)/;
const EVENT = /^\{(?:"Time":"[^"]*",)?"Action":"(\w+)","Package":"([^"]+)"(?:,"Test":"((?:[^"\\]|\\.)*)")?/;
const CACHED_EVENT = /"Output":"ok +\\t\S+\\t\(cached\)/;
function createTextParser(log) {
    const running = new collected_names/* BoundedSet */.Q(parsed_results/* MAX_FILES */.BE);
    let packageCounts = (0,output_counts/* createZeroCounts */.Zn)();
    let isVerbose = false;
    /** The test binary's final status line: PASS, FAIL, a panic, an exit status or a signal. */
    let finalStatus = '';
    /** A package's `ok` line seen while `test` ran. The run stays unfinished unless `test` prints a result. */
    let stopped;
    return (line) => {
        const { text, indent } = line;
        const [, result, test = ''] = go_RESULT.exec(text) ?? [];
        const outcome = OUTCOMES[result?.toLowerCase() ?? ''];
        if (text.startsWith('=== RUN ')) {
            isVerbose = true;
            const started = text.slice(8).trim();
            if (started === stopped?.test)
                stopped = undefined; // A test of the same name in the next package.
            running.add(started);
        }
        else if (outcome && (running.delete(test) || !isVerbose)) {
            packageCounts[outcome]++;
            if (outcome === 'failed')
                log.names.failing.add(test);
            if (test === stopped?.test) {
                log.discardRun(stopped.run);
                stopped = undefined;
            }
        }
        else if (/^(PASS$|FAIL$|panic: |exit status |signal: )/.test(text))
            finalStatus = text;
        const [, status, name, reason] = (indent === 0 && PACKAGE.exec(text)) || [];
        if (!status)
            return;
        if (running.size > 0 && status !== 'FAIL' && !finalStatus) {
            stopped ??= { run: log.recordUnfinishedRun(line), test: [...running].at(-1) ?? '' };
            return;
        }
        if (status === 'FAIL' && running.size > 0 && !finalStatus && packageCounts.failed === 0) {
            // The test either printed this line or exited the process. Only the exit code distinguishes them.
            log.names.errors.add(`${name} stopped during a test`);
            return;
        }
        // A TestMain that discards the result of m.Run() prints `ok` after FAIL.
        if (status !== 'FAIL' && finalStatus !== 'FAIL')
            packageCounts.failed = 0;
        const errorCount = Number(status === 'FAIL' && packageCounts.failed === 0);
        if (errorCount)
            log.names.errors.add(`${name}: ${reason ?? 'failed outside any test'}`);
        const isVerboseRequested = log.listInvocations().length > 0 && log.listInvocations().every((args) => (0,options/* hasOption */.K)(args, '-v'));
        const ranNothing = reason ||
            text.endsWith('[no tests to run]') ||
            (isVerboseRequested && !finalStatus && (0,output_counts/* countTests */.tu)(packageCounts) === 0);
        const isCounted = isVerbose && (running.size === 0 || status === 'FAIL');
        const isCached = !ranNothing && /\s\(cached\)/.test(text);
        if (isCached)
            log.recordCached(name ?? '');
        const counts = ranNothing || isCached
            ? (0,output_counts/* createZeroCounts */.Zn)()
            : isCounted
                ? packageCounts
                : { ...output_counts/* UNKNOWN_COUNTS */.gg, failed: packageCounts.failed };
        log.recordSummary(line, counts, { errorCount, isConfirmed: text.includes('\t') });
        running.clear();
        packageCounts = (0,output_counts/* createZeroCounts */.Zn)();
        isVerbose = false;
        finalStatus = '';
    };
}
function createJsonParser(log) {
    const cached = new collected_names/* BoundedSet */.Q(parsed_results/* MAX_FILES */.BE);
    const packages = new Map();
    return (line) => {
        const [, action = '', name = '', test] = EVENT.exec(line.text) ?? [];
        const outcome = OUTCOMES[action];
        if (action === 'output' && !test && CACHED_EVENT.test(line.text))
            cached.add(name);
        if (!outcome)
            return;
        const known = packages.get(name);
        const counts = known?.counts ?? (0,output_counts/* createZeroCounts */.Zn)();
        if (test) {
            counts[outcome]++;
            if (outcome === 'failed')
                log.names.failing.add(test);
            // If a test exits 0, the package's `pass` event is attributed to that test, and the package gets none.
            if (!known && packages.size < parsed_results/* MAX_FILES */.BE)
                packages.set(name, { counts, unfinished: log.recordUnfinishedRun(line) });
            return;
        }
        const errorCount = Number(outcome === 'failed' && counts.failed === 0);
        if (errorCount)
            log.names.errors.add(`${name}: failed outside any test`);
        if (known)
            log.discardRun(known.unfinished);
        const isCached = cached.delete(name) && (0,output_counts/* countTests */.tu)(counts) > 0;
        if (isCached)
            log.recordCached(name);
        log.recordSummary(line, isCached ? (0,output_counts/* createZeroCounts */.Zn)() : counts, { errorCount, isConfirmed: true });
        packages.delete(name);
    };
}
const go = {
    name: 'go test',
    adapter: {
        injection: createShimInjection('go', ['test'], /_test\.go$/),
        scope: 'directory',
        canSkipTests: true,
        isCompiled: true,
        probeServer: 'isolated',
    },
    hasMultipleSummaries: true,
    countsEachAttempt: true,
    advice: 'Add -v or -json to `go test`: without them it prints the same `ok` for passed and skipped tests.',
    prefixes: [
        '=== RUN ',
        '--- PASS',
        '--- FAIL',
        '--- SKIP',
        'PASS',
        'FAIL',
        'ok ',
        'ok\t',
        '? ',
        'panic: ',
        'exit status ',
        'signal: ',
        '{"Time":"',
        '{"Action":"',
    ],
    suffixes: ['% of statements'],
    notStreamPrefixes: ['panic: ', 'signal: '],
    firstFailurePattern: /--- FAIL: /,
    loadErrorPattern: /\[(build|setup) failed\]/,
    cache: {
        advice: 'Add `-count=1` to `go test`.',
        getDisablingEnv(env, savedGoEnv) {
            const flags = env['GOFLAGS'] || (/^GOFLAGS=(.*)/m.exec(savedGoEnv)?.[1] ?? '');
            return /(^|\s)--?count=/.test(flags) ? null : { GOFLAGS: `${flags} -count=1`.trim() };
        },
    },
    classifyJunitCase: ({ outcome, name = '' }) => outcome === 'failed' && /^\[(build|setup) failed\]$/.test(name) ? 'load-error' : null,
    getMode: ({ program, args }) => (program === 'go' && args[0] === 'test' ? (0,options/* detectMode */.X)(args, go_OPTIONS) : null),
    createParser(log) {
        const [parseText, parseJson] = [createTextParser(log), createJsonParser(log)];
        return (line) => {
            if (line.text.startsWith('{'))
                parseJson(line);
            // With -cover, this line replaces "no test files".
            else if (/^\S+\t\tcoverage: 0\.0% of statements$/.test(line.text))
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            else
                parseText(line);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/gradle.js

const TASK = /^> Task (\S*:)(\w+)(?: ([A-Z-]+))?$/;
const TEST_TASK = /^(test|[a-z]\w*Test|test(Integration|Functional|Unit|E2e))$/;
/** Tasks that process test sources without running them, such as `checkstyleTest`. */
const OTHER_TASK = /^(assemble|build|bundle|check|clean|compile|copy|create|detekt|extract|forbidden|format|generate|kapt|ksp|ktlint|license|link|lint|merge|package|pmd|pre|process|spot)/;
const MAX_TASKS = 5000;
const NO_CACHING = '-Dorg.gradle.caching=false';
/** A Gradle build can run any other runner, so `getMode` never matches and the command stays open-ended. */
/** Matches the settings of the test task. A block ends at the first brace that is indented like its start. */
const TEST_SETTINGS = /^([ \t]*)(?:(?:tasks\.)?test\b|tasks\.(?:withType|named|getByName)\W+[tT]est\b)(?:.*\{[ \t]*\r?\n[^]{0,20000}?^\1\}|.*)/gm;
const gradle = {
    name: 'Gradle',
    settings: { embedded: [{ file: /(^|\/)build\.gradle(\.kts)?$/, setting: TEST_SETTINGS }] },
    hasMultipleSummaries: true,
    summaryStream: 'either',
    countsEachAttempt: true,
    advice: 'Gradle prints no count when tests pass. Set `junit` to `**/build/test-results/**/*.xml`.',
    prefixes: ['> Task ', '0 test'],
    suffixes: [' FAILED'],
    loadErrorPattern: /Compilation failed/,
    cache: {
        advice: 'Add `--rerun-tasks` to Gradle.',
        getDisablingEnv: ({ GRADLE_OPTS = '' }) => GRADLE_OPTS.endsWith(NO_CACHING) ? null : { GRADLE_OPTS: `${GRADLE_OPTS} ${NO_CACHING}`.trim() },
    },
    getMode: () => null,
    createParser(log) {
        const tasks = new Map();
        const withVariants = new Set();
        let current;
        return (line) => {
            const { text } = line;
            const [, project = '', task = '', outcome] = TASK.exec(text) ?? [];
            const path = project + task;
            if (/^\d+ tests? completed, \d+ failed/.test(text)) {
                const [failed, skipped] = [(0,output_counts/* sumBeforeLabels */.kL)(text, 'failed'), (0,output_counts/* sumBeforeLabels */.kL)(text, 'skipped')];
                const passed = Math.max(0, (0,output_counts/* sumBeforeLabels */.kL)(text, 'test', 'tests') - failed - skipped);
                log.recordSummary(line, { passed, failed, skipped }, { isConfirmed: true });
            }
            else if (task.startsWith('compile') && outcome === 'FAILED') {
                log.names.errors.add(`${path} failed`);
                log.recordSummary(line, output_counts/* UNKNOWN_COUNTS */.gg, { isConfirmed: true });
            }
            else if (TEST_TASK.test(task) && !OTHER_TASK.test(task) && !project.startsWith(':buildSrc:')) {
                // On Android, `test` only aggregates tasks such as `testDebugUnitTest`.
                if ((task === 'test' && withVariants.has(project)) || tasks.size >= MAX_TASKS)
                    return;
                if (task.endsWith('UnitTest'))
                    withVariants.add(project);
                const ran = outcome === undefined || outcome === 'FAILED';
                if (outcome === 'FROM-CACHE' || outcome === 'UP-TO-DATE')
                    log.recordCached(path);
                if (!tasks.has(path))
                    tasks.set(path, log.recordSummary(line, ran ? output_counts/* UNKNOWN_COUNTS */.gg : (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true }));
                current = tasks.get(path);
            }
            else if (/^\S.* > .* FAILED$/.test(text)) {
                log.names.failing.add(text.slice(0, -7));
                // A failing task prints its counts on stderr, and those replace this run.
                if (current)
                    log.discardRun(current);
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/jest-snapshots.js
/** Returns the test file of a snapshot file in the default layout of jest and vitest, or null for any other path. */
function findSnapshotOwner(path) {
    const [, directory, name] = /^((?:.*\/)?)__snapshots__\/([^/]+\.[cm]?[jt]sx?)\.snap$/.exec(path) ?? [];
    return name ? `${directory}${name}` : null;
}

;// CONCATENATED MODULE: ./build/runners/node-injection.js

/** Preloads `injected/register.cts` into every Node.js process of a command. */
const nodeInjection = {
    appliesTo: /(^|\/)package\.json$|\.[cm]?[jt]sx?$/,
    create(directory) {
        const path = (0,external_node_path_.join)(directory, 'register.cjs');
        // Some tools split NODE_OPTIONS at spaces and ignore quotes, so quote only a path that needs it.
        const text = `--require ${/[\s"\\]/.test(path) ? `"${path.replaceAll(/["\\]/g, '\\$&')}"` : path}`;
        return { additions: [{ name: 'NODE_OPTIONS', text, separator: ' ' }] };
    },
};

;// CONCATENATED MODULE: ./build/runners/jest.js





const jest_OPTIONS = {
    other: '-v --showConfig --clearCache --init',
    lists: '--listTests',
    reporter: { options: '--reporters', readable: 'default summary' },
};
const FILE = /^(PASS|FAIL) +(?:\S+ +)??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const jest = {
    name: 'jest',
    programs: ['jest'],
    settings: {
        files: ['jest.{config,conf,setup,workspace}.*', 'setupTests.*'],
        entryFiles: listScriptFileNames('jest.config'),
        manifestKey: 'jest',
    },
    summaryStream: 'stderr',
    advice: "Keep jest's default reporter and leave its output in view, or pass a JUnit report.",
    prefixes: ['PASS ', 'FAIL ', '● ', 'Test Suites: ', 'Tests: ', 'No tests found'],
    unparsedReportPrefixes: ['{"numFailedTest', 'Test results written'],
    variadicOptionPattern: /IgnorePatterns$|-ignore-patterns$/,
    classifyJunitCase: ({ outcome, classname }) => outcome === 'failed' && classname === 'Test suite failed to run' ? 'load-error' : null,
    testVariables: ['JEST_WORKER_ID'],
    coverageThresholdKey: /\bcoverageThreshold\b/,
    getMode: ({ program, args }) => (program === 'jest' ? (0,options/* detectMode */.X)(args, jest_OPTIONS) : null),
    adapter: { injection: nodeInjection, scope: 'file', canSkipTests: true, probeServer: 'isolated', findSnapshotOwner: findSnapshotOwner },
    createParser(log) {
        let file;
        let failedSuites = null;
        return (line) => {
            const { text, indent } = line;
            if (/^● +process\.exit called with/.test(text))
                log.startRun(line).isConfirmed = true;
            else if (text === '● Test suite failed to run') {
                log.names.errors.add(`${file ?? 'A test suite'} failed to run`);
                log.names.files.delete(file ?? '');
            }
            else if (text.startsWith('● ')) {
                if (indent !== 2 || text === '● Console')
                    return;
                log.names.failing.add(text.slice(2));
                log.recordFailureHeading(text.slice(2), line, 1);
            }
            else if (indent > 1)
                return;
            else if (/^Test Suites: .*\d total$/.test(text))
                failedSuites = (0,output_counts/* sumBeforeLabels */.kL)(text, 'failed');
            else if (/^Tests: .*\d total$/.test(text) && failedSuites !== null) {
                const counts = (0,output_counts/* parseCounts */.UJ)(text, 'skipped', 'todo');
                // Jest survives a worker's exit, and reports it as a failed suite.
                if (log.currentRun && failedSuites > 0)
                    log.discardRun(log.currentRun);
                log.recordSummary(line, counts, { isConfirmed: true, errorCount: Math.max(0, failedSuites - counts.failed) });
                failedSuites = null;
            }
            else if (/^No tests found(, exiting with code \d| related to files changed.*)$/.test(text)) {
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            }
            else if (FILE.test(text)) {
                file = FILE.exec(text)?.[2];
                log.names.files.add(file);
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/minitest.js

const minitest_SUMMARY = /^\d+ (runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ (skips|pendings)/;
/** Also parses test-unit, whose summary is nearly the same. Neither has an executable for `getMode` to match. */
const minitest = {
    name: 'minitest',
    settings: { files: ['test_helper.rb'] },
    advice: "Keep minitest's summary line in view, or pass a JUnit report.",
    prefixes: ['# Running:', 'Finished in ', 'Finished tests in ', '0 runs, ', '0 tests, ', '0) Skipped:', 'Skipped:'],
    substrings: ['#test_'],
    getMode: () => null,
    createParser(log) {
        let hasFinished = false;
        let skipLineNumber = -1;
        return (line) => {
            const { text, indent, number } = line;
            if (text.endsWith('Skipped:'))
                skipLineNumber = number;
            else if (indent > 0)
                return;
            else if (text === '# Running:')
                log.startRun(line).isConfirmed = true;
            else if (text.startsWith('Finished '))
                hasFinished = true;
            else if (minitest_SUMMARY.test(text)) {
                const failed = (0,output_counts/* sumBeforeLabels */.kL)(text, 'failures', 'errors');
                const skipped = (0,output_counts/* sumBeforeLabels */.kL)(text, 'skips', 'pendings', 'omissions');
                const passed = Math.max(0, (0,output_counts/* sumBeforeLabels */.kL)(text, 'runs', 'tests') - failed - skipped);
                log.endRun(line, { passed, failed, skipped }, hasFinished ? { isConfirmed: true } : {});
                hasFinished = false;
            }
            else if (skipLineNumber !== number - 1) {
                const name = /^(\S+#test_.*?)(?: \[[^[]*\])?:$/.exec(text)?.[1];
                log.names.failing.add(name);
                log.recordFailureHeading(name, line, 1);
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/mocha.js




const mocha_OPTIONS = {
    other: '-V --list-reporters --list-interfaces init',
    lists: '--dry-run',
    reporter: { options: '--reporter -R', readable: 'spec dot list min progress' },
};
const mocha = {
    name: 'mocha',
    programs: ['mocha', '_mocha'],
    settings: {
        files: ['.mocharc*', 'mocha.opts'],
        entryFiles: ['js', 'cjs', 'json', 'jsonc', 'yml', 'yaml'].map((extension) => `.mocharc.${extension}`),
        manifestKey: 'mocha',
    },
    advice: "Use mocha's spec or dot reporter and leave its output in view, or pass a JUnit report.",
    prefixes: [
        '✔ ',
        '✓ ',
        '- ',
        '․',
        '0) ',
        '0 passing',
        '0 pending',
        '0 failing',
        'Error: No test files',
        'Exception during',
    ],
    unparsedReportPrefixes: ['"stats": {', '["end",{'],
    testVariables: ['MOCHA_WORKER_ID'],
    getMode: ({ program, args }) => (/^_?mocha$/.test(program) ? (0,options/* detectMode */.X)(args, mocha_OPTIONS) : null),
    adapter: { injection: nodeInjection, scope: 'run', canSkipTests: true },
    createParser(log) {
        let run;
        let sawTest = false;
        let sawFailure = false;
        let failuresToRepeat = 0;
        /** Failing test names by the number that heads their details after the summary. */
        const failuresByNumber = new Map();
        return (line) => {
            const { text, indent } = line;
            if (text.startsWith('Error: No test files found'))
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)());
            else if (text.startsWith('Exception during run'))
                log.names.errors.add(text);
            else if (indent < 2)
                return;
            else if (indent === 2 && /^\d+ passing \(\d+(ms|[smh])\)$/.test(text)) {
                const passed = (0,output_counts/* sumBeforeLabels */.kL)(text, 'passing');
                run = log.recordSummary(line, { ...(0,output_counts/* createZeroCounts */.Zn)(), passed }, { isConfirmed: sawTest });
                sawTest = false;
                failuresToRepeat = 0;
            }
            else if (indent === 2 && /^\d+ (pending|failing)$/.test(text)) {
                // Unprefixed count lines must be adjacent. Prefixed ones can interleave with other processes' lines.
                if (!run?.counts || (run.streamPrefix === '' && line.number !== run.lastLine.number + 1))
                    return;
                failuresToRepeat = (0,output_counts/* sumBeforeLabels */.kL)(text, 'failing');
                run.counts.failed = failuresToRepeat;
                run.counts.skipped ||= (0,output_counts/* sumBeforeLabels */.kL)(text, 'pending');
                run.isConfirmed ||= sawFailure;
                run.lastLine = line;
            }
            else if (/^\d+\) /.test(text)) {
                sawFailure = true;
                const number = Number.parseInt(text);
                if (failuresToRepeat-- > 0)
                    return log.recordFailureHeading(failuresByNumber.get(number), line, 10);
                const name = text.slice(text.indexOf(' ') + 1);
                log.names.failing.add(name);
                if (number <= parsed_results/* MAX_NAMES */.oA)
                    failuresByNumber.set(number, name);
            }
            else
                sawTest = true;
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/nextest.js




const FAILURES = ['FAIL ', 'TIMEOUT ', 'ABORT ', 'XFAIL ', 'LEAK-FAIL ', 'SIG', 'TRY 0 '];
const nextest_RESULT = /^([A-Z][\w /+-]*) \[ *[\d.]+s\] (?:\([^)]*\) )?(.*)/;
const nextest = {
    name: 'cargo nextest',
    programs: ['nextest'],
    settings: { files: ['.config/nextest.toml'] },
    summaryStream: 'stderr',
    advice: "Leave nextest's standard error in view, or pass its JUnit report.",
    prefixes: ['Starting 0 test', 'Summary [', 'FLAKY ', 'error: could not compile', ...FAILURES],
    testVariables: ['NEXTEST', 'NEXTEST_RUN_ID'],
    getMode({ program, args }) {
        const [first, action] = args.filter((arg) => !/^[-+]/.test(arg));
        if (!/^cargo(-nextest)?$/.test(program) || first !== 'nextest')
            return null;
        if (action === 'list')
            return 'lists';
        return action === 'run' || action === 'r' ? makeSummaryOptional((0,options/* detectMode */.X)(args, { lists: '--no-run' })) : null;
    },
    // With --no-capture, each test prints a one-test `cargo test` run.
    containsRun: ({ runner, plannedCount: planned }) => runner === cargo && planned === 1,
    createParser(log) {
        let isAfterSummary = false;
        return (line) => {
            const { text } = line;
            const [, status = '', rest = ''] = nextest_RESULT.exec(text) ?? [];
            if (/^Starting \d+ tests? across \d+ binar/.test(text)) {
                log.startRun(line).isConfirmed = true;
                isAfterSummary = false;
            }
            else if (status === 'Summary' && /^[\d/]+ tests? run: /.test(rest)) {
                // Parentheses qualify a count, as in `2 passed (1 flaky)`.
                const list = rest.replace(/\(.*?\)/g, '');
                const counts = (0,output_counts/* parseCounts */.UJ)(list, 'skipped');
                counts.failed += (0,output_counts/* sumBeforeLabels */.kL)(list, 'exec', 'timed');
                log.endRun(line, counts);
                isAfterSummary = true;
            }
            else if (text.startsWith('error: could not compile'))
                log.names.errors.add(text.slice(7));
            else if (status.startsWith('FLAKY'))
                log.names.retried.add(rest);
            // Tests whose last attempt failed are listed again after the summary.
            else if (status && isAfterSummary)
                log.names.failing.add(rest);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/no-task.js

const NOTHING_MATCHED = [
    'No projects matched the filters', // pnpm
    'None of the selected packages has a',
    'WARNING  No tasks were executed', // turbo
    'No tasks were executed as part of this run',
    'NX   No tasks were run',
    'lerna success run No packages found with the lifecycle script',
];
/** A pseudo-runner that reports zero tests when a monorepo tool finds no task to run. Most then exit 0. */
const noTask = {
    name: 'task runner',
    advice: "Check the command's filters and the name of its task.",
    prefixes: NOTHING_MATCHED,
    coversOneCall: true,
    summaryStream: 'either',
    getMode: () => null,
    createParser: (log) => (line) => log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true }),
};

;// CONCATENATED MODULE: ./build/runners/node-test.js



const node_test_OPTIONS = {
    unreadable: '--test-reporter-destination',
    reporter: { options: '--test-reporter', readable: 'tap spec' },
};
const TOTALS = ['tests', 'suites', 'pass', 'fail', 'cancelled', 'skipped', 'todo', 'duration_ms'];
const TOTAL = /^[#ℹ] ([a-z_]+) ([\d.]+)$/;
const node_test_RESULT = /^(?:(ok|not ok) \d+ - (.*)|([✔✖]) (.*) \([\d.]+ms\))$/;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const TEST_PATH = /^(\/|[A-Z]:\\)|^\S*[._-](test|spec)\.\w+$|^(\S*[/\\])?tests?[/\\.-]\S+$/;
/** Node reports a file that has no tests, or that did not load, as one test with the file's name. */
function isFileResult(name, log) {
    return SCRIPT.test(name) && (TEST_PATH.test(name) || log.listInvocations().some((args) => args.includes(name)));
}
const nodeTest = {
    name: 'node --test',
    advice: 'Use the spec or tap reporter of `node --test` and leave its output in view, or pass a JUnit report.',
    prefixes: [...TOTALS.map((name) => `# ${name} 0`), 'ℹ ', 'ok 0', 'not ok 0', '0..0', '✔ ', '✖ ', '▶ ', 'test at '],
    firstFailurePattern: /✖ /,
    loadErrorPattern: /Could not find '/,
    shardOptions: '--test-shard',
    classifyJunitCase({ outcome, name = '', classname }) {
        if (classname !== 'test' || !SCRIPT_PATH.test(name))
            return null;
        return outcome === 'failed' ? 'load-error' : 'empty-file';
    },
    testVariables: ['NODE_TEST_CONTEXT', 'NODE_TEST_WORKER_ID'],
    coverageThresholdKey: /--test-coverage-(lines|functions|branches)$/,
    getMode: ({ program, args }) => /^(node|tsx)$/.test(program) && (0,options/* hasOption */.K)(args, '--test') ? (0,options/* detectMode */.X)(args, node_test_OPTIONS) : null,
    adapter: {
        injection: nodeInjection,
        scope: 'file',
        findSnapshotOwner: (path) => /^(.+\.[cm]?[jt]sx?)\.snapshot$/.exec(path)?.[1] ?? null,
    },
    createParser(log) {
        let totals = [];
        let emptyFiles = 0;
        let failedFiles = 0;
        let hasChildren = false;
        let isRepeat = false;
        let failedIndent = 0;
        return (line) => {
            const { text, indent } = line;
            const [, total, value] = TOTAL.exec(text) ?? [];
            const [, tapStatus, tapName, specSymbol, specName] = node_test_RESULT.exec(text) ?? [];
            const name = tapName ?? specName;
            if (total && indent === 0) {
                if (total === 'tests')
                    totals = [];
                if (total === TOTALS[totals.length])
                    totals.push(Number(value));
                if (totals.length < TOTALS.length)
                    return;
                const [, , pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0] = totals;
                const errorCount = Math.min(failedFiles, fail + cancelled);
                const counts = {
                    passed: Math.max(0, pass - emptyFiles),
                    failed: fail + cancelled - errorCount,
                    skipped: skipped + todo,
                };
                log.recordSummary(line, counts, { isConfirmed: true, errorCount });
                totals = [];
                emptyFiles = failedFiles = 0;
            }
            else if (name !== undefined) {
                const passed = tapStatus === 'ok' || specSymbol === '✔';
                const isFile = indent === 0 && !hasChildren && isFileResult(name, log);
                if (isFile && passed) {
                    emptyFiles++;
                    log.names.filesWithoutTests.add(name);
                }
                else if (isFile && !isRepeat) {
                    failedFiles++;
                    log.names.errors.add(`${name} failed to run`);
                }
                else if (!passed && !name.includes(' # TODO')) {
                    // A suite is reported as failed after its failing tests. Record only the tests.
                    if (!isRepeat && indent >= failedIndent)
                        log.names.failing.add(name);
                    if (tapStatus || isRepeat)
                        log.recordFailureHeading(name, line, tapStatus ? 6 : 1);
                    failedIndent = indent;
                }
                if (passed)
                    failedIndent = Math.min(failedIndent, indent);
                hasChildren = indent > 0;
            }
            // The spec reporter lists failures again after its totals, each under its location.
            isRepeat = text.startsWith('test at ');
            hasChildren ||= text.startsWith('▶ ') && !text.endsWith('ms)');
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/recorders/php/events.js
/** `events.php`: the protocol of `injected/events.d.ts`. */
const EVENTS = String.raw `<?php
namespace ReplayReceipt;

final class Recorder {
    const MAX_MESSAGE_LENGTH = 2000;
    public static $selection, $files = [], $hasFailure = false, $isFinished = false;
    private static $startFields, $path, $hasTests = false;

    public static function initialize() {
        $directory = dirname(__DIR__);
        if (is_file("$directory/selection.json")) {
            self::$selection = json_decode(file_get_contents("$directory/selection.json"), true);
        }
        foreach (json_decode(file_get_contents("$directory/additions.json"), true) as $name => $text) {
            if (strpos((string) getenv($name), $text) === false) continue;
            $rest = str_replace($text, '', getenv($name));
            putenv($rest === '' ? $name : "$name=$rest");
            if ($rest === '') unset($_SERVER[$name], $_ENV[$name]);
            if (isset($_SERVER[$name])) $_SERVER[$name] = $rest;
            if (isset($_ENV[$name])) $_ENV[$name] = $rest;
        }
        // Only /proc has the interpreter's own options.
        $commandLine = @file_get_contents('/proc/self/cmdline');
        $arguments = $commandLine ? array_slice(explode("\0", $commandLine), 1, -1) : $_SERVER['argv'];
        $argv = array_merge([PHP_BINARY], $arguments);
        self::$startFields = ['runner' => 'PHPUnit', 'argv' => $argv, 'cwd' => getcwd(), 'env' => (object) getenv()];
        register_shutdown_function([self::class, 'handleShutdown']);
    }

    public static function write($type, array $fields = []) {
        if (!self::$path) {
            self::$path = dirname(__DIR__) . '/events/' . hrtime(true) . '-' . getmypid() . '.jsonl';
            self::write('start', self::$startFields);
        }
        if (isset($fields['message'])) {
            $fields['message'] = substr(preg_replace('/\e\[[\d;]*m/', '', $fields['message']), 0, self::MAX_MESSAGE_LENGTH);
            self::$hasFailure = true;
        }
        self::$hasTests = self::$hasTests || $type === 'test';
        self::$isFinished = $type === 'end';
        $line = json_encode(['type' => $type] + $fields, JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
        @file_put_contents(self::$path, $line, FILE_APPEND);
    }

    /** Turns an exception of the recorder into an event, so that the runner continues. */
    public static function reportErrors(callable $callback) {
        try {
            $callback();
        } catch (\Throwable $error) {
            self::write('unsupported', ['reason' => 'the PHPUnit recorder failed with ' . self::formatException($error)]);
        }
    }

    public static function formatException(\Throwable $error) {
        return (method_exists($error, 'getClassName') ? $error->getClassName() : get_class($error)) . ': ' . $error->getMessage();
    }

    /** An inherited test belongs to the file of the class that runs it. */
    public static function getTestId($className, $title) {
        $class = new \ReflectionClass($className);
        return ['file' => $class->getFileName(), 'name' => [$class->getShortName(), $title]];
    }

    /** Writes the collected files, and the tests that a filter deselects. Both arguments list test ids. */
    public static function writeCollection(array $loadedIds, array $selectedIds) {
        $files = array_unique(array_filter(array_merge(self::$files, array_column($loadedIds, 'file'))));
        self::write('files', ['files' => array_values($files)]);
        $selected = array_flip(array_map('serialize', $selectedIds));
        foreach ($loadedIds as $id) {
            if (!isset($selected[serialize($id)])) self::write('test', $id + ['status' => 'skipped']);
        }
    }

    public static function handleShutdown() {
        $error = error_get_last();
        if (!self::$isFinished && $error && $error['type'] & (E_ERROR | E_PARSE | E_COMPILE_ERROR)) {
            self::write('error', ['file' => null, 'message' => 'Fatal error: ' . $error['message']]);
        }
        // PHPUnit does not know of a file that the selection left out, or that failed to load.
        if (self::$selection && self::$isFinished && (self::$hasFailure || !self::$hasTests)) {
            register_shutdown_function(function () { exit(self::$hasFailure ? 1 : 0); });
        }
    }
}
`;

;// CONCATENATED MODULE: ./build/runners/recorders/php/listener.js
/** `listener.php`: the recorder for PHPUnit 9. */
const LISTENER = String.raw `<?php
namespace ReplayReceipt;

use PHPUnit\Framework\{AssertionFailedError, Test, TestCase, TestListener, TestListenerDefaultImplementation, TestSuite};
use PHPUnit\TextUI\XmlConfiguration\Extension;

final class Command extends \PHPUnit\TextUI\Command {
    protected function handleArguments(array $argv): void {
        parent::handleArguments($argv);
        $this->arguments['listeners'][] = new Listener();
        $this->arguments['extensions'][] = new Extension(RunHooks::class, '', []);
        foreach (Recorder::$selection ? ['Defect', 'Error', 'Failure', 'Warning', 'Incomplete', 'Risky', 'Skipped'] : [] as $name) {
            $this->arguments["stopOn$name"] = false;
        }
    }
}

/** Listeners are not called if no test is left to run, but hooks are. */
final class RunHooks implements \PHPUnit\Runner\AfterLastTestHook {
    public function executeAfterLastTest(): void {
        Recorder::write('files', ['files' => Recorder::$files]);
        Recorder::write('end');
    }
}

final class Listener implements TestListener {
    use TestListenerDefaultImplementation;

    private $isStarted = false, $fields = [], $isInTest = false;

    /** Returns null for a placeholder, such as that of a failed data provider or of a class without tests. */
    private function getTestId(Test $test) {
        if (!$test instanceof TestCase) return ['file' => realpath($test->toString()) ?: null, 'name' => [basename($test->toString())]];
        if (strpos(get_class($test), 'PHPUnit\Framework\\') !== 0) return Recorder::getTestId($test, $test->getName());
        $parts = explode('::', $test->getName(), 2);
        return count($parts) === 2 && class_exists($parts[0], false) ? Recorder::getTestId(...$parts) : null;
    }

    private function collectIds(TestSuite $suite, $isFiltered, array &$ids = []) {
        foreach ($isFiltered ? $suite : $suite->tests() as $test) {
            if ($test instanceof TestSuite) $this->collectIds($test, $isFiltered, $ids);
            elseif ($id = $this->getTestId($test)) $ids[] = $id;
        }
        return $ids;
    }

    public function startTestSuite(TestSuite $suite): void {
        if ($this->isStarted) return;
        $this->isStarted = true;
        Recorder::reportErrors(function () use ($suite) {
            Recorder::writeCollection($this->collectIds($suite, false), $this->collectIds($suite, true));
        });
    }

    public function startTest(Test $test): void {
        $this->fields = [];
        $this->isInTest = true;
    }

    public function addError(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'failed', 'message' => Recorder::formatException($error)]);
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void {
        $this->addError($test, $error, $time);
    }

    public function addSkippedTest(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'skipped']);
    }

    public function addIncompleteTest(Test $test, \Throwable $error, float $time): void {
        $this->setResult($test, ['status' => 'skipped']);
    }

    private function setResult(Test $test, array $fields) {
        $this->fields = $fields;
        if (!$this->isInTest) $this->endTest($test, 0);
    }

    public function endTest(Test $test, float $time): void {
        $this->isInTest = false;
        Recorder::reportErrors(function () use ($test, $time) {
            $id = $this->getTestId($test);
            if ($id) Recorder::write('test', $id + $this->fields + ['status' => 'passed', 'durationMs' => $time * 1000]);
            elseif (isset($this->fields['message'])) Recorder::write('error', ['file' => null, 'message' => $this->fields['message']]);
        });
    }
}
`;

;// CONCATENATED MODULE: ./build/runners/recorders/php/selection.js
/**
 * `selection.php`, which is loaded only for a selection. PHPUnit has no interface that keeps it from loading a file, or
 * that overrides the `stopOn` settings of its XML file, so two of its methods get a statement as their class is loaded.
 */
const SELECTION = String.raw `<?php
namespace ReplayReceipt;

function isSelected($path) {
    static $selected;
    $selected = $selected ?? array_flip(Recorder::$selection['files']);
    Recorder::$files[] = realpath($path) ?: $path;
    return isset($selected[realpath($path) ?: $path]);
}

/** Returns whether PHPUnit is to add the file's tests. */
function loadTestFile($path) {
    if (!isSelected($path)) return false;
    try {
        if (substr($path, -5) !== '.phpt') include_once $path;
        return true;
    } catch (\Throwable $error) {
        Recorder::write('error', ['file' => realpath($path), 'message' => Recorder::formatException($error)]);
        return false;
    }
}

/** Loads a class from its source file, with a statement inserted at the start of one method. */
function patchMethod($className, $path, $method, $statement) {
    if (!is_file($path)) return;
    spl_autoload_register(function ($name) use ($className, $path, $method, $statement) {
        if ($name !== $className) return;
        $source = preg_replace("/function $method\\([^{]*\\{/", '$0' . $statement, file_get_contents($path), 1, $count);
        if ($count === 1) eval(substr($source, strlen('<?php')));
        else Recorder::write('unsupported', ['reason' => "$className has no method $method"]);
    }, true, true);
}

Recorder::reportErrors(function () {
    $source = dirname((new \ReflectionClass('PHPUnit\Runner\Version'))->getFileName(), 2);
    patchMethod('PHPUnit\Framework\TestSuite', "$source/Framework/TestSuite.php", 'addTestFile',
        'if (!\ReplayReceipt\loadTestFile(func_get_arg(0))) return;');
    patchMethod('PHPUnit\TestRunner\TestResult\Facade', "$source/Runner/TestResult/Facade.php", 'shouldStop', 'return false;');
    // A file on the command line bypasses addTestFile. The directory that replaces it has no tests.
    $argv = $_SERVER['argv'];
    foreach ($argv as $index => $argument) {
        $isTestFile = $index > 0 && $argv[$index - 1] !== '--bootstrap' && preg_match('/^[^-].*\.phpt?$/', $argument);
        if ($isTestFile && is_file($argument) && !isSelected($argument)) $argv[$index] = __DIR__ . '/ini';
    }
    array_splice($argv, 1, 0, '--no-coverage');
    $_SERVER['argv'] = $argv;
});
`;

;// CONCATENATED MODULE: ./build/runners/recorders/php/tracer.js
/** `tracer.php`: the recorder for the event system of PHPUnit 10 and later. */
const TRACER = String.raw `<?php
namespace ReplayReceipt;

use PHPUnit\Event\{Event, Facade, Test, TestRunner, TestSuite};

final class Tracer implements \PHPUnit\Event\Tracer\Tracer {
    private $loadedIds = [], $pendingId = null, $fields = [], $startTime = 0;

    public function trace(Event $event): void {
        Recorder::reportErrors(fn () => $this->recordEvent($event));
    }

    private function getTestId($test) {
        if ($test->isTestMethod()) return Recorder::getTestId($test->className(), $test->name());
        return ['file' => $test->file(), 'name' => [basename($test->file())]];
    }

    private function collectIds($suite) {
        return array_map($this->getTestId(...), $suite->tests()->asArray());
    }

    private function formatThrowable($throwable) {
        return $throwable->className() . ': ' . $throwable->message();
    }

    private function recordEvent(Event $event) {
        if ($event instanceof TestSuite\Loaded) $this->loadedIds = $this->collectIds($event->testSuite());
        elseif ($event instanceof TestRunner\ExecutionStarted) {
            Recorder::writeCollection($this->loadedIds, $this->collectIds($event->testSuite()));
        } elseif ($event instanceof Test\PreparationStarted) $this->setResult($event, []);
        elseif ($event instanceof Test\Passed) $this->setResult($event, ['status' => 'passed']);
        elseif ($event instanceof Test\Skipped || $event instanceof Test\MarkedIncomplete) {
            $this->setResult($event, ['status' => 'skipped']);
        } elseif ($event instanceof Test\Failed || $event instanceof Test\Errored) {
            $this->setResult($event, ['status' => 'failed', 'message' => $this->formatThrowable($event->throwable())]);
        } elseif ($event instanceof Test\Finished || $event instanceof TestSuite\Finished) $this->flushResult();
        elseif ($event instanceof TestSuite\Skipped) {
            foreach ($this->collectIds($event->testSuite()) as $id) Recorder::write('test', $id + ['status' => 'skipped']);
        } elseif ($event instanceof Test\PhpunitErrorTriggered) {
            Recorder::write('error', ['file' => $this->getTestId($event->test())['file'], 'message' => $event->message()]);
        } elseif (preg_match('/(BeforeFirst|AfterLast)TestMethod(Errored|Failed)$/', $event::class)) {
            $file = Recorder::getTestId($event->testClassName(), '')['file'];
            Recorder::write('error', ['file' => $file, 'message' => $this->formatThrowable($event->throwable())]);
        } elseif ($event instanceof TestRunner\ExecutionFinished) {
            $this->flushResult();
            Recorder::write('end');
        }
    }

    /** A test that ends in its set-up gets no Finished event, so the next test flushes its result. */
    private function setResult($event, array $fields) {
        $id = $this->getTestId($event->test());
        if ($id !== $this->pendingId) {
            $this->flushResult();
            [$this->pendingId, $this->startTime] = [$id, hrtime(true)];
        }
        if (!isset($this->fields['message'])) $this->fields = $fields;
    }

    private function flushResult() {
        if ($this->fields) {
            Recorder::write('test', $this->pendingId + $this->fields + ['durationMs' => (hrtime(true) - $this->startTime) / 1e6]);
        }
        [$this->pendingId, $this->fields] = [null, []];
    }
}

Facade::instance()->registerTracer(new Tracer());
`;

;// CONCATENATED MODULE: ./build/runners/recorders/php/injection.js





/**
 * Runs before every PHP script. PHPUnit takes listeners from its XML file alone, and its script loads and starts it in
 * two consecutive statements. So for that script, this file does both, and adds the recorder in between.
 */
const STARTUP = String.raw `<?php
namespace ReplayReceipt;

/** Returns the auto_prepend_file that the recorder's own setting replaces. */
function findShadowedFile() {
    $shadowed = null;
    foreach (array_merge([php_ini_loaded_file()], explode(",\n", trim(php_ini_scanned_files()))) as $path) {
        $settings = $path && dirname($path) !== __DIR__ . '/ini' ? @parse_ini_file($path) : [];
        if (isset($settings['auto_prepend_file'])) $shadowed = $settings['auto_prepend_file'];
    }
    return $shadowed;
}

/** Returns the autoloader that PHPUnit's script would load, or null for any other script. */
function findAutoloader() {
    $script = realpath($_SERVER['SCRIPT_FILENAME']);
    if (PHP_SAPI !== 'cli' || PHP_VERSION_ID < 70300 || !$script || basename($script) !== 'phpunit') return null;
    $source = file_get_contents($script, false, null, 0, 8192);
    $isProxy = strpos($source, '_composer_autoload_path') !== false && strpos($source, '/phpunit/phpunit/phpunit');
    if (!$isProxy && !preg_match('/^require PHPUNIT_COMPOSER_INSTALL;/m', $source)) return null;
    if (preg_grep('/^--prepend/', $_SERVER['argv'])) return null;
    if (strpos($source, "'PHPUnit/Autoload.php'")) return stream_resolve_include_path('PHPUnit/Autoload.php');
    $directory = dirname($script);
    $paths = $isProxy ? ['/../autoload.php'] : ['/../../autoload.php', '/../vendor/autoload.php', '/vendor/autoload.php'];
    foreach ($paths as $path) if (is_file($directory . $path)) return $directory . $path;
    return null;
}

if (findShadowedFile()) require findShadowedFile();
if (findAutoloader()) {
    define('PHPUNIT_COMPOSER_INSTALL', findAutoloader());
    if (!ini_get('date.timezone')) ini_set('date.timezone', 'UTC');
    // PHPUnit omits these files from stack traces, and does not include them in the process of an isolated test.
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'] = [realpath($_SERVER['SCRIPT_FILENAME'])];
    $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'] = array_merge($GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'], array_map(
        function ($name) { return __DIR__ . "/$name.php"; }, ['startup', 'events', 'selection', 'listener', 'tracer']));
    $GLOBALS['__PHPUNIT_ISOLATION_BLACKLIST'] = $GLOBALS['__PHPUNIT_ISOLATION_EXCLUDE_LIST'];
    require __DIR__ . '/events.php';
    Recorder::initialize();
    require PHPUNIT_COMPOSER_INSTALL;
    if (Recorder::$selection) require __DIR__ . '/selection.php';
    if (class_exists('PHPUnit\Event\Facade')) {
        Recorder::reportErrors(function () { require __DIR__ . '/tracer.php'; });
        exit((new \PHPUnit\TextUI\Application())->run($_SERVER['argv']));
    }
    if ((int) \PHPUnit\Runner\Version::id() === 9) {
        require __DIR__ . '/listener.php';
        exit(Command::main());
    }
    Recorder::write('unsupported', ['reason' => 'PHPUnit ' . \PHPUnit\Runner\Version::id() . ' is older than version 9']);
    exit(\PHPUnit\TextUI\Command::main());
}
`;
const phpInjection = {
    appliesTo: /(?:^|\/)phpunit\.[\w.]*xml(?:\.dist)?$|Test\.php$/,
    create(directory, env) {
        // An empty value turns the scan off, and the empty entry before the added one would turn it on again.
        if (env['PHP_INI_SCAN_DIR'] === '')
            return { additions: [] };
        const text = `${external_node_path_.delimiter}${(0,external_node_path_.join)(directory, 'php/ini')}`;
        const quotedPath = `"${(0,external_node_path_.join)(directory, 'php/startup.php').replaceAll(/["$\\]/g, String.raw `\$&`)}"`;
        return {
            additions: [{ name: 'PHP_INI_SCAN_DIR', text, separator: '', isAppended: true }],
            files: {
                'php/ini/recorder.ini': `auto_prepend_file = ${quotedPath}\n`,
                'php/startup.php': STARTUP,
                'php/events.php': EVENTS,
                'php/selection.php': SELECTION,
                'php/listener.php': LISTENER,
                'php/tracer.php': TRACER,
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/phpunit.js



const phpunit_OPTIONS = {
    other: '--generate-configuration --migrate-configuration --check-version --warm-coverage-cache',
    lists: '--list-tests --list-tests-xml --list-groups --list-suites --list-test-files',
    unreadable: '--no-output --teamcity --printer',
};
const phpunit = {
    name: 'PHPUnit',
    programs: ['phpunit'],
    settings: { files: ['phpunit.xml*'] },
    adapter: { injection: phpInjection, scope: 'run' },
    advice: "Keep PHPUnit's own printer and leave its output in view, or pass a JUnit report.",
    prefixes: ['PHPUnit 0', 'Time: 0', 'OK (0 test', 'Tests: ', 'No tests executed!', 'There was ', 'There were ', '0) '],
    getMode({ program, args }) {
        if (!/^phpunit(\.phar)?$/.test(program))
            return null;
        // `--version` prints the same line as the banner of a run.
        return (0,options/* hasOption */.K)(args, '--version') ? 'lists' : (0,options/* detectMode */.X)(args, phpunit_OPTIONS);
    },
    createParser(log) {
        let listsFailures = false;
        let isTimed = false;
        return (line) => {
            const { text, indent } = line;
            // Laravel's printer follows PHPUnit's banner with its own summary.
            if (indent === 2 && /^Tests: +\d+ [a-z]/.test(text) && log.currentRun) {
                const counts = (0,output_counts/* parseCounts */.UJ)(text, 'skipped', 'incomplete', 'incompleted');
                log.closeRun(line, {
                    ...counts,
                    passed: counts.passed + (0,output_counts/* sumBeforeLabels */.kL)(text, 'risky', 'warnings', 'deprecated'),
                });
            }
            if (indent > 0)
                return;
            const passed = /^OK \((\d+) tests?, \d+ assertions?\)$/.exec(text)?.[1];
            if (/^PHPUnit \d\S* .*by Sebastian Bergmann/.test(text)) {
                if (log.currentRun?.firstLine.number === line.number - 1)
                    log.discardRun(log.currentRun); // Printed by `--version`.
                log.startRun(line).isConfirmed = true;
            }
            else if (text.startsWith('Time: '))
                isTimed = text.includes(', Memory: ');
            else if (text.startsWith('There w'))
                listsFailures = /^There (was|were) \d+ (error|failure)s?:$/.test(text);
            else if (/^\d+\) /.test(text)) {
                const name = listsFailures ? text.slice(text.indexOf(' ') + 1) : undefined;
                log.names.failing.add(name);
                log.recordFailureHeading(name, line, 1);
            }
            else if (passed || text === 'No tests executed!' || /^Tests: \d+, Assertions: \d+/.test(text)) {
                const failed = (0,output_counts/* sumAfterLabels */.xs)(text, 'Errors', 'Failures');
                const skipped = (0,output_counts/* sumAfterLabels */.xs)(text, 'Skipped', 'Incomplete');
                const counts = { passed: Math.max(0, (0,output_counts/* sumAfterLabels */.xs)(text, 'Tests') - failed - skipped), failed, skipped };
                log.endRun(line, passed ? { ...(0,output_counts/* createZeroCounts */.Zn)(), passed: Number(passed) } : counts, isTimed ? { isConfirmed: true } : {});
                isTimed = listsFailures = false;
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/playwright.js



const playwright_OPTIONS = { lists: '--list', reporter: { options: '--reporter', readable: 'list line dot github' } };
const playwright_COUNT = /^(\d+) (passed|failed|flaky|skipped|interrupted|did not run)(?: \([\d.]+\w+\))?$/;
const playwright_OUTCOMES = { passed: 'passed', flaky: 'passed', failed: 'failed' };
/** Removes the line and column, which differ between commits, and the trailing rule from a test's heading. */
const parseTestName = (text) => text.replace(/:\d+:\d+ › /, ' › ').split(' ─', 1)[0] ?? '';
const playwright = {
    name: 'Playwright',
    settings: { files: ['playwright.{config,conf,setup,workspace}.*'] },
    advice: "Use Playwright's list, line or dot reporter and leave its output in view, or pass a JUnit report.",
    prefixes: [
        'Running 0 test',
        '0 passed',
        '0 failed',
        '0 flaky',
        '0 skipped',
        '0 interrupted',
        '0 did not run',
        '0 error',
        'Error: No tests found',
    ],
    substrings: ['› '],
    testVariables: ['TEST_WORKER_INDEX', 'TEST_PARALLEL_INDEX'],
    getMode: ({ program, args }) => program === 'playwright' && args[0] === 'test' ? makeSummaryOptional((0,options/* detectMode */.X)(args, playwright_OPTIONS)) : null,
    createParser(log) {
        let counts;
        /** The label of the last count line, such as `failed`. Its tests are listed under it. */
        let currentLabel;
        return (line) => {
            const { text, indent } = line;
            const [, count, label] = (indent === 2 && playwright_COUNT.exec(text)) || [];
            if (/^Running \d+ tests? using \d+ workers?/.test(text)) {
                log.startRun(line).isConfirmed = true;
                counts = (0,output_counts/* createZeroCounts */.Zn)();
                currentLabel = undefined;
            }
            else if (/^Error: No tests found\.?$/.test(text))
                log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            else if (label && counts) {
                // The summary has no terminator, so each count line closes the run again.
                counts[playwright_OUTCOMES[label] ?? 'skipped'] += Number(count);
                log.closeRun(line, counts);
                currentLabel = label;
                if (label === 'passed')
                    counts = undefined;
            }
            else if (/^\d+ errors? (was|were) not a part of any test/.test(text)) {
                // Reaching `--max-failures` is also reported as such an error.
                if (log.names.failing.size === 0)
                    log.names.errors.add(text.split(',', 1)[0]);
            }
            else if (indent === 2 && /^\d+\) /.test(text))
                log.recordFailureHeading(parseTestName(text.slice(text.indexOf(' ') + 1)), line, 1);
            else if (indent === 4 && currentLabel === 'failed')
                log.names.failing.add(parseTestName(text));
            else if (indent === 4 && currentLabel === 'flaky')
                log.names.retried.add(parseTestName(text));
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/prove.js



const prove_OPTIONS = { other: '-V --man -H', lists: '-D --dry', unreadable: '--formatter' };
/** Perl's harness, also run by `make test`. It counts assertions, and skipped ones as passed. */
const prove = {
    name: 'prove',
    programs: ['prove'],
    advice: "Keep prove's own formatter and leave its output in view, or pass a JUnit report.",
    prefixes: ['Files=0', 'Result: ', "#   Failed test '"],
    substrings: ['(Wstat: '],
    testVariables: ['HARNESS_ACTIVE'],
    getMode: ({ program, args }) => (program === 'prove' ? makeSummaryOptional((0,options/* detectMode */.X)(args, prove_OPTIONS)) : null),
    containsRun: ({ runner }) => runner.isProtocol === true,
    createParser(log) {
        let total;
        let failed = 0;
        return (line) => {
            const { text } = line;
            const [, file, status] = /^(\S+) +\(Wstat: (\d+)/.exec(text) ?? [];
            if (file) {
                const failures = (0,output_counts/* sumAfterLabels */.xs)(text, 'Failed');
                failed += failures;
                if (failures === 0 && status !== '0')
                    log.names.errors.add(`${file} did not run to its end`);
            }
            else if (/^Files=\d+, Tests=\d+,/.test(text))
                total = Number(/Tests=(\d+)/.exec(text)?.[1]);
            else if (/^Result: (PASS|FAIL|NOTESTS)$/.test(text) && total !== undefined) {
                const errorCount = Number(text.endsWith('FAIL') && failed === 0);
                log.recordSummary(line, { passed: Math.max(0, total - failed), failed, skipped: 0 }, { isConfirmed: true, errorCount });
                total = undefined;
                failed = 0;
            }
            else
                log.names.failing.add(/^# +Failed test '(.*)'$/.exec(text)?.[1]);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/recorders/python/events.js
/** The path under which the probes request the tests that have no test file. */
const DOCTESTS_PATH = '(doctests)';
/** `events.py`: the protocol of `injected/events.d.ts`, for the runners of one Python process. */
const events_EVENTS = String.raw `import os, re, sys, time
from contextlib import contextmanager
from functools import lru_cache
from json import dumps, load
from . import CWD, DIRECTORY, ENV, IS_SCRIPT_FROM_STDIN, RESTORED_ENTRY

MAX_MESSAGE_LENGTH = 2000
END_LINE = b'{"type": "end"}\n'
COLOR_CODE = re.compile(r'\x1b\[[\d;]*m')

def read_json(name):
    path = os.path.join(DIRECTORY, name)
    if not os.path.exists(path):
        return None
    with open(path, encoding='utf-8') as file:
        return load(file)

SELECTION = read_json('selection.json')
SELECTED_FILES = SELECTION and set(SELECTION['files'])
PROBE_SETTINGS = SELECTION and SELECTION.get('probes')

@lru_cache(maxsize=None)
def resolve_path(path):
    return os.path.realpath(path)

def is_selected(path):
    return not SELECTION or resolve_path(path) in SELECTED_FILES

def find_doctests_path():
    """Returns the selected path that stands for the tests without a file, or None."""
    return next((path for path in SELECTED_FILES if os.path.basename(path) == '${DOCTESTS_PATH}'), None)

def remove_additions(env):
    for name, text in [('PYTHONPATH', RESTORED_ENTRY + os.pathsep), ('PYTHONPATH', RESTORED_ENTRY),
                       *read_json('additions.json').items()]:
        if text in env.get(name, ''):
            env[name] = env[name].replace(text, '', 1)
            if not env[name]:
                del env[name]
    return env

def get_original_argv():
    if hasattr(sys, 'orig_argv'):
        return sys.orig_argv
    import ctypes
    count, values = ctypes.c_int(), ctypes.POINTER(ctypes.c_wchar_p)()
    ctypes.pythonapi.Py_GetArgcArgv(ctypes.byref(count), ctypes.byref(values))
    return values[:count.value]

def format_exception(error):
    try:
        return f'{type(error).__name__}: {error}'
    except Exception:
        return type(error).__name__

class Invocation:
    """The event file of this process. Sessions that run one after another share it, and nested ones are ignored."""
    def __init__(self):
        self.path = os.path.join(DIRECTORY, 'events', f'{time.monotonic_ns()}-{os.getpid()}.jsonl')
        self.file = None
        self.runner = None
        self.is_in_session = False
        self.is_finished = False
        self.was_cut_short = False

    def begin_session(self, runner):
        self.was_cut_short = self.file is not None and not self.is_finished
        self.runner = self.runner or runner
        self.is_in_session = True
        remove_additions(os.environ)

    def open_file(self):
        self.file = open(self.path, 'ab', buffering=0)
        import atexit
        atexit.register(self.file.close)

    def start(self):
        if self.is_finished:
            self.file.truncate(self.file.seek(0, os.SEEK_END) - len(END_LINE))
            self.is_finished = False
        if self.file:
            return
        self.open_file()
        argv = [sys.executable, *get_original_argv()[1:]]
        self.write('start', runner=self.runner, argv=argv, cwd=CWD, env=remove_additions(dict(ENV)))
        if IS_SCRIPT_FROM_STDIN:
            self.write('unsupported', reason=f'{self.runner} was started by a script on standard input')

    def write(self, type, **fields):
        self.start()
        if fields.get('message'):
            fields['message'] = COLOR_CODE.sub('', fields['message'])[:MAX_MESSAGE_LENGTH]
        fields = {key: value for key, value in fields.items() if value is not None or key == 'file'}
        self.file.write(dumps({'type': type, **fields}).encode() + b'\n')

    def finish(self):
        if self.file and not self.is_finished and not self.was_cut_short:
            self.file.write(END_LINE)
            self.is_finished = True

invocation = Invocation()

@contextmanager
def report_errors():
    """Turns an exception of the recorder into an event, so that the runner continues."""
    try:
        yield
    except Exception as error:
        try:
            reason = f'the {invocation.runner} recorder failed with {format_exception(error)}'
            invocation.write('unsupported', reason=reason)
        except Exception:
            pass  # The event file is not writable, so it gets no end event either.
`;

// EXTERNAL MODULE: ./build/languages/schemas/python.js
var python = __webpack_require__(4533);
;// CONCATENATED MODULE: ./build/runners/recorders/python/probes.js

/**
 * `probes.py`: the scopes and the server of `injected/probe-protocol.d.ts`. The server forks for each test file before
 * the runner loads any of the project. A file that shared imports or caches with another would not log all that it needs.
 */
const PROBES = String.raw `${python/* PYTHON_RUNTIME */.A}
import atexit, gc, os, sys, threading
from json import dumps, loads
from time import perf_counter
from .events import PROBE_SETTINGS, SELECTED_FILES, find_doctests_path, invocation

class ProbeRun:
    """What this process runs. Outside a server, that is every test of the selected files."""
    def __init__(self):
        self.file = self.test_names = None
        self.should_bail = False
        self.scope = []
        self.original_bytecode_settings = {}

    def is_requested(self, name):
        return self.test_names is None or tuple(name) in self.test_names

    def enter_scope(self, scope):
        self.scope = scope
        with FileIO(PROBE_SETTINGS['logPath'], 'a') as log:
            log.write(dumps(scope).encode() + b'\n')
        install_probe(PROBE_SETTINGS['activePath'], PROBE_SETTINGS['logPath'])

    def enter_shared_scope(self):
        """Starts the scope of code on which every test of this process may depend."""
        self.enter_scope([self.file] if self.file else [])

    def enter_test_scope(self, file, name):
        # The cache would miss a change to a module that a test generates twice in one second.
        vars(sys).update(self.original_bytecode_settings)
        self.original_bytecode_settings = {}
        self.enter_scope([file or find_doctests_path(), *name])

    def start_file(self, path, test_names, should_bail):
        """Prepares a child of the server."""
        self.file, self.should_bail = path, should_bail
        self.test_names = None if test_names is None else set(map(tuple, test_names))
        SELECTED_FILES.clear()
        SELECTED_FILES.add(path)
        cache_directory = os.path.join(os.path.dirname(PROBE_SETTINGS['logPath']), 'bytecode')
        settings = dict(pycache_prefix=cache_directory, dont_write_bytecode=False)
        self.original_bytecode_settings = {name: getattr(sys, name) for name in settings}
        vars(sys).update(settings)
        # Handlers run in reverse order, so this skips those of the server, and the interpreter's finalization.
        atexit.register(os._exit, 0)
        self.enter_shared_scope()

probe_run = ProbeRun()

def consume_failure():
    """Deletes the event file of the last child. Returns the name of its first failure, or None if it passed."""
    try:
        with open(invocation.path, 'rb') as file:
            events = [loads(line) for line in file]
        os.remove(invocation.path)
    except FileNotFoundError:
        return []
    for event in events:
        if event['type'] in ('error', 'unsupported') or event.get('status') == 'failed':
            return event.get('name', [])
    return None if events and events[-1]['type'] == 'end' else []

def serve_requests():
    """Returns in a child for each requested file, or at once if no server is requested. The server itself exits."""
    server = PROBE_SETTINGS.pop('server', None)
    if not server:
        return
    # A child would lack the other threads.
    if threading.active_count() > 1:
        os._exit(0)
    sys.stdout.flush()
    sys.stderr.flush()
    # A child's garbage collection would otherwise copy every page of the server.
    gc.freeze()
    with open(server['requestPath'], 'rb') as requests:
        for request in map(loads, requests):
            responses = []
            for file in request['files']:
                start_time = perf_counter()
                pid = os.fork()
                if pid == 0:
                    return probe_run.start_file(file['path'], file['tests'], request['shouldBail'])
                os.waitpid(pid, 0)
                responses.append(dict(path=file['path'], durationMs=(perf_counter() - start_time) * 1000))
                failure = consume_failure()
                if failure is not None:
                    responses[-1]['failure'] = failure
                    if request['shouldBail']:
                        break
            with open(server['responsePath'], 'ab') as response:
                response.write(dumps(dict(files=responses)).encode() + b'\n')
    raise SystemExit(0)
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/pytest-plugin.js
/** `pytest_plugin.py`. Under xdist, the workers write the results, and the controller writes the start and the end. */
const PYTEST_PLUGIN = String.raw `import os
from pluggy import HookimplMarker
from . import PYTHON_DIRECTORY
from .events import (PROBE_SETTINGS, SELECTION, find_doctests_path, format_exception, invocation, is_selected,
                     report_errors, resolve_path)

hookimpl = HookimplMarker('pytest')

LISTING_OPTIONS = 'collectonly setuponly setupplan showfixtures show_fixtures_per_test cacheshow'.split()
SELECTION_OPTIONS = dict(
    maxfail=0, continue_on_collection_errors=True, stepwise=False, stepwise_skip=False, lf=False, looponfail=False,
    cov_source=[], update_snapshots=False, warn_unused_snapshots=True, snapshot_update=False, force_regen=False,
    regen_all=False, inline_snapshot='disable')
# The options of pytest-split and pytest-shard.
UNSHARDED_OPTIONS = dict(splits=None, group=None, num_shards=1, shard_id=0)
WORKER_SCRIPT = '''import sys
sys.path.insert(0, %r)
import _replay_receipt
del sys.path[0]
from _replay_receipt.events import invocation
invocation.path, invocation.runner = %r, 'pytest'
invocation.open_file()
_replay_receipt.watch_imports()
'''

def patch_config(module):
    get_config = module.get_config
    def get_recorded_config(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not invocation.is_in_session:
            with report_errors():
                invocation.begin_session('pytest')
                config.add_cleanup(lambda: setattr(invocation, 'is_in_session', False))
                import pytest
                if getattr(pytest, 'version_tuple', (0,))[0] < 7:
                    invocation.write('unsupported', reason=f'pytest {pytest.__version__} is older than version 7')
                else:
                    recorder = Recorder(config, pytest)
                    config.pluginmanager.register(recorder, 'replay-receipt')
                    if PROBE_SETTINGS:
                        from .pytest_probes import ProbePlugin
                        config.pluginmanager.register(ProbePlugin(recorder), 'replay-receipt-probes')
        return config
    module.get_config = get_recorded_config

def override_options(namespace):
    if SELECTION:
        options = {**SELECTION_OPTIONS, **(UNSHARDED_OPTIONS if SELECTION['ignoresShard'] else {})}
        vars(namespace).update({name: value for name, value in options.items() if hasattr(namespace, name)})

def get_failure_message(report):
    message = getattr(getattr(report.longrepr, 'reprcrash', None), 'message', None) or str(report.longrepr)
    return 'AssertionError: ' + message if message.startswith('assert ') else message

class Recorder:
    def __init__(self, config, pytest):
        self.config, self.pytest = config, pytest
        self.items, self.results = {}, {}
        self.reported_collectors = set()
        self.finished_count = 0
        self.is_recording = self.is_interrupted = self.is_sharded = False

    def is_source_module(self, path):
        """A module that is collected for its docstrings must not be taken for a test file."""
        return (getattr(self.config.option, 'doctestmodules', False) and path.suffix == '.py'
                and not any(map(path.match, self.config.getini('python_files'))))

    def get_file(self, node):
        is_doctest = type(node.getparent(self.pytest.File)).__name__ == 'DoctestModule'
        return None if is_doctest and self.is_source_module(node.path) else resolve_path(node.path)

    def get_test_id(self, node):
        chain = node.listchain()
        file_node = node.getparent(self.pytest.File)
        names = [child.name for child in chain[chain.index(file_node) + 1 if file_node else -1:]]
        return self.get_file(node) if file_node else None, names

    def write_test(self, node, **fields):
        file, name = self.get_test_id(node)
        invocation.write('test', file=file, name=name, **fields)

    @property
    def reports_collection(self):
        # Every xdist worker collects all tests.
        return self.is_recording and getattr(self.config, 'workerinput', {}).get('workerid', 'gw0') == 'gw0'

    @hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self, early_config):
        options = early_config.known_args_namespace
        override_options(options)
        outcome = yield
        with report_errors():
            error = outcome.excinfo and outcome.excinfo[1]
            is_listing = any(getattr(options, name, None) for name in ['help', 'version', *LISTING_OPTIONS])
            if type(error).__name__ == 'ConftestImportFailure' and not is_listing:
                invocation.write('error', file=resolve_path(error.path), message=format_exception(error.__cause__))
                invocation.finish()

    @hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config):
        override_options(config.option)
        yield

    @hookimpl(tryfirst=True)
    def pytest_sessionstart(self):
        with report_errors():
            options = vars(self.config.option)
            override_options(self.config.option)
            self.is_sharded = (options.get('splits') or options.get('num_shards') or 1) > 1
            self.is_recording = not any(map(options.get, LISTING_OPTIONS))
            if self.is_recording:
                invocation.start()
            # A node id in a file that is not loaded would be a usage error.
            paths = [str(argument).partition('::')[0] for argument in self.config.args]
            self.config.args[:] = [path if os.path.isfile(path) and not is_selected(path) else argument
                                   for path, argument in zip(paths, self.config.args)]

    @hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        with report_errors():
            if gateway.spec.popen and not gateway.spec.chdir:
                gateway.remote_exec(WORKER_SCRIPT % (PYTHON_DIRECTORY, invocation.path)).waitclose()
            else:
                invocation.write('unsupported', reason='pytest-xdist runs the tests on remote workers')

    @hookimpl(tryfirst=True, specname='pytest_make_collect_report')
    def pytest_skip_unselected_file(self, collector):
        with report_errors():
            if isinstance(collector, self.pytest.File) and not is_selected(collector.path):
                if self.get_file(collector) or not find_doctests_path():
                    return self.pytest.CollectReport(collector.nodeid, 'passed', None, [])

    @hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        outcome = yield
        with report_errors():
            if outcome.excinfo or not self.reports_collection:
                return
            report = outcome.get_result()
            file = self.get_file(collector) if collector.getparent(self.pytest.File) else None
            if file and isinstance(collector, self.pytest.File) and not self.is_source_module(collector.path):
                invocation.write('files', files=[file], isSharded=self.is_sharded)
            if file and not report.passed:
                # With --doctest-modules, two collectors import each test file.
                key = (collector.nodeid, report.outcome)
                if key in self.reported_collectors:
                    return
                self.reported_collectors.add(key)
            if report.skipped and file:
                self.write_test(collector, status='skipped')
            elif report.failed:
                error = getattr(getattr(getattr(report, 'call', None), 'excinfo', None), 'value', None)
                if type(error).__name__ == 'ConftestImportFailure':
                    file = resolve_path(error.path)
                if type(error).__name__ in ('CollectError', 'ConftestImportFailure'):
                    error = error.__cause__ or error
                invocation.write('error', file=file, message=format_exception(error) if error else str(report.longrepr))

    def pytest_deselected(self, items):
        with report_errors():
            # A shard deselects the tests of the other shards, which are not skipped.
            for item in items if self.reports_collection and not self.is_sharded else []:
                self.write_test(item, status='skipped')

    @hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        with report_errors():
            skipped_names = set(map(tuple, (SELECTION or {}).get('skippedTests', [])))
            if skipped_names:
                items[:] = [item for item in items if tuple(self.get_test_id(item)[1]) not in skipped_names]

    def pytest_collection_finish(self, session):
        self.items = {item.nodeid: item for item in session.items}

    def pytest_runtest_logreport(self, report):
        with report_errors():
            if self.is_recording:
                self.record_report(report)

    def record_report(self, report):
        result = self.results.setdefault(report.nodeid, dict(durationMs=0))
        is_subtest = type(report).__name__.lower() == 'subtestreport'
        if report.outcome not in ('passed', 'failed', 'skipped'):
            self.results[report.nodeid] = dict(durationMs=0, isRetried=True)
            return
        if is_subtest:
            result['subtestCount'] = result.get('subtestCount', 0) + 1
        else:
            result['durationMs'] += report.duration * 1000
        if result.get('status') != 'failed':
            if report.failed:
                result.update(status='failed', message=get_failure_message(report))
            elif not is_subtest and (report.when == 'call' or report.skipped and 'status' not in result):
                result['status'] = report.outcome
        if report.when not in ('setup', 'call', 'teardown'):
            # xdist makes this report for a test whose worker crashed.
            path, *names = report.nodeid.split('::')
            invocation.write('test', file=resolve_path(self.config.rootpath / path), name=names, **result)
        elif report.when == 'teardown' and 'status' in result:
            self.finished_count += 1
            del self.results[report.nodeid]
            item = self.items.get(report.nodeid)
            if item:
                path, index, _ = report.location
                has_line = index is not None and os.path.basename(path) == item.path.name
                self.write_test(item, line=index + 1 if has_line else None, **result)
            elif not self.config.pluginmanager.has_plugin('dsession'):
                invocation.write('unsupported', reason=f'pytest reported {report.nodeid}, which it did not collect')

    def pytest_keyboard_interrupt(self, excinfo):
        # pytest and xdist raise Interrupted after a collection error, and at the limit of --maxfail.
        self.is_interrupted = excinfo.typename != 'Interrupted'

    @hookimpl(hookwrapper=True)
    def pytest_sessionfinish(self, session, exitstatus):
        yield
        with report_errors():
            codes = self.pytest.ExitCode
            if SELECTION and session.exitstatus == codes.NO_TESTS_COLLECTED:
                session.exitstatus = codes.OK
            is_complete = exitstatus != codes.USAGE_ERROR and self.finished_count >= session.testscollected
            is_aborted = self.is_interrupted or exitstatus == codes.INTERNAL_ERROR
            is_worker = hasattr(self.config, 'workerinput')
            if self.is_recording and not is_worker and not is_aborted and (is_complete or session.testsfailed):
                invocation.finish()
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/pytest-probes.js
/** `pytest_probes.py`: the plugin that serves the probes' requests and logs their scopes. */
const PYTEST_PROBES = String.raw `from .probes import probe_run, serve_requests
from .pytest_plugin import SELECTION_OPTIONS, hookimpl

# One process, a fixed order, no report files in the checkout, and the cheapest traceback.
PROBE_OPTIONS = dict(
    numprocesses=0, dist='no', distload=False, tx=[], failedfirst=False, newfirst=False, randomly_reorganize=False,
    random_order_bucket='none', xmlpath=None, htmlpath=None, json_report=False, report_log=None, tbstyle='native')

class ProbePlugin:
    def __init__(self, recorder):
        self.recorder = recorder
        self.requested_attributes = set()

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self):
        serve_requests()
        SELECTION_OPTIONS.update(PROBE_OPTIONS, maxfail=int(probe_run.should_bail))
        self.requested_attributes = {part.partition('[')[0] for name in probe_run.test_names or [] for part in name}
        yield

    @hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name):
        # Collecting a large file takes longer than running a few of its tests.
        return [] if self.requested_attributes and name not in self.requested_attributes else None

    @hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if probe_run.is_requested(self.recorder.get_test_id(item)[1])]

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        probe_run.enter_test_scope(*self.recorder.get_test_id(item))
        yield
        probe_run.enter_shared_scope()

    @hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        is_shared, scope = fixturedef.scope != 'function', probe_run.scope
        if is_shared:
            probe_run.enter_shared_scope()
        yield
        if is_shared:
            probe_run.enter_scope(scope)
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/startup.js
/**
 * `sitecustomize.py`. Every Python that the command starts runs it, so it imports little, and its syntax is valid in
 * any version. It leaves `sys.path` as a plain run has it, and then runs the `sitecustomize` that it shadows.
 */
const SITECUSTOMIZE = String.raw `import os, sys

def start_recorder():
    from importlib import machinery, util
    directory = os.path.dirname(os.path.abspath(__file__))
    index = [os.path.abspath(entry) for entry in sys.path].index(directory)
    import _replay_receipt as recorder
    del sys.path[index]
    shadowed = machinery.PathFinder.find_spec('sitecustomize', sys.path[index:])
    # PYTHONPATH=src:$PYTHONPATH has an empty entry if the variable was unset, which stands for the working directory.
    if IS_PYTHONPATH_UNSET and directory in os.environ.get('PYTHONPATH', '').split(os.pathsep):
        if os.environ['PYTHONPATH'] != directory and recorder.CWD not in sys.path[:index]:
            sys.path.insert(index, recorder.CWD)
    recorder.watch_imports()
    if shadowed and shadowed.loader:
        sys.modules['sitecustomize'] = module = util.module_from_spec(shadowed)
        shadowed.loader.exec_module(module)

if sys.version_info >= (3, 5):
    start_recorder()
`;
/** The package's `__init__.py`. It patches a runner when the process imports it, however the runner was started. */
const IMPORT_WATCHER = String.raw `import os, sys

PYTHON_DIRECTORY = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
DIRECTORY = os.path.dirname(PYTHON_DIRECTORY)
# A second spelling of PYTHON_DIRECTORY, for the entry that is put back into an overwritten PYTHONPATH.
RESTORED_ENTRY = os.path.join(DIRECTORY, '.', 'python')
ENV = dict(os.environ)
IS_SCRIPT_FROM_STDIN = getattr(sys, 'argv', [''])[0] in ('', '-')
try:
    CWD = os.getcwd()
except OSError:
    CWD = os.curdir

def patch_tox(module):
    """tox builds each command's environment from an allowlist, which lacks PYTHONPATH."""
    initialize = module.ExecuteRequest.__init__
    def initialize_request(self, *args, **kwargs):
        initialize(self, *args, **kwargs)
        entries = filter(None, [RESTORED_ENTRY, self.env.get('PYTHONPATH')])
        self.env = dict(self.env, PYTHONPATH=os.pathsep.join(entries))
    module.ExecuteRequest.__init__ = initialize_request

def patch_pytest(module):
    from . import pytest_plugin
    pytest_plugin.patch_config(module)

def patch_unittest(module):
    from . import unittest_session
    unittest_session.patch_unittest(module)

def patch_django(module):
    from . import unittest_session
    unittest_session.patch_django(module)

PATCHES = {
    '_pytest.config': patch_pytest,
    'unittest': patch_unittest,
    'django.test.runner': patch_django,
    'tox.execute.request': patch_tox,
}

def apply_patch(module):
    try:
        PATCHES.pop(module.__name__)(module)
    except Exception:
        pass  # The module is of an unknown version, so its runs write no events.

class ImportWatcher:
    def find_spec(self, name, path=None, target=None):
        if name not in PATCHES:
            return None
        finders = [finder for finder in sys.meta_path[sys.meta_path.index(self) + 1:] if hasattr(finder, 'find_spec')]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec and hasattr(spec.loader, 'exec_module'):
            execute = spec.loader.exec_module
            def execute_and_patch(module):
                execute(module)
                if module.__name__ == name:
                    apply_patch(module)
            spec.loader.exec_module = execute_and_patch
        return spec

def watch_imports():
    if sys.version_info < (3, 9):
        return
    sys.meta_path.insert(0, ImportWatcher())
    for name in [name for name in PATCHES if name in sys.modules]:
        apply_patch(sys.modules[name])
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/unittest-recorder.js
/** `unittest_recorder.py`: observes the runner's own result object, to which Django also sends its workers' results. */
const UNITTEST_RECORDER = String.raw `import os, re, sys, unittest
from collections import defaultdict
from time import perf_counter
from .events import (PROBE_SETTINGS, SELECTED_FILES, SELECTION, find_doctests_path, format_exception, invocation,
                     is_selected, report_errors, resolve_path)
if PROBE_SETTINGS:
    from .probes import probe_run

RESULT_METHODS = '''startTest stopTest addSuccess addFailure addError addSkip addExpectedFailure addUnexpectedSuccess
addSubTest'''.split()
FIXTURE_DESCRIPTION = re.compile(r'\w+ \((.+)\)')

def iterate_tests(suite):
    for child in suite:
        yield from iterate_tests(child) if isinstance(child, unittest.BaseTestSuite) else [child]

def get_module_file(name):
    path = getattr(sys.modules.get(name), '__file__', None)
    return path and resolve_path(path)

def get_method_id(test_class, method_name):
    return get_module_file(test_class.__module__), (test_class.__name__, method_name)

def is_load_result(test):
    """The loader makes a test of its own for a module that fails or skips on import."""
    return type(test).__module__ == 'unittest.loader'

class Recorder:
    def __init__(self):
        self.files, self.candidates = [], []
        self.load_result_files = {}
        self.ids_by_scope = defaultdict(list)
        self.current_test = self.fields = None
        self.is_executing = self.has_tag_filter = False

    def add_file(self, path):
        """Returns whether the file is to be loaded."""
        self.files.append(resolve_path(path))
        # Any test file may load a doctest, or a test that another kind of module defines.
        return is_selected(path) or bool(PROBE_SETTINGS) and not all(
            os.path.basename(file).startswith('test') for file in SELECTED_FILES)

    def assign_file(self, suite, path):
        with report_errors():
            for test in filter(is_load_result, iterate_tests(suite or [])):
                self.load_result_files.setdefault(test.id(), path and resolve_path(path))

    def get_test_id(self, test):
        if is_load_result(test):
            return self.load_result_files.get(test.id()), ()
        if type(test).__module__ in ('doctest', 'unittest.case') or not hasattr(test, '_testMethodName'):
            return None, (test.id(),)
        return get_method_id(type(test), test._testMethodName)

    def remove_unselected(self, suite):
        for child in suite:
            if isinstance(child, unittest.BaseTestSuite):
                self.remove_unselected(child)
        def is_kept(child):
            if isinstance(child, unittest.BaseTestSuite) or is_load_result(child):
                return True
            file, name = self.get_test_id(child)
            if PROBE_SETTINGS:
                return (is_selected(file) if file else find_doctests_path()) and probe_run.is_requested(name)
            return not file or is_selected(file)
        suite._tests = list(filter(is_kept, suite._tests))

    def attach(self, suite, result):
        self.is_executing = True
        with report_errors():
            ids = {self.get_test_id(test) for test in iterate_tests(suite)}
            invocation.write('files', files=[*self.files, *sorted({file for file, _ in ids if file})])
            for file, name in sorted({get_method_id(*candidate) for candidate in self.candidates} - ids, key=str):
                if not file or is_selected(file):
                    invocation.write('test', file=file, name=name, status='skipped')
            self.candidates = []
            if SELECTION:
                self.remove_unselected(suite)
                result.failfast = bool(PROBE_SETTINGS) and probe_run.should_bail
            for test in iterate_tests(suite):
                module = type(test).__module__
                for scope in (module, f'{module}.{type(test).__qualname__}'):
                    self.ids_by_scope[scope].append(self.get_test_id(test))
            for name in RESULT_METHODS:
                if hasattr(result, name) and name not in vars(result):
                    self.observe_method(result, name)

    def observe_method(self, result, name):
        original = getattr(result, name)
        def call_and_record(test, *args, **kwargs):
            value = original(test, *args, **kwargs)
            with report_errors():
                self.record_call(name, test, *args, *kwargs.values())
            return value
        setattr(result, name, call_and_record)

    def record_call(self, method, test, *args):
        if method == 'startTest':
            self.current_test, self.fields, self.start_time = test, {}, perf_counter()
            if PROBE_SETTINGS and not is_load_result(test):
                probe_run.enter_test_scope(*self.get_test_id(test))
        elif method == 'stopTest':
            if PROBE_SETTINGS:
                probe_run.enter_shared_scope()
            if test is self.current_test and 'status' in self.fields:
                self.write_test(test, dict(self.fields, durationMs=(perf_counter() - self.start_time) * 1000))
            self.current_test = None
        elif type(test).__name__ == '_ErrorHolder':
            self.record_fixture(method, test.id(), args[0])
        elif self.current_test is None:
            # Django reports a failure of its own set-up outside startTest and stopTest.
            self.write_test(test, self.update_fields({}, method, args))
        elif type(test).__name__ == '_SubTest' and method == 'addSkip':
            self.fields.setdefault('status', 'skipped')
            self.fields['subtestCount'] = self.fields.get('subtestCount', 0) + 1
        else:
            self.update_fields(self.fields, method, args)

    def update_fields(self, fields, method, args):
        if method == 'addSubTest':
            fields['subtestCount'] = fields.get('subtestCount', 0) + 1
            method, args = 'addFailure' if args[1] else 'addSuccess', args[1:]
        if fields.get('status') == 'failed':
            return fields
        if method in ('addFailure', 'addError'):
            fields.update(status='failed', message=format_exception(args[0][1]))
        elif method == 'addUnexpectedSuccess':
            fields.update(status='failed', message='Unexpected success of a test with expectedFailure')
        else:
            fields['status'] = 'passed' if method == 'addSuccess' else 'skipped'
        return fields

    def write_test(self, test, fields):
        file, name = self.get_test_id(test)
        if is_load_result(test) and fields['status'] == 'failed':
            # The message has a traceback, which ends with the original exception.
            causes = re.findall(r'^[\w.]+(?:Error|Exception)\b.*', fields['message'], re.MULTILINE)
            invocation.write('error', file=file, message='\n'.join([*causes[1:][-1:], fields['message']]))
        else:
            invocation.write('test', file=file, name=name, **fields)

    def record_fixture(self, method, description, detail):
        ids = self.ids_by_scope[FIXTURE_DESCRIPTION.match(description)[1]]
        if method != 'addSkip':
            message = f'{format_exception(detail[1])}\nin {description}'
            invocation.write('error', file=ids[0][0] if ids else None, message=message)
        elif description.startswith('setUp'):
            for file, name in ids:
                invocation.write('test', file=file, name=name, status='skipped')

    def write_error(self, path, error):
        with report_errors():
            invocation.write('error', file=path and resolve_path(path), message=format_exception(error))

    def finish(self, result):
        with report_errors():
            # A stop without a failure is not failfast: a test or a signal ended the run.
            if not (result.shouldStop and result.wasSuccessful()):
                invocation.finish()
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/unittest-session.js
/** `unittest_session.py`: recognises a run of unittest or Django, lists its files, and applies the selection. */
const UNITTEST_SESSION = String.raw `import copy, fnmatch, os, sys, unittest
from functools import wraps

NO_TESTS_EXIT_CODE = 5
# The recorder of the current run. Most processes that import unittest never have one.
recorder = None

def patch_method(owner, name, is_entry_point=False):
    """Replaces a method with the decorated function, which also receives the original, for the time of a run."""
    original = getattr(owner, name)
    def decorate(replacement):
        @wraps(original)
        def dispatch(*args, **kwargs):
            if is_entry_point or recorder and not recorder.is_executing:
                return replacement(original, *args, **kwargs)
            return original(*args, **kwargs)
        setattr(owner, name, dispatch)
    return decorate

def run_session(run, *args, **kwargs):
    global recorder
    from .events import PROBE_SETTINGS, SELECTION, invocation, report_errors
    if invocation.is_in_session:
        return run(*args, **kwargs)
    with report_errors():
        invocation.begin_session('unittest')
        from .unittest_recorder import Recorder
        recorder = Recorder()
    if PROBE_SETTINGS:
        from .probes import serve_requests
        serve_requests()
    try:
        return run(*args, **kwargs)
    except SystemExit as error:
        if SELECTION and error.code == NO_TESTS_EXIT_CODE and invocation.is_finished:
            raise SystemExit(0) from None
        raise
    finally:
        recorder, invocation.is_in_session = None, False

def find_module_file(name):
    """Returns the file of the module in a dotted test name, without importing it. A package has none."""
    parts = name.split('.')
    paths = (os.path.join(entry, *parts[:count]) + '.py' for count in range(len(parts), 0, -1) for entry in sys.path)
    return next(filter(os.path.isfile, paths), None)

def patch_unittest(module):
    patch_method(module.TestProgram, '__init__', is_entry_point=True)(run_session)
    patch_method(module.TextTestRunner, 'run', is_entry_point=True)(run_session)

    @patch_method(module.BaseTestSuite, '__call__')
    def run_suite(run, suite, result, *args, **kwargs):
        recorder.attach(suite, result)
        try:
            value = run(suite, result, *args, **kwargs)
        finally:
            recorder.is_executing = False
        recorder.finish(result)
        return value

    @patch_method(module.TestLoader, '_find_test_path')
    def load_path(load, loader, path, pattern, *args, **kwargs):
        name = os.path.basename(path)
        is_test_file = module.loader.VALID_MODULE_NAME.match(name) and fnmatch.fnmatch(name, pattern)
        if is_test_file and not recorder.add_file(path):
            return None, False
        suite, should_recurse = load(loader, path, pattern, *args, **kwargs)
        recorder.assign_file(suite, path if is_test_file else os.path.join(path, '__init__.py'))
        return suite, should_recurse

    @patch_method(module.TestLoader, 'loadTestsFromName')
    def load_name(load, loader, name, parent=None, **kwargs):
        from .events import SELECTION
        path = None if parent or kwargs.get('module') else find_module_file(name)
        if path and not recorder.add_file(path):
            return loader.suiteClass()
        try:
            suite = load(loader, name, *([parent] if parent else []), **kwargs)
        except Exception as error:
            # unittest catches only ImportError here, so any other exception ends the process.
            if not SELECTION:
                recorder.write_error(path, error)
                raise
            suite, _ = module.loader._make_failed_import_test(name, loader.suiteClass)
        recorder.assign_file(suite, path)
        return suite

    @patch_method(module.TestLoader, 'getTestCaseNames')
    def get_names(get, loader, testCaseClass):
        if loader.testNamePatterns or recorder.has_tag_filter:
            unfiltered_loader = copy.copy(loader)
            unfiltered_loader.testNamePatterns = None
            recorder.candidates += [(testCaseClass, name) for name in get(unfiltered_loader, testCaseClass)]
        return get(loader, testCaseClass)

def patch_django(module):
    @patch_method(module.DiscoverRunner, 'run_tests', is_entry_point=True)
    def run_tests(run, runner, *args, **kwargs):
        from .events import PROBE_SETTINGS, SELECTION, invocation
        if invocation.is_in_session:
            return run(runner, *args, **kwargs)
        def configure_and_run():
            if SELECTION:
                runner.failfast = False
            if PROBE_SETTINGS:
                # A mutant that timed out leaves its test database, which Django would ask about.
                runner.parallel, runner.shuffle, runner.interactive = 1, False, False
            if recorder:
                recorder.has_tag_filter = bool(getattr(runner, 'tags', None) or getattr(runner, 'exclude_tags', None))
            return run(runner, *args, **kwargs)
        return run_session(configure_and_run)
`;

;// CONCATENATED MODULE: ./build/runners/recorders/python/injection.js









/** Programs that start a runner, and that a command often gives its own PYTHONPATH. */
const SHIMMED_PROGRAMS = ['pytest', 'python', 'python3', 'coverage', 'django-admin', 'uv', 'poetry', 'pdm', 'tox'];
/**
 * Puts the recorder back into an overwritten PYTHONPATH, and starts the real program. It first takes the
 * instrumentation directory off PATH, since a version manager such as pyenv may search PATH for the same name again.
 */
const createShim = (directory) => `#!/bin/sh
replay_directory='${directory.replaceAll("'", String.raw `'\''`)}'
case ":\${PYTHONPATH-}:" in
  *":$replay_directory/python:"* | *":$replay_directory/./python:"*) ;;
  *) export PYTHONPATH="$replay_directory/./python\${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
replay_remaining="$PATH:" replay_kept=
while [ -n "$replay_remaining" ]; do
  replay_entry=\${replay_remaining%%:*} replay_remaining=\${replay_remaining#*:}
  case "$replay_entry" in "$replay_directory"/*) ;; *) replay_kept="$replay_kept$replay_entry:" ;; esac
done
PATH=\${replay_kept%:}
# bash has set this variable to the path of this script.
unset _
exec "\${0##*/}" "$@"
`;
const pythonInjection = {
    appliesTo: /\.py$/,
    create(directory, env) {
        const searchPath = env['PATH']?.split(external_node_path_.delimiter) ?? [];
        const programs = SHIMMED_PROGRAMS.filter((name) => searchPath.some((entry) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(entry, name))));
        const shim = createShim(directory);
        return {
            additions: [
                { name: 'PYTHONPATH', text: (0,external_node_path_.join)(directory, 'python'), separator: external_node_path_.delimiter },
                ...(programs.length > 0 ? [{ name: 'PATH', text: (0,external_node_path_.join)(directory, 'python/bin'), separator: external_node_path_.delimiter }] : []),
            ],
            files: {
                'python/sitecustomize.py': `IS_PYTHONPATH_UNSET = ${env['PYTHONPATH'] ? 'False' : 'True'}\n${SITECUSTOMIZE}`,
                'python/_replay_receipt/__init__.py': IMPORT_WATCHER,
                'python/_replay_receipt/events.py': events_EVENTS,
                'python/_replay_receipt/pytest_plugin.py': PYTEST_PLUGIN,
                'python/_replay_receipt/pytest_probes.py': PYTEST_PROBES,
                'python/_replay_receipt/probes.py': PROBES,
                'python/_replay_receipt/unittest_session.py': UNITTEST_SESSION,
                'python/_replay_receipt/unittest_recorder.py': UNITTEST_RECORDER,
                ...Object.fromEntries(programs.map((name) => [`python/bin/${name}`, shim])),
            },
        };
    },
};
/** The adapter of every runner that runs in Python. */
const pythonAdapter = {
    injection: pythonInjection,
    scope: 'run',
    mayLoadInstall: true,
    probeServer: 'isolated',
    filelessTestsPath: DOCTESTS_PATH,
};

;// CONCATENATED MODULE: ./build/runners/pytest.js



const pytest_OPTIONS = {
    other: '-V -VV --markers --cache-show',
    lists: '--collect-only --collectonly --co --setup-only --setup-plan --fixtures --fixtures-per-test',
    unreadable: '-qq -qqq no:terminal --verbosity --tap --tap-stream',
};
const SUMMARY_LABELS = 'passed failed skipped deselected xfailed xpassed warning error test'.split(' ');
const pytest_SUMMARY = /^(=+ )?((?:\d|no tests )[\w ,/()]*) in [\d.]+(?:s| seconds)(?: \([\w:, ]+\))?(?: =+)?$/;
const VERBOSE = /^(\S+?)::.* (PASSED|FAILED|SKIPPED|XFAIL|XPASS|RERUN)\b/;
const XDIST = /^\[gw\d+\] (?:\[[ \d]+%\] )?([A-Z]+) (\S+?)::/;
const DOTS = /^(?:(\S+) )?([.sFExXRu,-]+) +\[[ \d]+%\]$/;
function parseSummary(log, line, reachedEnd, isConfirmed) {
    const [, separator, list = ''] = pytest_SUMMARY.exec(line.text) ?? [];
    const counts = (0,output_counts/* parseCounts */.UJ)(list, 'skipped', 'deselected', 'xfailed');
    counts.passed += (0,output_counts/* sumBeforeLabels */.kL)(list, 'xpassed');
    const details = { errorCount: (0,output_counts/* sumBeforeLabels */.kL)(list, 'error', 'errors'), isConfirmed };
    if (!separator)
        return log.recordSummary(line, counts, details);
    // Before 100%, a summary with more passes than were collected may be a test's own output.
    const isConsistent = ({ plannedCount: planned }) => reachedEnd || counts.passed <= (planned ?? Infinity);
    const looksClean = counts.passed > 0 && counts.failed + details.errorCount === 0;
    const isIncomplete = !reachedEnd && looksClean && (0,output_counts/* countTests */.tu)(counts) < (log.currentRun?.plannedCount ?? 0);
    return (log.closeRun(line, isIncomplete ? output_counts/* UNKNOWN_COUNTS */.gg : counts, details, isConsistent) ??
        (log.currentRun ? undefined : log.recordSummary(line, counts, details)));
}
/** syrupy writes `__snapshots__/test_a.ambr`, or one file a snapshot in `__snapshots__/test_a/`, beside `test_a.py`. */
function pytest_findSnapshotOwner(path) {
    const [, directory, stem] = /^((?:.*\/)?)__snapshots__\/([^/.]+)(?:\.ambr|\/[^/]+(?<!\.snap))$/.exec(path) ?? [];
    return stem === undefined ? null : `${directory}${stem}.py`;
}
const pytest = {
    name: 'pytest',
    programs: ['pytest', 'py.test', 'pytest-3', 'py.test-3'],
    settings: {
        files: ['conftest.py', '{,.}pytest.{ini,toml}'],
        embedded: [
            {
                file: /(^|\/)(pyproject\.toml|setup\.cfg)$/,
                section: /^(tool[.:])?(pytest|coverage|tox|nosetests)\b/,
                setting: /^(pytest)\.[\w.]+ *=.*/gm,
            },
            { file: /(^|\/)tox\.ini$/, section: /^(pytest|coverage)\b/ },
        ],
    },
    adapter: { ...pythonAdapter, canSkipTests: true, findSnapshotOwner: pytest_findSnapshotOwner },
    advice: 'Give pytest at most one -q, addopts included, and leave its output in view, or pass a JUnit report.',
    prefixes: [
        '= ',
        '==',
        '!!',
        '__',
        '_ ',
        'collect',
        '0 workers [',
        'FAILED ',
        '[gw',
        'no tests ',
        '0/0 test',
        'ImportError while loading conftest',
        ...SUMMARY_LABELS.map((word) => `0 ${word}`),
    ],
    suffixes: ['%]'],
    notStreamPrefixes: ['[gw0'],
    unparsedReportPrefixes: ['Results (0'],
    firstFailurePattern: /\S+\.py \.*F|\S+::\S+ FAILED|\.*F[.F]* +\[ *\d+%\]/,
    loadErrorPattern: /file or directory not found|no tests ran/,
    shardOptions: '--splits --shard-id',
    classifyJunitCase({ outcome, name, classname, message, suite, index }) {
        if (outcome === 'failed')
            return message === 'collection failure' ? 'load-error' : null;
        // The test in which pytest was interrupted becomes a nameless case, which the suite's total excludes.
        const isNameless = name === undefined && classname === undefined;
        return isNameless && (suite['name'] === 'pytest' || Number(suite['tests']) === index) ? 'interrupted' : null;
    },
    getFailureHeading: (name) => name.slice(name.indexOf('::') + 2).replaceAll('::', '.'),
    testVariables: ['PYTEST_CURRENT_TEST', 'PYTEST_VERSION', 'PYTEST_XDIST_WORKER'],
    coverageThresholdKey: /--cov-fail-under$/,
    getMode: ({ program, args }) => (/^py\.?test(-3)?$/.test(program) ? (0,options/* detectMode */.X)(args, pytest_OPTIONS) : null),
    createParser(log) {
        let file;
        let reachedEnd = false;
        let hasBegun = false;
        let closed;
        /** Placeholder for a run that reached 100% and may print no summary (`-qq`). */
        let quietRun;
        return (line) => {
            const { text, indent } = line;
            if (indent > 0 && !text.endsWith('%]'))
                return;
            if (/^=+ test session starts =+$/.test(text)) {
                if (!log.currentRun)
                    reachedEnd = false;
                log.startRun(line);
            }
            else if (/^(collecting \.\.\. )?collected \d+ item|^\d+ workers \[/.test(text) && log.currentRun) {
                log.currentRun.plannedCount = (0,output_counts/* sumBeforeLabels */.kL)(text, 'item', 'items');
                log.confirmRun();
                hasBegun = true;
            }
            else if (/^!+ _pytest\.outcomes\.Exit\b/.test(text)) {
                // This follows the summary, which then covers only the tests before pytest.exit().
                if (closed && !reachedEnd)
                    closed.counts = null;
            }
            else if (text.startsWith('FAILED ') && text.includes('::'))
                log.names.failing.add(text.slice(7).split(' - ', 1)[0]);
            else if (/^_+ ERROR |^ImportError while/.test(text))
                log.names.errors.add(text.replace(/^_+ | _+$/g, ''));
            else if (/^_+ [^_].* _+$/.test(text))
                log.recordFailureHeading(text.replace(/^_+ | _+$/g, ''), line);
            else if (text.endsWith('%]') || text.startsWith('[gw')) {
                const [, workerOutcome, workerFile] = XDIST.exec(text) ?? [];
                const [, verboseFile, outcome = workerOutcome] = VERBOSE.exec(text) ?? [];
                const [, dotsFile, dots] = DOTS.exec(text) ?? [];
                file = workerFile ?? verboseFile ?? dotsFile ?? (log.currentRun && file);
                if (outcome === 'RERUN')
                    log.names.retried.add(/\S+::\S+/.exec(text.slice(0, 300))?.[0]);
                else if (outcome || dots)
                    log.names.addFile(file, outcome ? /PASS|FAILED/.test(outcome) : /[.FX]/.test(dots ?? ''));
                reachedEnd = text.includes('[100%]');
                hasBegun ||= Boolean(outcome ?? dots);
                if (reachedEnd && dots && !dotsFile && !log.currentRun)
                    quietRun = log.recordSummary(line, output_counts/* UNKNOWN_COUNTS */.gg, { isConfirmed: true });
            }
            else if (pytest_SUMMARY.test(text)) {
                log.recordFailureHeading(undefined, line);
                if (quietRun)
                    log.discardRun(quietRun);
                quietRun = undefined;
                closed = parseSummary(log, line, reachedEnd, hasBegun);
            }
        };
    },
};

// EXTERNAL MODULE: ./build/runners/output/lines.js
var lines = __webpack_require__(279);
;// CONCATENATED MODULE: ./build/runners/recorders/ruby/events.js
/**
 * `events.rb`: the protocol of `injected/events.d.ts`. It does without the json library, which would add `to_json` to
 * every object, and could activate another version than the project's Gemfile names.
 */
const ruby_events_EVENTS = String.raw `module ReplayReceipt
  DIRECTORY = File.expand_path('../..', __dir__)
  MAX_MESSAGE_LENGTH = 2000

  class << self
    attr_accessor :start_fields

    # Returns the keys and string values of a JSON file in order, or nil if it does not exist.
    def read_strings(name)
      path = File.join(DIRECTORY, name)
      return unless File.exist?(path)
      File.read(path, encoding: 'UTF-8').scan(/"((?:[^"\\]|\\.)*)"/).map do |(text)|
        text.gsub(/\\(?:u(\h{4})|(.))/) { $1 ? [$1.hex].pack('U') : $2.tr('bfnrt', "\b\f\n\r\t") }
      end
    end

    def encode_json(value)
      case value
      when Hash then "{#{value.map { |key, item| "#{encode_json(key)}:#{encode_json(item)}" }.join(',')}}"
      when Array then "[#{value.map { |item| encode_json(item) }.join(',')}]"
      when nil then 'null'
      when Numeric, true, false then value.to_s
      else %("#{to_utf8(value).gsub(/["\\\x00-\x1f]/) { |character| format('\u%04x', character.ord) }}")
      end
    end

    def to_utf8(value)
      value.to_s.dup.force_encoding('UTF-8').scrub
    end

    # Bundler keeps copies of RUBYLIB and PATH, and puts its own entry before the added one.
    def remove_additions(env)
      read_strings('additions.json').each_slice(2) do |variable, text|
        [variable, "BUNDLER_ORIG_#{variable}"].each do |name|
          next unless env[name]&.include?(text)
          rest = env[name].sub(text, '')
          rest = rest.chomp(File::PATH_SEPARATOR) if variable == 'RUBYLIB'
          rest.empty? ? env.delete(name) : env[name] = rest
        end
      end
      env
    end

    def write_event(type, fields = {})
      unless @file
        name = "#{Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)}-#{Process.pid}.jsonl"
        @file = File.open(File.join(DIRECTORY, 'events', name), 'ab')
        @file.sync = true
        write_event(:start, start_fields.merge(runner: 'RSpec', env: remove_additions(start_fields[:env])))
      end
      @file.write("#{encode_json({ type: type }.merge(fields.reject { |key, value| value.nil? && key != :file }))}\n")
    end

    def format_exception(error)
      "#{error.class}: #{to_utf8(error.message).gsub(/\e\[[\d;]*m/, '').strip}"[0, MAX_MESSAGE_LENGTH]
    end

    # Turns an exception of the recorder into an event, so that the runner continues.
    def report_errors
      yield
    rescue StandardError => error
      write_event(:unsupported, reason: "the RSpec recorder failed with #{format_exception(error)}") rescue nil
    end
  end
end
`;

;// CONCATENATED MODULE: ./build/runners/recorders/ruby/rspec-recorder.js
/** `rspec_recorder.rb`. It extends the reporter in place, since adding a formatter would replace the default one. */
const RSPEC_RECORDER = String.raw `require_relative 'events'

module ReplayReceipt
  SELECTED_FILES = read_strings('selection.json')&.group_by(&:itself)

  class << self
    attr_accessor :configuration, :loading_file, :has_failure

    def record(&block)
      report_errors(&block) unless configuration.dry_run?
    end

    def resolve_path(path)
      (@real_paths ||= {})[path] ||= File.realpath(path, start_fields[:cwd])
    rescue SystemCallError
      File.expand_path(path, start_fields[:cwd])
    end

    def write_test(example, status)
      metadata, result = example.metadata, example.execution_result
      file = metadata[:rerun_file_path]
      groups = example.example_group.parent_groups.reverse
      write_event(:test, file: resolve_path(file), name: [*groups, example].map(&:description), status: status,
                         durationMs: result.run_time && result.run_time * 1000,
                         line: (metadata[:line_number] if metadata[:file_path] == file),
                         message: (format_exception(example.exception) if status == :failed),
                         isRetried: (true if metadata[:retry_attempts].to_i > 0))
    end
  end

  module Runner
    def run(*)
      return super if ReplayReceipt.configuration
      ReplayReceipt.configuration = @configuration
      @is_recorded = true
      ReplayReceipt.report_errors do
        ReplayReceipt.remove_additions(ENV)
        ReplayReceipt.remove_additions(Bundler::ORIGINAL_ENV) if defined?(Bundler::ORIGINAL_ENV)
        version = RSpec::Core::Version::STRING
        raise "RSpec #{version} is older than version 3" if version.to_i < 3
        @configuration.singleton_class.prepend(Configuration)
        @configuration.backtrace_exclusion_patterns << Regexp.new(Regexp.escape(__dir__))
        RSpec::Core::Reporter.prepend(Reporter)
      end
      status = super
      # Without a failure, only a signal or a test asks RSpec to quit.
      ReplayReceipt.record { ReplayReceipt.write_event(:end) if ReplayReceipt.has_failure || !@world.wants_to_quit }
      status
    end

    def run_specs(*)
      return super unless @is_recorded
      ReplayReceipt.record do
        deselected = @configuration.loaded_examples - @world.all_example_groups.flat_map(&:filtered_examples)
        deselected.each { |example| ReplayReceipt.write_test(example, :skipped) }
      end
      super
    end
  end

  module Configuration
    attr_reader :loaded_examples

    def load_spec_files
      ReplayReceipt.record do
        files = files_to_run.map { |path| ReplayReceipt.resolve_path(path) }
        ReplayReceipt.write_event(:files, files: files)
        next unless SELECTED_FILES
        self.files_to_run = files_to_run.select { |path| SELECTED_FILES.key?(ReplayReceipt.resolve_path(path)) }
        force(fail_fast: false, fail_if_no_examples: false)
      end
      super
      ReplayReceipt.record do
        @loaded_examples = world.all_examples
        next unless SELECTED_FILES
        world.wants_to_quit = false
        self.fail_if_no_examples = false
        SimpleCov.external_at_exit = true if defined?(SimpleCov.external_at_exit?)
      end
    end

    private

    def load_file_handling_errors(method, file)
      ReplayReceipt.loading_file = (file if method == :load)
      super
    ensure
      ReplayReceipt.loading_file = nil
    end
  end

  module Reporter
    { example_passed: :passed, example_failed: :failed, example_pending: :skipped }.each do |name, status|
      define_method(name) do |example|
        record_result(status == :failed) { ReplayReceipt.write_test(example, status) }
        super(example)
      end
    end

    def notify_non_example_exception(error, description)
      record_result(true) do
        path = ReplayReceipt.loading_file || @group_files&.last
        message = "#{ReplayReceipt.format_exception(error)}\n#{description}"
        ReplayReceipt.write_event(:error, file: path && ReplayReceipt.resolve_path(path), message: message)
      end
      super
    end

    def example_group_started(group)
      (@group_files ||= []).push(group.metadata[:rerun_file_path])
      super
    end

    def example_group_finished(group)
      @group_files&.pop
      super
    end

    private

    # A test may run examples of its own, with another configuration.
    def record_result(is_failure, &block)
      return unless @configuration.equal?(ReplayReceipt.configuration)
      ReplayReceipt.has_failure ||= is_failure
      ReplayReceipt.record(&block)
    end
  end
end
`;

;// CONCATENATED MODULE: ./build/runners/recorders/ruby/injection.js



/**
 * Ruby requires `rubygems` at start-up, and finds this file first. RUBYOPT would not do: it cannot hold a path with a
 * space, and its `-r` with a bare name fails if the command overwrites RUBYLIB.
 */
const injection_STARTUP = String.raw `$LOAD_PATH.delete_if { |entry| File.expand_path(entry) == __dir__ }
require 'rubygems'

# Bundler later replaces the process title, and with it this file's content.
command_line = File.exist?('/proc/self/cmdline') ? File.binread('/proc/self/cmdline') : nil
env, cwd = ENV.to_h, (Dir.pwd rescue '.')
get_name = Module.instance_method(:name)
TracePoint.new(:end) do |trace|
  next unless get_name.bind(trace.self).call == 'RSpec::Core::Runner'
  runner = trace.self
  trace.disable
  require_relative 'replay_receipt/rspec_recorder'
  arguments = command_line ? command_line.force_encoding('UTF-8').split("\0", -1)[1...-1] : [$0, *ARGV]
  ReplayReceipt.start_fields = { argv: [RbConfig.ruby, *arguments], cwd: cwd, env: command_line ? env : ENV.to_h }
  runner.prepend(ReplayReceipt::Runner)
end.enable
`;
const rubyInjection = {
    appliesTo: /(?:^|\/)\.rspec$|_spec\.rb$/,
    create: (directory) => ({
        additions: [{ name: 'RUBYLIB', text: (0,external_node_path_.join)(directory, 'ruby'), separator: external_node_path_.delimiter }],
        files: {
            'ruby/rubygems.rb': injection_STARTUP,
            'ruby/replay_receipt/events.rb': ruby_events_EVENTS,
            'ruby/replay_receipt/rspec_recorder.rb': RSPEC_RECORDER,
        },
    }),
};

;// CONCATENATED MODULE: ./build/runners/rspec.js




const rspec_OPTIONS = {
    other: '-v --init',
    lists: '--dry-run',
    unreadable: '--out -o --bisect',
    reporter: { options: '--format -f', readable: 'p progress d doc documentation' },
};
const HEADER_PREFIXES = ['Run options: ', 'Randomized with seed '];
const FOOTER_PREFIXES = [
    'Pending: (',
    'Deprecation Warnings:',
    '0 deprecation warning',
    'Top 0 slowest ',
    'Finished in ',
];
const isFooter = (0,lines/* createLineMatcher */.fS)([{ prefixes: FOOTER_PREFIXES }]);
/** A longer row may have been truncated at `MAX_LINE_LENGTH`. */
const PROGRESS_ROW = /^[.*]{1,1900}$/;
/**
 * Counts the progress formatter's characters, one per finished example. Other output can hide some, so the count is
 * valid only when RSpec's own lines come directly before and after.
 */
class ProgressCounter {
    /** Null unless the whole row was seen. */
    finishedCount = null;
    characterCount = 0;
    nextLine;
    constructor(after = 0) {
        this.nextLine = after + 1;
    }
    parseLine({ text, stream, number }) {
        if (stream !== 'stdout' || number !== this.nextLine)
            return;
        if (isFooter(text))
            this.finishedCount = this.characterCount;
        else if (PROGRESS_ROW.test(text)) {
            this.characterCount += text.length;
            this.nextLine++;
        }
        else if (HEADER_PREFIXES.some((prefix) => text.startsWith(prefix)))
            this.nextLine++;
    }
}
const rspec = {
    name: 'RSpec',
    programs: ['rspec'],
    settings: { files: ['.rspec', '.rspec-local', '{spec,rails}_helper.rb'], entryFiles: ['.rspec'] },
    adapter: { injection: rubyInjection, scope: 'run' },
    advice: "Use RSpec's progress or documentation format and leave its output in view, or pass a JUnit report.",
    prefixes: ['0 example', 'rspec ', '0) ', 'An error occurred ', '.', '*', ...HEADER_PREFIXES, ...FOOTER_PREFIXES],
    unparsedReportPrefixes: ['{"version":"0.0.0","'],
    getMode: ({ program, args }) => (program === 'rspec' ? (0,options/* detectMode */.X)(args, rspec_OPTIONS) : null),
    createParser(log) {
        let hasFinished = false;
        let progress = new ProgressCounter();
        return (line) => {
            const { text, indent } = line;
            if (indent === 2)
                log.recordFailureHeading(/^\d+\) (.*)/.exec(text)?.[1], line, 12);
            if (indent > 0)
                return;
            progress.parseLine(line);
            if (text.startsWith('Finished in '))
                hasFinished = text.includes('(files took ');
            else if (/^\d+ examples?, \d+ failures?(,|$)/.test(text) && hasFinished) {
                const failed = (0,output_counts/* sumBeforeLabels */.kL)(text, 'failure', 'failures');
                const skipped = (0,output_counts/* sumBeforeLabels */.kL)(text, 'pending');
                const passed = Math.max(0, (0,output_counts/* sumBeforeLabels */.kL)(text, 'example', 'examples') - failed - skipped);
                // After `exit` in an example, RSpec's summary counts that example as passed and omits the rest.
                if (failed === 0 && progress.finishedCount === passed + skipped - 1)
                    log.recordUnfinishedRun(line);
                else
                    log.recordSummary(line, { passed, failed, skipped }, { isConfirmed: true, errorCount: (0,output_counts/* sumBeforeLabels */.kL)(text, 'error', 'errors') });
                hasFinished = false;
                progress = new ProgressCounter(line.number);
            }
            else if (text.startsWith('An error occurred '))
                log.names.errors.add(text);
            else
                log.names.failing.add(/^rspec \S+ # (.*)/.exec(text)?.[1]);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/surefire.js



const LEVELS = ['', '[INFO] ', '[INFO]  ', '[WARNING] ', '[ERROR] '];
const PREFIXES = ['Tests run: ', 'T E S T S', 'Running ', 'No tests to run', 'Tests are skipped', 'COMPILATION ERROR'];
const surefire_SUMMARY = /^Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/;
const FAILURE = /^(\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/;
const surefire = {
    name: 'Maven Surefire',
    settings: { files: ['junit-platform.properties', 'testng.xml'] },
    hasMultipleSummaries: true,
    advice: 'Run Maven without -q, or pass the JUnit reports in target/surefire-reports.',
    prefixes: LEVELS.flatMap((level) => PREFIXES.map((prefix) => level + prefix)),
    suffixes: ['<<< FAILURE!', '<<< ERROR!'],
    loadErrorPattern: /COMPILATION ERROR/,
    getMode({ program, args }) {
        if (!/^mvn[wd]?$/.test(program) || !args.some((arg) => /^(\S+:)?(test|verify|package|install)$/.test(arg)))
            return null;
        // The build decides whether Surefire runs, so a summary is required only after its banner.
        return makeSummaryOptional((0,options/* detectMode */.X)(args, { other: '-v', lists: '-DskipTests -Dmaven.test.skip' }));
    },
    createParser: (log) => (line) => {
        const text = line.text.replace(/^\[[A-Z]+\] +/, '');
        const [, run, failures = 0, errors = 0, skipped = 0, flakes] = surefire_SUMMARY.exec(text)?.map(Number) ?? [];
        if (run !== undefined) {
            const counts = { passed: Math.max(0, run - failures - errors - skipped), failed: failures + errors, skipped };
            if (flakes)
                log.names.retried.add(`${flakes} counted as flakes by Surefire`);
            if (!log.closeRun(line, counts, { isConfirmed: true }))
                log.recordSummary(line, counts);
        }
        else if (text === 'T E S T S')
            log.startRun(line);
        else if (text.startsWith('Running '))
            log.confirmRun();
        else if (/^(No tests to run|Tests are skipped)\.$/.test(text))
            log.recordSummary(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: text !== line.text });
        else if (text.startsWith('COMPILATION ERROR'))
            log.names.errors.add('Maven could not compile the sources');
        else
            log.names.failing.add(FAILURE.exec(text)?.[1]);
    },
};

;// CONCATENATED MODULE: ./build/runners/tap.js

const POINT = /^(not )?ok(?: \d+\b| -|$)(?: -)? ?(.*)/;
const NOT_RUN = /(?:^|\s)# *(skip|todo)/i;
const tap = {
    name: 'TAP',
    programs: ['tap'],
    settings: { files: ['.taprc'], manifestKey: 'tap' },
    isProtocol: true,
    advice: 'Print a TAP plan that matches the number of tests, or pass a JUnit report.',
    prefixes: ['TAP version ', 'ok 0', 'ok -', 'not ok', '0..0', 'Bail out!', '# SKIP ', '# duration_ms '],
    firstFailurePattern: /not ok \d+(?!.*# *TODO)/,
    getMode: () => null,
    createParser(log) {
        let run;
        let finished;
        let counts = (0,output_counts/* createZeroCounts */.Zn)();
        let points = 0;
        let lastIndent = 0;
        const startRun = (line) => {
            counts = (0,output_counts/* createZeroCounts */.Zn)();
            points = lastIndent = 0;
            return (run = log.startRun(line));
        };
        return (line) => {
            const { text, indent } = line;
            const [point, failed, name = ''] = POINT.exec(text) ?? [];
            if (point) {
                run ??= startRun(line);
                // Only leaves are counted. A parent comes after its subtests, or before them with a brace.
                if (indent >= lastIndent && !name.endsWith('{')) {
                    const outcome = NOT_RUN.test(name) ? 'skipped' : failed ? 'failed' : 'passed';
                    counts[outcome]++;
                    if (outcome === 'failed')
                        log.names.failing.add(name);
                }
                lastIndent = indent;
                if (indent === 0)
                    points++;
                run.isConfirmed = run.plannedCount !== null || run.firstLine.text.startsWith('TAP');
                if (name.endsWith('{')) {
                    if (points === run.plannedCount)
                        log.closeRun(line, counts);
                    return;
                }
                if (indent > 0)
                    return;
            }
            else if (indent > 0)
                return;
            else if (/^TAP version \d+$/.test(text))
                startRun(line);
            // tape prints this comment instead of a test point for a skipped test.
            else if (text.startsWith('# SKIP ') && run)
                counts.skipped++;
            else if (text.startsWith('Bail out!'))
                log.names.errors.add(text);
            else if (/^1\.\.\d+( *#.*)?$/.test(text)) {
                if (!run || run.plannedCount !== null)
                    run = startRun(line);
                run.plannedCount = Number.parseInt(text.slice(3));
                run.isConfirmed = points > 0 || run.firstLine !== line;
            }
            else if (text.startsWith('# duration_ms ') && finished)
                log.discardRun(finished); // Parsed by node-test.ts.
            if (run && run.plannedCount !== null && (points === run.plannedCount || (!point && points > 0))) {
                log.closeRun(line, points === run.plannedCount ? counts : { ...output_counts/* UNKNOWN_COUNTS */.gg, failed: counts.failed || null });
                finished = run;
                run = undefined;
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/unittest.js




const STATUS = /^(?:OK|FAILED|NO TESTS RAN)(?: \(([\w =,]+)\))?$/;
const PROBLEM = /^(?:FAIL|ERROR): (\S+ \([\w.<>]+\))/;
const OUTSIDE_TESTS = /^(setUp|tearDown)(Class|Module) /;
const unittest = {
    name: 'unittest',
    programs: ['unittest'],
    adapter: pythonAdapter,
    summaryStream: 'stderr',
    advice: "Leave unittest's standard error in view, or pass a JUnit report.",
    prefixes: ['Ran 0 test', 'OK', 'FAILED (', 'NO TESTS RAN', 'FAIL: ', 'ERROR: '],
    classifyJunitCase: ({ outcome, classname }) => outcome === 'failed' && classname?.endsWith('._FailedTest') ? 'load-error' : null,
    getMode: ({ program, args }) => (program === 'unittest' ? (0,options/* detectMode */.X)(args, {}) : null),
    createParser(log) {
        let ran = null;
        let problems = 0;
        let unloaded = 0;
        let fixtures = 0;
        const failing = new collected_names/* BoundedSet */.Q(parsed_results/* MAX_NAMES */.oA);
        return (line) => {
            const { text, indent } = line;
            if (indent > 0)
                return;
            const problem = PROBLEM.exec(text)?.[1];
            const [status, details = ''] = STATUS.exec(text) ?? [];
            if (problem || status)
                log.recordFailureHeading(problem, line);
            if (/^Ran \d+ tests? in [\d.]+s$/.test(text))
                ran = Number.parseInt(text.slice(4));
            else if (problem) {
                problems++;
                if (problem.includes('._FailedTest'))
                    unloaded++;
                else if (OUTSIDE_TESTS.test(problem))
                    fixtures++;
                else
                    return void failing.add(problem);
                log.names.errors.add(problem);
            }
            else if (status && ran !== null) {
                const detailCounts = new Map(details.split(', ').map((pair) => [pair.split('=')[0], Number(pair.split('=')[1])]));
                const sumDetails = (...keys) => keys.reduce((total, key) => total + (detailCounts.get(key) ?? 0), 0);
                const reported = sumDetails('failures', 'errors');
                const errorCount = Math.min(reported, unloaded + fixtures);
                // unittest counts each failing subtest as a failure, but its test once.
                const allNamed = reported === problems && failing.size < parsed_results/* MAX_NAMES */.oA;
                const failed = (allNamed ? failing.size : reported - errorCount) + sumDetails('unexpected successes');
                const skipped = sumDetails('skipped', 'expected failures');
                const passed = Math.max(0, ran - failed - skipped - Math.min(errorCount, unloaded));
                // Skipped subtests and classes count as skips but not as tests, so `passed` may be too low.
                const isUnclear = passed === 0 && ran > 0 && skipped > ran;
                log.recordSummary(line, { passed: isUnclear ? null : passed, failed, skipped }, { isConfirmed: true, errorCount });
                for (const name of failing)
                    log.names.failing.add(name);
                failing.clear();
                ran = null;
                problems = unloaded = fixtures = 0;
            }
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/uvu.js

const uvu_TOTALS = ['Total', 'Passed', 'Skipped', 'Duration'];
const uvu = {
    name: 'uvu',
    programs: ['uvu'],
    advice: "Leave uvu's output in view.",
    prefixes: [...uvu_TOTALS.map((name) => `${name}: `), 'FAIL '],
    getMode: ({ program, args }) => (program === 'uvu' ? (0,options/* detectMode */.X)(args, { other: '-v' }) : null),
    createParser(log) {
        let totals = [];
        return (line) => {
            const [, label, value = ''] = /^(\w+): +(\d+)/.exec(line.text) ?? [];
            const [, suite, name] = /^FAIL +(?:(\S.*?) )?"(.*)"$/.exec(line.text) ?? [];
            if (name)
                log.names.failing.add(suite ? `${suite.trim()} › ${name}` : name);
            if (label === 'Total')
                totals = [];
            if (line.indent !== 2 || label !== uvu_TOTALS[totals.length])
                return;
            if (totals.push(Number(value)) < uvu_TOTALS.length)
                return;
            const [total = 0, passed = 0, skipped = 0] = totals.splice(0);
            log.recordSummary(line, { passed, failed: Math.max(0, total - passed), skipped }, { isConfirmed: true });
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/vitest.js






const vitest_OPTIONS = {
    other: '-v --clearCache',
    reporter: { options: '--reporter', readable: 'default verbose dot basic tree' },
};
const vitest_FILE = /^([✓❯↓×]) +(?:\S+ +)??(\S+\.[cm]?[jt]sx?) (?:\((\d+) tests?([^)]*)\)|> )/;
function parseFileLine(log, text) {
    const [, symbol, file, total, rest = ''] = vitest_FILE.exec(text) ?? [];
    if (!file)
        return;
    log.confirmRun();
    log.names.addFile(file, total ? Number(total) > (0,output_counts/* sumBeforeLabels */.kL)(rest, 'skipped', 'todo') : symbol !== '↓');
}
const vitest = {
    name: 'vitest',
    programs: ['vitest'],
    settings: { files: ['vitest.{config,conf,setup,workspace}.*'], entryFiles: listScriptFileNames('vitest.config') },
    advice: "Keep vitest's default reporter and leave its output in view, or pass a JUnit report.",
    prefixes: ['RUN ', '✓ ', '❯ ', '↓ ', '× ', 'FAIL ', 'Test Files ', 'Tests ', 'Errors ', 'No test files found, '],
    unparsedReportPrefixes: ['JUNIT report written', 'JSON report written', '{"numTotalTest'],
    loadErrorPattern: /Failed to (load url|resolve import)/,
    classifyJunitCase: ({ outcome, name = '', classname }) => outcome === 'failed' && classname === name && SCRIPT_PATH.test(name) ? 'load-error' : null,
    testVariables: ['VITEST', 'VITEST_WORKER_ID', 'VITEST_POOL_ID'],
    coverageThresholdKey: /\bcoverage\.(thresholds\.(?!autoUpdate)|(lines|functions|branches|statements)$)/,
    getMode({ program, args }) {
        if (program !== 'vitest')
            return null;
        if (args[0] === 'init' || args[0] === 'bench')
            return 'other';
        return args[0] === 'list' ? 'lists' : (0,options/* detectMode */.X)(args, vitest_OPTIONS);
    },
    adapter: { injection: nodeInjection, scope: 'file', canSkipTests: true, probeServer: 'shared', findSnapshotOwner: findSnapshotOwner },
    createParser(log) {
        let failedFiles = null;
        let counts = (0,output_counts/* createZeroCounts */.Zn)();
        let summaryLineNumber = -1;
        return (line) => {
            const { text } = line;
            if (/^RUN +v\d+\.\d+\.\d+\S* \S/.test(text))
                log.startRun(line);
            else if (/^Test Files {2}(\d|no tests)/.test(text))
                failedFiles = (0,output_counts/* sumBeforeLabels */.kL)(text, 'failed');
            else if (/^Tests {2}(\d.*\(\d+\)|no tests)$/.test(text) && failedFiles !== null) {
                counts = (0,output_counts/* parseCounts */.UJ)(text, 'skipped', 'todo');
                counts.passed += (0,output_counts/* sumBeforeLabels */.kL)(text, 'expected');
                const details = { isConfirmed: true, errorCount: Math.max(0, failedFiles - counts.failed) };
                if (!log.closeRun(line, counts, details))
                    log.recordSummary(line, counts, details);
                failedFiles = null;
                summaryLineNumber = line.number;
            }
            else if (/^Errors {2}\d+ errors?$/.test(text) && line.number - summaryLineNumber <= 2) {
                // With dangerouslyIgnoreUnhandledErrors the run passes, so only its exit code can confirm this.
                log.names.errors.add(`${(0,output_counts/* sumBeforeLabels */.kL)(text, 'error', 'errors')} unhandled in vitest's run`);
            }
            else if (/^No test files found, exiting with code \d$/.test(text)) {
                log.endRun(line, (0,output_counts/* createZeroCounts */.Zn)(), { isConfirmed: true });
            }
            else if (text.startsWith('FAIL ')) {
                const name = text.slice(5).trim();
                log.recordFailureHeading(name, line, 1, true);
                if (name.includes(' > '))
                    log.names.failing.add(name);
                else if (name.endsWith(' ]'))
                    log.names.errors.add(`${name.split(' [ ', 1)[0]} failed to run`);
            }
            else
                parseFileLine(log, text);
        };
    },
};

;// CONCATENATED MODULE: ./build/runners/index.js

























/** The supported runners. To add one, export a `Runner` from a new module here, list it, and run `npm run bundle`. */
const RUNNERS = [
    ava,
    bazel,
    bun,
    cargo,
    ctest,
    deno,
    dotnet,
    go,
    gradle,
    jest,
    minitest,
    mocha,
    nextest,
    noTask,
    nodeTest,
    phpunit,
    playwright,
    prove,
    pytest,
    rspec,
    surefire,
    tap,
    unittest,
    uvu,
    vitest,
];
/** Returns the adapter that gets results per test from the runner named `runnerName`, if it has one. */
const findAdapter = (runnerName) => RUNNERS.find(({ name }) => name === runnerName)?.adapter;


/***/ }),

/***/ 4114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ BoundedSet),
/* harmony export */   U: () => (/* binding */ CollectedNames)
/* harmony export */ });
/* harmony import */ var _parsed_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8544);

/** A set that ignores empty names, truncates long ones, and stops growing at `limit`. */
class BoundedSet extends Set {
    limit;
    constructor(limit) {
        super();
        this.limit = limit;
    }
    add(name) {
        return name && this.size < this.limit ? super.add(name.slice(0, _parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAME_LENGTH */ .EM)) : this;
    }
}
/** The names in one runner's output. Each list is reported only if the runner's counts are consistent with it. */
class CollectedNames {
    failing = new BoundedSet(_parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAMES */ .oA);
    errors = new BoundedSet(_parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAMES */ .oA);
    retried = new BoundedSet(_parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAMES */ .oA);
    files = new BoundedSet(_parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILES */ .BE);
    filesWithoutTests = new BoundedSet(_parsed_results_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILES */ .BE);
    details = [];
    cached = [];
    addFile(path, hasRunTests) {
        const list = hasRunTests ? this.files : this.filesWithoutTests;
        list.add(path);
    }
}


/***/ }),

/***/ 2858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UJ: () => (/* binding */ parseCounts),
/* harmony export */   W_: () => (/* binding */ sumCounts),
/* harmony export */   Zn: () => (/* binding */ createZeroCounts),
/* harmony export */   gg: () => (/* binding */ UNKNOWN_COUNTS),
/* harmony export */   kL: () => (/* binding */ sumBeforeLabels),
/* harmony export */   tu: () => (/* binding */ countTests),
/* harmony export */   xs: () => (/* binding */ sumAfterLabels)
/* harmony export */ });
const createZeroCounts = () => ({ passed: 0, failed: 0, skipped: 0 });
const UNKNOWN_COUNTS = { passed: null, failed: null, skipped: null };
const countTests = ({ passed, failed, skipped }) => passed + failed + skipped;
/** Sums the numbers that precede any of `labels` in `text`, as in `1 failed, 2 passed`. */
function sumBeforeLabels(text, ...labels) {
    let sum = 0;
    for (const [, count, label = ''] of text.matchAll(/\b(\d{1,9}) ([a-z]+)/g)) {
        if (labels.includes(label))
            sum += Number(count);
    }
    return sum;
}
/** Sums the numbers that follow any of `labels` in `text`, as in `Failed: 1, Passed: 2`. */
function sumAfterLabels(text, ...labels) {
    const pairs = [...text.matchAll(/\b([A-Za-z]+): +(\d{1,9})/g)];
    return pairs.reduce((sum, [, label = '', count]) => sum + (labels.includes(label) ? Number(count) : 0), 0);
}
/** Parses a list such as `1 failed, 2 passed, 3 todo`. */
function parseCounts(text, ...skippedLabels) {
    return {
        passed: sumBeforeLabels(text, 'passed'),
        failed: sumBeforeLabels(text, 'failed'),
        skipped: sumBeforeLabels(text, ...skippedLabels),
    };
}
/** Sums `parts`. A null count makes its sum null, but known failures are kept. Null if no pass or failure count is known. */
function sumCounts(parts) {
    const sumKnown = (key) => parts.reduce((sum, part) => sum + (part[key] ?? 0), 0);
    const sumExact = (key) => parts.some((part) => part[key] === null) ? null : sumKnown(key);
    const counts = {
        passed: sumExact('passed'),
        failed: sumKnown('failed') || sumExact('failed'),
        skipped: sumExact('skipped'),
    };
    return parts.length === 0 || (counts.passed === null && !counts.failed) ? null : counts;
}


/***/ }),

/***/ 279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ createLineFilter),
/* harmony export */   V5: () => (/* binding */ LineScanner),
/* harmony export */   fS: () => (/* binding */ createLineMatcher),
/* harmony export */   y9: () => (/* binding */ joinPatterns)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3506);


const MAX_LINE_LENGTH = 2048;
/** Stream prefixes: the labels that tools put before each line of a subprocess. */
const STREAM_PREFIXES = [
    /\[(?!INFO\]|WARN(?:ING)?\]|ERROR\])[^\s\]]{1,100}\]:?/, // concurrently, yarn workspaces
    /[\w.-]{1,100} {1,40}\|/, // docker compose
    /[a-z@/][\w@/.:#-]{0,100}:/, // turbo, lerna, nx
    /[\w@.][\w@/.-]{0,100} [a-z][\w:-]{0,40}:/, // pnpm -r
];
/** A leading digit is far more often a timestamp than a stream prefix. */
const NOT_STREAM_PREFIXES = ['0', 'error: '];
/** Matches a superset of `STREAM_PREFIXES`, and fails faster. */
const POSSIBLE_STREAM_PREFIX = /(?:[^\s\d][^ \n]* (?:(?<=[:\]] )| *[^ \n]+ (?<=[:|] )))?/;
const toRegexSource = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('0', '\\d+');
/** Returns a regular expression that matches any of `patterns`. Their flags are ignored. */
const joinPatterns = (patterns) => new RegExp(patterns.flatMap((pattern) => pattern?.source ?? []).join('|'));
const containsAny = (text, parts) => parts.some((part) => text.includes(part));
/** Returns the regex source for indentation followed by any of the prefixes. */
function buildPrefixSource(patterns) {
    const prefixes = patterns.flatMap((pattern) => pattern.prefixes);
    // Alternatives are tried one by one, so they are grouped by their first character.
    const groups = [...new Set(prefixes.map((prefix) => prefix.charAt(0)))].map((first) => {
        const rests = prefixes.filter((prefix) => prefix.startsWith(first)).map((prefix) => toRegexSource(prefix.slice(1)));
        return `${toRegexSource(first)}(?:${rests.join('|')})`;
    });
    return `[ \\t]*(?![ \\t])(?:${groups.join('|')})`;
}
/** Returns a predicate for whether a line matches any of `patterns`. */
function createLineMatcher(patterns) {
    const prefixPattern = new RegExp(`^${buildPrefixSource(patterns)}`);
    const suffixes = patterns.flatMap((pattern) => pattern.suffixes ?? []);
    const substrings = patterns.flatMap((pattern) => pattern.substrings ?? []);
    return (text) => prefixPattern.test(text) || suffixes.some((suffix) => text.endsWith(suffix)) || containsAny(text, substrings);
}
/** Compiles `patterns` into the filter that a `LineScanner` uses. */
function createLineFilter(patterns) {
    const fragments = patterns.flatMap(({ suffixes = [], substrings = [] }) => [...suffixes, ...substrings]);
    const excluded = [...NOT_STREAM_PREFIXES, ...patterns.flatMap(({ notStreamPrefixes = [] }) => notStreamPrefixes)];
    return {
        prefixPattern: new RegExp(POSSIBLE_STREAM_PREFIX.source + buildPrefixSource(patterns), 'y'),
        streamPrefixPattern: new RegExp(`^(?!${excluded.map(toRegexSource).join('|')})(?:${joinPatterns(STREAM_PREFIXES).source}) `),
        // V8 finds up to six characters much faster than more.
        substrings: fragments.map((fragment) => fragment.trim().slice(0, 6)),
        isMatch: createLineMatcher(patterns),
    };
}
/** Splits a stream into lines, truncated to `MAX_LINE_LENGTH`, and calls `onLine` for those that match `filter`. */
class LineScanner {
    stream;
    filter;
    onLine;
    /** The number of non-empty lines so far. */
    lineCount = 0;
    decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    partialLine = '';
    constructor(stream, filter, 
    /** `streamPrefix` identifies the subprocess that printed the line, and is empty if there is none. */
    onLine) {
        this.stream = stream;
        this.filter = filter;
        this.onLine = onLine;
    }
    write(chunk) {
        const raw = this.partialLine + this.decoder.write(chunk);
        const rest = raw.lastIndexOf('\n') + 1;
        this.partialLine = raw.slice(rest, rest + MAX_LINE_LENGTH);
        if (rest === 0)
            return;
        const text = raw.includes('\x1b') ? raw.replace(_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ESCAPE_SEQUENCE */ ._p, '') : raw;
        // Most chunks contain none of the substrings, and one search per chunk is faster than one per line.
        const substrings = this.filter.substrings.filter((fragment) => text.includes(fragment));
        for (let start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            if (end === start || (end === start + 1 && text[start] === '\r'))
                continue;
            this.lineCount++;
            // Older reporters start a line with a carriage return.
            if (text[start] === '\r')
                start++;
            this.filter.prefixPattern.lastIndex = start;
            if (this.filter.prefixPattern.test(text) ||
                (substrings.length > 0 && containsAny(text.slice(start, end), substrings)))
                this.scanLine(text.slice(start, end));
        }
    }
    end() {
        this.write(Buffer.from('\n'));
    }
    scanLine(line) {
        // Copy the line: parsers keep parts of it, and a string slice retains its whole chunk.
        const plain = structuredClone(line.slice(0, MAX_LINE_LENGTH).trimEnd());
        const prefix = this.filter.streamPrefixPattern.exec(plain)?.[0] ?? '';
        const streamPrefix = this.filter.isMatch(plain.slice(prefix.length)) ? prefix : '';
        if (streamPrefix === '' && !this.filter.isMatch(plain))
            return;
        const body = plain.slice(streamPrefix.length);
        const text = body.trimStart();
        this.onLine({ text, indent: body.length - text.length, stream: this.stream, number: this.lineCount }, streamPrefix);
    }
}


/***/ }),

/***/ 8544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ MAX_FILES),
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   fY: () => (/* binding */ EMPTY_RESULTS),
/* harmony export */   oA: () => (/* binding */ MAX_NAMES)
/* harmony export */ });
const MAX_NAMES = 1000;
const MAX_NAME_LENGTH = 300;
const MAX_FILES = 20_000;
const EMPTY_RESULTS = {
    runners: [],
    counts: null,
    unfinished: [],
    failing: [],
    errors: [],
    unloadable: [],
    retried: [],
    failedAttempts: [],
    countsEachAttempt: false,
    cached: null,
    exitCode: null,
    files: [],
    filesWithoutTests: [],
    advice: null,
};


/***/ }),

/***/ 1343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ readCommandScripts),
/* harmony export */   N5: () => (/* binding */ removeComments),
/* harmony export */   i7: () => (/* binding */ expandVariables)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7407);


/** The files from which each task runner reads its commands. */
const TASK_FILES = new Map([
    ['make', ['Makefile', 'makefile', 'GNUmakefile']],
    ['just', ['justfile', 'Justfile', '.justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
    ['tox', ['tox.ini', 'tox.toml']],
    ['nox', ['noxfile.py']],
    ['poe', ['pyproject.toml']],
    ...['npm', 'pnpm', 'yarn', 'bun'].map((program) => [program, ['package.json']]),
]);
/** Removes the lines of `text` that are `#` comments. Keeps a shebang. */
const removeComments = (text) => text.replace(/^\s*#(?!!).*/gm, '');
/** Expands `~`, `$NAME`, `${NAME}` and make's `$(NAME)` in `text`. Keeps the variables that `env` lacks. */
function expandVariables(text, env) {
    return text
        .replace(/(?<![^\s="':])~(?=\/)/g, '${HOME}')
        .replace(/\$(?:(?:env)?\{(\w+)\}|\((\w+)\)|(\w+))/g, (match, braced, parenthesized, bare) => {
        return env[String(braced ?? parenthesized ?? bare)] ?? match;
    });
}
/** Returns `command` and the text of the checkout's scripts and task files that it can reach, without comments. */
function readCommandScripts(command, root, directories) {
    const filesByName = Map.groupBy(directories.flatMap(({ path, entries }) => entries.filter((entry) => entry.isFile()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path, name))), (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path));
    const texts = [command];
    // Array iteration also visits the texts that the loop adds.
    for (const text of texts) {
        for (const word of new Set(text.match(/[\w.-]+/g))) {
            for (const name of TASK_FILES.get(word) ?? [word]) {
                const contents = (filesByName.get(name) ?? []).map(_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .tryReadText */ .Bw);
                filesByName.delete(name);
                const isScript = name !== word || /\.(sh|bash|mk)$/.test(name);
                texts.push(...contents.filter((content) => isScript || content.startsWith('#!')).map(removeComments));
            }
        }
    }
    return texts.join('\n');
}


/***/ }),

/***/ 589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ toEnvironmentPrefix),
/* harmony export */   u: () => (/* binding */ checkPythonEscape)
/* harmony export */ });
/* harmony import */ var _util_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4722);
/* harmony import */ var _command_scripts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1343);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7407);
/* harmony import */ var _python_installs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1870);




/** `python -I`, `python -E` and `env -i`, after which Python sees none of the variables that load the import hook. */
const IGNORES_VARIABLES = /(python[\d.]*|\$[({]?\w*PY\w*[)}]?)["']?(\s+-[XW]\s*\S+|\s+-[bBdOPqsuv]+)*\s+-[bBdOPqsuv]*[IE]|\benv\s+(-i?|--ignore-environment)\s/;
const REPLACES_PYTHONPATH = /\bPYTHONPATH["']?\s*(:?=|:\s)(?!\s*\S*PYTHONPATH)|(\bunset|\s-u|--unset)[\s=]+PYTHONPATH\b/;
const ABSOLUTE_PATH = /"(\/[^"\n]+)"|'(\/[^'\n]+)'|(?<![\w.)}/])(\/[^\s"'`:;=|&()<>]+)/g;
/** Returns the prefix of the Python environment that `path` names: itself, or what precedes its `bin` directory. */
const toEnvironmentPrefix = (path) => path.replace(/\/bin(\/[^/]*)?$/, '');
function formatProblem({ name, site, project }, cause, remedy) {
    return (`The Python package ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteText */ .ol)(name)} in ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteText */ .ol)(site)} was installed from ${(0,_util_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteText */ .ol)(project[0])}. ` +
        `The command ${cause}, so it could import that code instead of the checkout's. ${remedy}`);
}
/**
 * Returns an error message if `script` can start a Python that lacks the import hook, and has a package that was
 * installed from a work tree. The mirror of a venv always loads the hook.
 */
function checkPythonEscape(script, env, options) {
    const { relocation, systemSites, userSites, hasUserBase } = options;
    const ignoresVariables = IGNORES_VARIABLES.test(script);
    if (!ignoresVariables && !REPLACES_PYTHONPATH.test(script))
        return null;
    const cause = ignoresVariables ? 'makes Python ignore environment variables' : 'replaces PYTHONPATH';
    const remedy = ignoresVariables ? 'remove `-I`, `-E` or `env -i`' : 'end the value with `:$PYTHONPATH`';
    const namedSites = [...(0,_command_scripts_js__WEBPACK_IMPORTED_MODULE_0__/* .expandVariables */ .i7)(script, env).matchAll(ABSOLUTE_PATH)]
        .flatMap((match) => (0,_python_installs_js__WEBPACK_IMPORTED_MODULE_2__/* .listSiteDirectories */ .Nu)(toEnvironmentPrefix(match[1] ?? match[2] ?? match[0])))
        .map(_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRealPath */ .Sc)
        .filter((site) => !relocation.isPrivate(site) && !systemSites.includes(site));
    const [namedInstall] = (0,_python_installs_js__WEBPACK_IMPORTED_MODULE_2__/* .findInstalls */ .Od)([...new Set(namedSites)], relocation);
    if (namedInstall) {
        const advice = `Activate that environment and start its programs by name, or ${remedy}.`;
        return formatProblem(namedInstall, `names that environment by its absolute path and ${cause}`, advice);
    }
    if (hasUserBase && !ignoresVariables)
        return null;
    const [install] = (0,_python_installs_js__WEBPACK_IMPORTED_MODULE_2__/* .findInstalls */ .Od)([...systemSites, ...userSites], relocation);
    return install ? formatProblem(install, cause, `Install the package in a venv instead, or ${remedy}.`) : null;
}


/***/ }),

/***/ 1773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ isVenv),
  R: () => (/* binding */ redirectPython)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/workspace/installed/paths.js
var paths = __webpack_require__(7407);
// EXTERNAL MODULE: ./build/workspace/installed/python-escape.js
var python_escape = __webpack_require__(589);
// EXTERNAL MODULE: ./build/workspace/installed/relocation.js
var installed_relocation = __webpack_require__(2161);
;// CONCATENATED MODULE: ./build/workspace/installed/python-hook.js

/**
 * Returns Python start-up code that redirects imports from the caller's work tree to the checkout. Its `relocate_path`
 * mirrors `Relocation.relocatePath`. `sys.path` keeps the original directories, which may contain install metadata.
 * Each of `siteOverrides` pairs a `site-packages` that has a copy of the project with the directory to search first.
 */
function createImportHook(relocation, siteOverrides) {
    return `import os, re, sys
from importlib import machinery, util

MAPPINGS = ${JSON.stringify(relocation.mappings)}
SITE_OVERRIDES = ${JSON.stringify(siteOverrides)}
INSTALLED_NAME = ${JSON.stringify(installed_relocation/* INSTALLED_NAME */.bJ.source)}
INSTALLED_MARKERS = ${JSON.stringify(installed_relocation/* INSTALLED_MARKERS */.VQ)}

def relocate_path(path):
    real = os.path.realpath(path)
    for source, target_path in MAPPINGS:
        if not (real + os.sep).startswith(source + os.sep):
            continue
        if source == target_path:
            return None
        parts = real[len(source):].split(os.sep)[1:]
        for count, name in enumerate(parts, 1):
            if not os.path.exists(os.path.join(target_path, *parts[:count])):
                markers = [os.path.join(source, *(parts[:count] + [marker])) for marker in INSTALLED_MARKERS]
                if re.match(INSTALLED_NAME, name) or any(map(os.path.exists, markers)):
                    return None
                break
        return os.path.join(target_path, *parts)

def create_path_finder(path):
    target_path = relocate_path(path)
    if target_path is None or os.path.isfile(path):
        raise ImportError(path)
    extensions = (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES)
    return machinery.FileFinder(target_path, extensions, (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES))

class EditableFinder:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        target_path = spec and spec.origin and relocate_path(spec.origin)
        if not target_path:
            return spec
        return util.spec_from_file_location(name, target_path) if os.path.exists(target_path) else None

sys.path_hooks.insert(0, create_path_finder)
sys.path_importer_cache.clear()
sys.meta_path[:] = [EditableFinder(f) if 'editable' in getattr(f, '__module__', '') else f for f in sys.meta_path]
for site, directory in SITE_OVERRIDES:
    search_paths = [os.path.realpath(entry) for entry in sys.path]
    if site in search_paths and directory not in sys.path:
        sys.path.insert(search_paths.index(site), directory)

if __name__ == 'sitecustomize':
    remaining_paths = sys.path[sys.path.index(os.path.dirname(__file__)) + 1:]
    shadowed = machinery.PathFinder.find_spec(__name__, remaining_paths)
    if shadowed:
        shadowed.loader.exec_module(util.module_from_spec(shadowed))
`;
}

// EXTERNAL MODULE: ./build/workspace/installed/python-installs.js
var python_installs = __webpack_require__(1870);
;// CONCATENATED MODULE: ./build/workspace/installed/python.js







const PRINT_DIRECTORIES = 'import site, sys; print(sys.prefix, site.getuserbase(), site.getusersitepackages(), *site.getsitepackages(), sep="\\n")';
/**
 * Whether `directory` is a Python virtual environment. Excludes Windows venvs, which have no `bin` and whose
 * executables embed their paths.
 */
const isVenv = (directory) => ['pyvenv.cfg', 'bin'].every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name)));
/** Returns `program`'s prefix, user base, user site and site directories, or `[]` if it cannot be run. */
function queryPythonDirectories(program, env, cwd) {
    return new Promise((resolve) => {
        (0,external_node_child_process_.execFile)(program, ['-I', '-B', '-c', PRINT_DIRECTORIES], { env, cwd, timeout: 10_000 }, (error, output) => resolve(error ? [] : output.trim().split(/\r?\n/)));
    });
}
/** Returns Python code that inserts `site` and its `.pth` entries into `sys.path` after the code's own directory. */
const createAddSiteCode = (site) => `import os, site, sys
count = len(sys.path)
site.addsitedir(${JSON.stringify(site)})
added, sys.path[count:] = sys.path[count:], []
index = sys.path.index(os.path.dirname(__file__)) + 1
sys.path[index:index] = added
`;
/** Copies `venv` to `target`, and makes the copy load `hook` whatever the interpreter's flags and variables. */
function mirrorVenv([venv, target], relocation, hook, copier) {
    copier.copyDirectory(venv, target, relocation, (directory) => directory === (0,external_node_path_.join)(venv, 'bin') ? (name) => (name === '__pycache__' ? 'skip' : 'rewrite') : 'copy');
    for (const site of (0,python_installs/* listSiteDirectories */.Nu)(target)) {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(site, '_replay_receipt.py'), hook);
        // Python reads `.pth` files in name order, and `hook` wraps the finders that the others install.
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(site, 'zzz-replay-receipt.pth'), 'import _replay_receipt\n');
    }
}
/** Creates a PYTHONUSERBASE directory that loads `hook`, for interpreters outside a venv. */
function createUserBase(hook, interpreterPaths, tempDirectory) {
    const mirrorBase = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'python-user-'));
    for (const [, userBase = '', userSite = ''] of interpreterPaths) {
        const mirrorSite = (0,external_node_path_.join)(mirrorBase, (0,external_node_path_.relative)(userBase, userSite));
        (0,external_node_fs_.mkdirSync)(mirrorSite, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(mirrorSite, '_replay_receipt_user.py'), createAddSiteCode(userSite));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(mirrorSite, 'replay-receipt.pth'), 'import _replay_receipt_user\n');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(mirrorSite, 'usercustomize.py'), hook);
    }
    return mirrorBase;
}
/** Creates the import hook and mirror venvs that make Python import the project from the checkout. */
async function redirectPython({ sourceRoot, env, tempDirectory, directories, venvs, ...options }) {
    const interpreterPaths = await Promise.all(['python3', 'python'].map((program) => queryPythonDirectories(program, env, sourceRoot)));
    const namedPrefixes = Object.values(env).flatMap((value) => value.split(external_node_path_.delimiter).map(python_escape/* toEnvironmentPrefix */.r));
    const prefixes = [...namedPrefixes, ...interpreterPaths.map(([prefix = '']) => prefix)].filter((prefix) => (0,external_node_path_.isAbsolute)(prefix) && isVenv(prefix));
    const linkedVenvs = venvs.map(([venv]) => venv);
    const active = [...new Set(prefixes.map(paths/* resolveRealPath */.Sc))].filter((venv) => !linkedVenvs.includes(venv));
    const sites = [
        ...interpreterPaths.flatMap((lines) => lines.slice(2)),
        ...[...linkedVenvs, ...active].flatMap(python_installs/* listSiteDirectories */.Nu),
    ];
    const relocation = options.relocation.withMappings(linkedVenvs.map((venv) => [venv, venv]));
    const installs = (0,python_installs/* findInstalls */.Od)([...new Set(sites.map(paths/* resolveRealPath */.Sc))], relocation);
    const hasInstall = (siteDirectories) => installs.some(({ site }) => siteDirectories.map(paths/* resolveRealPath */.Sc).includes(site));
    const activated = options.shouldCopyActiveVenv && env['VIRTUAL_ENV'] && (0,paths/* resolveRealPath */.Sc)(env['VIRTUAL_ENV']);
    const venvMirrors = [
        ...venvs,
        ...active
            .filter((venv) => venv === activated || hasInstall((0,python_installs/* listSiteDirectories */.Nu)(venv)))
            .map((venv) => [venv, (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'venv-'))]),
    ];
    const mirrorRelocation = options.relocation.withMappings(venvMirrors);
    const siteOverrides = installs.flatMap(({ site, overrideDirectories }) => {
        const mirrorSites = venvMirrors.flatMap(([venv, target]) => (0,paths/* isWithin */.UO)(site, venv) ? [(0,external_node_path_.join)(target, (0,external_node_path_.relative)(venv, site))] : []);
        return [site, ...mirrorSites].flatMap((path) => overrideDirectories.map((source) => [path, source]));
    });
    const hook = createImportHook(mirrorRelocation, siteOverrides);
    const hookDirectory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempDirectory, 'python-'));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(hookDirectory, 'sitecustomize.py'), hook);
    // A venv's scripts contain the path that it was created with, which may go through symlinks.
    const unresolvedPaths = [
        ...prefixes,
        ...venvs.map(([, target]) => (0,external_node_path_.join)(sourceRoot, (0,external_node_path_.relative)(relocation.checkoutRoot, target))),
    ];
    const aliases = unresolvedPaths.flatMap((name) => venvMirrors.flatMap(([venv, target]) => ((0,paths/* resolveRealPath */.Sc)(name) === venv ? [[name, target]] : [])));
    for (const mapping of venvMirrors)
        mirrorVenv(mapping, mirrorRelocation.withMappings(aliases), hook, options.copier);
    const systemInterpreters = interpreterPaths.filter(([prefix]) => prefix !== undefined && !isVenv(prefix));
    const systemSites = systemInterpreters.flatMap((lines) => lines.slice(3)).map(paths/* resolveRealPath */.Sc);
    const userSites = systemInterpreters.flatMap((lines) => lines.slice(2, 3)).map(paths/* resolveRealPath */.Sc);
    // `setup` may install programs with `--user`, and expect them on PATH.
    const needsUserBase = !options.hasSetup && hasInstall([...systemSites, ...userSites]);
    const userBase = needsUserBase ? createUserBase(hook, systemInterpreters, tempDirectory) : null;
    const problems = installs.map((install) => (0,python_installs/* completeInstall */.BK)(install, relocation.checkoutRoot, directories));
    const redirected = installs.filter((_, index) => problems[index] === null).map(({ name }) => name);
    return {
        hookDirectory,
        venvMirrors,
        userBase,
        escapeOptions: { relocation: options.relocation, systemSites, userSites, hasUserBase: needsUserBase },
        redirected,
        problem: problems.find((problem) => problem !== null) ?? null,
    };
}


/***/ }),

/***/ 2161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VQ: () => (/* binding */ INSTALLED_MARKERS),
/* harmony export */   b2: () => (/* binding */ Relocation),
/* harmony export */   bJ: () => (/* binding */ INSTALLED_NAME)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7407);



/** A directory that the checkout lacks is third-party code if its name matches, or it contains one of the markers. */
const INSTALLED_NAME = /^(\..*|node_modules|vendor|site-packages)$/;
const INSTALLED_MARKERS = ['pyvenv.cfg', 'conda-meta', 'lib/perl5', '.git'];
/** Lists all work trees of the repository, since several often share one environment that points at the first. */
function listWorkTrees(root) {
    const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, /^gitdir: (.*)/.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git')))?.[1] ?? '.git');
    const common = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'commondir')).trim());
    const linked = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadDirectory */ .rH)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(common, 'worktrees')).map(({ name }) => {
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(common, 'worktrees', name);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tryReadText */ .Bw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'gitdir')).trim());
    });
    const others = [common, ...linked].filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) === '.git').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    return [...new Set([root, ...others].map(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc))];
}
/** Maps paths in the caller's work tree to paths in a checkout. */
class Relocation {
    checkoutRoot;
    /** Longest source path first. */
    mappings;
    constructor(checkoutRoot, mappings) {
        this.checkoutRoot = checkoutRoot;
        this.mappings = mappings.toSorted(([a], [b]) => b.length - a.length);
    }
    /** Paths in `checkoutRoot` and `tempDirectory` are never relocated, even if those are inside `sourceRoot`. */
    static create(sourceRoot, checkoutRoot, tempDirectory) {
        const identityMappings = [checkoutRoot, tempDirectory].map((directory) => [
            (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc)(directory),
            (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc)(directory),
        ]);
        return new Relocation(checkoutRoot, [
            ...listWorkTrees(sourceRoot).map((tree) => [tree, checkoutRoot]),
            ...identityMappings,
        ]);
    }
    withMappings(mappings) {
        return new Relocation(this.checkoutRoot, [...mappings, ...this.mappings]);
    }
    /** Whether `path` is in the checkout or the temporary directory. */
    isPrivate(path) {
        const [from, to] = this.mappings.find(([directory]) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, directory)) ?? [];
        return from !== undefined && from === to;
    }
    /** Whether `path` is in one of the repository's work trees, including its third-party code. */
    isInWorkTree(path) {
        return !this.isPrivate(path) && this.mappings.some(([from, to]) => to === this.checkoutRoot && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, from));
    }
    /** Returns null for a path outside the work tree or in third-party code. The returned path need not exist. */
    relocatePath(path) {
        const [from, to] = this.mappings.find(([directory]) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(path, directory)) ?? [];
        if (from === undefined || to === undefined || from === to)
            return null;
        const segments = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(from, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        if (to !== this.checkoutRoot)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, ...segments);
        const missingIndex = segments.findIndex((_, index) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, ...segments.slice(0, index + 1))));
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, ...segments.slice(0, missingIndex + 1));
        const isInstalled = missingIndex >= 0 &&
            (INSTALLED_NAME.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(directory)) ||
                INSTALLED_MARKERS.some((marker) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, marker))));
        return isInstalled ? null : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, ...segments);
    }
    /** Like `relocatePath`, but resolves symlinks first. */
    relocateRealPath(path) {
        return this.relocatePath((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRealPath */ .Sc)(path));
    }
    /** Relocates every path in `text`, such as a script or config file that an installer wrote. */
    relocateText(text) {
        const patterns = this.mappings.map(([from]) => RegExp.escape(from));
        const paths = new RegExp(`(?<![\\w./-])(?:${patterns.join('|')})(?![\\w.-])[^\\s"':;]*`, 'g');
        return text.replace(paths, (path) => this.relocatePath(path) ?? path);
    }
}


/***/ })

};
