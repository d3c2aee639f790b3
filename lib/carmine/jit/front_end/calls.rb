# frozen_string_literal: true

module Carmine
  module Jit
    # Compiles each call by compiling the method or the block that it reaches, in its place.
    module Calls
      include Values

      DEEPEST = 24
      UNSUPPORTED_PARAMETERS = %i[post_num kwrest block_start forwardable].freeze

      # One open method or block. Its locals are the slots from `base`. `outer` is the Frame that a block is written in,
      # `key` tells it from any other use of the same code, and `returns` collects the paths that leave it.
      Frame = Struct.new(:code, :receiver, :scope, :target, :closure, :outer, :caller, :base, :key, :depth, :returns,
                         :line, :calling, keyword_init: true)
      # A block that is passed to a method. `breaks` collects the paths that leave that call, with a value at `base`.
      Closure = Struct.new(:code, :frame, :base, :breaks)

      private

      # `keywords` are the names of the last arguments. A `lenient` call is one that Ruby's own method would make too.
      def dispatch(receiver, name, arguments, keywords: nil, closure: nil, own: false, lenient: false)
        return text_call(receiver.text, name, arguments) if text?(receiver)
        return negated(receiver) if name == :! && receiver.is_a?(Test) && arguments.empty?

        specialize(receiver) do |typed|
          target = Assumptions.target(class_of(typed), name)
          check_target(target, own, lenient)
          invoke(typed, target, arguments, keywords, closure)
        end
      end

      def negated(test) = require_core(TrueClass, :!) && require_core(FalseClass, :!) && negation(test)

      def check_target(target, own, lenient)
        callable = target.definition && (own || target.public || within_family?(target))
        decline("`#{target.name}` is undefined or private") unless callable
        return if core?(target.definition)

        decline("`#{target.name}` is redefined") if !lenient && @frame&.scope&.prelude?
        Assumptions.called_from_outside(target) unless own || engine_method?(target.klass, target.name)
      end

      # Whether the method is protected, and the caller may call it.
      def within_family?(target)
        klass = @frame && class_of(refined(@frame.receiver))
        klass && target.klass.protected_method_defined?(target.name) &&
          Assumptions.descends?(klass, target.definition.owner)
      end

      def invoke(receiver, target, arguments, keywords, closure)
        method = target.definition or decline("`super` finds no method")
        if core?(method)
          found = core_call(receiver, method, arguments, closure) unless keywords
          return found || decline("it calls `#{target.name}`")
        end
        scope = Scope.of(method, examples_of(receiver)[0]) or return attribute(receiver, method, arguments)
        written = scope.code.method? && !scope.borrowed?(method.owner)
        decline("`#{target.name}` comes from define_method") unless written
        inline(Frame.new(code: scope.code, receiver:, scope:, target:, closure:), arguments, keywords)
      end

      # Of the methods that come from Ruby code, only those of attr_reader and attr_writer have no bytecode.
      def attribute(receiver, method, arguments)
        name = method.original_name.name
        decline("`#{name}` is given the wrong arguments") unless arguments.size == (name.end_with?("=") ? 1 : 0)
        variable = :"@#{name.delete_suffix("=")}"
        return write_field(receiver, variable, arguments[0]) unless arguments.empty?

        decline("`#{name}` comes from define_method") unless reads_own?(method, examples_of(receiver), variable)
        read_field(receiver, variable)
      end

      # Another object's reader, handed to define_method, looks the same.
      def reads_own?(reader, examples, variable)
        examples.all? { |example| reader.bind_call(example).equal?(Layout::GET.bind_call(example, variable)) }
      end

      # Nil if the module has no such method.
      def prelude(methods, name, receiver, arguments, closure = nil)
        return unless methods.method_defined?(name)

        scope = Scope.of(methods.instance_method(name), nil)
        return if scope.code.parameters.key?(:use_block) != !closure.nil?

        inline(Frame.new(code: scope.code, receiver:, scope:, closure:), arguments, nil)
      end

      def call_block(closure, arguments)
        decline("it yields without a block") unless closure
        outer = closure.frame
        frame = Frame.new(code: closure.code, receiver: outer.receiver, scope: outer.scope, outer:, closure:)
        inline(frame, block_arguments(closure.code, arguments), nil)
      end

      def block_arguments(code, arguments)
        parameters = code.parameters
        count = parameters.fetch(:lead_num, 0)
        spread = arguments.size == 1 && count > 0 && !parameters[:ambiguous_param0]
        decline("a block takes its arguments apart") if spread || (parameters.keys - %i[lead_num ambiguous_param0]).any?
        Array.new(count) { |index| arguments[index] || NOTHING }
      end

      def with_block(array)
        closure = Closure.new(@frame.code.child(array), @frame, @state.slots.size, [])
        follow { closure.breaks << arrival(yield(closure), closure.base) }
        @frame = closure.frame
        merge(closure.breaks)
        @state.slots.pop
      end

      # The method that a block is written in.
      def home_frame(frame) = frame.outer ? home_frame(frame.outer) : frame

      def inline(frame, arguments, keywords)
        caller = frame.caller = @frame
        frame.depth = caller ? caller.depth + 1 : 0
        frame.key = [caller&.key, caller&.calling.__id__, frame.code.__id__].hash
        frame.line = frame.code.line
        @frame = frame
        check_inlinable(frame)
        locals, label = bind(frame.code, arguments, keywords)
        frame.base = @state.slots.size
        @state.slots.concat(locals)
        run(frame, label)
        @frame = caller
        merge(frame.returns)
        @state.slots.pop
      end

      def check_inlinable(frame)
        decline("it calls too deeply") if frame.depth > DEEPEST
        decline("it has an `ensure`") if frame.code.ensures?
        decline("it is in a file with refinements") if frame.scope.refined?
      end

      # Gives the first values of the locals, and the label to begin at.
      def bind(code, arguments, keywords)
        parameters = code.parameters
        decline("a method has parameters of an unusual kind") if UNSUPPORTED_PARAMETERS.any? { parameters.key?(_1) }
        given = keywords ? keywords.zip(arguments.last(keywords.size)).to_h : {}
        locals, label = bind_positions(parameters, arguments[0, arguments.size - given.size])
        locals.fill(NOTHING, locals.size...code.size)
        bind_keywords(parameters, given, locals) if parameters.key?(:keyword)
        decline("a method is given an unknown keyword") unless given.empty?
        [locals, label]
      end

      def bind_positions(parameters, arguments)
        least = parameters.fetch(:lead_num, 0)
        labels = parameters.fetch(:opt, [:entry])
        most = least + labels.size - 1
        rest = parameters.key?(:rest_start)
        if arguments.size < least || (arguments.size > most && !rest)
          decline("a method is given the wrong number of arguments")
        end
        locals = Array.new(most) { |index| arguments[index] || NOTHING }
        [rest ? locals << List.new(arguments.drop(most)) : locals, labels[[arguments.size, most].min - least]]
      end

      # An optional keyword has its default beside its name, unless the method works that out. A hidden local has a bit
      # for each of those that it must.
      def bind_keywords(parameters, given, locals)
        first = parameters[:kwbits] - parameters[:keyword].size
        optional = parameters[:keyword].grep(Array)
        missing = optional.each_with_index.sum { |(name, *), index| given.key?(name) ? 0 : 1 << index }
        parameters[:keyword].each_with_index do |keyword, index|
          name, *default = keyword
          locals[first + index] =
            given.delete(name) || (keyword.is_a?(Array) ? known(default[0]) : decline("a keyword is missing"))
        end
        locals[parameters[:kwbits]] = Const.new(missing)
      end
    end
  end
end
