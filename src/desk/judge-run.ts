import { createDeskEvent, type DeskEvent } from '../receipt/event.js'
import type { Desk } from './context.js'
import type { DeskRecord } from './record.js'

/** Builds the record of one run of the judge. */
export class JudgeRun {
  /** The artifact names to upload the record under. */
  readonly artifactNames: string[] = []

  constructor(
    readonly desk: Desk,
    readonly record: DeskRecord,
  ) {
    desk.recordStore.registerCurrentRecord(this.artifactNames, record)
  }

  addArtifactNames(...names: string[]): void {
    for (const name of names) if (!this.artifactNames.includes(name)) this.artifactNames.push(name)
  }

  recordEvent(
    type: DeskEvent['type'],
    by: string | null,
    reason: string,
    ticket: number,
    sha: string | null = null,
  ): void {
    const { now, run } = this.desk
    this.record.events.push(
      createDeskEvent({
        type,
        created_at: now().toISOString(),
        ticket: String(ticket),
        sha,
        by,
        reason,
        run_url: run.url,
      }),
    )
  }
}
