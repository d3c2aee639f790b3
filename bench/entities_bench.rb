# frozen_string_literal: true

boxes = Bench.alternate(few: -> { Bench.play("entities", "collision", 1000) },
                        many: -> { Bench.play("entities", "collision", 10_000) })
few = boxes[:few]
%i[over_entities over_structs].each do |baseline|
  Bench.report "collision among 1,000 boxes", few.slice(:carmine, baseline),
               unit: "µs", ratio: few[baseline] / few[:carmine], at_least: 200
end
Bench.report "collision among 10,000 boxes", boxes[:many], unit: "µs", ratio: boxes[:many][:carmine] / few[:carmine],
                                                           at_most: 15

times = Bench.alternate(creation: -> { Bench.play("entities", "creation") })
Bench.report "creating an entity of two components", times[:creation], unit: "µs", at_most: 5
