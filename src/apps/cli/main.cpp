#include <cstdio>

#include "apps/cli/commands.h"
#include "core/diagnostics.h"
#include "physics/cpu.h"
#include "runtime/termination.h"

int main(int count, char** words) {
    using namespace carmine;
    if (!cpu_can_run_physics()) {
        std::fputs("error: Carmine needs a processor with AVX2, which this one lacks\n", stderr);
        return kCouldNotStart;
    }
    Diagnostics diagnostics;
    ExitStatus status = kCouldNotStart;
    try {
        status = std::visit([&](const auto& command) { return execute(command, diagnostics); },
                            parse_arguments({words + 1, words + count}));
    } catch (const Error& error) {
        diagnostics.error(error);
    } catch (const std::exception& error) {
        diagnostics.error({}, error.what());
    }
    termination::finish();
    return status;
}
