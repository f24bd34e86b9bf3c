// Runs GitHub's parser on the shipped files. act and the linters read rewritten copies.
import { readFileSync } from 'node:fs'
import { register } from 'node:module'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { ROOT } from '../../support/cli.js'
import { CURRENT } from '../../support/github/callers.js'

// The package targets bundlers, and imports its schemas without the JSON import attribute.
const AS_JSON = `export const load = (url, context, next) =>
  next(url, url.endsWith('.min.json') ? { ...context, importAttributes: { type: 'json' } } : context)`
register(`data:text/javascript,${encodeURIComponent(AS_JSON)}`)
const { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } = await import('@actions/workflow-parser')
const { parseAction } = await import('@actions/workflow-parser/actions/action-parser')

const readText = (path) => readFileSync(join(ROOT, path), 'utf8')
const readMatchingFiles = (...patterns) => globSync(patterns, { cwd: ROOT }).map((path) => [path, readText(path)])

/** Ignores the error for `cache-mode`, which GitHub supports but this parser version does not. */
const listErrors = ({ errors }) =>
  errors
    .getErrors()
    .map(({ message }) => message)
    .filter((message) => !message.includes("Unexpected value 'cache-mode'"))

const parseContent = (name, content) => parseWorkflow({ name, content }, new NoOperationTraceWriter())

/** The second pass checks `needs`, schedules, and each call's inputs against the workflow that it calls. */
async function validateWorkflow(name, content) {
  const asShipped = listErrors(parseContent(name, content).context)
  const removeCacheMode = (text) => text.replace(/^ *cache-mode: .*\n/gm, '')
  const { context, value } = parseContent(name, removeCacheMode(content))
  const files = { getFileContent: async ({ path }) => ({ name: path, content: removeCacheMode(readText(path)) }) }
  await convertWorkflowTemplate(context, value, files, { fetchReusableWorkflowDepth: 1, errorPolicy: 1 })
  return [...asShipped, ...listErrors(context)]
}

test.each([
  ...readMatchingFiles('.github/workflows/*.yml', 'docs/examples/*.yml'),
  ...CURRENT.map(({ path, text }) => [`init’s ${path}`, text]),
])('accepts the workflow %s', async (name, content) => expect(await validateWorkflow(name, content)).toEqual([]))

test.each(readMatchingFiles('action.yml', '.github/actions/*/action.yml'))('accepts the action %s', (name, content) => {
  expect(listErrors(parseAction({ name, content }, new NoOperationTraceWriter()).context)).toEqual([])
})

test.each([
  ['an unknown key', (text) => text.replace('permissions: {}', 'permission: {}')],
  ['an unknown context', (text) => text.replace('${{ needs.', '${{ need.')],
  ['an unknown input', (text) => text.replace('artifact-id:', 'artifact:')],
])('rejects %s', async (_, corruptText) => {
  expect(await validateWorkflow('invalid.yml', corruptText(CURRENT[1].text))).not.toEqual([])
})
