import { getMaskedCode, listIdentifiers } from '../../languages/syntax/nodes.js'
import type { TestFileStatement } from '../../languages/syntax/outline.js'
import type { Comparison } from './compare-statements.js'

/**
 * Whether an added declaration may override one that existing tests get from another file: by inheritance, a wildcard
 * import or fixture injection. It is a reason to run those tests, and no edit in itself.
 */
export function mayOverrideDeclarations({ base, head, added }: Comparison): boolean {
  if (base.statements.length === 0) return false
  const { inheritance, fixture, allowsRedefinition } = head.language
  const addedSet = new Set(added)
  const inheritingScopes = new Set(
    head.statements.flatMap((statement) => {
      const { category, suite, text } = statement
      if (category.kind === 'test' || !inheritance?.test(text)) return []
      return category.kind === 'suite' ? [statement] : category.kind === 'helper' ? [] : [suite]
    }),
  )
  const isInherited = (scope: TestFileStatement | null): boolean =>
    inheritingScopes.has(scope) || (!!scope?.suite && isInherited(scope.suite))
  const importedNames = new Set(
    base.statements.flatMap(({ category }) =>
      category.kind === 'import' ? category.bindings.map(({ name }) => name) : [],
    ),
  )
  /** An imported fixture is named only in parameters, if at all. */
  const mayBeFixture = (name: string): boolean =>
    !importedNames.has(name) &&
    !head.statements.some(({ category, node, text }) => {
      if (category.kind === 'import' || !text.includes(name)) return false
      const parameters = head.language.assertions.listContextNames?.(node) ?? []
      const code = category.kind === 'suite' ? text : getMaskedCode(node)
      return !parameters.includes(name) && listIdentifiers(code).includes(name)
    })

  return added.some(({ category, suite, text }) => {
    if (suite && addedSet.has(suite)) return false
    if (category.kind === 'import') return !!fixture && category.bindings.some(({ name }) => mayBeFixture(name))
    if (category.kind === 'helper' && fixture?.test(text)) return true
    const replacesImport = !suite && !!allowsRedefinition && 'name' in category && importedNames.has(category.name)
    return replacesImport || isInherited(suite)
  })
}
