# The vector workload, which also notes the collector's time since the last update. No pause can be longer than that.
class Paused < Vector
  # For each kind, how many pauses lasted each number of tenths of a millisecond.
  PAUSES = { minor: Hash.new(0), major: Hash.new(0), control: Hash.new(0) }.freeze
  LONGEST_CONTROL = 1_000_000

  class << self
    def note
      total = GC.total_time
      return if total == @total

      major = !GC.latest_gc_info(:major_by).nil?
      if Time.frame > MainScene::WARM_UP.end
        count(major || @major ? :major : :minor, total - @total)
        count(:control, spin([total - @total, LONGEST_CONTROL].min))
      end
      @total = total
      @major = major
    end

    def summary
      require "json"
      JSON.generate(PAUSES.transform_values { |pauses| describe(pauses) })
    end

    private

    def count(kind, nanoseconds) = PAUSES[kind][(nanoseconds / 100_000) + 1] += 1

    # Only reads the collector's clock for as long as a pause took, so whatever it overshoots by is the machine's doing.
    def spin(nanoseconds)
      started = clock
      nil until (spent = clock - started) >= nanoseconds
      spent
    end

    def clock = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID, :nanosecond)

    def describe(pauses)
      { count: pauses.values.sum, over: pauses.sum { |tenths, count| tenths > 20 ? count : 0 },
        longest: (pauses.keys.max || 0) / 10.0 }
    end
  end

  def update(dt)
    super
    Paused.note
  end
end
