# frozen_string_literal: true

require "prism"

# One Ruby sample from the manual, turned into the files of a game. Classes go in files of their own. Methods and loose
# statements, which the manual shows without their class, are given one.
class Sample
  def initialize(code)
    @code = code
    parsed = Prism.parse(code)
    raise SyntaxError, "#{parsed.errors.first.message} in:\n#{code}" if parsed.failure?

    @classes, rest = parsed.value.statements.body.partition { _1.is_a?(Prism::ClassNode) }
    @blocks, rest = rest.partition { _1.slice.start_with?("register_script") }
    @methods, @statements = rest.partition { _1.is_a?(Prism::DefNode) }
  end

  def files
    files = @classes.to_h { |node| [path_of(node), node.slice] }
    files["scripts/blocks.rb"] = text(@blocks) if @blocks.any?
    return files if @methods.empty? && @statements.empty?

    files.merge(home_for_the_rest)
  end

  # The names of the behaviours to attach.
  def scripts
    files.filter_map { |path, text| File.basename(path, ".rb") if text.include?("< Behaviour") } +
      @code.scan(/^register_script :(\w+)/).flatten
  end

  private

  def text(nodes) = nodes.map(&:slice).join("\n")

  def path_of(node)
    name = node.name.to_s.gsub(/(?<=.)(?=[A-Z])/, "_").downcase
    name.end_with?("_test") ? "test/#{name}.rb" : "scripts/#{name}.rb"
  end

  def home_for_the_rest
    if @code.match?(/^\s*(assert|refute)/)
      body = @methods.any? ? text(@methods) : "def test_it\n#{text(@statements)}\nend"
      { "test/sample_test.rb" => "class SampleTest < GameTest\n#{body}\nend" }
    elsif @methods.any? { _1.name == :setup }
      { "scripts/main_scene.rb" => "class MainScene < SceneScript\n#{text(@methods)}\nend" }
    else
      once = "def late_update(dt)\nreturn unless Time.frame == 1\n#{text(@statements)}\nend" if @statements.any?
      { "scripts/sample.rb" => "class Sample < Behaviour\n#{text(@methods)}\n#{once}\nend" }
    end
  end
end
