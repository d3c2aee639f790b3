# frozen_string_literal: true

module Carmine
  # One script on one object, however it got there, and its life: pending, started, perhaps switched off, ended.
  class Attachment
    NO_VALUES = {}.freeze
    # Counts up as attachments are made. An Array, since a class's own variables are slow to write.
    SERIAL = [0] # rubocop:disable Style/MutableConstant

    # `object` is nil for a scene script. `script` and `behaviour` are nil while `ref` names nothing that loads.
    # `source` is how it came: :property, :code (add_component), or :own_code when a script of the same object added it.
    attr_reader :object, :ref, :values, :source, :serial, :script, :behaviour

    def initialize(object, ref, values, source)
      @object = object
      @ref = ref
      @values = values
      @source = source
      @serial = SERIAL[0] += 1
      @script = @behaviour = @hooks = @settings = @failed_in = nil
      @state = :inert
      @enabled = true
    end

    # Makes the behaviour. It does nothing until it is activated.
    def instantiate(script)
      @script = script
      @hooks = script.hooks
      @behaviour = script.behaviour_class.allocate
      @behaviour._attach(self, @object)
    end

    def activate
      return unless @state == :inert && @behaviour

      @state = :pending
      return refuse_hooks unless @hooks.problems.empty?

      refresh
      invoke(:initialize)
    end

    def start
      return unless @state == :pending && on?

      @state = :started
      invoke(:start)
      refresh
    end

    # Calls a hook that takes no arguments, if there is one.
    def invoke(hook)
      Gate.call(self, hook) { @behaviour.__send__(hook) } if @hooks[hook]
    end

    # Yields for the contact's details only if the hook takes them.
    def hear(hook, other)
      count = @hooks&.[](hook) or return
      start
      return unless running?

      contact = yield if count == 2
      Gate.call(self, hook) { contact ? @behaviour.__send__(hook, other, contact) : @behaviour.__send__(hook, other) }
    end

    # Ends it with on_destroy, which like any hook comes after start.
    def finish
      start if @hooks&.[](:on_destroy)
      if running?
        @state = :ending
        invoke(:on_destroy)
      end
      discard
    end

    def discard
      return if @state == :ended

      @state = :ended
      refresh if @hooks
    end

    def on? = @enabled && @failed_in.nil? && @state != :ended
    def running? = @state == :started && @enabled && @failed_in.nil?
    def started? = @state == :started
    def ended? = @state == :ended

    # Switching one on that failed gives it another chance.
    def enabled=(enabled)
      @enabled = enabled ? true : false
      recover if enabled
      Starts.later(self) if @state == :pending && on?
      refresh
    end

    def examine_instance
      refresh_with(Hooks.new(@behaviour.singleton_class))
    end

    def settings = @settings ||= Settings.new(self)
    def kind_in(list) = running? ? @hooks.kind_in(list) : HookList::SKIPPED

    # `Door#update on "Gate"`, or without a method `Door on "Gate"`.
    def description(doing = nil)
      "#{@script&.title || @ref}#{"##{doing}" if doing}#{" on #{@object._label}" if @object}"
    end

    def failed(error, doing)
      @failed_in ||= doing
      refresh
      Failure.new(error).report("#{description(doing)} failed and is switched off", @script.place)
    end

    def origin = @script

    private

    def refresh
      lists = @hooks.lists
      index = 0
      while index < lists.size
        lists[index].refresh(self)
        index += 1
      end
    end

    def refresh_with(hooks)
      previous = @hooks.lists
      @hooks = hooks
      return if @state == :inert

      refuse_hooks unless hooks.problems.empty?
      (previous | hooks.lists).each { |list| list.refresh(self) }
    end

    def refuse_hooks
      @failed_in ||= :hooks
      @hooks.problems.each { |problem| Report.error(problem.message, file: problem.file, line: problem.line) }
    end

    def recover
      return if @failed_in.nil? || ended? || !@hooks.problems.empty?

      failed_in = @failed_in
      @failed_in = nil
      @state = :pending if failed_in == :start
      invoke(:initialize) if failed_in == :initialize || (failed_in == :hooks && @state == :pending)
    end
  end
  private_constant :Attachment
end
