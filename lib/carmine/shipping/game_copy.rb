# frozen_string_literal: true

module Carmine
  module Shipping
    # Copies what a game's players need of it. Links become copies of what they lead to.
    class GameCopy
      FOR_MAKERS = %r{\A(test|sig|typeprof\.conf\.jsonc|vendor/[^/]+/(test|spec))\z|\.blend\d*\z|~\z}

      # `out` is where the build goes, which may be inside the game.
      def initialize(game, out)
        @game = game
        @out = out
      end

      def copy_to(target) = Files.copy_tree(@game, target) { wanted?(_1) }

      private

      def wanted?(relative)
        return false if File.basename(relative).start_with?(".") || relative.match?(FOR_MAKERS)

        path = File.join(@game, relative)
        return true if File.file?(path)
        return leave_out(relative, "it is a broken link, or not a plain file") unless File.directory?(path)
        return false if Files.within?(Files.real(path), @out) || Output.builds_in(path).any?

        !circular?(relative) || leave_out(relative, "it is a link to a folder that holds it")
      end

      def circular?(relative)
        folder = Files.real(File.join(@game, relative))
        until relative == "."
          relative = File.dirname(relative)
          return true if Files.within?(Files.real(File.join(@game, relative)), folder)
        end
        false
      end

      def leave_out(relative, reason)
        warn "#{Files.printable(relative)}: warning: left out of the build, as #{reason}"
        false
      end
    end
  end
end
