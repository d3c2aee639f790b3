# frozen_string_literal: true

module Carmine
  # The saved data could not be read or written. What was saved before is unchanged.
  class SaveError < Error; end

  # What a game keeps between runs. Values are copied in and out, and are on disk when a write returns.
  # A key is a Symbol or a String, and the two are the same.
  module Save
    class << self
      def [](key) = get(key)

      def []=(key, value)
        update(key => value)
      end

      # The value, or `default` if the key was never saved. A saved nil or false is a value.
      def get(key, default = nil) = Decoder.decode(store.entries.fetch(name_of(key)) { return default })

      def key?(key) = store.entries.key?(name_of(key))

      # As Strings, in the order they were first saved.
      def keys = store.entries.keys

      # Saves several values in one write: all of them, or none.
      def update(values)
        raise TypeError, "Save.update takes a Hash, not #{Native.describe(values)}" unless values.is_a?(Hash)

        changes = values.to_h { |key, value| [name_of(key), Encoder.new(key).encode(value)] }
        store.change { |entries| entries.merge(changes) }
        nil
      end

      # Gives the value that the key had, or nil.
      def delete(key)
        name = name_of(key)
        old = nil
        store.change do |entries|
          old = entries[name]
          entries.except(name)
        end
        Decoder.decode(old)
      end

      def clear
        store.change { {} }
        nil
      end

      def _reset
        @store = nil
      end

      def _begin_with(text)
        @store = MemoryStore.new(text)
      end

      private

      def store = @store ||= (folder = Native.save_folder) ? FileStore.new(folder) : MemoryStore.new(Native.save_text)

      def name_of(key)
        unless key.is_a?(Symbol) || key.is_a?(String)
          raise TypeError, "a key of Save is a Symbol or a String, not #{Native.describe(key)}"
        end

        name = key.to_s.dup.force_encoding(Encoding::UTF_8)
        name.valid_encoding? ? name : raise(ArgumentError, "a key of Save is UTF-8 text, not #{key.inspect}")
      end
    end

    Lifecycle.on_game_reset { _reset }
  end
end

require_relative "save/broken_json"
require_relative "save/decoder"
require_relative "save/document"
require_relative "save/encoder"
require_relative "save/file_store"
require_relative "save/indented_entries"
require_relative "save/memory_store"
require_relative "save/salvage"
