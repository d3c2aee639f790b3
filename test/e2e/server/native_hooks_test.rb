# frozen_string_literal: true

require "support/hot_crowd"
require_relative "server_case"

class RoomNativeHooksTest < ServerCase
  def test_a_room_compiles_its_hot_hooks
    write "scripts/crowd.rb", HotCrowd::SCRIPT
    write_level HotCrowd::NODES
    serve
    knock "red"

    assert_equal("native", server.wait_for { server.out[/the crowd is (.*)\n/, 1] })
  end
end
