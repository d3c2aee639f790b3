# One block of a shield. A component needs no data to be selected by.
class ShieldComponent < Component
end
