# frozen_string_literal: true

module Carmine
  # The part of GameObject that holds its behaviours.
  module ObjectBehaviours
    # Never changed in place, so it can be walked while behaviours come and go.
    attr_reader :_attachments

    def behaviours
      _handle!
      @_attachments.filter_map(&:behaviour)
    end

    # The first behaviour of a class or mixin, or of a script given by its name.
    def get_component(kind)
      _handle!
      return _behaviour_named(kind) unless kind.is_a?(Module)

      @_attachments.each { |attachment| return attachment.behaviour if attachment.behaviour.is_a?(kind) }
      nil
    end

    # Gives the new behaviour, which starts before its first other hook.
    def add_component(klass, **settings)
      _handle!
      unless klass.is_a?(Class) && klass < Behaviour
        raise TypeError, "expected a class that inherits from Behaviour, not #{Native.describe(klass)}"
      end

      Gate.require_headroom
      script = Script.of(klass)
      values = settings.empty? ? Attachment::NO_VALUES : settings.transform_keys { |key| Props.key(key) }
      attachment = _attach(Attachment.new(self, script.name, values, _own_script_running? ? :own_code : :code), script)
      Starts.later(attachment)
      attachment.behaviour
    end

    # Takes a behaviour, or what get_component takes. Gives the behaviour that it removed, after its on_destroy.
    def remove_component(which)
      _handle!
      behaviour = which.is_a?(Behaviour) ? which : get_component(which)
      attachment = @_attachments.find { |candidate| candidate.behaviour.equal?(behaviour) } if behaviour
      return unless attachment

      _detach(attachment)
      behaviour
    end

    # `script` is nil when the attachment names one that is missing.
    def _attach(attachment, script)
      @_attachments = @_attachments.empty? ? [attachment] : [*@_attachments, attachment]
      attachment.instantiate(script) if script
      attachment.activate if Native.active?(@_handle)
      attachment
    end

    private

    def _detach(attachment)
      Gate.require_headroom
      @_attachments -= [attachment]
      attachment.started? ? attachment.finish : attachment.discard
    end

    def _behaviour_named(name)
      unless name.is_a?(String) || name.is_a?(Symbol)
        raise TypeError, "expected a class or a script's name, not #{Native.describe(name)}"
      end

      key = ScriptFile.key_of(name.to_s.delete_suffix(".rb"))
      @_attachments.find do |attachment|
        attachment.script && ScriptFile.key_of(attachment.script.name) == key
      end&.behaviour
    end

    def _own_script_running?
      owner = Gate.owner
      owner.is_a?(Attachment) && owner.object.equal?(self)
    end
  end
  private_constant :ObjectBehaviours
end
