# frozen_string_literal: true

require_relative "game_case"

# A game of one object, "Thing", with the behaviour Subject, and a bystander that shows that the game goes on.
class ScriptCase < GameCase
  private

  # `body` begins on line 2 of scripts/subject.rb.
  def subject(body, budget: 150)
    write "game.json", { script_budget_ms: budget }
    behaviour "subject", body
    behaviour "bystander", "def late_update(dt) = puts(\"frame \#{Time.frame}\")"
    write_level [{ name: "Thing", extras: { script: "subject" } }, { name: "Other", extras: { script: "bystander" } }]
  end

  def behaviour(name, body) = write("scripts/#{name}.rb", "class #{name.capitalize} < Behaviour\n#{body}\nend\n")

  # Plays three frames, expects one report with all of `parts`, and gives the lines that were not the bystander's.
  def assert_goes_on(*parts)
    result = play

    assert_status 0, result
    assert_equal ["frame 1", "frame 2", "frame 3"], result.lines.grep(/\Aframe/)
    assert_diagnostic result, *parts
    assert_equal 1, result.diagnostics.size, result.err
    result.lines.grep_v(/\Aframe/)
  end
end
