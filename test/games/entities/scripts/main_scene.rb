class MainScene < SceneScript
  def setup = Game.state[:script] = { gosu: @gosu, wrapper:, entities:, messages: }
end
