# frozen_string_literal: true

# A behaviour that makes a crowd, and prints a line once the crowd's hook is machine code.
module HotCrowd
  SCRIPT = <<~'RUBY'
    class Drifter < Behaviour
      def update(dt) = transform.translate(Vector3::UP * Math.sqrt(dt))
    end

    class Crowd < Behaviour
      def start = 500.times { Scene.create.add_component(Drifter) }

      def late_update(_dt)
        jit = Carmine.const_get(:Jit)
        note = jit.const_defined?(:Unit) && jit::Unit.all.first&.note or return
        puts "the crowd is #{note}"
        Game.quit
      end
    end
  RUBY
  NODES = [{ name: "Crowd", extras: { script: "crowd" } }].freeze
end
