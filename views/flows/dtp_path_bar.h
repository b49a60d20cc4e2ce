// The way of a DTP through InfoSources, each stop a button that opens it, and the choice where there are several ways.
#pragma once

#include "views/editors/controls.h"

namespace tributary {

/// Hidden where one transformation is the only way.
class DtpPathBar : public QWidget {
public:
    DtpPathBar(Document& document, ObjectId dtp);

    void present(const Dtp& dtp);

private:
    void showStops(const std::vector<const Object*>& path);

    Document& m_document;
    QComboBox* m_via;
    QHBoxLayout* m_stops;
    std::vector<std::vector<Name>> m_ways;
    std::vector<std::pair<ObjectId, Name>> m_shown;
};

} // namespace tributary
