class CargoComponent < Component
  attr_accessor :crates, :owner
end
