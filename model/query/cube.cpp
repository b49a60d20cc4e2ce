#include "model/query/cube.h"

#include "model/base/tr.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <xxhash.h>

#include <bit>
#include <cmath>

namespace tributary::query {
namespace {

struct PreciseFloat {
    double value;
    double error;
};

constexpr qsizetype checksumSize = sizeof(XXH64_hash_t);

/// In this machine's byte order, so another order fails it.
QByteArray checksumOf(QByteArrayView bytes) {
    const auto hash = std::bit_cast<std::array<char, checksumSize>>(
        XXH3_64bits(bytes.data(), static_cast<std::size_t>(bytes.size())));
    return {hash.data(), checksumSize};
}

template <typename List>
void putList(QDataStream& out, const List& list) {
    out << static_cast<quint32>(list.size());
    out.writeRawData(reinterpret_cast<const char*>(list.data()),
                     static_cast<int>(list.size() * sizeof(typename List::value_type)));
}

/// A count of items that each take this many of the remaining bytes; 0 if there are too few.
std::size_t takeCount(QDataStream& in, std::size_t bytesEach) {
    quint32 count = 0;
    in >> count;
    if (count * bytesEach > static_cast<std::size_t>(in.device()->bytesAvailable())) {
        in.setStatus(QDataStream::ReadCorruptData);
        return 0;
    }
    return count;
}

template <typename List>
void takeList(QDataStream& in, List& list) {
    constexpr std::size_t bytesEach = sizeof(typename List::value_type);
    list.resize(takeCount(in, bytesEach));
    if (!list.empty()) {
        in.readRawData(reinterpret_cast<char*>(list.data()), static_cast<int>(list.size() * bytesEach));
    }
}

/// As takeList() for each, but past the stream, which is slow for so many small reads.
void takeValues(QDataStream& in, QByteArrayView bytes, std::vector<std::string>& values) {
    constexpr qsizetype lengthSize = sizeof(quint32);
    QByteArrayView rest = bytes.sliced(in.device()->pos());
    for (std::string& value : values) {
        const qsizetype length = rest.size() < lengthSize ? 0 : qFromBigEndian<quint32>(rest.data());
        if (lengthSize + length > rest.size()) {
            in.setStatus(QDataStream::ReadCorruptData);
            return;
        }
        value.assign(rest.data() + lengthSize, static_cast<std::size_t>(length));
        rest = rest.sliced(lengthSize + length);
    }
    in.device()->seek(bytes.size() - rest.size());
}

bool areBelow(std::span<const std::uint32_t> numbers, std::size_t limit) {
    return std::ranges::all_of(numbers, [limit](std::uint32_t number) { return number < limit; });
}

bool isWhole(const Amounts& amounts, std::size_t groups) {
    return amounts.totals.size() == groups && amounts.isPresent.size() == groups &&
           (amounts.shareStarts.empty() || amounts.shareStarts.size() == groups + 1) &&
           areBelow(amounts.shareStarts, amounts.shares.size() + 1) && areBelow(amounts.shares, amounts.shared.size());
}

} // namespace

Summation::Summation(const Field& keyFigure)
    : m_name(keyFigure.name),
      m_isFloat(!keyFigure.type.isExact()),
      m_aggregation(keyFigure.aggregation),
      m_scale(powerOfTen(keyFigure.type.decimals)) {}

Int128 Summation::readFloat(Cell cell) {
    return std::bit_cast<Int128>(PreciseFloat{floatOf(cell), 0});
}

Int128 Summation::combined(Int128 total, Int128 value) const {
    const auto one = std::bit_cast<PreciseFloat>(total);
    const auto other = std::bit_cast<PreciseFloat>(value);
    if (m_aggregation != Aggregation::Sum) {
        const bool isLess = m_isFloat ? other.value < one.value : value < total;
        return isLess == (m_aggregation == Aggregation::Min) ? value : total;
    }
    // Knuth's two-sum.
    const double sum = one.value + other.value;
    const double part = sum - one.value;
    const double error = (one.value - (sum - part)) + (other.value - part);
    if (!std::isfinite(sum)) {
        failOnOverflow();
    }
    return std::bit_cast<Int128>(PreciseFloat{sum, error + one.error + other.error});
}

Rational Summation::valueOf(Int128 total) const {
    const auto precise = std::bit_cast<PreciseFloat>(total);
    return m_isFloat ? Rational::of(precise.value + precise.error) : Rational(total, m_scale);
}

void Summation::failOnOverflow() const {
    throw Error(Error::Code::BadValue, Tr::tr("The sum is too large."), {.field = m_name.text()});
}

QSet<QString> CubeRequest::filterIds() const {
    QSet<QString> ids{keyDate.toString(Qt::ISODate)};
    for (const Selection* filter : filters) {
        ids << filter->id();
    }
    return ids;
}

bool CubeShape::canTest(const Selection& selection) const {
    const auto isHeld = [&](const Field& field) { return dimensions.contains(field.name.text()); };
    return dimensions.contains(selection.id()) || std::ranges::all_of(selection.fields(), isHeld);
}

bool CubeShape::answers(const CubeRequest& request) const {
    const auto canApply = [&](const Selection* filter) { return filters.contains(filter->id()) || canTest(*filter); };
    return request.filterIds().contains(filters) && std::ranges::all_of(request.filters, canApply) &&
           std::ranges::all_of(request.fields, [&](const Name& name) { return dimensions.contains(name.text()); }) &&
           std::ranges::all_of(request.marks, [&](const Selection* mark) { return canTest(*mark); }) &&
           std::ranges::all_of(request.keyFigures,
                               [&](const auto& entry) { return keyFigures.contains(entry.first.text()); });
}

QByteArray CubeShape::packed() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << filters << dimensions << keyFigures;
    return bytes;
}

CubeShape CubeShape::unpacked(const QByteArray& bytes) {
    CubeShape shape;
    QDataStream in(bytes);
    in >> shape.filters >> shape.dimensions >> shape.keyFigures;
    return shape;
}

CubeShape Cube::shape() const {
    CubeShape shape{.filters = filters};
    for (const auto& entry : dimensions) {
        shape.dimensions << entry.first;
    }
    for (const auto& entry : amounts) {
        shape.keyFigures << entry.first;
    }
    return shape;
}

std::vector<std::uint8_t> Cube::test(const Selection& selection) const {
    const auto mark = dimensions.find(selection.id());
    std::vector<const Dimension*> key;
    if (mark != dimensions.end()) {
        key.push_back(&mark->second);
    } else {
        std::ranges::transform(selection.fields(), std::back_inserter(key),
                               [&](const Field& field) { return &dimensionOf(field); });
    }
    std::vector<std::uint8_t> passes(size);
    std::vector<std::optional<bool>> known(key.back()->values.size());
    std::vector<Cell> cells(key.size());
    for (Group group = 0; group < size; ++group) {
        std::optional<bool>& verdict = known[key.back()->codes[group]];
        if (!verdict || key.size() > 1) {
            std::ranges::transform(key, cells.begin(),
                                   [group](const Dimension* each) { return Cell(each->values[each->codes[group]]); });
            verdict = mark != dimensions.end() ? !cells.front().empty() : selection.accepts(cells);
        }
        passes[group] = *verdict ? 1 : 0;
    }
    return passes;
}

std::size_t Cube::byteSize() const {
    std::size_t bytes = sizeof(Cube);
    for (const auto& [id, dimension] : dimensions) {
        bytes += std::span(dimension.codes).size_bytes();
        for (const std::string& value : dimension.values) {
            bytes += sizeof(std::string) + value.size();
        }
    }
    for (const auto& [id, each] : amounts) {
        bytes += (size + each.shared.size()) * (sizeof(Int128) + 1) + std::span(each.shares).size_bytes() +
                 std::span(each.shareStarts).size_bytes();
    }
    return bytes;
}

QByteArray Cube::packed() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint32>(size) << filters << static_cast<quint32>(dimensions.size());
    for (const auto& [id, dimension] : dimensions) {
        out << id << static_cast<quint32>(dimension.values.size());
        for (const std::string& value : dimension.values) {
            putList(out, value);
        }
        putList(out, dimension.codes);
    }
    out << static_cast<quint32>(amounts.size());
    for (const auto& [id, each] : amounts) {
        out << id;
        putList(out, each.totals);
        putList(out, each.isPresent);
        putList(out, each.shared);
        putList(out, each.shareStarts);
        putList(out, each.shares);
    }
    return checksumOf(bytes) + bytes;
}

std::optional<Cube> Cube::unpacked(const QByteArray& bytes) {
    if (bytes.size() < checksumSize || !bytes.startsWith(checksumOf(QByteArrayView(bytes).sliced(checksumSize)))) {
        return std::nullopt;
    }
    QDataStream in(bytes);
    in.skipRawData(checksumSize);
    Cube cube{.size = takeCount(in, 1)};
    in >> cube.filters;
    bool isSound = true;
    QString id;
    for (std::size_t left = takeCount(in, sizeof(quint32)); left > 0; --left) {
        in >> id;
        Dimension& dimension = cube.dimensions[id];
        dimension.values.resize(takeCount(in, sizeof(quint32)));
        takeValues(in, bytes, dimension.values);
        takeList(in, dimension.codes);
        isSound = isSound && dimension.codes.size() == cube.size && areBelow(dimension.codes, dimension.values.size());
    }
    for (std::size_t left = takeCount(in, sizeof(quint32)); left > 0; --left) {
        in >> id;
        Amounts& each = cube.amounts[id];
        takeList(in, each.totals);
        takeList(in, each.isPresent);
        takeList(in, each.shared);
        takeList(in, each.shareStarts);
        takeList(in, each.shares);
        isSound = isSound && isWhole(each, cube.size);
    }
    return isSound && in.status() == QDataStream::Ok ? std::optional(std::move(cube)) : std::nullopt;
}

} // namespace tributary::query
