# The unseen entity that carries a wave's bugs.
class FormationComponent < Component
  attr_accessor :wave, :age

  def initialize(wave:)
    @wave = wave
    @age = 0
  end

  def arrived? = age > 2.5
  def pace = Waves.pace(wave)
end
