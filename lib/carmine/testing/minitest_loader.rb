# frozen_string_literal: true

module Carmine
  # Loads Minitest into a game that may have its own Etc, StringIO or the like. The libraries that Minitest needs would
  # reopen those classes, so the game's step aside meanwhile, and the libraries' are then put where Minitest finds them.
  module MinitestLoader
    class << self
      def load
        names = ScriptIndex.files.map(&:class_name).grep(ScriptFile::CONSTANT).uniq - ["Minitest"]
        returns = names.filter_map { |name| step_aside(name) }
        require "minitest"
        require "minitest/spec"
        returns.each(&:call)
      end

      private

      # Gives what brings the game's constant back, or nil if it has none of that name.
      def step_aside(name)
        promised = Object.autoload?(name, false)
        file, line = Object.const_source_location(name, false)
        return unless promised || (file && Sources.game?(file))

        value = Object.__send__(:remove_const, name)
        lambda do
          hand_to_minitest(name) if Object.const_defined?(name, false)
          promised ? Object.autoload(name, promised) : put_back(name, value, file, line)
        end
      end

      def hand_to_minitest(name)
        library = Object.__send__(:remove_const, name)
        Minitest.const_set(name, library)
        library.const_set(name, library) if library.is_a?(Module) # its own code names it too
      end

      # Evaluated as part of its file, so that Ruby still knows where it is from.
      def put_back(name, value, file, line) = binding.eval("Object.const_set(name, value)", file, line)
    end
  end
  private_constant :MinitestLoader

  MinitestLoader.load
end
