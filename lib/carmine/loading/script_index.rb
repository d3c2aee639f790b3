# frozen_string_literal: true

module Carmine
  # The files in scripts/. A level names scripts only through this, so data can reach no other file or constant.
  module ScriptIndex
    @by_path = {}
    @by_key = {}

    class << self
      def files = @by_key.values

      def at(path) = @by_path[path]

      # Catches up with the folder, and gives the files that are new.
      def scan
        files.select { |file| !file.loaded? && file.gone? }.each { |file| remove(file).withdraw }
        newcomers.map { |relative| ScriptFile.new(relative) }.each { |file| add(file) }.tap { run_registrations }
      end

      def outdated? = newcomers.any? || files.any? { |file| !file.loaded? && file.registers? }

      # The file that "door", "door.rb", "Door" or "scripts/door.rb" means.
      def find(ref) = @by_key[key_in(ref)]

      # Nil for a path that leaves the game.
      def key_in(ref) = outside?(ref) ? nil : ScriptFile.key_of(name_in(ref))

      # Why `ref` means none of the scripts with these names.
      def explain(ref, names)
        return "the script #{ref.inspect} is outside the game: a script must be a file in scripts/" if outside?(ref)

        hint = Spelling.suggest(name_in(ref), names)
        "there is no script #{ref.inspect} in scripts/#{hint}"
      end

      private

      # Nothing names the classes of these files, so nothing else would load them. An unreadable file may be one.
      def run_registrations = files.each { |file| file.run if !file.loaded? && (file.registers? || file.unreadable?) }

      def newcomers
        Native.list_files("scripts").select { |relative| relative.end_with?(".rb") && !at(Sources.root + relative) }
      end

      def add(file)
        other = @by_key[ScriptFile.key_of(file.name)]
        if other && !other.gone?
          return Report.error("#{other.relative} has the same name, and folders only organise: rename one of them",
                              file: file.relative)
        end

        other ? file.succeed(remove(other)) : file.promise
        @by_path[file.path] = @by_key[ScriptFile.key_of(file.name)] = file
      end

      def remove(file)
        @by_key.delete(ScriptFile.key_of(file.name))
        @by_path.delete(file.path)
      end

      def steps(ref) = ref.scrub.strip.split(%r{[/\\]})
      def name_in(ref) = steps(ref).last.to_s.sub(/\.rb\z/i, "")
      def outside?(ref) = ref.scrub.strip.match?(%r{\A(?:[/\\~]|[a-z]:[/\\])}i) || steps(ref).include?("..")
    end
  end
  private_constant :ScriptIndex
end
