# frozen_string_literal: true

module Carmine
  # The timer, listener or network handler whose block failed. A block keeps its code for good, so when that code has
  # been mended since, only the hook that made the block can make the new one.
  class FailedBlock
    class << self
      # Has Ruby keep the text of what it compiles from here on, since a block may be older than its file's last text.
      def prepare = RubyVM.keep_script_lines = true

      # The lines that a block or method was compiled from, if Ruby knows them.
      def text_of(code)
        sequence = RubyVM::InstructionSequence.of(code)
        lines = sequence&.script_lines or return
        first, _, last = sequence.to_a[4][:code_location]
        lines[(first - 1)...last]&.join&.b
      end
    end

    # `holder` is what keeps the block. `made_in` is :initialize, :setup or :start if that hook set it going.
    def initialize(holder, block, made_in, behaviour)
      @holder = holder
      @block = block
      @made_in = made_in
      @maker = made_in && Kernel.instance_method(:method).bind_call(behaviour, made_in)
    end

    # Lets the block go on if it is up to date, and else ends it. Gives the hook that must run again, if one must.
    def recover
      if current?(@block) && (@maker.nil? || current?(@maker))
        @holder._revive
        nil
      else
        @holder.cancel
        @made_in
      end
    end

    private

    def current?(code)
      present = Sources.texts[code.source_location&.first] or return true
      text = FailedBlock.text_of(code)
      text ? present.b.include?(text) : false
    end
  end
  private_constant :FailedBlock
end
