# frozen_string_literal: true

module Carmine
  # A script that is attached to an object. The engine makes one instance for each, and calls its hooks.
  class Behaviour
    extend Declaring
    include Scripted
    include Providing

    # Aliases of plain readers, which YJIT inlines.
    attr_reader :_object, :_transform
    alias game_object _object
    alias transform _transform

    def name = @_object.name
    def animator = @_object.animator
    def character = @_object.character
    def rigidbody = @_object.rigidbody
    def vehicle = @_object.vehicle
    def get_component(kind) = @_object.get_component(kind)
    def use_script(ref, id: nil, props: {}) = @_object.use_script(ref, id:, props:)

    def destroy(object = @_object) = GameObject._check(object).destroy

    # The first that is set: this attachment's value, the object's property, the declared default, `fallback`.
    def prop(key, fallback = nil) = _attachment.settings.fetch(key, fallback)

    def props = _attachment.settings.all

    def _attach(attachment, object)
      @_attachment = attachment
      @_object = object
      @_transform = object.transform
    end
  end
end
