import { detectMode } from './command/options.js'
import { sumBeforeLabels, createZeroCounts, parseCounts } from './output/counts.js'
import { makeSummaryOptional, type Runner } from './runner.js'

const OPTIONS = { lists: '--no-run', reporter: { options: '--reporter', readable: 'pretty dot' } }

export const deno: Runner = {
  name: 'deno test',
  advice: "Use deno's pretty or dot reporter and leave its output in view, or pass a JUnit report.",
  prefixes: [
    'running 0 test',
    'ok | ',
    'FAILED | ',
    'Uncaught error from ',
    'error: No test modules',
    'error: Type checking',
    'error: Module not found',
  ],
  substrings: ['FAILED ('],
  notStreamPrefixes: ['ok | ', 'FAILED | '],
  getMode: ({ program, args }) =>
    program === 'deno' && args[0] === 'test' ? makeSummaryOptional(detectMode(args, OPTIONS)) : null,
  createParser(log) {
    let uncaught = 0
    return (line) => {
      const { text, indent } = line
      const [, count, file] = /^running (\d+) tests? from (\S+)$/.exec(text) ?? []
      if (file) {
        if (!log.currentRun) log.startRun(line).isConfirmed = true
        if (count === '0') log.names.filesWithoutTests.add(file)
      } else if (/^(ok|FAILED) \| \d+ passed.* \| \d+ failed/.test(text) && indent === 0) {
        // Step counts are in parentheses, and are ignored.
        const counts = parseCounts(text.replace(/\(.*?\)/g, ''), 'ignored', 'filtered')
        const errorCount = Math.min(uncaught, sumBeforeLabels(text, 'failed'))
        log.endRun(line, { ...counts, failed: counts.failed - errorCount }, { isConfirmed: true, errorCount })
        uncaught = 0
      } else if (text.startsWith('error: No test modules found'))
        log.recordSummary(line, createZeroCounts(), { isConfirmed: true })
      else if (/^(error: |Uncaught error from )/.test(text)) {
        if (text.startsWith('Uncaught')) uncaught++
        log.names.errors.add(text)
      } else if (indent === 0) log.names.failing.add(/^(.*) \.\.\. FAILED \(/.exec(text)?.[1])
    }
  },
}
