# `gift` is :gun, :bubble or :life.
class PickupComponent < Component
  attr_accessor :gift
end
