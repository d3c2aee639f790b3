# frozen_string_literal: true

require_relative "server_case"

class AgonesTest < ServerCase
  # Stands in for the SDK server that Agones runs beside a game server: the same paths and bodies, and its state.
  class Sidecar
    STATES = { "/ready" => "Ready", "/allocate" => "Allocated", "/shutdown" => "Shutdown" }.freeze

    attr_reader :states, :pings, :rooms
    attr_writer :starting

    def initialize
      @listener = TCPServer.new("127.0.0.1", 0)
      @states = []
      @pings = 0
      @thread = Thread.new { loop { converse(@listener.accept) } }
    end

    def port = @listener.addr[1]

    def stop
      @thread.kill.join
      @listener.close
    end

    private

    def converse(socket)
      head = socket.gets("\r\n\r\n") or return
      body = JSON.parse(socket.read(Integer(head[/^Content-Length: (\d+)/i, 1])))
      status = @starting ? "503 Service Unavailable" : act(*head.split.first(2), body)
      socket.write("HTTP/1.1 #{status}\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{}")
    rescue SystemCallError
      nil # the server was killed in mid-request
    ensure
      socket.close
    end

    def act(method, path, body)
      case [method, path]
      in ["POST", "/health"] then @pings += 1
      in ["POST", _] if STATES.key?(path) then states << STATES[path]
      in ["PATCH", "/v1beta1/counters/rooms"] then @rooms = body.values_at("count", "capacity").map { Integer(_1) }
      else return "404 Not Found"
      end
      "200 OK"
    end
  end

  def setup = @sidecar = Sidecar.new
  def teardown = @sidecar.stop

  def test_agones_follows_the_servers_whole_life
    serve("--agones", "--rooms", 5, "--drain", 600)
    assert_told %w[Ready], [0, 5]
    player = join("red")
    assert_told %w[Ready Allocated], [1, 5]
    player.leave
    assert_told %w[Ready Allocated Ready], [0, 5]
    assert_eventually("health was not repeated") { @sidecar.pings >= 2 }

    player = join("blue")
    assert_told %w[Ready Allocated Ready Allocated], [1, 5]
    server.signal("TERM")
    assert_told %w[Ready Allocated Ready Allocated], [1, 1]
    player.leave
    assert_clean server.finish
    assert_equal "Shutdown", @sidecar.states.last
  end

  def test_it_keeps_trying_until_the_sdk_server_is_up
    @sidecar.starting = true
    serve("--agones")
    server.wait_for { server.err.match?(%r{^warning: Agones .*503.* POST /ready}) }
    @sidecar.starting = false

    assert_told %w[Ready], [0, 64]
  end

  private

  def variables = super.merge("AGONES_SDK_HTTP_PORT" => @sidecar.port.to_s)

  def assert_told(states, rooms)
    assert_eventually("Agones was not told #{states} and #{rooms}") do
      @sidecar.states == states && @sidecar.rooms == rooms
    end
  end
end
