import { detectMode } from './command/options.js'
import { createZeroCounts, sumAfterLabels, type KnownCounts } from './output/counts.js'
import { makeSummaryOptional, type Runner } from './runner.js'

/** VSTest's per-assembly summary, or the terminal logger's overall summary. */
const ONE_LINE = /^(?:(?:Passed|Failed|Skipped)! +- Failed: +\d+, Passed:|Test summary: total: \d+,)/
/** The multi-line summary of verbose VSTest and of Microsoft.Testing.Platform. */
const BLOCK = /^(?:Total tests: \d+$|Test run summary: )/
const BLOCK_COUNT = /^(?:Passed|succeeded|[Ff]ailed|[Ss]kipped): \d+$/

const parseLabelledCounts = (text: string): KnownCounts => ({
  passed: sumAfterLabels(text, 'Passed', 'succeeded'),
  failed: sumAfterLabels(text, 'Failed', 'failed'),
  skipped: sumAfterLabels(text, 'Skipped', 'skipped'),
})

export const dotnet: Runner = {
  name: 'dotnet test',
  hasMultipleSummaries: true,
  advice: 'Add `--logger trx` to `dotnet test`, and set `junit` to `**/*.trx`.',
  prefixes: [
    'Passed',
    'Failed',
    'Skipped',
    'failed',
    'succeeded: ',
    'skipped: ',
    'Total tests: ',
    'Test summary: ',
    'Test run summary: ',
    'No test is available',
    'No test matches',
    'The active test run was',
  ],
  suffixes: ['proj]'],
  notStreamPrefixes: ['Test summary: '],
  getMode({ program, args }) {
    if (program !== 'dotnet' || args[0] !== 'test') return null
    // A non-test project prints no summary, and localized output is not parsed.
    return makeSummaryOptional(detectMode(args, { lists: '-t --list-tests' }))
  },
  createParser(log) {
    let block: KnownCounts | undefined
    return (line) => {
      const { text, indent } = line
      if (BLOCK_COUNT.test(text) && indent > 0 && block) {
        const counts = parseLabelledCounts(text)
        for (const key of ['passed', 'failed', 'skipped'] as const) block[key] += counts[key]
      } else if (ONE_LINE.test(text)) log.recordSummary(line, parseLabelledCounts(text), { isConfirmed: true })
      else if (BLOCK.test(text)) log.recordSummary(line, (block = createZeroCounts()), { isConfirmed: true })
      else if (/^No test (is available in|matches the given testcase filter) /.test(text)) {
        log.recordSummary(line, createZeroCounts(), { isConfirmed: true })
      } else if (text.startsWith('The active test run was aborted') || /: error [A-Z]+\d+: /.test(text)) {
        log.names.errors.add(text)
        if (text.startsWith('The')) log.recordUnfinishedRun(line)
      } else log.names.failing.add(/^[Ff]ailed (.+) [[(][<\d][^[(]*s[\])]$/.exec(text)?.[1])
    }
  },
}
