# frozen_string_literal: true

module Carmine
  module Save
    # Entries kept in a folder's save.json. Each change is made to the file as it is then, under a lock, so that
    # two running copies of a game keep each other's keys.
    class FileStore
      NAME = "save.json"
      LEFTOVERS = ".#{NAME}.*.tmp".freeze
      MOST_LISTED = 10

      def initialize(folder)
        @folder = folder
        @path = File.join(folder, NAME)
        @entries = {}
        @bytes = nil # what the file held when @entries last matched it
        @damaged = false # whether those bytes hold more than could be read
        @loaded = false
        # A limit on the size of files then fails a write as a full disk does, instead of ending the game.
        Signal.trap("XFSZ", "IGNORE")
      end

      def entries
        load unless @loaded
        @entries
      end

      # The block is given the entries, and gives those that are to replace them.
      def change
        Folders.make(@folder)
        locked do
          refresh
          changed = yield(@entries)
          write(changed) unless Document.same?(changed, @entries) && (@bytes || changed.empty?)
        end
      rescue SystemCallError, Document::TooNew => e
        raise SaveError, "cannot save to #{@path}: #{reason(e)}"
      end

      private

      def load
        locked { refresh } if File.directory?(@folder)
        @loaded = true
      rescue Document::TooNew => e
        Report.warning("this save is left untouched and unread: #{e.message}", file: @path)
        @loaded = true
      rescue SystemCallError => e
        raise SaveError, "cannot read #{@path}: #{reason(e)}"
      end

      # If the file has gone or is damaged, what is already in memory is kept, and saved with the next change.
      def refresh
        bytes = read
        take(bytes) if bytes && bytes != @bytes
        @bytes = bytes
      rescue Document::Damaged => e
        @bytes = nil
        Report.warning("this save is damaged (#{e.message}); it has been set aside as #{set_aside}", file: @path)
      end

      def take(bytes)
        found = Document.parse(bytes, faults = [])
        @damaged = faults.any?
        @entries = @damaged ? @entries.merge(found) : found
        return unless @damaged

        listed = faults.first(MOST_LISTED).join("; ")
        listed += "; and #{faults.size - MOST_LISTED} more" if faults.size > MOST_LISTED
        Report.warning("part of this save is damaged (#{listed}); the rest has been read, and #{original(bytes)}",
                       file: @path)
      end

      # A disk that takes no copy can still be read from.
      def original(bytes)
        "the file as it was is kept as #{keep_copy(bytes)}"
      rescue Error, SystemCallError
        "nothing is saved until a copy of the file can be kept"
      end

      def keep_copy(bytes)
        target = places_aside.find { |path| !File.exist?(path) || (File.file?(path) && File.binread(path) == bytes) }
        Native.write_atomically(target, bytes) unless File.exist?(target)
        File.basename(target)
      end

      def places_aside = (1..).lazy.map { |number| "#{@path}.damaged-#{number}" }

      def read
        return unless File.exist?(@path)
        raise SaveError, "cannot use #{@path}: it is not a regular file" unless File.file?(@path)

        File.binread(@path)
      end

      def set_aside
        target = places_aside.find { |path| !File.exist?(path) }
        File.rename(@path, target)
        File.basename(target)
      end

      def write(entries)
        bytes = Document.generate(entries)
        # Every writer holds the lock, so these are from games that were killed.
        Dir.glob(LEFTOVERS, base: @folder) { |name| File.delete(File.join(@folder, name)) }
        keep_copy(@bytes) if @damaged && @bytes
        Native.write_atomically(@path, bytes)
        @damaged = false
        @entries = entries
        @bytes = bytes
      rescue Error => e
        raise SaveError, "cannot save to #{@path}: #{e.message[/cannot write this file: (.*)/, 1] || e.message}"
      end

      # Locks the folder, since every write replaces the file. The time that a slow disk takes is forgiven.
      def locked
        Gate.forgive do
          File.open(@folder) do |folder|
            lock(folder)
            yield
          end
        end
      end

      def lock(folder)
        folder.flock(File::LOCK_EX)
      rescue Errno::EBADF, Errno::ENOLCK, Errno::EOPNOTSUPP
        nil # some network file systems cannot lock, and saving matters more than sharing
      end

      # Without the name of the system call, which Ruby adds.
      def reason(error) = error.is_a?(SystemCallError) ? SystemCallError.new(error.errno).message : error.message
    end
    private_constant :FileStore
  end
end
