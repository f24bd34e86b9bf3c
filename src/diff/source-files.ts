import type { ChangedFile } from './changed-file.js'
import { getLanguage } from '../languages/index.js'
import { tokenizeNodes } from '../languages/syntax/nodes.js'
import { withTrees } from '../languages/syntax/parser.js'
import { MARK_FILE } from '../model/claim.js'

const DOCUMENT =
  /\.(md|mdx|markdown|rst|adoc|rdoc|txt|png|jpe?g|gif|svg)$|^(docs?|examples?)\/|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|HISTORY|README|CODEOWNERS)[^/]*$/
const PROJECT_METADATA = /(^|\/)\.|\.lock$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.(mod|sum)|Gemfile)$/
/** Tools read these without any file naming them. */
const TOOL_SETTINGS = /(config|manifest|requirements|workspace|CMakeLists|package|composer)[^/]*$/

const GENERATED_OR_VENDORED_PATH =
  /^(dist|build|out)\/|(^|\/)(_?vendor|third_party|node_modules|_*generated_*)\/|[._-](min|pb|pb2|gen|generated|(?<!(test|spec)-)d)\.\w+$/
const GENERATED =
  /^\W*.{0,60}(@generated|\bdo not (edit|modify)\b|\b(auto-?generated|automatically generated|code generated)\b)/im
const TOOLING =
  /(^|\/)(bench(es|marks?)?|fuzz|examples|docs)\/|^(scripts|tools|demos?|samples?|stubs|static-analysis)\/|\.config\.\w+$/

/** A source file. Inline tests are replaced by spaces, which preserves offsets. */
export interface SourceFile extends ChangedFile {
  raw: string
  /** The claimed text with its inline tests, if it has any. */
  fullText?: string
}

/** The reason for not examining a file that has no syntax tree. */
export const UNPARSABLE = 'it has syntax that the parser does not accept'

/** Whether the file is generated or vendored. */
export const isGenerated = ({ path, after }: ChangedFile): boolean =>
  GENERATED_OR_VENDORED_PATH.test(path) || GENERATED.test(after?.slice(0, 1500) ?? '')

/** Whether the file is production code: not generated, vendored or tooling. */
export const isProductionCode = (file: ChangedFile): boolean =>
  !isGenerated(file) && !TOOLING.test(file.path) && !getLanguage(file.path)?.buildScript?.test(file.path)

const isProjectMetadata = (path: string): boolean => path === MARK_FILE || PROJECT_METADATA.test(path)

/** Whether `path` is neither documentation nor project metadata. */
export const mayBeSource = (path: string): boolean => !DOCUMENT.test(path) && !isProjectMetadata(path)

/** Whether `path` has a format in which tests keep inputs or expected results. */
export const mayBeTestData = (path: string): boolean =>
  /\.([ct]sv|jsonl?|ndjson|ya?ml|xml|txt|dat|out|html)$/.test(path) &&
  !isProjectMetadata(path) &&
  !TOOL_SETTINGS.test(path)

/** Whether more than comments and formatting changed. */
async function hasCodeChange({ path, before, after }: ChangedFile): Promise<boolean> {
  const language = getLanguage(path)
  // Type declarations have no effect at run time.
  if (/\.d\.[cm]?ts$/.test(path)) return false
  if (!language || !before || !after) return true
  if (before === after) return false
  const isSame = await withTrees(language.grammar, [before, after], ([base, head]) => {
    // Statements with identical text on both sides are not tokenized.
    const [a = [], b = []] = [base, head].map((root) => root.namedChildren.filter((node) => node !== null))
    const [inA, inB] = [new Set(a.map(({ text }) => text)), new Set(b.map(({ text }) => text))]
    const [removed, added] = [a.filter(({ text }) => !inB.has(text)), b.filter(({ text }) => !inA.has(text))]
    if (removed.length + added.length === 0)
      return a.map(({ text }) => text).join() === b.map(({ text }) => text).join()
    return tokenizeNodes(before, removed, null, false).signature === tokenizeNodes(after, added, null, false).signature
  })
  return !isSame
}

/** Whether any of `sources` changes more than comments and formatting. True for a file that cannot be parsed. */
export async function hasAnyCodeChange(sources: readonly ChangedFile[]): Promise<boolean> {
  for (const file of sources) if (await hasCodeChange(file)) return true
  return false
}
