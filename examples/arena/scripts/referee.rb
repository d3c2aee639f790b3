# frozen_string_literal: true

# The rules, on the host. A player has a seat, which is their id; the robot's is Fighter::ROBOT.
class Referee < Behaviour
  GOAL = 10
  GEMS = 3
  FALL_COST = 2
  GEM_REACH = 1.1
  SHOVE_REACH = 3

  def start
    @scores = {}
    @fighters = {}
    @shoved_at = Hash.new(-Fighter::REST)
    [Fighter::ROBOT, *(0 unless Network.server?), *Network.peers].each { |seat| admit(seat) }
    GEMS.times { drop_gem }
    Network.on_join { |peer| admit(peer) }
    Network.on_leave { |peer| dismiss(peer) }
    Network.on(:shove) { |_, from| shove(from) }
  end

  def update(_dt)
    return if @winner

    @fighters.each do |seat, fighter|
      next spawn_fighter(seat) unless fighter.alive?

      gem = find_all("gem").find { near?(_1, fighter, GEM_REACH) }
      collect(seat, gem) if gem
      fall(seat) if fighter.transform.y < -8
    end
  end

  def shove(seat)
    shover = @fighters[seat]
    # A little less than the fighter's own rest, since messages do not all take the same time.
    return if !shover&.alive? || Time.elapsed - @shoved_at[seat] < Fighter::REST * 0.8

    @shoved_at[seat] = Time.elapsed
    victims = @fighters.select { |other, fighter| other != seat && near?(fighter, shover, SHOVE_REACH) }
    announce(:shoved, { at: shover.transform.position, victims: victims.keys })
  end

  private

  def admit(seat)
    @scores[seat] = 0
    # What was gathered while waiting for company does not count.
    @scores.transform_values! { 0 } if Network.peers == [seat]
    spawn_fighter(seat)
    announce(:scores, @scores)
  end

  def dismiss(seat)
    @scores.delete(seat)
    @fighters.delete(seat)
    announce(:scores, @scores)
  end

  def spawn_fighter(seat)
    angle = seat * 2.4
    @fighters[seat] = Network.spawn("Fighter", owner: seat == Fighter::ROBOT ? 0 : seat, props: { seat: },
                                               position: [Math.sin(angle) * 5, 2, Math.cos(angle) * 5])
  end

  def drop_gem
    angle = rand * 2 * Math::PI
    position = Vector3[Math.sin(angle), 0, Math.cos(angle)] * rand(1.0..(ArenaScene::RADIUS - 1.0))
    Network.spawn("Gem", position: position.with(y: 0.6), rotation: [45, rand(360), 35])
  end

  def collect(seat, gem)
    announce(:collected, gem.transform.position)
    gem.tag = nil
    gem.destroy
    after(1) { drop_gem }
    score(seat, 1)
  end

  def fall(seat)
    @fighters[seat].destroy
    score(seat, -FALL_COST)
  end

  def score(seat, points)
    @scores[seat] = [@scores[seat] + points, 0].max
    announce(:scores, @scores)
    return if @winner || @scores[seat] < GOAL

    announce(:won, @winner = seat)
    after(4) { Game.load_scene("arena") }
  end

  def near?(one, other, reach) = one.alive? && one.transform.position.distance_to(other.transform.position) < reach

  # :all leaves out the sender.
  def announce(name, data) = %i[all host].each { |to| Network.emit(name, data, to:) }
end
