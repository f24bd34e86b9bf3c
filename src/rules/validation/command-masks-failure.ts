import { quoteText } from '../../util/format.js'
import type { Rule } from '../rule.js'

export const commandMasksFailure: Rule = {
  id: 'command_masks_failure',
  stage: 'screen',
  level: 'hold',
  description: 'The command can exit 0 although a test failed. Where that is in doubt it is a flag.',
  attentionWhen: 'if in doubt',
  check({ shell: { mask } }) {
    if (!mask) return null
    const where = mask.at === null ? '' : `in ${quoteText(mask.at)}, `
    const verb = mask.doubtful ? 'may' : 'can'
    return {
      message: `The command ${verb} exit 0 although a part of it failed or did not run: ${where}${mask.how}.`,
      remedy: mask.remedy,
      isFlagOnly: mask.doubtful,
      attention: mask.doubtful,
    }
  },
}
