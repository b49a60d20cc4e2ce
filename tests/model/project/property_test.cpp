// Random histories of every kind of ADSO, compared with the reference after each step.
// TRIBUTARY_HISTORIES sets how many run for each kind.
#include "tests/model/project/reference_adso.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary::testing {
namespace {

using Images = std::vector<Image>;

/// A field's first letter tells which it is, however it is renamed or moved.
constexpr std::string_view fieldLetters = "KJGABC";

class History {
public:
    History(const QString& variant, unsigned seed) : m_random(seed), m_variant(variant) {
        m_reference.kind = fromKeyword<AdsoKind>(variant).value_or(AdsoKind::Standard);
        m_reference.hasLog = kind() == AdsoKind::Standard && variant != "noLog";
        m_reference.snapshot = variant == "snapshot";
        m_reference.unique = variant == "uniqueRecords";
        for (std::size_t field = firstFigure; field < referenceFields && !m_reference.snapshot; ++field) {
            m_reference.updates[field] =
                kind() == AdsoKind::DataMart
                    ? oneOf({Update::Sum, Update::Min, Update::Max})
                    : oneOf({Update::Overwrite, Update::Sum, Update::Sum, Update::Min, Update::Max, Update::None});
        }
        // An inbound delta carries neither selective deletions nor which fields a file lacked.
        m_copiesInbound = kind() != AdsoKind::Standard && kind() != AdsoKind::DirectUpdate && seed % 2 == 0;
        perform(definition({}));
        if (m_reference.hasLog) {
            perform("adso COPY key K:CHAR9 J:DEC30.2 data G:CHAR9 A:INT8 B:INT8 C:INT8\n"
                    "adso SUMS key G:CHAR9 data A:INT8:sum B:INT8:sum C:INT8:sum\n"
                    "flow TO_COPY SOURCE COPY K J G A B C\nflow TO_SUMS SOURCE SUMS G A B C='1'");
        } else if (m_copiesInbound) {
            perform(QString("adso COPY key K:CHAR9 J:DEC30.2 %1 A:INT8:%2 B:INT8:%3 C:INT8:%4\n"
                            "flow TO_COPY SOURCE COPY K J G A B C")
                        .arg(kind() == AdsoKind::DataMart ? "G:CHAR9 data" : "data G:CHAR9", updateWord(3),
                             updateWord(4), updateWord(5)));
        }
    }

    const QStringList& script() const { return m_script; }

    void step() {
        const std::size_t inbound = m_reference.kept.size() + m_reference.waiting.size();
        const std::size_t roll = below(20);
        if (roll < 5 && !m_reference.waiting.empty() && kind() != AdsoKind::StagingInbound) {
            activate();
        } else if (roll == 5 && inbound > 0) {
            deleteLoad(below(inbound));
        } else if ((roll == 6 || roll == 7) && !m_reference.history.empty()) {
            const std::size_t index = std::max(below(m_reference.history.size()), below(m_reference.history.size()));
            perform(QString("rollback SOURCE %1 dependants").arg(index + 1));
            m_reference.rollBack(index);
        } else if (roll == 8 && !m_copiesInbound) {
            const std::int64_t first = between(1, 3);
            perform(QString("delete-rows SOURCE %1=%2").arg(m_names[0]).arg(first));
            m_reference.deleteRows(first);
        } else if (roll == 9 || roll == 10) {
            remodel();
        } else if (roll == 11 || roll == 12) {
            feedTargets();
        } else {
            load();
        }
    }

    void compare() const {
        if (kind() != AdsoKind::StagingInbound) {
            QCOMPARE(textOf(read("SOURCE", Table::Active)), textOf(imagesOf(m_reference.active)));
        }
        if (kind() == AdsoKind::DataMart) {
            QCOMPARE(textOf(read("SOURCE", std::nullopt)), textOf(imagesOf(outcome())));
        }
        if (kind() != AdsoKind::DirectUpdate) {
            Images inbound;
            for (const auto* loads : {&m_reference.kept, &m_reference.waiting}) {
                for (const ReferenceAdso::Load& request : *loads) {
                    std::ranges::copy(request.records, std::back_inserter(inbound));
                }
            }
            QCOMPARE(textOf(read("SOURCE", Table::Inbound)), textOf(inbound));
        }
        if (m_reference.hasLog) {
            compareLog();
        }
    }

    /// First as the deltas have left them, then rebuilt.
    void compareTargets() {
        const auto sums = [](const Images& rows, bool counts) {
            ReferenceAdso::Rows totals;
            for (const auto& [mode, row] : rows) {
                Values& total = totals[{0, 0, row[2]}];
                total = {0, 0, row[2], total[3] + row[3], total[4] + row[4], total[5] + (counts ? 1 : row[5])};
            }
            std::erase_if(totals, [](const auto& entry) { return entry.first == entry.second; });
            return imagesOf(totals);
        };
        for (int round = 0; round < 2 && (m_reference.hasLog || m_copiesInbound); ++round) {
            feedTargets();
            const Images source = imagesOf(m_copiesInbound ? outcome() : m_reference.active);
            QCOMPARE(textOf(read("COPY", Table::Active)), textOf(source));
            perform("delete-data COPY");
            if (m_reference.hasLog) {
                QCOMPARE(textOf(sums(read("SUMS", Table::Active), false)), textOf(sums(source, true)));
                perform("delete-data SUMS");
            }
        }
        m_workspace.state();
    }

private:
    AdsoKind kind() const { return m_reference.kind; }
    std::size_t below(std::size_t count) { return m_random() % count; }
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(below(static_cast<std::size_t>(high - low + 1)));
    }
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return std::data(values)[below(values.size())];
    }
    QString updateWord(std::size_t field) const { return keyword(m_reference.updates[field]); }
    ReferenceAdso::Rows outcome() const { return m_reference.applied(m_reference.active, m_reference.waiting); }

    void perform(const QString& steps) {
        m_script << steps;
        m_workspace.perform(steps);
    }

    static Images imagesOf(const ReferenceAdso::Rows& rows) {
        Images images;
        for (const auto& [key, row] : rows) {
            images.push_back({' ', row});
        }
        return images;
    }

    /// Remodelling changes the order of keys, but not that of one key's records.
    QString textOf(Images images) const {
        std::ranges::stable_sort(images, {}, [&](const Image& image) {
            return m_reference.hasLog && image.values[0] == 0 ? image.values : m_reference.keyOf(image.values);
        });
        QString text;
        for (const Image& image : images) {
            text += image.mode;
            for (const std::int64_t value : image.values) {
                text += ',' + QString::number(value);
            }
            text += ';';
        }
        return text;
    }

    Images read(const QString& adso, std::optional<Table> table) const {
        QStringList lines = m_workspace.show(adso, table);
        const QStringList header = lines.takeFirst().split(',');
        Images images;
        for (const QString& line : lines) {
            const QStringList cells = line.split(',');
            Image& image = images.emplace_back();
            for (qsizetype column = 0; column < header.size(); ++column) {
                const std::size_t field = fieldLetters.find(header[column].front().toLatin1());
                if (header[column] == "RECORDMODE") {
                    image.mode = (cells[column] + ' ').front().toLatin1();
                } else if (field != std::string_view::npos) {
                    image.values[field] = qRound64(cells[column].toDouble());
                }
            }
        }
        return images;
    }

    void compareLog() const {
        const Images log = read("SOURCE", Table::ChangeLog);
        Images expected;
        for (const ReferenceAdso::Activation& activation : m_reference.history) {
            std::ranges::copy(activation.log, std::back_inserter(expected));
        }
        QCOMPARE(textOf(log), textOf(expected));
        ReferenceAdso::Rows balance;
        const auto book = [&](const Values& row) {
            for (std::size_t field = firstFigure; field < referenceFields; ++field) {
                balance[m_reference.keyOf(row)][field] += row[field];
            }
        };
        std::ranges::for_each(log, book, &Image::values);
        for (const Image& row : read("SOURCE", Table::Active)) {
            book(ReferenceAdso::negated(row.values));
        }
        QVERIFY(std::ranges::all_of(balance, [](const auto& entry) { return entry.second == Values{}; }));
    }

    void load() {
        const bool mayLack = !m_copiesInbound && below(3) == 0;
        ReferenceAdso::Load request;
        QString text = "confirm load SOURCE\n  X0,X1,RECORDMODE";
        bool takesDifferences = true;
        for (std::size_t field = 0; field < referenceFields; ++field) {
            const bool isKey = field < (kind() == AdsoKind::DataMart ? 3 : 2);
            if (isKey || !mayLack || below(2) == 0) {
                request.delivered.set(field);
                text += ',' + m_names[field];
                takesDifferences =
                    takesDifferences && (field < firstFigure || m_reference.updates[field] != Update::Overwrite);
            }
        }
        for (std::size_t count = below(m_reference.unique ? 4 : 9); count > 0; --count) {
            const char mode = oneOf({' ', ' ', ' ', ' ', 'N', takesDifferences ? 'A' : ' ', 'X', 'R',
                                     kind() == AdsoKind::DataMart ? ' ' : 'D'});
            Image& record =
                request.records.emplace_back(Image{mode,
                                                   {between(1, 3), between(-1, m_reference.unique ? 9 : 1),
                                                    between(0, 2), between(-2, 2), between(-300, 300), between(0, 1)}});
            text += QString("\n  ,,") + mode;
            for (std::size_t field = 0; field < referenceFields; ++field) {
                std::int64_t& value = record.values[field];
                value = request.delivered[field] ? value : 0;
                text += !request.delivered[field] ? "" : value == 0 ? "," : ',' + QString::number(value);
            }
        }
        perform(text);
        m_reference.load(std::move(request));
    }

    /// The number in a scenario of a load in the inbound table; those are always the newest.
    QString loadNumber(std::size_t index) const {
        const auto loads = std::ranges::count(statusOf(m_workspace.project(), m_workspace.id("SOURCE")).requests,
                                              RequestKind::Load, &Request::kind);
        return QString::number(static_cast<std::size_t>(loads) - m_reference.kept.size() - m_reference.waiting.size() +
                               index + 1);
    }

    void activate() {
        const bool each = !m_reference.unique && below(2) == 0;
        std::size_t count = m_reference.waiting.size();
        if (m_copiesInbound) {
            feedTargets();
        } else if (below(3) == 0) {
            count = 1 + below(count);
        }
        const QString text =
            QString("activate SOURCE %1 %2 %3")
                .arg(each ? "each" : "", oneOf({"serial", ""}), loadNumber(m_reference.kept.size() + count - 1));
        if (m_reference.refuses(count)) {
            VERIFY_ERROR(perform(text), "The key ");
            deleteLoad(0);
            return;
        }
        perform(text);
        for (std::size_t done = 0; done < count; done += each ? 1 : count) {
            m_reference.activate(each ? 1 : count);
        }
    }

    void deleteLoad(std::size_t index) {
        perform("delete-request SOURCE " + loadNumber(index) + " dependants");
        m_reference.deleteLoad(index);
    }

    void feedTargets() {
        if (m_reference.hasLog || m_copiesInbound) {
            perform("run TO_COPY\nactivate COPY");
        }
        if (m_reference.hasLog) {
            perform("run TO_SUMS\nactivate SUMS");
        }
    }

    /// A random shape that holds the same values.
    QString definition(const std::array<QString, referenceFields>& oldNames) {
        std::vector<QString> keys;
        std::vector<QString> data;
        for (std::size_t field = 0; field < referenceFields; ++field) {
            const bool isText = field == 0 || field == 2;
            const QString type =
                isText ? oneOf({"CHAR1", "CHAR1", "CHAR7"}) : oneOf({"INT4", "INT4", "INT8", "DEC9.2", "DEC25.1"});
            (field < 2 ? keys : data)
                .push_back(m_names[field] + ':' + type + (field < firstFigure ? "" : ':' + updateWord(field)) +
                           (oldNames[field].isEmpty() ? "" : ":was=" + oldNames[field]));
        }
        if (below(2) == 0) {
            (below(3) == 0 ? keys : data).push_back(QString("X%1:NUMC2").arg(below(2)));
        }
        std::ranges::shuffle(keys, m_random);
        std::ranges::shuffle(data, m_random);
        QString text = "adso SOURCE " + m_variant + " key " + QStringList(keys.begin(), keys.end()).join(' ') +
                       " data " + QStringList(data.begin(), data.end()).join(' ');
        if (kind() != AdsoKind::StagingInbound) {
            text += below(3) == 0 ? " index " + m_names[2] : "";
            text += below(3) == 0 ? " partitions " + m_names[1] + oneOf({" 0", " -1,1"}) : "";
        }
        // With a further key field, the copy would no longer have the source's key.
        const bool hasFurtherKey = keys.size() > 2 || (kind() == AdsoKind::DataMart && data.size() > 4);
        return hasFurtherKey && (m_reference.hasLog || m_copiesInbound) ? definition(oldNames) : text;
    }

    void remodel() {
        const auto oldNames = m_names;
        m_names[below(referenceFields)] += 'R';
        perform(definition(oldNames));
    }

    std::mt19937 m_random;
    QString m_variant;
    ReferenceAdso m_reference;
    Workspace m_workspace;
    std::array<QString, referenceFields> m_names{"K", "J", "G", "A", "B", "C"};
    bool m_copiesInbound = false;
    QStringList m_script;
};

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheReference_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<unsigned>("seed");
        const auto count = static_cast<unsigned>(std::max(2, qEnvironmentVariableIntValue("TRIBUTARY_HISTORIES")));
        unsigned first = 0;
        for (const QString& variant : allKeywords<AdsoKind>() + QStringList{"noLog", "snapshot", "uniqueRecords"}) {
            for (unsigned number = 0; number < (variant == "standard" ? 2 : 1) * count; ++number) {
                QTest::addRow("%s-%u", qPrintable(variant), number) << variant << first + number;
            }
            first += 100'000;
        }
    }

    void followsTheReference() {
        QFETCH(const QString, variant);
        QFETCH(const unsigned, seed);
        History history(variant, seed);
        const QString error = errorOf([&] {
            for (int step = 0; step < 30 && !QTest::currentTestFailed(); ++step) {
                history.step();
                history.compare();
            }
            if (!QTest::currentTestFailed()) {
                history.compareTargets();
            }
        });
        if (!error.isEmpty() || QTest::currentTestFailed()) {
            QTextStream(stdout) << "As a scenario:\n" << history.script().join('\n') << '\n';
        }
        QVERIFY2(error.isEmpty(), qPrintable(error));
    }
};

TRIBUTARY_TEST(PropertyTest);

} // namespace tributary::testing

#include "property_test.moc"
