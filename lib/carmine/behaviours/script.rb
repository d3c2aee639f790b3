# frozen_string_literal: true

module Carmine
  # What can be attached: a class, under the name that levels know it by.
  class Script
    @by_class = {}.compare_by_identity
    @by_ref = {}

    class << self
      def of(klass) = @by_class[klass] ||= new(klass)

      # The script that a level or a property calls `ref`. If there is none it yields why, unless that is reported.
      def named(ref, &) = @by_ref[ref] ||= resolve(ref, &)

      # After a reload.
      def examine_all
        @by_ref.clear
        @by_class.each_value(&:examine)
      end

      private

      def resolve(ref)
        file = ScriptIndex.find(ref)
        yield ScriptIndex.explain(ref) unless file
        found = file&.constant
        return of(found) if found.is_a?(Class) && found < Behaviour

        if found
          yield "the script #{ref.inspect} is no Behaviour: write `class #{file.class_name} < Behaviour` " \
                "in #{file.relative}"
        end
        nil
      end
    end

    attr_reader :name, :behaviour_class, :hooks

    def initialize(behaviour_class)
      @behaviour_class = behaviour_class
      class_name = behaviour_class.name || "Behaviour"
      @name = -(ScriptIndex.find(class_name)&.name || underscore(class_name))
      examine
    end

    def examine = @hooks = Hooks.new(@behaviour_class)

    # For messages.
    def title = @behaviour_class.name || "an unnamed behaviour"

    # The file and line of its class.
    def place = @behaviour_class.name&.match?(/\A[[:upper:]]/) ? Object.const_source_location(title) : nil

    private

    def underscore(name) = name.split("::").last.gsub(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/, "_").downcase
  end
  private_constant :Script
end
