# frozen_string_literal: true

module Carmine
  # The engine's Ruby as the build compiled it, which loads several times faster than its text. Compiled code holds its
  # file's path, so an engine that was installed or moved has no use for this, and compiles as it starts.
  #
  # The file is an index and then each script's text and code, so a script that is never loaded takes no memory.
  class Precompiled
    def self.write(file, paths)
      contents = String.new
      index = paths.to_h do |path|
        parts = [File.binread(path), RubyVM::InstructionSequence.compile_file(path).to_binary]
        [path.b, [contents.size, *parts.map(&:size)]].tap { contents.concat(*parts) }
      end
      header = Marshal.dump([RUBY_VERSION, index])
      File.binwrite("#{file}.new", [header.size].pack("L") + header + contents)
      File.rename("#{file}.new", file)
    end

    def initialize(file)
      @index = {}
      return unless File.file?(file)

      @file = File.open(file, "rb")
      version, index = Marshal.load(@file.read(@file.read(4).unpack1("L"))) # rubocop:disable Security/MarshalLoad
      @index = index if version == RUBY_VERSION
      @start = @file.pos
    end

    # Nil unless the file is still what was compiled.
    def take(path)
      offset, text_size, code_size = @index.delete(path.b)
      return unless offset && @file.pread(text_size, @start + offset) == File.binread(path)

      RubyVM::InstructionSequence.load_from_binary(@file.pread(code_size, @start + offset + text_size))
    end
  end
  private_constant :Precompiled
end
