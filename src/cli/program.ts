import { VERSION } from '../model/version.js'
import { CliCommand, type Arguments } from './command.js'

/** Imports a command's module, whose default export runs the command and returns the exit code. */
type CommandLoader = () => Promise<{ default: (args: Arguments) => Promise<number> }>

const TICKET = ['--ticket <id>', 'The ticket that the claim is about.'] as const
const CLAIMANT = ['--claimant <login>', 'Who makes the claim.'] as const
const OWNER = ['--owner <login>', 'The second person, who is accountable for the replay.'] as const
const TEST_CHANGES = ['--test-changes <text>', 'Why existing tests had to change.'] as const
const ACCEPT = ['--accept <id...>', 'Accept the review item with this id, and record that in the receipt.'] as const
const TRIALS = [
  '--trials <names>',
  'Additional runs, comma-separated: `earlier_tests` and `without_change` (the defaults), `base`, `probes`; or `none`.',
] as const
const SELECT = [
  '--select <tests>',
  '`all` (default), or `changed`: only the test files related to the change.',
] as const
const PROBE_BUDGET = ['--probe-budget <time>', 'Time limit for all probes. Default: `5m`.'] as const
const POLICY = ['--policy <file>', "A policy to use instead of the default branch's."] as const
const TIMEOUT = [
  '--timeout <time>',
  'For the set-up and for the command, each, such as `90s`. Default: `30m`.',
] as const
const JUNIT = ['--junit <glob...>', 'JUnit XML that the command writes. It overrides counts in the output.'] as const
const OUT = ['--out <dir>', 'Directory for the receipt, summary and logs. Default: a new temporary one.'] as const
const JSON_RECEIPT = ['--json', 'Print only the receipt on standard output; for several claims, an array.'] as const
const LEDGER_REPO = ['--repo <dir|url>', "The ledger's repository. Default: the current one."] as const

/** Defines every command. A command's module is imported only when it runs; `onExitCode` receives its exit code. */
export function createProgram(onExitCode: (code: number) => void = () => {}): CliCommand {
  const createAction = (load: CommandLoader) =>
    async function (this: CliCommand): Promise<void> {
      onExitCode(await (await load()).default(this.getArguments()))
    }

  const program = new CliCommand('replay-receipt')
    .description('Rerun a claimed test command at the claimed commit, and write a receipt.')
    .version(VERSION, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Print this help.')
    .helpCommand(false)
    .configureHelp({
      subcommandTerm: (command) => command.name(),
      subcommandDescription: (command) => command.description().replace(/ (Exits|Always exits) .*/, ''),
    })
    .addHelpText('after', '\nSee `replay-receipt COMMAND --help` for its options.')
    .enablePositionalOptions()
    .exitOverride()

  program.commandsGroup('Get started:')
  program
    .command('drill')
    .description('Replay a false claim, a tampered test and a true claim in a temporary repository.')
    .action(createAction(() => import('./commands/drill.js')))
  program
    .command('backtest')
    .description(
      "Replay the default branch's last commits, each against its parent, and report which would have been held or needed a look.",
    )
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
    .action(createAction(() => import('./commands/backtest.js')))
  program
    .command('init')
    .description('Detect how the project is tested, and write workflows and a policy for it. It overwrites nothing.')
    .option('--uses <owner/repo@ref>', 'Where Replay Receipt is hosted, and the version to use.')
    .option('--only <step>', 'With `step`, write one read-only workflow and a policy instead of the desk.')
    .option(
      '--hooks <agents>',
      "Add the stop hook to these agents' settings, comma-separated. Without `--uses`, nothing else is written.",
    )
    .option('--solo', 'For a sole maintainer: waive the second person, and hold whatever needs a look.')
    .action(createAction(() => import('./commands/init.js')))

  program.commandsGroup('Test local changes:')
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
    .action(createAction(() => import('./commands/try.js')))
  program
    .command('hook')
    .description("A coding agent's stop hook: test the work tree, and respond in JSON. Always exits 0.")
    .option('--agent <name>', '`claude`, `codex`, `cursor`, `copilot` or `gemini`.')
    .option('--turn-start', 'Record the work tree at the start of a turn, and test nothing.')
    .option('--timeout <time>', 'Time limit, after which the agent may stop. Default: `9m`.')
    .action(createAction(() => import('./commands/hook.js')))

  program.commandsGroup('Write and replay claims:')
  program
    .command('claim')
    .description('Print a `replay` block for `HEAD`, ready to paste. Exits 2 if the tree is dirty.')
    .option('--command <command>', 'The command that you ran. Required.')
    .option(...TICKET)
    .option(...CLAIMANT)
    .option(...OWNER)
    .option('--kind <kind>', '`pass` (default), `fix` or `repro`.')
    .option(...TEST_CHANGES)
    .action(createAction(() => import('./commands/claim.js')))
  program
    .command('check')
    .description('Validate claims and witness marks without running them. Exits 1 if any is held, else 0.')
    .argument('<file...>')
    .option(...POLICY)
    .option('--json', 'Print the results as a JSON array.')
    .action(createAction(() => import('./commands/check.js')))
  program
    .command('run')
    .description(
      'Replay the claim in the options, a file or a receipt, and write its receipt. Exits 0 cleared, 1 held, 2 refused, 3 inconclusive.',
    )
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
    .action(createAction(() => import('./commands/run.js')))

  program.commandsGroup('Inspect receipts:')
  program
    .command('verify')
    .description(
      "Check a receipt's integrity, and evaluate the rules again. Exits 0 if it is intact and cleared, else 1.",
    )
    .argument('<receipt>')
    .option('--sha <sha>', 'It must be for this commit.')
    .option('--command <command>', 'It must be for this command.')
    .option('--ticket <id>', 'It must be for this ticket.')
    .option('--kind <kind>', 'It must be of this kind. A `repro` passes only with `--kind repro`.')
    .option('--policy <file>', 'It must also satisfy this policy.')
    .option('--confirmed', 'Its owner must have confirmed it.')
    .action(createAction(() => import('./commands/verify.js')))
  program
    .command('show')
    .description(
      "Print a stored receipt as the terminal showed it. With no argument, print the hook's last result, and exit with its code.",
    )
    .argument('[receipt]')
    .action(createAction(() => import('./commands/show.js')))
  program
    .command('compare')
    .description(
      'List the differences between two receipts. Exits 0 for the same outcome, 1 for another, 2 if they are not comparable.',
    )
    .argument('<first-receipt>')
    .argument('<second-receipt>')
    .action(createAction(() => import('./commands/compare.js')))
  program
    .command('export')
    .description('Print a receipt as an in-toto Statement.')
    .argument('<receipt>')
    .action(createAction(() => import('./commands/export.js')))

  program.commandsGroup('Keep a history:')
  const ledger = program
    .command('ledger')
    .description('Store, audit and summarise receipts: `ledger add`, `ledger verify`, `ledger report`.')
    .helpCommand(false)
  ledger
    .command('add')
    .description('Store intact receipts and desk events on the branch `replay-ledger`.')
    .argument('<receipt...>')
    .option('--push', "Add them to origin's branch, with any that were added locally before.")
    .option(...LEDGER_REPO)
    .action(createAction(() => import('./commands/ledger-add.js')))
  ledger
    .command('verify')
    .description("Check the ledger's history. Exits 1 if a record was altered or removed, 2 if there is no ledger.")
    .option(...LEDGER_REPO)
    .action(createAction(() => import('./commands/ledger-verify.js')))
  ledger
    .command('report')
    .description('Summarise the verdicts by claimant.')
    .option('--since <when>', 'Count from this date or time, or for a period such as `30d` or `12w`.')
    .option('--format <format>', '`table` (default), `markdown`, `json` or `csv`.')
    .option(...LEDGER_REPO)
    .action(createAction(() => import('./commands/ledger-report.js')))

  return program
}
