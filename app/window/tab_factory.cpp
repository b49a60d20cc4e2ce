#include "app/window/tab_factory.h"

#include "views/chains/chain_editor.h"
#include "views/data/data_tab.h"
#include "views/data/master_data_tab.h"
#include "views/editors/adso_editor.h"
#include "views/editors/calendar_editors.h"
#include "views/editors/info_area_editor.h"
#include "views/editors/info_object_editor.h"
#include "views/editors/info_source_editor.h"
#include "views/flows/dtp_editor.h"
#include "views/flows/transformation_editor.h"
#include "views/lineage/lineage_tab.h"
#include "views/providers/aggregation_level_editor.h"
#include "views/providers/composite_editor.h"
#include "views/providers/hana_editor.h"
#include "views/providers/open_ods_editor.h"
#include "views/providers/provider_rows.h"
#include "views/query/key_figure_editor.h"
#include "views/query/query_editor.h"
#include "views/query/result_tab.h"
#include "views/query/workbook_editor.h"
#include "views/sources/data_source_editor.h"
#include "views/sources/open_hub_editor.h"

namespace tributary {
namespace {

Tab* makeEditor(Document& document, const Object& object) {
    switch (object.type()) {
    case ObjectType::InfoObject: return new InfoObjectEditor(document, object.id);
    case ObjectType::InfoArea: return new InfoAreaEditor(document, object.id);
    case ObjectType::DataSource: return new DataSourceEditor(document, object.id);
    case ObjectType::InfoSource: return new InfoSourceEditor(document, object.id);
    case ObjectType::ClassicDso:
    case ObjectType::InfoCube:
    case ObjectType::Adso: return new AdsoEditor(document, object.id);
    case ObjectType::OpenHub: return new OpenHubEditor(document, object.id);
    case ObjectType::Transformation: return new TransformationEditor(document, object.id);
    case ObjectType::Dtp: return new DtpEditor(document, object.id);
    case ObjectType::ProcessChain: return new ChainEditor(document, object.id);

    case ObjectType::OpenOdsView: return new OpenOdsEditor(document, object.id);
    case ObjectType::HanaArtifact: return new HanaEditor(document, object.id);
    case ObjectType::CompositeProvider:
    case ObjectType::MultiProvider:
    case ObjectType::InfoSet:
    case ObjectType::HybridProvider: return new CompositeEditor(document, object.id);
    case ObjectType::AggregationLevel: return new AggregationLevelEditor(document, object.id);

    case ObjectType::RestrictedKeyFigure:
    case ObjectType::CalculatedKeyFigure: return new KeyFigureEditor(document, object.id);
    case ObjectType::Query: return new QueryEditor(document, object.id);
    case ObjectType::Workbook: return new WorkbookEditor(document, object.id);

    case ObjectType::FiscalVariant: return new FiscalVariantEditor(document, object.id);
    case ObjectType::Calendar: return new CalendarEditor(document, object.id);
    }
    return nullptr;
}

} // namespace

Tab* makeTab(Document& document, View view, const Object& object) {
    if (view == View::Data && object.type() == ObjectType::Query) {
        return new ResultTab(document, object.id);
    }
    if ((view == View::Data || view == View::Manage) && (object.as<InfoObject>() != nullptr || segmentOf(object.id))) {
        return new MasterDataTab(document, ownerOf(object.id));
    }
    if (view == View::Data && virtualTypes.contains(object.type())) {
        return new ProviderDataTab(document, object.id);
    }
    switch (view) {
    case View::Editor: return makeEditor(document, object);

    case View::Data:
    case View::Manage: return dtpTargetTypes.contains(object.type()) ? new DataTab(document, object.id) : nullptr;
    case View::Lineage: return new LineageTab(document);
    }
    return nullptr;
}

QString tabKey(View view, ObjectId id) {
    if (view == View::Lineage) {
        return "lineage";
    }
    return (view == View::Editor ? "editor " : "data ") + QString::number(static_cast<qint64>(ownerOf(id)));
}

void turnTab(Tab* tab, View view, ObjectId id) {
    if (auto* data = qobject_cast<DataTab*>(tab)) {
        data->showView(view);
    } else if (auto* masterData = qobject_cast<MasterDataTab*>(tab)) {
        masterData->showView(view, id);
    } else if (auto* lineage = qobject_cast<LineageTab*>(tab)) {
        lineage->focusOn(id);
    } else if (auto* result = dynamic_cast<ResultTab*>(tab)) {
        result->run();
    }
}

} // namespace tributary
