# frozen_string_literal: true

# Named by objects of the level.
class Door < Behaviour
end
