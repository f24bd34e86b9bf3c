import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listMutants, listUncovered, probeChange } from '../../../support/probes.js'
import { makeRepo, makeTempDir } from '../../../support/repo.js'

const createManifest = (name, edition, rest = '') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "${edition}"\n${rest}`

const probeCrate = (files, command = 'cargo test') =>
  probeChange(makeRepo({ '.gitignore': 'target\nCargo.lock\n' }), files, command)

test('builds once, and counts the tests of another crate and merged doctests', async () => {
  const directory = makeTempDir()
  const [counter, wrapper] = [join(directory, 'builds'), join(directory, 'count.sh')]
  const script = `#!/bin/sh\ncase "$*" in *tests/checkout.rs*) echo >>${counter} ;; esac\nexec "$@"\n`
  writeFileSync(wrapper, script, { mode: 0o755 })
  const { receipt } = await probeCrate(
    {
      'Cargo.toml': '[workspace]\nmembers = ["app", "shop"]\nresolver = "3"\n',
      'shop/Cargo.toml': createManifest('shop', 2024),
      'shop/src/lib.rs': `pub fn fee(sum: i32) -> i32 {
    if sum >= 100 {
        return 0;
    }
    if sum < 0 {
        let reason = "negative";
        panic!("{reason}");
    }
    sum / 10
}

/// \`\`\`
/// assert_eq!(shop::name(), "shop");
/// \`\`\`
pub fn name() -> &'static str {
    "shop"
}

#[test]
fn is_free() {
    assert_eq!(fee(500), 0);
}
#[test]
fn is_unrelated() {}
`,
      'app/Cargo.toml': createManifest('app', 2024, '[dependencies]\nshop = { path = "../shop" }\n'),
      'app/tests/checkout.rs': `#[test]
fn takes_a_tenth() {
    assert!(std::fs::exists("tests").unwrap() && std::env::var("CARGO_PKG_NAME").unwrap() == "app");
    assert_eq!(shop::fee(50), 5);
}
`,
    },
    `RUSTC_WRAPPER=${wrapper} cargo test`,
  )
  expect(listUncovered(receipt)).toEqual(['6-7'])
  expect(listMutants(receipt, 'unnoticed')).toEqual(['2 changed `>=` to `>`', '5 changed `<` to `<=`'])
  expect(listMutants(receipt, 'noticed')).toEqual(
    expect.arrayContaining(['9 changed `/` to `*`', '16 returned Default::default() instead']),
  )
  expect(receipt.probes.results[0].tests.names.toSorted()).toEqual([
    'app/tests/checkout.rs > takes_a_tenth',
    'shop/src/lib.rs > is_free',
  ])
  // For the claim, and for the mutants.
  expect(readFileSync(counter, 'utf8')).toHaveLength(2)
})

test('keeps a strict crate compiling, and calls no inactive code uncovered', async () => {
  const { receipt } = await probeCrate({
    'Cargo.toml': createManifest('m', 2015),
    'src/lib.rs': `#![no_std]
#![deny(warnings, unused_results)]
#![forbid(unsafe_code)]
extern crate alloc;
use alloc::string::String;
#[cfg(any())]
mod inactive;
pub mod math;

pub const fn double(value: usize) -> usize {
    value * 2
}
pub static TABLE: [u8; 1 + 1] = [0; double(1)];

pub mod text {
    pub fn join(a: ::String, b: &str) -> ::String {
        a + b
    }
    pub fn borrow(text: &::String) -> &str {
        text
    }
}

#[cfg(any())]
pub fn never() -> u8 {
    1
}

/// \`\`\`should_panic
/// m::check(Some(3));
/// \`\`\`
/// \`\`\`
/// m::check(Some(2));
/// \`\`\`
pub fn check(value: Option<u8>) {
    #[cfg(any())]
    missing();
    if let Some(count) = value {
        let is_large = count > 2;
        match is_large {
            true => panic!("large"),
            false => (),
        }
    }
}

#[test]
fn all() {
    assert_eq!(text::borrow(&text::join("a".into(), "b")), "ab");
    assert_eq!(math::count(2), 2);
}
`,
    'src/inactive.rs': 'pub fn one() -> u8 {\n    1\n}\n',
    'src/math.rs': `pub fn count(limit: u8) -> u8 {
    let mut count = 0;
    while count != limit {
        count += 1;
    }
    count
}
`.replaceAll('\n', '\r\n'),
  })
  expect(listUncovered(receipt)).toEqual([])
  expect(receipt.line_coverage.unknown.ranges).toEqual([
    { path: 'src/inactive.rs', start: 2, end: 2 },
    { path: 'src/lib.rs', start: 26, end: 26 },
  ])
  expect(listMutants(receipt, 'unnoticed')).toEqual([])
  const killed = listMutants(receipt, 'noticed')
  expect(killed).toEqual(
    expect.arrayContaining([
      '4 dropped the statement',
      '20 returned Default::default() instead',
      '39 changed `>` to `>=`',
      '39 forced the condition to false',
    ]),
  )
  expect(killed.filter((mutant) => mutant.startsWith('17 '))).toEqual([])
})
