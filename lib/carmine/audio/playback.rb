# frozen_string_literal: true

module Carmine
  module Audio
    # One playing of a sound. It is safe to use after the sound has ended.
    class Playback
      attr_reader :name, :volume, :pitch

      def initialize(id, name, volume, pitch)
        @id = id
        @name = name
        @volume = volume
        @pitch = pitch
      end

      def playing? = Native.sound_playing?(@id)
      def stop(fade: 0) = Native.sound_stop(@id, fade)

      def volume=(volume)
        Native.sound_set_volume(@id, volume)
        @volume = volume
      end

      def pitch=(pitch)
        Native.sound_set_pitch(@id, pitch)
        @pitch = pitch
      end

      def inspect = "#<Audio::Playback #{name}#{" (ended)" unless playing?}>"
    end
  end
end
