# frozen_string_literal: true

require "support/standalone_case"

# The game loads a library that, like a graphics driver, needs a newer C++ runtime than the game brings.
class CxxRuntimeTest < StandaloneCase
  # A symbol version that nothing in a game needs, and the newer one that takes its place.
  RENAMED = { "libstdc++.so.6" => %w[GLIBCXX_3.4.10 GLIBCXX_3.4.99],
              "libgcc_s.so.1" => %w[GCC_12.0.0 GCC_99.0.0] }.freeze

  def setup
    write "game.json", { id: "cxx-runtime-test", script_budget_ms: 60_000 }
    write "scripts/main_scene.rb", <<~RUBY
      require "fiddle"
      #{WITNESS}
      class MainScene < SceneScript
        def setup
          puts "environment \#{ENV.keys.grep(/PRELOAD/)} \#{ARGV}"
          Fiddle.dlopen(#{"#{folder}/driver.so".dump})
          puts "loaded"
        rescue Fiddle::DLError => e
          puts e.message
        end
      end
    RUBY
  end

  def test_the_newer_of_the_games_and_the_machines_is_used
    newer = make_newer_runtime
    assert_clean carmine("build", game, "out")
    options = ["--headless", "--frames", 1, "--", "two words"]

    own = bare("#{folder}/out/game", *options)
    assert_match(/version `(GLIBCXX_3.4.99|GCC_99.0.0)' not found/, own.out)

    [["#{folder}/out/game"], [CARMINE, "run", game]].each do |command|
      result = bare(*command, *options, env: { "LD_LIBRARY_PATH" => newer })
      assert_clean result
      assert_equal ['environment [] ["two words"]', "loaded"], result.lines.first(2)
      assert_equal [newer], witnessed(result).grep(/libstdc|libgcc_s/).map { File.dirname(_1) }.uniq
    end
  end

  private

  def make_newer_runtime
    newer = File.join(folder, "newer").tap { Dir.mkdir(_1) }
    libraries = RENAMED.map do |name, (old, new)|
      bytes = File.binread("#{ENVIRONMENT}/lib/#{name}").gsub("#{old}\0", "#{new}\0").sub(elf_hash(old), elf_hash(new))
      File.join(newer, name).tap { File.binwrite(_1, bytes) }
    end
    symbols = libraries.map { IO.popen(["nm", "-D", _1], &:read)[/ T (\w+)@@\w+_[\d.]*99/, 1] }
    File.write("#{folder}/driver.s", ".data\n.quad #{symbols.join(", ")}\n.section .note.GNU-stack,\"\"\n")
    system "g++", "-shared", "-nostdlib", "#{folder}/driver.s", *libraries, "-o", "#{folder}/driver.so", exception: true
    newer
  end

  def elf_hash(name)
    hash = name.bytes.inject(0) { |sum, byte| ((sum << 4) + byte).then { (_1 ^ ((_1 >> 24) & 0xF0)) & 0x0FFFFFFF } }
    [hash].pack("V")
  end
end
