#pragma once

#include <QAbstractItemModel>
#include <QIcon>

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "apps/editor/model/open_level.h"
#include "apps/editor/widgets/theme.h"

namespace carmine {

class Workspace;

/// The level's objects as a tree under one row for the level itself. It renames, and takes drops.
class HierarchyModel : public QAbstractItemModel {
public:
    explicit HierarchyModel(Workspace& workspace) : workspace_(workspace) {}

    /// Reads the level again, and keeps the objects whose name, tag or script holds `search`, with their ancestors.
    void rebuild(const QString& search);

    /// Empty for the level's row, and for no row.
    const ObjectKey& key_at(const QModelIndex& index) const { return nodes_[index.internalId()].key; }
    /// Invalid for an object that is not shown.
    QModelIndex index_of(const ObjectKey& key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction | Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Node {
        ObjectKey key;
        int parent = 0;
        int row = 0;
        /// Shown only because something under it matches the search.
        bool is_context = false;
        std::vector<int> children;
    };

    QIcon cached(Icon icon) const;
    /// Its missing scripts and its findings, a line each.
    QStringList problems_of(const ObjectKey& key) const;

    Workspace& workspace_;
    /// The first is the level.
    std::vector<Node> nodes_{1};
    std::unordered_map<ObjectKey, int> by_key_;
    mutable std::map<Icon, QIcon> icons_;
};

} // namespace carmine
