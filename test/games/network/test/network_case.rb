# frozen_string_literal: true

class NetworkCase < GameTest
  def setup = load_scene("main")

  private

  # What the test's own player, or a peer, has heard since the last look.
  def log(peer = nil) = (peer ? peer.evaluate("Game.state.delete(:log)") : Game.state.delete(:log)) || []

  def position(peer, name) = peer.evaluate("find(#{name.inspect})&.transform&.position")
end
