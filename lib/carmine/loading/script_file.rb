# frozen_string_literal: true

module Carmine
  # One file in scripts/, and the class that its name promises.
  class ScriptFile
    DEFINITION = /^\s*(?:class|module)\s+(?:::)?([[:upper:]][[:word:]]*)/
    CONSTANT = /\A[[:upper:]][[:word:]]*\z/

    # What "camera_follow", "CameraFollow" and "camera-follow" have in common.
    def self.key_of(name) = name.scrub.downcase.delete("-_. ")

    # `name` is the file's without its folder and ".rb".
    attr_reader :relative, :path, :name, :class_name

    def initialize(relative)
      @relative = relative
      @path = Sources.root + relative
      @name = File.basename(relative, ".rb").scrub
      @class_name = @name.split(/[-_. ]+/).map { |word| word.sub(/\A./, &:upcase) }.join
      @broken = false
      @obstacle = nil
    end

    def loaded? = !Sources.text_of(@path).nil?

    # Has Ruby load the file when its class is first named.
    def promise
      if !CONSTANT.match?(@class_name)
        @obstacle = "a class cannot be named #{@class_name.inspect}: give this file a name that begins with a letter"
      elsif Object.const_defined?(@class_name, false)
        @obstacle = "Ruby already has a #{@class_name}, so this file would never load: " \
                    "rename it, to game_#{@name}.rb for instance"
        refuse(@obstacle)
      else
        Object.autoload(@class_name, @path)
      end
    end

    # Its class or module, or nil once the reason is reported.
    def constant
      return refuse(@obstacle) if @obstacle

      require @path
      Object.const_get(@class_name, false) if Object.const_defined?(@class_name, false)
    rescue ScriptLoadError
      nil
    end

    # Runs the block, which is Ruby's own `require`. A file that failed is not run again until it changes, so a
    # hundred objects that need it do not each wait out its endless loop.
    def load
      return yield if loaded? && !@broken && kept_promise?

      @broken ||= !Gate.call(self, :load) { yield } || !check_promise # rubocop:disable Style/ExplicitBlockArgument
      raise ScriptLoadError, "#{@relative} could not be loaded" if @broken

      true
    end

    def failed(error, _doing) = Failure.new(error).report("this file could not be loaded", [@relative])
    def origin = self

    private

    def kept_promise? = Object.const_defined?(@class_name, false) && !Object.autoload?(@class_name, false)

    def check_promise
      return true if kept_promise?

      others = Sources.text_of(@path).to_s.scrub.scan(DEFINITION).flatten.uniq
      found = others.empty? ? "no class" : others.join(", ")
      refuse("expected this file to define #{@class_name}, but it defines #{found}")
      false
    end

    def refuse(reason) = Report.error(reason, file: @relative)
  end
  private_constant :ScriptFile
end
