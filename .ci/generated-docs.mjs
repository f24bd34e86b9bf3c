// Generates the reference sections, examples and schemas in docs/ from the compiled code in build/.
import { readFileSync } from 'node:fs'
import { toJsonSchema } from '@valibot/to-json-schema'
import { parse } from 'yaml'
import { ISSUE_FORM, PULL_REQUEST_TEMPLATE } from '../build/claim/templates.js'
import { createProgram } from '../build/cli/program.js'
import { renderDeskWorkflow, renderEvidenceWorkflow, renderReportWorkflow } from '../build/init/workflows.js'
import { RULES } from '../build/rules/index.js'
import { POLICY_SCHEMAS } from '../build/rules/policy.js'
import { DEFAULT_TEST_FILES } from '../build/policy/test-files.js'
import { ReceiptSchema } from '../build/receipt/schema.js'
import { formatCodeBlock } from '../build/reporters/markdown-text.js'

const USES = { repository: 'OWNER/replay-receipt', ref: 'v1' }

const formatCode = (text) => `\`${text}\``

function formatJsonSchema(title, schema) {
  const { $schema, ...rest } = toJsonSchema(schema, { ignoreActions: ['check', 'trim'] })
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`
}

/** Formats a list of `[term, description]` pairs. */
const formatDefinitions = (entries) => entries.map(([term, description]) => `- ${term}: ${description}`).join('\n')

function formatInterface({ inputs, outputs }) {
  const formatEntry = ([name, { default: value, description }]) => [
    formatCode(name) + (value ? ` (default ${formatCode(value)})` : ''),
    description,
  ]
  const formatEntries = (entries) => formatDefinitions(Object.entries(entries).map(formatEntry))
  return `Inputs:\n\n${formatEntries(inputs)}\n\nOutputs:\n\n${formatEntries(outputs)}`
}

/** Lists the subcommands of the commander command `parent` that have no subcommands themselves. */
function listCommands(parent, prefix = '') {
  return parent.commands.flatMap((command) => {
    const name = `${prefix}${command.name()}`
    return command.commands.length > 0 ? listCommands(command, `${name} `) : { name, command }
  })
}

/** Formats a section for each command. An option that several commands define alike is described once, at the end. */
function formatCommandReference(program) {
  const commands = listCommands(program)
  const getOptionKey = ({ flags, description }) => `${flags} ${description}`
  const optionsByKey = Map.groupBy(
    commands.flatMap(({ command }) => command.options),
    getOptionKey,
  )
  const isShared = (option) => optionsByKey.get(getOptionKey(option)).length > 1
  const formatOptions = (options) =>
    formatDefinitions(options.map(({ flags, description }) => [formatCode(flags), description]))
  const sections = commands.map(({ name, command }) => {
    const sharedFlags = command.options.filter(isShared).map(({ long }) => formatCode(long))
    return [
      `### ${formatCode(`${name} ${command.usage()}`.replace(' [options]', ''))}`,
      command.description() + (sharedFlags.length > 0 ? ` Shared flags: ${sharedFlags.join(', ')}.` : ''),
      formatOptions(command.options.filter((option) => !isShared(option))),
    ]
  })
  const sharedOptions = [...optionsByKey.values()].map(([option]) => option).filter(isShared)
  return [...sections.flat(), '### Shared flags', formatOptions(sharedOptions)].filter(Boolean).join('\n\n')
}

function formatRule({ id, level, description, attentionWhen }) {
  const attention = attentionWhen && attentionWhen !== 'yes' ? ` Needs a look ${attentionWhen}.` : ''
  return [`${formatCode(id)} (${level}${attentionWhen === 'yes' ? ', look' : ''})`, description + attention]
}

const SECTIONS = {
  action: () => formatInterface(parse(readFileSync('action.yml', 'utf8'))),
  desk: () => formatInterface(parse(readFileSync('.github/workflows/desk.yml', 'utf8')).on.workflow_call),
  cli: () => formatCommandReference(createProgram()),
  test_files: () => formatCodeBlock(DEFAULT_TEST_FILES.join('\n')),
  rules: () =>
    [...Map.groupBy(RULES, ({ stage }) => stage)]
      .map(([stage, rules]) => `### Stage ${formatCode(stage)}\n\n${formatDefinitions(rules.map(formatRule))}`)
      .join('\n\n'),
  policy: () =>
    formatDefinitions(
      Object.entries(JSON.parse(formatJsonSchema('', POLICY_SCHEMAS.file)).properties).map(([key, { description }]) => [
        formatCode(key),
        description,
      ]),
    ),
}

/** Returns the page at `path` with the content between each pair of `generated` markers regenerated. */
function regeneratePage(path) {
  return readFileSync(path, 'utf8').replace(
    /(<!-- generated: (\w+) -->\n)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n${SECTIONS[name]()}\n\n${end}`,
  )
}

/** Returns the content of every generated file, by path. */
export function generateDocs() {
  const pages = ['action', 'cli', 'policy', 'trials', 'desk'].map((name) => `docs/${name}.md`)
  return {
    'docs/examples/ISSUE_TEMPLATE/replay-claim.yml': ISSUE_FORM,
    'docs/examples/pull_request_template.md': PULL_REQUEST_TEMPLATE,
    'docs/examples/replay-desk.yml': renderDeskWorkflow(USES),
    'docs/examples/replay-evidence.yml': renderEvidenceWorkflow(USES),
    'docs/examples/replay-report.yml': renderReportWorkflow(USES),
    'docs/schemas/policy.schema.json': formatJsonSchema('Replay Receipt policy', POLICY_SCHEMAS.file),
    'docs/schemas/receipt.schema.json': formatJsonSchema('Replay Receipt receipt', ReceiptSchema),
    ...Object.fromEntries(pages.map((path) => [path, regeneratePage(path)])),
  }
}
