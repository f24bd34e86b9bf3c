import type { SplitFile } from '../../languages/syntax/split-file.js'

const TEST_TARGET = /^(test|check)|tests?$/
/** Build rules may contain the fix, so they are never reverted. */
const BUILD_TARGET = /^(build|compile|bundle|gen|install|deps|setup)|[./%$]/
const COMPILES = /\$[({](CC|CXX|LD|AR)[)}]|\s(cc|gcc|g\+\+|clang|javac|tsc|go build|cargo build)\s/
/** Settings that affect every recipe. */
const GLOBAL = /^(\.IGNORE|\.ONESHELL|\.SHELLFLAGS|\.DEFAULT_GOAL|SHELL|MAKEFLAGS|export\b|set )/

interface Block {
  text: string
  start: number
  /** The targets of a rule, or the name of a variable. */
  names: string[]
  isRule: boolean
}

function parseBlocks(text: string): Block[] {
  return [...text.matchAll(/^[^\s#](?:\\\r?\n|.)*(?:\r?\n(?:(?:#.*)?\r?\n)*[ \t](?:\\\r?\n|.)*)*/gm)].map(
    ({ 0: block, index }) => {
      const variable = /^(?:export |override )?([\w.-]+)\s*[:?+!]*=/.exec(block)?.[1]
      const targets = variable ? undefined : /^@?([^:\n]+):/.exec(block)?.[1]
      return {
        text: block,
        start: index,
        names: variable ? [variable] : (targets?.trim().split(/\s+/) ?? []),
        isRule: !variable,
      }
    },
  )
}

/** Selects the rules of a Makefile or justfile that `words` run, and the rules and variables that those use. */
export function splitTasks(text: string, words: readonly string[]): SplitFile {
  const blocks = parseBlocks(text)
  const rules = blocks.filter(({ isRule, names }) => isRule && names.some((name) => !name.startsWith('.')))
  const named = rules.filter(({ names }) => names.some((name) => words.includes(name)))
  const isBuildRule = ({ names, text: rule }: Block): boolean =>
    names.some((name) => BUILD_TARGET.test(name)) || COMPILES.test(rule)
  const selected = new Set([
    ...(named.length > 0 ? named : rules.slice(0, 1)).filter((rule) => !isBuildRule(rule)),
    ...rules.filter(({ names }) => names.some((name) => TEST_TARGET.test(name))),
    ...blocks.filter((block) => GLOBAL.test(block.text)),
  ])
  for (const dependent of selected) {
    const used = new Set(dependent.text.match(/[\w.-]+/g))
    // The variables of a rule that also compiles may list the sources.
    const shouldInclude = (block: Block): boolean =>
      block.isRule ? !isBuildRule(block) : !COMPILES.test(dependent.text) || /test/i.test(block.names[0] ?? '')
    for (const block of blocks)
      if (block.names.some((name) => used.has(name)) && shouldInclude(block)) selected.add(block)
  }
  const regions = blocks
    .filter((block) => selected.has(block))
    .map(({ text: block, start, names, isRule }) => ({
      key: names.join(' '),
      start,
      end: start + block.length,
      container: isRule ? '' : 'variables',
    }))
  return { text, regions, insertionPoints: new Map([['variables', 0]]) }
}
