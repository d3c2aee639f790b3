# frozen_string_literal: true

module Carmine
  # Makes diagnostics of what Ruby itself warns of in a game's files. Anything else goes to standard error as usual.
  module RubyWarnings
    FORM = /\A(?<file>[^\n]+?):(?<line>\d+): warning: (?<text>.*)/m

    # Says whether it was the game's. A vendored gem is not for the game's maker to mend.
    def self.report(message)
      found = FORM.match(String.new(message, encoding: Encoding::UTF_8).scrub)
      return false unless found && Sources.game?(found[:file]) && !Sources.relative(found[:file]).start_with?("vendor/")

      Report.warning(found[:text].chomp.gsub(Sources.root, ""), file: found[:file], line: found[:line].to_i)
      true
    end

    def warn(message, category: nil)
      super unless (category.nil? || Warning[category]) && RubyWarnings.report(message)
    end
  end
  private_constant :RubyWarnings

  Warning.extend(RubyWarnings)
end
