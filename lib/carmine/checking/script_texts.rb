# frozen_string_literal: true

module Carmine
  # What the text of a game's scripts gives away without their being run.
  module ScriptTexts
    PROVISION = /\bprovide[ (]\s*[:"'](\w+)/
    COMMENT = /^\s*#.*/

    @texts = {}

    class << self
      def of(relative)
        @texts[relative] ||= Native.read_script(relative).scrub.gsub(COMMENT) { _1[/\A\s*/] }
      rescue Error
        "" # loading it reports why
      end

      def provided_in(path) = Sources.game?(path) ? of(Sources.relative(path)).scan(PROVISION).flatten : []

      # In any letter case, unless `exactly`.
      def mention?(word, exactly: false)
        all.any?(Regexp.new("(?<![[:word:]])#{Regexp.escape(word)}(?![[:word:]])", exactly ? "" : "i"))
      end

      # Whether a method's name appears other than where it is defined.
      def use?(name) = all.any?(/(?<![[:word:]])(?<!def )#{Regexp.escape(name)}(?![[:word:]])/)

      private

      def all = ScriptIndex.files.map { |file| of(file.relative) }
    end
  end
  private_constant :ScriptTexts
end
