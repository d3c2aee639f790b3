# frozen_string_literal: true

module Carmine
  # Runs a new version of a file in place of the old. Its classes are reopened, so their instances live on. If the new
  # version fails, the old one is put back.
  class Redefinition
    MISMATCH = /\Asuperclass mismatch for class (?:.*::)?(?<name>[[:word:]]+)\z/

    def initialize(file, old_text, new_text, move)
      @file = file
      @move = move
      @old_text = old_text
      @new_text = new_text
    end

    # Says whether it took effect.
    def apply
      code = nil
      return false unless Gate.call(@file, :reload) { code = Sources.compile_game_file(@file.path, @new_text) }

      @outline = Outline.of(@new_text)
      @old = Definitions.new(@file.path, Outline.of(@old_text), @move)
      Constants.quietly { replace(code) }
    end

    private

    def replace(code)
      spare_dropped_classes
      signals = HeldSignals.new(@old, @outline)
      @declarations = take_declarations
      @old.remove_methods
      @old.publish_constants
      @old.constants.each { |constant| @old.remove_constant(constant) unless stays?(constant) }
      succeeded = Gate.call(@file, :reload) { evaluate(code) }
      succeeded ? keep_replaced_classes_working : roll_back
      @old.settle_constants(@outline) if succeeded && @move
      Gate.call(@file, :reload) { signals.carry_over } if succeeded # a Hash's keys may run the game's code
      succeeded
    end

    # A class that the file no longer has may be on its way to another file, so it keeps its code. A nested one loses
    # its name, which would hide that file's class.
    def spare_dropped_classes
      @old.spare_all_but(@outline.declared).each do |constant|
        @old.remove_constant(constant) unless constant.holder.equal?(Object)
      end
    end

    def take_declarations
      @old.modules.grep(Declaring).to_h { |klass| [klass, klass._declarations.tap { klass._declarations = nil }] }
    end

    # `CACHE ||= {}` asks to outlive a reload.
    def stays?(constant)
      constant.value.is_a?(Module) || @outline.declarations.any? { _1.kind == :memo && _1.name == constant.name }
    end

    # A class cannot change its superclass, so the file runs again without the old class.
    def evaluate(code)
      Reuse.new(@file.path, @outline, @old).during { code.eval }
    rescue TypeError => e
      name = e.message[MISMATCH, :name]&.to_sym
      obsolete = @old.constants.find { |old| old.name == name && @old.present_value(old).equal?(old.value) }
      raise unless obsolete

      @old.remove_constant(obsolete)
      retry
    end

    def keep_replaced_classes_working
      replaced = @old.module_constants.reject { |old| @old.present_value(old).equal?(old.value) }
      @old.restore_methods(replaced.map(&:value))
      restore_declarations(replaced.map(&:value))
      replaced.select { |old| old.value <= Scripted }.each do |old|
        Report.warning("#{old.name} has a new superclass, so the instances that exist keep their old code until the " \
                       "level is loaded again", file: @file.relative)
      end
    end

    def roll_back
      failed = Definitions.new(@file.path, @outline)
      failed.spare_all_but(@outline.declared)
      failed.remove_methods
      @old.restore_methods
      @old.restore_constants
      restore_declarations(@declarations.keys)
    end

    def restore_declarations(classes)
      @declarations.slice(*classes).each do |klass, declarations|
        klass._declarations = declarations
        Script.examine_family(klass)
      end
    end
  end
  private_constant :Redefinition
end
