# frozen_string_literal: true

require "socket"
require "support/game_case"

# Runs `carmine serve` and its players as real processes on loopback. The game is the one in game/.
class ServerCase < GameCase
  # A running client, which sends its room what it is given.
  Player = Struct.new(:program, :keyboard) do
    def tell(command) = keyboard.puts(command)

    # Gives the room's answer.
    def ask(command)
      seen = program.out.size
      tell(command)
      program.wait_for { program.out[seen..][/^#{command[/\w+/]} (.*)\n/, 1] }
    end

    # Why it could not join, or was disconnected.
    def fate = program.finish.out[/^(failed|disconnected): .*/]

    def leave
      tell("bye")
      program.finish
    end
  end

  attr_reader :server

  def before_setup
    super
    FileUtils.cp_r(File.join(__dir__, "game/."), game)
  end

  private

  def serve(*options, **spawn_options)
    @server = start("serve", game, "--bind", "127.0.0.1", "--port", 0, "--status-port", 0, *options, **spawn_options)
    server.wait_for(/^listening on .*\n/)
  end

  def port = Integer(server.out[/^listening on 127\.0\.0\.1:(\d+)$/, 1])
  def status_port = Integer(server.out[%r{^status at http://127\.0\.0\.1:(\d+)$}, 1])
  def fingerprint = server.out[/^certificate fingerprint (\h{64})$/, 1]

  def knock(room, certificate = fingerprint)
    reader, keyboard = IO.pipe
    Player.new(start("run", game, "--headless", "--", port, room, certificate, in: reader), keyboard)
  ensure
    reader.close
  end

  def join(room) = knock(room).tap { _1.program.wait_for(/^joined/) }

  def room_pid(room)
    server.wait_for { server.out.scan(/^\[room "#{room}"\] opened as process (\d+)$/).last&.first&.to_i }
  end

  # A process whose parent has died may stay in the table, dead, until something collects it.
  def alive?(pid)
    !File.read("/proc/#{pid}/stat").match?(/\) [ZX] /)
  rescue Errno::ENOENT, Errno::ESRCH
    false
  end

  def assert_eventually(message)
    deadline = Time.now + Program::PATIENCE
    sleep 0.01 until yield || Time.now > deadline
    assert yield, message
  end

  # The status code and the body.
  def get(path)
    response = TCPSocket.open("127.0.0.1", status_port) do |socket|
      socket.write("GET #{path} HTTP/1.1\r\nHost: localhost\r\n\r\n")
      socket.read.force_encoding(Encoding::UTF_8)
    end
    [Integer(response[/ (\d+) /, 1]), response.split("\r\n\r\n", 2).last]
  end

  def metric(name) = get("/metrics").last[/^carmine_#{Regexp.escape(name)} (\S+)$/, 1]&.to_f

  def assert_metric(value, name) = assert_eventually("#{name} never became #{value}") { metric(name) == value }
end
