# frozen_string_literal: true

module Carmine
  # The certificates that this player has met, and their own. They are kept beside the saves, or else in memory.
  module KnownHosts
    @unsaved = {}

    class << self
      def identity_file = in_save_folder("host.pem")
      def file = in_save_folder("known_hosts")

      # `place` is an address and a port.
      def pin_of(place) = pins[place]

      def pin(place, value)
        known = pins
        return if known[place] == value

        known[place] = value
        store(known) if file
      end

      private

      def in_save_folder(name) = Native.save_folder&.then { |folder| File.join(folder, name) }

      def pins
        return @unsaved unless file && File.file?(file)

        File.readlines(file).map { |line| line.scrub.split }.select { |words| words.size == 2 }.to_h
      rescue SystemCallError => e
        raise Error, "the known hosts cannot be read: #{e.message}"
      end

      def store(known)
        Folders.make(File.dirname(file))
        Native.write_atomically(file, known.map { |place, value| "#{place} #{value}\n" }.join)
      rescue Error, SystemCallError => e
        Report.warning("the host's certificate could not be remembered: #{e.message}", file:)
      end
    end

    Lifecycle.on_game_reset { @unsaved = {} }
  end
  private_constant :KnownHosts
end
