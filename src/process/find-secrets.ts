import { HASH, isRandomToken, WORD_LIKE_VALUE } from './random-token.js'
import type { Variables } from './variables.js'

const SECRET_NAME =
  /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|WEBHOOK|MNEMONIC|(API|APP|PRIVATE|ACCESS|ACCOUNT|MASTER)KEY|(DB|PG|SSH|SMTP)PASS$|(^|[_-])(KEY|PASS|PAT|AUTH|DSN|JWT|COOKIE|SALT)($|[_-])|_PWD?$/i
const NON_SECRET_NAME =
  /[_-](FILE|PATH|DIR|SOCK|HOST|PORT|DOMAIN|NAME|USER|USERNAME|ENABLED|TYPE|MODE|METHOD|PROVIDER|ALGORITHM|ISSUER|AUDIENCE|REGION|TTL|TIMEOUT|LENGTH|EXPIR(Y|ES|ES_IN|ATION))$|(AUTH|TOKEN)_URL$|MAX_(\w+_)?TOKENS$|^GIT_CONFIG_KEY_/i
const SECRET_KEY = /API|PRIVATE|ACCESS|CRYPT|SIGN|MASTER|SSH|GPG|LICEN/i
/** Settings and well-known defaults, which protect nothing and are common words in test output. */
const ORDINARY_VALUE =
  /^(localhost(:\d+)?|127\.0\.0\.1(:\d+)?|0\.0\.0\.0|(en|dis)abled|required|optional|undefined|default|development|production|staging|testing|example|password|secret|change-?me|postgres(ql)?|\$\{?[A-Z_]+\}?)$/i

export const GITHUB_TOKEN = /\b(gh[pousr]|github_pat)_\w{20,}/g

/** Credentials inside a longer value. The first group that matched is the credential. */
const EMBEDDED_CREDENTIALS = [
  // A URL's password, which may contain an unescaped `@` or `/`. Digits before a `/` are a port.
  /:\/\/[^\s/:@]*:(?!\d+\/)([^\s@]+(?:@[^\s/@,;?]+)*)@/g,
  /:\/\/([^\s/:@]{16,}):?@/g,
  // The same after a user name that contains `@`. A `/` there starts a path, as in `git@host:owner/name@v1`.
  /:\/\/[^\s/:@]+@[^\s/:@?,;]+:(?!\d+[?,;])([^\s/]+)@/g,
  // `user:password@host` without a scheme, unless it is an address or a package with its version or digest.
  /(?<![^\s=,;"'])(?!(?:mailto|sips?|xmpp|acct|npm|jsr|github):)[\w.%+@\\-]+:(?!\/)([^\s,;"']+)@(?!sha\d+:|[v^~]?\d+(?:\.\d+){0,2}(?![\w.]))/g,
  // Oracle's `user/password@database`. Unlike `owner/name@ref`, it has a port, or more than a lower-case name.
  /(?<![^\s=,;"'])\w+\/(?:([^\s/@]+)@(?=\/\/|\(|[\w.-]+:\d{2,5}\b)|(?![a-z._-]+@)([^\s/@]+)@(?!sha\d+:|v?\d|(?:main|master|latest|[0-9a-f]{40})\b))/g,
  /[?&]code=([^\s&#;]{16,})/g,
  // The DSNs of Go's MySQL driver and of Oracle's JDBC driver.
  /^[^\s:@/]+:(\S+)@(?:tcp|unix)\(|:oracle:\w+:[^\s/@]+\/([^\s@]+)@/g,
  /authorization: *\w+ +(\S+)|^bearer +(\S+)/gi,
  /(?:hooks\.slack\.com\/services\/\w+|discord(?:app)?\.com\/api\/webhooks)\/\w+\/([\w-]+)/g,
  /\b((?:gh[pousr]|github_pat|[sr]k_(?:live|test)|npm(?=_[A-Za-z\d]{36}))_\w{20,}|(?:sk|xox[abprs]|glpat)-[\w-]{20,})/g,
]
const URL_PATH_AND_QUERY = /\b(?:https?|wss?):\/\/[^\s/?]+([^\s"']+)/g
/** A whole path segment or parameter value, or its part after a `:`. */
const URL_COMPONENT = /(?<=[/:=])[\w%+~-]{16,}={0,2}(?=$|[/?&#;,])/g
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi
/** The start of a `name=value` or `"name": value` parameter of a URL, connection string, command line or JSON text. */
const SECRET_PARAMETER =
  /(?<![\w.-])[\w.-]{0,40}?(?:passw(?:or)?d|passphrase|pwd|secret|token|key|signature|(?<![a-z])(?:sig|pass|auth))(?: *= *|" *: *(?="))/gi
const QUOTED_VALUE = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|\{([^}]*)\})/

/** Shorter values are ordinary words such as `true`, and redacting them would make logs unreadable. */
const MIN_LENGTH = 6
/** Shorter lines of a multi-line secret, such as JSON punctuation, are not redacted on their own. */
const MIN_LINE_LENGTH = 16

const getFirstGroup = (match: RegExpMatchArray | null): string | undefined => match?.slice(1).find(Boolean)

/** Returns the values of the secret parameters in `text`. An unquoted value ends at the separator that `text` uses. */
function listSecretParameters(text: string): string[] {
  return [...text.matchAll(SECRET_PARAMETER)].map(({ 0: name, index }) => {
    const rest = text.slice(index + name.length)
    const separator = /[?&]/.test(text[index - 1] ?? '') ? /[&;\s]/ : text.includes(';') ? ';' : /\s|,(?=\w+=)/
    return getFirstGroup(QUOTED_VALUE.exec(rest)) ?? rest.split(separator, 1)[0]?.trim() ?? ''
  })
}

function decodePercentEscapes(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** Returns the random tokens in the paths and queries of the URLs in `text`. Hashes and UUIDs are identifiers. */
function listUrlKeys(text: string): string[] {
  return [...text.matchAll(URL_PATH_AND_QUERY)]
    .flatMap(([, pathAndQuery = '']) => pathAndQuery.match(URL_COMPONENT) ?? [])
    .filter((component) => isRandomToken(decodePercentEscapes(component).replace(HASH, '').replace(UUID, '')))
}

function listEmbeddedCredentials(value: string): string[] {
  const matches = EMBEDDED_CREDENTIALS.flatMap((pattern) => [...value.matchAll(pattern)])
  return [
    ...matches.map((match) => getFirstGroup(match) ?? ''),
    ...listSecretParameters(value),
    ...listUrlKeys(value),
  ].flatMap((text) => [text, decodePercentEscapes(text), text.replaceAll('\\n', '\n')])
}

/** Returns the base64 and base64url forms of `secret` at each of its 3 alignments in a longer text (`user:TOKEN`). */
function listBase64Fragments(secret: string): string[] {
  const bytes = Buffer.from(secret)
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64')
    // Drop the characters at either end, which also depend on the adjacent bytes.
    const fragment = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3))
    return [fragment, fragment.replaceAll('+', '-').replaceAll('/', '_')]
  })
}

function listEncodings(secret: string): string[] {
  const encodeBase64 = (text: string): string => Buffer.from(text).toString('base64').replace(/=+$/, '')
  const lines = secret.split(/\r?\n/).map((line) => line.trim())
  return [
    secret,
    ...lines.filter((line) => lines.length === 1 || line.length >= MIN_LINE_LENGTH),
    JSON.stringify(secret).slice(1, -1),
    secret.replace(/[$`"\\]/g, '\\$&'),
    encodeURIComponent(secret.toWellFormed()),
    encodeBase64(secret),
    encodeBase64(`${secret}\n`),
    encodeBase64(`x-access-token:${secret}`),
    ...listBase64Fragments(secret),
  ]
}

/** Returns `tokens` and the secret values in `env`, each also in its JSON, URL and base64 encodings, longest first. Omits those under `MIN_LENGTH`. */
export function findSecrets(env: Variables | Variables[], tokens: readonly string[]): string[] {
  const values = [env]
    .flat()
    .flatMap((variables) => Object.entries(variables))
    .flatMap(([name, value]) => [
      ...(SECRET_NAME.test(name) && !NON_SECRET_NAME.test(name) ? [value] : []),
      ...listEmbeddedCredentials(value),
    ])
    .filter((value) => !ORDINARY_VALUE.test(value))
  const secrets = new Set([...tokens, ...values].filter((value) => value.trim().length >= MIN_LENGTH))
  return [...new Set([...secrets].flatMap(listEncodings))].toSorted((a, b) => b.length - a.length)
}

/** Removes `*KEY*` variables that are identifiers (`CACHE_KEY=node-20`): a word-like value and no other secret hint. */
export function removeIdentifierKeys(env: Variables): Variables {
  const isIdentifier = ([name, value]: [string, string]): boolean =>
    !SECRET_NAME.test(name.replace(/(^|[_-])KEY/i, '')) && !SECRET_KEY.test(name) && WORD_LIKE_VALUE.test(value)
  return Object.fromEntries(Object.entries(env).filter((entry) => !(/KEY/i.test(entry[0]) && isIdentifier(entry))))
}
