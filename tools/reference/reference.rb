# frozen_string_literal: true

require "json"
require "open3"
require "rbs"
require "tmpdir"

module Tools
  # Writes docs/api.md: the public methods that the running engine has, with the signatures that sig/ gives them.
  class Reference
    ROOT = File.expand_path("../..", __dir__)
    PAGE = File.join(ROOT, "docs/api.md")
    OPENING = <<~TEXT
      # API reference

      Every public class and method, with its [RBS](https://github.com/ruby/rbs) signature. The other pages say what they
      do. `bin/reference` writes this one from `sig/`.

      A `name` is a String or a Symbol. A `vector` is a `Vector3` or `[x, y, z]`. A `color` is a CSS name, `"#rrggbb"`,
      `[r, g, b]`, `[r, g, b, a]` or `0xAARRGGBB`.
    TEXT

    def initialize
      loader = RBS::EnvironmentLoader.new
      loader.add(library: "minitest")
      loader.add(path: Pathname("#{ROOT}/sig"))
      @builder = RBS::DefinitionBuilder.new(env: RBS::Environment.from_loader(loader).resolve_type_names)
    end

    # By class: its `parent`, and the names of its `singleton` and `instance` methods.
    def api
      @api ||= Dir.mktmpdir do |game|
        File.write("#{game}/game.json", "{}")
        out, err, = Open3.capture3("#{ROOT}/build/bin/carmine", "test", game, "--require", "#{__dir__}/public_api.rb")
        JSON.parse(out[/^\{.*/] || raise("the engine did not list its classes:\n#{err}"))
      end
    end

    def text = [OPENING, *api.map { |name, methods| section(name, methods) }, top_level].join("\n")

    private

    def section(name, methods)
      type = RBS::TypeName.parse("::#{name}")
      own = @builder.build_instance(type)
      constructor = own.methods[:initialize] if own.methods[:initialize]&.implemented_in == type && name != "Time"
      lines = (constructor && !takes_internals?(constructor) ? signature("new", constructor) : []) +
              listing(name, "self.", methods["singleton"], @builder.build_singleton(type)) +
              listing(name, "", methods["instance"], own)
      parent = " < #{plain(methods["parent"])}" if methods["parent"]
      "## #{plain(name)}#{parent}\n#{"\n```rbs\n#{lines.join("\n")}\n```\n" if lines.any?}"
    end

    def top_level
      method = @builder.build_instance(RBS::TypeName.parse("::Carmine::Registering")).methods.fetch(:register_script)
      block = @builder.build_instance(RBS::TypeName.parse("::Carmine::FunctionBehaviour"))
      lines = signature("register_script", method) +
              listing("FunctionBehaviour", "", %w[use_update use_fixed_update use_hook], block)
      "## Scripts as blocks\n\n```rbs\n#{lines.join("\n")}\n```\n"
    end

    def listing(name, prefix, methods, definition)
      methods.flat_map do |method|
        signature("#{prefix}#{method}",
                  definition.methods[method.to_sym] || raise("#{name} #{method} has no signature"))
      end
    end

    # Only the engine makes instances of such a class.
    def takes_internals?(method)
      named = method.method_types.join.scan(/Carmine::[A-Z]\w*/)
      (named - api.keys).any? || method.method_types.join.include?("handle")
    end

    def signature(name, method) = method.method_types.map { |type| "#{name}: #{plain(type.to_s)}" }
    def plain(text) = text.gsub(/(?<!\w)::/, "").gsub(/Carmine::(?:[A-Z]\w*::(?=[a-z_]))?/, "")
  end
end
