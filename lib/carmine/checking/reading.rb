# frozen_string_literal: true

module Carmine
  # Keeps a script that is only being read, or shown in the editor, from ending the process or outlasting it.
  module Reading
    def self.install = [Object, Kernel.singleton_class, Process.singleton_class].each { |holder| holder.prepend(self) }

    def exit!(status = false) = exit(status) # rubocop:disable Style/OptionalBooleanParameter
    def at_exit(&block) = block
  end
  private_constant :Reading
end
