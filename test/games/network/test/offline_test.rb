# frozen_string_literal: true

require "network_case"

class OfflineTest < NetworkCase
  def test_an_offline_game_is_a_host_without_peers
    assert_equal [false, true, false, 0, [], nil, nil],
                 %i[online? host? server? id peers room port].map { Network.public_send(_1) }
  end

  def test_a_message_to_the_host_arrives_in_the_next_frame_and_one_to_all_does_not
    Network.emit(:note, "mine", to: :host)
    Network.emit(:note, "theirs")

    assert_empty log
    step

    assert_equal [["mine", 0]], log
  end

  def test_every_kind_of_value_is_carried
    data = { nil => [true, false, -(2**63), (2**63) - 1, 0.1, Float::INFINITY], "é" => :é, at: Vector3[1, 2.5, -3],
             3 => { "\xFF".b => {} } }
    Network.emit("note", data, to: :host)
    Network.emit(:note, score: 3, to: :host)
    Network.emit(:note, "é".encode("UTF-16LE"), to: :host)
    step

    assert_equal [data, { score: 3 }, "é"], log.map(&:first)
  end

  def test_an_objects_properties_are_carried
    Network.emit(:note, Scene.spawn(Scene.create("Chest", loot: { "gold" => 3 })).props, to: :host)
    step

    assert_equal [{ loot: { gold: 3 } }], log.map(&:first)
  end

  def test_what_cannot_be_sent_raises_even_offline
    nested = ->(depth) { depth.times.reduce(1) { |inner, _| [inner] } }
    Network.emit(:note, nested[32])

    assert_match(/not a GameObject/, assert_raises(TypeError) { Network.emit(:note, find!("Floor")) }.message)
    [nested[33], [].tap { _1 << _1 }, "x" * 262_144, 2**63, "\xFF"].each do |data|
      assert_raises(ArgumentError) { Network.emit(:note, data) }
    end
    assert_raises(ArgumentError) { Network.emit(:note, 1, to: :nobody) }
    assert_raises(ArgumentError) { Network.spawn("Pawn", owner: 5) }
  end

  def test_bad_places_are_refused_and_leave_the_game_offline
    assert_raises(ArgumentError) { Network.join("127.0.0.1", port: 0) }
    assert_raises(ArgumentError) { Network.join("127.0.0.1", room: "a\nb") }
    assert_raises(ArgumentError) { Network.join("127.0.0.1", fingerprint: "abc") }
    assert_raises(ArgumentError) { Network.host(port: 70_000, bind: "127.0.0.1") }
    assert_equal [true, false], [Network.host?, Network.online?]
  end

  def test_a_handler_ends_with_its_behaviour
    object = Scene.create(script: "listener")
    listener = object.get_component(Listener)
    [1, 2].each do |number|
      Network.emit(:ping, number, to: :host)
      object.destroy if object.alive?
      step
    end

    assert_equal [1], listener.heard
  end

  def test_a_handler_ends_with_its_level
    load_scene("main")
    Network.emit(:note, 1, to: :host)
    step

    assert_equal [[1, 0]], log
  end

  def test_a_failing_handler_is_switched_off_alone
    listener = Scene.create("Ear", script: "listener").get_component(Listener)
    [[:divide, 4], [:divide, 0], [:divide, 2], [:ping, 7]].each { |name, data| Network.emit(name, data, to: :host) }

    assert_reported(/listener.rb:9: error: the handler Network.on\(:divide\) of Listener on "Ear" failed/) { step }
    assert_equal [3, 7], listener.heard
  end

  def test_a_spawned_object_is_the_players_own
    assert_equal [0, true, true, "red"], Network.spawn("Pawn", props: { team: "red" }).get_component(Pawn).at_start
  end
end
