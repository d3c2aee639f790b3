# frozen_string_literal: true

module Carmine
  module Shipping
    # A list of patterns in game.json, such as "build_exclude".
    class Patterns
      FLAGS = File::FNM_PATHNAME | File::FNM_EXTGLOB

      def initialize(patterns)
        @patterns = patterns || []
        @used = []
      end

      # `relative` is the path of a file or a folder in the game.
      def cover?(relative)
        path = relative.dup.force_encoding(Encoding::UTF_8).scrub
        matching = @patterns.select { File.fnmatch?(glob_of(_1), path, FLAGS) }
        @used |= matching
        matching.any?
      end

      # Also when a pattern names a folder that holds it.
      def cover_within?(relative) = relative != "." && (cover?(relative) || cover_within?(File.dirname(relative)))

      # Those that have covered nothing, and may be misspelt.
      def unused = @patterns - @used

      private

      # A bare name is found in any folder.
      def glob_of(pattern)
        glob = pattern.delete_suffix("/")
        glob.include?("/") ? glob.sub(%r{\A\.?/}, "") : "**/#{glob}"
      end
    end
  end
end
