import { getErrorMessage } from '../util/errors.js'

export interface Upload {
  name: string
  directory: string
  files: string[]
  retentionDays?: number
}

/** Uploads files as one artifact of the current run, and returns its id. */
export async function uploadArtifact({ name, directory, files, retentionDays }: Upload): Promise<number> {
  // The client is large, and unused with `upload: false`.
  const { default: client, GHESNotSupportedError } = await import('@actions/artifact')
  try {
    const { id } = await client.uploadArtifact(name, files, directory, { retentionDays })
    if (id === undefined) throw new Error('the service gave it no id')
    return id
  } catch (error) {
    const advice =
      error instanceof GHESNotSupportedError
        ? 'GitHub Enterprise Server does not take these artifacts. Set `upload: false`, and keep the file at the `receipt-path` output another way.'
        : `${getErrorMessage(error)}. Re-run the job, or set \`upload: false\` to do without the artifact.`
    throw new Error(`The receipt could not be uploaded: ${advice}`, { cause: error })
  }
}
