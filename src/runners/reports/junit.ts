import { RUNNERS } from '../index.js'
import type { JunitCase, JunitCaseKind } from '../runner.js'
import type { XmlFormat } from './format.js'

const RETRIES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError', 'rerun']
const NOT_RUN = /^(disabled|skipped|notrun|ignored|pending)$/i

/** A report does not name the runner that wrote it, so every runner's classifier is tried. */
function classifyCase(testCase: JunitCase): JunitCaseKind | null {
  for (const runner of RUNNERS) {
    const kind = runner.classifyJunitCase?.(testCase)
    if (kind) return kind
  }
  return null
}

export const junit: XmlFormat = {
  roots: ['testsuites', 'testsuite'],
  createParser(log) {
    let caseCount = 0
    return ({ tag, attributes, parent, children }) => {
      const suite = parent?.attributes ?? {}
      if (/^(error|failure)$/.test(tag) && parent?.tag.startsWith('testsuite')) {
        log.addError([suite['name'] ?? 'A suite', attributes['message'] ?? 'failed outside any test'].join(': '))
      }
      if (tag !== 'testcase' || parent?.tag === 'testcase') return
      const { name = '', classname, status = '', file = suite['file'] ?? suite['filepath'] } = attributes
      const failure = children.get('failure') ?? children.get('error')
      const message = failure?.attributes['message']
      const outcome = failure ? 'failed' : children.has('skipped') || NOT_RUN.test(status) ? 'skipped' : 'passed'
      const title = classname && !name.includes(classname) ? `${classname} › ${name}` : name
      const kind =
        outcome !== 'skipped' &&
        classifyCase({ outcome, name: attributes['name'], classname, message, suite, index: caseCount })
      if (kind === 'load-error') return log.addError(title)
      if (kind === 'interrupted') return log.markInterrupted()
      if (kind === 'empty-file') return
      caseCount++
      log.addTest({
        name: title,
        outcome,
        message,
        sourcePaths: file ? [file] : [classname, suite['name']],
        wasRetried: RETRIES.some((retry) => children.has(retry)),
        identity: name && [suite['name'], file, title].join('\n'),
      })
    }
  },
}
