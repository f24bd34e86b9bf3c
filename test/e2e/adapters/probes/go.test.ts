import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listMutants, listUncovered, probeChange } from '../../../support/probes.js'
import { makeRepo, makeTempDir } from '../../../support/repo.js'

const createTestFile = (name, tests, imports = []) =>
  `package ${name}\n\nimport (${['testing', ...imports].map((path) => `"${path}"`).join('; ')})\n\n${Object.entries(
    tests,
  )
    .map(([title, condition]) => `func ${title}(t *testing.T) {\n\tif !(${String(condition)}) { t.Fail() }\n}\n`)
    .join('')}`

const probeModule = (files, command = 'go test ./...', version = '1.24') =>
  probeChange(makeRepo({ 'go.mod': `module example.test/m\n\ngo ${version}\n` }), files, command)

test('builds each package once, and reports the unreached lines and the survivors with their tests', async () => {
  const directory = makeTempDir()
  const { receipt } = await probeModule(
    {
      'link.sh': `case $1$2 in */link-V*) ;; */link*) echo >>${join(directory, 'links')} ;; esac\nexec "$@"\n`,
      'shop/fee.go': `package shop

func Fee(sum int) int {
	if sum >= 100 {
		return 0
	}
	if sum < 0 {
		reason := "negative"
		panic(reason)
	}
	return sum / 10
}
`,
      'shop/name.go': 'package shop\r\n\r\nfunc Name() string {\r\n\treturn "shop"\r\n}\r\n',
      'shop/fee_test.go': createTestFile('shop', { TestFree: 'Fee(500) == 0', TestOther: 'true' }),
      'shop/example_test.go':
        'package shop\n\nimport "fmt"\n\nfunc ExampleName() {\n\tfmt.Println(Name())\n\t// Output: shop\n}\n',
      'app/app_test.go': createTestFile('app', { TestTenth: 'shop.Fee(50) == 5' }, ['example.test/m/shop']),
    },
    'go test -v -toolexec="sh $PWD/link.sh" ./...',
  )
  expect(listUncovered(receipt)).toEqual(['8-9'])
  expect(listMutants(receipt, 'unnoticed')).toEqual(['4 changed `>=` to `>`', '7 changed `<` to `<=`'])
  expect(listMutants(receipt, 'noticed')).toEqual(
    expect.arrayContaining(['11 changed `/` to `*`', '4 returned "probe" instead']),
  )
  expect(receipt.probes.results[0].tests.names.toSorted()).toEqual([
    'app/app_test.go > TestTenth',
    'shop/fee_test.go > TestFree',
  ])
  // Two packages, for the claim and for the mutants.
  expect(readFileSync(join(directory, 'links'), 'utf8')).toHaveLength(4)
})

test('wraps every kind of statement and value under an old go directive, and drops a mutant that does not compile', async () => {
  const { receipt } = await probeModule(
    {
      'm.go': `// Package m has a comment.
package m // import "example.test/m"

import "errors"

type Flag bool

const size = 2 + 2

var isWide = size > 4

func IsSet(flag Flag, count int) Flag {
	return flag && count > 1
}

func Join(a, b string) string {
	return a + b
}

func Find(rows [size - 1][]int) (index int, err error) {
outer:
	for _, row := range rows {
		for range row {
			index++
			continue outer
		}
	}
	switch {
	case index == 0:
		goto missing
	default:
		return index, nil
	}
missing:
	return 0, errors.New("missing")
}

func FindNone() (int, error) {
	return Find([3][]int{})
}

func Scale(value float64) float64 {
	value *= 2
	factor := float32(1)
	factor = size - 2
	return value*float64(factor) - 1e-1
}

func Fail() (count int) {
	defer func() { recover() }()
	panic("failed")
}
`,
      'm_test.go': createTestFile('m', {
        TestIsSet: 'IsSet(true, 2) && !IsSet(false, 2) && !IsSet(true, 1) && !Flag(isWide)',
        TestJoin: 'Join("a", "b") == "ab"',
        TestFind:
          'func() bool { index, _ := Find([3][]int{{1, 2}}); _, err := FindNone(); return index == 1 && err != nil }()',
        TestScale: 'Scale(1) == 3.9 && Fail() == 0',
      }),
    },
    'go test -v',
    '1.12',
  )
  expect(receipt.line_coverage).toMatchObject({ uncovered: { count: 0 }, unknown: { count: 0 } })
  expect(listMutants(receipt, 'unnoticed')).toEqual(['10 forced the condition to false'])
  const killed = listMutants(receipt, 'noticed')
  expect(killed).toEqual(
    expect.arrayContaining([
      '13 dropped the operand `flag`',
      '24 dropped the statement',
      '35 returned nil instead',
      '46 changed `*` to `/`',
      '46 changed `-` to `+`',
    ]),
  )
  expect(killed.filter((mutant) => /^(17|45) /.test(mutant))).toEqual([])
})

test('kills an endless loop and a fatal error, and lets a test check the state of an earlier one', async () => {
  const { receipt } = await probeModule(
    {
      'm.go': `package m

var Total int
var table map[int]int

func Count(limit int) (count int) {
	for count != limit {
		count++
	}
	return
}

func Add(amount int) {
	Total += amount
}

func Store(key int) {
	if table == nil {
		table = map[int]int{}
	}
	go func() { table[key]++; done <- true }()
	<-done
}

var done = make(chan bool)
`,
      'm_test.go': createTestFile('m', {
        TestCount: 'Count(2) == 2',
        TestAdd: 'func() bool { Add(2); Store(1); Store(1); return table[1] == 2 }()',
        TestTotal: 'Total == 2',
        TestDeselected: 'false',
      }),
    },
    "go test -v -run 'Count|Add|Total'",
  )
  expect(listMutants(receipt, 'unnoticed')).toEqual([])
  expect(listMutants(receipt, 'noticed')).toEqual(
    expect.arrayContaining(['8 dropped the statement', '14 dropped the statement', '18 forced the condition to false']),
  )
})
