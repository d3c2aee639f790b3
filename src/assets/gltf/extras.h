#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "assets/gltf/document.h"
#include "world/blueprint.h"

namespace carmine::gltf {

/// Turns `extras` into properties. Nodes with equal extras over the same data share the result.
class Extras {
public:
    /// The extras of a node's mesh, camera and light, each of which may be null.
    using Beneath = std::array<const Json*, 3>;

    explicit Extras(Document& document) : document_(document) {}

    /// Sets the properties of `plan`, and reports their problems under its name or else its node's `number`.
    void apply(ObjectPlan& plan, std::size_t number, const Json* own, const Beneath& beneath);

private:
    struct Result {
        std::shared_ptr<const Properties> properties;
        std::vector<std::string> problems;
    };

    Result merge(const Json* own, const Beneath& beneath);

    Document& document_;
    /// By what is beneath, then by the text of the node's own extras.
    std::map<Beneath, std::unordered_map<std::string, Result>> results_;
    std::size_t reported_ = 0;
};

} // namespace carmine::gltf
