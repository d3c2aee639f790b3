# Loops the clip that the object was given in Blender.
class Autoplay < Behaviour
  def start = animator.play(animator.clips.first)
end
