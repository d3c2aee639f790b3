# frozen_string_literal: true

module Carmine
  # Moves a game's constants about without its noticing.
  module Constants
    class << self
      # Evaluated as part of `file`, so that Ruby knows the constant as that file's.
      def set(holder, name, value, file, line) = binding.eval("holder.const_set(name, value)", file, line)

      # Runs the block, which requires a library, while the game's own top-level constants with these names are out of
      # its way. `displaced` is called with each one of the library's that must then give its name back.
      def aside(names, displaced: nil)
        returns = names.to_h { |name| [name, step_aside(name)] }.compact
        yield
      ensure
        returns&.each do |name, put_back|
          displaced&.call(name, hide(name)) if Object.const_defined?(name, false)
          put_back.call
        end
      end

      # Takes a library's top-level name away, and gives what it named.
      def hide(name)
        library = Object.__send__(:remove_const, name)
        library.const_set(name, library) if library.is_a?(Module) # its own code names it too
        library
      end

      # Runs the block without Ruby's warnings, such as those of each constant and method that is defined again.
      def quietly
        verbose = $VERBOSE
        $VERBOSE = nil
        yield
      ensure
        $VERBOSE = verbose
      end

      private

      # Gives what brings the game's constant back, or nil if it has none of that name.
      def step_aside(name)
        promised = Object.autoload?(name, false)
        file, line = Object.const_source_location(name, false)
        return unless promised || (file && Sources.game?(file))

        value = Object.__send__(:remove_const, name)
        -> { promised ? Object.autoload(name, promised) : set(Object, name, value, file, line) }
      end
    end
  end
  private_constant :Constants
end
