import { Client } from './client.js'
import { Repository } from './repository.js'
import { Runs } from './runs.js'
import { TicketReader } from './ticket-reader.js'
import { Tickets } from './tickets.js'

/** The GitHub operations that the desk and the step use. */
export interface GitHubApi {
  repository: Repository
  tickets: Tickets
  ticketReader: TicketReader
  runs: Runs
}

export function createGitHubApi(
  token: string,
  { id, name, defaultBranch }: { id: number; name: string; defaultBranch: string },
): GitHubApi {
  const client = new Client(token, name)
  return {
    repository: new Repository(client, id, defaultBranch),
    tickets: new Tickets(client),
    ticketReader: new TicketReader(client, id),
    runs: new Runs(client),
  }
}
