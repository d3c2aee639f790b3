#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "apps/server/supervisor.h"
#include "core/diagnostics.h"
#include "level/game_files.h"
#include "os/cpu.h"

namespace {

void prepare_descriptors() {
    // A socket must not get the number of a standard stream that the caller closed.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDWR);
        }
    }
    // Each room takes five, and the usual limit is 1,024.
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

} // namespace

int main(int count, char** words) {
    using namespace carmine;
    prepare_descriptors();
    Diagnostics diagnostics;
    try {
        if (!os::cpu_has_avx2()) {
            throw Error("Carmine needs a processor with AVX2, which this one lacks");
        }
        const auto parsed = parse_server_options({words + 1, words + count});
        if (const int* status = std::get_if<int>(&parsed)) {
            return *status;
        }
        const auto& options = std::get<ServerOptions>(parsed);
        const GameFiles files(options.game, diagnostics);
        Supervisor(options, files).run();
        return 0;
    } catch (const Error& error) {
        diagnostics.error(error);
    } catch (const std::exception& error) {
        diagnostics.error({}, error.what());
    }
    return 2;
}
