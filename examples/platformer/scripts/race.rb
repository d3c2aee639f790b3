# One attempt at the level: its clock, coins and falls, and the best time so far.
class Race < Behaviour
  field :next_level, default: "main"

  attr_reader :time, :coins, :all_coins, :falls, :best_time

  def start
    @state = :waiting
    @time = 0.0
    @coins = @falls = 0
    @all_coins = find_all(:coin).size
    @best_time = Save[save_key]
    use_signal(Coin::TAKEN) { @coins += 1 }
    use_signal(Goal::REACHED) { finish }
    Audio.music :islands, volume: 0.5
  end

  def update(dt)
    @time += dt if @state == :running
    Game.load_scene(Game.scene_name) if Input.action_pressed?(:restart)
    Game.load_scene(prop(:next_level)) if finished? && Input.action_pressed?(:continue)
    toggle_pause if Input.action_pressed?(:pause)
  end

  # The clock starts with the hero's first step.
  def set_off
    @state = :running if @state == :waiting
  end

  def count_fall = @falls += 1
  def finished? = @state == :finished
  def record? = @record

  private

  def finish
    @state = :finished
    @record = best_time.nil? || time < best_time
    Save[save_key] = @best_time = time if record?
  end

  def save_key = "best_time_#{Game.scene_name}"

  def toggle_pause = Game.paused? ? Game.resume : Game.pause
end
