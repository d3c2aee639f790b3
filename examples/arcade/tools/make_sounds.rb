# Makes everything in sounds/. Run it with `ruby tools/make_sounds.rb`; the music needs libsndfile's sndfile-convert.
RATE = 22_050
FOLDER = File.expand_path("../sounds", __dir__)
HISS = Random.new(3).then { |random| Array.new(4096) { random.rand(-1.0..1.0) } }
SHAPES = { pulse: ->(phase) { phase % 1 < 0.25 ? 0.9 : -0.3 },
           triangle: ->(phase) { (4 * ((phase % 1) - 0.5).abs) - 1 },
           noise: ->(phase) { HISS[phase.to_i % HISS.size] } }

# A note that slides from one pitch to another as it dies away.
def note(shape, seconds, from, to = from, level: 0.3)
  phase = 0.0
  Array.new((seconds * RATE).round) do |index|
    progress = index / (seconds * RATE)
    phase += from * (to.fdiv(from)**progress) / RATE
    SHAPES[shape].call(phase) * level * [index / 40.0, 1].min * ((1 - progress)**1.5)
  end
end

# In semitones from the A below middle C.
def pitch(semitones) = 220 * (2**(semitones / 12.0))
def jingle(seconds, *tones) = tones.flat_map { |tone| note(:pulse, seconds, pitch(tone)) }
def together(*parts) = Array.new(parts.map(&:size).max) { |index| parts.sum { |part| part[index] || 0 } }

def beat(seconds)
  tick = note(:noise, seconds, 11_000, level: 0.025)
  note(:triangle, seconds, 150, 35) + tick + note(:noise, seconds, 5000, 1500, level: 0.12) + tick
end

# Sixteen steps for each chord: a bass, an arpeggio with its echo, and perhaps drums.
def song(chords, step:, pattern:, drums:)
  bass = chords.flat_map { |root, *| [0, 0, 12, 0, 0, 12, 0, 7].map { root + _1 - 24 } }
               .flat_map { |tone| note(:triangle, step * 2, pitch(tone), level: 0.26) }
  lead = chords.flat_map { |chord| pattern.map { |index| chord[index % 3] + (12 * (index / 3)) } }
               .flat_map { |tone| note(drums ? :pulse : :triangle, step, pitch(tone), level: 0.12) }
  echo = lead.rotate((-3 * step * RATE).round).map { |sample| sample * 0.35 }
  together(bass, lead, echo, drums ? beat(step * 2) * (chords.size * 2) : [])
end

def save(name, samples)
  data = samples.map { |sample| sample.clamp(-1, 1) * 32_767 }.pack("s<*")
  header = ["RIFF", 36 + data.size, "WAVEfmt ", 16, 1, 1, RATE, RATE * 2, 2, 16, "data", data.size]
  "#{FOLDER}/#{name}.wav".tap { |path| File.binwrite(path, header.pack("a4Va8VvvVVvva4V") + data) }
end

def save_music(name, samples)
  wave = save(name, samples)
  system "sndfile-convert", wave, "#{FOLDER}/#{name}.ogg", exception: true
  File.delete(wave)
end

save :laser, note(:pulse, 0.12, 1500, 350, level: 0.2)
save :spit, note(:triangle, 0.14, 260, 620, level: 0.2)
save :dive, note(:triangle, 0.7, 1300, 300, level: 0.15)
save :hit, note(:noise, 0.06, 7000, 2500, level: 0.25)
save :pop, together(note(:noise, 0.25, 4500, 600), note(:triangle, 0.15, 300, 60))
save :boom, together(note(:noise, 1.0, 2800, 120, level: 0.5), note(:triangle, 0.6, 120, 30, level: 0.4))
save :pickup, jingle(0.06, 15, 19, 22, 27, 31)
save :wave, jingle(0.11, 12, 7, 12, 15, 19, 24)
save :game_over, jingle(0.22, 12, 10, 7, 3, 2) + note(:pulse, 0.8, pitch(0))

CHORDS = [[0, 3, 7], [-4, 0, 3], [3, 7, 10], [-2, 2, 5], [0, 3, 7], [-4, 0, 3], [5, 8, 12], [7, 11, 14]]
save_music :title, song(CHORDS.first(4), step: 0.2, pattern: [0, 1, 2, 3, 4, 5, 4, 3] * 2, drums: false)
save_music :battle, song(CHORDS, step: 0.1, pattern: [3, 0, 2, 3, 0, 2, 4, 3, 5, 2, 4, 3, 2, 4, 3, 2], drums: true)
