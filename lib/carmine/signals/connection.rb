# frozen_string_literal: true

module Carmine
  # One listener of a GameSignal.
  class Connection
    # `owner` is the Attachment that it ends with, if any.
    def initialize(listeners, block, owner)
      raise ArgumentError, "a listener needs a block" unless block

      @listeners = listeners
      @block = block
      @author = owner || author_of(block)
      @keeper = owner || (Gate.owner if Gate.owner.is_a?(ScriptFile))
      @connected = !owner&.ended?
      return unless @connected

      listeners.add(self)
      @keeper&.keep(self)
    end

    def connected? = @connected

    def disconnect
      @connected = false
      @listeners.delete(self)
      @keeper&.release(self)
      nil
    end
    alias cancel disconnect

    def inspect = "#<Connection#{" ended" unless @connected}>"

    def _follow_owner = nil

    def _hear(value)
      author = @author unless @author&.ended?
      author&.start
      return unless @connected && (author.nil? || author.on?)

      Gate.call(author || self, :signal) { @block.arity == 0 ? @block.call : @block.call(value) }
    end

    # The gate's side, for a listener that belongs to no behaviour.
    def failed(error, _doing)
      disconnect
      Failure.new(error).report("a signal's listener failed and is disconnected", @block.source_location)
    end

    def origin = @block.source_location

    private

    # The behaviour whose code the block is.
    def author_of(block)
      receiver = block.binding.receiver
      receiver.instance_variable_get(:@_attachment) if Scripted === receiver # rubocop:disable Style/CaseEquality
    rescue ArgumentError
      nil # it is not written in Ruby
    end
  end
end
