# frozen_string_literal: true

module Carmine
  # Loads every file in scripts/, which reports those that do not load, and looks over the hooks.
  module ScriptCheck
    HOOK_BY_NAME = /^[^#\n]*\buse_hook[ (]\s*[:"'](\w+)/

    class << self
      def run
        ScriptIndex.files.each do |file|
          found = file.constant
          check_class(found) if found.is_a?(Class) && found < Scripted
          check_hook_names(file)
        end
      end

      private

      def check_class(klass)
        hooks = Hooks.new(klass)
        hooks.problems.each { |problem| Report.error(problem.message, file: problem.file, line: problem.line) }
        known = Hooks::PARAMETERS.keys - (klass <= SceneScript ? [] : [:setup])
        (klass.instance_methods + klass.private_instance_methods - known).each do |name|
          method = klass.instance_method(name)
          file, line = method.source_location
          meant = intended(name.name, known) if file && Sources.game?(file)
          next if meant.nil? || hooks[meant.to_sym]

          Report.warning("#{method.owner}##{name} is no hook, and nothing calls it; did you mean #{meant.inspect}?",
                         file:, line:)
        end
      end

      # `restart` and `update_ui` are not slips, where `onTriggerEnter` is.
      def intended(name, hooks)
        return if name.end_with?("?", "!", "=")

        meant = Native.nearest_word(name, hooks) or return
        meant if (name.delete("_").size - meant.delete("_").size).abs <= meant.size / 5 && !ScriptTexts.use?(name)
      end

      def check_hook_names(file)
        ScriptTexts.of(file.relative).each_line.with_index(1) do |text, line|
          hook = text[HOOK_BY_NAME, 1]
          next if hook.nil? || FunctionScript::HOOKS.include?(hook.to_sym)

          Report.error("there is no hook :#{hook}#{Spelling.suggest(hook, FunctionScript::HOOKS)}",
                       file: file.relative, line:)
        end
      end
    end
  end
  private_constant :ScriptCheck
end
