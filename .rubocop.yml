AllCops:
  TargetRubyVersion: 3.2
  NewCops: disable
  SuggestExtensions: false
  Exclude:
    - "build/**/*"
    - "build-*/**/*"


Layout/LineLength:
  Max: 120

Style/StringLiterals:
  EnforcedStyle: double_quotes
Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

# Game scripts are written as a game maker would write them.
Style/FrozenStringLiteralComment:
  Exclude: ["bench/**/*", "examples/**/*", "templates/**/*", "test/games/**/*", "test/fixtures/**/*"]
Style/MutableConstant:
  Exclude: ["bench/**/*", "examples/**/*", "templates/**/*", "test/games/**/*", "test/fixtures/**/*"]
Style/Documentation:
  AllowedConstants: [Carmine]
  Exclude: ["bench/**/*", "examples/**/*", "templates/**/*", "test/**/*"]

# x, y and dt are the clearest names there are, and `x > 0` is both plainer and faster than `x.positive?`.
Naming/MethodParameterName:
  Enabled: false
Style/NumericPredicate:
  Enabled: false
Naming/VariableNumber:
  Enabled: false
# The scripting API has methods such as `set_position` and `has_tag?`.
Naming/AccessorMethodName:
  Enabled: false
Naming/PredicateName:
  Enabled: false
# Behaviour and Component have nothing to initialize.
Lint/MissingSuper:
  Enabled: false

# Tests define behaviours in blocks.
Lint/NestedMethodDefinition:
  Exclude: ["test/**/*"]

Metrics/AbcSize:
  Max: 35
  Exclude: ["**/*_test.rb"]
Metrics/MethodLength:
  Max: 25
  CountAsOne: [array, hash, heredoc]
  Exclude: ["**/*_test.rb"]
Metrics/BlockLength:
  Max: 30
  Exclude: ["**/*_test.rb"]
Metrics/ClassLength:
  Max: 250
  Exclude: ["**/*_test.rb"]
Metrics/ModuleLength:
  Max: 250
Metrics/CyclomaticComplexity:
  Max: 12
Metrics/PerceivedComplexity:
  Max: 12
Metrics/ParameterLists:
  Max: 6
  MaxOptionalParameters: 4
  CountKeywordArgs: false
