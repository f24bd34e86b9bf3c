import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'

const [id, directory] = process.argv.slice(2)
const response = await fetch(`${process.env.ACTIONS_RESULTS_URL}store/artifacts/${id}`)
for (const [name, content] of Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())))) {
  mkdirSync(dirname(join(directory, name)), { recursive: true })
  writeFileSync(join(directory, name), content)
}
