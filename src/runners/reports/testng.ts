import { classifyStatus, type XmlFormat } from './format.js'

export const testng: XmlFormat = {
  roots: ['testng-results'],
  createParser(log) {
    const retried = new Set<string>()
    return ({ tag, attributes, parent }) => {
      if (tag !== 'test-method') return
      const classname = parent?.attributes['name']
      const name = `${classname} › ${attributes['name']}`
      const outcome = classifyStatus(attributes['status'], /^(PASS|SUCCESS_PERCENTAGE_FAILURE)$/, /^SKIP$/)
      if (attributes['is-config'] === 'true') {
        if (outcome === 'failed') log.addError(name)
      } else if (attributes['retried'] === 'true') retried.add(name)
      else log.addTest({ name, outcome, sourcePaths: [classname], wasRetried: retried.has(name) })
    }
  },
}
