import { pairByKey } from '../changed-file.js'
import type { Language } from '../../languages/language.js'
import { tokenizeNodes, type Tokens } from '../../languages/syntax/nodes.js'
import { getSuiteNames, type TestFileStatement } from '../../languages/syntax/outline.js'
import type { Node } from '../../languages/syntax/parser.js'
import { normalizeAst, type NormalizedAst } from '../../languages/syntax/normalized-ast.js'

/** One version of a test file. */
export class TestFileVersion {
  private readonly signatures = new Map<TestFileStatement, string>()

  constructor(
    readonly path: string,
    readonly source: string,
    readonly statements: readonly TestFileStatement[],
    readonly language: Language,
  ) {}

  getTokens(statement: TestFileStatement, nodes: readonly Node[] = statement.nodes): Tokens {
    const keepComments = this.language.directive?.test(statement.text) ?? false
    return tokenizeNodes(
      this.source,
      nodes,
      statement.category.kind === 'suite' ? statement.category.body : null,
      keepComments,
    )
  }

  getAst({ nodes, category }: TestFileStatement): NormalizedAst {
    return normalizeAst(this.source, nodes, category.kind === 'suite' ? category.body : null)
  }

  getSignature(statement: TestFileStatement): string {
    const signature = this.signatures.get(statement) ?? this.getTokens(statement).signature
    this.signatures.set(statement, signature)
    return signature
  }
}

export interface Comparison {
  base: TestFileVersion
  head: TestFileVersion
  /** Maps each base statement to the head statement that differs at most in formatting. */
  unchanged: Map<TestFileStatement, TestFileStatement>
  removed: TestFileStatement[]
  added: TestFileStatement[]
}

/** Pairs the unchanged statements of two versions of a test file, and lists the rest as removed or added. */
export function compareStatements(base: TestFileVersion, head: TestFileVersion): Comparison {
  const getScopeKey = (statement: TestFileStatement): string =>
    [statement.category.kind, statement.skip?.isConditional, ...getSuiteNames(statement)].join('\0')
  // Most statements are unchanged, so compare text before tokenizing.
  const same = pairByKey(base.statements, head.statements, (statement) => getScopeKey(statement) + statement.text)
  const baseStatements = new Set(same.removed)
  const { pairs, removed, added } = pairByKey(
    same.removed,
    same.added,
    (statement) => getScopeKey(statement) + (baseStatements.has(statement) ? base : head).getSignature(statement),
  )
  return { base, head, unchanged: new Map([...same.pairs, ...pairs]), removed, added }
}

/** Whether the unchanged statements, other than imports, are in their original order. */
export function isOrderPreserved({ base, unchanged }: Comparison): boolean {
  const lines = base.statements.flatMap((statement) =>
    statement.category.kind === 'import' ? [] : (unchanged.get(statement)?.line ?? []),
  )
  return lines.every((line, index) => line >= (lines[index - 1] ?? 0))
}

/** Maps each base statement to the nearest corresponding line of the head version. */
export function mapNearestLines({ base, head, unchanged }: Comparison): Map<TestFileStatement, number> {
  const lastLine = head.source.trimEnd().split('\n').length
  let shift = 0
  return new Map(
    base.statements.map((statement) => {
      const line = unchanged.get(statement)?.line
      if (line !== undefined) shift = line - statement.line
      const nearest = Math.max(1, Math.min(statement.line + shift, lastLine))
      if (line === undefined && statement.category.kind === 'test') shift -= statement.text.split('\n').length
      return [statement, nearest]
    }),
  )
}
