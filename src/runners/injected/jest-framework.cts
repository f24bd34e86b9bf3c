type Framework = (...args: unknown[]) => unknown

/** Makes jest's framework module at `path` run each test file through `wrapper`. */
export function interceptFramework<Environment>(
  path: string,
  wrapper: (environment: Environment, runFile: () => unknown, file: string) => unknown,
): void {
  const loaded = require(path) as Framework | { default: Framework }
  const framework = typeof loaded === 'function' ? loaded : loaded.default
  const intercepted: Framework = (...args) =>
    wrapper(args[2] as Environment, () => framework(...args), args[4] as string)
  Object.assign(require.cache[require.resolve(path)] ?? {}, { exports: intercepted })
}
