# frozen_string_literal: true

require "support/game_case"
require_relative "../../tools/reference/reference"

class ReferenceTest < GameCase
  # Written for Ruby to call, or as on the class of Ruby's that it extends.
  UNSPOKEN = %w[+@ -@ coerce deconstruct deconstruct_keys].freeze

  def self.reference = @reference ||= Tools::Reference.new

  def test_the_reference_has_every_public_method
    assert_equal self.class.reference.text, File.read(Tools::Reference::PAGE), "run bin/reference"
  end

  def test_the_manual_speaks_of_every_public_method
    manual = (Dir.glob("#{ROOT}/docs/*.md") - [Tools::Reference::PAGE]).map { File.read(_1) }.join
    code = manual.scan(/^```.*?^```|`[^`\n]+`/m).join(" ")
    missing = self.class.reference.api.except("Carmine::Props").flat_map do |name, methods|
      own = (methods["singleton"] + methods["instance"] - UNSPOKEN).grep(/\A\w/)
      own.filter_map { |method| "#{name} #{method}" unless spoken_of?(method, code, manual) }
    end

    assert_empty missing
  end

  private

  # A component's reader goes by the component's name.
  def spoken_of?(method, code, manual)
    component = method.split("_").map(&:capitalize).join
    return manual.match?(/\b#{component}/) if self.class.reference.api.key?("Carmine::#{component}Component")

    code.match?(/(?<!\w)#{Regexp.escape(method.delete_suffix("="))}(?!\w)/)
  end
end
