# frozen_string_literal: true

# The body of bin/lint, which documents the arguments.

require_relative "linter"

Tools.main do |caller_folder|
  fix = ARGV.delete("--fix")
  paths = ARGV.empty? ? ["."] : ARGV.map { |argument| Tools.project_path(argument, caller_folder) }
  Tools::Linter.new(Tools::Linter.files(paths), fix:).call
end
