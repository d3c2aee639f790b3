# frozen_string_literal: true

module Carmine
  # Sends problems to standard error, each once. Without a file, one is placed at the game's line that is running.
  module Report
    class << self
      def error(message, file: nil, line: nil, detail: "") = deliver(true, message, file, line, detail)
      def warning(message, file: nil, line: nil, detail: "") = deliver(false, message, file, line, detail)

      private

      def deliver(error, message, file, line, detail)
        file, line = Backtrace.new(caller).place unless file
        Native.report(error, Sources.relative(file || ""), line || 0, message, detail)
      end
    end
  end
  private_constant :Report
end
