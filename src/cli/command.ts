import { Command, type ErrorOptions, type Option } from 'commander'
import type { OptionReader } from '../replay/options.js'
import { UsageError } from '../util/errors.js'

/** The parsed options and positional arguments of one command. */
export interface Arguments extends OptionReader {
  operands: string[]
}

/** A commander command that throws one-line `UsageError`s, and rejects missing or conflicting option values. */
export class CliCommand extends Command {
  override createCommand(name?: string): CliCommand {
    return new CliCommand(name)
  }

  override createOption(flags: string, description?: string): Option {
    const option = super.createOption(flags, description)
    if (!option.required) return option
    return option.argParser((value, previous: string | string[] | undefined) => {
      const flag = `--${option.name()}`
      // commander would take the `--json` of `--sha --json` as the value. Only `--sha=--json` means that.
      const isFlag = value === '--help' || this.options.some(({ long }) => long === value)
      if (isFlag && !this.parent?.args.includes(`${flag}=${value}`)) this.error(`option '${flags}' argument missing`)
      if (option.variadic) return [previous ?? [], value].flat()
      if (previous !== undefined && previous !== value)
        this.error(`option '${flag}' is given twice with different values`)
      return value
    })
  }

  override error(message: string, { code }: ErrorOptions = {}): never {
    const [, cause = message, suggestion] = /^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message) ?? []
    const hint =
      code === 'commander.excessArguments'
        ? 'Put quotes around a value that has spaces.'
        : (suggestion ?? `See \`${this.getFullName()} --help\`.`)
    throw new UsageError(`${cause.charAt(0).toUpperCase()}${cause.slice(1)}. ${hint}`)
  }

  /** Returns the name with those of the parent commands, such as `replay-receipt ledger add`. */
  getFullName(): string {
    return this.parent instanceof CliCommand ? `${this.parent.getFullName()} ${this.name()}` : this.name()
  }

  /** Returns the parsed command line. Options are looked up by their long name, without the dashes. */
  getArguments(): Arguments {
    const getValue = (name: string): unknown => {
      const option = this.options.find((candidate) => candidate.name() === name)
      return option && this.getOptionValue(option.attributeName())
    }
    const list = (name: string): string[] => [getValue(name)].flat().filter((value) => typeof value === 'string')
    return {
      operands: this.args,
      getText: (name) => list(name)[0],
      getList: list,
      getFlag: (name) => getValue(name) !== undefined,
      getLabel: (name) => `--${name}`,
    }
  }
}
