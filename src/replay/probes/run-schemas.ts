import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { FilePlan, Mutant, Point } from '../../mutation/mutant.js'
import { renderSchema, type RenderedSchema } from '../../mutation/render-schema.js'
import { NO_LIVE_OUTPUT } from '../../process/live-output.js'
import { MutableCheckout } from '../../workspace/mutable-checkout.js'
import type { RunOptions } from '../checkout.js'
import type { RunLocation } from '../rerun-command.js'
import { runCommand } from '../run-command.js'
import type { SuiteResults } from '../suite-results.js'
import { SchemaBuildError } from './coverage.js'
import type { ProbeInput } from './probe-input.js'
import { ProbeLog } from './probe-log.js'
import { ProbeSession } from './probe-session.js'
import { SelectiveProbes, type SelectiveResult } from './selective.js'
import { TestTiers } from './test-tiers.js'

const MAX_BUILD_ATTEMPTS = 5
const ERROR_POSITION = /([^\s:/\\]+):(\d+):\d+/g

/** Returns `plan` without the points that `isKept` rejects. */
function filterPoints(plan: FilePlan, isKept: (point: Point) => boolean): FilePlan {
  return {
    ...plan,
    lines: plan.lines.filter(({ marker }) => isKept(marker)),
    functions: plan.functions.map((changed) => ({
      ...changed,
      mutantsByLine: changed.mutantsByLine.map((mutants) => mutants.filter(isKept)),
    })),
  }
}

const listMutants = ({ functions }: FilePlan): Mutant[] =>
  functions.flatMap(({ mutantsByLine }) => mutantsByLine.flat())

function renderPlan(plan: FilePlan, log: ProbeLog, root: string): RenderedSchema {
  const { file, loadId, lines } = plan
  const { schema } = file.language.mutation
  if (!schema) throw new Error(`${file.path} has no schema.`)
  const points = [...new Set(lines.map(({ marker }) => marker)), ...listMutants(plan)]
  const readFile = (path: string): string | null =>
    existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null
  return renderSchema(file.text, points, schema, { ...log.paths, path: file.path, loadId, readFile })
}

/** For each error in the compiler's `output`, finds the innermost mutants on its line, or else the marker. */
function findInvalidPoints(output: string, plan: FilePlan, { lineRanges }: RenderedSchema): number[] {
  const markerIds = new Set(plan.lines.map(({ marker }) => marker.id))
  return [...output.matchAll(ERROR_POSITION)].flatMap(([, name, digits]) => {
    if (name !== posix.basename(plan.file.path)) return []
    const around = [...lineRanges].filter(([, [first, last]]) => first <= Number(digits) && Number(digits) <= last)
    const mutants = around.filter(([id]) => !markerIds.has(id))
    const candidates = mutants.length > 0 ? mutants : around
    const minHeight = Math.min(...candidates.map(([, [first, last]]) => last - first))
    return candidates.flatMap(([id, [first, last]]) => (last - first === minHeight ? id : []))
  })
}

/** Runs `setup`, and the command without its tests, so that a build which either makes has the schemas. */
async function rebuildProject({ context, claim, checkout, deadline }: ProbeInput): Promise<void> {
  const createOptions = (): RunOptions => ({ live: NO_LIVE_OUTPUT, timeoutMs: Math.max(1, deadline - Date.now()) })
  if (context.policy.setup !== null) await checkout.rerunSetup('probes', createOptions())
  const request = { ...claim, label: 'probes, to build', isInstrumented: true, selection: [] }
  await runCommand(context, checkout, request, createOptions())
}

/**
 * Runs the probes of `plans` with all their mutants written into the checkout at once, and the runners of `suite`, which
 * were recorded at `from`. Returns null if the tests do not pass that way.
 */
export async function runSchemas(
  input: ProbeInput,
  plans: readonly FilePlan[],
  suite: SuiteResults,
  from: RunLocation,
): Promise<(SelectiveResult & { isRebuilt: boolean }) | null> {
  const { context, checkout, mutableCheckout, diff, deadline } = input
  const log = new ProbeLog(context.session.tempDirectory)
  const isCompiled = plans.every(({ file }) => file.language.mutation.schema?.isCompiled)
  const hasRunSteps = input.isMainCheckout || context.policy.setup !== null
  let isRebuilt = !isCompiled && hasRunSteps && (await mutableCheckout.mayContainBuild())
  let current = plans.map((plan) =>
    filterPoints(plan, (point) => plan.file.language.mutation.schema?.canWrap?.(point) ?? true),
  )

  /** The mutants on the line of a build error, not all of which caused it. */
  const dropped: Mutant[] = []

  async function runAttempt(): Promise<SelectiveResult> {
    if (isRebuilt) await rebuildProject(input)
    const files = await MutableCheckout.open(context.session.createCheckoutGit(checkout.root), true)
    await using session = new ProbeSession({ context, checkout, from }, log, files, deadline)
    const tiers = new TestTiers(
      diff,
      current.map(({ file }) => file.path),
      suite,
    )
    return await new SelectiveProbes(session, current, tiers, checkout.root).run(diff.tests.added)
  }

  for (let attempt = 0; attempt < MAX_BUILD_ATTEMPTS; attempt++) {
    const rendered = current.map((plan) => ({ plan, schema: renderPlan(plan, log, checkout.root) }))
    try {
      const contents = new Map(rendered.map(({ plan, schema }) => [plan.file.raw, schema.content]))
      const result = await mutableCheckout.withFiles(contents, runAttempt)
      if (!result.isUnusable) return { ...result, unfinished: [...result.unfinished, ...dropped], isRebuilt }
      if (isRebuilt || isCompiled) return null
      // The tests may need what an earlier step of the command builds.
      isRebuilt = true
    } catch (error) {
      if (!(error instanceof SchemaBuildError)) throw error
      const invalidIds = new Set(rendered.flatMap(({ plan, schema }) => findInvalidPoints(error.message, plan, schema)))
      if (invalidIds.size === 0) return null
      dropped.push(...current.flatMap(listMutants).filter(({ id }) => invalidIds.has(id)))
      current = current.map((plan) => filterPoints(plan, ({ id }) => !invalidIds.has(id)))
    }
  }
  return null
}
