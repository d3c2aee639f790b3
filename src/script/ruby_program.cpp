#include "script/ruby_program.h"

#include <ruby.h>

namespace carmine {

int run_ruby_program(const std::string& file, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"carmine", "--disable-gems", "--disable-rubyopt", "-EUTF-8", "--", file});
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        words.push_back(argument.data());
    }
    words.push_back(nullptr);
    ruby_init_stack(__builtin_frame_address(0));
    ruby_init();
    return ruby_run_node(ruby_options(static_cast<int>(arguments.size()), words.data()));
}

} // namespace carmine
