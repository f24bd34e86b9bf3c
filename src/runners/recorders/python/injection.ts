import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Injection, RunnerAdapter } from '../../adapter.js'
import { DOCTESTS_PATH, EVENTS } from './events.js'
import { PROBES } from './probes.js'
import { PYTEST_PLUGIN } from './pytest-plugin.js'
import { PYTEST_PROBES } from './pytest-probes.js'
import { IMPORT_WATCHER, SITECUSTOMIZE } from './startup.js'
import { UNITTEST_RECORDER } from './unittest-recorder.js'
import { UNITTEST_SESSION } from './unittest-session.js'

/** Programs that start a runner, and that a command often gives its own PYTHONPATH. */
const SHIMMED_PROGRAMS = ['pytest', 'python', 'python3', 'coverage', 'django-admin', 'uv', 'poetry', 'pdm', 'tox']

/**
 * Puts the recorder back into an overwritten PYTHONPATH, and starts the real program. It first takes the
 * instrumentation directory off PATH, since a version manager such as pyenv may search PATH for the same name again.
 */
const createShim = (directory: string): string => `#!/bin/sh
replay_directory='${directory.replaceAll("'", String.raw`'\''`)}'
case ":\${PYTHONPATH-}:" in
  *":$replay_directory/python:"* | *":$replay_directory/./python:"*) ;;
  *) export PYTHONPATH="$replay_directory/./python\${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
replay_remaining="$PATH:" replay_kept=
while [ -n "$replay_remaining" ]; do
  replay_entry=\${replay_remaining%%:*} replay_remaining=\${replay_remaining#*:}
  case "$replay_entry" in "$replay_directory"/*) ;; *) replay_kept="$replay_kept$replay_entry:" ;; esac
done
PATH=\${replay_kept%:}
# bash has set this variable to the path of this script.
unset _
exec "\${0##*/}" "$@"
`

const pythonInjection: Injection = {
  appliesTo: /\.py$/,
  create(directory, env) {
    const searchPath = env['PATH']?.split(delimiter) ?? []
    const programs = SHIMMED_PROGRAMS.filter((name) => searchPath.some((entry) => existsSync(join(entry, name))))
    const shim = createShim(directory)
    return {
      additions: [
        { name: 'PYTHONPATH', text: join(directory, 'python'), separator: delimiter },
        ...(programs.length > 0 ? [{ name: 'PATH', text: join(directory, 'python/bin'), separator: delimiter }] : []),
      ],
      files: {
        'python/sitecustomize.py': `IS_PYTHONPATH_UNSET = ${env['PYTHONPATH'] ? 'False' : 'True'}\n${SITECUSTOMIZE}`,
        'python/_replay_receipt/__init__.py': IMPORT_WATCHER,
        'python/_replay_receipt/events.py': EVENTS,
        'python/_replay_receipt/pytest_plugin.py': PYTEST_PLUGIN,
        'python/_replay_receipt/pytest_probes.py': PYTEST_PROBES,
        'python/_replay_receipt/probes.py': PROBES,
        'python/_replay_receipt/unittest_session.py': UNITTEST_SESSION,
        'python/_replay_receipt/unittest_recorder.py': UNITTEST_RECORDER,
        ...Object.fromEntries(programs.map((name) => [`python/bin/${name}`, shim])),
      },
    }
  },
}

/** The adapter of every runner that runs in Python. */
export const pythonAdapter: RunnerAdapter = {
  injection: pythonInjection,
  scope: 'run',
  mayLoadInstall: true,
  probeServer: 'isolated',
  filelessTestsPath: DOCTESTS_PATH,
}
