# frozen_string_literal: true

class Quitter < Behaviour
  def update(_dt) = (Game.quit if Input.pressed?(:q))
  def on_destroy = Network.emit(:note, "goodbye")
end
