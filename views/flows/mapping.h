// What the transformation editor lists for one rule group: the fields of both sides, and the lines between them.
#pragma once

#include "model/catalog/problem.h"

namespace tributary {

class Document;

enum class Side : std::uint8_t { Source, Target };

struct MappingRow {
    Name name{};
    QString description{};
    QString type{};
    bool isKey = false;
    bool isMapped = false;
    /// The target side only.
    QString rule{};
    QString ruleTip{};
    QString update{};
    bool isInherited = false;
    std::vector<RuleInput> inputs{};
    std::optional<Problem> problem{};
};

class Mapping {
public:
    Mapping() = default;
    /// For lines that are not a transformation's.
    Mapping(std::vector<MappingRow> sources, std::vector<MappingRow> targets)
        : m_sources(std::move(sources)), m_targets(std::move(targets)) {}

    /// Lists the fields whose name or description has one of the words of `search`, and what their rules read.
    void read(const Document& document, const Object& transformation, const Name& group, const QString& search);

    /// The target side ends with RECORDMODE and with the rules whose field is gone.
    const std::vector<MappingRow>& rows(Side side) const { return side == Side::Source ? m_sources : m_targets; }

private:
    const std::vector<RuleInput>& inputsOf(const Rule& rule);
    void readTargets(const Document& document, const Object& transformation, const Name& group);
    void readSources(const Document& document, const Object* source);
    void narrowTo(const QStringList& words);

    std::vector<MappingRow> m_sources;
    std::vector<MappingRow> m_targets;
    /// Finding a rule's inputs means parsing it, and a key press changes only one rule.
    std::map<int, std::pair<RuleLogic, std::vector<RuleInput>>> m_inputs;
    std::vector<Field> m_sourceFields;
};

} // namespace tributary
