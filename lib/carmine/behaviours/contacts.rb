# frozen_string_literal: true

module Carmine
  # The second argument of a contact hook. `normal` points away from the other object, and `relative_velocity` is the
  # other's velocity less this one's.
  Contact = Struct.new(:point, :normal, :relative_velocity)

  # Tells both objects of each contact that physics has queued.
  module Contacts
    class << self
      def deliver
        count = Native.take_contacts
        index = 0
        while index < count
          hook = Hooks::CONTACTS[Native.contact_kind(index)]
          first = Native.contact_object(index, true)
          second = Native.contact_object(index, false)
          tell(first, hook, second) { Contact.new(*Native.contact_details(index, true)) }
          tell(second, hook, first) { Contact.new(*Native.contact_details(index, false)) }
          index += 1
        end
      end

      private

      def tell(handle, hook, other_handle, &details)
        attachments = Objects.existing(handle)&._attachments
        return if attachments.nil? || attachments.empty? || !Native.alive?(other_handle)

        other = Objects.wrap(other_handle)
        attachments.each { |attachment| attachment.hear(hook, other, &details) }
      end
    end
  end
  private_constant :Contacts
end
