class Hud < Behaviour
  PANEL = [20, 26, 56, 190]
  MUTED = "#b9c4e8"

  # The line of advice at the bottom of the screen, or nil.
  attr_accessor :hint

  def start
    @race = get_component(Race)
  end

  def late_update(_dt)
    draw_score
    if Game.paused?
      draw_card("Paused", [], "Esc to carry on, R to start again")
    elsif @race.finished?
      draw_result
    elsif hint
      draw_hint
    end
  end

  private

  def draw_score
    UI.rect(x: 20, y: 20, width: 240, height: 54, color: PANEL)
    UI.text("Coins #{@race.coins}/#{@race.all_coins}", x: 140, y: 29, size: 30, color: :gold, align: :center)

    best = @race.best_time
    middle = UI.width - 110
    UI.rect(x: middle - 90, y: 20, width: 180, height: best ? 80 : 54, color: PANEL)
    UI.text(clock(@race.time), x: middle, y: 29, size: 30, align: :center)
    UI.text("Best #{clock(best)}", x: middle, y: 68, size: 18, color: MUTED, align: :center) if best
  end

  def draw_hint
    UI.rect(x: (UI.width / 2) - 360, y: UI.height - 76, width: 720, height: 48, color: PANEL)
    UI.text(hint, x: UI.width / 2, y: UI.height - 65, size: 22, align: :center)
  end

  def draw_result
    lines = ["#{clock(@race.time)}   #{@race.coins} of #{@race.all_coins} coins   Falls: #{@race.falls}"]
    lines << "A new best time!" if @race.record?
    draw_card(@race.coins == @race.all_coins ? "Perfect!" : "You made it!", lines,
              "Enter for the next level, R to play again")
  end

  def draw_card(title, lines, keys)
    middle = UI.width / 2
    bottom = 120 + (lines.size * 38)
    UI.rect(x: middle - 280, y: 20, width: 560, height: bottom + 24, color: PANEL)
    UI.text(title, x: middle, y: 38, size: 56, color: :gold, align: :center)
    lines.each_with_index { |line, i| UI.text(line, x: middle, y: 114 + (i * 38), size: 26, align: :center) }
    UI.text(keys, x: middle, y: bottom, size: 20, color: MUTED, align: :center)
  end

  def clock(time) = format("%<minutes>d:%<seconds>04.1f", minutes: time / 60, seconds: (time % 60).floor(1))
end
