# frozen_string_literal: true

require "rbs"
require "rbs/test"

# Checks the calls to one method with rbs/test. A game makes millions, so one shaped like an earlier good one passes.
class CallCheck < RBS::Test::TypeCheck
  MOST_SHAPES = 1000
  DEEPEST = 4
  NONE = [].freeze

  attr_reader :signature

  # `modules` finds a class by its RBS name, even when its constant is private.
  def initialize(signature, modules, **options)
    super(sample_size: nil, unchecked_classes: [], **options) # sampling would use up the game's seeded `rand`
    @signature = signature
    @modules = modules
    @good = {}
  end

  def errors(arguments, value, block)
    @by_shape = true
    shape = shape_of([arguments, value, block], 0)
    return NONE if @by_shape && @good[shape]

    method_call = RBS::Test::ArgumentsReturn.return(arguments:, value:)
    call = RBS::Test::CallTrace.new(method_call:, block_calls: [], block_given: !block.nil?)
    overloaded_call(signature, nil, call, errors: []).tap do |errors|
      errors.reject! { _1.is_a?(RBS::Test::Errors::ReturnTypeError) } if excused?(value)
      @good[shape] = true if errors.empty? && @by_shape && @good.size < MOST_SHAPES
    end
  end

  def get_class(type_name) = @modules[type_name] || super

  # An enumerator is not run to see what it gives, since that could change the game.
  def value(object, type)
    case type
    when RBS::Types::Literal then @by_shape = false if type.literal in String | Integer
    when RBS::Types::ClassInstance then return object.is_a?(Enumerator) if get_class(type.name) == Enumerator
    end
    super
  end

  private

  def excused?(result) = attribute_writer? || (result.nil? && implicitly_nil?)
  def implicitly_nil? = signature.defs.first.member.annotations.any? { _1.string == "implicitly-returns-nil" }

  # An assignment discards what its method returns, and `attr_accessor` has no way to say `void`.
  def attribute_writer?
    signature.defs.first.then { _1.member.is_a?(RBS::AST::Members::AttrAccessor) && !_1.type.type.empty? }
  end

  # A hash of all that a type can tell about a value, but for which String or Integer it is.
  def shape_of(object, depth)
    return @by_shape = false if depth > DEEPEST

    case object
    when Symbol, Module then [:itself, object].hash
    when Array then object.inject(Array) { |shape, item| [shape, shape_of(item, depth + 1)].hash }
    when Hash then [Hash, shape_of(object.flatten, depth)].hash
    when Range then [Range, object.begin.class, object.end.class].hash
    else RBS::Test::CLASS.bind_call(object)
    end
  end
end
