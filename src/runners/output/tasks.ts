import { sumBeforeLabels } from './counts.js'
import type { LinePatterns, OutputLine } from './lines.js'

/** The advice for results that a monorepo tool replayed from its cache. */
export const CACHE_ADVICE = { turbo: 'Add `--force` to turbo.', nx: 'Add `--skip-nx-cache` to nx or lerna.' }
type CachingTool = keyof typeof CACHE_ADVICE

/** The lines that turbo, nx and lerna print at the start and end of tasks. */
export const TASK_LINES: LinePatterns = {
  prefixes: [
    'cache hit',
    'cache miss',
    'cache bypass',
    '::group::',
    '::endgroup::',
    '• Running ',
    'Tasks: ',
    'Cached: ',
    '> ',
    '✔ ',
    'NX ',
    'Lerna (',
    'Nx read the output',
  ],
}

const MAX_TASKS = 5000
const TURBO_TASK = /^cache (hit|miss|bypass)\b.* [\da-f]{16}$/
const NX_TASK =
  /^(?:::group::\S+ +)?[>✔] +(nx run )?(\S+?):(\S+)(?: .*?(\[(?:local cache|remote cache|existing outputs)))?/
const TEST_TASK = /(^|[:_-])(tests?|specs?|e2e|unit|integration|coverage|jest|vitest)($|[:_-])/
const NON_TEST_TASK = /(^|[:_-])(build|compile|lint|type-?check|types|prepare|setup)($|[:_-])/

const isTestTask = (task: string): boolean => TEST_TASK.test(task) && !NON_TEST_TASK.test(task)

export interface Task {
  tool: CachingTool
  /** `package:task`, or as much of it as the tool prints. */
  name: string
  isCached: boolean
  /** Inferred from the task's name, or from a runner's summary in its cached log. */
  runsTests: boolean
}

/** Tracks the tasks of a monorepo tool, to distinguish cached logs from the output of tasks that run. */
export class TaskTracker {
  readonly tasks: Task[] = []
  /** The tool, if its summary says that every task came from its cache. */
  fullyCached: CachingTool | null = null
  /** The task names in turbo's `Running` line. With `errors-only`, it prints nothing else about them. */
  announced: string[] = []
  private readonly current = new Map<string, Task>()
  private group = ''
  /** Lerna's headings look like the line that npm prints before a script of a package with no version. */
  private isLerna = false

  /** Returns the cached task whose log contains the line, if any. Cached logs are printed on stdout. */
  getCachedTask({ stream }: OutputLine, streamPrefix: string): Task | undefined {
    const task = this.current.get(streamPrefix)
    return stream === 'stdout' && task?.isCached ? task : undefined
  }

  parseLine({ text, stream }: OutputLine, streamPrefix: string): void {
    if (stream !== 'stdout') return
    const turbo = TURBO_TASK.exec(text)?.[1]
    const [, nx, project, target = '', cacheTag] = (streamPrefix === '' && NX_TASK.exec(text)) || []
    if (turbo) {
      const name = streamPrefix.slice(0, -2) || this.group
      const runsTests = isTestTask(name.slice(name.indexOf(':') + 1))
      this.startTask({ tool: 'turbo', name: name || 'a task', isCached: turbo === 'hit', runsTests }, [streamPrefix])
    } else if (project && (nx ?? cacheTag ?? this.isLerna)) {
      const task = { name: `${project}:${target}`, isCached: Boolean(cacheTag), runsTests: isTestTask(target) }
      this.startTask({ tool: 'nx', ...task }, ['', `${project}: `])
    } else if (streamPrefix === '') this.parseToolLine(text)
  }

  private startTask(task: Task, streamPrefixes: string[]): void {
    if (this.tasks.length < MAX_TASKS) this.tasks.push(task)
    for (const streamPrefix of streamPrefixes)
      if (this.current.has(streamPrefix) || this.current.size < 2 * MAX_TASKS) this.current.set(streamPrefix, task)
  }

  /** Parses the tool's own lines before, between and after the tasks. */
  private parseToolLine(text: string): void {
    const [, fromCache, all] = /^Nx read the output .* for (\d+) out of (\d+) tasks/.exec(text) ?? []
    if (text.startsWith('::group::')) this.group = text.slice(9)
    else if (text === '::endgroup::') this.current.delete('')
    else if (/^(Tasks: +\d+ successful|(NX|Lerna \(.*\)) +(Successfully ran|Ran|Running) target)/.test(text)) {
      this.current.clear()
      this.isLerna = /^Lerna.* Running /.test(text)
    } else if (text.startsWith('• Running ')) this.announced = text.slice(10).split(' in ', 1)[0]?.split(', ') ?? []
    else if (/^Cached: +[1-9]/.test(text) && sumBeforeLabels(text, 'cached') === sumBeforeLabels(text, 'total'))
      this.fullyCached = 'turbo'
    else if (all && fromCache === all) this.fullyCached = 'nx'
  }

  /** Lists the cached test tasks. With `includesAll`, falls back to every task if all were cached. */
  listCachedTests(includesAll: boolean): Pick<Task, 'tool' | 'name'>[] {
    const cached = this.tasks.filter(({ isCached }) => isCached)
    const tests = cached.filter(({ runsTests }) => runsTests)
    const tool = this.fullyCached
    if (tests.length > 0 || !tool) return tests
    if (includesAll && cached.length > 0) return cached
    return this.announced.filter((name) => includesAll || isTestTask(name)).map((name) => ({ tool, name }))
  }
}
