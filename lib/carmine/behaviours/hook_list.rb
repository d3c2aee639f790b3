# frozen_string_literal: true

module Carmine
  # The behaviours that have one per-frame hook, in the order they were attached, and the loop that calls them.
  #
  # YJIT makes a call fast only while its site sees few classes. So each script gets a number, its kind, and the loop
  # has one call site for each kind.
  class HookList
    # The kind of a behaviour that is not running.
    SKIPPED = 0
    # The kind for a private hook, which an ordinary call cannot reach.
    PRIVATE = 64
    FIRST = 1
    # A list longer than this outgrows the processor's cache, and is fetched ahead a chunk at a time.
    LONG = 16_000
    CHUNK = 32

    # Ruby source that picks a call site. YJIT compiles a `case` well only while it meets few values, hence two levels.
    def self.call_sites(hook)
      groups = (FIRST..PRIVATE).group_by { |kind| kind >> 3 }.map do |group, kinds|
        sites = kinds.map do |kind|
          "when #{kind} then behaviour.#{kind == PRIVATE ? "__send__(:#{hook}, dt)" : "#{hook}(dt)"};"
        end
        "when #{group} then case kind #{sites.join(" ")} end;"
      end
      "case kind >> 3 #{groups.join(" ")} end"
    end

    # A list of a class of its own, whose loop calls `hook`.
    def self.for(hook)
      Class.new(self) do
        class_eval <<~RUBY, __FILE__, __LINE__ + 1
          # def call_from(index, dt) = behaviours.drop(index).each { |behaviour| behaviour.update(dt) }
          def call_from(index, dt)
            cursor = CURSOR
            kinds = @kinds
            behaviours = @behaviours
            while index < cursor.limit
              cursor.index = index
              kind = kinds.getbyte(index)
              behaviour = behaviours[index]
              #{call_sites(hook)}
              index += 1
            end
          end
        RUBY
      end.new(hook)
    end

    attr_reader :hook

    def initialize(hook)
      @hook = hook
      @attachments = []
      @behaviours = []
      @kinds = String.new # a byte for each, which YJIT reads without a call
      @latecomers = []
      @holes = 0
      @kind_count = 0
      @runner = nil
      @native = false
    end

    def new_kind = FIRST + (((@kind_count += 1) - 1) % (PRIVATE - FIRST))

    # Those added while it runs wait for the next time.
    def run(dt)
      tidy if !@latecomers.empty? || @holes * 4 > @behaviours.size
      count = @behaviours.size
      @native = count >= Jit::FEWEST_BEHAVIOURS && Jit.hot?(count) &&
                (@runner ||= Jit::HookRunner.new(self, @behaviours, @kinds)).prepare
      index = 0
      while index < count
        # One at a time while there are suspects, so that the gate can tell them from the rest.
        CURSOR.limit = Suspects.any ? index + 1 : count
        CURSOR.index = index
        Gate.call(self, @hook) { call_range(index, dt) }
        index = CURSOR.index + 1
      end
    end

    # Brings the list up to date with an attachment that is new, or has started, been switched or ended.
    def refresh(attachment)
      if @attachments.empty? || @attachments[-1].serial < attachment.serial
        append(attachment) unless attachment.ended?
      elsif (index = index_of(attachment.serial))
        @kinds.setbyte(index, attachment.kind_in(self))
        @behaviours[index] = attachment.behaviour
        @holes += 1 if attachment.ended?
      elsif !attachment.ended?
        @latecomers << attachment
      end
    end

    def clear
      [@attachments, @behaviours, @kinds, @latecomers].each(&:clear)
      @holes = 0
    end

    # The one whose hook is running.
    def current = @attachments[CURSOR.index]

    def failed(error, doing) = current.failed(error, doing)
    def origin = current.origin

    private

    # Up to the cursor's limit.
    def call_range(index, dt)
      return @runner.call_from(index, dt) if @native

      CURSOR.limit - index > LONG ? call_in_chunks(index, CURSOR.limit, dt) : call_from(index, dt)
    end

    def call_in_chunks(index, count, dt)
      while index < count && CURSOR.limit > 0
        Native.prefetch_behaviours(@behaviours, index + CHUNK, CHUNK)
        CURSOR.limit = index + CHUNK < count ? index + CHUNK : count
        call_from(index, dt)
        index += CHUNK
      end
    end

    def append(attachment)
      @attachments << attachment
      @behaviours << attachment.behaviour
      @kinds << attachment.kind_in(self)
    end

    def index_of(serial)
      low = 0
      high = @attachments.size - 1
      return high if @attachments[high].serial == serial

      while low < high
        middle = (low + high) / 2
        @attachments[middle].serial < serial ? low = middle + 1 : high = middle
      end
      low if @attachments[low].serial == serial
    end

    def tidy
      staying = @attachments.reject(&:ended?)
      staying = (staying + @latecomers.reject(&:ended?)).uniq.sort_by!(&:serial) unless @latecomers.empty?
      clear
      staying.each { |attachment| append(attachment) }
    end

    FIXED_UPDATE = self.for(:fixed_update)
    UPDATE = self.for(:update)
    LATE_UPDATE = self.for(:late_update)
    ALL = [FIXED_UPDATE, UPDATE, LATE_UPDATE].freeze

    Lifecycle.on_level_end { ALL.each(&:clear) }
  end
  private_constant :HookList
end
