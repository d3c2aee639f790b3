# frozen_string_literal: true

module Carmine
  # Notices the hooks that a class gains or loses while it is already in use: from a mixin, another file or a test.
  module Reopening
    def self.notice(klass)
      return if Reload.running? || klass.singleton_class? || Script.examine_family(klass).empty?

      Level.attachments.each do |attachment|
        attachment.examine_class if attachment.behaviour.is_a?(klass) && !attachment.script.is_a?(FunctionScript)
      end
    end

    def include(*) = super.tap { Reopening.notice(self) }
    def prepend(*) = super.tap { Reopening.notice(self) }

    private

    %i[method_added method_removed method_undefined].each do |event|
      define_method(event) do |name|
        super(name)
        Reopening.notice(self) if Hooks::PARAMETERS.key?(name)
      end
    end
  end
  private_constant :Reopening

  [Behaviour, SceneScript].each { |klass| klass.extend(Reopening) }
end
