# `target` names the component of what it hurts: :bug or :player. Every shot hurts shields.
class ShotComponent < Component
  attr_accessor :target
end
