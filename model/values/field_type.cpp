#include "model/values/field_type.h"

namespace tributary {

FieldType FieldType::usual(DataType data) {
    switch (data) {
    case DataType::Char:
    case DataType::Numc: return {.data = data, .length = 10};
    case DataType::Dec:
    case DataType::Curr: return {.data = data, .length = 17, .decimals = 2};
    case DataType::Quan: return {.data = data, .length = 17, .decimals = 3};
    default: return {.data = data};
    }
}

bool FieldType::canBeKey() const {
    return data != DataType::Curr && data != DataType::Quan && data != DataType::Fltp && data != DataType::String;
}

int FieldType::maxLength() const {
    switch (data) {
    case DataType::Char: return maxCharLength;
    case DataType::Numc: return maxNumcLength;
    default: return isDecimal() ? maxDigits : 0;
    }
}

int FieldType::size() const {
    switch (data) {
    case DataType::Dats: return 8;
    case DataType::Tims: return 6;
    case DataType::Int4: return 10;
    case DataType::Int8: return 19;
    case DataType::Fltp: return 16;
    case DataType::Cuky: return 5;
    case DataType::Unit: return 3;
    case DataType::String: return 0;
    default: return length;
    }
}

QString FieldType::text() const {
    if (isDecimal()) {
        return QString("%1 %2.%3").arg(keyword(data)).arg(length).arg(decimals);
    }
    return hasLength() ? QString("%1 %2").arg(keyword(data)).arg(length) : keyword(data);
}

} // namespace tributary
