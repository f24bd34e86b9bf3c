import { isCommandIntroduction, isShellFence, getLeadingSpan, isCommandLike } from './card-values.js'
import type { Field } from './labels.js'
import { getIndent, isListItem, type MarkdownElement } from './markdown.js'
import { hasLineContinuation } from './transcript.js'

const OTHER_LABEL = /^[*_]{0,2}[a-z][a-z ]{0,30}[*_]{0,2}:[*_]{0,2}(?:\s|$)/i

/** An element and its predecessor. `labelElement` is the label's line, with only the inline value as its text. */
interface ElementPosition {
  labelElement: MarkdownElement
  previous: MarkdownElement
  element: MarkdownElement
}

const isAdjacent = ({ previous, element }: ElementPosition): boolean => element.line === previous.line + 1
const isFirstValue = ({ labelElement, previous }: ElementPosition): boolean =>
  previous === labelElement && labelElement.text === ''
const isSibling = ({ labelElement, element }: ElementPosition): boolean =>
  isListItem(labelElement) && isListItem(element) && getIndent(element.raw) <= getIndent(labelElement.raw)

function isCommandContinuation(position: ElementPosition): boolean {
  const { labelElement, previous, element } = position
  const awaitsCommand =
    previous === labelElement && (labelElement.text === '' || isCommandIntroduction(labelElement.text))
  // Any other fence after a command is its output.
  if (element.kind === 'fence') {
    return (
      awaitsCommand || isShellFence(element) || (previous.kind === 'fence' && element.language === previous.language)
    )
  }
  const span = getLeadingSpan(element)
  if (span)
    return (
      awaitsCommand ||
      (span.rest === '' && (isAdjacent(position) || labelElement.text === '')) ||
      isInLabelList(position)
    )
  const isBelowLabel = awaitsCommand || (labelElement.text === '' && !getLeadingSpan(previous))
  return isBelowLabel && isAdjacent(position) && !isSibling(position) && isCommandLike(element)
}

/** Whether the element is an item of a list that starts under the label. */
function isInLabelList(position: ElementPosition): boolean {
  const { labelElement, previous, element } = position
  return (
    isListItem(element) &&
    !isSibling(position) &&
    (previous === labelElement ? labelElement.text === '' || isAdjacent(position) : isListItem(previous))
  )
}

function isSentenceContinuation(position: ElementPosition): boolean {
  const { labelElement, previous, element } = position
  if (element.kind === 'fence') return previous === labelElement
  if (isListItem(element)) return isInLabelList(position)
  return isAdjacent(position) && (isFirstValue(position) || !OTHER_LABEL.test(element.text))
}

/** Whether an unlabelled element continues the value of `field` above it. */
export function isValueContinuation(field: Field, position: ElementPosition): boolean {
  const { labelElement, previous, element } = position
  if (element.kind === 'heading' || element.language === 'replay') return false
  const isIndented =
    getIndent(element.raw) > getIndent(labelElement.raw) && (labelElement.text === '' || isAdjacent(position))
  if (element.kind !== 'fence' && (isIndented || (isAdjacent(position) && hasLineContinuation(previous.text))))
    return true
  if (isFirstValue(position) && (element.kind === 'fence' || getLeadingSpan(element)?.rest === '')) return true
  if (field === 'command') return isCommandContinuation(position)
  if (field === 'signal' || field === 'testChanges') return isSentenceContinuation(position)
  return field === 'expectFiles' && isInLabelList(position)
}
