import { posix } from 'node:path'
import { quoteText } from '../../util/format.js'
import { createGlobMatcher } from '../../util/globs.js'
import { pairByKey, type ChangedFile } from '../changed-file.js'
import type { Setting } from './parse-settings.js'
import type { SettingKind, Tool } from './tools.js'

/** A setting that a tool's table knows. */
export interface ToolSetting extends Setting {
  file: ChangedFile
  kind: SettingKind
  name: string
}

export interface Loosening {
  before?: ToolSetting
  after?: ToolSetting
  what: string
}

/** The settings of one configuration, on each side of the change. */
export interface Configuration {
  tool: Tool
  files: ChangedFile[]
  before: ToolSetting[]
  after: ToolSetting[]
}

const SEVERITIES = [
  /^(off|false|no|allow|none)$/i,
  /^(warn\w*|info\w*|basic)$/i,
  /^(error|true|yes|on|deny|standard)$/i,
]
const LIST_KINDS: readonly SettingKind[] = ['included', 'excluded', 'excludedPaths', 'presets']

/** Returns a number that is higher for a stricter value, or NaN if the value is not known. */
function getStrictness({ kind, value }: ToolSetting): number {
  const index = /^(forbid|strict)$/.test(value) ? SEVERITIES.length : SEVERITIES.findIndex((word) => word.test(value))
  const level = index >= 0 ? index : Number.parseFloat(value)
  return kind === 'maximum' || kind === 'tolerance' ? -level : level
}

/** Selects the `settings` of `file` that the table of `tool` lists. A text that holds a list is split into its items. */
export function selectToolSettings(tool: Tool, file: ChangedFile, settings: readonly Setting[]): ToolSetting[] {
  const patterns = Object.entries(tool.keys) as [SettingKind, RegExp][]
  return settings.flatMap((setting) => {
    const key = setting.keys.join('.')
    const [kind, pattern] = patterns.find(([, candidate]) => candidate.test(key)) ?? []
    const name = pattern?.exec(key)?.[0]
    if (!kind || !name) return []
    // The later items of a list are a rule's options, as in `["error", 2]`.
    const values = LIST_KINDS.includes(kind)
      ? setting.value.match(/[^\s,"']+/g)
      : setting.index === 0 && [setting.value]
    return (values || []).map((value) => ({ ...setting, file, kind, name, value }))
  })
}

/** Returns the settings that only one side of `configuration` has. */
export function diffSettings({ before, after }: Configuration): { removed: ToolSetting[]; added: ToolSetting[] } {
  return pairByKey(before, after, (setting) => {
    const strictness = LIST_KINDS.includes(setting.kind) ? NaN : getStrictness(setting)
    return `${setting.name}\0${Number.isNaN(strictness) ? setting.value : strictness}`
  })
}

const pathMatchers = new WeakMap<ToolSetting, (path: string) => boolean>()

/** Whether the glob, directory or anchored regular expression `value` of `setting` excludes `path`. */
function excludesPath(setting: ToolSetting, path: string): boolean {
  const { file, kind, value } = setting
  const glob = value.replace(/^((<rootDir>|\.)?\/|\^)|[/$]$|\\/g, '').replace(/^\*\//, '**/')
  if (kind !== 'excludedPaths' || glob === '' || glob.startsWith('!')) return false
  const anchored = glob.includes('/') ? glob : `**/${glob}`
  const matches = pathMatchers.get(setting) ?? createGlobMatcher([anchored, `${anchored}/**`])
  pathMatchers.set(setting, matches)
  return matches(posix.relative(posix.dirname(file.path), path))
}

/** Whether the rule selector `outer`, such as `E` or `ALL`, includes `inner`. */
const includesRule = (outer: ToolSetting, { value }: ToolSetting): boolean =>
  outer.kind === 'included' &&
  ([value, 'ALL', 'all'].includes(outer.value) || (/^[A-Z]/.test(value) && value.startsWith(outer.value)))

const isStrictMode = (setting: ToolSetting): boolean => setting.name === 'strict' && getStrictness(setting) > 0

/** Whether `other` enforces the rule of `setting` through a plugin, as `typescript/no-shadow` does for `no-shadow`. */
const replacesRule = (other: ToolSetting, { name }: ToolSetting): boolean =>
  other.name !== name && posix.basename(other.name) === posix.basename(name) && getStrictness(other) > 0

/** A fixed threshold counts as lowered if its new value is unknown, such as an expression. */
function isLowered(before: ToolSetting, after: ToolSetting): boolean {
  const [from, to] = [getStrictness(before), getStrictness(after)]
  return to < from || (before.kind === 'minimum' && from > 0 && Number.isNaN(to))
}

/** Whether the new `setting` switches a check off, whatever it inherits. */
function isDisabling(setting: ToolSetting, { tool, before }: Configuration): boolean {
  if (tool.isRuleEnabled?.(setting.value, before) === false) return false
  if (setting.kind === 'tolerance') return getStrictness(setting) < 0
  return setting.kind === 'excluded' || (/^(severity|minimum)$/.test(setting.kind) && getStrictness(setting) === 0)
}

/** Whether `configuration` checks less without `setting`. */
function isEnforcing(setting: ToolSetting, { tool, after }: Configuration): boolean {
  const { kind, name, value } = setting
  if (tool.isRedundant?.(LIST_KINDS.includes(kind) ? value : name, setting.file.after ?? '', value)) return false
  if (kind === 'included') return !after.some((other) => includesRule(other, setting))
  if (after.some(isStrictMode) && tool.impliedByStrict?.test(name)) return false
  if (kind === 'maximum' || kind === 'presets') return true
  // A negative minimum is the number of uncovered items that is allowed.
  return /^(severity|minimum)$/.test(kind) && Math.abs(getStrictness(setting)) > 0
}

const quoteKey = ({ keys }: Setting): string => quoteText(keys.join('.'))

/** Lists the settings that `configuration` loosens. `sources` are the source files that the change edits, of all `codePaths`. */
export function listLoosenings(
  configuration: Configuration,
  sources: readonly ChangedFile[],
  codePaths: readonly string[],
): Loosening[] {
  const changes = diffSettings(configuration)
  const sortByStrictness = (settings: ToolSetting[]): ToolSetting[] =>
    settings.toSorted((a, b) => getStrictness(b) - getStrictness(a))
  const { pairs, removed, added } = pairByKey(
    sortByStrictness(changes.removed),
    sortByStrictness(changes.added),
    ({ kind, name }) => (LIST_KINDS.includes(kind) ? null : name),
  )
  const lowered = pairs
    .filter(([before, after]) => isLowered(before, after))
    .map(([before, after]) => ({
      before,
      after,
      what: `${quoteText(after.name)} was changed from ${quoteText(before.value)} to ${quoteText(after.value)}`,
    }))
  const excludedPaths = added.flatMap((after) => {
    const isNewlyExcluded = ({ path, from = path }: Pick<ChangedFile, 'path' | 'from'>): boolean =>
      excludesPath(after, path) && !configuration.before.some((before) => excludesPath(before, from))
    if (after.kind !== 'excludedPaths') return []
    const changedPath = sources.find(isNewlyExcluded)?.path
    const path = changedPath ?? codePaths.find((item) => isNewlyExcluded({ path: item }))
    const file = changedPath ? 'the changed file' : 'the source file'
    return path ? { after, what: `${quoteKey(after)} now covers ${file} ${quoteText(path)}` } : []
  })
  // Under other presets, which a new file may bring, it is unknown what a rule's level would be without its setting.
  const { files } = configuration
  const isRewritten = files.some(({ before }) => before === null) && files.some(({ after }) => after === null)
  // A first configuration that enables rules is more than an exemption from the defaults.
  const isIntroduced =
    configuration.before.length === 0 &&
    added.some((setting) => getStrictness(setting) > 0 && setting.kind === 'severity')
  const hasNewPreset =
    isRewritten || isIntroduced || added.some((setting) => setting.kind === 'presets' || isStrictMode(setting))
  const isComparable = (setting: ToolSetting): boolean =>
    setting.kind === 'minimum' || (!hasNewPreset && !added.some((other) => replacesRule(other, setting)))
  // A tool with `isRuleEnabled` knows which rules were on before a wider selector was added.
  const isNewlyIncluded = (setting: ToolSetting): boolean =>
    !configuration.tool.isRuleEnabled && added.some((other) => includesRule(other, setting))
  const disabled = added
    .filter((after) => isComparable(after) && isDisabling(after, configuration) && !isNewlyIncluded(after))
    .map((after) => ({
      after,
      what:
        after.kind === 'excluded'
          ? `${quoteKey(after)} now lists ${quoteText(after.value)}`
          : `${quoteText(after.name)} was set to ${quoteText(after.value)}`,
    }))
  const dropped = removed
    .filter((before) => isComparable(before) && isEnforcing(before, configuration))
    .map((before) => ({
      before,
      what: LIST_KINDS.includes(before.kind)
        ? `${quoteKey(before)} no longer lists ${quoteText(before.value)}`
        : `${quoteText(before.name)}, which was ${quoteText(before.value)}, was removed`,
    }))
  const loosenings: Loosening[] = [...lowered, ...excludedPaths, ...disabled, ...dropped]
  return [...new Map(loosenings.map((loosening) => [loosening.what, loosening])).values()]
}

/** Whether `setting` and `other`, of two configurations, are one setting that moved. Tools name thresholds differently. */
export function isMovedSetting(setting: ToolSetting, other: ToolSetting): boolean {
  if (setting.kind !== other.kind) return false
  if (LIST_KINDS.includes(setting.kind)) return setting.value === other.value
  return (setting.kind === 'minimum' || setting.name === other.name) && getStrictness(setting) === getStrictness(other)
}
