# frozen_string_literal: true

# A 16-bit WAV file, as samples from -1 to 1 for each channel.
class Wave
  attr_reader :channels, :rate

  # The bytes of a file with a sine in each channel. A pitch of 0 Hz is silence. Pitches are whole tens.
  def self.tone(*pitches, seconds:, level: 0.25, rate: 22_050)
    tenth = Array.new(rate / 10) { |i| pitches.map { Math.sin(2 * Math::PI * _1 * i / rate) * level * 32_767 } }
    data = tenth.flatten.pack("s<*") * (seconds * 10).round
    block = 2 * pitches.size
    ["RIFF", 36 + data.size, "WAVEfmt ", 16, 1, pitches.size, rate, rate * block, block, 16, "data", data.size]
      .pack("a4Va8VvvVVvva4V") + data
  end

  def self.read(path)
    bytes = File.binread(path)
    count, rate = bytes.unpack("vV", offset: bytes.index("fmt ") + 10)
    samples = bytes[(bytes.index("data") + 8)..].unpack("s<*").map { _1 / 32_768.0 }
    new(samples.each_slice(count).to_a.transpose, rate)
  end

  def initialize(channels, rate)
    @channels = channels
    @rate = rate
  end

  def length = channels.first.size
  def peak(seconds = 0..) = channels.map { |samples| samples[span(seconds)].map(&:abs).max }.max

  # The amplitude of one pitch over a range of seconds.
  def level(pitch, seconds, channel: 0)
    samples = channels[channel][span(seconds)]
    turn = 2 * Math::PI * pitch / rate
    2 * samples.each_with_index.sum { |sample, i| Complex.polar(sample, turn * i) }.abs / samples.size
  end

  private

  def span(seconds) = (seconds.begin * rate).round...(seconds.end && (seconds.end * rate).round)
end
