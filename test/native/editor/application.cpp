#include <gtest/gtest.h>

#include <QApplication>

#include <cstdlib>
#include <optional>

#include "apps/editor/widgets/theme.h"

namespace carmine {
namespace {

/// Windows are drawn in memory, so the tests need no display and never open one on the developer's desktop.
class Application : public testing::Environment {
public:
    void SetUp() override {
        ::setenv("QT_QPA_PLATFORM", "offscreen", 1);
        ::unsetenv("DISPLAY");
        ::unsetenv("WAYLAND_DISPLAY");
        application_.emplace(count_, &name_);
        apply_theme();
    }
    void TearDown() override { application_.reset(); }

private:
    int count_ = 1;
    std::string program_ = "editor_test";
    char* name_ = program_.data();
    std::optional<QApplication> application_;
};

const testing::Environment* const kApplication = testing::AddGlobalTestEnvironment(new Application);

} // namespace
} // namespace carmine
