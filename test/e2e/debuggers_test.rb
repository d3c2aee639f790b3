# frozen_string_literal: true

require "support/script_case"

# A person stays in the debugger for longer than the budget, and the behaviour is none the worse.
class DebuggersTest < ScriptCase
  def test_binding_irb
    assert_debuggable "binding.irb", "exit"
  end

  def test_the_debug_gem
    assert_debuggable "require 'debug'\ndebugger", "continue"
  end

  def test_next_and_step_in_irb_stop_at_the_scripts_own_lines
    subject "def start\nbinding.irb\ntransform.x = 1\nputs :resumed\nend", budget: 60_000
    write "typed.txt", "next\nstep\ncontinue\n"
    result = play(frames: 1, in: File.join(game, "typed.txt"), env: { "HOME" => folder, "TERM" => "dumb" })

    assert_equal %w[subject.rb:4 subject.rb:5], result.out.scan(/^=>#0.*?(\w+\.rb:\d+)/).flatten
    assert_includes result.lines, "resumed"
  end

  private

  def assert_debuggable(breakpoint, resume)
    subject "def start\n@lives = 41\n#{breakpoint}\nputs \"resumed with \#{@lives}\"\nloop {}\nend", budget: 3000
    keyboard, typing = IO.pipe
    running = start("run", game, "--headless", "--frames", 1, in: keyboard, env: { "HOME" => folder, "TERM" => "dumb" })
    typing.puts "puts \"now \#{@lives += 1}\""
    running.wait_for("now 42")
    sleep 3.5
    typing.puts resume
    result = running.finish

    assert_includes result.out, "resumed with 42"
    assert_diagnostic result, "scripts/subject.rb:", "ScriptTimeout" # the budget is back
  ensure
    [keyboard, typing].each { _1&.close }
  end
end
