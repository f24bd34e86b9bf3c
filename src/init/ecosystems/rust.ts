import { quoteText } from '../../util/format.js'
import { getValue } from '../project-directory.js'
import { toArgumentPatterns, type Ecosystem } from '../project.js'
import { findPinnedVersion } from '../versions.js'

/** The runner has rustup, which reads rust-toolchain.toml by itself. */
export const rust: Ecosystem = {
  manifest: /^Cargo\.toml$/,
  detect(directory) {
    // A Python extension is built and tested through Python.
    if (getValue(directory.readData('pyproject.toml'), 'tool', 'maturin')) return null
    const isWorkspace = getValue(directory.readData('Cargo.toml'), 'workspace') !== undefined
    const pinned = findPinnedVersion(directory, [], ['rust'])
    return {
      kind: isWorkspace ? 'a Rust workspace' : 'Rust',
      install: directory.hasFile('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
      command: isWorkspace ? 'cargo test --workspace' : 'cargo test',
      hasSelectiveProbes: true,
      allowed: toArgumentPatterns('cargo test'),
      cachePaths: ['~/.cargo/registry/index', '~/.cargo/registry/cache', '~/.cargo/git/db'],
      hasMembers: isWorkspace,
      warnings:
        pinned && !directory.hasFile('rust-toolchain.toml', 'rust-toolchain')
          ? [
              `It asks for Rust ${quoteText(pinned)}, but the runner's is used. Name the version in rust-toolchain.toml.`,
            ]
          : [],
    }
  },
}
