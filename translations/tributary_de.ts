<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>A field needs a name.</source>
        <translation>Ein Feld braucht einen Namen.</translation>
    </message>
    <message>
        <source>An object has at most %L1 fields.</source>
        <translation>Ein Objekt hat höchstens %L1 Felder.</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The output could not be written: %1</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Writing the lineage files</source>
        <translation>Lineage-Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>%1 is not a language code such as en or pt-br.</source>
        <translation>%1 ist kein Sprachcode wie en oder pt-br.</translation>
    </message>
    <message>
        <source>The configuration file is missing or cannot be read.</source>
        <translation>Die Konfigurationsdatei fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The configuration file names no languages. It needs a section [export] with a line such as languages=en,de.</source>
        <translation>Die Konfigurationsdatei nennt keine Sprachen. Sie braucht einen Abschnitt [export] mit einer Zeile wie languages=en,de.</translation>
    </message>
    <message>
        <source>The file is no INI file, or cannot be written.</source>
        <translation>Die Datei ist keine INI-Datei oder kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Graphviz could not be started.</source>
        <translation>Graphviz konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Graphviz took too long.</source>
        <translation>Graphviz hat zu lange gebraucht.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out this graph.</source>
        <translation>Graphviz konnte diesen Graphen nicht anordnen.</translation>
    </message>
    <message>
        <source>%1 may have the day or the month first. Write it as YYYY-MM-DD.</source>
        <translation>Bei %1 kann der Tag oder der Monat vorn stehen. Schreiben Sie das Datum als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>%1 is not a date. Dates look like 2026-12-31, 31.12.2026 or 20261231.</source>
        <translation>%1 ist kein Datum. Ein Datum sieht aus wie 2026-12-31, 31.12.2026 oder 20261231.</translation>
    </message>
    <message>
        <source>%1 is rounded to fit %2.</source>
        <translation>%1 wird passend zu %2 gerundet.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 is not a whole number, as %2 requires.</source>
        <translation>%1 ist keine ganze Zahl, wie %2 sie verlangt.</translation>
    </message>
    <message>
        <source>%1 is not made of digits, as %2 requires.</source>
        <translation>%1 besteht nicht aus Ziffern, wie %2 es verlangt.</translation>
    </message>
    <message>
        <source>%1 is too large for %2.</source>
        <translation>%1 ist zu groß für %2.</translation>
    </message>
    <message>
        <source>%1 is not a time. Times look like 23:59:00 or 235900.</source>
        <translation>%1 ist keine Uhrzeit. Eine Uhrzeit sieht aus wie 23:59:00 oder 235900.</translation>
    </message>
    <message>
        <source>%1 is too long for %2.</source>
        <translation>%1 ist zu lang für %2.</translation>
    </message>
    <message>
        <source>%1 contains a NUL character.</source>
        <translation>%1 enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>%1 is a long number that has lost digits in a spreadsheet. Save that column as text.</source>
        <translation>%1 ist eine lange Zahl, die in einer Tabellenkalkulation Ziffern verloren hat. Speichern Sie die Spalte als Text.</translation>
    </message>
    <message>
        <source>Recover Unsaved Edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered. %1</source>
        <translation>Ungespeicherte Änderungen konnten nicht wiederhergestellt werden. %1</translation>
    </message>
    <message>
        <source>Edits that were not saved last time are back. Save to keep them, or undo to drop them.</source>
        <translation>Die zuletzt nicht gespeicherten Änderungen sind wieder da. Speichern behält sie, Rückgängig verwirft sie.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>Ungespeicherte Änderungen würden einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln object(s).</source>
        <translation>
            <numerusform>%Ln Objekt gespeichert.</numerusform>
            <numerusform>%Ln Objekte gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deployed %Ln object(s).</source>
        <translation>
            <numerusform>%Ln Objekt bereitgestellt.</numerusform>
            <numerusform>%Ln Objekte bereitgestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Only deployed objects run. Deploy these drafts first?</source>
        <translation>Nur bereitgestellte Objekte laufen. Diese Entwürfe zuerst bereitstellen?</translation>
    </message>
    <message>
        <source>Deploy and Go On</source>
        <translation>Bereitstellen und fortfahren</translation>
    </message>
    <message>
        <source>Another program has changed what you are editing: %1. You still see your version, and saving replaces theirs.</source>
        <translation>Ein anderes Programm hat geändert, was Sie bearbeiten: %1. Sie sehen weiter Ihre Version; Speichern ersetzt die andere.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>%1: go on?</source>
        <translation>%1: fortfahren?</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>The project could not be read.</source>
        <translation>Das Projekt konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The file is incomplete.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>The source has nothing new.</source>
        <translation>Die Quelle hat nichts Neues.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Description (%1)</source>
        <translation>Beschreibung (%1)</translation>
    </message>
    <message>
        <source>A name is made of letters, digits and underscores.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>The name is taken by %1 %2.</source>
        <translation>Der Name ist vergeben: %1 %2.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Change InfoArea</source>
        <translation>InfoArea ändern</translation>
    </message>
    <message>
        <source>Change Description</source>
        <translation>Beschreibung ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>InfoArea</source>
        <translation>InfoArea</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Not renamed to &quot;%1&quot;. %2</source>
        <translation>Nicht in „%1“ umbenannt. %2</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>deployed</source>
        <translation>bereitgestellt</translation>
    </message>
    <message>
        <source>draft, never deployed</source>
        <translation>Entwurf, nie bereitgestellt</translation>
    </message>
    <message>
        <source>draft, changed since it was deployed</source>
        <translation>Entwurf, seit der Bereitstellung geändert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Key figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>„%1“ ist keiner der Werte: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no. Use X, or leave it empty.</source>
        <translation>„%1“ ist weder ja noch nein. Schreiben Sie X oder lassen Sie es leer.</translation>
    </message>
    <message>
        <source>There is already a field %1.</source>
        <translation>Es gibt schon ein Feld %1.</translation>
    </message>
    <message>
        <source>This field cannot have the update &quot;%1&quot;.</source>
        <translation>Dieses Feld kann nicht die Fortschreibung „%1“ haben.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Column in file</source>
        <translation>Spalte in der Datei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalen</translation>
    </message>
    <message>
        <source>Unit field</source>
        <translation>Einheitenfeld</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Fortschreibung</translation>
    </message>
    <message>
        <source>Pasted: %1 new, %2 changed.</source>
        <translation>Eingefügt: %1 neu, %2 geändert.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>No fields yet</source>
        <translation>Noch keine Felder</translation>
    </message>
    <message>
        <source>Add fields one by one, or copy a list of names, types and lengths in a spreadsheet and paste it here.</source>
        <translation>Fügen Sie Felder einzeln hinzu, oder kopieren Sie eine Liste mit Namen, Typen und Längen aus einer Tabellenkalkulation hierher.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Paste Fields</source>
        <translation>Felder einfügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Field(s)</source>
        <translation>
            <numerusform>%Ln Feld entfernen</numerusform>
            <numerusform>%Ln Felder entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Field(s)</source>
        <translation>
            <numerusform>%Ln Feld verschieben</numerusform>
            <numerusform>%Ln Felder verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard has more cells than there are fields from here on.</source>
        <translation>Die Zwischenablage hat mehr Zellen, als ab hier Felder folgen.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>The clipboard holds far more text than a field list.</source>
        <translation>Die Zwischenablage enthält weit mehr Text als eine Feldliste.</translation>
    </message>
    <message>
        <source>The clipboard holds no field list.</source>
        <translation>Die Zwischenablage enthält keine Feldliste.</translation>
    </message>
    <message>
        <source>The list has %1 twice.</source>
        <translation>Die Liste enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Tick the key fields. Type a number to change a field&apos;s place in the key.</source>
        <translation>Haken Sie die Schlüsselfelder an. Mit einer Zahl ändern Sie die Position im Schlüssel.</translation>
    </message>
    <message>
        <source>The heading of the file&apos;s column, where it differs from the field&apos;s name.</source>
        <translation>Die Überschrift der Dateispalte, wenn sie vom Feldnamen abweicht.</translation>
    </message>
    <message>
        <source>Fills values that are all digits with leading zeros.</source>
        <translation>Füllt Werte, die nur aus Ziffern bestehen, mit führenden Nullen auf.</translation>
    </message>
    <message>
        <source>The field that holds the currency or the unit.</source>
        <translation>Das Feld mit der Währung oder der Einheit.</translation>
    </message>
    <message>
        <source>What activation does with a delivered value.</source>
        <translation>Was die Aktivierung mit einem gelieferten Wert macht.</translation>
    </message>
    <message>
        <source>Change Field %1</source>
        <translation>Feld %1 ändern</translation>
    </message>
    <message>
        <source>Nothing was changed. To go on, add %1.</source>
        <translation>Es wurde nichts geändert. Um fortzufahren, ergänzen Sie %1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The character between columns, or tab</source>
        <translation>Das Zeichen zwischen den Spalten oder tab</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no separator</source>
        <translation>„%1“ ist kein Trennzeichen</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>Das Dezimalzeichen</translation>
    </message>
    <message>
        <source>The order of day, month and year</source>
        <translation>Die Reihenfolge von Tag, Monat und Jahr</translation>
    </message>
    <message>
        <source>The encoding of a file without a byte-order mark; UTF-8 by default</source>
        <translation>Die Kodierung einer Datei ohne Byte-Order-Mark; Standard ist UTF-8</translation>
    </message>
    <message>
        <source>Then activate all waiting requests</source>
        <translation>Danach alle wartenden Requests aktivieren</translation>
    </message>
    <message>
        <source>Request %1: %2</source>
        <translation>Request %1: %2</translation>
    </message>
    <message>
        <source>Nothing to activate.</source>
        <translation>Es gibt nichts zu aktivieren.</translation>
    </message>
    <message>
        <source>The source has no new data.</source>
        <translation>Die Quelle hat keine neuen Daten.</translation>
    </message>
    <message>
        <source>--preview shows all waiting requests as one activation; it takes neither --each nor --up-to.</source>
        <translation>--preview zeigt alle wartenden Requests als eine Aktivierung; --each und --up-to sind dabei nicht möglich.</translation>
    </message>
    <message>
        <source>Give either FIELD=VALUE for each field, or --file.</source>
        <translation>Geben Sie entweder FELD=WERT für jedes Feld an oder --file.</translation>
    </message>
    <message>
        <source>Load a file into an ADSO, matching columns to fields by name</source>
        <translation>Eine Datei in ein ADSO laden; Spalten und Felder finden sich über den Namen</translation>
    </message>
    <message>
        <source>The file to load</source>
        <translation>Die zu ladende Datei</translation>
    </message>
    <message>
        <source>The DTP&apos;s name</source>
        <translation>Der Name des DTP</translation>
    </message>
    <message>
        <source>Read this file instead of the DataSource&apos;s</source>
        <translation>Diese Datei statt der Datei der DataSource lesen</translation>
    </message>
    <message>
        <source>Activate the waiting requests</source>
        <translation>Die wartenden Requests aktivieren</translation>
    </message>
    <message>
        <source>One activation for each request</source>
        <translation>Eine Aktivierung je Request</translation>
    </message>
    <message>
        <source>The last request to activate</source>
        <translation>Der letzte zu aktivierende Request</translation>
    </message>
    <message>
        <source>Use one core; the result is the same</source>
        <translation>Nur einen Kern nutzen; das Ergebnis ist dasselbe</translation>
    </message>
    <message>
        <source>Print the change log that it would write, and change nothing</source>
        <translation>Das Change Log ausgeben, das entstehen würde, und nichts ändern</translation>
    </message>
    <message>
        <source>Insert, modify or delete rows of a direct-update ADSO by key</source>
        <translation>Zeilen eines ADSO mit direkter Fortschreibung per Schlüssel einfügen, ändern oder löschen</translation>
    </message>
    <message>
        <source>What to do with the rows</source>
        <translation>Was mit den Zeilen geschieht</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Take the rows from this file</source>
        <translation>Die Zeilen aus dieser Datei nehmen</translation>
    </message>
    <message>
        <source>List an ADSO&apos;s requests as CSV</source>
        <translation>Die Requests eines ADSO als CSV auflisten</translation>
    </message>
    <message>
        <source>List as CSV which targets hold an ADSO&apos;s delta</source>
        <translation>Als CSV auflisten, welche Ziele das Delta eines ADSO halten</translation>
    </message>
    <message>
        <source>The table; by default what reporting sees</source>
        <translation>Die Tabelle; Standard ist, was das Reporting sieht</translation>
    </message>
    <message>
        <source>Print the result of a SELECT as CSV</source>
        <translation>Das Ergebnis eines SELECT als CSV ausgeben</translation>
    </message>
    <message>
        <source>Reads NAME, active.NAME, inbound.NAME and changelog.NAME</source>
        <translation>Liest NAME, active.NAME, inbound.NAME und changelog.NAME</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1 wurde angelegt.</translation>
    </message>
    <message>
        <source>%1 in a draft: %2</source>
        <translation>%1 in einem Entwurf: %2</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Create a project</source>
        <translation>Ein Projekt anlegen</translation>
    </message>
    <message>
        <source>Fill it with the bundled model and its data</source>
        <translation>Mit dem mitgelieferten Modell und seinen Daten füllen</translation>
    </message>
    <message>
        <source>Add or replace the objects of a model file, and deploy them</source>
        <translation>Die Objekte einer Modelldatei hinzufügen oder ersetzen und bereitstellen</translation>
    </message>
    <message>
        <source>The model as JSON</source>
        <translation>Das Modell als JSON</translation>
    </message>
    <message>
        <source>Go on where remodelling loses or merges stored values</source>
        <translation>Fortfahren, wenn die Remodellierung gespeicherte Werte verliert oder zusammenführt</translation>
    </message>
    <message>
        <source>Print the deployed model as JSON</source>
        <translation>Das bereitgestellte Modell als JSON ausgeben</translation>
    </message>
    <message>
        <source>List the model&apos;s problems</source>
        <translation>Die Probleme des Modells auflisten</translation>
    </message>
    <message>
        <source>Write the lineage files</source>
        <translation>Die Lineage-Dateien schreiben</translation>
    </message>
    <message>
        <source>The folder; it is created if missing</source>
        <translation>Der Ordner; er wird angelegt, wenn er fehlt</translation>
    </message>
    <message>
        <source>The files&apos; format; xml by default</source>
        <translation>Das Format der Dateien; Standard ist xml</translation>
    </message>
    <message>
        <source>An INI file that chooses the languages</source>
        <translation>Eine INI-Datei, die die Sprachen festlegt</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no TSN; &quot;tributary requests&quot; lists them</source>
        <translation>„%1“ ist keine TSN; „tributary requests“ listet sie auf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count</source>
        <translation>„%1“ ist keine Anzahl</translation>
    </message>
    <message>
        <source>FIELD=A, FIELD=A..B, FIELD=A*, FIELD!=A or FIELD&gt;=A; may be repeated</source>
        <translation>FELD=A, FELD=A..B, FELD=A*, FELD!=A oder FELD&gt;=A; mehrfach möglich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>„%1“ ist keiner der Werte: %2</translation>
    </message>
    <message>
        <source>A workbench for SAP BW-style warehouses. Without a subcommand, &quot;tributary [PROJECT]&quot; opens the window.</source>
        <translation>Eine Workbench für Warehouses im Stil von SAP BW. Ohne Unterbefehl öffnet „tributary [PROJEKT]“ das Fenster.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no subcommand or option.</source>
        <translation>„%1“ ist weder Unterbefehl noch Option.</translation>
    </message>
    <message>
        <source>Only say what would be removed</source>
        <translation>Nur sagen, was entfernt würde</translation>
    </message>
    <message>
        <source>Nothing to remove.</source>
        <translation>Es gibt nichts zu entfernen.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>The file has %1; compacting frees at least %2.</source>
        <translation>Die Datei belegt %1; das Verkleinern gibt mindestens %2 frei.</translation>
    </message>
    <message>
        <source>Compacted the file from %1 to %2.</source>
        <translation>Die Datei wurde von %1 auf %2 verkleinert.</translation>
    </message>
    <message>
        <source>Also take the delta out of the targets that hold it</source>
        <translation>Das Delta auch aus den Zielen nehmen, die es halten</translation>
    </message>
    <message>
        <source>Undo an activation and all later ones</source>
        <translation>Eine Aktivierung und alle späteren zurückrollen</translation>
    </message>
    <message>
        <source>The activation; by default the newest</source>
        <translation>Die Aktivierung; Standard ist die neueste</translation>
    </message>
    <message>
        <source>Delete a request that is still in the inbound table</source>
        <translation>Einen Request löschen, der noch in der Eingangstabelle liegt</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Der Request</translation>
    </message>
    <message>
        <source>Delete the rows that meet conditions</source>
        <translation>Die Zeilen löschen, die Bedingungen erfüllen</translation>
    </message>
    <message>
        <source>Delete the rows of a partition</source>
        <translation>Die Zeilen einer Partition löschen</translation>
    </message>
    <message>
        <source>The partition&apos;s number, from 1</source>
        <translation>Die Nummer der Partition, ab 1</translation>
    </message>
    <message>
        <source>Remove old activations from the change log</source>
        <translation>Alte Aktivierungen aus dem Change Log entfernen</translation>
    </message>
    <message>
        <source>Keep the activations of this many days; 0 keeps none</source>
        <translation>Die Aktivierungen so vieler Tage behalten; 0 behält keine</translation>
    </message>
    <message>
        <source>Delete all of an ADSO&apos;s data and requests</source>
        <translation>Alle Daten und Requests eines ADSO löschen</translation>
    </message>
    <message>
        <source>Fill the active table anew from the inbound table</source>
        <translation>Die aktive Tabelle neu aus der Eingangstabelle füllen</translation>
    </message>
    <message>
        <source>Give the project file&apos;s free space back</source>
        <translation>Den freien Platz der Projektdatei zurückgeben</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Das Projekt konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Create project</source>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>The project could not be created.</source>
        <translation>Das Projekt konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>Das Beispiel konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>Abgebrochen: %1.</translation>
    </message>
    <message>
        <source>Jobs are still running. Stop them and close the project?</source>
        <translation>Es laufen noch Jobs. Abbrechen und das Projekt schließen?</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>Save your edits before closing?</source>
        <translation>Änderungen vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt …</translation>
    </message>
    <message>
        <source>One file that holds your model and its data</source>
        <translation>Eine Datei für Ihr Modell und seine Daten</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Go on with a .trib file</source>
        <translation>Mit einer .trib-Datei weiterarbeiten</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>A small warehouse with its data loaded</source>
        <translation>Ein kleines Warehouse mit geladenen Daten</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Store all edits as drafts, even with errors</source>
        <translation>Alle Änderungen als Entwürfe speichern, auch mit Fehlern</translation>
    </message>
    <message>
        <source>&amp;Export Lineage…</source>
        <translation>Lineage e&amp;xportieren …</translation>
    </message>
    <message>
        <source>Co&amp;mpact Project File…</source>
        <translation>Projektdatei &amp;verkleinern …</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Find Object</source>
        <translation>Objekt &amp;suchen</translation>
    </message>
    <message>
        <source>Re&amp;name Object</source>
        <translation>Objekt &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete Object…</source>
        <translation>Objekt &amp;löschen …</translation>
    </message>
    <message>
        <source>&amp;Load a File into a New ADSO…</source>
        <translation>Datei in ein neues ADSO &amp;laden …</translation>
    </message>
    <message>
        <source>File to ADSO</source>
        <translation>Datei in ADSO</translation>
    </message>
    <message>
        <source>New &amp;DataSource from a File…</source>
        <translation>Neue &amp;DataSource aus einer Datei …</translation>
    </message>
    <message>
        <source>With fields and types proposed from its values</source>
        <translation>Mit Vorschlägen für Felder und Typen</translation>
    </message>
    <message>
        <source>New &amp;ADSO…</source>
        <translation>Neues &amp;ADSO …</translation>
    </message>
    <message>
        <source>From scratch, or with the fields of a DataSource</source>
        <translation>Leer oder mit den Feldern einer DataSource</translation>
    </message>
    <message>
        <source>New &amp;Transformation…</source>
        <translation>Neue &amp;Transformation …</translation>
    </message>
    <message>
        <source>New DT&amp;P…</source>
        <translation>Neuer DT&amp;P …</translation>
    </message>
    <message>
        <source>New &amp;InfoArea…</source>
        <translation>Neue &amp;InfoArea …</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Show &amp;Lineage</source>
        <translation>&amp;Lineage anzeigen</translation>
    </message>
    <message>
        <source>Lineage of the &amp;Whole Project</source>
        <translation>Lineage des &amp;ganzen Projekts</translation>
    </message>
    <message>
        <source>See where data comes from and where it goes</source>
        <translation>Sehen, woher Daten kommen und wohin sie gehen</translation>
    </message>
    <message>
        <source>There is nothing to deploy.</source>
        <translation>Es gibt nichts bereitzustellen.</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>&amp;Bereitstellen</translation>
    </message>
    <message>
        <source>Check this object and what it needs, and make them the versions that run</source>
        <translation>Dieses Objekt und alles, was es braucht, prüfen und zur laufenden Version machen</translation>
    </message>
    <message>
        <source>Deploy &amp;All</source>
        <translation>&amp;Alle bereitstellen</translation>
    </message>
    <message>
        <source>Check all drafts, and make them the versions that run</source>
        <translation>Alle Entwürfe prüfen und zur laufenden Version machen</translation>
    </message>
    <message>
        <source>&amp;Revert to Deployed Version</source>
        <translation>&amp;Zurück zur bereitgestellten Version</translation>
    </message>
    <message>
        <source>&amp;Project Languages…</source>
        <translation>&amp;Projektsprachen …</translation>
    </message>
    <message>
        <source>Run DTP and &amp;Activate</source>
        <translation>DTP ausführen und &amp;aktivieren</translation>
    </message>
    <message>
        <source>Show &amp;Data</source>
        <translation>&amp;Daten anzeigen</translation>
    </message>
    <message>
        <source>&amp;Manage Requests</source>
        <translation>Requests &amp;verwalten</translation>
    </message>
    <message>
        <source>&amp;SQL Console</source>
        <translation>&amp;SQL-Konsole</translation>
    </message>
    <message>
        <source>Description &amp;Language</source>
        <translation>&amp;Sprache der Beschreibungen</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Jobs</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>&amp;Voriger Reiter</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Reiter s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;About Tributary</source>
        <translation>Ü&amp;ber Tributary</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Da&amp;ten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>The language in which descriptions are shown</source>
        <translation>Die Sprache, in der Beschreibungen angezeigt werden</translation>
    </message>
    <message>
        <source>Tributary projects (*.trib)</source>
        <translation>Tributary-Projekte (*.trib)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>A workbench for modelling, loading and tracing warehouses in the style of SAP BW.

Free software under the MIT licence, built with Qt %1, SQLite and Graphviz. It is not affiliated with SAP.</source>
        <translation>Eine Workbench zum Modellieren, Laden und Nachverfolgen von Warehouses im Stil von SAP BW.

Freie Software unter der MIT-Lizenz, gebaut mit Qt %1, SQLite und Graphviz. Es besteht keine Verbindung zu SAP. Die deutschen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Model a warehouse, load its data, and see where every field comes from.</source>
        <translation>Ein Warehouse modellieren, Daten laden und sehen, woher jedes Feld kommt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Reiter schließen</translation>
    </message>
    <message>
        <source>Open an object in the navigator, or start here</source>
        <translation>Öffnen Sie ein Objekt im Navigator oder beginnen Sie hier</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>A data mart needs at least one characteristic.</source>
        <translation>Ein Data Mart braucht mindestens ein Merkmal.</translation>
    </message>
    <message>
        <source>Mark at least one field as a key.</source>
        <translation>Markieren Sie mindestens ein Feld als Schlüssel.</translation>
    </message>
    <message>
        <source>An ADSO has at most %1 key fields.</source>
        <translation>Ein ADSO hat höchstens %1 Schlüsselfelder.</translation>
    </message>
    <message>
        <source>The key %1 is not among the fields.</source>
        <translation>Der Schlüssel %1 ist nicht unter den Feldern.</translation>
    </message>
    <message>
        <source>The field is in the key twice.</source>
        <translation>Das Feld steht zweimal im Schlüssel.</translation>
    </message>
    <message>
        <source>A %1 field cannot be a key.</source>
        <translation>Ein %1-Feld kann kein Schlüssel sein.</translation>
    </message>
    <message>
        <source>A key figure cannot be a key.</source>
        <translation>Eine Kennzahl kann kein Schlüssel sein.</translation>
    </message>
    <message>
        <source>An index needs at least one field, and each field once.</source>
        <translation>Ein Index braucht mindestens ein Feld, und jedes Feld nur einmal.</translation>
    </message>
    <message>
        <source>Two indexes have the same fields.</source>
        <translation>Zwei Indizes haben dieselben Felder.</translation>
    </message>
    <message>
        <source>The index field %1 does not exist.</source>
        <translation>Das Indexfeld %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Partitions need a key field, and &quot;%1&quot; is none.</source>
        <translation>Partitionen brauchen ein Schlüsselfeld, und „%1“ ist keines.</translation>
    </message>
    <message>
        <source>Partitions need from 1 to %1 bounds.</source>
        <translation>Partitionen brauchen 1 bis %1 Grenzen.</translation>
    </message>
    <message>
        <source>Partition bounds must rise, but &quot;%1&quot; does not.</source>
        <translation>Partitionsgrenzen müssen aufsteigen, „%1“ tut das nicht.</translation>
    </message>
    <message>
        <source>A partition bound is not valid: %1</source>
        <translation>Eine Partitionsgrenze ist ungültig: %1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Staging, inbound only</source>
        <translation>Staging, nur Eingang</translation>
    </message>
    <message>
        <source>Staging, compress</source>
        <translation>Staging, komprimiert</translation>
    </message>
    <message>
        <source>Staging, reporting-enabled</source>
        <translation>Staging, reportingfähig</translation>
    </message>
    <message>
        <source>Data mart</source>
        <translation>Data Mart</translation>
    </message>
    <message>
        <source>Direct update</source>
        <translation>Direkte Fortschreibung</translation>
    </message>
    <message>
        <source>Inbound table</source>
        <translation>Eingangstabelle</translation>
    </message>
    <message>
        <source>Active table</source>
        <translation>Aktive Tabelle</translation>
    </message>
    <message>
        <source>Change log</source>
        <translation>Change Log</translation>
    </message>
    <message>
        <source>Names that start with SQLITE_ are reserved.</source>
        <translation>Namen, die mit SQLITE_ beginnen, sind reserviert.</translation>
    </message>
    <message>
        <source>Only a standard ADSO can have a change log, snapshot support or unique records.</source>
        <translation>Nur ein Standard-ADSO kann ein Change Log, Snapshot-Unterstützung oder eindeutige Datensätze haben.</translation>
    </message>
    <message>
        <source>Snapshot support and unique records exclude each other: each snapshot repeats its keys.</source>
        <translation>Snapshot-Unterstützung und eindeutige Datensätze schließen sich aus: Jeder Snapshot wiederholt seine Schlüssel.</translation>
    </message>
    <message>
        <source>This name is reserved for a technical field.</source>
        <translation>Dieser Name ist für ein technisches Feld reserviert.</translation>
    </message>
    <message>
        <source>Indexes and partitions need an active table.</source>
        <translation>Indizes und Partitionen brauchen eine aktive Tabelle.</translation>
    </message>
    <message>
        <source>A key field cannot have the update &quot;%1&quot;.</source>
        <translation>Ein Schlüsselfeld kann nicht die Fortschreibung „%1“ haben.</translation>
    </message>
    <message>
        <source>Snapshot support allows only overwrite, not &quot;%1&quot;.</source>
        <translation>Snapshot-Unterstützung erlaubt nur Überschreiben, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only a key figure can have the update &quot;%1&quot;.</source>
        <translation>Nur eine Kennzahl kann die Fortschreibung „%1“ haben.</translation>
    </message>
    <message>
        <source>A data mart allows only sum, min and max, not &quot;%1&quot;.</source>
        <translation>Ein Data Mart erlaubt nur sum, min und max, nicht „%1“.</translation>
    </message>
    <message>
        <source>The object is not deployed, or no longer exists.</source>
        <translation>Das Objekt ist nicht bereitgestellt oder existiert nicht mehr.</translation>
    </message>
    <message>
        <source>%1 is ambiguous; write one of: %2.</source>
        <translation>%1 ist mehrdeutig; schreiben Sie eines davon: %2.</translation>
    </message>
    <message>
        <source>The project has no deployed object named %1.</source>
        <translation>Das Projekt hat kein bereitgestelltes Objekt namens %1.</translation>
    </message>
    <message>
        <source>%1 has the type %2, but this needs: %3.</source>
        <translation>%1 hat den Typ %2, benötigt wird aber: %3.</translation>
    </message>
    <message>
        <source>The logical system is missing.</source>
        <translation>Das logische System fehlt.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Each full load adds the whole source to this sum again. Use a delta DTP, or delete the target&apos;s data before each load.</source>
        <translation>Jedes Full-Laden addiert die ganze Quelle erneut zu dieser Summe. Verwenden Sie einen Delta-DTP oder löschen Sie vor jedem Laden die Daten des Ziels.</translation>
    </message>
    <message>
        <source>The source delivers new values without the old ones, so a changed row is added twice. Feed this sum from a change log.</source>
        <translation>Die Quelle liefert neue Werte ohne die alten, daher wird eine geänderte Zeile doppelt addiert. Versorgen Sie diese Summe aus einem Change Log.</translation>
    </message>
    <message>
        <source>A minimum or maximum keeps values that the source has since changed or deleted. Rebuild the target with a full load when that matters.</source>
        <translation>Ein Minimum oder Maximum behält Werte, die die Quelle inzwischen geändert oder gelöscht hat. Bauen Sie das Ziel bei Bedarf per Full-Laden neu auf.</translation>
    </message>
    <message>
        <source>Changes and deletions in the source can leave an old value in this overwritten field. Use the source&apos;s key and a single feeding transformation, or only sums.</source>
        <translation>Änderungen und Löschungen in der Quelle können in diesem überschriebenen Feld einen alten Wert hinterlassen. Verwenden Sie den Schlüssel der Quelle und eine einzige Transformation, oder nur Summen.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>There is no transformation from %1 to %2.</source>
        <translation>Es gibt keine Transformation von %1 nach %2.</translation>
    </message>
    <message>
        <source>%1 offers no delta. Use the mode full.</source>
        <translation>%1 bietet kein Delta. Verwenden Sie den Modus Full.</translation>
    </message>
    <message>
        <source>An ADSO cannot feed itself by delta. Use the mode full.</source>
        <translation>Ein ADSO kann sich nicht selbst per Delta versorgen. Verwenden Sie den Modus Full.</translation>
    </message>
    <message>
        <source>%1 fetches the same delta, so each record would arrive twice.</source>
        <translation>%1 holt dasselbe Delta ab, daher käme jeder Satz doppelt an.</translation>
    </message>
    <message>
        <source>%1 needs a length from 1 to %2.</source>
        <translation>%1 braucht eine Länge von 1 bis %2.</translation>
    </message>
    <message>
        <source>%1 takes no length.</source>
        <translation>%1 hat keine Längenangabe.</translation>
    </message>
    <message>
        <source>%1 takes no decimals.</source>
        <translation>%1 hat keine Dezimalstellen.</translation>
    </message>
    <message>
        <source>The decimals must be from 0 to %1.</source>
        <translation>Möglich sind 0 bis %1 Dezimalstellen.</translation>
    </message>
    <message>
        <source>Only a CHAR field can have the ALPHA conversion.</source>
        <translation>Nur ein CHAR-Feld kann die ALPHA-Konvertierung haben.</translation>
    </message>
    <message>
        <source>A key figure needs a number type, not %1.</source>
        <translation>Eine Kennzahl braucht einen Zahlentyp, nicht %1.</translation>
    </message>
    <message>
        <source>Only a number can have a unit field.</source>
        <translation>Nur eine Zahl kann ein Einheitenfeld haben.</translation>
    </message>
    <message>
        <source>The unit field %1 does not exist.</source>
        <translation>Das Einheitenfeld %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The unit field %1 must be CUKY for an amount, or UNIT for a quantity.</source>
        <translation>Das Einheitenfeld %1 muss bei einem Betrag CUKY sein, bei einer Menge UNIT.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Add at least one field.</source>
        <translation>Fügen Sie mindestens ein Feld hinzu.</translation>
    </message>
    <message>
        <source>Two fields have this name.</source>
        <translation>Zwei Felder haben diesen Namen.</translation>
    </message>
    <message>
        <source>Two fields continue the same earlier field. Rename it first, then add the other.</source>
        <translation>Zwei Felder setzen dasselbe frühere Feld fort. Benennen Sie es zuerst um und fügen Sie dann das andere hinzu.</translation>
    </message>
    <message>
        <source>%1 has more decimals than %2.</source>
        <translation>%1 hat mehr Dezimalstellen als %2.</translation>
    </message>
    <message>
        <source>%1 is no condition. Write FIELD=VALUE, FIELD=LOW..HIGH or FIELD&gt;=VALUE.</source>
        <translation>%1 ist keine Bedingung. Schreiben Sie FELD=WERT, FELD=VON..BIS oder FELD&gt;=WERT.</translation>
    </message>
    <message>
        <source>There is no field %1.</source>
        <translation>Es gibt kein Feld %1.</translation>
    </message>
    <message>
        <source>DataSource</source>
        <translation>DataSource</translation>
    </message>
    <message>
        <source>ADSO</source>
        <translation>ADSO</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>DTP</source>
        <translation>DTP</translation>
    </message>
    <message>
        <source>An InfoArea cannot lie inside itself.</source>
        <translation>Eine InfoArea kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>The InfoArea %1 does not exist.</source>
        <translation>Die InfoArea %1 existiert nicht.</translation>
    </message>
    <message>
        <source>A JSON object is expected here.</source>
        <translation>Hier wird ein JSON-Objekt erwartet.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is not known.</source>
        <translation>Das Element „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is missing.</source>
        <translation>Das Element „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is missing; there is: %2.</source>
        <translation>Das Element „%1“ fehlt; vorhanden ist: %2.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; must hold %2.</source>
        <translation>Das Element „%1“ muss %2 enthalten.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; is &quot;%2&quot;, but must be one of: %3.</source>
        <translation>Das Element „%1“ ist „%2“, muss aber einer dieser Werte sein: %3.</translation>
    </message>
    <message>
        <source>JSON objects</source>
        <translation>JSON-Objekte</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>one character that separates columns</source>
        <translation>ein Zeichen zum Trennen der Spalten</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a text for each language code</source>
        <translation>einen Text je Sprachcode</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language code.</source>
        <translation>„%1“ ist kein Sprachcode.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>The model has format %1, but this version reads format %2.</source>
        <translation>Das Modell hat Format %1, diese Version liest aber Format %2.</translation>
    </message>
    <message>
        <source>The file holds this object twice.</source>
        <translation>Die Datei enthält dieses Objekt zweimal.</translation>
    </message>
    <message>
        <source>A name is missing.</source>
        <translation>Ein Name fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name: use letters, digits and underscores.</source>
        <translation>„%1“ ist kein gültiger Name: Verwenden Sie Buchstaben, Ziffern und Unterstriche.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Choose a source.</source>
        <translation>Wählen Sie eine Quelle.</translation>
    </message>
    <message>
        <source>Choose a target.</source>
        <translation>Wählen Sie ein Ziel.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Another object of this type has the same name.</source>
        <translation>Ein anderes Objekt dieses Typs hat denselben Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid UID: use letters, digits and underscores.</source>
        <translation>„%1“ ist keine gültige UID: Verwenden Sie Buchstaben, Ziffern und Unterstriche.</translation>
    </message>
    <message>
        <source>Another object has the UID %1.</source>
        <translation>Ein anderes Objekt hat die UID %1.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more error(s).</source>
        <translation>
            <numerusform>Und %Ln weiterer Fehler.</numerusform>
            <numerusform>Und %Ln weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no field &quot;%2&quot;.</source>
        <translation>%1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>Values of %1 are rounded to fit %2.</source>
        <translation>Werte von %1 werden passend zu %2 gerundet.</translation>
    </message>
    <message>
        <source>A value of %1 that does not fit %2 fails the load.</source>
        <translation>Ein Wert von %1, der nicht in %2 passt, lässt das Laden scheitern.</translation>
    </message>
    <message>
        <source>The field has two rules.</source>
        <translation>Das Feld hat zwei Regeln.</translation>
    </message>
    <message>
        <source>Each rule needs a positive number of its own.</source>
        <translation>Jede Regel braucht eine eigene positive Nummer.</translation>
    </message>
    <message>
        <source>This key field needs a rule.</source>
        <translation>Dieses Schlüsselfeld braucht eine Regel.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>%1 already connects this source and this target.</source>
        <translation>%1 verbindet diese Quelle und dieses Ziel bereits.</translation>
    </message>
    <message>
        <source>%1 has snapshot support, which allows one feeding transformation; %2 feeds it too.</source>
        <translation>%1 hat Snapshot-Unterstützung und erlaubt nur eine versorgende Transformation; %2 versorgt es ebenfalls.</translation>
    </message>
    <message>
        <source>The file has more columns than the %L1 fields that an object can have.</source>
        <translation>Die Datei hat mehr Spalten als die %L1 Felder, die ein Objekt haben kann.</translation>
    </message>
    <message>
        <source>Looking at the values</source>
        <translation>Werte werden untersucht</translation>
    </message>
    <message>
        <source>Column %1 has no heading and is left out.</source>
        <translation>Spalte %1 hat keine Überschrift und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Column %1 has values such as 1.23E+11, which have lost digits in a spreadsheet.</source>
        <translation>Spalte %1 hat Werte wie 1.23E+11, die in einer Tabellenkalkulation Ziffern verloren haben.</translation>
    </message>
    <message>
        <source>Checking the key</source>
        <translation>Schlüssel wird geprüft</translation>
    </message>
    <message>
        <source>column %1 (no heading)</source>
        <translation>Spalte %1 (ohne Überschrift)</translation>
    </message>
    <message>
        <source>A quote opens in this row and is never closed: %1</source>
        <translation>In dieser Zeile öffnet ein Anführungszeichen, das nie geschlossen wird: %1</translation>
    </message>
    <message>
        <source>The row has more than %L1 columns.</source>
        <translation>Die Zeile hat mehr als %L1 Spalten.</translation>
    </message>
    <message>
        <source>The quote that opens %1 is not closed at the end of its cell. Inside quotes, write a quote twice.</source>
        <translation>Das Anführungszeichen vor %1 wird am Ende der Zelle nicht geschlossen. Schreiben Sie es innerhalb von Anführungszeichen doppelt.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Set the file&apos;s encoding, such as --encoding windows-1252.</source>
        <translation>Diese Zeile ist kein gültiges %1. Geben Sie die Kodierung der Datei an, etwa --encoding windows-1252.</translation>
    </message>
    <message>
        <source>The row is longer than %1 MB, or a quote in it is never closed.</source>
        <translation>Die Zeile ist länger als %1 MB, oder ein Anführungszeichen darin wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The header has a duplicate: %1 in column %2 and %3 in column %4. Rename or remove one.</source>
        <translation>Die Kopfzeile enthält ein Duplikat: %1 in Spalte %2 und %3 in Spalte %4. Benennen Sie eines um oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The file is empty: it has no header and no rows.</source>
        <translation>Die Datei ist leer: Sie hat weder Kopfzeile noch Zeilen.</translation>
    </message>
    <message>
        <source>The file changed while it was read.</source>
        <translation>Die Datei wurde während des Lesens geändert.</translation>
    </message>
    <message>
        <source>%1 is not a row of the list.</source>
        <translation>%1 ist keine Zeile der Liste.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Usual ones are UTF-8, UTF-16 and windows-1252.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Üblich sind UTF-8, UTF-16 und windows-1252.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save its content to a file first.</source>
        <translation>Das ist eine Pipe oder ein Gerät. Speichern Sie den Inhalt zuerst in einer Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>This is not a text file. If it is UTF-16 without a byte-order mark, set the encoding (--encoding UTF-16LE).</source>
        <translation>Das ist keine Textdatei. Bei UTF-16 ohne Byte-Order-Mark geben Sie die Kodierung an (--encoding UTF-16LE).</translation>
    </message>
    <message>
        <source>The last row is the total of the rows above it. Remove it, or the values would count twice.</source>
        <translation>Die letzte Zeile ist die Summe der Zeilen darüber. Entfernen Sie sie, sonst zählen die Werte doppelt.</translation>
    </message>
    <message>
        <source>%1 in column %2 can be read as more than one date, and no other value shows which. Set the date order (--date-order dmy, mdy or ymd).</source>
        <translation>%1 in Spalte %2 lässt sich als mehr als ein Datum lesen, und kein anderer Wert klärt das. Geben Sie die Datumsreihenfolge an (--date-order dmy, mdy oder ymd).</translation>
    </message>
    <message>
        <source>%1 in column %2 may have a decimal mark or a thousands mark, and no other value shows which. Set the decimal mark (--decimal . or --decimal ,).</source>
        <translation>%1 in Spalte %2 kann ein Dezimal- oder ein Tausenderzeichen haben, und kein anderer Wert klärt das. Geben Sie das Dezimalzeichen an (--decimal . oder --decimal ,).</translation>
    </message>
    <message>
        <source>%1 does not fit the date order %2 (--date-order).</source>
        <translation>%1 passt nicht zur Datumsreihenfolge %2 (--date-order).</translation>
    </message>
    <message>
        <source>%1 does not fit the decimal mark &quot;%2&quot; (--decimal).</source>
        <translation>%1 passt nicht zum Dezimalzeichen „%2“ (--decimal).</translation>
    </message>
    <message>
        <source>A value on line %1 settled that for the whole file.</source>
        <translation>Ein Wert in Zeile %1 hat das für die ganze Datei festgelegt.</translation>
    </message>
    <message>
        <source>%1 is not a record mode. Use N, A, X, D or R, or leave it empty.</source>
        <translation>%1 ist kein Recordmode. Verwenden Sie N, A, X, D oder R oder lassen Sie ihn leer.</translation>
    </message>
    <message>
        <source>The delta that comes next is no longer in %1. Delete all data of %2, and run the DTP again.</source>
        <translation>Das nächste Delta ist nicht mehr in %1. Löschen Sie alle Daten von %2 und führen Sie den DTP erneut aus.</translation>
    </message>
    <message>
        <source>The record mode A brings a difference, which would overwrite this key figure. Set its update to sum.</source>
        <translation>Der Recordmode A bringt eine Differenz, die diese Kennzahl überschreiben würde. Stellen Sie ihre Fortschreibung auf Summe.</translation>
    </message>
    <message>
        <source>A data mart cannot take the record mode D, which has no values to subtract.</source>
        <translation>Ein Data Mart nimmt den Recordmode D nicht an, da er keine Werte zum Abziehen hat.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>%1, record %L2</source>
        <translation>%1, Satz %L2</translation>
    </message>
    <message>
        <source>The file has no column %1, which fills this key field.</source>
        <translation>Die Datei hat keine Spalte %1, die dieses Schlüsselfeld füllt.</translation>
    </message>
    <message>
        <source>The record mode D has no values to subtract, and would delete a row of %1 that other records feed too. Deliver R with the old values instead.</source>
        <translation>Der Recordmode D hat keine Werte zum Abziehen und würde eine Zeile von %1 löschen, in die auch andere Sätze eingehen. Liefern Sie stattdessen R mit den alten Werten.</translation>
    </message>
    <message>
        <source>A model file has at most 1 GiB.</source>
        <translation>Eine Modelldatei hat höchstens 1 GiB.</translation>
    </message>
    <message>
        <source>The example&apos;s file cannot be written.</source>
        <translation>Die Datei des Beispiels kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Request %1 has loaded the same data from %2. Loading it again adds it to the sums a second time.</source>
        <translation>Request %1 hat dieselben Daten aus %2 geladen. Erneutes Laden addiert sie ein zweites Mal zu den Summen.</translation>
    </message>
    <message>
        <source>Each request is the whole data set here, but a delta brings only changes. Activating it deletes every other row.</source>
        <translation>Hier ist jeder Request der ganze Datenbestand, ein Delta bringt aber nur Änderungen. Seine Aktivierung löscht alle anderen Zeilen.</translation>
    </message>
    <message>
        <source>Each request is the whole data set here, and this one is empty. Activating it deletes every row.</source>
        <translation>Hier ist jeder Request der ganze Datenbestand, und dieser ist leer. Seine Aktivierung löscht alle Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) had extra decimals and were rounded.</source>
        <translation>
            <numerusform>%Ln Wert hatte zu viele Dezimalstellen und wurde gerundet.</numerusform>
            <numerusform>%Ln Werte hatten zu viele Dezimalstellen und wurden gerundet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fields that the file lacks, and that are not updated: %1.</source>
        <translation>Felder, die in der Datei fehlen und nicht fortgeschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Columns that match no field, and that are left out: %1.</source>
        <translation>Spalten, die zu keinem Feld passen und ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>This key field needs a value.</source>
        <translation>Dieses Schlüsselfeld braucht einen Wert.</translation>
    </message>
    <message>
        <source>The file has no column for this key field.</source>
        <translation>Die Datei hat keine Spalte für dieses Schlüsselfeld.</translation>
    </message>
    <message>
        <source>Only a direct-update ADSO is written by key. Load a request instead.</source>
        <translation>Nur ein ADSO mit direkter Fortschreibung wird per Schlüssel geschrieben. Laden Sie stattdessen einen Request.</translation>
    </message>
    <message>
        <source>A write takes no record mode. Load the file instead.</source>
        <translation>Direktes Schreiben kennt keinen Recordmode. Laden Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>The field %1 is given twice.</source>
        <translation>Das Feld %1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>%1 names no file, so the run needs one.</source>
        <translation>%1 nennt keine Datei, daher braucht der Lauf eine.</translation>
    </message>
    <message>
        <source>This DTP reads the ADSO %1, not a file.</source>
        <translation>Dieser DTP liest das ADSO %1, keine Datei.</translation>
    </message>
    <message>
        <source>Request %1 is not waiting.</source>
        <translation>Request %1 wartet nicht.</translation>
    </message>
    <message>
        <source>Only a reporting-enabled staging ADSO keeps the records for a rebuild.</source>
        <translation>Nur ein reportingfähiges Staging-ADSO behält die Sätze für einen Neuaufbau.</translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s), and activates the inbound table&apos;s activated requests anew.</source>
        <translation>
            <numerusform>%1: löscht %Ln aktive Zeile und aktiviert die aktivierten Requests der Eingangstabelle neu.</numerusform>
            <numerusform>%1: löscht %Ln aktive Zeilen und aktiviert die aktivierten Requests der Eingangstabelle neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compacting the project</source>
        <translation>Projekt wird verkleinert</translation>
    </message>
    <message>
        <source>This kind of ADSO is not reportable. Read its inbound table instead.</source>
        <translation>Diese Art von ADSO ist nicht reportingfähig. Lesen Sie stattdessen die Eingangstabelle.</translation>
    </message>
    <message>
        <source>Only SELECT is allowed here; data changes through requests.</source>
        <translation>Hier ist nur SELECT erlaubt; Daten ändern sich über Requests.</translation>
    </message>
    <message>
        <source>The statement failed: %1.</source>
        <translation>Die Anweisung ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Run one statement at a time.</source>
        <translation>Führen Sie jeweils nur eine Anweisung aus.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>The data has changed.</source>
        <translation>Die Daten haben sich geändert.</translation>
    </message>
    <message>
        <source>Activating %1</source>
        <translation>%1 wird aktiviert</translation>
    </message>
    <message>
        <source>Rolling back %1</source>
        <translation>%1 wird zurückgerollt</translation>
    </message>
    <message>
        <source>This ADSO has no change log.</source>
        <translation>Dieses ADSO hat kein Change Log.</translation>
    </message>
    <message>
        <source>An ADSO of the kind &quot;%1&quot; has no active table.</source>
        <translation>Ein ADSO der Art „%1“ hat keine aktive Tabelle.</translation>
    </message>
    <message>
        <source>An ADSO of the kind &quot;%1&quot; has no inbound table.</source>
        <translation>Ein ADSO der Art „%1“ hat keine Eingangstabelle.</translation>
    </message>
    <message>
        <source>The project&apos;s folder is write-protected or full.</source>
        <translation>Der Ordner des Projekts ist schreibgeschützt oder voll.</translation>
    </message>
    <message>
        <source>Another program is writing this project. Try again when it is done.</source>
        <translation>Ein anderes Programm schreibt gerade in dieses Projekt. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Searching %1</source>
        <translation>%1 wird durchsucht</translation>
    </message>
    <message>
        <source>The partitions are numbered from 1 to %1.</source>
        <translation>Die Partitionen sind von 1 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>This ADSO has no partitions.</source>
        <translation>Dieses ADSO hat keine Partitionen.</translation>
    </message>
    <message>
        <source>A selective deletion needs at least one condition.</source>
        <translation>Selektives Löschen braucht mindestens eine Bedingung.</translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s).</source>
        <translation>
            <numerusform>%1: löscht %Ln aktive Zeile.</numerusform>
            <numerusform>%1: löscht %Ln aktive Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln inbound record(s).</source>
        <translation>
            <numerusform>%1: löscht %Ln Satz der Eingangstabelle.</numerusform>
            <numerusform>%1: löscht %Ln Sätze der Eingangstabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delta targets follow, and a rollback undoes it. The values stay in the change log until it is cleaned.</source>
        <translation>Delta-Ziele ziehen nach, und Zurückrollen macht es rückgängig. Die Werte bleiben im Change Log, bis es bereinigt wird.</translation>
    </message>
    <message>
        <source>This cannot be undone, and targets keep what they have fetched.</source>
        <translation>Das lässt sich nicht rückgängig machen, und Ziele behalten, was sie abgeholt haben.</translation>
    </message>
    <message>
        <source>The log from %1 on stays, because %2 has yet to fetch it.</source>
        <translation>Das Log ab %1 bleibt, weil %2 es noch abholen muss.</translation>
    </message>
    <message numerus="yes">
        <source>%1: removes the change log of %Ln activation(s) with %2. There is no rollback after that.</source>
        <translation>
            <numerusform>%1: entfernt das Change Log von %Ln Aktivierung (%2). Danach ist kein Zurückrollen mehr möglich.</numerusform>
            <numerusform>%1: entfernt das Change Log von %Ln Aktivierungen (%2). Danach ist kein Zurückrollen mehr möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Satz</numerusform>
            <numerusform>%Ln Sätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln active row(s) and all %2, with their records and logs.</source>
        <translation>
            <numerusform>%1: löscht %Ln aktive Zeile und %2 samt Sätzen und Logs.</numerusform>
            <numerusform>%1: löscht %Ln aktive Zeilen und %2 samt Sätzen und Logs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln Request</numerusform>
            <numerusform>%Ln Requests</numerusform>
        </translation>
    </message>
    <message>
        <source>These targets keep their data, and take no more delta until it is deleted too: %1.</source>
        <translation>Diese Ziele behalten ihre Daten und nehmen kein Delta mehr an, bis auch diese gelöscht sind: %1.</translation>
    </message>
    <message>
        <source>These targets keep their data: %1.</source>
        <translation>Diese Ziele behalten ihre Daten: %1.</translation>
    </message>
    <message>
        <source>%1 has yet to fetch request %2 from the inbound table. Run %3 first.</source>
        <translation>%1 muss Request %2 noch aus der Eingangstabelle abholen. Führen Sie zuerst %3 aus.</translation>
    </message>
    <message>
        <source>The key %1 exists already, but it must be new.</source>
        <translation>Der Schlüssel %1 existiert schon, muss aber neu sein.</translation>
    </message>
    <message>
        <source>The key %1 comes twice, but it must be unique.</source>
        <translation>Der Schlüssel %1 kommt zweimal vor, muss aber eindeutig sein.</translation>
    </message>
    <message>
        <source>There is no row with the key %1.</source>
        <translation>Es gibt keine Zeile mit dem Schlüssel %1.</translation>
    </message>
    <message>
        <source>The sum for the key %1 does not fit %2.</source>
        <translation>Die Summe für den Schlüssel %1 passt nicht in %2.</translation>
    </message>
    <message>
        <source>The sum %1 for the key %2 does not fit %3.</source>
        <translation>Die Summe %1 für den Schlüssel %2 passt nicht in %3.</translation>
    </message>
    <message>
        <source>The project is damaged: stored records cannot be read.</source>
        <translation>Das Projekt ist beschädigt: Gespeicherte Sätze sind nicht lesbar.</translation>
    </message>
    <message>
        <source>This file exists already. Choose another name for the new project.</source>
        <translation>Diese Datei existiert schon. Wählen Sie für das neue Projekt einen anderen Namen.</translation>
    </message>
    <message>
        <source>The project cannot be created: %1.</source>
        <translation>Das Projekt kann nicht angelegt werden: %1.</translation>
    </message>
    <message>
        <source>This file is not a Tributary project.</source>
        <translation>Diese Datei ist kein Tributary-Projekt.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>Dieses Projekt gibt es nicht.</translation>
    </message>
    <message>
        <source>This project is from a newer version of Tributary: it has format %1, and this version reads up to format %2.</source>
        <translation>Dieses Projekt stammt aus einer neueren Version von Tributary: Es hat Format %1, diese Version liest bis Format %2.</translation>
    </message>
    <message numerus="yes">
        <source>The change log would be dropped, and with it the rollback of %Ln activation(s).</source>
        <translation>
            <numerusform>Das Change Log entfiele, und mit ihm das Zurückrollen von %Ln Aktivierung.</numerusform>
            <numerusform>Das Change Log entfiele, und mit ihm das Zurückrollen von %Ln Aktivierungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The active rows at the change of kind.</source>
        <translation>Die aktiven Zeilen beim Wechsel der Art.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln activated record(s) would leave the inbound table; the active rows stay.</source>
        <translation>
            <numerusform>%Ln aktivierter Satz würde die Eingangstabelle verlassen; die aktiven Zeilen bleiben.</numerusform>
            <numerusform>%Ln aktivierte Sätze würden die Eingangstabelle verlassen; die aktiven Zeilen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would take no more delta until its data is deleted and fetched anew.</source>
        <translation>%1 nähme kein Delta mehr an, bis seine Daten gelöscht und neu abgeholt sind.</translation>
    </message>
    <message numerus="yes">
        <source>Removing it would delete %Ln active row(s), and %1 of requests.</source>
        <translation>
            <numerusform>Das Entfernen würde %Ln aktive Zeile und %1 aus Requests löschen.</numerusform>
            <numerusform>Das Entfernen würde %Ln aktive Zeilen und %1 aus Requests löschen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Selective deletion</source>
        <translation>Selektives Löschen</translation>
    </message>
    <message>
        <source>Direct write</source>
        <translation>Direktes Schreiben</translation>
    </message>
    <message>
        <source>Remodelling</source>
        <translation>Remodellierung</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>%L1 new, %L2 changed, %L3 deleted, %L4 unchanged</source>
        <translation>%L1 neu, %L2 geändert, %L3 gelöscht, %L4 unverändert</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln record(s).</source>
        <translation>
            <numerusform>%Ln Satz geladen.</numerusform>
            <numerusform>%Ln Sätze geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Activated %Ln record(s): %1.</source>
        <translation>
            <numerusform>%Ln Satz aktiviert: %1.</numerusform>
            <numerusform>%Ln Sätze aktiviert: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gelöscht.</numerusform>
            <numerusform>%Ln Zeilen gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln record(s): %1.</source>
        <translation>
            <numerusform>%Ln Satz geschrieben: %1.</numerusform>
            <numerusform>%Ln Sätze geschrieben: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Converted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile umgesetzt.</numerusform>
            <numerusform>%Ln Zeilen umgesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remodelling %1</source>
        <translation>%1 wird remodelliert</translation>
    </message>
    <message numerus="yes">
        <source>The inbound table would activate to %Ln row(s) instead of %L1.</source>
        <translation>
            <numerusform>Die Aktivierung der Eingangstabelle ergäbe %Ln Zeile statt %L1.</numerusform>
            <numerusform>Die Aktivierung der Eingangstabelle ergäbe %Ln Zeilen statt %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The inbound table would give %Ln row(s) other values than before, such as %1.</source>
        <translation>
            <numerusform>Die Eingangstabelle gäbe %Ln Zeile andere Werte als bisher, etwa %1.</numerusform>
            <numerusform>Die Eingangstabelle gäbe %Ln Zeilen andere Werte als bisher, etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln active row(s) would be merged into %L1 under the new key, such as %2.</source>
        <translation>
            <numerusform>%Ln aktive Zeile würde unter dem neuen Schlüssel zu %L1 zusammengeführt, etwa %2.</numerusform>
            <numerusform>%Ln aktive Zeilen würden unter dem neuen Schlüssel zu %L1 zusammengeführt, etwa %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln activation(s) could no longer be rolled back, because rows of theirs merge under the new key.</source>
        <translation>
            <numerusform>%Ln Aktivierung ließe sich nicht mehr zurückrollen, weil Zeilen daraus unter dem neuen Schlüssel zusammenfallen.</numerusform>
            <numerusform>%Ln Aktivierungen ließen sich nicht mehr zurückrollen, weil Zeilen daraus unter dem neuen Schlüssel zusammenfallen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored value(s) of %1 would be rounded, cut or cleared to fit %2, such as %3.</source>
        <translation>
            <numerusform>%Ln gespeicherter Wert von %1 würde für %2 gerundet, gekürzt oder geleert, etwa %3.</numerusform>
            <numerusform>%Ln gespeicherte Werte von %1 würden für %2 gerundet, gekürzt oder geleert, etwa %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropping %1 would lose %Ln stored value(s), such as %2.</source>
        <translation>
            <numerusform>Mit dem Feld %1 ginge %Ln gespeicherter Wert verloren, etwa %2.</numerusform>
            <numerusform>Mit dem Feld %1 gingen %Ln gespeicherte Werte verloren, etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The project or its folder is write-protected.</source>
        <translation>Das Projekt oder sein Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The project could not be read or written: %1.</source>
        <translation>Das Projekt konnte nicht gelesen oder geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The project is damaged: %1.</source>
        <translation>Das Projekt ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>There is no request %1.</source>
        <translation>Es gibt keinen Request %1.</translation>
    </message>
    <message>
        <source>Request %1 has changed the active table. Roll back activation %2 instead.</source>
        <translation>Request %1 hat die aktive Tabelle geändert. Rollen Sie stattdessen Aktivierung %2 zurück.</translation>
    </message>
    <message>
        <source>A rollback needs a change log, and this ADSO has none.</source>
        <translation>Zurückrollen braucht ein Change Log, und dieses ADSO hat keines.</translation>
    </message>
    <message>
        <source>There is no activation to roll back.</source>
        <translation>Es gibt keine Aktivierung zum Zurückrollen.</translation>
    </message>
    <message>
        <source>Request %1 is no completed activation.</source>
        <translation>Request %1 ist keine abgeschlossene Aktivierung.</translation>
    </message>
    <message>
        <source>Request %1 is merged into the active table and cannot be taken out. Delete rows selectively, or delete all data.</source>
        <translation>Request %1 ist in der aktiven Tabelle aufgegangen und lässt sich nicht herausnehmen. Löschen Sie selektiv oder löschen Sie alle Daten.</translation>
    </message>
    <message>
        <source>Activation %1 cannot be rolled back: its change log is gone.</source>
        <translation>Aktivierung %1 lässt sich nicht zurückrollen: Ihr Change Log ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The delta of request %1 is held by %2. Take it out there first, or go on with dependants.</source>
        <translation>Das Delta von Request %1 wird von %2 gehalten. Nehmen Sie es dort zuerst heraus oder fahren Sie mit den abhängigen Zielen fort.</translation>
    </message>
    <message>
        <source>%1: removes the entry of request %2, which holds no data.</source>
        <translation>%1: entfernt den Eintrag von Request %2, der keine Daten enthält.</translation>
    </message>
    <message numerus="yes">
        <source>%1: undoes %Ln activation(s) with these rows: %L2 new, %L3 changed, %L4 deleted.</source>
        <translation>
            <numerusform>%1: nimmt %Ln Aktivierung mit diesen Zeilen zurück: %L2 neu, %L3 geändert, %L4 gelöscht.</numerusform>
            <numerusform>%1: nimmt %Ln Aktivierungen mit diesen Zeilen zurück: %L2 neu, %L3 geändert, %L4 gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: deletes %Ln load request(s) with %2.</source>
        <translation>
            <numerusform>%1: löscht %Ln Lade-Request (%2).</numerusform>
            <numerusform>%1: löscht %Ln Lade-Requests (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: rebuilds the active table from the other requests.</source>
        <translation>%1: baut die aktive Tabelle aus den übrigen Requests neu auf.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Write a value, a range (10..20), a pattern (AB*) or a comparison (&gt;=10). A leading ! excludes, = alone finds empty values, and ; separates several conditions.</source>
        <translation>Schreiben Sie einen Wert, einen Bereich (10..20), ein Muster (AB*) oder einen Vergleich (&gt;=10). Ein führendes ! schließt aus, = allein findet leere Werte, und ; trennt mehrere Bedingungen.</translation>
    </message>
    <message>
        <source>Compact project file</source>
        <translation>Projektdatei verkleinern</translation>
    </message>
    <message>
        <source>The file went from %1 to %2.</source>
        <translation>Die Datei ist von %1 auf %2 geschrumpft.</translation>
    </message>
    <message>
        <source>The file takes %1. Compacting frees at least %2.</source>
        <translation>Die Datei belegt %1. Das Verkleinern gibt mindestens %2 frei.</translation>
    </message>
    <message>
        <source>The file takes %1 and has no unused pages, so compacting frees little or nothing.</source>
        <translation>Die Datei belegt %1 und hat keine ungenutzten Seiten; das Verkleinern gibt wenig oder nichts frei.</translation>
    </message>
    <message>
        <source>Compact the project file?</source>
        <translation>Projektdatei verkleinern?</translation>
    </message>
    <message>
        <source>No data is removed. Other jobs wait until it is done.</source>
        <translation>Es werden keine Daten entfernt. Andere Jobs warten so lange.</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Load Data…</source>
        <translation>Daten laden …</translation>
    </message>
    <message>
        <source>Activate</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Load a file whose columns match the fields by name</source>
        <translation>Eine Datei laden, deren Spalten wie die Felder heißen</translation>
    </message>
    <message>
        <source>Activate all waiting requests together</source>
        <translation>Alle wartenden Requests gemeinsam aktivieren</translation>
    </message>
    <message>
        <source>Activate Together</source>
        <translation>Gemeinsam aktivieren</translation>
    </message>
    <message>
        <source>Activate One by One</source>
        <translation>Einzeln aktivieren</translation>
    </message>
    <message>
        <source>Work in Parallel</source>
        <translation>Parallel arbeiten</translation>
    </message>
    <message>
        <source>Delete Selectively…</source>
        <translation>Selektiv löschen …</translation>
    </message>
    <message>
        <source>Drop Partition…</source>
        <translation>Partition leeren …</translation>
    </message>
    <message>
        <source>Clean Change Log…</source>
        <translation>Change Log bereinigen …</translation>
    </message>
    <message>
        <source>Rebuild Active Table…</source>
        <translation>Aktive Tabelle neu aufbauen …</translation>
    </message>
    <message>
        <source>Rebuild %1</source>
        <translation>%1 neu aufbauen</translation>
    </message>
    <message>
        <source>Rebuild the active table of %1?</source>
        <translation>Die aktive Tabelle von %1 neu aufbauen?</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Neu aufbauen</translation>
    </message>
    <message>
        <source>Delete All Data…</source>
        <translation>Alle Daten löschen …</translation>
    </message>
    <message>
        <source>Delete all data of %1</source>
        <translation>Alle Daten von %1 löschen</translation>
    </message>
    <message>
        <source>Delete all data of %1?</source>
        <translation>Alle Daten von %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Compact Project File…</source>
        <translation>Projektdatei verkleinern …</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>Delete a request of %1</source>
        <translation>Einen Request von %1 löschen</translation>
    </message>
    <message>
        <source>Delete this request of %1?</source>
        <translation>Diesen Request von %1 löschen?</translation>
    </message>
    <message>
        <source>Roll back %1</source>
        <translation>%1 zurückrollen</translation>
    </message>
    <message>
        <source>Roll back this request of %1, and all later ones?</source>
        <translation>Diesen Request von %1 und alle späteren zurückrollen?</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>Zurückrollen</translation>
    </message>
    <message>
        <source>Delete Selectively</source>
        <translation>Selektiv löschen</translation>
    </message>
    <message>
        <source>Rows that meet the conditions of all fields are deleted.</source>
        <translation>Gelöscht werden die Zeilen, die die Bedingungen aller Felder erfüllen.</translation>
    </message>
    <message>
        <source>Count Rows…</source>
        <translation>Zeilen zählen …</translation>
    </message>
    <message>
        <source>Enter a condition for at least one field.</source>
        <translation>Geben Sie für mindestens ein Feld eine Bedingung ein.</translation>
    </message>
    <message>
        <source>Delete rows of %1</source>
        <translation>Zeilen von %1 löschen</translation>
    </message>
    <message>
        <source>Delete these rows of %1?</source>
        <translation>Diese Zeilen von %1 löschen?</translation>
    </message>
    <message>
        <source>Drop Partition</source>
        <translation>Partition leeren</translation>
    </message>
    <message>
        <source>The partition&apos;s rows are deleted. The partition itself stays.</source>
        <translation>Die Zeilen der Partition werden gelöscht. Die Partition selbst bleibt.</translation>
    </message>
    <message>
        <source>&amp;Partition:</source>
        <translation>&amp;Partition:</translation>
    </message>
    <message>
        <source>Drop a partition of %1</source>
        <translation>Eine Partition von %1 leeren</translation>
    </message>
    <message>
        <source>Drop this partition of %1?</source>
        <translation>Diese Partition von %1 leeren?</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clean Change Log</source>
        <translation>Change Log bereinigen</translation>
    </message>
    <message>
        <source>Cleaned activations can no longer be rolled back. What a delta DTP has yet to fetch is kept.</source>
        <translation>Bereinigte Aktivierungen lassen sich nicht mehr zurückrollen. Was ein Delta-DTP noch abholen muss, bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Days to keep:</source>
        <translation>&amp;Tage behalten:</translation>
    </message>
    <message>
        <source>Clean the change log of %1</source>
        <translation>Change Log von %1 bereinigen</translation>
    </message>
    <message>
        <source>Clean the change log of %1?</source>
        <translation>Das Change Log von %1 bereinigen?</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>There is nothing to remove.</source>
        <translation>Es gibt nichts zu entfernen.</translation>
    </message>
    <message>
        <source>The data has changed in the meantime, so nothing was removed.</source>
        <translation>Die Daten haben sich inzwischen geändert, daher wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Prüfen: %1</translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Es wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>A target holds this data.</source>
        <translation>Ein Ziel hält diese Daten.</translation>
    </message>
    <message>
        <source>Roll Back with Dependants…</source>
        <translation>Mit abhängigen Zielen zurückrollen …</translation>
    </message>
    <message>
        <source>Inbound</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Change Log</source>
        <translation>Change Log</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requests</translation>
    </message>
    <message>
        <source>%1 Data</source>
        <translation>Daten von %1</translation>
    </message>
    <message>
        <source>It can hold data once it is deployed.</source>
        <translation>Es kann Daten aufnehmen, sobald es bereitgestellt ist.</translation>
    </message>
    <message>
        <source>The data cannot be read</source>
        <translation>Die Daten können nicht gelesen werden</translation>
    </message>
    <message>
        <source>Run a DTP into this ADSO, or load a file whose columns match its fields.</source>
        <translation>Führen Sie einen DTP in dieses ADSO aus oder laden Sie eine Datei, deren Spalten zu den Feldern passen.</translation>
    </message>
    <message>
        <source>Loaded requests are waiting in the inbound table.</source>
        <translation>Geladene Requests warten in der Eingangstabelle.</translation>
    </message>
    <message>
        <source>Loads wait here until they are activated. None is waiting.</source>
        <translation>Geladene Requests warten hier auf ihre Aktivierung. Zurzeit wartet keiner.</translation>
    </message>
    <message>
        <source>Each activation writes here what it changed in the active table.</source>
        <translation>Jede Aktivierung schreibt hierher, was sie in der aktiven Tabelle geändert hat.</translation>
    </message>
    <message>
        <source>Filter on %1</source>
        <translation>Filter auf %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Load Data</source>
        <translation>Daten laden</translation>
    </message>
    <message>
        <source>Columns are matched to fields by name, and fields that the file lacks keep their values.</source>
        <translation>Spalten und Felder finden sich über den Namen. Felder, die in der Datei fehlen, behalten ihre Werte.</translation>
    </message>
    <message>
        <source>&amp;Activate after loading</source>
        <translation>Nach dem Laden &amp;aktivieren</translation>
    </message>
    <message>
        <source>Choose a file that exists.</source>
        <translation>Wählen Sie eine vorhandene Datei.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 deleted</source>
        <translation>%1 neu, %2 geändert, %3 gelöscht</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Request</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>No requests yet</source>
        <translation>Noch keine Requests</translation>
    </message>
    <message>
        <source>Show Rows</source>
        <translation>Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Activate up to Here</source>
        <translation>Bis hier aktivieren</translation>
    </message>
    <message>
        <source>Roll Back…</source>
        <translation>Zurückrollen …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Delta targets</source>
        <translation>Delta-Ziele</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Holds up to</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>To fetch</source>
        <translation>Abzuholen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>No delta yet</source>
        <translation>Noch kein Delta</translation>
    </message>
    <message>
        <source>Through DTP %1</source>
        <translation>Über DTP %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>%1 holds this delta, through %2.</source>
        <translation>%1 hält dieses Delta, über %2.</translation>
    </message>
    <message>
        <source>TSN: %1</source>
        <translation>TSN: %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>An empty field gets its initial value.</source>
        <translation>Ein leeres Feld erhält seinen Initialwert.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln row(s)?</source>
        <translation>
            <numerusform>%Ln Zeile löschen?</numerusform>
            <numerusform>%Ln Zeilen löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>The cell keeps its value.</source>
        <translation>Die Zelle behält ihren Wert.</translation>
    </message>
    <message>
        <source>After</source>
        <comment>record mode</comment>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>New</source>
        <comment>record mode</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Additive</source>
        <comment>record mode</comment>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>record mode</comment>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>record mode</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>record mode</comment>
        <translation>Storno</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1, key field</source>
        <translation>%1, Schlüsselfeld</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Write a SELECT and run it</source>
        <translation>Schreiben Sie ein SELECT und führen Sie es aus</translation>
    </message>
    <message>
        <source>An ADSO&apos;s name gives what reporting sees. Its tables are active.NAME, inbound.NAME and changelog.NAME.
Queries only read, and the first %1 rows are shown.</source>
        <translation>Der Name eines ADSO liefert, was das Reporting sieht. Seine Tabellen sind active.NAME, inbound.NAME und changelog.NAME.
Abfragen lesen nur, und die ersten %1 Zeilen werden angezeigt.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run the selected text, or all of it (%1)</source>
        <translation>Den markierten oder den ganzen Text ausführen (%1)</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Tables and fields</source>
        <translation>Tabellen und Felder</translation>
    </message>
    <message>
        <source>Double-click a name to insert it</source>
        <translation>Ein Doppelklick fügt den Namen ein</translation>
    </message>
    <message>
        <source>SQL Console</source>
        <translation>SQL-Konsole</translation>
    </message>
    <message>
        <source>The query cannot run</source>
        <translation>Die Abfrage kann nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft …</translation>
    </message>
    <message>
        <source>The query was cancelled</source>
        <translation>Die Abfrage wurde abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln row(s)</source>
        <translation>
            <numerusform>Nur die erste %Ln Zeile</numerusform>
            <numerusform>Nur die ersten %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The query found no rows</source>
        <translation>Die Abfrage fand keine Zeilen</translation>
    </message>
    <message>
        <source>Show All Rows</source>
        <translation>Alle Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Add Row…</source>
        <translation>Zeile hinzufügen …</translation>
    </message>
    <message>
        <source>Delete Rows…</source>
        <translation>Zeilen löschen …</translation>
    </message>
    <message>
        <source>Sort and filter %1</source>
        <translation>%1 sortieren und filtern</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>Request %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>The rows cannot be shown</source>
        <translation>Die Zeilen können nicht angezeigt werden</translation>
    </message>
    <message>
        <source>No rows match</source>
        <translation>Keine Zeile passt</translation>
    </message>
    <message>
        <source>This table is empty</source>
        <translation>Diese Tabelle ist leer</translation>
    </message>
    <message>
        <source>Only rows %1 to %2 were copied.</source>
        <translation>Nur die Zeilen %1 bis %2 wurden kopiert.</translation>
    </message>
    <message>
        <source>The command “tributary show” writes a whole table as CSV.</source>
        <translation>Der Befehl „tributary show“ schreibt eine ganze Tabelle als CSV.</translation>
    </message>
    <message>
        <source>deleted, but the deletion is not deployed</source>
        <translation>gelöscht, aber die Löschung ist nicht bereitgestellt</translation>
    </message>
    <message>
        <source>Indexes and Partitions</source>
        <translation>Indizes und Partitionen</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Art ändern</translation>
    </message>
    <message>
        <source>Write change log</source>
        <translation>Change Log schreiben</translation>
    </message>
    <message>
        <source>Needed for deltas to other objects and for rollback.</source>
        <translation>Nötig für Deltas an andere Objekte und zum Zurückrollen.</translation>
    </message>
    <message>
        <source>Snapshot support</source>
        <translation>Snapshot-Unterstützung</translation>
    </message>
    <message>
        <source>Each request is the whole data set: keys that it lacks are deleted. All fields must overwrite.</source>
        <translation>Jeder Request ist der ganze Datenbestand: Fehlende Schlüssel werden gelöscht. Alle Felder müssen überschreiben.</translation>
    </message>
    <message>
        <source>Unique records</source>
        <translation>Eindeutige Datensätze</translation>
    </message>
    <message>
        <source>A key that is already active, or comes twice, fails the activation.</source>
        <translation>Ein Schlüssel, der schon aktiv ist oder zweimal vorkommt, lässt die Aktivierung scheitern.</translation>
    </message>
    <message>
        <source>Change Options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Art: %1</translation>
    </message>
    <message>
        <source>Run and Activate</source>
        <translation>Ausführen und aktivieren</translation>
    </message>
    <message>
        <source>Run the DTP to load the target. Its requests are listed here.</source>
        <translation>Führen Sie den DTP aus, um das Ziel zu laden. Seine Requests erscheinen hier.</translation>
    </message>
    <message>
        <source>Target&apos;s Data</source>
        <translation>Zieldaten</translation>
    </message>
    <message>
        <source>Manage Target</source>
        <translation>Ziel verwalten</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Change Source or Target</source>
        <translation>Quelle oder Ziel ändern</translation>
    </message>
    <message>
        <source>Change Mode</source>
        <translation>Modus ändern</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>File for this run</source>
        <translation>Datei für diesen Lauf</translation>
    </message>
    <message>
        <source>Another file for this run; the DataSource keeps its own.</source>
        <translation>Eine andere Datei für diesen Lauf; die DataSource behält ihre eigene.</translation>
    </message>
    <message>
        <source>Choose Another File…</source>
        <translation>Andere Datei wählen …</translation>
    </message>
    <message>
        <source>Full: everything, each time</source>
        <translation>Full: jedes Mal alles</translation>
    </message>
    <message>
        <source>Delta: only what is new</source>
        <translation>Delta: nur Neues</translation>
    </message>
    <message>
        <source>Choose the file to load</source>
        <translation>Wählen Sie die zu ladende Datei</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Create Transformation</source>
        <translation>Transformation anlegen</translation>
    </message>
    <message>
        <source>File for This Run</source>
        <translation>Datei für diesen Lauf</translation>
    </message>
    <message>
        <source>This InfoArea is empty</source>
        <translation>Diese InfoArea ist leer</translation>
    </message>
    <message>
        <source>Choose it as the InfoArea in an object&apos;s editor, or create an object from its menu in the navigator.</source>
        <translation>Wählen Sie sie im Editor eines Objekts als InfoArea, oder legen Sie über ihr Menü im Navigator ein Objekt an.</translation>
    </message>
    <message>
        <source>Objects in this InfoArea</source>
        <translation>Objekte in dieser InfoArea</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Project Languages</source>
        <translation>Projektsprachen</translation>
    </message>
    <message>
        <source>Language or code</source>
        <translation>Sprache oder Code</translation>
    </message>
    <message>
        <source>Editors offer a description in each of these languages, and exports write them in this order. Removing a language keeps its texts.</source>
        <translation>Editoren bieten in jeder dieser Sprachen eine Beschreibung an, und Exporte schreiben sie in dieser Reihenfolge. Beim Entfernen einer Sprache bleiben ihre Texte erhalten.</translation>
    </message>
    <message>
        <source>Change Languages</source>
        <translation>Sprachen ändern</translation>
    </message>
    <message>
        <source>Needs no rule</source>
        <translation>Braucht keine Regel</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Source fields</source>
        <translation>Quellfelder</translation>
    </message>
    <message>
        <source>Target fields</source>
        <translation>Zielfelder</translation>
    </message>
    <message>
        <source>New InfoArea</source>
        <translation>Neue InfoArea</translation>
    </message>
    <message>
        <source>New ADSO</source>
        <translation>Neues ADSO</translation>
    </message>
    <message>
        <source>New Transformation</source>
        <translation>Neue Transformation</translation>
    </message>
    <message>
        <source>New DTP</source>
        <translation>Neuer DTP</translation>
    </message>
    <message>
        <source>None: start from scratch</source>
        <translation>Keine: leer beginnen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;InfoArea</source>
        <translation>&amp;InfoArea</translation>
    </message>
    <message>
        <source>&amp;Fields from</source>
        <translation>&amp;Felder aus</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Choose a source and a target.</source>
        <translation>Wählen Sie eine Quelle und ein Ziel.</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Change Update</source>
        <translation>Fortschreibung ändern</translation>
    </message>
    <message>
        <source>Source field</source>
        <translation>Quellfeld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>As the field: %1</source>
        <translation>Wie Feld: %1</translation>
    </message>
    <message>
        <source>Secondary indexes</source>
        <translation>Sekundärindizes</translation>
    </message>
    <message>
        <source>Fields of the index</source>
        <translation>Felder des Index</translation>
    </message>
    <message>
        <source>Remove Index</source>
        <translation>Index entfernen</translation>
    </message>
    <message>
        <source>Add Index</source>
        <translation>Index hinzufügen</translation>
    </message>
    <message>
        <source>An index speeds up filters on fields outside the key, and slows activation down. Tick its fields in the order you want.</source>
        <translation>Ein Index beschleunigt Filter auf Feldern außerhalb des Schlüssels und verlangsamt die Aktivierung. Haken Sie seine Felder in der gewünschten Reihenfolge an.</translation>
    </message>
    <message>
        <source>Partition field</source>
        <translation>Partitionsfeld</translation>
    </message>
    <message>
        <source>Partition bounds</source>
        <translation>Partitionsgrenzen</translation>
    </message>
    <message>
        <source>The first value of each further partition, one on a line, in rising order</source>
        <translation>Der erste Wert jeder weiteren Partition, einer je Zeile, aufsteigend</translation>
    </message>
    <message>
        <source>Change Partitions</source>
        <translation>Partitionen ändern</translation>
    </message>
    <message>
        <source>Range partitions</source>
        <translation>Bereichspartitionen</translation>
    </message>
    <message>
        <source>Ranges of a key field. A filter on it reads only the ranges it needs, and a whole range can be dropped.</source>
        <translation>Bereiche eines Schlüsselfelds. Ein Filter darauf liest nur die nötigen Bereiche, und ein ganzer Bereich lässt sich leeren.</translation>
    </message>
    <message>
        <source>No partitions</source>
        <translation>Keine Partitionen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partition(s)</source>
        <translation>
            <numerusform>%Ln Partition</numerusform>
            <numerusform>%Ln Partitionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Index</source>
        <translation>Index ändern</translation>
    </message>
    <message>
        <source>Reporting</source>
        <translation>Reporting</translation>
    </message>
    <message>
        <source>Full extraction</source>
        <translation>Full-Extraktion</translation>
    </message>
    <message>
        <source>Delta extraction</source>
        <translation>Delta-Extraktion</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>keeps every request</source>
        <translation>behält jeden Request</translation>
    </message>
    <message>
        <source>waiting requests</source>
        <translation>wartende Requests</translation>
    </message>
    <message>
        <source>one row per key</source>
        <translation>eine Zeile je Schlüssel</translation>
    </message>
    <message>
        <source>before and after images</source>
        <translation>Before- und After-Images</translation>
    </message>
    <message>
        <source>compress</source>
        <translation>komprimieren</translation>
    </message>
    <message>
        <source>activate</source>
        <translation>aktivieren</translation>
    </message>
    <message>
        <source>Activation merges the loaded records into one row per key. With a change log it offers a delta and can be rolled back.</source>
        <translation>Die Aktivierung führt die geladenen Sätze zu einer Zeile je Schlüssel zusammen. Mit Change Log gibt es ein Delta, und sie lässt sich zurückrollen.</translation>
    </message>
    <message>
        <source>Keeps every loaded record as it came, for other objects to fetch. It is never activated and cannot be reported on.</source>
        <translation>Behält jeden geladenen Satz unverändert, damit andere Objekte ihn abholen. Es wird nie aktiviert und ist nicht reportingfähig.</translation>
    </message>
    <message>
        <source>Activation compresses the requests into one row per key and empties the inbound table.</source>
        <translation>Die Aktivierung komprimiert die Requests zu einer Zeile je Schlüssel und leert die Eingangstabelle.</translation>
    </message>
    <message>
        <source>Activation fills the active table for reporting. The requests stay in the inbound table, from which the active table can be rebuilt.</source>
        <translation>Die Aktivierung füllt die aktive Tabelle für das Reporting. Die Requests bleiben in der Eingangstabelle, aus der sich die aktive Tabelle neu aufbauen lässt.</translation>
    </message>
    <message>
        <source>All characteristics form the key, and key figures add up. Reporting sees a request as soon as it is loaded.</source>
        <translation>Alle Merkmale bilden den Schlüssel, und Kennzahlen addieren sich. Das Reporting sieht einen Request, sobald er geladen ist.</translation>
    </message>
    <message>
        <source>DTPs, the command line and edits in the grid write straight into the active table.</source>
        <translation>DTPs, die Kommandozeile und Änderungen in der Tabelle schreiben direkt in die aktive Tabelle.</translation>
    </message>
    <message>
        <source>The tables and the data&apos;s way through them</source>
        <translation>Die Tabellen und der Weg der Daten</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Loads and direct writes</source>
        <translation>Laden und direktes Schreiben</translation>
    </message>
    <message>
        <source>log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect the selected source and target fields (Enter). You can also drag from one to the other.</source>
        <translation>Das gewählte Quell- und Zielfeld verbinden (Eingabetaste). Sie können auch vom einen zum anderen ziehen.</translation>
    </message>
    <message>
        <source>Match by Name</source>
        <translation>Nach Namen</translation>
    </message>
    <message>
        <source>Open DTP</source>
        <translation>DTP öffnen</translation>
    </message>
    <message>
        <source>Create DTP</source>
        <translation>DTP anlegen</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>No further fields match by name.</source>
        <translation>Keine weiteren Felder passen dem Namen nach.</translation>
    </message>
    <message>
        <source>Drag from a source field to a target field to connect them.</source>
        <translation>Ziehen Sie von einem Quellfeld zu einem Zielfeld, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>Writes two files: Relations, with the data flow, and Details, with every object&apos;s names and descriptions.</source>
        <translation>Schreibt zwei Dateien: Relations mit dem Datenfluss und Details mit den Namen und Beschreibungen aller Objekte.</translation>
    </message>
    <message numerus="yes">
        <source>Only deployed versions are exported. That leaves out the changes in %Ln draft(s).</source>
        <translation>
            <numerusform>Exportiert werden nur bereitgestellte Versionen. Die Änderungen in %Ln Entwurf fehlen daher.</numerusform>
            <numerusform>Exportiert werden nur bereitgestellte Versionen. Die Änderungen in %Ln Entwürfen fehlen daher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Lineage</source>
        <translation>Lineage exportieren</translation>
    </message>
    <message>
        <source>XML (Relations as GraphML)</source>
        <translation>XML (Relations als GraphML)</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>The project&apos;s languages</source>
        <translation>Die Sprachen des Projekts</translation>
    </message>
    <message>
        <source>Optional: an INI file that keeps the languages</source>
        <translation>Optional: eine INI-Datei, die die Sprachen festhält</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Confi&amp;guration:</source>
        <translation>&amp;Konfiguration:</translation>
    </message>
    <message>
        <source>&amp;Languages:</source>
        <translation>&amp;Sprachen:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>INI files (*.ini)</source>
        <translation>INI-Dateien (*.ini)</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>Wählen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>Diese Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The lineage files are in %1.</source>
        <translation>Die Lineage-Dateien liegen in %1.</translation>
    </message>
    <message>
        <source>Export lineage</source>
        <translation>Lineage exportieren</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>No field traced</source>
        <translation>Kein Feld verfolgt</translation>
    </message>
    <message>
        <source>Lineage graph</source>
        <translation>Lineage-Graph</translation>
    </message>
    <message>
        <source>No data flow yet</source>
        <translation>Noch kein Datenfluss</translation>
    </message>
    <message>
        <source>Create a DataSource, an ADSO and a transformation between them, and they appear here.</source>
        <translation>Legen Sie eine DataSource, ein ADSO und eine Transformation dazwischen an; sie erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Object in focus</source>
        <translation>Objekt im Fokus</translation>
    </message>
    <message>
        <source>Show only what feeds one object, and what it feeds</source>
        <translation>Nur zeigen, was ein Objekt versorgt und was von ihm versorgt wird</translation>
    </message>
    <message>
        <source>Field to trace</source>
        <translation>Zu verfolgendes Feld</translation>
    </message>
    <message>
        <source>Show where a field&apos;s values come from and go to</source>
        <translation>Zeigen, woher die Werte eines Felds kommen und wohin sie gehen</translation>
    </message>
    <message>
        <source>List each object&apos;s fields</source>
        <translation>Die Felder jedes Objekts auflisten</translation>
    </message>
    <message>
        <source>Zoom Out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Fit (0)</source>
        <translation>Einpassen (0)</translation>
    </message>
    <message>
        <source>Zoom In (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Open Editor</source>
        <translation>Editor öffnen</translation>
    </message>
    <message>
        <source>Show Data</source>
        <translation>Daten anzeigen</translation>
    </message>
    <message>
        <source>Focus on This Object</source>
        <translation>Dieses Objekt fokussieren</translation>
    </message>
    <message>
        <source>Show Whole Project</source>
        <translation>Ganzes Projekt anzeigen</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Wird angeordnet …</translation>
    </message>
    <message>
        <source>Click a field to trace it. Double-click an object to open it.</source>
        <translation>Ein Klick verfolgt ein Feld. Ein Doppelklick öffnet ein Objekt.</translation>
    </message>
    <message>
        <source>Double-click an object to open it. Right-click to focus on its flow and fields.</source>
        <translation>Ein Doppelklick öffnet ein Objekt. Mit einem Rechtsklick fokussieren Sie seinen Fluss und seine Felder.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more object(s) would not fit. Focus on an object to see those near it.</source>
        <translation>
            <numerusform>%Ln weiteres Objekt passt nicht ins Bild. Fokussieren Sie ein Objekt, um seine Umgebung zu sehen.</numerusform>
            <numerusform>%Ln weitere Objekte passen nicht ins Bild. Fokussieren Sie ein Objekt, um seine Umgebung zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a plain layout, in which lines may cross objects.</source>
        <translation>Dies ist eine einfache Anordnung, in der Linien Objekte kreuzen können.</translation>
    </message>
    <message>
        <source>No rule reads or fills %1.</source>
        <translation>Keine Regel liest oder füllt %1.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Missing object</source>
        <translation>Fehlendes Objekt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more field(s)</source>
        <translation>
            <numerusform>%Ln weiteres Feld</numerusform>
            <numerusform>%Ln weitere Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rule(s)</source>
        <translation>
            <numerusform>%Ln weitere Regel</numerusform>
            <numerusform>%Ln weitere Regeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln Regel</numerusform>
            <numerusform>%Ln Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Search names and descriptions</source>
        <translation>Namen und Texte suchen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Try fewer or shorter words.</source>
        <translation>Versuchen Sie weniger oder kürzere Wörter.</translation>
    </message>
    <message>
        <source>No objects yet</source>
        <translation>Noch keine Objekte</translation>
    </message>
    <message>
        <source>The project&apos;s objects will be listed here.</source>
        <translation>Hier erscheinen die Objekte des Projekts.</translation>
    </message>
    <message>
        <source>InfoAreas</source>
        <translation>InfoAreas</translation>
    </message>
    <message>
        <source>DataSources</source>
        <translation>DataSources</translation>
    </message>
    <message>
        <source>ADSOs</source>
        <translation>ADSOs</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformationen</translation>
    </message>
    <message>
        <source>DTPs</source>
        <translation>DTPs</translation>
    </message>
    <message numerus="yes">
        <source>What it holds moves up one level: %Ln object(s).</source>
        <translation>
            <numerusform>Ihr Inhalt rückt eine Ebene nach oben: %Ln Objekt.</numerusform>
            <numerusform>Ihr Inhalt rückt eine Ebene nach oben: %Ln Objekte.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are deleted with it:</source>
        <translation>Mitgelöscht werden:</translation>
    </message>
    <message>
        <source>Its data and requests are removed when you deploy the deletion. Until then you can undo it.</source>
        <translation>Die Daten und Requests werden entfernt, wenn Sie die Löschung bereitstellen. Bis dahin lässt sie sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The deletion takes effect when you deploy it. Until then you can undo it.</source>
        <translation>Die Löschung wird wirksam, wenn Sie sie bereitstellen. Bis dahin lässt sie sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>Noch keine Jobs</translation>
    </message>
    <message>
        <source>Loads, activations and exports appear here.</source>
        <translation>Ladevorgänge, Aktivierungen und Exporte erscheinen hier.</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Done in %1 s</source>
        <translation>Fertig in %1 s</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>The model is checked as you edit.</source>
        <translation>Das Modell wird beim Bearbeiten geprüft.</translation>
    </message>
    <message>
        <source>Propose fields for %1</source>
        <translation>Felder für %1 vorschlagen</translation>
    </message>
    <message numerus="yes">
        <source>Looked at %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile untersucht.</numerusform>
            <numerusform>%Ln Zeilen untersucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Logical system</source>
        <translation>Logisches System</translation>
    </message>
    <message>
        <source>Propose Fields</source>
        <translation>Felder vorschlagen</translation>
    </message>
    <message>
        <source>Gives every column a field, with a type that suits all of its values.</source>
        <translation>Gibt jeder Spalte ein Feld mit einem Typ, der zu all ihren Werten passt.</translation>
    </message>
    <message>
        <source>Change File Settings</source>
        <translation>Dateieinstellungen ändern</translation>
    </message>
    <message>
        <source>Change Logical System</source>
        <translation>Logisches System ändern</translation>
    </message>
    <message>
        <source>No fields could be proposed.</source>
        <translation>Es konnten keine Felder vorgeschlagen werden.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen …</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsreihenfolge</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>only &amp;changes: other records stay</source>
        <translation>nur Ä&amp;nderungen: andere Sätze bleiben</translation>
    </message>
    <message>
        <source>the &amp;whole data set: records that it lacks are deleted</source>
        <translation>den &amp;ganzen Bestand: fehlende Sätze werden gelöscht</translation>
    </message>
    <message>
        <source>Load a File into a New ADSO</source>
        <translation>Datei in ein neues ADSO laden</translation>
    </message>
    <message>
        <source>Name of the ADSO</source>
        <translation>Name des ADSO</translation>
    </message>
    <message>
        <source>Each later file holds</source>
        <translation>Jede spätere Datei enthält</translation>
    </message>
    <message>
        <source>Create and &amp;Load</source>
        <translation>Anlegen und &amp;laden</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>Die ganze Datei wird gelesen …</translation>
    </message>
    <message>
        <source>There is no key, so a staging ADSO keeps every row of every load. To update records instead, tick the key fields.</source>
        <translation>Es gibt keinen Schlüssel, daher behält ein Staging-ADSO jede Zeile jedes Ladevorgangs. Um Sätze stattdessen zu aktualisieren, haken Sie die Schlüsselfelder an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) checked. All values fit, and the key %1 is unique.</source>
        <translation>
            <numerusform>%Ln Zeile geprüft. Alle Werte passen, und der Schlüssel %1 ist eindeutig.</numerusform>
            <numerusform>%Ln Zeilen geprüft. Alle Werte passen, und der Schlüssel %1 ist eindeutig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) would be merged into an earlier row with the same key.</source>
        <translation>
            <numerusform>%Ln Zeile würde mit einer früheren Zeile desselben Schlüssels zusammengeführt.</numerusform>
            <numerusform>%Ln Zeilen würden mit einer früheren Zeile desselben Schlüssels zusammengeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load although keys repeat?</source>
        <translation>Laden, obwohl sich Schlüssel wiederholen?</translation>
    </message>
    <message>
        <source>Field %1, %2</source>
        <translation>Feld %1, %2</translation>
    </message>
    <message>
        <source>The record mode</source>
        <translation>Der Recordmode</translation>
    </message>
    <message>
        <source>No field reads this column.</source>
        <translation>Kein Feld liest diese Spalte.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>Noch keine Datei</translation>
    </message>
    <message>
        <source>Choose a file to see its rows here.</source>
        <translation>Wählen Sie eine Datei, um hier ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Die Datei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsuitable value(s).</source>
        <translation>
            <numerusform>%Ln unpassender Wert.</numerusform>
            <numerusform>%Ln unpassende Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no column for %1.</source>
        <translation>Die Datei hat keine Spalte für %1.</translation>
    </message>
    <message numerus="yes">
        <source>Preview of the whole file: %Ln row(s)</source>
        <translation>
            <numerusform>Vorschau der ganzen Datei: %Ln Zeile</numerusform>
            <numerusform>Vorschau der ganzen Datei: %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preview of the first %Ln row(s)</source>
        <translation>
            <numerusform>Vorschau der ersten %Ln Zeile</numerusform>
            <numerusform>Vorschau der ersten %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, field %2: %3</source>
        <translation>Zeile %1, Feld %2: %3</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Source or log</source>
        <translation>Quelle oder Protokoll</translation>
    </message>
    <message>
        <source>Show Panel</source>
        <translation>Bereich einblenden</translation>
    </message>
    <message>
        <source>Hide Panel</source>
        <translation>Bereich ausblenden</translation>
    </message>
    <message>
        <source>Go on where the load asks first, as with the same data into sums</source>
        <translation>Fortfahren, wo das Laden zuerst nachfragt, etwa bei denselben Daten in Summen</translation>
    </message>
    <message>
        <source>File settings apply to --file only. Write values as &quot;show&quot; prints them.</source>
        <translation>Dateieinstellungen gelten nur für --file. Schreiben Sie Werte so, wie „show“ sie ausgibt.</translation>
    </message>
    <message>
        <source>The source&apos;s inbound records are yet to be added up or compared, so overwriting keeps only the last. Use the source field&apos;s update here too.</source>
        <translation>Die Eingangssätze der Quelle müssen erst noch summiert oder verglichen werden, daher behält Überschreiben nur den letzten. Verwenden Sie auch hier die Fortschreibung des Quellfelds.</translation>
    </message>
    <message>
        <source>Conditions on one field are alternatives, so a lower and an upper bound select every row. Write a range as LOW..HIGH.</source>
        <translation>Bedingungen auf einem Feld sind Alternativen, daher wählen eine Unter- und eine Obergrenze alle Zeilen. Schreiben Sie einen Bereich als VON..BIS.</translation>
    </message>
    <message>
        <source>The run made more than one request, because the source&apos;s requests deliver different fields.</source>
        <translation>Der Lauf hat mehr als einen Request erzeugt, weil die Requests der Quelle verschiedene Felder liefern.</translation>
    </message>
    <message>
        <source>This field gets other values than in the deltas loaded so far, so changes and deletions would not cancel what is there. Delete all data of the ADSO and run the DTP again.</source>
        <translation>Dieses Feld erhält andere Werte als in den bisher geladenen Deltas, daher würden Änderungen und Löschungen das Vorhandene nicht aufheben. Löschen Sie alle Daten des ADSO und führen Sie den DTP erneut aus.</translation>
    </message>
    <message>
        <source>The requests before %1 are activated.</source>
        <translation>Die Requests vor %1 sind aktiviert.</translation>
    </message>
    <message>
        <source>%1: deletes all data, since it cannot roll back. Its DTP fetches it anew.</source>
        <translation>%1: löscht alle Daten, da es sich nicht zurückrollen lässt. Sein DTP holt sie neu.</translation>
    </message>
    <message>
        <source>%1: its source no longer has this delta. It takes no more until all its data is deleted.</source>
        <translation>%1: Seine Quelle hat dieses Delta nicht mehr. Es nimmt kein weiteres an, bis alle seine Daten gelöscht sind.</translation>
    </message>
    <message>
        <source>This changes the active table at once. You can undo it.</source>
        <translation>Das ändert die aktive Tabelle sofort. Sie können es rückgängig machen.</translation>
    </message>
    <message>
        <source>Deploying loses stored data for good. Deploy anyway?</source>
        <translation>Beim Bereitstellen gehen gespeicherte Daten endgültig verloren. Trotzdem bereitstellen?</translation>
    </message>
    <message>
        <source>Deploy and Lose Data</source>
        <translation>Mit Datenverlust bereitstellen</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>%1 applies to a DTP only. A chain&apos;s steps say what it loads and activates.</source>
        <translation>%1 gilt nur für einen DTP. Was eine Kette lädt und aktiviert, bestimmen ihre Schritte.</translation>
    </message>
    <message>
        <source>To confirm and go on from there, add --restart --yes.</source>
        <translation>Um zu bestätigen und dort fortzusetzen, geben Sie --restart --yes an.</translation>
    </message>
    <message>
        <source>To go on from there, add --restart.</source>
        <translation>Um dort fortzusetzen, geben Sie --restart an.</translation>
    </message>
    <message>
        <source>List a process chain&apos;s runs as CSV</source>
        <translation>Die Läufe einer Prozesskette als CSV auflisten</translation>
    </message>
    <message>
        <source>The chain&apos;s name</source>
        <translation>Der Name der Kette</translation>
    </message>
    <message>
        <source>List the steps of the newest run instead</source>
        <translation>Stattdessen die Schritte des neuesten Laufs auflisten</translation>
    </message>
    <message>
        <source>List the steps of this run instead</source>
        <translation>Stattdessen die Schritte dieses Laufs auflisten</translation>
    </message>
    <message>
        <source>--restart applies to a process chain only.</source>
        <translation>--restart gilt nur für eine Prozesskette.</translation>
    </message>
    <message>
        <source>Run a DTP or a process chain</source>
        <translation>Einen DTP oder eine Prozesskette ausführen</translation>
    </message>
    <message>
        <source>The name of the DTP or the chain</source>
        <translation>Der Name des DTP oder der Kette</translation>
    </message>
    <message>
        <source>Go on with the chain&apos;s last run, from where it failed</source>
        <translation>Den letzten Lauf der Kette dort fortsetzen, wo er fehlschlug</translation>
    </message>
    <message>
        <source>How to print the values of InfoObjects that have texts</source>
        <translation>Wie die Werte von InfoObjects mit Texten ausgegeben werden</translation>
    </message>
    <message>
        <source>The language of texts; by default the project&apos;s first</source>
        <translation>Die Sprache der Texte; ohne Angabe die erste des Projekts</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no language code</source>
        <translation>„%1“ ist kein Sprachcode</translation>
    </message>
    <message>
        <source>The error stack is empty.</source>
        <translation>Der Fehler-Stack ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>Still in the error stack: %Ln record(s).</source>
        <translation>
            <numerusform>Noch im Fehler-Stack: %Ln Satz.</numerusform>
            <numerusform>Noch im Fehler-Stack: %Ln Sätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one of these: --edit with --set, --delete, --delete-all, or --post, perhaps with --activate.</source>
        <translation>Geben Sie eines davon an: --edit mit --set, --delete, --delete-all oder --post, wahlweise mit --activate.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln record(s) from the error stack.</source>
        <translation>
            <numerusform>%Ln Satz aus dem Fehler-Stack gelöscht.</numerusform>
            <numerusform>%Ln Sätze aus dem Fehler-Stack gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the record of this id; may be repeated</source>
        <translation>Den Satz mit dieser ID löschen; wiederholbar</translation>
    </message>
    <message>
        <source>Print a DTP&apos;s first records after each step, and write nothing</source>
        <translation>Die ersten Sätze eines DTP nach jedem Schritt ausgeben, ohne etwas zu schreiben</translation>
    </message>
    <message>
        <source>How many records; 10 by default</source>
        <translation>Anzahl der Sätze; standardmäßig 10</translation>
    </message>
    <message>
        <source>Print a DTP&apos;s error stack as CSV, or edit or post it</source>
        <translation>Den Fehler-Stack eines DTP als CSV ausgeben, bearbeiten oder verbuchen</translation>
    </message>
    <message>
        <source>The id of the record that --set changes</source>
        <translation>Die ID des Satzes, den --set ändert</translation>
    </message>
    <message>
        <source>A new value; may be repeated</source>
        <translation>Ein neuer Wert; wiederholbar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not FIELD=VALUE</source>
        <translation>„%1“ hat nicht die Form FELD=WERT</translation>
    </message>
    <message>
        <source>Delete all records</source>
        <translation>Alle Sätze löschen</translation>
    </message>
    <message>
        <source>Load the records again; what fails stays</source>
        <translation>Die Sätze erneut laden; was fehlschlägt, bleibt</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>Das Tabellenblatt einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>The file has no header row; its columns are the fields, in their order</source>
        <translation>Die Datei hat keine Kopfzeile; ihre Spalten sind die Felder in deren Reihenfolge</translation>
    </message>
    <message>
        <source>The name of an ADSO, or of an InfoObject with master data</source>
        <translation>Der Name eines ADSO oder eines InfoObjects mit Stammdaten</translation>
    </message>
    <message>
        <source>The part of an InfoObject&apos;s master data; the same as NAME|TEXTS</source>
        <translation>Der Teil der Stammdaten eines InfoObjects; dasselbe wie NAME|TEXTS</translation>
    </message>
    <message>
        <source>From a CSV file or a workbook to active data in one step</source>
        <translation>Von CSV oder xlsx direkt zu aktiven Daten</translation>
    </message>
    <message>
        <source>New Info&amp;Object…</source>
        <translation>Neues Info&amp;Object …</translation>
    </message>
    <message>
        <source>New Info&amp;Source…</source>
        <translation>Neue Info&amp;Source …</translation>
    </message>
    <message>
        <source>New Open &amp;Hub Destination…</source>
        <translation>Neue Open-&amp;Hub-Destination …</translation>
    </message>
    <message>
        <source>New Process &amp;Chain…</source>
        <translation>Neue Prozess&amp;kette …</translation>
    </message>
    <message>
        <source>Add Standa&amp;rd InfoObjects</source>
        <translation>Standa&amp;rd-InfoObjects hinzufügen</translation>
    </message>
    <message>
        <source>0CALDAY, 0CALMONTH, 0FISCPER, 0CURRENCY, 0UNIT and the like</source>
        <translation>0CALDAY, 0CALMONTH, 0FISCPER, 0CURRENCY, 0UNIT und weitere</translation>
    </message>
    <message>
        <source>New &amp;Fiscal Year Variant…</source>
        <translation>Neue &amp;Geschäftsjahresvariante …</translation>
    </message>
    <message>
        <source>New Factor&amp;y Calendar…</source>
        <translation>Neuer &amp;Fabrikkalender …</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>S&amp;imulate DTP</source>
        <translation>DTP s&amp;imulieren</translation>
    </message>
    <message>
        <source>The first month is a number from 1 to 12.</source>
        <translation>Der erste Monat ist eine Zahl von 1 bis 12.</translation>
    </message>
    <message>
        <source>Choose at least one working day.</source>
        <translation>Wählen Sie mindestens einen Arbeitstag.</translation>
    </message>
    <message>
        <source>Working days are numbers from 1 for Monday to 7 for Sunday.</source>
        <translation>Arbeitstage sind Zahlen von 1 für Montag bis 7 für Sonntag.</translation>
    </message>
    <message>
        <source>The InfoObject has no master data %1.</source>
        <translation>Das InfoObject hat keine Stammdaten %1.</translation>
    </message>
    <message>
        <source>The age is a number of days from 0 to %L1.</source>
        <translation>Das Alter ist eine Anzahl von Tagen zwischen 0 und %L1.</translation>
    </message>
    <message>
        <source>%1 has no activation. Remove this step.</source>
        <translation>%1 hat keine Aktivierung. Entfernen Sie diesen Schritt.</translation>
    </message>
    <message>
        <source>%1 has no change log. Remove this step.</source>
        <translation>%1 hat kein Change Log. Entfernen Sie diesen Schritt.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 names no step %3.</source>
        <translation>Für die Verbindung von %1 nach %2 fehlt der Schritt %3.</translation>
    </message>
    <message>
        <source>Two links lead here from %1. Keep one; it may hold always.</source>
        <translation>Von %1 führen zwei Verbindungen hierher. Behalten Sie eine; sie darf immer gelten.</translation>
    </message>
    <message>
        <source>%1 never fails, so its link on error is never taken.</source>
        <translation>%1 schlägt nie fehl, daher greift die Verbindung bei Fehler nie.</translation>
    </message>
    <message>
        <source>A chain has exactly one start.</source>
        <translation>Eine Kette hat genau einen Start.</translation>
    </message>
    <message>
        <source>Another step has the same name.</source>
        <translation>Ein anderer Schritt hat denselben Namen.</translation>
    </message>
    <message>
        <source>No link can lead to the start.</source>
        <translation>Zum Start kann keine Verbindung führen.</translation>
    </message>
    <message>
        <source>No links lead from the start to this step, so it would never run.</source>
        <translation>Vom Start führt kein Weg zu diesem Schritt, er liefe also nie.</translation>
    </message>
    <message>
        <source>Several links lead to this step. Join them in an AND or an OR first.</source>
        <translation>Mehrere Verbindungen führen zu diesem Schritt. Führen Sie sie zuerst in einem UND oder ODER zusammen.</translation>
    </message>
    <message>
        <source>The links form a circle: %1.</source>
        <translation>Die Verbindungen bilden einen Kreis: %1.</translation>
    </message>
    <message>
        <source>%1 misses what %2 has loaded, because no step activates %3 in between.</source>
        <translation>%1 sieht nicht, was %2 geladen hat, weil dazwischen kein Schritt %3 aktiviert.</translation>
    </message>
    <message>
        <source>A chain cannot run itself: %1.</source>
        <translation>Eine Kette kann sich nicht selbst ausführen: %1.</translation>
    </message>
    <message>
        <source>With its sub-chains, a chain has at most %L1 steps on %2 levels.</source>
        <translation>Mit ihren Teilketten hat eine Kette höchstens %L1 Schritte auf %2 Ebenen.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Union</translation>
    </message>
    <message>
        <source>Inner join</source>
        <translation>Inner Join</translation>
    </message>
    <message>
        <source>Left outer join</source>
        <translation>Left Outer Join</translation>
    </message>
    <message>
        <source>This field is looked up or depends on the day, so a before image may not cancel what its record once brought. Fill the field in the source ADSO instead, or rebuild the target when those values change.</source>
        <translation>Dieses Feld wird nachgelesen oder hängt vom Tag ab. Ein Before-Image hebt daher womöglich nicht auf, was sein Satz einst brachte. Füllen Sie das Feld schon im Quell-ADSO, oder bauen Sie das Ziel neu auf, wenn sich diese Werte ändern.</translation>
    </message>
    <message>
        <source>This field is looked up or depends on the day, and a delta renews it only in the rows that change. Run a full load when those values change.</source>
        <translation>Dieses Feld wird nachgelesen oder hängt vom Tag ab, und ein Delta erneuert es nur in geänderten Zeilen. Laden Sie im Modus Full, wenn sich diese Werte ändern.</translation>
    </message>
    <message>
        <source>The source delivers single records now and their sums after activation. Unless this rule only adds and scales key figures, the two give different results. Feed it from a change log.</source>
        <translation>Die Quelle liefert jetzt Einzelsätze und nach der Aktivierung deren Summen. Wenn diese Regel Kennzahlen nicht nur addiert und skaliert, ergibt beides Verschiedenes. Versorgen Sie sie aus einem Change Log.</translation>
    </message>
    <message>
        <source>Records are selected by %1, which can change. A row that no longer qualifies then stays in the target. Select by key fields, or use only sums.</source>
        <translation>Sätze werden nach %1 ausgewählt, das sich ändern kann. Eine Zeile, die nicht mehr passt, bleibt dann im Ziel. Wählen Sie nach Schlüsselfeldern aus, oder verwenden Sie nur Summen.</translation>
    </message>
    <message>
        <source>Records are selected by values that are looked up or depend on the day, so a delta and a full load may select different ones. Select by fields of the source.</source>
        <translation>Sätze werden nach Werten ausgewählt, die nachgelesen werden oder vom Tag abhängen. Delta und Full können daher verschiedene auswählen. Wählen Sie nach Feldern der Quelle aus.</translation>
    </message>
    <message>
        <source>A routine combines records, and a delta shows it only those that changed. Unless it only adds them up, use the mode full with a semantic key.</source>
        <translation>Eine Routine fasst Sätze zusammen, und ein Delta zeigt ihr nur die geänderten. Wenn sie nicht nur summiert, verwenden Sie den Modus Full mit einem semantischen Schlüssel.</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>The semantic key names a field that %1 does not have.</source>
        <translation>Der semantische Schlüssel nennt ein Feld, das %1 nicht hat.</translation>
    </message>
    <message>
        <source>The package size must be from 1 to %L1.</source>
        <translation>Die Paketgröße muss zwischen 1 und %L1 liegen.</translation>
    </message>
    <message>
        <source>Several ways lead from %1 to %2. Name the InfoSources to go through.</source>
        <translation>Mehrere Wege führen von %1 nach %2. Nennen Sie die InfoSources, über die es gehen soll.</translation>
    </message>
    <message>
        <source>%1 offers no delta. Give it a file pattern such as orders-*.csv, or use the mode full.</source>
        <translation>%1 bietet kein Delta. Geben Sie ein Dateimuster wie auftraege-*.csv an, oder verwenden Sie den Modus Full.</translation>
    </message>
    <message>
        <source>Deltas lead from %1 back to %2, so a record can go round without end. Use the mode full for one of these DTPs.</source>
        <translation>Deltas führen von %1 zurück nach %2, sodass ein Satz endlos kreisen kann. Verwenden Sie für einen dieser DTPs den Modus Full.</translation>
    </message>
    <message>
        <source>Give the two filters that exclude each other.</source>
        <translation>Geben Sie beiden Filter, die einander ausschließen.</translation>
    </message>
    <message>
        <source>A full load replaces the destination&apos;s content, so no record can follow it from an error stack.</source>
        <translation>Ein Full-Lauf ersetzt den Inhalt der Destination; aus einem Fehler-Stack kann ihm daher kein Satz folgen.</translation>
    </message>
    <message>
        <source>%1 is compounded to %2. Add a field for %2.</source>
        <translation>%1 ist an %2 geklammert. Fügen Sie ein Feld für %2 hinzu.</translation>
    </message>
    <message>
        <source>The currency or unit of %1 is in %2. Give it a unit field of that InfoObject.</source>
        <translation>Die Währung oder Einheit von %1 steht in %2. Geben Sie dem Feld ein Einheitenfeld dieses InfoObjects.</translation>
    </message>
    <message>
        <source>Only an attribute can be time-dependent or for navigation.</source>
        <translation>Nur ein Attribut kann zeitabhängig oder ein Navigationsattribut sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot; here, but &quot;%3&quot; in the InfoObject %4. Leave it out: the InfoObject decides.</source>
        <translation>„%1“ ist hier „%2“, im InfoObject %4 aber „%3“. Lassen Sie es weg: Das InfoObject entscheidet.</translation>
    </message>
    <message>
        <source>InfoObject</source>
        <translation>InfoObject</translation>
    </message>
    <message>
        <source>InfoSource</source>
        <translation>InfoSource</translation>
    </message>
    <message>
        <source>Open Hub destination</source>
        <translation>Open-Hub-Destination</translation>
    </message>
    <message>
        <source>Process chain</source>
        <translation>Prozesskette</translation>
    </message>
    <message>
        <source>Fiscal year variant</source>
        <translation>Geschäftsjahresvariante</translation>
    </message>
    <message>
        <source>Classic DataStore object</source>
        <translation>Klassisches DataStore-Objekt</translation>
    </message>
    <message>
        <source>InfoCube</source>
        <translation>InfoCube</translation>
    </message>
    <message>
        <source>Open ODS view</source>
        <translation>Open ODS View</translation>
    </message>
    <message>
        <source>HANA artifact</source>
        <translation>HANA-Artefakt</translation>
    </message>
    <message>
        <source>CompositeProvider</source>
        <translation>CompositeProvider</translation>
    </message>
    <message>
        <source>MultiProvider</source>
        <translation>MultiProvider</translation>
    </message>
    <message>
        <source>InfoSet</source>
        <translation>InfoSet</translation>
    </message>
    <message>
        <source>HybridProvider</source>
        <translation>HybridProvider</translation>
    </message>
    <message>
        <source>Aggregation level</source>
        <translation>Aggregationsebene</translation>
    </message>
    <message>
        <source>Restricted key figure</source>
        <translation>Eingeschränkte Kennzahl</translation>
    </message>
    <message>
        <source>Calculated key figure</source>
        <translation>Berechnete Kennzahl</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Query</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Factory calendar</source>
        <translation>Fabrikkalender</translation>
    </message>
    <message>
        <source>Only a key figure has an aggregation, a currency or a unit.</source>
        <translation>Nur eine Kennzahl hat eine Aggregation, eine Währung oder eine Einheit.</translation>
    </message>
    <message>
        <source>Only a time characteristic has a time unit.</source>
        <translation>Nur ein Zeitmerkmal hat eine Zeiteinheit.</translation>
    </message>
    <message>
        <source>Only a characteristic has compounding, attributes or hierarchies.</source>
        <translation>Nur ein Merkmal hat Klammerung, Attribute oder Hierarchien.</translation>
    </message>
    <message>
        <source>A key figure has no texts.</source>
        <translation>Eine Kennzahl hat keine Texte.</translation>
    </message>
    <message>
        <source>Time-dependent texts need texts.</source>
        <translation>Zeitabhängige Texte setzen Texte voraus.</translation>
    </message>
    <message>
        <source>Give either a unit InfoObject or a fixed unit, not both.</source>
        <translation>Geben Sie entweder ein Einheiten-InfoObject oder eine feste Einheit an, nicht beides.</translation>
    </message>
    <message>
        <source>%1 must be a unit: of the type CUKY for an amount, or UNIT for a quantity.</source>
        <translation>%1 muss eine Einheit sein: vom Typ CUKY für einen Betrag oder UNIT für eine Menge.</translation>
    </message>
    <message>
        <source>The fixed unit has at most %1 characters.</source>
        <translation>Die feste Einheit hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Without a currency or unit, different ones would be added up.</source>
        <translation>Ohne Währung oder Einheit würden verschiedene zusammengezählt.</translation>
    </message>
    <message>
        <source>A time characteristic needs a time unit.</source>
        <translation>Ein Zeitmerkmal braucht eine Zeiteinheit.</translation>
    </message>
    <message>
        <source>The time unit &quot;%1&quot; needs the type %2, not %3.</source>
        <translation>Die Zeiteinheit „%1“ braucht den Typ %2, nicht %3.</translation>
    </message>
    <message>
        <source>The compounding goes in a circle: %1.</source>
        <translation>Die Klammerung läuft im Kreis: %1.</translation>
    </message>
    <message>
        <source>A key figure cannot be a navigation attribute.</source>
        <translation>Eine Kennzahl kann kein Navigationsattribut sein.</translation>
    </message>
    <message>
        <source>An attribute has no update of its own: a load overwrites it.</source>
        <translation>Ein Attribut hat keine eigene Fortschreibung: Das Laden überschreibt es.</translation>
    </message>
    <message>
        <source>The type %1 cannot be a key, so it allows neither master data nor compounding.</source>
        <translation>Der Typ %1 kann kein Schlüssel sein und erlaubt daher weder Stammdaten noch Klammerung.</translation>
    </message>
    <message>
        <source>Time characteristic</source>
        <translation>Zeitmerkmal</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>A unit has the type CUKY or UNIT.</source>
        <translation>Eine Einheit hat den Typ CUKY oder UNIT.</translation>
    </message>
    <message>
        <source>A table cannot have the name &quot;%1&quot;.</source>
        <translation>Eine Tabelle kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>The separator is a comma, a semicolon, a tab or a pipe.</source>
        <translation>Das Trennzeichen ist ein Komma, ein Semikolon, ein Tabulator oder ein senkrechter Strich.</translation>
    </message>
    <message>
        <source>Choose the file to write to.</source>
        <translation>Wählen Sie die Zieldatei.</translation>
    </message>
    <message>
        <source>%1 writes to the same place. Choose another.</source>
        <translation>%1 schreibt an dieselbe Stelle. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 is a full DTP, so its runs replace what other DTPs have delivered. Give it a destination of its own.</source>
        <translation>%1 ist ein Full-DTP; seine Läufe ersetzen daher, was andere DTPs ausgeliefert haben. Geben Sie ihm eine eigene Destination.</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
    <message>
        <source>Run DTP</source>
        <translation>DTP ausführen</translation>
    </message>
    <message>
        <source>Clean change log</source>
        <translation>Change Log bereinigen</translation>
    </message>
    <message>
        <source>Run chain</source>
        <translation>Kette ausführen</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>UND</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>ODER</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>Bei Erfolg</translation>
    </message>
    <message>
        <source>On error</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>Nachlesen</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Initial</source>
        <translation>Initial</translation>
    </message>
    <message>
        <source>Time conversion</source>
        <translation>Zeitkonvertierung</translation>
    </message>
    <message>
        <source>Currency conversion</source>
        <translation>Währungsumrechnung</translation>
    </message>
    <message>
        <source>Unit conversion</source>
        <translation>Mengenumrechnung</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>The look-up needs one value for the key field %1 of %2.</source>
        <translation>Das Nachlesen braucht genau einen Wert für das Schlüsselfeld %1 von %2.</translation>
    </message>
    <message>
        <source>%1 has no key field &quot;%2&quot; to look up by.</source>
        <translation>%1 hat kein Schlüsselfeld „%2“, nach dem sich nachlesen ließe.</translation>
    </message>
    <message>
        <source>Key date</source>
        <translation>Stichtag</translation>
    </message>
    <message>
        <source>%1 is not time-dependent, so the key date has no effect.</source>
        <translation>%1 ist nicht zeitabhängig; der Stichtag hat daher keine Wirkung.</translation>
    </message>
    <message>
        <source>The time unit &quot;%1&quot; does not determine &quot;%2&quot;.</source>
        <translation>Aus der Zeiteinheit „%1“ folgt „%2“ nicht.</translation>
    </message>
    <message>
        <source>Source currency</source>
        <translation>Quellwährung</translation>
    </message>
    <message>
        <source>Target currency</source>
        <translation>Zielwährung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The type of the exchange rate is missing; M is the usual one.</source>
        <translation>Der Kurstyp fehlt; üblich ist M.</translation>
    </message>
    <message>
        <source>Source unit</source>
        <translation>Quelleinheit</translation>
    </message>
    <message>
        <source>Target unit</source>
        <translation>Zieleinheit</translation>
    </message>
    <message>
        <source>%1 has no active table to read.</source>
        <translation>%1 hat keine aktive Tabelle zum Lesen.</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>A conversion needs a number in the source and in the target.</source>
        <translation>Eine Umrechnung braucht in Quelle und Ziel eine Zahl.</translation>
    </message>
    <message>
        <source>%1 has no unit field, so the rule must say what to convert from.</source>
        <translation>%1 hat kein Einheitenfeld; die Regel muss daher sagen, woraus umgerechnet wird.</translation>
    </message>
    <message>
        <source>The field %1 of %2 cannot have the type %3.</source>
        <translation>Das Feld %1 von %2 darf nicht den Typ %3 haben.</translation>
    </message>
    <message>
        <source>Start routine</source>
        <translation>Startroutine</translation>
    </message>
    <message>
        <source>End routine</source>
        <translation>Endroutine</translation>
    </message>
    <message>
        <source>Expert routine</source>
        <translation>Expertenroutine</translation>
    </message>
    <message>
        <source>Field routine</source>
        <translation>Feldroutine</translation>
    </message>
    <message>
        <source>Rate type</source>
        <translation>Kurstyp</translation>
    </message>
    <message>
        <source>From currency</source>
        <translation>Von-Währung</translation>
    </message>
    <message>
        <source>To currency</source>
        <translation>Nach-Währung</translation>
    </message>
    <message>
        <source>Valid from</source>
        <translation>Gültig ab</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Wechselkurs</translation>
    </message>
    <message>
        <source>From factor</source>
        <translation>Von-Faktor</translation>
    </message>
    <message>
        <source>To factor</source>
        <translation>Nach-Faktor</translation>
    </message>
    <message>
        <source>Exchange rates</source>
        <translation>Wechselkurse</translation>
    </message>
    <message>
        <source>Exchange factors</source>
        <translation>Umrechnungsfaktoren</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Hierarchies</source>
        <translation>Hierarchien</translation>
    </message>
    <message>
        <source>The record mode holds for all rule groups; set it in the standard group.</source>
        <translation>Der Recordmode gilt für alle Regelgruppen; setzen Sie ihn in der Standardgruppe.</translation>
    </message>
    <message>
        <source>The rules of one field need the same update in all rule groups.</source>
        <translation>Die Regeln eines Feldes brauchen in allen Regelgruppen dieselbe Fortschreibung.</translation>
    </message>
    <message>
        <source>Only activation updates, so this has no effect in %1.</source>
        <translation>Nur die Aktivierung schreibt fort; in %1 hat dies daher keine Wirkung.</translation>
    </message>
    <message>
        <source>A transformation has at most 255 rule groups besides the standard group.</source>
        <translation>Eine Transformation hat neben der Standardgruppe höchstens 255 Regelgruppen.</translation>
    </message>
    <message>
        <source>Two rule groups write this field of the same row, so only the last would count. Give each group its own key, or sum the field.</source>
        <translation>Zwei Regelgruppen schreiben dieses Feld derselben Zeile, sodass nur die letzte zählen würde. Geben Sie jeder Gruppe einen eigenen Schlüssel, oder summieren Sie das Feld.</translation>
    </message>
    <message>
        <source>A rule group without a rule for this field would bring 0 into its minimum or maximum. Give it a rule in each group.</source>
        <translation>Eine Regelgruppe ohne Regel für dieses Feld brächte 0 in sein Minimum oder Maximum. Geben Sie ihm in jeder Gruppe eine Regel.</translation>
    </message>
    <message>
        <source>The expert routine runs instead of the rules and the other routines.</source>
        <translation>Die Expertenroutine läuft anstelle der Regeln und der anderen Routinen.</translation>
    </message>
    <message>
        <source>outTab needs a column for this key field.</source>
        <translation>outTab braucht eine Spalte für dieses Schlüsselfeld.</translation>
    </message>
    <message>
        <source>An InfoSource cannot feed itself.</source>
        <translation>Eine InfoSource kann sich nicht selbst versorgen.</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Master data</source>
        <translation>Stammdaten</translation>
    </message>
    <message>
        <source>Calculation view</source>
        <translation>Calculation View</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Database view</source>
        <translation>Datenbank-View</translation>
    </message>
    <message>
        <source>This row holds numbers or dates, so it may be a record rather than the header. Set whether the file has a header row.</source>
        <translation>Diese Zeile enthält Zahlen oder Datumsangaben und könnte ein Satz statt der Kopfzeile sein. Stellen Sie ein, ob die Datei eine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>The folder does not exist or cannot be read.</source>
        <translation>Der Ordner existiert nicht oder kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>No file matches the pattern.</source>
        <translation>Keine Datei passt zum Muster.</translation>
    </message>
    <message>
        <source>No column matches a field. The header has %1; the fields are %2.</source>
        <translation>Keine Spalte passt zu einem Feld. Die Kopfzeile enthält %1; die Felder sind %2.</translation>
    </message>
    <message>
        <source>Check the file&apos;s separator (--separator).</source>
        <translation>Prüfen Sie das Trennzeichen der Datei (--separator).</translation>
    </message>
    <message>
        <source>If the file has no header row, set that (--no-header), and its columns are read in the order of the fields.</source>
        <translation>Hat die Datei keine Kopfzeile, stellen Sie das ein (--no-header); ihre Spalten werden dann in der Reihenfolge der Felder gelesen.</translation>
    </message>
    <message>
        <source>row %1 is out of order</source>
        <translation>Zeile %1 steht nicht in der richtigen Reihenfolge</translation>
    </message>
    <message>
        <source>The row is longer than %1 MB.</source>
        <translation>Die Zeile ist länger als %1 MB.</translation>
    </message>
    <message>
        <source>This row names the fields, but the file is set to have no header row (--no-header).</source>
        <translation>Diese Zeile nennt die Felder, aber laut Einstellung hat die Datei keine Kopfzeile (--no-header).</translation>
    </message>
    <message>
        <source>Several sheets could be meant: %1. Choose one (--sheet).</source>
        <translation>Mehrere Tabellenblätter kommen infrage: %1. Wählen Sie eines (--sheet).</translation>
    </message>
    <message>
        <source>The sheet %1 is empty.</source>
        <translation>Das Tabellenblatt %1 ist leer.</translation>
    </message>
    <message>
        <source>The file looks cut off: its last row has fewer values than all others, and no line end. If the row is whole, end it with a line break.</source>
        <translation>Die Datei scheint abgeschnitten: Ihre letzte Zeile hat weniger Werte als alle anderen und kein Zeilenende. Ist die Zeile vollständig, schließen Sie sie mit einem Zeilenumbruch ab.</translation>
    </message>
    <message>
        <source>The row has more values than the header has columns: %1 comes after the last column, %2.</source>
        <translation>Die Zeile hat mehr Werte als die Kopfzeile Spalten: %1 steht hinter der letzten Spalte, %2.</translation>
    </message>
    <message>
        <source>The row has more values than the first rows: %1 comes after column %2.</source>
        <translation>Die Zeile hat mehr Werte als die ersten Zeilen: %1 steht hinter Spalte %2.</translation>
    </message>
    <message>
        <source>A value that contains the separator needs quotes.</source>
        <translation>Ein Wert, der das Trennzeichen enthält, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>Die Zelle zeigt den Fehler %1.</translation>
    </message>
    <message>
        <source>The formula %1 has not been calculated. Open the workbook in a spreadsheet and save it.</source>
        <translation>Die Formel %1 wurde nicht berechnet. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie.</translation>
    </message>
    <message>
        <source>This workbook has a password, or the old xls format. Save it as xlsx without a password.</source>
        <translation>Diese Arbeitsmappe hat ein Kennwort oder das alte xls-Format. Speichern Sie sie ohne Kennwort als xlsx.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file. Save it as xlsx or CSV.</source>
        <translation>Dies ist eine OpenDocument-Datei. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is an archive, not a table. Unpack it first.</source>
        <translation>Dies ist ein Archiv, keine Tabelle. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook. Save the table as xlsx or CSV.</source>
        <translation>Dies ist keine xlsx-Arbeitsmappe. Speichern Sie die Tabelle als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook has no sheet %1. Its sheets are %2.</source>
        <translation>Die Arbeitsmappe hat kein Tabellenblatt %1. Ihre Blätter sind %2.</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>Der Text einer Zelle fehlt</translation>
    </message>
    <message>
        <source>its list of contents is missing, as in a file that is cut off</source>
        <translation>Ihr Inhaltsverzeichnis fehlt, wie bei einer abgeschnittenen Datei</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1.</source>
        <translation>Die Arbeitsmappe ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>the part %1 is missing</source>
        <translation>Der Teil %1 fehlt</translation>
    </message>
    <message>
        <source>The workbook&apos;s part %1 unpacks to more than %2 MB. Save the table as CSV.</source>
        <translation>Der Teil %1 der Arbeitsmappe ist entpackt größer als %2 MB. Speichern Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>the part %1 is larger than it says</source>
        <translation>Der Teil %1 ist größer als angegeben</translation>
    </message>
    <message>
        <source>the part %1 is not valid</source>
        <translation>Der Teil %1 ist ungültig</translation>
    </message>
    <message>
        <source>%1 has no row for %2.</source>
        <translation>%1 hat keine Zeile für %2.</translation>
    </message>
    <message>
        <source>%1 has no row for %2 that is valid on %3.</source>
        <translation>%1 hat für %2 keine Zeile, die am %3 gilt.</translation>
    </message>
    <message>
        <source>The deployed version lacks a field of the exchange rates.</source>
        <translation>Der bereitgestellten Version fehlt ein Feld der Wechselkurse.</translation>
    </message>
    <message>
        <source>The file has no column %1, by which records are selected.</source>
        <translation>Die Datei hat keine Spalte %1, nach der Sätze ausgewählt werden.</translation>
    </message>
    <message numerus="yes">
        <source>The filter left out %Ln record(s).</source>
        <translation>
            <numerusform>Der Filter hat %Ln Satz ausgelassen.</numerusform>
            <numerusform>Der Filter hat %Ln Sätze ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rules skipped %Ln record(s).</source>
        <translation>
            <numerusform>Regeln haben %Ln Satz übersprungen.</numerusform>
            <numerusform>Regeln haben %Ln Sätze übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than %L1 records would wait in the error stack.</source>
        <translation>Mehr als %L1 Sätze würden im Fehler-Stack warten.</translation>
    </message>
    <message>
        <source>This file has changed since request %1 fetched it. Loading it again may count records twice, or overwrite what later files brought. Take that request back first, or give new data a new name.</source>
        <translation>Diese Datei hat sich geändert, seit Request %1 sie abgeholt hat. Erneutes Laden kann Sätze doppelt zählen oder überschreiben, was spätere Dateien brachten. Nehmen Sie zuerst diesen Request zurück, oder geben Sie neuen Daten einen neuen Namen.</translation>
    </message>
    <message>
        <source>DATEFROM %1 is after DATETO %2.</source>
        <translation>DATEFROM %1 liegt nach DATETO %2.</translation>
    </message>
    <message>
        <source>%1 is no language. Use an ISO code such as EN, or SAP&apos;s key such as E.</source>
        <translation>%1 ist keine Sprache. Verwenden Sie einen ISO-Code wie DE oder einen SAP-Schlüssel wie D.</translation>
    </message>
    <message>
        <source>It was not delivered, and a later run has taken its place.</source>
        <translation>Er wurde nicht ausgeliefert, und ein späterer Lauf hat ihn ersetzt.</translation>
    </message>
    <message>
        <source>Delivered to the table %1 in %2.</source>
        <translation>In die Tabelle %1 in %2 ausgeliefert.</translation>
    </message>
    <message>
        <source>Delivered to %1.</source>
        <translation>Nach %1 ausgeliefert.</translation>
    </message>
    <message>
        <source>This file belongs to the project itself. Choose another file.</source>
        <translation>Diese Datei gehört zum Projekt selbst. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The DataSource %1 reads this file. Choose another file.</source>
        <translation>Die DataSource %1 liest diese Datei. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>This file exists, and this destination has not written it. Move it away, or choose another file.</source>
        <translation>Diese Datei existiert und stammt nicht von dieser Destination. Verschieben Sie sie oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The next run catches up.</source>
        <translation>Der nächste Lauf holt das nach.</translation>
    </message>
    <message>
        <source>This file is a Tributary project. Choose another file.</source>
        <translation>Diese Datei ist ein Tributary-Projekt. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The table %1 holds deltas that this delivery would replace. Take them and delete their rows, or choose another table.</source>
        <translation>Die Tabelle %1 enthält Deltas, die diese Auslieferung ersetzen würde. Holen Sie sie ab und löschen Sie ihre Zeilen, oder wählen Sie eine andere Tabelle.</translation>
    </message>
    <message>
        <source>The file has a table %1 that no Open Hub destination has written. Choose another table.</source>
        <translation>Die Datei hat eine Tabelle %1, die von keiner Open-Hub-Destination stammt. Wählen Sie eine andere Tabelle.</translation>
    </message>
    <message>
        <source>The records of one semantic key take more than 1 GiB. Choose a finer key.</source>
        <translation>Die Sätze eines semantischen Schlüssels belegen mehr als 1 GiB. Wählen Sie einen feineren Schlüssel.</translation>
    </message>
    <message>
        <source>%1 has a row whose RECORD is %2. Give each row the RECORD of a row of :inTab.</source>
        <translation>%1 hat eine Zeile, deren RECORD %2 ist. Geben Sie jeder Zeile den RECORD einer Zeile von :inTab.</translation>
    </message>
    <message>
        <source>The routine lists this record in errorTab.</source>
        <translation>Die Routine führt diesen Satz in errorTab auf.</translation>
    </message>
    <message>
        <source>The routine gives %L1 rows for this record, but a field takes one value.</source>
        <translation>Die Routine liefert für diesen Satz %L1 Zeilen, aber ein Feld nimmt nur einen Wert auf.</translation>
    </message>
    <message>
        <source>These bytes are no text. Turn them into one with hex().</source>
        <translation>Diese Bytes sind kein Text. Wandeln Sie sie mit hex() in einen um.</translation>
    </message>
    <message>
        <source>%1 is a floating-point number, good for 15 digits, but %2 shows more of it. Use round() with fewer decimals, or decimal() to take it as it is.</source>
        <translation>%1 ist eine Gleitkommazahl mit 15 sicheren Stellen, aber %2 zeigt mehr davon. Runden Sie mit round() auf weniger Nachkommastellen, oder übernehmen Sie sie mit decimal(), wie sie ist.</translation>
    </message>
    <message>
        <source>Delivering %1</source>
        <translation>%1 wird ausgeliefert</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>There is no number of days to an empty date. Test for it with IS_INITIAL.</source>
        <translation>Zu einem leeren Datum gibt es keine Anzahl Tage. Prüfen Sie es mit IS_INITIAL.</translation>
    </message>
    <message>
        <source>%1 is not a date of the form %2.</source>
        <translation>%1 ist kein Datum der Form %2.</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>Quartal</translation>
    </message>
    <message>
        <source>The year.</source>
        <translation>Das Jahr.</translation>
    </message>
    <message>
        <source>The half-year, 1 or 2.</source>
        <translation>Das Halbjahr, 1 oder 2.</translation>
    </message>
    <message>
        <source>The quarter, as YYYYQ.</source>
        <translation>Das Quartal als JJJJQ.</translation>
    </message>
    <message>
        <source>The number of the quarter, 1 to 4.</source>
        <translation>Die Nummer des Quartals, 1 bis 4.</translation>
    </message>
    <message>
        <source>The number of the month, 01 to 12.</source>
        <translation>Die Nummer des Monats, 01 bis 12.</translation>
    </message>
    <message>
        <source>date, days</source>
        <translation>Datum, Tage</translation>
    </message>
    <message>
        <source>The date so many days later.</source>
        <translation>Das Datum so viele Tage später.</translation>
    </message>
    <message>
        <source>from date, to date</source>
        <translation>Von-Datum, Bis-Datum</translation>
    </message>
    <message>
        <source>The days from the first date to the second.</source>
        <translation>Die Tage vom ersten Datum bis zum zweiten.</translation>
    </message>
    <message>
        <source>text, pattern, [separator]</source>
        <translation>Text, Muster, [Trennzeichen]</translation>
    </message>
    <message>
        <source>Reads a date by a pattern of DD, MM and YYYY.</source>
        <translation>Liest ein Datum nach einem Muster aus TT, MM und JJJJ.</translation>
    </message>
    <message>
        <source>The month, as YYYYMM.</source>
        <translation>Der Monat als JJJJMM.</translation>
    </message>
    <message>
        <source>The ISO week, as YYYYWW.</source>
        <translation>Die ISO-Woche als JJJJWW.</translation>
    </message>
    <message>
        <source>The English name of the weekday.</source>
        <translation>Der englische Name des Wochentags.</translation>
    </message>
    <message>
        <source>The number of the weekday; Monday is 1.</source>
        <translation>Die Nummer des Wochentags; Montag ist 1.</translation>
    </message>
    <message>
        <source>week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>The Monday of an ISO week.</source>
        <translation>Der Montag einer ISO-Woche.</translation>
    </message>
    <message>
        <source>The first day of the month.</source>
        <translation>Der erste Tag des Monats.</translation>
    </message>
    <message>
        <source>The last day of the month.</source>
        <translation>Der letzte Tag des Monats.</translation>
    </message>
    <message>
        <source>The date would be outside the years 1 to 9999.</source>
        <translation>Das Datum läge außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>%1 is not a month. Months look like 202612.</source>
        <translation>%1 ist kein Monat. Ein Monat sieht aus wie 202612.</translation>
    </message>
    <message>
        <source>%1 is not a calendar week. Weeks look like 202652.</source>
        <translation>%1 ist keine Kalenderwoche. Eine Woche sieht aus wie 202652.</translation>
    </message>
    <message>
        <source>%1 is not a quarter. Quarters look like 20264.</source>
        <translation>%1 ist kein Quartal. Ein Quartal sieht aus wie 20264.</translation>
    </message>
    <message>
        <source>%1 is not a fiscal period. Periods look like 2026012.</source>
        <translation>%1 ist keine Geschäftsperiode. Eine Periode sieht aus wie 2026012.</translation>
    </message>
    <message numerus="yes">
        <source>The formula builds a text of more than %Ln byte(s).</source>
        <translation>
            <numerusform>Die Formel bildet einen Text von mehr als %Ln Byte.</numerusform>
            <numerusform>Die Formel bildet einen Text von mehr als %Ln Bytes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is neither a date nor an inverted date, as exchange rates need.</source>
        <translation>%1 ist weder ein Datum noch ein invertiertes Datum, wie Umrechnungskurse es brauchen.</translation>
    </message>
    <message>
        <source>There is no exchange rate from %1 to %2 of type %3 on or before %4.</source>
        <translation>Es gibt keinen Umrechnungskurs von %1 nach %2 mit Kurstyp %3 am oder vor dem %4.</translation>
    </message>
    <message>
        <source>The factors from %1 to %2 of type %3 only start after %4.</source>
        <translation>Die Faktoren von %1 nach %2 mit Kurstyp %3 gelten erst nach dem %4.</translation>
    </message>
    <message>
        <source>Two different exchange rates from %1 to %2 of type %3 are valid on %4.</source>
        <translation>Am %4 gelten zwei verschiedene Umrechnungskurse von %1 nach %2 mit Kurstyp %3.</translation>
    </message>
    <message>
        <source>%1 is not a date for which an exchange rate can be found.</source>
        <translation>%1 ist kein Datum, zu dem sich ein Umrechnungskurs finden lässt.</translation>
    </message>
    <message>
        <source>The calendar has no working day in the period of %1.</source>
        <translation>Der Kalender hat im Zeitraum von %1 keinen Arbeitstag.</translation>
    </message>
    <message>
        <source>date, [fiscal year variant]</source>
        <translation>Datum, [Geschäftsjahresvariante]</translation>
    </message>
    <message>
        <source>month, [fiscal year variant]</source>
        <translation>Monat, [Geschäftsjahresvariante]</translation>
    </message>
    <message>
        <source>fiscal period, [fiscal year variant]</source>
        <translation>Geschäftsperiode, [Geschäftsjahresvariante]</translation>
    </message>
    <message>
        <source>date, [calendar]</source>
        <translation>Datum, [Kalender]</translation>
    </message>
    <message>
        <source>The fiscal period, as YYYYPPP.</source>
        <translation>Die Geschäftsperiode als JJJJPPP.</translation>
    </message>
    <message>
        <source>The number of the fiscal period, as PPP.</source>
        <translation>Die Buchungsperiode als PPP.</translation>
    </message>
    <message>
        <source>The fiscal year.</source>
        <translation>Das Geschäftsjahr.</translation>
    </message>
    <message>
        <source>The month, as YYYYMM. Special periods fall into the year&apos;s last month.</source>
        <translation>Der Monat als JJJJMM. Sonderperioden fallen in den letzten Monat des Jahres.</translation>
    </message>
    <message>
        <source>Whether the date is a working day.</source>
        <translation>Ob das Datum ein Arbeitstag ist.</translation>
    </message>
    <message>
        <source>The first working day in the month of the date.</source>
        <translation>Der erste Arbeitstag im Monat des Datums.</translation>
    </message>
    <message>
        <source>The last working day in the month of the date.</source>
        <translation>Der letzte Arbeitstag im Monat des Datums.</translation>
    </message>
    <message>
        <source>The first working day in the year of the date.</source>
        <translation>Der erste Arbeitstag im Jahr des Datums.</translation>
    </message>
    <message>
        <source>The last working day in the year of the date.</source>
        <translation>Der letzte Arbeitstag im Jahr des Datums.</translation>
    </message>
    <message>
        <source>The texts that the formula builds take too much memory.</source>
        <translation>Die Texte, die die Formel bildet, brauchen zu viel Speicher.</translation>
    </message>
    <message>
        <source>The formula rejects the record with SKIP_RECORD_AS_ERROR.</source>
        <translation>Die Formel weist den Satz mit SKIP_RECORD_AS_ERROR zurück.</translation>
    </message>
    <message>
        <source>The formula stops the request with ABORT_PACKAGE.</source>
        <translation>Die Formel bricht den Request mit ABORT_PACKAGE ab.</translation>
    </message>
    <message>
        <source>The formula leaves the record out with SKIP_RECORD.</source>
        <translation>Die Formel lässt den Satz mit SKIP_RECORD aus.</translation>
    </message>
    <message>
        <source>[reason]</source>
        <translation>[Grund]</translation>
    </message>
    <message>
        <source>condition, then, else</source>
        <translation>Bedingung, dann, sonst</translation>
    </message>
    <message>
        <source>One of two values. Only the chosen one is calculated.</source>
        <translation>Einer von zwei Werten. Nur der gewählte wird berechnet.</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Whether the value is empty or zero.</source>
        <translation>Ob der Wert leer oder null ist.</translation>
    </message>
    <message>
        <source>Whether the number is whole, or the text is digits with at most a sign.</source>
        <translation>Ob die Zahl ganz ist oder der Text aus Ziffern mit höchstens einem Vorzeichen besteht.</translation>
    </message>
    <message>
        <source>Leaves the record out.</source>
        <translation>Lässt den Satz aus.</translation>
    </message>
    <message>
        <source>Marks the record as faulty: it goes to the error stack, or fails the request.</source>
        <translation>Kennzeichnet den Satz als fehlerhaft: Er kommt in den Fehler-Stack, oder der Request schlägt fehl.</translation>
    </message>
    <message>
        <source>Fails the request, even with an error stack.</source>
        <translation>Lässt den Request fehlschlagen, auch mit Fehler-Stack.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Fiscal year and working days</source>
        <translation>Geschäftsjahr und Arbeitstage</translation>
    </message>
    <message>
        <source>The result is too large for FLTP.</source>
        <translation>Das Ergebnis ist zu groß für FLTP.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is negative, so it is no count or position.</source>
        <translation>%1 ist negativ und daher keine Anzahl oder Position.</translation>
    </message>
    <message>
        <source>A negative number can only be raised to a whole power.</source>
        <translation>Eine negative Zahl lässt sich nur mit einer ganzen Zahl potenzieren.</translation>
    </message>
    <message>
        <source>A negative number has no square root.</source>
        <translation>Eine negative Zahl hat keine Quadratwurzel.</translation>
    </message>
    <message>
        <source>Only a positive number has a logarithm.</source>
        <translation>Nur eine positive Zahl hat einen Logarithmus.</translation>
    </message>
    <message>
        <source>%1 is not a known unit of measure.</source>
        <translation>%1 ist keine bekannte Mengeneinheit.</translation>
    </message>
    <message>
        <source>%1 cannot be converted to %2, since they measure different things.</source>
        <translation>%1 lässt sich nicht in %2 umrechnen, da beide Verschiedenes messen.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Die Zahl ohne ihr Vorzeichen.</translation>
    </message>
    <message>
        <source>The number with the opposite sign.</source>
        <translation>Die Zahl mit umgekehrtem Vorzeichen.</translation>
    </message>
    <message>
        <source>-1, 0 or 1.</source>
        <translation>-1, 0 oder 1.</translation>
    </message>
    <message>
        <source>number, [decimals]</source>
        <translation>Zahl, [Nachkommastellen]</translation>
    </message>
    <message>
        <source>Rounds half away from zero. Negative decimals round to tens, hundreds and so on.</source>
        <translation>Rundet kaufmännisch. Negative Stellen runden auf Zehner, Hunderter und so weiter.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Rundet auf eine ganze Zahl auf.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Rundet auf eine ganze Zahl ab.</translation>
    </message>
    <message>
        <source>The part before the decimal point.</source>
        <translation>Der Teil vor dem Komma.</translation>
    </message>
    <message>
        <source>The part after the decimal point, with the sign.</source>
        <translation>Der Teil nach dem Komma, mit Vorzeichen.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>Die kleinere von zwei Zahlen.</translation>
    </message>
    <message>
        <source>The larger of two numbers.</source>
        <translation>Die größere von zwei Zahlen.</translation>
    </message>
    <message>
        <source>The square root, as FLTP.</source>
        <translation>Die Quadratwurzel als FLTP.</translation>
    </message>
    <message>
        <source>e to this power, as FLTP.</source>
        <translation>e hoch diese Zahl, als FLTP.</translation>
    </message>
    <message>
        <source>The natural logarithm, as FLTP.</source>
        <translation>Der natürliche Logarithmus als FLTP.</translation>
    </message>
    <message>
        <source>The logarithm to base 10, as FLTP.</source>
        <translation>Der Logarithmus zur Basis 10 als FLTP.</translation>
    </message>
    <message>
        <source>from unit, to unit, quantity</source>
        <translation>Von-Einheit, Nach-Einheit, Menge</translation>
    </message>
    <message>
        <source>Converts a mass, length, area, volume, time or number of pieces.</source>
        <translation>Rechnet eine Masse, Länge, Fläche, ein Volumen, eine Zeit oder eine Stückzahl um.</translation>
    </message>
    <message numerus="yes">
        <source>A number in the calculation needs more than %Ln digit(s).</source>
        <translation>
            <numerusform>Eine Zahl in der Rechnung braucht mehr als %Ln Stelle.</numerusform>
            <numerusform>Eine Zahl in der Rechnung braucht mehr als %Ln Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The formula divides by zero.</source>
        <translation>Die Formel teilt durch null.</translation>
    </message>
    <message>
        <source>%1 is not a condition. As text, a condition is X or empty.</source>
        <translation>%1 ist keine Bedingung. Als Text ist eine Bedingung X oder leer.</translation>
    </message>
    <message>
        <source>The comment is not closed with */.</source>
        <translation>Der Kommentar ist nicht mit */ geschlossen.</translation>
    </message>
    <message>
        <source>Comparisons cannot follow each other. Join them with AND.</source>
        <translation>Vergleiche können nicht aufeinander folgen. Verbinden Sie sie mit AND.</translation>
    </message>
    <message numerus="yes">
        <source>The formula is nested more than %Ln level(s) deep.</source>
        <translation>
            <numerusform>Die Formel ist mehr als %Ln Ebene tief verschachtelt.</numerusform>
            <numerusform>Die Formel ist mehr als %Ln Ebenen tief verschachtelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Die Formel ist leer.</translation>
    </message>
    <message>
        <source>A value is missing at the end.</source>
        <translation>Am Ende fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A value is expected here, not %1.</source>
        <translation>Hier wird ein Wert erwartet, nicht %1.</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Zu dieser Klammer fehlt die öffnende.</translation>
    </message>
    <message>
        <source>A comma only separates arguments. Decimals take a point.</source>
        <translation>Ein Komma trennt nur Argumente. Dezimalzahlen haben einen Punkt.</translation>
    </message>
    <message>
        <source>Arguments are separated by commas.</source>
        <translation>Argumente werden durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>An operator is expected here, not %1.</source>
        <translation>Hier wird ein Operator erwartet, nicht %1.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>The formula has more than %Ln term(s) in a row.</source>
        <translation>
            <numerusform>Die Formel hat mehr als %Ln Glied in Folge.</numerusform>
            <numerusform>Die Formel hat mehr als %Ln Glieder in Folge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The formula is longer than %Ln character(s).</source>
        <translation>
            <numerusform>Die Formel ist länger als %Ln Zeichen.</numerusform>
            <numerusform>Die Formel ist länger als %Ln Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>count, text</source>
        <translation>Anzahl, Text</translation>
    </message>
    <message>
        <source>sought, replacement, text</source>
        <translation>Gesuchtes, Ersatz, Text</translation>
    </message>
    <message>
        <source>The first characters.</source>
        <translation>Die ersten Zeichen.</translation>
    </message>
    <message>
        <source>The last characters.</source>
        <translation>Die letzten Zeichen.</translation>
    </message>
    <message>
        <source>text, offset, count</source>
        <translation>Text, Offset, Anzahl</translation>
    </message>
    <message>
        <source>A part of the text. The first character has offset 0.</source>
        <translation>Ein Teil des Textes. Das erste Zeichen hat den Offset 0.</translation>
    </message>
    <message>
        <source>The text without its first characters.</source>
        <translation>Der Text ohne seine ersten Zeichen.</translation>
    </message>
    <message>
        <source>The text with so many blanks before it.</source>
        <translation>Der Text mit so vielen Leerzeichen davor.</translation>
    </message>
    <message>
        <source>Joins texts, as &amp; does.</source>
        <translation>Verkettet Texte, wie &amp; es tut.</translation>
    </message>
    <message>
        <source>Replaces every occurrence.</source>
        <translation>Ersetzt jedes Vorkommen.</translation>
    </message>
    <message>
        <source>Replaces the first occurrence.</source>
        <translation>Ersetzt das erste Vorkommen.</translation>
    </message>
    <message>
        <source>sought, text</source>
        <translation>Gesuchtes, Text</translation>
    </message>
    <message>
        <source>Whether the text has this part, in this letter case.</source>
        <translation>Ob der Text diesen Teil in dieser Schreibweise enthält.</translation>
    </message>
    <message>
        <source>Removes blanks at both ends, and leaves one between words.</source>
        <translation>Entfernt Leerzeichen an beiden Enden und lässt eines zwischen Wörtern.</translation>
    </message>
    <message>
        <source>Removes all blanks.</source>
        <translation>Entfernt alle Leerzeichen.</translation>
    </message>
    <message>
        <source>Removes blanks at the start.</source>
        <translation>Entfernt Leerzeichen am Anfang.</translation>
    </message>
    <message>
        <source>Removes blanks at the end.</source>
        <translation>Entfernt Leerzeichen am Ende.</translation>
    </message>
    <message>
        <source>The text in upper case.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>The text in lower case.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The number of characters.</source>
        <translation>Die Anzahl der Zeichen.</translation>
    </message>
    <message>
        <source>text, length</source>
        <translation>Text, Länge</translation>
    </message>
    <message>
        <source>Fills digits with leading zeros. Other text stays as it is.</source>
        <translation>Füllt Ziffern mit führenden Nullen auf. Anderer Text bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>A condition is expected here, such as a comparison.</source>
        <translation>Hier wird eine Bedingung erwartet, etwa ein Vergleich.</translation>
    </message>
    <message>
        <source>A date is expected here.</source>
        <translation>Hier wird ein Datum erwartet.</translation>
    </message>
    <message>
        <source>A time is expected here.</source>
        <translation>Hier wird eine Uhrzeit erwartet.</translation>
    </message>
    <message>
        <source>A number is expected here, not a date. Dates only take + and - with days, or another date.</source>
        <translation>Hier wird eine Zahl erwartet, kein Datum. Mit einem Datum gehen nur + und - von Tagen sowie die Differenz zu einem anderen.</translation>
    </message>
    <message>
        <source>A number is expected here, not a time.</source>
        <translation>Hier wird eine Zahl erwartet, keine Uhrzeit.</translation>
    </message>
    <message>
        <source>This argument is one too many for %1.</source>
        <translation>Dieses Argument ist eines zu viel für %1.</translation>
    </message>
    <message>
        <source>An argument is missing for %1.</source>
        <translation>Für %1 fehlt ein Argument.</translation>
    </message>
    <message>
        <source>%1 is a function. Write %2.</source>
        <translation>%1 ist eine Funktion. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>There is no field %1. Text goes in single quotes.</source>
        <translation>Es gibt kein Feld %1. Text steht in einfachen Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Es gibt keine Funktion %1.</translation>
    </message>
    <message>
        <source>A name in single quotes is expected here.</source>
        <translation>Hier wird ein Name in einfachen Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>There is no fiscal year variant %1.</source>
        <translation>Es gibt keine Geschäftsjahresvariante %1.</translation>
    </message>
    <message>
        <source>There is no factory calendar %1.</source>
        <translation>Es gibt keinen Fabrikkalender %1.</translation>
    </message>
    <message>
        <source>This chain is running already. Try again when that run has ended.</source>
        <translation>Diese Kette läuft bereits. Versuchen Sie es nach dem Ende dieses Laufs erneut.</translation>
    </message>
    <message>
        <source>The chain&apos;s history has no run %1.</source>
        <translation>Die Historie der Kette enthält keinen Lauf %1.</translation>
    </message>
    <message>
        <source>Taken back since</source>
        <translation>Inzwischen zurückgenommen</translation>
    </message>
    <message>
        <source>Posted from the error stack.</source>
        <translation>Aus dem Fehler-Stack verbucht.</translation>
    </message>
    <message>
        <source>Waiting for another program that is writing the project</source>
        <translation>Warten auf ein anderes Programm, das in das Projekt schreibt</translation>
    </message>
    <message>
        <source>The last run succeeded, so there is nothing to restart.</source>
        <translation>Der letzte Lauf war erfolgreich, es gibt also nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>This chain has not run yet, so there is nothing to restart.</source>
        <translation>Diese Kette ist noch nicht gelaufen, es gibt also nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>It ran before the restart, and does not run again.</source>
        <translation>Der Schritt lief vor dem Wiederanlauf und läuft nicht erneut.</translation>
    </message>
    <message>
        <source>The change log holds nothing that old.</source>
        <translation>Das Change Log enthält nichts, was so alt ist.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps %Ln load(s) from before the restart.</source>
        <translation>
            <numerusform>%Ln Lade-Request aus der Zeit vor dem Wiederanlauf bleibt erhalten.</numerusform>
            <numerusform>%Ln Lade-Requests aus der Zeit vor dem Wiederanlauf bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing it would delete %Ln record(s) in its error stack.</source>
        <translation>
            <numerusform>Das Entfernen würde %Ln Satz in seinem Fehler-Stack löschen.</numerusform>
            <numerusform>Das Entfernen würde %Ln Sätze in seinem Fehler-Stack löschen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds data of %1 under another filter that overlaps this one, so records would arrive twice. Delete all its data and run the DTP again, or add a DTP for only the new records.</source>
        <translation>Es enthält Daten von %1 unter einem anderen Filter, der sich mit diesem überschneidet; Sätze kämen daher doppelt an. Löschen Sie alle seine Daten und führen Sie den DTP erneut aus, oder legen Sie einen DTP nur für die neuen Sätze an.</translation>
    </message>
    <message>
        <source>No file matches this pattern.</source>
        <translation>Keine Datei passt zu diesem Muster.</translation>
    </message>
    <message>
        <source>Each request replaces all data of %1, but several files match. Name one file, or use the mode delta.</source>
        <translation>Jeder Request ersetzt alle Daten von %1, aber mehrere Dateien passen. Nennen Sie eine Datei, oder verwenden Sie den Modus Delta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier file(s) of this run did load.</source>
        <translation>
            <numerusform>%Ln frühere Datei dieses Laufs wurde geladen.</numerusform>
            <numerusform>%Ln frühere Dateien dieses Laufs wurden geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) went to the error stack of %1.</source>
        <translation>
            <numerusform>%Ln Satz kam in den Fehler-Stack von %1.</numerusform>
            <numerusform>%Ln Sätze kamen in den Fehler-Stack von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each request is the whole data set here, but this DTP has a filter. Activating it deletes every other row.</source>
        <translation>Hier ist jeder Request der ganze Datenbestand, aber dieser DTP hat einen Filter. Die Aktivierung löscht alle anderen Zeilen.</translation>
    </message>
    <message>
        <source>Each request is the whole data set here, but this one leaves records in the error stack. Activating it deletes their rows.</source>
        <translation>Hier ist jeder Request der ganze Datenbestand, aber dieser lässt Sätze im Fehler-Stack zurück. Die Aktivierung löscht deren Zeilen.</translation>
    </message>
    <message>
        <source>Each request is the whole data set of %1, so these records cannot come alone. Delete them, correct the source, and load it again.</source>
        <translation>Jeder Request ist der ganze Datenbestand von %1; diese Sätze können daher nicht allein kommen. Löschen Sie sie, korrigieren Sie die Quelle, und laden Sie erneut.</translation>
    </message>
    <message>
        <source>The error stack has no record %1.</source>
        <translation>Der Fehler-Stack hat keinen Satz %1.</translation>
    </message>
    <message>
        <source>Waits behind an earlier record of its key.</source>
        <translation>Wartet auf einen früheren Satz mit gleichem Schlüssel.</translation>
    </message>
    <message>
        <source>Only a DTP writes to an Open Hub destination.</source>
        <translation>In eine Open-Hub-Destination schreibt nur ein DTP.</translation>
    </message>
    <message>
        <source>What has been delivered stays in the destination, and a delta DTP sends it again.</source>
        <translation>Was ausgeliefert wurde, bleibt in der Destination, und ein Delta-DTP sendet es erneut.</translation>
    </message>
    <message>
        <source>The file has no column LANGU, so its texts count as the project&apos;s first language.</source>
        <translation>Die Datei hat keine Spalte LANGU; ihre Texte gelten daher für die erste Sprache des Projekts.</translation>
    </message>
    <message>
        <source>The records come from %1.</source>
        <translation>Die Sätze stammen aus %1.</translation>
    </message>
    <message>
        <source>The delta has nothing new, so this shows what a full load would bring.</source>
        <translation>Das Delta hat nichts Neues; zu sehen ist daher, was ein Full-Lauf brächte.</translation>
    </message>
    <message>
        <source>The filter leaves this record out.</source>
        <translation>Der Filter lässt diesen Satz aus.</translation>
    </message>
    <message>
        <source>Readable records</source>
        <translation>Lesbare Sätze</translation>
    </message>
    <message>
        <source>A routine combines records, and here it sees only this sample.</source>
        <translation>Eine Routine fasst Sätze zusammen und sieht hier nur diese Stichprobe.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>There is no hierarchy %1.</source>
        <translation>Es gibt keine Hierarchie %1.</translation>
    </message>
    <message>
        <source>The rules see the rows of outTab. Leave records out with WHERE.</source>
        <translation>Die Regeln sehen die Zeilen von outTab. Lassen Sie Sätze mit WHERE aus.</translation>
    </message>
    <message>
        <source>To set fields, select RECORD and those fields; the others keep their values.</source>
        <translation>Um Felder zu setzen, selektieren Sie RECORD und diese Felder; die anderen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>One row for each RECORD.</source>
        <translation>Eine Zeile je RECORD.</translation>
    </message>
    <message>
        <source>:inTab has the source&apos;s fields, and outTab those of the target.</source>
        <translation>:inTab hat die Felder der Quelle, outTab die des Ziels.</translation>
    </message>
    <message>
        <source>This step is too complex.</source>
        <translation>Dieser Schritt ist zu komplex.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The code contains a NUL character.</source>
        <translation>Der Code enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>Write :%1, with a colon.</source>
        <translation>Schreiben Sie :%1, mit Doppelpunkt.</translation>
    </message>
    <message>
        <source>%1 is not reportable. Read inbound.%1 instead.</source>
        <translation>%1 ist nicht reportingfähig. Lesen Sie stattdessen inbound.%1.</translation>
    </message>
    <message>
        <source>There is no provider %1.</source>
        <translation>Es gibt keinen Provider %1.</translation>
    </message>
    <message>
        <source>%1 is neither :inTab nor an earlier step.</source>
        <translation>%1 ist weder :inTab noch ein früherer Schritt.</translation>
    </message>
    <message>
        <source>%1 is a table. Read a value from it with (SELECT … FROM %1).</source>
        <translation>%1 ist eine Tabelle. Einen Wert daraus lesen Sie mit (SELECT … FROM %1).</translation>
    </message>
    <message>
        <source>A step looks like this: outTab = SELECT … FROM :inTab;</source>
        <translation>Ein Schritt sieht so aus: outTab = SELECT … FROM :inTab;</translation>
    </message>
    <message>
        <source>A step must be a SELECT; routines only read.</source>
        <translation>Ein Schritt muss ein SELECT sein; Routinen lesen nur.</translation>
    </message>
    <message>
        <source>A semicolon is missing after this step.</source>
        <translation>Nach diesem Schritt fehlt ein Semikolon.</translation>
    </message>
    <message>
        <source>This parenthesis is never closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>No step sets outTab.</source>
        <translation>Kein Schritt setzt outTab.</translation>
    </message>
    <message>
        <source>outTab has two columns %1. List its columns instead of *.</source>
        <translation>outTab hat zwei Spalten %1. Zählen Sie die Spalten auf, statt * zu schreiben.</translation>
    </message>
    <message>
        <source>A field routine gives RECORD and its field, but outTab has a column %1.</source>
        <translation>Eine Feldroutine liefert RECORD und ihr Feld, aber outTab hat eine Spalte %1.</translation>
    </message>
    <message>
        <source>outTab has a column %1, but there is no such field. Name the column with AS.</source>
        <translation>outTab hat eine Spalte %1, aber ein solches Feld gibt es nicht. Benennen Sie die Spalte mit AS.</translation>
    </message>
    <message>
        <source>outTab needs the columns RECORD and %1.</source>
        <translation>outTab braucht die Spalten RECORD und %1.</translation>
    </message>
    <message>
        <source>errorTab needs two columns: RECORD and a message.</source>
        <translation>errorTab braucht zwei Spalten: RECORD und eine Meldung.</translation>
    </message>
    <message>
        <source>A routine may have at most %L1 characters.</source>
        <translation>Eine Routine darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>the number is too large for an integer; use trunc()</source>
        <translation>die Zahl ist zu groß für eine Ganzzahl; verwenden Sie trunc()</translation>
    </message>
    <message>
        <source>SQL cannot put these numbers in order: too many differ only after the 15th digit.</source>
        <translation>SQL kann diese Zahlen nicht ordnen: Zu viele unterscheiden sich erst nach der 15. Stelle.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>There is no table %1.</source>
        <translation>Es gibt keine Tabelle %1.</translation>
    </message>
    <message>
        <source>The function %1 is not available here.</source>
        <translation>Die Funktion %1 steht hier nicht zur Verfügung.</translation>
    </message>
    <message>
        <source>Several tables have a column %1. Put the table&apos;s name before it.</source>
        <translation>Mehrere Tabellen haben eine Spalte %1. Stellen Sie den Namen der Tabelle voran.</translation>
    </message>
    <message>
        <source>%1 takes another number of arguments.</source>
        <translation>%1 erwartet eine andere Zahl von Argumenten.</translation>
    </message>
    <message>
        <source>%1 is not expected here.</source>
        <translation>%1 wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>The statement is incomplete.</source>
        <translation>Die Anweisung ist unvollständig.</translation>
    </message>
    <message>
        <source>The routine needs more than %1 MB of memory for one package. Look for an endless recursion or a join without a condition, or make the packages smaller.</source>
        <translation>Die Routine braucht für ein Paket mehr als %1 MB Speicher. Suchen Sie nach einer endlosen Rekursion oder einem Join ohne Bedingung, oder verkleinern Sie die Pakete.</translation>
    </message>
    <message>
        <source>The routine takes more than %1 s for one package. Look for an endless recursion or a join without a condition, or make the packages smaller.</source>
        <translation>Die Routine braucht für ein Paket mehr als %1 s. Suchen Sie nach einer endlosen Rekursion oder einem Join ohne Bedingung, oder verkleinern Sie die Pakete.</translation>
    </message>
    <message>
        <source>A text or a row is longer than %1 MB.</source>
        <translation>Ein Text oder eine Zeile ist länger als %1 MB.</translation>
    </message>
    <message>
        <source>the text to search for is longer than %L1 bytes</source>
        <translation>der gesuchte Text ist länger als %L1 Bytes</translation>
    </message>
    <message>
        <source>to repeat a character so often, write printf(&apos;%.*c&apos;, count, character)</source>
        <translation>um ein Zeichen so oft zu wiederholen, schreiben Sie printf(&apos;%.*c&apos;, Anzahl, Zeichen)</translation>
    </message>
    <message>
        <source>printf() would lose digits of a long number; use CAST(… AS TEXT)</source>
        <translation>printf() würde Stellen einer langen Zahl verlieren; verwenden Sie CAST(… AS TEXT)</translation>
    </message>
    <message>
        <source>This object holds no data.</source>
        <translation>Dieses Objekt enthält keine Daten.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Run %1 succeeded.</source>
        <translation>Lauf %1 war erfolgreich.</translation>
    </message>
    <message>
        <source>Run %1 failed at %2.</source>
        <translation>Lauf %1 ist bei %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Run %1 was cancelled.</source>
        <translation>Lauf %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Run %1 was interrupted: its program ended early.</source>
        <translation>Lauf %1 wurde unterbrochen: Sein Programm endete vorzeitig.</translation>
    </message>
    <message>
        <source>Run %1 is under way.</source>
        <translation>Lauf %1 ist im Gange.</translation>
    </message>
    <message>
        <source>A node of the hierarchy %1 has no NODEID.</source>
        <translation>Ein Knoten der Hierarchie %1 hat keine NODEID.</translation>
    </message>
    <message>
        <source>The node %1 comes twice in the hierarchy %2.</source>
        <translation>Der Knoten %1 kommt in der Hierarchie %2 zweimal vor.</translation>
    </message>
    <message>
        <source>The node %1 of the hierarchy %2 is its own ancestor.</source>
        <translation>Der Knoten %1 der Hierarchie %2 ist sich selbst übergeordnet.</translation>
    </message>
    <message>
        <source>The node %1 has the parent %2, which the hierarchy %3 lacks.</source>
        <translation>Der Knoten %1 hat den übergeordneten Knoten %2, der in der Hierarchie %3 fehlt.</translation>
    </message>
    <message>
        <source>Time-dependent master data allows only overwrite, not &quot;%1&quot;.</source>
        <translation>Zeitabhängige Stammdaten erlauben nur Überschreiben, nicht „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln key(s), values of earlier intervals would give way to later ones, such as %1.</source>
        <translation>
            <numerusform>Bei %Ln Schlüssel würden Werte früherer Intervalle späteren weichen, etwa bei %1.</numerusform>
            <numerusform>Bei %Ln Schlüsseln würden Werte früherer Intervalle späteren weichen, etwa bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Go on with the last run; its steps that succeeded do not run again</source>
        <translation>Den letzten Lauf fortsetzen; seine erfolgreichen Schritte laufen nicht erneut</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The chain stopped at a question. Restart it and go on anyway?</source>
        <translation>Die Kette hat an einer Rückfrage angehalten. Trotzdem fortsetzen?</translation>
    </message>
    <message>
        <source>Confirm and Restart</source>
        <translation>Bestätigen und fortsetzen</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>This step was removed before the restart.</source>
        <translation>Dieser Schritt wurde vor dem Wiederanlauf entfernt.</translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>Gestartet: %1</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Request %1</translation>
    </message>
    <message>
        <source>Before the restart:</source>
        <translation>Vor dem Wiederanlauf:</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Run the chain here, or with &quot;tributary run&quot;. Its runs appear as they go.</source>
        <translation>Führen Sie die Kette hier oder mit „tributary run“ aus. Ihre Läufe erscheinen, sobald sie beginnen.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Chain shown</source>
        <translation>Angezeigte Kette</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>Die ganze Kette</translation>
    </message>
    <message>
        <source>Sub-chain %1</source>
        <translation>Teilkette %1</translation>
    </message>
    <message numerus="yes">
        <source>It had %Ln restart(s).</source>
        <translation>
            <numerusform>Es gab %Ln Wiederanlauf.</numerusform>
            <numerusform>Es gab %Ln Wiederanläufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no object for this step yet.</source>
        <translation>Das Projekt hat noch kein Objekt für diesen Schritt.</translation>
    </message>
    <message>
        <source>Choose an object.</source>
        <translation>Wählen Sie ein Objekt.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>It follows what is chosen in the chain, or else comes last.</source>
        <translation>Er folgt auf das, was in der Kette gewählt ist, oder kommt ans Ende.</translation>
    </message>
    <message>
        <source>Then &amp;activate its target</source>
        <translation>Danach sein Ziel &amp;aktivieren</translation>
    </message>
    <message>
        <source>Add a Whole Data Flow</source>
        <translation>Ganzen Datenfluss hinzufügen</translation>
    </message>
    <message>
        <source>Adds every DTP and activation between the sources and this provider, in their order. What its rules look up is loaded first.</source>
        <translation>Fügt alle DTPs und Aktivierungen zwischen den Quellen und diesem Provider in ihrer Reihenfolge hinzu. Was seine Regeln nachlesen, wird zuerst geladen.</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Provider</translation>
    </message>
    <message>
        <source>Add steps from the menu, or drag DTPs, ADSOs and chains here from the navigator. Drag from one step to another to link them.</source>
        <translation>Fügen Sie Schritte über das Menü hinzu, oder ziehen Sie DTPs, ADSOs und Ketten aus dem Navigator hierher. Ziehen Sie von einem Schritt zu einem anderen, um beide zu verbinden.</translation>
    </message>
    <message>
        <source>A new step goes into this link.</source>
        <translation>Ein neuer Schritt wird in diese Verbindung eingefügt.</translation>
    </message>
    <message>
        <source>A new step follows this one. Drag from it to link it; Space goes through its links.</source>
        <translation>Ein neuer Schritt folgt auf diesen. Ziehen Sie von ihm aus, um ihn zu verbinden; die Leertaste geht seine Verbindungen durch.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>0: all of it</source>
        <translation>0: alles</translation>
    </message>
    <message>
        <source>Change Age</source>
        <translation>Alter ändern</translation>
    </message>
    <message>
        <source>Older than (days)</source>
        <translation>Älter als (Tage)</translation>
    </message>
    <message>
        <source>AND: all links are taken</source>
        <translation>UND: alle Verbindungen greifen</translation>
    </message>
    <message>
        <source>OR: any link is taken</source>
        <translation>ODER: eine Verbindung greift</translation>
    </message>
    <message>
        <source>Change Collector</source>
        <translation>Sammelprozess ändern</translation>
    </message>
    <message>
        <source>Goes on if</source>
        <translation>Geht weiter bei</translation>
    </message>
    <message>
        <source>Follows the step before</source>
        <translation>Folgt auf den vorigen Schritt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Link</source>
        <translation>Verbindung ändern</translation>
    </message>
    <message>
        <source>Rename Step</source>
        <translation>Schritt umbenennen</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>Schritt ändern</translation>
    </message>
    <message>
        <source>Run a &amp;DTP…</source>
        <translation>&amp;DTP ausführen…</translation>
    </message>
    <message>
        <source>&amp;Activate an ADSO…</source>
        <translation>ADSO &amp;aktivieren…</translation>
    </message>
    <message>
        <source>Clean a Change &amp;Log…</source>
        <translation>Change &amp;Log bereinigen…</translation>
    </message>
    <message>
        <source>Run a &amp;Chain…</source>
        <translation>&amp;Kette ausführen…</translation>
    </message>
    <message>
        <source>A&amp;ND Collector</source>
        <translation>&amp;UND-Sammelprozess</translation>
    </message>
    <message>
        <source>&amp;OR Collector</source>
        <translation>&amp;ODER-Sammelprozess</translation>
    </message>
    <message>
        <source>&amp;Everything That Loads a Provider…</source>
        <translation>Alles, was einen &amp;Provider lädt…</translation>
    </message>
    <message>
        <source>Link To</source>
        <translation>Verbinden mit</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation>Alle Schritte zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Log older than %Ln day(s)</source>
        <translation>
            <numerusform>Log älter als %Ln Tag</numerusform>
            <numerusform>Log älter als %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Data Flow</source>
        <translation>Datenfluss hinzufügen</translation>
    </message>
    <message>
        <source>The chain has all the steps that load %1.</source>
        <translation>Die Kette hat schon alle Schritte, die %1 laden.</translation>
    </message>
    <message>
        <source>Link Steps</source>
        <translation>Schritte verbinden</translation>
    </message>
    <message>
        <source>Run DTP, then activate %1</source>
        <translation>DTP ausführen, dann %1 aktivieren</translation>
    </message>
    <message>
        <source>Everything that loads %1</source>
        <translation>Alles, was %1 lädt</translation>
    </message>
    <message>
        <source>The day of the load.</source>
        <translation>Der Tag des Ladens.</translation>
    </message>
    <message>
        <source>For example NET * (1 + RATE / 100). Ctrl+Space lists fields and functions.</source>
        <translation>Zum Beispiel NET * (1 + RATE / 100). Strg+Leertaste zeigt Felder und Funktionen.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Result on sample records</source>
        <translation>Ergebnis für Beispielsätze</translation>
    </message>
    <message>
        <source>Type another value to try it.</source>
        <translation>Geben Sie einen anderen Wert ein, um ihn auszuprobieren.</translation>
    </message>
    <message>
        <source>Sets no field.</source>
        <translation>Setzt kein Feld.</translation>
    </message>
    <message>
        <source>Sets %1.</source>
        <translation>Setzt %1.</translation>
    </message>
    <message>
        <source>Reads %1.</source>
        <translation>Liest %1.</translation>
    </message>
    <message>
        <source>Without RECORD in outTab, the fields that it lacks become initial.</source>
        <translation>Ohne RECORD in outTab werden die dort fehlenden Felder initial.</translation>
    </message>
    <message>
        <source>Start from a Template</source>
        <translation>Mit Vorlage beginnen</translation>
    </message>
    <message>
        <source>Write SQL steps that read :inTab and set outTab. Ctrl+Space completes names.</source>
        <translation>Schreiben Sie SQL-Schritte, die :inTab lesen und outTab setzen. Strg+Leertaste vervollständigt Namen.</translation>
    </message>
    <message>
        <source>The package&apos;s records</source>
        <translation>Die Sätze des Pakets</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>The routine&apos;s result</source>
        <translation>Das Ergebnis der Routine</translation>
    </message>
    <message>
        <source>Bad records, each with a message</source>
        <translation>Fehlerhafte Sätze, jeder mit einer Meldung</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>This master data is not deployed yet</source>
        <translation>Diese Stammdaten sind noch nicht bereitgestellt</translation>
    </message>
    <message>
        <source>This destination is not deployed yet</source>
        <translation>Diese Destination ist noch nicht bereitgestellt</translation>
    </message>
    <message>
        <source>Records wait here only until they are delivered. None is waiting.</source>
        <translation>Sätze warten hier nur, bis sie ausgeliefert sind. Es wartet keiner.</translation>
    </message>
    <message>
        <source>Run a DTP into this master data, or load a file with these columns.</source>
        <translation>Führen Sie einen DTP in diese Stammdaten aus, oder laden Sie eine Datei mit diesen Spalten.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hierarchie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>No hierarchy is loaded</source>
        <translation>Keine Hierarchie geladen</translation>
    </message>
    <message>
        <source>Load a file with the columns NODEID and PARENTID, NODENAME for text nodes, and the characteristic for leaves. HIENM names the hierarchy.</source>
        <translation>Laden Sie eine Datei mit den Spalten NODEID und PARENTID, NODENAME für Textknoten und dem Merkmal für Blätter. HIENM benennt die Hierarchie.</translation>
    </message>
    <message>
        <source>This InfoObject has no master data</source>
        <translation>Dieses InfoObject hat keine Stammdaten</translation>
    </message>
    <message>
        <source>Give it attributes, texts or hierarchies in its editor.</source>
        <translation>Geben Sie ihm in seinem Editor Attribute, Texte oder Hierarchien.</translation>
    </message>
    <message>
        <source>Run a DTP into this destination.</source>
        <translation>Führen Sie einen DTP in diese Destination aus.</translation>
    </message>
    <message>
        <source>Keys or texts</source>
        <translation>Schlüssel oder Texte</translation>
    </message>
    <message>
        <source>How values with texts are shown. Sorting and filters always go by the key.</source>
        <translation>Wie Werte mit Texten erscheinen. Sortierung und Filter richten sich immer nach dem Schlüssel.</translation>
    </message>
    <message>
        <source>Key and text</source>
        <translation>Schlüssel und Text</translation>
    </message>
    <message>
        <source>No record could be posted.</source>
        <translation>Kein Satz ließ sich verbuchen.</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %Ln record(s) in %1 requests.</source>
        <translation>
            <numerusform>%Ln Satz in %1 Requests geladen.</numerusform>
            <numerusform>%Ln Sätze in %1 Requests geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The error stack holds %Ln record(s).</source>
        <translation>
            <numerusform>Der Fehler-Stack enthält %Ln Satz.</numerusform>
            <numerusform>Der Fehler-Stack enthält %Ln Sätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>A formula names it like this: %1</source>
        <translation>Eine Formel verwendet dieses Objekt so: %1</translation>
    </message>
    <message>
        <source>Change Fiscal Year</source>
        <translation>Geschäftsjahr ändern</translation>
    </message>
    <message>
        <source>The year in which it starts</source>
        <translation>Dem Jahr, in dem es beginnt</translation>
    </message>
    <message>
        <source>The year in which it ends</source>
        <translation>Dem Jahr, in dem es endet</translation>
    </message>
    <message>
        <source>Fiscal periods</source>
        <translation>Geschäftsperioden</translation>
    </message>
    <message>
        <source>Calendar month</source>
        <translation>Kalendermonat</translation>
    </message>
    <message>
        <source>Fiscal period</source>
        <translation>Geschäftsperiode</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>A fiscal year is named after</source>
        <translation>Ein Geschäftsjahr heißt nach</translation>
    </message>
    <message>
        <source>Double-click a day to make it a holiday, or a working day again.</source>
        <translation>Ein Doppelklick macht einen Tag zum Feiertag oder wieder zum Arbeitstag.</translation>
    </message>
    <message>
        <source>Working days</source>
        <translation>Arbeitstage</translation>
    </message>
    <message>
        <source>Change Working Days</source>
        <translation>Arbeitstage ändern</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Feiertage</translation>
    </message>
    <message>
        <source>Add Holidays</source>
        <translation>Feiertage hinzufügen</translation>
    </message>
    <message>
        <source>Remove Holidays</source>
        <translation>Feiertage entfernen</translation>
    </message>
    <message>
        <source>The holidays cannot be pasted</source>
        <translation>Die Feiertage lassen sich nicht einfügen</translation>
    </message>
    <message>
        <source>Copy a list with a date on each line.</source>
        <translation>Kopieren Sie eine Liste mit einem Datum je Zeile.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Compounding</source>
        <translation>Klammerung</translation>
    </message>
    <message>
        <source>Compound to</source>
        <translation>Klammern an</translation>
    </message>
    <message>
        <source>A value is unique only together with these, as a cost centre is within its controlling area.</source>
        <translation>Ein Wert ist nur zusammen mit diesen eindeutig, wie eine Kostenstelle in ihrem Kostenrechnungskreis.</translation>
    </message>
    <message>
        <source>Change Compounding</source>
        <translation>Klammerung ändern</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Time-dependent</source>
        <translation>Zeitabhängig</translation>
    </message>
    <message>
        <source>Make InfoObject</source>
        <translation>InfoObject erzeugen</translation>
    </message>
    <message>
        <source>Makes an InfoObject of each selected field, for other objects to use too.</source>
        <translation>Macht aus jedem markierten Feld ein InfoObject, das auch andere Objekte verwenden können.</translation>
    </message>
    <message>
        <source>Open InfoObject</source>
        <translation>InfoObject öffnen</translation>
    </message>
    <message>
        <source>The InfoObject gives the field its type, its descriptions and its master data.</source>
        <translation>Das InfoObject gibt dem Feld Typ, Beschreibungen und Stammdaten.</translation>
    </message>
    <message>
        <source>Queries can use the attribute like a characteristic.</source>
        <translation>Querys können das Attribut wie ein Merkmal verwenden.</translation>
    </message>
    <message>
        <source>Each value of the attribute is valid from one date to another.</source>
        <translation>Jeder Wert des Attributs gilt von einem Datum bis zu einem anderen.</translation>
    </message>
    <message>
        <source>Nothing uses this InfoObject yet</source>
        <translation>Dieses InfoObject wird noch nicht verwendet</translation>
    </message>
    <message>
        <source>Name it in the column InfoObject of a field, or load its master data.</source>
        <translation>Nennen Sie es bei einem Feld in der Spalte InfoObject, oder laden Sie seine Stammdaten.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>ALPHA: leading zeros</source>
        <translation>ALPHA: führende Nullen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Konvertierung</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Aggregation</translation>
    </message>
    <message>
        <source>Unit InfoObject</source>
        <translation>Einheiten-InfoObject</translation>
    </message>
    <message>
        <source>Fixed unit</source>
        <translation>Feste Einheit</translation>
    </message>
    <message>
        <source>Texts, in any language</source>
        <translation>Texte, in jeder Sprache</translation>
    </message>
    <message>
        <source>Texts are time-dependent</source>
        <translation>Texte sind zeitabhängig</translation>
    </message>
    <message>
        <source>Change InfoObject</source>
        <translation>InfoObject ändern</translation>
    </message>
    <message>
        <source>Loads and look-ups name these tables:</source>
        <translation>Laden und Nachlesen nennen diese Tabellen:</translation>
    </message>
    <message>
        <source>Where Used</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Add Standard InfoObjects</source>
        <translation>Standard-InfoObjects hinzufügen</translation>
    </message>
    <message>
        <source>The project has all standard InfoObjects already.</source>
        <translation>Das Projekt hat schon alle Standard-InfoObjects.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln InfoObject(s) for time, currencies and units, such as %1.</source>
        <translation>
            <numerusform>%Ln InfoObject für Zeit, Währungen und Einheiten hinzugefügt, etwa %1.</numerusform>
            <numerusform>%Ln InfoObjects für Zeit, Währungen und Einheiten hinzugefügt, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An InfoSource stores nothing. It needs a transformation into it and one out of it; a DTP runs both.</source>
        <translation>Eine InfoSource speichert nichts. Sie braucht eine eingehende und eine ausgehende Transformation; ein DTP führt beide aus.</translation>
    </message>
    <message>
        <source>Records pass through from %1 to %2.</source>
        <translation>Sätze laufen von %1 nach %2 hindurch.</translation>
    </message>
    <message>
        <source>New InfoObject</source>
        <translation>Neues InfoObject</translation>
    </message>
    <message>
        <source>New InfoSource</source>
        <translation>Neue InfoSource</translation>
    </message>
    <message>
        <source>New Open Hub Destination</source>
        <translation>Neue Open-Hub-Destination</translation>
    </message>
    <message>
        <source>New Process Chain</source>
        <translation>Neue Prozesskette</translation>
    </message>
    <message>
        <source>New Fiscal Year Variant</source>
        <translation>Neue Geschäftsjahresvariante</translation>
    </message>
    <message>
        <source>New Classic DataStore Object</source>
        <translation>Neues klassisches DataStore-Objekt</translation>
    </message>
    <message>
        <source>New InfoCube</source>
        <translation>Neuer InfoCube</translation>
    </message>
    <message>
        <source>New Open ODS View</source>
        <translation>Neuer Open ODS View</translation>
    </message>
    <message>
        <source>New HANA Artifact</source>
        <translation>Neues HANA-Artefakt</translation>
    </message>
    <message>
        <source>New CompositeProvider</source>
        <translation>Neuer CompositeProvider</translation>
    </message>
    <message>
        <source>New MultiProvider</source>
        <translation>Neuer MultiProvider</translation>
    </message>
    <message>
        <source>New InfoSet</source>
        <translation>Neues InfoSet</translation>
    </message>
    <message>
        <source>New HybridProvider</source>
        <translation>Neuer HybridProvider</translation>
    </message>
    <message>
        <source>New Aggregation Level</source>
        <translation>Neue Aggregationsebene</translation>
    </message>
    <message>
        <source>New Restricted Key Figure</source>
        <translation>Neue eingeschränkte Kennzahl</translation>
    </message>
    <message>
        <source>New Calculated Key Figure</source>
        <translation>Neue berechnete Kennzahl</translation>
    </message>
    <message>
        <source>New Query</source>
        <translation>Neue Query</translation>
    </message>
    <message>
        <source>New Workbook</source>
        <translation>Neue Arbeitsmappe</translation>
    </message>
    <message>
        <source>New Factory Calendar</source>
        <translation>Neuer Fabrikkalender</translation>
    </message>
    <message>
        <source>No rule is proposed for %1: after deltas, the target could differ from one that is loaded anew.</source>
        <translation>Für %1 wird keine Regel vorgeschlagen: Nach Deltas könnte das Ziel von einem neu geladenen abweichen.</translation>
    </message>
    <message>
        <source>&amp;First DTP</source>
        <translation>&amp;Erster DTP</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>A field or a formula</source>
        <translation>Feld oder Formel</translation>
    </message>
    <message>
        <source>Date (YYYYMMDD)</source>
        <translation>Datum (JJJJMMTT)</translation>
    </message>
    <message>
        <source>Weekday (1 to 7)</source>
        <translation>Wochentag (1 bis 7)</translation>
    </message>
    <message>
        <source>Week (YYYYWW)</source>
        <translation>Woche (JJJJWW)</translation>
    </message>
    <message>
        <source>Month (YYYYMM)</source>
        <translation>Monat (JJJJMM)</translation>
    </message>
    <message>
        <source>Month (MM)</source>
        <translation>Monat (MM)</translation>
    </message>
    <message>
        <source>Quarter (YYYYQ)</source>
        <translation>Quartal (JJJJQ)</translation>
    </message>
    <message>
        <source>Quarter (Q)</source>
        <translation>Quartal (Q)</translation>
    </message>
    <message>
        <source>Half year (1 or 2)</source>
        <translation>Halbjahr (1 oder 2)</translation>
    </message>
    <message>
        <source>Year (YYYY)</source>
        <translation>Jahr (JJJJ)</translation>
    </message>
    <message>
        <source>Fiscal period (YYYYPPP)</source>
        <translation>Geschäftsperiode (JJJJPPP)</translation>
    </message>
    <message>
        <source>Fiscal period (PPP)</source>
        <translation>Buchungsperiode (PPP)</translation>
    </message>
    <message>
        <source>Fiscal year (YYYY)</source>
        <translation>Geschäftsjahr (JJJJ)</translation>
    </message>
    <message>
        <source>The calendar year</source>
        <translation>Das Kalenderjahr</translation>
    </message>
    <message>
        <source>Convert from</source>
        <translation>Umrechnen von</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>Umrechnen in</translation>
    </message>
    <message>
        <source>Such as &apos;EUR&apos;</source>
        <translation>Etwa &apos;EUR&apos;</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Create Both ADSOs</source>
        <translation>Beide ADSOs anlegen</translation>
    </message>
    <message>
        <source>Creates ADSOs with the fields of SAP&apos;s tables TCURR and TCURF.</source>
        <translation>Legt ADSOs mit den Feldern der SAP-Tabellen TCURR und TCURF an.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Date of the rate</source>
        <translation>Kursdatum</translation>
    </message>
    <message>
        <source>Create Rate ADSOs</source>
        <translation>Kurs-ADSOs anlegen</translation>
    </message>
    <message>
        <source>%1 is ready for the rates. Deploy it, and load a file into it under Data &gt; Show Data.</source>
        <translation>%1 kann die Kurse aufnehmen. Stellen Sie es bereit, und laden Sie unter Daten &gt; Daten anzeigen eine Datei hinein.</translation>
    </message>
    <message>
        <source>Such as &apos;KG&apos;</source>
        <translation>Etwa &apos;KG&apos;</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>From unit</source>
        <translation>Von-Einheit</translation>
    </message>
    <message>
        <source>To unit</source>
        <translation>Nach-Einheit</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Show Error Stack</source>
        <translation>Fehler-Stack anzeigen</translation>
    </message>
    <message>
        <source>Show the first records after each step, with all drafts. Nothing is written.</source>
        <translation>Zeigt die ersten Sätze nach jedem Schritt, mit allen Entwürfen. Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Error Stack</source>
        <translation>Fehler-Stack</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Verarbeitung</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Delta: each new file once</source>
        <translation>Delta: jede neue Datei einmal</translation>
    </message>
    <message>
        <source>Directly</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Via %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Choose one of the paths…</source>
        <translation>Einen der Pfade wählen …</translation>
    </message>
    <message>
        <source>Change Path</source>
        <translation>Pfad ändern</translation>
    </message>
    <message>
        <source>Files of the next run</source>
        <translation>Dateien des nächsten Laufs</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Erneut nachsehen</translation>
    </message>
    <message>
        <source>No file is waiting.</source>
        <translation>Keine Datei wartet.</translation>
    </message>
    <message numerus="yes">
        <source>The next run loads %Ln file(s):</source>
        <translation>
            <numerusform>Der nächste Lauf lädt %Ln Datei:</numerusform>
            <numerusform>Der nächste Lauf lädt %Ln Dateien:</numerusform>
        </translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, record %2</source>
        <translation>%1, Satz %2</translation>
    </message>
    <message>
        <source>Error stack</source>
        <translation>Fehler-Stack</translation>
    </message>
    <message>
        <source>Post Again</source>
        <translation>Erneut verbuchen</translation>
    </message>
    <message>
        <source>Run all these records through the transformations. What fails again stays here.</source>
        <translation>Schickt alle diese Sätze durch die Transformationen. Was erneut scheitert, bleibt hier.</translation>
    </message>
    <message>
        <source>Delete Records…</source>
        <translation>Sätze löschen …</translation>
    </message>
    <message>
        <source>Type over a value to correct it: dates as YYYYMMDD, decimals with a point.</source>
        <translation>Zum Korrigieren überschreiben: Datum als JJJJMMTT, Dezimalzahlen mit Punkt.</translation>
    </message>
    <message>
        <source>The error stack cannot be read</source>
        <translation>Der Fehler-Stack lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Reading the error stack…</source>
        <translation>Der Fehler-Stack wird gelesen …</translation>
    </message>
    <message>
        <source>No records wait here</source>
        <translation>Hier warten keine Sätze</translation>
    </message>
    <message>
        <source>Bad records of a run are set aside here, to be corrected and posted again.</source>
        <translation>Fehlerhafte Sätze eines Laufs werden hier zurückgestellt, um sie zu korrigieren und erneut zu verbuchen.</translation>
    </message>
    <message>
        <source>The error stack is off, so a bad record fails its request. Switch it on under Processing.</source>
        <translation>Der Fehler-Stack ist aus, daher lässt ein fehlerhafter Satz seinen Request scheitern. Schalten Sie ihn unter Verarbeitung ein.</translation>
    </message>
    <message>
        <source>The correction was not stored.</source>
        <translation>Die Korrektur wurde nicht gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln record(s) from the error stack?</source>
        <translation>
            <numerusform>%Ln Satz aus dem Fehler-Stack löschen?</numerusform>
            <numerusform>%Ln Sätze aus dem Fehler-Stack löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>They will not reach the target, and a delta does not fetch them again. This cannot be undone.</source>
        <translation>Gelöschte Sätze erreichen das Ziel nicht, und ein Delta holt sie nicht erneut. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete from the error stack of %1</source>
        <translation>Aus dem Fehler-Stack von %1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln record(s).</source>
        <translation>
            <numerusform>%Ln Satz gelöscht.</numerusform>
            <numerusform>%Ln Sätze gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A source field, a text in single quotes, or any other formula.</source>
        <translation>Ein Quellfeld, ein Text in einfachen Anführungszeichen oder eine beliebige andere Formel.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>Kleiner als</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>* stands for any text, and + for one character.</source>
        <translation>* steht für beliebigen Text, + für ein Zeichen.</translation>
    </message>
    <message>
        <source>Change Filter</source>
        <translation>Filter ändern</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Kein Filter</translation>
    </message>
    <message>
        <source>The DTP takes every record. Add a condition to take only some.</source>
        <translation>Der DTP übernimmt jeden Satz. Mit einer Bedingung übernimmt er nur einen Teil.</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Paste Values</source>
        <translation>Werte einfügen</translation>
    </message>
    <message>
        <source>A condition like the current one for each line of the clipboard</source>
        <translation>Eine Bedingung wie die aktuelle für jede Zeile der Zwischenablage</translation>
    </message>
    <message>
        <source>For each field, a record must meet one of the inclusions, if there are any, and none of the exclusions.</source>
        <translation>Je Feld muss ein Satz einen der Einschlüsse erfüllen, sofern es welche gibt, und keinen der Ausschlüsse.</translation>
    </message>
    <message>
        <source>Remove Condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>The record is an error</source>
        <translation>Der Satz ist fehlerhaft</translation>
    </message>
    <message>
        <source>Use a constant</source>
        <translation>Konstante verwenden</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Nachlesen aus</translation>
    </message>
    <message>
        <source>If nothing is found</source>
        <translation>Ohne Treffer</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>From the standard group</source>
        <translation>Aus der Standardgruppe</translation>
    </message>
    <message>
        <source>Set bad records aside in the error stack</source>
        <translation>Fehlerhafte Sätze im Fehler-Stack zurückstellen</translation>
    </message>
    <message>
        <source>Change Error Handling</source>
        <translation>Fehlerbehandlung ändern</translation>
    </message>
    <message>
        <source>Change Package Size</source>
        <translation>Paketgröße ändern</translation>
    </message>
    <message>
        <source>Bad records</source>
        <translation>Fehlerhafte Sätze</translation>
    </message>
    <message>
        <source>The other records are loaded, and you can correct the bad ones and post them again. Without this, one bad record fails the request and nothing is written.</source>
        <translation>Die übrigen Sätze werden geladen; die fehlerhaften können Sie korrigieren und erneut verbuchen. Sonst lässt ein fehlerhafter Satz den Request scheitern, und es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Package size</source>
        <translation>Paketgröße</translation>
    </message>
    <message>
        <source>How many records a routine sees at a time.</source>
        <translation>Wie viele Sätze eine Routine auf einmal sieht.</translation>
    </message>
    <message>
        <source>Semantic key</source>
        <translation>Semantischer Schlüssel</translation>
    </message>
    <message>
        <source>Records that agree in these fields reach a routine together, and wait behind each other in the error stack.</source>
        <translation>Sätze, die in diesen Feldern übereinstimmen, erreichen eine Routine gemeinsam und warten im Fehler-Stack aufeinander.</translation>
    </message>
    <message>
        <source>Change Semantic Key</source>
        <translation>Semantischen Schlüssel ändern</translation>
    </message>
    <message>
        <source>Select at most %1 cells to copy.</source>
        <translation>Markieren Sie zum Kopieren höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>Runs before the rules. :inTab and outTab have the source&apos;s fields.</source>
        <translation>Läuft vor den Regeln. :inTab und outTab haben die Felder der Quelle.</translation>
    </message>
    <message>
        <source>Runs after the rules. :inTab and outTab have the target&apos;s fields.</source>
        <translation>Läuft nach den Regeln. :inTab und outTab haben die Felder des Ziels.</translation>
    </message>
    <message>
        <source>Runs instead of the rules and the other routines. :inTab has the source&apos;s fields, and outTab the target&apos;s.</source>
        <translation>Läuft statt der Regeln und der anderen Routinen. :inTab hat die Felder der Quelle, outTab die des Ziels.</translation>
    </message>
    <message>
        <source>Change Routine</source>
        <translation>Routine ändern</translation>
    </message>
    <message>
        <source>Remove Routine</source>
        <translation>Routine entfernen</translation>
    </message>
    <message>
        <source>The expert routine runs instead of this one.</source>
        <translation>Statt dieser Routine läuft die Expertenroutine.</translation>
    </message>
    <message>
        <source>Blank, N, A, X, D or R</source>
        <translation>Leer, N, A, X, D oder R</translation>
    </message>
    <message>
        <source>YYYYMMDD</source>
        <translation>JJJJMMTT</translation>
    </message>
    <message>
        <source>HHMMSS</source>
        <translation>HHMMSS</translation>
    </message>
    <message>
        <source>Each record delivers the field&apos;s initial value: empty, or zero.</source>
        <translation>Jeder Satz liefert den Initialwert des Felds: leer oder null.</translation>
    </message>
    <message>
        <source>The field keeps the value that it has in the target.</source>
        <translation>Das Feld behält den Wert, den es im Ziel hat.</translation>
    </message>
    <message>
        <source>Rule group</source>
        <translation>Regelgruppe</translation>
    </message>
    <message>
        <source>Each rule group makes one target record of every source record.</source>
        <translation>Jede Regelgruppe erzeugt aus jedem Quellsatz einen Zielsatz.</translation>
    </message>
    <message>
        <source>Add Rule Group…</source>
        <translation>Regelgruppe hinzufügen …</translation>
    </message>
    <message>
        <source>Rename Rule Group…</source>
        <translation>Regelgruppe umbenennen …</translation>
    </message>
    <message>
        <source>Remove Rule Group</source>
        <translation>Regelgruppe entfernen</translation>
    </message>
    <message>
        <source>Standard group</source>
        <translation>Standardgruppe</translation>
    </message>
    <message>
        <source>A rule group makes one more target record of every source record. It takes the standard group&apos;s rules for all fields but the key figures.</source>
        <translation>Eine Regelgruppe erzeugt aus jedem Quellsatz einen weiteren Zielsatz. Für alle Felder außer den Kennzahlen übernimmt sie die Regeln der Standardgruppe.</translation>
    </message>
    <message>
        <source>Another rule group has this name.</source>
        <translation>Eine andere Regelgruppe hat diesen Namen.</translation>
    </message>
    <message>
        <source>Add Rule Group</source>
        <translation>Regelgruppe hinzufügen</translation>
    </message>
    <message>
        <source>Rename Rule Group</source>
        <translation>Regelgruppe umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove the rule group %1?</source>
        <translation>Die Regelgruppe %1 entfernen?</translation>
    </message>
    <message numerus="yes">
        <source>This removes %Ln rule(s).</source>
        <translation>
            <numerusform>Das entfernt %Ln Regel.</numerusform>
            <numerusform>Das entfernt %Ln Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>As the standard group</source>
        <translation>Wie Standardgruppe</translation>
    </message>
    <message>
        <source>Records after the step</source>
        <translation>Sätze nach dem Schritt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Records to read</source>
        <translation>Zu lesende Sätze</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft …</translation>
    </message>
    <message>
        <source>Nothing is written.</source>
        <translation>Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>The DTP cannot be simulated</source>
        <translation>Der DTP lässt sich nicht simulieren</translation>
    </message>
    <message>
        <source>No records</source>
        <translation>Keine Sätze</translation>
    </message>
    <message>
        <source>No record gets this far.</source>
        <translation>Kein Satz kommt bis hierher.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Ausgelassen.</translation>
    </message>
    <message>
        <source>Before this step: %1</source>
        <translation>Vor diesem Schritt: %1</translation>
    </message>
    <message>
        <source>Start Routine</source>
        <translation>Startroutine</translation>
    </message>
    <message>
        <source>End Routine</source>
        <translation>Endroutine</translation>
    </message>
    <message>
        <source>Expert Routine</source>
        <translation>Expertenroutine</translation>
    </message>
    <message>
        <source>Find fields</source>
        <translation>Felder suchen</translation>
    </message>
    <message>
        <source>Find Fields</source>
        <translation>Felder suchen</translation>
    </message>
    <message>
        <source>The expert routine runs instead of these rules.</source>
        <translation>Statt dieser Regeln läuft die Expertenroutine.</translation>
    </message>
    <message>
        <source>The group is kept once it has a rule of its own. Rules in italics come from the standard group.</source>
        <translation>Die Gruppe bleibt erhalten, sobald sie eine eigene Regel hat. Kursive Regeln stammen aus der Standardgruppe.</translation>
    </message>
    <message>
        <source>A DTP cannot start or end at an InfoSource.</source>
        <translation>Ein DTP kann nicht an einer InfoSource beginnen oder enden.</translation>
    </message>
    <message>
        <source>Create the transformation on the InfoSource&apos;s other side first.</source>
        <translation>Legen Sie zuerst die Transformation auf der anderen Seite der InfoSource an.</translation>
    </message>
    <message>
        <source>InfoObjects</source>
        <translation>InfoObjects</translation>
    </message>
    <message>
        <source>InfoSources</source>
        <translation>InfoSources</translation>
    </message>
    <message>
        <source>Open Hub destinations</source>
        <translation>Open-Hub-Destinationen</translation>
    </message>
    <message>
        <source>Process chains</source>
        <translation>Prozessketten</translation>
    </message>
    <message>
        <source>Fiscal year variants</source>
        <translation>Geschäftsjahresvarianten</translation>
    </message>
    <message>
        <source>Classic DataStore objects</source>
        <translation>Klassische DataStore-Objekte</translation>
    </message>
    <message>
        <source>InfoCubes</source>
        <translation>InfoCubes</translation>
    </message>
    <message>
        <source>Open ODS views</source>
        <translation>Open ODS Views</translation>
    </message>
    <message>
        <source>HANA artifacts</source>
        <translation>HANA-Artefakte</translation>
    </message>
    <message>
        <source>CompositeProviders</source>
        <translation>CompositeProvider</translation>
    </message>
    <message>
        <source>MultiProviders</source>
        <translation>MultiProvider</translation>
    </message>
    <message>
        <source>InfoSets</source>
        <translation>InfoSets</translation>
    </message>
    <message>
        <source>HybridProviders</source>
        <translation>HybridProvider</translation>
    </message>
    <message>
        <source>Aggregation levels</source>
        <translation>Aggregationsebenen</translation>
    </message>
    <message>
        <source>Restricted key figures</source>
        <translation>Eingeschränkte Kennzahlen</translation>
    </message>
    <message>
        <source>Calculated key figures</source>
        <translation>Berechnete Kennzahlen</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Querys</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Arbeitsmappen</translation>
    </message>
    <message>
        <source>Factory calendars</source>
        <translation>Fabrikkalender</translation>
    </message>
    <message>
        <source>These keep a plain field in its place:</source>
        <translation>Diese behalten an seiner Stelle ein einfaches Feld:</translation>
    </message>
    <message>
        <source>These still use what is deleted, and need a change:</source>
        <translation>Diese verwenden Gelöschtes noch und müssen geändert werden:</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.xlsm)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>A CSV file, an xlsx workbook or an SAP list download</source>
        <translation>Eine CSV-Datei, eine xlsx-Arbeitsmappe oder ein SAP-Listendownload</translation>
    </message>
    <message>
        <source>Header row, separator, decimal mark, date order and encoding</source>
        <translation>Kopfzeile, Trennzeichen, Dezimalzeichen, Datumsreihenfolge und Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message numerus="yes">
        <source>The pattern matches %Ln file(s): %1</source>
        <translation>
            <numerusform>Das Muster passt zu %Ln Datei: %1</numerusform>
            <numerusform>Das Muster passt zu %Ln Dateien: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Fields…</source>
        <translation>Felder übernehmen…</translation>
    </message>
    <message>
        <source>Adds the fields of a provider or a DataSource.</source>
        <translation>Fügt die Felder eines Providers oder einer DataSource hinzu.</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV-Datei</translation>
    </message>
    <message>
        <source>SQLite table</source>
        <translation>SQLite-Tabelle</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Tabellenkalkulation</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>For a spreadsheet, text that would run as a formula gets an apostrophe in front. A program gets the exact text.</source>
        <translation>Für eine Tabellenkalkulation erhält Text, der als Formel ausgeführt würde, einen Apostroph davor. Ein Programm erhält den genauen Text.</translation>
    </message>
    <message>
        <source>A path, from the project&apos;s folder</source>
        <translation>Ein Pfad, vom Ordner des Projekts aus</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>A full DTP replaces this file. A delta DTP writes a new file for each request, with the request&apos;s TSN added to this name.</source>
        <translation>Ein Full-DTP ersetzt diese Datei. Ein Delta-DTP schreibt je Request eine neue Datei, deren Name um die TSN des Requests ergänzt ist.</translation>
    </message>
    <message>
        <source>A full DTP replaces the table&apos;s rows. A delta DTP adds rows, with their request and record mode; delete them once they are taken.</source>
        <translation>Ein Full-DTP ersetzt die Zeilen der Tabelle. Ein Delta-DTP fügt Zeilen mit Request und Recordmode hinzu; löschen Sie sie, sobald sie abgeholt sind.</translation>
    </message>
    <message>
        <source>Change Destination</source>
        <translation>Destination ändern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>SQLite files (*.sqlite *.sqlite3 *.db)</source>
        <translation>SQLite-Dateien (*.sqlite *.sqlite3 *.db)</translation>
    </message>
    <message>
        <source>Take Fields</source>
        <translation>Felder übernehmen</translation>
    </message>
    <message>
        <source>Existing fields stay as they are.</source>
        <translation>Vorhandene Felder bleiben unverändert.</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>Choose an object that has fields.</source>
        <translation>Wählen Sie ein Objekt mit Feldern.</translation>
    </message>
    <message>
        <source>This file needs a setting</source>
        <translation>Diese Datei braucht eine Einstellung</translation>
    </message>
    <message>
        <source>The header holds numbers or dates. If it is a record, set &quot;Header row&quot; to No.</source>
        <translation>Die Kopfzeile enthält Zahlen oder Datumsangaben. Ist sie ein Satz, stellen Sie „Kopfzeile“ auf Nein.</translation>
    </message>
    <message>
        <source>Preview of the first file, %1</source>
        <translation>Vorschau der ersten Datei, %1</translation>
    </message>
    <message>
        <source>Print a provider&apos;s rows as CSV</source>
        <translation>Die Zeilen eines Providers als CSV ausgeben</translation>
    </message>
    <message>
        <source>The name of a provider, or of an InfoObject with master data</source>
        <translation>Der Name eines Providers oder eines InfoObjects mit Stammdaten</translation>
    </message>
    <message>
        <source>Deployed the ADSO %1, the transformation %2 and the DTP %3. Run the DTP to load the data.</source>
        <translation>Das ADSO %1, die Transformation %2 und der DTP %3 sind bereitgestellt. Führen Sie den DTP aus, um die Daten zu laden.</translation>
    </message>
    <message>
        <source>Generate the ADSO and the data flow that store an Open ODS view</source>
        <translation>Das ADSO und den Datenfluss erzeugen, die einen Open ODS View speichern</translation>
    </message>
    <message>
        <source>The Open ODS view</source>
        <translation>Der Open ODS View</translation>
    </message>
    <message>
        <source>The name of the new ADSO</source>
        <translation>Der Name des neuen ADSO</translation>
    </message>
    <message>
        <source>There is no variable %1.</source>
        <translation>Es gibt keine Variable %1.</translation>
    </message>
    <message>
        <source>There is no variable %1. Choose from: %2.</source>
        <translation>Es gibt keine Variable %1. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>This is the project itself. Choose another file.</source>
        <translation>Das ist das Projekt selbst. Wählen Sie eine andere Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sheet(s) to %1.</source>
        <translation>
            <numerusform>%Ln Blatt in %1 geschrieben.</numerusform>
            <numerusform>%Ln Blätter in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A variable&apos;s value, such as A, A..B or &gt;=A; repeat it for several</source>
        <translation>Der Wert einer Variablen, etwa A, A..B oder &gt;=A; für mehrere Werte wiederholen</translation>
    </message>
    <message>
        <source>Write VARIABLE=VALUE</source>
        <translation>Schreiben Sie VARIABLE=WERT</translation>
    </message>
    <message>
        <source>Print a query&apos;s result as CSV</source>
        <translation>Das Ergebnis einer Query als CSV ausgeben</translation>
    </message>
    <message>
        <source>The query&apos;s name</source>
        <translation>Der Name der Query</translation>
    </message>
    <message>
        <source>Add this characteristic to the rows</source>
        <translation>Dieses Merkmal in die Zeilen aufnehmen</translation>
    </message>
    <message>
        <source>Take this characteristic out of the rows or columns</source>
        <translation>Dieses Merkmal aus den Zeilen oder Spalten entfernen</translation>
    </message>
    <message>
        <source>Follow each key figure with its currency or unit</source>
        <translation>Nach jeder Kennzahl ihre Währung oder Einheit ausgeben</translation>
    </message>
    <message>
        <source>Write the pivot table, with totals and hierarchies, to this file instead</source>
        <translation>Stattdessen die Pivot-Tabelle mit Ergebnissen und Hierarchien in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Write the results of a workbook&apos;s queries as xlsx</source>
        <translation>Die Ergebnisse der Queries einer Arbeitsmappe als xlsx schreiben</translation>
    </message>
    <message>
        <source>The workbook&apos;s name</source>
        <translation>Der Name der Arbeitsmappe</translation>
    </message>
    <message>
        <source>The xlsx file to write or replace</source>
        <translation>Die xlsx-Datei, die geschrieben oder ersetzt wird</translation>
    </message>
    <message>
        <source>New Co&amp;mpositeProvider…</source>
        <translation>Neuer Co&amp;mpositeProvider …</translation>
    </message>
    <message>
        <source>New Open ODS &amp;View…</source>
        <translation>Neuer Open ODS &amp;View …</translation>
    </message>
    <message>
        <source>Mor&amp;e Providers</source>
        <translation>&amp;Weitere Provider</translation>
    </message>
    <message>
        <source>New &amp;HANA Artifact…</source>
        <translation>Neues &amp;HANA-Artefakt …</translation>
    </message>
    <message>
        <source>New &amp;Aggregation Level…</source>
        <translation>Neue &amp;Aggregationsebene …</translation>
    </message>
    <message>
        <source>New Classic &amp;DataStore Object…</source>
        <translation>Neues klassisches &amp;DataStore-Objekt …</translation>
    </message>
    <message>
        <source>New Info&amp;Cube…</source>
        <translation>Neuer Info&amp;Cube …</translation>
    </message>
    <message>
        <source>New &amp;MultiProvider…</source>
        <translation>Neuer &amp;MultiProvider …</translation>
    </message>
    <message>
        <source>New Info&amp;Set…</source>
        <translation>Neues Info&amp;Set …</translation>
    </message>
    <message>
        <source>New H&amp;ybridProvider…</source>
        <translation>Neuer H&amp;ybridProvider …</translation>
    </message>
    <message>
        <source>New &amp;Query…</source>
        <translation>Neue &amp;Query …</translation>
    </message>
    <message>
        <source>&amp;Key Figures and Workbooks</source>
        <translation>Kenn&amp;zahlen und Arbeitsmappen</translation>
    </message>
    <message>
        <source>New &amp;Restricted Key Figure…</source>
        <translation>Neue &amp;eingeschränkte Kennzahl …</translation>
    </message>
    <message>
        <source>New &amp;Calculated Key Figure…</source>
        <translation>Neue &amp;berechnete Kennzahl …</translation>
    </message>
    <message>
        <source>New &amp;Workbook…</source>
        <translation>Neue &amp;Arbeitsmappe …</translation>
    </message>
    <message>
        <source>An InfoCube is always of the kind &quot;%1&quot;.</source>
        <translation>Ein InfoCube ist immer von der Art „%1“.</translation>
    </message>
    <message>
        <source>A classic DataStore object cannot be of the kind &quot;%1&quot;. Use an InfoCube.</source>
        <translation>Ein klassisches DataStore-Objekt kann nicht von der Art „%1“ sein. Verwenden Sie einen InfoCube.</translation>
    </message>
    <message>
        <source>Unions and joins are nested at most %1 deep.</source>
        <translation>Unions und Joins lassen sich höchstens %1 Ebenen tief schachteln.</translation>
    </message>
    <message>
        <source>A union or a join has no provider and no assignments of its own; its parts do.</source>
        <translation>Eine Union oder ein Join hat selbst keinen Provider und keine Zuordnungen; diese gehören zu den Teilen.</translation>
    </message>
    <message>
        <source>Add at least one provider to the union.</source>
        <translation>Fügen Sie der Union mindestens einen Provider hinzu.</translation>
    </message>
    <message>
        <source>Only a join has conditions.</source>
        <translation>Nur ein Join hat Bedingungen.</translation>
    </message>
    <message>
        <source>Only a union or a join has parts and conditions; give it a kind.</source>
        <translation>Nur eine Union oder ein Join hat Teile und Bedingungen; geben Sie die Art an.</translation>
    </message>
    <message>
        <source>A join has two parts.</source>
        <translation>Ein Join hat zwei Teile.</translation>
    </message>
    <message>
        <source>A join needs at least one condition.</source>
        <translation>Ein Join braucht mindestens eine Bedingung.</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be joined to %3 (%4).</source>
        <translation>%1 (%2) lässt sich nicht mit %3 (%4) verknüpfen.</translation>
    </message>
    <message>
        <source>This field comes from the right part, but its unit field %1 from the left one. Give it a unit field of its own, or join on that field.</source>
        <translation>Dieses Feld kommt aus dem rechten Teil, sein Einheitenfeld %1 aber aus dem linken. Geben Sie ihm ein eigenes Einheitenfeld, oder nehmen Sie jenes Feld in die Join-Bedingung auf.</translation>
    </message>
    <message>
        <source>%1: The parts of a HybridProvider are DataStore objects and InfoCubes, each once.</source>
        <translation>%1: Die Teile eines HybridProviders sind DataStore-Objekte und InfoCubes, jeweils einmal.</translation>
    </message>
    <message>
        <source>%1 feeds %2, so records would count twice. A part may feed only one InfoCube or data mart: directly, from its change log, by a delta without a filter, with key figures that are sums and are assigned directly.</source>
        <translation>%1 versorgt %2, sodass Sätze doppelt zählen würden. Ein Teil darf nur einen InfoCube oder Data Mart versorgen: direkt, aus seinem Change Log, per Delta ohne Filter, mit Kennzahlen, die Summen sind und direkt zugeordnet werden.</translation>
    </message>
    <message>
        <source>An InfoSet has only joins. Use a CompositeProvider for a union.</source>
        <translation>Ein InfoSet hat nur Joins. Verwenden Sie für eine Union einen CompositeProvider.</translation>
    </message>
    <message>
        <source>A %1 is one union of providers. Use a CompositeProvider for anything else.</source>
        <translation>Ein %1 ist eine einzige Union von Providern. Verwenden Sie für alles andere einen CompositeProvider.</translation>
    </message>
    <message>
        <source>No part is assigned to this field.</source>
        <translation>Diesem Feld ist kein Teil zugeordnet.</translation>
    </message>
    <message>
        <source>When this date moves later, the days before it keep their old values. Put it into the source&apos;s key, or delete the master data and load it in full.</source>
        <translation>Rückt dieses Datum nach hinten, behalten die Tage davor ihre alten Werte. Nehmen Sie es in den Schlüssel der Quelle auf, oder löschen Sie die Stammdaten und laden Sie sie vollständig.</translation>
    </message>
    <message>
        <source>A routine selects records by their record mode, so changes and deletions may not cancel what was loaded. Let all record modes pass.</source>
        <translation>Eine Routine wählt Sätze nach ihrem Recordmode aus; Änderungen und Löschungen heben das Geladene daher womöglich nicht auf. Lassen Sie alle Recordmodes durch.</translation>
    </message>
    <message>
        <source>%1 takes each request as the whole data set, but a delta brings only changes. Use the mode full.</source>
        <translation>Für %1 ist jeder Request der ganze Datenbestand, aber ein Delta bringt nur Änderungen. Verwenden Sie den Modus Full.</translation>
    </message>
    <message>
        <source>The project has no object %1.</source>
        <translation>Das Projekt hat kein Objekt %1.</translation>
    </message>
    <message>
        <source>Choose an object of the type %1.</source>
        <translation>Wählen Sie ein Objekt vom Typ %1.</translation>
    </message>
    <message>
        <source>An assignment is direct, a constant or a formula.</source>
        <translation>Eine Zuordnung ist direkt, eine Konstante oder eine Formel.</translation>
    </message>
    <message>
        <source>The type of %1 does not match %2.</source>
        <translation>Der Typ von %1 passt nicht zu %2.</translation>
    </message>
    <message>
        <source>A value of %1 that does not fit %2 stops the reading.</source>
        <translation>Ein Wert von %1, der nicht in %2 passt, bricht das Lesen ab.</translation>
    </message>
    <message>
        <source>%1 is always in %2. Give this field the same InfoObject, or a unit field with that constant.</source>
        <translation>%1 ist immer in %2. Geben Sie diesem Feld dasselbe InfoObject oder ein Einheitenfeld mit dieser Konstante.</translation>
    </message>
    <message>
        <source>The currency or unit of %1 is lost here, so different ones are added up.</source>
        <translation>Die Währung oder Einheit von %1 geht hier verloren, sodass verschiedene addiert werden.</translation>
    </message>
    <message>
        <source>The currency or unit of %1 is in %2. Give this field a unit field that is assigned from there, or different ones would be added up.</source>
        <translation>Die Währung oder Einheit von %1 steht in %2. Geben Sie diesem Feld ein Einheitenfeld, das von dort zugeordnet ist, sonst würden verschiedene addiert.</translation>
    </message>
    <message>
        <source>The providers read one another in a circle: %1.</source>
        <translation>Die Provider lesen einander im Kreis: %1.</translation>
    </message>
    <message>
        <source>%1 is assigned to &quot;%2&quot;, which is not among the fields.</source>
        <translation>%1 ist „%2“ zugeordnet, das nicht zu den Feldern gehört.</translation>
    </message>
    <message>
        <source>%1 has two assignments to this field.</source>
        <translation>%1 hat zwei Zuordnungen zu diesem Feld.</translation>
    </message>
    <message>
        <source>The query has this characteristic twice.</source>
        <translation>Die Query enthält dieses Merkmal zweimal.</translation>
    </message>
    <message>
        <source>%1 is a key figure of the provider %2, not of %3.</source>
        <translation>%1 ist eine Kennzahl des Providers %2, nicht von %3.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>These key figures use each other in a circle: %1.</source>
        <translation>Diese Kennzahlen verwenden einander im Kreis: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Key figures build on each other more than %Ln level(s) deep.</source>
        <translation>
            <numerusform>Kennzahlen bauen über mehr als %Ln Ebene aufeinander auf.</numerusform>
            <numerusform>Kennzahlen bauen über mehr als %Ln Ebenen aufeinander auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key figure shows from 0 to %1 decimals.</source>
        <translation>Eine Kennzahl zeigt 0 bis %1 Dezimalstellen.</translation>
    </message>
    <message>
        <source>Choose a characteristic.</source>
        <translation>Wählen Sie ein Merkmal.</translation>
    </message>
    <message>
        <source>%1 has no characteristic %2.</source>
        <translation>%1 hat kein Merkmal %2.</translation>
    </message>
    <message>
        <source>%1 is a key figure, not a characteristic.</source>
        <translation>%1 ist eine Kennzahl, kein Merkmal.</translation>
    </message>
    <message>
        <source>%1 has no InfoObject with hierarchies, or the provider lacks its compounding.</source>
        <translation>%1 hat kein InfoObject mit Hierarchien, oder dem Provider fehlt dessen Klammerung.</translation>
    </message>
    <message>
        <source>Choose a node of the hierarchy %1.</source>
        <translation>Wählen Sie einen Knoten der Hierarchie %1.</translation>
    </message>
    <message>
        <source>The node %1 needs its hierarchy.</source>
        <translation>Zum Knoten %1 fehlt die Hierarchie.</translation>
    </message>
    <message>
        <source>The query has no variable %1.</source>
        <translation>Die Query hat keine Variable %1.</translation>
    </message>
    <message>
        <source>Choose a provider.</source>
        <translation>Wählen Sie einen Provider.</translation>
    </message>
    <message>
        <source>The query has this name twice.</source>
        <translation>Die Query enthält diesen Namen zweimal.</translation>
    </message>
    <message>
        <source>The key date must be one date, or a variable that holds one.</source>
        <translation>Der Stichtag muss ein einzelnes Datum sein oder eine Variable, die eines enthält.</translation>
    </message>
    <message>
        <source>The provider has a field of the same name, which queries use instead.</source>
        <translation>Der Provider hat ein gleichnamiges Feld, das Queries stattdessen verwenden.</translation>
    </message>
    <message>
        <source>A query has at most %1 characteristics in its rows and columns, and %2 key figures.</source>
        <translation>Eine Query hat höchstens %1 Merkmale in Zeilen und Spalten und %2 Kennzahlen.</translation>
    </message>
    <message>
        <source>The query shows nothing yet. Add a key figure or a characteristic.</source>
        <translation>Die Query zeigt noch nichts. Fügen Sie eine Kennzahl oder ein Merkmal hinzu.</translation>
    </message>
    <message>
        <source>The workbook lists the query %1 twice.</source>
        <translation>Die Arbeitsmappe enthält die Query %1 zweimal.</translation>
    </message>
    <message>
        <source>The workbook has no queries yet.</source>
        <translation>Die Arbeitsmappe hat noch keine Queries.</translation>
    </message>
    <message>
        <source>Queries have no function %1.</source>
        <translation>In Queries gibt es keine Funktion %1.</translation>
    </message>
    <message>
        <source>The number of arguments is wrong. Write %1.</source>
        <translation>Die Anzahl der Argumente stimmt nicht. Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>A query&apos;s formula calculates with numbers only.</source>
        <translation>Die Formel einer Query rechnet nur mit Zahlen.</translation>
    </message>
    <message>
        <source>Choose a key figure.</source>
        <translation>Wählen Sie eine Kennzahl.</translation>
    </message>
    <message>
        <source>The provider has no key figure %1, and an element cannot use itself.</source>
        <translation>Der Provider hat keine Kennzahl %1, und ein Element kann sich nicht selbst verwenden.</translation>
    </message>
    <message>
        <source>A restricted and a calculated key figure are both named %1. Rename one.</source>
        <translation>Eine eingeschränkte und eine berechnete Kennzahl heißen beide %1. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>There is no key figure %1.</source>
        <translation>Es gibt keine Kennzahl %1.</translation>
    </message>
    <message>
        <source>%1 is a characteristic, not a key figure.</source>
        <translation>%1 ist ein Merkmal, keine Kennzahl.</translation>
    </message>
    <message>
        <source>By how many percent a deviates from b.</source>
        <translation>Um wie viel Prozent a von b abweicht.</translation>
    </message>
    <message>
        <source>a as a percentage of b.</source>
        <translation>a als prozentualer Anteil von b.</translation>
    </message>
    <message>
        <source>The percentage of the next higher subtotal.</source>
        <translation>Der prozentuale Anteil am nächsthöheren Zwischenergebnis.</translation>
    </message>
    <message>
        <source>The percentage of the grand total.</source>
        <translation>Der prozentuale Anteil am Gesamtergebnis.</translation>
    </message>
    <message>
        <source>0 where the calculation divides by zero.</source>
        <translation>0, wenn die Berechnung durch null teilt.</translation>
    </message>
    <message>
        <source>0 where the calculation has any error.</source>
        <translation>0, wenn die Berechnung einen Fehler ergibt.</translation>
    </message>
    <message>
        <source>The number without its currency or unit.</source>
        <translation>Die Zahl ohne ihre Währung oder Einheit.</translation>
    </message>
    <message>
        <source>1 if the number is not 0, else 0.</source>
        <translation>1, wenn die Zahl nicht 0 ist, sonst 0.</translation>
    </message>
    <message>
        <source>Choose the master data or the ADSO to read from.</source>
        <translation>Wählen Sie die Stammdaten oder das ADSO zum Nachlesen.</translation>
    </message>
    <message>
        <source>Choose the ADSO that holds the exchange rates.</source>
        <translation>Wählen Sie das ADSO mit den Wechselkursen.</translation>
    </message>
    <message>
        <source>Another object has the name %1.</source>
        <translation>Ein anderes Objekt hat den Namen %1.</translation>
    </message>
    <message>
        <source>Name the SQLite file, and a table or view in it.</source>
        <translation>Geben Sie die SQLite-Datei und eine Tabelle oder einen View darin an.</translation>
    </message>
    <message>
        <source>A text or a language has the type CHAR or STRING.</source>
        <translation>Ein Text oder eine Sprache hat den Typ CHAR oder STRING.</translation>
    </message>
    <message>
        <source>Only master data and texts have a text field or a language field.</source>
        <translation>Nur Stammdaten und Texte haben ein Textfeld oder ein Sprachfeld.</translation>
    </message>
    <message>
        <source>Choose the field that holds the text.</source>
        <translation>Wählen Sie das Feld, das den Text enthält.</translation>
    </message>
    <message>
        <source>%1 is neither a characteristic nor a view of master data or texts.</source>
        <translation>%1 ist weder ein Merkmal noch ein View auf Stammdaten oder Texte.</translation>
    </message>
    <message>
        <source>Only a characteristic can have an association.</source>
        <translation>Nur ein Merkmal kann eine Assoziation haben.</translation>
    </message>
    <message>
        <source>SELECT: %1</source>
        <translation>SELECT: %1</translation>
    </message>
    <message>
        <source>The SELECT has no column for this field.</source>
        <translation>Das SELECT hat keine Spalte für dieses Feld.</translation>
    </message>
    <message>
        <source>A view reads either an object or a table of another file, not both.</source>
        <translation>Ein View liest entweder ein Objekt oder eine Tabelle einer anderen Datei, nicht beides.</translation>
    </message>
    <message>
        <source>%1 names no file to read.</source>
        <translation>%1 nennt keine Datei zum Lesen.</translation>
    </message>
    <message>
        <source>The field has two associations.</source>
        <translation>Das Feld hat zwei Assoziationen.</translation>
    </message>
    <message>
        <source>The data comes either from a SELECT or from a table of another file, not both.</source>
        <translation>Die Daten kommen entweder aus einem SELECT oder aus einer Tabelle einer anderen Datei, nicht aus beidem.</translation>
    </message>
    <message>
        <source>Writing xlsx needs the library libxlsxwriter: %1</source>
        <translation>Zum Schreiben von xlsx wird die Bibliothek libxlsxwriter benötigt: %1</translation>
    </message>
    <message>
        <source>The workbook could not be written: %1</source>
        <translation>Die Arbeitsmappe konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The sheet %1 exceeds what xlsx allows: 1,048,576 rows, 16,384 columns, and 32,767 characters in a cell.</source>
        <translation>Das Blatt %1 überschreitet die Grenzen von xlsx: 1.048.576 Zeilen, 16.384 Spalten und 32.767 Zeichen je Zelle.</translation>
    </message>
    <message>
        <source>This row is marked as deleted, so it adds nothing.</source>
        <translation>Diese Zeile ist als gelöscht markiert und trägt daher nichts bei.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Join condition</source>
        <translation>Join-Bedingung</translation>
    </message>
    <message>
        <source>Navigation attribute</source>
        <translation>Navigationsattribut</translation>
    </message>
    <message>
        <source>Query element</source>
        <translation>Query-Element</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selektion</translation>
    </message>
    <message>
        <source>This DTP reads the provider %1, not a file.</source>
        <translation>Dieser DTP liest den Provider %1, keine Datei.</translation>
    </message>
    <message>
        <source>%1 (text)</source>
        <translation>%1 (Text)</translation>
    </message>
    <message>
        <source>Writing the result</source>
        <translation>Ergebnis wird geschrieben</translation>
    </message>
    <message>
        <source>The query %1 is not deployed.</source>
        <translation>Die Query %1 ist nicht bereitgestellt.</translation>
    </message>
    <message>
        <source>The data keeps changing, so the sheets would not agree. Try again later.</source>
        <translation>Die Daten ändern sich laufend, sodass die Blätter nicht zusammenpassen würden. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>This provider stores nothing, so it has no such table.</source>
        <translation>Dieser Provider speichert nichts und hat daher keine solche Tabelle.</translation>
    </message>
    <message>
        <source>There is no such SQLite file.</source>
        <translation>Diese SQLite-Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file has no table or view &quot;%1&quot;.</source>
        <translation>Die Datei hat keine Tabelle und keinen View „%1“.</translation>
    </message>
    <message>
        <source>This is no SQLite file.</source>
        <translation>Dies ist keine SQLite-Datei.</translation>
    </message>
    <message>
        <source>The SQLite file cannot be read: %1.</source>
        <translation>Die SQLite-Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The smaller side of a join needs more than 2 GiB. Narrow it with a filter.</source>
        <translation>Die kleinere Seite eines Joins braucht mehr als 2 GiB. Schränken Sie sie mit einem Filter ein.</translation>
    </message>
    <message>
        <source>The master data has different rows for the key %1.</source>
        <translation>Die Stammdaten haben verschiedene Zeilen für den Schlüssel %1.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;: %3</source>
        <translation>Zeile %1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>A BLOB is no value of a field.</source>
        <translation>Ein BLOB ist kein Wert eines Feldes.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>Der Text ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>The sum has more than 38 digits.</source>
        <translation>Die Summe hat mehr als 38 Stellen.</translation>
    </message>
    <message>
        <source>Providers can be stacked %1 deep, and read %L2 parts in all.</source>
        <translation>Provider lassen sich %1 Ebenen tief stapeln und lesen insgesamt höchstens %L2 Teile.</translation>
    </message>
    <message>
        <source>This HANA artifact is metadata only. To read data, bind it to a SELECT, or to a table or view of a SQLite file.</source>
        <translation>Dieses HANA-Artefakt enthält nur Metadaten. Um Daten zu lesen, binden Sie es an ein SELECT oder an eine Tabelle oder einen View einer SQLite-Datei.</translation>
    </message>
    <message>
        <source>This aggregation level lies on a join, so it cannot be joined or calculated on in turn. Use the join&apos;s providers instead.</source>
        <translation>Diese Aggregationsebene liegt auf einem Join und lässt sich daher nicht ihrerseits joinen oder weiterrechnen. Verwenden Sie stattdessen die Provider des Joins.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>The deployed version lacks this field, or has it with another type.</source>
        <translation>In der bereitgestellten Version fehlt dieses Feld, oder es hat dort einen anderen Typ.</translation>
    </message>
    <message>
        <source>Adding up the records</source>
        <translation>Sätze werden aggregiert</translation>
    </message>
    <message>
        <source>The sum is too large.</source>
        <translation>Die Summe ist zu groß.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The hierarchy %1 has no node %2.</source>
        <translation>Die Hierarchie %1 hat keinen Knoten %2.</translation>
    </message>
    <message>
        <source>The key figures need more than %L1 steps, or more than %L2 that build on each other.</source>
        <translation>Die Kennzahlen brauchen mehr als %L1 Schritte oder mehr als %L2, die aufeinander aufbauen.</translation>
    </message>
    <message>
        <source>Not assigned</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>The result has more than %L1 cells. Add a filter, or show fewer characteristics.</source>
        <translation>Das Ergebnis hat mehr als %L1 Zellen. Setzen Sie einen Filter, oder zeigen Sie weniger Merkmale.</translation>
    </message>
    <message>
        <source>The provider %1 is not deployed.</source>
        <translation>Der Provider %1 ist nicht bereitgestellt.</translation>
    </message>
    <message>
        <source>The variable %1 needs a value.</source>
        <translation>Die Variable %1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Variable %1: %2</source>
        <translation>Variable %1: %2</translation>
    </message>
    <message>
        <source>The query excludes its values, so they cannot hold an exclusion in turn.</source>
        <translation>Die Query schließt ihre Werte aus; sie dürfen daher nicht ihrerseits einen Ausschluss enthalten.</translation>
    </message>
    <message>
        <source>Deltas feed its sums: a later change of a deleted row brings only the difference. To avoid that, delete the rows in the source instead.</source>
        <translation>Deltas versorgen seine Summen: Eine spätere Änderung einer gelöschten Zeile bringt nur die Differenz. Löschen Sie die Zeilen stattdessen in der Quelle, um das zu vermeiden.</translation>
    </message>
    <message>
        <source>It has delivered this delta, which nothing can take back. Delete its data first; its next run then sends everything anew.</source>
        <translation>Sie hat dieses Delta ausgeliefert, was sich nicht zurücknehmen lässt. Löschen Sie zuerst ihre Daten; der nächste Lauf sendet dann alles neu.</translation>
    </message>
    <message>
        <source>%1 is not deployed yet</source>
        <translation>%1 ist noch nicht bereitgestellt</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Assoziation</translation>
    </message>
    <message>
        <source>The field or column that this one reads.</source>
        <translation>Das Feld oder die Spalte, aus der dieses Feld liest.</translation>
    </message>
    <message>
        <source>The InfoObject, or the view of master data or texts, that has this field&apos;s attributes and texts.</source>
        <translation>Das InfoObject oder der Stammdaten- oder Text-View mit den Attributen und Texten dieses Felds.</translation>
    </message>
    <message>
        <source>&amp;First query</source>
        <translation>&amp;Erste Query</translation>
    </message>
    <message>
        <source>&amp;First provider</source>
        <translation>&amp;Erster Provider</translation>
    </message>
    <message>
        <source>A table of another SQLite file</source>
        <translation>Eine Tabelle einer anderen SQLite-Datei</translation>
    </message>
    <message>
        <source>Point at a line to read its rule; a dashed one only steers the value. Press Esc to stop tracing.</source>
        <translation>Zeigen Sie auf eine Linie, um ihre Regel zu lesen; eine gestrichelte steuert den Wert nur. Esc beendet die Verfolgung.</translation>
    </message>
    <message>
        <source>Tick the fields to keep. Key figures are aggregated over all others, and bring their currency or unit along.</source>
        <translation>Haken Sie die Felder an, die bleiben. Kennzahlen werden über alle anderen aggregiert und bringen ihre Währung oder Einheit mit.</translation>
    </message>
    <message>
        <source>Change Source</source>
        <translation>Quelle ändern</translation>
    </message>
    <message>
        <source>Choose Fields</source>
        <translation>Felder wählen</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Verbindung lösen</translation>
    </message>
    <message>
        <source>Create Output Fields</source>
        <translation>Ausgabefelder anlegen</translation>
    </message>
    <message>
        <source>These fields are in the output already.</source>
        <translation>Diese Felder sind schon in der Ausgabe.</translation>
    </message>
    <message>
        <source>Select others on the left.</source>
        <translation>Markieren Sie links andere.</translation>
    </message>
    <message>
        <source>Gives each selected field an output field (Ins). Without a selection, it takes all.</source>
        <translation>Legt für jedes markierte Feld ein Ausgabefeld an (Einfg), ohne Markierung für alle.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Change Assignment</source>
        <translation>Zuordnung ändern</translation>
    </message>
    <message>
        <source>A join combines the rows of two parts where their fields match. Add a provider, or drag one from the navigator.</source>
        <translation>Ein Join verknüpft die Zeilen zweier Teile, deren Felder übereinstimmen. Fügen Sie einen Provider hinzu, oder ziehen Sie einen aus dem Navigator.</translation>
    </message>
    <message>
        <source>A HybridProvider unites an InfoCube with the DataStore object that feeds it. Add them here, or drag them from the navigator.</source>
        <translation>Ein HybridProvider vereint einen InfoCube mit dem DataStore-Objekt, das ihn versorgt. Fügen Sie beide hier hinzu, oder ziehen Sie sie aus dem Navigator.</translation>
    </message>
    <message>
        <source>A union keeps all rows of its parts. Add a provider, or drag one from the navigator.</source>
        <translation>Eine Union behält alle Zeilen ihrer Teile. Fügen Sie einen Provider hinzu, oder ziehen Sie einen aus dem Navigator.</translation>
    </message>
    <message>
        <source>A union keeps all rows of its parts, and 0INFOPROV tells where each comes from. Select a provider to assign its fields.</source>
        <translation>Eine Union behält alle Zeilen ihrer Teile, und 0INFOPROV nennt deren Herkunft. Markieren Sie einen Provider, um seine Felder zuzuordnen.</translation>
    </message>
    <message>
        <source>Output Fields</source>
        <translation>Ausgabefelder</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Add Provider…</source>
        <translation>Provider hinzufügen …</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Put into a Union</source>
        <translation>In eine Union setzen</translation>
    </message>
    <message>
        <source>Put into a Join</source>
        <translation>In einen Join setzen</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>Teil entfernen</translation>
    </message>
    <message>
        <source>Open Provider</source>
        <translation>Provider öffnen</translation>
    </message>
    <message>
        <source>Replace Provider…</source>
        <translation>Provider ersetzen …</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>SQLite file, only ever read</source>
        <translation>SQLite-Datei, wird nur gelesen</translation>
    </message>
    <message>
        <source>Table or view</source>
        <translation>Tabelle oder View</translation>
    </message>
    <message>
        <source>Choose a SQLite File</source>
        <translation>SQLite-Datei wählen</translation>
    </message>
    <message>
        <source>SQLite files (*.db *.db3 *.sqlite *.sqlite3)</source>
        <translation>SQLite-Dateien (*.db *.db3 *.sqlite *.sqlite3)</translation>
    </message>
    <message>
        <source>Read the columns of %1</source>
        <translation>Spalten von %1 lesen</translation>
    </message>
    <message>
        <source>A SELECT over the project&apos;s providers, with a column for each field</source>
        <translation>Ein SELECT über die Provider des Projekts, mit einer Spalte je Feld</translation>
    </message>
    <message>
        <source>Change SELECT</source>
        <translation>SELECT ändern</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Nowhere: metadata only</source>
        <translation>Keine: nur Metadaten</translation>
    </message>
    <message>
        <source>A SELECT over the project</source>
        <translation>Ein SELECT über das Projekt</translation>
    </message>
    <message>
        <source>Another SQLite file</source>
        <translation>Eine andere SQLite-Datei</translation>
    </message>
    <message>
        <source>Change Schema</source>
        <translation>Schema ändern</translation>
    </message>
    <message>
        <source>Adds the fields of the source that are missing here.</source>
        <translation>Fügt die Felder der Quelle hinzu, die hier fehlen.</translation>
    </message>
    <message>
        <source>Schema or package</source>
        <translation>Schema oder Paket</translation>
    </message>
    <message>
        <source>Data comes from</source>
        <translation>Herkunft der Daten</translation>
    </message>
    <message>
        <source>This artifact is metadata only: it appears in the lineage, but has no data for queries or loads.</source>
        <translation>Dieses Artefakt besteht nur aus Metadaten: Es erscheint in der Lineage, hat aber keine Daten für Querys oder Ladeläufe.</translation>
    </message>
    <message>
        <source>No sources yet</source>
        <translation>Noch keine Quellen</translation>
    </message>
    <message>
        <source>Sources and their mappings tell the lineage what this artifact is built from. They deliver no data.</source>
        <translation>Quellen und ihre Zuordnungen sagen der Lineage, worauf dieses Artefakt aufbaut. Sie liefern keine Daten.</translation>
    </message>
    <message>
        <source>Add Source…</source>
        <translation>Quelle hinzufügen …</translation>
    </message>
    <message>
        <source>Remove Source</source>
        <translation>Quelle entfernen</translation>
    </message>
    <message>
        <source>How HANA calculates the field, for the lineage only</source>
        <translation>Wie HANA das Feld berechnet, nur für die Lineage</translation>
    </message>
    <message>
        <source>Join type</source>
        <translation>Join-Typ</translation>
    </message>
    <message>
        <source>Change Join Type</source>
        <translation>Join-Typ ändern</translation>
    </message>
    <message>
        <source>Propose Conditions</source>
        <translation>Bedingungen vorschlagen</translation>
    </message>
    <message>
        <source>Drag from a field on the left to a field on the right to join on them.</source>
        <translation>Ziehen Sie von einem Feld links zu einem Feld rechts, um darüber zu verknüpfen.</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Keeps the rows that have a match on the other side. No key figure counts twice.</source>
        <translation>Behält die Zeilen, die auf der anderen Seite einen Treffer haben. Keine Kennzahl zählt doppelt.</translation>
    </message>
    <message>
        <source>Keeps all rows of the left side, with or without a match. No key figure counts twice.</source>
        <translation>Behält alle Zeilen der linken Seite, mit oder ohne Treffer. Keine Kennzahl zählt doppelt.</translation>
    </message>
    <message>
        <source>Generate Data Flow…</source>
        <translation>Datenfluss generieren …</translation>
    </message>
    <message>
        <source>Creates an ADSO, a transformation and a DTP that store what the view shows.</source>
        <translation>Legt ein ADSO, eine Transformation und einen DTP an, die speichern, was der View zeigt.</translation>
    </message>
    <message>
        <source>An object of the project</source>
        <translation>Ein Objekt des Projekts</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>DataSource, ADSO or HANA artifact</source>
        <translation>DataSource, ADSO oder HANA-Artefakt</translation>
    </message>
    <message>
        <source>Change Semantics</source>
        <translation>Semantik ändern</translation>
    </message>
    <message>
        <source>Semantics</source>
        <translation>Semantik</translation>
    </message>
    <message>
        <source>Text field</source>
        <translation>Textfeld</translation>
    </message>
    <message>
        <source>Language field</source>
        <translation>Sprachfeld</translation>
    </message>
    <message>
        <source>Generate Data Flow</source>
        <translation>Datenfluss generieren</translation>
    </message>
    <message>
        <source>Creates an ADSO, a transformation and a DTP. The view has no key, so each run adds all its records to the ADSO.</source>
        <translation>Legt ein ADSO, eine Transformation und einen DTP an. Der View hat keinen Schlüssel, daher fügt jeder Lauf dem ADSO alle seine Sätze hinzu.</translation>
    </message>
    <message>
        <source>Creates an ADSO, a transformation and a DTP. Each run brings the ADSO up to date with the view.</source>
        <translation>Legt ein ADSO, eine Transformation und einen DTP an. Jeder Lauf bringt das ADSO auf den Stand des Views.</translation>
    </message>
    <message>
        <source>&amp;Name of the ADSO</source>
        <translation>&amp;Name des ADSO</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generieren</translation>
    </message>
    <message>
        <source>Replace Provider</source>
        <translation>Provider ersetzen</translation>
    </message>
    <message>
        <source>Add Provider</source>
        <translation>Provider hinzufügen</translation>
    </message>
    <message>
        <source>The assignments and join conditions stay.</source>
        <translation>Die Zuordnungen und Join-Bedingungen bleiben.</translation>
    </message>
    <message>
        <source>Its fields are matched by name, and you can change that afterwards.</source>
        <translation>Seine Felder werden nach Namen zugeordnet; das können Sie danach ändern.</translation>
    </message>
    <message>
        <source>More Rows</source>
        <translation>Mehr Zeilen</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>There is no data to show</source>
        <translation>Es lassen sich keine Daten zeigen</translation>
    </message>
    <message>
        <source>as deployed</source>
        <translation>wie bereitgestellt</translation>
    </message>
    <message>
        <source>from the draft</source>
        <translation>aus dem Entwurf</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message>
        <source>Load and activate data in what this provider reads.</source>
        <translation>Laden und aktivieren Sie Daten in den Objekten, die dieser Provider liest.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln Teil</numerusform>
            <numerusform>%Ln Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s)</source>
        <translation>
            <numerusform>%Ln Zuordnung</numerusform>
            <numerusform>%Ln Zuordnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>Provider hinzufügen</translation>
    </message>
    <message>
        <source>or drag one here</source>
        <translation>oder hierher ziehen</translation>
    </message>
    <message>
        <source>Show totals</source>
        <translation>Summen anzeigen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Needs a value</source>
        <translation>Eingabe erforderlich</translation>
    </message>
    <message>
        <source>Formulas can use a hidden key figure, but the result leaves it out.</source>
        <translation>Formeln können eine ausgeblendete Kennzahl verwenden, das Ergebnis zeigt sie aber nicht.</translation>
    </message>
    <message>
        <source>Change Key Figure</source>
        <translation>Kennzahl ändern</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Change Hierarchy</source>
        <translation>Hierarchie ändern</translation>
    </message>
    <message>
        <source>Change Totals</source>
        <translation>Summen ändern</translation>
    </message>
    <message>
        <source>Change Variable</source>
        <translation>Variable ändern</translation>
    </message>
    <message>
        <source>Default values</source>
        <translation>Vorschlagswerte</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>Der Name %1 ist vergeben.</translation>
    </message>
    <message>
        <source>Change Provider</source>
        <translation>Provider ändern</translation>
    </message>
    <message>
        <source>Use in the Key Figure</source>
        <translation>In der Kennzahl verwenden</translation>
    </message>
    <message>
        <source>For example NDIV0(PROFIT %A REVENUE). Ctrl+Space lists names.</source>
        <translation>Zum Beispiel NDIV0(PROFIT %A REVENUE). Strg+Leertaste zeigt die Namen.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Restrictions</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Change Formula</source>
        <translation>Formel ändern</translation>
    </message>
    <message>
        <source>Restrict…</source>
        <translation>Einschränken …</translation>
    </message>
    <message>
        <source>Change Restriction</source>
        <translation>Einschränkung ändern</translation>
    </message>
    <message>
        <source>Restrict By</source>
        <translation>Einschränken</translation>
    </message>
    <message>
        <source>Change Decimals</source>
        <translation>Dezimalstellen ändern</translation>
    </message>
    <message>
        <source>Exception aggregation</source>
        <translation>Ausnahmeaggregation</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Bezugsmerkmal</translation>
    </message>
    <message>
        <source>Drop a characteristic here to restrict it.</source>
        <translation>Zum Einschränken ein Merkmal hierher ziehen.</translation>
    </message>
    <message>
        <source>Change Exception Aggregation</source>
        <translation>Ausnahmeaggregation ändern</translation>
    </message>
    <message>
        <source>Search keys and texts</source>
        <translation>Schlüssel und Texte suchen</translation>
    </message>
    <message>
        <source>Reading values…</source>
        <translation>Werte werden gelesen …</translation>
    </message>
    <message>
        <source>No values were found.</source>
        <translation>Es wurden keine Werte gefunden.</translation>
    </message>
    <message>
        <source>These are the first %1 values. Search for others.</source>
        <translation>Dies sind die ersten %1 Werte. Weitere finden Sie über die Suche.</translation>
    </message>
    <message>
        <source>This characteristic has no hierarchy.</source>
        <translation>Dieses Merkmal hat keine Hierarchie.</translation>
    </message>
    <message>
        <source>Characteristics and key figures</source>
        <translation>Merkmale und Kennzahlen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Berechnet</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Navigation attributes</source>
        <translation>Navigationsattribute</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The chart shows one currency or unit at a time.</source>
        <translation>Das Diagramm zeigt jeweils eine Währung oder Einheit.</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Ohne Einheit</translation>
    </message>
    <message>
        <source>Figures in mixed currencies or units (*) are left out.</source>
        <translation>Werte in gemischten Währungen oder Einheiten (*) fehlen.</translation>
    </message>
    <message>
        <source>There is no number to plot.</source>
        <translation>Es gibt keine Zahl für ein Diagramm.</translation>
    </message>
    <message>
        <source># stands for the initial value: these records have no value here.</source>
        <translation># steht für den Initialwert: Diese Sätze haben hier keinen Wert.</translation>
    </message>
    <message>
        <source>* stands for values in different currencies or units, which do not add up. Drill down by the currency or unit to see them.</source>
        <translation>* steht für Werte in verschiedenen Währungen oder Einheiten, die sich nicht addieren lassen. Ein Aufriss nach Währung oder Einheit zeigt sie.</translation>
    </message>
    <message>
        <source>Elements of the query</source>
        <translation>Elemente der Query</translation>
    </message>
    <message>
        <source>Add to the Query</source>
        <translation>In die Query aufnehmen</translation>
    </message>
    <message>
        <source>The day on which time-dependent master data is read: a date or a variable</source>
        <translation>Der Tag, zu dem zeitabhängige Stammdaten gelesen werden: ein Datum oder eine Variable</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>To the Rows</source>
        <translation>In die Zeilen</translation>
    </message>
    <message>
        <source>To the Columns</source>
        <translation>In die Spalten</translation>
    </message>
    <message>
        <source>To the Free Characteristics</source>
        <translation>Zu den freien Merkmalen</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtern …</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 anordnen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Change Key Date</source>
        <translation>Stichtag ändern</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Free characteristics</source>
        <translation>Freie Merkmale</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>(hidden) %1</source>
        <translation>(ausgeblendet) %1</translation>
    </message>
    <message>
        <source>drop here</source>
        <translation>hierher ziehen</translation>
    </message>
    <message>
        <source>in the rows</source>
        <translation>in den Zeilen</translation>
    </message>
    <message>
        <source>in the columns</source>
        <translation>in den Spalten</translation>
    </message>
    <message>
        <source>Restrict %1</source>
        <translation>%1 einschränken</translation>
    </message>
    <message>
        <source>A value must meet one of the inclusions, if there are any, and none of the exclusions.</source>
        <translation>Ein Wert muss einen der Einschlüsse erfüllen, falls es welche gibt, und keinen der Ausschlüsse.</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Choose a variable, or name a new one. It gets its values when the query runs.</source>
        <translation>Wählen Sie eine Variable, oder benennen Sie eine neue. Ihre Werte erhält sie beim Ausführen der Query.</translation>
    </message>
    <message>
        <source>&amp;Include</source>
        <translation>&amp;Einschließen</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>A&amp;usschließen</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Drill Down</source>
        <translation>Aufreißen</translation>
    </message>
    <message>
        <source>In the Columns</source>
        <translation>In den Spalten</translation>
    </message>
    <message>
        <source>Swap Axes</source>
        <translation>Achsen tauschen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Click to change the variables.</source>
        <translation>Ein Klick ändert die Variablen.</translation>
    </message>
    <message>
        <source>Click to remove this filter.</source>
        <translation>Ein Klick entfernt diesen Filter.</translation>
    </message>
    <message>
        <source>Other Characteristics</source>
        <translation>Weitere Merkmale</translation>
    </message>
    <message>
        <source>Keep Only %1</source>
        <translation>Nur %1 behalten</translation>
    </message>
    <message>
        <source>Keep It and Drill Down</source>
        <translation>Behalten und aufreißen</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>%1 ausschließen</translation>
    </message>
    <message>
        <source>Drill Up: Remove %1</source>
        <translation>Aufriss nach %1 entfernen</translation>
    </message>
    <message>
        <source>Move to Columns</source>
        <translation>In die Spalten verschieben</translation>
    </message>
    <message>
        <source>Move to Rows</source>
        <translation>In die Zeilen verschieben</translation>
    </message>
    <message>
        <source>Move Outward</source>
        <translation>Nach außen verschieben</translation>
    </message>
    <message>
        <source>Hide Totals</source>
        <translation>Summen ausblenden</translation>
    </message>
    <message>
        <source>Show Totals</source>
        <translation>Summen anzeigen</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>Alle aufklappen</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>There is no result to export.</source>
        <translation>Es gibt kein Ergebnis zum Exportieren.</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Designer</translation>
    </message>
    <message>
        <source>%1 Result</source>
        <translation>%1 Ergebnis</translation>
    </message>
    <message>
        <source>Variables…</source>
        <translation>Variablen …</translation>
    </message>
    <message>
        <source>Deploy the Provider</source>
        <translation>Provider bereitstellen</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Table or chart</source>
        <translation>Tabelle oder Diagramm</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Line chart</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>No provider</source>
        <translation>Kein Provider</translation>
    </message>
    <message>
        <source>Choose the provider that holds the data.</source>
        <translation>Wählen Sie den Provider, der die Daten enthält.</translation>
    </message>
    <message>
        <source>No key figure yet</source>
        <translation>Noch keine Kennzahl</translation>
    </message>
    <message>
        <source>Drag key figures and characteristics into the query.</source>
        <translation>Ziehen Sie Kennzahlen und Merkmale in die Query.</translation>
    </message>
    <message>
        <source>A variable needs a value</source>
        <translation>Eine Variable braucht einen Wert</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>The provider has no active records that pass the filters.</source>
        <translation>Der Provider hat keine aktiven Sätze, die zu den Filtern passen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Values…</source>
        <translation>Werte wählen …</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>No queries yet</source>
        <translation>Noch keine Querys</translation>
    </message>
    <message>
        <source>Add the queries whose results the workbook holds. Each gets a sheet.</source>
        <translation>Fügen Sie die Querys hinzu, deren Ergebnisse die Arbeitsmappe enthält. Jede erhält ein Blatt.</translation>
    </message>
    <message>
        <source>Write Workbook…</source>
        <translation>Arbeitsmappe schreiben …</translation>
    </message>
    <message>
        <source>Add a query…</source>
        <translation>Query hinzufügen …</translation>
    </message>
    <message>
        <source>The project has no such query.</source>
        <translation>Das Projekt hat keine solche Query.</translation>
    </message>
    <message>
        <source>Move Query</source>
        <translation>Query verschieben</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>There is more than fits the chart. Rows shown: %1. Columns shown: %2.</source>
        <translation>Es gibt mehr, als ins Diagramm passt. Gezeigte Zeilen: %1. Gezeigte Spalten: %2.</translation>
    </message>
</context>
</TS>
