class Swing < Behaviour
  field :speed, default: 1
  field :angle, default: 90

  def start = (Game.state[:starts] ||= []) << [game_object.parent&.name, prop(:speed)]
end
