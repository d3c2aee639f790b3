#include "assets/gltf/container.h"

#include <cstdint>
#include <cstring>

#include "assets/gltf/limits.h"
#include "core/unicode.h"

namespace carmine::gltf {

namespace {

constexpr std::string_view kMagic = "glTF";
constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kChunkHeaderSize = 8;

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

void require_small_json(std::string_view json) {
    if (json.size() > kLargestJson) {
        throw Error(concat("its JSON is larger than the limit of ", kLargestJson / kMegabyte, " MB"));
    }
}

struct Chunk {
    std::string_view type;
    std::string_view bytes;
};

Chunk take_chunk(std::string_view& rest) {
    if (rest.size() < kChunkHeaderSize || word_at(rest, 0) > rest.size() - kChunkHeaderSize) {
        throw Error("the file is damaged: a chunk runs past its end; export it again");
    }
    const Chunk chunk{rest.substr(4, 4), rest.substr(kChunkHeaderSize, word_at(rest, 0))};
    rest.remove_prefix(kChunkHeaderSize + chunk.bytes.size());
    return chunk;
}

Container open_binary(std::string_view bytes) {
    if (bytes.size() < kHeaderSize) {
        throw Error("the file is truncated: it ends inside its header; export it again");
    }
    if (word_at(bytes, 4) != 2) {
        throw Error(concat("it is version ", word_at(bytes, 4), " of binary glTF, and only version 2 can be read"));
    }
    const std::size_t length = word_at(bytes, 8);
    if (length > bytes.size()) {
        throw Error(
            concat("the file is truncated: it has ", bytes.size(), " of its ", length, " bytes; export it again"));
    }
    std::string_view rest = bytes.substr(kHeaderSize, std::max(length, kHeaderSize) - kHeaderSize);
    const Chunk first = take_chunk(rest);
    if (first.type != "JSON") {
        throw Error("the file is damaged: its first chunk is not JSON; export it again");
    }
    require_small_json(first.bytes);
    // Some exporters pad with zeros where there should be spaces.
    Container container{std::string(first.bytes.substr(0, first.bytes.find_last_not_of('\0') + 1))};
    if (!rest.empty()) {
        if (const Chunk second = take_chunk(rest); second.type == std::string_view("BIN\0", 4)) {
            container.binary = second.bytes;
        }
    }
    return container;
}

} // namespace

void require_content(std::string_view bytes) {
    if (bytes.empty()) {
        throw Error("the file is empty");
    }
    if (bytes.starts_with("version https://git-lfs.")) {
        throw Error("it is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    }
}

Container open_container(std::string_view bytes) {
    require_content(bytes);
    if (kMagic.starts_with(bytes.substr(0, kMagic.size()))) {
        return open_binary(bytes);
    }
    if (bytes.starts_with("BLENDER")) {
        throw Error("it is a .blend file, not glTF; in Blender, choose File > Export > glTF 2.0");
    }
    require_small_json(bytes);
    Container container{decode_text(bytes, "")};
    const std::string_view text = trim(container.json);
    if (!text.starts_with('{') && !text.starts_with('/') && !text.starts_with("<<<<<<<")) {
        throw Error("it is not a glTF file: it begins with neither a .glb header nor a JSON object");
    }
    return container;
}

} // namespace carmine::gltf
