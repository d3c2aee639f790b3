# Makes every file in sounds/: ruby synth/sounds.rb
RATE = 16_000
NOISE = Random.new(1)

# The pitch of a note, counted in semitones from middle C.
def hertz(note) = 261.63 * (2**(note / 12.0))

# A plucked tone that slides from one pitch to another.
def tone(seconds, from, to = from, volume: 0.4, bright: 0.3)
  phase = 0.0
  samples(seconds) do |t|
    phase += 2 * Math::PI * (from + ((to - from) * t)) / RATE
    volume * (Math.sin(phase) + (bright * (1 - t) * Math.sin(3 * phase)))
  end
end

# Noise that is duller the lower `sharp` is.
def hiss(seconds, sharp:, volume:)
  level = 0.0
  samples(seconds) { volume * (level += (NOISE.rand(-1.0..1.0) - level) * sharp) }
end

# Fades in quickly and out slowly, so that nothing clicks.
def samples(seconds)
  count = (seconds * RATE).round
  Array.new(count) { |i| yield(i.fdiv(count)) * [i / 60.0, 1].min * ((1 - i.fdiv(count))**2) }
end

# Each part is [its start in seconds, its samples]. What runs past the end wraps round, which suits a loop.
def mix(seconds, parts)
  Array.new((seconds * RATE).round, 0.0).tap do |all|
    parts.each { |start, part| part.each.with_index((start * RATE).round) { |sample, i| all[i % all.size] += sample } }
  end
end

# nil is a rest.
def tune(notes, beat, ring, **voice)
  notes.each_with_index.filter_map { |note, i| [i * beat, tone(ring, hertz(note), **voice)] if note }
end

def jingle(notes, beat, ring) = mix(((notes.size - 1) * beat) + ring, tune(notes, beat, ring, volume: 0.25))

def save(name, samples)
  data = samples.map { |sample| (sample.clamp(-1, 1) * 32_767).round }.pack("s<*")
  header = ["RIFF", 36 + data.size, "WAVEfmt ", 16, 1, 1, RATE, RATE * 2, 2, 16, "data", data.size]
  File.binwrite(File.join(__dir__, "../sounds/#{name}.wav"), header.pack("a4Va8VvvVVvva4V") + data)
end

save :jump, tone(0.2, 280, 760, volume: 0.3)
save :land, hiss(0.1, sharp: 0.08, volume: 1)
save :spring, tone(0.5, 130, 900, bright: 0.7)
save :bump, mix(0.25, [[0, tone(0.25, 190, 50)], [0, hiss(0.15, sharp: 0.2, volume: 0.8)]])
save :splash, mix(0.6, [[0, tone(0.2, 600, 150, volume: 0.2)], [0, hiss(0.6, sharp: 0.4, volume: 0.6)]])
save :coin, jingle([21, 28], 0.06, 0.25)
save :flag, jingle([7, 12, 16], 0.09, 0.35)
save :fanfare, jingle([12, 16, 19, 24, nil, 21, 24, 28], 0.11, 0.7)

melody = [7, nil, 9, 12, nil, 9, 7, 4, 9, nil, 12, 16, nil, 12, 9, nil,
          5, 9, 12, nil, 17, 16, 12, nil, 14, nil, 11, 7, 9, 11, 14, nil]
bass = [-12, -15, -19, -17].flat_map { |root| [root, root + 7, root + 12, root + 7] }
save :islands, mix(9.6, tune(melody, 0.3, 0.55, volume: 0.2) + tune(bass, 0.6, 0.8, volume: 0.25, bright: 0.5))
