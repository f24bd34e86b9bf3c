import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pythonSchema } from '../../../src/languages/schemas/python.js'
import { applyMutant } from '../../../src/mutation/mutant.js'
import { planProbes } from '../../../src/mutation/plan.js'
import { renderSchema } from '../../../src/mutation/render-schema.js'
import { ProbeLog } from '../../../src/replay/probes/probe-log.js'
import { makeTempDir } from '../../support/repo.js'

/** For each `[active id, path]`, runs the module, and prints its docstring, its names and its `result`. */
const DRIVER = `import builtins, json, sys
outputs = []
for active_id, path in json.loads(sys.argv[2]):
    with open(sys.argv[1], 'w') as file: file.write(str(active_id))
    vars(builtins).pop('__probe__', None)
    names = {'__name__': '__main__'}
    with open(path, 'rb') as file: code = compile(file.read(), path, 'exec')
    try:
        exec(code, names)
        outputs.append(repr([names.get('__doc__'), sorted(name for name in names if name[:2] != '__'), names['result']]))
    except Exception as error:
        outputs.append(type(error).__name__)
print(json.dumps(outputs))
`
const BODY = 'def f(n):\n    """Doc."""\n    if n > 1:\n        n += 2\n    return n\nresult = f(1), f(2), f.__doc__\n'

test.each([
  ['a docstring', `# Comment\nr"""Ends with \\""""  # Comment\n${BODY}`],
  [
    'future imports',
    `'Doc' 'string'\nfrom __future__ import (annotations, # )\n  division)\n\nfrom __future__ import print_function\n${BODY}`,
  ],
  ['a shebang and an encoding', `#!/usr/bin/env python\n# coding: latin-1\n${BODY}result += 'é',\n`],
  ['a BOM', `\uFEFFLIMIT = 5\n${BODY}result += LIMIT,\n`],
  ['CRLF and tabs', `"""Doc."""\n${BODY}`.replaceAll('\n', '\r\n').replaceAll('    ', '\t')],
  [
    'several statements on a line',
    'result = []\nresult.append(1); result.append(2 + 3)\nif result: result.append(4); result.pop(0)\nelse: result.clear()',
  ],
  [
    'class bodies',
    `import dataclasses, enum
class Size(enum.Enum):
    SMALL = 1
    LARGE = SMALL + 2
@dataclasses.dataclass
class Box:
    is_open: bool = True
    def __double(self, n): return n * 2
    def get_size(self):
        return self.__double(3)
result = list(Size), Box(), Box().get_size(), dir(Box)
`,
  ],
  [
    'expressions',
    `def generate(items):
    if (count := len(items)) > 1:
        yield count + (yield)
    match items:
        case [first, *_] if first > 0:
            yield f'{first - 1:>{count + 1}}'
def unpack(items):
    return 1, *items
def spread(items):
    return [*items + items], max(*items * 2)
def forward(items):
    return max(0, *items or [1]), max(0, *items if items else [1], 2)
result = unpack([1]), spread([2]), forward([]), next(generate([1, 2])), list(generate([3])), (lambda n: n - 1 if n else 0)(2)
`,
  ],
])('with %s, the schema behaves as the source, and as each mutant', async (_, text) => {
  const [plan] = await planProbes([{ path: 'a.py', raw: 'a.py', before: null, after: text }])
  const mutants = plan.functions
    .flatMap(({ mutantsByLine }) => mutantsByLine.flat())
    .filter((mutant) => pythonSchema.canWrap(mutant))
  const directory = makeTempDir()
  const { paths } = new ProbeLog(directory)
  const points = [...new Set(plan.lines.map(({ marker }) => marker)), ...mutants]
  const schema = renderSchema(text, points, pythonSchema, { ...paths, path: 'a.py', loadId: plan.loadId }).content
  function runModules(modules) {
    const runs = modules.map(([activeId, content], index) => {
      writeFileSync(join(directory, `${index}.py`), content)
      return [activeId, `${index}.py`]
    })
    const args = ['-c', DRIVER, paths.activePath, JSON.stringify(runs)]
    const { stdout, stderr } = spawnSync('python3', args, { cwd: directory, encoding: 'utf8' })
    expect(stderr).toBe('')
    return JSON.parse(stdout)
  }
  const expected = runModules([text, ...mutants.map(applyMutant)].map((content) => [0, content]))
  expect(expected[0]).toMatch(/^\[/)
  expect(new Set(expected).size).toBeGreaterThan(2)
  expect(runModules([0, ...mutants.map(({ id }) => id)].map((id) => [id, schema]))).toEqual(expected)
})
