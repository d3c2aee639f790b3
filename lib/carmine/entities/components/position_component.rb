# frozen_string_literal: true

module Carmine
  # Where an entity is. On an entity it is the same datum as the transform's.
  class PositionComponent < LinkedComponent
    # A coordinate that is not given stays as the entity's transform has it.
    def initialize(x: nil, y: nil, z: nil, prev_x: nil, prev_y: nil)
      super()
      @_handle = nil
      @x = _optional_number(x)
      @y = _optional_number(y)
      @z = _optional_number(z)
      @prev_x = _optional_number(prev_x)
      @prev_y = _optional_number(prev_y)
    end

    def x = @_handle ? Native.position_x(@_handle) : @x || 0
    def y = @_handle ? Native.position_y(@_handle) : @y || 0
    def z = @_handle ? Native.position_z(@_handle) : @z || 0

    # The value before the last write.
    def prev_x = @_handle ? Native.previous_position(@_handle, false) : @prev_x || x
    def prev_y = @_handle ? Native.previous_position(@_handle, true) : @prev_y || y

    def prev_x=(value)
      @_handle ? Native.set_previous_position(@_handle, false, value) : @prev_x = _number(value)
    end

    def prev_y=(value)
      @_handle ? Native.set_previous_position(@_handle, true, value) : @prev_y = _number(value)
    end

    def x=(value)
      if @_handle
        Native.set_position_x(@_handle, value)
      else
        @prev_x = x if _number(value)
        @x = value
      end
    end

    def y=(value)
      if @_handle
        Native.set_position_y(@_handle, value)
      else
        @prev_y = y if _number(value)
        @y = value
      end
    end

    def z=(value)
      @_handle ? Native.set_position_z(@_handle, value) : @z = _number(value)
    end

    def inspect = "#<PositionComponent #{@_entity.nil? || @_entity._alive? ? "x=#{x} y=#{y} z=#{z}" : "destroyed"}>"

    def _bury = @_handle = @_entity

    # The copy stands where it was spawned.
    def _copy_for(entity, twins)
      super.tap do |copy|
        place = entity.transform
        copy.x, copy.y, copy.z = [[x, place.x], [y, place.y], [z, place.z]].map do |own, spawned|
          own.is_a?(Integer) && (spawned % 1).zero? ? spawned.to_i : spawned
        end
        copy.prev_x = copy.x
        copy.prev_y = copy.y
      end
    end

    private

    def initialize_copy(original)
      super
      _detach
    end

    def _push(handle)
      Native.add_position(handle, @x, @y, @z)
      @_handle = handle
      self.prev_x = @prev_x if @prev_x
      self.prev_y = @prev_y if @prev_y
    end

    def _clear(_entity) = _detach

    def _detach
      @x = x
      @y = y
      @z = z
      @prev_x = prev_x
      @prev_y = prev_y
      @_handle = nil
    end
  end
end
