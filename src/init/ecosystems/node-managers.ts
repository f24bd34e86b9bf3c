import { getString, getValue, type ProjectDirectory } from '../project-directory.js'
import { formatInstallIfMissing, toArgumentPatterns } from '../project.js'
import { parseVersionNumber, findPinnedVersion } from '../versions.js'

export interface PackageManager {
  name: string
  tools?: string
  install: string
  cachePath: string
  /** Runs a script of package.json. */
  formatRunCommand: (script: string) => string
  /** Patterns for the equivalent commands that run the `test` and `test:*` scripts. */
  testPatterns: string[]
  /** Prefixes that run an installed package's executable, such as `npx`. */
  launchers: string[]
  /** Tests every package of a workspace. */
  testAll: string
  /** Returns the prefixes that run a script in the workspace package `name`. */
  listWorkspacePrefixes: (name: string) => string[]
}

const createRunFormatter =
  (name: string) =>
  (script: string): string =>
    script === 'test' ? `${name} test` : `${name} run ${script}`

const createNpm = (directory: ProjectDirectory): PackageManager => ({
  name: 'npm',
  install: directory.hasFile('package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install --no-package-lock',
  cachePath: '~/.npm/_cacache',
  formatRunCommand: createRunFormatter('npm'),
  testPatterns: [...toArgumentPatterns('npm test', 'npm run test'), 'npm run test:*'],
  launchers: ['npx'],
  testAll: 'npm test --workspaces --if-present',
  listWorkspacePrefixes: (name) => [`npm -w ${name}`, `npm -w ${name} run`],
})

/** A frozen install refuses a lockfile of another format. */
const PNPM_BY_LOCKFILE: Record<string, string> = { 5: '7', 6: '8', 9: '10' }

function createPnpm(directory: ProjectDirectory, version = findPinnedVersion(directory, [], ['pnpm'])): PackageManager {
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec(directory.readText('pnpm-lock.yaml'))?.[1] ?? ''
  return {
    name: 'pnpm',
    // Not through Corepack, which newer Node lacks, and which may write to package.json.
    tools: formatInstallIfMissing(
      'pnpm',
      `npm install --global pnpm@${parseVersionNumber(version) ?? PNPM_BY_LOCKFILE[format] ?? 'latest'}`,
    ),
    install: `pnpm install ${directory.hasFile('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-frozen-lockfile'}`,
    cachePath: '~/.local/share/pnpm/store',
    formatRunCommand: createRunFormatter('pnpm'),
    testPatterns: [...toArgumentPatterns('pnpm test', 'pnpm run test'), 'pnpm test:*', 'pnpm run test:*'],
    launchers: ['pnpm', 'pnpm exec', 'npx'],
    testAll: 'pnpm -r test',
    listWorkspacePrefixes: (name) => [
      `pnpm --filter ${name}`,
      `pnpm --filter ${name} run`,
      `pnpm --filter=${name}`,
      `pnpm -F ${name}`,
    ],
  }
}

/** The runner has Yarn 1, which delegates to a committed release. Other versions come from Corepack. */
function createYarn(directory: ProjectDirectory, version?: string): PackageManager {
  const needsCorepack = version !== undefined && !/^\D*1\./.test(version)
  const isModern = needsCorepack || directory.hasFile('.yarnrc.yml')
  const frozen = isModern ? '--immutable' : '--frozen-lockfile'
  return {
    name: 'Yarn',
    tools: needsCorepack ? 'corepack enable yarn || npm install --global --force corepack' : undefined,
    install: `yarn install ${directory.hasFile('yarn.lock') ? frozen : isModern ? '--no-immutable' : '--no-lockfile'}`,
    cachePath: isModern ? '~/.yarn/berry/cache' : '~/.cache/yarn',
    formatRunCommand: createRunFormatter('yarn'),
    testPatterns: [...toArgumentPatterns('yarn test', 'yarn run test'), 'yarn test:*', 'yarn run test:*'],
    launchers: isModern ? ['yarn'] : ['yarn', 'npx'],
    testAll: isModern ? 'yarn workspaces foreach --all run test' : 'yarn workspaces run test',
    listWorkspacePrefixes: (name) => [`yarn workspace ${name}`, `yarn workspace ${name} run`],
  }
}

const createBun = (
  directory: ProjectDirectory,
  version = findPinnedVersion(directory, ['.bun-version'], ['bun']),
): PackageManager => ({
  name: 'bun',
  tools: formatInstallIfMissing('bun', `npm install --global bun@${parseVersionNumber(version) ?? 'latest'}`),
  install: directory.hasFile('bun.lock', 'bun.lockb') ? 'bun install --frozen-lockfile' : 'bun install',
  cachePath: '~/.bun/install/cache',
  // `bun test` is bun's own runner, whatever the script says.
  formatRunCommand: (script) => `bun run ${script}`,
  testPatterns: [...toArgumentPatterns('bun run test', 'bun test'), 'bun run test:*'],
  launchers: ['bunx'],
  testAll: 'bun run --workspaces --if-present test',
  listWorkspacePrefixes: (name) => [`bun run --filter ${name}`],
})

const MANAGERS = [
  { name: 'pnpm', files: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], create: createPnpm },
  { name: 'npm', files: ['package-lock.json', 'npm-shrinkwrap.json'], create: createNpm },
  { name: 'yarn', files: ['yarn.lock', '.yarnrc.yml'], create: createYarn },
  { name: 'bun', files: ['bun.lock', 'bun.lockb', 'bunfig.toml'], create: createBun },
]

/** Lists the package managers that `manifest` declares, in order of precedence. */
function listDeclarations(manifest: unknown): { name?: string; version?: string }[] {
  const [name, version] = getString(manifest, 'packageManager')?.split('@') ?? []
  const devEngines = [getValue(manifest, 'devEngines', 'packageManager')].flat()
  return [
    { name, version },
    ...devEngines.map((engine) => ({ name: getString(engine, 'name'), version: getString(engine, 'version') })),
  ]
}

/** Detects the package manager from `manifest` (package.json), else from its lockfile or settings. Defaults to npm. */
export function detectPackageManager(directory: ProjectDirectory, manifest: unknown): PackageManager {
  const declarations = listDeclarations(manifest)
  const declared = declarations.flatMap(({ name }) => MANAGERS.filter((manager) => manager.name === name))
  const configured = MANAGERS.filter(({ files }) => directory.hasFile(...files))
  // `devEngines` may list alternatives, among which the lockfile decides.
  const preferred = declarations[0]?.name ? undefined : declared.find((manager) => configured.includes(manager))
  const found = preferred ?? declared[0] ?? configured[0]
  const version = declarations.find((declaration) => declaration.name === found?.name && declaration.version)?.version
  return (found?.create ?? createNpm)(directory, version)
}
