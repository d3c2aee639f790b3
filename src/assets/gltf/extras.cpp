#include "assets/gltf/extras.h"

#include <nlohmann/json.hpp>

#include "core/diagnostics.h"
#include "world/properties.h"

namespace carmine::gltf {

namespace {

/// One mistake on a mesh that thousands of objects share should not bury every other message.
constexpr std::size_t kMostReports = 100;

/// About the bytes that a copy takes.
std::size_t weight(const Json& value) {
    constexpr std::size_t kPerValue = 64;
    std::size_t bytes = kPerValue + (value.is_string() ? value.get_ref<const std::string&>().size() : 0);
    for (auto entry = value.begin(); value.is_structured() && entry != value.end(); ++entry) {
        bytes += weight(*entry) + (value.is_object() ? entry.key().size() : 0);
    }
    return bytes;
}

} // namespace

void Extras::apply(ObjectPlan& plan, std::size_t number, const Json* own, const Beneath& beneath) {
    const auto [entry, is_new] = results_[beneath].try_emplace(own != nullptr ? own->dump() : "");
    if (is_new) {
        entry->second = merge(own, beneath);
    }
    plan.properties = entry->second.properties;
    for (const std::string& problem : entry->second.problems) {
        if (++reported_ <= kMostReports) {
            const std::string object = plan.name ? quote(*plan.name) : concat("the unnamed object nodes[", number, "]");
            document_.diagnostics().error({document_.path()}, concat("on ", object, ", ", problem));
        } else if (reported_ == kMostReports + 1) {
            document_.warn(concat("only the first ", kMostReports, " problems with properties are listed"));
        }
    }
}

Extras::Result Extras::merge(const Json* own, const Beneath& beneath) {
    Budget& budget = document_.budgets().properties;
    Json values;
    for (const Json* layer : {beneath[0], beneath[1], beneath[2], own}) {
        if (layer == nullptr || !layer->is_object()) {
            continue;
        }
        budget.spend(weight(*layer));
        if (values.is_null()) {
            values = *layer;
        } else {
            // Each key that is laid on is searched for among all the others.
            budget.spend(layer->size(), layer->size() + values.size());
            overlay_properties(values, *layer);
        }
    }
    Result result;
    result.properties = read_properties(std::move(values), result.problems, {document_.path()});
    return result;
}

} // namespace carmine::gltf
