import * as v from 'valibot'

export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0))

/** Attaches a description to `schema`, for the generated JSON Schemas and docs. */
export function addDescription<T extends v.GenericSchema>(description: string, schema: T): T {
  return v.pipe(schema, v.description(description)) as unknown as T
}
