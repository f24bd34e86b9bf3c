import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { createBaseline, measureCase, createReplayTask, tempDirectory, createShellTask } from './measure.mjs'
import { makeRepository } from './repository.mjs'

const COMMAND = 'sh check.sh'
const clone = join(tempDirectory, 'clone')

const createCloneBaseline = (from) =>
  createBaseline(`git clone --quiet ${from} ${clone}; git -C ${clone} status; rm -rf ${clone}`)

function* benchCheckoutModes(label, repository, runs, maxInPlaceRatio) {
  const { dir } = repository
  const hashBaseline = createBaseline('git ls-files | git hash-object --stdin-paths; git status', dir)
  yield measureCase({
    name: `${label}, in place`,
    floor: hashBaseline,
    replay: createReplayTask(repository, COMMAND, '--in-place'),
    runs: 3 * runs,
    maxRatio: maxInPlaceRatio,
  })
  yield measureCase({
    name: `${label}, fresh`,
    floor: createCloneBaseline(dir),
    replay: createReplayTask(repository, COMMAND),
    runs,
    maxRatio: 2,
  })
}

/** The baseline is `in-toto-run`. */
function* benchAgainstInToto(repository) {
  if (spawnSync('in-toto-run', ['--version']).error)
    return console.error('Skipping the in-toto benchmark: in-toto-run is not on PATH.')
  const key = join(tempDirectory, 'key')
  createShellTask(`in-toto-keygen --type ed25519 ${key}`)()
  const inTotoCommand = `in-toto-run --step-name test --key ${key} --key-type ed25519 --metadata-directory ${tempDirectory} --materials . --products . -- ${COMMAND}`
  const replay = createReplayTask(repository, COMMAND, '--in-place')
  yield measureCase({
    name: '5,000 files, in place, against in-toto-run',
    floor: createShellTask(inTotoCommand, repository.dir),
    replay,
    maxRatio: 1,
  })
}

export function* benchTree() {
  const medium = makeRepository({ files: 5000 })
  yield* benchCheckoutModes('5,000 files', medium, 7, 4)
  yield* benchAgainstInToto(medium)
  yield* benchCheckoutModes('50,000 files', makeRepository({ files: 50_000 }), 5, 3)
  const longHistory = makeRepository({ files: 5000, commits: 10_000 })
  yield* benchCheckoutModes('10,000 commits', longHistory, 7, 4)
  const url = `file://${longHistory.dir}`
  // The command fails, and with it the benchmark, unless the fetch was shallow.
  const replay = createReplayTask(longHistory, `test "$(git rev-list --count HEAD)" = 1 && ${COMMAND}`, '--repo', url)
  yield measureCase({
    name: '10,000 commits, shallow from a URL',
    floor: createCloneBaseline(url),
    replay,
    maxRatio: 2,
  })
}
