# What comes in each wave. After the last they begin again, faster.
module Waves
  LAYOUTS = [
    %w[..www..
       mmmmmmm
       .mmmmm.],
    %w[w..bbb..w
       mw.....wm
       mmmw.wmmm
       .mmmmmmm.],
    %w[.b.b.b.b.
       wwwwwwwww
       m.m.m.m.m
       .m.mmm.m.],
    %w[.w..Q..w.
       wb.....bw
       .wm.b.mw.
       ..mm.mm..]
  ]

  # The species of each bug in a wave, and its offset from the formation's top middle.
  def self.bugs(wave)
    LAYOUTS[(wave - 1) % LAYOUTS.size].each_with_index.flat_map do |letters, row|
      letters.chars.each_with_index.filter_map do |letter, column|
        species = Species::BY_LETTER[letter]
        [species, { x: (column - (letters.size / 2)) * 22, y: row * 19 }] if species
      end
    end
  end

  # How much faster than in the first wave the bugs attack.
  def self.pace(wave) = 1 + ((wave - 1) * 0.15)

  def self.first_of_round?(wave) = wave % LAYOUTS.size == 1
end
