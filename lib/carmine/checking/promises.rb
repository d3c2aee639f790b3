# frozen_string_literal: true

module Carmine
  # What an object may get once its level plays. Nothing has started, so that is read from the text of its own scripts
  # and of the scene script. Text cannot tell which object a script means, so any object gets the benefit of the doubt.
  module Promises
    ATTACHING = %r{\b(?:add_component|use_script)\b[(\s]*(?:(?:[:"']|(?=[[:upper:]]))([[:word:]./-]+))?}
    NAMING = /(?:[:"']|\b(?=[[:upper:]]))([[:word:]]+)/
    COMPONENT = /\b([[:upper:]][[:word:]]*Component)\.new\b/

    @by_file = {}

    class << self
      # Those of `names` that may yet be met.
      def among(names, object, scene_class)
        files = object._attachments.filter_map(&:script).flat_map { |script| files_of(script) }
        files += files_of(Script.of(scene_class)) if scene_class
        keys = files.flat_map { |file| keys_in(file) }
        names.select { |name| keys.include?(ScriptFile.key_of(name.delete_suffix(".rb"))) }
      end

      private

      # With those of its superclasses and mixins.
      def files_of(script)
        places = script.behaviour_class.ancestors.filter_map(&:name).map do |name|
          Object.const_source_location(name)
        rescue NameError
          nil # no constant holds it
        end
        [script.place, *places].filter_map { |place| place&.first }.select { |file| Sources.game?(file) }.uniq
      end

      def keys_in(file)
        @by_file.fetch(file) do
          @by_file[file] = [] # two scripts may attach each other
          text = ScriptTexts.of(Sources.relative(file))
          names = ScriptTexts.provided_in(file) + text.scan(COMPONENT).flatten.map { |name| Trait.name_for(name).name }
          names << "drawable" if names.include?("sprite")
          attached = attached_in(text).flat_map { |script| script.keys + files_of(script).flat_map { keys_in(_1) } }
          @by_file[file] = names.map { |name| ScriptFile.key_of(name) } | attached
        end
      end

      # Where a variable says what to attach, it may be any script that the text names.
      def attached_in(text)
        refs = text.scan(ATTACHING).map(&:first)
        refs += text.scan(NAMING).flatten if refs.include?(nil)
        refs.compact.uniq.filter_map { |ref| Script.named(ref) { nil } }
      end
    end
  end
  private_constant :Promises
end
