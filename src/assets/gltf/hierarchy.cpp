#include "assets/gltf/hierarchy.h"

#include "assets/gltf/limits.h"

namespace carmine::gltf {

namespace {

constexpr std::size_t kNone = ~std::size_t{0};

/// Climbs from each node in turn. A climb that meets its own trail is in a cycle; one that meets an older trail is
/// done.
void refuse_cycles(const Field& nodes, const std::vector<std::size_t>& parents) {
    std::vector<std::size_t> trail(parents.size(), kNone);
    for (std::size_t start = 0; start < parents.size(); ++start) {
        std::size_t node = start;
        for (; node != kNone && trail[node] == kNone; node = parents[node]) {
            trail[node] = start;
        }
        if (node != kNone && trail[node] == start) {
            nodes.at(node).fail("is its own ancestor: the nodes form a cycle");
        }
    }
}

std::vector<std::size_t> read_roots(const Field& root, const std::vector<std::size_t>& parents) {
    const Field nodes = root["nodes"];
    const Field scenes = root["scenes"];
    std::vector<std::size_t> roots;
    if (scenes.size() == 0 && !root["scene"]) {
        for (std::size_t node = 0; node < parents.size(); ++node) {
            if (parents[node] == kNone) {
                roots.push_back(node);
            }
        }
        return roots;
    }
    const Field scene = scenes.at(root["scene"] ? root["scene"].index_into(scenes) : 0);
    std::vector<bool> listed(parents.size());
    for (const Field& entry : scene["nodes"].items()) {
        const std::size_t node = entry.index_into(nodes);
        if (parents[node] != kNone) {
            nodes.at(node).fail(concat("is both a root of the scene and a child of nodes[", parents[node], "]"));
        }
        if (listed[node]) {
            nodes.at(node).fail("is in the scene twice");
        }
        listed[node] = true;
        roots.push_back(node);
    }
    return roots;
}

} // namespace

Hierarchy read_hierarchy(const Field& root) {
    const Field nodes = root["nodes"];
    if (nodes.size() > kMostNodes) {
        throw Error(concat("it has ", nodes.size(), " nodes, more than the limit of ", kMostNodes));
    }
    Hierarchy hierarchy;
    hierarchy.children.resize(nodes.size());
    std::vector<std::size_t> parents(nodes.size(), kNone);
    for (std::size_t node = 0; node < parents.size(); ++node) {
        for (const Field& entry : nodes.at(node)["children"].items()) {
            const std::size_t child = entry.index_into(nodes);
            if (parents[child] != kNone) {
                nodes.at(child).fail(concat("has two parents, nodes[", parents[child], "] and nodes[", node,
                                            "]; nodes must form a tree, with no cycle or shared child"));
            }
            parents[child] = node;
            hierarchy.children[node].push_back(child);
        }
    }
    refuse_cycles(nodes, parents);
    hierarchy.roots = read_roots(root, parents);
    return hierarchy;
}

} // namespace carmine::gltf
