#!/usr/bin/env node
import { enableCompileCache } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// The cache is executable code, so it is stored beside the bundle. Sandboxed agents can write to the default, TMPDIR.
enableCompileCache(join(dirname(dirname(fileURLToPath(import.meta.url))), '.cache'))
// Only modules that load after that call are cached.
void import('./run-cli.js').then(({ startCli }) => startCli())
