/**
 * `events.rb`: the protocol of `injected/events.d.ts`. It does without the json library, which would add `to_json` to
 * every object, and could activate another version than the project's Gemfile names.
 */
export const EVENTS = String.raw`module ReplayReceipt
  DIRECTORY = File.expand_path('../..', __dir__)
  MAX_MESSAGE_LENGTH = 2000

  class << self
    attr_accessor :start_fields

    # Returns the keys and string values of a JSON file in order, or nil if it does not exist.
    def read_strings(name)
      path = File.join(DIRECTORY, name)
      return unless File.exist?(path)
      File.read(path, encoding: 'UTF-8').scan(/"((?:[^"\\]|\\.)*)"/).map do |(text)|
        text.gsub(/\\(?:u(\h{4})|(.))/) { $1 ? [$1.hex].pack('U') : $2.tr('bfnrt', "\b\f\n\r\t") }
      end
    end

    def encode_json(value)
      case value
      when Hash then "{#{value.map { |key, item| "#{encode_json(key)}:#{encode_json(item)}" }.join(',')}}"
      when Array then "[#{value.map { |item| encode_json(item) }.join(',')}]"
      when nil then 'null'
      when Numeric, true, false then value.to_s
      else %("#{to_utf8(value).gsub(/["\\\x00-\x1f]/) { |character| format('\u%04x', character.ord) }}")
      end
    end

    def to_utf8(value)
      value.to_s.dup.force_encoding('UTF-8').scrub
    end

    # Bundler keeps copies of RUBYLIB and PATH, and puts its own entry before the added one.
    def remove_additions(env)
      read_strings('additions.json').each_slice(2) do |variable, text|
        [variable, "BUNDLER_ORIG_#{variable}"].each do |name|
          next unless env[name]&.include?(text)
          rest = env[name].sub(text, '')
          rest = rest.chomp(File::PATH_SEPARATOR) if variable == 'RUBYLIB'
          rest.empty? ? env.delete(name) : env[name] = rest
        end
      end
      env
    end

    def write_event(type, fields = {})
      unless @file
        name = "#{Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)}-#{Process.pid}.jsonl"
        @file = File.open(File.join(DIRECTORY, 'events', name), 'ab')
        @file.sync = true
        write_event(:start, start_fields.merge(runner: 'RSpec', env: remove_additions(start_fields[:env])))
      end
      @file.write("#{encode_json({ type: type }.merge(fields.reject { |key, value| value.nil? && key != :file }))}\n")
    end

    def format_exception(error)
      "#{error.class}: #{to_utf8(error.message).gsub(/\e\[[\d;]*m/, '').strip}"[0, MAX_MESSAGE_LENGTH]
    end

    # Turns an exception of the recorder into an event, so that the runner continues.
    def report_errors
      yield
    rescue StandardError => error
      write_event(:unsupported, reason: "the RSpec recorder failed with #{format_exception(error)}") rescue nil
    end
  end
end
`
