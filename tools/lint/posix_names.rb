# frozen_string_literal: true

require "open3"

require_relative "../support"

module Tools
  # The names that the C++ library's headers bring along on Linux, though no standard of C or C++ has them.
  # The compiler tells which they are: those that the system's headers declare, less those of strict ISO C.
  module PosixNames
    ISO = %w[assert ctype errno fenv float inttypes limits locale math setjmp signal stdarg stddef stdint stdio stdlib
             string time wchar wctype].freeze
    # <memory> and <thread> include these.
    LEAKED = %w[pthread sched semaphore sys/time unistd].freeze

    module_function

    # Functions, and macros with arguments.
    def functions = @functions ||= beyond_iso(/\b([a-z]\w*) ?\(/i)

    # Types and constants.
    def others = @others ||= beyond_iso(/\b([a-z]\w*_t)\b|^#define ([A-Z]\w+) /)

    def beyond_iso(pattern)
      @sources ||= [preprocess(ISO + LEAKED, "-D_GNU_SOURCE"), preprocess(ISO)]
      @sources.map { |source| source.scan(pattern).flatten.compact.to_set }.reduce(:-)
    end

    def preprocess(headers, *options)
      source, status = Open3.capture2("g++", "-xc", "-std=c17", "-E", "-P", "-dD", *options, "-",
                                      stdin_data: headers.map { "#include <#{_1}.h>\n" }.join)
      raise SetupError, "the compiler cannot read the system's headers" unless status.success?

      source.gsub(/^#define \w+[ (]\K.*/, "") # only the names of macros count
    end
  end
end
