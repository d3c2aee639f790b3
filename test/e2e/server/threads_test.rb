# frozen_string_literal: true

require_relative "server_case"

class RoomThreadsTest < ServerCase
  # Frames are counted rather than seconds, so the machine's load does not matter.
  def test_a_rooms_thread_runs_between_its_frames
    write "scripts/relay.rb", <<~RUBY
      class Relay < Behaviour
        def start
          @inbox = Queue.new
          @answers = @prompt = @asked = 0
          Thread.new { @answers += 1 while @inbox.pop }
        end

        def update(_dt)
          @prompt += 1 if @answers == @asked
          puts "prompt \#{@prompt}" if (@asked += 1) == 60
          @inbox << true
        end
      end
    RUBY
    write_level [{ name: "Relay", extras: { script: "relay" } }]
    serve
    join "red"

    assert_operator server.wait_for { server.out[/prompt (\d+)\n/, 1] }.to_i, :>, 45
  end
end
