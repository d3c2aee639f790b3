# frozen_string_literal: true

module Carmine
  module Shipping
    # Copies what a game's players need of it. Links become copies of what they lead to.
    class GameCopy
      FOR_MAKERS = %r{\A(test|sig|typeprof\.conf\.jsonc|vendor/[^/]+/(test|spec))\z|\.blend\d*\z|~\z}
      PRIVATE_KEY = /^-----BEGIN [A-Z ]*PRIVATE KEY-----/

      # `out` is where the build goes, which may be inside the game.
      def initialize(game, out, exclusions, server:)
        @game = game
        @out = out
        @exclusions = exclusions
        @server = server
      end

      def copy_to(target)
        Files.copy_tree(@game, target) do |relative|
          next false if for_makers?(relative) || !wanted?(relative)

          # Also one that stays empty, since a script may list it or write there.
          FileUtils.mkdir_p(File.join(target, relative)) if File.directory?(File.join(@game, relative))
          true
        end
        @exclusions.unused.each do |pattern|
          warn %(game.json: warning: "#{Files.printable(pattern)}" in "build_exclude" left nothing out)
        end
      end

      private

      def for_makers?(relative)
        @exclusions.cover?(relative) || File.basename(relative).start_with?(".") || relative.match?(FOR_MAKERS)
      end

      def wanted?(relative)
        path = File.join(@game, relative)
        return leave_out(relative, "it holds a private key") if secret?(path)
        return true if File.file?(path)
        return leave_out(relative, "it is a broken link, or not a plain file") unless File.directory?(path)
        return false if Files.within?(Files.real(path), @out) || Output.builds_in(path).any?

        !circular?(relative) || leave_out(relative, "it is a link to a folder that holds it")
      end

      # Whoever had the server's key could pose as the server.
      def secret?(path)
        !@server && path.match?(/\.(pem|key)\z/i) && File.file?(path) && File.binread(path).match?(PRIVATE_KEY)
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
