# What the scripts did, for the tests to read.
module Journal
  def self.entries = Game.state[:journal] ||= []
  def self.<<(entry) = entries << entry
  def self.take = entries.shift(entries.size)
end
