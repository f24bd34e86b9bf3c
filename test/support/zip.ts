import { inflateRawSync } from 'node:zlib'

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1')
const STORED = 0

/** Returns a zip's files by name. Reads the central directory, because a streamed zip has no sizes in local headers. */
export function unzip(zip) {
  const end = zip.lastIndexOf(END_RECORD)
  const files = {}
  let entry = zip.readUInt32LE(end + 16)
  for (let remaining = zip.readUInt16LE(end + 10); remaining > 0; remaining--) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28)
    const local = zip.readUInt32LE(entry + 42)
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28)
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20))
    const name = zip.toString('utf8', entry + 46, nameEnd).replace(/^\//, '')
    files[name] = zip.readUInt16LE(entry + 10) === STORED ? data : inflateRawSync(data)
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32)
  }
  return files
}
