# frozen_string_literal: true

# Loads Minitest into a game that may have its own Etc, StringIO or the like. The libraries that Minitest needs would
# reopen those classes, so the game's step aside meanwhile, and the libraries' are then put where Minitest finds them.
module Carmine
  names = ScriptIndex.files.map(&:class_name).grep(ScriptFile::CONSTANT).uniq - ["Minitest"]
  Constants.aside(names, displaced: ->(name, library) { Minitest.const_set(name, library) }) do
    require "minitest"
    require "minitest/spec"
  end
end
