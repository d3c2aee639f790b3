# frozen_string_literal: true

require_relative "precompiled"

# Ruby gives these as bare bytes, which cannot be compared or joined with text once either goes beyond ASCII.
$LOAD_PATH.map! { |folder| folder.dup.force_encoding(Encoding::UTF_8) }

module Carmine
  # Knows whose code a file is, and compiles the game's and the engine's files so that Tracing can aim at them later.
  module Sources
    ENGINE = "#{File.dirname(__dir__)}/".freeze
    LIBRARY = $LOAD_PATH.last[%r{\A.*/lib/ruby/}] || $LOAD_PATH.last
    # It only passes `require` on.
    REQUIRING = "#{__dir__}/requiring.rb".freeze

    @root = File.join(Native.game_root, "").freeze
    @precompiled = Precompiled.new(Native.engine_path("precompiled"))
    @engine_code = {}
    @game_code = []
    @texts = {}

    class << self
      # `root` ends with a slash. `game_code` holds every version of a file, since blocks of an old one may still run.
      attr_reader :root, :engine_code, :game_code

      # These take a path, or a line of a backtrace.
      def engine?(path) = path.start_with?(ENGINE)
      def library?(path) = path.start_with?(LIBRARY, REQUIRING, "<internal:")
      def game?(path) = path.start_with?(@root) && !engine?(path) && !library?(path)
      def relative(path) = path.delete_prefix(@root)

      # What each file of the game held when its present code was compiled, by its path.
      attr_reader :texts

      # What a file of the game's holds at present. Nil if it cannot be read, and loading it reports why.
      def read(relative)
        Native.read_script(relative)
      rescue Error
        nil
      end

      # Nil leaves the file to Ruby.
      def compile(path)
        if engine?(path)
          @engine_code[path] = @precompiled.take(path) || RubyVM::InstructionSequence.compile_file(path)
        elsif game?(path)
          compile_game_file(path, @texts[path] = Native.read_script(relative(path)))
        end
      end

      def compile_game_file(path, text)
        RubyVM::InstructionSequence.compile(text, path, path).tap { |code| @game_code << code }
      end
    end

    # Ruby asks this before it compiles any file.
    RubyVM::InstructionSequence.define_singleton_method(:load_iseq) { |path| Sources.compile(path) }
  end
  private_constant :Sources

  autoload :Prism, "#{__dir__}/private_prism.rb"
  private_constant :Prism
end
