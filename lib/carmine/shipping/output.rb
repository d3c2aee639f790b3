# frozen_string_literal: true

module Carmine
  module Shipping
    # The folder that a build goes to. A build is a launcher and a marked folder, and nothing else is ever removed.
    class Output
      MARK = ".carmine-build"
      LAUNCHER = File.binread(File.join(__dir__, "launcher.sh")).freeze
      LAUNCHER_START = LAUNCHER.lines.first(2).join.freeze

      # The folders in `folder` that a build made.
      def self.builds_in(folder)
        Files.children(folder).select do |name|
          !File.symlink?(File.join(folder, name)) && File.file?(File.join(folder, name, MARK))
        end
      end

      attr_reader :path

      # `name` is the launcher's.
      def initialize(path, name)
        @path = Files.resolve(path)
        @name = name
        @data = name == "data" ? "files" : "data"
      end

      # Yields a folder to fill. An earlier build stays as it is until the new one is complete.
      def replace(program)
        earlier = earlier_build
        missing = missing_folders
        draft = at(".carmine-draft-#{Process.pid}")
        begin
          Files.write(File.join(draft, MARK), "`carmine build` replaces this folder.\n")
          yield draft
          (earlier - [File.basename(draft)]).each { FileUtils.rm_r(at(_1)) }
          File.rename(draft, at(@data))
          Files.write(at(@name), LAUNCHER.gsub("@DATA@", @data).gsub("@PROGRAM@", program), 0o755)
        ensure
          FileUtils.rm_rf(draft)
          missing.each { Dir.rmdir(_1) if Dir.exist?(_1) && Dir.empty?(_1) }
        end
      end

      private

      def at(name) = File.join(@path, name)

      def launcher?(name)
        File.lstat(at(name)).file? && File.readable?(at(name)) &&
          File.binread(at(name), LAUNCHER_START.bytesize) == LAUNCHER_START
      end

      # The deepest first.
      def missing_folders = Enumerator.produce(@path) { File.dirname(_1) }.take_while { !File.exist?(_1) }

      # The names of its parts.
      def earlier_build
        return [] unless File.exist?(@path)
        raise Refusal, "this is a file; choose a new or empty folder for the build" unless File.directory?(@path)

        names = Files.children(@path)
        own = Output.builds_in(@path)
        raise Refusal, "this folder is not empty and holds no build; choose another" if own.empty? && names.any?

        own += names.select { launcher?(_1) }
        obstacle = ((names - own) & [@name, @data]).first
        raise Refusal, "#{obstacle} is in the way, and no build made it; move it" if obstacle

        own
      end
    end
  end
end
