#include "core/files.h"
#include "script/binding.h"

namespace carmine {

namespace {

void write_file(Services& /*game*/, const std::string& path, const std::string& bytes) {
    write_atomically(path, bytes);
}

} // namespace

void bind_save(Binder& native) { native.define<write_file>("write_atomically"); }

} // namespace carmine
