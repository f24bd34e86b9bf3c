import { extractReason } from './build.js'
import { LABEL_HEADING, parseLabel, takeValueElements } from './labelled-fields.js'
import { isListItem, takeWhile, type MarkdownElement } from './markdown.js'

/** A document's reason for changing existing tests, which applies to all of its claims. */
export interface Declaration {
  reason?: string
  /** Line numbers of the declaration. */
  lines: Set<number>
}

const BOLD_LINE = /^\*\*[^*]{1,60}\*\*:?$/

const parseTitle = (element: MarkdownElement): ReturnType<typeof parseLabel> => parseLabel(element, LABEL_HEADING)

function isSectionEnd(title: MarkdownElement, element: MarkdownElement): boolean {
  if (element.kind === 'heading')
    return (element.depth ?? 0) <= (title.depth ?? Infinity) || parseTitle(element) !== null
  return parseLabel(element) !== null || (title.kind !== 'heading' && BOLD_LINE.test(element.text))
}

/** Parses each "Test changes" line or section. Ignores hidden text and code blocks. */
export function parseTestChanges(documentElements: MarkdownElement[]): Declaration {
  const elements = documentElements.flatMap((element) => {
    // Removing a link's target leaves its opening bracket unmatched.
    const text = element.shown?.replace(/\[(?=[^[\]]*(?:\[|$))/g, '')
    return text ? [{ ...element, text, isMuted: false }] : []
  })
  const declarationElements: MarkdownElement[] = []
  for (let index = 0, element = elements[0]; element; element = elements[++index]) {
    const found = parseLabel(element) ?? parseTitle(element)
    if (found?.field !== 'testChanges') continue
    const labelElement = { ...element, text: found.rest }
    const isTitle = labelElement.kind === 'heading' || (labelElement.text === '' && !isListItem(labelElement))
    const below = isTitle
      ? takeWhile(elements, index + 1, (next) => !isSectionEnd(labelElement, next))
      : takeValueElements('testChanges', labelElement, elements, index)
    declarationElements.push(labelElement, ...below.filter(({ kind }) => kind === 'prose'))
    index += below.length
  }
  const reason = extractReason(declarationElements.map(({ text }) => text).join('\n')) ?? undefined
  return { reason, lines: new Set(declarationElements.map(({ line }) => line)) }
}
