# frozen_string_literal: true

require_relative "kit/built_in"
require_relative "kit/timed_system"
require_relative "kit/states"
require_relative "kit/animation"
require_relative "kit/timer"
require_relative "kit/steering"
require_relative "kit/input"
require_relative "kit/input_locked_movement"
require_relative "kit/mouse_movement"
require_relative "kit/position_aggregator"
require_relative "kit/platform"
require_relative "kit/position_homologator"
