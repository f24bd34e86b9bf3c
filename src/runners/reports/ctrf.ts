import * as v from 'valibot'
import { classifyStatus, type ReportLog } from './format.js'

const TestSchema = v.object({
  name: v.string(),
  status: v.string(),
  suite: v.nullish(v.union([v.string(), v.array(v.string())])),
  filePath: v.nullish(v.string()),
  message: v.nullish(v.string()),
  flaky: v.nullish(v.boolean()),
})
const ReportSchema = v.object({ results: v.object({ tests: v.array(TestSchema) }) })

/** Parses a Common Test Report Format (JSON) document into `log`. Throws if `text` is not one. */
export function parseCtrf(text: string, log: ReportLog): void {
  const parsed = v.safeParse(ReportSchema, JSON.parse(text), { abortEarly: true })
  if (!parsed.success)
    throw new Error(`it is JSON, but not CTRF: ${v.getDotPath(parsed.issues[0])} is missing or wrong`)
  for (const { name, status, suite, filePath, message, flaky } of parsed.output.results.tests) {
    log.addTest({
      name: [suite ?? [], name].flat().filter(Boolean).join(' › '),
      outcome: classifyStatus(status, /^passed$/, /^(skipped|pending|other)$/),
      sourcePaths: [filePath ?? undefined],
      message: message ?? undefined,
      wasRetried: flaky === true,
    })
  }
}
