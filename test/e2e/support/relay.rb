# frozen_string_literal: true

require "socket"

# Stands between one client and a host on loopback. It passes TCP on as it is, and loses, delays and reorders datagrams.
class Relay
  LOOPBACK = "127.0.0.1"

  # `stream` is every byte that went over TCP. `loss` is the share of datagrams to lose.
  attr_reader :port, :stream, :lost, :passed
  attr_accessor :loss

  def initialize(host_port, loss:, delay: 0.02..0.06)
    @loss = loss
    @delay = delay
    @stream = "".b
    @lost = @passed = 0
    @random = Random.new(1)
    @threads = []
    @sockets = []
    listen
    background { relay_stream(@listener.accept, TCPSocket.new(LOOPBACK, host_port)) }
    relay_datagrams(UDPSocket.new.tap { _1.connect(LOOPBACK, host_port) })
  end

  def close
    @threads.dup.each(&:kill).each(&:join)
    @sockets.each(&:close)
  end

  private

  def listen
    @sockets << (@listener = TCPServer.new(LOOPBACK, 0)) << (@front = UDPSocket.new)
    @front.bind(LOOPBACK, @port = @listener.addr[1])
  rescue Errno::EADDRINUSE
    retry
  end

  def relay_stream(*ends)
    @sockets.concat(ends)
    ends.permutation.each do |from, to|
      to.setsockopt(:TCP, :NODELAY, true)
      background do
        loop { to.write(from.readpartial(65_536).tap { @stream << _1 }) }
      ensure
        to.close_write
      end
    end
  end

  def relay_datagrams(back)
    @sockets << back
    background do
      loop do
        bytes, @client = @front.recvfrom(2048)
        mistreat { back.send(bytes, 0) }
      end
    end
    background { loop { back.recv(2048).then { |bytes| mistreat { @front.send(bytes, 0, LOOPBACK, @client[1]) } } } }
  end

  def mistreat
    return @lost += 1 if @random.rand < loss

    @passed += 1
    background do
      sleep @random.rand(@delay)
      yield
    end
  end

  def background
    @threads << Thread.new do
      yield
    rescue IOError, SystemCallError
      nil # one side has gone
    end
  end
end
