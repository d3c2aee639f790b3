# frozen_string_literal: true

module Carmine
  # A piece of an entity's data. `HealthComponent` is read as `entity.health`.
  class Component
    class << self
      # Names what an entity with this component should have too. One that lacks it is reported, and goes on.
      def depends_upon(*names)
        @_dependencies = (_dependencies | names.flatten.map { |name| Trait[name] }).freeze
        nil
      end

      def _dependencies = @_dependencies || (equal?(Component) ? Objects::NONE : superclass._dependencies)

      def _trait = @_trait ||= _claim_name

      # The other names that it answers to, which are those of the components it inherits from.
      def _kin = @_kin ||= (_lineage - [_trait]).freeze
      def _lineage = equal?(Component) ? Objects::NONE : [*(_trait if name), *superclass._lineage].uniq

      private

      def inherited(subclass)
        super
        subclass._trait if subclass.name && subclass.name != "Carmine::LinkedComponent"
      end

      def _claim_name
        return superclass._trait if !name && superclass != Component
        raise Error, "a component needs a class with a name, such as `class HealthComponent < Component`" if nameless?

        trait = Trait[Trait.name_for(name)]
        if trait.hides_method?
          raise Error, "#{name} cannot be a component: its reader would hide the method `#{trait.name}` that every " \
                       "entity has, so give it another name"
        end
        trait.plain = true unless self < LinkedComponent
        trait.tap(&:define_reader)
      end

      def nameless? = name.nil? || equal?(Component)
    end

    # Each keyword goes to the writer of that name.
    def initialize(**attributes)
      attributes.each do |name, value|
        respond_to?(:"#{name}=") ? public_send(:"#{name}=", value) : _refuse_keyword(name)
      end
    end

    # Like the class's, for this component alone. Call it in `initialize`.
    def depends_upon(*names)
      @_needs = [*@_needs, *names.flatten.each { |name| Trait[name] }].freeze
      nil
    end

    def _dependencies = @_needs ? self.class._dependencies | @_needs.map { Trait[_1] } : self.class._dependencies

    # Raises unless it can go on this entity.
    def _admit(_entity) = nil

    # It was put on an entity, or taken off one.
    def _join(_entity) = nil
    def _leave = nil
    # Its entity is gone.
    def _bury = nil

    # For Scene.spawn. The copy shares no Array, Hash or String with this one.
    def _copy_for(_entity, twins) = dup.then { |copy| Copying.separate(copy, copy, twins) }

    private

    def _refuse_keyword(name)
      attributes = public_methods.grep(/\A[[:alpha:]]\w*=\z/).map { |writer| writer.name.chop }
      raise ArgumentError, "unknown keyword: #{name.inspect} for #{self.class.to_s.delete_prefix("Carmine::")}" \
                           "#{Spelling.suggest(name.to_s, attributes)}"
    end
  end
end
