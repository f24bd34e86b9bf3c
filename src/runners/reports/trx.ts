import { classifyStatus, type XmlFormat } from './format.js'

const PASSED = /^(Passed|PassedButRunAborted|Warning|Completed)$/
const SKIPPED = /^(NotExecuted|Inconclusive|Pending)$/

/** Visual Studio's format, which `dotnet test --logger trx` writes. */
export const trx: XmlFormat = {
  roots: ['TestRun'],
  createParser(log) {
    /** A test's class is in its definition, which may come before or after its result. */
    const classes = new Map<string | undefined, string | undefined>()
    const ran = new Set<string | undefined>()
    let hasFailure = false
    return ({ tag, attributes, children, parent }) => {
      // A data-driven test's result summarizes its rows. Count only the rows.
      if (tag === 'UnitTestResult' && !children.get('InnerResults')?.children.size) {
        const outcome = classifyStatus(attributes['outcome'], PASSED, SKIPPED)
        log.addTest({ name: attributes['testName'] ?? '', outcome })
        hasFailure ||= outcome === 'failed'
        if (outcome !== 'skipped') ran.add(attributes['testId'])
      } else if (tag === 'TestMethod') classes.set(parent?.attributes['id'], attributes['className']?.split(',', 1)[0])
      else if (tag === 'TestRun') {
        for (const [id, name] of classes) log.addSourcePath(name?.replaceAll('+', '$'), ran.has(id))
        const runOutcome = children.get('ResultSummary')?.attributes['outcome'] ?? ''
        if (!hasFailure && /^(Failed|Error|Aborted|Timeout)$/.test(runOutcome))
          log.addError(`The run's outcome is ${runOutcome}`)
      }
    }
  },
}
