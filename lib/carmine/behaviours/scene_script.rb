# frozen_string_literal: true

module Carmine
  # Sets a level up: scripts/main_scene.rb for the level "main". It lasts as long as its level, and may have hooks.
  class SceneScript
    include Scripted

    # Runs when the level loads, before any behaviour starts.
    def setup; end

    def destroy(object) = GameObject._check(object).destroy

    def _attach(attachment, _object)
      @_attachment = attachment
    end
  end
end
