# frozen_string_literal: true

require "minitest"
require "rbs"
require_relative "call_check"

# Holds the Ruby under one folder to the RBS signatures under others, while Minitest runs.
class SignatureCheck
  # A method of `holder`, or of its singleton class.
  Target = Struct.new(:holder, :singleton, :name) do
    def owner = singleton ? holder.singleton_class : holder
    def original = owner.instance_method(name)
    def type_name = RBS::TypeName.parse("::#{holder.name}")
    def to_s = "#{holder.name}#{singleton ? "." : "#"}#{name}"
  end

  # The functions of the modules named in `native` are written in C++, and need signatures too.
  def initialize(lib:, sig:, native: [])
    @lib = "#{File.realpath(lib)}/"
    @native = native
    @builder = builder_for(sig)
    @modules = ObjectSpace.each_object(Module).select { _1.name&.match?(/\A[A-Z]/) }
                          .to_h { [RBS::TypeName.parse("::#{_1.name}"), _1] }
    @violations = {}
    @checking = false
  end

  # Adds a test that every method has a signature, and fails each test in which a call breaks one.
  def install
    signatures = targets.map { |target| [target, signature_of(target)] }
    signatures.each { |target, signature| watch(target, signature) if signature }
    add_test(signatures.reject(&:last).map { |target, _| target.to_s }.sort, signatures.size)
    check = self
    Minitest::Test.include(Module.new do
      define_method(:after_teardown) do
        super()
        check.take_violations.then { flunk _1.join("\n") unless _1.empty? }
      end
    end)
  end

  def take_violations = @violations.values.tap { @violations.clear }

  # Judges a call that returned. One that raised is not judged: refusing a wrong argument is the engine's job.
  def judge(target, calls, arguments, value, block)
    return if @checking # judging calls inspect and ==, which may be watched too

    begin
      @checking = true
      calls.errors(arguments, value, block).each do |error|
        @violations[[target.to_s, error.class]] ||= describe(target, calls.signature, error)
      end
    ensure
      @checking = false
    end
  end

  private

  def builder_for(sig)
    loader = RBS::EnvironmentLoader.new
    loader.add(library: "minitest")
    Array(sig).each { loader.add(path: Pathname(_1)) }
    RBS::DefinitionBuilder.new(env: RBS::Environment.from_loader(loader).resolve_type_names)
  end

  def targets
    @modules.values.product([false, true]).flat_map do |holder, singleton|
      owner = singleton ? holder.singleton_class : holder
      names = owner.instance_methods(false) + owner.private_instance_methods(false)
      names.map { Target.new(holder, singleton, _1) }.select { ours?(_1) }
    end
  end

  def ours?(target)
    method = target.original
    file = method.source_location&.first
    return @native.include?(target.holder.name) unless file

    @ours ||= Hash.new { |known, path| known[path] = File.exist?(path) && File.realpath(path).start_with?(@lib) }
    method.owner == target.owner && @ours[file]
  end

  # A mixin's method may have its signature on the class that mixes it in, where a game's editor looks for it.
  def signature_of(target) = own_signature(target) || hosts_of(target).filter_map { own_signature(_1) }.first

  def hosts_of(target)
    return [] if target.owner.is_a?(Class)

    hosts = @modules.values.product([false, true]).map { Target.new(_1, _2, target.name) }
    hosts.select { _1.owner.include?(target.owner) && _1.original.owner == target.owner }
  end

  # One that is only inherited does not count.
  def own_signature(target)
    type = target.type_name
    return unless @builder.env.module_name?(type)

    definition = target.singleton ? @builder.build_singleton(type) : @builder.build_instance(type)
    signature = definition.methods[target.name]
    signature if signature && signature.implemented_in == type
  end

  def watch(target, signature)
    check = self
    owner = target.owner
    original = target.original
    calls = CallCheck.new(signature, @modules, self_class: owner, builder: @builder, instance_class: target.holder)
    visibility = %i[private protected public].find { owner.send(:"#{_1}_method_defined?", target.name) }
    owner.define_method(target.name) do |*arguments, &block|
      value = original.bind_call(self, *arguments, &block)
      check.judge(target, calls, arguments, value, block)
      value
    end
    owner.send(:ruby2_keywords, target.name)
    owner.send(visibility, target.name)
  end

  def describe(target, signature, error)
    problem = RBS::Test::Errors.to_string(error).sub(/\A\[.*?\] /, "")[0, 300]
    called_at = caller.find { !_1.start_with?(__FILE__) && !_1.start_with?("<internal:") }
    "#{target} broke its signature: #{problem}\n  #{signature.defs.first.member.location}\n  called at #{called_at}"
  end

  def add_test(unsigned, total)
    Object.const_set(:SignaturesTest, Class.new(Minitest::Test)).define_method(:test_every_method_has_a_signature) do
      assert_operator total, :>, 0, "found no methods to check"
      assert unsigned.empty?, "these methods have no signature:\n  #{unsigned.join("\n  ")}"
    end
  end
end
