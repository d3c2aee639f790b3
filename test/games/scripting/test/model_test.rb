require "scripting_case"

# Does random things to the world and to a plain model of it, and compares the two.
class ModelTest < ScriptingCase
  Node = Struct.new(:object, :name, :parent, :tallies, :doomed, :gone) do
    alias_method :==, :equal?
  end

  # Counts its hooks where the model can see them.
  class Tally < Behaviour
    attr_reader :counts

    def initialize = @counts = Hash.new(0)
    def start = @counts[:start] += 1
    def update(_dt) = @counts[:update] += 1
    def on_destroy = @counts[:on_destroy] += 1
  end

  ACTIONS = %i[create create spawn attach attach reparent reparent destroy remove frame frame].freeze

  def setup
    @random = Random.new(Minitest.seed)
    @nodes = []
    @expected = {}.compare_by_identity
  end

  def test_random_sequences_agree_with_the_model = play(1500)

  def test_they_agree_when_the_collector_runs_at_every_chance
    play(60) do |&action|
      GC.stress = 1 # minor collections only, which find a missing mark as surely and take far less time
      action.call
    ensure
      GC.stress = false
    end
  end

  def test_they_agree_when_every_object_keeps_moving
    play(120) do |&action|
      action.call
      @random.rand(30) == 0 ? GC.verify_compaction_references(toward: :empty) : (GC.compact if @random.rand(5) == 0)
    end
  end

  private

  def play(count, &around)
    count.times do
      action = @random.rand(60) == 0 ? :switch : ACTIONS.sample(random: @random)
      action = :create if living.empty?
      around ? around.call { send(:"do_#{action}") } : send(:"do_#{action}")
      compare
    end
  end

  def living = @nodes.reject(&:gone)
  def pick = living.sample(random: @random)
  def children_of(node) = living.select { |other| other.parent.equal?(node) }
  def family_of(node) = [node, *children_of(node).flat_map { |child| family_of(child) }]

  def do_create
    parent = pick if @random.rand(2) == 0
    name = "N#{@random.rand(1_000_000)}"
    body = %i[static dynamic trigger].sample(random: @random) if @random.rand(4) == 0
    @nodes << Node.new(Scene.create(name, parent: parent&.object, body:), name, parent, [])
  end

  def do_spawn
    original = pick
    note_copy(original, Scene.spawn(original.object), nil) if family_of(original).size < 6
  end

  def note_copy(original, object, parent)
    assert_equal original.tallies.size, object.behaviours.size
    object.behaviours.each { |tally| @expected[tally] = { start: 1 } }
    @nodes << (copy = Node.new(object, original.name, parent, object.behaviours))
    original.object.children.zip(object.children) do |from, to|
      note_copy(@nodes.find { |node| node.object.equal?(from) }, to, copy)
    end
  end

  def do_attach
    node = pick
    node.tallies << node.object.add_component(Tally)
    @expected[node.tallies.last] = {}
  end

  def do_remove
    node = pick
    tally = node.tallies.shift or return
    assert_same tally, node.object.remove_component(Tally)
    @expected[tally][:on_destroy] = 1 if @expected[tally][:start]
  end

  def do_reparent
    node = pick
    parent = pick if @random.rand(4) > 0
    return assert_raises(ArgumentError) { node.object.parent = parent.object } if family_of(node).include?(parent)

    node.object.parent = parent&.object
    node.parent = parent
  end

  def do_destroy
    node = @nodes.sample(random: @random)
    node.object.destroy
    node.doomed = true
  end

  def do_frame
    step
    living.select(&:doomed).flat_map { |node| family_of(node) }.each { |node| bury(node) }
    living.flat_map(&:tallies).each do |tally|
      @expected[tally].update(start: 1, update: @expected[tally].fetch(:update, 0) + 1)
    end
  end

  def do_switch
    @nodes.reject!(&:gone)
    load_scene "main"
    @nodes.each { |node| bury(node) }
  end

  def bury(node)
    node.gone = true
    node.tallies.each { |tally| @expected[tally].update(start: 1, on_destroy: 1) }
  end

  def compare
    assert_equal living.map(&:object), Scene.objects
    assert_equal(@nodes.map { [!_1.gone, _1.name] }, @nodes.map { [_1.object.alive?, _1.object.name] })
    assert_equal(living.map { [_1.parent&.object, _1.tallies] }, living.map do
                                                                   [_1.object.parent, _1.object.behaviours]
                                                                 end)
    assert_equal @expected.values, @expected.keys.map(&:counts)
  end
end
