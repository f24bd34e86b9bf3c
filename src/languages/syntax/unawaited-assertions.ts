import { findNodes, getCodeChildren, getField, getFieldText, getMaskedCode } from './nodes.js'
import type { Node } from './parser.js'

/** Assertions of node:assert, chai-as-promised and Jasmine that return a promise. */
const ASYNC_ASSERTION =
  /^(assert(\.strict)?\.(rejects|doesNotReject|isRejected|isFulfilled|eventually)|expectAsync)\b|\.(to|should)(\.\w+)*\.(eventually|rejected|rejectedWith|fulfilled)\b/
const PROMISE_MATCHER = /^expect\.(resolves|rejects)\b/
/** These runners track the promise of a matcher themselves. */
const TRACKING_RUNNER = /['"](vitest|bun:test|vite-plus\/test)['"]|\bvi\.\w+\(/
/** Cypress waits for its own commands. */
const PROMISE_CALLBACK = /^(?!cy\b).*\.(then|catch)\b/
const BLOCKS = /^(statement_block|(if|for|for_in|while|try)_statement|(else|catch|finally)_clause)$/

/** Lists the expression statements of `block`, without those of nested functions. */
const listExpressionStatements = (block: Node): Node[] =>
  getCodeChildren(block).flatMap((node) =>
    node.type === 'expression_statement' ? [node] : BLOCKS.test(node.type) ? listExpressionStatements(node) : [],
  )

/** Returns the names of a chain of calls and members: `expect.rejects.toThrow` for `expect(a).rejects.toThrow(b)`. */
function formatChain(expression: Node | null): string {
  const names: string[] = []
  for (let node = expression; node; node = getField(node, 'function') ?? getField(node, 'object'))
    names.push(node.type === 'identifier' ? node.text : getFieldText(node, 'property'))
  return names.filter(Boolean).toReversed().join('.')
}

/**
 * Lists the statements of a JavaScript test's `body` that discard the promise of an assertion. If the test awaits
 * something later, or has `parameterNames` (such as `done`), it may still be running when that promise settles.
 */
export function listUnawaitedAssertions(body: Node, parameterNames: readonly string[]): Node[] {
  if (parameterNames.length > 0 || !/reject|resolves|fulfilled|eventually|expectAsync|\.then|\.catch/i.test(body.text))
    return []
  const waits = findNodes(body, ['await_expression', 'return_statement'])
  return listExpressionStatements(body).filter((statement) => {
    if (waits.some(({ startIndex }) => startIndex >= statement.endIndex)) return false
    const expression = statement.firstNamedChild
    const chain = formatChain(
      getFieldText(expression, 'operator') === 'void' ? getField(expression, 'argument') : expression,
    )
    // `forEach` discards the promise of its callback, and nothing after the callback's first `await` runs in time.
    if (/\.forEach\(async [^{]*\{?\s*await (expect\([^]*\)\.re(solves|jects)|assert\.rejects)\b/.test(statement.text))
      return !TRACKING_RUNNER.test(body.tree.rootNode.text)
    if (PROMISE_MATCHER.test(chain)) return !TRACKING_RUNNER.test(body.tree.rootNode.text)
    if (PROMISE_CALLBACK.test(chain)) return /\b(assert|expect|should)\b/.test(getMaskedCode(statement))
    return ASYNC_ASSERTION.test(chain)
  })
}
