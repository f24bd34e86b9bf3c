import { classifyStatus, type XmlElement, type XmlFormat } from './format.js'

const PASSED = /^(Passed|Success|Warning|True)$/i
const SKIPPED = /^(Skipped|Ignored|Inconclusive)$/i

/** Before NUnit 2.5 there was no `result`. */
const getStatus = ({ result, executed, success }: XmlElement['attributes']): string | undefined =>
  result ?? (/^false$/i.test(executed ?? '') ? 'Skipped' : success)

/** NUnit 3's format, and NUnit 2's. */
export const nunit: XmlFormat = {
  roots: ['test-run', 'test-results', 'test-suite'],
  createParser(log) {
    let hasFailure = false
    return ({ tag, attributes, parent }) => {
      const name = attributes['fullname'] ?? attributes['name'] ?? ''
      if (tag === 'test-case') {
        const outcome = classifyStatus(getStatus(attributes), PASSED, SKIPPED)
        log.addTest({ name, outcome, sourcePaths: [attributes['classname'] ?? parent?.attributes['name']] })
        hasFailure ||= outcome === 'failed'
      } else if (tag === 'test-suite' && !hasFailure && /^(Failed|Failure|Error)$/.test(attributes['result'] ?? '')) {
        // A fixture's teardown, or an assembly that does not load, fails with no failed test.
        log.addError(`${name} failed outside any test`)
        hasFailure = true
      }
    }
  },
}
