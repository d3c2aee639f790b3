# frozen_string_literal: true

# A program of its own, with no engine around it. `carmine build` and `cmake --install` run it:
#
#   main.rb game|server ENGINE OUT GAME SETTINGS
#   main.rb engine ENGINE OUT
#
# ENGINE is the folder that holds bin/carmine, and SETTINGS is the text of the built game's game.json.

require "fileutils"
require "json"
require "prism"
require "rbconfig"

require_relative "../loading/outline"
%w[
  refusal files elf libraries ruby_library notices bundle patterns private_keys private_files contents game_copy
  required require_check output game_build
].each { require_relative _1 }

module Carmine
  # Makes folders that run on a machine with no Ruby and none of the engine's libraries.
  module Shipping
    kind, engine, out, game, settings = ARGV.map(&:b)
    begin
      if kind == "engine"
        Bundle.new(engine, out).add_engine
      else
        puts GameBuild.new(engine:, game:, out:, settings:, server: kind == "server").run
      end
    rescue GameBuild::Unplayable
      abort "Nothing was built."
    rescue Refusal, SystemCallError => e
      warn "#{Files.printable(out)}: error: #{Files.printable(e.message.b.sub(/ @ \w+ -/, ":"))}"
      exit 2
    rescue Interrupt
      exit 2
    end
  end
end
