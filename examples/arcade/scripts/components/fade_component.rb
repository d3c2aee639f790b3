# It vanishes after this many seconds.
class FadeComponent < Component
  attr_accessor :seconds
end
