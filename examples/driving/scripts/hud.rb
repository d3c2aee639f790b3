class Hud < Behaviour
  PANEL = [16, 22, 44, 190].freeze
  MUTED = "#b9c4e8".freeze

  def start
    @race = get_component(Race)
    @vehicle = find!("Car").vehicle
  end

  def late_update(_dt)
    draw_times
    draw_speed
    if Game.paused?
      draw_notice("Paused")
    elsif !@race.started?
      draw_notice("Arrows to drive, Space to slide, R to get back on the road", size: 24)
    elsif @race.time_in_sector < 2.5
      draw_split
    end
  end

  private

  def draw_times
    UI.rect(x: 20, y: 20, width: 220, height: 140, color: PANEL)
    UI.text("Lap #{[@race.lap, 1].max}", x: 36, y: 30, size: 20, color: MUTED)
    UI.text(clock(@race.time), x: 36, y: 52, size: 42)
    UI.text("Last #{clock(@race.last_lap)}", x: 36, y: 102, size: 20, color: MUTED)
    UI.text("Best #{clock(@race.best_lap)}", x: 36, y: 126, size: 20, color: :gold)
  end

  def draw_speed
    middle = UI.width - 100
    UI.rect(x: middle - 80, y: UI.height - 120, width: 160, height: 100, color: PANEL)
    UI.text((@vehicle.speed.abs * 3.6).round.to_s, x: middle, y: UI.height - 114, size: 56, align: :center)
    UI.text("km/h", x: middle, y: UI.height - 52, size: 20, color: MUTED, align: :center)
  end

  def draw_split
    if @race.record? && @race.time < 2.5
      draw_notice("A new best lap! #{clock(@race.last_lap)}", color: :gold)
    elsif @race.gap
      draw_notice(format("%+.2f", @race.gap), color: @race.gap.positive? ? :salmon : :lightgreen)
    end
  end

  def draw_notice(text, size: 36, color: :white)
    width = (text.size * size * 0.52) + 50
    UI.rect(x: (UI.width - width) / 2, y: 20, width:, height: size + 28, color: PANEL)
    UI.text(text, x: UI.width / 2, y: 31, size:, color:, align: :center)
  end

  def clock(time)
    time ? format("%<minutes>d:%<seconds>05.2f", minutes: time / 60, seconds: (time % 60).floor(2)) : "-:--.--"
  end
end
