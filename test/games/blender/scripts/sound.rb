# frozen_string_literal: true

# Named by objects of the level.
class Sound < Behaviour
end
