# frozen_string_literal: true

# Writes random Ruby of the sort that compiles. It is well typed, so that only edge values make it raise.
#
# In a pattern, `<type>` stands for an expression of that type, `<type!>` for a place that holds one, and `<body>` for
# some statements. Those under a key with a `?` need no further expression.
class RandomProgram
  EXPRESSIONS = {
    float?: %w[<float!> <float!> <float!> <float!> dt 0.5 -1.25 3.0 0.0 -0.0 0.1 1e-300 1e300 SPEED Tuning::DRAG
               Math::PI Time.delta Time.elapsed Time.fixed_delta Time.scale Input.axis(:zoom) Input.mouse_x
               <own>.x <own>.y <own>.z],
    float: ["(<float> + <number>)", "(<number> - <float>)", "(<float> * <number>)", "(<number> / <float>)",
            "(<float> / <divisor>)", "(<float> % <divisor>)", "(<int> % 2.5)", "(-<float>)", "<float>.abs",
            "<number>.to_f", "(<float> ** <small>)", "(<number>.abs ** 0.5)", "(<float> ** 2.0)", "(2 ** <float>)",
            "Math.sqrt(<number>.abs)", "Math.sqrt(<float!> + 9)", "Math.<function>(<number>)",
            "Math.atan2(<number>, <number>)", "Math.hypot(<number>, <number>)", "Math.log(<number>.abs + 0.5)",
            "Math.log2(<number>.abs + 1)", "Math.log10(<number>.abs + 1)", "Math.acos(<number>.clamp(-1, 1))",
            "Math.asin(Math.sin(<float>))", "<vector>.<axis>", "<vector>.length", "<vector>.dot(<point>)",
            "<vector>.distance_to(<point>)", "<float>.round(<digits>)", "<int>.fdiv(<divisor>)",
            "(<bool> ? <float> : <float>)", "mixed_in(<float>)", "scaled(<float>)", "scaled(<float>, by: <number>)",
            "scaled(<float>, plus: <number>, by: <number>)", "<float>.clamp(-2.0, 2.0)", "<float>.then { _1 * _1 }"],
    int?: %w[<int!> <int!> <int!> 0 1 2 -3 7 COUNT Time.frame TABLE.size],
    int: ["(<int> + <int>)", "(<int> - <int>)", "(<int> * <int>)", "(<int> / <whole_divisor>)", "(-<int>)",
          "(<int> % <whole_divisor>)", "<int>.abs", "(<int> ** <small>)", "<number>.floor", "<number>.ceil",
          "<number>.round", "<number>.to_i", "(<int> & <int>)", "(<int> | <int>)", "(<int> ^ <int>)", "(<int> << 3)",
          "(<int> >> 2)", "(<number> <=> <number>)", "<int>.clamp(-4, 9)", "<int>.succ", "first_above(<number>)",
          "(<bool> ? <int> : <int>)"],
    number?: %w[<float?> <float?> <int?> <number!> <number!>],
    number: ["<float>", "<float>", "<int>", "(<number> + <number>)", "(<number> * <number>)", "(<number> - <number>)",
             "(<number> / <divisor>)", "(<number> % <divisor>)", "<number>.abs", "(-<number>)", "(<number> ** 2)",
             "[<number>, <number>].min", "[<number>, 0].max", "[<number>, <number>, <number>].max",
             "<number>.clamp(0, 1)", "<number>.clamp(-1.5, <number>.abs)", "<number>.clamp(-1..2.5)",
             "<number>.clamp(0..)", "(<maybe> || <number>)", "(<bool> ? <number> : <number>)", "doubled(<number>)",
             "doubled(<number>, <number>)", "TABLE[<int> % 4]", "RATES.fetch(<symbol>, 1)",
             "twice(<number>) { _1 + 1 }",
             "(case <symbol> when :idle then <number> when :run, :jump then <number> else <number> end)",
             "(case <number> when 0 then 1 when 1.0, 2 then 5 when -2...0 then 3 when Float then <number> end || 4)"],
    maybe?: %w[<maybe!> <maybe!> nil],
    maybe: ["<maybe!>&.abs", "<maybe!>&.+(<number>)", "(<number> if <bool>)", "<number>", "RATES[<symbol>]",
            "TABLE[<int>]", "<number>.nonzero?", "(<maybe> && <number>)"],
    bool?: %w[<bool!> <bool!> (<number?><compare><number?>) (<float!><compare><number?>) Input.down?(:space)
              Input.action_pressed?(:dash) <other>.alive?],
    bool: ["(<number> <compare> <number>)", "(<number> <compare> <number>)", "(<bool> && <bool>)", "(<bool> || <bool>)",
           "(!<bool>)", "(<symbol> == <symbol>)", "(<symbol> != :idle)", "<maybe>.nil?", "(<maybe> == <maybe>)",
           "(<bool> == <bool>)", "<number>.zero?", "<number>.positive?", "<number>.negative?", "<int>.even?",
           "<int>.odd?", "<float>.nan?", "<number>.finite?", "<number>.between?(<number>, <number>)", "(!<maybe>)",
           "(-1..<number>).cover?(<number>)", "%i[run jump].include?(<symbol>)", "<number>.is_a?(Integer)",
           "[<number>, <maybe>].include?(<number>)", "(<vector> == <vector>)", "<vector>.zero?", "(<bool> ^ <bool>)",
           "<vector>.approx?(<point>, 2)"],
    symbol?: %w[<symbol!> <symbol!> :idle :run :jump MODE],
    symbol: ["(<bool> ? <symbol> : <symbol>)", "<symbol?>"],
    vector?: %w[<vector!> <vector!> <vector!> GRAVITY WIND Vector3::UP Vector3.zero <own>.position <own>.position
                <own>.forward <own>.right <own>.rotation <own>.local_position <own>.local_rotation <own>.scale],
    vector: ["(<vector> + <point>)", "(<vector> - <point>)", "(<vector> * <number>)", "(<number> * <vector>)",
             "(<vector> * <point>)", "(<vector> / <divisor>)", "(-<vector>)", "<vector>.normalized", "<vector>.flat",
             "<vector>.cross(<point>)", "<vector>.lerp(<point>, <number>)", "<vector>.clamped(<number>.abs)",
             "<vector>.with(y: <number>)", "Vector3.new(<number>, <number>, <number>)", "Vector3[<number>, 0, 1]",
             "(<bool> ? <vector> : <vector>)", "((<vector> if <bool>) || <vector>)",
             "(<other>.alive? ? <other>.transform.position : <vector>)"],
    point?: %w[<vector?>],
    point: ["<vector>", "<vector>", "[<number>, <number>, <number>]", "[0, 1, 0.5]"],
    divisor?: %w[2 -3 0.75 -2.5 <number!>],
    whole_divisor?: %w[2 -3 7 <int!>],
    small?: %w[0 1 2 3 (<int!>&3)],
    digits?: %w[1 2 3 5],
    compare?: [" < ", " <= ", " > ", " >= ", " == ", " != "],
    function?: %w[sin cos tan atan tanh exp],
    axis?: %w[x y z]
  }.freeze

  STATEMENTS = [
    *%w[float float int number number maybe bool symbol vector vector].map { "<#{_1}!> = <#{_1}>" },
    "<float!> += <number>", "<int!> -= <int>", "<number!> *= <number>", "<vector!> += <point>", "<maybe!> ||= <number>",
    "<bool!> &&= <bool>", "<vector!> = <vector!>", "<float!>, <int!> = <float>, <int>",
    "<number!>, <number!> = <number!>, <number!>", "<vector!>, <vector!> = <vector!>, <vector?>",
    "<float!>, <float!>, <maybe!>, <maybe!> = <vector>.to_a", "<number!>, <symbol!> = pair(<number>)",
    "<own>.<axis> = <number>", "<own>.<axis> += <number>", "<own>.position = <point>", "<own>.translate(<point>)",
    "<own>.rotate(<point>)", "<own>.rotation = <point>", "<own>.local_position = <point>", "<own>.look_at(<vector>)",
    "<own>.scale = [1, 2, <number>.abs.clamp(0.5, 3)]", "<other>.transform.y += <number> if <other>.alive?",
    "<float!> = <other>.transform.x", "<leave> if <bool> && <bool>", "LOG << [<name>, <number>] if <int!> == 5"
  ].freeze

  COMPOUNDS = [
    "if <bool>\n<body>\nend", "if <bool>\n<body>\nelsif <maybe>\n<body>\nelse\n<body>\nend",
    "unless <bool>\n<body>\nend",
    "case <symbol>\nwhen :idle\n<body>\nwhen :run\n<body>\nend",
    "case <int> % 3\nwhen 0 then <statement>\nwhen 1 then <statement>\nelse <statement>\nend",
    "<small>.times do |<counter>|\n<number!> += <counter>\n<body>\nend",
    "3.times do\nnext if <bool>\n<body>\nbreak if <bool>\n<statement>\nend",
    "<counter> = 0\nwhile <counter> < 3 && <bool>\n<counter> += 1\n<body>\nnext if <bool>\n<statement>\nend",
    "<counter> = 0\nuntil (<counter> += 1) > 2\n<body>\nbreak if <bool>\nend",
    "(1..<small>).each do |<counter>|\n<int!> ^= <counter>\n<body>\nend",
    "2.downto(<small>) do |<counter>|\n<body>\nend",
    "for <counter> in 0...<small>\n<maybe!> = <counter>\n<body>\nnext if <bool>\n<int!> += <counter>\nend",
    "<counter> = 0\nbegin\n<counter> += 1\n<body>\nend while <counter> < 2 && (<bool> || <bool>)",
    "<counter> = 0\n<number!> = loop do\nbreak <number> if (<counter> += 1) > 2 || <bool>\n<body>\nend",
    "<counter> = 0\n2.times do\n<statement>\nredo if (<counter> += 1) == 1 && <bool>\n<statement>\nend",
    "[<number>, <number>].each do |<counter>|\n<number!> -= <counter>\n<statement>\nend",
    "TABLE.each_with_index do |item, <counter>|\n<number!> += item * <counter>\n<statement>\nend"
  ].freeze

  # `words` adds choices by key: the places of each type, and `own?`, `other?`, `leave?` and `name?`.
  def initialize(random, words, statements = [])
    @random = random
    @words = EXPRESSIONS.merge(words) { |_, common, own| common + own }
    @statements = STATEMENTS + statements
    @counters = 0
  end

  def body(size, nesting = 2) = Array.new(size) { statement(nesting) }.join("\n")

  def expand(pattern, depth = 2, nesting = 0)
    counter = "turn#{@counters += 1}" if pattern.include?("<counter>")
    pattern.gsub(/<([a-z_]+[!?]?)>/) do
      case (key = Regexp.last_match(1))
      when "counter" then counter
      when "body" then body(@random.rand(1..2), nesting - 1)
      when "statement" then "(#{statement(0)})"
      else expression(key, depth)
      end
    end
  end

  private

  def pick(choices) = choices.sample(random: @random)

  def statement(nesting)
    expand(pick(nesting > 0 && @random.rand < 0.3 ? COMPOUNDS : @statements), @random.rand(1..2), nesting)
  end

  def expression(key, depth)
    simple = @words[:"#{key}?"]
    choices = simple && (depth <= 0 || @random.rand < 0.2) ? simple : @words[key.to_sym] || simple
    text = expand(pick(choices), depth - 1)
    text.start_with?("-") ? "(#{text})" : text
  end
end
