# frozen_string_literal: true

require "minitest"

# A running program whose output is collected. Waiting for it always ends, in a failure if need be.
class Program
  PATIENCE = 120 # seconds: enough for a loaded machine

  # `status` is nil when a signal ended the program, and `signal` then names it, such as "KILL".
  Result = Struct.new(:out, :err, :status, :signal) do
    def lines = out.lines(chomp: true)

    # Each error or warning, with the lines below it.
    def diagnostics = err.lines.slice_before { |line| heading?(line) }.select { heading?(_1.first) }.map(&:join)

    def to_s = "#{signal ? "signal #{signal}" : "status #{status}"}\n--- stdout\n#{out}--- stderr\n#{err}"

    private

    def heading?(line) = line.match?(/\A(\S.*: )?(error|warning): /)
  end

  attr_reader :pid

  def initialize(env, program, *arguments, **spawn_options)
    @output = { out: "".b, err: "".b }
    pipes = @output.transform_values { IO.pipe }
    @pid = Process.spawn(env, [program, program], *arguments.map(&:to_s),
                         in: File::NULL, **pipes.transform_values(&:last), **spawn_options)
    @waiter = Process.detach(pid)
    @readers = pipes.map do |stream, (reader, writer)|
      writer.close
      Thread.new { collect(reader, @output[stream]) }
    end
  end

  # What it has printed so far.
  def out = text(:out)
  def err = text(:err)

  def running? = @waiter.alive?

  def signal(name)
    Process.kill(name, pid) if running?
  rescue Errno::ESRCH
    nil
  end

  def kill
    signal("KILL")
    @waiter.join
  end

  # Waits until the block gives a true value, or else until standard output holds `pattern`, and gives that.
  def wait_for(pattern = nil, timeout: PATIENCE)
    deadline = now + timeout
    loop do
      over = @readers.none?(&:alive?) || now > deadline
      found = block_given? ? yield : out[pattern]
      return found if found

      give_up("waited in vain for #{pattern&.inspect || "the program"}") if over
      sleep 0.01
    end
  end

  # Waits for it to end, and gives the Result.
  def finish(timeout: PATIENCE)
    give_up("the program was still running after #{timeout} s") unless @waiter.join(timeout)
    result
  end

  private

  def result
    @readers.each { _1.join(5) } # a process that it started may still hold the pipes
    ending = @waiter.value
    Result.new(out, err, ending.exitstatus, ending.termsig && Signal.signame(ending.termsig))
  end

  def give_up(reason)
    kill
    raise Minitest::Assertion, "#{reason}: #{result}"
  end

  def collect(reader, bytes)
    loop { bytes << reader.readpartial(65_536) }
  rescue EOFError
    reader.close
  end

  def text(stream) = @output[stream].dup.force_encoding(Encoding::UTF_8).scrub

  def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
end
