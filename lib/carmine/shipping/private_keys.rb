# frozen_string_literal: true

module Carmine
  module Shipping
    # Recognises a private key by its bytes. A key's header counts only with a key after it, so that a script which
    # mentions one is not taken for a key.
    module PrivateKeys
      HEADER = /-{4,5} ?BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)? ?-{4,5}/n
      # What comes between the lines of a key, in a file of its own or in a text of JSON, XML or a script.
      BREAK = /(?:[\s"'+,#>]|\\+[nr]?|&#\w+;)*+/n
      FIELD = /(?:Proc-Type|DEK-Info|Version|Comment|Subject|Charset|Hash):[^\n\\]*+/n
      TEXTS = [
        %r{#{HEADER}#{BREAK}(?:#{FIELD}#{BREAK})*+(?:[A-Za-z0-9+/]{20}|[A-Za-z0-9+/=]++#{BREAK}-{4,5} ?END )}n,
        /PuTTY-User-Key-File-\d+:.{1,8000}?Private-Lines: *\d+#{BREAK}\S{20}/mn,
        /AGE-SECRET-KEY-1[A-Z0-9]{58}/n,
        %r{<RSAKeyValue>.{1,8000}?<D>[A-Za-z0-9+/]{20}}mn
      ].freeze
      WEB_KEY = [/"kty\\?"\s*:/n, /"d\\?"\s*:\s*\\?"[\w-]{40}/n].freeze
      # How PEM and DER begin once they are in Base64.
      BASE64 = %r{(?<![A-Za-z0-9+/])(?:LS0tLS1CRUdJTi|M[C-I])(?:[A-Za-z0-9+/]|\\?/|\r?\n|\\n){60,}+}n

      LENGTH = /(?:[\x00-\x80]|\x81.|\x82..|\x83...)/mn
      SEQUENCE = /\x30#{LENGTH}/n
      PKCS = /\x06.\x2A\x86\x48\x86\xF7\x0D\x01/mn # the start of the identifiers under 1.2.840.113549.1
      BINARIES = [
        /\A#{SEQUENCE}\x02\x01[\x00\x01]\x02(?:[\x41-\x7F]|\x81|\x82)/n,     # PKCS #1 and DSA
        /\A#{SEQUENCE}\x02\x01[\x00\x01]#{SEQUENCE}\x06/n,                   # PKCS #8
        /\A#{SEQUENCE}#{SEQUENCE}#{PKCS}(?:\x05|\x0C\x01)/n,                 # PKCS #8, encrypted
        /\A#{SEQUENCE}\x02\x01\x01\x04[\x14-\x48]/n,                         # SEC 1
        /\A#{SEQUENCE}\x02\x01\x03\x30.*#{PKCS}\x0C\x0A\x01[\x01\x02]/mn,    # PKCS #12 with a key in it
        /\A(?:\x94.|\x95..|\xC5..?)[\x04-\x06]....[\x01\x11\x13\x16\x1B\x1C]/mn, # OpenPGP
        /\A(?:\xFE\xED\xFE\xED|\xCE{4})\x00{3}[\x01\x02].*\x2B\x06\x01\x04\x01\x2A\x02[\x11\x13]/mn, # Java
        /\Aopenssh-key-v1\x00/n
      ].freeze

      class << self
        def in?(bytes) = plain?(bytes) || bytes.scan(BASE64).any? { plain?(_1.gsub("\\n", "").unpack1("m")) }

        private

        def plain?(bytes)
          return true if (TEXTS + BINARIES).any? { bytes.match?(_1) } || WEB_KEY.all? { bytes.match?(_1) }

          # A file that is PEM from its start holds what its headers say.
          bytes.match?(/\A\s*-{4,5} ?BEGIN /n) && bytes.match?(/^#{HEADER}/no)
        end
      end
    end
  end
end
