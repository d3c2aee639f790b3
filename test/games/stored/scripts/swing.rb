class Swing < Behaviour
  field :speed, default: 1
  field :angle, default: 90
  field :label, default: ""
  field :locked, default: false
end
