class ScriptingCase < GameTest
  private

  # Attaches a behaviour whose class is the block.
  def attach(object = Scene.create("Thing"), **settings, &)
    object.add_component(Class.new(Behaviour, &), **settings)
  end

  def assert_near(expected, actual)
    assert actual.approx?(expected, 1e-6), "expected #{expected.to_a}, not #{actual.to_a}"
  end
end
