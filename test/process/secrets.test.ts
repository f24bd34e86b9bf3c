import { expect, test } from 'vitest'
import { BoundedLogBuffer } from '../../src/process/bounded-log-buffer.js'
import { findSecrets, removeIdentifierKeys } from '../../src/process/find-secrets.js'
import { redactFacts, redactText } from '../../src/process/secrets.js'
import { StreamRedactor } from '../../src/process/stream-redactor.js'
import { parseEnvFile } from '../../src/workspace/env-files.js'

const TOKEN = 'q7Zk>>>?'.repeat(3) + 'Vw9xJ2pL'.repeat(9)

function recordLog(output, env = { NPM_TOKEN: TOKEN }) {
  const logBuffer = new BoundedLogBuffer(findSecrets(env, []))
  logBuffer.write(Buffer.from(output))
  return logBuffer.finish().log.toString()
}

test.each(['', 'u:', 'me:', 'user:', 'abc:'].flatMap((user) => ['base64', 'base64url'].map((code) => [user, code])))(
  'redacts a token after "%s" in %s, with or without line wrapping',
  (user, code) => {
    const encoded = Buffer.from(`${user}${TOKEN}@host`).toString(code)
    for (const text of [encoded, encoded.replace(/.{76}/g, '$&\n'), encoded.replace(/.{64}/g, '$&\r\n')])
      expect(recordLog(`before\n${text}\nafter\n`)).toMatch(/^before\n[^*]{0,7}\*\*\*[^*]{1,12}\nafter\n$/)
  },
)

test('redacts a multi-line secret as one match', () => {
  expect(recordLog('a first\r\nsecond b', { SIGNING_KEY: 'first\nsecond' })).toBe('a *** b')
})

test.each([
  ['SONAR_PROJECT_KEY', 'payments', true],
  ['SONAR_PROJECT_KEY', 'com.acme:PaymentsService2', true],
  ['CACHE_KEY', 'node-modules-20', true],
  ['SONAR_PROJECT_KEY', 'a8Xk2LmQ9zTr4VbN', false],
  ['DEPLOY_KEY', '9f86d081884c7d659a2feaa0c55ad015', false],
  ['ENCRYPTION_KEY', 'correct-horse-battery', false],
  ['SECRET_KEY', 'correct-horse-battery', false],
  ['DB_PASSWORD', 'correct-horse-battery', false],
])('classifies %s=%s as an identifier: %s', (name, value, isIdentifier) => {
  expect(removeIdentifierKeys({ [name]: value })).toEqual(isIdentifier ? {} : { [name]: value })
})

test.each([
  ['Server=db;User Id=sa;Password=made up&1x;Port=1433', 'Server=db;User Id=sa;Password=***;Port=1433'],
  ['Driver={ODBC};Pwd={made;up1x};Uid=sa', 'Driver={ODBC};Pwd={***};Uid=sa'],
  ['AccountName=storage;AccountKey=madeUp/1x9+==;', 'AccountName=storage;AccountKey=***;'],
  ['jdbc:postgresql://db/app?password=madeup1x&ssl=true', 'jdbc:postgresql://db/app?password=***&ssl=true'],
  ['https://host/blob?sv=2024-01-01&sig=made%2Fup1x', 'https://host/blob?sv=2024-01-01&sig=***'],
  ['host=localhost password=madeup1x port=5432', 'host=localhost password=*** port=5432'],
  ["host=localhost password='made up1x'", "host=localhost password='***'"],
  ['cache:6380,password=madeup1x,ssl=True', 'cache:6380,password=***,ssl=True'],
  ['postgres://app:made@up1x@localhost:5432/app', 'postgres://app:***@localhost:5432/app'],
  ['postgres://app:made/up1x@localhost:5432/app', 'postgres://app:***@localhost:5432/app'],
  ['postgres://me@server:madeup1x@db/app', 'postgres://me@server:***@db/app'],
  ['user:madeup1x@proxy:8080', 'user:***@proxy:8080'],
  ['user:madeup1x@10.0.0.1', 'user:***@10.0.0.1'],
  ['scott/swordfish@db:1521/orcl', 'scott/***@db:1521/orcl'],
  ['scott/madeup1x@db', 'scott/***@db'],
  ['https://rpc.example/v2/madeupA1x9Qz77kkLm20Pq55Rt', 'https://rpc.example/v2/***'],
  ['wss://rpc.example/v3/9f86d081884c7d659a2feaa0c55ad015', 'wss://rpc.example/v3/***'],
  ['https://chat.example/bot123:madeupB2x9Qz77kkLm20Pq55Rt/send', 'https://chat.example/bot123:***/send'],
  ['https://app.example/run?code=madeupC3x9Qz77kkLm20Pq55Rt==&a=1', 'https://app.example/run?code=***&a=1'],
  ['redis://:madeup1x@localhost', 'redis://:***@localhost'],
  ['https://0123456789abcdef0123@errors.example/1', 'https://***@errors.example/1'],
  ['app:madeup1x@tcp(localhost:3306)/app', 'app:***@tcp(localhost:3306)/app'],
  ['{"user": "deployer", "client_secret": "madeup1x"}', '{"user": "deployer", "client_secret": "***"}'],
])('redacts only the credential in %s', (value, expected) => {
  expect(recordLog(value, { SERVICE: value })).toBe(expected)
})

test('redacts the decoded form of a password in a URL', () => {
  expect(recordLog('bad made#up1x', { DATABASE_URL: 'mysql://app:made%23up1x@db' })).toBe('bad ***')
})

test.each([
  ['AUTH_ENABLED', 'true'],
  ['COOKIE_DOMAIN', 'localhost'],
  ['AUTH_SERVER', 'localhost:8080'],
  ['TOKEN_TTL', '3600000'],
  ['MAX_OUTPUT_TOKENS', '128000'],
  ['TOKEN_TYPE', 'Bearer'],
  ['DB_PASSWORD', 'password'],
  ['DATABASE_URL', 'postgres://postgres:postgres@localhost:5432/app'],
  ['REGISTRY', 'http://localhost:4873/packages/@scope/name'],
  ['SOURCE', 'https://git.example/acme/app/commit/2fd4e1c67a2d28fced849ee1bb76e7391b93eb12'],
  ['SOURCE', 'git+ssh://git@git.example:acme/payments.git@v1'],
  ['ISSUER', 'https://login.example/3f2b8c1e-9a4d-4e7b-8c2f-1a5d6e7f8a9b/v2.0?code=US'],
  ['DOCS', 'https://docs.example/getUserAccountSettings/cp312-cp312-manylinux2014_x86_64'],
  ['IMAGE', 'node:26-alpine@sha256:12345678'],
  ['ACTION', 'actions/checkout@release'],
  ['GITHUB_WORKFLOW_REF', 'acme/app2/.github/workflows/ci.yml@refs/heads/main'],
  ['CONTACT', 'mailto:support@example.com'],
  ['PATH', '/usr/bin:/opt/homebrew/opt/node@26/bin'],
  ['PWD', '/home/alice/project'],
])('%s=%s has no secret', (name, value) => {
  expect(findSecrets({ [name]: value }, [])).toEqual([])
})

test.each([
  ['SMTP_PASSWORD=ab#madeup1x # the relay', 'ab#madeup1x'],
  ['export API_TOKEN="madeup1x" # quoted', 'madeup1x'],
  ['API_TOKEN=madeup1x\nAPI_TOKEN=another2y', 'madeup1x'],
  ['# API_TOKEN=madeup1x', 'madeup1x'],
  ['PART=madeup1x\r\nAPI_TOKEN=${PART}\r\n', 'madeup1x'],
  ['SIGNING_KEY="first\nsecond"', 'first\nsecond'],
])('finds the secret in the file %j', (text, secret) => {
  expect(recordLog(`<${secret}>`, parseEnvFile(text))).toBe('<***>')
})

test("redacts a word-like secret from a test's failure message, but not from other facts", () => {
  const facts = { command: 'cd swordfish', results: [{ message: 'rejected swordfish' }] }
  expect(redactFacts(facts, ['swordfish'])).toEqual({ command: 'cd swordfish', results: [{ message: 'rejected ***' }] })
})

test('redacts the start of a secret in a truncated message', () => {
  expect(redactText(`rejected ${TOKEN.slice(0, 30)}…`, [TOKEN])).toBe('rejected ***…')
})

test('redacts a word-like secret from test names, but not from paths', () => {
  const createFacts = (text) => ({
    failures: [{ path: 'swordfish.py', name: `test_login[${text}]` }],
    new_failures: { count: 1, names: [`test_login[${text}]`] },
  })
  expect(redactFacts(createFacts('swordfish'), ['swordfish'])).toEqual(createFacts('***'))
})

const FRAGMENT_ENV = {
  API_TOKEN: 'madeupZq81xk20Lm55ppRt77Vw31Yb',
  DB_PASSWORD: 'correct-horse-battery-staple',
  WEBHOOK_URL: 'https://hooks.example.com/notifications/deploy',
  CACHE_KEY: 'deps-2fd4e1c67a2d28fced849ee1bb76e7391b93eb12',
}

test.each([
  ["assert 'madeupZq81xk...5ppRt77Vw31Yb' == 'a'", "assert '***...***' == 'a'"],
  ["assert 'madeupZq8...", "assert '***..."],
  ["'made[21 chars]w31Yb' != 'a'", "'***[21 chars]***' != 'a'"],
  ["expected 'correct-horse-b…' to", "expected '***…' to"],
  ["'correct...staple'", "'***...***'"],
  ['key q81xk20Lm55p is invalid', 'key *** is invalid'],
])('redacts the fragments of a secret in %s', (output, expected) => {
  expect(recordLog(output, FRAGMENT_ENV)).toBe(expected)
  expect(redactText(output, findSecrets(FRAGMENT_ENV, []))).toBe(expected)
})

test.each([
  'checking that it is correct... ok',
  'use https://... or https://hooks.example.com/notifications/status',
  'HEAD is 2fd4e1c67a2d28fced849ee1bb76e7391b93eb12',
])('keeps the text that %s shares with a secret', (output) => {
  expect(recordLog(output, FRAGMENT_ENV)).toBe(output)
})

test('redacts a stream wherever its chunks split a secret', () => {
  const bytes = Buffer.from(`é ${TOKEN} b q7Z`)
  for (let offset = 0; offset <= bytes.length; offset++) {
    const redactor = new StreamRedactor(findSecrets({ NPM_TOKEN: TOKEN }, []))
    const chunks = [redactor.write(bytes.subarray(0, offset)), redactor.write(bytes.subarray(offset))]
    expect(Buffer.concat([...chunks, redactor.finish()]).toString()).toBe('é *** b q7Z')
  }
})

test('does not delay stream output that starts no secret', () => {
  expect(new StreamRedactor([TOKEN]).write(Buffer.from('running...')).toString()).toBe('running...')
})
