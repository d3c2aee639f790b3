# frozen_string_literal: true

# The menu. A server has nobody to ask, and goes straight to the arena.
class MainScene < SceneScript
  def setup
    @address = "127.0.0.1"
    @notice = Game.state.delete(:notice)
    Network.on_fail { |reason| @notice = reason }
    Game.load_scene("arena") if Network.server?
  end

  def update(_dt)
    UI.text("Gem Arena", x: 640, y: 120, size: 84, color: :gold, align: :center)
    UI.text(Network.connecting? ? "Joining…" : @notice, x: 640, y: 540, size: 18, align: :center)
    @address = UI.text_field(@address, x: 490, y: 424, width: 190)
    play if UI.button("Play alone", x: 490, y: 280, width: 300)
    host if UI.button("Host", x: 490, y: 350, width: 300)
    join if UI.button("Join", x: 690, y: 420, width: 100)
  end

  private

  def play
    Network.leave
    Game.load_scene("arena")
  end

  def host
    play
    Network.host
  rescue Error => e
    Game.state[:notice] = e.message
    Game.load_scene("main")
  end

  # Once joined, a client follows the host into the arena.
  def join = Network.join(@address.strip)
end
