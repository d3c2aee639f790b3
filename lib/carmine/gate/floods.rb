# frozen_string_literal: true

module Carmine
  # Clears away the objects of a script that has spawned out of control, which would go on freezing the game after the
  # script itself was stopped. It notes where one object in every hundred or so came from, which costs next to nothing.
  module Floods
    # A prime, so that each kind of object that a loop makes has its turn.
    EVERY = 101
    FRAMES = 32
    COUNT = [0] # rubocop:disable Style/MutableConstant

    Mark = Struct.new(:object, :order, :backtrace, :owners, :origin, :frame, :time)

    @marks = []
    # By slot: the handle of the last object that was spawned there, and the origin of the call that spawned it.
    @handles = []
    @origins = []
    @doomed = false

    class << self
      # Call with each object that a script brings into the game.
      def note(object)
        return object unless object._alive?

        slot = Objects.slot(object._handle)
        @handles[slot] = object._handle
        origin = @origins[slot] = Gate.owner&.origin
        if (COUNT[0] += 1) % EVERY == 0
          @marks << Mark.new(object, object._order, caller(1, FRAMES), open_owners, origin, Native.frame, Overrun.now)
        end
        object
      end

      # The call of `owner` was stopped. If it was spawning toward the end, this destroys all that has been made since
      # it first did so from the same place, and says how many objects that is. What it made before that stays.
      def undo(owner, stop)
        owner = behind(owner)
        marks = @marks.select { |mark| mark.frame == Native.frame && mark.owners.include?(owner) }
        lately = stop.time - (stop.milliseconds / 1000.0 / 2)
        places = marks.select { |mark| mark.time > lately }.group_by(&:backtrace)
        first = marks.find { |mark| places.key?(mark.backtrace) } or return 0
        @marks.reject! { |mark| mark.order >= first.order }
        discard(Objects.met.select { |object| !object._doomed? && object._order >= first.order })
      end

      # Before each step of physics.
      def clear_up
        remove_doomed if @doomed
        Piles.before_step(@marks)
        @marks.clear unless @marks.empty?
      end

      # What the script of a mark has spawned from then on.
      def spawned_since(mark)
        slots = @origins.each_index.select { |slot| @origins[slot] == mark.origin }
        slots.filter_map { |slot| Objects.existing(@handles[slot]) }.select { |object| object._order >= mark.order }
      end

      # Their behaviours get no more hooks, since those might spawn in turn.
      def discard(objects)
        @doomed = true
        objects.each do |object|
          object._attachments.each(&:discard)
          Destruction.doom(object)
          object._withdraw
        end.size
      end

      def remove_doomed
        @doomed = false
        Destruction.run
      end

      private

      def open_owners = Gate.owners.map { |owner| behind(owner) }

      # A HookList stands for whichever behaviour it is calling.
      def behind(owner) = owner.is_a?(HookList) ? owner.current : owner
    end

    Lifecycle.on_level_end { [@marks, @handles, @origins].each(&:clear) }
  end
  private_constant :Floods
end
