import { SaxesParser } from 'saxes'
import type { ReportLog, XmlElement } from './format.js'
import { junit } from './junit.js'
import { nunit } from './nunit.js'
import { testng } from './testng.js'
import { trx } from './trx.js'
import { xunit } from './xunit.js'

const FORMATS = [junit, nunit, testng, trx, xunit]
const MAX_DEPTH = 100
const MAX_CHILD_TAGS = 100
/** Runners copy colour codes into their reports. That is invalid XML, but affects no count. */
const HARMLESS_ERROR = /disallowed character\.|malformed character entity/

/** Creates the parser of one report. The root element selects the format. DTD entities are not expanded. */
export function createXmlParser(log: ReportLog): SaxesParser {
  const parser = new SaxesParser()
  const open: XmlElement[] = []
  let parseElement: ((element: XmlElement) => void) | undefined
  parser.on('error', (error) => {
    if (!HARMLESS_ERROR.test(error.message)) throw error
  })
  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.slice(name.indexOf(':') + 1)
    parseElement ??= FORMATS.find(({ roots }) => roots.includes(tag))?.createParser(log)
    if (!parseElement) throw new Error(`its root is <${name}>, which is not that of JUnit, TRX, NUnit, xUnit or TestNG`)
    const parent = open.at(-1)
    const element = { tag, attributes, parent, children: new Map() }
    if (parent && parent.children.size < MAX_CHILD_TAGS && !parent.children.has(tag)) parent.children.set(tag, element)
    if (open.push(element) > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`)
  })
  parser.on('closetag', () => {
    const element = open.pop()
    if (element) parseElement?.(element)
  })
  return parser
}
