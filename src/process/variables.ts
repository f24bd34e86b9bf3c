export type Variables = Record<string, string>

const TOKEN_NAME = /^(GITHUB|GH)_(\w+_)?(TOKEN|PAT)$/i
const RUNNER_NAME = /^(INPUT_|ACTIONS_|STATE_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|EVENT_PATH|ARTIFACTS\w*)$)/

/** Set by a parent git hook, `node --test` or `npx`. They would point child processes at the parent's state. */
const CALLER_NAME =
  /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|NAMESPACE)|NODE_TEST_CONTEXT|OLDPWD|npm_config_(package|call))$/

const GIT_CONFIG_NAME = /^GIT_CONFIG_(COUNT|PARAMETERS|(KEY|VALUE)_\d+)$/
const MIN_TOKEN_LENGTH = 8

export function getDefinedVariables(env: NodeJS.ProcessEnv): Variables {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined))
}

/** Removes variables set by a parent git hook, `node --test` or `npx`. Keeps tokens, which credential helpers need. */
export function removeCallerVariables(env: Variables): Variables {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !CALLER_NAME.test(name)))
}

/** Returns `env` without GitHub tokens, under any name, and without variables that can write to the workflow run. */
export function sanitizeEnvironment(env: Variables, tokens: readonly string[]): Variables {
  const entries = Object.entries(removeCallerVariables(env))
  const tokenEntries = entries.filter(([name]) => TOKEN_NAME.test(name) || /^(ACTIONS_\w+|INPUT)_TOKEN$/.test(name))
  const tokenValues = [...tokens, ...tokenEntries.map(([, value]) => value)].filter(
    ({ length }) => length >= MIN_TOKEN_LENGTH,
  )
  const containsToken = (value: string): boolean => tokenValues.some((token) => value.includes(token))
  // GIT_CONFIG_* variables are valid only as a complete set, so all are removed if one contains a credential.
  const shouldDropGitConfig = entries.some(
    ([name, value]) => GIT_CONFIG_NAME.test(name) && (/authorization:/i.test(value) || containsToken(value)),
  )
  const shouldRemove = ([name, value]: [string, string]): boolean =>
    TOKEN_NAME.test(name) ||
    RUNNER_NAME.test(name) ||
    containsToken(value) ||
    (shouldDropGitConfig && GIT_CONFIG_NAME.test(name))
  return Object.fromEntries(entries.filter((entry) => !shouldRemove(entry)))
}
