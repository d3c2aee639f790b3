# frozen_string_literal: true

# The menu. A server has nobody to ask, and goes straight to the arena.
class MainScene < SceneScript
  # As in example.org:7000 or [::1]:7000.
  WITH_PORT = /\A(\[.*\]|[^:]*):(\d{1,5})\z/

  def setup
    @address = Game.state.fetch(:address, "localhost")
    tell(Game.state.delete(:notice))
    Network.on_fail { |reason| tell(reason) }
    Game.load_scene("arena") if Network.server?
  end

  def update(_dt)
    UI.text("Gem Arena", x: 640, y: 120, size: 84, color: :gold, align: :center)
    UI.text(Network.connecting? ? "Joining…" : @notice, x: 640, y: 540, size: 18, align: :center)
    @address = UI.text_field(@address, x: 490, y: 424, width: 190) { |typed| join(typed) }
    play if UI.button("Play alone", x: 490, y: 280, width: 300)
    host if UI.button("Host", x: 490, y: 350, width: 300)
    join(@address) if UI.button("Join", x: 690, y: 420, width: 100)
  end

  private

  # In lines that fit the window.
  def tell(notice) = @notice = notice.to_s.scan(/\S.{0,99}(?=\s|\z)|\S{100}/).join("\n")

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
  def join(typed)
    address = Game.state[:address] = typed.strip
    machine, port = address.match(WITH_PORT)&.captures || [address, 7777]
    Network.join(machine, port: port.to_i)
  rescue ArgumentError => e
    tell(e.message)
  end
end
