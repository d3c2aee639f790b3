# frozen_string_literal: true

module Carmine
  # The methods and constants that one file has defined, which can be taken away and put back.
  class Definitions
    Definition = Struct.new(:holder, :name, :value, :visibility, :place)
    NAME = Module.instance_method(:name)

    attr_reader :constants

    # `outline` is of what the file held when it ran. With a Move, what the file takes over counts as its own.
    def initialize(path, outline, move = nil)
      @path = path
      @move = move
      @outline = outline
      modules = ObjectSpace.each_object(Module).select { |holder| NAME.bind_call(holder) && !holder.frozen? }
      @constants = modules.flat_map { |holder| unless_dropped(holder, constants_of(holder)) }
      @own = @constants.select { |constant| names_module?(constant) }.map(&:value)
      @methods = modules.flat_map { |holder| unless_dropped(holder, methods_of(holder)) }
    end

    # The classes and modules that the file made.
    def modules = @own

    # The constants that hold one of them.
    def module_constants = @constants.select { |constant| @own.any? { _1.equal?(constant.value) } }

    # Leaves out the classes and modules that are not among `names`, with all that is in them. Gives their constants.
    def spare_all_but(names)
      dropped = @constants.select { |constant| names_module?(constant) && !names.include?(constant.name) }
      prefixes = dropped.map { |constant| "#{NAME.bind_call(constant.value)}::" }
      spared, @own = @own.partition { |holder| "#{NAME.bind_call(holder)}::".start_with?(*prefixes) }
      spared += spared.map(&:singleton_class)
      [@constants, @methods].each { |list| list.reject! { |definition| spared.include?(definition.holder) } }
      dropped.reject { |constant| spared.include?(constant.holder) }
    end

    def remove_methods = @methods.each { |method| method.holder.remove_method(method.name) }

    # All of them, or those of some classes and modules.
    def restore_methods(holders = nil)
      holders = holders&.flat_map { |holder| [holder, holder.singleton_class] }
      @methods.each do |method|
        next if holders && !holders.include?(method.holder)

        method.holder.define_method(method.name, method.value)
        method.holder.__send__(method.visibility, method.name)
      end
    end

    def remove_constant(constant)
      constant.holder.__send__(:remove_const, constant.name) if constant.holder.const_defined?(constant.name, false)
    end

    # The new text says again which are private.
    def publish_constants
      @constants.each do |constant|
        next unless constant.visibility == :private && constant.holder.const_defined?(constant.name, false)

        constant.holder.public_constant(constant.name)
      end
    end

    def restore_constants
      @constants.each do |constant|
        set(constant, *constant.place) unless present_value(constant).equal?(constant.value)
        constant.holder.__send__(:"#{constant.visibility}_constant", constant.name)
      end
    end

    # Makes the constants that came with a Move, and have stayed, this file's. `outline` is its new one.
    def settle_constants(outline)
      @constants.each do |constant|
        next unless constant.holder.const_source_location(constant.name, false)&.first == @move.from

        declaration = outline.declarations.find { _1.name == constant.name } or next
        remove_constant(constant)
        set(constant, @path, declaration.line)
      end
    end

    def present_value(constant)
      value_of(constant.holder, constant.name) if constant.holder.const_defined?(constant.name, false)
    end

    private

    def set(constant, file, line) = Constants.set(constant.holder, constant.name, constant.value, file, line)

    # A class that has lost its name to an earlier reload is no longer the file's, and keeps its code.
    def unless_dropped(holder, definitions)
      return definitions if definitions.empty?

      named = NAME.bind_call(holder).split("::").reduce(Object) do |outer, name|
        break unless outer.is_a?(Module) && outer.const_defined?(name, false) && !outer.autoload?(name, false)

        value_of(outer, name.to_sym)
      end
      holder.equal?(named) ? definitions : []
    rescue NameError
      definitions # it lies within a module that never had a name
    end

    def full_name(holder, name) = holder.equal?(Object) ? name.name : "#{NAME.bind_call(holder)}::#{name}"

    # `Base = Enemy` does not make Enemy the file's.
    def names_module?(constant)
      case constant.value
      when Module then NAME.bind_call(constant.value) == full_name(constant.holder, constant.name)
      end
    end

    # Whether something that was written in `file` is this one's. The block gives the full name that it lies under.
    def ours?(file) = file == @path || (@move && file == @move.from && @move.covers?(yield))

    def constants_of(holder)
      listed = holder.constants(false)
      (listed + private_constants_of(holder, listed)).filter_map do |name|
        place = holder.const_source_location(name, false)
        next if !ours?(place&.first) { full_name(holder, name) } || holder.autoload?(name, false)
        next unless holder.const_defined?(name, false)

        Definition.new(holder, name, value_of(holder, name), listed.include?(name) ? :public : :private, place)
      end
    end

    # Ruby does not list them.
    def private_constants_of(holder, listed)
      names = @outline.constant_names
      return [] unless names.include?(NAME.bind_call(holder).rpartition("::").last.to_sym)

      (names - listed).select { |name| holder.const_defined?(name, false) }
    end

    # `const_get` refuses a private one.
    def value_of(holder, name) = holder.module_eval(name.name, __FILE__, __LINE__)

    # In another file's class, a method that this file's macro made stays: running this file would not make it again.
    def methods_of(holder)
      own = @own.include?(holder)
      [holder, holder.singleton_class].product(%i[public protected private]).flat_map do |side, visibility|
        side.__send__(:"#{visibility}_instance_methods", false).filter_map do |name|
          next unless own || @outline.method_names.include?(name)

          method = side.instance_method(name)
          method = method.super_method until method.nil? || method.owner.equal?(side) # past prepended modules
          next unless method
          next unless ours?(method.source_location&.first) { NAME.bind_call(holder) } || (own && derived?(side, method))

          Definition.new(side, name, method, visibility)
        end
      end
    end

    # Made by this file out of code that lies elsewhere: an alias, a library's macro, or an inherited method with a new
    # visibility.
    def derived?(side, method)
      return false unless @outline.literals.include?(method.name.name)
      return true if method.original_name != method.name

      place = method.source_location
      return true if place && Sources.library?(place.first)

      reveals_or_hides?(side, method) && (place || !record?(side))
    end

    def reveals_or_hides?(side, method)
      name = method.name
      parent = side.ancestors.drop_while { !_1.equal?(side) }.drop(1).find do |ancestor|
        ancestor.method_defined?(name, false) || ancestor.private_method_defined?(name, false)
      end
      parent && parent.public_method_defined?(name) != side.public_method_defined?(name) &&
        parent.instance_method(name).source_location == method.source_location
    end

    # These have methods of their own that are written in C, and so look like inherited ones.
    def record?(side) = [Struct, Data].any? { |kind| side < kind || side < kind.singleton_class }
  end
  private_constant :Definitions
end
