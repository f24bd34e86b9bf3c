import { posix } from 'node:path'
import { isRecord, parseJson } from '../../util/json.js'
import { parseYaml } from './parse-settings.js'

export interface Script {
  /** Its commands in shell syntax. */
  source: string
  /** The lines of a recipe: as in `source`, as the file has them, and with the text that ignores their failure, if any. */
  lines?: { converted: string; original: string; tolerance: string | null }[]
}
type Scripts = [name: string, script: Script][]

/** Scripts that are run by hand or that publish, and so enforce nothing on a change. */
const MANUAL_SCRIPT = /watch|\bdev\b|debug|fix|format|update|bench|release|publish|version|prepack|clean|build|start/i
/** Steps are analysed as under `bash -e`, which does not apply to a script. */
const NO_ERREXIT = 'set +e\n'
/** A leading `@` hides a line of a recipe, and a leading `-` ignores its failure. */
const RECIPE_PREFIX = /^[ \t]*@?(-[ \t@]*)?/

function parsePackageScripts(text: string): Scripts {
  const manifest = parseJson(text)
  const scripts = isRecord(manifest) && isRecord(manifest['scripts']) ? manifest['scripts'] : {}
  return Object.entries(scripts).map(([name, source]) => [
    name,
    // Each operand of these programs is a script.
    {
      source:
        NO_ERREXIT +
        String(source).replace(/\b(?:run-[sp]|npm-run-all2?)((?: [\w:*-]+)+)/g, (_, names: string) => {
          const tasks = names.split(' ').filter((word) => /^\w/.test(word))
          return tasks.map((task) => `npm run ${task}`).join(' && ')
        }),
    },
  ])
}

/** Converts the lines of `recipe` to shell syntax with `convertLine`. `ignoreAll` is a setting that ignores every failure. */
function parseRecipe(recipe: string, convertLine: (line: string) => string, ignoreAll?: string): Script {
  const lines = recipe
    .replace(/\\\n/g, ' ')
    .split('\n')
    .map((text) => ({
      converted: convertLine(text.replace(RECIPE_PREFIX, '')),
      original: text.replace(RECIPE_PREFIX, ''),
      tolerance: ignoreAll ?? (RECIPE_PREFIX.exec(text)?.[1] ? text.trim() : null),
    }))
  return { source: lines.map(({ converted }) => converted).join('\n'), lines }
}

/** A variable such as `$(GO)` is usually named after its program. */
function parseTargets(text: string): Scripts {
  const rules = text.matchAll(/^@?([\w-]+)[^:=\n]*:(?!=)([^#\n]*).*((?:\n(?:[ \t#].*|(?=\n)))*)/gm)
  return Array.from(rules, ([, name = '', prerequisites = '', recipe = '']) => [
    name,
    parseRecipe((prerequisites.match(/\S+/g) ?? []).map((target) => `make ${target}\n`).join('') + recipe, (line) =>
      line.replace(/\$[({](\w+)[)}]/g, (_, variable: string) => variable.toLowerCase()),
    ),
  ])
}

function parseToxEnvironments(text: string): Scripts {
  return text.split(/^(?=\[)/m).flatMap((section): Scripts => {
    const [, name, commands = ''] = /^\[(testenv.*)\][^]*?^commands *=(.*(?:\n[ \t].*)*)/m.exec(section) ?? []
    const script = parseRecipe(
      commands.replace(/^\s*[\w!,-]+: /gm, ''),
      (line) => line.replace(/\{posargs:?([^}]*)\}/g, '$1'),
      /^ignore_outcome *= *true/im.exec(section)?.[0],
    )
    return name ? [[name, script]] : []
  })
}

async function parsePreCommitHooks(text: string): Promise<Scripts> {
  const listItems = (node: unknown, key: string): unknown[] => (isRecord(node) ? [node[key] ?? []].flat() : [])
  const hooks = listItems(await parseYaml(text), 'repos').flatMap((repository) => listItems(repository, 'hooks'))
  const lines = hooks
    .filter((hook) => String(listItems(hook, 'stages')) !== 'manual')
    .map((hook) => [listItems(hook, 'entry')[0] ?? listItems(hook, 'id')[0], ...listItems(hook, 'args')].join(' '))
  return [['hooks', { source: lines.join('\n') }]]
}

const PARSERS: [path: RegExp, parse: (text: string) => Scripts | Promise<Scripts>][] = [
  [/(^|\/)package\.json$/, parsePackageScripts],
  [/(^|\/)((GNUm|[Mm])akefile|\.?[Jj]ustfile)$/, parseTargets],
  [/(^|\/)tox\.ini$/, parseToxEnvironments],
  [/^\.pre-commit-config\.yaml$/, parsePreCommitHooks],
  [
    /\.(ba)?sh$|^(\.?ci|scripts?|\.husky)\/[\w-]+$/,
    (text) => [['', { source: /^#!.* -\w*e/.test(text) ? text : NO_ERREXIT + text }]],
  ],
]

/** Whether `path` may define scripts that CI calls. */
export const isScriptFile = (path: string): boolean => PARSERS.some(([pattern]) => pattern.test(path))

/** Parses the scripts of the file `path` that may enforce a check. A shell script has the name ''. Throws if invalid. */
export async function parseScripts(path: string, text: string): Promise<Map<string, Script>> {
  const scripts = (await PARSERS.find(([pattern]) => pattern.test(path))?.[1](text)) ?? []
  return new Map(scripts.filter(([name]) => !MANUAL_SCRIPT.test(name || posix.basename(path).replace('cibuild', ''))))
}
