# One of the swarm. `slot` is its offset in the formation.
class BugComponent < Component
  attr_accessor :species, :slot
end
