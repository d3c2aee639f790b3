# Removes what has had its moment, or has flown off the screen.
class CleanUpSystem < System
  MARGIN = 12

  def update(entities, _messages)
    entities.select_with(:fade).each { |entity| entity.destroy if (entity.fade.seconds -= dt) <= 0 }
    entities.select_with(:animation).each { |entity| entity.destroy if entity.animation.finished? }
    entities.select_with(:velocity, :collision).each { |entity| entity.destroy unless on_screen?(entity.position) }
  end

  private

  def on_screen?(position)
    position.x.between?(-MARGIN, @wrapper.screen_width + MARGIN) &&
      position.y.between?(-MARGIN, @wrapper.screen_height + MARGIN)
  end
end
