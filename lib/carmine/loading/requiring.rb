# frozen_string_literal: true

module Carmine
  # Takes the `require` that autoloads a script through the gate, and starts RubyGems when a gem is first wanted.
  module Requiring
    # Lets a game require what is in its vendor/, and each gem unpacked there, in preference to Ruby's own.
    def self.offer_vendored
      vendor = "#{Sources.root}vendor"
      return unless File.directory?(vendor)

      $LOAD_PATH.unshift(*Dir.glob("*/lib", base: vendor).map { |folder| File.join(vendor, folder) }, vendor)
    end

    private

    def require(feature)
      file = ScriptIndex.at(feature)
      file ? file.load { super(feature) } : super.tap { Debuggers.notice_gem }
    rescue LoadError => e
      raise if e.path != feature || Object.const_defined?(:Gem, false)

      super("rubygems")
      retry
    end
  end
  private_constant :Requiring

  Object.include(Requiring)
end
