# frozen_string_literal: true

module Carmine
  # Takes the `require` that autoloads a script through the gate, and finds gems when one is first wanted.
  module Requiring
    @before = {}

    # Lets a game require what is in its vendor/, and each gem unpacked there, in preference to Ruby's own.
    def self.offer_vendored
      vendor = "#{Sources.root}vendor"
      return unless File.directory?(vendor)

      $LOAD_PATH.unshift(*Dir.glob("*/lib", base: vendor).map { |folder| File.join(vendor, folder) }, vendor)
    end

    # A library may take long to load from a cold disk, and half of one is of no use to any script.
    def self.forgive(&) = Gate.owner && Thread.current == Thread.main ? Gate.forgive(&) : yield

    # Calls the block when `feature` is next required.
    def self.before(feature, &block) = @before[feature] = block
    def self.prepare_for(feature) = @before.delete(feature)&.call

    private

    def require(feature)
      file = ScriptIndex.at(feature)
      return file.load { super(feature) } if file

      Requiring.prepare_for(feature)
      Requiring.forgive do
        super(feature).tap { Debuggers.notice_gem }
      rescue LoadError => e
        e.path == feature && GemFinder.provide(feature) ? retry : raise
      end
    end
  end
  private_constant :Requiring

  Object.include(Requiring)
end
