require "scripting_case"

class SignalsTest < ScriptingCase
  def setup
    @signal = GameSignal.new
    @first, @second = %w[A B].map { |name| attach(Scene.create(name)) { nil } }
  end

  def test_emitting_is_synchronous_and_in_order
    @second.use_signal(@signal) { |value| Journal << [:b, value] }
    plain = @signal.connect { |value| Journal << [:plain, value] }
    @first.use_signal(@signal) { |value| Journal << [:a, value] }
    @signal.emit(false)
    plain.disconnect
    @signal.emit
    assert_equal [[:b, false], [:plain, false], [:a, false], [:b, nil], [:a, nil]], Journal.take
  end

  def test_a_listener_lasts_as_long_as_its_behaviour_and_is_deaf_while_off
    [@first, @second].each { |script| script.use_signal(@signal) { |value| Journal << "#{script.name}#{value}" } }
    @first.enabled = false
    @signal.emit(1)
    @first.enabled = true
    @second.destroy
    step
    @signal.emit(2)
    assert_equal %w[B1 A2], Journal.take
  end

  def test_listeners_may_come_and_go_during_an_emit
    doomed = nil
    @signal.connect do
      doomed.disconnect
      @signal.connect { Journal << :new }
    end
    doomed = @signal.connect { Journal << :doomed }
    @signal.emit
    assert_empty Journal.take
    @signal.emit
    assert_equal [:new], Journal.take
  end

  def test_a_failing_listener_switches_off_only_its_own_behaviour
    @first.use_signal(@signal) { raise "boom" }
    @second.use_signal(@signal) { Journal << :heard }
    emitter = attach(signal: @signal) { def update(_dt) = prop(:signal).emit }
    assert_reported(/signal listener on "A" failed .*boom/) { step 2 }
    assert_equal [[false, true, true], [:heard] * 2], [[@first, @second, emitter].map(&:enabled?), Journal.take]
  end

  def test_connect_inside_a_behaviour_blames_that_behaviour
    listener = attach(signal: @signal) { def start = prop(:signal).connect { raise "boom" } }
    step
    assert_reported(/signal listener on "Thing"/) { @signal.emit }
    refute_predicate listener, :enabled?
  end

  def test_a_failing_listener_of_no_behaviour_is_disconnected
    connection = @signal.connect { raise "boom" }
    assert_reported(/failed and is disconnected/) { @signal.emit }
    refute_predicate connection, :connected?
  end
end
