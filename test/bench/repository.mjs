import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { runProcess, tempDirectory } from './measure.mjs'

const formatData = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`
const formatCommit = (time, files) =>
  `commit refs/heads/main\ncommitter Bench <bench@example.invalid> ${1_700_000_000 + time} +0000\n${formatData('Change')}` +
  files.map(([path, text]) => `M 100644 inline ${path}\n${formatData(text)}`).join('')

/** Returns `[path, content]` for a file of about 1 KiB, with 100 files per directory. */
const generateSourceFile = (index) => [
  `src/part-${Math.floor(index / 100)}/file-${index}.js`,
  Array.from({ length: 30 }, (_, line) => `export const value${line} = ${index * 31 + line}\n`).join(''),
]

export function makeRepository({ files = 0, commits = 1 } = {}) {
  const dir = mkdtempSync(join(tempDirectory, 'repo-'))
  const git = (args, options) => runProcess('git', args, { cwd: dir, stdio: 'pipe', ...options })
  const start = formatCommit(0, [
    ['check.sh', 'echo checked\n'],
    ...Array.from({ length: files }, (_, index) => generateSourceFile(index)),
  ])
  const history = Array.from({ length: commits - 1 }, (_, index) =>
    formatCommit(index + 1, [['count.txt', `${index}\n`]]),
  )
  git(['init', '--quiet', '--initial-branch=main'])
  git(['fast-import', '--quiet'], { input: start + history.join('') })
  git(['checkout', '--quiet', '--force', 'main'])
  return { dir, sha: git(['rev-parse', 'HEAD']) }
}
