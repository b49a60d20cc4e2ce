// Places a chain's steps from top to bottom. It is immediate, and a step that is added last moves few others.
#pragma once

#include "model/catalog/chain_plan.h"

#include <QPainterPath>

namespace tributary {

struct ChainLayout {
    static constexpr double stepHeight = 40;

    /// `widths` has one for each step.
    ChainLayout(const ChainGraph& graph, const std::vector<double>& widths);

    struct Link {
        std::size_t from = 0;
        StepLink to{};
        QList<QPointF> points{}; ///< From the bottom of one box to the top of the other, past the rows in between.
    };

    std::vector<QRectF> boxes{};
    std::vector<Link> links{};
};

/// Leaves and meets each point heading down.
QPainterPath curveThrough(const QList<QPointF>& points);

} // namespace tributary
