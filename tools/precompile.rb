# frozen_string_literal: true

# Usage: ruby tools/precompile.rb FILE
# Compiles the engine's Ruby into FILE. The build runs it.
require_relative "../lib/carmine/loading/precompiled"

library = File.realpath("../lib/carmine", __dir__)
paths = Dir.glob("**/*.rb", base: library).grep_v(%r{\Ashipping/}).map { |name| File.join(library, name) }
Carmine.module_eval("Precompiled", __FILE__, __LINE__).write(ARGV.fetch(0), paths)
