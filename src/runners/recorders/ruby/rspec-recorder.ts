/** `rspec_recorder.rb`. It extends the reporter in place, since adding a formatter would replace the default one. */
export const RSPEC_RECORDER = String.raw`require_relative 'events'

module ReplayReceipt
  SELECTED_FILES = read_strings('selection.json')&.group_by(&:itself)

  class << self
    attr_accessor :configuration, :loading_file, :has_failure

    def record(&block)
      report_errors(&block) unless configuration.dry_run?
    end

    def resolve_path(path)
      (@real_paths ||= {})[path] ||= File.realpath(path, start_fields[:cwd])
    rescue SystemCallError
      File.expand_path(path, start_fields[:cwd])
    end

    def write_test(example, status)
      metadata, result = example.metadata, example.execution_result
      file = metadata[:rerun_file_path]
      groups = example.example_group.parent_groups.reverse
      write_event(:test, file: resolve_path(file), name: [*groups, example].map(&:description), status: status,
                         durationMs: result.run_time && result.run_time * 1000,
                         line: (metadata[:line_number] if metadata[:file_path] == file),
                         message: (format_exception(example.exception) if status == :failed),
                         isRetried: (true if metadata[:retry_attempts].to_i > 0))
    end
  end

  module Runner
    def run(*)
      return super if ReplayReceipt.configuration
      ReplayReceipt.configuration = @configuration
      @is_recorded = true
      ReplayReceipt.report_errors do
        ReplayReceipt.remove_additions(ENV)
        ReplayReceipt.remove_additions(Bundler::ORIGINAL_ENV) if defined?(Bundler::ORIGINAL_ENV)
        version = RSpec::Core::Version::STRING
        raise "RSpec #{version} is older than version 3" if version.to_i < 3
        @configuration.singleton_class.prepend(Configuration)
        @configuration.backtrace_exclusion_patterns << Regexp.new(Regexp.escape(__dir__))
        RSpec::Core::Reporter.prepend(Reporter)
      end
      status = super
      # Without a failure, only a signal or a test asks RSpec to quit.
      ReplayReceipt.record { ReplayReceipt.write_event(:end) if ReplayReceipt.has_failure || !@world.wants_to_quit }
      status
    end

    def run_specs(*)
      return super unless @is_recorded
      ReplayReceipt.record do
        deselected = @configuration.loaded_examples - @world.all_example_groups.flat_map(&:filtered_examples)
        deselected.each { |example| ReplayReceipt.write_test(example, :skipped) }
      end
      super
    end
  end

  module Configuration
    attr_reader :loaded_examples

    def load_spec_files
      ReplayReceipt.record do
        files = files_to_run.map { |path| ReplayReceipt.resolve_path(path) }
        ReplayReceipt.write_event(:files, files: files)
        next unless SELECTED_FILES
        self.files_to_run = files_to_run.select { |path| SELECTED_FILES.key?(ReplayReceipt.resolve_path(path)) }
        force(fail_fast: false, fail_if_no_examples: false)
      end
      super
      ReplayReceipt.record do
        @loaded_examples = world.all_examples
        next unless SELECTED_FILES
        world.wants_to_quit = false
        self.fail_if_no_examples = false
        SimpleCov.external_at_exit = true if defined?(SimpleCov.external_at_exit?)
      end
    end

    private

    def load_file_handling_errors(method, file)
      ReplayReceipt.loading_file = (file if method == :load)
      super
    ensure
      ReplayReceipt.loading_file = nil
    end
  end

  module Reporter
    { example_passed: :passed, example_failed: :failed, example_pending: :skipped }.each do |name, status|
      define_method(name) do |example|
        record_result(status == :failed) { ReplayReceipt.write_test(example, status) }
        super(example)
      end
    end

    def notify_non_example_exception(error, description)
      record_result(true) do
        path = ReplayReceipt.loading_file || @group_files&.last
        message = "#{ReplayReceipt.format_exception(error)}\n#{description}"
        ReplayReceipt.write_event(:error, file: path && ReplayReceipt.resolve_path(path), message: message)
      end
      super
    end

    def example_group_started(group)
      (@group_files ||= []).push(group.metadata[:rerun_file_path])
      super
    end

    def example_group_finished(group)
      @group_files&.pop
      super
    end

    private

    # A test may run examples of its own, with another configuration.
    def record_result(is_failure, &block)
      return unless @configuration.equal?(ReplayReceipt.configuration)
      ReplayReceipt.has_failure ||= is_failure
      ReplayReceipt.record(&block)
    end
  end
end
`
