import { classifyStatus, type XmlFormat } from './format.js'

/** xUnit.net's format. Other tools use the name "xunit" for JUnit XML. */
export const xunit: XmlFormat = {
  roots: ['assemblies', 'assembly'],
  createParser:
    (log) =>
    ({ tag, attributes: { name = '', type, result }, parent }) => {
      if (tag === 'test')
        log.addTest({ name, outcome: classifyStatus(result, /^Pass$/, /^(Skip|NotRun)$/), sourcePaths: [type] })
      else if (tag === 'error' && parent?.tag === 'errors') log.addError(`${type ?? 'error'} ${name}`.trim())
    },
}
