# frozen_string_literal: true

require "support/script_case"

# Ruby's own ways of ending a process, and of making one.
class ExitTest < ScriptCase
  { "exit" => 0, "exit(3)" => 3, "exit(false)" => 1, "abort" => 1, "at_exit { exit(4) }; Game.quit" => 4 }
    .each do |code, status|
    define_method(:"test_#{code}_gives_status_#{status}") do
      subject "def update(dt) = (#{code})\ndef on_destroy = puts('destroyed')", budget: 5000
      result = play

      assert_status status, result
      assert_equal ["frame 1", "destroyed"], result.lines
    end
  end

  def test_abort_prints_its_message
    subject "def start = abort('the data is missing')"

    assert_equal "the data is missing\n", play.err
  end

  {
    "fork { puts 'child' }" => 0, "fork || puts('child')" => 0, "fork { puts 'child'; exit 5 }" => 5,
    "fork || (puts 'child'; exit 5)" => 5, "fork || (puts 'child'; raise 'no')" => 1,
    "fork { at_exit { puts 'child' } }" => 0
  }.each do |code, status|
    define_method(:"test_the_child_of_#{code}_ends_without_playing") do
      subject <<~RUBY, budget: 5000
        def start = at_exit { puts "parent" }

        def update(dt)
          pid = (#{code}) if Time.frame == 1
          puts "status \#{Process.wait2(pid)[1].exitstatus}" if pid.is_a?(Integer)
        end
      RUBY
      result = play(frames: 2)

      assert_status 0, result
      assert_equal ["child", "status #{status}", "frame 1", "frame 2", "parent"], result.lines
    end
  end

  def test_a_child_can_be_terminated
    subject <<~RUBY, budget: 5000
      def start
        reader, writer = IO.pipe
        pid = fork { writer.puts; sleep }
        Process.kill("TERM", pid) if reader.gets
        puts Signal.signame(Process.wait2(pid)[1].termsig)
      end
    RUBY

    assert_equal "TERM", play.lines.first
  end
end
