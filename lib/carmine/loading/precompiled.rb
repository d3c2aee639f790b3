# frozen_string_literal: true

module Carmine
  # The engine's Ruby as the build compiled it, which loads several times faster than its text. Compiled code holds its
  # file's path, so an engine that was installed or moved has no use for this, and compiles as it starts.
  class Precompiled
    def self.write(file, paths)
      entries = paths.to_h do |path|
        [path.b, [File.binread(path), RubyVM::InstructionSequence.compile_file(path).to_binary]]
      end
      File.binwrite("#{file}.new", Marshal.dump([RUBY_VERSION, entries]))
      File.rename("#{file}.new", file)
    end

    def initialize(file)
      version, entries = Marshal.load(File.binread(file)) if File.file?(file) # rubocop:disable Security/MarshalLoad
      @entries = version == RUBY_VERSION ? entries : {}
    end

    # Nil unless the file is still what was compiled.
    def take(path)
      text, binary = @entries.delete(path.b)
      RubyVM::InstructionSequence.load_from_binary(binary) if text && text == File.binread(path)
    end
  end
  private_constant :Precompiled
end
