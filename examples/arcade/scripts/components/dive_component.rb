# A bug has this only while it is away from the formation.
class DiveComponent < Component
  attr_accessor :heading, :returning
end
