# frozen_string_literal: true

module Carmine
  # The names that an object answers to when a script requires something of it.
  module Traits
    BUILT_IN = {
      "drawable" => ->(object) { !object.drawables.empty? },
      "mesh" => ->(object) { Native.mesh?(object._handle) },
      "sprite" => ->(object) { object.drawables.any? { |drawable| drawable.kind == :sprite } },
      "transform" => ->(_object) { true },
      "body" => ->(object) { !Native.authored_body(object._handle).nil? },
      "collider" => ->(object) { !Native.authored_body(object._handle).nil? },
      "rigidbody" => ->(object) { Native.authored_body(object._handle) == "dynamic" },
      "dynamic" => ->(object) { Native.authored_body(object._handle) == "dynamic" },
      "kinematic" => ->(object) { Native.authored_body(object._handle) == "kinematic" },
      "static" => ->(object) { Native.authored_body(object._handle) == "static" },
      "character" => ->(object) { Native.authored_body(object._handle) == "character" },
      "vehicle" => ->(object) { Native.authored_body(object._handle) == "vehicle" },
      "trigger" => ->(object) { Native.authored_body(object._handle) == "trigger" },
      "animator" => ->(object) { !object.animator.nil? },
      "camera" => ->(object) { Native.lens?(object._handle) },
      "light" => ->(object) { !object.light.nil? }
    }.freeze
    private_constant :BUILT_IN

    def self.names = BUILT_IN.keys

    # The test for a part that objects are made with, or nil.
    def self.part(name) = name == "sprite" ? nil : BUILT_IN[name]

    # A part or component of the object, a script on it or that script's superclass, or a key that one of them provides.
    def _has?(name)
      return true if BUILT_IN[name]&.call(self) || Trait[name].component_of(self)

      key = ScriptFile.key_of(name.delete_suffix(".rb"))
      _attachments.any? do |attachment|
        attachment.script&.answers_to?(key)
      end || !Providing.lookup(self, name.to_sym).nil?
    end
  end
  private_constant :Traits
end
