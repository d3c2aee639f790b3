# frozen_string_literal: true

module Carmine
  module Shipping
    # Copying and comparing paths. They are bytes throughout, since a name need not be UTF-8.
    module Files
      module_function

      def children(folder) = Dir.children(folder, encoding: Encoding::BINARY).sort
      def real(path) = File.realpath(path).b
      def within?(path, folder) = File.join(path, "").start_with?(File.join(folder, ""))
      def printable(text) = text.dup.force_encoding(Encoding::UTF_8).scrub.gsub(/[[:cntrl:]]/) { _1.dump[1...-1] }

      # Like `real`, for a path whose end need not exist.
      def resolve(path)
        return real(path) if File.exist?(path)

        File.absolute_path(File.basename(path), resolve(File.dirname(path))).b.then { File.exist?(_1) ? real(_1) : _1 }
      end

      def write(path, bytes, mode = 0o644)
        FileUtils.mkdir_p(File.dirname(path))
        FileUtils.rm_f(path) # rather than overwrite a file that a running program has mapped
        File.open(path, "wb", mode) { |file| block_given? ? yield(file) : file.write(bytes) }
      end

      def copy(source, target)
        write(target, nil, File.executable?(source) ? 0o755 : 0o644) { |file| IO.copy_stream(source, file) }
      end

      # Copies a file or a folder, following links. The block gets each path below `source`, and is true to keep it.
      def copy_tree(source, target, relative = nil, &keep)
        return copy(source, target) if File.file?(source)

        children(source).each do |name|
          below = relative ? File.join(relative, name) : name
          copy_tree(File.join(source, name), File.join(target, name), below, &keep) if !keep || keep.call(below)
        end
      end

      def files_in(folder)
        children(folder).map { File.join(folder, _1) }.flat_map { File.directory?(_1) ? files_in(_1) : _1 }
      end
    end
  end
end
