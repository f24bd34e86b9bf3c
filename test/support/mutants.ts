import { planProbes } from '../../src/mutation/plan.js'

/** Plans the probes of one changed file. Returns undefined if it has none. */
export const planChange = async (path, before, after) => (await planProbes([{ path, raw: path, before, after }]))[0]

export const listPlannedMutants = (plan) => plan?.functions.flatMap(({ mutantsByLine }) => mutantsByLine.flat()) ?? []

/** In each language, `f` has a condition, a statement and a returned value. Some programs print `f(2)`. */
export const PROGRAMS = {
  'a.js': 'function f(n) {\n  if (n > 1) {\n    n += 2\n  }\n  return n\n}\nconsole.log(f(2))',
  'a.ts': 'const f = (n: number): number => {\n  if (n > 1) {\n    n += 2\n  }\n  return n\n}',
  'a.py': 'def f(n):\n    """Adds."""\n    if n > 1:\n        n += 2\n    return n\nprint(f(2))',
  'a.rb': 'def f(n)\n  if n > 1\n    n += 2\n  end\n  n\nend\np f(2)',
  'a.php': '<?php function f($n) {\n  if ($n > 1) {\n    $n += 2;\n  }\n  return $n;\n}\necho f(2);',
  'a.go': 'package a\nfunc f(n int) int {\n\tif n > 1 {\n\t\tn += 2\n\t}\n\treturn n\n}',
  'a.rs': 'fn f(mut n: u8) -> u8 {\n  if n > 1 {\n    n += 2;\n  }\n  n\n}',
  'A.java': 'class A {\nint f(int n) {\n  if (n > 1) {\n    n += 2;\n  }\n  return n;\n}\n}',
}
