# frozen_string_literal: true

require "support/game_case"

class SaveFileTest < GameCase
  VALUES = <<~'RUBY'
    [nil, false, 1, 1.0, -0.0, 0.1 + 0.2, 5e-324, 1e22, -(2**200), Float::NAN, Float::INFINITY, 2r / 3, "é\0\"\n",
     "\xFF".b, :sword, Vector3[1, 2.5, -3], { a: 1, "a" => [{}] }, { "$float" => 1, 2 => :two }]
  RUBY

  def test_values_outlive_the_run
    saved = run_ruby("values = #{VALUES}; Save[:all] = values; p values")
    assert_clean saved
    assert_equal saved.out, run_ruby("p Save[:all]").out
  end

  def test_the_file_is_readable_json_with_a_format
    assert_clean run_ruby('Save.update(best: 12, hero: { name: "Red", class: :mage })')
    assert_equal({ "format" => 1,
                   "data" => { "best" => 12, "hero" => { ":name" => "Red", ":class" => { "$symbol" => "mage" } } } },
                 JSON.parse(File.read(file)))
  end

  def test_a_game_in_a_window_saves_under_its_id_and_a_headless_one_does_not
    write "game.json", { id: "com.example.saver", window_width: 32, window_height: 32 }
    script "p Save[:runs]; Save[:runs] = 1"
    assert_status 0, carmine("run", game, "--frames", 1, env: { "SDL_VIDEO_DRIVER" => "offscreen" })
    assert_equal 1, Dir.glob("**/com.example.saver/save.json", base: data_home).size
    assert_equal ["nil"], play.lines
  end

  def test_nothing_is_written_when_nothing_changes
    assert_clean run_ruby("Save[:best]; Save.delete(:best)")
    assert_empty Dir.glob("*", base: saves)
    plant '{"format": 1, "data": {"best": 1}}'
    assert_clean run_ruby("Save[:best] = 1; Save.delete(:other)")
    assert_equal '{"format": 1, "data": {"best": 1}}', File.read(file)
    assert_equal ["1.0"], run_ruby("Save[:best] = 1.0; p Save[:best]").lines
  end

  def test_a_file_edited_by_hand_still_reads
    text = "\uFEFF{\r\n\"format\": 1, // mine\r\n\"data\": {\"gold\": 999,},}"
    [text, text.encode("UTF-16LE")].each do |bytes|
      plant bytes
      assert_equal ["999"], run_ruby("p Save[:gold]").lines
    end
  end

  def test_a_file_in_utf16_without_a_mark_is_named_and_kept
    plant bytes = '{"format": 1, "data": {"gold": 999}}'.encode("UTF-16LE").b
    result = run_ruby("Save[:gold] = 1")

    assert_diagnostic result, "save.json.damaged-1", "UTF-16 without a byte order mark; save it as UTF-8"
    assert_equal bytes, File.binread("#{file}.damaged-1")
  end

  def test_numbers_read_as_other_tools_write_them
    plant '{"format": 1, "data": {"far": Infinity, "at": {"$vector": ["1", 2, "-2.5"]}}}'
    result = run_ruby("p Save[:far], Save[:at].to_a")
    assert_clean result
    assert_equal ["Infinity", "[1.0, 2.0, -2.5]"], result.lines
  end

  def test_each_damaged_file_is_set_aside_and_reported
    damaged = ["", '{"format": 1, "data": {"be', "\0\xFF\xFE".b, "[]", '{"format": 1, "data": 3}', "[" * 100_000,
               '{"format": 1, "data": {"a": {"$vector": [1]}}}', '{"format": 1, "data": {"a": {"$class": "File"}}}']
    damaged.each.with_index(1) do |bytes, number|
      plant bytes
      result = run_ruby("p Save.keys; Save[:fresh] = true")
      assert_status 0, result
      assert_equal ["[]"], result.lines
      assert_diagnostic result, "save.json", "damaged", "save.json.damaged-#{number}"
    end
    assert_equal(damaged.map(&:b), (1..damaged.size).map { File.binread("#{file}.damaged-#{_1}") })
    assert_equal ["true"], run_ruby("p Save[:fresh]").lines
  end

  def test_a_bad_value_costs_only_itself_and_the_file_is_kept
    plant text = <<~JSON
      {"format": 1, "data": {"gold": 5, "at": {"$vector": [1]}, "hero": {":name": "Red", ":class": {"$symbol": 3}},
        "path": [1, {"$float": "many"}, 3], "slots": {"$hash": [[1, "a"], [2], [3, {"$class": "File"}]]}}}
    JSON
    read = "p Save.keys.to_h { [_1.to_sym, Save[_1]] }"
    kept = '{gold: 5, hero: {name: "Red"}, path: [1, nil, 3], slots: {1 => "a"}}'
    2.times do
      result = run_ruby(read)
      assert_equal [kept], result.lines
      assert_diagnostic result, 'Save["at"]', 'Save["hero"][:class]', 'Save["path"][1]', "save.json.damaged-1"
    end
    run_ruby("Save[:gold] = 6")
    result = run_ruby(read)

    assert_clean result
    assert_equal [kept.sub("5", "6")], result.lines
    assert_equal [%w[save.json save.json.damaged-1], text], [Dir.children(saves).sort, File.read("#{file}.damaged-1")]
  end

  def test_what_is_sure_is_read_from_a_file_that_was_mistyped_or_cut_short
    { '"b": True, "c": 3}}' => { c: 3 }, '"b": 1,000, "c": 3}}' => { c: 3 }, '"b": 2 000, "c": 3}}' => { c: 3 },
      %("b": "open,\n"c": 3}}) => { c: 3 }, %("b": "\xE9", "c": 3}}) => { c: 3 }, '"b": , "c": 3}}' => { c: 3 },
      '"b": 2 "c": 3}}' => { b: 2, c: 3 }, "b: [1, oops, 3]}}" => { b: [1, nil, 3] }, %("b": 2}}\0\0) => { b: 2 },
      '"b": 12' => {}, '"b": [1, 2,' => {}, '"b": "cu' => {}, '"b' => {},
      %("b": #{"[" * 400}#{"]" * 400}, "c": 3}}) => { c: 3 } }.each do |rest, expected|
      plant %({"format": 1, "data": {"a": 1, #{rest})
      result = run_ruby("p Save.keys.to_h { [_1.to_sym, Save[_1]] }")
      assert_equal [{ a: 1, **expected }.inspect], result.lines, rest
      assert_diagnostic result, "part of this save is damaged"
    end
  end

  def test_a_mistake_in_the_engines_own_layout_costs_at_most_its_key_and_names_its_line
    whole = { a: 1, name: "Red", bag: { "rope" => 1, "keys" => [1, 2] }, z: 9 }
    text = "#{JSON.pretty_generate({ format: 1, data: whole })}\n"
    { ['"a": 1', '"a": 1}'] => [{}, "line 4 ", 'Save["a"]'], ["      ]\n", "\n"] => [{}, "line 12 ", 'Save["bag"]'],
      ['"name":', '"name"'] => [{ name: nil }, "line 5 ", 'Save["name"]'], ['"data"', '"Data"'] => [{}, '"data"'],
      ['"Red"', '"Red'] => [{ name: nil }, "line 5 ", 'Save["name"]'], ['"a": 1,', '"a": 1'] => [{}, "line 5"],
      ['"rope": 1', '"rope": 1}'] => [{ bag: { "rope" => 1 } }, "line 7 ", 'Save["bag"]'],
      ['"data": {', '"data":'] => [{}, "line 4"], [/\n  \}.*/m, ""] => [{ z: nil }, 'Save["z"]'] }
      .each do |mistake, (changes, *parts)|
      plant text.sub(*mistake)
      result = run_ruby("p Save.keys.to_h { [_1.to_sym, Save[_1]] }")
      assert_equal [[whole.merge(changes).compact.inspect], 1], [result.lines, result.err.lines.size], mistake.last
      assert_diagnostic result, *parts
    end
  end

  def test_each_loss_is_named_in_a_file_of_another_layout
    { '"b": 2}}, "c": 3}}' => '"c" is outside "data"', '"b": 2}, "c": 3}' => '"c" is outside "data"',
      '"b": 2, "c" 3}}' => 'Save["c"]' }.each do |rest, loss|
      plant %({"format": 1, "data": {"a": 1, #{rest})
      result = run_ruby("p Save.keys")
      assert_equal ['["a", "b"]'], result.lines
      assert_diagnostic result, loss
    end
  end

  def test_the_format_may_be_spelt_another_way_or_missing
    { '"format": "1",' => 0, '"format": 1.0,' => 0, '"format": null,' => 1, "" => 1 }.each do |format, warnings|
      plant %({#{format} "data": {"gold": 5}})
      result = run_ruby("p Save[:gold]")
      assert_equal [["5"], warnings], [result.lines, result.diagnostics.size]
    end
    plant '{"format": "2", "data": {"gold": 5}}'
    assert_diagnostic run_ruby("Save.keys"), "left untouched", "format 2"
  end

  def test_a_newer_format_is_never_overwritten
    plant '{"format": 2, "slots": []}'
    result = run_ruby("p Save.keys; begin; Save[:a] = 1; rescue SaveError => e; puts e.message; end")
    assert_match(/\A\[\]\ncannot save to .*format 2/, result.out)
    assert_diagnostic result, "save.json", "format 2"
    assert_equal [["save.json"], '{"format": 2, "slots": []}'], [Dir.children(saves), File.read(file)]
  end

  def test_a_write_that_does_not_fit_raises_and_leaves_the_old_data
    result = run_ruby(<<~RUBY, rlimit_fsize: 4096)
      Save[:log] = "short"
      begin
        Save[:log] = "long" * 4096
      rescue SaveError => e
        puts e.message
      end
      puts Save[:log]
    RUBY
    assert_equal ["cannot save to #{file}: File too large", "short"], result.lines
    assert_equal ["save.json"], Dir.children(saves)
    assert_equal ["short"], run_ruby("puts Save[:log]").lines
  end

  def test_a_folder_that_cannot_be_made_raises
    File.write(saves, "in the way")
    result = run_ruby("begin; Save[:a] = 1; rescue SaveError => e; puts e.message; end; p Save[:a]")
    assert_equal ["cannot save to #{file}: Not a directory", "nil"], result.lines
  end

  def test_a_killed_game_leaves_the_old_data_or_the_new
    write "game.json", { script_budget_ms: 60_000 }
    6.times do |round|
      script "(1..).each { |n| Save.update(n:, text: n.to_s * 200_000); puts n }"
      program = start("run", game, "--headless", "--save-dir", saves)
      program.wait_for(/^2$/)
      sleep round * 0.003 # to die at different points of a write
      program.kill
      confirmed = program.finish.lines.last.to_i
      result = run_ruby("puts Save[:n], Save[:text] == Save[:n].to_s * 200_000")
      assert_clean result
      assert_includes [[confirmed.to_s, "true"], [(confirmed + 1).to_s, "true"]], result.lines
    end
  end

  def test_the_temporary_file_of_a_killed_game_is_removed
    plant '{"format": 1, "data": {}}'
    File.write(File.join(saves, ".save.json.4242.tmp"), '{"format"')
    assert_clean run_ruby("Save[:a] = 1")
    assert_equal ["save.json"], Dir.children(saves)
  end

  def test_two_games_sharing_a_folder_keep_each_others_keys
    write "game.json", { script_budget_ms: 60_000 }
    script <<~'RUBY'
      Save.keys
      puts "loaded"
      sleep 0.001 until File.exist?("go")
      25.times { |n| Save["#{Process.pid} #{n}"] = n }
    RUBY
    programs = Array.new(2) { start("run", game, "--headless", "--frames", 1, "--save-dir", saves) }
    programs.each { _1.wait_for("loaded") }
    FileUtils.touch(File.join(folder, "go"))
    programs.each { assert_clean _1.finish }
    assert_equal 50, JSON.parse(File.read(file))["data"].size
  end

  private

  def saves = File.join(folder, "saves")
  def file = File.join(saves, "save.json")

  def plant(bytes) = write(file, bytes)

  def script(code)
    write "scripts/main_scene.rb", "$stdout.sync = true\nclass MainScene < SceneScript\ndef setup\n#{code}\nend\nend\n"
  end

  def run_ruby(code, **options)
    script code
    play("--save-dir", saves, frames: 1, **options)
  end
end
