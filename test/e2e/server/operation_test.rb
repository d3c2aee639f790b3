# frozen_string_literal: true

require_relative "server_case"

class OperationTest < ServerCase
  def test_it_loads_no_display_graphics_or_sound_library_and_only_rooms_run_ruby
    serve
    join("red")
    libraries = File.read("/proc/#{room_pid("red")}/maps").scan(%r{/lib([^/]+)\.so}).flatten.uniq

    assert_includes libraries, "ruby"
    assert_empty libraries.grep(/SDL|GL|epoxy|openal|Qt|X11|wayland|pulse|asound/)
    assert_equal 1, Dir.children("/proc/#{server.pid}/task").size
  end

  def test_sigterm_lets_open_rooms_play_on_until_they_are_empty
    serve("--drain", 600)
    player = join("red")
    server.signal("TERM")
    server.wait_for("draining")

    assert_match(/\Afailed: .*shutting down/, knock("blue").fate)
    assert_equal "1", player.ask("visit")
    assert_equal [1, 200], [metric("draining"), get("/healthz").first]
    player.leave
    assert_clean server.finish
  end

  def test_rooms_close_in_order_when_the_drain_is_over
    serve("--drain", 0.1)
    player = join("red")
    server.signal("TERM")

    assert_match(/\Adisconnected: .*the server is shutting down/, player.fate)
    assert_clean server.finish
    assert_includes server.out, '[room "red"] swept up'
  end

  def test_no_room_outlives_a_killed_server
    serve
    join("stuck").tell("loop")
    server.wait_for("looping")
    room = room_pid("stuck")
    server.kill

    assert_eventually("the room lives on") { !alive?(room) }
  end

  def test_the_certificate_is_made_once_or_given
    serve
    made = fingerprint
    assert_match(/\Afailed: /, knock("red", "0" * 64).fate)
    server.kill
    serve
    assert_equal made, fingerprint

    pem = File.join(data_home, "carmine/lounge/host.pem")
    assert_equal 0o600, File.stat(pem).mode & 0o777
    serve("--cert", pem, "--key", pem, "--save-dir", "elsewhere")
    assert_equal made, fingerprint
    serve("--save-dir", "elsewhere")
    refute_equal made, fingerprint
  end

  def test_a_server_and_a_hosted_game_have_one_certificate
    serve
    write "scripts/main_scene.rb", <<~RUBY
      class MainScene < SceneScript
        def setup = Network.host(port: 0, bind: "127.0.0.1") && puts(Network.fingerprint)
      end
    RUBY

    assert_equal [fingerprint], play("--save-dir", File.join(data_home, "carmine/lounge")).lines
  end

  def test_garbage_and_silent_connections_keep_nobody_out
    serve
    silent = Array.new(70) { TCPSocket.new("127.0.0.1", port) }
    TCPSocket.open("127.0.0.1", port) { _1.write("GET / HTTP/1.1\r\n\r\n") }
    UDPSocket.open { |socket| ["", "\1\0\0\0#{"x" * 40}"].each { socket.send(_1, 0, "127.0.0.1", port) } }

    assert_equal "", silent.first.read
    assert_equal "1", join("red").ask("visit")
    assert_operator metric("pending_connections"), :<=, 64
    silent.each(&:close)
    assert_metric 71, "connections_dropped_total"
    assert_equal 1, metric("rooms_opened_total")
  end

  def test_status_is_answered_past_silent_connections
    serve
    silent = Array.new(20) { TCPSocket.new("127.0.0.1", status_port) }

    assert_equal [200, "ok\n"], get("/healthz?probe=1")
    assert_equal 404, get("/other").first
    assert_equal [0, 64], [metric("rooms"), metric("rooms_limit")]
    silent.each(&:close)
  end

  def test_a_server_that_cannot_start_says_why
    serve
    { [game, "--port", port] => /#{port}/, [game, "--port", 0, "--status-port", status_port] => "--status-port",
      [game, "--port", 70_000] => "--port", [game, "--room", 1] => '"--rooms"', [game, "--cert", "c.pem"] => "--key",
      [game, "--cert", "c.pem", "--key", "k.pem"] => "c.pem", ["nowhere"] => "nowhere",
      [] => "GAME" }.each do |arguments, complaint|
      result = carmine("serve", "--bind", "127.0.0.1", *arguments)

      assert_status 2, result
      assert_diagnostic result, complaint
    end
  end

  def test_a_built_server_serves_its_own_game
    assert_status 0, carmine("build", game, "out", "--server")
    @server = Program.new(variables, File.join(folder, "out/game"), "--bind", "127.0.0.1", "--port", 0,
                          unsetenv_others: true)
    @programs << server
    server.wait_for(/^listening on .*\n/)

    assert_equal "1", join("red").ask("visit")
    assert_empty Dir.glob("**/lib{SDL,GL,openal,Qt}*", base: File.join(folder, "out"))
  end
end
