# Fills the valley from the level's templates, and keeps the roadside clear.
class Forest < Behaviour
  AREA = [[-215, 0, -215], [215, 0, 215]].freeze

  def start
    patches = { "Pine" => 1300, "Birch" => 250, "Boulder" => 150 }.map do |template, count|
      Scatter.place(template, count:, area: AREA, seed: count, scale: 0.8..1.6, avoid: "Road", margin: 7)
    end
    # Scattered copies are only drawn, so each gets an unseen post to crash into.
    patches.flat_map(&:positions).each do |position|
      Scene.create("Trunk", body: :static, position:, scale: [0.8, 3, 0.8], parent: game_object)
    end
  end
end
