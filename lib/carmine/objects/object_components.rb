# frozen_string_literal: true

module Carmine
  # The part of GameObject that holds its components.
  module ObjectComponents
    # Each at its Trait's slot. Nil for an object that has had none, or is gone.
    attr_reader :_slots

    def _components = @_components || Objects::NONE

    # Each replaces any component of the same name.
    def add(*components)
      _handle!
      _put_each(components)
      self
    end

    def merge(*components) = add(*components)

    # Takes components, or their names or classes.
    def delete(*components)
      _handle!
      components.each do |which|
        next subtract(which) if which.is_a?(Enumerable) && !which.is_a?(Component)

        component = which.is_a?(Component) ? which : Trait[which].component_of(self)
        _take(component) if component && component.class._trait.component_of(self).equal?(component)
      end
      self
    end

    def subtract(*lists)
      lists.each { |list| list.is_a?(Component) ? delete(list) : Array(list).each { |which| delete(which) } }
      self
    end

    # These two take components as well as behaviours.
    def add_component(kind, given = nil, **settings)
      return super unless kind.is_a?(Component) || (kind.is_a?(Class) && kind < Component)

      settings = Spec.check_hash(given, "the settings").merge(settings) if given
      component = kind.is_a?(Class) ? kind.new(**settings) : kind
      settings.each { |name, value| component.public_send(:"#{name}=", value) } if component.equal?(kind)
      add(component)
      component
    end

    def remove_component(which)
      return _components.find { _1.equal?(which) }.tap { delete(which) } if which.is_a?(Component)

      component = get_component(which) if which.is_a?(Class) && which < Component
      component ? remove_component(component) : super
    end

    def components = _handle! && _components.dup

    # Whether it has a component, a script or a part such as :mesh.
    def has?(name) = _alive? && Trait[name].of?(self)

    # Like has?, but it also takes the entity's own class, or that class's name.
    def is?(kind)
      return true if kind.is_a?(Module) ? is_a?(kind) : _class_named?(Trait[kind].key)
      return has?(kind) unless kind.is_a?(Module)

      _alive? && (_components.any?(kind) || @_attachments.any? { |attachment| attachment.behaviour.is_a?(kind) })
    end

    def _copy_components(original, twins)
      original._components.each { |component| _put(component._copy_for(self, twins)) }
    end

    private

    def _put_each(components)
      components.each { |given| given.is_a?(Component) ? Gate.forgive { _put(given) } : _put_all(given) }
    end

    def _put_all(components)
      return components.each { |component| add(component) } if components.is_a?(Enumerable)

      hint = ": write #{components}.new" if components.is_a?(Class) && components < Component
      hint = ": attach a behaviour with add_component" if components.is_a?(Class) && components < Behaviour
      raise TypeError, "expected a Component, not #{Native.describe(components)}#{hint}"
    end

    def _put(component)
      trait = component.class._trait
      slot = trait.slot || trait.slot!
      _make_room unless @_slots
      present = @_slots[slot]
      return if present.equal?(component)

      component._admit(self)
      _take(present) if present && present.class._trait.equal?(trait)
      _fill(slot, component)
      @_components << component
      component._join(self)
      _changed(trait.key)
      component.class._kin.each { |kin| _stand_in(kin) }
      Dependencies.check_later(self, component) if !_loose? && _playing?
    end

    def _take(component)
      trait = component.class._trait
      @_components.reject! { |other| other.equal?(component) }
      _fill(trait.slot, nil)
      component._leave
      _stand_in(trait)
      component.class._kin.each { |kin| _stand_in(kin) }
    end

    # While it has no component of this very name, the oldest that inherits from one answers to it.
    def _stand_in(trait)
      return if trait.component_of(self)&.class&._trait.equal?(trait)

      _fill(trait.slot!, @_components.find { |component| component.class._kin.include?(trait) })
      _changed(trait.key)
    end

    def _fill(slot, component)
      @_slots[slot] = component
      case slot
      when 0 then @_slot0 = component
      when 1 then @_slot1 = component
      when 2 then @_slot2 = component
      when 3 then @_slot3 = component
      end
    end

    def _make_room
      @_slot3 = @_slot2 = @_slot1 = @_slot0 = nil
      @_slots = []
      @_components = []
    end

    # What the readers call.
    def _component_at(slot) = @_slots ? @_slots[slot] : _handle! && nil

    def _bury_components
      @_components.each(&:_bury)
      @_slots = @_components = @_slot0 = @_slot1 = @_slot2 = @_slot3 = nil
    end

    def _class_named?(key)
      klass = self.class
      klass = klass.superclass until klass == GameObject || ScriptFile.key_of(klass.name.to_s[/[^:]*\z/]) == key
      klass != GameObject
    end
  end
  private_constant :ObjectComponents
end
