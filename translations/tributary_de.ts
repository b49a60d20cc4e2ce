<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>A field needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object has at most %L1 fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the lineage files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a language code such as en or pt-br.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration file is missing or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration file names no languages. It needs a section [export] with a line such as languages=en,de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no INI file, or cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz took too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay out this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Write it as YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a date. Dates look like 2026-12-31, 31.12.2026 or 20261231.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is rounded to fit %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number, as %2 requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not made of digits, as %2 requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a time. Times look like 23:59:00 or 235900.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too long for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 contains a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a long number that has lost digits in a spreadsheet. Save that column as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits that were not saved last time are back. Save to keep them, or undo to drop them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln object(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deployed %Ln object(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only deployed objects run. Deploy these drafts first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy and Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed what you are editing: %1. You still see your version, and saving replaces theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: go on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is made of letters, digits and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is taken by %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change InfoArea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>InfoArea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not renamed to &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draft, never deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draft, changed since it was deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Key figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no. Use X, or leave it empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a field %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field cannot have the update &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column in file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted: %1 new, %2 changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fields yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add fields one by one, or copy a list of names, types and lengths in a spreadsheet and paste it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Field(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Field(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard has more cells than there are fields from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds far more text than a field list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no field list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the key fields. Type a number to change a field&apos;s place in the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of the file&apos;s column, where it differs from the field&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills values that are all digits with leading zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field that holds the currency or the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What activation does with a delivered value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Field %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
