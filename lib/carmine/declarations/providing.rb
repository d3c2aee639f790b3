# frozen_string_literal: true

module Carmine
  # One `provide`, which ends with its behaviour as a timer does. The one with the highest `order` answers.
  Provision = Struct.new(:attachment, :key, :value, :order) do
    def cancel = attachment.release(self)
    def _follow_owner = nil
  end

  # Lets the scripts of one object reach each other by a word, without knowing each other's classes.
  module Providing
    def self.lookup(object, key)
      latest = nil
      object._attachments.each do |attachment|
        attachment.belongings&.each_key do |held|
          latest = held if held.is_a?(Provision) && held.key == key && (latest.nil? || held.order > latest.order)
        end
      end
      latest
    end

    def self.key(name)
      return name.to_sym if name.is_a?(String) || name.is_a?(Symbol)

      raise TypeError, "expected a Symbol or a String as the key, not #{Native.describe(name)}"
    end

    def provide(key, value = self)
      key = Providing.key(key)
      if (earlier = Providing.lookup(game_object, key))
        Report.warning("#{key.to_s.inspect} is provided twice on #{game_object._label}, by " \
                       "#{earlier.attachment.script.name} and then by #{_attachment.script.name}, which wins")
      end
      unless _attachment.ended?
        _attachment.keep(Provision.new(_attachment, key, value,
                                       earlier ? earlier.order + 1 : 0))
      end
      value
    end

    # Gives a way to ask, not the answer, so it does not matter which script started first.
    def use_api(key, object = game_object)
      key = Providing.key(key)
      GameObject._check(object)
      -> { Providing.lookup(object, key)&.value }
    end
  end
  private_constant :Provision, :Providing
end
