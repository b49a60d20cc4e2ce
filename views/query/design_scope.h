// What a query or key figure can be built from: its provider's fields and reusable key figures, as they are drafted.
#pragma once

#include "model/catalog/readable.h"
#include "views/document/document.h"

namespace tributary {

struct Offer {
    enum class Kind : std::uint8_t { Characteristic, Navigation, KeyFigure, Restricted, Calculated };

    Name name{};
    QString title{}; ///< In the description language; it may be empty.
    Kind kind = Kind::Characteristic;

    bool isKeyFigure() const { return kind >= Kind::KeyFigure; }
    bool operator==(const Offer&) const = default;
};
QIcon iconOf(Offer::Kind kind);

class DesignScope {
public:
    /// The reference may dangle. `self` is left out of the reusable key figures.
    explicit DesignScope(Document& document, Reference provider = {}, ObjectId self = {});

    Document& document() const { return *m_document; }
    const Reference& provider() const { return m_provider; }
    /// None if the reference dangles.
    ObjectId providerId() const { return m_providerId; }
    const std::vector<ReadableField>& fields() const { return m_fields; }
    const std::vector<Offer>& offers() const { return m_offers; }
    const Offer* offer(const Name& name) const;
    /// A field that the provider lacks counts as text.
    Field field(const Name& name) const;
    /// Its description, or else its name.
    QString titleOf(const Name& name) const;
    std::vector<Name> characteristics() const;
    /// Those of all queries on the provider, each name once.
    std::vector<Variable> knownVariables() const;

private:
    Document* m_document;
    Reference m_provider;
    ObjectId m_providerId{};
    std::vector<ReadableField> m_fields;
    std::vector<Offer> m_offers;
};

} // namespace tributary
