# Notes each hook that it gets.
class Witness < Behaviour
  %i[start on_destroy].each { |hook| define_method(hook) { Journal << "#{name} #{hook}" } }
  %i[fixed_update update late_update].each { |hook| define_method(hook) { |_dt| Journal << "#{name} #{hook}" } }
end
