# frozen_string_literal: true

require "support/game_case"

# The check behind `bin/test signatures` must be able to fail.
class SignaturesTest < GameCase
  def setup
    write "../lib/shop.rb", <<~RUBY
      class Shop
        Till = Class.new
        private_constant :Till

        def self.open = new
        def price(count, tax: 0) = Float(count) + tax
        def owner = nil
        def pay(coins) = coins.size
        def till = Till.new
      end
    RUBY
    write "../sig/shop.rbs", <<~RBS
      class Shop
        class Till
        end

        def self.open: () -> Shop
        def price: (Integer count, ?tax: Integer) -> Float
        def owner: () -> String
        def till: () -> Till
        def pay: (Array[1 | 2] coins) -> Integer
      end
    RBS
    write "../check.rb", <<~RUBY
      require #{File.join(ROOT, "test/support/signature_check").dump}
      Dir.glob("lib/*.rb", base: __dir__) { require_relative _1 }
      SignatureCheck.new(lib: "\#{__dir__}/lib", sig: "\#{__dir__}/sig").install
    RUBY
  end

  def test_calls_that_fit_or_that_raise_pass
    result = check(right: "assert_equal 3.0, Shop.open.price(2, tax: 1)", private_class: "assert Shop.open.till",
                   refused: "assert_raises(TypeError) { Shop.open.price(nil) }")
    assert_status 0, result
    assert_includes result.out, "4 runs"
  end

  def test_each_kind_of_violation_fails_its_test
    write "../lib/extra.rb", "class Shop; private def restock = 1; def self.close = 1; def to_s = 'shop'; end"
    result = check(argument: "Shop.open.price(2); Shop.open.price('2')", result: "Shop.open.owner",
                   keyword: "Shop.open.price(2, tax: 1); Shop.open.price(2, tax: 0.5)",
                   literal: "Shop.open.pay([1]); Shop.open.pay([3])")
    assert_status 1, result
    assert_includes result.out, "5 failures"
    assert_match(/Shop#price broke its signature: .*`::Integer` \(count\) but given `"2"`/, result.out)
    assert_match(/Shop#price broke its signature: .*given `0.5`/, result.out)
    assert_match(/Shop#owner broke its signature: .*returns `nil`\n.*shop.rbs:7.*\n.*shop_test.rb:\d+/, result.out)
    assert_match(/Shop#pay broke its signature: .*given `\[3\]`/, result.out)
    assert_includes result.out, "no signature:\n  Shop#restock\n  Shop#to_s\n  Shop.close\n"
  end

  def test_a_mixin_is_held_to_the_signature_on_its_class
    write "../lib/stock.rb", "module Stocking; def stock(count) = count.nonzero?; end; Shop.include(Stocking)"
    write "../sig/extra.rbs", "class Shop\n  %a{implicitly-returns-nil} def stock: (Numeric count) -> Integer\nend\n"
    result = check(right: "Shop.open.stock(1); Shop.open.stock(0)", wrong: "Shop.open.stock(0.5)")
    assert_includes result.out, "1 failures"
    assert_match(/Stocking#stock broke its signature: .*returns `0.5`/, result.out)
  end

  def test_the_engine_itself_is_watched
    write "../check.rb", <<~RUBY
      Carmine::Vector3.class_eval("def length = :long; def unsigned = 1", #{"#{ROOT}/lib/carmine/vector3.rb".dump})
      require #{File.join(ROOT, "test/support/check_signatures").dump}
    RUBY
    result = check(length: "Vector3.up.length")
    assert_status 1, result
    assert_includes result.out, "Carmine::Vector3#length broke its signature"
    assert_match(/^  Carmine::Vector3#unsigned$/, result.out)
  end

  private

  def check(tests)
    methods = tests.map { |name, code| "def test_#{name}; #{code}; end" }
    write "test/shop_test.rb", "class ShopTest < Minitest::Test\n#{methods.join("\n")}\nend\n"
    carmine("test", game, "--require", File.join(folder, "check.rb"))
  end
end
