# Notes the clip's time as each hook sees it.
class Wriggler < Behaviour
  attr_reader :seen

  def start = @seen = {}
  def fixed_update(_dt) = @seen[:fixed_update] = animator.time
  def update(_dt) = @seen[:update] = animator.time
  def watch_timers = every(0) { @seen[:timer] = animator.time }
end
