import type { DiffAnalysis } from '../../diff/analyze.js'
import type { RunnableClaim } from '../../model/claim.js'
import type { MutableCheckout } from '../../workspace/mutable-checkout.js'
import type { Checkout } from '../checkout.js'
import type { ReplayContext } from '../context.js'
import type { TrialResult } from '../trial.js'

export interface ProbeInput {
  context: ReplayContext
  claim: RunnableClaim
  diff: DiffAnalysis
  /** The claim's own run, and whether it was in `checkout`. */
  mainRun: TrialResult
  isMainCheckout: boolean
  /** It has the claimed commit, and is set up. */
  checkout: Checkout
  mutableCheckout: MutableCheckout
  /** The end of `probe_budget`, in epoch milliseconds. */
  deadline: number
}
