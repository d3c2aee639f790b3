# frozen_string_literal: true

# Runs inside the engine, and prints its public classes and their public methods as JSON.
require "json"

lib = File.dirname(Carmine::Game.method(:quit).source_location.first)
ruby_has = %i[inspect to_s hash eql? dup clone extend before_setup after_teardown]

# A method that comes from another public class is listed there.
listed = lambda do |holder, name, others|
  method = holder.instance_method(name)
  !name.start_with?("_") && !ruby_has.include?(name) && !others.include?(method.owner) &&
    method.source_location&.first&.start_with?(lib) && !Object.ancestors.include?(method.owner)
end

classes = Carmine.constants.sort.map { Carmine.const_get(_1) }.grep(Module).uniq
api = (classes + [Time]).to_h do |klass|
  parent = klass.ancestors.drop(1).grep(Class).find { classes.include?(_1) || _1 == StandardError }
  parents = parent&.ancestors || []
  sides = { singleton: [klass.singleton_class, parents.flat_map do
                                                 _1.singleton_class.ancestors
                                               end], instance: [klass, parents] }
  methods = sides.transform_values do |holder, others|
    holder.public_instance_methods.select { listed.call(holder, _1, others) }.sort
  end
  [klass.name, methods.merge(parent: parent&.name)]
end
puts JSON.generate(api)
