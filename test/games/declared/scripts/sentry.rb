class Sentry < Behaviour
  field :reach, default: 5.0, min: 0, max: 30, step: 0.5, label: "Sight", was: :range
  field :shots, default: 3
  field :armed, default: true
  field :mood, default: "calm", options: [{ label: "Calm", value: "calm" }, { label: "Angry", value: "angry" }]
  field :hail, type: :key, default: " "

  attr_reader :started

  def start = @started = true
end
