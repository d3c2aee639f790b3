# frozen_string_literal: true

require_relative "area"

module Tools
  # Writes docs/api.md from the signatures and comments in sig/api/.
  class Reference
    PAGE = File.expand_path("../../docs/api.md", __dir__)
    # They are there for TypeProf, and are no part of the engine.
    FOR_EDITORS = %w[Minitest Minitest::Test Numeric NumericInterfaces].freeze
    OPENING = <<~TEXT
      # API reference

      Every public class and method, with its [RBS](https://github.com/ruby/rbs) signature. `bin/reference` writes this page
      from the comments in `sig/api/`.

      In a signature, each type comes before the name of its argument. A `?` before an argument means that you can leave it
      out, and a `?` after a type means that it may be nil. `self.` marks a method of the class or module itself. A value in
      parentheses in a description is a default. Types in lower case, such as `vector`, are explained under
      [Types and errors](#types-and-errors).
    TEXT

    def initialize(areas = Area.all)
      @areas = areas.sort_by(&:title)
    end

    def text = [OPENING, contents, *@areas.flat_map { section(_1) }].join("\n")

    private

    def contents = @areas.map { "- [#{_1.title}](##{_1.title.downcase.tr(" ", "-")})\n" }.join

    def section(area)
      parts = area.holders.reject { |name, _| FOR_EDITORS.include?(name) }.flat_map do |name, holder|
        entries = Area.entries(holder).map { entry(_1) }.join
        [*(introduction(name, holder) unless name == "Carmine"), *(entries unless entries.empty?)]
      end
      ["## #{area.title}\n", "The manual's page for this is [#{area.page}](#{area.page}).\n", *parts]
    end

    def introduction(name, holder)
      base = holder.super_class if holder.respond_to?(:super_class)
      parent = " It inherits from `#{base.name}`." if base
      mixins = holder.members.grep(Area::MIXINS).map { " It also has the methods of `#{_1.name}`." }
      ["### #{plain(name).sub("_", "\\\\_")}\n", "#{prose(holder)}#{parent}#{mixins.join}\n"]
    end

    def entry(member) = "- `#{signature(member)}`\\\n  #{prose(member)}\n"
    def prose(member) = member.comment&.string&.split&.join(" ")

    def signature(member)
      text = plain(member.location.source).gsub(/%a\{.*?\}|\s\| bot\b/, "").split.join(" ")
      text = text.delete_prefix("def ").sub(/\Ainitialize: (.*) -> void\z/, 'self.new: \1')
      nil_too = member.respond_to?(:annotations) && member.annotations.any? { _1.string == "implicitly-returns-nil" }
      nil_too ? "#{text}?" : text
    end

    def plain(text) = text.gsub("Carmine::", "")
  end
end
