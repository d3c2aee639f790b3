# frozen_string_literal: true

require "digest"
require "fileutils"
require "json"
require "shellwords"
require_relative "../support"
require_relative "layers"

module Tools
  # Runs clang-tidy, and remembers each clean file by the content of everything that the verdict depends on.
  class Tidy
    # The build's own compiler answers for warnings.
    OPTIONS = %w[--quiet -p build --extra-arg=-Wno-error --extra-arg=-Wno-unknown-warning-option].freeze

    # `cache` must be particular to the environment, which holds clang-tidy and the libraries' headers.
    def initialize(cache)
      @cache = cache
      @commands = JSON.parse(File.read("build/compile_commands.json")).to_h do |entry|
        [entry["file"].delete_prefix("#{ROOT}/"), Shellwords.split(entry["command"])]
      end
      @includes = {}
    end

    # The messages of each file that has any.
    def problems(files)
      sources, headers = files.partition { |file| file.end_with?(".cpp") }
      sources, unbuilt = sources.partition { |source| @commands.key?(source) }
      stale = with_users_of(headers, sources).to_h { |source| [source, stamp(source)] }.reject { File.exist?(_2) }
      puts "clang-tidy: #{stale.size} to check" if stale.any?
      unbuilt.map { |source| "#{source}: error: no CMake target builds this file" } +
        Tools.parallel_map(stale.to_a) { |source, stamp| check(source, stamp) }.compact
    end

    private

    # A header is checked as part of a source file that includes it.
    def with_users_of(headers, sources)
      headers.each_with_object(sources.dup) do |header, chosen|
        candidates = chosen + (@commands.keys & [header.sub(/\.\w+\z/, ".cpp")]) + @commands.keys
        user = candidates.find { |source| inputs(source).include?(File.join(ROOT, header)) }
        chosen << user if user && !chosen.include?(user)
      end
    end

    def check(source, stamp)
      run = Tools.run("clang-tidy", *OPTIONS, source)
      return "#{run.output.gsub(/^\d+ warnings? generated\.\n/, "")}#{source}: clang-tidy #{run.problem}" if run.problem

      FileUtils.mkdir_p(@cache)
      FileUtils.touch(stamp) if stamp == stamp(source) # not if it was edited meanwhile
      nil
    end

    def stamp(source)
      contents = (inputs(source) + configs(source)).map { |file| [file, Digest::SHA256.file(file).hexdigest] }
      File.join(@cache, Digest::SHA256.hexdigest([OPTIONS, @commands[source], contents].join("\0").gsub(ROOT, "")))
    end

    def configs(source)
      folders = (1..source.count("/") + 1).map { |levels| File.dirname(source, levels) }
      folders.map { |folder| File.join(folder, ".clang-tidy") }.select { |file| File.file?(file) }
    end

    # The source and the project's headers that it can reach. Ignoring #if can only add to them.
    def inputs(source)
      folders = @commands[source].filter_map { |word| word.delete_prefix("-I") if word.start_with?("-I#{ROOT}") }
      files = [File.absolute_path(source)]
      files.each { |file| files.concat(includes(file, folders) - files) }
    end

    def includes(file, folders)
      @includes[[file, folders]] ||= File.read(file).scrub.scan(Layers::INCLUDE).flatten.filter_map do |header|
        [File.dirname(file), *folders].map { |folder| File.absolute_path(header, folder) }.find { File.file?(_1) }
      end.uniq
    end
  end
end
