// What travels through the pipes to and from the layout process. Both ends are the same executable.
#pragma once

#include "model/lineage/layout.h"

#include <QDataStream>

namespace tributary {

inline QDataStream& operator<<(QDataStream& out, const Arc& arc) {
    return out << arc.source << arc.target;
}
inline QDataStream& operator>>(QDataStream& in, Arc& arc) {
    return in >> arc.source >> arc.target;
}

inline QDataStream& operator<<(QDataStream& out, const LayoutTask& task) {
    return out << task.boxes << task.arcs;
}
inline QDataStream& operator>>(QDataStream& in, LayoutTask& task) {
    return in >> task.boxes >> task.arcs;
}

/// Leads an answer, so that stray output is never read as the length of a list.
inline constexpr quint64 layoutAnswerMark = 0x547269624c61796fULL;

inline QDataStream& operator<<(QDataStream& out, const GraphLayout& layout) {
    return out << layoutAnswerMark << layout.boxes << layout.routes;
}
inline QDataStream& operator>>(QDataStream& in, GraphLayout& layout) {
    quint64 mark = 0;
    in >> mark;
    if (mark != layoutAnswerMark) {
        in.setStatus(QDataStream::ReadCorruptData);
        return in;
    }
    return in >> layout.boxes >> layout.routes;
}

} // namespace tributary
