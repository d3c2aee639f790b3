# frozen_string_literal: true

module Carmine
  # The connections of one signal, or the handlers of one message, in order.
  class Listeners
    @made = 0

    class << self
      attr_accessor :made
    end

    # How many had been made, with this one.
    attr_reader :serial

    def initialize
      @serial = Listeners.made += 1
      @connections = {}.compare_by_identity
      @list = nil
      @successor = nil
    end

    def add(connection)
      return @successor.add(connection) if @successor

      @connections[connection] = true
      @list = nil
    end

    def delete(connection)
      return @successor.delete(connection) if @successor

      @connections.delete(connection)
      @list = nil
    end

    def empty? = @successor ? @successor.empty? : @connections.empty?

    # It does not change, so it can be walked while listeners come and go.
    def to_a = @successor ? @successor.to_a : (@list ||= @connections.keys)

    # Makes the two one list. A reloaded file makes its signals anew, and they must still reach those who listen.
    def merge_into(other)
      return if equal?(other) || @successor

      @connections.each_key { |connection| other.add(connection) }
      @successor = other
    end
  end
  private_constant :Listeners
end
