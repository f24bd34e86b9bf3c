import { createHash } from 'node:crypto'
import { statSync, type Stats } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, isAbsolute, join, relative } from 'node:path'
import type { Variables } from '../process/variables.js'
import { toDisplayPath } from '../workspace/change-detection/tracked.js'
import { isWithin, listAncestors, resolveRealPath, tryReadDirectory } from '../workspace/installed/paths.js'
import { listSiteDirectories } from '../workspace/installed/python-installs.js'
import type { WorkTreeSnapshot } from '../workspace/work-tree-snapshot.js'

/** Limits the directory entries that are read. The walk is breadth-first, so it reaches installers' own records. */
const MAX_ENTRY_COUNT = 20_000

/** Caches, reports, logs and editor state. Test runs and editors write these, and they explain no result. */
const VOLATILE_FILE =
  /^(__pycache__|\.[\w-]*cache|\.vite(-temp|st)?|\.?coverage|htmlcov|\.nyc_output|\.hypothesis|test-results|\.idea|\.vscode|\.claude|\.DS_Store|.*\.(log|pyc|sw[a-p]|result\.cache|tsbuildinfo))$/

/** Variables that differ between terminals, shells, launchers and agent sessions. */
const VOLATILE_VARIABLE =
  /^(_|(OLD)?PWD|SHLVL|COLUMNS|LINES|COLOR|INIT_CWD|WINDOWID|GPG_TTY|(npm|SSH|TERM|ITERM|TMUX|KITTY|VSCODE|CLAUDE|CODEX|CURSOR|GEMINI|COPILOT).*|.*(SESSION_ID|_PID))$/

function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** Lists the directories outside `root` whose entries change when a tool or a package is installed. */
function listInstallDirectories(root: string, env: Variables): string[] {
  const binDirectories = (env['PATH'] ?? '').split(delimiter).filter(isAbsolute)
  const prefixes = [...binDirectories.map((directory) => dirname(directory)), join(env['HOME'] ?? homedir(), '.local')]
  const nodeModules = listAncestors(root).map((directory) => join(directory, 'node_modules'))
  return [...binDirectories, ...prefixes.flatMap(listSiteDirectories), ...nodeModules]
}

/**
 * Hashes what a command's result depends on besides the snapshot: `env`, installed tools, and the size and mtime of the
 * files that git ignores under `root`.
 */
export function computeEnvironmentFingerprint(
  root: string,
  { ignored, ignoredDirectories }: WorkTreeSnapshot,
  env: Variables,
  isOutputFile: (path: string) => boolean,
): string {
  const hash = createHash('sha256')
  for (const name of Object.keys(env).toSorted())
    if (!VOLATILE_VARIABLE.test(name)) hash.update(`${name}=${env[name]}\0`)
  // A directory's own mtime also changes for caches and temporary files.
  for (const directory of new Set(listInstallDirectories(root, env)))
    for (const entry of tryReadDirectory(directory).filter(({ name }) => !VOLATILE_FILE.test(name))) {
      const path = join(directory, entry.name)
      hash.update(`${path} ${entry.isFile() ? tryStat(path)?.mtimeMs : ''}\0`)
    }
  const queue = [...ignored, ...ignoredDirectories].map((path) => join(root, toDisplayPath(path)))
  // Array iteration also visits the paths that are appended during the loop.
  for (const path of queue) {
    const stats = VOLATILE_FILE.test(basename(path)) || isOutputFile(relative(root, path)) ? undefined : tryStat(path)
    if (!stats) continue
    if (!stats.isDirectory() || queue.length >= MAX_ENTRY_COUNT) {
      hash.update(`${path} ${stats.size} ${stats.mtimeMs}\0`)
      continue
    }
    const entries = tryReadDirectory(path)
    // A nested work tree has its own work.
    if (entries.some(({ name }) => name === '.git')) continue
    for (const entry of entries.slice(0, MAX_ENTRY_COUNT)) {
      const entryPath = join(path, entry.name)
      const target = entry.isSymbolicLink() ? resolveRealPath(entryPath) : null
      // A link to a package of the workspace leads to the snapshot's own files.
      if (target && isWithin(target, root) && !relative(root, target).includes('node_modules'))
        hash.update(`${entryPath} ${target}\0`)
      else queue.push(entryPath)
    }
  }
  return hash.digest('hex')
}
