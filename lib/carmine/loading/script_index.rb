# frozen_string_literal: true

module Carmine
  # The files in scripts/. A level names scripts only through this, so data can reach no other file or constant.
  module ScriptIndex
    @by_path = {}
    @by_key = {}

    class << self
      def files = @by_key.values

      def at(path) = @by_path[path]

      # Takes in the files that are new.
      def scan
        Native.list_files("scripts").each do |relative|
          add(ScriptFile.new(relative)) if relative.end_with?(".rb") && !@by_path.key?(Sources.root + relative)
        end
      end

      # The file that "door", "door.rb", "Door" or "scripts/door.rb" means.
      def find(ref)
        @by_key[ScriptFile.key_of(name_in(ref))] unless outside?(ref)
      end

      # Why `find` gives nothing.
      def explain(ref)
        return "the script #{ref.inspect} is outside the game: a script must be a file in scripts/" if outside?(ref)

        hint = Spelling.suggest(name_in(ref), files.map(&:name))
        "there is no script #{ref.inspect} in scripts/#{hint}"
      end

      private

      def add(file)
        if (other = @by_key[ScriptFile.key_of(file.name)])
          Report.error("#{other.relative} has the same name, and folders only organise: rename one of them",
                       file: file.relative)
        else
          @by_path[file.path] = @by_key[ScriptFile.key_of(file.name)] = file
          file.promise
        end
      end

      def steps(ref) = ref.scrub.strip.split(%r{[/\\]})
      def name_in(ref) = steps(ref).last.to_s.sub(/\.rb\z/i, "")
      def outside?(ref) = ref.scrub.strip.match?(%r{\A(?:[/\\~]|[a-z]:[/\\])}i) || steps(ref).include?("..")
    end
  end
  private_constant :ScriptIndex
end
