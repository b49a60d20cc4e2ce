// A drop-down list that is searched by typing any part of an entry. Its first entry stands for "none".
#pragma once

#include <QComboBox>

class QStringListModel;

namespace tributary {

class SearchBox : public QComboBox {
public:
    /// `none` is the first entry, and the placeholder while that is chosen.
    SearchBox(const QString& none, const QIcon& icon);

    /// Keeps what the user is typing, if nothing has changed.
    void setEntries(const QStringList& entries, std::optional<std::size_t> chosen);
    /// Calls `chosen` whenever the user picks an entry, or none.
    void onChoice(QObject* context, const std::function<void(std::optional<std::size_t>)>& chosen);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void showChoice();

    QStringListModel* m_entries;
};

} // namespace tributary
