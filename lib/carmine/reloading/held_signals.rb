# frozen_string_literal: true

module Carmine
  # The signals in a file's constants and in its classes' own variables, also within Hashes, Arrays and records. A
  # reload makes them anew, and each new one takes over the listeners of the old one in its place.
  class HeldSignals
    DEEPEST = 32

    # Before the file runs again, with the text that has this `outline`.
    def initialize(definitions, outline)
      @reopened = reopened_in(outline)
      @definitions = definitions
      @before = held
      @mark = Listeners.made
      @seen = {}.compare_by_identity
    end

    def carry_over = held.each { |place, value| carry(@before[place], value, 0) }

    private

    # While a class is moving, two files define it, and each replaces the other's signals.
    def reopened_in(outline)
      outline.declared.filter_map do |name|
        home, = Object.const_source_location(name, false)
        Object.const_get(name) if home && Sources.game?(home) && !Object.autoload?(name)
      end.grep(Module)
    end

    def held
      values = @definitions.constants.to_h { [[_1.holder, _1.name], @definitions.present_value(_1)] }
      @reopened.each do |holder|
        holder.constants(false).each { values[[holder, _1]] = holder.const_get(_1) unless holder.autoload?(_1) }
      end
      (@definitions.modules | @reopened).each do |holder|
        holder.instance_variables.each { |name| values[[holder, name]] = holder.instance_variable_get(name) }
      end
      values
    end

    def holding?(value) = (value in GameSignal | Hash | Array | Struct | Data)

    def carry(old, new, depth)
      return if depth > DEEPEST || !holding?(old) || !holding?(new) || old.equal?(new) || @seen[new]

      @seen[new] = true
      case [old, new]
      in [GameSignal, GameSignal]
        # One that was there before belongs to another file, and has listeners of its own.
        new._listeners.merge_into(old._listeners) if new._listeners.serial > @mark
      in [Hash, Hash] then carry_hash(old, new, depth)
      in [Array, Array] then old.zip(new) { |one, other| carry(one, other, depth + 1) }
      in [Struct | Data, Struct | Data] then carry_hash(old.to_h, new.to_h, depth)
      else nil
      end
    end

    # A Hash that begins empty is filled as the game goes, and nothing would make its signals again.
    def carry_hash(old, new, depth)
      filled_later = new.empty? && !new.frozen?
      old.each do |key, value|
        new[key] = value if filled_later && (value in GameSignal)
        carry(value, new.fetch(key, nil), depth + 1)
      end
    end
  end
  private_constant :HeldSignals
end
