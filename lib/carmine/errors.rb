# frozen_string_literal: true

module Carmine
  # Something that a game asked of the engine cannot be done.
  class Error < StandardError; end

  # An object, or its transform or body, was used after it left the game.
  class DestroyedError < Error; end

  # A script's file could not be loaded. The cause is reported against that file.
  class ScriptLoadError < Error; end

  # A call ran past its budget. It is no StandardError, so a bare `rescue` lets it through.
  class ScriptTimeout < Exception; end # rubocop:disable Lint/InheritException
end
