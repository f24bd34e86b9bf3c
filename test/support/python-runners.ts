import { join } from 'node:path'
import { RUNNERS_DIRECTORY } from './adapters.js'
import { makeTempDir } from './repo.js'

/** Returns the environment of `latest` (the default Python) or `previous` (Python 3.9), from .ci/runners/python.sh. */
export const createPythonEnv = (version) => ({
  PATH: `${join(RUNNERS_DIRECTORY, 'python', version, 'bin')}:${process.env.PATH}`,
  HOME: makeTempDir(),
})

/** A Python expression that is true if no variable and no entry of `sys.path` names the instrumentation directory. */
export const IS_ENV_CLEAN = "not any('recorder-' in value for value in [*os.environ.values(), *sys.path])"
