#include "assets/image_library.h"

#include "assets/image_codec.h"
#include "core/error.h"
#include "core/files.h"
#include "core/game_folder.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr std::size_t kLargestImageFile = 300 * kMegabyte;

/// Paths are often written without their folder or their ending, so this looks further than the folder's own guess.
[[noreturn]] void throw_missing(const GameFolder& folder, const std::string& path) {
    std::string hint = folder.suggestion(path);
    for (const std::string& guess : {"images/" + path, path + ".png", "images/" + path + ".png"}) {
        if (!hint.empty()) break;
        hint = folder.has_file(guess) ? concat("; did you mean ", quote(guess), "?") : folder.suggestion(guess);
    }
    throw Error({path}, concat("there is no such image", hint));
}

} // namespace

std::shared_ptr<const Image> ImageLibrary::load(std::string_view path) {
    const std::string file = GameFolder::normalize(path);
    if (const auto known = images_.find(file); known != images_.end()) {
        if (auto image = known->second.lock()) return image;
    }
    if (file.empty()) throw ArgumentError("an image needs a path, such as \"images/hero.png\"");
    if (!folder_.has_file(file)) throw_missing(folder_, file);
    auto image = std::make_shared<const Image>(decode_image(folder_.read(file, kLargestImageFile), file));
    images_[file] = image;
    return image;
}

const std::shared_ptr<const Image>& ImageLibrary::borrow(std::string_view path) {
    auto loan = loans_.find(path);
    if (loan == loans_.end()) loan = loans_.emplace(path, Loan{load(path)}).first;
    loan->second.last_frame = frame_;
    return loan->second.image;
}

void ImageLibrary::next_frame() {
    ++frame_;
    std::erase_if(loans_, [this](const auto& entry) { return frame_ - entry.second.last_frame > kLoanFrames; });
}

} // namespace carmine
