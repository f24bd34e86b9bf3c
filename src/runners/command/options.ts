import type { Mode } from '../runner.js'

/** Whether `args` enables any of the space-separated `options`. */
export function hasOption(args: string[], options: string): boolean {
  const names = options.split(' ')
  return args.some((arg) => !arg.endsWith('=false') && names.includes(arg.split('=', 1)[0] ?? ''))
}

/** The values of the options, whether written `--name value`, `--name=value` or `-nvalue`. */
function getOptionValues(args: string[], options: string): string[] {
  return options.split(' ').flatMap((name) => {
    const joined = name.length === 2 ? name : `${name}=`
    return args.flatMap((arg, index) => {
      if (arg === name) return [args[index + 1] ?? '']
      return arg.startsWith(joined) ? [arg.slice(joined.length)] : []
    })
  })
}

/** A runner's options by the `Mode` that they select. Each list is space-separated. */
export interface ModeOptions {
  other?: string
  lists?: string
  unreadable?: string
  reporter?: { options: string; readable: string }
}

/** Returns the mode that `args` selects. Selecting only reporters outside `reporter.readable` gives `unreadable`. */
export function detectMode(args: string[], { other, lists, unreadable, reporter }: ModeOptions): Mode {
  if (hasOption(args, '--version --help -h') || (other && hasOption(args, other))) return 'other'
  if (lists && hasOption(args, lists)) return 'lists'
  if (unreadable && hasOption(args, unreadable)) return 'unreadable'
  const readable = reporter?.readable.split(' ') ?? []
  const chosen = reporter ? getOptionValues(args, reporter.options) : []
  return chosen.length === 0 || chosen.some((name) => readable.includes(name)) ? 'reports' : 'unreadable'
}
