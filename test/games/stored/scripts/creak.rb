class Creak < Behaviour
end
