export const id = 9280;
export const ids = [9280];
export const modules = {

/***/ 9280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProgram: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: ./node_modules/commander/index.js + 6 modules
var commander = __webpack_require__(7375);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(178);
// EXTERNAL MODULE: ./build/util/errors.js
var errors = __webpack_require__(4478);
;// CONCATENATED MODULE: ./build/cli/command.js


/** A commander command that throws one-line `UsageError`s, and rejects missing or conflicting option values. */
class CliCommand extends commander/* Command */.uB {
    createCommand(name) {
        return new CliCommand(name);
    }
    createOption(flags, description) {
        const option = super.createOption(flags, description);
        if (!option.required)
            return option;
        return option.argParser((value, previous) => {
            const flag = `--${option.name()}`;
            // commander would take the `--json` of `--sha --json` as the value. Only `--sha=--json` means that.
            const isFlag = value === '--help' || this.options.some(({ long }) => long === value);
            if (isFlag && !this.parent?.args.includes(`${flag}=${value}`))
                this.error(`option '${flags}' argument missing`);
            if (option.variadic)
                return [previous ?? [], value].flat();
            if (previous !== undefined && previous !== value)
                this.error(`option '${flag}' is given twice with different values`);
            return value;
        });
    }
    error(message, { code } = {}) {
        const [, cause = message, suggestion] = /^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? [];
        const hint = code === 'commander.excessArguments'
            ? 'Put quotes around a value that has spaces.'
            : (suggestion ?? `See \`${this.getFullName()} --help\`.`);
        throw new errors/* UsageError */.eb(`${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${hint}`);
    }
    /** Returns the name with those of the parent commands, such as `replay-receipt ledger add`. */
    getFullName() {
        return this.parent instanceof CliCommand ? `${this.parent.getFullName()} ${this.name()}` : this.name();
    }
    /** Returns the parsed command line. Options are looked up by their long name, without the dashes. */
    getArguments() {
        const getValue = (name) => {
            const option = this.options.find((candidate) => candidate.name() === name);
            return option && this.getOptionValue(option.attributeName());
        };
        const list = (name) => [getValue(name)].flat().filter((value) => typeof value === 'string');
        return {
            operands: this.args,
            getText: (name) => list(name)[0],
            getList: list,
            getFlag: (name) => getValue(name) !== undefined,
            getLabel: (name) => `--${name}`,
        };
    }
}

;// CONCATENATED MODULE: ./build/cli/program.js


const TICKET = ['--ticket <id>', 'The ticket that the claim is about.'];
const CLAIMANT = ['--claimant <login>', 'Who makes the claim.'];
const OWNER = ['--owner <login>', 'The second person, who is accountable for the replay.'];
const TEST_CHANGES = ['--test-changes <text>', 'Why existing tests had to change.'];
const ACCEPT = ['--accept <id...>', 'Accept the review item with this id, and record that in the receipt.'];
const TRIALS = [
    '--trials <names>',
    'Additional runs, comma-separated: `earlier_tests` and `without_change` (the defaults), `base`, `probes`; or `none`.',
];
const SELECT = [
    '--select <tests>',
    '`all` (default), or `changed`: only the test files related to the change.',
];
const PROBE_BUDGET = ['--probe-budget <time>', 'Time limit for all probes. Default: `5m`.'];
const POLICY = ['--policy <file>', "A policy to use instead of the default branch's."];
const TIMEOUT = [
    '--timeout <time>',
    'For the set-up and for the command, each, such as `90s`. Default: `30m`.',
];
const JUNIT = ['--junit <glob...>', 'JUnit XML that the command writes. It overrides counts in the output.'];
const OUT = ['--out <dir>', 'Directory for the receipt, summary and logs. Default: a new temporary one.'];
const JSON_RECEIPT = ['--json', 'Print only the receipt on standard output; for several claims, an array.'];
const LEDGER_REPO = ['--repo <dir|url>', "The ledger's repository. Default: the current one."];
/** Defines every command. A command's module is imported only when it runs; `onExitCode` receives its exit code. */
function createProgram(onExitCode = () => { }) {
    const createAction = (load) => async function () {
        onExitCode(await (await load()).default(this.getArguments()));
    };
    const program = new CliCommand('replay-receipt')
        .description('Rerun a claimed test command at the claimed commit, and write a receipt.')
        .version(version/* VERSION */.x, '-V, --version', 'Print the version.')
        .helpOption('-h, --help', 'Print this help.')
        .helpCommand(false)
        .configureHelp({
        subcommandTerm: (command) => command.name(),
        subcommandDescription: (command) => command.description().replace(/ (Exits|Always exits) .*/, ''),
    })
        .addHelpText('after', '\nSee `replay-receipt COMMAND --help` for its options.')
        .enablePositionalOptions()
        .exitOverride();
    program.commandsGroup('Get started:');
    program
        .command('drill')
        .description('Replay a false claim, a tampered test and a true claim in a temporary repository.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4006), __webpack_require__.e(4593), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(8024), __webpack_require__.e(268), __webpack_require__.e(4727), __webpack_require__.e(9353)]).then(__webpack_require__.bind(__webpack_require__, 3993))));
    program
        .command('backtest')
        .description("Replay the default branch's last commits, each against its parent, and report which would have been held or needed a look.")
        .argument('[command...]')
        .usage('[options] [-- command...]')
        .option('--last <n>', 'Number of commits. Default: 20.')
        .option('--setup <command>', "Runs before each commit. Default: none, and your work tree's dependencies are used.")
        .option('--env-files', 'Give each commit your ignored `.env` files. Old tests can then reach whatever those name.')
        .option(...TRIALS)
        .option(...POLICY)
        .option(...TIMEOUT)
        .option(...JUNIT)
        .option('--out <dir>', "Keep each commit's receipt and logs here.")
        .option('--json', 'Print the results as JSON.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4006), __webpack_require__.e(4593), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(8024), __webpack_require__.e(268), __webpack_require__.e(4727), __webpack_require__.e(1577), __webpack_require__.e(4242), __webpack_require__.e(1936)]).then(__webpack_require__.bind(__webpack_require__, 2498))));
    program
        .command('init')
        .description('Detect how the project is tested, and write workflows and a policy for it. It overwrites nothing.')
        .option('--uses <owner/repo@ref>', 'Where Replay Receipt is hosted, and the version to use.')
        .option('--only <step>', 'With `step`, write one read-only workflow and a policy instead of the desk.')
        .option('--hooks <agents>', "Add the stop hook to these agents' settings, comma-separated. Without `--uses`, nothing else is written.")
        .option('--solo', 'For a sole maintainer: waive the second person, and hold whatever needs a look.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(9370), __webpack_require__.e(3292), __webpack_require__.e(3369), __webpack_require__.e(4917), __webpack_require__.e(8024), __webpack_require__.e(672), __webpack_require__.e(3312)]).then(__webpack_require__.bind(__webpack_require__, 6725))));
    program.commandsGroup('Test local changes:');
    program
        .command('try')
        .description('Test your work tree, committed or not, with the rules of a pull request. Exits as `run` does.')
        .argument('[command...]')
        .usage('[options] [-- command...]')
        .option('--base <rev>', 'The commit to compare with. Default: the merge base with the default branch.')
        .option('--setup <command>', "Installs the dependencies. Default: none, and your work tree's are used.")
        .option('--fresh', 'Run the command in a copy of the work tree. `--setup` implies this.')
        .option(...TRIALS)
        .option(...SELECT)
        .option(...PROBE_BUDGET)
        .option(...TEST_CHANGES)
        .option(...ACCEPT)
        .option(...POLICY)
        .option(...TIMEOUT)
        .option(...JUNIT)
        .option(...OUT)
        .option(...JSON_RECEIPT)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4006), __webpack_require__.e(4593), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(8024), __webpack_require__.e(268), __webpack_require__.e(4727), __webpack_require__.e(1577), __webpack_require__.e(4242), __webpack_require__.e(6087), __webpack_require__.e(9079)]).then(__webpack_require__.bind(__webpack_require__, 9079))));
    program
        .command('hook')
        .description("A coding agent's stop hook: test the work tree, and respond in JSON. Always exits 0.")
        .option('--agent <name>', '`claude`, `codex`, `cursor`, `copilot` or `gemini`.')
        .option('--turn-start', 'Record the work tree at the start of a turn, and test nothing.')
        .option('--timeout <time>', 'Time limit, after which the agent may stop. Default: `9m`.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(4917), __webpack_require__.e(7262), __webpack_require__.e(4727), __webpack_require__.e(4242), __webpack_require__.e(1763)]).then(__webpack_require__.bind(__webpack_require__, 1763))));
    program.commandsGroup('Write and replay claims:');
    program
        .command('claim')
        .description('Print a `replay` block for `HEAD`, ready to paste. Exits 2 if the tree is dirty.')
        .option('--command <command>', 'The command that you ran. Required.')
        .option(...TICKET)
        .option(...CLAIMANT)
        .option(...OWNER)
        .option('--kind <kind>', '`pass` (default), `fix` or `repro`.')
        .option(...TEST_CHANGES)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(4917), __webpack_require__.e(7262), __webpack_require__.e(7487)]).then(__webpack_require__.bind(__webpack_require__, 1972))));
    program
        .command('check')
        .description('Validate claims and witness marks without running them. Exits 1 if any is held, else 0.')
        .argument('<file...>')
        .option(...POLICY)
        .option('--json', 'Print the results as a JSON array.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(8815), __webpack_require__.e(7626), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(1842), __webpack_require__.e(4099)]).then(__webpack_require__.bind(__webpack_require__, 6932))));
    program
        .command('run')
        .description('Replay the claim in the options, a file or a receipt, and write its receipt. Exits 0 cleared, 1 held, 2 refused, 3 inconclusive.')
        .argument('[claim-file|receipt|-]')
        .option('--sha <sha>', 'The claimed commit: 7 or more hex digits.')
        .option('--command <command>', 'The claimed command, run by bash.')
        .option(...TICKET)
        .option(...CLAIMANT)
        .option(...OWNER)
        .option('--kind <kind>', '`pass` (default); `fix`, which must also fail at the base; or `repro`, which must fail.')
        .option('--base <rev>', 'The commit to compare with. Default: the merge base with the default branch.')
        .option('--expect-tests <n>', 'At least this many tests must pass.')
        .option('--expect-file <path...>', 'These test files must be shown to have run.')
        .option('--expect-output <text>', 'The output must contain this text.')
        .option(...TEST_CHANGES)
        .option(...TRIALS)
        .option(...SELECT)
        .option(...PROBE_BUDGET)
        .option('--repo <dir|url>', 'The repository. Default: the current one.')
        .option(...ACCEPT)
        .option(...POLICY)
        .option('--setup <command>', 'Runs before the command, such as `npm ci`.')
        .option('--working-directory <dir>', "Where the set-up and the command run, relative to the repository's root.")
        .option(...TIMEOUT)
        .option(...JUNIT)
        .option('--repeat <n>', 'Run the command this many times, each in a fresh checkout. The runs must agree.')
        .option('--in-place', 'Use the work tree, which must be at the commit, instead of a fresh checkout.')
        .option('--submodules', 'Also check out submodules.')
        .option('--lfs', 'Also fetch Git LFS content.')
        .option('--history', 'From a URL, also fetch all commits and tags.')
        .option(...OUT)
        .option(...JSON_RECEIPT)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4006), __webpack_require__.e(4593), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(8024), __webpack_require__.e(268), __webpack_require__.e(4727), __webpack_require__.e(6087), __webpack_require__.e(2853)]).then(__webpack_require__.bind(__webpack_require__, 2853))));
    program.commandsGroup('Inspect receipts:');
    program
        .command('verify')
        .description("Check a receipt's integrity, and evaluate the rules again. Exits 0 if it is intact and cleared, else 1.")
        .argument('<receipt>')
        .option('--sha <sha>', 'It must be for this commit.')
        .option('--command <command>', 'It must be for this command.')
        .option('--ticket <id>', 'It must be for this ticket.')
        .option('--kind <kind>', 'It must be of this kind. A `repro` passes only with `--kind repro`.')
        .option('--policy <file>', 'It must also satisfy this policy.')
        .option('--confirmed', 'Its owner must have confirmed it.')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(819), __webpack_require__.e(6545)]).then(__webpack_require__.bind(__webpack_require__, 6755))));
    program
        .command('show')
        .description("Print a stored receipt as the terminal showed it. With no argument, print the hook's last result, and exit with its code.")
        .argument('[receipt]')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(4006), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(819), __webpack_require__.e(4727), __webpack_require__.e(3432)]).then(__webpack_require__.bind(__webpack_require__, 8915))));
    program
        .command('compare')
        .description('List the differences between two receipts. Exits 0 for the same outcome, 1 for another, 2 if they are not comparable.')
        .argument('<first-receipt>')
        .argument('<second-receipt>')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(819), __webpack_require__.e(656)]).then(__webpack_require__.bind(__webpack_require__, 4686))));
    program
        .command('export')
        .description('Print a receipt as an in-toto Statement.')
        .argument('<receipt>')
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(352)]).then(__webpack_require__.bind(__webpack_require__, 9176))));
    program.commandsGroup('Keep a history:');
    const ledger = program
        .command('ledger')
        .description('Store, audit and summarise receipts: `ledger add`, `ledger verify`, `ledger report`.')
        .helpCommand(false);
    ledger
        .command('add')
        .description('Store intact receipts and desk events on the branch `replay-ledger`.')
        .argument('<receipt...>')
        .option('--push', "Add them to origin's branch, with any that were added locally before.")
        .option(...LEDGER_REPO)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(8934), __webpack_require__.e(4472)]).then(__webpack_require__.bind(__webpack_require__, 6877))));
    ledger
        .command('verify')
        .description("Check the ledger's history. Exits 1 if a record was altered or removed, 2 if there is no ledger.")
        .option(...LEDGER_REPO)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(8934), __webpack_require__.e(1980)]).then(__webpack_require__.bind(__webpack_require__, 5243))));
    ledger
        .command('report')
        .description('Summarise the verdicts by claimant.')
        .option('--since <when>', 'Count from this date or time, or for a period such as `30d` or `12w`.')
        .option('--format <format>', '`table` (default), `markdown`, `json` or `csv`.')
        .option(...LEDGER_REPO)
        .action(createAction(() => Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9480), __webpack_require__.e(9013), __webpack_require__.e(4917), __webpack_require__.e(8505), __webpack_require__.e(7262), __webpack_require__.e(8934), __webpack_require__.e(4774)]).then(__webpack_require__.bind(__webpack_require__, 4774))));
    return program;
}

;// CONCATENATED MODULE: ./build/cli/run-program.js



/** Parses `argv` with commander, runs its command, and returns the exit code. */
async function runProgram(argv) {
    let exitCode = verdict/* EXIT_CODES */.ai.inconclusive;
    try {
        await createProgram((code) => (exitCode = code)).parseAsync(argv, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (!(error instanceof commander/* CommanderError */.b7))
            throw error;
        // commander has printed the help or the version. `commander.help` means that no command was given.
        return error.code === 'commander.help' ? verdict/* EXIT_USAGE_ERROR */.Ql : 0;
    }
}


/***/ }),

/***/ 178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.3.0';


/***/ })

};
