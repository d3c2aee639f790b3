# frozen_string_literal: true

module Carmine
  # The methods and constants that one file has defined, which can be taken away and put back.
  class Definitions
    Definition = Struct.new(:holder, :name, :value, :visibility, :place)
    NAME = Module.instance_method(:name)
    WORD = /\b[[:upper:]][[:word:]]*/
    DECLARATION = /\b(?:class|module)\s+(?:\w*::)*(#{WORD})|(#{WORD})\s*(?:\|\|)?=(?![=~>])/

    # The names that a text gives to classes, modules and constants.
    def self.declared_in(text) = text.scrub.gsub(/^\s*#.*/, "").scan(DECLARATION).flatten.compact.to_set(&:to_sym)

    attr_reader :constants

    # `text` is what the file held when it ran. With a Move, what the file takes over counts as its own.
    def initialize(path, text, move = nil)
      @path = path
      @move = move
      @defined = text.scrub.scan(/\bdef\s+(?:\w+\.)?([^\s(;]+)/).flatten.to_set(&:to_sym)
      modules = ObjectSpace.each_object(Module).select { |holder| NAME.bind_call(holder) && !holder.frozen? }
      @constants = modules.flat_map { |holder| constants_of(holder) }
      @own = @constants.select { |constant| names_module?(constant) }.map(&:value)
      @methods = modules.flat_map { |holder| methods_of(holder) }
    end

    # The classes and modules that the file made.
    def modules = @own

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

    def restore_constants
      @constants.each do |constant|
        set_constant(constant, *constant.place) unless present_value(constant).equal?(constant.value)
      end
    end

    # Makes the constants that came with a Move, and have stayed, this file's. `text` is its new one.
    def settle_constants(text)
      @constants.each do |constant|
        next unless constant.holder.const_source_location(constant.name, false)&.first == @move.from

        line = text.scrub.lines.index { |own| Definitions.declared_in(own).include?(constant.name) } or next
        remove_constant(constant)
        set_constant(constant, @path, line + 1)
      end
    end

    def present_value(constant)
      constant.holder.const_get(constant.name, false) if constant.holder.const_defined?(constant.name, false)
    end

    private

    # Evaluated as part of the file, so that Ruby knows it as that file's.
    def set_constant(constant, file, line)
      binding.eval("constant.holder.const_set(constant.name, constant.value)", file, line)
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
      holder.constants(false).filter_map do |name|
        place = holder.const_source_location(name, false)
        next if !ours?(place&.first) { full_name(holder, name) } || holder.autoload?(name, false)

        Definition.new(holder, name, holder.const_get(name, false), nil, place) if holder.const_defined?(name, false)
      end
    end

    # In another file's class, a method that this file's macro made stays: running this file would not make it again.
    def methods_of(holder)
      own = @own.include?(holder)
      [holder, holder.singleton_class].product(%i[public protected private]).flat_map do |side, visibility|
        side.__send__(:"#{visibility}_instance_methods", false).filter_map do |name|
          next unless own || @defined.include?(name)

          method = side.instance_method(name)
          method = method.super_method until method.nil? || method.owner.equal?(side) # past prepended modules
          next unless ours?(method&.source_location&.first) { NAME.bind_call(holder) }

          Definition.new(side, name, method, visibility)
        end
      end
    end
  end
  private_constant :Definitions
end
