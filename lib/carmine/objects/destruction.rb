# frozen_string_literal: true

module Carmine
  # Takes destroyed objects out at the end of a step.
  module Destruction
    # An on_destroy may make new objects and destroy them. An endless chain of that goes on in the next step.
    MOST_GENERATIONS = 8

    @doomed = []

    class << self
      def doom(object) = @doomed << object

      def run
        generation = 0
        until @doomed.empty? || generation == MOST_GENERATIONS
          remove(say_goodbye)
          generation += 1
        end
      end

      private

      # Runs on_destroy, parents first, so a parent can still let a child go. Gives the objects that are to be removed.
      def say_goodbye
        first_newborn = Native.next_order
        leaving = {}.compare_by_identity
        newborn = []
        while (object = @doomed.shift)
          next if !object._alive? || leaving.key?(object)
          next newborn << object if Native.order(object._handle) >= first_newborn

          leaving[object] = true
          object._attachments.each(&:finish)
          @doomed.concat(Native.children(object._handle)) if Native.children?(object._handle)
        end
        @doomed.concat(newborn)
        leaving.keys
      end

      # What they touched hears of it while they can still be asked who they are.
      def remove(objects)
        objects.each { |object| Native.remove_body(object._handle) }
        Contacts.deliver
        objects.each { |object| object._attachments.each(&:finish) } # any that were attached in the meantime
        objects.reverse_each do |object|
          @doomed.concat(Native.children(object._handle)) if Native.children?(object._handle)
          Objects.remove(object)
        end
      end
    end

    Lifecycle.on_level_end { @doomed.clear }
  end
  private_constant :Destruction
end
