# frozen_string_literal: true

module Carmine
  # Keeps a script that is only being read, or shown in the editor, from ending the process or outlasting it.
  module Reading
    private

    def exit!(status = false) = exit(status) # rubocop:disable Style/OptionalBooleanParameter
    def at_exit(&block) = block
  end
  private_constant :Reading

  Object.prepend(Reading)
  [Kernel, Process].each { |holder| holder.define_singleton_method(:exit!) { |status = false| exit(status) } }
end
