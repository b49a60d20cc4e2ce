<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Saved %Ln object(s).</source>
        <translation>
            <numerusform>Saved %Ln object.</numerusform>
            <numerusform>Saved %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deployed %Ln object(s).</source>
        <translation>
            <numerusform>Deployed %Ln object.</numerusform>
            <numerusform>Deployed %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Field(s)</source>
        <translation>
            <numerusform>Remove %Ln Field</numerusform>
            <numerusform>Remove %Ln Fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Field(s)</source>
        <translation>
            <numerusform>Move %Ln Field</numerusform>
            <numerusform>Move %Ln Fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more error(s).</source>
        <translation>
            <numerusform>And %Ln more error.</numerusform>
            <numerusform>And %Ln more errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) had extra decimals and were rounded.</source>
        <translation>
            <numerusform>%Ln value had extra decimals and was rounded.</numerusform>
            <numerusform>%Ln values had extra decimals and were rounded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s), and activates the inbound table&apos;s activated requests anew.</source>
        <translation>
            <numerusform>%1: deletes %Ln active row, and activates the inbound table&apos;s activated requests anew.</numerusform>
            <numerusform>%1: deletes %Ln active rows, and activates the inbound table&apos;s activated requests anew.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s).</source>
        <translation>
            <numerusform>%1: deletes %Ln active row.</numerusform>
            <numerusform>%1: deletes %Ln active rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln inbound record(s).</source>
        <translation>
            <numerusform>%1: deletes %Ln inbound record.</numerusform>
            <numerusform>%1: deletes %Ln inbound records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: removes the change log of %Ln activation(s) with %2. There is no rollback after that.</source>
        <translation>
            <numerusform>%1: removes the change log of %Ln activation with %2. There is no rollback after that.</numerusform>
            <numerusform>%1: removes the change log of %Ln activations with %2. There is no rollback after that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s) and all %2, with their records and logs.</source>
        <translation>
            <numerusform>%1: deletes %Ln active row and all %2, with their records and logs.</numerusform>
            <numerusform>%1: deletes %Ln active rows and all %2, with their records and logs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln request</numerusform>
            <numerusform>%Ln requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change log would be dropped, and with it the rollback of %Ln activation(s).</source>
        <translation>
            <numerusform>The change log would be dropped, and with it the rollback of %Ln activation.</numerusform>
            <numerusform>The change log would be dropped, and with it the rollback of %Ln activations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln activated record(s) would leave the inbound table; the active rows stay.</source>
        <translation>
            <numerusform>%Ln activated record would leave the inbound table; the active rows stay.</numerusform>
            <numerusform>%Ln activated records would leave the inbound table; the active rows stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing it would delete %Ln active row(s), and %1 of requests.</source>
        <translation>
            <numerusform>Removing it would delete %Ln active row, and %1 of requests.</numerusform>
            <numerusform>Removing it would delete %Ln active rows, and %1 of requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln record(s).</source>
        <translation>
            <numerusform>Loaded %Ln record.</numerusform>
            <numerusform>Loaded %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Activated %Ln record(s): %1.</source>
        <translation>
            <numerusform>Activated %Ln record: %1.</numerusform>
            <numerusform>Activated %Ln records: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>Deleted %Ln row.</numerusform>
            <numerusform>Deleted %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln record(s): %1.</source>
        <translation>
            <numerusform>Wrote %Ln record: %1.</numerusform>
            <numerusform>Wrote %Ln records: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Converted %Ln row(s).</source>
        <translation>
            <numerusform>Converted %Ln row.</numerusform>
            <numerusform>Converted %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The inbound table would activate to %Ln row(s) instead of %L1.</source>
        <translation>
            <numerusform>The inbound table would activate to %Ln row instead of %L1.</numerusform>
            <numerusform>The inbound table would activate to %Ln rows instead of %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The inbound table would give %Ln row(s) other values than before, such as %1.</source>
        <translation>
            <numerusform>The inbound table would give %Ln row other values than before, such as %1.</numerusform>
            <numerusform>The inbound table would give %Ln rows other values than before, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln active row(s) would be merged into %L1 under the new key, such as %2.</source>
        <translation>
            <numerusform>%Ln active row would be merged into %L1 under the new key, such as %2.</numerusform>
            <numerusform>%Ln active rows would be merged into %L1 under the new key, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln activation(s) could no longer be rolled back, because rows of theirs merge under the new key.</source>
        <translation>
            <numerusform>%Ln activation could no longer be rolled back, because rows of it merge under the new key.</numerusform>
            <numerusform>%Ln activations could no longer be rolled back, because rows of theirs merge under the new key.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored value(s) of %1 would be rounded, cut or cleared to fit %2, such as %3.</source>
        <translation>
            <numerusform>%Ln stored value of %1 would be rounded, cut or cleared to fit %2, such as %3.</numerusform>
            <numerusform>%Ln stored values of %1 would be rounded, cut or cleared to fit %2, such as %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropping %1 would lose %Ln stored value(s), such as %2.</source>
        <translation>
            <numerusform>Dropping %1 would lose %Ln stored value, such as %2.</numerusform>
            <numerusform>Dropping %1 would lose %Ln stored values, such as %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: undoes %Ln activation(s) with these rows: %L2 new, %L3 changed, %L4 deleted.</source>
        <translation>
            <numerusform>%1: undoes %Ln activation with these rows: %L2 new, %L3 changed, %L4 deleted.</numerusform>
            <numerusform>%1: undoes %Ln activations with these rows: %L2 new, %L3 changed, %L4 deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln load request(s) with %2.</source>
        <translation>
            <numerusform>%1: deletes %Ln load request with %2.</numerusform>
            <numerusform>%1: deletes %Ln load requests with %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln row(s)?</source>
        <translation>
            <numerusform>Delete %Ln row?</numerusform>
            <numerusform>Delete %Ln rows?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln row(s)</source>
        <translation>
            <numerusform>Only the first %Ln row</numerusform>
            <numerusform>Only the first %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln partition</numerusform>
            <numerusform>%Ln partitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only deployed versions are exported. That leaves out the changes in %Ln draft(s).</source>
        <translation>
            <numerusform>Only deployed versions are exported. That leaves out the changes in %Ln draft.</numerusform>
            <numerusform>Only deployed versions are exported. That leaves out the changes in %Ln drafts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more object(s) would not fit. Focus on an object to see those near it.</source>
        <translation>
            <numerusform>%Ln more object would not fit. Focus on an object to see those near it.</numerusform>
            <numerusform>%Ln more objects would not fit. Focus on an object to see those near it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more field(s)</source>
        <translation>
            <numerusform>%Ln more field</numerusform>
            <numerusform>%Ln more fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rule(s)</source>
        <translation>
            <numerusform>%Ln more rule</numerusform>
            <numerusform>%Ln more rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What it holds moves up one level: %Ln object(s).</source>
        <translation>
            <numerusform>What it holds moves up one level: %Ln object.</numerusform>
            <numerusform>What it holds moves up one level: %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looked at %Ln row(s).</source>
        <translation>
            <numerusform>Looked at %Ln row.</numerusform>
            <numerusform>Looked at %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) checked. All values fit, and the key %1 is unique.</source>
        <translation>
            <numerusform>%Ln row checked. All values fit, and the key %1 is unique.</numerusform>
            <numerusform>%Ln rows checked. All values fit, and the key %1 is unique.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) would be merged into an earlier row with the same key.</source>
        <translation>
            <numerusform>%Ln row would be merged into an earlier row with the same key.</numerusform>
            <numerusform>%Ln rows would be merged into an earlier row with the same key.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsuitable value(s).</source>
        <translation>
            <numerusform>%Ln unsuitable value.</numerusform>
            <numerusform>%Ln unsuitable values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preview of the whole file: %Ln row(s)</source>
        <translation>
            <numerusform>Preview of the whole file: %Ln row</numerusform>
            <numerusform>Preview of the whole file: %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preview of the first %Ln row(s)</source>
        <translation>
            <numerusform>Preview of the first %Ln row</numerusform>
            <numerusform>Preview of the first %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still in the error stack: %Ln record(s).</source>
        <translation>
            <numerusform>Still in the error stack: %Ln record.</numerusform>
            <numerusform>Still in the error stack: %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln record(s) from the error stack.</source>
        <translation>
            <numerusform>Deleted %Ln record from the error stack.</numerusform>
            <numerusform>Deleted %Ln records from the error stack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter left out %Ln record(s).</source>
        <translation>
            <numerusform>The filter left out %Ln record.</numerusform>
            <numerusform>The filter left out %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rules skipped %Ln record(s).</source>
        <translation>
            <numerusform>Rules skipped %Ln record.</numerusform>
            <numerusform>Rules skipped %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The formula builds a text of more than %Ln byte(s).</source>
        <translation>
            <numerusform>The formula builds a text of more than %Ln byte.</numerusform>
            <numerusform>The formula builds a text of more than %Ln bytes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number in the calculation needs more than %Ln digit(s).</source>
        <translation>
            <numerusform>A number in the calculation needs more than %Ln digit.</numerusform>
            <numerusform>A number in the calculation needs more than %Ln digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The formula is nested more than %Ln level(s) deep.</source>
        <translation>
            <numerusform>The formula is nested more than %Ln level deep.</numerusform>
            <numerusform>The formula is nested more than %Ln levels deep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The formula has more than %Ln term(s) in a row.</source>
        <translation>
            <numerusform>The formula has more than %Ln term in a row.</numerusform>
            <numerusform>The formula has more than %Ln terms in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The formula is longer than %Ln character(s).</source>
        <translation>
            <numerusform>The formula is longer than %Ln character.</numerusform>
            <numerusform>The formula is longer than %Ln characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %Ln load(s) from before the restart.</source>
        <translation>
            <numerusform>It keeps %Ln load from before the restart.</numerusform>
            <numerusform>It keeps %Ln loads from before the restart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing it would delete %Ln record(s) in its error stack.</source>
        <translation>
            <numerusform>Removing it would delete %Ln record in its error stack.</numerusform>
            <numerusform>Removing it would delete %Ln records in its error stack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier file(s) of this run did load.</source>
        <translation>
            <numerusform>%Ln earlier file of this run did load.</numerusform>
            <numerusform>%Ln earlier files of this run did load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) went to the error stack of %1.</source>
        <translation>
            <numerusform>%Ln record went to the error stack of %1.</numerusform>
            <numerusform>%Ln records went to the error stack of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln key(s), values of earlier intervals would give way to later ones, such as %1.</source>
        <translation>
            <numerusform>For %Ln key, values of earlier intervals would give way to later ones, such as %1.</numerusform>
            <numerusform>For %Ln keys, values of earlier intervals would give way to later ones, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had %Ln restart(s).</source>
        <translation>
            <numerusform>It had %Ln restart.</numerusform>
            <numerusform>It had %Ln restarts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Log older than %Ln day(s)</source>
        <translation>
            <numerusform>Log older than %Ln day</numerusform>
            <numerusform>Log older than %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln record(s) in %1 requests.</source>
        <translation>
            <numerusform>Loaded %Ln record in %1 requests.</numerusform>
            <numerusform>Loaded %Ln records in %1 requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stack holds %Ln record(s).</source>
        <translation>
            <numerusform>The error stack holds %Ln record.</numerusform>
            <numerusform>The error stack holds %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln InfoObject(s) for time, currencies and units, such as %1.</source>
        <translation>
            <numerusform>Added %Ln InfoObject for time, currencies and units, such as %1.</numerusform>
            <numerusform>Added %Ln InfoObjects for time, currencies and units, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next run loads %Ln file(s):</source>
        <translation>
            <numerusform>The next run loads %Ln file:</numerusform>
            <numerusform>The next run loads %Ln files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln record(s) from the error stack?</source>
        <translation>
            <numerusform>Delete %Ln record from the error stack?</numerusform>
            <numerusform>Delete %Ln records from the error stack?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln record(s).</source>
        <translation>
            <numerusform>Deleted %Ln record.</numerusform>
            <numerusform>Deleted %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln rule(s).</source>
        <translation>
            <numerusform>This removes %Ln rule.</numerusform>
            <numerusform>This removes %Ln rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pattern matches %Ln file(s): %1</source>
        <translation>
            <numerusform>The pattern matches %Ln file: %1</numerusform>
            <numerusform>The pattern matches %Ln files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sheet(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln sheet to %1.</numerusform>
            <numerusform>Wrote %Ln sheets to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Key figures build on each other more than %Ln level(s) deep.</source>
        <translation>
            <numerusform>Key figures build on each other more than %Ln level deep.</numerusform>
            <numerusform>Key figures build on each other more than %Ln levels deep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln part</numerusform>
            <numerusform>%Ln parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s)</source>
        <translation>
            <numerusform>%Ln assignment</numerusform>
            <numerusform>%Ln assignments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
</context>
</TS>
