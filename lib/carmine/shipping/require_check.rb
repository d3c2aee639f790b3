# frozen_string_literal: true

module Carmine
  module Shipping
    # Follows what a built game's scripts require, and reports what the build lacks. `check` cannot see that, since it
    # has the maker's whole folder and the engine's whole Ruby.
    class RequireCheck
      LIBRARY = ["#{RubyLibrary::STANDARD}/{,*-linux*}", "#{RubyLibrary::GEMS}/{gems/*/lib,extensions/*/*/*}"].freeze
      VENDOR = %w[vendor/*/lib vendor].freeze
      # Ruby has these from the start, with no file.
      BUILT_IN = $LOADED_FEATURES.grep_v(%r{/}).map { File.basename(_1, ".*") }.freeze

      # `bundle` is the build's folder, which has the copy of `game` as game/.
      def initialize(game, bundle)
        @game = game
        @bundle = bundle
        @copy = File.join(bundle, "game")
      end

      # Says whether the build can load all that it surely will.
      def passes?
        @passes = true
        @shipped = Files.files_in(@copy)
        @load_path = folders(@copy, VENDOR) + folders(@bundle, LIBRARY)
        @surely = @shipped.select { Files.within?(_1, File.join(@copy, "scripts")) && _1.end_with?(".rb") }
        @perhaps = []
        # Both lists grow meanwhile.
        @surely.each { |file| examine(file, true) }
        @perhaps.each { |file| examine(file, false) unless @surely.include?(file) }
        @passes
      end

      private

      def folders(base, patterns) = Dir.glob(patterns, base:).map { File.join(base, _1.b) }

      def find(name, folders)
        stem = name.sub(/\.(rb|so)\z/, "")
        folders.product(%w[.rb .so]).map { |folder, ending| File.absolute_path(stem + ending, folder) }
               .find { File.file?(_1) }
      end

      def examine(file, surely_loaded)
        relative = file.delete_prefix(File.join(@copy, ""))
        # A gem's methods often load what only some of its users need.
        contexts = relative.start_with?("vendor/") ? %i[always] : %i[always when_called]
        Required.all_in(File.read(file)).each do |required|
          sure = surely_loaded && contexts.include?(required.context)
          report(required, relative, sure) unless follow(required, file, sure ? @surely : @perhaps)
        end
      end

      # Says whether the build has it, and adds a file of the game's to `files`.
      def follow(required, file, files)
        found = find(required.name, required.relative ? [File.dirname(file)] : @load_path) unless placed?(required)
        return !required.relative && available_otherwise?(required.name) unless found && Files.within?(found, @bundle)

        files << found if Files.within?(found, @copy) && found.end_with?(".rb") && !files.include?(found)
        true
      end

      # It names a place on the maker's machine, or depends on where the game is started.
      def placed?(required) = required.name.match?(required.relative ? %r{\A/} : %r{\A(~|\.{0,2}/)})

      # A script may put a folder of its own in $LOAD_PATH.
      def available_otherwise?(name)
        stem = name.sub(/\.(rb|so)\z/, "")
        BUILT_IN.include?(stem) || @shipped.any? { _1.end_with?("/#{stem}.rb") }
      end

      def report(required, file, sure)
        @passes &&= !sure
        warn "#{Files.printable(file)}:#{required.line}: #{sure ? "error" : "warning"}: #{required} " \
             "#{sure ? "would" : "may"} fail in the built game: #{cause(required, file)}"
      end

      def cause(required, file)
        return "it depends on a folder outside the game; use require_relative" if placed?(required)

        own = find(required.name, required.relative ? [File.dirname(File.join(@game, file))] : folders(@game, VENDOR))
        return cause_for_file(own) if own
        return "there is no such file" if required.relative

        "neither the game nor its Ruby has that library; put a pure-Ruby gem in vendor/"
      end

      def cause_for_file(path)
        return "that file is outside the game; move it in, or link to it from there" unless Files.within?(path, @game)

        "#{Files.printable(path.delete_prefix(File.join(@game, "")))} is left out of the build"
      end
    end
  end
end
