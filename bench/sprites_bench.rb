# Moving sprites in a real window, against LÖVE's SpriteBatch on the same X server and driver.
Bench.need "love"
Bench.need "Xvfb", "xvfb"

IO.pipe do |reader, writer|
  server = spawn("Xvfb", "-displayfd", "3", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset",
                 3 => writer, %i[out err] => File::NULL)
  writer.close
  env = { "DISPLAY" => ":#{reader.readline.chomp}", "WAYLAND_DISPLAY" => nil }
  rates = Bench.alternate(
    Carmine: -> { Bench.run(Bench::CARMINE, "run", Bench.game("sprites"), "--strict", "--", 20_000, 100, env:) },
    LÖVE: -> { Bench.run("love", File.join(Bench::FOLDER, "peers/love_sprites"), 20_000, 100, env:) }
  )
  Bench.report "20,000 moving sprites", rates, unit: "frames a second", ratio: rates.values.reduce(:/), at_least: 1
ensure
  Process.kill("TERM", server) && Process.wait(server) if server
end
