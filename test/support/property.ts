import * as fc from 'fast-check'

/** Runs `check` on 100 values from `arbitrary`. The seed is fixed, so failures are reproducible. */
export const assertProperty = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => {
      check(value)
    }),
    { seed: 8785, numRuns: 100 },
  )
