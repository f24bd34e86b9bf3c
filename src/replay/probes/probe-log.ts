import { mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** The points that were reached while one test ran. `file` is null for a runner's start-up, and `name` empty outside tests. */
export interface Scope {
  file: string | null
  name: string[]
  pointIds: number[]
}

/** The two files through which a schema's runtime and the replay communicate. See `probe-protocol.d.ts`. */
export class ProbeLog {
  readonly paths: { activePath: string; logPath: string }

  constructor(tempDirectory: string) {
    const directory = realpathSync(mkdtempSync(join(tempDirectory, 'probes-')))
    this.paths = { activePath: join(directory, 'active'), logPath: join(directory, 'log') }
    this.reset(0)
  }

  /** Empties the log, and selects the point `activeId` for mutation. 0 selects none. */
  reset(activeId: number): void {
    writeFileSync(this.paths.activePath, String(activeId))
    writeFileSync(this.paths.logPath, '')
  }

  /** Returns the logged scopes in order, and whether the active point ran as a mutant. */
  read(): { scopes: Scope[]; hasMutantRun: boolean } {
    let current: Scope = { file: null, name: [], pointIds: [] }
    const scopes = [current]
    let hasMutantRun = false
    // A process that is killed can leave an incomplete last line.
    for (const line of readFileSync(this.paths.logPath, 'utf8').split('\n').slice(0, -1)) {
      if (line.startsWith('[')) {
        const [file = null, ...name] = JSON.parse(line) as string[]
        scopes.push((current = { file, name, pointIds: [] }))
      } else {
        current.pointIds.push(Math.abs(Number(line)))
        hasMutantRun ||= line.startsWith('-')
      }
    }
    return { scopes, hasMutantRun }
  }
}
