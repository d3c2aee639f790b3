# frozen_string_literal: true

module Carmine
  # The diagnostics of a test run, which are held back so that a test can expect one, or fail on it.
  module Reports
    # Fails any test during which an error was reported.
    module FailOnErrors
      def before_setup
        Native.forget_reports
        super
      end

      def after_teardown
        super
        Reports.fail_on_errors
      end
    end

    @expected = []

    class << self
      # Prints what has come in, and says whether it was free of errors.
      def print
        reports = take
        reports.each { |_, text| $stderr.puts(text) } # rubocop:disable Style/StderrPuts
        reports.none? { |error, _| error }
      end

      def fail_on_errors
        reports = take
        return if reports.empty?

        errors, warnings = reports.partition { |error, _| error }
        warnings.each { |_, text| $stderr.puts(text) } # rubocop:disable Style/StderrPuts
        raise Minitest::Assertion, errors.map(&:last).join("\n") unless errors.empty?
      end

      # Gives the texts that matched while the block ran. Those fail nothing, and are not printed.
      def expecting(pattern)
        fail_on_errors
        Native.forget_reports
        @expected << [pattern, matches = []]
        begin
          yield
          fail_on_errors
        ensure
          @expected.pop
        end
        matches
      end

      private

      def take
        Native.test_take_reports.reject do |_, text|
          @expected.select { |pattern, _| text[pattern] }.each { |_, matches| matches << text }.any?
        end
      end
    end
  end
  private_constant :Reports
end
