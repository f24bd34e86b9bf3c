import { formatList } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const envFileUsed: Rule = {
  id: 'env_file_used',
  stage: 'run',
  level: 'flag',
  description: 'A run could read an uncommitted `.env` file of the work tree.',
  check({ env_files: files }) {
    if (!files?.count) return null
    return {
      message: `The tests ran with your ${formatList(files)}.`,
      remedy: 'Check that it names no database or service that a test may overwrite.',
    }
  },
}
