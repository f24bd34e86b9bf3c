const createAccount = (id, login, permission, type = 'User') => ({
  id,
  login,
  type,
  permission,
  email: `${id}+${login}@users.noreply.github.com`,
})

/** Creates the test accounts. For a null permission the permission endpoint returns 404, as it does for apps. */
export const makeAccounts = () => ({
  alice: createAccount(101, 'alice', 'write'),
  bob: createAccount(102, 'bob', 'write'),
  carol: createAccount(103, 'carol', 'write'),
  lena: createAccount(104, 'lena', 'admin'),
  sam: createAccount(105, 'sam', 'read'),
  copilot: createAccount(198982749, 'Copilot', null, 'Bot'),
  devin: createAccount(158243242, 'devin-ai-integration[bot]', null, 'Bot'),
  cursor: createAccount(199161495, 'cursoragent', 'write'),
  workflow: createAccount(41898282, 'github-actions[bot]', null, 'Bot'),
})
