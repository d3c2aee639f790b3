# frozen_string_literal: true

module Carmine
  # Warns of what a script needs and its object lacks. It looks only between calls, so that the order in which things
  # are put on an object does not matter, and it never keeps a script from running.
  module Requirements
    @waiting = []

    class << self
      def check_later(attachment) = @waiting << attachment

      def run
        while (attachment = @waiting.shift)
          check(attachment) unless attachment.ended?
        end
        Dependencies.run
      end

      # The names that its object does not answer to.
      def unmet(attachment) = attachment.script.requires.reject { |name| attachment.object._has?(name) }

      def check(attachment, promised = [])
        (unmet(attachment) - promised).each do |name|
          file, line = attachment.script.place
          Report.warning("#{attachment.object._label} has no #{name.inspect}, which its script " \
                         "#{attachment.script.name.inspect} requires#{hint(name)}", file: file || "", line:)
        end
      end

      def hint(name)
        known = Traits.names + Script.names + Trait.readers.instance_methods.map(&:name)
        known.include?(name) ? "" : Spelling.suggest(name, known)
      end
    end

    Lifecycle.on_level_end { @waiting.clear }
  end
  private_constant :Requirements
end
