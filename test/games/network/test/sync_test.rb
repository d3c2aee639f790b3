# frozen_string_literal: true

require "network_case"

class SyncTest < NetworkCase
  def test_the_owners_pose_reaches_the_others_smoothly
    owner = add_peer
    watcher = add_peer
    pawn = Network.spawn("Pawn", owner: owner.id, position: [0, 1, 0], props: { team: "blue" })
    step 30

    assert_equal [owner.id, false, false, "blue"], pawn.get_component(Pawn).at_start
    assert_equal [owner.id, true, true, "blue"], owner.evaluate("find('Pawn').get_component(Pawn).at_start")

    owner.key_down(:d)
    step 30
    path = Array.new(12) { step || pawn.transform.x }
    path.each_cons(2) { |before, after| assert_in_delta 0.1, after - before, 0.03 }
    owner.key_up(:d)
    step 30

    assert_in_delta 4.2, pawn.transform.x, 0.11
    [owner, watcher].each { |peer| assert position(peer, "Pawn").approx?(pawn.transform.position) }

    owner.leave
    step 2

    refute_predicate pawn, :alive?
    assert_nil position(watcher, "Pawn")
  end

  def test_only_the_owner_moves_or_destroys_an_object
    peer = add_peer
    pawn = Network.spawn("Pawn", position: [3, 0.5, 0])
    step 10
    # As a changed game would: it claims the object, and says that it is gone.
    peer.evaluate(<<~RUBY)
      pawn, native = find("Pawn"), Carmine.const_get(:Native)
      native.net_track(pawn.get_component(NetworkSync)._id, pawn._handle, Network.id)
      native.net_send([0], [:destroy, pawn.get_component(NetworkSync)._id])
      pawn.transform.x = 50
    RUBY
    step 20

    assert_in_delta 3, pawn.transform.x

    own = Network.spawn("Pawn", owner: peer.id, name: "Own")
    step 2
    peer.evaluate("find('Own').destroy")
    step 3

    refute_predicate own, :alive?
  end

  def test_destroying_anothers_object_takes_only_that_players_copy
    vandal = add_peer
    witness = add_peer
    objects = [Network.spawn("Pawn", owner: witness.id), find!("Lift")]
    step 2
    vandal.evaluate("%w[Pawn Lift].each { find!(_1).destroy }")
    find!("Lift").transform.x = 2
    step 20

    assert objects.all?(&:alive?)
    assert_equal [nil, nil, 2], [position(vandal, "Pawn"), position(vandal, "Lift"), position(witness, "Lift").x]

    objects.each(&:destroy)
    step 2

    assert_equal [nil, true], [position(witness, "Pawn"), vandal.evaluate("Network.online?")]
  end

  def test_a_late_joiner_gets_the_present_state
    Network.spawn("Pawn", name: "Gone").destroy
    Network.spawn("Pawn", name: "Here").transform.position = [7, 0.5, 0]
    find!("Lift").transform.then { |lift| [lift.y = 4, lift.rotation = [0, 30, 0]] }
    step 90
    peer = add_peer
    step 10

    assert_nil position(peer, "Gone")
    assert_in_delta 7, position(peer, "Here").x
    assert_equal Vector3[0, 4, 0], position(peer, "Lift")
    assert_in_delta 30, peer.evaluate("find('Lift').transform.rotation.y")

    find!("Lift").destroy
    step 2

    assert_equal [nil, nil], [position(peer, "Lift"), position(add_peer, "Lift")]
  end

  def test_everyone_copies_the_same_one_of_several_namesakes
    load_scene("twins")
    early = add_peer
    twins = Scene.objects.select { _1.name == "Twin" }
    twins.each { |twin| Network.spawn(twin, name: "Copy of #{twin.props[:kind]}", props: { copy: true }) }
    twins.first.destroy
    step
    Network.spawn("Twin", name: "Copy of the first template", props: { copy: true })
    late = add_peer
    step 2
    kinds = "Scene.objects.select { _1.props[:copy] }.map { _1.props[:kind] }"

    assert_equal [%w[a b c d e f e]] * 2, [early, late].map { _1.evaluate(kinds) }
  end

  def test_namesakes_that_come_later_do_not_hide_the_original
    load_scene("twins")
    peer = add_peer
    peer.evaluate("Scene.create('Twin', kind: 'later')&.name")
    Network.spawn(Scene.objects.find { _1.props[:kind] == "d" }, name: "Copy")
    step 2

    assert_equal "d", peer.evaluate("find!('Copy').props[:kind]")
  end

  def test_a_template_under_a_scaled_parent_keeps_its_size
    Scene.create("Rock", prefab: true, parent: Scene.create(scale: 2))

    assert_equal [2, 2, 2], Network.spawn("Rock").transform.scale.to_a
  end

  def test_a_copy_of_a_spawned_object_outlasts_it
    first = Network.spawn("Tank", name: "First", position: [4, 0.5, 0], props: { team: "red" })
    Network.spawn(first, name: "Second")
    Network.spawn("Second", name: "Third", props: { team: "blue" })
    first.destroy
    step 2
    late = add_peer
    step 2

    assert_equal %w[red blue], late.evaluate("%w[Second Third].map { find!(_1).props[:team] }")
    assert_in_delta 4, position(late, "Second").x
  end

  def test_a_player_who_lacks_the_original_uses_an_earlier_copy_or_says_so
    load_scene("twins")
    peer = add_peer
    original = find!("Twin")
    copy = Network.spawn(original, name: "One")
    step 2
    peer.evaluate("find('Twin').destroy")
    step 2
    other = Network.spawn(original, name: "Two")
    step 2

    assert_equal "a", peer.evaluate("find!('Two').props[:kind]")

    [copy, other].each(&:destroy)
    step 3
    Network.spawn(original)

    assert_reported(/in a peer: .*lacks the "Twin" that the host copied/) { step 2 }
  end

  def test_a_part_of_a_spawned_object_is_its_owners_and_reaches_a_late_joiner
    owner = add_peer
    Network.spawn("Tank", name: "Gone").destroy
    Network.spawn("Tank", name: "Bare").children.first.destroy
    Network.spawn("Tank", name: "Whole", owner: owner.id)
    step 2
    owner.evaluate("find('Whole').transform.x = 5; find('Whole/Turret').transform.local_rotation = [0, 40, 0]")
    late = add_peer
    step 30

    assert_in_delta 40, find!("Whole/Turret").transform.local_rotation.y
    assert_in_delta 40, late.evaluate("find('Whole/Turret').transform.local_rotation.y")
    assert position(late, "Whole/Turret").approx?([5, 0, 0])
    assert_equal 0, late.evaluate("find('Bare').children.size")
  end

  def test_clients_follow_the_hosts_level
    peer = add_peer
    Game.load_scene("second")
    step 5

    assert_equal ["second", "welcome to the second level"], peer.evaluate("[Game.scene_name, Game.state[:greeting]]")
    assert_equal Vector3[1, 2, 3], position(peer, "Flag")

    peer.evaluate("Game.load_scene('second')")
    step 5

    assert_equal Vector3[1, 2, 3], position(peer, "Flag")
  end

  def test_poses_go_over_udp_once_that_works
    peer = add_peer
    step_until { Network.udp?(peer.id) && peer.evaluate("Network.udp?") }
    find!("Lift").transform.x = 2
    step 20

    assert_equal 2, position(peer, "Lift").x
  end
end
