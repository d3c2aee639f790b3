# frozen_string_literal: true

# First, so that it sees every later file being compiled.
require_relative "carmine/loading/sources"

require_relative "carmine/errors"
require_relative "carmine/lifecycle"
require_relative "carmine/vector3"

require_relative "carmine/reporting/backtrace"
require_relative "carmine/reporting/failure"
require_relative "carmine/reporting/report"
require_relative "carmine/reporting/spelling"

require_relative "carmine/gate/cursor"
require_relative "carmine/gate/gate"
require_relative "carmine/gate/overrun"
require_relative "carmine/gate/tracing"

require_relative "carmine/loading/requiring"
require_relative "carmine/loading/script_file"
require_relative "carmine/loading/script_index"

require_relative "carmine/behaviours/hook_list"
require_relative "carmine/behaviours/hooks"
require_relative "carmine/behaviours/script"
require_relative "carmine/behaviours/scripted"
require_relative "carmine/behaviours/behaviour"
require_relative "carmine/behaviours/scene_script"
require_relative "carmine/behaviours/attachment"
require_relative "carmine/behaviours/coercion"
require_relative "carmine/behaviours/settings"
require_relative "carmine/behaviours/starts"
require_relative "carmine/behaviours/contacts"
require_relative "carmine/behaviours/object_behaviours"

require_relative "carmine/physics/character"
require_relative "carmine/physics/object_bodies"
require_relative "carmine/physics/physics"
require_relative "carmine/physics/rigidbody"
require_relative "carmine/graphics/camera"
require_relative "carmine/graphics/light"
require_relative "carmine/graphics/object_light"

require_relative "carmine/objects/props"
require_relative "carmine/objects/transform"
require_relative "carmine/objects/game_object"
require_relative "carmine/objects/objects"
require_relative "carmine/objects/destruction"
require_relative "carmine/objects/spawning"
require_relative "carmine/objects/scene"

require_relative "carmine/debug"
require_relative "carmine/game"
require_relative "carmine/input"
require_relative "carmine/level"
require_relative "carmine/phases"
require_relative "carmine/save"
require_relative "carmine/time"
require_relative "carmine/ui"

require_relative "carmine/top_level"
