# A file of function scripts promises no class, so even this name will do.

register_script :lift, [{ key: :speed, type: :number, default: 60 }] do |object, props|
  use_update { |dt| object.transform.y += props[:speed] * dt }
end

register_script "fan", fields: [{ "key" => "running", "default" => true }] do |_object, props|
  provide :fan, props["running"]
end

register_script :switch, requires: [:fan] do |object|
  fan = use_api(:fan)
  use_update { object.props[:seen] = fan.call }
end

register_script :guide, tool: true do |object|
  object.props[:editing] = Game.editing?
end
