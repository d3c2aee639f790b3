# frozen_string_literal: true

require "support/game_case"
require "support/wave"

# MP3 files as they are found in the wild. Each holds a loud noise, and then a tone that shows whether it played out.
class Mp3Test < GameCase
  RATE = 22_050
  PITCH = 500

  def test_tags_and_padding_change_nothing
    plain = encode("-b", "64")
    art = Random.new(2).bytes(80_000) + plain[0, 2000]
    expected = record(plain)
    assert_plays_out expected, 1
    { padded: id3v2("title") + ("\0" * 700) + plain, far_padded: ("\0" * 100_000) + plain + ("\0" * 5000),
      several_tags: id3v2("one") + id3v2(art) + plain, id3v1: plain + id3v1, ape: plain + ape(art) + id3v1,
      ape_footer: plain + ape(art, header: false), stray_bytes: "stray".b + plain + "bytes".b,
      lyrics: "#{plain}LYRICSBEGIN#{"la " * 1000}003011LYRICS200".b + id3v1 }.each do |name, bytes|
      assert expected.channels == record(bytes).channels, "#{name} sounds different"
    end
  end

  def test_a_cut_last_frame_is_left_out
    [encode("-b", "64"), encode("-t", "-b", "64"), encode("-V", "2")].product([1, 100, 207]).each do |whole, cut|
      assert_plays_out record(id3v2("title" * 200) + whole[...-cut]), 1
      assert_plays_out record(whole[...-cut] + id3v1), 1
    end
  end

  def test_a_variable_bit_rate_without_its_header_plays_to_its_end_and_no_longer
    assert_plays_out record(encode("-t", "-V", "2")), 1
    assert_plays_out record(encode("-t", "-V", "2", seconds: 11), frames: 720), 11
  end

  def test_every_sample_rate_and_a_free_bit_rate_play
    [%w[--resample 8], %w[--resample 32], %w[--resample 48], %w[--freeformat -b 100]].each do |options|
      assert_plays_out record(encode(*options)), 1
    end
  end

  def test_joined_files_play_one_after_the_other
    part = id3v2("part") + encode("-V", "2") + id3v1
    assert_plays_out record(part * 2, frames: 160), 2.1
    assert_plays_out record(encode("-t", "--resample", "44.1") + encode("-t"), frames: 160), 2.1
  end

  def test_a_stream_loops
    mix = record(encode("-t", "-V", "2", seconds: 11), code: "Audio.music(:song).pitch = 10", frames: 130)

    assert_operator mix.peak(1.12..1.14), :>, 0.05
    assert_in_delta 0.25, mix.level(PITCH * 10, 1.8..1.9), 0.05
  end

  def test_a_damaged_file_is_an_error_that_names_it
    plain = encode("-b", "64")
    noise = Random.new(3).bytes(500_000)
    [noise, id3v2("only a tag"), plain[0, 50], plain[0, 3000] + noise[0, 4000] + plain[7000..],
     plain[0, 3000] + ("\0" * 4000) + plain[7000..], plain[0, 2000] + noise].each do |bytes|
      write_song bytes, "Audio.play :song"
      result = play

      assert_diagnostic result, "sounds/song.mp3", "cannot play this sound: it is damaged"
      assert_equal result.err, result.diagnostics.first
    end
  end

  private

  def encode(*options, seconds: 1)
    wave = Wave.tone(PITCH, seconds:, rate: RATE)
    random = Random.new(1)
    wave[44, RATE] = Array.new(RATE / 2) { random.rand(-9000..9000) }.pack("s<*")
    File.binwrite(source = File.join(folder, "source.wav"), wave)
    system "lame", "--quiet", *options, source, "#{source}.mp3", exception: true, err: File::NULL
    File.binread("#{source}.mp3")
  end

  def id3v1 = "TAGtitle".b.ljust(128, "\0")
  def id3v2(body) = ["ID3", 4, 0, 0, *[21, 14, 7, 0].map { (body.size >> _1) & 0x7F }].pack("a3C7") + body

  def ape(items, header: true)
    part = ->(flags) { ["APETAGEX", 2000, items.size + 32, 1, flags].pack("a8V4x8") }
    header ? part[0xA0000000] + items + part[0x80000000] : items + part[0]
  end

  def write_song(bytes, code)
    write "sounds/song.mp3", bytes
    write "scripts/main_scene.rb", "class MainScene < SceneScript\ndef setup\n#{code}\nend\nend\n"
  end

  def record(bytes, frames: 90, code: "Audio.play :song")
    write_song bytes, "#{code}; sequence { wait_until { !Audio.playing?(:song) }; puts Time.frame }"
    result = play("--audio", "mix.wav", frames:)
    assert_clean result
    @ended = result.out.to_i / 60.0
    Wave.read(File.join(folder, "mix.wav"))
  end

  def assert_plays_out(mix, seconds)
    assert_in_delta 0.25, mix.level(PITCH, (seconds - 0.2)..(seconds - 0.1)), 0.03
    assert_in_delta seconds + 0.05, @ended, 0.15
  end
end
