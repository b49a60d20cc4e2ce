// Times a million records through five usual formulas.
#include "model/formula/formula.h"
#include "model/values/parse.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace tributary;

int main() {
    constexpr int rows = 1000;
    constexpr int batches = 1000;
    const FieldType amount{.data = DataType::Curr, .length = 17, .decimals = 2};
    const FieldType text{.data = DataType::Char, .length = 30};
    FormulaContext context{.fields = {{"NET", amount},
                                      {"RATE", {.data = DataType::Dec, .length = 5, .decimals = 2}},
                                      {"QTY", {.data = DataType::Quan, .length = 17, .decimals = 3}},
                                      {"PLANT", text},
                                      {"MATERIAL", text},
                                      {"DAY", {.data = DataType::Dats}}}};
    Batch batch;
    batch.reset(context.fields.size());
    batch.modes.resize(rows);
    for (int row = 0; row < rows; ++row) {
        const QStringList values{QString("%1.%2").arg(row * 7919 % 100'000).arg(row % 100),
                                 row % 3 == 0 ? "7" : "19",
                                 QString::number(1 + row * 31 % 23),
                                 QString("PLANT%1").arg(row % 50),
                                 QString("MAT-%1").arg(row),
                                 QDate(2026, 1, 1).addDays(row).toString(u"yyyyMMdd")};
        for (std::size_t field = 0; field < context.fields.size(); ++field) {
            batch.columns[field].append(cellFrom(context.fields[field].type, values[static_cast<qsizetype>(field)]));
        }
    }
    const std::vector<std::pair<const char*, FieldType>> formulas{
        {"NET * (1 + RATE / 100)", amount},
        {"IF(QTY > 10, 'BULK', 'UNIT')", text},
        {"LEFT(4, PLANT) & '-' & MATERIAL", text},
        {"DATE_MONTH(DAY)", {.data = DataType::Numc, .length = 6}},
        {"ROUND(NET / QTY, 2)", amount}};
    Column result;
    Faults faults;
    for (const auto& [source, target] : formulas) {
        context.target = target;
        Formula formula(source, context);
        QElapsedTimer timer;
        timer.start();
        for (int count = 0; count < batches; ++count) {
            formula.evaluate(batch, result, faults);
        }
        std::printf("%4lld ms  %s\n", timer.elapsed(), source);
    }
    return faults.empty() ? 0 : 1;
}
