# Writes the files in sounds/. Run it with any Ruby.
RATE = 22_050

def write(name, seconds)
  samples = Array.new((RATE * seconds).round) { |index| (yield(index.fdiv(RATE)) * 32_000).round }.pack("s<*")
  header = ["RIFF", 36 + samples.size, "WAVEfmt ", 16, 1, 1, RATE, RATE * 2, 2, 16, "data", samples.size]
  File.binwrite(File.join(__dir__, "sounds/#{name}.wav"), header.pack("a4Va8VvvVVvva4V") + samples)
end

def tone(hertz, time) = Math.sin(2 * Math::PI * hertz * time)

# Every tone fits the file a whole number of times, so it loops without a click.
write("engine", 0.5) do |time|
  growl = (1..12).sum { |overtone| tone(56 * overtone, time) / overtone }
  0.6 * Math.tanh(growl * (1 + (0.4 * tone(28, time)) + (0.15 * tone(14, time))))
end

write("chime", 0.5) do |time|
  0.3 * (tone(880, time) + tone(1320, time)) * Math.exp(-11 * time) * [time * 300, 1].min
end
