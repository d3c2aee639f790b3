# frozen_string_literal: true

module Carmine
  # FileUtils would do, but it is slow to load, and brings in classes whose names a game may use, such as Etc.
  module Folders
    # With the folders above it.
    def self.make(folder)
      return if File.directory?(folder)

      make(File.dirname(folder))
      Dir.mkdir(folder)
    rescue Errno::EEXIST
      raise Errno::ENOTDIR unless File.directory?(folder)
    end
  end
  private_constant :Folders
end
