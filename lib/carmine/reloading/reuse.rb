# frozen_string_literal: true

module Carmine
  # `Point = Data.define(:x, :y)` makes a new class each time that it runs, which the instances that exist would not
  # match. While a file reloads, such a line gets its old class back, provided that it asks for the same again.
  class Reuse
    MAKERS = { Data => :define, Struct => :new, Class => :new }.freeze

    class << self
      attr_accessor :current

      # Only with the first reload, so that a game that is just played has nothing in the way.
      def install
        @install ||= MAKERS.each { |maker, name| maker.singleton_class.prepend(interceptor(maker, name)) }
      end

      private

      def interceptor(maker, name)
        Module.new do
          define_method(name) do |*arguments, **options, &block|
            old = Reuse.current&.take(caller_locations(1, 1).first) do |klass|
              next klass.superclass.equal?(arguments.fetch(0, Object)) if maker == Class

              equal?(maker) && Reuse.same_record?(klass, super(*arguments, **options, &nil))
            end
            next super(*arguments, **options, &block) unless old

            old.class_eval(&block) if block
            old
          end
        end
      end
    end

    # The old class may have lost a member's method, if the file had overridden it.
    def self.same_record?(old, fresh)
      old.superclass.equal?(fresh.superclass) &&
        (fresh.singleton_methods(false) - old.singleton_methods(false)).empty? &&
        (fresh.instance_methods(false) - old.instance_methods(false)).empty? && old.members == fresh.members &&
        (old < Data || old.keyword_init? == fresh.keyword_init?)
    end

    # `old` are the file's Definitions, and `outline` is its new one.
    def initialize(path, outline, old)
      @path = path
      @by_line = outline.declarations.group_by { |declaration| line_of_making(declaration.value) }
      @classes = old.module_constants.select { |constant| constant.value.is_a?(Class) }
      @classes.sort_by! { |constant| constant.place.last }
    end

    def during
      Reuse.install
      Reuse.current = self
      yield
    ensure
      Reuse.current = nil
    end

    # The old class that the line at `location` made, if the block accepts it. Each is given out once.
    def take(location)
      return unless location&.path == @path

      declaration = @by_line[location.lineno]&.shift or return
      derived = declaration.kind == :class
      @classes.each do |constant|
        next unless constant.name == declaration.name

        klass = derived ? constant.value.superclass : constant.value
        next if klass.frozen? || (derived && klass.name) || !yield(klass)

        @classes.delete_if { _1.equal?(constant) }
        return klass
      end
      nil
    end

    private

    # Nil unless the node begins with a call of one of the MAKERS.
    def line_of_making(node)
      maker, call = Outline.chain(node)
      call.message_loc&.start_line if call && MAKERS.any? { |klass, _| klass.name.to_sym == Outline.constant(maker) }
    end
  end
  private_constant :Reuse
end
