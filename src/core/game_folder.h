#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace carmine {

/// A game's files. Data names them by paths relative to the folder, and no path leads out of it.
/// Symbolic links in it are its maker's doing, and are followed, but see may_refer.
class GameFolder {
public:
    /// Throws Error when `root` is not a folder.
    explicit GameFolder(const std::string& root);

    /// The absolute path, with links resolved.
    const std::string& root() const { return root_; }
    std::string name() const;

    /// `relative` with forward slashes and without "." and "..". Throws Error when it leaves the folder.
    static std::string normalize(std::string_view relative);
    /// The absolute path of a file, which need not exist. Throws Error when it leaves the folder.
    std::string resolve(std::string_view relative) const;
    /// Whether the file `from` may draw on `file`: with links followed, it is in the game or in the linked folder
    /// that holds `from`. So a model cannot use a link that came with it to read any file on the machine.
    bool may_refer(std::string_view from, std::string_view file) const;

    bool has_file(std::string_view relative) const;
    bool has_folder(std::string_view relative) const;
    /// The files under a folder at any depth, sorted, relative to the game. Hidden ones are left out.
    std::vector<std::string> list(std::string_view folder) const;

    /// Throws an Error that names the file, and the likely spelling when it is missing.
    std::string read(std::string_view relative, std::size_t limit) const;
    /// Like read, then decoded to UTF-8 with LF line ends.
    std::string read_text(std::string_view relative, std::size_t limit) const;
    /// `; did you mean "images/Hero.png"?` for a file that is missing, or nothing.
    std::string suggestion(std::string_view relative) const;

private:
    std::string root_;
};

} // namespace carmine
