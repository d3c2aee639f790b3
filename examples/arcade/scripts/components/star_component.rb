# A star of the background.
class StarComponent < Component
end
