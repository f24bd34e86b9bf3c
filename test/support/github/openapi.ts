import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { githubSchemaFile } from '../../../.ci/github-schema.mjs'

const API = JSON.parse(readFileSync(githubSchemaFile(), 'utf8'))
const JSON_TYPE = 'application/json'
const TYPE_PLACEHOLDERS = { integer: 0, number: 0, boolean: false, string: '', array: [] }
const FORMAT_PLACEHOLDERS = { 'date-time': '2020-01-01T00:00:00Z', uri: 'http://github.localhost/' }

const resolveRef = (node) =>
  node?.$ref
    ? resolveRef(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], API),
      )
    : node

/** Converts OpenAPI 3.0 to JSON Schema. ajv's `nullable` requires a sibling `type`, and does not apply to an `enum`. */
function toJsonSchema(node) {
  if (Array.isArray(node)) return node.map(toJsonSchema)
  if (node === null || typeof node !== 'object') return node
  if (typeof node.$ref === 'string') return { $ref: registerSchema(node.$ref) }
  const entries = Object.entries(node).filter(([key]) => !['nullable', 'example', 'discriminator'].includes(key))
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, toJsonSchema(value)]))
  return node.nullable === true ? { anyOf: [{ type: 'null' }, schema] } : schema
}

const ajv = new Ajv({
  strict: false,
  validateSchema: false,
  inlineRefs: false,
  logger: false,
  code: { optimize: false },
  formats: {
    'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/,
    uri: (text) => URL.canParse(text),
  },
})
const registered = new Set()
const validators = new Map()

function registerSchema($ref) {
  const name = $ref.split('/').at(-1)
  if (registered.has(name)) return name
  registered.add(name)
  ajv.addSchema(toJsonSchema(resolveRef({ $ref })), name)
  return name
}

/** Throws unless `value` matches `schema`. `label` names the value in the error. */
export function assertMatchesSchema(schema, value, label) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(toJsonSchema(schema)))
  const validate = validators.get(schema)
  if (!validate(value)) throw new Error(`${label} violates GitHub's schema: ${ajv.errorsText(validate.errors)}`)
}

/** Adds placeholder values for the required fields that `value` omits. */
export function fillRequiredFields(reference, value) {
  const schema = resolveRef(reference)
  if (value === null || !schema) return value
  if (schema.allOf) return schema.allOf.reduce((merged, subschema) => fillRequiredFields(subschema, merged), value)
  if (value === undefined && schema.nullable) return null
  if (Array.isArray(value)) return value.map((item) => fillRequiredFields(schema.items, item))
  if (!schema.properties)
    return value ?? schema.enum?.[0] ?? FORMAT_PLACEHOLDERS[schema.format] ?? TYPE_PLACEHOLDERS[schema.type] ?? {}
  const definedNames = Object.keys(value ?? {}).filter((name) => value[name] !== undefined)
  const names = new Set([...definedNames, ...(schema.required ?? [])])
  return Object.fromEntries(
    [...names].map((name) => [name, fillRequiredFields(schema.properties[name], value?.[name])]),
  )
}

/** Fills required fields from the schema `name`. Use it for a union, where the variant cannot be inferred. */
export const fillRequiredFieldsAs = (name, value) => fillRequiredFields({ $ref: `#/components/schemas/${name}` }, value)

/** Returns the query parameters and schemas of a repository route, such as `GET /pulls/{pull_number}`. */
export function getOperation(route) {
  const [method, path] = route.split(' ')
  const found = API.paths[`/repos/{owner}/{repo}${path}`]?.[method.toLowerCase()]
  if (!found) throw new Error(`GitHub's OpenAPI description has no route ${route}`)
  const parameters = (found.parameters ?? []).map(resolveRef)
  return {
    query: parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name),
    request: found.requestBody?.content[JSON_TYPE].schema,
    reply: (status) => resolveRef(found.responses[status]).content[JSON_TYPE].schema,
  }
}
