# frozen_string_literal: true

module Carmine
  module Shipping
    # Copies programs and shared libraries, along with the libraries that they need.
    class Libraries
      # These must match the machine's drivers, display and configuration. So must glibc, which no prefix holds.
      SYSTEM = /\Alib(GL|EGL|OpenGL|X11|Xau|Xdmcp|xcb\.|xkbcommon|wayland|drm|asound|pulse|fontconfig|dbus)/

      # What was taken from `prefix`, relative to it.
      attr_reader :taken

      # `prefix` is the build environment, or an installed engine, whose files are ready as they are.
      def initialize(prefix, target)
        @prefix = prefix
        @target = target
        @taken = []
      end

      def add_program(source)
        copy = File.join(@target, "bin", File.basename(source))
        place(source, copy)
        # The libraries already look for each other beside themselves.
        tool("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", copy) unless Files.within?(source, @prefix)
      end

      # `relative` is a path in `prefix`, and gets the same place in the target.
      def add(relative)
        return if @taken.include?(relative)

        @taken << relative
        place(File.join(@prefix, relative), File.join(@target, relative))
      end

      private

      def place(source, copy)
        elf = Elf.new(source)
        if elf.stripped?
          Files.copy(source, copy)
        else
          Files.write(copy, "", 0o755)
          tool("strip", "--strip-unneeded", "-o", copy, source)
        end
        elf.needed.grep_v(SYSTEM).each { add("lib/#{_1}") if File.exist?(File.join(@prefix, "lib", _1)) }
      end

      def tool(name, *arguments)
        program = File.join(@prefix, "bin", name)
        system([program, name], *arguments) or raise Refusal, "#{program} failed on #{arguments.last}"
      end
    end
  end
end
