class NeverLoadedComponent < Component
end
