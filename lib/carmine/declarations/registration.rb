# frozen_string_literal: true

module Carmine
  # One call of register_script. Made by a file's top level, it ends with that version of the file, and what it had
  # replaced is in force again.
  class Registration
    @by_name = {}

    class << self
      def add(script)
        file = Gate.owner if Gate.owner.is_a?(ScriptFile)
        registrations = @by_name[script.name] ||= []
        registrations.select!(&:file) unless file
        registrations << new(script, file)
        file&.keep(registrations.last)
        Script.forget_refs
      end

      def remove(registration)
        name = registration.script.name
        @by_name.delete(name) if @by_name[name]&.tap { _1.delete(registration) }&.empty?
        Script.forget_refs
      end

      def names = @by_name.keys

      # The script in force under that name, however it is spelt.
      def script(ref)
        key = ScriptIndex.key_in(ref)
        (@by_name[ref] || @by_name[names.find { |name| ScriptFile.key_of(name) == key }])&.last&.script
      end
    end

    attr_reader :script, :file

    def initialize(script, file)
      @script = script
      @file = file
    end

    def cancel
      @file&.release(self)
      Registration.remove(self)
    end

    def _follow_owner; end
  end
  private_constant :Registration
end
