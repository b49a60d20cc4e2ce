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
</context>
</TS>
