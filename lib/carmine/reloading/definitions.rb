# frozen_string_literal: true

module Carmine
  # The methods and constants that one file has defined, which can be taken away and put back.
  class Definitions
    Definition = Struct.new(:holder, :name, :value, :visibility)
    NAME = Module.instance_method(:name)

    attr_reader :constants

    # `text` is what the file held when it ran.
    def initialize(path, text)
      @path = path
      @defined = text.scrub.scan(/\bdef\s+(?:\w+\.)?([^\s(;]+)/).flatten.to_set(&:to_sym)
      modules = ObjectSpace.each_object(Module).select { |holder| NAME.bind_call(holder) && !holder.frozen? }
      @constants = modules.flat_map { |holder| constants_of(holder) }
      @own = @constants.map(&:value).grep(Module)
      @methods = modules.flat_map { |holder| methods_of(holder) }
    end

    # The classes and modules that the file made.
    def modules = @own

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

    # Evaluated as part of the file, so that Ruby still knows them as its constants.
    def restore_constants
      @constants.each do |constant|
        next if present_value(constant).equal?(constant.value)

        binding.eval("constant.holder.const_set(constant.name, constant.value)", @path)
      end
    end

    def present_value(constant)
      constant.holder.const_get(constant.name, false) if constant.holder.const_defined?(constant.name, false)
    end

    private

    def constants_of(holder)
      holder.constants(false).filter_map do |name|
        next if holder.const_source_location(name, false)&.first != @path || holder.autoload?(name, false)

        Definition.new(holder, name, holder.const_get(name, false)) if holder.const_defined?(name, false)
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
          Definition.new(side, name, method, visibility) if method&.source_location&.first == @path
        end
      end
    end
  end
  private_constant :Definitions
end
