# frozen_string_literal: true

# Named by objects of the level.
class Flicker < Behaviour
end
