# frozen_string_literal: true

module Carmine
  module Shipping
    # Writes the licence notices of the packages that a bundle's files came from.
    class Notices
      # No file in lib/ stands for these: they are compiled in, or data, or hold the licence of a library.
      BUILT_IN = %w[cli11 entt font-ttf-dejavu-sans-mono freetype glm nlohmann_json].freeze
      PREFACE = <<~TEXT
        This software is made with the Carmine game engine (see carmine/), and holds the packages below. Where a package
        gives the text of its licence, that is in the folder of its name. The shared libraries are in ../lib, as
        conda-forge built them but without their debugging symbols, and may be replaced with compatible ones.
        Their sources are at their home pages, and their build recipes at https://github.com/conda-forge.
      TEXT

      def initialize(prefix)
        @prefix = prefix
      end

      # `files` are relative to the prefix.
      def write(files, folder)
        packages = installed? ? from_index(files) : from_environment(files)
        packages.each do |package|
          package.delete("texts").each { Files.copy_tree(_1.b, File.join(folder, package["name"])) if Dir.exist?(_1) }
        end
        lines = packages.map { _1.values_at("name", "version", "license", "home").compact.join("  ") }
        Files.write(File.join(folder, "NOTICES.txt"), "#{PREFACE}\n#{lines.join("\n")}\n")
        Files.write(File.join(folder, "packages.json"), JSON.generate(packages))
      end

      private

      def installed? = File.exist?(index)
      def index = File.join(@prefix, "licenses/packages.json")
      def read(path) = JSON.parse(File.read(path, encoding: Encoding::UTF_8))

      def from_index(files)
        read(index).filter_map { used(_1, files)&.merge("texts" => [File.join(@prefix, "licenses", _1["name"].b)]) }
      end

      def from_environment(files)
        records = File.join(@prefix, "conda-meta")
        Files.children(records).grep(/\.json\z/).filter_map do |name|
          record = read(File.join(records, name))
          used(record, files)&.merge(details(record))
        end
      end

      # A package's home page and most texts are only in the cache that it was installed from.
      def details(record)
        info = File.join(record["extracted_package_dir"].to_s, "info")
        about = File.join(info, "about.json")
        unless Dir.exist?(info)
          warn "warning: the licence of #{record["name"]} is named but not copied: #{info} is gone"
        end
        installed = record["files"].grep(%r{\Ashare/licenses/}).map { File.join(@prefix, File.dirname(_1)) }
        { "home" => (read(about)["home"] if File.exist?(about)), "texts" => [File.join(info, "licenses"), *installed] }
      end

      def used(package, files)
        own = package.fetch("files", []) & files
        return unless own.any? || BUILT_IN.include?(package["name"])

        package.slice("name", "version", "license", "home").merge("files" => own)
      end
    end
  end
end
