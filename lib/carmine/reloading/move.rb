# frozen_string_literal: true

module Carmine
  # Code that a file takes over from the file `from`: the constant `name` and all within it, or with nil everything.
  Move = Struct.new(:from, :name) do
    def covers?(full_name) = name.nil? || full_name == name || full_name.start_with?("#{name}::")
  end
  private_constant :Move
end
