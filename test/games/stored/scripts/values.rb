# Every kind of value that a save of format 1 can hold.
module Values
  ALL = {
    "nothing" => nil, "yes" => true, "no" => false, "integers" => [0, -7, 2**64, -(2**200)],
    "floats" => [1.0, -0.0, 0.1 + 0.2, 5e-324, 1e22, Float::MAX, Float::NAN, Float::INFINITY, -Float::INFINITY],
    "rationals" => [2r / 3, -5r], "vector" => Vector3[1, 2.5, -3],
    "texts" => ["", "é\0\"\\\n😀", "// no comment", "\xFF".b, "\xFF", "あ".encode("Shift_JIS"), "a".encode("UTF-16LE")],
    "symbols" => [:sword, :"", :"two words", "\xFF".b.to_sym], "empty" => [[], {}],
    "hero" => { name: "Red", "name" => "text key", bag: [{ rope: 1 }], "$odd": :":key" },
    "keys" => { 1 => :one, 1.5 => nil, nil => 0, [1, 2] => {}, "$float" => 1, ":a" => 2, Vector3[0, 1, 0] => 3 },
    "deep" => 99.times.reduce([]) { |inner, _| [inner] }, "é $:key" => 1, "" => 2, "start" => 7
  }.freeze

  # `inspect` tells 1 from 1.0, finds NaN equal to itself, and shows most encodings.
  def self.differing_from_save
    (ALL.keys | Save.keys).reject { |key| Save.key?(key) && ALL.key?(key) && Save[key].inspect == ALL[key].inspect } +
      (Save["texts"] == ALL["texts"] ? [] : ["the encodings"])
  end
end
