# frozen_string_literal: true

require "support/script_case"

# Text that is not UTF-8, at each place where text comes in.
class EncodingsTest < ScriptCase
  UNMARKED = "UTF-16 without a byte order mark; save it as UTF-8"

  def test_a_script_in_utf16_without_a_mark_is_named
    subject ""
    write "scripts/subject.rb", "class Subject < Behaviour\nend\n".encode("UTF-16BE")

    assert_goes_on "scripts/subject.rb", UNMARKED
  end

  def test_a_file_of_function_scripts_in_utf16_without_a_mark_is_named
    subject ""
    write "scripts/others.rb", "register_script(:spin) { }\n".encode("UTF-16LE")

    assert_goes_on "scripts/others.rb", UNMARKED
  end

  def test_a_script_saved_again_in_utf16_without_a_mark_is_named_and_goes_on
    subject <<~RUBY
      def start
        File.binwrite(__FILE__, File.read(__FILE__).encode("UTF-16LE"))
        Game.reload_scripts
      end

      def update(dt) = puts("old code")
    RUBY

    assert_equal ["old code"] * 3, assert_goes_on("scripts/subject.rb", "could not be reloaded", UNMARKED)
  end

  def test_json_in_utf16_without_a_mark_is_named
    %w[scene.json game.json].each do |name|
      write name, "{}".encode("UTF-16LE")
      result = play

      refute_equal 0, result.status
      assert_diagnostic result, "#{name}: error:", UNMARKED
    end
  end

  def test_arguments_are_repaired
    subject "def start = puts(ARGV.map(&:upcase))"

    assert_equal ["CAF�", "É"], play("--", "caf\xE9", "é").lines.first(2)
  end

  def test_typed_text_and_reports_are_repaired
    subject %(def update(dt) = Input.text.empty? || puts(Input.text.upcase))
    write "test/typing_test.rb", <<~'RUBY'
      class TypingTest < GameTest
        def test_typing
          type "caf\xE9"
          step
          assert_reported(/th�/) { warn "#{__FILE__}:5: warning: th\xE9" }
        end
      end
    RUBY
    result = carmine("test", game)

    assert_clean result
    assert_includes result.out, "CAF�"
  end

  def test_an_exceptions_message_and_backtrace_are_repaired
    subject %(def start = raise(RuntimeError, "caf\\xE9", ["\#{__FILE__}:2:in 'th\\xE9'"]))

    assert_goes_on "scripts/subject.rb:2: error:", "caf�", "th�"
  end

  def test_a_comment_may_hold_any_bytes
    subject "# caf\xE9\ndef start = Physics.raycast([0, 0, 0], [0, 1, 0], 1, layers: [:ghosts])"

    assert_goes_on "warning:", "ghosts"
  end

  def test_a_scripts_name_may_hold_any_bytes
    subject "def start = puts(:started)"
    write "scripts/caf\xE9.rb", "register_script(:spin) { }\nraise 'spilt'\n"

    assert_equal ["started"], assert_goes_on("scripts/caf�.rb:2: error:", "spilt")
  end

  def test_a_name_of_bad_bytes_costs_only_the_script_that_made_it
    calls = ['prop("\xE9")', 'game_object.has?("\xE9")', '(game_object.props[:mode] = "\xE9"; prop(:mode, :slow))']
    calls.each do |call|
      subject "def start = #{call}"

      assert_goes_on "scripts/subject.rb:2: error:"
    end
  end
end
