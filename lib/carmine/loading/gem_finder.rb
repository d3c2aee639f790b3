# frozen_string_literal: true

module Carmine
  # Puts gems within reach of `require`, the first time that one is wanted.
  #
  # RubyGems defines Gem and Monitor, and those are fair names for a game's own classes. Such a game, and Minitest
  # always, gets the gems that came with Ruby straight from their folders.
  module GemFinder
    NAMES = %w[Gem Monitor].freeze
    FOLDERS = "gems/*/{gems/*/lib,extensions/*/*/*}"

    @started = false

    class << self
      # Says whether `feature` is worth another try.
      def provide(feature)
        return false if @started
        return true if feature.start_with?("minitest") && add_to_load_path(feature)
        return add_to_load_path(feature) if names_taken?

        @started = true
        require "rubygems"
        true
      end

      private

      def names_taken?
        NAMES.any? do |name|
          Object.autoload?(name, false) || ScriptIndex.files.any? { |file| file.defines?(name) }
        end
      end

      def add_to_load_path(feature)
        folders = Dir.glob(FOLDERS, base: Sources::LIBRARY).map { |folder| File.join(Sources::LIBRARY, folder) }
        holders = (folders - $LOAD_PATH).select do |folder|
          ["", ".rb", ".so"].any? { |suffix| File.file?(File.join(folder, feature + suffix)) }
        end
        newest = holders.max_by { |folder| folder.scan(/\d+/).map(&:to_i) } or return false
        $LOAD_PATH.push(newest)
        true
      end
    end
  end
  private_constant :GemFinder
end
