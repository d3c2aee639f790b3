# frozen_string_literal: true

module Carmine
  # What an object may get once its level plays. Nothing has started, so that is read from the text of its own scripts
  # and of the scene script. Text cannot tell which object a script means, so any object gets the benefit of the doubt.
  module Promises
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
          outline = ScriptTexts.of(Sources.relative(file))
          names = provided_in(outline) + components_in(outline)
          names << "drawable" if names.include?("sprite")
          attached = attached_in(outline).flat_map { |other| other.keys + files_of(other).flat_map { keys_in(_1) } }
          @by_file[file] = names.map { |name| ScriptFile.key_of(name) } | attached
        end
      end

      def first_arguments(outline, *names) = outline.calls(*names).map { |call| call.arguments&.arguments&.first }
      def provided_in(outline) = first_arguments(outline, :provide).filter_map { |key| Outline.literal(key) }

      def components_in(outline)
        classes = outline.calls(:new).map { |call| Outline.constant(call.receiver).to_s }
        classes.grep(/.Component\z/).map { |name| Trait.name_for(name).name }
      end

      # Where a variable says what to attach, it may be any script that the text names.
      def attached_in(outline)
        refs = first_arguments(outline, :add_component, :use_script).map do |argument|
          start = Outline.chain(argument).first
          Outline.literal(start) || Outline.constant(start)&.name
        end
        refs += [*outline.literals, *outline.constant_names.map(&:name)] if refs.include?(nil)
        refs.compact.uniq.filter_map { |ref| Script.named(ref) { nil } }
      end
    end
  end
  private_constant :Promises
end
