# The vector workload, which also notes the collector's time since the last update. No pause can be longer than that.
class Paused < Vector
  # By whether they belong to a major collection, how many pauses lasted each number of tenths of a millisecond.
  PAUSES = { false => Hash.new(0), true => Hash.new(0) }.freeze

  class << self
    def note
      total = GC.total_time
      return if total == @total

      major = !GC.latest_gc_info(:major_by).nil?
      PAUSES[major || @major][((total - @total) / 100_000) + 1] += 1 if Time.frame > MainScene::WARM_UP
      @total = total
      @major = major
    end

    def summary
      require "json"
      JSON.generate(minor: describe(PAUSES[false]), major: describe(PAUSES[true]))
    end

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
