# frozen_string_literal: true

module Carmine
  # Clears away the objects of a script that has spawned out of control, which would go on freezing the game after the
  # script itself was stopped. It notes where one object in every hundred or so came from, which costs next to nothing.
  module Floods
    # A prime, so that each kind of object that a loop makes has its turn.
    EVERY = 101
    FRAMES = 32
    # One step of physics takes seconds for more dynamic bodies than this at one point.
    PILE = 1000
    # How many of the marks are examined for a pile.
    PROBES = 16
    COUNT = [0] # rubocop:disable Style/MutableConstant

    Mark = Struct.new(:object, :order, :backtrace, :owners, :frame, :time)

    @marks = []
    @doomed = false

    class << self
      # Call with each object that a script brings into the game.
      def note(object)
        if (COUNT[0] += 1) % EVERY == 0 && object._alive?
          @marks << Mark.new(object, object._order, caller(1, FRAMES), open_owners, Native.frame, Overrun.now)
        end
        object
      end

      # The call of `owner` was stopped. If it was spawning toward the end, this destroys all that has been made since
      # it first did so from the same place, and says how many objects that is. What it made before that stays.
      def undo(owner, stop)
        owner = owner.current if owner.is_a?(HookList)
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
        return if @marks.empty?

        marks = @marks
        @marks = []
        return if marks.size < PILE / EVERY / 2

        marks.each_slice(marks.size.ceildiv(PROBES)) { |some| thin_out(some.last) }
      end

      private

      def open_owners = Gate.owners.map { |owner| owner.is_a?(HookList) ? owner.current : owner }

      def thin_out(mark)
        return unless mark.object._playing? && Native.rigidbody?(mark.object._handle)

        pile = Physics.overlap_sphere(mark.object.transform.position, 0.001).select { Native.rigidbody?(_1._handle) }
        return if pile.size <= PILE

        removed = discard(pile.sort_by(&:_order).drop(EVERY))
        file, line = Backtrace.new(mark.backtrace).place
        Report.error("#{pile.size} dynamic bodies were made inside each other, which would freeze the game, so " \
                     "#{removed} of them are destroyed: give each a position of its own", file: file || "", line:)
        remove_doomed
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
    end

    Lifecycle.on_level_end { @marks.clear }
  end
  private_constant :Floods
end
