import { delimiter, join } from 'node:path'
import type { Injection } from '../../adapter.js'
import { EVENTS } from './events.js'
import { RSPEC_RECORDER } from './rspec-recorder.js'

/**
 * Ruby requires `rubygems` at start-up, and finds this file first. RUBYOPT would not do: it cannot hold a path with a
 * space, and its `-r` with a bare name fails if the command overwrites RUBYLIB.
 */
const STARTUP = String.raw`$LOAD_PATH.delete_if { |entry| File.expand_path(entry) == __dir__ }
require 'rubygems'

# Bundler later replaces the process title, and with it this file's content.
command_line = File.exist?('/proc/self/cmdline') ? File.binread('/proc/self/cmdline') : nil
env, cwd = ENV.to_h, (Dir.pwd rescue '.')
get_name = Module.instance_method(:name)
TracePoint.new(:end) do |trace|
  next unless get_name.bind(trace.self).call == 'RSpec::Core::Runner'
  runner = trace.self
  trace.disable
  require_relative 'replay_receipt/rspec_recorder'
  arguments = command_line ? command_line.force_encoding('UTF-8').split("\0", -1)[1...-1] : [$0, *ARGV]
  ReplayReceipt.start_fields = { argv: [RbConfig.ruby, *arguments], cwd: cwd, env: command_line ? env : ENV.to_h }
  runner.prepend(ReplayReceipt::Runner)
end.enable
`

export const rubyInjection: Injection = {
  appliesTo: /(?:^|\/)\.rspec$|_spec\.rb$/,
  create: (directory) => ({
    additions: [{ name: 'RUBYLIB', text: join(directory, 'ruby'), separator: delimiter }],
    files: {
      'ruby/rubygems.rb': STARTUP,
      'ruby/replay_receipt/events.rb': EVENTS,
      'ruby/replay_receipt/rspec_recorder.rb': RSPEC_RECORDER,
    },
  }),
}
