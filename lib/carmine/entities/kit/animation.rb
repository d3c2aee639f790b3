# frozen_string_literal: true

module Carmine
  # Lists of `{ sprite:, duration: }`, by state and then by direction. Either level may be left out.
  class AnimationComponent < Component
    attr_accessor :frames, :current_frame_position, :loop
    attr_reader :last_time_frame_update

    def initialize(frames: {}, current_frame_position: 0, last_time_frame_update: nil, loop: true)
      @frames = frames
      @current_frame_position = current_frame_position
      @last_time_frame_update = last_time_frame_update || 0
      @loop = loop
      @_shown_for = last_time_frame_update ? nil : 0
      @_playing = nil
      @_finished = false
    end

    def last_time_frame_update=(milliseconds)
      @_shown_for = nil
      @last_time_frame_update = milliseconds
    end

    # nil when the position is past the end of the list, or there is no list.
    def current_frame(state = :other, direction = :other)
      frame = _list(state, direction)&.[](@current_frame_position)
      frame.nil? || frame[:duration] ? frame : frame.merge(duration: 0)
    end

    # Whether one that does not loop has shown its last frame in full.
    def finished? = @_finished

    def _list(state, direction)
      found = @frames
      found = under(found, state) || under(found, direction) || found[:other] if found.is_a?(Hash)
      found = under(found, direction) || found[:other] if found.is_a?(Hash)
      return found if found.nil? || (found.is_a?(Array) && found.all?(Hash))

      raise TypeError, "an Animation's frames must be lists such as [{ sprite: image, duration: 100 }]"
    end

    # Gives the frame to show once `elapsed` more milliseconds have passed.
    def _play(list, now, elapsed)
      @_shown_for = @_shown_for ? @_shown_for + elapsed : now - @last_time_frame_update
      seen = @_playing == list
      rewind(now) if (@_playing && !seen) || list[@current_frame_position].nil?
      @_playing = list
      catch_up(list, now, seen)
      list[@current_frame_position]
    end

    private

    # A state that comes from a level's properties is a String.
    def under(lists, key)
      lists[key] || (lists[key.to_sym] if key.is_a?(String)) || (lists[key.name] if key.is_a?(Symbol))
    end

    def rewind(now)
      @current_frame_position = @_shown_for = 0
      @last_time_frame_update = now
    end

    def catch_up(list, now, seen)
      @_finished = false
      until @_shown_for < (duration = list[@current_frame_position][:duration] || 0) - 1e-6
        # A frame with no duration is seen for one update.
        break if duration <= 0 && !seen
        break @_finished = true if !@loop && @current_frame_position == list.size - 1

        @_shown_for = duration > 0 ? @_shown_for - duration : 0
        @current_frame_position = (@current_frame_position + 1) % list.size
        @last_time_frame_update = now
        seen = false
      end
    end
  end

  # Sets each entity's sprite from its Animation. A change of state or direction begins the new list from its start.
  class AnimationSystem < TimedSystem
    ANIMATED = [AnimationComponent, SpriteComponent].freeze
    private_constant :ANIMATED

    def update(entity_manager, _messages)
      elapsed = _elapsed
      now = @wrapper.milliseconds
      entity_manager.select(with: ANIMATED).each do |entity|
        animation = BuiltIn.only(entity.animation, AnimationComponent) or next
        list = animation._list(BuiltIn.state_of(entity)&.state || :other,
                               BuiltIn.direction_of(entity)&.direction || :other)
        entity.sprite.sprite = animation._play(list, now, elapsed)[:sprite] unless list.nil? || list.empty?
      end
    end
  end
end
