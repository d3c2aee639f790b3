# The ship. Its state is :alive, :safe or :dead, and its Timer counts the tenths of a second left in the last two.
class PlayerComponent < Component
  depends_upon :state, :timer

  attr_accessor :score, :lives, :guns

  def initialize
    @score = 0
    @lives = 3
    @guns = 1
  end
end
