# frozen_string_literal: true

module Carmine
  module Shipping
    # Copies Ruby's standard library and bundled gems. Ruby finds them from where libruby is.
    class RubyLibrary
      STANDARD = "lib/ruby/#{RbConfig::CONFIG["ruby_version"]}".freeze
      GEMS = "lib/ruby/gems/#{RbConfig::CONFIG["ruby_version"]}".freeze
      # The bundled gems that a built game gets. The rest are tools for developers, or for mail and the like.
      GAME_GEMS = %w[
        abbrev base64 benchmark bigdecimal csv drb fiddle getoptlong logger matrix mutex_m observer ostruct prime pstore
        racc rexml
      ].freeze
      TOOLS = %r{\A(bundler|mkmf|prism|syntax_suggest|rubygems/(commands|vendor/(molinillo|net-|resolv)))\b}
      GEM_PARTS = %r{\A(lib(/|\z)|LICENSE|COPYING|BSDL|MIT)}

      def initialize(prefix, target, libraries)
        @prefix = prefix
        @target = target
        @libraries = libraries
      end

      def add_for_game
        add(STANDARD) { !_1.match?(TOOLS) }
        add("#{GEMS}/specifications/default") { !_1.match?(TOOLS) }
        gems.select { GAME_GEMS.include?(_1[/\A.*(?=-\d)/]) }.each { |gem| add_gem(gem) { _1.match?(GEM_PARTS) } }
      end

      def add_whole
        add(STANDARD) { true }
        add("#{GEMS}/specifications/default") { true }
        gems.each { |gem| add_gem(gem) { !_1.match?(/\A(test|ext|docs?|src)\z/) } }
      end

      private

      # Each with its version, as in "csv-3.3.5".
      def gems
        Files.children(File.join(@prefix, GEMS, "specifications")).filter_map { _1[/\A.*(?=\.gemspec\z)/] }
      end

      def add_gem(gem, &)
        add("#{GEMS}/specifications/#{gem}.gemspec")
        add("#{GEMS}/gems/#{gem}", &)
        Dir.glob("#{GEMS}/extensions/*/*/#{gem}", base: @prefix) do |folder|
          add(folder) { !_1.end_with?(".log", ".out") }
        end
      end

      def add(relative)
        source = File.join(@prefix, relative)
        return unless File.exist?(source)

        Files.copy_tree(source, File.join(@target, relative)) do |path|
          next false unless yield path

          @libraries.add(File.join(relative, path)) if path.end_with?(".so")
          !path.end_with?(".so")
        end
      end
    end
  end
end
