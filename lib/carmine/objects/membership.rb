# frozen_string_literal: true

module Carmine
  # The part of GameObject that knows whether it is in the game and in stand-alone managers, and tells their queries.
  #
  # An object from `new` is loose until it is added to Scene.entities. Only the game refers to it then, and its lease
  # frees the native slot when the two are collected.
  module Membership
    def _loose? = !@_lease.nil?
    def _doomed? = @_doomed
    def _playing? = !@_doomed && Native.active?(@_handle)

    # Counts up as objects are made. A query asks before the object goes, so it is known afterwards.
    def _order = @_order ||= Native.order(@_handle)

    def _loosen
      _make_room
      @_lease = Native.lease(@_handle)
      self
    end

    def _enter_game
      return if @_doomed

      Gate.require_headroom
      Objects.adopt(self)
      Native.activate_entity(@_handle)
      @_lease = nil
      SCENE_ENTITIES._queries.moved(self)
      @_components.each { |component| Dependencies.check_later(self, component) }
      return if @_attachments.empty?

      @_attachments.each(&:activate).each { |attachment| Starts.soon(attachment) }
    end

    # The native side may hand it back, so Objects must be able to find it.
    def _lend = Objects.lend(self)

    def _enlist(manager)
      _lend if _loose?
      @_managers = [*@_managers, manager]
    end

    def _delist(manager)
      @_managers -= [manager] if @_managers
    end

    # It was destroyed, and queries show that at once.
    def _withdraw
      return if @_doomed

      @_doomed = true
      Native.retire_box(@_handle) if @_slots
      return unless _watched?

      _order
      SCENE_ENTITIES._queries.moved(self)
      @_managers&.each { |manager| manager._forget(self) }&.clear
    end

    # A behaviour was attached or removed.
    def _script_changed(script)
      CollisionComponent._refresh(self) if @_slots
      script&.keys&.each { |key| _changed(key) } if _watched?
    end

    def _require_in_game
      raise Error, "#{_label} cannot be a parent yet: add it to Scene.entities first" if _loose?
    end

    private

    def _watched? = !@_managers.nil? || !SCENE_ENTITIES._queries.empty?

    def _changed(key)
      return if @_doomed

      SCENE_ENTITIES._queries.changed(self, key) unless @_lease
      @_managers&.each { |manager| manager._queries.changed(self, key) }
    end
  end
  private_constant :Membership
end
