import * as v from 'valibot'

export interface Account {
  id: number
  login: string
  isBot: boolean
}

export const AccountSchema = v.pipe(
  v.object({ id: v.number(), login: v.string(), type: v.optional(v.string()) }),
  v.transform(({ id, login, type }): Account => ({ id, login, isBot: type === 'Bot' })),
)

/** Null for a deleted account. */
export const MaybeAccountSchema = v.nullish(AccountSchema, null)

export const COPILOT_ID = 198982749

/** The GraphQL selection that `ActorSchema` reads. */
export const ACTOR = '{ __typename ... on User { databaseId login } ... on Bot { databaseId login } }'

/** Converts a GraphQL actor, and gives apps the logins that the REST API and webhooks use. */
export const ActorSchema = v.pipe(
  v.nullish(
    v.object({ __typename: v.string(), databaseId: v.nullish(v.number()), login: v.optional(v.string()) }),
    null,
  ),
  v.transform((actor): Account | null => {
    if (!actor?.databaseId || !actor.login) return null
    const { databaseId: id, login, __typename: type } = actor
    if (type !== 'Bot') return { id, login, isBot: false }
    return { id, login: id === COPILOT_ID ? 'Copilot' : `${login}[bot]`, isBot: true }
  }),
)

/** The account behind a workflow's token. Every workflow of the repository can act as it. */
export const WORKFLOW_BOT = 'github-actions[bot]'
