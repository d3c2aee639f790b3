#include "apps/server/vitals.h"

#include <sys/mman.h>

#include <algorithm>

#include "core/error.h"

namespace carmine {

void Vitals::count_frame(double seconds) {
    ++frames[std::ranges::lower_bound(kBounds, seconds) - kBounds.begin()];
    frame_nanoseconds += static_cast<std::uint64_t>(seconds * 1e9);
    ++pulse;
}

void Vitals::Unmap::operator()(Vitals* vitals) const { ::munmap(vitals, sizeof(Vitals)); }

Vitals::Shared Vitals::share() {
    void* memory = ::mmap(nullptr, sizeof(Vitals), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw Error("the machine is out of memory");
    }
    return Shared(new (memory) Vitals{});
}

} // namespace carmine
