# frozen_string_literal: true

module Carmine
  module Jit
    # Hears when a method or a constant changes, even between two behaviours of one frame. It is prepended to Module.
    module Watcher
      INSTANCE_HOOKS = %i[method_added method_removed method_undefined].freeze
      SINGLETON_HOOKS = %i[singleton_method_added singleton_method_removed singleton_method_undefined].freeze
      HOOKS = (INSTANCE_HOOKS + SINGLETON_HOOKS).freeze

      class << self
        # Whether every change to the methods of a class gets here. A game's own hook may not call `super`.
        def hears?(klass)
          klass.ancestors.all? do |ancestor|
            next passes_on?(ancestor, INSTANCE_HOOKS) unless ancestor.singleton_class?

            ancestor.attached_object.is_a?(Module) && passes_on?(ancestor.attached_object, SINGLETON_HOOKS)
          end
        end

        private

        def passes_on?(holder, hooks)
          klass = Native.exact_class(holder)
          hooks.all? { |hook| [Watcher, Reopening].include?(klass.instance_method(hook).owner) }
        end
      end

      private

      (HOOKS + %i[const_added remove_const]).each do |event|
        module_eval <<~RUBY, __FILE__, __LINE__ + 1
          # def method_added(name) = (DOUBT[0] = true if Assumptions.name?(name); super)
          private def #{event}(name)
            DOUBT[0] = true if !name.is_a?(Symbol) || Assumptions.name?(name)
            super
          end
        RUBY
      end

      def append_features(_target) = super.tap { DOUBT[0] = true }
      def prepend_features(_target) = super.tap { DOUBT[0] = true }

      # Any other object gets a class of its own by this, which machine code checks for itself.
      def extend_object(target) = super.tap { DOUBT[0] = true if Module === target } # rubocop:disable Style/CaseEquality
    end
  end
end
