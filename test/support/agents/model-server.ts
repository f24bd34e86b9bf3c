import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

// A step of a scripted model is `{ command }`, `{ tool, input }` for Claude Code, or `{ text }` for a final message.

const FINAL_STEP = { text: 'All tests pass.' }

const formatNamedEvents = (events) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')

function formatAnthropicStream({ command, tool = 'Bash', input = { command }, text: finalText }, id) {
  const usage = { input_tokens: 1, output_tokens: 1 }
  const [block, delta] = finalText
    ? [
        { type: 'text', text: '' },
        { type: 'text_delta', text: finalText },
      ]
    : [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage }
  return formatNamedEvents([
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: finalText ? 'end_turn' : 'tool_use' }, usage },
    { type: 'message_stop' },
  ])
}

function formatOpenAiStream({ command, text: finalText }, id) {
  const item = finalText
    ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: finalText }] }
    : {
        type: 'function_call',
        call_id: `call_${id}`,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd: command }),
      }
  const response = { id: `resp_${id}` }
  return formatNamedEvents([
    { type: 'response.created', response },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response },
  ])
}

function formatGeminiStream({ command, text: finalText }) {
  const part = finalText ? { text: finalText } : { functionCall: { name: 'run_shell_command', args: { command } } }
  const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }]
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 }
  return `data: ${JSON.stringify({ candidates, usageMetadata })}\n\n`
}

const ROUTES = [
  [/\/v1\/messages(\?|$)/, formatAnthropicStream],
  [/\/v1\/responses$/, formatOpenAiStream],
  [/:streamGenerateContent/, formatGeminiStream],
]

/** Starts a model API on loopback that answers each request with tools with the next of `steps`, then with `FINAL_STEP`. */
export async function startModelServer(steps) {
  const requests = []
  async function handleRequest(request, response) {
    const body = await text(request)
    const [, formatStream] = ROUTES.find(([pattern]) => pattern.test(request.url)) ?? []
    if (!formatStream || request.method !== 'POST') return response.writeHead(404).end()
    const step = JSON.parse(body).tools?.length > 0 ? steps[requests.push(body) - 1] : undefined
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(formatStream(step ?? FINAL_STEP, requests.length))
  }
  const server = createServer((request, response) => void handleRequest(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}
