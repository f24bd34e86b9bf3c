import { spawnSync } from 'node:child_process'
import { makeTempDir } from './repo.js'

const venv = makeTempDir()

export const hasPython = spawnSync('python3', ['-m', 'venv', '--without-pip', venv]).status === 0

/** Selects a venv with no packages. Each checkout scans the installed packages, which can take longer than the tests. */
export const EMPTY_VENV_ENV = { PATH: `${venv}/bin:${process.env.PATH}` }
