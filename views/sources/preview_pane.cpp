#include "views/sources/preview_pane.h"

#include "model/base/tr.h"
#include "model/files/file_pattern.h"
#include "views/common/empty_state.h"
#include "views/editors/controls.h"
#include "views/editors/field_grid.h"
#include "views/sources/file_bar.h"
#include "views/sources/status_line.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>

namespace tributary {

PreviewPane::PreviewPane(Jobs& jobs, FileBar& bar, FieldGrid& grid)
    : m_jobs(jobs),
      m_bar(bar),
      m_model(new PreviewModel(this)),
      m_table(new QTableView),
      m_empty(new EmptyState({}, {}, {})),
      m_choose(m_empty->addButton(Tr::tr("Choose File…"), [&bar] { bar.browse(); })),
      m_status(new StatusLine("previewStatus")) {
    styleTable(*m_table);
    m_table->setObjectName("preview");
    m_table->setAccessibleName(Tr::tr("Preview"));
    m_table->setModel(m_model);
    m_table->verticalHeader()->show();
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->horizontalHeader()->setResizeContentsPrecision(30);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance('n') * 40);
    m_empty->setObjectName("noPreview");
    m_choose->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_status);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    m_empty->hide();

    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, changed, this, [this] {
            if (isVisible()) {
                m_bar.inspect();
                read();
            }
        });
    }
    connect(grid.table().selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &grid](const QModelIndex& current) {
                const auto fields = grid.model().object().fields();
                const auto row = static_cast<std::size_t>(current.row());
                if (const int column = row < fields.size() ? m_model->columnOf(fields[row].name) : -1; column >= 0) {
                    m_table->scrollTo(m_model->index(m_table->rowAt(0), column));
                }
            });
}

void PreviewPane::setFields(const std::vector<Field>& fields) {
    DataSource source{.fields = fields, .file = m_bar.path(), .settings = m_bar.settings()};
    if (source != m_source) {
        m_source = std::move(source);
        read();
    }
}

QString PreviewPane::headingFor(const Name& field) const {
    const int column = m_model->columnOf(field);
    return column < 0 ? QString() : m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
}

void PreviewPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!m_reading.isPending()) {
        m_bar.inspect();
        read();
    }
}

void PreviewPane::read() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (!m_source || m_source->file.isEmpty()) {
        m_reading.drop();
        showNothing(Tr::tr("No file yet"), Tr::tr("Choose a file to see its rows here."));
        return;
    }
    m_watcher.addPath(m_source->hasPattern() ? QFileInfo(m_source->file).path() : m_source->file);
    m_reading = m_jobs.read(
        {}, this,
        [source = *m_source](const Job& job) {
            return previewFile(firstFileMatching(source.file), source.fields, source.settings, job);
        },
        [this](FilePreview preview) { showPreview(std::move(preview)); },
        [this](const Error& error) {
            // In every language, a message names the setting that helps by its option.
            const bool needsSetting = error.message().contains(" --") || error.message().contains("(--");
            showNothing(needsSetting ? Tr::tr("This file needs a setting") : Tr::tr("The file cannot be read"),
                        shortTextOf(error));
            m_choose->setHidden(needsSetting);
            m_bar.unfoldSettings();
        });
}

void PreviewPane::showNothing(const QString& headline, const QString& advice) {
    m_model->setPreview({}, {});
    m_bar.showFound({});
    m_status->say(Icon::Hint, {});
    m_empty->setText(headline, advice);
    m_table->hide();
    m_choose->show();
    m_empty->show();
}

void PreviewPane::showPreview(FilePreview preview) {
    const QPoint scrolled(m_table->horizontalScrollBar()->value(), m_table->verticalScrollBar()->value());
    m_bar.showFound(preview.found);
    summarise(preview);
    m_model->setPreview(std::move(preview), m_source.value_or(DataSource()).fields);
    m_empty->hide();
    m_table->show();
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnWidth(column, m_table->columnWidth(column) + fontMetrics().horizontalAdvance('n'));
    }
    m_table->horizontalScrollBar()->setValue(scrolled.x());
    m_table->verticalScrollBar()->setValue(scrolled.y());
}

void PreviewPane::summarise(const FilePreview& preview) {
    int misfits = 0;
    bool maySuitOtherSettings = false;
    QString firstMisfit;
    for (const PreviewRow& row : preview.rows) {
        for (const PreviewCell& cell : row.cells) {
            maySuitOtherSettings =
                maySuitOtherSettings || cell.result == Parsed::NotANumber || cell.result == Parsed::NotADate;
            if (!succeeded(cell.result) && misfits++ == 0) {
                firstMisfit = Tr::tr("Line %1: %2").arg(QString::number(row.line), cell.remark);
            }
        }
    }
    QStringList absent;
    for (std::size_t field = 0; m_source && field < m_source->fields.size(); ++field) {
        if (!preview.columns.columnOfField[field]) {
            absent << m_source->fields[field].name.text();
        }
    }
    const auto rows = static_cast<int>(preview.rows.size());
    if (preview.fault || maySuitOtherSettings || preview.layout.headerHoldsValues) {
        m_bar.unfoldSettings();
    }
    if (preview.fault) {
        m_status->say(Icon::Error, shortTextOf(*preview.fault));
    } else if (misfits > 0) {
        m_status->say(Icon::Error, Tr::tr("%Ln unsuitable value(s).", nullptr, misfits) + ' ' + firstMisfit);
    } else if (preview.layout.headerHoldsValues && preview.columns.deliveredFields() == 0 && !m_bar.settings().header) {
        m_status->say(Icon::Warning,
                      Tr::tr("The header holds numbers or dates. If it is a record, set \"Header row\" to No."));
    } else if (!absent.isEmpty()) {
        constexpr qsizetype most = 6;
        m_status->say(Icon::Warning, Tr::tr("The file has no column for %1.")
                                         .arg(absent.mid(0, most).join(", ") + (absent.size() > most ? ", …" : "")));
    } else if (m_source && m_source->hasPattern()) {
        m_status->say(Icon::Data,
                      Tr::tr("Preview of the first file, %1").arg(QFileInfo(preview.layout.path).fileName()));
    } else {
        m_status->say(Icon::Data, preview.complete ? Tr::tr("Preview of the whole file: %Ln row(s)", nullptr, rows)
                                                   : Tr::tr("Preview of the first %Ln row(s)", nullptr, rows));
    }
}

QWidget* gridOverPreview(FieldGrid* grid, PreviewPane* preview) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->addWidget(grid);
    splitter->addWidget(preview);
    splitter->setSizes({1100, 900}); // Only the ratio counts.
    return splitter;
}

} // namespace tributary
