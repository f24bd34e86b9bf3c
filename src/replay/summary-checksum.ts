import { computeSha256 } from '../receipt/digest.js'

const CHECKSUM_COMMENT = /<!-- sha256:[0-9a-f]{64} -->\n$/

/** Appends a Markdown comment with the hash of `summary`, by which a later run detects an edit to the file. */
export const appendChecksum = (summary: string): string => `${summary}<!-- sha256:${computeSha256(summary)} -->\n`

/** Whether `text` is an unedited result of `appendChecksum`. */
export const hasValidChecksum = (text: string): boolean => appendChecksum(text.replace(CHECKSUM_COMMENT, '')) === text
