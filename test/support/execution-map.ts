import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect } from 'vitest'
import { createHookFixture } from './hook.js'
import { makeTempDir } from './repo.js'

/**
 * Creates a project with `files`, and fills the hook's execution map with a turn that appends `statement` to the file
 * `sourcePath`.
 */
export async function createMappedProject({ files, command, sourcePath, statement }) {
  const fixture = createHookFixture({}, files, command)
  const [stateDirectory, savedState] = [join(fixture.dir, '.git/replay-receipt'), makeTempDir()]
  const editSource = (before, after) => {
    const source = readFileSync(join(fixture.dir, sourcePath), 'utf8')
    expect(source).toContain(before)
    fixture.write({ [sourcePath]: source.replace(before, after) })
  }
  /** Runs a turn that calls `edit`. `testFiles` has the names of those that ran, without their extensions. */
  const runTurn = async (edit) => {
    await fixture.startTurn()
    edit()
    const { response, stderr } = await fixture.runHook()
    const { selection } = JSON.parse(readFileSync(join(stateDirectory, 'rehearsal/receipt.json'), 'utf8'))
    const testFiles = selection?.names.map((path) => basename(path).replace(/\..*/, '')).toSorted()
    const isShown = 'systemMessage' in response
    return { decision: response.decision ?? 'allow', message: response.reason ?? stderr, isShown, testFiles }
  }
  const firstTurn = await runTurn(() => fixture.write({ [sourcePath]: `${files[sourcePath]}\n${statement}\n` }))
  expect(firstTurn.message).toContain('Cleared')
  const commit = fixture.commit({}, 'Add a statement')
  // The hook always runs the fastest file that loads a changed module. Real durations depend on the machine's load.
  const mapPath = join(stateDirectory, 'execution-map/map.json')
  if (existsSync(mapPath)) {
    const map = JSON.parse(readFileSync(mapPath, 'utf8'))
    for (const [file, record] of Object.entries(map.records))
      if (record) record.durationMs = file.includes('fastest') ? 0 : 1
    writeFileSync(mapPath, JSON.stringify(map))
  }
  cpSync(stateDirectory, savedState, { recursive: true })

  const resetProject = () => {
    fixture.git('checkout', '--quiet', '--force', '-B', 'main', commit)
    rmSync(stateDirectory, { recursive: true })
    cpSync(savedState, stateDirectory, { recursive: true })
  }
  return { ...fixture, runTurn, editSource, resetProject }
}
