import { homedir } from 'node:os'
import { join } from 'node:path'

/** Returns the platform's directory for a user's application settings, under the variables `env`. */
export function getConfigDirectory(env: NodeJS.ProcessEnv): string {
  const home = env['HOME'] ?? homedir()
  return process.platform === 'darwin'
    ? join(home, 'Library/Application Support')
    : (env['APPDATA'] ?? env['XDG_CONFIG_HOME'] ?? join(home, '.config'))
}
