import { INPUTS } from './inputs.js'
import { runReplayStep, runStep } from './step.js'

// The other actions share this bundle, so that `@actions/*` is shipped once.
const stepName = INPUTS.getText('desk-step')
await runStep(async () => {
  if (stepName === undefined) return runReplayStep()
  if (stepName === 'review') return (await import('./review/update-step.js')).runUpdateStep()
  return (await import('./desk/steps.js')).runDeskStep(stepName)
})
