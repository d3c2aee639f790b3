#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <vector>

namespace carmine {

/// A signal that needs no moc.
template <class... Arguments>
class Notifier {
public:
    /// Calls `listener` on each notification for as long as `owner` lives.
    void connect(QObject* owner, std::function<void(Arguments...)> listener) {
        std::erase_if(listeners_, [](const Listener& old) { return old.owner.isNull(); });
        listeners_.push_back({owner, std::move(listener)});
    }

    void notify(Arguments... arguments) const {
        // A listener may connect another.
        for (const Listener& listener : std::vector(listeners_)) {
            if (listener.owner) {
                listener.call(arguments...);
            }
        }
    }

private:
    struct Listener {
        QPointer<QObject> owner;
        std::function<void(Arguments...)> call;
    };

    std::vector<Listener> listeners_;
};

} // namespace carmine
