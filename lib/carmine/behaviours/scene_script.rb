# frozen_string_literal: true

module Carmine
  # Sets a level up: scripts/main_scene.rb for the level "main". It lasts as long as its level, and may have hooks.
  class SceneScript
    include Scripted

    # Runs when the level loads, before any behaviour starts.
    def setup; end

    def destroy(object) = GameObject._check(object).destroy

    def wrapper = WRAPPER
    def entities = SCENE_ENTITIES
    def messages = Messages::LIST
    def add_system(*systems) = Systems.add(systems)

    def _attach(attachment, _object)
      @wrapper = @gosu = WRAPPER
      @_attachment = attachment
    end
  end
end
